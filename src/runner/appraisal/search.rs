//! A seeded search for the strongest modules that a price buys for one head.

use super::combination::{Combination, Pool};
use super::crowd::CrowdTrial;
use crate::base::{Id, Stream};
use crate::content::{Content, Head};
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
    /// A finding for each pool, with that of stat modules first. Each pool's search goes on from the last one's leaders.
    pub fn run(self, content: &'static Content) -> Vec<Finding> {
        let mut rolls = Stream::new(self.seed, "search");
        let mut leaders = Vec::new();
        self.try_out(content, Combination::default(), &mut leaders);
        let mut findings = Vec::new();
        for pool in Pool::ALL {
            let parts = pool.parts(content);
            for n in 0..self.tries {
                let combination = match leaders.get(rolls.below(LEADERS)) {
                    Some(leader) if n % FRESH_EVERY != 0 => {
                        leader.combination.varied(&parts, &mut rolls)
                    }
                    _ => Combination::roll(&parts, &mut rolls),
                };
                self.try_out(content, combination, &mut leaders);
            }
            findings.extend(self.best_of(content, pool, &leaders));
        }
        findings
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
