//! Altars that rise a few at a time, and sink again.

use crate::sim::combat::Combat;
use crate::sim::enemies::lineup::next_boss_at;
use crate::sim::enemies::rifts::open_ground;
use crate::sim::model::boon::gods_in_play;
use crate::sim::model::event::Event;
use crate::sim::model::site::{Site, SiteKind};
use std::f32::consts::TAU;

pub fn raise_and_sink_altars(combat: &mut Combat, sites: &mut Vec<Site>) {
    let context = combat.context;
    let Some(rules) = context.altar_rules() else {
        return;
    };
    // One that is being held waits for its holder, though not once a boss has come.
    let is_boss_here = !combat.field.crowds.bosses.is_empty();
    let has_had_its_time = |site: &mut Site| {
        site.sinks_at.is_some_and(|at| context.now >= at) && (is_boss_here || !site.awake)
    };
    for altar in sites.extract_if(.., has_had_its_time) {
        combat.events.push(Event::AltarSank(altar.pos));
    }

    let due = combat.director.altars_due.unwrap_or(rules.first.ticks());
    let sinks_at = context.now + rules.lasts.ticks();
    let must_wait = context.now < due
        || is_boss_here
        || combat.director.heist.is_some()
        || sites.iter().any(|site| site.sinks_at.is_some())
        || next_boss_at(context) <= sinks_at + context.rules().boons.altar_hold.ticks();
    if must_wait {
        return;
    }
    combat.director.altars_due = Some(context.now + rules.every.ticks());

    let home = combat.view().home();
    let rolls = &mut combat.director.rolls;
    let mut gods = gods_in_play(context.content);
    rolls.shuffle(&mut gods);
    gods.truncate(rules.at_once.0 as usize);
    let first_bearing = rolls.angle();
    for (n, &god) in gods.iter().enumerate() {
        let bearing = first_bearing + TAU * n as f32 / gods.len() as f32;
        let at = open_ground(
            &combat.field.obstacles,
            rolls,
            home,
            bearing,
            rules.distance,
        )
        .tile()
        .centre();
        sites.push(Site {
            sinks_at: Some(sinks_at),
            ..Site::new(SiteKind::Altar(god), at, 1.0)
        });
        combat.events.push(Event::AltarRose { god, at });
    }
}
