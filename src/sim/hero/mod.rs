//! The players: moving and fighting, the gold orb, gear and runes, and boons.

pub mod arrival;
pub mod boons;
pub mod casting;
mod champion;
pub mod form;
pub mod gear;
pub mod light;
pub mod movement;
pub mod orb;
pub mod throwing;
pub mod weapon;
