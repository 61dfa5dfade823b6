use super::*;
use crate::base::Id;
use crate::content::load::{KnownIds, Layers, Loader};
use crate::content::{Colour, Look, OrbRules, Share, Table};
use serde::Deserialize;
use std::collections::BTreeSet;

fn without_files(mut pack: Pack, prefixes: &[&str]) -> Pack {
    pack.files
        .retain(|name, _| !prefixes.iter().any(|prefix| name.starts_with(prefix)));
    pack
}

fn ids<T>(table: &Table<T>) -> BTreeSet<&'static str> {
    table.ids().map(Id::as_str).collect()
}

#[test]
fn the_first_release_loads_without_a_warning() {
    assert_eq!(warnings(load([first_release()])), [""; 0]);
}

#[test]
fn an_absent_section_is_off_or_at_its_defaults_and_an_absent_table_is_empty() {
    #[derive(Deserialize)]
    struct Defaulted {
        #[serde(default = "Share::all")]
        strength: Share,
    }
    let packs = [first_release()];
    let layers = Layers::of(&packs[0]);
    let mut loader = Loader::new(&layers, KnownIds::new(&layers, packs.iter()));

    let present: Option<OrbRules> = loader.rules("orb").unwrap();
    assert_eq!(present.unwrap().health.0, 800.0);
    let off: Option<OrbRules> = loader.rules("newer").unwrap();
    assert!(off.is_none());
    let defaulted: Defaulted = loader.rules("newer").unwrap();
    assert_eq!(defaulted.strength, Share(1.0));
    assert_eq!(loader.table::<Look>("newer").ids().count(), 0);
    assert!(loader.problems.is_empty());

    assert!(loader.rules::<OrbRules>("newer").is_none());
    assert_says(&loader.problems[0].to_string(), "no section \"newer\"");
}

#[test]
fn missing_words_icons_sounds_and_music_are_the_built_in_ones() {
    let today = load([Pack::built_in().unwrap()]);
    let old = load([without_files(
        first_release(),
        &["text/", "icons.ron", "sound/"],
    )]);
    assert_eq!(old.text.0, today.text.0);
    assert_eq!(ids(&old.looks), ids(&today.looks));
    assert_eq!(ids(&old.sounds), ids(&today.sounds));
    assert_eq!(ids(&old.music), ids(&today.music));
}

#[test]
fn what_the_content_has_is_kept_and_nothing_that_plays_is_added() {
    let mut pack = later_release(r##"patch: {"looks.ui_skull.colour": "#010203"}"##);
    rewrite(&mut pack, "text/hud.ron", "ROUND {0}", "WAVE {0}");
    rewrite(&mut pack, "decks.ron", "\"heap\":", "// \"heap\":");
    let content = load([pack]);
    assert_eq!(content.text.get("top.round"), "WAVE {0}");
    assert_eq!(content.looks[Id::new("ui_skull")].colour, Colour([1, 2, 3]));
    let decks: Vec<_> = content.decks.ids().map(Id::as_str).collect();
    assert_eq!(decks, ["array", "stack", "queue", "hash_map", "tree"]);
}

#[test]
fn a_mod_can_still_reword_or_remove_what_was_filled_in() {
    let old = without_files(first_release(), &["text/", "sound/music.ron"]);
    let quiet = a_mod(
        "quiet",
        r#"text: {"top.round": "RUNDE {0}"}, remove: ["music.drums"]"#,
    );
    let content = load([old, quiet]);
    assert_eq!(content.text.get("top.round"), "RUNDE {0}");
    assert!(ids(&content.music).contains("bass"));
    assert!(!ids(&content.music).contains("drums"));
}

#[test]
fn the_built_in_music_is_not_laid_over_another_piece() {
    let own = later_release(
        r#"music: {"waltz": (cue: Always, step: 1, steps: 3, volume: 0.1, voices: [])}"#,
    );
    let content = load([without_files(own, &["sound/music.ron", "sound/pieces/"])]);
    assert_eq!(ids(&content.music), BTreeSet::from(["waltz"]));
}

#[test]
fn a_mod_that_changes_the_theme_is_heard_in_place_of_the_games_pieces() {
    let plays_theme = |sections: &str| {
        let content = load([Pack::built_in().unwrap(), a_mod("tune", sections)]);
        let first = content.pieces.ids().next();
        content.music_of(first)[0].piece.is_none()
    };
    assert!(!plays_theme(""));
    assert!(!plays_theme(r#"patch: {"music.meadow_pad.volume": 0.01}"#));
    assert!(plays_theme(r#"patch: {"music.pad.volume": 0.01}"#));
    assert!(plays_theme(r#"remove: ["music.drums"]"#));
    assert!(plays_theme(
        r#"music: {"hum": (cue: Always, step: 1, steps: 3, volume: 0.1, voices: [])}"#
    ));
}

/// An old save, and every translation, has the released line, and today's code fills it in.
#[test]
fn a_released_line_keeps_its_placeholders() {
    fn placeholders(line: &str) -> BTreeSet<&str> {
        let after_braces = line.split('{').skip(1);
        after_braces
            .filter_map(|rest| Some(rest.split_once('}')?.0))
            .collect()
    }
    let today = load([Pack::built_in().unwrap()]);
    for (key, released) in &load([first_release()]).text.0 {
        if let Some(line) = today.text.0.get(key) {
            assert_eq!(
                placeholders(line),
                placeholders(released),
                "{key} has other placeholders than it was released with: give it a new key"
            );
        }
    }
}

#[test]
fn the_base_game_stays_at_version_1_which_released_mods_ask_for() {
    assert_eq!(Pack::built_in().unwrap().manifest.version.major, 1);
}
