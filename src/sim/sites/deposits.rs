//! Gathering orbs and clay, and their slow return.

use crate::base::{DT, PlayerId};
use crate::content::Stat;
use crate::sim::economy::Economy;
use crate::sim::field::view::FieldView;
use crate::sim::model::event::Event;
use crate::sim::model::site::{Site, SiteKind};

pub fn tend_deposits(economy: &mut Economy, sites: &mut [Site]) {
    let rules = economy.context.rules();
    for site in sites.iter_mut().filter(|site| !site.is_altar()) {
        match economy.view().player_within(site.radius(rules), site.pos) {
            Some(player) if site.stock >= 1.0 => gather(economy, site, player),
            _ => site.stock = (site.stock + site.size * DT / rules.map.refill.0).min(site.size),
        }
    }
}

pub fn gather_speed(view: FieldView, player: PlayerId) -> f32 {
    let fastest = 1.0 + view.context.rules().hero.gather_bonus_cap.0;
    view.body_of(player)
        .amount(Stat::GatherSpeed, 1.0)
        .min(fastest)
}

fn gather(economy: &mut Economy, site: &mut Site, player: PlayerId) {
    let rules = &economy.context.rules().map;
    let a_second = if site.kind == SiteKind::Clay {
        rules.clay_a_second.0
    } else {
        rules.orbs_a_second.0
    };
    site.progress += DT * gather_speed(economy.view(), player) * a_second;
    let count = site.progress.min(site.stock) as u32;
    site.progress = site.progress.fract();
    site.stock -= count as f32;
    if count == 0 {
        return;
    }
    if let SiteKind::Deposit(colour) = site.kind {
        // Or by the middle of a run no deposit would be worth a stop.
        let richness = 1.0 + rules.richer_a_round.0 * (economy.context.round() - 1) as f32;
        let count = economy.loot.rolls.whole(count as f32 * richness);
        economy.collect(player, colour, count, site.pos);
    } else {
        let clay = &mut economy.players[player].clay;
        *clay = clay.saturating_add(count);
        economy.events.push(Event::GatheredClay(player));
    }
}
