//! What a player keeps from run to run. Ids are plain text, so those of a mod that is switched off survive.

use super::Keepsake;
use crate::base::Id;
use crate::content::{Content, Rune};
use crate::sim::{Outcome, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Profile {
    format: u32,
    pub runes: BTreeSet<String>,
    /// The lessons and hints that have been shown.
    pub lessons: BTreeSet<String>,
    pub history: Vec<PastRun>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastRun {
    pub date: String,
    pub seed: u64,
    pub difficulty: String,
    pub deck: String,
    pub outcome: Outcome,
    /// The sentence that the end of the run gave for it.
    pub cause: String,
    pub round: u32,
    pub kills: u64,
    pub taken_over: bool,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            format: Profile::FORMAT,
            runes: BTreeSet::new(),
            lessons: BTreeSet::new(),
            history: Vec::new(),
        }
    }
}

impl Keepsake for Profile {
    const FILE: &str = "profile.ron";
    const FORMAT: u32 = 1;
}

impl Profile {
    pub fn runes_in(&self, content: &Content) -> Vec<Id<Rune>> {
        content
            .runes
            .ids()
            .filter(|rune| self.runes.contains(rune.as_str()))
            .collect()
    }

    /// Unlocks the runes of the bosses killed so far. Returns those that are new.
    pub fn unlock_from(&mut self, world: &World) -> Vec<Id<Rune>> {
        let earned = world
            .tally
            .bosses_killed
            .iter()
            .map(|&boss| world.content()[boss].rune)
            .filter(|_| world.setup.earns_unlocks());
        earned
            .filter(|rune| self.runes.insert(rune.to_string()))
            .collect()
    }
}
