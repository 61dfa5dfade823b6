//! Damage numbers, and short words such as "dodged", that rise from the field.

use crate::base::{BodyId, Vec2};
use crate::client::art::{Ink, OWN_FIRE, RED, WHITE, YELLOW};
use crate::client::scene::Painter;
use crate::client::scene::labels::Urgency;
use crate::content::{Text, number};
use crate::sim::Body;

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
const ASSAULT_SECONDS: f32 = 1.5;
/// For a structure that is out of sight, the warning stands at these shares of the screen.
const ASSAULT_ACROSS: (f32, f32) = (0.1, 0.9);
const ASSAULT_DOWN: (f32, f32) = (0.1, 0.95);
/// Damage below this is shown in tenths.
const FINE_DAMAGE: f32 = 3.0;
/// A scratch of less damage than this is not worth a line.
const LEAST_BLAMED: f32 = 1.0;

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

/// Who struck last, where it was a player or the orb that was hurt.
pub(super) struct Blame {
    pub culprit: String,
    pub hurt_the_orb: bool,
}

pub(super) struct Sum {
    harm: Harm,
    at: Vec2,
    pub amount: f32,
    hits: u32,
    is_critical: bool,
    blame: Option<Blame>,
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
            Harm::Taken | Harm::OwnSide => match &self.blame {
                Some(blame) if blame.hurt_the_orb => {
                    text.fill("field.orb_hurt_by", &[&amount, &blame.culprit])
                }
                Some(blame) => text.fill("field.hurt_by", &[&amount, &blame.culprit]),
                None => format!("−{amount}"),
            },
        }
    }

    /// It grows with the hits in it, in few steps, since each size of letter is baked anew.
    fn size(&self) -> f32 {
        if self.blame.is_some() {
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

pub(super) struct Assault {
    pub structure: BodyId,
    since_hit: f32,
}

#[derive(Default)]
pub(super) struct Popups {
    pub sums: Vec<Sum>,
    words: Vec<Words>,
    /// Where the horde is striking at the base.
    pub assault: Option<Assault>,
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
        if let Some(assault) = &mut self.assault {
            assault.since_hit += elapsed;
        }
        self.assault
            .take_if(|assault| assault.since_hit >= ASSAULT_SECONDS);
    }

    /// The warning stays with one structure for as long as blows keep falling on it.
    pub fn note_assault(&mut self, structure: BodyId) {
        let assault = self.assault.get_or_insert(Assault {
            structure,
            since_hit: 0.0,
        });
        if assault.structure == structure {
            assault.since_hit = 0.0;
        }
    }

    /// `percent` is the player's setting for how many numbers may show.
    pub fn add_damage(
        &mut self,
        at: Vec2,
        amount: f32,
        harm: Harm,
        is_critical: bool,
        blame: Option<Blame>,
        percent: u32,
    ) {
        let victim = |blame: &Option<Blame>| blame.as_ref().map(|blame| blame.hurt_the_orb);
        let is_alike = |sum: &&mut Sum| {
            sum.harm == harm
                && victim(&sum.blame) == victim(&blame)
                && sum.at.is_within(MERGE_TILES, at)
        };
        if let Some(sum) = self.sums.iter_mut().find(is_alike) {
            sum.amount += amount;
            sum.hits += 1;
            sum.is_critical |= is_critical;
            sum.blame = blame;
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
                blame,
                age: 0.0,
                since_hit: 0.0,
            });
        }
    }

    pub fn add_words(&mut self, at: Vec2, text: String, ink: Ink) {
        let is_crowded = self
            .words
            .iter()
            .any(|words| words.text == text || words.at.is_within(WORDS_APART, at));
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
    /// Frames the structure that is being struck, and names it.
    fn assault(&mut self, assault: &Assault) {
        let body = self.world.bodies().get(assault.structure);
        let Some(structure) = body.and_then(Body::structure) else {
            return;
        };
        let opacity = (ASSAULT_SECONDS - assault.since_hit) * 4.0;
        let ink = RED.mix(WHITE, 0.35).fade(opacity);
        let frame = self.tile_rect(structure.at, structure.size);
        let frame = frame.inset(-self.px(0.15));
        let width = Some(self.px(0.09));
        self.canvas.rounded(frame, self.px(0.25), width, ink);

        let size = self.canvas.size;
        let wish = frame.at(0.5, 0.0) - Vec2::new(0.0, self.px(0.45));
        let at = Vec2::new(
            (wish.x / size.x).clamp(ASSAULT_ACROSS.0, ASSAULT_ACROSS.1) * size.x,
            (wish.y / size.y).clamp(ASSAULT_DOWN.0, ASSAULT_DOWN.1) * size.y,
        );
        let card = structure.heads().next().unwrap_or(&structure.card);
        let name = self.content.part(card.part).name;
        let key = if structure.is_module() {
            "field.assault_on_module"
        } else if structure.heads().next().is_some() {
            "field.assault_on_tower"
        } else {
            "field.assault"
        };
        let words = self.content.text.fill(key, &[&name]);
        self.label(Urgency::Name, &words, at, 13.0, ink);
    }

    pub fn popups(&mut self) {
        let popups = &self.effects.popups;
        if let Some(assault) = &popups.assault {
            self.assault(assault);
        }
        for words in &popups.words {
            let at = self.at(words.at - Vec2::new(0.0, 0.4 + words.age * 0.6));
            let ink = words.ink.fade((WORDS_SECONDS - words.age) * 4.0);
            self.label(Urgency::Passing, &words.text, at, 12.0, ink);
        }
        for sum in &popups.sums {
            if sum.blame.is_some() && sum.amount < LEAST_BLAMED {
                continue;
            }
            // A name must hold still to be read.
            let (urgency, rise) = match sum.blame {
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
