//! `appraise --price`: the strongest combinations that a price buys, for whoever looks for what breaks the game.

use super::Done;
use super::appraise::{appraise_base, appraise_parts};
use super::parallel::in_order;
use super::table::{Table, tenths};
use crate::base::Id;
use crate::content::{Content, Head, number};
use crate::runner::{Finding, Library, Search};
use clap::{Args, value_parser};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Strongest {
    /// Search instead for the strongest modules that so many orbs buy. Several prices may be given
    #[arg(long, value_name = "ORBS", value_delimiter = ',', value_parser = value_parser!(u32).range(1..=1_000_000))]
    price: Vec<u32>,
    /// Measure instead how much the base in a save owes to where its modules stand
    #[arg(long, value_name = "FILE", conflicts_with_all = ["price", "head"])]
    base: Option<PathBuf>,
    /// The heads to try modules with. The core heads if left out
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    head: Vec<String>,
    /// The search's seed
    #[arg(long, value_name = "N", default_value_t = 1, requires = "price")]
    seed: u64,
    /// How many combinations to try for each row
    #[arg(long, value_name = "N", default_value_t = 400, requires = "price", value_parser = value_parser!(u32).range(1..=1_000_000))]
    tries: u32,
}

impl Strongest {
    pub(super) fn run(&self, library: &Library, json: bool) -> Done {
        if let Some(path) = &self.base {
            return appraise_base(path, json);
        }
        let content = library.load()?;
        if self.price.is_empty() {
            appraise_parts(content, &self.heads(content)?, json)
        } else {
            self.search(content, json)
        }
    }

    fn search(&self, content: &'static Content, json: bool) -> Done {
        let mut searches = Vec::new();
        for head in self.heads(content)? {
            for &price in &self.price {
                searches.push(Search {
                    head,
                    price,
                    seed: self.seed,
                    tries: self.tries,
                });
            }
        }
        let mut table = Table::new(json);
        let run = |search: &Search| (*search, search.run(content));
        in_order(&searches, run, |(search, findings)| {
            let by_stats = findings.first().map_or(0.0, |stats| stats.dealt);
            for finding in &findings {
                table.row(&[
                    ("head", json!(search.head)),
                    ("price", json!(search.price)),
                    ("pool", json!(finding.pool.name())),
                    ("dealt", json!(tenths(finding.dealt))),
                    ("times_stats", ratio(finding.dealt, by_stats)),
                    (
                        "times_if_doubled",
                        ratio(finding.dealt_doubled, finding.dealt),
                    ),
                    ("modules", modules(content, finding, json)),
                ]);
            }
            Ok(())
        })
    }

    fn heads(&self, content: &Content) -> Result<Vec<Id<Head>>, String> {
        if self.head.is_empty() {
            let is_core = |head: &Head| head.recipe.as_ref().is_some_and(|recipe| recipe.core);
            return Ok(content.heads.ids_where(is_core));
        }
        self.head
            .iter()
            .map(|name| content.heads.find("head", name))
            .collect()
    }
}

/// A head that deals nothing has none.
fn ratio(part: f64, whole: f64) -> Value {
    if whole > 0.0 {
        json!((100.0 * part / whole).round() / 100.0)
    } else {
        Value::Null
    }
}

fn modules(content: &Content, finding: &Finding, json: bool) -> Value {
    let each = finding
        .modules
        .iter()
        .map(|card| (content.part(card.part).id, card.power));
    if json {
        each.map(|(id, power)| json!({"part": id, "power": tenths(power.into())}))
            .collect()
    } else {
        let words: Vec<_> = each
            .map(|(id, power)| format!("{id} {}", number(power)))
            .collect();
        json!(words.join(", "))
    }
}
