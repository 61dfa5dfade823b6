//! A replay as it is stored: commands a second at a time, snapshots to seek by, and the result.

use super::migrations::{self, Migration};
use super::{Chunk, ChunkKind, Chunks, FileError, FileKind, SnapshotContext};
use crate::base::{Id, TICKS_PER_SECOND, Ticks};
use crate::content::{Boon, Boss, Content};
use crate::sim::{Command, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;

/// The recorder writes a stretch every second, so a longer one can only be damage.
const LONGEST_STRETCH: Ticks = Ticks(10 * TICKS_PER_SECOND);

/// In bytes. A second's commands take a few thousand.
const LARGEST_STRETCH: usize = 4 << 20;
/// One on every tick comes to this in a day. They are all held in memory, and the marks count among them.
const MAX_COMMANDS: usize = 5_000_000;
const MAX_FINGERPRINTS: usize = 64;

/// The commands up to some tick, and the world's digest once they have all been applied.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    pub commands: Vec<(Ticks, Command)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<(Ticks, Mark)>,
    pub digest: u64,
    /// Of the digest's parts, to say which of them differs.
    #[serde(default)]
    pub fingerprints: Vec<u16>,
}

impl Stretch {
    pub(super) fn read(
        chunk: &Chunk,
        content: &Content,
        migrations: &[Migration],
    ) -> Result<Stretch, FileError> {
        let chunk = chunk.within(LARGEST_STRETCH)?;
        if migrations.is_empty() {
            return content.with_known_ids(|| chunk.json());
        }
        let mut json: Value = chunk.json()?;
        for migrate in migrations {
            migrate(&mut json, content);
        }
        content
            .with_known_ids(|| serde_json::from_value(json))
            .map_err(FileError::damaged)
    }
}

/// Something worth showing on the timeline. Released replays spell these names, so they are only ever added to.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Boss(Id<Boss>),
    Boon(Id<Boon>),
    TowerLost,
    End(Outcome),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub outcome: Outcome,
    pub round: u32,
}

/// A point in the recording: a tick, and how many commands have been applied by then.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub tick: Ticks,
    pub commands: usize,
}

/// What the world's digest was at some point of the recording.
pub struct Checkpoint {
    pub cursor: Cursor,
    pub digest: u64,
    pub fingerprints: Vec<u16>,
}

pub struct Replay {
    pub context: SnapshotContext,
    pub rules_revision: u32,
    pub commands: Vec<(Ticks, Command)>,
    pub checkpoints: Vec<Checkpoint>,
    /// There is always one, and the first is the start.
    pub snapshots: Vec<(Cursor, Chunk)>,
    pub marks: Vec<(Ticks, Mark)>,
    pub ending: Option<Ending>,
    pub end: Cursor,
    pub cut_short: bool,
}

impl Replay {
    pub fn read(path: &Path) -> Result<Replay, FileError> {
        Replay::from_chunks(Chunks::read(path, FileKind::Replay)?)
    }

    pub fn from_chunks(file: Chunks) -> Result<Replay, FileError> {
        let start = Cursor {
            tick: file.first(ChunkKind::Snapshot)?.tick,
            commands: 0,
        };
        let mut replay = Replay {
            context: SnapshotContext::read(&file)?,
            rules_revision: file.header.rules_revision,
            commands: Vec::new(),
            checkpoints: Vec::new(),
            snapshots: Vec::new(),
            marks: Vec::new(),
            ending: None,
            end: start,
            cut_short: file.cut_short,
        };
        let migrations = migrations::for_stretches(file.header.format);
        for chunk in file.chunks {
            if chunk.is(ChunkKind::Snapshot) && chunk.tick == replay.end.tick {
                replay.snapshots.push((replay.end, chunk));
            } else if chunk.is(ChunkKind::Stretch) {
                let stretch = Stretch::read(&chunk, replay.context.content, migrations)?;
                replay.extend(chunk.tick, stretch)?;
            } else if chunk.is(ChunkKind::Result) {
                // A win stays a win, however the endless play after it ends.
                replay.ending = replay.ending.or(Some(chunk.json()?));
            }
        }
        match replay.snapshots.first() {
            Some((first, _)) if *first == start => Ok(replay),
            _ => Err(FileError::damaged("it has no start")),
        }
    }

    fn extend(&mut self, until: Ticks, mut stretch: Stretch) -> Result<(), FileError> {
        let ticks = [self.end.tick]
            .into_iter()
            .chain(stretch.commands.iter().map(|(tick, _)| *tick))
            .chain([until]);
        if !ticks.is_sorted() || until - self.end.tick > LONGEST_STRETCH {
            return Err(FileError::damaged("its commands are out of order"));
        }
        self.commands.extend(stretch.commands);
        self.marks.extend(stretch.marks);
        if self.commands.len() + self.marks.len() > MAX_COMMANDS {
            return Err(FileError::TooMany(MAX_COMMANDS, "commands"));
        }
        stretch.fingerprints.truncate(MAX_FINGERPRINTS);
        stretch.fingerprints.shrink_to_fit();
        self.end = Cursor {
            tick: until,
            commands: self.commands.len(),
        };
        self.checkpoints.push(Checkpoint {
            cursor: self.end,
            digest: stretch.digest,
            fingerprints: stretch.fingerprints,
        });
        Ok(())
    }

    pub fn start(&self) -> Ticks {
        let (start, _) = &self.snapshots[0];
        start.tick
    }
}
