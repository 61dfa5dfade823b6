//! How a bot turns grey orbs into the colours that it is short of.

use super::View;
use crate::base::Vec2;
use crate::content::{Machine, OrbColour, Process};
use crate::sim::{Order, Pile, Structure};

/// A smaller batch is not worth an order.
const LEAST_BATCH: u32 = 12;
/// Until it has its towers, it converts nothing unless it has this many grey.
const SPARE_GREY: u32 = 100;
/// It likes to hold this share of a craft's price in red, and this share in any other colour.
const RED_SHARE: f32 = 0.3;
const OTHER_SHARE: f32 = 0.1;

impl View<'_> {
    fn machine_for(&self, colour: OrbColour) -> Option<&Structure> {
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

    /// A batch that would last it a craft or two, once it has run low and has the grey for one.
    fn batch_wanted(&self, machine: &Machine) -> Option<u32> {
        let share = if machine.makes == OrbColour::Red {
            RED_SHARE
        } else {
            OTHER_SHARE
        };
        let step = self.step();
        let count = (step as f32 * share) as u32;
        let is_low = !self.can_pay(machine.makes, count / 3);
        (count >= LEAST_BATCH && is_low && self.can_pay(OrbColour::Grey, step)).then_some(count)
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
