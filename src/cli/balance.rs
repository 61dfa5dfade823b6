//! `balance` and `appraise`: tables for whoever tunes the data.

use super::parallel::in_order;
use super::{Bot, Done, say};
use crate::base::{Id, Ticks};
use crate::content::{Content, Difficulty, Head, Module, Part, snake_case};
use crate::runner::{Run, Showing, appraise};
use crate::sim::{Outcome, Setup, Tally, World};
use clap::{ValueEnum, value_parser};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The horde's size is judged from this round on.
const LATE: u32 = 81;
/// A run that nothing ends is stopped after this round.
const LAST_ROUND: u32 = 200;

#[derive(clap::Args)]
pub struct Balance {
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many seeds each bot plays
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// The bots; all of them if left out
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    bot: Vec<Bot>,
    /// The difficulties; the usual one if left out
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    difficulty: Vec<String>,
    #[arg(long)]
    json: bool,
}

/// What is kept of a finished run.
struct Played {
    won: bool,
    round: u32,
    seconds: f32,
    late_peak: Option<u32>,
    tally: Tally,
}

impl Balance {
    pub(super) fn run(&self, content: &'static Content) -> Done {
        let named = self
            .difficulty
            .iter()
            .map(|typed| content.difficulties.find("difficulty", typed));
        let mut difficulties = named.collect::<Result<Vec<_>, _>>()?;
        difficulties.extend(
            difficulties
                .is_empty()
                .then_some(content.rules.run.default_difficulty),
        );
        let mut table = Table::new(self.json);
        for &bot in if self.bot.is_empty() {
            Bot::value_variants()
        } else {
            &self.bot
        } {
            for &difficulty in &difficulties {
                let seeds: Vec<_> = (0..self.runs.into())
                    .map(|n| self.seed.wrapping_add(n))
                    .collect();
                let mut runs = Vec::new();
                let play = |&seed: &u64| {
                    play(
                        bot,
                        World::new(
                            content,
                            Setup {
                                difficulty,
                                ..Setup::new(content, seed)
                            },
                        ),
                    )
                };
                in_order(&seeds, play, |played| {
                    runs.push(played);
                    Ok(())
                })?;
                table.row(&row(bot, difficulty, &runs));
            }
        }
        Ok(())
    }
}

fn play(bot: Bot, world: World) -> Played {
    let mut run = Run {
        world,
        recorder: None,
    };
    bot.play(&mut run, LAST_ROUND);
    let world = run.world;
    Played {
        won: world.outcome == Some(Outcome::Won),
        round: world.round(),
        seconds: world.now.seconds(),
        late_peak: world
            .director
            .rounds
            .iter()
            .filter(|each| each.round >= LATE)
            .map(|each| each.most_alive)
            .max(),
        tally: world.tally,
    }
}

fn row(bot: Bot, difficulty: Id<Difficulty>, runs: &[Played]) -> Vec<(&'static str, Value)> {
    let sorted = |of: &dyn Fn(&Played) -> Option<f64>| {
        let mut values: Vec<_> = runs.iter().filter_map(of).collect();
        values.sort_by(f64::total_cmp);
        values
    };
    let median = |of: &dyn Fn(&Played) -> Option<f64>| {
        let values = sorted(of);
        json!(
            values
                .get(values.len() / 2)
                .map(|upper| tenths((upper + values[(values.len() - 1) / 2]) / 2.0))
        )
    };
    let most = |of: &dyn Fn(&Played) -> Option<f64>| json!(sorted(of).last().copied().map(tenths));
    let percent = |part: f64, rest: f64| (part + rest > 0.0).then(|| 100.0 * part / (part + rest));
    let seconds = |at: Option<Ticks>| at.map(|at| at.seconds().into());
    let mut heads = BTreeMap::<_, u32>::new();
    for run in runs.iter().filter(|run| run.won) {
        let main = run
            .tally
            .dealt_by_head
            .iter()
            .max_by(|a, b| a.1.total_cmp(&b.1));
        *heads
            .entry(main.map_or("none", |(head, _)| head.as_str()))
            .or_default() += 1;
    }
    vec![
        ("bot", json!(snake_case(bot))),
        ("difficulty", json!(difficulty)),
        ("wins", json!(runs.iter().filter(|run| run.won).count())),
        ("median_round", median(&|run| Some(run.round.into()))),
        ("last_round", most(&|run| Some(run.round.into()))),
        (
            "shortest_seconds",
            json!(
                sorted(&|run| Some(run.seconds.into()))
                    .first()
                    .copied()
                    .map(tenths)
            ),
        ),
        (
            "towers_percent",
            median(&|run| percent(run.tally.dealt_by_towers, run.tally.dealt_by_players)),
        ),
        (
            "own_side_percent",
            median(&|run| percent(run.tally.taken_from_own_side, run.tally.taken_from_enemies)),
        ),
        (
            "longest_quiet",
            most(&|run| seconds(Some(run.tally.longest_quiet))),
        ),
        ("late_peak", median(&|run| run.late_peak.map(f64::from))),
        ("first_tower", most(&|run| seconds(run.tally.first_tower))),
        ("first_craft", most(&|run| seconds(run.tally.first_craft))),
        ("first_boon", most(&|run| seconds(run.tally.first_boon))),
        ("winning_heads", json!(heads)),
    ]
}

