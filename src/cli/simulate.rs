//! `simulate`: a bot plays a range of seeds on all cores.

use super::output::{check_output, recorded};
use super::parallel::in_order;
use super::summary::summary;
use super::{Bot, CHOICE_FLAGS, Choices, Done, Library, say};
use crate::content::Content;
use crate::runner::terminal::warn;
use crate::runner::{Feel, Interruption, Run};
use crate::sim::{MOST_KEEPERS, Setup, World};
use crate::store::{FileKind, Save, write_atomically};
use clap::value_parser;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Simulate {
    /// The first seed
    #[arg(long, value_name = "N", required_unless_present_any = ["resume", "mode", "run_code"])]
    seed: Option<u64>,
    /// How many seeds to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100_000))]
    runs: u32,
    #[arg(long, value_name = "ID", default_value = "builder")]
    bot: Bot,
    #[command(flatten)]
    choices: Choices,
    /// The runes that are unlocked
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    runes: Vec<String>,
    /// A team of so many of the bot
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "resume", value_parser = value_parser!(u8).range(1..=MOST_KEEPERS as i64))]
    players: u8,
    /// Stop when this round is over
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    rounds: u32,
    /// Write the run's replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the state at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "runs", "runes"], conflicts_with_all = CHOICE_FLAGS)]
    resume: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(&self, library: &Library) -> Done {
        if let Some(path) = &self.resume {
            let world = Save::read(path).map_err(|error| error.about(path))?.world;
            if !world.setup().has_director() {
                return Err(format!("{} has no rounds for a bot to play", path.display()).into());
            }
            say(self.play(world)?);
            return Ok(());
        }
        if self.runs > 1 && (self.record.is_some() || self.save.is_some()) {
            let message = "--record and --save each name one file, so they need --runs 1\n";
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        let content = library.load()?;
        let runes = self
            .runes
            .iter()
            .map(|typed| content.runes.find("rune", typed))
            .collect::<Result<_, _>>()?;
        let mut setup = self.choices.setup(content, self.seed)?;
        setup.players[0].runes = runes;
        setup.players = vec![setup.players[0].clone(); self.players.into()];
        self.play_seeds(content, &setup)
    }

    fn play_seeds(&self, content: &'static Content, first: &Setup) -> Done {
        let seeds: Vec<_> = (0..self.runs.into())
            .map(|n| first.seed.wrapping_add(n))
            .collect();
        let play = |&seed: &u64| self.play(World::new(content, first.with_seed(content, seed)));
        in_order(&seeds, play, |line| Ok(line.map(say)?))
    }

    fn check_save(&self) -> Result<(), String> {
        let Some(save) = &self.save else {
            return Ok(());
        };
        let real_save = check_output(save, FileKind::Save)?;
        match &self.record {
            Some(replay) if check_output(replay, FileKind::Replay)? == real_save => Err(format!(
                "cannot write {}: --record and --save both name it",
                save.display()
            )),
            _ => Ok(()),
        }
    }

    /// Plays to the end, or until it is interrupted or its replay cannot be written.
    fn play_on(&self, run: &mut Run, interruption: &Interruption) -> Feel {
        self.bot.play_until(run, |run| {
            let trouble = run.recorder.as_ref().and_then(|each| each.trouble());
            run.world.round() > self.rounds || trouble.is_some() || interruption.has_happened()
        })
    }

    fn play(&self, world: World) -> Result<String, String> {
        self.check_save()?;
        let interruption = if self.record.is_some() || self.save.is_some() {
            Interruption::catch()?
        } else {
            Interruption::default()
        };
        let mut run = recorded(world, self.record.as_deref())?;
        let feel = self.play_on(&mut run, &interruption);
        for script in run.world.stopped_scripts() {
            warn(format!(
                "warning: the script {script} failed or ran away, and was stopped"
            ));
        }
        // Either file is worth having without the other.
        let replay = run.flush().transpose();
        if let Some(path) = &self.save {
            write_atomically(path, &Save::bytes_of(&run.world))?;
        }
        replay?;
        if interruption.has_happened() {
            let round = run.world.round();
            return Err(format!(
                "interrupted in round {round}; the run is written up to there"
            ));
        }
        let mut facts = summary(&run.world);
        facts["feel"] = serde_json::json!(feel);
        if self.json {
            return Ok(facts.to_string());
        }
        Ok(format!(
            "seed {}: {} in round {}; kills: {}; bosses: {}",
            facts["seed"],
            facts["outcome"].as_str().unwrap_or_default(),
            facts["round"],
            facts["kills"],
            facts["bosses_killed"]
        ))
    }
}
