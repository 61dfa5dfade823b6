//! A stored type may change shape only together with its format number.
//!
//! The shapes are read from the source, since no one file holds every variant of every type. A number of saves and
//! replays cannot be raised without a migration, because `MIGRATIONS` takes its length from it.

use super::{common::checkout, frozen};
use std::collections::BTreeSet;

const PROFILE: &str = "src/store/profile.rs";
const SETTINGS: &str = "src/store/settings.rs";

fn read(file: &str) -> String {
    std::fs::read_to_string(checkout().join(file)).unwrap()
}

/// Each type that derives `Serialize`, on one line, without what does not reach a file.
fn shapes_in(code: &str) -> Vec<String> {
    let mut lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let mut shapes = Vec::new();
    while lines.any(|line| line.starts_with("#[derive(") && line.contains("Serialize")) {
        let mut words = Vec::new();
        while let Some(line) = lines.next() {
            match line.trim() {
                "#[serde(skip)]" => _ = lines.next(),
                other if other.starts_with("#[") && !other.starts_with("#[serde") => {}
                kept => words.push(without_visibility(kept)),
            }
            if line == "}" || (!line.starts_with(' ') && line.ends_with(';')) {
                break;
            }
        }
        shapes.push(
            words
                .join(" ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
    }
    shapes
}

fn without_visibility(line: &str) -> String {
    let open = line
        .strip_prefix("pub(")
        .and_then(|rest| rest.split_once(") "))
        .map_or(line, |(_, rest)| rest);
    open.replace("pub ", "")
}

#[track_caller]
fn assert_frozen(kind: &str, numbered_in: &str, files: &[String]) {
    let code = read(numbered_in);
    let format = code
        .split_once("const FORMAT: u32 = ")
        .and_then(|(_, rest)| rest.split_once(';'))
        .unwrap()
        .0;
    let today: BTreeSet<_> = files
        .iter()
        .flat_map(|file| shapes_in(&read(file)))
        .collect();
    let path = frozen(&format!("{kind}-{format}.shapes"));
    let Ok(released) = std::fs::read_to_string(&path) else {
        std::fs::write(&path, Vec::from_iter(today).join("\n") + "\n").unwrap();
        panic!(
            "format {format} is new, so {path} has been written: commit it, with a frozen file of that format"
        );
    };
    let released: BTreeSet<_> = released.lines().map(String::from).collect();
    let changed: Vec<_> = today.symmetric_difference(&released).collect();
    assert!(
        changed.is_empty(),
        "raise FORMAT in {numbered_in} and add a migration, for these changed: {changed:#?}"
    );
}

#[test]
fn saves_and_replays_have_the_shape_of_their_format() {
    let folders = ["src/base", "src/content", "src/sim", "src/store"];
    let files = folders
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(checkout().join(folder)))
        .map(Result::unwrap);
    let files = files.filter(|file| {
        file.file_type().is_file()
            && !file.path().ends_with(PROFILE)
            && !file.path().ends_with(SETTINGS)
    });
    assert_frozen(
        "run",
        "src/store/chunks.rs",
        &files
            .map(|file| file.path().display().to_string())
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_profile_and_the_settings_have_the_shapes_of_their_formats() {
    assert_frozen("profile", PROFILE, &[PROFILE.into()]);
    assert_frozen("settings", SETTINGS, &[SETTINGS.into()]);
}

#[test]
fn a_shape_has_fields_and_variants_but_no_comments_visibility_or_skipped_fields() {
    let code = "#[derive(Serialize)]\npub struct A {\n    /// Why.\n    pub(super) a: u8,\n    #[serde(skip)]\n    b: u8,\n}\n\
        #[derive(Clone)]\nstruct B;\n#[derive(Serialize)]\nstruct C(pub u8);\n";
    assert_eq!(shapes_in(code), ["struct A { a: u8, }", "struct C(u8);"]);
}
