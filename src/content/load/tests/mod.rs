//! Old content under today's code, and old mods over newer content.
//!
//! A later release is played by the first release's data with one more file.

mod aliases;
mod fuzzing;
mod old_content;
mod recipes;
mod released_paths;
mod removals;
mod stored_files;

use crate::content::{Content, Pack};
use std::collections::BTreeMap;

fn first_release() -> Pack {
    Pack::first_release().unwrap()
}

fn later_release(sections: &str) -> Pack {
    let mut pack = first_release();
    let file = format!("({sections})");
    pack.files.insert("z.ron".into(), file.as_bytes().into());
    pack
}

/// Replaces a piece of one of a pack's files.
fn rewrite(pack: &mut Pack, file: &str, old: &str, new: &str) {
    let text = pack.text_of(file).unwrap();
    assert!(text.contains(old), "no {old:?} in {file}");
    let text = text.replacen(old, new, 1);
    pack.files.insert(file.into(), text.as_bytes().into());
}

fn a_mod(id: &str, sections: &str) -> Pack {
    let manifest = format!(r#"(id: "{id}", version: "1.0.0", format: 1)"#);
    let file = format!("({sections})");
    let files = BTreeMap::from([
        ("mod.ron".into(), manifest.as_bytes().into()),
        ("a.ron".into(), file.as_bytes().into()),
    ]);
    Pack::new(id.into(), files).unwrap()
}

#[track_caller]
fn load<const N: usize>(packs: [Pack; N]) -> &'static Content {
    Content::load(packs.into()).unwrap_or_else(|problems| panic!("{problems}"))
}

#[track_caller]
fn refusal<const N: usize>(packs: [Pack; N]) -> String {
    let problems = Content::load(packs.into()).err();
    problems.expect("it is refused").to_string()
}

fn warnings(content: &Content) -> Vec<String> {
    content
        .sources
        .warnings
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "no {words:?} in:\n{said}");
}
