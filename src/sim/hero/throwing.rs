//! The orb in the air: thrown and called back by a keeper who can, or passed to a teammate.

use crate::base::{DT, PlayerId};
use crate::content::{Moment, Move};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::hero::movement::fire_move_triggers;
use crate::sim::model::event::Event;
use crate::sim::model::orb::Flight;
use crate::sim::model::refusal::{Refusal, require};

/// What the orb's key would do for a thrower, unless they aim at their feet or the orb lies within arm's reach.
pub fn plan_flight(view: FieldView, id: PlayerId) -> Option<Flight> {
    let player = &view.players[id];
    let throw = view.context.content[player.keeper?].throws.as_ref()?;
    let arm = view.context.rules().hero.arm.0;
    let obstacles = &view.field.obstacles;
    let from = view.body_of(id).pos;
    if view.orb.carrier == Some(id) {
        let aimed = from + (player.controls.aim.point() - from).capped(throw.range.0);
        let short_of_rock = obstacles.furthest(from, aimed, Mover::KeeperShot);
        let to = obstacles.nearest_room(short_of_rock, Mover::Walker);
        return (!aimed.is_within(arm, from)).then_some(Flight {
            thrower: id,
            to: Some(to),
        });
    }
    let orb = view.gold_orb();
    let is_free = view.orb.carrier.is_none() && view.orb.flight.is_none() && orb.is_alive();
    let is_in_call = !from.is_within(arm, orb.pos) && from.is_within(throw.range.0, orb.pos);
    (is_free && is_in_call).then_some(Flight {
        thrower: id,
        to: None,
    })
}

/// To its catcher a pass is like calling the orb back.
pub fn plan_pass(view: FieldView, id: PlayerId) -> Result<Flight, Refusal> {
    let rules = view
        .context
        .rules()
        .team
        .as_ref()
        .ok_or(Refusal::NoTeammate)?;
    require(view.orb.carrier == Some(id), Refusal::TooFar)?;
    let from = view.body_of(id).pos;
    let can_catch = |&other: &PlayerId| {
        let body = view.body_of(other);
        other != id && body.is_alive() && body.pos.is_within(rules.pass.range.0, from)
    };
    let cursor = view.players[id].controls.aim.point();
    let from_cursor = |&other: &PlayerId| view.body_of(other).pos.distance(cursor);
    let catchers = view.players.ids().filter(can_catch);
    let catcher = catchers.min_by(|a, b| from_cursor(a).total_cmp(&from_cursor(b)));
    Ok(Flight {
        thrower: catcher.ok_or(Refusal::NoTeammate)?,
        to: None,
    })
}

pub enum FlightEnd {
    Caught(PlayerId),
    /// It has landed, or someone has snatched it out of the air.
    Stopped,
}

pub fn fly_gold_orb(combat: &mut Combat) -> Option<FlightEnd> {
    let Flight { thrower, to } = combat.orb.flight?;
    let content = combat.context.content;
    let keeper = combat.players.get(thrower).and_then(|player| player.keeper);
    let throw = keeper.and_then(|keeper| content[keeper].throws.as_ref());
    let throw = throw.or(content.rules.team.as_ref().map(|team| &team.pass));
    let Some(throw) = throw.filter(|_| combat.orb.carrier.is_none()) else {
        return Some(FlightEnd::Stopped);
    };
    let id = combat.orb.body;
    let from = combat.bodies[id].pos;
    let hands = *combat.view().body_of(thrower);
    let is_catching = to.is_none() && combat.view().body_of(thrower).is_alive();
    let goal = to.unwrap_or(hands.pos);
    let reach = throw.speed.0 * DT;
    let step = (goal - from).capped(reach);
    combat.bodies[id].pos = from + step;
    combat.bodies[id].stride = step;
    if !from.is_within(reach, goal) {
        return None;
    }
    if is_catching {
        combat.events.push(Event::OrbTaken(thrower));
        Some(FlightEnd::Caught(thrower))
    } else {
        // A tower may have been built on the spot meanwhile.
        let at = combat.field.obstacles.nearest_room(goal, Mover::Walker);
        combat.bodies[id].pos = at;
        let target = ActionTarget::at(at, (at - hands.pos).unit());
        fire_move_triggers(combat, thrower, Moment::Landing, Move::Special, target);
        Some(FlightEnd::Stopped)
    }
}
