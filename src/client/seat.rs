//! The player at this window.

use crate::base::PlayerId;

pub const ME: PlayerId = PlayerId(0);
