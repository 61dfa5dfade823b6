//! The orb's light: it burns down, and loot feeds it.

use crate::base::{DT, TICKS_PER_SECOND, Ticks, math};
use crate::content::Stat;
use crate::sim::combat::Combat;
use crate::sim::field::view::FieldView;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::body::{Body, Side};
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::orb::{GoldOrb, Sweep};
use crate::sim::model::source::{Credit, Source};

pub fn burn_light(context: Context, bodies: &Bodies, orb: &mut GoldOrb, events: &mut Vec<Event>) {
    let Some(rules) = context.light_rules() else {
        return;
    };
    let was_guttering = orb.is_guttering(rules);
    orb.lain = match orb.carrier {
        Some(_) => Ticks(0),
        None => orb.lain + Ticks(1),
    };
    if orb.is_guttering(rules) && !was_guttering {
        events.push(Event::Guttering);
    }
    if orb.is_overcharged() {
        let faded = rules.most_overcharge.0 * DT / rules.overcharge_fades.0;
        orb.light = math::at_least(orb.light - faded, 1.0);
        return;
    }
    let by_carrying = match &rules.neglect {
        _ if orb.carrier.is_some() => 1.0,
        Some(neglect) if orb.is_guttering(rules) => neglect.burn.0,
        _ => rules.grounded_burn.0,
    };
    let by_boons = bodies.body(orb.body).amount(Stat::LightBurn, 1.0);
    change_light(
        context,
        orb,
        events,
        -by_carrying * by_boons * DT / rules.burns_in.0,
    );
}

/// The dark eats an orb that has been forsaken, so that no base outlasts its keepers for long.
pub fn wear_forsaken_orb(combat: &mut Combat) {
    let context = combat.context;
    if let Some(rules) = context.light_rules()
        && let Some(neglect) = &rules.neglect
        && combat.orb.is_dark()
        && combat.orb.is_guttering(rules)
        && context.now.every(TICKS_PER_SECOND, 0)
    {
        let orb = combat.orb.body;
        let share = neglect.wear.0 * context.difficulty.enemy_damage.0;
        let amount = combat.bodies[orb].max_health * share;
        combat.take_health(orb, amount, &Source::of_nature(Credit::Dark, Side::Horde));
    }
}

/// The health that a player regains a second by the light. Only an orb that has been set down heals.
pub fn healing_a_second(view: FieldView, body: Body) -> f32 {
    let is_hearth = view.orb.carrier.is_none() && !view.orb.is_dark();
    match view.context.light_rules() {
        Some(rules) if is_hearth && body.in_aura => rules.heals.0 * body.max_health,
        _ => 0.0,
    }
}

/// Adds to the light, or takes from it.
pub fn change_light(context: Context, orb: &mut GoldOrb, events: &mut Vec<Event>, by: f32) {
    let Some(rules) = context.light_rules() else {
        return;
    };
    let was_dark = orb.is_dark();
    let was_overcharged = orb.is_overcharged();
    orb.light = math::at_least(orb.light + by, 0.0).min(1.0 + rules.most_overcharge.0);
    match (was_dark, orb.is_dark()) {
        (false, true) => events.push(Event::LightOut),
        (true, false) => events.push(Event::Rekindled),
        _ => {}
    }
    if orb.is_overcharged() && !was_overcharged {
        events.push(Event::Overcharged);
    }
}

pub fn fill_light(context: Context, orb: &mut GoldOrb, events: &mut Vec<Event>) {
    change_light(context, orb, events, math::at_least(1.0 - orb.light, 0.0));
}

/// Takes in the light of what the carrier has just picked up. Returns whether that has made their sweep a long one.
pub fn feed_light(
    context: Context,
    orb: &mut GoldOrb,
    events: &mut Vec<Event>,
    light: f32,
) -> bool {
    let Some(rules) = context.light_rules() else {
        return false;
    };
    if light <= 0.0 {
        return false;
    }
    let gained = if orb.is_dark() {
        light.max(rules.rekindle.0)
    } else {
        light
    };
    change_light(context, orb, events, gained);

    if context.now - orb.sweep.last_fed > rules.sweep_gap.ticks() {
        orb.sweep.light = 0.0;
    }
    let long_sweeps = |light: f32| (light / rules.long_sweep.0) as u32;
    let before = long_sweeps(orb.sweep.light);
    orb.sweep = Sweep {
        light: orb.sweep.light + light,
        last_fed: context.now,
    };
    long_sweeps(orb.sweep.light) > before
}
