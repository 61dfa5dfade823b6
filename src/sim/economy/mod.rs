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

pub use {card::*, deck::*, forge::*, loot::*, machine::*, pickup::*};
