//! What is kept on disk: saves, replays, the profile and the settings.

mod chunks;
mod claim;
#[cfg(test)]
mod fuzz_tests;
mod home;
#[cfg(test)]
mod keeping_tests;
mod merge;
mod migrations;
mod profile;
mod progress;
mod replay;
mod salvage;
mod save;
mod settings;
mod snapshot;
#[cfg(test)]
mod spelling_tests;
mod stored_content;
#[cfg(test)]
mod tests;
mod tidying;
mod user_file;

pub use chunks::{Chunk, ChunkKind, Chunks, FORMAT, FileError, FileKind, opening, pack, to_json};
pub use claim::Claim;
pub use home::{Home, newest_first, timestamp, today, unused_path};
pub use profile::{PastRun, Profile};
pub use progress::{FeatWatch, Medal, Progress};
pub use replay::{Cursor, Ending, Mark, Replay, Stretch};
pub use save::{ReplayLink, Save};
pub use settings::{Palette, PanelTime, Settings};
pub use snapshot::SnapshotContext;
pub use tidying::NEWEST_SPARED;
pub use user_file::{UserData, UserFile};

use std::io::Write;
use std::path::Path;

/// Either the whole new file is there afterwards, or the whole old one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()))
}
