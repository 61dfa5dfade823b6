//! Saves and replays, through the real program.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod damage;
mod keeping;
mod outputs;
mod strangers;

use common::*;
use serde_json::Value;

/// Plays a few rounds, and returns the summary. The files are `run.replay` and `run.save`.
fn record(scratch: &Scratch, more: &[&str]) -> Value {
    let replay = scratch.path("run.replay");
    let save = scratch.path("run.save");
    json_lines(
        [
            "simulate", "--seed", "3", "--rounds", "2", "--record", &replay, "--save", &save,
        ]
        .iter()
        .chain(more),
    )
    .remove(0)
}

fn verify(path: &str) -> Value {
    json_lines(["verify", path]).remove(0)
}

/// The replay was recorded by a release build and holds its own content, so only a change to the rules, or a
/// difference between builds, can upset it. After such a change, raise `RULES_REVISION` and record it again with
/// `cargo run --release -- simulate --seed 1 --rounds 22 --record tests/files/pinned.replay`.
#[test]
fn the_pinned_replay_comes_out_the_same_in_every_build() {
    let pinned = common::checkout().join("tests/files/pinned.replay");
    assert_eq!(
        common::json_lines(["verify".as_ref(), pinned.as_os_str()])[0]["result"],
        "verified"
    );
}
