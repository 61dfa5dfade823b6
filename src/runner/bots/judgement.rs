//! A bot's rough idea of what a tower is worth, from the numbers that the side bar and the placement preview show.

use super::View;
use crate::base::math;
use crate::content::{Action, Delivery, Moment, Stat, Tag};
use crate::sim::{Body, Mount, Structure, Tower, proc_coefficient};

/// Range past this leaves the loot too far out to fetch.
const USEFUL_RANGE: f32 = 15.0;
/// What each firing property is thought to do for a tower, beyond the stats that come with it.
const PROPERTIES: [(Tag, f32); 11] = [
    (Tag::SpinUp, 1.6),
    (Tag::Returning, 1.4),
    (Tag::Funnel, 1.6),
    (Tag::Predictive, 1.15),
    (Tag::Homing, 1.05),
    (Tag::Bidirectional, 1.1),
    (Tag::Random, 0.2),
    (Tag::Sector, 0.3),
    (Tag::Manual, 0.2),
    (Tag::Orbiting, 0.4),
    (Tag::Polar, 0.4),
];

impl View<'_> {
    pub(super) fn worth(&self, tower: Body) -> f32 {
        let attacks: f32 = tower
            .mounts()
            .iter()
            .map(|mount| self.worth_of_attack(tower, mount))
            .sum();
        let properties: f32 = PROPERTIES
            .iter()
            .filter(|(tag, _)| tower.tags.has(*tag))
            .map(|(_, by)| by)
            .product();
        let critical = tower.amount(Stat::CritChance, 0.0).min(1.0)
            * (tower.amount(Stat::CritDamage, self.content.rules.combat.crit_damage.0) - 1.0);
        let blindness = if !tower.tags.has(Tag::Detector) && self.trees_have(Tag::Cloaked) {
            0.5
        } else {
            1.0
        };
        attacks * properties * (1.0 + critical) * blindness * math::pow(tower.max_health, 0.15)
    }

    fn worth_of_attack(&self, tower: Body, mount: &Mount) -> f32 {
        let power = &self.content[mount.power];
        let numbers = mount.stats(self.content, tower);
        let victims = match power.delivery {
            Delivery::Missile { pierce, .. } => {
                (1.0 + pierce.0 as f32 + tower.amount(Stat::Pierce, 0.0)).sqrt()
            }
            _ => 2.0,
        };
        let reach = numbers.range.min(USEFUL_RANGE) - numbers.dead_zone;
        let luck =
            tower.amount(Stat::ProcChance, 1.0) * proc_coefficient(power, &self.content.rules);
        let on_hit = tower
            .loadout()
            .triggers
            .iter()
            .filter(|armed| armed.trigger.on == Moment::Hit);
        let procs = on_hit.map(|armed| {
            let is_limited = !armed.trigger.when.is_empty() || armed.trigger.cooldown.0 > 0.0;
            let harm: f32 = armed
                .trigger
                .then
                .iter()
                .map(|action| self.harm_of(action))
                .sum();
            let chance = (armed.chance * luck).min(1.0);
            let readiness = if is_limited { 0.3 } else { 1.0 };
            chance * armed.strength * harm * readiness
        });
        numbers.damage * numbers.rate * victims * reach * (1.0 + procs.sum::<f32>())
    }

    /// In hits of the attack that set it off.
    fn harm_of(&self, action: &Action) -> f32 {
        match action {
            Action::Hurt(amount, _) => amount.factor(),
            Action::Cast(power) => self.content[*power]
                .damage
                .as_ref()
                .map_or(0.0, |damage| 2.5 * damage.amount.factor()),
            _ => 0.4,
        }
    }

    /// Whether the trees screen shows this on a living tree.
    fn trees_have(&self, tag: Tag) -> bool {
        self.world.director().living_trees().any(|(_, tree)| {
            tree.bought
                .iter()
                .any(|&id| self.content[id].kit.tags.contains(&tag))
        })
    }

    /// What the towers that would reach a module gain by it.
    pub(super) fn gain_from(&self, module: &Structure) -> f32 {
        let served = self.towers().filter(|(_, tower, _)| {
            tower.gap_to(module.centre()) < 4.0
                && tower
                    .reach(self.content)
                    .into_iter()
                    .any(|tile| module.covers(tile))
        });
        let gain = |(body, tower, _): (Body, &Structure, &Tower)| {
            let mut neighbours = self.world.neighbours(tower);
            neighbours.push(module);
            self.worth_as(tower, &neighbours) / self.worth_as_it_stands(body).max(1e-6) - 1.0
        };
        served
            .filter(|(body, ..)| !body.mounts().is_empty())
            .map(gain)
            .sum()
    }

    pub(super) fn worth_as(&self, tower: &Structure, neighbours: &[&Structure]) -> f32 {
        self.worth(self.world.preview(tower, neighbours).view())
    }

    /// Without passing statuses and spin, so that it compares with a preview.
    pub(super) fn worth_as_it_stands(&self, tower: Body) -> f32 {
        let mut plain = tower.to_owned_body();
        plain.details.statuses.clear();
        for mount in &mut plain.details.mounts {
            mount.state.spin = 0.0;
        }
        plain.edit().refresh(self.content);
        self.worth(plain.view())
    }
}
