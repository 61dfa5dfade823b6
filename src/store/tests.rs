//! The frozen files in `tests/compat/`, opened as a player's own would be.

use crate::base::Id;
use crate::sim::Outcome;
use crate::store::{Home, Medal, Palette, PanelTime, Profile, Save, Settings, UserData, UserFile};
use std::path::PathBuf;

fn frozen() -> Home {
    Home(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/compat"))
}

#[test]
fn the_frozen_profile_opens_whole() {
    let UserFile {
        value:
            Profile {
                runes,
                lessons,
                history,
                ..
            },
        trouble,
        ..
    } = UserFile::open(&frozen());
    assert_eq!(trouble, None);
    assert_eq!(Vec::from_iter(runes), ["heirloom:thorn", "swiftness"]);
    assert_eq!(Vec::from_iter(lessons), ["lesson.walk"]);
    let [run] = &history[..] else {
        panic!("it holds one run")
    };
    assert_eq!(
        [&run.date, &run.difficulty, &run.deck],
        ["2026-12-26_074522", "normal", "heirloom:pouch"]
    );
    assert_eq!(
        (run.seed, run.outcome, run.round, run.kills, run.taken_over),
        (7, Outcome::OrbDestroyed, 5, 0, false)
    );
    assert_eq!(run.cause, "The last blow came from an enemy Circle.");
}

#[test]
fn the_frozen_profile_of_format_2_opens_whole() {
    let file = UserFile::<Profile>::open(&Home(frozen().0.join("format-2")));
    assert_eq!(file.trouble, None);
    let content = crate::runner::Library::default().load().unwrap();
    let Profile {
        history, progress, ..
    } = file.value;
    assert_eq!(
        (history[0].code.as_str(), history[0].score),
        ("GGG76-7-18RE", 17_400)
    );
    assert!(progress.has_done(Id::new("stayer")));
    assert_eq!(progress.toward(content, Id::new("porter")), 7.5);
    assert_eq!(progress.rank_of(Id::new("warden")), Some(2));
    assert_eq!(progress.medal(Id::new("pass")), Some(Medal::Silver));
}

#[test]
fn the_frozen_settings_open_whole() {
    let UserFile {
        value: kept,
        trouble,
        ..
    } = UserFile::<Settings>::open(&frozen());
    assert_eq!(trouble, None);
    assert_eq!(
        [
            kept.volume,
            kept.effects_volume,
            kept.music_volume,
            kept.interface_scale
        ],
        [35, 90, 10, 100]
    );
    assert_eq!(
        [
            kept.bloom,
            kept.shake,
            kept.flashes,
            kept.particles,
            kept.damage_numbers
        ],
        [0, 20, 30, 50, 40]
    );
    assert_eq!((kept.game_speed, kept.frame_cap), (200, 60));
    assert_eq!(
        [
            kept.fullscreen,
            kept.pause_unfocused,
            kept.slow_while_placing
        ],
        [false; 3]
    );
    assert_eq!(
        (kept.palette, kept.time_in_panels),
        (Palette::RedGreen, PanelTime::Slow)
    );
    assert_eq!(
        Vec::from_iter(kept.keys),
        [("dash".into(), "LeftShift".into())]
    );
    assert_eq!(Vec::from_iter(kept.mods), ["heirloom"]);
}

#[test]
fn the_frozen_save_is_in_the_middle_of_a_fight() {
    let world = Save::read(&frozen().0.join("mid-fight.save"))
        .unwrap()
        .world;
    assert_eq!(
        (
            world.setup().difficulty.as_str(),
            world.setup().players[0].deck.as_str()
        ),
        ("heirloom:gentle", "heirloom:pouch")
    );
    assert_eq!(
        (
            world.crowds().enemies,
            world.shots().len(),
            world.pending().len(),
            world.piles().len()
        ),
        (83, 2, 1, 295)
    );
}

/// Stores an opened file again, and returns what was written.
fn rewritten<T: UserData>(text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(T::FILE);
    std::fs::write(&path, text).unwrap();
    let file = UserFile::<T>::open(&Home(folder.path().into()));
    assert_eq!(file.trouble, None);
    file.store().unwrap();
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn an_older_file_is_written_with_todays_stamp() {
    let profile = rewritten::<Profile>("(format: 0)");
    assert!(
        profile.contains(&format!("format: {},", Profile::FORMAT)),
        "{profile}"
    );
    let settings = rewritten::<Settings>("(format: 0)");
    assert!(
        settings.contains(&format!("format: {},", Settings::FORMAT)),
        "{settings}"
    );
}

#[test]
fn fields_that_a_file_lacks_take_their_defaults() {
    let profile = rewritten::<Profile>("(format: 1, history: [(seed: 7, outcome: Won)])");
    for field in ["seed: 7", "outcome: Won", "taken_over: false"] {
        assert!(profile.contains(field), "{profile}");
    }
    let settings = rewritten::<Settings>("(format: 1, volume: 5)");
    assert!(
        settings.contains(" volume: 5,") && settings.contains("game_speed: 100,"),
        "{settings}"
    );
}
