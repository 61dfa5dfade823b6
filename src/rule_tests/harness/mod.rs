//! Everything that a test of a rule needs. The module above explains how to use it.

// A piece has a setter for each field, and a view shows each fact, whether or not a test needs it today.
#![allow(dead_code, unused_imports)]

mod arena;
mod checks;
mod data;
mod game;
mod looking;
mod pieces;
mod tower_trial;
mod view;
mod whole_run;

pub use crate::base::{Id, Vec2};
pub use crate::content::{GearSlot, OrbColour, Orbs, Part, Stat};
pub use crate::runner::Bot;
pub use crate::sim::{
    Event, GearPlace, Miss, Order, Outcome, Priority, Refusal, Side, SiteKind, Thing, Verdict,
};
pub use arena::{Arena, frozen, today};
pub use checks::*;
pub use game::{Game, keys};
pub use pieces::*;
pub use tower_trial::{DAMAGE, HEADS, power_of};
pub use view::*;
pub use whole_run::WholeRun;
