//! Playing a replay: stepping, seeking and verifying.

use crate::base::Ticks;
use crate::sim::{RULES_REVISION, World};
use crate::store::{Cursor, FileError, Replay};

pub struct Playback {
    pub replay: Replay,
    pub world: World,
    /// How many commands have been applied.
    applied: usize,
}

#[derive(Debug, PartialEq)]
pub enum Verification {
    Verified,
    /// It plays, re-anchored at every snapshot, but today's rules cannot confirm it.
    OlderRules,
    Diverged {
        last_match: Ticks,
        first_difference: Ticks,
        /// The parts of the state that differ there.
        parts: Vec<&'static str>,
    },
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Playback, FileError> {
        Ok(Playback {
            world: Playback::load_snapshot(&replay, 0)?,
            replay,
            applied: 0,
        })
    }

    fn load_snapshot(replay: &Replay, snapshot: usize) -> Result<World, FileError> {
        let (cursor, chunk) = &replay.snapshots[snapshot];
        let world = replay.context.world(chunk)?;
        if world.now() != cursor.tick {
            return Err(FileError::damaged("a snapshot is out of place"));
        }
        Ok(world)
    }

    pub fn is_exact(&self) -> bool {
        self.replay.rules_revision == RULES_REVISION
    }

    fn cursor(&self) -> Cursor {
        Cursor {
            tick: self.world.now(),
            commands: self.applied,
        }
    }

    pub fn is_over(&self) -> bool {
        self.cursor() >= self.replay.end
    }

    /// Applies the next command if it is due, or else steps. Returns whether a tick passed.
    fn advance(&mut self) -> Result<bool, FileError> {
        let steps = match self.replay.commands.get(self.applied) {
            Some((tick, command)) if *tick <= self.world.now() => {
                // Only accepted commands are recorded. If one is refused now, the digests will show it.
                let _ = self.world.apply(command);
                self.applied += 1;
                false
            }
            _ => {
                self.world.step();
                true
            }
        };
        // Other rules drift from the recording, so each snapshot puts the world right.
        if !self.is_exact()
            && let Some(recorded) = self.snapshot_here()?
        {
            self.world = recorded;
        }
        Ok(steps)
    }

    /// The world as it was recorded at this very moment, if a snapshot was taken then.
    fn snapshot_here(&self) -> Result<Option<World>, FileError> {
        let snapshots = &self.replay.snapshots;
        match snapshots.binary_search_by_key(&self.cursor(), |(cursor, _)| *cursor) {
            Ok(index) => Playback::load_snapshot(&self.replay, index).map(Some),
            Err(_) => Ok(None),
        }
    }

    /// Applies the commands that are due, and plays one tick.
    pub fn step(&mut self) -> Result<(), FileError> {
        while !self.is_over() {
            let has_stepped = self.advance()?;
            if has_stepped {
                break;
            }
        }
        Ok(())
    }

    /// Loads the last snapshot before a tick, unless stepping on from here is shorter, and steps on to it.
    pub fn seek(&mut self, to: Ticks) -> Result<(), FileError> {
        let to = to.clamp(self.replay.start(), self.replay.end.tick);
        let snapshot = self
            .replay
            .snapshots
            .partition_point(|(cursor, _)| cursor.tick <= to)
            - 1;
        let cursor = self.replay.snapshots[snapshot].0;
        if to < self.world.now() || cursor.tick > self.world.now() {
            self.world = Playback::load_snapshot(&self.replay, snapshot)?;
            self.applied = cursor.commands;
        }
        while self.world.now() < to {
            self.step()?;
            self.world.clear_events();
        }
        Ok(())
    }

    /// Plays to the end, comparing every digest and every snapshot.
    pub fn verify(&mut self, mut progress: impl FnMut(Ticks)) -> Result<Verification, FileError> {
        let mut matched = self.world.now();
        for index in 0..self.replay.checkpoints.len() {
            let cursor = self.replay.checkpoints[index].cursor;
            while self.cursor() < cursor {
                self.advance()?;
                self.world.clear_events();
            }
            let recorded = self.snapshot_here()?;
            let checkpoint = &self.replay.checkpoints[index];
            if self.is_exact() {
                for world in std::iter::once(&self.world).chain(&recorded) {
                    let digest = world.digest();
                    if digest.total() != checkpoint.digest {
                        let parts = digest.differences(&checkpoint.fingerprints);
                        return Ok(Verification::Diverged {
                            last_match: matched,
                            first_difference: cursor.tick,
                            parts,
                        });
                    }
                }
            }
            matched = cursor.tick;
            progress(matched);
        }
        Ok(if self.is_exact() {
            Verification::Verified
        } else {
            Verification::OlderRules
        })
    }

    /// A new run from this moment, which earns no unlocks.
    pub fn take_over(&self) -> World {
        self.world.taken_over()
    }
}
