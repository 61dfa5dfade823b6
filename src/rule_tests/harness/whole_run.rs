//! Whole runs on a generated map, played by a bot.

use super::Arena;
use super::view::finite;
use crate::runner::{Bot, Run};
use crate::sim::{Setup, Tree, World};

pub struct WholeRun {
    /// In order of birth, the retired too.
    pub trees: Vec<Tree>,
    pub rounds: Vec<Round>,
}

pub struct Round {
    pub number: u32,
    pub pressure: f32,
    pub budget: f32,
    pub spawned: u32,
}

impl Arena {
    /// Plays until the run ends or this round is over. Only the arena's data and seed count, not its pieces.
    pub fn played_by(&self, bot: Bot, last_round: u32) -> WholeRun {
        let content = self.content();
        let setup = Setup::new(content, self.scenario.seed.unwrap_or(1));
        let mut run = Run::unrecorded(World::new(content, setup));
        bot.play(&mut run, last_round);
        let director = run.world.director();
        let rounds = director.rounds.iter().map(|record| Round {
            number: record.round,
            pressure: finite(record.pressure),
            budget: finite(record.budget),
            spawned: record.spawned,
        });
        WholeRun {
            trees: director.trees.clone(),
            rounds: rounds.collect(),
        }
    }
}
