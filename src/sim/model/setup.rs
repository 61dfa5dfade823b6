//! What is chosen before a run begins, and how a run can end.

use crate::base::Id;
use crate::content::{Content, Deck, Difficulty, Rune};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Id<Difficulty>,
    /// One for each player, and never empty.
    pub players: Vec<PlayerSetup>,
    pub mode: Mode,
    /// It was taken over from a replay, so it earns no unlocks.
    pub taken_over: bool,
    /// Whether the orb is living: its light burns, and it cracks. If not said, it is wherever the director is.
    #[serde(default)]
    pub living_orb: Option<bool>,
}

/// What one player brings to a run.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerSetup {
    pub deck: Id<Deck>,
    /// Those unlocked before the run. `Player::runes` adds those won in it.
    pub runes: Vec<Id<Rune>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Run,
    /// Flat ground, with only the systems that were asked for.
    Scenario {
        levels: bool,
        director: bool,
    },
    /// Flat ground where everything is free and nobody dies.
    Sandbox,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    PlayersDead,
    OrbDestroyed,
}

impl Mode {
    /// A scenario with no system switched on.
    pub const BARE: Mode = Mode::Scenario {
        levels: false,
        director: false,
    };

    pub fn has_director(self) -> bool {
        matches!(self, Mode::Run | Mode::Scenario { director: true, .. })
    }

    pub fn towers_earn_levels(self) -> bool {
        matches!(self, Mode::Run | Mode::Scenario { levels: true, .. })
    }
}

impl PlayerSetup {
    pub fn new(content: &Content) -> PlayerSetup {
        PlayerSetup {
            deck: content.rules.run.default_deck,
            runes: Vec::new(),
        }
    }
}

impl Setup {
    /// An ordinary run for one player.
    pub fn new(content: &Content, seed: u64) -> Setup {
        Setup {
            seed,
            difficulty: content.rules.run.default_difficulty,
            players: vec![PlayerSetup::new(content)],
            mode: Mode::Run,
            taken_over: false,
            living_orb: None,
        }
    }

    pub fn has_director(&self) -> bool {
        self.mode.has_director()
    }

    pub fn has_living_orb(&self) -> bool {
        self.living_orb.unwrap_or(self.has_director())
    }

    pub fn earns_unlocks(&self) -> bool {
        self.mode == Mode::Run && !self.taken_over
    }
}
