//! How everything but a player takes its step, and how a crowd jostles.

use crate::base::{BodyId, DT, Vec2};
use crate::content::Tag;
use crate::sim::combat::summon::summon_heading;
use crate::sim::enemies::errands::{THINK_EVERY, think};
use crate::sim::enemies::heading::{WIDE, boss_heading, boss_route_kind, enemy_heading};
use crate::sim::enemies::patience::boss_patience;
use crate::sim::field::Field;
use crate::sim::field::obstacles::{Mover, Obstacles};
use crate::sim::field::routes::Routes;
use crate::sim::field::view::FieldView;
use crate::sim::model::attacks::Shot;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{BodyKind, BodyMut, Side};
use crate::sim::model::context::Context;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::terrain::Ground;

/// Nobody walks into a tile that holds this many, which is what keeps a jam cheap.
const FULL_TILE: usize = 5;
const LOOK_AHEAD: f32 = 0.7;
/// They keep this many radii apart, but however big they are, at most this far.
const SPACING: f32 = 1.7;
const MAX_SPACING: f32 = 0.8;
/// The share of an overlap that a body gives way by in a tick. Big ones give less, so they wade through the small.
const GIVE: f32 = 0.2;
const WIDE_GIVE: f32 = 0.08;
const MAX_JOSTLE: f32 = 0.1;
/// How much of its heading a body adds to its facing in a tick.
const TURNING: f32 = 0.25;
/// In a horde of more than this many, each enemy steers once in `STEER_EVERY` ticks and coasts in between.
const GREAT_HORDE: u32 = 400;
const STEER_EVERY: u32 = 4;

/// What walking may touch. It moves bodies and notes which routes are in use, and can hurt nobody.
pub struct Walkers<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub players: &'w Players,
    pub orb: &'w GoldOrb,
    /// For those that sidestep them.
    pub shots: &'w [Shot],
    pub bodies: &'w mut Bodies,
    pub routes: &'w mut Routes,
}

impl Walkers<'_> {
    #[inline]
    fn view(&self) -> FieldView<'_> {
        FieldView {
            context: self.context,
            field: self.field,
            bodies: self.bodies,
            players: self.players,
            orb: self.orb,
        }
    }
}

/// Where a creature means to go in this tick.
#[derive(Clone, Copy)]
struct Intent {
    heading: Vec2,
    /// In radians a second. A shape that spins does not face the way that it goes.
    spin: f32,
    jostles: bool,
}

impl Intent {
    fn along(heading: Vec2) -> Intent {
        Intent {
            heading,
            spin: 0.0,
            jostles: false,
        }
    }
}

#[inline(never)]
pub fn walk_creatures(walkers: &mut Walkers) {
    let now = walkers.context.now;
    let field = walkers.field;
    let orb = walkers.view().gold_orb().pos;
    let is_great_horde = field.crowds.enemies > GREAT_HORDE;
    for slot in walkers.bodies.slots() {
        let Some(body) = walkers.bodies.living_at_mut(slot) else {
            continue;
        };
        let id = body.id;
        let coasts = is_great_horde
            && body.kind == BodyKind::Enemy
            && body.speed > 0.0
            && body.shove == Vec2::ZERO;
        if coasts && !now.every(STEER_EVERY, id.slot) {
            coast(body, &field.obstacles);
            continue;
        }
        let intent = match body.kind {
            BodyKind::Enemy => intent_of_enemy(walkers, id, orb),
            BodyKind::Boss => intent_of_boss(walkers, id),
            BodyKind::Summon => {
                Intent::along(summon_heading(walkers.view(), walkers.bodies.body(id)))
            }
            BodyKind::Player | BodyKind::Orb | BodyKind::Structure => continue,
        };
        let ticks = if coasts { STEER_EVERY as f32 } else { 1.0 };
        take_step(
            walkers.bodies.body_mut(id),
            field,
            walkers.context,
            intent,
            ticks,
        );
    }
}

