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

pub use bodies::Bodies;
pub use body::{Body, Natural, Role, Side};
pub use combat::{
    Affliction, Aim, Armed, Chain, Contact, Credit, Fitting, Hazard, Job, Launch, Loadout, Mount,
    MountState, Numbers, Odds, PROC_COST, Pending, Priority, Provider, Scene, Shot, Source, Summon,
    Tags, Touch, TriggerKey, Work, applies, muzzles, targeting_tier,
};
pub use command::{Command, Controls, GearPlace, Order, Placement, Spot};
pub use economy::{Batch, Card, Forecast, Hand, Lore, Pickup, Pile, Thing, Wants, draw_book};
pub use enemies::{BossFight, Breed, Breeds, Director, Enemy, Errand, Rift, Tree, TreeId};
pub use event::{Event, Miss, Remains};
pub use field::{
    Crowds, Flow, Ground, Lots, MAP_MIDDLE, MAP_SIDE, MAP_TILES, MAX_STRIDE, MAX_TOLL, Member,
    Mover, Routes, Sieve, Site, SiteKind, Survey, TILE_COST, Terrain, Traits, Way, first_stop,
    generate_map,
};
pub use hero::{GoldOrb, Item, Offer, OwnedBoon, Player, gods_in_play};
pub use refusal::{Refusal, Verdict, require};
pub use staging::{DUMMY_HEALTH, Specimen, Wish};
pub use tally::{Blow, Tally};
pub use towers::{Deed, Feed, Structure, Tower, feeds, footprint};
pub use world::{Mode, Outcome, Setup, World};

pub use prelude::is_default;

/// Raised whenever the same commands on the same content give a different run.
pub const RULES_REVISION: u32 = 1;

/// What nearly every file that deals with the world needs.
mod prelude {
    pub use super::*;
    pub use crate::{base::*, content::*};
    pub use serde::{Deserialize, Serialize};

    /// Keeps the usual case out of snapshots.
    pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
        *value == T::default()
    }
}
