//! What makes one run unlike the next, on today's data: keepers, lands, modes, oaths, feats, trials and run codes.

mod codes;
mod feats;
mod keepers;
mod lands;
mod rule_changes;
mod trials;

use crate::base::{Id, PlayerId};
use crate::content::Content;
use crate::rule_tests::harness::*;
use crate::sim::{Setup, World};

fn content() -> &'static Content {
    today().content()
}

fn short_run(seed: u64) -> Setup {
    Setup {
        run_mode: Some(id("short")),
        ..Setup::new(content(), seed)
    }
}
