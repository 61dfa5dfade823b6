//! What the command line cannot reach: saving at any tick, seeking, taking over, and the user's folder.

use super::scenario::*;
use crate::base::{Id, PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::{Boss, Content};
use crate::runner::{Bot, Library, Playback, Recorder, Run, Verification};
use crate::sim::{
    Body, Card, Command, Controls, Mode, Order, Pickup, Setup, Structure, Thing, World,
};
use crate::store::{
    Home, Profile, Replay, ReplayLink, Save, SnapshotContext, UserData, UserFile, newest_first,
    to_json, write_atomically,
};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

fn content() -> &'static Content {
    Library::default().load().unwrap()
}

fn new_world() -> World {
    World::new(content(), Setup::new(content(), 3))
}

fn play(run: &mut Run, ticks: u32) {
    for _ in 0..ticks {
        Bot::Builder.act(run);
        run.step();
        run.world.clear_events();
    }
}

fn new_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home(folder.path().join("home"));
    (folder, home)
}

fn in_home(world: World, home: &Home, resumed: Option<(&Path, Option<ReplayLink>)>) -> Run {
    let recorder = Recorder::in_home(&world, home, resumed);
    Run::new(world, Some(recorder))
}

/// The replay of a bot's run, and the world at its end.
fn recorded(bot: Bot, last_round: u32) -> (Replay, World) {
    let (_folder, home) = new_home();
    let mut run = in_home(new_world(), &home, None);
    bot.play(&mut run, last_round);
    (
        Replay::read(&run.flush().unwrap().unwrap()).unwrap(),
        run.world,
    )
}

/// Commands that do something else stand in for rules that do.
fn imitate_other_rules(replay: &mut Replay) {
    for (_, command) in &mut replay.commands {
        command.order = Order::Steer(Controls::default());
    }
    replay.rules_revision += 1;
}

#[track_caller]
fn verified(path: &Path) -> Playback {
    let mut playback = Playback::new(Replay::read(path).unwrap()).unwrap();
    assert_eq!(playback.verify(drop).unwrap(), Verification::Verified);
    playback
}

#[test]
fn saving_and_loading_at_every_tick_equals_an_unbroken_run() {
    let mut whole = Run::unrecorded(new_world());
    Bot::Builder.play(&mut whole, 9);
    while whole.world.shots().is_empty() && whole.world.outcome().is_none() {
        play(&mut whole, 1);
    }
    let context = SnapshotContext::of(&whole.world);
    let kills = whole.world.tally().kills;
    let mut broken = Run::unrecorded(whole.world.clone());
    for _ in 0..600 {
        broken.world = context.world_from_json(&to_json(&broken.world)).unwrap();
        play(&mut whole, 1);
        play(&mut broken, 1);
        let [a, b] = [&whole, &broken].map(|run| String::from_utf8(to_json(&run.world)).unwrap());
        if let Some(at) = a.bytes().zip(b.bytes()).position(|(a, b)| a != b) {
            let near = at.saturating_sub(200)..at + 20;
            panic!(
                "at {:?}:\n{:?}\n{:?}",
                whole.world.now(),
                a.get(near.clone()),
                b.get(near)
            );
        }
    }
    assert!(whole.world.tally().kills > kills, "there was no fight");
}

#[test]
fn seeking_back_and_forth_gives_the_digests_of_playing_through() {
    let mut playback = Playback::new(recorded(Bot::Builder, 3).0).unwrap();
    let mut digests = vec![playback.world.digest()];
    while !playback.is_over() {
        playback.step().unwrap();
        digests.push(playback.world.digest());
    }
    for tick in [1_999, 600, 599, 601, 0, 2_400, 2_401, 1_200, 1, 1_801] {
        playback.seek(Ticks(tick)).unwrap();
        assert_eq!(playback.world.digest(), digests[tick as usize], "at {tick}");
    }
    playback.seek(Ticks(u32::MAX)).unwrap();
    assert_eq!(Some(&playback.world.digest()), digests.last());
}

