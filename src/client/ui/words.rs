//! Text in boxes. It shrinks a little or ends in an ellipsis, but never leaves its box.

use crate::base::Vec2;
use crate::client::art::{DIM, Ink, Rect, TEXT, WHITE};
use crate::client::ui::Ui;
use crate::client::ui::prose::text_of;
use crate::content::describe::marks;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub ink: Ink,
    /// 0 is left, 0.5 centred and 1 right.
    align: f32,
}

impl Style {
    pub const TITLE: Style = Style {
        size: 24.0,
        ink: WHITE,
        align: 0.0,
    };
    pub const STRONG: Style = Style {
        size: 15.0,
        ink: WHITE,
        align: 0.0,
    };
    pub const BODY: Style = Style {
        size: 13.5,
        ink: TEXT,
        align: 0.0,
    };
    pub const SMALL: Style = Style {
        size: 11.5,
        ink: DIM,
        align: 0.0,
    };

    pub fn ink(self, ink: Ink) -> Style {
        Style { ink, ..self }
    }

    pub fn size(self, size: f32) -> Style {
        Style { size, ..self }
    }

    pub fn centred(self) -> Style {
        Style { align: 0.5, ..self }
    }

    pub fn right(self) -> Style {
        Style { align: 1.0, ..self }
    }

    /// What letters of this width cover in a box.
    pub(super) fn placed_in(self, rect: Rect, width: f32) -> Rect {
        Rect {
            x: rect.x + (rect.w - width) * self.align,
            ..rect.sized(width, self.size)
        }
    }

    pub fn leading(self) -> f32 {
        self.size * 1.35
    }
}

impl Ui<'_> {
    pub fn width_of(&self, text: &str, style: Style) -> f32 {
        self.canvas.atlas.width_of(text, style.size)
    }

    /// One line, in the vertical middle of its box.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let text = &marks::plain(text);
        let style = style
            .size(style.size * (rect.w / self.width_of(text, style).max(1.0)).clamp(0.78, 1.0));
        let mut line: String = text
            .chars()
            .take(400)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect();
        if self.width_of(&line, style) > rect.w + 0.5 {
            while self.width_of(&line, style) + style.size > rect.w && line.pop().is_some() {}
            line.push('…');
            #[cfg(test)]
            self.audit.cut_short(text);
        }
        let covered = style.placed_in(rect, self.width_of(&line, style));
        #[cfg(test)]
        self.audit.text(&line, covered, self.screen);
        self.canvas.write(
            &line,
            Vec2::new(covered.x, rect.centre().y) * self.scale,
            style.size * self.scale,
            style.ink,
        );
    }

    /// A name in a tight place: on one line, on two small ones, or not at all. Its tooltip must then give it.
    pub fn name_if_it_fits(&mut self, rect: Rect, name: &str, style: Style) {
        if self.width_of(name, style) * 0.85 <= rect.w {
            return self.text(rect, name, style);
        }
        let small = style.size(style.size * 0.82);
        let lines = self.wrapped(name, rect.w + self.width_of(" ", small), small);
        let lines: Vec<_> = lines.iter().map(|line| text_of(line)).collect();
        let pitch = small.size * 1.12;
        let mut room = rect.sized(rect.w, lines.len() as f32 * pitch);
        if room.h <= rect.h
            && lines
                .iter()
                .all(|line| self.width_of(line.trim_end(), small) * 0.9 <= rect.w)
        {
            for line in lines.iter() {
                self.text(room.cut_top(pitch), line.trim_end(), small);
            }
        }
    }

    /// The line of text with this key.
    pub fn label(&mut self, rect: Rect, key: &str, style: Style) {
        self.text(rect, &self.word(key), style);
    }

    /// A name on the left and its value on the right.
    pub fn pair(&mut self, mut rect: Rect, name: &str, value: &str, ink: Ink) {
        let room = rect.cut_right(self.width_of(value, Style::BODY).min(rect.w * 0.62));
        self.text(room, value, Style::BODY.ink(ink).right());
        self.text(
            Rect {
                w: rect.w - 6.0,
                ..rect
            },
            name,
            Style::BODY,
        );
    }
}

/// Minutes and seconds.
pub fn clock(time: crate::base::Ticks) -> String {
    let seconds = time.seconds() as u32;
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

/// A rank in Roman numerals, as far as they are easy to read.
pub fn roman(rank: u32) -> String {
    let numerals = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
    numerals
        .get(rank.wrapping_sub(1) as usize)
        .map_or_else(|| rank.to_string(), |&numeral| numeral.into())
}
