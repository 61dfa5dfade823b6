//! A run as `simulate` and `verify` report it. Scripts read these fields, so they are only ever added to.

use crate::base::Ticks;
use crate::content::snake_case;
use crate::runner::run_code::run_code;
use crate::sim::{Card, Outcome, Structure, Tree, World};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub fn summary(world: &World) -> Value {
    let tally = world.tally();
    let outcome = match world.outcome() {
        None => "stopped",
        Some(Outcome::Won) => "won",
        Some(_) => "lost",
    };
    let boons: Vec<_> = world
        .players()
        .iter()
        .flat_map(|player| &player.boons)
        .map(|owned| owned.boon)
        .collect();
    let damage_by_head: BTreeMap<_, _> = tally
        .dealt_by_head
        .iter()
        .map(|(head, damage)| (head.as_str(), damage))
        .collect();
    let last_blow = tally
        .last_blows
        .last()
        .map(|blow| json!({ "by": blow.credit, "power": blow.power }));
    let towers: Vec<_> = world
        .structures()
        .filter_map(|(_, structure)| tower_summary(structure))
        .collect();
    let trees: Vec<_> = world.director().trees.iter().map(tree_summary).collect();
    json!({
        "seed": world.setup().seed,
        "mode": world.setup().run_mode,
        "keeper": world.players()[0].keeper,
        "land": world.setup().land,
        "oaths": world.setup().oaths,
        "rank": world.setup().rank(world.content()),
        "run_code": run_code(world.setup()),
        "score": world.score(),
        "throws": tally.throws,
        "outcome": outcome,
        "ending": world.outcome().map(snake_case),
        "round": world.director().rounds.last().map_or(1, |record| record.round),
        "ticks": world.now(),
        "hash": format!("{:016x}", world.digest().total()),
        "kills": tally.kills,
        "peak_enemies": tally.peak_enemies,
        "longest_quiet_seconds": tally.longest_quiet.seconds(),
        "crafted": tally.crafted,
        "prizes": tally.prizes_taken,
        "altars": tally.altars_held,
        "boons": boons,
        "bosses_killed": tally.bosses_killed.len(),
        "damage_dealt": { "towers": tally.dealt_by_towers, "player": tally.dealt_by_players },
        "damage_by_head": damage_by_head,
        "damage_taken": {
            "enemies": tally.taken_from_enemies,
            "own_side": tally.taken_from_own_side,
        },
        "first_seconds": {
            "tower": tally.first_tower.map(Ticks::seconds),
            "craft": tally.first_craft.map(Ticks::seconds),
            "boon": tally.first_boon.map(Ticks::seconds),
        },
        "last_blow": last_blow,
        "orbs": world.players()[0].orbs,
        "towers": towers,
        "trees": trees,
        "rounds": world.director().rounds,
    })
}

fn tower_summary(structure: &Structure) -> Option<Value> {
    let tower = structure.tower.as_ref()?;
    let heads: Vec<_> = structure.heads().filter_map(Card::head).collect();
    Some(json!({
        "heads": heads,
        "power": structure.power(),
        "level": tower.level,
        "kills": tower.kills,
    }))
}

fn tree_summary(tree: &Tree) -> Value {
    json!({
        "born_round": tree.born_round,
        "adjectives": tree.adjectives,
        "upgrades": tree.bought,
        "points_from_time": tree.points_from_time,
        "points_stolen": tree.points_stolen,
        "rounds_saved": tree.rounds_saved,
        "retired": tree.retired,
        "fallback": tree.fallback,
    })
}
