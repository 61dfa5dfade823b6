//! What is chosen before a run begins, and how a run can end.

use crate::base::{Id, Stream};
use crate::content::{Content, Deck, Difficulty, Keeper, Land, Oath, Part, RunMode, Rune, Table};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
    /// Content from before there were modes, lands and oaths has none.
    #[serde(default)]
    pub run_mode: Option<Id<RunMode>>,
    #[serde(default)]
    pub land: Option<Id<Land>>,
    #[serde(default)]
    pub oaths: Vec<Id<Oath>>,
}

/// What one player brings to a run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerSetup {
    pub deck: Id<Deck>,
    /// Those unlocked before the run. `Player::runes` adds those won in it.
    pub runes: Vec<Id<Rune>>,
    #[serde(default)]
    pub keeper: Option<Id<Keeper>>,
    /// Those that their feats have written into the forge's book.
    #[serde(default)]
    pub recipes: Vec<Part>,
    /// What their teammates see. It may be empty.
    #[serde(default)]
    pub name: String,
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
    /// In letters.
    pub const LONGEST_NAME: usize = 16;

    /// One short line of whatever was given.
    pub fn tidy_name(given: &str) -> String {
        let letters = given.trim().chars().filter(|letter| !letter.is_control());
        letters.take(PlayerSetup::LONGEST_NAME).collect()
    }

    pub fn new(content: &Content) -> PlayerSetup {
        PlayerSetup {
            deck: content.rules.run.default_deck,
            runes: Vec::new(),
            keeper: content.rules.run.default_keeper,
            recipes: Vec::new(),
            name: String::new(),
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
            run_mode: content.rules.run.default_mode,
            land: content.rules.run.default_land,
            oaths: Vec::new(),
        }
    }

    /// The run that everyone is given on a day, counted from 1970 in UTC.
    pub fn daily(content: &Content, mode: Id<RunMode>, day: u64) -> Setup {
        let mut rolls = Stream::new(day, "daily");
        let mut keepers: Vec<_> = content.keepers.ids().collect();
        let mut lands: Vec<_> = content.lands.ids().collect();
        let mut oaths: Vec<_> = content.oaths.ids().collect();
        rolls.shuffle(&mut keepers);
        rolls.shuffle(&mut lands);
        rolls.shuffle(&mut oaths);
        let daily = content[mode].daily.as_ref();
        oaths.truncate(daily.map_or(0, |daily| daily.oaths.0 as usize));

        let mut setup = Setup::new(content, day);
        setup.run_mode = Some(mode);
        setup.land = lands.pop();
        setup.oaths = content
            .oaths
            .ids()
            .filter(|oath| oaths.contains(oath))
            .collect();
        setup.players[0].keeper = keepers.pop();
        setup
    }

    /// These choices for a new run of one player. They may be from a run whose mods are now off, so only those that
    /// this content has are kept.
    pub fn within(&self, content: &Content) -> Setup {
        fn known<T>(table: &Table<T>, id: Option<Id<T>>) -> Option<Id<T>> {
            id.filter(|&id| table.get(id).is_some())
        }
        let mut setup = Setup::new(content, self.seed);
        setup.difficulty =
            known(&content.difficulties, Some(self.difficulty)).unwrap_or(setup.difficulty);
        setup.run_mode = known(&content.modes, self.run_mode).or(setup.run_mode);
        setup.land = known(&content.lands, self.land).or(setup.land);
        setup.oaths = content
            .oaths
            .ids()
            .filter(|oath| self.oaths.contains(oath))
            .collect();
        let (player, chosen) = (&mut setup.players[0], &self.players[0]);
        player.deck = known(&content.decks, Some(chosen.deck)).unwrap_or(player.deck);
        player.keeper = known(&content.keepers, chosen.keeper).or(player.keeper);
        setup
    }

    /// The same choices with another seed. A daily run's seed is its day, so the rest changes with it.
    pub fn with_seed(&self, content: &Content, seed: u64) -> Setup {
        let mut setup = Setup {
            seed,
            ..self.clone()
        };
        if let Some(mode) = self.run_mode.filter(|_| self.is_daily(content)) {
            let daily = Setup::daily(content, mode, seed);
            setup.players[0].keeper = daily.players[0].keeper;
            setup.land = daily.land;
            setup.oaths = daily.oaths;
        }
        setup
    }

    pub fn is_daily(&self, content: &Content) -> bool {
        self.run_mode
            .is_some_and(|mode| content[mode].daily.is_some())
    }

    /// The sum of its oaths' ranks.
    pub fn rank(&self, content: &Content) -> u32 {
        let sworn = content
            .oaths
            .iter()
            .filter(|(id, _)| self.oaths.contains(id));
        sworn.map(|(_, oath)| oath.rank.0).sum()
    }

    /// The content under this run's own rules.
    pub fn ruling(&self, content: &'static Content) -> &'static Content {
        content.changed_by(self.run_mode, self.land, &self.oaths)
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
