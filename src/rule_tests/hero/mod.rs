//! The player: moving, gear, runes, boons, powers and bosses.

mod arsenal;
mod boons;
mod bosses;
mod casting;
mod effects;
mod gear;
mod harm_limits;
mod moving;
mod open_lists;
mod wielding;

use crate::rule_tests::harness::*;
use crate::runner::scenario::EnemyEntry;

/// An enemy that stands still and outlasts any test here.
fn target(at: impl Place) -> EnemyEntry {
    dummy(at).health(5000)
}
