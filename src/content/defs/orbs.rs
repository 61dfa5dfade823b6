//! The six colours of orb, and amounts of them.

use crate::content::Positive;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum OrbColour {
    Grey,
    Red,
    Green,
    Blue,
    White,
    Orange,
}

impl OrbColour {
    pub const ALL: [OrbColour; 6] = [
        Self::Grey,
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::White,
        Self::Orange,
    ];
}

/// So many orbs of each colour. A colour left out is 0.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Orbs {
    pub grey: u32,
    pub red: u32,
    pub green: u32,
    pub blue: u32,
    pub white: u32,
    pub orange: u32,
}

impl Orbs {
    pub fn of(colour: OrbColour, count: u32) -> Orbs {
        Orbs::from_fn(|each| if each == colour { count } else { 0 })
    }

    pub fn from_fn(mut count: impl FnMut(OrbColour) -> u32) -> Orbs {
        let mut orbs = Orbs::default();
        for colour in OrbColour::ALL {
            orbs[colour] = count(colour);
        }
        orbs
    }

    pub fn total(self) -> u32 {
        OrbColour::ALL
            .iter()
            .fold(0, |sum, &colour| sum.saturating_add(self[colour]))
    }

    pub fn plus(self, more: Orbs) -> Orbs {
        Orbs::from_fn(|colour| self[colour].saturating_add(more[colour]))
    }

    /// What is left after paying `price`, if there is enough of every colour.
    pub fn minus(self, price: Orbs) -> Option<Orbs> {
        let enough = OrbColour::ALL
            .iter()
            .all(|&colour| self[colour] >= price[colour]);
        enough.then(|| Orbs::from_fn(|colour| self[colour] - price[colour]))
    }

    pub fn ratio(self) -> Ratio {
        Ratio(OrbColour::ALL.map(|colour| self[colour] as f32 / self.total().max(1) as f32))
    }
}

impl Index<OrbColour> for Orbs {
    type Output = u32;
    fn index(&self, colour: OrbColour) -> &u32 {
        [
            &self.grey,
            &self.red,
            &self.green,
            &self.blue,
            &self.white,
            &self.orange,
        ][colour as usize]
    }
}

impl IndexMut<OrbColour> for Orbs {
    fn index_mut(&mut self, colour: OrbColour) -> &mut u32 {
        match colour {
            OrbColour::Grey => &mut self.grey,
            OrbColour::Red => &mut self.red,
            OrbColour::Green => &mut self.green,
            OrbColour::Blue => &mut self.blue,
            OrbColour::White => &mut self.white,
            OrbColour::Orange => &mut self.orange,
        }
    }
}

/// The share of each colour in a mix.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ratio(pub [f32; 6]);

impl Ratio {
    /// The share of one mix that would have to change colour to make the other.
    pub fn distance(self, other: Ratio) -> f32 {
        self.0
            .iter()
            .zip(other.0)
            .map(|(a, b)| (a - b).abs())
            .sum::<f32>()
            / 2.0
    }

    /// The mix of exactly `amount` whole orbs that is nearest to this ratio.
    pub fn in_whole_orbs(self, amount: u32) -> Orbs {
        let wanted = |colour: OrbColour| self.0[colour as usize] * amount as f32;
        let mut mix = Orbs::from_fn(|colour| wanted(colour) as u32);
        for _ in mix.total()..amount {
            let short = |colour: &OrbColour| wanted(*colour) - mix[*colour] as f32;
            let shortest = OrbColour::ALL
                .into_iter()
                .max_by(|a, b| short(a).total_cmp(&short(b)));
            mix[shortest.unwrap_or(OrbColour::Grey)] += 1;
        }
        mix
    }
}

/// How the forge makes a card.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The orbs for power 1: their ratio picks the recipe, and their total is its least amount.
    pub mix: Orbs,
    /// It is in every run's book, known from the start.
    #[serde(default)]
    pub core: bool,
    /// How likely it is to be in a run's book, against the others.
    #[serde(default = "Positive::one")]
    pub weight: Positive,
}
