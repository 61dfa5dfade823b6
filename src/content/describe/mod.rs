//! Descriptions written from the data that is run, so that they cannot disagree with it.

mod cards;
mod effects;
mod entries;
mod figures;
pub mod marks;
mod names;

pub use cards::Carded;

use crate::content::{Content, number};
use std::fmt::Display;

/// How deep a description follows one effect into the next.
const DEPTH: u8 = 3;

/// Describes effects at some strength, such as a boon's rarity or a module's power.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    content: &'a Content,
    strength: f32,
    depth: u8,
}

impl Content {
    pub fn describe(&self, strength: f32) -> Describer<'_> {
        Describer {
            content: self,
            strength,
            depth: 0,
        }
    }
}

pub fn percent(share: f32) -> String {
    format!("{}%", number(share * 100.0))
}

fn joined(pieces: impl IntoIterator<Item = String>, glue: &str) -> String {
    pieces
        .into_iter()
        .filter(|piece| !piece.is_empty())
        .collect::<Vec<_>>()
        .join(glue)
}

/// What ends a sentence, in any script.
const FULL_STOPS: [char; 12] = [
    '.', '!', '?', '…', '。', '！', '？', '．', '।', '։', '۔', '።',
];

impl Describer<'_> {
    /// Makes each piece a sentence.
    fn sentences(self, pieces: impl IntoIterator<Item = String>) -> String {
        let sentence = |piece: String| {
            let mut letters = piece.chars();
            let Some(first) = letters.next() else {
                return String::new();
            };
            let opened = format!("{}{}", first.to_uppercase(), letters.as_str());
            if opened.ends_with(FULL_STOPS) {
                opened
            } else {
                self.say("describe.sentence", &[&opened])
            }
        };
        joined(pieces.into_iter().map(sentence), " ").replace(", (", " (")
    }

    fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        self.content.text.fill(key, values)
    }

    fn deeper(self, describe: impl FnOnce(Self) -> String) -> String {
        if self.depth < DEPTH {
            describe(Describer {
                depth: self.depth + 1,
                ..self
            })
        } else {
            String::new()
        }
    }
}
