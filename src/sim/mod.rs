//! The rules: a world that commands change and `step` advances. It knows nothing of windows, files or clocks.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bodies;
mod body;
mod combat;
mod command;
mod economy;
mod enemies;
mod event;
mod field;
mod hero;
mod refusal;
mod staging;
mod tally;
mod towers;
mod world;

pub use {
    bodies::*, body::*, combat::*, command::*, economy::*, enemies::*, event::*, field::*, hero::*, refusal::*,
    staging::*, tally::*, towers::*, world::*,
};

/// Raised whenever the same commands on the same content give a different run.
pub const RULES_REVISION: u32 = 1;

/// What nearly every file that deals with the world needs.
pub mod prelude {
    pub use super::*;
    pub use crate::{base::*, content::*};
    pub use serde::{Deserialize, Serialize};

    /// Keeps the usual case out of snapshots.
    pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
        *value == T::default()
    }
}
