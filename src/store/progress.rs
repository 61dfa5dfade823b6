//! Feats, ranks, scores and medals: what a profile has earned, and so which choices are open to it.

use super::profile::has_mods;
use crate::base::{Id, PlayerId};
use crate::content::{Content, Feat, Keeper, Measure, Part, Trial, Unlock};
use crate::sim::World;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Progress {
    /// It was begun when nothing was locked, so it keeps the usual keeper, land and mode.
    from_before_feats: bool,
    /// These stay done, whatever becomes of their goals.
    feats_done: BTreeSet<String>,
    feats_begun: BTreeMap<String, f32>,
    /// For each keeper who has won, the highest rank of oaths that they won under.
    ranks: BTreeMap<String, u32>,
    scores: BTreeMap<String, u32>,
    medals: BTreeMap<String, Medal>,
}

/// What each feat's measure read when a run was last looked at, so that a resumed run counts nothing twice.
pub struct FeatWatch(BTreeMap<Id<Feat>, f32>);

impl FeatWatch {
    pub fn of(world: &World) -> FeatWatch {
        let feats = world.content().feats.iter();
        FeatWatch(
            feats
                .map(|(id, feat)| (id, world.measure(feat.measure)))
                .collect(),
        )
    }
}

impl Progress {
    pub(super) fn from_before_feats() -> Progress {
        Progress {
            from_before_feats: true,
            ..Progress::default()
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.from_before_feats && self.feats_done.is_empty()
    }

    pub fn has_done(&self, feat: Id<Feat>) -> bool {
        self.feats_done.contains(feat.as_str())
    }

    /// How far a feat has got, up to its goal.
    pub fn toward(&self, content: &Content, feat: Id<Feat>) -> f32 {
        let goal = content[feat].goal.0;
        if self.has_done(feat) {
            return goal;
        }
        self.feats_begun
            .get(feat.as_str())
            .map_or(0.0, |so_far| so_far.clamp(0.0, goal))
    }

    /// The feats that are not done, the nearest first.
    pub fn nearest_feats(&self, content: &Content) -> Vec<Id<Feat>> {
        let share = |feat: Id<Feat>| self.toward(content, feat) / content[feat].goal.0;
        let mut left: Vec<_> = content
            .feats
            .ids()
            .filter(|&feat| !self.has_done(feat))
            .collect();
        left.sort_by(|&a, &b| share(b).total_cmp(&share(a)));
        left
    }

    /// The feat that something waits for. With none, it is open.
    pub fn lock_on(&self, content: &Content, unlock: Unlock) -> Option<Id<Feat>> {
        let usual = &content.rules.run;
        let is_usual = match unlock {
            Unlock::Keeper(keeper) => usual.default_keeper == Some(keeper),
            Unlock::Land(land) => usual.default_land == Some(land),
            Unlock::Mode(mode) => usual.default_mode == Some(mode),
            Unlock::Oaths | Unlock::Recipe(_) => false,
        };
        let keys = content
            .feats
            .ids_where(|feat| feat.unlocks.contains(&unlock));
        let is_open =
            (is_usual && self.from_before_feats) || keys.iter().any(|&feat| self.has_done(feat));
        keys.first().copied().filter(|_| !is_open)
    }

    pub fn recipes(&self, content: &Content) -> Vec<Part> {
        let done = content.feats.iter().filter(|&(id, _)| self.has_done(id));
        let recipe = |unlock: &Unlock| match *unlock {
            Unlock::Recipe(part) => Some(part),
            _ => None,
        };
        done.flat_map(|(_, feat)| &feat.unlocks)
            .filter_map(recipe)
            .collect()
    }

    /// Moves each feat on by what has happened since the last call. Returns those that it finishes.
    pub fn watch(&mut self, world: &World, watch: &mut FeatWatch) -> Vec<Id<Feat>> {
        let mut finished = Vec::new();
        if !world.setup().earns_unlocks() {
            return finished;
        }
        let read = |measure| world.measure(measure);
        for (id, feat) in world.content().feats.iter() {
            if self.has_done(id) {
                continue;
            }
            let now = read(feat.measure);
            let highest = watch.0.entry(id).or_insert(now);
            let gained = (now - *highest).max(0.0);
            *highest += gained;
            if now <= 0.0 || !feat.within.iter().all(|bound| bound.holds(read)) {
                continue;
            }
            let so_far = self.feats_begun.entry(id.to_string()).or_default();
            *so_far = if feat.adds_up {
                *so_far + gained
            } else {
                so_far.max(now)
            };
            if *so_far >= feat.goal.0 {
                self.feats_begun.remove(id.as_str());
                self.feats_done.insert(id.to_string());
                finished.push(id);
            }
        }
        finished
    }

    pub fn rank_of(&self, keeper: Id<Keeper>) -> Option<u32> {
        self.ranks.get(keeper.as_str()).copied()
    }

    /// The best score of the runs that this one can be compared with.
    pub fn best_like(&self, world: &World) -> Option<u32> {
        self.scores.get(&league_of(world)).copied()
    }

    /// Keeps an ended run's score, and its rank if it was won.
    pub fn note_end(&mut self, world: &World, player: PlayerId) {
        if !world.setup().earns_unlocks() {
            return;
        }
        let best = self.scores.entry(league_of(world)).or_default();
        *best = world.score().max(*best);
        if let Some(keeper) = world.player(player).keeper
            && world.measure(Measure::Wins) > 0.0
        {
            let rank = self.ranks.entry(keeper.to_string()).or_default();
            *rank = world.setup().rank(world.content()).max(*rank);
        }
    }

    pub fn medal(&self, trial: Id<Trial>) -> Option<Medal> {
        self.medals.get(trial.as_str()).copied()
    }

    pub fn award(&mut self, trial: Id<Trial>, medal: Medal) {
        let best = self.medals.entry(trial.to_string()).or_insert(medal);
        *best = medal.max(*best);
    }
}

/// Scores are compared within one mode and difficulty, and a daily run's within its day.
fn league_of(world: &World) -> String {
    let setup = world.setup();
    let mode = setup.run_mode.map_or("run", Id::as_str);
    let mut league = format!("{mode} {}", setup.difficulty);
    if setup.is_daily(world.content()) {
        league += &format!(" day {}", setup.seed);
    }
    if has_mods(world.content()) {
        league += " with mods";
    }
    league
}
