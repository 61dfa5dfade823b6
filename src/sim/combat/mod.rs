//! Attacks and their effects: from a mount or a cast, through shots and hazards, to hits, procs and deaths.
//!
//! Combat calls nothing above it. Actions and deaths wait in the [`WorkQueue`], which `world::resolve` drains.

mod aim;
pub mod cast;
mod damage;
mod effects;
mod firing;
mod hazard;
pub mod hit;
mod instant;
mod interruption;
pub mod limb;
mod losses;
mod own_fire;
pub mod queue;
pub mod scripts;
pub mod shot;
mod status;
pub mod summon;
pub mod trigger;
mod upkeep;

use crate::base::Stream;
use crate::content::{Content, Rules};
use crate::sim::combat::queue::WorkQueue;
use crate::sim::combat::scripts::ScriptState;
use crate::sim::field::Field;
use crate::sim::field::view::FieldView;
use crate::sim::model::attacks::Attacks;
use crate::sim::model::bodies::Bodies;
use crate::sim::model::context::Context;
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Loot;
use crate::sim::model::orb::GoldOrb;
use crate::sim::model::player::Players;
use crate::sim::model::tally::Tally;

/// What a fight may touch. It cannot build, route, craft or end the run.
pub struct Combat<'w> {
    pub context: Context,
    pub field: &'w Field,
    pub orb: &'w GoldOrb,
    pub bodies: &'w mut Bodies,
    pub attacks: &'w mut Attacks,
    /// For their energy, their dash's shield and the limit on their own side's fire.
    pub players: &'w mut Players,
    /// Your own fire knocks green orbs loose, and wells drag orbs in.
    pub loot: &'w mut Loot,
    /// It is told of all harm done.
    pub director: &'w mut Director,
    pub scripts: &'w mut ScriptState,
    pub rolls: &'w mut Stream,
    pub queue: &'w mut WorkQueue,
    pub tally: &'w mut Tally,
    pub events: &'w mut Vec<Event>,
}

impl Combat<'_> {
    #[inline]
    pub fn view(&self) -> FieldView<'_> {
        FieldView {
            context: self.context,
            field: self.field,
            bodies: self.bodies,
            players: self.players,
            orb: self.orb,
        }
    }

    #[inline]
    pub fn content(&self) -> &'static Content {
        self.context.content
    }

    #[inline]
    pub fn rules(&self) -> &'static Rules {
        self.context.rules()
    }
}
