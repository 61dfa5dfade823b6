//! The rules: a world that commands change and `step` advances. It knows nothing of windows, files or clocks.
//!
//! Each folder uses only those before it in this list. The rest of the program sees what is named below it.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod model;

mod field;

mod combat;

mod economy;

mod towers;

mod hero;

mod enemies;

mod sites;

mod world;

pub use combat::cast::muzzles;
pub use combat::hit::proc_coefficient;
pub use combat::limb::property_applies;
pub use economy::forge::Forecast;
pub use enemies::defences::Defences;
pub use enemies::waves::Wave;
pub use field::obstacles::Mover;
pub use model::attacks::{Hazard, Launch, Pending, Shot};
pub use model::body::{Body, OwnedBody, Role, Side};
pub use model::boon::{Offer, OwnedBoon};
pub use model::card::{Card, Wants};
pub use model::command::{
    Command, Controls, GearPlace, Order, Placement, SandboxOrder, SeatOrder, Spot,
};
pub use model::creature::{BossFight, Breed, Enemy};
pub use model::deck_bonus::orbs_a_power;
pub use model::director::Rift;
pub use model::event::{Event, Miss, Remains};
pub use model::filter::{BodyFilter, Traits};
pub use model::hand::Hand;
pub use model::heist::{HeistStage, Swag};
pub use model::is_default;
pub use model::loadout::{AttachedTrigger, Loadout, ProcLink, Provider};
pub use model::loot::{Pickup, Pile, Thing};
pub use model::mount::{AttackStats, Mount, targeting_tier};
pub use model::ordeal::{InterludeKind, TaskRing, TaskUnderWay};
pub use model::player::{Item, Player};
pub use model::refusal::{Refusal, Verdict};
pub use model::setup::{Mode, Outcome, PlayerSetup, Setup};
pub use model::site::{Site, SiteKind};
pub use model::source::{Credit, Source};
pub use model::structure::{Priority, Structure, Tower, footprint};
pub use model::tally::{Blow, Crack, Tally};
pub use model::terrain::{Ground, MAP_MIDDLE, MAP_SIDE, Terrain};
pub use model::tree::{Tree, TreeId};
pub use model::zone::Zone;
pub use towers::links::{proc_links, sets_off_procs};
pub use towers::neighbours::{Feed, feeds};
pub use world::placing::{CardUse, Fusion};
pub use world::rebuilding::Rebuilding;
pub use world::staging::EnemySpec;
pub use world::team::MOST_KEEPERS;
pub use world::{State, World};

#[cfg(test)]
pub use model::terrain::MAP_TILES;

/// Raised whenever the same commands on the same content give a different run.
pub const RULES_REVISION: u32 = 3;
