//! The recorder's other thread: it packs what it is handed, and keeps the replay and the autosave on disk.

use crate::base::Ticks;
use crate::sim::World;
use crate::store::{
    ChunkKind, FileKind, ReplayLink, Save, SnapshotContext, pack, unused_path, write_atomically,
};
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};

pub(super) const UNFINISHED: &str = "unfinished";

pub(super) enum Task {
    Append(ChunkKind, Ticks, Vec<u8>),
    Autosave(Ticks, Vec<u8>),
    /// The run has ended: the replay is renamed after its outcome and the autosave is no longer needed.
    Conclude(&'static str),
    Report(Sender<Result<PathBuf, String>>),
}

pub(super) struct Writer {
    context: SnapshotContext,
    path: PathBuf,
    /// After a failed write nothing more is added, so the file stays whole up to there.
    file: Result<File, String>,
    length: u64,
    pub(super) save: Option<PathBuf>,
    save_preamble: Option<Vec<u8>>,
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
            renames,
        }
    }

    pub(super) fn open(
        &mut self,
        earlier: Option<(PathBuf, u64)>,
        tick: Ticks,
        first_snapshot: &[u8],
    ) {
        let read = |(path, length): (PathBuf, u64)| {
            let mut bytes = Vec::new();
            File::open(&path)
                .ok()?
                .take(length.saturating_add(1))
                .read_to_end(&mut bytes)
                .ok()?;
            (bytes.len() as u64 >= length).then_some((path, length, bytes))
        };
        let start = match earlier.and_then(read) {
            Some((path, length, bytes)) if bytes.len() as u64 == length => {
                (self.path, self.length) = (path, length);
                Vec::new()
            }
            // That replay ran on past the save, so it is kept as it is and this one starts as a copy.
            Some((_, length, bytes)) => bytes[..length as usize].to_vec(),
            None => [
                self.context.preamble(FileKind::Replay),
                pack(ChunkKind::Snapshot, tick, first_snapshot),
            ]
            .concat(),
        };
        let folder = self.path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = folder.and_then(|()| {
            if self.length > 0 {
                File::options().append(true).open(&self.path)
            } else {
                File::create(&self.path)
            }
        });
        self.file = file.map_err(|error| self.complaint(&error));
        self.append(&start);
    }

    fn complaint(&self, error: &std::io::Error) -> String {
        format!("cannot write {}: {error}", self.path.display())
    }

    fn append(&mut self, bytes: &[u8]) {
        match self.file.as_mut().map(|file| file.write_all(bytes)) {
            Ok(Err(error)) => self.file = Err(self.complaint(&error)),
            _ => self.length += bytes.len() as u64,
        }
    }

    pub(super) fn serve(&mut self, tasks: &Receiver<Task>, complain: &Sender<String>) {
        let mut told = Vec::new();
        for task in tasks {
            let failed = self.perform(task).err();
            for trouble in failed.into_iter().chain(self.file.as_ref().err().cloned()) {
                if !told.contains(&trouble) && complain.send(trouble.clone()).is_ok() {
                    told.push(trouble);
                }
            }
        }
    }

    fn perform(&mut self, task: Task) -> Result<(), String> {
        match task {
            Task::Append(kind, tick, bytes) => self.append(&pack(kind, tick, &bytes)),
            Task::Autosave(tick, snapshot) => {
                let file_name = self
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                let link = self.file.is_ok().then_some(ReplayLink {
                    file_name,
                    length: self.length,
                });
                let preamble = self
                    .save_preamble
                    .get_or_insert_with(|| self.context.preamble(FileKind::Save));
                let bytes = Save::encode(preamble, tick, &snapshot, link.as_ref());
                self.save
                    .as_ref()
                    .map_or(Ok(()), |save| write_atomically(save, &bytes))?;
            }
            Task::Conclude(outcome) if self.renames => {
                let _ = self.save.as_ref().map(fs::remove_file);
                let name = self
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
                if let (Some(stem), Some(folder)) = (
                    name.strip_suffix(&format!("_{UNFINISHED}.replay")),
                    self.path.parent(),
                ) {
                    let renamed =
                        unused_path(folder, |twin| format!("{stem}{twin}_{outcome}.replay"));
                    fs::rename(&self.path, &renamed).map_err(|error| self.complaint(&error))?;
                    self.path = renamed;
                }
            }
            Task::Conclude(_) => {}
            Task::Report(reply) => {
                _ = reply.send(
                    self.file
                        .as_ref()
                        .map(|_| self.path.clone())
                        .map_err(String::clone),
                )
            }
        }
        Ok(())
    }
}
