//! The parts of a scenario's report: each thing on the field as JSON.

use super::ledger::Ledger;
use crate::base::{DT, Vec2};
use crate::content::{Content, snake_case};
use crate::sim::{
    Body, Card, Hazard, MAP_MIDDLE, Mount, Pending, Pile, Player, Role, Shot, Structure, World,
};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub fn is_of_the_horde(body: Body) -> bool {
    body.enemy().is_some() || body.boss().is_some()
}

/// Everything on the field at one moment.
pub fn describe_field(world: &World, ledger: &Ledger) -> Value {
    let bodies = |wanted: fn(Body) -> bool| -> Value {
        let mut ids = world.bodies().ids_where(wanted);
        ids.sort();
        ids.into_iter()
            .map(|id| describe_body(world, world.bodies().body(id), ledger))
            .collect()
    };
    let pickups: Vec<_> = world.pickups().iter().map(|pickup| &pickup.thing).collect();
    let mut field = json!({
        "seconds": world.now().seconds(),
        "players": describe_players(world, ledger),
        "enemies": null,
        "summons": bodies(|body| body.summon().is_some()),
        "structures": bodies(|body| body.structure().is_some()),
        "shots": Value::from_iter(world.shots().iter().map(describe_shot)),
        "hazards": Value::from_iter(world.hazards().iter().map(describe_hazard)),
        "warnings": Value::from_iter(world.pending().iter().map(describe_warning)),
        "loot": Value::from_iter(world.piles().iter().map(describe_pile)),
        "pickups": pickups,
        "ghosts": world.ghosts().len(),
    });
    // The horde is moved in, since `json!` would copy it.
    field["enemies"] = bodies(is_of_the_horde);
    field
}

pub fn describe_orb(world: &World) -> Value {
    let orb = world.gold_orb();
    json!({
        "health": orb.health,
        "max_health": orb.max_health,
        "damage_taken": world.tally().taken_by_orb,
        "at": place(orb.pos),
        "carried": world.orb().carrier.is_some(),
    })
}

pub fn describe_body(world: &World, body: Body, ledger: &Ledger) -> Value {
    let content = world.content();
    let wounds = ledger.wounds.get(&body.id).copied().unwrap_or_default();
    let statuses: BTreeMap<_, _> = body
        .statuses()
        .iter()
        .map(|each| (each.status.as_str(), each.stacks))
        .collect();
    let mounts: Value = body
        .mounts()
        .iter()
        .map(|mount| describe_mount(content, body, mount))
        .collect();
    let common = json!({
        "id": body.id.serial,
        "alive": body.is_alive(),
        "died_at": ledger.died_at.get(&body.id),
        "at": place(body.pos),
        "health": body.health,
        "max_health": body.max_health,
        "hits_taken": wounds.hits,
        "damage_taken": wounds.damage,
        "speed": body.speed,
        "radius": body.radius,
        "side": snake_case(body.side),
        "statuses": statuses,
        "mounts": mounts,
    });
    let of_its_role = match body.role() {
        Role::Enemy(enemy) => json!({
            "shape": enemy.shape,
            "level": enemy.level,
            "haul": enemy.haul,
            "size_class": enemy.size_class,
        }),
        Role::Boss(fight) => json!({
            "boss": fight.boss,
            "phase": fight.phase,
            "stolen": fight.stolen.len(),
        }),
        Role::Summon(summon) => json!({ "creature": summon.creature }),
        Role::Structure(structure) => describe_structure(content, body, structure),
        _ => json!({}),
    };
    merged(common, of_its_role)
}

fn describe_structure(content: &Content, body: Body, structure: &Structure) -> Value {
    let first_attack = body
        .mounts()
        .first()
        .map(|mount| mount.stats(content, body));
    let attacks: u64 = body
        .mounts()
        .iter()
        .map(|mount| u64::from(mount.state.attacks))
        .sum();
    let tower = structure.tower.clone().unwrap_or_default();
    json!({
        "part": content.part(structure.card.part).id,
        "power": structure.power(),
        "stability": structure.stability(),
        "damage": first_attack.map_or(0.0, |attack| attack.damage),
        "attack_rate": first_attack.map_or(0.0, |attack| attack.rate),
        "range": first_attack.map_or(0.0, |attack| attack.range),
        "attacks": attacks,
        "damage_dealt": tower.damage_dealt,
        "kills": tower.kills,
        "level": tower.level,
        "mutations": tower.mutations,
        "offer": tower.offer,
    })
}

fn describe_mount(content: &Content, body: Body, mount: &Mount) -> Value {
    let numbers = mount.stats(content, body);
    json!({
        "power": mount.power,
        "damage": numbers.damage,
        "attack_rate": numbers.rate,
        "range": numbers.range,
        "turn_speed": numbers.turn_speed,
        "attacks": mount.state.attacks,
        "angle": mount.state.angle.to_degrees(),
        "pivot": mount.state.pivot,
        "target": mount.state.target.map(|id| id.serial),
    })
}

pub fn describe_players(world: &World, ledger: &Ledger) -> Value {
    world
        .players()
        .iter()
        .map(|player| describe_player(world, player, ledger))
        .collect()
}

fn describe_player(world: &World, player: &Player, ledger: &Ledger) -> Value {
    let cards: Value = player
        .hand
        .cards()
        .map(|(slot, card)| describe_card(world.content(), slot, card))
        .collect();
    let wears: Vec<_> = player.worn.values().collect();
    let as_a_body = describe_body(world, world.body_of(player.id), ledger);
    let as_a_player = json!({
        "damage_taken": player.damage_taken,
        "energy": player.energy,
        "dashes": player.motion.dashes,
        "gather_speed": world.gather_speed(player.id),
        "orbs": player.orbs,
        "cards": cards,
        "clay": player.clay,
        "favour": player.favour,
        "wears": wears,
        "bag": player.bag,
        "boons": player.boons,
        "offer": player.offers.front().map(|offer| &offer.choices),
        "form": player.form.map(|form| form.creature),
    });
    merged(as_a_body, as_a_player)
}

fn describe_card(content: &Content, slot: usize, card: &Card) -> Value {
    json!({
        "slot": slot,
        "id": content.part(card.part).id,
        "power": card.power,
        "stability": card.stability,
    })
}

fn describe_shot(shot: &Shot) -> Value {
    json!({
        "power": shot.power,
        "at": place(shot.pos),
        "velocity": shot.velocity * (1.0 / DT),
    })
}

fn describe_hazard(hazard: &Hazard) -> Value {
    let joints: Vec<_> = hazard.joints.iter().copied().map(place).collect();
    json!({
        "power": hazard.launch.power,
        "at": place(hazard.pos),
        "aim": place(hazard.launch.aim),
        "radius": hazard.radius,
        "joints": joints,
    })
}

fn describe_warning(pending: &Pending) -> Value {
    json!({ "power": pending.launch.power, "aim": place(pending.launch.aim) })
}

fn describe_pile(pile: &Pile) -> Value {
    json!({ "colour": snake_case(pile.colour), "count": pile.count, "at": place(pile.pos) })
}

/// Places count from the middle of the map, as they do in the file.
fn place(pos: Vec2) -> Vec2 {
    pos - MAP_MIDDLE.corner()
}

/// The fields of two objects. Where both have one, the second wins.
fn merged(mut whole: Value, more: Value) -> Value {
    if let (Some(whole), Value::Object(more)) = (whole.as_object_mut(), more) {
        whole.extend(more);
    }
    whole
}
