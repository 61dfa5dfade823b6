//! The recorder's other thread: it hashes and packs what it is handed, and keeps the replay and the autosave on disk.

use crate::base::Ticks;
use crate::sim::{State, World};
use crate::store::{
    ChunkKind, FileKind, ReplayLink, Save, SnapshotContext, Stretch, pack, to_json, unused_path,
    write_atomically,
};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

pub(super) const UNFINISHED: &str = "unfinished";

pub(super) enum Task {
    Append(ChunkKind, Ticks, Vec<u8>),
    /// The stretch still lacks the digest of the state at its end.
    Stretch(Stretch, Arc<State>),
    Snapshot(Arc<State>),
    Autosave(Arc<State>),
    /// The run has ended, so the replay is renamed after its outcome.
    Conclude(&'static str),
    DeleteSave,
    Report(Sender<Report>),
}

/// Where each file is, or why it is not up to date.
pub(super) struct Report {
    pub replay: Result<PathBuf, String>,
    pub save: Result<Option<PathBuf>, String>,
}

/// The replay that a resumed save belongs to, and how long it was when the save was made.
pub(super) struct EarlierReplay {
    pub path: PathBuf,
    pub length: u64,
}

impl EarlierReplay {
    /// Its bytes up to the save, and one more if it runs on. None if it is gone or cut short.
    fn read(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut file = File::open(&self.path)
            .ok()?
            .take(self.length.saturating_add(1));
        file.read_to_end(&mut bytes).ok()?;
        (bytes.len() as u64 >= self.length).then_some(bytes)
    }
}

pub(super) struct Writer {
    context: SnapshotContext,
    path: PathBuf,
    /// After a failed write nothing more is added, so the file stays whole up to there.
    file: Result<File, String>,
    length: u64,
    pub(super) save: Option<PathBuf>,
    save_preamble: Option<Vec<u8>>,
    last_autosave: Result<(), String>,
    renames: bool,
}

impl Writer {
    pub(super) fn new(
        world: &World,
        path: PathBuf,
        save: Option<PathBuf>,
        renames: bool,
    ) -> Writer {
        Writer {
            context: SnapshotContext::of(world),
            path,
            file: Err(String::new()),
            length: 0,
            save,
            save_preamble: None,
            last_autosave: Ok(()),
            renames,
        }
    }

    pub(super) fn open(
        &mut self,
        earlier: Option<EarlierReplay>,
        tick: Ticks,
        first_snapshot: &[u8],
    ) {
        let start = if let Some(earlier) = earlier
            && let Some(mut bytes) = earlier.read()
        {
            if bytes.len() as u64 == earlier.length {
                self.path = earlier.path;
                self.length = earlier.length;
                Vec::new()
            } else {
                // That replay ran on past the save, so it is kept as it is and this one starts as a copy.
                bytes.truncate(earlier.length as usize);
                bytes
            }
        } else {
            let mut bytes = self.context.preamble(FileKind::Replay);
            bytes.extend(pack(ChunkKind::Snapshot, tick, first_snapshot));
            bytes
        };
        self.file = self.open_file().map_err(|error| self.complaint(&error));
        self.append(&start);
    }

    fn open_file(&self) -> std::io::Result<File> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        if self.length > 0 {
            File::options().append(true).open(&self.path)
        } else {
            File::create(&self.path)
        }
    }

    fn file_name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    fn complaint(&self, error: &std::io::Error) -> String {
        format!("cannot write {}: {error}", self.path.display())
    }

    fn append(&mut self, bytes: &[u8]) {
        let Ok(file) = &mut self.file else {
            return;
        };
        match file.write_all(bytes) {
            Ok(()) => self.length += bytes.len() as u64,
            Err(error) => self.file = Err(self.complaint(&error)),
        }
    }

    pub(super) fn serve(&mut self, tasks: &Receiver<Task>, complain: &Sender<String>) {
        let mut told = Vec::new();
        for task in tasks {
            let task_trouble = self.perform(task).err();
            let file_trouble = self.file.as_ref().err().cloned();
            for trouble in [task_trouble, file_trouble].into_iter().flatten() {
                if !told.contains(&trouble) && complain.send(trouble.clone()).is_ok() {
                    told.push(trouble);
                }
            }
        }
    }

    fn perform(&mut self, task: Task) -> Result<(), String> {
        match task {
            Task::Append(kind, tick, bytes) => self.append(&pack(kind, tick, &bytes)),
            Task::Stretch(mut stretch, state) => {
                let digest = state.digest();
                stretch.digest = digest.total();
                stretch.fingerprints = digest.fingerprints();
                self.append(&pack(ChunkKind::Stretch, state.now(), &to_json(&stretch)));
            }
            Task::Snapshot(state) => {
                self.append(&pack(ChunkKind::Snapshot, state.now(), &to_json(&*state)));
            }
            Task::Autosave(state) => {
                self.last_autosave = self.autosave(state.now(), &to_json(&*state));
                self.last_autosave.clone()?;
            }
            Task::Conclude(outcome) if self.renames => self.conclude(outcome)?,
            Task::Conclude(_) => {}
            Task::DeleteSave => {
                self.last_autosave = Ok(());
                if let Some(save) = &self.save {
                    // It may never have been written.
                    let _ = fs::remove_file(save);
                }
            }
            Task::Report(reply) => {
                let replay = match &self.file {
                    Ok(_) => Ok(self.path.clone()),
                    Err(why) => Err(why.clone()),
                };
                let save = self.last_autosave.clone().map(|()| self.save.clone());
                // Whoever asked may have stopped waiting.
                let _ = reply.send(Report { replay, save });
            }
        }
        Ok(())
    }

    fn autosave(&mut self, tick: Ticks, snapshot: &[u8]) -> Result<(), String> {
        let Some(save) = &self.save else {
            return Ok(());
        };
        let link = ReplayLink {
            file_name: self.file_name(),
            length: if self.file.is_ok() { self.length } else { 0 },
        };
        let preamble = self
            .save_preamble
            .get_or_insert_with(|| self.context.preamble(FileKind::Save));
        write_atomically(save, &Save::encode(preamble, tick, snapshot, Some(&link)))
    }

    fn conclude(&mut self, outcome: &str) -> Result<(), String> {
        let name = self.file_name();
        if let Some(stem) = name.strip_suffix(&format!("_{UNFINISHED}.replay"))
            && let Some(folder) = self.path.parent()
        {
            let renamed = unused_path(folder, |twin| format!("{stem}{twin}_{outcome}.replay"));
            fs::rename(&self.path, &renamed).map_err(|error| self.complaint(&error))?;
            self.path = renamed;
        }
        Ok(())
    }
}
