//! A save: the run's content, one snapshot, and which replay it belongs to.

use super::{ChunkKind, Chunks, FileError, FileKind, Home, SnapshotContext, pack, to_json};
use crate::base::Ticks;
use crate::sim::{RULES_REVISION, World};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The replay that a save continues, and how long that file was when the save was made.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplayLink {
    pub file_name: String,
    /// 0 if the replay could not be written.
    pub length: u64,
}

impl ReplayLink {
    /// None if there is no replay, or if the link is more than a file's name and so could lead out of the folder.
    pub fn path_in(&self, home: &Home) -> Option<PathBuf> {
        let is_a_name = Path::new(&self.file_name).file_name() == Some(self.file_name.as_ref());
        (is_a_name && self.length > 0).then(|| home.replays().join(&self.file_name))
    }
}

pub struct Save {
    pub world: World,
    /// None if it has no replay, or one that today's rules cannot add to.
    pub link: Option<ReplayLink>,
    /// A window always writes a link, and `simulate` never does.
    pub is_by_a_bot: bool,
}

impl Save {
    /// `preamble` is from `SnapshotContext::preamble`, and is worth keeping between saves.
    pub fn encode(
        preamble: &[u8],
        tick: Ticks,
        snapshot: &[u8],
        link: Option<&ReplayLink>,
    ) -> Vec<u8> {
        [
            preamble,
            &pack(ChunkKind::Link, tick, &to_json(&link)),
            &pack(ChunkKind::Snapshot, tick, snapshot),
        ]
        .concat()
    }

    pub fn bytes_of(world: &World) -> Vec<u8> {
        Save::encode(
            &SnapshotContext::of(world).preamble(FileKind::Save),
            world.now(),
            &to_json(world),
            None,
        )
    }

    pub fn read(path: &Path) -> Result<Save, FileError> {
        Save::from_chunks(&Chunks::read(path, FileKind::Save)?)
    }

    /// The replay that a save continues, found without loading its content.
    pub fn replay_of(path: &Path, home: &Home) -> Option<PathBuf> {
        let file = Chunks::read(path, FileKind::Save).ok()?;
        let link: ReplayLink = file.first(ChunkKind::Link).ok()?.json().ok()?;
        link.path_in(home)
    }

    pub fn from_chunks(file: &Chunks) -> Result<Save, FileError> {
        let snapshot = file.first(ChunkKind::Snapshot)?;
        let link: Option<ReplayLink> = file.first(ChunkKind::Link)?.json()?;
        let is_current =
            file.header.rules_revision == RULES_REVISION && file.header.format == super::FORMAT;
        Ok(Save {
            world: SnapshotContext::read(file)?.world(snapshot)?,
            is_by_a_bot: link.is_none(),
            link: if is_current { link } else { None },
        })
    }
}
