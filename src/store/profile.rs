//! What a player keeps from run to run. Ids are plain text, so those of a mod that is switched off survive.

use super::home::lasting_name;
use super::{Progress, UserData};
use crate::base::Id;
use crate::content::{Content, Rune};
use crate::sim::{Outcome, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Profile {
    format: u32,
    pub runes: BTreeSet<String>,
    /// Those earned while a mod was on. They count only while one is.
    pub runes_with_mods: BTreeSet<String>,
    /// The saves and replays that are never to be deleted.
    kept: BTreeSet<String>,
    /// The lessons and hints that have been shown.
    pub lessons: BTreeSet<String>,
    pub history: Vec<PastRun>,
    #[serde(default = "Progress::from_before_feats")]
    pub progress: Progress,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
    /// Its whole set-up. Empty, like the score, for a run from before there were codes.
    pub code: String,
    pub score: u32,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            format: Profile::FORMAT,
            runes: BTreeSet::new(),
            runes_with_mods: BTreeSet::new(),
            kept: BTreeSet::new(),
            lessons: BTreeSet::new(),
            history: Vec::new(),
            progress: Progress::default(),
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
            code: String::new(),
            score: 0,
        }
    }
}

impl UserData for Profile {
    const FILE: &str = "profile.ron";
    const FORMAT: u32 = 2;

    fn set_format(&mut self, format: u32) {
        self.format = format;
    }
}

impl Profile {
    pub fn has_rune(&self, content: &Content, rune: Id<Rune>) -> bool {
        self.runes.contains(rune.as_str())
            || (has_mods(content) && self.runes_with_mods.contains(rune.as_str()))
    }

    pub fn runes_in(&self, content: &Content) -> Vec<Id<Rune>> {
        content
            .runes
            .ids()
            .filter(|&rune| self.has_rune(content, rune))
            .collect()
    }

    /// Unlocks the runes of the bosses killed so far. Returns those that are new.
    pub fn unlock_from(&mut self, world: &World) -> Vec<Id<Rune>> {
        let mut unlocked = Vec::new();
        if !world.setup().earns_unlocks() {
            return unlocked;
        }
        let content = world.content();
        for &boss in &world.tally().bosses_killed {
            let rune = content[boss].rune;
            if self.has_rune(content, rune) {
                continue;
            }
            if has_mods(content) {
                self.runes_with_mods.insert(rune.to_string());
            } else {
                self.runes.insert(rune.to_string());
            }
            unlocked.push(rune);
        }
        unlocked
    }

    /// Until a run has ended or a feat is done, a new run asks for no choice.
    pub fn is_new(&self) -> bool {
        self.history.is_empty() && self.progress.is_blank()
    }

    pub fn keeps(&self, file: &Path) -> bool {
        self.kept.contains(&lasting_name(file))
    }

    pub fn set_kept(&mut self, file: &Path, is_kept: bool) {
        if is_kept {
            self.kept.insert(lasting_name(file));
        } else {
            self.kept.remove(&lasting_name(file));
        }
    }
}

pub(super) fn has_mods(content: &Content) -> bool {
    content.sources.packs.len() > 1
}
