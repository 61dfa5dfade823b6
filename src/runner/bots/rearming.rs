//! Changing a tower's head when the trees have learnt to shrug it off.

use super::View;
use super::plan::upright;
use crate::base::Stream;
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
    /// Crafts the first head, in an order of its own taste, that would help a countered tower.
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
        let mut heads = self.world.book().to_vec();
        heads.retain(|&part| self.can_hold_a_base(part));
        Stream::new(self.world.setup().seed, "second taste").shuffle(&mut heads);
        heads.into_iter().find_map(|part| {
            let power = (budget / self.mix(part, 1)?.total()).min(self.affordable(part));
            if power < LEAST_POWER || self.leans_on(part) {
                return None;
            }
            let head = self.card(part, power);
            let mut towers = countered.iter();
            let helps = towers.any(|&(body, tower, _)| self.gains_by_rearming(body, tower, &head));
            self.mix(part, power).filter(|_| helps).map(Order::Craft)
        })
    }

    /// Whether so many towers have this head that the trees would only learn to answer it next.
    fn leans_on(&self, part: Part) -> bool {
        let heads = self.structures().flat_map(Structure::heads);
        heads.filter(|head| head.part == part).count() >= MOST_ALIKE
    }

    /// Whether much more of the tower's damage would get through, and it would be the better for that.
    fn gains_by_rearming(&self, body: Body, tower: &Structure, head: &Card) -> bool {
        let card_use = self.world.card_use(self.player.id, head, upright(tower.at));
        tower_changes(self.world, head, &card_use)
            .iter()
            .any(|change| {
                let after = change.preview(self.world);
                self.fitness(after.view()) >= BETTER * self.fitness(body)
                    && self.worth(after.view()) > self.worth(body)
            })
    }
}
