//! Damage numbers, and short words such as "dodged", that rise from the field.

use crate::base::Vec2;
use crate::client::art::{Ink, WHITE};
use crate::client::scene::Painter;
use crate::content::number;

const MAX_POPUPS: usize = 40;
/// AttackStats this near in place and time add up into one.
const MERGE_TILES: f32 = 1.3;
const MERGE_SECONDS: f32 = 0.3;
/// The same words are not shown twice within this many tiles.
const REPEAT_TILES: f32 = 3.0;
const DAMAGE_SECONDS: f32 = 0.8;
const WORDS_SECONDS: f32 = 1.4;
/// Damage below this is shown in tenths.
const FINE_DAMAGE: f32 = 3.0;

enum Message {
    Damage(f32),
    Words(String),
}

struct Popup {
    message: Message,
    at: Vec2,
    ink: Ink,
    age: f32,
}

impl Popup {
    fn life(&self) -> f32 {
        match self.message {
            Message::Damage(_) => DAMAGE_SECONDS,
            Message::Words(_) => WORDS_SECONDS,
        }
    }

    fn text(&self) -> String {
        match &self.message {
            Message::Damage(amount) if *amount < FINE_DAMAGE => {
                number((amount * 10.0).round() / 10.0)
            }
            Message::Damage(amount) => number(amount.round()),
            Message::Words(words) => words.clone(),
        }
    }

    /// A coloured number marks a hit that matters, so it is larger.
    fn size(&self) -> f32 {
        match self.message {
            Message::Damage(_) if self.ink != WHITE => 17.0,
            _ => 13.0,
        }
    }
}

#[derive(Default)]
pub(super) struct Popups {
    shown: Vec<Popup>,
}

impl Popups {
    pub fn age(&mut self, elapsed: f32) {
        for popup in &mut self.shown {
            popup.age += elapsed;
        }
        self.shown.retain(|popup| popup.age < popup.life());
    }

    /// Whether fewer are showing than so many percent of the most.
    pub fn has_room(&self, percent: u32) -> bool {
        self.shown.len() * 100 < MAX_POPUPS * percent as usize
    }

    pub fn add_damage(&mut self, at: Vec2, amount: f32, ink: Ink) {
        for popup in &mut self.shown {
            let is_alike = popup.ink == ink
                && popup.age < MERGE_SECONDS
                && popup.at.is_within(MERGE_TILES, at);
            if is_alike && let Message::Damage(total) = &mut popup.message {
                *total += amount;
                return;
            }
        }
        self.add(Message::Damage(amount), at, ink);
    }

    pub fn add_words(&mut self, at: Vec2, words: String, ink: Ink) {
        let is_repeat = |popup: &Popup| {
            matches!(&popup.message, Message::Words(shown) if *shown == words)
                && popup.at.is_within(REPEAT_TILES, at)
        };
        if !self.shown.iter().any(is_repeat) {
            self.add(Message::Words(words), at, ink);
        }
    }

    fn add(&mut self, message: Message, at: Vec2, ink: Ink) {
        if self.shown.len() < MAX_POPUPS {
            self.shown.push(Popup {
                message,
                at,
                ink,
                age: 0.0,
            });
        }
    }
}

impl Painter<'_> {
    pub fn popups(&mut self, scale: f32) {
        for popup in &self.effects.popups.shown {
            let rise = Vec2::new(0.0, 1.15 + popup.age * 1.1);
            let at = self.at(popup.at - rise);
            let ink = popup.ink.fade((popup.life() - popup.age) * 4.0);
            self.canvas
                .caption(&popup.text(), at, popup.size() * scale, ink);
        }
    }
}
