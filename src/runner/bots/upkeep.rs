//! How a bot looks after what it has built.

use super::View;
use super::building::{head_power, tier_of};
use super::shopping::LEAP;
use crate::content::{ModuleKind, OrbColour};
use crate::sim::{Body, Order, Structure};

/// It mends what has less than these shares of its health or its stability.
const BATTERED: f32 = 0.35;
const UNSTABLE: f32 = 0.5;
/// It gives a targeting module, and any other on-or-off module, one more power in so many rounds.
const ROUNDS_A_TARGETING_POWER: u32 = 10;
const ROUNDS_A_POWER: u32 = 30;

impl View<'_> {
    /// Towers first.
    pub(super) fn mend(&self) -> Option<Order> {
        let needs_it = |(body, structure): &(Body, &Structure)| {
            let is_worn = body.health_share() < BATTERED || structure.stability() < UNSTABLE;
            is_worn
                && self
                    .world
                    .check(self.player.id, &Order::Mend(structure.at))
                    .is_ok()
        };
        let (_, neediest) = self
            .world
            .structures()
            .filter(needs_it)
            .max_by_key(|(_, each)| each.tower.is_some())?;
        Some(Order::Mend(neediest.at))
    }

    /// Towers first. A module no stronger than its weakest is left, since it may have demolished that one itself.
    pub(super) fn rebuild(&self) -> Option<Order> {
        let weakest = self.weakest_module().map_or(0.0, Structure::power);
        let is_missed = |ghost: &&Structure| {
            let is_exotic = ghost
                .card
                .module()
                .is_some_and(|id| matches!(self.content[id].kind, ModuleKind::Exotic(_)));
            let is_wanted = ghost.tower.is_some()
                || is_exotic
                || (ghost.is_module() && ghost.power() > weakest);
            is_wanted
                && self
                    .world
                    .check(self.player.id, &Order::Rebuild(ghost.at))
                    .is_ok()
        };
        let ghost = self
            .world
            .ghosts()
            .iter()
            .filter(is_missed)
            .max_by_key(|ghost| ghost.tower.is_some())?;
        Some(Order::Rebuild(ghost.at))
    }

    pub(super) fn answer_mutation(&self) -> Option<Order> {
        let (body, structure, offer) = self
            .towers()
            .find_map(|(body, structure, tower)| Some((body, structure, tower.offer?)))?;
        let mut mutated = structure.clone();
        mutated.tower.as_mut()?.mutations.push(offer);
        let gains = self.worth_as(&mutated, &self.world.neighbours(structure))
            > self.worth_as_it_stands(body);
        Some(if gains {
            Order::AcceptMutation(structure.at)
        } else {
            Order::RefuseMutation(structure.at)
        })
    }

    /// Buys the wider reach, and the levels that Targeting III needs when they have become small change.
    pub(super) fn grow(&self) -> Option<Order> {
        let rules = &self.content.rules.towers;
        for (_, structure, tower) in self.towers().filter(|(_, each, _)| self.can_reach(each)) {
            let widen = Order::Widen(structure.at);
            if self.world.check(self.player.id, &widen).is_ok() {
                return Some(widen);
            }
            let is_cheap = self.can_pay(OrbColour::Grey, 10 * tower.level_price(rules));
            if tower.level < rules.targeting_3_level.0 && is_cheap {
                return Some(Order::LevelUp(structure.at));
            }
        }
        None
    }

    /// Raises the power of on-or-off modules, which is their health, as the rounds go by.
    pub(super) fn harden(&self) -> Option<Order> {
        let is_frail = |each: &&Structure| {
            let Some(module) = each.card.module().map(|id| &self.content[id]) else {
                return false;
            };
            let rounds_a_power = if tier_of(module) > 1 {
                ROUNDS_A_TARGETING_POWER
            } else {
                ROUNDS_A_POWER
            };
            let wanted = (self.world.round() / rounds_a_power) as f32;
            matches!(module.kind, ModuleKind::Exotic(_))
                && each.power() < wanted
                && self.can_empower(each, 1)
        };
        self.structures()
            .find(is_frail)
            .map(|each| Order::Empower(each.at))
    }

    /// Raises the power of a base that lags far behind its head, while that is small change.
    pub(super) fn strengthen_base(&self) -> Option<Order> {
        let lags = |each: &&Structure| {
            each.card.power * LEAP < head_power(each)
                && each.stability() > 0.7
                && self.can_empower(each, 5)
        };
        self.structures()
            .find(lags)
            .map(|tower| Order::Empower(tower.at))
    }

    /// Whether it is in reach, and the bot could pay so many times over.
    fn can_empower(&self, structure: &Structure, times: u32) -> bool {
        let price = structure.empower_price(&self.content.rules.structures);
        self.can_pay(OrbColour::Red, price.saturating_mul(times)) && self.can_reach(structure)
    }
}
