//! The rules of the game in words, with the numbers that the content gives them.

use crate::client::symbols::Icon;
use crate::content::describe::percent;
use crate::content::{Content, Deck, Difficulty, Fixture, Machine, Process, Rules, Text, number};
use std::fmt::Display;

#[derive(Debug, Clone, Copy)]
pub enum Topic {
    Orb,
    Crossfire,
    Modules,
    Wants,
    Power,
    Ruins,
    Hits,
    OrbSources,
    Machines,
    Forge,
    Decks,
    Trees,
    Altars,
    Runes,
}

impl Topic {
    pub const ALL: [(Topic, Icon); 14] = [
        (Topic::Orb, Icon::WeakSpot),
        (Topic::Crossfire, Icon::Warning),
        (Topic::Modules, Icon::Pin),
        (Topic::Wants, Icon::Mutation),
        (Topic::Power, Icon::OrbRed),
        (Topic::Ruins, Icon::Cross),
        (Topic::Hits, Icon::Skull),
        (Topic::OrbSources, Icon::Deposit),
        (Topic::Machines, Icon::Play),
        (Topic::Forge, Icon::Shard),
        (Topic::Decks, Icon::Card),
        (Topic::Trees, Icon::Rift),
        (Topic::Altars, Icon::Altar),
        (Topic::Runes, Icon::Knife),
    ];

    pub fn explain(self, content: &Content) -> String {
        let numbers = self.numbers(&content.rules);
        let values: Vec<_> = numbers.iter().map(|value| value as &dyn Display).collect();
        let mut paragraphs = vec![content.text.fill_of("rule", self, &values)];
        paragraphs.extend(self.list(content));
        paragraphs.join("\n")
    }

    /// What fills the holes of its line of text, in order.
    fn numbers(self, rules: &Rules) -> Vec<String> {
        let Rules {
            orb,
            towers,
            structures,
            combat,
            loot,
            forge,
            trees,
            boons,
            ..
        } = rules;
        let whole = |count: u32| count.to_string();
        match self {
            Topic::Orb => vec![
                number(orb.aura.0),
                number(orb.aura_attack_rate.0),
                percent(orb.carrying_slows.0),
                number(orb.carried_regen.0),
                percent(orb.own_side_floor.0),
            ],
            Topic::Crossfire => vec![whole(towers.targeting_3_level.0)],
            Topic::Modules => {
                vec![
                    percent(towers.diminishing.0),
                    percent(towers.partial_reach.0),
                    percent(towers.attack_module.0),
                ]
            }
            Topic::Wants => vec![
                number(towers.liked.0),
                percent(towers.dislike_a_module.0),
                whole(towers.mutation_every.0),
                whole(towers.refusable_mutations.0),
            ],
            Topic::Power => {
                vec![
                    number(structures.empower_price.0),
                    percent(structures.empower_stability.0),
                    percent(structures.mend.stability.0),
                    percent(structures.mend.health.0),
                    percent(structures.sparks_below.0),
                ]
            }
            Topic::Ruins => {
                vec![
                    number(structures.fuse.0),
                    number(structures.blast_radius.0),
                    number(structures.blue_a_power.0),
                ]
            }
            Topic::Hits => vec![
                percent(combat.max_dodge.0),
                number(combat.crit_damage.0),
                percent(combat.armour_floor.0),
                percent(combat.max_resistance.0),
                number(combat.proc_pace.0),
            ],
            Topic::OrbSources => vec![
                whole(loot.rounds_a_grey.0),
                percent(loot.red_chance.0),
                percent(loot.green_for.0),
                percent(loot.blue_chance.0),
                number(loot.white_within.0),
                number(loot.fades.0),
            ],
            Topic::Forge => vec![
                percent(forge.mutation_chance.0),
                percent(forge.book_share.0),
            ],
            Topic::Trees => vec![
                whole(trees.born_every.0),
                whole(trees.most.0),
                number(trees.points_a_blue.0),
            ],
            Topic::Altars => vec![
                number(boons.altar_hold.0),
                whole(boons.choices.0),
                whole(boons.boss_favour.0),
                percent(boons.rank_bonus.0),
            ],
            Topic::Runes => vec![number(boons.engrave_within.0)],
            Topic::Machines | Topic::Decks => Vec::new(),
        }
    }

    /// A line for each entry of the table that it is about.
    fn list(self, content: &Content) -> Vec<String> {
        let text = &content.text;
        match self {
            Topic::Crossfire => {
                let limits = |each: &Difficulty| {
                    text.fill(
                        "rule.crossfire_limits",
                        &[
                            &each.name,
                            &percent(each.crossfire_a_hit.0),
                            &percent(each.crossfire_a_second.0),
                        ],
                    )
                };
                content
                    .difficulties
                    .iter()
                    .map(|(_, each)| limits(each))
                    .collect()
            }
            Topic::Decks => {
                let line = |deck: &Deck| {
                    text.fill(
                        "rule.deck",
                        &[&deck.name, &content.describe(1.0).deck(deck)],
                    )
                };
                content.decks.iter().map(|(_, deck)| line(deck)).collect()
            }
            Topic::Modules => {
                let towers = &content.rules.towers;
                let eightfold = number(towers.proc_strength(8.0));
                let further = percent(towers.proc_diminishing.0);
                vec![text.fill("rule.procs", &[&eightfold, &further])]
            }
            Topic::Ruins => {
                let rules = &content.rules.structures;
                let mut lines = vec![text.fill("rule.ruin_limit", &[&rules.paid_a_blue.0])];
                if rules.barren_blasts {
                    lines.push(text.get("rule.barren_blasts").into());
                }
                lines
            }
            Topic::Hits => {
                let rules = &content.rules.combat;
                let mut lines = Vec::new();
                if let Some(share) = rules.chain_share {
                    lines.push(text.fill("rule.chains", &[&percent(share.0)]));
                }
                if let Some(share) = rules.boss_share_a_cast {
                    lines.push(text.fill("rule.boss_limit", &[&percent(share.0)]));
                }
                lines
            }
            Topic::Machines => content
                .fixtures
                .iter()
                .filter_map(|(_, fixture)| machine_line(text, fixture))
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn machine_line(text: &Text, fixture: &Fixture) -> Option<String> {
    let Machine {
        makes,
        grey_each,
        seconds,
        radius,
        process,
    } = fixture.machine.as_ref()?;
    let drain = if let Process::Drain(each) = process {
        each.0
    } else {
        0.0
    };
    let [seconds, radius, drain] = [seconds.0, radius.0, drain].map(number);
    Some(text.fill_of(
        "rule.machine",
        process,
        &[
            &fixture.name,
            &grey_each.0,
            &text.of("orb", makes),
            &seconds,
            &radius,
            &drain,
        ],
    ))
}
