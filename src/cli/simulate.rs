//! `simulate`: a bot plays a range of seeds on all cores.

use super::parallel::in_order;
use super::{Bot, Choices, Done, Library, say};
use crate::base::Ticks;
use crate::content::Content;
use crate::content::snake_case;
use crate::runner::{Recorder, Run};
use crate::sim::{Body, Card, Outcome, Setup, Structure, Tree, World};
use crate::store::{Save, write_atomically};
use clap::value_parser;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Simulate {
    /// The first seed
    #[arg(long, value_name = "N", required_unless_present = "resume")]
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "runs", "difficulty", "deck", "runes"])]
    resume: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(&self, library: &Library) -> Done {
        if let Some(path) = &self.resume {
            let world = Save::read(path).map_err(|error| error.about(path))?.world;
            if !world.setup.has_director() {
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
        self.play_seeds(
            content,
            &Setup {
                runes,
                ..self.choices.setup(content, self.seed.unwrap_or(1))?
            },
        )
    }

    fn play_seeds(&self, content: &'static Content, first: &Setup) -> Done {
        let seeds: Vec<_> = (0..self.runs.into())
            .map(|n| first.seed.wrapping_add(n))
            .collect();
        let play = |&seed: &u64| {
            self.play(World::new(
                content,
                Setup {
                    seed,
                    ..first.clone()
                },
            ))
        };
        in_order(&seeds, play, |line| Ok(line.map(say)?))
    }

    fn play(&self, world: World) -> Result<String, String> {
        let mut run = Run {
            recorder: self
                .record
                .as_ref()
                .map(|path| Recorder::to_file(&world, path)),
            world,
        };
        self.bot.play(&mut run, self.rounds);
        run.flush().transpose()?;
        run.world.stopped_scripts.iter().for_each(|script| {
            eprintln!("warning: the script {script} failed or ran away, and was stopped")
        });
        self.save.as_ref().map_or(Ok(()), |path| {
            write_atomically(path, &Save::bytes_of(&run.world))
        })?;
        let facts = summary(&run.world);
        let plain = |key: &str| {
            facts[key]
                .as_str()
                .map_or_else(|| facts[key].to_string(), String::from)
        };
        let [seed, outcome, round, kills, bosses] =
            ["seed", "outcome", "round", "kills", "bosses_killed"].map(plain);
        Ok(if self.json {
            facts.to_string()
        } else {
            format!("seed {seed}: {outcome} in round {round}; kills: {kills}; bosses: {bosses}")
        })
    }
}

pub(super) fn summary(world: &World) -> Value {
    let tally = &world.tally;
    let tree = |tree: &Tree| {
        json!({
            "born_round": tree.born_round, "adjectives": tree.adjectives, "upgrades": tree.bought, "points_from_time": tree.points_from_time,
            "points_stolen": tree.points_stolen, "rounds_saved": tree.rounds_saved, "retired": tree.retired,
            "fallback": tree.fallback,
        })
    };
    let tower = |(_, structure): (&Body, &Structure)| {
        let (tower, heads) = (
            structure.tower.as_ref()?,
            structure.heads().filter_map(Card::head).collect::<Vec<_>>(),
        );
        Some(
            json!({ "heads": heads, "power": structure.power(), "level": tower.level, "kills": tower.kills }),
        )
    };
    json!({
        "seed": world.setup.seed,
        "outcome": match world.outcome { None => "stopped", Some(Outcome::Won) => "won", Some(_) => "lost" },
        "ending": world.outcome.map(snake_case),
        "round": world.director.rounds.last().map_or(1, |record| record.round),
        "ticks": world.now,
        "hash": format!("{:016x}", world.digest()),
        "kills": tally.kills,
        "peak_enemies": tally.peak_enemies,
        "longest_quiet_seconds": tally.longest_quiet.seconds(),
        "crafted": tally.crafted,
        "boons": world.players.iter().flat_map(|player| &player.boons).map(|owned| owned.boon).collect::<Vec<_>>(),
        "bosses_killed": tally.bosses_killed.len(),
        "damage_dealt": { "towers": tally.dealt_by_towers, "player": tally.dealt_by_players },
        "damage_by_head": tally.dealt_by_head.iter().map(|(head, damage)| (head.as_str(), damage)).collect::<BTreeMap<_, _>>(),
        "damage_taken": { "enemies": tally.taken_from_enemies, "own_side": tally.taken_from_own_side },
        "first_seconds": { "tower": tally.first_tower.map(Ticks::seconds), "craft": tally.first_craft.map(Ticks::seconds), "boon": tally.first_boon.map(Ticks::seconds) },
        "last_blow": tally.last_blows.last().map(|blow| json!({ "by": blow.credit, "power": blow.power })),
        "orbs": world.players[0].orbs,
        "towers": world.structures().filter_map(tower).collect::<Vec<_>>(),
        "trees": world.director.trees.iter().map(tree).collect::<Vec<_>>(),
        "rounds": world.director.rounds,
    })
}
