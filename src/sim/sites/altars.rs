//! Holding an altar against its guardians, for a god's boon.

use crate::base::{DT, Id, PlayerId, Vec2, math};
use crate::content::God;
use crate::sim::combat::Combat;
use crate::sim::economy::Economy;
use crate::sim::enemies::rifts::call_guardians;
use crate::sim::hero::boons::offer_boons;
use crate::sim::model::event::Event;
use crate::sim::model::site::{Site, SiteKind};

pub fn tend_altars(combat: &mut Combat, sites: &mut [Site]) {
    let rules = combat.rules();
    let progress_a_tick = DT / rules.boons.altar_hold.0;
    for index in 0..sites.len() {
        let altar = &mut sites[index];
        let SiteKind::Altar(god) = altar.kind else {
            continue;
        };
        if altar.stock < 1.0 {
            continue;
        }
        let Some(player) = combat.view().player_within(altar.radius(rules), altar.pos) else {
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
            let at = altar.pos;
            let held = sites
                .iter()
                .filter(|site| site.is_altar() && site.stock == 0.0)
                .count();
            reward_altar(combat, player, god, at, held as u32);
        }
    }
}

/// `held` counts this altar and all before it.
fn reward_altar(combat: &mut Combat, player: PlayerId, god: Id<God>, at: Vec2, held: u32) {
    let content = combat.content();
    let rules = &content.rules.boons;
    combat.tally.altars_held += 1;
    combat.players[player].favour += rules.altar_favour.0;
    offer_boons(combat, player, Some(god), None);
    if held.is_multiple_of(rules.runed_altar_every.0) {
        let runes: Vec<_> = content.runes.ids().collect();
        let rune = combat.loot.rolls.pick(&runes);
        Economy::within(combat).drop_random_gear(at, rune);
    }
}
