//! Scenarios: small set pieces on flat ground, for modders, tests and the sandbox's gallery.

mod capture;
mod commands;
mod describe;
mod file;
mod ledger;
mod report;
mod stage;
mod structures;
#[cfg(test)]
mod tests;

pub use capture::capture;
pub use file::Scenario;
#[cfg(test)]
pub use file::{BossEntry, EnemyEntry, ModuleEntry, PlayerEntry, TowerEntry, WallEntry};
#[cfg(test)]
pub use report::report;
pub use report::{Detail, report_in};
pub use stage::Staged;
