//! A seeded search for the strongest modules that a price buys for one head.

use super::combination::{Combination, Pool};
use super::crowd::CrowdTrial;
use crate::base::{Id, Stream};
use crate::content::{Content, Head, Part};
use crate::sim::Card;

/// The search goes on from so many of the best combinations yet.
const LEADERS: usize = 4;
/// One try in so many is rolled afresh, and the others vary a leader.
const FRESH_EVERY: u32 = 4;
const QUICK_SECONDS: u32 = 15;
/// The leaders are measured again on other seeds, since each owes some of its lead to luck.
const FINAL_SECONDS: u32 = 40;
const FINAL_SEEDS: u64 = 3;

#[derive(Clone, Copy)]
pub struct Search {
    pub head: Id<Head>,
    /// In orbs, for the modules alone.
    pub price: u32,
    pub seed: u64,
    /// How many combinations to try from each pool.
    pub tries: u32,
}

/// The strongest combination that was found in one pool.
pub struct Finding {
    pub pool: Pool,
    pub modules: Vec<Card>,
    /// Damage a second.
    pub dealt: f64,
    /// The same with every module's power doubled.
    pub dealt_doubled: f64,
}

struct Leader {
    combination: Combination,
    modules: Vec<Card>,
    dealt: f64,
}

impl Search {
    /// A finding for each pool, with that of stat modules first.
    pub fn run(self, content: &'static Content) -> Vec<Finding> {
        let mut rolls = Stream::new(self.seed, "search");
        let stat_parts = Pool::Stats.parts(content);
        let mut stats = Vec::new();
        self.climb(content, &stat_parts, self.tries, &mut stats, &mut rolls);

        // Procs get a start of their own, or stat modules would crowd them out before any chain was found.
        let parts = Pool::Procs.parts(content);
        let mut proc_parts = parts.clone();
        proc_parts.retain(|part| !stat_parts.contains(part));
        let alone = self.tries / 2;
        let mut procs = Vec::new();
        self.climb(content, &proc_parts, alone, &mut procs, &mut rolls);
        self.climb(content, &parts, self.tries - alone, &mut procs, &mut rolls);

        let mut any = Vec::new();
        for leader in stats.iter().chain(&procs) {
            self.try_out(content, leader.combination.clone(), &mut any);
        }
        self.climb(
            content,
            &Pool::Any.parts(content),
            self.tries,
            &mut any,
            &mut rolls,
        );

        Pool::ALL
            .into_iter()
            .zip([stats, procs, any])
            .filter_map(|(pool, leaders)| self.best_of(content, pool, &leaders))
            .collect()
    }

    fn climb(
        self,
        content: &'static Content,
        parts: &[Part],
        tries: u32,
        leaders: &mut Vec<Leader>,
        rolls: &mut Stream,
    ) {
        // The bare tower is the answer to a price that buys nothing.
        self.try_out(content, Combination::default(), leaders);
        for n in 0..tries {
            let combination = match leaders.get(rolls.below(LEADERS)) {
                Some(leader) if n % FRESH_EVERY != 0 => leader.combination.varied(parts, rolls),
                _ => Combination::roll(parts, rolls),
            };
            self.try_out(content, combination, leaders);
        }
    }

    /// Keeps the leaders in order, with the strongest first.
    fn try_out(
        self,
        content: &'static Content,
        combination: Combination,
        leaders: &mut Vec<Leader>,
    ) {
        if leaders
            .iter()
            .any(|leader| leader.combination == combination)
        {
            return;
        }
        let Some(modules) = combination.cards(content, self.price) else {
            return;
        };
        let Some(dealt) = self
            .trial(content, QUICK_SECONDS)
            .dealt(&modules, self.seed)
        else {
            return;
        };
        let place = leaders.partition_point(|leader| leader.dealt >= dealt);
        leaders.insert(
            place,
            Leader {
                combination,
                modules,
                dealt,
            },
        );
        leaders.truncate(LEADERS);
    }

    fn best_of(self, content: &'static Content, pool: Pool, leaders: &[Leader]) -> Option<Finding> {
        let (best, dealt) = leaders
            .iter()
            .filter_map(|leader| Some((leader, self.measure(content, &leader.modules)?)))
            .max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let mut doubled = best.modules.clone();
        for card in &mut doubled {
            card.power *= 2.0;
        }
        Some(Finding {
            pool,
            modules: best.modules.clone(),
            dealt,
            dealt_doubled: self.measure(content, &doubled)?,
        })
    }

    fn measure(self, content: &'static Content, modules: &[Card]) -> Option<f64> {
        let trial = self.trial(content, FINAL_SECONDS);
        let mut sum = 0.0;
        for n in 1..=FINAL_SEEDS {
            sum += trial.dealt(modules, self.seed.wrapping_add(n))?;
        }
        Some(sum / FINAL_SEEDS as f64)
    }

    fn trial(self, content: &'static Content, seconds: u32) -> CrowdTrial {
        CrowdTrial {
            content,
            head: self.head,
            seconds,
        }
    }
}
