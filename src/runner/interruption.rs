//! Ctrl-C and TERM, caught so that a run can be saved first.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The default one never happens.
#[derive(Default)]
pub struct Interruption(Arc<AtomicBool>);

impl Interruption {
    /// From now on such a signal is only noted. A second Ctrl-C ends the program at once.
    pub fn catch() -> Result<Interruption, String> {
        let has_happened = Arc::new(AtomicBool::new(false));
        let register = || -> std::io::Result<()> {
            flag::register_conditional_default(SIGINT, has_happened.clone())?;
            flag::register(SIGINT, has_happened.clone())?;
            flag::register(SIGTERM, has_happened.clone())?;
            Ok(())
        };
        register().map_err(|error| format!("cannot catch signals: {error}"))?;
        Ok(Interruption(has_happened))
    }

    pub fn has_happened(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
