//! Describes whole entries: parts, gear, boons, bosses and the like.

use super::{Describer, joined, percent};
use crate::base::Id;
use crate::content::{
    Base, Boon, Boss, Category, Cost, Deck, DeckStructure, Fixture, Gear, Head, Kit, ModuleKind,
    Mutation, Pace, Part, Power, Upgrade, number,
};

impl Describer<'_> {
    /// An entry's own sentence, then what its kit does.
    pub fn entry(self, about: &str, kit: &Kit) -> String {
        self.sentences([about.into(), self.kit(kit)])
    }

    pub(super) fn part_in_full(self, part: Part) -> String {
        let content = self.content;
        let numbers = match part {
            Part::Base(id) => self.base(&content[id]),
            Part::Head(id) => self.head(&content[id]),
            Part::Module(id) => self.kit(&content[id].kit),
            Part::Fixture(id) => self.fixture(&content[id]),
            Part::Scroll(id) => self.power(content[id].power),
        };
        let limit = match part {
            Part::Module(id) if content[id].kind == ModuleKind::Proc => self.chain_limit(),
            Part::Scroll(id) if self.harms_bosses(content[id].power) => self.boss_limit(),
            _ => String::new(),
        };
        self.sentences([content.part(part).about.into(), numbers, limit])
    }

    fn chain_limit(self) -> String {
        match self.content.rules.combat.chain_share {
            Some(share) => self.say("describe.chained", &[&percent(share.0)]),
            None => String::new(),
        }
    }

    /// The most that a cast takes of a boss's health, or nothing if there is no such rule.
    pub fn boss_limit(self) -> String {
        match self.content.rules.combat.boss_share_a_cast {
            Some(share) => self.say("describe.boss_limit", &[&percent(share.0)]),
            None => String::new(),
        }
    }

    fn harms_bosses(self, id: Id<Power>) -> bool {
        let power = &self.content[id];
        power.damage.is_some() && (power.only.is_empty() || power.only.contains(&Category::Boss))
    }

    fn base(self, base: &Base) -> String {
        let (width, height) = base.plan.size;
        let sockets = base.sockets.len();
        let reach = base.plan.reach.len();
        let health = number(base.health.0);
        let line = self.say(
            "describe.base",
            &[&width, &height, &sockets, &reach, &health],
        );
        self.entry(&line, &base.kit)
    }

    fn head(self, head: &Head) -> String {
        let power = &self.content[head.power];
        let damage = number(head.damage.0);
        let rate = number(power.pace.per_second());
        let range = number(power.range.0);
        let line = self.say("describe.head", &[&damage, &rate, &range]);
        self.sentences([line, self.power(head.power), self.kit(&head.kit)])
    }

    fn fixture(self, fixture: &Fixture) -> String {
        let mut lines = Vec::new();
        if let Some(machine) = &fixture.machine {
            let grey = number(machine.grey_each.0 as f32);
            let seconds = number(machine.seconds.0);
            let radius = number(machine.radius.0);
            let text = &self.content.text;
            lines.push(text.fill_of("process", machine.process, &[&grey, &seconds, &radius]));
        }
        lines.push(self.say("describe.fixture", &[&number(fixture.health.0)]));
        self.sentences(lines)
    }

    pub(super) fn mutation_in_full(self, mutation: &Mutation) -> String {
        self.sentences([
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

    pub(super) fn gear_in_full(self, gear: &Gear) -> String {
        let mut lines = vec![self.entry(&gear.about, &gear.kit)];
        if let Some(weapon) = &gear.weapon {
            lines.push(self.say("describe.attack", &[&self.paid_power(weapon.attack)]));
            lines.push(self.say("describe.special", &[&self.paid_power(weapon.special)]));
        }
        self.sentences(lines)
    }

    pub(super) fn boon_in_full(self, boon: &Boon) -> String {
        self.sentences([
            self.entry(&boon.about, &boon.kit),
            self.labelled("describe.towers", &boon.towers),
            self.labelled("describe.orb", &boon.orb),
        ])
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
        let moves = moves.join(", ");
        let rune = &self.content[boss.rune].name;
        let line = match boss.round {
            Some(round) => self.say("describe.boss", &[&round.0, &moves, rune]),
            None if boss.finale => self.say("describe.last_boss", &[&moves, rune]),
            None => self.say("describe.drawn_boss", &[&moves, rune]),
        };
        self.sentences([
            boss.about.clone(),
            self.tasks(boss),
            line,
            self.boss_limit(),
        ])
    }

    fn tasks(self, boss: &Boss) -> String {
        let mut jobs = Vec::new();
        for (_, task) in self.content.tasks.iter() {
            if std::ptr::eq(&self.content[task.boss], boss) && !jobs.contains(&task.says) {
                jobs.push(task.says.clone());
            }
        }
        if jobs.is_empty() {
            return String::new();
        }
        self.say("describe.tasks", &[&self.sentences(jobs)])
    }

    pub fn deck(self, deck: &Deck) -> String {
        let (first, second) = match deck.structure {
            DeckStructure::Array { slots } => (slots.0.to_string(), String::new()),
            DeckStructure::Stack { fresh, bonus } => (number(fresh.0), percent(bonus.0)),
            DeckStructure::Queue { stability_a_second } => {
                (percent(stability_a_second.0), String::new())
            }
            DeckStructure::HashMap { slots, merge } => (slots.0.to_string(), percent(merge.0)),
            DeckStructure::Tree { depth_bonus, .. } => (percent(depth_bonus.0), String::new()),
            DeckStructure::Heap { discount } => (percent(discount.0), String::new()),
        };
        let text = &self.content.text;
        let mut lines = vec![
            deck.about.clone(),
            text.fill_of("deck", deck.structure, &[&first, &second]),
        ];
        if deck.toll.0 > 0.0 {
            lines.push(text.fill_of("toll", deck.structure, &[&percent(deck.toll.0)]));
        }
        if let DeckStructure::Tree {
            levels: Some(levels),
            ..
        } = deck.structure
        {
            lines.push(self.say("deck.levels", &[&levels.0]));
        }
        self.sentences(lines)
    }

    /// A power with its own sentence, its pace and its price.
    pub fn power_card(self, id: Id<Power>) -> String {
        self.sentences([self.content[id].about.clone(), self.paid_power(id)])
    }

    fn paid_power(self, id: Id<Power>) -> String {
        let power = &self.content[id];
        let text = &self.content.text;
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
        let line = self.kit(kit);
        if line.is_empty() {
            line
        } else {
            self.say(key, &[&line])
        }
    }
}
