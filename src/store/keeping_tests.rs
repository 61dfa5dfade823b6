//! The profile and the settings, with other windows and editors at work on the same files.

use super::{Home, Palette, Profile, Settings, UserData, UserFile};
use crate::content::{Content, Pack};
use crate::sim::{Setup, World};
use std::fs;
use tempfile::TempDir;

fn new_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home(folder.path().into());
    (folder, home)
}

fn earn(home: &Home, rune: &str) {
    let mut profile = UserFile::<Profile>::open(home);
    profile.value.runes.insert(rune.into());
    profile.store().unwrap();
}

fn runes(home: &Home) -> Vec<String> {
    Vec::from_iter(UserFile::<Profile>::open(home).value.runes)
}

#[test]
fn many_windows_that_store_at_once_lose_nothing() {
    let (_folder, home) = new_home();
    let names = ["a", "b", "c", "d", "e", "f"];
    std::thread::scope(|scope| {
        for name in names {
            scope.spawn(|| earn(&home, name));
        }
    });
    assert_eq!(runes(&home), names);
    fs::remove_file(home.0.join(Profile::FILE)).unwrap();
    assert_eq!(runes(&home), names, "the backup");
}

#[test]
fn what_one_window_removes_another_does_not_bring_back() {
    let (_folder, home) = new_home();
    let mut first = UserFile::<Settings>::open(&home);
    first.value.mods.insert("old".into());
    first.value.keys.insert("dash".into(), "X".into());
    first.store().unwrap();
    let mut second = UserFile::<Settings>::open(&home);
    first.value = Settings::default();
    first.store().unwrap();
    second.value.mods.insert("new".into());
    second.value.keys.insert("orb".into(), "Z".into());
    second.store().unwrap();
    let stored = UserFile::<Settings>::open(&home).value;
    assert_eq!(Vec::from_iter(stored.mods), ["new"]);
    assert_eq!(Vec::from_iter(stored.keys.into_keys()), ["orb"]);
}

#[test]
fn what_is_earned_while_the_profile_is_broken_is_there_once_it_is_mended() {
    let (_folder, home) = new_home();
    let path = home.0.join(Profile::FILE);
    earn(&home, "before");
    let broken = r#"(format: 1, runes: ["before", "by_hand")"#;
    fs::write(&path, broken).unwrap();
    earn(&home, "during");
    earn(&home, "later");
    assert_eq!(fs::read_to_string(&path).unwrap(), broken);

    fs::write(&path, broken.replace(')', "])")).unwrap();
    assert_eq!(runes(&home), ["before", "by_hand", "during", "later"]);
    earn(&home, "after");
    assert!(fs::read_to_string(&path).unwrap().contains("during"));
    fs::write(&path, "(format: 1)").unwrap();
    assert!(runes(&home).is_empty(), "the waiting changes came back");
}

#[test]
fn an_unknown_field_or_a_bad_value_costs_no_other_setting() {
    let (_folder, home) = new_home();
    let path = home.0.join(Settings::FILE);
    let text =
        "(format: 1, volume: 5, volme: (a: [1]), bloom: \"lots\", palette: RedGreen // mine\n)";
    fs::write(&path, text).unwrap();
    let mut settings = UserFile::<Settings>::open(&home);
    assert!(settings.trouble.as_ref().unwrap().contains("volme"));
    settings.value.shake = 15;
    settings.store().unwrap();
    let Settings {
        volume,
        bloom,
        palette,
        shake,
        ..
    } = UserFile::open(&home).value;
    let usual_bloom = Settings::default().bloom;
    assert_eq!(
        (volume, bloom, palette, shake),
        (5, usual_bloom, Palette::RedGreen, 15)
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn a_rune_earned_with_a_mod_counts_only_with_mods() {
    let manifest = br#"(id: "easy", version: "1.0.0", format: 1)"#;
    let easy = Pack::new(
        "easy".into(),
        [("mod.ron".into(), manifest[..].into())].into(),
    );
    let base = || Pack::built_in().unwrap();
    let plain = Content::load(vec![base()]).unwrap();
    let modded = Content::load(vec![base(), easy.unwrap()]).unwrap();
    let mut profile = Profile::default();
    let mut counts = Vec::new();
    for content in [modded, plain] {
        let mut world = World::new(content, Setup::new(content, 1));
        world
            .stage()
            .tally()
            .bosses_killed
            .extend(content.bosses.ids().next());
        assert_eq!(profile.unlock_from(&world).len(), 1);
        counts.push([plain, modded].map(|content| profile.runes_in(content).len()));
    }
    assert_eq!(counts, [[0, 1], [1, 1]]);
}
