//! Statuses grow older every tick, but are only looked at in the ticks when something is due.
//!
//! They lie on the heap, and fetching a whole horde's was a sixth of a tick. So a body's core counts the ticks that
//! its statuses are owed, and they are paid before anything changes them or reads their times.

use crate::base::Ticks;
use crate::content::{Content, Moment};
use crate::sim::model::body::{Body, BodyMut};
use crate::sim::model::status::ActiveStatus;
use std::borrow::Cow;

#[derive(Default, Clone, Copy)]
pub struct Ageing {
    /// The ticks that have passed and have not been put on the statuses.
    owed: u8,
    /// The further ticks in which nothing can be due.
    quiet: u8,
}

impl Ageing {
    /// Lets a tick pass, if nothing can be due in it.
    #[inline]
    pub fn passes_quietly(&mut self) -> bool {
        let is_quiet = self.quiet > 0;
        self.quiet -= u8::from(is_quiet);
        self.owed += u8::from(is_quiet);
        is_quiet
    }

    /// What was foreseen may no longer hold.
    pub(super) fn wake(&mut self) {
        self.quiet = 0;
    }
}

fn age_by(statuses: &mut [ActiveStatus], ticks: u8) {
    for active in statuses {
        active.age = active.age + Ticks(ticks.into());
        active.left = active.left - Ticks(ticks.into());
    }
}

impl<'a> Body<'a> {
    /// Its statuses, with their `age` and `left` up to date.
    pub fn timed_statuses(self) -> Cow<'a, [ActiveStatus]> {
        let mut statuses = Cow::Borrowed(self.statuses());
        if self.ageing.owed > 0 {
            age_by(statuses.to_mut(), self.ageing.owed);
        }
        statuses
    }
}

impl BodyMut<'_> {
    #[inline]
    pub fn statuses_mut(&mut self) -> &mut Vec<ActiveStatus> {
        let ageing = std::mem::take(&mut self.core.ageing);
        age_by(&mut self.details.statuses, ageing.owed);
        &mut self.details.statuses
    }

    /// Makes its statuses a tick older. Returns whether any of them has run out or has a trigger due.
    #[inline]
    pub fn age_statuses(&mut self, content: &Content) -> bool {
        let moved = self.stride.length();
        let mut is_anything_due = false;
        let mut until_due = u32::from(u8::MAX);
        let statuses = self.statuses_mut();
        age_by(statuses, 1);
        for active in statuses {
            is_anything_due |= active.left == Ticks(0);
            until_due = until_due.min(active.left.0);
            for trigger in &content[active.status].kit.triggers {
                if let Moment::Every(period) = trigger.on {
                    let period = period.ticks().0.max(1);
                    let since = active.age.0 % period;
                    is_anything_due |= since == 0;
                    until_due = until_due.min(period - since);
                }
            }
            let mut triggers = content[active.status].kit.triggers.iter();
            if triggers.any(|trigger| trigger.on == Moment::Moved) {
                active.travelled += moved;
                is_anything_due |= active.travelled >= 1.0;
                until_due = 0;
            }
        }
        if !self.core.is_restless {
            self.core.ageing.quiet = until_due.saturating_sub(1) as u8;
        }
        is_anything_due
    }
}
