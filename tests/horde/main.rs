//! The enemy and the orb economy, tried through scenarios and whole runs.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod adjectives;
mod decks;
mod director;
mod orbs;
mod routes;
mod shapes;
mod structures;

use common::*;
use serde_json::Value;

/// The balance numbers that these tests work with.
const PINNED: [(&str, &str); 12] = [
    ("rules.orb.health", "100000"),
    ("rules.enemies.health", "6"),
    ("rules.enemies.speed", "3"),
    ("rules.enemies.damage_a_second", "1.5"),
    ("rules.enemies.health_a_tile", "6"),
    ("rules.structures.fuse", "2"),
    ("rules.structures.blast_to_own_side", "14"),
    ("rules.structures.blast_to_enemies", "2"),
    ("rules.structures.blue_a_power", "2"),
    ("rules.loot.salvage", "0.5"),
    ("fixtures.wall.health", "100"),
    ("heads.gun.damage", "4"),
];

/// Runs a scenario on the pinned numbers, with more patches over them.
fn patched(patches: &[(&str, &str)], fields: &str) -> Value {
    modded_scenario(&patch_section(patches), fields)
}

fn patch_section(patches: &[(&str, &str)]) -> String {
    let all: std::collections::BTreeMap<_, _> = PINNED.iter().chain(patches).copied().collect();
    format!(
        "patch: {{{}}}",
        all.iter()
            .map(|(path, value)| format!("{path:?}: {value},"))
            .collect::<String>()
    )
}

fn trial(fields: &str) -> Value {
    patched(&[], fields)
}

/// The fields of a scenario of this length with four frames a second.
fn filmed(seconds: u32) -> String {
    let times: Vec<_> = (0..=seconds * 4).map(|n| f64::from(n) / 4.0).collect();
    format!("seconds: {seconds}, frames: {times:?}")
}

/// When and where one of the scenario's enemies was in each frame that it lived to see.
fn track(report: &Value, enemy: usize) -> Vec<(f64, (f64, f64))> {
    let id = &report["enemies"]["each"][enemy]["id"];
    let sighting = |frame: &Value| {
        let body = list(&frame["enemies"])
            .iter()
            .find(|body| body["id"] == *id)?;
        Some((number(&frame["seconds"]), point(&body["at"])))
    };
    list(&report["frames"])
        .iter()
        .filter_map(sighting)
        .collect()
}

/// When an enemy first came within `reach` of the orb.
#[track_caller]
fn arrival(report: &Value, enemy: usize, reach: f64) -> f64 {
    let (orb, track) = (point(&report["orb"]["at"]), track(report, enemy));
    let Some(&(seconds, _)) = track.iter().find(|(_, at)| distance(*at, orb) <= reach) else {
        panic!(
            "enemy {enemy} never arrived, and ended at {:?}",
            track.last()
        )
    };
    seconds
}

fn first_enemy(report: &Value, fact: &str) -> f64 {
    number(&report["enemies"]["each"][0][fact])
}

/// The orbs of a colour that lie on the ground in a frame.
fn lying(frame: &Value, colour: &str) -> f64 {
    list(&frame["loot"])
        .iter()
        .filter(|pile| pile["colour"] == colour)
        .map(|pile| number(&pile["count"]))
        .sum()
}

fn verdicts(report: &Value) -> Vec<&str> {
    list(&report["commands"])
        .iter()
        .filter_map(Value::as_str)
        .collect()
}

/// A gun with its centre at (1, 1) that aims at enemies.
const AIMED_GUN: &str =
    r#"towers: [(at: (0, 0), head: "gun")], modules: [(at: (-1, 0), id: "targeting_2")]"#;
