//! `scenario`: plays a set piece, and prints its report or a summary of it.

use super::output::recorded;
use super::{Done, say};
use crate::content::{Content, number};
use crate::runner::scenario::{Detail, Scenario, report_in};
use crate::runner::terminal::warn;
use serde_json::Value;
use std::path::Path;

pub(super) fn play(
    content: &'static Content,
    path: &Path,
    record: Option<&Path>,
    json: bool,
) -> Done {
    let scenario = Scenario::read(content, path)?;
    let (world, staged) = scenario
        .stage(content, false)
        .map_err(|why| format!("{}: {why}", path.display()))?;
    let mut run = recorded(world, record)?;
    let detail = if json { Detail::Full } else { Detail::Summary };
    let facts = report_in(detail, &scenario, &mut run, staged);
    run.flush().transpose()?;
    let facts = facts.map_err(|why| format!("{}: {why}", path.display()))?;
    for error in items(&facts["script_errors"]) {
        let error = error.as_str().unwrap_or_default();
        warn(format!("warning: stopped the script {error}"));
    }
    if json {
        say(facts);
    } else {
        print_summary(&facts);
    }
    Ok(())
}

fn print_summary(facts: &Value) {
    for (n, tower) in (1..).zip(items(&facts["towers"])) {
        let damage = figure(&tower["damage"]);
        let rate = figure(&tower["attack_rate"]);
        let attacks = figure(&tower["attacks"]);
        let dealt = figure(&tower["damage_dealt"]);
        let fate = if tower["alive"] == true {
            ""
        } else {
            "; destroyed"
        };
        say(format!(
            "tower {n}: {damage} damage, {rate} a second; attacked {attacks} times and dealt {dealt}{fate}"
        ));
    }
    let alive = figure(&facts["enemies"]["alive"]);
    let killed = figure(&facts["enemies"]["killed"]);
    let taken = figure(&facts["enemies"]["damage_taken"]);
    say(format!(
        "enemies: {alive} alive, {killed} killed, {taken} damage taken"
    ));
    let by_player = figure(&facts["player"]["damage_taken"]);
    let by_orb = figure(&facts["orb"]["damage_taken"]);
    say(format!(
        "damage taken: {by_player} by the player, {by_orb} by the orb"
    ));
    if let Some(procs) = facts["procs"].as_object() {
        for (module, count) in procs {
            say(format!("{module} fired {count} times"));
        }
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn figure(value: &Value) -> String {
    number(value.as_f64().unwrap_or(0.0) as f32)
}
