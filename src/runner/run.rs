//! A world being played, with its recorder.

use super::Recorder;
use crate::base::PlayerId;
use crate::content::Part;
use crate::sim::{Command, Event, Order, Remains, Verdict, World};
use crate::store::Mark;
use serde::{Deserialize, Serialize};

pub struct Run {
    pub world: World,
    pub recorder: Option<Recorder>,
    /// While there is one, it gathers all that is done to the world.
    pub journal: Option<Vec<Deed>>,
}

/// Done in the same order to equal worlds, these keep them equal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Order(PlayerId, Order),
    Ticks(u8),
}

impl Run {
    pub fn unrecorded(world: World) -> Run {
        Run::new(world, None)
    }

    pub fn new(world: World, recorder: Option<Recorder>) -> Run {
        Run {
            world,
            recorder,
            journal: None,
        }
    }

    /// Refused commands are not recorded, since they change nothing.
    pub fn command(&mut self, command: Command) -> Verdict {
        let seen = self.world.events().len();
        self.world.apply(&command)?;
        if let Some(journal) = &mut self.journal {
            journal.push(Deed::Order(command.player, command.order.clone()));
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note_command(self.world.now(), command);
        }
        self.mark_events(seen);
        Ok(())
    }

    pub fn step(&mut self) {
        let seen = self.world.events().len();
        self.world.step();
        if let Some(journal) = &mut self.journal {
            match journal.last_mut() {
                Some(Deed::Ticks(ticks)) if *ticks < u8::MAX => *ticks += 1,
                _ => journal.push(Deed::Ticks(1)),
            }
        }
        self.mark_events(seen);
        if let Some(recorder) = &mut self.recorder {
            recorder.after_step(&self.world);
        }
    }

    fn mark_events(&mut self, seen: usize) {
        let Some(recorder) = &mut self.recorder else {
            return;
        };
        for event in &self.world.events()[seen..] {
            let mark = match *event {
                Event::BossCame(boss) => Mark::Boss(boss),
                Event::Acquired(_, boon) => Mark::Boon(boon),
                Event::Died {
                    remains: Remains::Structure(Part::Base(_)),
                    ..
                } => Mark::TowerLost,
                Event::Ended(outcome) => Mark::End(outcome),
                _ => continue,
            };
            recorder.note_mark(self.world.now(), mark);
        }
    }

    /// Waits until everything so far is on disk, and returns where the replay is.
    pub fn flush(&mut self) -> Option<Result<std::path::PathBuf, String>> {
        self.recorder
            .as_mut()
            .map(|recorder| recorder.flush(&self.world))
    }
}
