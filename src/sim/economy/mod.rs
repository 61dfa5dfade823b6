//! Orbs, cards and gear: dropping, collecting, paying, crafting and holding them.

mod bag;
mod deck;
mod drops;
pub mod forge;
pub mod fusing;
pub mod gathering;
pub mod gems;
pub mod prizes;
pub mod purse;

use crate::sim::combat::Combat;
use crate::sim::field::Field;
use crate::sim::field::view::FieldView;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Loot;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;

/// What trade may touch: what players hold, and what lies on the ground. It can hurt and move nobody.
pub struct Economy<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub bodies: &'w Bodies,
    pub orb: &'w GoldOrb,
    pub players: &'w mut Players,
    pub loot: &'w mut Loot,
    pub events: &'w mut Vec<Event>,
}

impl<'w> Economy<'w> {
    pub fn within(combat: &'w mut Combat) -> Economy<'w> {
        Economy {
            context: combat.context,
            field: combat.field,
            bodies: combat.bodies,
            orb: combat.orb,
            players: combat.players,
            loot: combat.loot,
            events: combat.events,
        }
    }

    pub fn view(&self) -> FieldView<'_> {
        FieldView {
            context: self.context,
            field: self.field,
            bodies: self.bodies,
            players: self.players,
            orb: self.orb,
        }
    }
}
