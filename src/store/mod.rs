//! What is kept on disk: saves, replays, the profile and the settings.

mod chunks;
mod home;
mod profile;
mod replay;
mod save;
mod settings;
mod snapshot;
#[cfg(test)]
mod tests;

pub use chunks::{Chunk, Chunks, FORMAT, FileError, FileKind, Kind, opening, pack, to_json};
pub use home::{Home, Keepsake, Kept, newest_first, timestamp, unused_path};
pub use profile::{PastRun, Profile};
pub use replay::{Cursor, Ending, Mark, Replay, Stretch};
pub use save::{ReplayLink, Save};
pub use settings::{Palette, PanelTime, Settings};
pub use snapshot::Backdrop;

use std::io::Write;
use std::path::Path;

/// Either the whole new file is there afterwards, or the whole old one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()))
}
