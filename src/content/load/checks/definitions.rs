//! What the fields of one entry, or of one section of the rules, must satisfy together.

use crate::content::load::Loader;
use crate::content::{Content, GearSlot, Moment, Rules, Trigger};

const MOST_NUDGE: f32 = 0.05;

pub fn check_entries(content: &Content, loader: &mut Loader) {
    for (id, base) in content.bases.iter() {
        if !(1..=8).contains(&base.sockets.len()) {
            let rule = "a base has 1 to 8 sockets";
            loader.error("bases", id.as_str(), "sockets", rule.into());
        }
    }
    for (id, gear) in content.gear.iter() {
        if gear.weapon.is_some() != (gear.slot == GearSlot::Weapon) {
            let rule = "gear has `weapon` exactly when its slot is `Weapon`";
            loader.error("gear", id.as_str(), "slot", rule.into());
        }
    }
    for (id, boon) in content.boons.iter() {
        if boon.gods.is_empty() {
            loader.error("boons", id.as_str(), "gods", "a boon needs a god".into());
        }
    }
    for (id, boss) in content.bosses.iter() {
        if boss.phases.is_empty() || boss.phases.iter().any(|phase| phase.moves.is_empty()) {
            let rule = "a boss needs phases, each with a move";
            loader.error("bosses", id.as_str(), "phases", rule.into());
        }
    }
    for (id, status) in content.statuses.iter() {
        if !status.kit.powers.is_empty() || !status.kit.triggers.iter().all(suits_a_status) {
            let rule = "a status has no `powers`, and its triggers have no `cooldown`, no `once`, \
                and are not on `Hit`, `Kill` or `Proc`";
            loader.error("statuses", id.as_str(), "kit", rule.into());
        }
    }
    for (id, mode) in content.modes.iter() {
        let played_as = mode
            .daily
            .as_ref()
            .and_then(|daily| content.modes.get(daily.played_as));
        if played_as.is_some_and(|other| other.daily.is_some()) {
            let rule = "a daily mode is played as a mode that is not daily";
            loader.error("modes", id.as_str(), "daily", rule.into());
        }
    }
    for (id, shape) in content.shapes.iter() {
        if !(0.1..=2.0).contains(&shape.radius.0) {
            let rule = "a shape's radius is from 0.1 to 2";
            loader.error("shapes", id.as_str(), "radius", rule.into());
        }
    }
}

fn suits_a_status(trigger: &Trigger) -> bool {
    !matches!(trigger.on, Moment::Hit | Moment::Kill | Moment::Proc)
        && trigger.cooldown.0 == 0.0
        && trigger.once.is_none()
}

#[derive(PartialEq)]
pub struct RuleFault {
    section: &'static str,
    field: &'static str,
    pub rule: &'static str,
}

pub fn faults_in(rules: &Rules) -> Vec<RuleFault> {
    let mut faults = Vec::new();
    let mut error = |section, field, rule| {
        faults.push(RuleFault {
            section,
            field,
            rule,
        });
    };
    if rules.forge.seed_nudge.0 + rules.forge.amount_nudge.0 > MOST_NUDGE + 1e-6 {
        error(
            "forge",
            "seed_nudge",
            "the two nudges may total 0.05 at most",
        );
    }
    if !rules
        .boons
        .rarities
        .iter()
        .any(|rarity| rarity.weight.0 > 0.0)
    {
        error("boons", "rarities", "some rarity needs a weight");
    }
    if rules.loot.salvage.0 > 0.5 {
        error(
            "loot",
            "salvage:",
            "taking a card apart gives at most half back",
        );
    }
    if rules.towers.dislikes.is_empty() {
        error("towers", "dislikes", "bases need a stat to dislike");
    }
    faults
}

pub fn check_rules(content: &Content, loader: &mut Loader) {
    let mut error = |section: &str, field: &str, rule: &str| {
        loader.error("rules", section, field, rule.into());
    };
    for fault in faults_in(&content.rules) {
        error(fault.section, fault.field, fault.rule);
    }
    if content.lineages.ids().next().is_none() {
        error(
            "trees",
            "root",
            "trees need at least one entry among the lineages",
        );
    }
    if !content
        .adjectives
        .iter()
        .any(|(_, adjective)| adjective.fallback)
    {
        error(
            "trees",
            "root",
            "trees need an adjective with `fallback: true`",
        );
    }
}
