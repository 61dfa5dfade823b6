//! Nothing is lost: not to a second window, a full disk, or a careless click.

use super::{FIRST, Player};
use crate::client::app::{App, Opening, Stage};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::runner::Library;
use crate::sim::{Outcome, Setup};
use crate::store::{FileKind, NEWEST_SPARED, Profile, Save, Settings, UserFile};
use std::fs;
use std::path::PathBuf;

impl Player {
    /// Another window on the same folder, at its title.
    fn second_window(&self) -> Player {
        let Shell { content, home, .. } = &self.app.shell;
        let shell = Shell::new(Library::default(), content, home.clone());
        let opening = Opening::Title(Setup::new(content, 1));
        Player {
            app: App::new(shell, opening, FIRST).unwrap(),
            ..Player::new()
        }
    }

    fn files(&self, kind: FileKind) -> Vec<PathBuf> {
        self.app.shell.home.files_of(kind)
    }

    fn kill_first_boss(&mut self) {
        let boss = self.app.shell.content.bosses.ids().next();
        self.world().stage().tally().bosses_killed.extend(boss);
        self.frame();
    }
}

#[test]
fn a_window_left_open_erases_nothing_and_plays_with_what_the_other_earned() {
    let mut first = Player::new();
    let mut second = first.second_window();
    first.kill_first_boss();
    first.go(Navigation::Settings);
    first.click("settings.frame_cap.0");
    first.click("close");

    second.go(Navigation::Start(Setup::new(second.app.shell.content, 1)));
    assert_eq!(second.world().player(FIRST).runes.len(), 1);
    second.click("lesson.skip");
    second.go(Navigation::Settings);
    second.click("settings.fullscreen.1");
    second.go(Navigation::Quit);

    let home = &first.app.shell.home;
    let profile = UserFile::<Profile>::open(home).value;
    let settings = UserFile::<Settings>::open(home).value;
    assert!(profile.runes.len() == 1 && !profile.lessons.is_empty());
    assert_eq!((settings.frame_cap, settings.fullscreen), (30, true));
    assert_eq!(first.files(FileKind::Save).len(), 2);
}

#[test]
fn a_run_is_played_in_one_window_at_a_time() {
    let mut first = Player::new();
    let mut second = first.second_window();
    let save = first.files(FileKind::Save).remove(0);
    let copy = first.home.path().join("copy.save");
    fs::copy(&save, &copy).unwrap();
    for path in [&save, &copy] {
        second.go(Navigation::Resume(path.clone()));
        assert!(matches!(second.app.stage, Stage::Title(_)));
    }
    assert!(first.app.shell.home.delete(&save).is_err());
    first.wait(0.5);
    let left_at = first.world().now();
    first.go(Navigation::Title);
    second.go(Navigation::Resume(save));
    assert_eq!(second.world().now(), left_at);
}

#[test]
fn a_run_that_cannot_be_saved_is_not_left_without_a_word() {
    let mut player = Player::new();
    let saves = player.app.shell.home.saves();
    fs::remove_dir_all(&saves).unwrap();
    fs::write(&saves, "a file where the folder should be").unwrap();
    player.wait(0.5);
    player.click("pause");
    player.click("pause.quit");
    assert!(!player.app.is_over && player.reads("cannot write"));
    player.click("unsaved.stay");
    player.click("pause.quit");
    player.click("unsaved.try_again");
    assert!(!player.app.is_over);

    fs::remove_file(&saves).unwrap();
    player.click("unsaved.try_again");
    let save = Save::read(&player.files(FileKind::Save)[0]).unwrap();
    assert!(player.app.is_over && save.world.now() == player.world().now());
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn a_win_that_is_closed_can_be_played_on_in_the_same_replay() {
    let mut player = Player::new();
    player.world().stage().outcome(Some(Outcome::Won));
    player.wait(1.5);
    player.go(Navigation::Quit);
    player.go(Navigation::Title);
    player.click("title.continue");
    player.wait(1.5);
    player.click("dawn.skip");
    player.click("ending.go_on");
    player.go(Navigation::Title);
    assert_eq!(player.app.shell.profile.value.history.len(), 1);
    assert_eq!(player.files(FileKind::Replay).len(), 1);
    let save = Save::read(&player.files(FileKind::Save)[0]).unwrap();
    assert_eq!(save.world.outcome(), None);
}

#[test]
fn a_bots_save_earns_nothing() {
    let mut player = Player::new();
    let mut world = player.world().clone();
    let boss = world.content().bosses.ids().next();
    world.stage().tally().bosses_killed.extend(boss);
    let path = player.home.path().join("bot.save");
    fs::write(&path, Save::bytes_of(&world)).unwrap();
    player.go(Navigation::Resume(path));
    player.go(Navigation::Title);
    player.click("title.continue");
    assert_eq!(player.world().tally().bosses_killed.len(), 1);
    assert!(player.app.shell.profile.value.runes.is_empty());
}

#[test]
fn replays_are_deleted_only_when_that_is_confirmed_and_never_if_kept_or_needed() {
    let mut player = Player::new();
    let of_the_saved_run = player.files(FileKind::Replay).remove(0);
    player.go(Navigation::Title);
    let folder = player.app.shell.home.replays();
    for n in 10..25 {
        fs::write(folder.join(format!("z{n}_lost.replay")), "").unwrap();
    }
    player.go(Navigation::Replays);
    player.click("delete.0");
    player.click("files.cancel");
    assert_eq!(player.files(FileKind::Replay).len(), 16);
    player.click("delete.0");
    player.click("files.confirm");
    assert!(!folder.join("z24_lost.replay").exists());

    let kept = player.files(FileKind::Replay).remove(NEWEST_SPARED);
    player.click(&format!("keep.{NEWEST_SPARED}"));
    player.click("files.tidy");
    player.click("files.confirm");
    let left = player.files(FileKind::Replay);
    assert_eq!(left[NEWEST_SPARED..], [kept, of_the_saved_run]);
    assert!(player.faults.is_empty(), "{:#?}", player.faults);
}

#[test]
fn the_title_does_not_offer_a_deleted_save() {
    let mut player = Player::new();
    player.go(Navigation::Title);
    for button in ["title.saves", "delete.0", "files.confirm", "close"] {
        player.click(button);
    }
    assert!(player.find("title.continue").is_none());
}