#[test]
fn a_replay_of_other_rules_plays_to_its_recorded_end() {
    let (mut replay, end) = recorded(Bot::Kite, 1_000);
    imitate_other_rules(&mut replay);
    let mut playback = Playback::new(replay).unwrap();
    assert_eq!(playback.verify(drop).unwrap(), Verification::OlderRules);
    assert!(end.outcome().is_some() && playback.is_over());
    assert_eq!(
        (playback.world.outcome(), playback.world.digest()),
        (end.outcome(), end.digest())
    );
    assert_eq!(
        playback.replay.ending.map(|ending| ending.outcome),
        end.outcome()
    );
}

#[test]
fn an_unfinished_replay_of_other_rules_ends_where_it_was_left() {
    let (_folder, home) = new_home();
    let mut run = in_home(new_world(), &home, None);
    // It is left between two of the regular snapshots.
    play(&mut run, 777);
    let mut replay = Replay::read(&run.flush().unwrap().unwrap()).unwrap();
    imitate_other_rules(&mut replay);
    let mut playback = Playback::new(replay).unwrap();
    while !playback.is_over() {
        playback.step().unwrap();
    }
    assert_eq!(run.world.outcome(), None);
    assert_eq!(playback.world.digest(), run.world.digest());
}

#[test]
fn a_changed_command_diverges_within_its_second() {
    let (mut replay, _) = recorded(Bot::Builder, 2);
    let (tick, command) = replay
        .commands
        .iter_mut()
        .rfind(|(_, command)| matches!(command.order, Order::Steer(_)))
        .unwrap();
    command.order = Order::ToggleOrb;
    let tick = *tick;
    let verification = Playback::new(replay).unwrap().verify(drop).unwrap();
    assert!(
        matches!(&verification, Verification::Diverged { last_match, first_difference, parts } if *last_match <= tick && tick <= *first_difference && parts.contains(&"players")),
        "{verification:?}"
    );
}

#[test]
fn a_run_resumed_from_its_autosave_has_one_whole_replay() {
    let (_folder, home) = new_home();
    let mut run = in_home(new_world(), &home, None);
    for _ in 0..3 {
        play(&mut run, 777);
        run.flush().unwrap().unwrap();
        let path = newest_first(&home.saves()).remove(0);
        let save = Save::read(&path).unwrap();
        run = in_home(save.world, &home, Some((&path, save.link)));
    }
    Bot::Idle.play(&mut run, 1_000);
    let replay = run.flush().unwrap().unwrap();
    assert!(replay.to_string_lossy().ends_with("_seed3_lost.replay"));
    assert_eq!(
        (
            newest_first(&home.replays()).len(),
            newest_first(&home.saves()).len()
        ),
        (1, 0)
    );
    let playback = verified(&replay);
    assert_eq!(
        (playback.replay.start(), playback.world.digest()),
        (Ticks(0), run.world.digest())
    );
}

#[test]
fn a_run_that_was_killed_loses_under_a_round_and_its_replay_is_whole() {
    let (_folder, home) = new_home();
    let mut killed = in_home(new_world(), &home, None);
    let round = content().rules.run.round.ticks();
    play(&mut killed, round.0 * 3 / 2);
    let first = killed.recorder.take().unwrap().wait().unwrap();
    let path = newest_first(&home.saves()).remove(0);
    let before = fs::read(&first).unwrap();
    let save = Save::read(&path).unwrap();
    assert_eq!(save.world.now(), round);
    let mut run = in_home(save.world, &home, Some((&path, save.link)));
    play(&mut run, 100);
    let playback = verified(&run.flush().unwrap().unwrap());
    assert_eq!(
        (playback.replay.start(), playback.world.digest()),
        (Ticks(0), run.world.digest())
    );
    assert!(fs::read(&first).unwrap() == before);
}

/// Plays on from the newest save, as the window does, until it is killed.
fn play_until_killed(home: &Home) -> ! {
    let mut profile = UserFile::<Profile>::open(home);
    loop {
        let mut run = match newest_first(&home.saves())
            .first()
            .map(|path| (path, Save::read(path).unwrap()))
        {
            Some((path, save)) => in_home(save.world, home, Some((path, save.link))),
            None => in_home(new_world(), home, None),
        };
        println!("playing");
        while run.world.outcome().is_none() {
            play(&mut run, 20);
            profile.value.lessons.insert(run.world.round().to_string());
            profile.store().unwrap();
            run.flush();
        }
    }
}

