//! Which way an enemy or a boss wants to go.

use crate::base::{Ticks, Vec2, math};
use crate::content::{Modifier, Stat, Tag};
use crate::sim::enemies::tasks::nearest_player;
use crate::sim::field::routes::{RouteKind, Routes};
use crate::sim::field::view::FieldView;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, Side};
use crate::sim::model::context::Context;
use crate::sim::model::creature::{BossFight, Enemy, Errand};

/// A body wider than this shuns narrow gaps, and wades through smaller ones.
pub(super) const WIDE: f32 = 0.55;
/// It stops this far from the edge of what it was going for, and this far from the orb's centre.
const ARMS_REACH: f32 = 0.2;
const ORB_REACH: f32 = 0.45;
/// A weaving enemy swerves this many radians a second, this hard, until it is this near to the orb.
const WEAVE_RATE: f32 = 5.0;
const WEAVE: f32 = 1.3;
const WEAVE_ENDS: f32 = 2.0;
/// A gathered mass comes on at this share of its tree's speed, which its slower shapes can keep up with.
const MARCH: f32 = 0.85;
/// A boss that is being pursued shuns a player this near, and turns back once it is this far from home.
const SHY: f32 = 8.0;
const ROAM: f32 = 11.0;
/// A prowling boss turns about once in this many ticks.
const PROWL: u32 = 420;

#[inline]
pub(super) fn route_kind_of(body: Body, enemy: &Enemy, now: Ticks) -> RouteKind {
    if now < enemy.patience.blunt_until {
        RouteKind::Blunt
    } else if body.tags.has(Tag::Wary) {
        RouteKind::Wary
    } else if body.radius > WIDE {
        RouteKind::Wide
    } else {
        RouteKind::Plain
    }
}

#[inline]
pub(super) fn enemy_heading(
    context: Context,
    bodies: &Bodies,
    routes: &Routes,
    orb: Vec2,
    body: Body,
    enemy: &Enemy,
) -> Vec2 {
    let quarry = match enemy.errand {
        Some(Errand::Body(id)) => bodies.living(id),
        _ => None,
    };
    let mut heading = if let Some(Errand::Loot(place)) = enemy.errand {
        (place - body.pos).unit()
    } else if let Some(quarry) = quarry {
        approach(body, quarry)
    } else if body.side == Side::Keepers {
        Vec2::ZERO
    } else {
        heading_to_orb(routes, body, orb, route_kind_of(body, enemy, context.now))
    };
    let is_in_ranks = enemy.sets_off_at != Ticks(0) && body.hurt_at.is_none();
    if is_in_ranks {
        heading = heading * marching_pace(context, body, enemy, orb);
    }
    if body.tags.has(Tag::Weaving) && !body.pos.is_within(WEAVE_ENDS, orb) {
        let swerve = math::sin(context.now.seconds() * WEAVE_RATE + body.id.serial as f32) * WEAVE;
        heading = (heading + heading.perpendicular() * swerve).capped(WEAVE);
    }
    heading
}

pub(super) fn boss_route_kind(fight: &BossFight, now: Ticks) -> RouteKind {
    if now < fight.patience.blunt_until {
        RouteKind::Blunt
    } else {
        RouteKind::Plain
    }
}

pub(super) fn boss_heading(view: FieldView, routes: &Routes, body: Body) -> Vec2 {
    let Some(fight) = body.boss() else {
        return Vec2::ZERO;
    };
    let orb = view.gold_orb().pos;
    let Context { content, now, .. } = view.context;
    if now < fight.busy_until {
        return Vec2::ZERO;
    }
    let task = fight.current_task(content);
    if task.is_some_and(|task| task.goal.is_pursuit())
        && let Some(pursuer) = nearest_player(view, body.pos)
        && pursuer.is_within(SHY, body.pos)
    {
        return flight(body.pos, pursuer, view.home());
    }
    let keeps_away = fight.keeps_away(content);
    if !body.pos.is_within(keeps_away, orb) {
        heading_to_orb(routes, body, orb, boss_route_kind(fight, now))
    } else if fight.ordeal.is_some() && keeps_away > 0.0 {
        prowl(body.pos, orb, keeps_away, now)
    } else {
        Vec2::ZERO
    }
}

/// Away from a pursuer, and round home rather than far from it.
fn flight(pos: Vec2, pursuer: Vec2, home: Vec2) -> Vec2 {
    let away = (pos - pursuer).unit();
    let outward = (pos - home).unit();
    let sideways = outward.perpendicular();
    let round_home = sideways * sideways.dot(away).signum();
    let overshoot = (pos.distance(home) / ROAM - 0.7).clamp(0.0, 0.5) * 3.0;
    (away + round_home * 0.6 - outward * overshoot).unit()
}

/// Round the orb, just inside the distance that it keeps.
fn prowl(pos: Vec2, orb: Vec2, distance: f32, now: Ticks) -> Vec2 {
    let outward = (pos - orb).unit();
    let way = if (now.0 / PROWL).is_multiple_of(2) {
        1.0
    } else {
        -1.0
    };
    let too_near = (distance - 0.5 - pos.distance(orb)).min(1.0);
    (outward.perpendicular() * way + outward * too_near).unit()
}

#[inline]
fn heading_to_orb(routes: &Routes, body: Body, orb: Vec2, kind: RouteKind) -> Vec2 {
    let needs_route = !body.tags.has(Tag::Flying) && body.pos.tile() != orb.tile();
    if needs_route
        && let Some(next) = routes.next(kind, body.pos.tile())
        && next != orb.tile()
    {
        return (next.centre() - body.pos).unit();
    }
    if body.pos.is_within(body.radius + ORB_REACH, orb) {
        Vec2::ZERO
    } else {
        (orb - body.pos).unit()
    }
}

fn approach(body: Body, target: Body) -> Vec2 {
    let has_arrived = target.gap_to(body.pos) <= body.radius + ARMS_REACH;
    if has_arrived {
        Vec2::ZERO
    } else {
        (target.pos - body.pos).unit()
    }
}

/// Those who set off together stay behind a ring that closes on the orb, so the near and the quick wait for the rest.
fn marching_pace(context: Context, body: Body, enemy: &Enemy, orb: Vec2) -> f32 {
    if context.now < enemy.sets_off_at {
        return 0.0;
    }
    let mut by_shape = 1.0;
    for modifier in &context.content[enemy.shape].kit.stats {
        if let Modifier::Times(Stat::Speed, factor) = modifier {
            by_shape *= factor.0.max(0.1);
        }
    }
    let speed_of_tree = body.usual_speed() / by_shape;
    let marched = speed_of_tree * MARCH * (context.now - enemy.sets_off_at).seconds();
    let furthest_rift = context.rules().enemies.rift_distance.most;
    let ring = furthest_rift.0 - marched;
    (body.pos.distance(orb) - ring + 1.0).clamp(0.0, 1.0)
}
