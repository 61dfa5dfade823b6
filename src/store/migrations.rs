//! Rewrites the JSON of older saves and replays into that of today's format.
//!
//! A migration takes whatever a damaged file holds without complaint: what it cannot make sense of fails to parse.

use super::FORMAT;
use crate::content::Content;
use serde_json::{Map, Value, json};

/// It is given the content that the run was played on.
pub(super) type Migration = fn(&mut Value, &Content);

/// In each, the first turns format 1 into format 2, and so on.
const SNAPSHOTS: [Migration; FORMAT as usize - 1] = [snapshot_to_format_2];
const STRETCHES: [Migration; FORMAT as usize - 1] = [|_, _| {}];

pub(super) fn for_snapshots(format: u32) -> &'static [Migration] {
    SNAPSHOTS
        .get((format as usize).saturating_sub(1)..)
        .unwrap_or_default()
}

pub(super) fn for_stretches(format: u32) -> &'static [Migration] {
    STRETCHES
        .get((format as usize).saturating_sub(1)..)
        .unwrap_or_default()
}

type Object = Map<String, Value>;

fn take(object: &mut Object, key: &str) -> Value {
    object.remove(key).unwrap_or_default()
}

fn take_from(object: &mut Object, part: &str, key: &str) -> Value {
    match object.get_mut(part) {
        Some(Value::Object(part)) => take(part, key),
        _ => Value::Null,
    }
}

fn put_in(object: &mut Object, part: &str, key: &str, value: Value) {
    if let Some(Value::Object(part)) = object.get_mut(part) {
        part.insert(key.into(), value);
    }
}

fn snapshot_to_format_2(snapshot: &mut Value, _: &Content) {
    if let Value::Object(world) = snapshot {
        group_by_system(world);
        give_each_player_their_own(world);
    }
}

/// Format 1 had one flat list of parts, and kept in the tally some things that the rules read.
fn group_by_system(world: &mut Object) {
    let attacks = json!({
        "pending": take(world, "pending"),
        "shots": take(world, "shots"),
        "hazards": take(world, "hazards"),
    });
    let loot = json!({
        "rolls": take_from(world, "streams", "loot"),
        "piles": take(world, "piles"),
        "pickups": take(world, "pickups"),
        "last_gear_drop": take_from(world, "tally", "last_gear_drop"),
    });
    let forge = json!({
        "book": take(world, "book"),
        "rolls": take_from(world, "streams", "parts"),
    });
    let scripts = json!({
        "memory": take(world, "script_memory"),
        "stopped": take(world, "stopped_scripts"),
    });
    let combat_rolls = take_from(world, "streams", "combat");
    let director_rolls = take_from(world, "streams", "director");
    let damage_by_element = take_from(world, "tally", "dealt_by_element");
    let altars_held = world
        .get("tally")
        .map_or(Value::Null, |tally| tally["altars_held"].clone());
    world.remove("streams");

    world.insert("attacks".into(), attacks);
    world.insert("loot".into(), loot);
    world.insert("forge".into(), forge);
    world.insert("scripts".into(), scripts);
    world.insert("combat_rolls".into(), combat_rolls);
    put_in(world, "director", "rolls", director_rolls);
    put_in(world, "director", "altars_held", altars_held);
    put_in(world, "director", "damage_by_element", damage_by_element);
}

/// In format 1 the deck and the runes were the whole run's.
fn give_each_player_their_own(world: &mut Object) {
    let deck = take_from(world, "setup", "deck");
    let runes = take_from(world, "setup", "runes");
    let mut setups = Vec::new();
    if let Some(Value::Array(players)) = world.get_mut("players") {
        for player in players.iter_mut().filter_map(Value::as_object_mut) {
            player.insert("runes".into(), runes.clone());
            setups.push(json!({ "deck": deck, "runes": runes }));
        }
    }
    put_in(world, "setup", "players", setups.into());
}
