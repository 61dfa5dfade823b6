//! The numbers of an entry, each under a name that its card's sentence can ask for.

use super::{Describer, percent};
use crate::base::Id;
use crate::content::{
    Action, Adjust, Amount, Argument, Condition, Cost, Delivery, Kit, Limit, Modifier, Moment,
    Pace, Power, Trigger, number, snake_case,
};

/// In the order of the data. A name that comes again is numbered: `damage`, `damage2`.
#[derive(Default)]
pub struct Figures(pub Vec<(String, String)>);

impl Figures {
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(each, _)| each == name)?;
        Some(value)
    }

    pub(super) fn add(&mut self, name: &str, value: String) {
        let mut numbered = name.to_owned();
        for repeat in 2.. {
            if self.get(&numbered).is_none() {
                break;
            }
            numbered = format!("{name}{repeat}");
        }
        self.0.push((numbered, value));
    }

    pub(super) fn add_number(&mut self, name: &str, value: f32) {
        self.add(name, number(value));
    }
}

/// Follows effects into each other, as deep as a description does and one step more.
const DEPTH: u8 = 4;

impl Describer<'_> {
    fn inner(self) -> Option<Self> {
        (self.depth < DEPTH).then_some(Describer {
            depth: self.depth + 1,
            ..self
        })
    }

    pub(super) fn kit_figures(self, kit: &Kit, figures: &mut Figures) {
        for &modifier in &kit.stats {
            self.modifier_figure(modifier, figures);
        }
        for trigger in &kit.triggers {
            self.trigger_figures(trigger, figures);
        }
        for &power in &kit.powers {
            if let Some(inner) = self.inner() {
                inner.paid_power_figures(power, figures);
            }
        }
    }

    /// The direction is part of the name, so a sentence that says "more" cannot show a loss.
    fn modifier_figure(self, modifier: Modifier, figures: &mut Figures) {
        let (stat, change, is_share) = match modifier.scaled(self.strength) {
            Modifier::Add(stat, value) => (stat, value.0, stat.is_share()),
            Modifier::Percent(stat, value) => (stat, value.0 / 100.0, true),
            Modifier::Times(stat, value) => (stat, value.0 - 1.0, true),
        };
        let direction = if change < 0.0 { "less" } else { "more" };
        let shown = if is_share { percent } else { number };
        figures.add(
            &format!("{direction}_{}", snake_case(stat)),
            shown(change.abs()),
        );
    }

    fn trigger_figures(self, trigger: &Trigger, figures: &mut Figures) {
        if let Moment::Every(period) = trigger.on {
            figures.add_number("every", period.0);
        }
        for condition in &trigger.when {
            condition_figure(condition, figures);
        }
        let (chance, strength) = trigger.stacked(self.strength);
        if trigger.chance.0 < 1.0 {
            figures.add("chance", percent(chance.min(1.0)));
        }
        if trigger.cooldown.0 > 0.0 {
            figures.add_number("cooldown", trigger.cooldown.0);
        }
        Describer { strength, ..self }.actions_figures(&trigger.then, figures);
    }

    fn actions_figures(self, actions: &[Action], figures: &mut Figures) {
        for action in actions {
            self.action_figures(action, figures);
        }
    }

    fn action_figures(self, action: &Action, figures: &mut Figures) {
        let content = self.content;
        let Some(inner) = self.inner() else { return };
        match action {
            Action::Cast(power) => inner.power_figures(*power, figures),
            Action::Push(tiles) if tiles.0 < 0.0 => figures.add_number("pull", -tiles.0),
            Action::Push(tiles) => figures.add_number("push", tiles.0),
            Action::Hurt(amount, _) => figures.add("damage", self.amount_figure(*amount)),
            Action::Heal(_, amount) => figures.add("heal", self.amount_figure(*amount)),
            Action::Light(share) => figures.add("light", percent(share.0 * self.strength)),
            Action::Energy(amount) => figures.add_number("energy", amount.0 * self.strength),
            Action::Apply {
                status,
                seconds,
                stacks,
                magnitude,
                ..
            } => {
                figures.add_number("seconds", seconds.0);
                let status = &content[*status];
                if status.max_stacks.0 > 1 {
                    figures.add("stacks", status.max_stacks.0.to_string());
                }
                let strength = self.strength * magnitude.0 * stacks.0 as f32;
                let inner = Describer { strength, ..inner };
                if let Some(amount) = status.absorbs {
                    figures.add("absorbs", inner.amount_figure(amount));
                }
                inner.kit_figures(&status.kit, figures);
            }
            Action::Summon {
                creature,
                count,
                seconds,
                limit,
            } => {
                figures.add("count", count.0.to_string());
                if let Limit::Fixed(most) = limit {
                    figures.add("most", most.0.to_string());
                }
                if let Some(seconds) = seconds {
                    figures.add_number("seconds", seconds.0);
                }
                inner.kit_figures(&content[*creature].kit, figures);
            }
            Action::Brood(_, count) => figures.add("count", count.0.to_string()),
            Action::Mint(_, count) => figures.add("count", count.0.to_string()),
            Action::Transform { seconds, .. } => figures.add_number("seconds", seconds.0),
            Action::Cull(share) => figures.add("cull", percent(share.0)),
            Action::Alarm(reach) => figures.add_number("radius", reach.0),
            Action::Grant(boon) => {
                let granted = Describer {
                    strength: 1.0,
                    ..inner
                };
                granted.kit_figures(&content[*boon].kit, figures);
            }
            Action::If {
                when,
                then,
                otherwise,
            } => {
                for condition in when {
                    condition_figure(condition, figures);
                }
                self.actions_figures(then, figures);
                self.actions_figures(otherwise, figures);
            }
            Action::Script(script) => {
                for (name, argument) in &content[*script].arguments {
                    match argument {
                        Argument::Whole(whole) => figures.add(name, whole.to_string()),
                        Argument::Decimal(decimal) => figures.add_number(name, decimal.0),
                        Argument::Flag(_) | Argument::Text(_) => {}
                    }
                }
            }
            Action::Cleanse(..)
            | Action::Reload(_)
            | Action::Polymorph
            | Action::Teleport
            | Action::EndForm
            | Action::Steal
            | Action::Offer { .. } => {}
        }
    }

    fn amount_figure(self, amount: Amount) -> String {
        let factor = amount.factor() * self.strength;
        match amount {
            Amount::Flat(_) => number(factor),
            _ => percent(factor),
        }
    }

    pub(super) fn paid_power_figures(self, id: Id<Power>, figures: &mut Figures) {
        let power = &self.content[id];
        match power.pace {
            Pace::PerSecond(rate) => figures.add_number("rate", rate.0),
            Pace::Cooldown(period) | Pace::Steady(period) => figures.add_number("every", period.0),
        }
        for cost in &power.casting.costs {
            match *cost {
                Cost::Energy(amount) | Cost::Health(amount) | Cost::Lifeblood(amount) => {
                    figures.add_number("cost", amount.0);
                }
                Cost::Orbs(_, count) => figures.add("cost", count.0.to_string()),
                Cost::Clay(count) => figures.add("cost", count.0.to_string()),
            }
        }
        self.power_figures(id, figures);
    }

    pub(super) fn power_figures(self, id: Id<Power>, figures: &mut Figures) {
        let power = &self.content[id];
        if power.pattern.count.0 > 1 {
            figures.add("count", power.pattern.count.0.to_string());
        }
        if power.casting.windup.0 > 0.0 {
            figures.add_number("delay", power.casting.windup.0);
        }
        if power.casting.dead_zone.0 > 0.0 {
            figures.add_number("dead_zone", power.casting.dead_zone.0);
        }
        match power.delivery {
            Delivery::Burst { radius, .. } => {
                figures.add_number("radius", radius.unwrap_or(power.range).0);
            }
            Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => {
                figures.add_number("radius", radius.0);
            }
            Delivery::Field {
                radius,
                lifetime,
                every,
                ..
            } => {
                figures.add_number("radius", radius.0);
                figures.add_number("lasts", lifetime.0);
                figures.add_number("tick", every.0);
            }
            Delivery::Chain { jumps, .. } => figures.add("jumps", jumps.0.to_string()),
            Delivery::Repeater { power, count, .. } => {
                figures.add("count", count.0.to_string());
                if let Some(inner) = self.inner() {
                    inner.power_figures(power, figures);
                }
            }
            _ => figures.add_number("range", power.range.0),
        }
        if let Some(damage) = &power.damage {
            let shown = match damage.adjust {
                None | Some(Adjust::Add(_)) => self.amount_figure(damage.amount),
                Some(Adjust::Times(by)) => {
                    let strength = self.strength * by.0;
                    Describer { strength, ..self }.amount_figure(damage.amount)
                }
                Some(Adjust::Set(to)) => number(to.0),
                Some(Adjust::Between(low, high)) => format!("{}–{}", number(low.0), number(high.0)),
            };
            figures.add("damage", shown);
            if let Some(Adjust::Add(more)) = damage.adjust {
                figures.add_number("plus", more.0);
            }
        }
        for actions in [&power.on_cast, &power.on_hit, &power.on_end] {
            self.actions_figures(actions, figures);
        }
    }
}

fn condition_figure(condition: &Condition, figures: &mut Figures) {
    match condition {
        Condition::Below(_, share) | Condition::LightBelow(share) => {
            figures.add("below", percent(share.0));
        }
        Condition::Within(reach) => figures.add_number("within", reach.0),
        Condition::AtLeast(_, _, least) => figures.add_number("at_least", least.0),
        Condition::Not(inner) => condition_figure(inner, figures),
        _ => {}
    }
}
