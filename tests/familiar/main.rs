//! The gallery of familiar towers: each scenario in `data/scenarios/familiar` shows the mechanic that it claims.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod areas;
#[path = "../common/mod.rs"]
mod common;
mod companions;
mod gallery;
mod shots;
mod support;

use common::*;
use serde_json::Value;
use std::path::PathBuf;

fn folder() -> PathBuf {
    checkout().join("data/scenarios/familiar")
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(folder().join(format!("{name}.ron"))).expect("a scenario of that name")
}

fn run(text: &str) -> Value {
    json_lines(["scenario", &Scratch::new().write("scenario.ron", text)]).remove(0)
}

/// The report of a scenario as players see it.
fn shown(name: &str) -> Value {
    run(&text_of(name))
}

/// A control: the same scenario with one piece of its text replaced.
#[track_caller]
fn changed(name: &str, from: &str, to: &str) -> Value {
    let text = text_of(name);
    assert!(text.contains(from), "{name} has no {from}");
    run(&text.replace(from, to))
}

/// A control: the same scenario without the entries that name a part. Each entry has a line to itself.
#[track_caller]
fn without(name: &str, part: &str) -> Value {
    let (text, id) = (text_of(name), format!("\"{part}\""));
    assert!(text.contains(&id), "{name} has no {part}");
    run(&text
        .lines()
        .filter(|line| !line.contains(&id))
        .collect::<Vec<_>>()
        .join("\n"))
}

fn enemies(report: &Value) -> &[Value] {
    list(&report["enemies"]["each"])
}

fn frames(report: &Value) -> &[Value] {
    list(&report["frames"])
}

/// Everything of one kind, such as `shots`, in all the frames.
fn seen<'a>(report: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    frames(report)
        .iter()
        .flat_map(move |frame| list(&frame[kind]))
}

fn hits(bodies: &[Value]) -> Vec<f64> {
    bodies
        .iter()
        .map(|body| number(&body["hits_taken"]))
        .collect()
}

fn all_hit(bodies: &[Value]) -> bool {
    !bodies.is_empty() && hits(bodies).iter().all(|&hits| hits > 0.0)
}

fn of_tower(report: &Value, tower: usize, field: &str) -> f64 {
    number(&report["towers"][tower][field])
}

/// The hits that enemies took for each attack of the first tower.
fn hits_an_attack(report: &Value) -> f64 {
    hits(enemies(report)).iter().sum::<f64>() / of_tower(report, 0, "attacks")
}

fn gap(a: &Value, b: &Value) -> f64 {
    distance(point(&a["at"]), point(&b["at"]))
}

fn has(body: &Value, status: &str) -> bool {
    body["statuses"].get(status).is_some()
}

/// How many of the eight points of the compass these vectors cover.
fn ways(vectors: impl Iterator<Item = (f64, f64)>) -> usize {
    let way = |(x, y): (f64, f64)| ((y.atan2(x).to_degrees() / 45.0).round() as i32).rem_euclid(8);
    vectors
        .map(way)
        .collect::<std::collections::BTreeSet<_>>()
        .len()
}

/// How far each enemy moved from one frame to the next while it had a status, shortest first.
fn strides_while(report: &Value, status: &str) -> Vec<f64> {
    let mut strides = Vec::new();
    for pair in frames(report).windows(2) {
        // Later waves wait, stunned, beyond this line.
        let bearers = |frame: &Value| -> Vec<Value> {
            list(&frame["enemies"])
                .iter()
                .filter(|e| has(e, status) && point(&e["at"]).0 < 8.0)
                .cloned()
                .collect()
        };
        for before in bearers(&pair[0]) {
            strides.extend(
                bearers(&pair[1])
                    .iter()
                    .find(|e| e["id"] == before["id"])
                    .map(|after| gap(&before, after)),
            );
        }
    }
    strides.sort_by(f64::total_cmp);
    strides
}
