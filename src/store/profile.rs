//! What a player keeps from run to run. Ids are plain text, so those of a mod that is switched off survive.

use super::UserData;
use crate::base::Id;
use crate::content::{Content, Rune};
use crate::sim::{Outcome, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Profile {
    format: u32,
    pub runes: BTreeSet<String>,
    /// The lessons and hints that have been shown.
    pub lessons: BTreeSet<String>,
    pub history: Vec<PastRun>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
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

/// What a run from before a field existed has in that field.
impl Default for PastRun {
    fn default() -> PastRun {
        PastRun {
            date: String::new(),
            seed: 0,
            difficulty: String::new(),
            deck: String::new(),
            outcome: Outcome::PlayersDead,
            cause: String::new(),
            round: 0,
            kills: 0,
            taken_over: false,
        }
    }
}

impl UserData for Profile {
    const FILE: &str = "profile.ron";
    const FORMAT: u32 = 1;

    fn set_format(&mut self, format: u32) {
        self.format = format;
    }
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
        let mut unlocked = Vec::new();
        if !world.setup().earns_unlocks() {
            return unlocked;
        }
        for &boss in &world.tally().bosses_killed {
            let rune = world.content()[boss].rune;
            if self.runes.insert(rune.to_string()) {
                unlocked.push(rune);
            }
        }
        unlocked
    }
}
