//! The rules of the game in words, with the numbers that the content gives them.

use crate::client::symbols::Icon;
use crate::content::describe::percent;
use crate::content::{Content, Deck, Difficulty, Fixture, Machine, Process, Rules, Text, number};
use std::fmt::Display;

#[derive(Debug, Clone, Copy)]
pub enum Topic {
    Orb,
    Light,
    Cracks,
    Crossfire,
    Champion,
    Prizes,
    Modules,
    Fusing,
    Wants,
    Power,
    Ruins,
    Hits,
    Limits,
    OrbSources,
    Machines,
    Forge,
    Decks,
    Tolls,
    Trees,
    Counters,
    Thieves,
    Bosses,
    Altars,
    Runes,
}

impl Topic {
    const ALL: [(Topic, Icon); 24] = [
        (Topic::Orb, Icon::WeakSpot),
        (Topic::Light, Icon::Favour),
        (Topic::Cracks, Icon::Shard),
        (Topic::Crossfire, Icon::Warning),
        (Topic::Champion, Icon::Dash),
        (Topic::Prizes, Icon::Hand),
        (Topic::Modules, Icon::Pin),
        (Topic::Fusing, Icon::Fusion),
        (Topic::Wants, Icon::Mutation),
        (Topic::Power, Icon::OrbRed),
        (Topic::Ruins, Icon::Cross),
        (Topic::Hits, Icon::Skull),
        (Topic::Limits, Icon::Pin),
        (Topic::OrbSources, Icon::Deposit),
        (Topic::Machines, Icon::Play),
        (Topic::Forge, Icon::Shard),
        (Topic::Decks, Icon::Card),
        (Topic::Tolls, Icon::Card),
        (Topic::Trees, Icon::Rift),
        (Topic::Counters, Icon::Eyes),
        (Topic::Thieves, Icon::Thief),
        (Topic::Bosses, Icon::Skull),
        (Topic::Altars, Icon::Altar),
        (Topic::Runes, Icon::Knife),
    ];

    /// The topics whose rules this content has.
    pub fn all_in(content: &Content) -> impl Iterator<Item = (Topic, Icon)> {
        Topic::ALL.into_iter().filter(|(topic, _)| match topic {
            Topic::Limits | Topic::Tolls => !topic.list(content).is_empty(),
            _ => topic.numbers(&content.rules).is_some(),
        })
    }

    pub fn explain(self, content: &Content) -> String {
        let numbers = self.numbers(&content.rules).unwrap_or_default();
        let values: Vec<_> = numbers.iter().map(|value| value as &dyn Display).collect();
        let has_large_boosts = content.rules.structures.empower_step.is_some();
        let mut paragraphs = vec![match self {
            Topic::Power if has_large_boosts => content.text.fill("rule.boosts", &values),
            _ => content.text.fill_of("rule", self, &values),
        }];
        paragraphs.extend(self.further_rule(content));
        paragraphs.extend(self.list(content));
        paragraphs.join("\n")
    }

    /// What fills the holes of its line of text, in order. A rule that is off has none.
    fn numbers(self, rules: &Rules) -> Option<Vec<String>> {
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
        let numbers = match self {
            Topic::Light => {
                let light = rules.light.as_ref()?;
                vec![
                    number(light.burns_in.0),
                    percent(light.grounded_burn.0),
                    number(light.dark_aura.0),
                    number(light.filled_by.0),
                    number(light.overcharged_aura.0),
                    percent(light.rekindle.0),
                ]
            }
            Topic::Cracks => {
                let cracks = rules.cracks.as_ref()?;
                vec![number(cracks.breather.0), whole(cracks.fatal.0)]
            }
            Topic::Champion => vec![number(rules.champion.as_ref()?.mark_lasts.0)],
            Topic::Prizes => {
                let prizes = rules.prizes.as_ref()?;
                vec![number(prizes.every.0), number(prizes.lasts.0)]
            }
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
            Topic::Fusing => towers.fuses.then(Vec::new)?,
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
                    percent(structures.empower_step.map_or(0.0, |step| step.0)),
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
            Topic::Counters => vec![percent(rules.counters.as_ref()?.leaning.0)],
            Topic::Thieves => vec![number(rules.thieves.as_ref()?.every.0)],
            Topic::Bosses => {
                let bosses = rules.bosses.as_ref()?;
                vec![
                    bosses.rounds.len().to_string(),
                    number(bosses.stagger.0),
                    number(bosses.ward_lasts.0),
                ]
            }
            Topic::Altars => vec![
                number(boons.altar_hold.0),
                whole(boons.choices.0),
                whole(boons.boss_favour.0),
                percent(boons.rank_bonus.0),
            ],
            Topic::Runes => vec![number(boons.engrave_within.0)],
            Topic::Machines | Topic::Decks | Topic::Limits | Topic::Tolls => Vec::new(),
        };
        Some(numbers)
    }

    /// A paragraph on a section of the rules that not all content has.
    fn further_rule(self, content: &Content) -> Option<String> {
        let (text, rules) = (&content.text, &content.rules);
        match self {
            Topic::Altars => {
                let altars = rules.altars.as_ref()?;
                let every = number(altars.every.0);
                let lasts = number(altars.lasts.0);
                Some(text.fill("rule.rising_altars", &[&altars.at_once.0, &every, &lasts]))
            }
            Topic::Fusing => {
                let foundations = rules.towers.foundations.as_ref()?;
                let growth = number(foundations.growth.0);
                let values: [&dyn Display; 3] =
                    [&foundations.free.0, &foundations.first.0, &growth];
                Some(text.fill("rule.foundations", &values))
            }
            Topic::Cracks => {
                let neglect = rules.light.as_ref()?.neglect.as_ref()?;
                Some(text.fill("rule.neglect", &[&number(neglect.after.0)]))
            }
            Topic::Orb => {
                let radius = rules.own_fire.as_ref()?.hearth.0;
                (radius > 0.0).then(|| text.fill("rule.hearth", &[&number(radius)]))
            }
            Topic::Hits => {
                let least = rules.combat.least_through?;
                Some(text.fill("rule.hits_floor", &[&percent(least.0)]))
            }
            Topic::Trees if rules.appetite.is_some() => Some(text.fill("rule.appetite", &[])),
            _ => None,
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
            Topic::Decks | Topic::Tolls => {
                let line = |deck: &Deck| {
                    text.fill(
                        "rule.deck",
                        &[&deck.name, &content.describe(1.0).deck(deck)],
                    )
                };
                let wants_toll = matches!(self, Topic::Tolls);
                let decks = content.decks.iter().map(|(_, deck)| deck);
                decks
                    .filter(|deck| (deck.toll.0 > 0.0) == wants_toll)
                    .map(line)
                    .collect()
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
            Topic::Limits => {
                let rules = &content.rules.combat;
                let mut lines = Vec::new();
                if rules.later_hits.0 < 1.0 {
                    lines.push(text.fill("rule.later_hits", &[&percent(rules.later_hits.0)]));
                }
                if let Some(share) = rules.chain_share {
                    lines.push(text.fill("rule.chains", &[&percent(share.0)]));
                }
                if let Some(by) = content.rules.towers.linked_chance {
                    lines.push(text.fill("rule.links", &[&number(by.0)]));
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
