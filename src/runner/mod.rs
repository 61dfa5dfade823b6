//! Ways to drive a world: a recorded run, a session with seats, playback, bots, scenarios and the benchmark.

mod appraisal;
pub mod bench;
mod bots;
#[cfg(test)]
mod builder_tests;
mod clock;
mod feel;
mod foresight;
mod interruption;
mod library;
pub mod net;
mod own_run;
mod playback;
mod recorder;
mod run;
pub mod run_code;
pub mod scenario;
mod session;
pub mod terminal;
#[cfg(test)]
mod tests;
pub mod trial;
mod writer;

pub use appraisal::{Appraisal, Finding, Search, appraise, shuffle_base};
#[cfg(test)]
pub use appraisal::{Combination, CrowdTrial, Pool};
pub use bots::Bot;
pub use clock::Clock;
pub use feel::{Feel, HALF_SCREEN, is_on_screen, median, ratio};
pub use foresight::{TowerChange, tower_changes, worth};
pub use interruption::Interruption;
pub use library::Library;
pub use own_run::OwnRun;
pub use playback::{Playback, Verification};
pub use recorder::Recorder;
pub use run::{Deed, Run};
pub use session::{Occupant, Session};
