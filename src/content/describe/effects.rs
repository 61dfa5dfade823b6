//! Describes the vocabulary of effects: kits, triggers, conditions, actions and powers.

use super::{Describer, joined, percent};
use crate::base::Id;
use crate::content::{
    Action, Adjust, Amount, Condition, Damage, Delivery, Kit, Limit, Modifier, Moment, Need, Once,
    Power, Status, Trigger, Who, Whom, number,
};
use std::fmt::Display;

impl Describer<'_> {
    pub fn kit(self, kit: &Kit) -> String {
        let plain = kit.stats.iter().map(|&modifier| self.modifier(modifier));
        let plain = plain.chain(kit.tags.iter().map(|&tag| self.content.tag_name(tag)));
        let powers = kit
            .powers
            .iter()
            .map(|&id| self.say("describe.uses", &[&self.content[id].name]));
        let all = [joined(plain, ", ")]
            .into_iter()
            .chain(kit.triggers.iter().map(|each| self.trigger(each)))
            .chain(powers);
        if self.depth == 0 {
            self.sentences(all)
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
            &[
                &change,
                &self.content.mid_sentence(&self.content.stat_name(stat)),
            ],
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
        if chance < 1.0 {
            cue.push(self.say("describe.chance", &[&percent(chance)]));
        }
        if trigger.cooldown.0 > 0.0 {
            cue.push(self.say("describe.cooldown", &[&number(trigger.cooldown.0)]));
        }
        if let Some(once) = trigger.once {
            cue.push(self.content.text.of("once", once));
        }
        format!(
            "{}: {}",
            joined(cue, ", "),
            Describer { strength, ..self }.actions(&trigger.then)
        )
    }

    fn condition(self, condition: &Condition) -> String {
        let content = self.content;
        let text = &self.content.text;
        let (first, second) = match condition {
            Condition::From(slot) => (text.of("move", slot), String::new()),
            Condition::Below(who, share) => (text.of("who", who), percent(share.0)),
            Condition::Within(reach) => (number(reach.0), String::new()),
            Condition::Has(who, status) => (text.of("who", who), content[*status].name.clone()),
            Condition::Is(category) => (text.of("category", category), String::new()),
            Condition::Owns(boon) => (content[*boon].name.clone(), String::new()),
            Condition::InAura(who) => (text.of("who", who), String::new()),
            Condition::Not(inner) => (self.condition(inner), String::new()),
            Condition::LightBelow(share) => (percent(share.0), String::new()),
            Condition::Tagged(who, tag) => (text.of("who", who), content.tag_name(*tag)),
            Condition::AtLeast(who, stat, least) => {
                let stat = content.mid_sentence(&content.stat_name(*stat));
                let least = self.say("describe.modifier", &[&number(least.0), &stat]);
                (text.of("who", who), least)
            }
            Condition::Wears(gear) => (content[*gear].name.clone(), String::new()),
            Condition::Using(power) => (content[*power].name.clone(), String::new()),
            Condition::CarryingOrb | Condition::Overcharged | Condition::Script(_) => {
                Default::default()
            }
        };
        text.fill_of("condition", condition, &[&first, &second])
    }

    fn actions(self, actions: &[Action]) -> String {
        joined(actions.iter().map(|action| self.action(action)), ", ")
    }

    fn action(self, action: &Action) -> String {
        let content = self.content;
        let text = &self.content.text;
        let who = |who: &Who| text.of("who", who);
        let values: Vec<String> = match action {
            Action::Cast(power) => return self.deeper(|inner| inner.power(*power)),
            Action::Push(tiles) if tiles.0 < 0.0 => {
                return self.say("action.pull", &[&number(-tiles.0)]);
            }
            Action::Push(tiles) => vec![number(tiles.0)],
            Action::Hurt(amount, element) => {
                vec![self.amount(*amount), content.element_name(*element)]
            }
            Action::Heal(to, Amount::Total(share)) => {
                let share = percent(share.0 * self.strength);
                vec![who(to), self.say("amount.harm", &[&share])]
            }
            Action::Heal(to, amount) => vec![who(to), self.amount(*amount)],
            Action::Light(share) => vec![percent(share.0 * self.strength)],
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
                    Describer { strength, ..self }.deeper(|inner| inner.status(&content[*status]));
                let effect = if effect.is_empty() {
                    effect
                } else {
                    format!(" ({effect})")
                };
                vec![
                    who(to),
                    content.mid_sentence(&content[*status].name),
                    number(seconds.0),
                    effect,
                ]
            }
            Action::Cleanse(from, status) => {
                vec![who(from), content.mid_sentence(&content[*status].name)]
            }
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
                    content.mid_sentence(&content[*creature].name),
                    more,
                ]
            }
            Action::Brood(shape, count) => {
                vec![
                    count.0.to_string(),
                    content.mid_sentence(&content[*shape].name),
                ]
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
            | Action::EndForm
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

    fn status(self, status: &Status) -> String {
        let shield = status
            .absorbs
            .map(|amount| self.say("describe.absorbs", &[&self.amount(amount)]));
        joined(shield.into_iter().chain([self.kit(&status.kit)]), "; ")
    }

    fn amount(self, amount: Amount) -> String {
        let factor = amount.factor() * self.strength;
        if let Amount::Stat(stat, _) = amount {
            let name = self.content.mid_sentence(&self.content.stat_name(stat));
            return self.say("amount.stat", &[&percent(factor), &name]);
        }
        self.content
            .text
            .fill_of("amount", amount, &[&number(factor), &percent(factor)])
    }

    pub fn power(self, id: Id<Power>) -> String {
        let power = &self.content[id];
        let text = &self.content.text;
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
        let mut pieces = vec![form];
        if !power.only.is_empty() {
            let categories = power
                .only
                .iter()
                .map(|category| text.of("category", category));
            pieces.push(self.say("describe.only", &[&joined(categories, ", ")]));
        }
        if let Delivery::Field { once: true, .. } = power.delivery {
            pieces.push(text.of("once", Once::PerBody));
        }
        for need in &power.casting.needs {
            if let Need::Wears(gear) = *need {
                pieces.push(self.condition(&Condition::Wears(gear)));
            }
        }
        let dead_zone = power.casting.dead_zone.0;
        if dead_zone > 0.0 {
            pieces.push(self.say("describe.dead_zone", &[&number(dead_zone)]));
        }
        if let Some(damage) = &power.damage {
            pieces.push(self.damage(damage));
        }
        for actions in [&power.on_cast, &power.on_hit, &power.on_end] {
            pieces.push(self.actions(actions));
        }
        joined(pieces, ", ")
    }

    fn damage(self, damage: &Damage) -> String {
        let hurt = Action::Hurt(damage.amount, damage.element);
        let element = self.content.element_name(damage.element);
        match damage.adjust {
            None => self.action(&hurt),
            Some(Adjust::Times(by)) => {
                let strength = self.strength * by.0;
                Describer { strength, ..self }.action(&hurt)
            }
            Some(Adjust::Add(more)) => {
                self.say("describe.plus", &[&self.action(&hurt), &number(more.0)])
            }
            Some(Adjust::Set(to)) => self.say("action.hurt", &[&number(to.0), &element]),
            Some(Adjust::Between(low, high)) => self.say(
                "describe.between",
                &[&number(low.0), &number(high.0), &element],
            ),
        }
    }
}