/// Every head alone, then every module beside whichever of the core heads it helps most.
pub(super) fn appraise_parts(content: &'static Content, json: bool) -> Done {
    let mut table = Table::new(json);
    let try_out =
        |head, module| appraise(content, head, module).map_err(|why| why.explain(&content.text));
    let heads: Vec<_> = content.heads.ids().collect();
    let mut bare = Vec::new();
    let mut print = |part: Part, head: Id<Head>, showing: Showing, gain: Option<f64>| {
        table.row(&[
            ("part", json!(content.part(part).id)),
            ("head", json!(head)),
            (
                "orbs",
                json!(content.part(part).recipe.map(|recipe| recipe.mix.total())),
            ),
            ("dealt", json!(tenths(showing.dealt))),
            (
                "gain_percent",
                json!(gain.map(|gain| (100.0 * gain).round())),
            ),
            (
                "suffered_percent",
                json!((showing.suffered * 100.0).round() / 100.0),
            ),
        ]);
    };
    in_order(
        &heads,
        |&head| (head, try_out(head, None)),
        |(head, showing)| {
            let showing = showing?;
            let is_core = content
                .part(Part::Head(head))
                .recipe
                .is_some_and(|recipe| recipe.core);
            bare.extend(is_core.then_some((head, showing.dealt.max(1e-6))));
            print(Part::Head(head), head, showing, None);
            Ok(())
        },
    )?;
    let with_each_head = |&module: &Id<Module>| {
        let tried = bare.iter().map(|&(head, alone)| {
            try_out(head, Some(module)).map(|with| (head, with, with.dealt / alone - 1.0))
        });
        (module, tried.collect::<Result<Vec<_>, _>>())
    };
    in_order(
        &content.modules.ids().collect::<Vec<_>>(),
        with_each_head,
        |(module, tried)| {
            let best = tried?.into_iter().rev().max_by(|a, b| a.2.total_cmp(&b.2));
            if let Some((head, showing, gain)) = best {
                print(Part::Module(module), head, showing, Some(gain));
            }
            Ok(())
        },
    )
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// Prints rows as they come, as Markdown or as one JSON object each.
struct Table {
    json: bool,
    has_heading: bool,
}

impl Table {
    fn new(json: bool) -> Table {
        Table {
            json,
            has_heading: false,
        }
    }

    fn row(&mut self, cells: &[(&str, Value)]) {
        if self.json {
            return say(Value::Object(
                cells
                    .iter()
                    .map(|(name, value)| ((*name).to_owned(), value.clone()))
                    .collect(),
            ));
        }
        let line = |each: &dyn Fn(&(&str, Value)) -> String| {
            say(format!(
                "| {} |",
                cells.iter().map(each).collect::<Vec<_>>().join(" | ")
            ));
        };
        if !std::mem::replace(&mut self.has_heading, true) {
            line(&|(name, _)| name.replace('_', " "));
            line(&|_| "---".into());
        }
        line(&|(_, value)| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Object(counts) => counts
                .iter()
                .map(|(name, count)| format!("{name} {count}"))
                .collect::<Vec<_>>()
                .join(", "),
            figure => figure.as_f64().unwrap_or_default().to_string(),
        });
    }
}
