//! How a bot turns grey orbs into the colours that it is short of.

use super::View;
use crate::base::Vec2;
use crate::content::{Machine, OrbColour, Process};
use crate::sim::{Order, Pile, Structure};

/// A smaller batch is not worth an order.
const LEAST_BATCH: u32 = 4;
/// Until it has its towers, it converts nothing unless it has this many grey.
const SPARE_GREY: u32 = 100;
/// It wants at least this many tenths as much red as grey, for modules.
const RED_TENTHS: u32 = 5;

impl View<'_> {
    pub(super) fn machine_for(&self, colour: OrbColour) -> Option<&Structure> {
        self.structures().find(|each| {
            each.machine(self.content)
                .is_some_and(|machine| machine.makes == colour)
        })
    }

    /// Loads a machine, or first buys it.
    pub(super) fn convert(&self) -> Option<Order> {
        if self.is_short_of_towers() && self.player.orbs.grey < SPARE_GREY {
            return None;
        }
        for (id, fixture) in self.content.fixtures.iter() {
            let Some(machine) = &fixture.machine else {
                continue;
            };
            let Some(count) = self.batch_wanted(machine) else {
                continue;
            };
            let order = match self.machine_for(machine.makes) {
                Some(built) => self
                    .is_ready(built, machine)
                    .then_some(Order::Load(built.at, count)),
                None => self.buy_fixture(id, self.machine_lots(machine)),
            };
            if order.is_some() {
                return order;
            }
        }
        None
    }

    /// What its head needs, but at least some red for modules, and a little green for repairs.
    fn batch_wanted(&self, machine: &Machine) -> Option<u32> {
        let orbs = self.player.orbs;
        let colour = machine.makes;
        let grey_each = machine.grey_each.0;
        let head = self.mix(self.main_head()?, 1)?;
        let least_tenths = if colour == OrbColour::Red {
            RED_TENTHS
        } else {
            0
        };
        let tenths = (10 * head[colour] / head.grey.max(1)).max(least_tenths);
        let wanted = (orbs.grey.saturating_mul(tenths) / 10).max(self.world.round() / 3);
        // Each one that it makes uses up grey, and so lowers the number wanted.
        let count =
            wanted.saturating_sub(orbs[colour]).saturating_mul(10) / (10 + grey_each * tenths);
        let count = count.min(orbs.grey / grey_each);
        (count >= LEAST_BATCH && orbs[colour].saturating_mul(2) <= wanted).then_some(count)
    }

    /// It is idle and in reach, and its last batch has been picked up.
    fn is_ready(&self, built: &Structure, machine: &Machine) -> bool {
        let is_its_batch = |pile: &Pile| {
            pile.colour == machine.makes
                && pile.light == 0.0
                && pile.count >= LEAST_BATCH
                && built.gap_to(pile.pos) < 1.0
        };
        built.batch.is_none()
            && self.can_reach(built)
            && !self.world.piles().iter().any(is_its_batch)
    }

    /// Where to stand for a machine that works only with someone beside it.
    pub(super) fn machine_to_attend(&self) -> Option<Vec2> {
        let needs_it = |each: &&Structure| {
            each.batch.is_some()
                && each
                    .machine(self.content)
                    .is_some_and(|machine| matches!(machine.process, Process::Attended))
        };
        self.structures()
            .find(needs_it)
            .map(|machine| machine.centre() + Vec2::new(1.5, 0.0))
    }
}
