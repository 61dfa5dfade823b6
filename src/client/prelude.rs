//! What every screen needs.

pub use super::{art::*, input::*, symbols::*, ui::*};
pub use crate::{content::describe::percent, sim::prelude::*};

/// The player at this window.
pub const ME: PlayerId = PlayerId(0);