#[test]
#[ignore = "starts and kills a hundred processes"]
fn a_hundred_kills_while_saving_lose_neither_the_profile_nor_the_run() {
    use std::io::{BufRead, BufReader};
    const VICTIM: &str = "ORBWARD_VICTIM_HOME";
    if let Some(folder) = std::env::var_os(VICTIM) {
        play_until_killed(&Home(folder.into()));
    }
    let (_folder, home) = new_home();
    let mut profile = UserFile::<Profile>::open(&home);
    profile.value.runes.insert("earned".into());
    profile.store().unwrap();
    in_home(new_world(), &home, None).flush().unwrap().unwrap();
    let mut reached = Ticks(0);
    for kill in 0..100 {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["a_hundred_kills", "--ignored", "--nocapture"])
            .env(VICTIM, &home.0);
        let mut victim = command
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        assert!(
            BufReader::new(victim.stdout.as_mut().unwrap())
                .lines()
                .any(|line| line.unwrap().ends_with("playing"))
        );
        std::thread::sleep(std::time::Duration::from_micros(kill * 7_919 % 40_000));
        victim.kill().and_then(|()| victim.wait()).unwrap();
        let profile = UserFile::<Profile>::open(&home);
        assert!(profile.trouble.is_none() && profile.value.runes.contains("earned"));
        let save = Save::read(&newest_first(&home.saves())[0]).unwrap();
        let replay = Replay::read(&home.replays().join(save.link.unwrap().file_name)).unwrap();
        assert!(
            save.world.now() >= reached
                && replay.end.tick - save.world.now() <= content().rules.run.round.ticks()
        );
        assert_eq!(replay.start(), Ticks(0));
        reached = save.world.now();
    }
    assert!(reached > Ticks(0));
}

#[test]
fn taking_over_starts_a_marked_run_that_earns_no_unlocks() {
    let (_folder, home) = new_home();
    let mut playback = Playback::new(recorded(Bot::Builder, 2).0).unwrap();
    playback.seek(Ticks(1_000)).unwrap();
    let mut run = in_home(playback.take_over(), &home, None);
    // The mark is in the set-up, and the buttons that the bot held are let go.
    let mut released = playback.world.clone();
    let controls = run.world.player(PlayerId(0)).controls;
    let order = Order::Steer(controls);
    released
        .apply(&Command {
            player: PlayerId(0),
            order,
        })
        .unwrap();
    let fingerprints = released.digest().fingerprints();
    assert_eq!(run.world.digest().differences(&fingerprints), ["setup"]);
    play(&mut run, 300);
    let path = run.flush().unwrap().unwrap();
    assert!(path.to_string_lossy().contains("taken-over"));
    assert_eq!(verified(&path).replay.start(), Ticks(1_000));
    let unlocks = [run.world, playback.world].map(|mut world| {
        world
            .stage()
            .tally()
            .bosses_killed
            .extend(content().bosses.ids().next());
        Profile::default().unlock_from(&world).len()
    });
    assert_eq!(unlocks, [0, 1]);
}

#[test]
fn an_unwritable_folder_gives_a_message_and_play_goes_on() {
    let (_folder, home) = new_home();
    fs::write(&home.0, "a file where the folder should be").unwrap();
    let mut run = in_home(new_world(), &home, None);
    let mut control = Run::unrecorded(new_world());
    play(&mut run, 2_000);
    play(&mut control, 2_000);
    assert!(run.flush().unwrap().is_err());
    let troubles: Vec<_> = std::iter::from_fn(|| run.recorder.as_ref()?.trouble()).collect();
    assert!(
        troubles.len() == 2 && troubles.iter().all(|said| said.starts_with("cannot write")),
        "{troubles:?}"
    );
    assert_eq!(run.world.digest(), control.world.digest());
    assert!(UserFile::<Profile>::open(&home).store().is_err());
}

