//! Which bosses come in a run, and when.

use crate::base::{Id, Stream, Ticks};
use crate::content::{Boss, Content};
use crate::sim::model::context::Context;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Arrival {
    pub round: u32,
    pub boss: Id<Boss>,
}

/// Those with a round of their own and those that the seed draws, earliest first.
pub fn boss_lineup(content: &Content, seed: u64) -> Vec<Arrival> {
    let mut lineup = drawn_bosses(content, seed);
    for (id, boss) in content.bosses.iter() {
        if let Some(round) = boss.round {
            lineup.push(Arrival {
                round: round.0,
                boss: id,
            });
        }
    }
    lineup.sort_by_key(|arrival| arrival.round);
    lineup
}

fn drawn_bosses(content: &Content, seed: u64) -> Vec<Arrival> {
    let Some(rules) = &content.rules.bosses else {
        return Vec::new();
    };
    let mut rounds: Vec<_> = rules.rounds.iter().map(|round| round.0).collect();
    rounds.sort_unstable();
    let mut rolls = Stream::new(seed, "bosses");
    let mut pool = content.bosses.ids_where(|boss| boss.round.is_none());
    rolls.shuffle(&mut pool);
    let finale = pool.iter().copied().find(|&boss| content[boss].finale);
    pool.retain(|&boss| !content[boss].finale);

    let mut drawn = Vec::new();
    if let Some(boss) = finale {
        drawn.extend(rounds.pop().map(|round| Arrival { round, boss }));
    } else if let Some(end) = round_of_fixed_finale(content) {
        rounds.retain(|&round| round < end);
    }
    for (round, boss) in rounds.into_iter().zip(pool) {
        drawn.push(Arrival { round, boss });
    }
    drawn
}

/// A mod that gives the finale a round means the run to end there.
fn round_of_fixed_finale(content: &Content) -> Option<u32> {
    let finales = content.bosses.iter().filter(|(_, boss)| boss.finale);
    finales.filter_map(|(_, boss)| Some(boss.round?.0)).max()
}

/// Killing it wins the run.
pub fn is_last_boss(context: Context, boss: Id<Boss>) -> bool {
    let lineup = boss_lineup(context.content, context.seed);
    let last_round = lineup.last().map(|arrival| arrival.round);
    lineup
        .iter()
        .any(|arrival| arrival.boss == boss && Some(arrival.round) == last_round)
}

/// One that has come in this very tick counts, since the crowd does not list it yet.
pub fn next_boss_at(context: Context) -> Ticks {
    let round = context.rules().run.round.ticks();
    boss_lineup(context.content, context.seed)
        .iter()
        .map(|arrival| Ticks((arrival.round - 1).saturating_mul(round.0)))
        .find(|&comes_at| comes_at >= context.now)
        .unwrap_or(Ticks::NEVER)
}
