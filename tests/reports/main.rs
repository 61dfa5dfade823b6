//! What `scenario` and `simulate` print. Scripts read these reports, so a field may be added but never lost or changed.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;
mod coop;
mod scenario;
mod simulate;

use common::{checkout, json_lines};
use serde_json::Value;
use std::collections::BTreeSet;

/// The objects whose keys are ids or the names of events.
const COUNTS: [&str; 5] = ["statuses", "procs", "casts", "events", "damage_by_head"];

/// The report of a command on the first release's data, which no tuning changes.
fn on_frozen_data(arguments: &[&str]) -> Value {
    let data = checkout()
        .join("tests/compat/first-release/data")
        .display()
        .to_string();
    json_lines([arguments, &["--data", &data]].concat()).remove(0)
}

/// Each line of `promised` is the path of a field that the first release printed, and then its kind if that is known.
#[track_caller]
fn assert_has_fields(reports: &[&Value], promised: &str) {
    let mut found = BTreeSet::new();
    for report in reports {
        for (name, value) in report.as_object().expect("an object") {
            list_fields(name, value, &mut found);
        }
    }
    let lost: Vec<_> = promised
        .lines()
        .filter(|line| !found.contains(*line))
        .collect();
    assert!(lost.is_empty(), "these fields are gone: {lost:#?}");
}

fn list_fields(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    found.insert(path.into());
    let kind = match value {
        Value::Null => return,
        Value::Bool(_) => "flag",
        Value::String(_) => "text",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "whole",
        Value::Array(items) => {
            for item in items {
                list_fields(&format!("{path}[]"), item, found);
            }
            return;
        }
        Value::Object(fields) => {
            let holds_counts = COUNTS.iter().any(|name| path.ends_with(name));
            for (name, field) in fields {
                let name = if holds_counts { "*" } else { name };
                list_fields(&format!("{path}.{name}"), field, found);
            }
            return;
        }
    };
    found.insert(format!("{path} {kind}"));
}
