//! Orbward, a tower-defence roguelike. `docs/architecture.md` is the map of this code.
//!
//! What is promised to the outside is the command line, the data format, the script functions and the stored files.

// Only `base` and `sim` must be deterministic, and each of them turns these lints back on.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod base;
mod cli;
mod client;
mod content;
#[cfg(test)]
mod rule_tests;
mod runner;
mod sim;
mod store;

/// Runs the command line.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
