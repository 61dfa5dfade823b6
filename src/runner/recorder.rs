//! Writes a run's replay and autosave as it goes. Packing and writing happen on another thread, so no frame waits.

use crate::{sim::prelude::*, store::*};
use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender, SyncSender},
};

const SNAPSHOT_EVERY: u32 = 10 * TICKS_PER_SECOND;
const UNFINISHED: &str = "unfinished";

enum Task {
    Append(Kind, Ticks, Vec<u8>),
    Autosave(Ticks, Vec<u8>),
    /// The run has ended: the replay is renamed after its outcome and the autosave is no longer needed.
    Conclude(&'static str),
    Report(Sender<Result<PathBuf, String>>),
}

pub struct Recorder {
    stretch: Stretch,
    tasks: SyncSender<Task>,
    troubles: Receiver<String>,
    autosaves: bool,
}

/// Today's date and the time, in a form that sorts and suits a file name.
pub fn timestamp() -> String {
    jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H%M%S").to_string()
}

/// A name in `folder` that no file has yet.
pub fn unused_path(folder: &Path, name: impl Fn(&str) -> String) -> PathBuf {
    let mut candidates = (1..).map(|n| folder.join(name(&if n == 1 { String::new() } else { format!("-{n}") })));
    candidates.find(|path| !path.exists()).unwrap_or_default()
}

impl Recorder {
    pub fn to_file(world: &World, path: &Path) -> Recorder {
        Recorder::start(world, Writer::new(world, path.into(), None, false), None)
    }

    /// Records into the user's folder. A run resumed from `save` goes on with that save's replay and autosave.
    pub fn in_home(world: &World, home: &Home, resumed: Option<(&Path, Option<ReplayLink>)>) -> Recorder {
        let kind = match world.setup.mode {
            Mode::Run if world.setup.taken_over => "_taken-over",
            Mode::Run => "",
            _ => "_sandbox",
        };
        let stem = format!("{}_seed{}{kind}", timestamp(), world.setup.seed);
        let path = unused_path(&home.replays(), |twin| format!("{stem}{twin}_{UNFINISHED}.replay"));
        // A save from anywhere else is the user's own file, and is left alone.
        let own_save =
            resumed.as_ref().map(|(save, _)| save.to_path_buf()).filter(|save| save.parent() == Some(&home.saves()));
        let save = own_save.unwrap_or_else(|| unused_path(&home.saves(), |twin| format!("{stem}{twin}.save")));
        let link = resumed
            .and_then(|(_, link)| link)
            .filter(|link| Path::new(&link.file_name).file_name() == Some(link.file_name.as_ref()));
        let earlier = link.map(|link| (home.replays().join(link.file_name), link.length));
        Recorder::start(
            world,
            Writer::new(world, path, Some(save).filter(|_| world.setup.mode == Mode::Run), true),
            earlier,
        )
    }

    fn start(world: &World, mut writer: Writer, earlier: Option<(PathBuf, u64)>) -> Recorder {
        let ((tasks, queue), (complain, troubles)) = (mpsc::sync_channel(256), mpsc::channel());
        let (tick, first, autosaves) = (world.now, to_json(world), writer.save.is_some());
        std::thread::spawn(move || {
            writer.open(earlier, tick, &first);
            writer.serve(&queue, &complain);
        });
        let mut recorder = Recorder { stretch: Stretch::default(), tasks, troubles, autosaves };
        recorder.autosave(world);
        recorder
    }

    pub(super) fn note_command(&mut self, now: Ticks, command: Command) {
        // While time is stopped the controls may change many times, and only the last counts.
        let steers = |command: &Command| matches!(command.order, Order::Steer(_));
        self.stretch
            .commands
            .pop_if(|(tick, last)| *tick == now && last.player == command.player && steers(last) && steers(&command));
        self.stretch.commands.push((now, command));
    }

    pub(super) fn note_mark(&mut self, now: Ticks, mark: Mark) {
        self.stretch.marks.push((now, mark));
    }

    pub(super) fn after_step(&mut self, world: &World) {
        if world.now.every(TICKS_PER_SECOND, 0) {
            self.close_stretch(world);
        }
        if world.now.every(SNAPSHOT_EVERY, 0) {
            self.send(Task::Append(Kind::Snapshot, world.now, to_json(world)));
        }
        if world.now.every(world.rules().run.round.ticks().0, 0) {
            self.autosave(world);
        }
    }

