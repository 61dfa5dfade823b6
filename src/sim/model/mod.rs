//! What a run is made of: plain data, and what can be worked out from one piece of it alone.

pub mod ageing;
pub mod attacker_stats;
pub mod attacks;
pub mod bodies;
pub mod body;
pub mod boon;
pub mod card;
pub mod cast_ledger;
pub mod command;
pub mod context;
pub mod creature;
pub mod deck_bonus;
pub mod director;
pub mod event;
pub mod filter;
pub mod hand;
pub mod heist;
pub mod loadout;
pub mod loot;
pub mod losses;
pub mod mount;
pub mod orb;
pub mod ordeal;
pub mod player;
pub mod refusal;
pub mod setup;
pub mod site;
pub mod source;
pub mod stats;
pub mod status;
mod stored_body;
pub mod structure;
pub mod tally;
pub mod terrain;
pub mod tree;
pub mod trigger_key;
pub mod zone;

/// Keeps the usual case out of snapshots.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
