//! Words on the field. They are gathered while it is drawn, and set out last, clear of one another, the keepers and the HUD.

use crate::base::Vec2;
use crate::client::art::{BLACK, Ink, Rect};
use crate::client::scene::Painter;

/// A label that finds no room within this many lines of its place is left out.
const MOST_LINES_AWAY: u8 = 3;
/// In letter heights.
const LINE_HEIGHT: f32 = 1.45;
const PADDING: f32 = 0.45;

/// Where two labels want one place, the earlier kind has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Urgency {
    Danger,
    Name,
    Harm,
    /// It names something harmless.
    Aside,
    /// It has no plate, and gives way by not showing at all.
    Passing,
}

pub(super) struct Label {
    pub text: String,
    /// Its middle, in pixels.
    pub at: Vec2,
    /// Before the interface's scale.
    pub size: f32,
    pub ink: Ink,
    pub urgency: Urgency,
}

#[derive(Default)]
pub(super) struct Labels {
    wanted: Vec<Label>,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn add(&mut self, label: Label) {
        self.wanted.push(label);
    }

    /// No label will cover this.
    pub fn keep_clear(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Takes the free place that is nearest to `wish`, straight below or above it.
    fn claim(&mut self, wish: Rect, most_lines: u8) -> Option<Rect> {
        let half_lines = (0..=2 * most_lines).map(f32::from);
        let shifts = half_lines.flat_map(|count| [count, -count]);
        let mut places = shifts.map(|shift| Rect {
            y: wish.y + shift * (wish.h / 2.0 + 1.0),
            ..wish
        });
        let place = places.find(|&place| !self.taken.iter().any(|&other| meet(place, other)))?;
        self.taken.push(place);
        Some(place)
    }
}

fn meet(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

impl Painter<'_> {
    pub(super) fn label(&mut self, urgency: Urgency, text: &str, at: Vec2, size: f32, ink: Ink) {
        self.labels.add(Label {
            text: text.to_owned(),
            at,
            size,
            ink,
            urgency,
        });
    }

    pub(super) fn write_labels(&mut self, scale: f32) {
        let mut wanted = std::mem::take(&mut self.labels.wanted);
        wanted.sort_by_key(|label| label.urgency);
        // With danger about, the names of harmless things are only more to read.
        if wanted
            .iter()
            .any(|label| matches!(label.urgency, Urgency::Danger | Urgency::Harm))
        {
            wanted.retain(|label| label.urgency != Urgency::Aside);
        }
        for label in wanted {
            let size = label.size * scale;
            let width = self.canvas.atlas.width_of(&label.text, size);
            let mut wish = Rect::around(label.at, width + 2.0 * PADDING * size, LINE_HEIGHT * size);
            if wish.right() > 0.0 && wish.x < self.canvas.size.x {
                wish.x = wish.x.min(self.canvas.size.x - wish.w).max(0.0);
            }
            let is_passing = label.urgency == Urgency::Passing;
            let most_lines = if is_passing { 0 } else { MOST_LINES_AWAY };
            let Some(place) = self.labels.claim(wish, most_lines) else {
                continue;
            };
            if !is_passing {
                let plate = BLACK.fade(0.78 * label.ink.0[3]);
                self.canvas.rounded(place, size * 0.4, None, plate);
            }
            self.canvas
                .caption(&label.text, place.centre(), size, label.ink);
        }
    }
}

#[test]
fn labels_that_want_one_place_stand_apart_and_leave_the_keeper_clear() {
    let mut labels = Labels::default();
    let keeper = Rect::around(Vec2::ZERO, 50.0, 50.0);
    labels.keep_clear(keeper);
    let wish = Rect::around(Vec2::new(0.0, 20.0), 120.0, 20.0);
    assert!(labels.claim(wish, 0).is_none());
    let mut placed = vec![keeper];
    for _ in 0..3 {
        let place = labels.claim(wish, MOST_LINES_AWAY).unwrap();
        assert!(placed.iter().all(|&other| !meet(place, other)));
        placed.push(place);
    }
}
