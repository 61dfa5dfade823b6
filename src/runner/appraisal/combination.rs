//! A choice of modules for one tower: how a price is shared among them, where they stand, and how to vary them.

use super::ground::plain_base;
use crate::base::{PlayerId, Stream, Tile};
use crate::content::{Content, ModuleKind, Part};
use crate::sim::{Card, Placement, Structure, orbs_a_power};

/// A module takes from one share of the price up to so many.
const MOST_SHARES: usize = 6;
/// A combination is first rolled with up to so many modules.
const MOST_ROLLED: usize = 8;

/// What a combination may be made of. Each holds the one before.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pool {
    Stats,
    /// Procs and stat modules.
    Procs,
    /// Exotics and heads on the ground as well.
    Any,
}

impl Pool {
    pub const ALL: [Pool; 3] = [Pool::Stats, Pool::Procs, Pool::Any];

    pub fn name(self) -> &'static str {
        match self {
            Pool::Stats => "stats",
            Pool::Procs => "procs",
            Pool::Any => "any",
        }
    }

    /// Its parts that can be crafted.
    pub fn parts(self, content: &Content) -> Vec<Part> {
        let holds = |part: &Part| match *part {
            Part::Module(id) => match content[id].kind {
                ModuleKind::Stat => true,
                ModuleKind::Proc => self != Pool::Stats,
                ModuleKind::Exotic(_) => self == Pool::Any,
            },
            Part::Head(_) => self == Pool::Any,
            Part::Base(_) | Part::Fixture(_) | Part::Scroll(_) => false,
        };
        content
            .recipes()
            .map(|(part, _)| part)
            .filter(holds)
            .collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Choice {
    part: Part,
    shares: usize,
}

impl Choice {
    fn roll(parts: &[Part], rolls: &mut Stream) -> Option<Choice> {
        Some(Choice {
            part: rolls.pick(parts)?,
            shares: 1 + rolls.below(MOST_SHARES),
        })
    }

    /// Power does nothing for an exotic, so it takes none of what is left of the price.
    fn useful_shares(self, content: &Content) -> usize {
        match self.part {
            Part::Module(id) if matches!(content[id].kind, ModuleKind::Exotic(_)) => 0,
            _ => self.shares,
        }
    }
}

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Combination(Vec<Choice>);

impl Combination {
    pub fn roll(parts: &[Part], rolls: &mut Stream) -> Combination {
        let count = 1 + rolls.below(MOST_ROLLED);
        Combination(
            (0..count)
                .filter_map(|_| Choice::roll(parts, rolls))
                .collect(),
        )
    }

    /// The same with one module added, copied, dropped, replaced or given another share of the price.
    pub fn varied(&self, parts: &[Part], rolls: &mut Stream) -> Combination {
        let mut choices = self.0.clone();
        let Some(new) = Choice::roll(parts, rolls) else {
            return self.clone();
        };
        if choices.is_empty() {
            return Combination(vec![new]);
        }
        let place = rolls.below(choices.len());
        match rolls.below(8) {
            0 | 1 => choices.push(new),
            2 => choices.push(choices[place]),
            3 => _ = choices.remove(place),
            4 => choices[place].shares = new.shares,
            _ => choices[place].part = new.part,
        }
        Combination(choices)
    }

    /// Its cards, each of power 1 and its share of the rest of the price. There are none if it costs more.
    pub fn cards(&self, content: &Content, price: u32) -> Option<Vec<Card>> {
        let least: f32 = self
            .0
            .iter()
            .map(|choice| orbs_a_power(content, choice.part))
            .sum();
        let rest = price as f32 - least;
        if rest < 0.0 {
            return None;
        }
        let shares: usize = self
            .0
            .iter()
            .map(|choice| choice.useful_shares(content))
            .sum();
        let card_of = |choice: &Choice| {
            let orbs = rest * choice.useful_shares(content) as f32 / shares.max(1) as f32;
            Card {
                power: 1.0 + orbs / orbs_a_power(content, choice.part),
                ..Card::plain(content, choice.part)
            }
        };
        Some(self.0.iter().map(card_of).collect())
    }
}

/// Sets cards down round the plain base, each at its full strength and clear of one tile, if they all fit.
pub fn lay_out(content: &Content, cards: &[Card], kept_clear: Tile) -> Option<Vec<Structure>> {
    let base = plain_base(content);
    let reach = base.reach(content);
    let mut taken: Vec<_> = base.tiles().collect();
    taken.push(kept_clear);

    let mut placements = Vec::new();
    for at in reach
        .iter()
        .flat_map(|tile| tile.offset(-1, -1).block(2, 2))
    {
        for turned in [false, true] {
            placements.push(Placement { at, turned });
        }
    }
    let structure_of = |card: &Card, placement: Placement| {
        Structure::new(content, card.clone(), placement, PlayerId(0))
    };
    // The large go first, and the small fill the gaps.
    let mut cards = cards.to_vec();
    cards.sort_by_key(|card| {
        std::cmp::Reverse(structure_of(card, base.placement()).tiles().count())
    });

    let mut placed = Vec::new();
    for card in &cards {
        let fits = |module: &Structure| {
            let in_reach = module.tiles().filter(|tile| reach.contains(tile)).count();
            in_reach >= module.tiles().count().min(2)
                && module.tiles().all(|tile| !taken.contains(&tile))
        };
        let module = placements
            .iter()
            .map(|&placement| structure_of(card, placement))
            .find(fits)?;
        taken.extend(module.tiles());
        placed.push(module);
    }
    Some(placed)
}
