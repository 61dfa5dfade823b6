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
pub use report::report;
pub use stage::Staged;
