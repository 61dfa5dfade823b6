//! Two windows in one run, over loopback.

use super::{FIRST, Player};
use crate::base::PlayerId;
use crate::client::app::Stage;
use crate::client::navigation::Navigation;
use crate::store::FileKind;

const SECOND: PlayerId = PlayerId(1);

#[track_caller]
fn play_until(players: &mut [&mut Player], is_done: impl Fn(&[&mut Player]) -> bool) {
    for _ in 0..3000 {
        if is_done(players) {
            return;
        }
        players.iter_mut().for_each(|player| player.frame());
        // The host packs its save on another thread.
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    panic!(
        "it never happened; the last sees {:?}",
        players[players.len() - 1].texts
    );
}

fn team() -> (Player, Player) {
    let (mut host, mut guest) = (Player::new(), Player::new());
    host.app.shell.listen = "127.0.0.1:0".parse().unwrap();
    host.go(Navigation::Title);
    for button in ["title.host", "coop.set_up", "new_run.start", "coop.copy"] {
        host.click(button);
    }
    guest.go(Navigation::Title);
    guest.click("title.join");
    guest.type_in("Ash");
    guest.click("new_run.paste");
    guest.paste(&host.app.clipboard.take().unwrap());
    guest.click("coop.call");
    play_until(&mut [&mut host, &mut guest], |both| {
        both[1].find("coop.take_seat").is_some()
    });
    guest.click("deck.stack");
    guest.click("coop.take_seat");
    play_until(&mut [&mut host, &mut guest], |both| {
        both[0].reads("Ash") && both[1].reads("Waiting for the host")
    });
    host.click("coop.begin");
    let is_playing = |player: &&mut Player| matches!(player.app.stage, Stage::Playing(_));
    play_until(&mut [&mut host, &mut guest], |both| {
        both.iter().all(is_playing)
    });
    (host, guest)
}

#[test]
fn two_windows_gather_in_a_lobby_play_pause_and_part() {
    let (mut host, mut guest) = team();
    assert_eq!([host.app.player(), guest.app.player()], [FIRST, SECOND]);
    assert_eq!(host.world().player(SECOND).hand.deck.as_str(), "stack");

    let start = host.world().body_of(SECOND).pos;
    guest.input.held.insert("D".into());
    play_until(&mut [&mut host, &mut guest], |both| {
        both[0].app.world().body_of(SECOND).pos.x > start.x + 2.0
    });
    guest.press("F");
    let opened_at = host.world().now();
    play_until(&mut [&mut host, &mut guest], |both| {
        (both[1].app.world().now() - opened_at).seconds() > 0.5
    });
    guest.press("Escape");
    guest.press("Escape");
    play_until(&mut [&mut guest, &mut host], |both| {
        both[1].reads("Ash has paused the game")
    });
    guest.click("pause.resume");
    play_until(&mut [&mut guest, &mut host], |both| {
        !both[1].reads("has paused")
    });
    assert_eq!(host.faults, [].into());

    host.go(Navigation::Title);
    play_until(&mut [&mut guest], |only| only[0].reads("The host has gone"));
    guest.click("coop.leave");
    let replays = guest.app.shell.home.files_of(FileKind::Replay);
    let teams = replays
        .iter()
        .map(|path| crate::store::Replay::read(path).unwrap());
    let teams = teams.map(|replay| crate::runner::Playback::new(replay).unwrap());
    let mut sizes = teams.map(|mut playback| {
        playback.verify(|_| ()).unwrap();
        playback.world.players().len()
    });
    assert!(sizes.any(|size| size == 2));
    assert_eq!(guest.faults, [].into());

    host.click("title.host");
    host.click("coop.resume");
    assert!(host.reads("Ash") && host.reads("AWAY"));
}

#[test]
fn an_offer_waits_for_its_player_and_holds_nobody_up() {
    let (mut host, mut guest) = team();
    host.world().stage().offer(FIRST);
    let offered_at = host.world().now();
    play_until(&mut [&mut guest, &mut host], |both| {
        (both[1].app.world().now() - offered_at).seconds() > 0.2
    });
    assert!(host.find("boon.0").is_none());
    host.press("O");
    host.click("boon.0");
    assert!(!host.world().player(FIRST).boons.is_empty());
}
