//! Attacks and their effects: from a mount or a cast, through shots and hazards, to hits, procs and deaths.

mod action;
mod aim;
mod cast;
mod death;
mod hazard;
mod hit;
mod hooks;
mod instant;
mod limb;
mod loadout;
mod mount;
mod shot;
mod source;
mod status;
mod summon;
mod trigger;
mod wound;

pub use {
    action::*, aim::*, cast::*, hazard::*, hit::*, limb::*, loadout::*, mount::*, shot::*, source::*, status::*,
    summon::*, trigger::*,
};
