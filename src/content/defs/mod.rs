//! The shape of everything in `data/`. The doc comments here become `docs/reference.md`.

mod action;
mod enemy;
mod hero;
mod kit;
mod look;
mod orbs;
mod part;
mod power;
mod quantity;
mod rules;
mod sound;

pub use {action::*, enemy::*, hero::*, kit::*, look::*, orbs::*, part::*, power::*, quantity::*, rules::*, sound::*};

/// What every file of definitions needs.
mod prelude {
    pub use super::*;
    pub use crate::base::Id;
    pub use schemars::JsonSchema;
    pub use serde::{Deserialize, Serialize};
}
