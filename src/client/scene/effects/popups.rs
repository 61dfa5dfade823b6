//! Damage numbers, and short words such as "dodged", that rise from the field.

use crate::base::Vec2;
use crate::client::art::{Ink, OWN_FIRE, RED, WHITE, YELLOW};
use crate::client::scene::Painter;
use crate::client::scene::labels::Urgency;
use crate::content::{Text, number};

const MOST_NUMBERS: usize = 12;
const MOST_WORDS: usize = 4;
/// Damage within this many tiles of a number adds to it, so no two of a kind ever overlap.
const MERGE_TILES: f32 = 3.0;
/// Words keep this many tiles from other words.
const WORDS_APART: f32 = 4.0;
/// A number stays while it grows, and goes this long after its last hit.
const NUMBER_SECONDS: f32 = 0.7;
/// After growing for this long it starts again, so that it tells of now.
const LONGEST_SUM_SECONDS: f32 = 2.5;
const WORDS_SECONDS: f32 = 1.2;
/// Damage below this is shown in tenths.
const FINE_DAMAGE: f32 = 3.0;

/// Who hurt whom.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Harm {
    Dealt,
    Taken,
    OwnSide,
}

impl Harm {
    pub fn ink(self) -> Ink {
        match self {
            Harm::Dealt => WHITE,
            Harm::Taken => RED,
            Harm::OwnSide => OWN_FIRE,
        }
    }
}

pub(super) struct Sum {
    harm: Harm,
    at: Vec2,
    pub amount: f32,
    hits: u32,
    is_critical: bool,
    /// Who struck last, if it was a player or the orb that was hurt.
    culprit: Option<String>,
    age: f32,
    since_hit: f32,
}

impl Sum {
    fn text(&self, text: &Text) -> String {
        let amount = if self.amount < FINE_DAMAGE {
            number((self.amount * 10.0).round().max(1.0) / 10.0)
        } else {
            number(self.amount.round())
        };
        match self.harm {
            Harm::Dealt if self.is_critical => format!("{amount}!"),
            Harm::Dealt => amount,
            Harm::Taken | Harm::OwnSide => match &self.culprit {
                Some(culprit) => text.fill("field.hurt_by", &[&amount, culprit]),
                None => format!("−{amount}"),
            },
        }
    }

    /// It grows with the hits in it, in few steps, since each size of letter is baked anew.
    fn size(&self) -> f32 {
        if self.culprit.is_some() {
            return 13.0;
        }
        13.0 + 2.0 * (self.hits.ilog2() / 2).min(4) as f32
    }
}

struct Words {
    text: String,
    at: Vec2,
    ink: Ink,
    age: f32,
}

#[derive(Default)]
pub(super) struct Popups {
    pub sums: Vec<Sum>,
    words: Vec<Words>,
}

impl Popups {
    pub fn age(&mut self, elapsed: f32) {
        for sum in &mut self.sums {
            sum.age += elapsed;
            sum.since_hit += elapsed;
        }
        for words in &mut self.words {
            words.age += elapsed;
        }
        self.sums
            .retain(|sum| sum.since_hit < NUMBER_SECONDS && sum.age < LONGEST_SUM_SECONDS);
        self.words.retain(|words| words.age < WORDS_SECONDS);
    }

    /// `percent` is the player's setting for how many numbers may show.
    pub fn add_damage(
        &mut self,
        at: Vec2,
        amount: f32,
        harm: Harm,
        is_critical: bool,
        culprit: Option<String>,
        percent: u32,
    ) {
        let is_alike = |sum: &&mut Sum| sum.harm == harm && sum.at.is_within(MERGE_TILES, at);
        if let Some(sum) = self.sums.iter_mut().find(is_alike) {
            sum.amount += amount;
            sum.hits += 1;
            sum.is_critical |= is_critical;
            sum.culprit = culprit;
            sum.since_hit = 0.0;
            return;
        }
        let alike = self.sums.iter().filter(|sum| sum.harm == harm).count();
        if alike * 100 < MOST_NUMBERS * percent as usize {
            self.sums.push(Sum {
                harm,
                at,
                amount,
                hits: 1,
                is_critical,
                culprit,
                age: 0.0,
                since_hit: 0.0,
            });
        }
    }

    pub fn add_words(&mut self, at: Vec2, text: String, ink: Ink) {
        let is_crowded = self
            .words
            .iter()
            .any(|words| words.at.is_within(WORDS_APART, at));
        if !is_crowded && self.words.len() < MOST_WORDS {
            self.words.push(Words {
                text,
                at,
                ink,
                age: 0.0,
            });
        }
    }
}

impl Painter<'_> {
    pub fn popups(&mut self) {
        let popups = &self.effects.popups;
        for words in &popups.words {
            let at = self.at(words.at - Vec2::new(0.0, 0.4 + words.age * 0.6));
            let ink = words.ink.fade((WORDS_SECONDS - words.age) * 4.0);
            self.label(Urgency::Passing, &words.text, at, 12.0, ink);
        }
        for sum in &popups.sums {
            // A name must hold still to be read.
            let (urgency, rise) = match sum.culprit {
                Some(_) => (Urgency::Harm, 0.0),
                None => {
                    let jump = (0.12 - sum.since_hit).max(0.0);
                    (Urgency::Passing, 1.2 + sum.age.min(1.0) * 0.5 + jump)
                }
            };
            let at = self.at(sum.at - Vec2::new(0.0, rise));
            let left = (NUMBER_SECONDS - sum.since_hit).min(LONGEST_SUM_SECONDS - sum.age);
            let ink = if sum.is_critical && sum.harm == Harm::Dealt {
                YELLOW
            } else {
                sum.harm.ink().mix(WHITE, 0.25)
            };
            let words = sum.text(&self.content.text);
            self.label(urgency, &words, at, sum.size(), ink.fade(left * 4.0));
        }
    }
}
