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

pub use action::{Job, PROC_COST, Work};
pub use aim::{Aim, Priority, targeting_tier};
pub use cast::{Launch, Pending, muzzles};
pub use hazard::Hazard;
pub use hit::{Contact, Touch};
pub use limb::applies;
pub use loadout::{Armed, Fitting, Loadout, Provider, Tags};
pub use mount::{Mount, MountState, Numbers};
pub use shot::Shot;
pub use source::{Credit, Source};
pub use status::Affliction;
pub use summon::Summon;
pub use trigger::{Chain, Odds, Scene, TriggerKey};
