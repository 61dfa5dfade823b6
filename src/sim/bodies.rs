//! Where bodies live: slots whose order, and whose order of reuse, survive a save.

use super::prelude::*;
use std::ops::{Index, IndexMut, Range};

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bodies {
    slots: Vec<Option<Body>>,
    free: Vec<u32>,
    last_serial: u32,
}

impl Bodies {
    pub(super) fn insert(&mut self, mut body: Body) -> BodyId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() as u32 - 1
        });
        self.last_serial = self.last_serial.saturating_add(1);
        let id = BodyId {
            serial: self.last_serial,
            slot,
        };
        body.id = id;
        self.slots[slot as usize] = Some(body);
        id
    }

    pub(super) fn remove(&mut self, id: BodyId) -> Option<Body> {
        self.get(id)?;
        self.free.push(id.slot);
        self.slots[id.slot as usize].take()
    }

    pub(super) fn is_consistent(&self) -> bool {
        let in_place = |(slot, body): (u32, &Option<Body>)| {
            body.as_ref().is_none_or(|body| body.id.slot == slot)
        };
        (0..).zip(&self.slots).all(in_place)
            && self
                .free
                .iter()
                .all(|&slot| matches!(self.slots.get(slot as usize), Some(None)))
    }

    #[inline]
    pub fn get(&self, id: BodyId) -> Option<&Body> {
        self.slots
            .get(id.slot as usize)?
            .as_ref()
            .filter(|body| body.id == id)
    }

    #[inline]
    pub fn get_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.slots
            .get_mut(id.slot as usize)?
            .as_mut()
            .filter(|body| body.id == id)
    }

    #[inline]
    pub fn living(&self, id: BodyId) -> Option<&Body> {
        self.get(id).filter(|body| body.is_alive())
    }

    #[inline]
    pub fn living_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        self.get_mut(id).filter(|body| body.is_alive())
    }

    /// Loops that change the world walk the slots, since they cannot hold a body meanwhile.
    pub fn slots(&self) -> Range<usize> {
        0..self.slots.len()
    }

    #[inline]
    pub fn living_at(&self, slot: usize) -> Option<&Body> {
        self.slots[slot].as_ref().filter(|body| body.is_alive())
    }

    #[inline]
    pub fn living_at_mut(&mut self, slot: usize) -> Option<&mut Body> {
        self.slots[slot].as_mut().filter(|body| body.is_alive())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Body> + Clone {
        self.slots.iter().flatten()
    }

    pub fn ids(&self) -> Vec<BodyId> {
        self.ids_where(|_| true)
    }

    pub fn ids_where(&self, wanted: impl Fn(&Body) -> bool) -> Vec<BodyId> {
        self.iter()
            .filter(|body| wanted(body))
            .map(|body| body.id)
            .collect()
    }

    pub fn count(&self) -> usize {
        self.slots.len() - self.free.len()
    }
}

impl Index<BodyId> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, id: BodyId) -> &Body {
        self.get(id).expect("the body was there a moment ago")
    }
}

impl IndexMut<BodyId> for Bodies {
    #[inline]
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        self.get_mut(id).expect("the body was there a moment ago")
    }
}
