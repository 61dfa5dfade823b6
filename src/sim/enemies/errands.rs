//! What an enemy decides now and then: whether to turn aside for something, and whether it has lost patience.

use crate::base::Vec2;
use crate::content::Tag;
use crate::sim::enemies::heading::route_kind_of;
use crate::sim::enemies::patience::enemy_patience;
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::routes::{RouteKind, Routes};
use crate::sim::field::view::FieldView;
use crate::sim::model::attacks::Shot;
use crate::sim::model::body::{Body, Side};
use crate::sim::model::creature::{Enemy, Errand, Patience};
use crate::sim::model::filter::{BodyFilter, Traits};
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::tower_at;

/// An enemy thinks once in this many ticks, always on a tick when it steers.
pub(super) const THINK_EVERY: u32 = 28;

/// A weaving enemy sees a shot coming this many ticks ahead.
const FORESIGHT: f32 = 24.0;

pub(super) struct Decision {
    pub route: RouteKind,
    pub errand: Option<Errand>,
    pub patience: Patience,
    /// A step out of the line of a shot.
    pub sidestep: Option<Vec2>,
}

pub(super) fn think(
    view: FieldView,
    routes: &Routes,
    shots: &[Shot],
    body: Body,
    enemy: &Enemy,
) -> Decision {
    let route = route_kind_of(body, enemy, view.context.now);
    let weaves = body.tags.has(Tag::Weaving) && body.speed > 0.0;
    Decision {
        route,
        errand: choose_errand(view, body, enemy, route),
        patience: enemy_patience(view, routes, body, enemy, route),
        sidestep: if weaves { sidestep(body, shots) } else { None },
    }
}

fn sidestep(body: Body, shots: &[Shot]) -> Option<Vec2> {
    for shot in shots.iter().filter(|shot| shot.source.side != body.side) {
        let passing = body
            .pos
            .nearest_on(shot.pos, shot.pos + shot.velocity * FORESIGHT);
        let clearance = body.radius + shot.radius;
        if passing.is_within(clearance, body.pos) {
            let across = shot.velocity.unit().perpendicular();
            return Some(across * (2.0 * clearance).copysign(across.dot(body.pos - passing)));
        }
    }
    None
}

fn choose_errand(view: FieldView, body: Body, enemy: &Enemy, route: RouteKind) -> Option<Errand> {
    let notice = view.context.rules().combat.notice.0;
    let crowds = &view.field.crowds;
    if body.side == Side::Keepers {
        let foe = crowds
            .creatures
            .nearest(notice, body.pos, BodyFilter::HORDE, |_| true)?;
        return Some(Errand::Body(foe.id));
    }
    // An errand is a straight walk, so only rock or a chasm on the way rules one out.
    let mover = if body.tags.has(Tag::Flying) {
        Mover::Flyer
    } else {
        Mover::Charger
    };
    let is_tempting = |other: Body| {
        other.pos.is_within(notice, body.pos)
            && view.field.obstacles.is_clear(body.pos, other.pos, mover)
    };

    let mut beacons = crowds
        .beacons
        .iter()
        .filter_map(|&id| view.bodies.living(id));
    if let Some(beacon) = beacons.find(|&beacon| beacon.side != body.side && is_tempting(beacon)) {
        return Some(Errand::Body(beacon.id));
    }
    if route == RouteKind::Blunt {
        return None;
    }
    let is_alarmed = body.mounts().iter().any(|mount| mount.state.alarmed);
    if let Some(Errand::Body(id)) = enemy.errand
        && let Some(foe) = view.bodies.living(id)
        && foe.side != body.side
        && (is_alarmed || is_tempting(foe))
    {
        return enemy.errand;
    }

    let wrecks = body.tags.has(Tag::Wrecker);
    let is_wary = body.tags.has(Tag::Wary);
    if !wrecks && !is_wary {
        return None;
    }
    let is_wanted = |member: &Member| {
        let Some(other) = view.bodies.living(member.id) else {
            return false;
        };
        let is_to_wreck = wrecks && other.tower().is_some();
        let is_weak_point = is_wary
            && other
                .structure()
                .is_some_and(|structure| is_shared_module(view, structure));
        (is_to_wreck || is_weak_point) && is_tempting(other)
    };
    let structure = crowds.holdings.nearest(
        notice,
        body.pos,
        BodyFilter::any(Traits::STRUCTURE),
        is_wanted,
    )?;
    Some(Errand::Body(structure.id))
}

/// Whether several towers stand right beside it, which is all that an enemy can see of its being shared.
fn is_shared_module(view: FieldView, module: &Structure) -> bool {
    if !module.is_module() {
        return false;
    }
    let (width, height) = module.size;
    let ring = module
        .at
        .offset(-1, -1)
        .block(i32::from(width) + 2, i32::from(height) + 2);
    let mut towers = ring
        .filter_map(|tile| tower_at(view, tile).ok())
        .map(|(body, _)| body.id);
    let first = towers.next();
    towers.any(|other| Some(other) != first)
}
