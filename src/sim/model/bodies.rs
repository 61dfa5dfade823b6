//! Where bodies live: slots whose order, and whose order of reuse, survive a save.
//!
//! Only this file and `stored_body.rs` know that the halves of a body lie in separate columns.

use crate::base::{BodyId, Vec2};
use crate::content::Content;
use crate::sim::model::body::{Body, BodyMut, Core, Details, Natural, OwnedBody, Role};
use crate::sim::model::loadout::Fitting;
use std::ops::{Index, IndexMut, Range};

/// The id in an empty slot. No slot has this number, so no look-up finds it.
const VACANT: BodyId = BodyId {
    serial: 0,
    slot: u32::MAX,
};
const WAS_THERE: &str = "the body was there a moment ago";

#[derive(Default, Clone)]
pub struct Bodies {
    cores: Vec<Core>,
    details: Vec<Details>,
    pub(super) free: Vec<u32>,
    pub(super) last_serial: u32,
}

/// What fills an empty slot. It has no health, so passes over the living need no other check.
fn vacancy() -> OwnedBody {
    let mut body = OwnedBody::new(Role::Orb, Vec2::ZERO, 0.0, Natural::default());
    body.core.id = VACANT;
    body.core.health = 0.0;
    body
}

impl Bodies {
    /// Puts a body in the world, at full health.
    pub fn add(&mut self, content: &Content, mut body: OwnedBody, fitting: Fitting) -> BodyId {
        body.edit().wear(content, fitting);
        let slot = self.free.pop().unwrap_or_else(|| self.push_slot(None));
        self.last_serial = self.last_serial.saturating_add(1);
        let id = BodyId {
            serial: self.last_serial,
            slot,
        };
        self.cores[slot as usize] = Core { id, ..body.core };
        self.details[slot as usize] = body.details;
        id
    }

    pub(super) fn push_slot(&mut self, body: Option<OwnedBody>) -> u32 {
        let body = body.unwrap_or_else(vacancy);
        self.cores.push(body.core);
        self.details.push(body.details);
        self.cores.len() as u32 - 1
    }

    pub fn remove(&mut self, id: BodyId) -> Option<OwnedBody> {
        let body = self.get_mut(id)?;
        let mut removed = vacancy();
        std::mem::swap(body.core, &mut removed.core);
        std::mem::swap(body.details, &mut removed.details);
        self.free.push(id.slot);
        Some(removed)
    }

    /// Whether every body is in the slot that its id names, and every free slot is empty.
    pub fn is_consistent(&self) -> bool {
        let is_in_place = |(slot, core): (u32, &Core)| core.id == VACANT || core.id.slot == slot;
        let is_empty = |&slot: &u32| {
            self.cores
                .get(slot as usize)
                .is_some_and(|core| core.id == VACANT)
        };
        (0..).zip(&self.cores).all(is_in_place) && self.free.iter().all(is_empty)
    }

    #[inline]
    fn holds(&self, id: BodyId) -> bool {
        self.cores
            .get(id.slot as usize)
            .is_some_and(|core| core.id == id)
    }

    #[inline]
    fn in_slot(&self, slot: usize) -> Body<'_> {
        Body {
            core: &self.cores[slot],
            details: &self.details[slot],
        }
    }

    #[inline]
    fn in_slot_mut(&mut self, slot: usize) -> BodyMut<'_> {
        BodyMut {
            core: &mut self.cores[slot],
            details: &mut self.details[slot],
        }
    }

    /// The body, alive or waiting to be buried.
    #[inline]
    pub fn get(&self, id: BodyId) -> Option<Body<'_>> {
        self.holds(id).then(|| self.in_slot(id.slot as usize))
    }

    #[inline]
    pub fn get_mut(&mut self, id: BodyId) -> Option<BodyMut<'_>> {
        self.holds(id).then(|| self.in_slot_mut(id.slot as usize))
    }

    /// A body that is known to be there.
    #[inline]
    pub fn body(&self, id: BodyId) -> Body<'_> {
        self.get(id).expect(WAS_THERE)
    }

    #[inline]
    pub fn body_mut(&mut self, id: BodyId) -> BodyMut<'_> {
        self.get_mut(id).expect(WAS_THERE)
    }

    #[inline]
    pub fn details_mut(&mut self, id: BodyId) -> &mut Details {
        self.body_mut(id).details
    }

    #[inline]
    pub fn living(&self, id: BodyId) -> Option<Body<'_>> {
        self.get(id).filter(|body| body.is_alive())
    }

    #[inline]
    pub fn living_mut(&mut self, id: BodyId) -> Option<BodyMut<'_>> {
        self.get_mut(id).filter(|body| body.is_alive())
    }

    /// Loops that change the world walk the slots, since they cannot hold a body meanwhile.
    pub fn slots(&self) -> Range<usize> {
        0..self.cores.len()
    }

    #[inline]
    pub(super) fn at(&self, slot: usize) -> Option<Body<'_>> {
        (self.cores[slot].id != VACANT).then(|| self.in_slot(slot))
    }

    #[inline]
    pub fn living_at(&self, slot: usize) -> Option<Body<'_>> {
        self.cores[slot].is_alive().then(|| self.in_slot(slot))
    }

    #[inline]
    pub fn living_at_mut(&mut self, slot: usize) -> Option<BodyMut<'_>> {
        self.cores[slot].is_alive().then(|| self.in_slot_mut(slot))
    }

    pub fn iter(&self) -> impl Iterator<Item = Body<'_>> + Clone {
        let halves = self.cores.iter().zip(&self.details);
        halves
            .filter(|(core, _)| core.id != VACANT)
            .map(|(core, details)| Body { core, details })
    }

    pub fn ids_where(&self, wanted: impl Fn(Body) -> bool) -> Vec<BodyId> {
        self.iter()
            .filter(|&body| wanted(body))
            .map(|body| body.id)
            .collect()
    }

    pub fn count(&self) -> usize {
        self.cores.len() - self.free.len()
    }
}

impl Index<BodyId> for Bodies {
    type Output = Core;

    #[inline]
    fn index(&self, id: BodyId) -> &Core {
        self.body(id).core
    }
}

impl IndexMut<BodyId> for Bodies {
    #[inline]
    fn index_mut(&mut self, id: BodyId) -> &mut Core {
        self.body_mut(id).core
    }
}
