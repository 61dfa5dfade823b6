//! How a bot looks after what it has built.

use super::View;
use crate::content::OrbColour;
use crate::sim::{Body, Order, Structure};

/// The light mends the rest. It pays only for a tower with less than these shares of its health or its stability.
const BATTERED: f32 = 0.2;
const UNSTABLE: f32 = 0.5;
/// It boosts a tower only while that leaves it this stable, and when it has so many times the price in red.
const STEADY: f32 = 0.75;
const RED_TO_SPARE: u32 = 3;
/// It trains a tower when that costs no more than this share of a craft.
const CHEAP_TRAINING: f32 = 0.4;

impl View<'_> {
    fn accepted(&self, order: Order) -> Option<Order> {
        self.world
            .check(self.player.id, &order)
            .ok()
            .map(|()| order)
    }

    pub(super) fn mend(&self) -> Option<Order> {
        let is_worn = |(body, structure): &(Body, &Structure)| {
            structure.tower.is_some()
                && (body.health_share() < BATTERED || structure.stability() < UNSTABLE)
        };
        let mut worn = self.world.structures().filter(is_worn);
        worn.find_map(|(_, tower)| self.accepted(Order::Mend(tower.at)))
    }

    /// It waits until the enemies that broke in have gone.
    pub(super) fn rebuild(&self) -> Option<Order> {
        let rebuilding = self.world.rebuilding_nearby(self.player.id).ok()?;
        let is_safe = |ghost: &Structure| self.enemies_within(3.0, ghost.centre()) == 0;
        let mut ghosts = rebuilding.structures.iter();
        ghosts.any(is_safe).then_some(Order::RebuildNearby)
    }

    pub(super) fn answer_mutation(&self) -> Option<Order> {
        let (structure, offer) = self
            .towers()
            .find_map(|(_, structure, tower)| Some((structure, tower.offer?)))?;
        let neighbours = self.world.neighbours(structure);
        let worth_of =
            |tower: &Structure| self.worth(self.world.preview(tower, &neighbours).view());
        let mut mutated = structure.clone();
        mutated.tower.as_mut()?.mutations.push(offer);
        Some(if worth_of(&mutated) > worth_of(structure) {
            Order::AcceptMutation(structure.at)
        } else {
            Order::RefuseMutation(structure.at)
        })
    }

    /// Buys the wider reach, and training that has become small change.
    pub(super) fn grow(&self) -> Option<Order> {
        let rules = &self.content.rules.towers;
        let step = self.step();
        self.towers().find_map(|(_, structure, tower)| {
            if rules.widen_price.0 <= step
                && let Some(order) = self.accepted(Order::Widen(structure.at))
            {
                return Some(order);
            }
            let is_cheap = tower.level_price(rules) as f32 <= CHEAP_TRAINING * step as f32;
            let is_a_leap = tower.trained_level(rules) > tower.level + 2;
            if is_cheap && is_a_leap {
                self.accepted(Order::LevelUp(structure.at))
            } else {
                None
            }
        })
    }

    /// Spends red that it has no other use for on its weakest tower.
    pub(super) fn boost(&self) -> Option<Order> {
        let (_, weakest, _) = self
            .towers()
            .filter(|(_, tower, _)| tower.stability() > STEADY)
            .min_by(|(_, a, _), (_, b, _)| a.power().total_cmp(&b.power()))?;
        let price = weakest.empower_price(&self.content.rules.structures);
        let kept = price.saturating_mul(RED_TO_SPARE).max(self.step());
        if self.can_pay(OrbColour::Red, kept) {
            self.accepted(Order::Empower(weakest.at))
        } else {
            None
        }
    }
}