#[inline]
fn intent_of_enemy(walkers: &mut Walkers, id: BodyId, orb: Vec2) -> Intent {
    let context = walkers.context;
    if context.now.every(THINK_EVERY, id.slot) {
        reconsider(walkers, id);
    }
    let body = walkers.bodies.body(id);
    let Some(enemy) = body.enemy() else {
        return Intent::along(Vec2::ZERO);
    };
    Intent {
        heading: if enemy.still {
            Vec2::ZERO
        } else {
            enemy_heading(context, walkers.bodies, walkers.routes, orb, body, enemy)
        },
        spin: context.content[enemy.shape].spin.radians(),
        jostles: !enemy.still && !enemy.thief,
    }
}

fn reconsider(walkers: &mut Walkers, id: BodyId) {
    let body = walkers.bodies.body(id);
    let Some(enemy) = body.enemy().filter(|enemy| !enemy.still && !enemy.thief) else {
        return;
    };
    let decision = think(walkers.view(), walkers.routes, walkers.shots, body, enemy);
    walkers.routes.note_use(decision.route, walkers.context.now);
    let mut body = walkers.bodies.body_mut(id);
    if let Some(step) = decision.sidestep {
        body.shove += step;
    }
    if let Some(enemy) = body.details.enemy_mut() {
        enemy.errand = decision.errand;
        enemy.patience = decision.patience;
    }
}

fn intent_of_boss(walkers: &mut Walkers, id: BodyId) -> Intent {
    let now = walkers.context.now;
    let body = walkers.bodies.body(id);
    if now.every(THINK_EVERY, id.slot)
        && let Some(fight) = body.boss()
    {
        let patience = boss_patience(walkers.view(), walkers.routes, body, fight);
        walkers.routes.note_use(boss_route_kind(fight, now), now);
        if let Some(fight) = walkers.bodies.details_mut(id).boss_mut() {
            fight.patience = patience;
        }
    }
    Intent::along(boss_heading(
        walkers.view(),
        walkers.routes,
        walkers.bodies.body(id),
    ))
}

/// Takes one step, which will be kept up for `ticks`.
#[inline]
fn take_step(mut body: BodyMut, field: &Field, context: Context, intent: Intent, ticks: f32) {
    let heading = body.actual_heading(intent.heading, context.now);
    let mut step = heading * (body.speed * DT);
    if field.terrain.at(body.pos.tile()) == Ground::Mire
        && let Some(mire) = context.land.and_then(|land| land.mire.as_ref())
        && body.side == Side::Horde
        && !body.tags.has(Tag::Flying)
    {
        step = step * mire.enemy_speed.0;
    }
    if intent.jostles {
        let crowd = &field.crowds.creatures;
        let ahead = body.pos + heading * LOOK_AHEAD;
        if crowd.count_at(ahead) >= FULL_TILE && ahead.tile() != body.pos.tile() {
            step = Vec2::ZERO;
        }
        let give = if body.radius > WIDE { WIDE_GIVE } else { GIVE };
        let overlap = crowd.crush(body.pos, (body.radius * SPACING).min(MAX_SPACING));
        step += (overlap * (give / ticks.sqrt())).capped(MAX_JOSTLE);
    }
    if body.shove != Vec2::ZERO {
        step += body.take_shove();
    }
    let to = field
        .obstacles
        .slide(body.pos, step, body.radius, Mover::of(body.view()));
    body.step_to(to);

    if intent.spin != 0.0 {
        body.facing = Vec2::new(1.0, intent.spin * DT * ticks)
            .turned_along(body.facing)
            .unit();
    } else if heading != Vec2::ZERO {
        // The sideways part lets it turn right round.
        body.facing =
            (body.facing + heading * (TURNING * ticks) + heading.perpendicular() * 1e-3).unit();
    }
}

/// Repeats its last step. Nothing can be in the way until it crosses into another tile.
#[inline]
fn coast(mut body: BodyMut, obstacles: &Obstacles) {
    let to = body.pos + body.stride;
    body.pos = if to.tile() == body.pos.tile() {
        to
    } else {
        obstacles.slide(body.pos, body.stride, body.radius, Mover::of(body.view()))
    };
}
