//! Places worth walking to: what standing at a deposit, a clay pit or an altar does.

pub mod altars;
pub mod deposits;
pub mod rising;
