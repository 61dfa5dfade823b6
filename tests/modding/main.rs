//! Modding, through the real program: layers, checks, assets, scripts and the commands.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod assets;
mod coexisting;
mod commands;
mod hooks;
mod layers;
mod mutants;
mod problems;
mod script_world;
mod scripts;
mod sentences;
mod translations;
mod warnings;
mod zips;

use common::*;
use serde_json::Value;
use std::process::Output;

/// A gun that fires at an enemy which neither moves nor dies.
const RANGE: &str = r#"seconds: 5, towers: [(at: (0, 0), head: "gun")], modules: [(at: (2, 0), id: "targeting_2")],
    enemies: [(at: (5, 1), health: 100000, still: true)],"#;

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// What a command says when it refuses its input.
#[track_caller]
fn refusal<const N: usize>(arguments: [&str; N]) -> String {
    let output = orbward(arguments);
    assert_eq!(output.status.code(), Some(1), "{}", stderr(&output));
    stderr(&output)
}

#[track_caller]
fn assert_says(said: &str, wanted: &[&str]) {
    for words in wanted {
        assert!(said.contains(words), "no {words:?} in:\n{said}");
    }
}

/// The warnings of a `check` that must pass.
#[track_caller]
fn warnings_of(mods: &[&str]) -> String {
    let flags = mods.iter().flat_map(|folder| ["--mod", folder]);
    let checked = orbward(["check"].into_iter().chain(flags));
    assert!(checked.status.success(), "{}", stderr(&checked));
    stderr(&checked)
}

/// Writes a mod whose one file holds `sections`, and returns its folder.
fn named_mod(scratch: &Scratch, id: &str, sections: &str) -> String {
    let manifest = format!(r#"(id: "{id}", version: "1.0.0", format: 1)"#);
    scratch.write(&format!("{id}/mod.ron"), manifest);
    scratch.write(&format!("{id}/a.ron"), format!("({sections})"));
    scratch.path(id)
}

fn example(name: &str) -> String {
    checkout()
        .join("data/mods")
        .join(name)
        .display()
        .to_string()
}

fn entry(kind: &str, id: &str, folder: &str) -> Option<Value> {
    json_lines(["list", kind, "--mod", folder])
        .into_iter()
        .find(|entry| entry["id"] == id)
}
