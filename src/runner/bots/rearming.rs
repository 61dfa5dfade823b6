//! Changing a tower's head when the trees have learnt to shrug it off.

use super::View;
use super::plan::upright;
use crate::content::Part;
use crate::runner::tower_changes;
use crate::sim::{Body, Card, Order, Structure};

/// It looks for another head once less than this share of a tower's damage gets through.
const COUNTERED: f32 = 0.7;
/// The new one must get this many times as much through.
const BETTER: f32 = 1.3;
/// It spends at most this share of a craft's price on one, since most of a tower's power is in its base.
const HEAD_SHARE: f32 = 0.5;
const MOST_ALIKE: usize = 2;
/// A weaker head would be taken for a makeshift.
const LEAST_POWER: u32 = 2;

impl View<'_> {
    /// Crafts the head that would do most for a countered tower.
    pub(super) fn rearm(&self) -> Option<Order> {
        if self.player.hand.cards().next().is_some() {
            return None;
        }
        let countered: Vec<_> = self
            .towers()
            .filter(|(body, tower, _)| self.can_reach(tower) && self.fitness(*body) < COUNTERED)
            .collect();
        if countered.is_empty() {
            return None;
        }
        let budget = (self.step() as f32 * HEAD_SHARE) as u32;
        let mut best = None;
        let mut best_gain = 0.0;
        for &part in self.world.book() {
            if !self.can_hold_a_base(part) || self.leans_on(part) {
                continue;
            }
            let power = (budget / self.mix(part, 1)?.total()).min(self.affordable(part));
            if power < LEAST_POWER {
                continue;
            }
            for &(body, tower, _) in &countered {
                if let Some(gain) = self.gain_by_rearming(body, tower, &self.card(part, power))
                    && gain > best_gain
                {
                    best_gain = gain;
                    best = self.mix(part, power);
                }
            }
        }
        best.map(Order::Craft)
    }

    /// Whether so many towers have this head that the trees would only learn to answer it next.
    fn leans_on(&self, part: Part) -> bool {
        let heads = self.structures().flat_map(Structure::heads);
        heads.filter(|head| head.part == part).count() >= MOST_ALIKE
    }

    /// None unless much more of the tower's damage would get through.
    fn gain_by_rearming(&self, body: Body, tower: &Structure, head: &Card) -> Option<f32> {
        let card_use = self.world.card_use(self.player.id, head, upright(tower.at));
        let after = tower_changes(self.world, head, &card_use)
            .first()?
            .preview(self.world);
        (self.fitness(after.view()) >= BETTER * self.fitness(body))
            .then(|| self.worth(after.view()) - self.worth(body))
    }
}
