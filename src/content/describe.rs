//! Descriptions written from the data that is run, so that they cannot disagree with it.

use crate::base::Id;
use crate::content::{
    Action, Adjust, Amount, Base, Boon, Boss, Condition, Content, Cost, Deck, DeckStructure,
    Delivery, Gear, Kit, Limit, Modifier, Moment, Mutation, Pace, Part, Power, Trigger, Upgrade,
    Who, Whom, number,
};
use std::fmt::Display;

/// How deep a description follows one effect into the next.
const DEPTH: u8 = 3;

/// Describes effects at some strength, such as a boon's rarity or a module's power.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    content: &'a Content,
    strength: f32,
    depth: u8,
}

impl Content {
    pub fn describe(&self, strength: f32) -> Describer<'_> {
        Describer {
            content: self,
            strength,
            depth: 0,
        }
    }
}

pub fn percent(share: f32) -> String {
    format!("{}%", number(share * 100.0))
}

fn joined(pieces: impl IntoIterator<Item = String>, glue: &str) -> String {
    pieces
        .into_iter()
        .filter(|piece| !piece.is_empty())
        .collect::<Vec<_>>()
        .join(glue)
}

/// Makes each piece a sentence.
fn sentences(pieces: impl IntoIterator<Item = String>) -> String {
    let sentence = |piece: String| {
        let mut letters = piece.trim_end_matches('.').chars();
        letters
            .next()
            .map(|first| format!("{}{}.", first.to_uppercase(), letters.as_str()))
            .unwrap_or_default()
    };
    joined(pieces.into_iter().map(sentence), " ").replace(", (", " (")
}

