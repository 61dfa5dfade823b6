//! What a search of the crowd can ask about a body without looking it up.

use crate::content::Tag;
use crate::sim::model::body::{BodyKind, Core, Side};

#[derive(Default, Clone, Copy, PartialEq)]
pub struct Traits(u8);

impl Traits {
    pub const NONE: Traits = Traits(0);
    pub const KEEPER: Traits = Traits(1);
    pub const HORDE: Traits = Traits(2);
    /// A keeper that its own towers can aim at and hit.
    pub const EXPOSED: Traits = Traits(4);
    pub const ORB: Traits = Traits(8);
    pub const FLYING: Traits = Traits(16);
    pub const STRUCTURE: Traits = Traits(32);

    pub fn of_side(side: Side) -> Traits {
        match side {
            Side::Keepers => Traits::KEEPER,
            Side::Horde => Traits::HORDE,
        }
    }

    #[inline]
    pub fn of(body: &Core) -> Traits {
        if body.tags.has(Tag::Warded) {
            return Traits::NONE;
        }
        let kind = match body.kind {
            BodyKind::Orb => Traits::ORB,
            BodyKind::Structure => Traits::STRUCTURE,
            _ => Traits::EXPOSED.when(body.side == Side::Keepers && !body.tags.has(Tag::Spared)),
        };
        Traits::of_side(body.side) | kind | Traits::FLYING.when(body.tags.has(Tag::Flying))
    }

    pub fn when(self, holds: bool) -> Traits {
        if holds { self } else { Traits::NONE }
    }

    pub fn any(self, of: Traits) -> bool {
        self.0 & of.0 != 0
    }
}

impl std::ops::BitOr for Traits {
    type Output = Traits;

    fn bitor(self, other: Traits) -> Traits {
        Traits(self.0 | other.0)
    }
}

/// Passes bodies that have one of the `wanted` traits and none of the `unwanted`.
#[derive(Clone, Copy)]
pub struct BodyFilter {
    pub wanted: Traits,
    pub unwanted: Traits,
}

impl BodyFilter {
    pub const HORDE: BodyFilter = BodyFilter::any(Traits::HORDE);
    pub const KEEPERS: BodyFilter = BodyFilter::any(Traits::KEEPER);

    pub const fn any(wanted: Traits) -> BodyFilter {
        BodyFilter {
            wanted,
            unwanted: Traits::NONE,
        }
    }

    pub fn without(self, unwanted: Traits) -> BodyFilter {
        BodyFilter {
            unwanted: self.unwanted | unwanted,
            ..self
        }
    }

    #[inline]
    pub fn passes(self, traits: Traits) -> bool {
        traits.any(self.wanted) & !traits.any(self.unwanted)
    }
}
