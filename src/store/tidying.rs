//! Listing and deleting the saves and replays in the user's folder.

use super::{FileKind, Home, Profile, Save, newest_first};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Tidying up spares this many of the newest files.
pub const NEWEST_SPARED: usize = 10;

impl Home {
    pub fn folder_of(&self, kind: FileKind) -> PathBuf {
        match kind {
            FileKind::Save => self.saves(),
            FileKind::Replay => self.replays(),
        }
    }

    /// The newest first. A replay from someone else may have any name.
    pub fn files_of(&self, kind: FileKind) -> Vec<PathBuf> {
        let mut files = newest_first(&self.folder_of(kind));
        files
            .retain(|path| path.is_file() && (kind == FileKind::Replay || is_named_as(kind, path)));
        files
    }

    /// What tidying up would delete: all but the newest, the kept, and the replays of runs that can be continued.
    pub fn clutter(&self, kind: FileKind, profile: &Profile) -> Vec<PathBuf> {
        let mut continued = BTreeSet::new();
        if kind == FileKind::Replay {
            for save in self.files_of(FileKind::Save) {
                continued.extend(Save::replay_of(&save, self));
            }
        }
        let older = self.files_of(kind).into_iter().skip(NEWEST_SPARED);
        older
            .filter(|path| is_named_as(kind, path))
            .filter(|path| !profile.keeps(path) && !continued.contains(path))
            .collect()
    }

    pub fn delete(&self, path: &Path) -> Result<(), String> {
        let _turn = self.take_turn();
        if self.is_claimed(path) {
            return Err(format!("{} is open in a window", path.display()));
        }
        std::fs::remove_file(path)
            .map_err(|error| format!("cannot delete {}: {error}", path.display()))
    }
}

fn is_named_as(kind: FileKind, path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| *extension == *kind.to_string())
}
