//! The player: moving, gear, runes, boons, powers and bosses.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod arsenal;
mod boons;
mod bosses;
mod casting;
mod effects;
mod gear;
mod moving;

use common::*;
use serde_json::{Value, json};

/// The ids of one kind of content in the base game.
fn ids_of(kind: &str) -> Vec<String> {
    json_lines(["list", kind])
        .iter()
        .map(|entry| entry["id"].as_str().expect("an id").to_owned())
        .collect()
}

/// A count that the report leaves out when it is zero.
fn count(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn harm(report: &Value, enemy: usize) -> f64 {
    number(&report["enemies"]["each"][enemy]["damage_taken"])
}

/// Enemies that stand still at these places and outlast any test.
fn dummies(places: &[(f64, f64)]) -> String {
    let each: String = places
        .iter()
        .map(|at| format!("(at: {at:?}, still: true, health: 5000),"))
        .collect();
    format!("enemies: [{each}]")
}

/// One press of the special, with the cursor at a place.
fn special_at(aim: (f64, f64)) -> String {
    format!("(at: 0, aim: {aim:?}, special: true), (at: 0.05, aim: {aim:?})")
}
