//! Runs a scenario to its end and says what happened, as JSON.

use super::{Scenario, Staged};
use crate::base::{BodyId, DT, Vec2};
use crate::content::{Content, snake_case};
use crate::runner::Run;
use crate::sim::{Body, Card, Event, Hazard, MAP_MIDDLE, Mount, Pile, Player, Role, Shot, World};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// What was last seen of each of a scenario's bodies, since the dead leave the world.
#[derive(Default)]
struct Ledger {
    last_seen: BTreeMap<BodyId, Value>,
    /// The number of hits, and their sum.
    hits: BTreeMap<BodyId, (u32, f64)>,
    died: BTreeMap<BodyId, f32>,
    casts: BTreeMap<&'static str, u32>,
    happenings: BTreeMap<String, u32>,
    script_errors: Vec<String>,
}

pub fn report(scenario: &Scenario, run: &mut Run, mut staged: Staged) -> Value {
    let (mut ledger, mut frames, mut verdicts) = (Ledger::default(), Vec::new(), Vec::new());
    let mut frame_times: Vec<_> = scenario.frames.iter().map(|at| at.ticks()).collect();
    frame_times.sort_by(|a, b| b.cmp(a));
    let watched: Vec<_> = [
        &staged.towers,
        &staged.modules,
        &staged.walls,
        &staged.enemies,
    ]
    .into_iter()
    .flatten()
    .copied()
    .collect();
    let mut remains: BTreeMap<_, _> = watched
        .iter()
        .map(|&id| (id, run.world.bodies[id].clone()))
        .collect();
    loop {
        verdicts.extend(
            staged
                .cue(run)
                .into_iter()
                .map(|verdict| verdict.map_or_else(snake_case, |()| "ok".into())),
        );
        ledger.take_events(&mut run.world, &mut remains);
        while frame_times.pop_if(|at| *at <= run.world.now).is_some() {
            frames.push(frame(&run.world, &ledger));
        }
        if run.world.now >= scenario.seconds.ticks() {
            break;
        }
        run.step();
    }
    let world = &run.world;
    ledger.last_seen = remains
        .iter()
        .map(|(&id, last)| {
            (
                id,
                describe(world, world.bodies.get(id).unwrap_or(last), &ledger),
            )
        })
        .collect();
    let listed = |ids: &[BodyId]| {
        ids.iter()
            .map(|id| &ledger.last_seen[id])
            .collect::<Vec<_>>()
    };
    let (tally, orb) = (&world.tally, world.gold_orb());
    let players: Vec<_> = world
        .players
        .iter()
        .map(|player| describe_player(world, player, &ledger))
        .collect();
    json!({
        "hash": format!("{:016x}", world.digest()),
        "player": players[0],
        "players": players,
        "orb": { "health": orb.health, "max_health": orb.max_health, "damage_taken": tally.taken_by_orb, "at": place(orb.pos), "carried": world.orb.carrier.is_some() },
        "towers": listed(&staged.towers),
        "modules": listed(&staged.modules),
        "walls": listed(&staged.walls),
        "enemies": {
            "alive": world.bodies.iter().filter(|body| body.enemy().is_some() || body.boss().is_some()).count(),
            "killed": tally.kills,
            "damage_taken": tally.taken_by_horde,
            "each": listed(&staged.enemies),
        },
        "procs": tally.procs.iter().map(|(module, count)| (module.as_str(), count)).collect::<BTreeMap<_, _>>(),
        "casts": ledger.casts,
        "events": ledger.happenings,
        "commands": verdicts,
        "script_errors": ledger.script_errors,
        "outcome": world.outcome.map(snake_case),
        "frames": frames,
        "end": frame(world, &ledger),
    })
}

impl Ledger {
    fn take_events(&mut self, world: &mut World, remains: &mut BTreeMap<BodyId, Body>) {
        for event in std::mem::take(&mut world.events) {
            match event {
                Event::Cast { power, .. } => *self.casts.entry(power.as_str()).or_default() += 1,
                Event::Hit {
                    target,
                    amount,
                    critical,
                    ..
                } => {
                    let (count, sum) = self.hits.entry(target).or_default();
                    (*count, *sum) = (*count + 1, *sum + f64::from(amount));
                    self.happenings.extend(critical.then(|| {
                        (
                            "critical".into(),
                            self.happenings.get("critical").unwrap_or(&0) + 1,
                        )
                    }));
                }
                Event::Missed { why, .. } => {
                    *self.happenings.entry(snake_case(why)).or_default() += 1
                }
                Event::ScriptStopped { script, why } => {
                    self.script_errors.push(format!("{script}: {why}"))
                }
                Event::Streak { .. } | Event::Burst { .. } | Event::ShotEnded { .. } => {}
                other => *self.happenings.entry(snake_case(other)).or_default() += 1,
            }
        }
        for (&id, last) in remains {
            match world.bodies.get(id) {
                Some(body) if body.tower().is_some() => last.clone_from(body),
                Some(body) => last.pos = body.pos,
                None => {
                    (last.health, _) = (0.0, self.died.entry(id).or_insert(world.now.seconds()))
                }
            }
        }
    }
}

fn place(pos: Vec2) -> Vec2 {
    pos - MAP_MIDDLE.corner()
}

fn merged(mut whole: Value, more: Value) -> Value {
    if let (Some(whole), Value::Object(more)) = (whole.as_object_mut(), more) {
        whole.extend(more);
    }
    whole
}

