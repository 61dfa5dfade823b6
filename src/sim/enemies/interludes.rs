//! The times when a boss with tasks is out of the fight: its entrance, its leaps after the orb, and its death.

use crate::base::{BodyId, DT, Ticks, Vec2};
use crate::content::BossRules;
use crate::sim::combat::Combat;
use crate::sim::enemies::boss::{call_off_moves, change_ordeal};
use crate::sim::enemies::heading::boss_heading;
use crate::sim::enemies::rifts::open_ground;
use crate::sim::field::routes::Routes;
use crate::sim::model::event::Event;
use crate::sim::model::ordeal::{Interlude, InterludeKind};
use crate::sim::model::source::Credit;

/// It is stuck while it makes less than this share of its speed.
const CRAWL: f32 = 0.3;

/// Returns whether the boss is in one.
pub(super) fn tend_interlude(combat: &mut Combat, id: BodyId) -> bool {
    let body = combat.bodies.body(id);
    let (Some(fight), Some(ordeal)) = (body.boss(), body.ordeal()) else {
        return false;
    };
    let Some(interlude) = ordeal.interlude else {
        return false;
    };
    if combat.context.now < interlude.ends {
        return true;
    }
    if interlude.kind == InterludeKind::Death {
        combat.slay(id, Credit::Player);
        return true;
    }
    combat.events.push(Event::BossLanded {
        boss: fight.boss,
        at: body.pos,
    });
    change_ordeal(combat, id, |ordeal| ordeal.interlude = None);
    false
}

fn begin_interlude(combat: &mut Combat, id: BodyId, kind: InterludeKind, lasts: Ticks) {
    let began = combat.context.now;
    let ends = began + lasts;
    call_off_moves(combat, id, ends);
    change_ordeal(combat, id, |ordeal| {
        ordeal.interlude = Some(Interlude { kind, began, ends });
        ordeal.astray_for = Ticks(0);
    });
}

/// Nothing hurts a player while they watch it.
pub(super) fn begin_to_die(combat: &mut Combat, rules: &BossRules, id: BodyId) {
    if let Some(fight) = combat.bodies.body(id).boss() {
        combat.events.push(Event::BossFelled(fight.boss));
    }
    begin_interlude(combat, id, InterludeKind::Death, rules.death.ticks());
    let ends = combat.context.now + rules.death.ticks();
    for player in combat.players.ids() {
        let shielded_until = &mut combat.players[player].shielded_until;
        *shielded_until = ends.max(*shielded_until);
    }
}

/// A boss that is left behind, or that rock has stopped, leaps back into the fight.
pub(super) fn keep_up(combat: &mut Combat, rules: &BossRules, routes: &Routes, id: BodyId) {
    let view = combat.view();
    let body = view.bodies.body(id);
    let (Some(fight), Some(ordeal)) = (body.boss(), body.ordeal()) else {
        return;
    };
    // While it winds up or stands dazed, the count neither grows nor starts afresh.
    if view.context.now < fight.busy_until {
        return;
    }
    let orb = view.gold_orb().pos;
    let is_far = !body.pos.is_within(rules.leash.0, orb)
        && view.player_within(rules.leash.0, body.pos).is_none();
    let heading = boss_heading(view, routes, body);
    let is_trampling = view.structure_at((body.pos + heading).tile()).is_some();
    let is_stuck =
        heading != Vec2::ZERO && body.stride.length() < body.speed * DT * CRAWL && !is_trampling;
    let astray_for = if is_far || is_stuck {
        ordeal.astray_for + Ticks(1)
    } else {
        Ticks(0)
    };
    let from = body.pos;

    if astray_for < rules.patience.ticks() {
        if let Some(fight) = combat.bodies.details_mut(id).boss_mut()
            && let Some(ordeal) = &mut fight.ordeal
        {
            ordeal.astray_for = astray_for;
        }
        return;
    }
    combat.bodies[id].pos = open_ground(
        &combat.field.obstacles,
        &mut combat.director.rolls,
        orb,
        (from - orb).angle(),
        rules.lands,
    );
    begin_interlude(combat, id, InterludeKind::Leap(from), rules.leap.ticks());
}
