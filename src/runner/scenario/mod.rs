//! Scenarios: small set pieces on flat ground, for modders, tests and the sandbox's gallery.

mod capture;
mod file;
mod report;
mod stage;

pub use capture::capture;
pub use file::Scenario;
pub use report::report;
pub use stage::Staged;
