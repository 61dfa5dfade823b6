//! The director's tick: beginning rounds, and announcing and opening the rifts that enemies come through.

use crate::base::{BodyId, Id, Stream, Ticks, Vec2};
use crate::content::{Boss, DistanceRange, Tag};
use crate::sim::enemies::budget::{roll_group_size, set_budget, spend_budget};
use crate::sim::enemies::evolution::{fade_losses, grow_trees};
use crate::sim::enemies::lineup::boss_lineup;
use crate::sim::enemies::spawner::Spawner;
use crate::sim::field::obstacles::{Mover, Obstacles};
use crate::sim::field::view::FieldView;
use crate::sim::model::context::Context;
use crate::sim::model::creature::Breed;
use crate::sim::model::director::{Director, Rift};
use crate::sim::model::event::Event;

/// The places tried for a rift. Each may stray further from its bearing than the last, in radians.
const RIFT_ATTEMPTS: u8 = 60;
const FIRST_STRAY: f32 = 0.5;
const FURTHER_STRAY: f32 = 0.15;
/// An altar's first guardians come after this many seconds, and the others a second apart.
const GUARDIAN_WARNING: f32 = 1.5;

/// If a round begins now, scripts have multiplied its budget by `budget_scale`.
pub fn run_director(spawner: &mut Spawner, budget_scale: f32) {
    let context = spawner.context;
    if !context.mode.has_director() {
        return;
    }
    if context.now.every(context.rules().run.round.ticks().0, 0) {
        begin_round(spawner, budget_scale);
    }
    if let Some(record) = spawner.director.rounds.last_mut() {
        record.most_alive = record.most_alive.max(spawner.field.crowds.enemies);
    }
    let warning = context.rules().enemies.rift_warning.ticks();
    for index in (0..spawner.director.rifts.len()).rev() {
        let Rift {
            breed,
            count,
            opens_at,
            bearing,
            pos,
        } = spawner.director.rifts[index];
        match pos {
            None if context.now + warning >= opens_at => {
                spawner.director.rifts[index].pos = Some(place_to_come_from(spawner, bearing));
                spawner.events.push(Event::RiftAnnounced);
            }
            Some(pos) if context.now >= opens_at => {
                spawner.director.rifts.remove(index);
                open_rift(spawner, pos, count, breed);
            }
            None | Some(_) => {}
        }
    }
}

fn begin_round(spawner: &mut Spawner, budget_scale: f32) {
    let context = spawner.context;
    let view = FieldView {
        context,
        field: spawner.field,
        bodies: spawner.bodies,
        players: spawner.players,
        orb: spawner.orb,
    };
    let budget = set_budget(view, spawner.director, budget_scale);
    grow_trees(context, spawner.director, spawner.events);
    if budget_scale > 0.0 {
        spend_budget(context, spawner.director, budget);
    }
    fade_losses(view, spawner.director);
    spawner.breeds.forget();
    for arrival in boss_lineup(context.content, context.seed) {
        if arrival.round == context.round() {
            send_boss(spawner, arrival.boss);
        }
    }
}

/// One with tasks makes its entrance in sight of the orb. Any other walks in from as far off as a rift.
fn send_boss(spawner: &mut Spawner, boss: Id<Boss>) {
    let context = spawner.context;
    let distance = match context.task_rules() {
        Some(rules) if !context.content.tasks_of(boss).is_empty() => rules.lands,
        _ => context.rules().enemies.rift_distance,
    };
    let orb = spawner.orb_pos();
    let rolls = &mut spawner.director.rolls;
    let bearing = rolls.angle();
    let at = open_ground(&spawner.field.obstacles, rolls, orb, bearing, distance);
    let is_drawn = context.content[boss].round.is_none();
    spawner.add_boss(boss, at, is_drawn.then_some(context.round()));
}

fn place_to_come_from(spawner: &mut Spawner, bearing: f32) -> Vec2 {
    let orb = spawner.orb_pos();
    let distance = spawner.context.rules().enemies.rift_distance;
    open_ground(
        &spawner.field.obstacles,
        &mut spawner.director.rolls,
        orb,
        bearing,
        distance,
    )
}

/// A walkable place at some distance from a centre, near a bearing if there is one there.
pub fn open_ground(
    obstacles: &Obstacles,
    rolls: &mut Stream,
    centre: Vec2,
    bearing: f32,
    DistanceRange { least, most }: DistanceRange,
) -> Vec2 {
    for attempt in 0..RIFT_ATTEMPTS {
        let stray = rolls.between(-1.0, 1.0) * (FIRST_STRAY + FURTHER_STRAY * f32::from(attempt));
        let place = centre + Vec2::from_angle(bearing + stray) * rolls.between(least.0, most.0);
        if place
            .tile()
            .around(1)
            .all(|tile| !obstacles.stops(tile, Mover::Walker))
        {
            return place;
        }
    }
    obstacles.nearest_room(centre + Vec2::from_angle(bearing) * least.0, Mover::Walker)
}

fn open_rift(spawner: &mut Spawner, at: Vec2, count: u32, breed: Breed) {
    let count = count.min(spawner.room_for_enemies());
    let group = spawner.spawn_group(at, count, Some(breed), None);
    for &id in &group {
        await_muster(spawner, id);
    }
    if let Some(&first) = group.first() {
        make_elite_if_due(spawner, first);
    }
    if let Some(record) = spawner.director.rounds.last_mut() {
        record.spawned += count;
    }
}

fn make_elite_if_due(spawner: &mut Spawner, id: BodyId) {
    let now = spawner.context.now;
    let Some(rules) = spawner.context.prize_rules() else {
        return;
    };
    if now >= spawner.director.elite_due.unwrap_or(rules.first.ticks()) {
        spawner.director.elite_due = Some(now + rules.every.ticks());
        spawner.change_enemy(id, |enemy| enemy.elite = true);
        spawner.events.push(Event::EliteCame(id));
    }
}

/// Gathering enemies all set off on the same beat, so that groups from several rifts come as one.
pub fn await_muster(spawner: &mut Spawner, id: BodyId) {
    let rules = &spawner.context.rules().enemies;
    let nearest_rift = rules.rift_distance.least;
    let orb = spawner.orb_pos();
    let body = spawner.bodies.body_mut(id);
    // An altar's guardians, and any others who come out close by, are not out of range and must not stand idle.
    let gathers = body.tags.has(Tag::Gathering) && !body.pos.is_within(nearest_rift.0 / 2.0, orb);
    if gathers && let Some(enemy) = body.details.enemy_mut() {
        let beat = rules.gathering.ticks().0.max(1);
        enemy.sets_off_at = Ticks((spawner.context.now.0 / beat + 1).saturating_mul(beat));
    }
}

/// Opens rifts of the newest tree round an altar.
pub fn call_guardians(
    context: Context,
    obstacles: &Obstacles,
    director: &mut Director,
    altar: Vec2,
) {
    let rules = &context.rules().boons;
    let Some((newest, _)) = director.living_trees().last() else {
        return;
    };
    let breed = director.latest_breed(newest);
    for n in 0..rules.guardians.0 {
        let bearing = director.rolls.angle();
        let pos = open_ground(
            obstacles,
            &mut director.rolls,
            altar,
            bearing,
            rules.guardian_distance,
        );
        let count = roll_group_size(context, director, breed);
        let opens_at = context.now + Ticks::from_seconds(GUARDIAN_WARNING + n as f32);
        director.rifts.push(Rift {
            breed,
            count,
            opens_at,
            bearing,
            pos: Some(pos),
        });
    }
}
