//! Writes a run's replay and autosave as it goes. Hashing, packing and writing happen on another thread, so no frame waits.

use super::writer::{EarlierReplay, Report, Task, UNFINISHED, Writer};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::sim::{Command, Mode, Order, Outcome, State, World};
use crate::store::{
    ChunkKind, Ending, Home, Mark, ReplayLink, Stretch, timestamp, to_json, unused_path,
};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

/// A seek steps on from the last snapshot, so they are spaced by work: a great fight has one every few seconds.
const WORK_BETWEEN_SNAPSHOTS: usize = 900_000;
const LONGEST_BETWEEN_SNAPSHOTS: Ticks = Ticks(20 * TICKS_PER_SECOND);
/// Endless play is all great fights, so from here on only time counts, or its file would outgrow its limit in hours.
const SPACED_BY_WORK_UNTIL: Ticks = Ticks(36 * 60 * TICKS_PER_SECOND);
/// What an empty tick and a hazard cost, against an enemy or a shot.
const WORK_A_TICK: usize = 200;
const WORK_A_HAZARD: usize = 3;
/// A disk that falls this far behind makes the game wait for it. Most tasks hold a copy of the state.
const MOST_QUEUED_TASKS: usize = 16;

pub struct Recorder {
    stretch: Stretch,
    tasks: SyncSender<Task>,
    troubles: Receiver<String>,
    autosaves: bool,
    last_snapshot: Ticks,
    work_since_snapshot: usize,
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
            last_snapshot: tick,
            work_since_snapshot: 0,
        };
        recorder.autosave(world);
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
        if world.now() < SPACED_BY_WORK_UNTIL {
            self.work_since_snapshot += work_of_a_tick(world);
        }
        if world.now().every(TICKS_PER_SECOND, 0) {
            let state = world.copy_state();
            self.close_stretch(&state);
            if self.work_since_snapshot >= WORK_BETWEEN_SNAPSHOTS
                || world.now() >= self.last_snapshot + LONGEST_BETWEEN_SNAPSHOTS
            {
                self.snapshot(state);
            }
        }
        if world.now().every(world.rules().run.round.ticks().0, 0) {
            self.autosave(world);
        }
    }

    fn close_stretch(&mut self, state: &Arc<State>) {
        let stretch = std::mem::take(&mut self.stretch);
        self.send(Task::Stretch(stretch, state.clone()));
    }

    fn snapshot(&mut self, state: Arc<State>) {
        self.last_snapshot = state.now();
        self.work_since_snapshot = 0;
        self.send(Task::Snapshot(state));
    }

    fn autosave(&mut self, world: &World) {
        if self.autosaves && can_go_on(world) {
            let state = world.copy_state();
            self.close_stretch(&state);
            self.send(Task::Autosave(state));
        }
    }

    /// Brings the files up to this very moment, and waits for them.
    pub(super) fn flush(&mut self, world: &World) -> Result<PathBuf, String> {
        let state = world.copy_state();
        self.close_stretch(&state);
        // The last snapshot lets later rules end where this run did, finished or not.
        self.snapshot(state);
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
            self.autosave(world);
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

/// A rough count, which unlike a timing gives the same file on every machine.
fn work_of_a_tick(world: &World) -> usize {
    WORK_A_TICK
        + world.crowds().enemies as usize
        + world.shots().len()
        + WORK_A_HAZARD * world.hazards().len()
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