fn describe(world: &World, body: &Body, ledger: &Ledger) -> Value {
    let (content, (hits, damage_taken)) = (
        world.content(),
        ledger.hits.get(&body.id).copied().unwrap_or_default(),
    );
    let common = json!({
        "id": body.id.serial, "alive": body.is_alive(), "died_at": ledger.died.get(&body.id), "at": place(body.pos),
        "health": body.health, "max_health": body.max_health, "hits_taken": hits, "damage_taken": damage_taken,
        "speed": body.speed, "radius": body.radius, "side": snake_case(body.side),
        "statuses": body.statuses.iter().map(|each| (each.status.as_str(), each.stacks)).collect::<BTreeMap<_, _>>(),
        "mounts": body.mounts.iter().map(|mount| describe_mount(content, body, mount)).collect::<Vec<_>>(),
    });
    merged(
        common,
        match &body.role {
            Role::Enemy(enemy) => {
                json!({ "shape": enemy.shape, "level": enemy.level, "haul": enemy.haul, "size_class": enemy.size_class })
            }
            Role::Boss(fight) => {
                json!({ "boss": fight.boss, "phase": fight.phase, "stolen": fight.stolen.len() })
            }
            Role::Summon(summon) => json!({ "creature": summon.creature }),
            Role::Structure(structure) => {
                let (first, tower) = (
                    body.mounts
                        .first()
                        .map(|mount| mount.numbers(content, body)),
                    structure.tower.clone().unwrap_or_default(),
                );
                json!({
                    "part": content.part(structure.card.part).id, "power": structure.power(), "stability": structure.stability(),
                    "damage": first.map_or(0.0, |n| n.damage), "attack_rate": first.map_or(0.0, |n| n.rate), "range": first.map_or(0.0, |n| n.range),
                    "attacks": body.mounts.iter().map(|mount| u64::from(mount.state.attacks)).sum::<u64>(),
                    "damage_dealt": tower.damage_dealt, "kills": tower.kills, "level": tower.level, "mutations": tower.mutations, "offer": tower.offer,
                })
            }
            _ => json!({}),
        },
    )
}

fn describe_mount(content: &Content, body: &Body, mount: &Mount) -> Value {
    let (numbers, state) = (mount.numbers(content, body), mount.state);
    json!({
        "power": mount.power, "damage": numbers.damage, "attack_rate": numbers.rate, "range": numbers.range, "turn_speed": numbers.turn_speed,
        "attacks": state.attacks, "angle": state.angle.to_degrees(), "pivot": state.pivot, "target": state.target.map(|id| id.serial),
    })
}

fn describe_player(world: &World, player: &Player, ledger: &Ledger) -> Value {
    let (content, body) = (world.content(), world.body_of(player.id));
    let card = |(slot, card): (usize, &Card)| json!({ "slot": slot, "id": content.part(card.part).id, "power": card.power, "stability": card.stability });
    merged(
        describe(world, body, ledger),
        json!({
            "damage_taken": player.damage_taken, "energy": player.energy, "dashes": player.motion.dashes, "gather_speed": world.gather_speed(player.id),
            "orbs": player.orbs, "cards": player.hand.cards().map(card).collect::<Vec<_>>(), "clay": player.clay, "favour": player.favour,
            "wears": player.worn.values().collect::<Vec<_>>(), "bag": player.bag, "boons": player.boons,
            "offer": player.offers.front().map(|offer| &offer.choices), "form": player.form.map(|form| form.creature),
        }),
    )
}

/// Everything on the field at one moment.
fn frame(world: &World, ledger: &Ledger) -> Value {
    let bodies = |wanted: fn(&Body) -> bool| {
        let mut ids = world.bodies.ids_where(wanted);
        ids.sort();
        ids.into_iter()
            .map(|id| describe(world, &world.bodies[id], ledger))
            .collect::<Vec<_>>()
    };
    let shot = |shot: &Shot| json!({ "power": shot.power, "at": place(shot.pos), "velocity": shot.velocity * (1.0 / DT) });
    let hazard = |hazard: &Hazard| {
        let joints: Vec<_> = hazard.joints.iter().copied().map(place).collect();
        json!({ "power": hazard.launch.power, "at": place(hazard.pos), "aim": place(hazard.launch.aim), "radius": hazard.radius, "joints": joints })
    };
    let pile = |pile: &Pile| json!({ "colour": snake_case(pile.colour), "count": pile.count, "at": place(pile.pos) });
    json!({
        "seconds": world.now.seconds(),
        "players": world.players.iter().map(|player| describe_player(world, player, ledger)).collect::<Vec<_>>(),
        "enemies": bodies(|body| body.enemy().is_some() || body.boss().is_some()),
        "summons": bodies(|body| body.summon().is_some()),
        "structures": bodies(|body| body.structure().is_some()),
        "shots": world.shots.iter().map(shot).collect::<Vec<_>>(),
        "hazards": world.hazards.iter().map(hazard).collect::<Vec<_>>(),
        "warnings": world.pending.iter().map(|each| json!({ "power": each.launch.power, "aim": place(each.launch.aim) })).collect::<Vec<_>>(),
        "loot": world.piles.iter().map(pile).collect::<Vec<_>>(),
        "pickups": world.pickups.iter().map(|pickup| &pickup.thing).collect::<Vec<_>>(),
        "ghosts": world.ghosts.len(),
    })
}