#[test]
fn an_unreadable_or_newer_profile_is_never_overwritten_and_the_last_good_one_is_used() {
    for (text, words) in [
        ("(format: 1, runes: [", "profile.ron:1"),
        ("", "profile.ron"),
        ("(format: 99, pets: 3)", "newer"),
    ] {
        let (_folder, home) = new_home();
        let mut good = UserFile::<Profile>::open(&home);
        good.value.runes.insert("earned".into());
        good.store().unwrap();
        fs::write(home.0.join(Profile::FILE), text).unwrap();
        let kept = UserFile::<Profile>::open(&home);
        assert!(
            kept.trouble
                .as_ref()
                .is_some_and(|trouble| trouble.contains(words)),
            "{:?}",
            kept.trouble
        );
        assert!(kept.value.runes.contains("earned"));
        kept.store().unwrap();
        assert_eq!(
            fs::read_to_string(home.0.join(Profile::FILE)).unwrap(),
            text
        );
    }
}

#[test]
fn a_profile_keeps_the_ids_of_mods_that_are_off() {
    let (_folder, home) = new_home();
    write_atomically(
        &home.0.join(Profile::FILE),
        br#"(format: 1, runes: ["gone:rune"])"#,
    )
    .unwrap();
    let kept = UserFile::<Profile>::open(&home);
    assert!(kept.trouble.is_none() && kept.value.runes_in(content()).is_empty());
    kept.store().unwrap();
    assert!(
        UserFile::<Profile>::open(&home)
            .value
            .runes
            .contains("gone:rune")
    );
}

#[test]
fn a_captured_field_runs_as_a_scenario_with_the_same_towers() {
    let towers = |world: &World| {
        let tower = |(_, structure): (Body, &Structure)| {
            let heads: Vec<_> = structure.heads().filter_map(Card::head).collect();
            Some((
                structure.at.x,
                structure.at.y,
                structure.card.part,
                heads,
                structure.tower.as_ref()?.level,
            ))
        };
        let mut towers: Vec<_> = world.structures().filter_map(tower).collect();
        towers.sort();
        (towers, world.structures().count())
    };
    let mut run = Run::unrecorded(new_world());
    Bot::Builder.play(&mut run, 8);
    let scenario =
        Scenario::parse(content(), "captured", &capture(&run.world).to_ron(), None).unwrap();
    let (world, staged) = scenario.stage(content(), false).unwrap();
    assert_eq!(towers(&world), towers(&run.world));
    let facts = report(&scenario, &mut Run::unrecorded(world), staged);
    assert!(facts["towers"][0]["damage"].as_f64() > Some(0.0));
}

#[test]
fn only_a_real_run_unlocks_a_rune_for_good() {
    // The first release's bosses have no tasks to be done first.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/first-release/data");
    let content = || Content::load(vec![crate::content::Pack::read(&folder).unwrap()]).unwrap();
    let unicorn = Id::<Boss>::new("unicorn");
    let flat = Mode::Scenario {
        levels: false,
        director: false,
    };
    for (mode, unlocked) in [
        (Mode::Run, vec![content()[unicorn].rune]),
        (flat, vec![]),
        (Mode::Sandbox, vec![]),
    ] {
        let mut world = World::new(
            content(),
            Setup {
                mode,
                ..Setup::new(content(), 1)
            },
        );
        let at = world.gold_orb().pos + Vec2::new(5.0, 0.0);
        let boss = world.stage().boss(unicorn, at);
        world.stage().body(boss).health = 0.01;
        world.stage().status(boss, Id::new("burning"), 2.0);
        for _ in 0..TICKS_PER_SECOND {
            world.step();
        }
        let mut profile = Profile::default();
        profile.unlock_from(&world);
        assert_eq!(profile.runes_in(content()), unlocked);
        assert!(
            mode != Mode::Run
                || matches!(
                    world.pickups()[..],
                    [Pickup {
                        thing: Thing::Gear(_),
                        ..
                    }]
                )
        );
    }
}
