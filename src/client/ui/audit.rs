//! Notes where text and boxes went, so that a test can find text that is cut short, spills or collides.

use super::Rect;

/// Touching is not overlapping.
const SLACK: f32 = 0.6;

enum Mark {
    Text(String, Rect),
    /// Anything with an outline.
    Plate(Rect),
}

#[derive(Default)]
pub struct Audit {
    /// What was drawn since the last veil or tooltip, which are meant to cover what is under them.
    layer: Vec<Mark>,
    /// The panel over a veil, which the rest of the layer must keep inside.
    sheet: Option<Rect>,
    pub faults: Vec<String>,
    pub texts: Vec<String>,
}

impl Rect {
    pub fn overlaps(self, other: Rect) -> bool {
        let a = self.inset(SLACK);
        let b = other;
        a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
    }

    pub fn encloses(self, other: Rect) -> bool {
        self.inset(-SLACK).contains(other.at(0.0, 0.0))
            && self.inset(-SLACK).contains(other.at(1.0, 1.0))
    }
}

impl Audit {
    pub fn new_layer(&mut self) {
        self.layer.clear();
        self.sheet = None;
    }

    pub fn sheet(&mut self, rect: Rect) {
        self.sheet = self.sheet.or(Some(rect));
    }

    pub fn plate(&mut self, rect: Rect, screen: Rect) {
        if !self.sheet.unwrap_or(screen).encloses(rect) {
            self.faults.push(format!("a box spills out at {rect:?}"));
        }
        self.faults
            .extend(self.layer.iter().filter_map(|mark| match mark {
                Mark::Text(words, there) if rect.overlaps(*there) => {
                    Some(format!("“{words}” is under a box"))
                }
                _ => None,
            }));
        self.layer.push(Mark::Plate(rect));
    }

    /// `rect` is what the letters cover.
    pub fn text(&mut self, words: &str, rect: Rect, screen: Rect) {
        if words.trim().is_empty() {
            return;
        }
        if !self.sheet.unwrap_or(screen).encloses(rect) {
            self.faults.push(format!("“{words}” spills out"));
        }
        self.faults
            .extend(self.layer.iter().filter_map(|mark| match *mark {
                Mark::Text(ref other, there) if rect.overlaps(there) => {
                    Some(format!("“{words}” overlaps “{other}”"))
                }
                Mark::Plate(plate) if rect.overlaps(plate) && !plate.encloses(rect) => {
                    Some(format!("“{words}” crosses the edge of a box"))
                }
                _ => None,
            }));
        self.layer.push(Mark::Text(words.into(), rect));
        self.texts.push(words.into());
    }

    pub fn cut_short(&mut self, words: &str) {
        self.faults.push(format!("“{words}” is cut short"));
    }
}
