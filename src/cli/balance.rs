//! `balance`: how each bot fares on each difficulty, for whoever tunes the data.

use super::choices::Journey;
use super::parallel::in_order;
use super::table::{Table, tenths};
use super::{Bot, Done};
use crate::base::{Id, Ticks};
use crate::content::{Content, Difficulty, snake_case};
use crate::runner::Run;
use crate::runner::{Feel, ratio};
use crate::sim::{Outcome, Tally, World};
use clap::{ValueEnum, value_parser};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The horde's size is judged from this round on.
const LATE: u32 = 81;
/// A run that nothing ends is stopped after this round.
const LAST_ROUND: u32 = 200;

#[derive(clap::Args)]
pub struct Balance {
    /// The first seed [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many seeds each bot plays
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// The bots; all of them if left out
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    bot: Vec<Bot>,
    /// The difficulties; the usual one if left out
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    difficulty: Vec<String>,
    #[command(flatten)]
    journey: Journey,
    #[arg(long)]
    json: bool,
}

/// What is kept of a finished run.
struct Played {
    won: bool,
    round: u32,
    seconds: f32,
    late_peak: Option<u32>,
    boons: usize,
    tally: Tally,
    feel: Feel,
}

impl Balance {
    pub(super) fn run(&self, content: &'static Content) -> Done {
        let named = self
            .difficulty
            .iter()
            .map(|typed| content.difficulties.find("difficulty", typed));
        let mut difficulties = named.collect::<Result<Vec<_>, _>>()?;
        if difficulties.is_empty() {
            difficulties.push(content.rules.run.default_difficulty);
        }
        let bots = if self.bot.is_empty() {
            Bot::value_variants()
        } else {
            &self.bot
        };
        let first = self.journey.setup(content, self.seed)?;
        let seeds: Vec<_> = (0..self.runs.into())
            .map(|n| first.seed.wrapping_add(n))
            .collect();
        let mut table = Table::new(self.json);
        for &bot in bots {
            for &difficulty in &difficulties {
                let mut runs = Vec::new();
                let play = |&seed: &u64| {
                    let mut setup = first.with_seed(content, seed);
                    setup.difficulty = difficulty;
                    play(bot, World::new(content, setup))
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
    let mut run = Run::unrecorded(world);
    let feel = bot.play(&mut run, LAST_ROUND);
    let world = run.world;
    Played {
        won: world.outcome() == Some(Outcome::Won),
        round: world.round(),
        seconds: world.now().seconds(),
        late_peak: world
            .director()
            .rounds
            .iter()
            .filter(|each| each.round >= LATE)
            .map(|each| each.most_alive)
            .max(),
        boons: world.players()[0].boons.len(),
        tally: world.tally().clone(),
        feel,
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
            .max_by(|(_, a), (_, b)| a.total_cmp(b));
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
        (
            "winning_crafts",
            median(&|run| run.won.then_some(run.tally.crafted.into())),
        ),
        (
            "hero_percent",
            median(&|run| percent(run.tally.dealt_by_players, run.tally.dealt_by_towers)),
        ),
        (
            "winning_boons",
            median(&|run| run.won.then_some(run.boons as f64)),
        ),
        (
            "winning_peak",
            median(&|run| run.won.then_some(run.tally.peak_enemies.into())),
        ),
        ("feel", feel_of(runs)),
    ]
}

/// The median of each figure of `feel`, and what the cracks of all the runs come to.
fn feel_of(runs: &[Played]) -> Value {
    let median = |of: &dyn Fn(&Feel) -> Option<f64>| {
        rounded(crate::runner::median(
            runs.iter().filter_map(|run| of(&run.feel)),
        ))
    };
    let cracks: Vec<_> = runs.iter().flat_map(|run| &run.tally.cracks).collect();
    let by_own_side = cracks.iter().filter(|crack| crack.own_side).count();
    let first_to_last = |run: &Played| {
        let cracks = &run.tally.cracks;
        Some(f64::from(
            (cracks.last()?.at - cracks.first()?.at).seconds(),
        ))
    };
    let lost = runs.iter().filter(|run| !run.won);
    let is_boss_alive = |run: &&Played| run.feel.bosses.iter().any(|boss| !boss.killed);
    let lost_to_bosses = lost.clone().filter(is_boss_alive).count();
    let winning = runs.iter().filter(|run| run.won);
    let thefts: u32 = runs.iter().map(|run| run.feel.thefts).sum();
    let caught: u32 = runs.iter().map(|run| run.feel.thefts_caught).sum();
    json!({
        "sorties": median(&|feel| feel.sorties),
        "carried": median(&|feel| feel.carried),
        "upkeep": median(&|feel| feel.upkeep),
        "screen_empty": median(&|feel| feel.screen_empty),
        "on_screen": median(&|feel| feel.on_screen),
        "on_screen_early": median(&|feel| feel.on_screen_early),
        "on_screen_late": median(&|feel| feel.on_screen_late),
        "enemy_near": median(&|feel| feel.enemy_near),
        "pressure": median(&|feel| feel.pressure),
        "own_side": ([0, 1, 2].map(|third| median(&|feel| feel.own_side[third]))),
        "dark": median(&|feel| feel.dark),
        "bosses": bosses_of(runs),
        "lost_during_a_boss": rounded(ratio(lost_to_bosses as f64, lost.clone().count() as f64)),
        "thefts": crate::runner::median(winning.map(|run| run.feel.thefts.into())),
        "thefts_caught": rounded(ratio(caught.into(), thefts.into())),
        "cracks": {
            "count": cracks.len(),
            "own_side": rounded(ratio(by_own_side as f64, cracks.len() as f64)),
            "first_to_last_seconds": rounded(crate::runner::median(lost.filter_map(first_to_last))),
        },
    })
}

/// Each boss's medians over all its fights, and how many lost runs it outlived.
fn bosses_of(runs: &[Played]) -> Vec<Value> {
    let mut fights = BTreeMap::<_, Vec<_>>::new();
    for run in runs {
        for fight in &run.feel.bosses {
            let ended_it = !run.won && !fight.killed;
            let of_boss = fights.entry(fight.id.as_str()).or_default();
            of_boss.push((fight, ended_it));
        }
    }
    let mut rows = Vec::new();
    for (id, fights) in fights {
        let seconds = fights.iter().map(|(fight, _)| fight.seconds.into());
        let on_screen = fights.iter().map(|(fight, _)| fight.on_screen.into());
        rows.push(json!({
            "id": id,
            "fights": fights.len(),
            "seconds": crate::runner::median(seconds).map(tenths),
            "on_screen": rounded(crate::runner::median(on_screen)),
            "runs_ended": fights.iter().filter(|(_, ended_it)| *ended_it).count(),
        }));
    }
    rows
}

fn rounded(value: Option<f64>) -> Option<f64> {
    value.map(|value| (value * 100.0).round() / 100.0)
}
