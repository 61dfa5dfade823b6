//! Bosses: phases of announced moves, and what they leave behind.

use crate::base::{BodyId, DT, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::{Content, Delivery, OrbColour, Power, Stat, Tag, Whom};
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::enemies::heading::boss_heading;
use crate::sim::enemies::interludes::{keep_up, tend_interlude};
use crate::sim::enemies::tasks::tend_tasks;
use crate::sim::field::crowd::Member;
use crate::sim::field::routes::Routes;
use crate::sim::field::view::FieldView;
use crate::sim::hero::boons::offer_boons;
use crate::sim::model::attacks::Launch;
use crate::sim::model::body::{Body, BodyMut};
use crate::sim::model::context::Context;
use crate::sim::model::creature::{BossFight, Rest};
use crate::sim::model::event::Event;
use crate::sim::model::filter::{BodyFilter, Traits};
use crate::sim::model::loot::Thing;
use crate::sim::model::ordeal::Ordeal;
use crate::sim::model::setup::Mode;
use crate::sim::model::source::Source;

/// A boss that is ready looks for a move once in this many ticks.
const MOVE_CHECK: u32 = 10;
/// A stuck boss tramples twice a second, whatever is this far ahead of its centre.
const TRAMPLES_A_SECOND: u32 = 2;
const TRAMPLE_REACH: f32 = 0.9;

/// In moves a second.
const SLOWEST_RATE: f32 = 0.01;

pub fn act_as_bosses(combat: &mut Combat, routes: &Routes) {
    let Context { content, now, .. } = combat.context;
    for &id in &combat.field.crowds.bosses {
        if let Some(rules) = combat.context.task_rules()
            && combat.bodies.living(id).is_some()
        {
            if tend_interlude(combat, id) {
                continue;
            }
            tend_tasks(combat, rules, id);
            keep_up(combat, rules, routes, id);
        }
        let Some(mut body) = combat.bodies.living_mut(id) else {
            continue;
        };
        retime_rest(combat.context, &mut body);
        let Some(fight) = body.details.boss_mut() else {
            continue;
        };
        let is_stunned = body.core.tags.has(Tag::Stunned);
        if is_stunned {
            fight.busy_until = fight.busy_until.min(now);
        }
        fight.charging &= now < fight.busy_until;
        if is_stunned {
            continue;
        }
        let is_ready = now >= fight.ready_at;
        let share = body.core.health_share();
        let phase = content[fight.boss]
            .phases
            .iter()
            .rposition(|phase| share <= phase.from.0)
            .unwrap_or(0);
        if phase > fight.phase {
            fight.phase = phase;
            fight.next_move = 0;
            combat.events.push(Event::BossEnraged(fight.boss));
            let fitting = fight.fitting(content);
            body.wear(content, fitting);
        }
        if is_ready && now.every(MOVE_CHECK, 0) {
            make_next_move(combat, id);
        }
        trample(combat, routes, id);
    }
}

/// Makes a change that may raise or drop a boss's ward.
pub(super) fn change_ordeal(combat: &mut Combat, id: BodyId, change: impl FnOnce(&mut Ordeal)) {
    let content = combat.content();
    let mut body = combat.bodies.body_mut(id);
    if let Some(fight) = body.details.boss_mut()
        && let Some(ordeal) = &mut fight.ordeal
    {
        change(ordeal);
        let fitting = fight.fitting(content);
        body.wear(content, fitting);
    }
}

/// Ends a boss's windup or its charge, and has it stand until some time.
pub(super) fn call_off_moves(combat: &mut Combat, id: BodyId, until: Ticks) {
    let content = combat.content();
    let attacks = &mut *combat.attacks;
    attacks
        .pending
        .retain(|pending| pending.launch.source.owner != id);
    attacks.hazards.retain(|hazard| {
        let is_charge = matches!(content[hazard.launch.power].delivery, Delivery::Rush { .. });
        !is_charge || hazard.launch.source.owner != id
    });
    if let Some(fight) = combat.bodies.details_mut(id).boss_mut() {
        fight.charging = false;
        fight.busy_until = until;
        fight.ready_at = fight.ready_at.max(until);
    }
}

/// Statuses and the aura change the rest between moves, but never the warning.
fn rate_of_moves(content: &Content, boss: Body, pace: f32) -> f32 {
    (boss.amount(Stat::AttackRate, pace) * boss.aura_rate(content)).max(SLOWEST_RATE)
}

/// What is left of a rest passes at the boss's present rate, so a status slows it only while it lasts.
fn retime_rest(context: Context, body: &mut BodyMut) {
    let Some(rest) = body.view().boss().and_then(|fight| fight.rest) else {
        return;
    };
    let rate = rate_of_moves(context.content, body.view(), rest.pace);
    if rate != rest.rate
        && let Some(fight) = body.details.boss_mut()
    {
        let from = fight.busy_until.max(context.now);
        let seconds_left = (fight.ready_at.max(from) - from).seconds() * rest.rate / rate;
        fight.ready_at = from + Ticks::from_seconds(seconds_left);
        fight.rest = Some(Rest { rate, ..rest });
    }
}

/// The next of its moves that has something to be used on.
fn make_next_move(combat: &mut Combat, id: BodyId) {
    let Context { content, now, .. } = combat.context;
    let view = combat.view();
    let body = view.bodies.body(id);
    let Some(fight) = body.boss() else { return };
    let moves = fight.moves(content);
    let source = view.source_of(body, None);
    let mut turns = (0..moves.len()).map(|ahead| (fight.next_move + ahead) % moves.len());
    let usable = |turn: usize| {
        Some((
            turn,
            target_of_move(view, body, &source, &content[moves[turn]])?,
        ))
    };
    let Some((turn, target)) = turns.find_map(usable) else {
        return;
    };

    let power = &content[moves[turn]];
    let used = body.power_in_place_of(content, moves[turn]);
    let mut launch = Launch::new(content, used, source, body.pos, target.pos);
    launch.target = target.id;
    // The aura makes its shots home, but an area falls where it was announced.
    if matches!(power.delivery, Delivery::Missile { .. }) {
        launch.tags = body.firing_tags(power);
    }
    let charge_time = match power.delivery {
        Delivery::Rush { speed, .. } => power.range.0 / speed.0.max(0.1),
        _ => 0.0,
    };
    let busy_until = now + Ticks::from_seconds(power.casting.windup.0 + charge_time);
    let pace = power.pace.per_second();
    let rate = rate_of_moves(content, body, pace);

    let mut body = combat.bodies.body_mut(id);
    body.facing = launch.heading();
    if let Some(fight) = body.details.boss_mut() {
        fight.next_move = (turn + 1) % moves.len();
        fight.busy_until = busy_until;
        fight.ready_at = busy_until + Ticks::from_seconds(1.0 / rate);
        fight.rest = Some(Rest { pace, rate });
        fight.charging = charge_time > 0.0;
    }
    combat.cast(launch);
}

/// A player or the orb if one is in range, or else the nearest structure.
fn target_of_move(view: FieldView, boss: Body, source: &Source, power: &Power) -> Option<Member> {
    let helps_itself = matches!(power.whom, Whom::Allies | Whom::Nobody);
    let reach = if helps_itself {
        view.context.rules().towers.max_range.0
    } else {
        power.range.0
    };
    let can_strike = |body: Body| {
        source.may_hit(power, body) && body.pos.distance(boss.pos) >= power.casting.dead_zone.0
    };
    let fits = |member: &Member| {
        view.bodies
            .living(member.id)
            .is_some_and(|body| helps_itself || can_strike(body))
    };
    let nearest = |filter: BodyFilter| {
        view.field
            .crowds
            .holdings
            .nearest(reach, boss.pos, filter, fits)
    };
    nearest(source.foes().without(Traits::STRUCTURE)).or_else(|| nearest(source.foes()))
}

/// No wall holds a boss for long.
fn trample(combat: &mut Combat, routes: &Routes, id: BodyId) {
    let view = combat.view();
    if !view
        .context
        .now
        .every(TICKS_PER_SECOND / TRAMPLES_A_SECOND, 0)
    {
        return;
    }
    let body = view.bodies.body(id);
    let is_slow = body.stride.length() < body.speed * DT * 0.5;
    let is_stuck = is_slow && boss_heading(view, routes, body) != Vec2::ZERO;
    let ahead = (body.pos + body.facing * TRAMPLE_REACH).tile();
    if is_stuck && let Some(structure) = view.field.obstacles.occupant(ahead) {
        let source = view.source_of(body, None);
        let amount =
            source.base * view.context.rules().enemies.trample.0 / TRAMPLES_A_SECOND as f32;
        combat.take_health(structure, amount, &source);
    }
}

/// Loot, a rune and a boon for every player.
pub fn reward_boss_kill(combat: &mut Combat, at: Vec2, fight: &BossFight) {
    let content = combat.content();
    let boss = &content[fight.boss];
    combat.tally.bosses_killed.push(fight.boss);
    combat.events.push(Event::BossKilled(fight.boss));

    let mut economy = Economy::within(combat);
    for card in &fight.stolen {
        economy.drop_thing(at, Thing::Card(card.clone()));
    }
    let round = fight.drawn_for.unwrap_or(boss.usual_round());
    economy.drop_orbs(at, OrbColour::Grey, round);
    if !matches!(economy.context.mode, Mode::Scenario { .. }) {
        economy.drop_random_gear(at, None);
    }
    for id in combat.players.ids() {
        let player = &mut combat.players[id];
        if !player.runes.contains(&boss.rune) {
            player.runes.push(boss.rune);
        }
        player.favour += content.rules.boons.boss_favour.0;
        offer_boons(combat, id, None, None);
    }
}
