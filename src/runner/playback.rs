//! Playing a replay: stepping, seeking and verifying.

use crate::base::Ticks;
use crate::sim::{Controls, RULES_REVISION, World};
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
    /// It last matched at the first tick, and no longer does at the second.
    Diverged(Ticks, Ticks),
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Playback, FileError> {
        Ok(Playback {
            world: Playback::anchor(&replay, 0)?,
            replay,
            applied: 0,
        })
    }

    fn anchor(replay: &Replay, snapshot: usize) -> Result<World, FileError> {
        let (cursor, chunk) = &replay.snapshots[snapshot];
        Some(replay.context.world(chunk)?)
            .filter(|world| world.now == cursor.tick)
            .ok_or_else(|| FileError::damaged("a snapshot is out of place"))
    }

    pub fn is_exact(&self) -> bool {
        self.replay.rules_revision == RULES_REVISION
    }

    fn cursor(&self) -> Cursor {
        Cursor {
            tick: self.world.now,
            commands: self.applied,
        }
    }

    pub fn is_over(&self) -> bool {
        self.cursor() >= self.replay.end
    }

    /// Applies the next command if it is due, or else steps. Returns whether a tick passed.
    fn advance(&mut self) -> Result<bool, FileError> {
        let due = self
            .replay
            .commands
            .get(self.applied)
            .filter(|(tick, _)| *tick <= self.world.now);
        let steps = due.is_none();
        match due {
            Some((_, command)) => (_, self.applied) = (self.world.apply(command), self.applied + 1),
            None => self.world.step(),
        }
        if !self.is_exact()
            && let Ok(snapshot) = self
                .replay
                .snapshots
                .binary_search_by_key(&self.cursor(), |(cursor, _)| *cursor)
        {
            self.world = Playback::anchor(&self.replay, snapshot)?;
        }
        Ok(steps)
    }

    pub fn step(&mut self) -> Result<(), FileError> {
        while !self.is_over() && !self.advance()? {}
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
        if to < self.world.now || cursor.tick > self.world.now {
            (self.world, self.applied) =
                (Playback::anchor(&self.replay, snapshot)?, cursor.commands);
        }
        while self.world.now < to {
            self.step()?;
            self.world.events.clear();
        }
        Ok(())
    }

    /// Plays to the end, comparing every digest and every snapshot.
    pub fn verify(&mut self, mut progress: impl FnMut(Ticks)) -> Result<Verification, FileError> {
        let mut matched = self.world.now;
        for index in 0..self.replay.digests.len() {
            let (cursor, digest) = self.replay.digests[index];
            while self.cursor() < cursor {
                self.advance()?;
                self.world.events.clear();
            }
            let snapshot = self
                .replay
                .snapshots
                .binary_search_by_key(&cursor, |(cursor, _)| *cursor)
                .ok();
            let stored = snapshot
                .map(|snapshot| Playback::anchor(&self.replay, snapshot))
                .transpose()?;
            if self.is_exact()
                && (self.world.digest() != digest
                    || stored.is_some_and(|stored| stored.digest() != digest))
            {
                return Ok(Verification::Diverged(matched, cursor.tick));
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
        let mut world = self.world.clone();
        world.setup.taken_over = true;
        world.players.iter_mut().for_each(|player| {
            player.controls = Controls {
                aim: player.controls.aim,
                ..Controls::default()
            }
        });
        world
    }
}
