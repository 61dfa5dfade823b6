//! What a player does each tick by holding a button, and what they regain by waiting.

use crate::base::{DT, Id, PlayerId};
use crate::content::{Move, Pace, Power, Stat};
use crate::sim::combat::Combat;
use crate::sim::field::view::FieldView;
use crate::sim::hero::casting::PlayerCast;
use crate::sim::hero::champion::{automatic_target, keep_up_with_rounds, mark_target};
use crate::sim::hero::form::set_form;
use crate::sim::hero::light::healing_a_second;
use crate::sim::model::event::Event;

/// Attacks a second.
const MAX_PLAYER_RATE: f32 = 60.0;
/// In seconds.
const SHORTEST_COOLDOWN: f32 = 0.1;
/// While a button is held, its refusal is repeated once in this many ticks.
const COMPLAIN_EVERY: u32 = 20;

pub fn act_as_players(combat: &mut Combat) {
    for id in combat.players.ids() {
        if combat.view().body_of(id).is_alive() {
            keep_up_with_rounds(combat, id);
            recover(combat, id);
            use_weapon(combat, id);
        }
    }
}

/// Attacks a second, and specials a second, of the moves whose cooldowns are running.
pub fn weapon_rates(view: FieldView, id: PlayerId) -> (f32, f32) {
    let content = view.context.content;
    let player = &view.players[id];
    let body = view.body_of(id);
    let aura = body.aura_rate(content);
    let attack = content[player.recovering_attack(content)].pace;
    let special = content[player.recovering_special(content)].pace;
    let attacks = (body.amount(Stat::AttackRate, attack.per_second()) * aura).min(MAX_PLAYER_RATE);
    let specials = aura
        / body
            .stat(Stat::SpecialCooldown, 1.0 / special.per_second())
            .max(SHORTEST_COOLDOWN);
    (
        unless_steady(attack, attacks),
        unless_steady(special, specials),
    )
}

fn unless_steady(pace: Pace, rate: f32) -> f32 {
    match pace {
        Pace::Steady(period) => rate.min(1.0 / period.0),
        Pace::PerSecond(_) | Pace::Cooldown(_) => rate,
    }
}

fn recover(combat: &mut Combat, id: PlayerId) {
    let rules = &combat.rules().hero;
    let now = combat.context.now;
    let body = combat.view().body_of(id);
    let body_id = body.id;
    let is_rested = body.unhurt_for(now) >= rules.rest_after.ticks();
    let by_light = healing_a_second(combat.view(), body);
    combat.give_energy(body_id, body.amount(Stat::EnergyRegen, 0.0) * DT);
    if by_light > 0.0 {
        combat.heal(body_id, by_light * DT);
    }
    if is_rested {
        combat.heal(body_id, rules.rest_regen.0 * DT);
    }
    if combat.players[id]
        .form
        .is_some_and(|form| now >= form.until)
    {
        set_form(combat, id, None);
    }
}

fn use_weapon(combat: &mut Combat, id: PlayerId) {
    let content = combat.content();
    let (attack_rate, special_rate) = weapon_rates(combat.view(), id);
    let player = &combat.players[id];
    let controls = player.controls;
    let attack = player.attack(content);
    let special = player.weapon(content).special;
    let mut attack_charge = player.attack_charge + attack_rate * DT;
    let mut special_charge = player.special_charge + special_rate * DT;

    if attack_charge >= 1.0 && try_attack(combat, id, attack) {
        attack_charge -= 1.0;
    }
    if controls.special && special_charge >= 1.0 && try_move(combat, id, special, Move::Special) {
        special_charge -= 1.0;
    }
    let player = &mut combat.players[id];
    player.attack_charge = attack_charge.min(1.0);
    player.special_charge = special_charge.min(1.0);
}

/// At the cursor while the button is held, or else at whatever is near. Returns whether it went off.
fn try_attack(combat: &mut Combat, id: PlayerId, power: Id<Power>) -> bool {
    let controls = combat.players[id].controls;
    if controls.attack {
        mark_target(combat, id, controls.aim.point(), true);
        return try_move(combat, id, power, Move::Attack);
    }
    let Some(foe) = automatic_target(combat.view(), id, &combat.content()[power]) else {
        return false;
    };
    let cast = PlayerCast {
        player: id,
        power,
        at: foe.pos,
        slot: Some(Move::Attack),
        strength: 1.0,
    };
    if cast.check(combat.view()).is_err() {
        return false;
    }
    mark_target(combat, id, foe.pos, false);
    cast.commit(combat);
    true
}

/// Returns whether it went off.
fn try_move(combat: &mut Combat, id: PlayerId, power: Id<Power>, slot: Move) -> bool {
    let cast = PlayerCast {
        player: id,
        power,
        at: combat.players[id].controls.aim.point(),
        slot: Some(slot),
        strength: 1.0,
    };
    match cast.check(combat.view()) {
        Ok(()) => {
            cast.commit(combat);
            true
        }
        Err(refusal) => {
            if combat.context.now.every(COMPLAIN_EVERY, 0) {
                combat.events.push(Event::Refused(id, refusal));
            }
            false
        }
    }
}