    fn close_stretch(&mut self, world: &World) {
        let stretch = Stretch { digest: world.digest(), ..std::mem::take(&mut self.stretch) };
        self.send(Task::Append(Kind::Stretch, world.now, to_json(&stretch)));
    }

    fn autosave(&mut self, world: &World) {
        if self.autosaves && world.outcome.is_none() {
            self.close_stretch(world);
            self.send(Task::Autosave(world.now, to_json(world)));
        }
    }

    /// Brings the files up to this very moment, and waits for them.
    pub(super) fn flush(&mut self, world: &World) -> Result<PathBuf, String> {
        self.close_stretch(world);
        self.autosave(world);
        if let Some(outcome) = world.outcome {
            // The last snapshot lets later rules end on the recorded result.
            self.send(Task::Append(Kind::Snapshot, world.now, to_json(world)));
            self.send(Task::Append(Kind::Result, world.now, to_json(&Ending { outcome, round: world.round() })));
            self.send(Task::Conclude(if outcome == Outcome::Won { "won" } else { "lost" }));
        }
        self.wait()
    }

    /// Waits for what has been handed over so far, without looking at the world, which a panic may have broken.
    pub fn wait(&self) -> Result<PathBuf, String> {
        let (reply, answer) = mpsc::channel();
        self.send(Task::Report(reply));
        answer.recv().map_err(|_| "the recorder stopped".to_owned())?
    }

    /// A write that failed. Each is told once, and play goes on.
    pub fn trouble(&self) -> Option<String> {
        self.troubles.try_recv().ok()
    }

    fn send(&self, task: Task) {
        // If the writer has gone, `wait` says so.
        let _ = self.tasks.send(task);
    }
}

struct Writer {
    backdrop: Backdrop,
    path: PathBuf,
    /// After a failed write nothing more is added, so the file stays whole up to there.
    file: Result<File, String>,
    length: u64,
    save: Option<PathBuf>,
    save_preamble: Option<Vec<u8>>,
    renames: bool,
}

impl Writer {
    fn new(world: &World, path: PathBuf, save: Option<PathBuf>, renames: bool) -> Writer {
        Writer {
            backdrop: Backdrop::of(world),
            path,
            file: Err(String::new()),
            length: 0,
            save,
            save_preamble: None,
            renames,
        }
    }

    fn open(&mut self, earlier: Option<(PathBuf, u64)>, tick: Ticks, first_snapshot: &[u8]) {
        let read = |(path, length): (PathBuf, u64)| {
            let mut bytes = Vec::new();
            File::open(&path).ok()?.take(length.saturating_add(1)).read_to_end(&mut bytes).ok()?;
            (bytes.len() as u64 >= length).then_some((path, length, bytes))
        };
        let start = match earlier.and_then(read) {
            Some((path, length, bytes)) if bytes.len() as u64 == length => {
                (self.path, self.length) = (path, length);
                Vec::new()
            }
            // That replay ran on past the save, so it is kept as it is and this one starts as a copy.
            Some((_, length, bytes)) => bytes[..length as usize].to_vec(),
            None => [self.backdrop.preamble(FileKind::Replay), pack(Kind::Snapshot, tick, first_snapshot)].concat(),
        };
        let folder = self.path.parent().map_or(Ok(()), fs::create_dir_all);
        let file = folder.and_then(|()| {
            if self.length > 0 { File::options().append(true).open(&self.path) } else { File::create(&self.path) }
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

    fn serve(&mut self, tasks: &Receiver<Task>, complain: &Sender<String>) {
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
                let file_name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let link = self.file.is_ok().then_some(ReplayLink { file_name, length: self.length });
                let preamble = self.save_preamble.get_or_insert_with(|| self.backdrop.preamble(FileKind::Save));
                let bytes = Save::encode(preamble, tick, &snapshot, link.as_ref());
                self.save.as_ref().map_or(Ok(()), |save| write_atomically(save, &bytes))?;
            }
            Task::Conclude(outcome) if self.renames => {
                let _ = self.save.as_ref().map(fs::remove_file);
                let name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                if let (Some(stem), Some(folder)) =
                    (name.strip_suffix(&format!("_{UNFINISHED}.replay")), self.path.parent())
                {
                    let renamed = unused_path(folder, |twin| format!("{stem}{twin}_{outcome}.replay"));
                    fs::rename(&self.path, &renamed).map_err(|error| self.complaint(&error))?;
                    self.path = renamed;
                }
            }
            Task::Conclude(_) => {}
            Task::Report(reply) => _ = reply.send(self.file.as_ref().map(|_| self.path.clone()).map_err(String::clone)),
        }
        Ok(())
    }
}
