//! Writes a run's replay and autosave as it goes. Packing and writing happen on another thread, so no frame waits.

use super::writer::{EarlierReplay, Report, Task, UNFINISHED, Writer};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Command, Mode, Order, Outcome, World};
use crate::store::{
    ChunkKind, Ending, Home, Mark, ReplayLink, Stretch, timestamp, to_json, unused_path,
};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};

const SNAPSHOT_EVERY: u32 = 10 * TICKS_PER_SECOND;
/// A disk that falls this far behind makes the game wait for it.
const MOST_QUEUED_TASKS: usize = 256;

pub struct Recorder {
    stretch: Stretch,
    tasks: SyncSender<Task>,
    troubles: Receiver<String>,
    autosaves: bool,
}

impl Recorder {
    pub fn to_file(world: &World, path: &Path) -> Recorder {
        Recorder::start(world, Writer::new(world, path.into(), None, false), None)
    }

    /// Records into the user's folder. A run resumed from `save` goes on with that save's replay and autosave.
    pub fn in_home(
        world: &World,
        home: &Home,
        resumed: Option<(&Path, Option<ReplayLink>)>,
    ) -> Recorder {
        let (stem, path) = names_in_home(world, home);
        // A save from anywhere else is the user's own file, and is left alone.
        let save = match &resumed {
            _ if world.setup().mode != Mode::Run => None,
            Some((save, _)) if is_in(&home.saves(), save) => Some(save.to_path_buf()),
            _ => Some(unused_path(&home.saves(), |twin| {
                format!("{stem}{twin}.save")
            })),
        };
        let earlier = resumed.and_then(|(_, link)| {
            let link = link?;
            Some(EarlierReplay {
                path: link.path_in(home)?,
                length: link.length,
            })
        });
        Recorder::start(world, Writer::new(world, path, save, true), earlier)
    }

    /// A guest keeps a replay, but the run is the host's to save.
    pub fn as_guest(world: &World, home: &Home) -> Recorder {
        let (_, path) = names_in_home(world, home);
        Recorder::start(world, Writer::new(world, path, None, true), None)
    }

    fn start(world: &World, mut writer: Writer, earlier: Option<EarlierReplay>) -> Recorder {
        let (tasks, queue) = mpsc::sync_channel(MOST_QUEUED_TASKS);
        let (complain, troubles) = mpsc::channel();
        let tick = world.now();
        let first = to_json(world);
        let autosaves = writer.save.is_some();
        std::thread::spawn(move || {
            writer.open(earlier, tick, &first);
            writer.serve(&queue, &complain);
        });
        let mut recorder = Recorder {
            stretch: Stretch::default(),
            tasks,
            troubles,
            autosaves,
        };
        recorder.autosave(world, None);
        recorder
    }

    pub(super) fn note_command(&mut self, now: Ticks, command: Command) {
        // While time is stopped the controls may change many times, and only the last counts.
        let steers = |command: &Command| matches!(command.order, Order::Steer(_));
        self.stretch.commands.pop_if(|(tick, last)| {
            *tick == now && last.player == command.player && steers(last) && steers(&command)
        });
        self.stretch.commands.push((now, command));
    }

    pub(super) fn note_mark(&mut self, now: Ticks, mark: Mark) {
        self.stretch.marks.push((now, mark));
    }

    pub(super) fn after_step(&mut self, world: &World) {
        if world.now().every(TICKS_PER_SECOND, 0) {
            self.close_stretch(world);
        }
        let snapshot = world.now().every(SNAPSHOT_EVERY, 0).then(|| to_json(world));
        if let Some(snapshot) = &snapshot {
            self.send(Task::Append(
                ChunkKind::Snapshot,
                world.now(),
                snapshot.clone(),
            ));
        }
        if world.now().every(world.rules().run.round.ticks().0, 0) {
            self.autosave(world, snapshot);
        }
    }

    fn close_stretch(&mut self, world: &World) {
        let digest = world.digest();
        let stretch = Stretch {
            digest: digest.total(),
            fingerprints: digest.fingerprints(),
            ..std::mem::take(&mut self.stretch)
        };
        self.send(Task::Append(
            ChunkKind::Stretch,
            world.now(),
            to_json(&stretch),
        ));
    }

    /// `snapshot` is this tick's if one was just taken, since taking two could cost a frame.
    fn autosave(&mut self, world: &World, snapshot: Option<Vec<u8>>) {
        if self.autosaves && can_go_on(world) {
            self.close_stretch(world);
            self.send(Task::Autosave(
                world.now(),
                snapshot.unwrap_or_else(|| to_json(world)),
            ));
        }
    }

    /// Brings the files up to this very moment, and waits for them.
    pub(super) fn flush(&mut self, world: &World) -> Result<PathBuf, String> {
        self.close_stretch(world);
        // The last snapshot lets later rules end where this run did, finished or not.

        let snapshot = to_json(world);
        self.send(Task::Append(
            ChunkKind::Snapshot,
            world.now(),
            snapshot.clone(),
        ));
        if let Some(outcome) = world.outcome() {
            let ending = Ending {
                outcome,
                round: world.round(),
            };
            self.send(Task::Append(
                ChunkKind::Result,
                world.now(),
                to_json(&ending),
            ));
            let word = if outcome == Outcome::Won {
                "won"
            } else {
                "lost"
            };
            self.send(Task::Conclude(word));
        }
        // The autosave comes last, since it notes the replay's name and length.
        if can_go_on(world) {
            self.autosave(world, Some(snapshot));
        } else {
            self.send(Task::DeleteSave);
        }
        self.wait()
    }

    /// Waits for what has been handed over so far, without looking at the world, which a panic may have broken.
    pub fn wait(&self) -> Result<PathBuf, String> {
        self.report()?.replay
    }

    /// Waits likewise, and says where the autosave is or why the last one failed.
    pub fn wait_for_save(&self) -> Result<Option<PathBuf>, String> {
        self.report()?.save
    }

    fn report(&self) -> Result<Report, String> {
        let (reply, answer) = mpsc::channel();
        self.send(Task::Report(reply));
        answer.recv().map_err(|_| "the recorder stopped".to_owned())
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

/// A run that was won can be played on.
fn can_go_on(world: &World) -> bool {
    matches!(world.outcome(), None | Some(Outcome::Won))
}

/// However either path is spelt.
fn is_in(folder: &Path, file: &Path) -> bool {
    let whole = std::path::absolute(file).unwrap_or_default();
    whole
        .parent()
        .is_some_and(|parent| same_file::is_same_file(parent, folder).unwrap_or(false))
}

/// What a run's files begin with, and an unused path for its replay.
fn names_in_home(world: &World, home: &Home) -> (String, PathBuf) {
    let kind = match world.setup().mode {
        Mode::Run if world.setup().taken_over => "_taken-over",
        Mode::Run => "",
        _ => "_sandbox",
    };
    let stem = format!("{}_seed{}{kind}", timestamp(), world.setup().seed);
    let path = unused_path(&home.replays(), |twin| {
        format!("{stem}{twin}_{UNFINISHED}.replay")
    });
    (stem, path)
}
