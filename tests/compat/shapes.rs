//! A stored type may change in a way that old files would notice only together with its format number.
//!
//! The shapes are read from the source, since no one file holds every variant of every type. The number of saves and
//! replays cannot be raised without migrations, because their lists take their lengths from it.

use crate::common::checkout;
use crate::frozen;
use crate::shape::{shapes_in, unreadable};
use std::path::PathBuf;

struct StoredKind {
    name: &'static str,
    /// The file that holds its `FORMAT`.
    numbered_in: &'static str,
    /// The newest format that players have. A release raises this to `FORMAT`, which freezes that format's shapes.
    released: u32,
}

const RUN: StoredKind = StoredKind {
    name: "run",
    numbered_in: "src/store/chunks.rs",
    released: 1,
};
const PROFILE: StoredKind = StoredKind {
    name: "profile",
    numbered_in: "src/store/profile.rs",
    released: 1,
};
const SETTINGS: StoredKind = StoredKind {
    name: "settings",
    numbered_in: "src/store/settings.rs",
    released: 1,
};

/// With this set, the shapes of a format that is not yet released are written afresh.
const REWRITE: &str = "ORBWARD_WRITE_SHAPES";

impl StoredKind {
    fn source(&self) -> PathBuf {
        checkout().join(self.numbered_in)
    }

    fn format(&self) -> u32 {
        let code = std::fs::read_to_string(self.source()).unwrap();
        let (_, rest) = code.split_once("const FORMAT: u32 = ").unwrap();
        let (number, _) = rest.split_once(';').unwrap();
        number.parse().unwrap()
    }

    fn shapes_file(&self, format: u32) -> String {
        frozen(&format!("{}-{format}.shapes", self.name))
    }

    fn recorded(&self, format: u32) -> Vec<String> {
        let path = self.shapes_file(format);
        let text = std::fs::read_to_string(&path)
            .unwrap_or_else(|_| panic!("there is no {path}: run this test with {REWRITE}=1"));
        text.lines().map(String::from).collect()
    }

    #[track_caller]
    fn assert_reads_its_format(&self, today: &[String]) {
        let format = self.format();
        assert!(
            format == self.released || format == self.released + 1,
            "a format is raised once between two releases"
        );
        let advice = if format == self.released {
            format!("raise FORMAT in {} and add a migration", self.numbered_in)
        } else {
            if std::env::var_os(REWRITE).is_some() {
                std::fs::write(self.shapes_file(format), today.join("\n") + "\n").unwrap();
            }
            format!("extend the migration to format {format}, then run this test with {REWRITE}=1")
        };
        let changed = unreadable(&self.recorded(format), today);
        assert!(
            changed.is_empty(),
            "{advice}, for these changed: {changed:#?}"
        );
    }
}

fn shapes_of(files: &[PathBuf]) -> Vec<String> {
    let mut shapes = Vec::new();
    for file in files {
        shapes.extend(shapes_in(&std::fs::read_to_string(file).unwrap()));
    }
    shapes.sort();
    shapes
}

fn shapes_of_a_run() -> Vec<String> {
    let mut files = Vec::new();
    for folder in ["src/base", "src/content", "src/sim", "src/store"] {
        for found in walkdir::WalkDir::new(checkout().join(folder)) {
            let path = found.unwrap().into_path();
            if path.is_file() && path != PROFILE.source() && path != SETTINGS.source() {
                files.push(path);
            }
        }
    }
    shapes_of(&files)
}

#[test]
fn saves_and_replays_have_the_shape_of_their_format() {
    RUN.assert_reads_its_format(&shapes_of_a_run());
}

/// Scenarios spell orders and the profile spells outcomes, with no migration. Tags are stored as bits.
#[test]
fn orders_marks_outcomes_and_tags_are_only_added_to_whatever_the_format() {
    let names = ["enum Order ", "enum Mark ", "enum Outcome ", "enum Tag "];
    let is_append_only = |shape: &String| names.iter().any(|name| shape.contains(name));
    let first = RUN.recorded(1);
    assert_eq!(
        first.iter().filter(|shape| is_append_only(shape)).count(),
        names.len()
    );
    let mut changed = unreadable(&first, &shapes_of_a_run());
    changed.retain(is_append_only);
    assert_eq!(changed, [""; 0]);
}

#[test]
fn the_profile_and_the_settings_have_the_shapes_of_their_formats() {
    for kind in [PROFILE, SETTINGS] {
        kind.assert_reads_its_format(&shapes_of(&[kind.source()]));
    }
}

#[test]
fn every_struct_of_the_profile_and_the_settings_has_defaults() {
    for shape in shapes_of(&[PROFILE.source(), SETTINGS.source()]) {
        if let Some((attributes, _)) = shape.split_once("struct ") {
            assert!(attributes.contains("default"), "{shape}");
        }
    }
}
