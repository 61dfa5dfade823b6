//! Saves and replays, through the real program.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod damage;
mod keeping;

use common::*;
use serde_json::Value;

/// Plays a few rounds, and returns the summary. The files are `run.replay` and `run.save`.
fn record(scratch: &Scratch, more: &[&str]) -> Value {
    let (replay, save) = (scratch.path("run.replay"), scratch.path("run.save"));
    json_lines(["simulate", "--seed", "3", "--rounds", "2", "--record", &replay, "--save", &save].iter().chain(more))
        .remove(0)
}

fn verify(path: &str) -> Value {
    json_lines(["verify", path]).remove(0)
}
