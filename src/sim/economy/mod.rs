//! Orbs and cards: dropping, collecting, converting, crafting and holding them.

mod card;
mod deck;
mod forge;
mod loot;
mod machine;
mod pickup;
mod purse;
#[cfg(test)]
mod tests;

pub use card::{Card, Wants};
pub use deck::Hand;
pub use forge::{Forecast, Lore, draw_book};
pub use loot::Pile;
pub use machine::Batch;
pub use pickup::{Pickup, Thing};
