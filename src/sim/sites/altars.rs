//! Holding an altar against its guardians, for a god's boon.

use crate::base::{DT, Id, PlayerId, Vec2, math};
use crate::content::God;
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::enemies::banishing::banish_enemies;
use crate::sim::enemies::rifts::call_guardians;
use crate::sim::field::view::FieldView;
use crate::sim::hero::boons::offer_boons;
use crate::sim::model::event::Event;
use crate::sim::model::site::{Site, SiteKind};

/// Returns whether one has just been held.
pub fn tend_altars(combat: &mut Combat, sites: &mut Vec<Site>) -> bool {
    let progress_a_tick = DT / combat.rules().boons.altar_hold.0;
    let mut is_held = false;
    for altar in sites.iter_mut().filter(|site| site.stock >= 1.0) {
        let SiteKind::Altar(god) = altar.kind else {
            continue;
        };
        let Some(player) = holder_of(combat.view(), altar) else {
            // It ebbs as fast as it filled, and then it has guardians to call again.
            altar.progress = math::at_least(altar.progress - progress_a_tick, 0.0);
            altar.awake &= altar.progress > 0.0;
            continue;
        };
        altar.progress += progress_a_tick;
        if !altar.awake {
            altar.awake = true;
            call_guardians(
                combat.context,
                &combat.field.obstacles,
                combat.director,
                altar.pos,
            );
            combat.events.push(Event::AltarWoke(god));
        }
        if altar.progress >= 1.0 {
            altar.stock = 0.0;
            reward_altar(combat, player, god, altar.pos);
            is_held = true;
        }
    }
    if is_held {
        for altar in sites.extract_if(.., |site| site.sinks_at.is_some()) {
            combat.events.push(Event::AltarSank(altar.pos));
        }
    }
    is_held
}

/// Where altars rise, one wakes only with the orb there too, and answers its carrier before anyone else.
fn holder_of(view: FieldView, altar: &Site) -> Option<PlayerId> {
    let radius = altar.radius(view.context.rules());
    let visitor = view.player_within(radius, altar.pos)?;
    if view.context.altar_rules().is_none() {
        return Some(visitor);
    }
    view.gold_orb()
        .pos
        .is_within(radius, altar.pos)
        .then(|| view.orb.carrier.unwrap_or(visitor))
}

fn reward_altar(combat: &mut Combat, player: PlayerId, god: Id<God>, at: Vec2) {
    let content = combat.content();
    let rules = &content.rules.boons;
    combat.tally.altars_held += 1;
    combat.director.altars_held += 1;
    combat.events.push(Event::AltarHeld { god, at });
    if let Some(rising) = combat.context.altar_rules() {
        banish_enemies(combat.bodies, combat.events, |body| {
            body.pos.is_within(rising.clears.0, at)
        });
    }
    let is_for_all = content.rules.team.is_some();
    for id in combat
        .players
        .ids()
        .filter(|&id| is_for_all || id == player)
    {
        combat.players[id].favour += rules.altar_favour.0;
        offer_boons(combat, id, Some(god), None);
    }
    if combat
        .director
        .altars_held
        .is_multiple_of(rules.runed_altar_every.0)
    {
        let runes: Vec<_> = content.runes.ids().collect();
        let rune = combat.loot.rolls.pick(&runes);
        Economy::within(combat).drop_random_gear(at, rune);
    }
}
