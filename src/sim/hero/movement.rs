//! Walking, dashing and recalling.

use crate::base::{BodyId, DT, PlayerId, Ticks, Tile, Vec2};
use crate::content::{Moment, Move, Rules, Stat, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::model::body::Body;
use crate::sim::model::command::{Controls, Order};
use crate::sim::model::event::Event;
use crate::sim::model::refusal::{Refusal, require};
use crate::sim::model::source::Source;
use crate::sim::model::terrain::Ground;
use crate::sim::towers::siting::tower_at;

/// In seconds.
const SHORTEST_RECHARGE: f32 = 0.1;

pub fn move_players(combat: &mut Combat) {
    for id in combat.players.ids() {
        if combat.view().body_of(id).is_alive() {
            move_player(combat, id);
            continue_recall(combat, id);
        }
    }
}

/// In tiles a tick.
fn walking_stride(view: FieldView, id: PlayerId, at: Vec2) -> f32 {
    let burden = if view.orb.carrier == Some(id) {
        1.0 - view.context.rules().orb.carrying_slows.0
    } else {
        1.0
    };
    let footing = match view.context.land.and_then(|land| land.mire.as_ref()) {
        Some(mire) if view.field.terrain.at(at.tile()) == Ground::Mire => mire.keeper_speed.0,
        _ => 1.0,
    };
    view.body_of(id).speed * burden * footing * DT
}

fn dash_stride(rules: &Rules) -> f32 {
    rules.hero.dash_distance.0 / rules.hero.dash_time.ticks().0 as f32
}

/// Where a player would be in so many ticks, if nothing else moved and they gave these orders, each so many ticks from now.
pub fn foresee_walk(
    view: FieldView,
    id: PlayerId,
    orders: &[(Ticks, &Order)],
    ticks: Ticks,
) -> Vec2 {
    let rules = view.context.rules();
    let body = view.body_of(id);
    let player = &view.players[id];
    let mut at = body.pos;
    if !body.is_alive() || body.tags.has(Tag::Stunned) {
        return at;
    }
    let mut controls = player.controls;
    let mut dash = player.motion.dash;
    let mut dashes = player.motion.dashes;
    for tick in (0..ticks.0).map(Ticks) {
        let now = view.context.now + tick;
        dash = dash.filter(|&(_, ends)| now < ends);
        for (_, order) in orders.iter().filter(|(due, _)| *due == tick) {
            match order {
                Order::Steer(new) => controls = *new,
                Order::Dash if dash.is_none() && dashes >= 1.0 => {
                    dashes -= 1.0;
                    dash = Some((
                        dash_direction(controls, body),
                        now + rules.hero.dash_time.ticks(),
                    ));
                }
                _ => {}
            }
        }
        let step = match dash {
            Some((direction, _)) => direction * dash_stride(rules),
            None => body.actual_heading(controls.heading(), now) * walking_stride(view, id, at),
        };
        at = view
            .field
            .obstacles
            .slide(at, step, body.radius, Mover::of(body));
    }
    at
}

fn move_player(combat: &mut Combat, id: PlayerId) {
    let rules = combat.rules();
    let now = combat.context.now;
    let stride = walking_stride(combat.view(), id, combat.view().body_of(id).pos);
    let player = &mut combat.players[id];
    let mut body = combat.bodies.body_mut(player.body);

    let refill = DT
        / body
            .view()
            .stat(Stat::DashRecharge, 0.0)
            .max(SHORTEST_RECHARGE);
    let most_dashes = body.view().amount(Stat::DashCharges, 0.0).round();
    player.motion.dashes = (player.motion.dashes + refill).min(most_dashes);

    let heading = body.actual_heading(player.controls.heading(), now);
    if heading != Vec2::ZERO {
        player.motion.last_heading = heading;
    }
    if body.tags.has(Tag::Stunned) {
        player.motion.dash = None;
        player.motion.recall = None;
    }
    let own_step = match player.motion.dash {
        Some((direction, _)) => direction * dash_stride(rules),
        None => heading * stride,
    };
    let step = own_step + body.take_shove();
    let to = combat
        .field
        .obstacles
        .slide(body.pos, step, body.radius, Mover::of(body.view()));
    body.step_to(to);
    // With the cursor right on them, they keep the way that they faced.
    body.facing = (player.controls.aim.point() - to + body.facing * 1e-3).unit();

    if let Some((direction, ends)) = player.motion.dash
        && now + Ticks(1) >= ends
    {
        player.motion.dash = None;
        fire_move_triggers(
            combat,
            id,
            Moment::DashEnd,
            Move::Dash,
            ActionTarget::at(to, direction),
        );
    }
}

/// The direction that a dash would take.
pub fn plan_dash(view: FieldView, id: PlayerId) -> Result<Vec2, Refusal> {
    let player = &view.players[id];
    let body = view.body_of(id);
    require(!body.tags.has(Tag::Stunned), Refusal::Held)?;
    require(
        player.motion.dashes >= 1.0 && player.motion.dash.is_none(),
        Refusal::NoDash,
    )?;
    Ok(dash_direction(player.controls, body))
}

fn dash_direction(controls: Controls, body: Body) -> Vec2 {
    let heading = controls.heading();
    if heading == Vec2::ZERO {
        body.facing
    } else {
        heading
    }
}

pub fn start_dash(combat: &mut Combat, id: PlayerId, direction: Vec2) {
    let context = combat.context;
    let player = &mut combat.players[id];
    let body = combat.bodies.body(player.body);
    player.motion.dashes -= 1.0;
    player.motion.dash = Some((
        direction,
        context.now + context.rules().hero.dash_time.ticks(),
    ));
    let shield = Ticks::from_seconds(body.amount(Stat::DashShield, 0.0));
    player.shielded_until = player.shielded_until.max(context.now + shield);
    combat.events.push(Event::Dashed(id));
    let target = ActionTarget::at(body.pos, direction);
    fire_move_triggers(combat, id, Moment::Dash, Move::Dash, target);
}

pub(super) fn fire_move_triggers(
    combat: &mut Combat,
    id: PlayerId,
    moment: Moment,
    slot: Move,
    target: ActionTarget,
) {
    let view = combat.view();
    let cause = Source {
        slot: Some(slot),
        ..view.source_of(view.body_of(id), None)
    };
    combat.fire_triggers(cause.owner, moment, target, Some(&cause));
}

/// The tower that a recall would go to.
pub fn plan_recall(view: FieldView, id: PlayerId, tile: Tile) -> Result<BodyId, Refusal> {
    require(view.orb.carrier != Some(id), Refusal::CarryingOrb)?;
    let (body, _) = tower_at(view, tile)?;
    Ok(body.id)
}

/// Moving, taking the orb or losing the tower breaks a recall off.
fn continue_recall(combat: &mut Combat, id: PlayerId) {
    let player = &combat.players[id];
    let Some((tower, arrives)) = player.motion.recall else {
        return;
    };
    let is_still = player.controls.walk == (0, 0)
        && player.motion.dash.is_none()
        && combat.orb.carrier != Some(id);
    if is_still && let Some(tower) = combat.bodies.living(tower) {
        if combat.context.now < arrives {
            return;
        }
        combat.teleport(player.body, tower.pos);
    }
    combat.players[id].motion.recall = None;
}
