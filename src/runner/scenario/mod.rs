//! Scenarios: small set pieces on flat ground, for modders, tests and the sandbox's gallery.

mod capture;
mod file;
mod report;
mod stage;

pub use {capture::capture, file::Scenario, report::report, stage::Staged};
