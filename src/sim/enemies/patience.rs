//! Noticing that going round is getting nowhere, and breaking through instead.

use crate::base::{DT, Ticks};
use crate::sim::enemies::errands::THINK_EVERY;
use crate::sim::enemies::heading::boss_route_kind;
use crate::sim::field::flow::TILE_COST;
use crate::sim::field::routes::{RouteKind, Routes};
use crate::sim::field::view::FieldView;
use crate::sim::model::body::{Body, BodyKind};
use crate::sim::model::creature::{BossFight, Enemy, Patience};

/// Getting less than this much further is no progress, or being turned round a step later each time would count.
const PROGRESS: u32 = 3 * TILE_COST;
/// A spell of breaking through doubles at most this often, which is long enough to cross any map.
const MOST_DOUBLINGS: u8 = 8;

enum Activity {
    /// It is where it wants to be.
    Content,
    /// It has stopped to strike at something in its way.
    Digging,
    Travelling,
}

pub(super) fn enemy_patience(
    view: FieldView,
    routes: &Routes,
    body: Body,
    enemy: &Enemy,
    route: RouteKind,
) -> Patience {
    let target = body
        .mounts()
        .iter()
        .find_map(|mount| view.bodies.living(mount.state.target?));
    let activity = match target {
        _ if view.context.now < enemy.sets_off_at => Activity::Content,
        Some(target) if target.kind != BodyKind::Structure => Activity::Content,
        // Striking at a wall in passing is not digging, or a long wall could be walked along for ever.
        Some(_) if is_standing(body) => Activity::Digging,
        _ => Activity::Travelling,
    };
    next_patience(view, routes, body, enemy.patience, route, activity)
}

pub(super) fn boss_patience(
    view: FieldView,
    routes: &Routes,
    body: Body,
    fight: &BossFight,
) -> Patience {
    let keeps_away = fight.keeps_away(view.context.content);
    let activity = if body.pos.is_within(keeps_away, view.gold_orb().pos) {
        Activity::Content
    } else if is_standing(body) {
        Activity::Digging
    } else {
        Activity::Travelling
    };
    let route = boss_route_kind(fight, view.context.now);
    next_patience(view, routes, body, fight.patience, route, activity)
}

fn is_standing(body: Body) -> bool {
    body.stride.length() <= body.speed * DT * 0.5
}

fn next_patience(
    view: FieldView,
    routes: &Routes,
    body: Body,
    mut patience: Patience,
    route: RouteKind,
    activity: Activity,
) -> Patience {
    let now = view.context.now;
    let limit = view.context.rules().enemies.patience.ticks();
    let cost = routes.cost(route, body.pos.tile()).unwrap_or(u32::MAX);
    let has_advanced = cost.saturating_add(PROGRESS) < patience.least_cost;
    if route == RouteKind::Blunt {
        patience.least_cost = u32::MAX;
        patience.progress_at = now;
    } else if has_advanced || matches!(activity, Activity::Content) {
        patience.least_cost = cost;
        patience.progress_at = now;
    } else if matches!(activity, Activity::Digging) {
        // It only stops the clock, or one touch of each swapped wall would start it afresh.
        patience.progress_at = (patience.progress_at + Ticks(THINK_EVERY)).min(now);
    } else if now - patience.progress_at >= limit {
        // Each spell is twice as long as the last, so one of them outlasts the walk to any gap.
        patience.times_lost = patience.times_lost.saturating_add(1).min(MOST_DOUBLINGS);
        patience.blunt_until = now + Ticks(limit.0.saturating_mul(1 << patience.times_lost));
    }
    patience
}