impl Describer<'_> {
    fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        self.content.text.fill(key, values)
    }

    fn deeper(self, describe: impl FnOnce(Self) -> String) -> String {
        if self.depth < DEPTH {
            describe(Describer {
                depth: self.depth + 1,
                ..self
            })
        } else {
            String::new()
        }
    }

    /// An entry's own sentence, then what its kit does.
    pub fn entry(self, about: &str, kit: &Kit) -> String {
        sentences([about.into(), self.kit(kit)])
    }

    pub fn part(self, part: Part) -> String {
        let content = self.content;
        let numbers = match part {
            Part::Base(id) => {
                let Base {
                    plan,
                    sockets,
                    health,
                    kit,
                    ..
                } = &content[id];
                let facts = [
                    plan.size.0 as usize,
                    plan.size.1 as usize,
                    sockets.len(),
                    plan.reach.len(),
                ];
                self.entry(
                    &self.say(
                        "describe.base",
                        &[
                            &facts[0],
                            &facts[1],
                            &facts[2],
                            &facts[3],
                            &number(health.0),
                        ],
                    ),
                    kit,
                )
            }
            Part::Head(id) => {
                let (head, power) = (&content[id], &content[content[id].power]);
                let facts = [head.damage.0, power.pace.per_second(), power.range.0].map(number);
                let line = self.say("describe.head", &[&facts[0], &facts[1], &facts[2]]);
                sentences([line, self.power(head.power), self.kit(&head.kit)])
            }
            Part::Module(id) => self.kit(&content[id].kit),
            Part::Fixture(id) => {
                let work = content[id].machine.as_ref().map(|machine| {
                    let figures = [
                        machine.grey_each.0 as f32,
                        machine.seconds.0,
                        machine.radius.0,
                    ]
                    .map(number);
                    content.text.fill_of(
                        "process",
                        machine.process,
                        &[&figures[0], &figures[1], &figures[2]],
                    )
                });
                sentences(
                    work.into_iter()
                        .chain([self.say("describe.fixture", &[&number(content[id].health.0)])]),
                )
            }
            Part::Scroll(id) => self.power(content[id].power),
        };
        sentences([content.part(part).about.into(), numbers])
    }

    pub fn mutation(self, mutation: &Mutation) -> String {
        sentences([
            self.entry(&mutation.about, &mutation.gain),
            self.labelled("describe.cost", &mutation.cost),
        ])
    }

    pub fn upgrade(self, upgrade: &Upgrade) -> String {
        let shape = upgrade.shape.map(|shape| {
            self.say(
                "describe.sends",
                &[&self.content[shape].name, &self.content[shape].about],
            )
        });
        self.entry(&shape.unwrap_or_default(), &upgrade.kit)
    }

    pub fn gear(self, gear: &Gear) -> String {
        let moves = gear.weapon.iter().flat_map(|weapon| {
            [
                ("describe.attack", weapon.attack),
                ("describe.special", weapon.special),
            ]
        });
        let moves = moves.map(|(key, power)| self.say(key, &[&self.paid_power(power)]));
        sentences(
            [self.entry(&gear.about, &gear.kit)]
                .into_iter()
                .chain(moves),
        )
    }

    pub fn boon(self, boon: &Boon) -> String {
        let others = [
            self.labelled("describe.towers", &boon.towers),
            self.labelled("describe.orb", &boon.orb),
        ];
        sentences(
            [self.entry(&boon.about, &boon.kit)]
                .into_iter()
                .chain(others),
        )
    }

    pub fn boss(self, boss: &Boss) -> String {
        let mut moves: Vec<_> = boss
            .phases
            .iter()
            .flat_map(|phase| &phase.moves)
            .map(|&id| self.content[id].name.clone())
            .collect();
        moves.sort();
        moves.dedup();
        let line = self.say(
            "describe.boss",
            &[
                &boss.round.0,
                &moves.join(", "),
                &self.content[boss.rune].name,
            ],
        );
        sentences([boss.about.clone(), line])
    }

    pub fn deck(self, deck: &Deck) -> String {
        let (first, second) = match deck.structure {
            DeckStructure::Array { slots } => (slots.0.to_string(), String::new()),
            DeckStructure::Stack { fresh, bonus } => (number(fresh.0), percent(bonus.0)),
            DeckStructure::Queue { stability_a_second } => {
                (percent(stability_a_second.0), String::new())
            }
            DeckStructure::HashMap { slots, merge } => (slots.0.to_string(), percent(merge.0)),
            DeckStructure::Tree { depth_bonus } => (percent(depth_bonus.0), String::new()),
            DeckStructure::Heap { discount } => (percent(discount.0), String::new()),
        };
        sentences([
            deck.about.clone(),
            self.content
                .text
                .fill_of("deck", deck.structure, &[&first, &second]),
        ])
    }

    /// A power with its own sentence, its pace and its price.
    pub fn power_card(self, id: Id<Power>) -> String {
        sentences([self.content[id].about.clone(), self.paid_power(id)])
    }

    fn paid_power(self, id: Id<Power>) -> String {
        let (power, text) = (&self.content[id], &self.content.text);
        let pace = match power.pace {
            Pace::PerSecond(rate) => number(rate.0),
            Pace::Cooldown(period) | Pace::Steady(period) => number(period.0),
        };
        let costs = power.casting.costs.iter().map(|&cost| match cost {
            Cost::Energy(amount) | Cost::Health(amount) | Cost::Lifeblood(amount) => {
                text.fill_of("cost", cost, &[&number(amount.0)])
            }
            Cost::Orbs(colour, count) => {
                text.fill_of("cost", cost, &[&count.0, &text.of("orb", colour)])
            }
            Cost::Clay(count) => text.fill_of("cost", cost, &[&count.0]),
        });
        joined(
            [self.power(id), text.fill_of("pace", power.pace, &[&pace])]
                .into_iter()
                .chain(costs),
            ", ",
        )
    }

    fn labelled(self, key: &str, kit: &Kit) -> String {
        Some(self.kit(kit))
            .filter(|line| !line.is_empty())
            .map(|line| self.say(key, &[&line]))
            .unwrap_or_default()
    }

    pub fn kit(self, kit: &Kit) -> String {
        let plain = kit.stats.iter().map(|&modifier| self.modifier(modifier));
        let plain = plain.chain(kit.tags.iter().map(|tag| self.content.text.of("tag", tag)));
        let powers = kit
            .powers
            .iter()
            .map(|&id| self.say("describe.uses", &[&self.content[id].name]));
        let all = [joined(plain, ", ")]
            .into_iter()
            .chain(kit.triggers.iter().map(|each| self.trigger(each)))
            .chain(powers);
        if self.depth == 0 {
            sentences(all)
        } else {
            joined(all, "; ")
        }
    }

    pub fn modifier(self, modifier: Modifier) -> String {
        let signed = |value: f32| {
            format!(
                "{}{}",
                if value < 0.0 { "−" } else { "+" },
                number(value.abs())
            )
        };
        let (stat, change) = match modifier.scaled(self.strength) {
            Modifier::Add(stat, value) if stat.is_share() => (stat, signed(value.0 * 100.0) + "%"),
            Modifier::Add(stat, value) => (stat, signed(value.0)),
            Modifier::Percent(stat, value) => (stat, signed(value.0) + "%"),
            Modifier::Times(stat, value) => (stat, format!("×{}", number(value.0))),
        };
        self.say(
            "describe.modifier",
            &[&change, &self.content.text.of("stat", stat).to_lowercase()],
        )
    }

    fn trigger(self, trigger: &Trigger) -> String {
        let period = if let Moment::Every(period) = trigger.on {
            number(period.0)
        } else {
            String::new()
        };
        let (chance, strength) = trigger.stacked(self.strength);
        let mut cue = vec![self.content.text.fill_of("moment", trigger.on, &[&period])];
        cue.extend(
            trigger
                .when
                .iter()
                .map(|condition| self.condition(condition)),
        );
        cue.extend((chance < 1.0).then(|| self.say("describe.chance", &[&percent(chance)])));
        cue.extend(
            (trigger.cooldown.0 > 0.0)
                .then(|| self.say("describe.cooldown", &[&number(trigger.cooldown.0)])),
        );
        cue.extend(trigger.once.map(|once| self.content.text.of("once", once)));
        format!(
            "{}: {}",
            joined(cue, ", "),
            Describer { strength, ..self }.actions(&trigger.then)
        )
    }

    fn condition(self, condition: &Condition) -> String {
        let (content, text) = (self.content, &self.content.text);
        let (first, second) = match condition {
            Condition::From(slot) => (text.of("move", slot), String::new()),
            Condition::Below(who, share) => (text.of("who", who), percent(share.0)),
            Condition::Within(reach) => (number(reach.0), String::new()),
            Condition::Has(who, status) => (text.of("who", who), content[*status].name.clone()),
            Condition::Is(category) => (text.of("category", category), String::new()),
            Condition::Owns(boon) => (content[*boon].name.clone(), String::new()),
            Condition::InAura(who) => (text.of("who", who), String::new()),
            Condition::Not(inner) => (self.condition(inner), String::new()),
            Condition::CarryingOrb | Condition::Script(_) => Default::default(),
        };
        text.fill_of("condition", condition, &[&first, &second])
    }

    fn actions(self, actions: &[Action]) -> String {
        joined(actions.iter().map(|action| self.action(action)), ", ")
    }

    fn action(self, action: &Action) -> String {
        let (content, text) = (self.content, &self.content.text);
        let who = |who: &Who| text.of("who", who);
        let values: Vec<String> = match action {
            Action::Cast(power) => return self.deeper(|inner| inner.power(*power)),
            Action::Push(tiles) if tiles.0 < 0.0 => {
                return self.say("action.pull", &[&number(-tiles.0)]);
            }
            Action::Push(tiles) => vec![number(tiles.0)],
            Action::Hurt(amount, element) => {
                vec![self.amount(*amount), text.of("element", element)]
            }
            Action::Heal(to, amount) => vec![who(to), self.amount(*amount)],
            Action::Energy(amount) => vec![number(amount.0 * self.strength)],
            Action::Apply {
                status,
                seconds,
                to,
                stacks,
                magnitude,
            } => {
                let strength = self.strength * magnitude.0 * stacks.0 as f32;
                let effect =
                    Describer { strength, ..self }.deeper(|inner| inner.kit(&content[*status].kit));
                let effect = if effect.is_empty() {
                    effect
                } else {
                    format!(" ({effect})")
                };
                vec![
                    who(to),
                    content[*status].name.to_lowercase(),
                    number(seconds.0),
                    effect,
                ]
            }
            Action::Cleanse(from, status) => vec![who(from), content[*status].name.to_lowercase()],
            Action::Summon {
                creature,
                count,
                seconds,
                limit,
            } => {
                let most = if let Limit::Fixed(most) = limit {
                    Some(self.say("describe.at_most", &[&most.0]))
                } else {
                    None
                };
                let lasts =
                    seconds.map(|seconds| self.say("describe.lasts", &[&number(seconds.0)]));
                let kit = self.deeper(|inner| inner.kit(&content[*creature].kit));
                let more = joined(most.into_iter().chain(lasts).chain([kit]), "; ");
                let more = if more.is_empty() {
                    more
                } else {
                    format!(" ({more})")
                };
                vec![
                    count.0.to_string(),
                    content[*creature].name.to_lowercase(),
                    more,
                ]
            }
            Action::Brood(shape, count) => {
                vec![count.0.to_string(), content[*shape].name.to_lowercase()]
            }
            Action::Transform {
                creature, seconds, ..
            } => vec![content[*creature].name.clone(), number(seconds.0)],
            Action::Cull(share) => vec![percent(share.0)],
            Action::Reload(whose) => vec![who(whose)],
            Action::Alarm(reach) => vec![number(reach.0)],
            Action::Mint(colour, count) => vec![count.0.to_string(), text.of("orb", colour)],
            Action::Grant(boon) => vec![content[*boon].name.clone()],
            Action::If {
                when,
                then,
                otherwise,
            } => {
                let otherwise = self.actions(otherwise);
                let otherwise = if otherwise.is_empty() {
                    otherwise
                } else {
                    self.say("describe.otherwise", &[&otherwise])
                };
                vec![
                    joined(when.iter().map(|each| self.condition(each)), ", "),
                    self.actions(then),
                    otherwise,
                ]
            }
            Action::Polymorph
            | Action::Teleport
            | Action::Steal
            | Action::Offer { .. }
            | Action::Script(_) => vec![],
        };
        text.fill_of(
            "action",
            action,
            &values
                .iter()
                .map(|value| value as &dyn Display)
                .collect::<Vec<_>>(),
        )
    }

    fn amount(self, amount: Amount) -> String {
        let factor = amount.factor() * self.strength;
        self.content
            .text
            .fill_of("amount", amount, &[&number(factor), &percent(factor)])
    }

    pub fn power(self, id: Id<Power>) -> String {
        let (power, text) = (&self.content[id], &self.content.text);
        let (first, second) = match power.delivery {
            Delivery::Burst { radius, .. } => {
                (number(radius.unwrap_or(power.range).0), String::new())
            }
            Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => {
                (number(radius.0), String::new())
            }
            Delivery::Field {
                radius, lifetime, ..
            } => (number(radius.0), number(lifetime.0)),
            Delivery::Chain { jumps, .. } => (jumps.0.to_string(), String::new()),
            Delivery::Repeater { power, count, .. } => {
                (count.0.to_string(), self.deeper(|inner| inner.power(power)))
            }
            _ => (number(power.range.0), String::new()),
        };
        let mut form = text.fill_of("delivery", &power.delivery, &[&first, &second]);
        if power.whom == Whom::Nobody {
            form.clear();
        }
        if power.pattern.count.0 > 1 && !form.is_empty() {
            form = self.say("describe.several", &[&power.pattern.count.0, &form]);
        }
        let damage = power.damage.as_ref().map(|hit| {
            let plain = |amount| self.action(&Action::Hurt(amount, hit.element));
            match hit.adjust {
                None => plain(hit.amount),
                Some(Adjust::Times(by)) => Describer {
                    strength: self.strength * by.0,
                    ..self
                }
                .action(&Action::Hurt(hit.amount, hit.element)),
                Some(Adjust::Add(more)) => {
                    self.say("describe.plus", &[&plain(hit.amount), &number(more.0)])
                }
                Some(Adjust::Set(to)) => self.say(
                    "action.hurt",
                    &[&number(to.0), &text.of("element", hit.element)],
                ),
                Some(Adjust::Between(low, high)) => self.say(
                    "describe.between",
                    &[
                        &number(low.0),
                        &number(high.0),
                        &text.of("element", hit.element),
                    ],
                ),
            }
        });
        let dead_zone = Some(power.casting.dead_zone.0).filter(|&tiles| tiles > 0.0);
        let dead_zone = dead_zone.map(|tiles| self.say("describe.dead_zone", &[&number(tiles)]));
        let lists = [&power.on_cast, &power.on_hit, &power.on_end].map(|list| self.actions(list));
        let only = joined(
            power
                .only
                .iter()
                .map(|category| text.of("category", category)),
            ", ",
        );
        let only = (!only.is_empty()).then(|| self.say("describe.only", &[&only]));
        joined(
            [form]
                .into_iter()
                .chain(only)
                .chain(dead_zone)
                .chain(damage)
                .chain(lists),
            ", ",
        )
    }
}
