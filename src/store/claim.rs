//! Tells other windows that a file is being written. The system drops a claim when its process ends, however it ends.

use super::Home;
use super::home::lasting_name;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const MARKERS: &str = ".open";

/// A lock on a marker that is named after the claimed file. That file cannot hold the lock itself: a save is replaced at
/// each write, and on Windows a locked replay could not be watched.
///
/// Claims are taken and asked about only during a turn at the user's folder.
pub struct Claim {
    marker: PathBuf,
    _lock: File,
}

impl Home {
    /// None if it is claimed already, or if the folder cannot be written.
    pub fn claim(&self, file: &Path) -> Option<Claim> {
        fs::create_dir_all(self.0.join(MARKERS)).ok()?;
        let marker = self.marker_of(file);
        let lock = File::create(&marker).ok()?;
        lock.try_lock().ok()?;
        Some(Claim {
            marker,
            _lock: lock,
        })
    }

    pub fn is_claimed(&self, file: &Path) -> bool {
        File::open(self.marker_of(file))
            .is_ok_and(|marker| matches!(marker.try_lock(), Err(TryLockError::WouldBlock)))
    }

    fn marker_of(&self, file: &Path) -> PathBuf {
        self.0.join(MARKERS).join(lasting_name(file))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A marker that nobody has locked claims nothing.
        let _ = fs::remove_file(&self.marker);
    }
}
