//! The flags that set a run up. The command line locks nothing.

use crate::content::Content;
use crate::runner::run_code::read_run_code;
use crate::runner::terminal::warn;
use crate::sim::Setup;
use crate::store::today;

/// A save or a scenario has made these choices already.
pub const CHOICE_FLAGS: [&str; 7] = [
    "difficulty",
    "deck",
    "mode",
    "keeper",
    "land",
    "oaths",
    "run_code",
];

#[derive(clap::Args)]
pub struct Choices {
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    #[arg(long, value_name = "ID")]
    deck: Option<String>,
    #[command(flatten)]
    pub journey: Journey,
    /// A run's whole set-up, as its end screen or `simulate --json` gives it
    #[arg(long, value_name = "CODE", conflicts_with_all = ["seed", "difficulty", "deck", "mode", "keeper", "land", "oaths"])]
    pub run_code: Option<String>,
}

#[derive(clap::Args)]
pub struct Journey {
    /// How long the run is; see `list modes`
    #[arg(long, value_name = "ID")]
    pub mode: Option<String>,
    /// Who you play; see `list keepers`
    #[arg(long, value_name = "ID")]
    keeper: Option<String>,
    /// Where; see `list lands`
    #[arg(long, value_name = "ID")]
    land: Option<String>,
    /// Hardships to swear; see `list oaths`
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    oaths: Vec<String>,
}

impl Choices {
    pub fn setup(&self, content: &Content, seed: Option<u64>) -> Result<Setup, String> {
        if let Some(code) = &self.run_code {
            return read_run_code(content, code).map_err(|why| why.to_string());
        }
        let mut setup = self.journey.setup(content, seed)?;
        if let Some(typed) = &self.difficulty {
            setup.difficulty = content.difficulties.find("difficulty", typed)?;
        }
        if let Some(typed) = &self.deck {
            setup.players[0].deck = content.decks.find("deck", typed)?;
        }
        Ok(setup)
    }
}

impl Journey {
    pub fn is_given(&self) -> bool {
        self.mode.is_some()
            || self.keeper.is_some()
            || self.land.is_some()
            || !self.oaths.is_empty()
    }

    pub fn setup(&self, content: &Content, seed: Option<u64>) -> Result<Setup, String> {
        let mut setup = Setup::new(content, seed.unwrap_or(1));
        if let Some(typed) = &self.mode {
            setup.run_mode = Some(content.modes.find("mode", typed)?);
        }
        if let Some(typed) = &self.keeper {
            setup.players[0].keeper = Some(content.keepers.find("keeper", typed)?);
        }
        if let Some(typed) = &self.land {
            setup.land = Some(content.lands.find("land", typed)?);
        }
        let sworn = self
            .oaths
            .iter()
            .map(|typed| content.oaths.find("oath", typed));
        let sworn = sworn.collect::<Result<Vec<_>, _>>()?;
        setup.oaths = content
            .oaths
            .ids()
            .filter(|oath| sworn.contains(oath))
            .collect();

        let Some(mode) = setup.run_mode.filter(|_| setup.is_daily(content)) else {
            return Ok(setup);
        };
        if seed.is_some() || self.keeper.is_some() || self.land.is_some() || !sworn.is_empty() {
            warn(format!(
                "warning: in the mode {mode}, the date chooses the seed, keeper, land and oaths"
            ));
        }
        Ok(Setup::daily(content, mode, today()))
    }
}
