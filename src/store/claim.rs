//! Tells other windows that a file is being written. The system drops a claim when its process ends, however it ends.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A lock on a hidden file beside the claimed one. That one cannot hold the lock itself: a save is replaced at each
/// write, and on Windows a locked replay could not be watched.
///
/// Claims are taken and asked about only during a turn at the user's folder.
pub struct Claim {
    marker: PathBuf,
    _lock: File,
}

impl Claim {
    /// None if it is claimed already, or if its folder cannot be written.
    pub fn take(path: &Path) -> Option<Claim> {
        let marker = marker_of(path);
        let lock = File::create(&marker).ok()?;
        lock.try_lock().ok()?;
        Some(Claim {
            marker,
            _lock: lock,
        })
    }

    pub fn is_taken(path: &Path) -> bool {
        File::open(marker_of(path))
            .is_ok_and(|marker| matches!(marker.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A marker that nobody has locked claims nothing.
        let _ = fs::remove_file(&self.marker);
    }
}

fn marker_of(path: &Path) -> PathBuf {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let mut name = OsString::from(".");
    name.push(real.file_name().unwrap_or_default());
    name.push(".lock");
    real.with_file_name(name)
}
