//! Things to click, drag and scroll.

use crate::base::Id;
use crate::client::art::{CYAN, DIM, EDGE, Ink, PANEL, Rect, TEXT, WELL, WHITE};
use crate::client::input::{Direction, LEFT_BUTTON};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Look, OrbColour};

/// The presses that take a slider from end to end, unless it says.
const SLIDER_STEPS: u32 = 20;

impl Ui<'_> {
    /// A button labelled with the line of text that has its name.
    pub fn button(&mut self, key: &str, rect: Rect, ink: Ink) -> bool {
        self.choice(key, rect, &self.word(key), ink, false)
    }

    /// A button that stays lit while it is the chosen one.
    pub fn choice(
        &mut self,
        name: impl Into<String>,
        rect: Rect,
        label: &str,
        ink: Ink,
        is_chosen: bool,
    ) -> bool {
        let is_lit = is_chosen || self.hovers(rect);
        self.frame(rect, 7.0, ink, is_lit);
        let style = Style::STRONG
            .size((rect.h * 0.44).clamp(12.0, 18.0))
            .centred();
        self.text(
            Rect {
                x: rect.x + 6.0,
                w: rect.w - 12.0,
                ..rect
            },
            label,
            style.ink(if is_lit { WHITE } else { TEXT.mix(WHITE, 0.5) }),
        );
        self.clicked(name, rect)
    }

    /// The one button of a screen that most players want, filled with its colour.
    pub fn main_button(&mut self, name: &str, rect: Rect, label: &str, ink: Ink) -> bool {
        let fill = if self.hovers(rect) { 0.4 } else { 0.22 };
        self.fill(rect, 8.0, PANEL.mix(ink, fill));
        self.outline(rect, 8.0, 2.0, ink);
        let style = Style::STRONG.size((rect.h * 0.42).clamp(13.0, 22.0));
        self.text(rect.inset(6.0), label, style.centred());
        self.clicked(name, rect)
    }

    /// The game's name, whose first letter is the gold orb. It is as tall as `rect`.
    pub fn logo(&mut self, mut rect: Rect) {
        let size = rect.h * 0.8;
        let orb = rect.cut_left(size * 0.9).at(0.44, 0.5);
        self.canvas
            .gold_orb(orb * self.scale, size * 0.385 * self.scale);
        self.label(rect, "title.name_after_orb", Style::TITLE.size(size));
    }

    pub fn icon_button(
        &mut self,
        name: impl Into<String>,
        rect: Rect,
        look: Id<Look>,
        is_chosen: bool,
    ) -> bool {
        self.frame(
            rect,
            7.0,
            if is_chosen || self.hovers(rect) {
                self.canvas.ink_of(look)
            } else {
                EDGE
            },
            is_chosen,
        );
        self.icon(look, rect.inset(rect.w.min(rect.h) * 0.24), 1.0);
        self.clicked(name, rect)
    }

    /// A button with a price in orbs. It is dim when it cannot be paid, but still answers, so that it can say why.
    pub fn priced(
        &mut self,
        key: &str,
        rect: Rect,
        colour: OrbColour,
        price: u32,
        can_pay: bool,
    ) -> bool {
        self.frame(
            rect,
            7.0,
            if can_pay { colour.into() } else { EDGE },
            self.hovers(rect),
        );
        let mut inside = rect.inset(5.0);
        self.orb(colour, inside.cut_right(12.0).centre(), 4.5);
        // With nothing to buy there is no price, and a 0 would read as free.
        let label = if price == 0 {
            self.word(key)
        } else {
            format!("{} {price}", self.word(key))
        };
        self.text(
            inside,
            &label,
            Style::BODY.ink(if can_pay { WHITE } else { DIM }).centred(),
        );
        self.clicked(key, rect)
    }

    /// A small rounded label, cut off the left of a row.
    pub fn chip(&mut self, row: &mut Rect, label: &str, ink: Ink) {
        let style = Style::SMALL.ink(ink).centred();
        let rect = row.cut_left((self.width_of(label, style) + 16.0).min(row.w));
        row.cut_left(5.0);
        self.outline(rect, rect.h / 2.0, 1.0, ink);
        self.text(rect.inset(5.0), label, style);
    }

    /// Returns the new share, while it is being dragged or when it is stepped.
    pub fn slider(&mut self, name: impl Into<String>, rect: Rect, share: f32) -> Option<f32> {
        self.slider_in_steps(name, rect, share, SLIDER_STEPS)
    }

    pub fn slider_in_steps(
        &mut self,
        name: impl Into<String>,
        rect: Rect,
        share: f32,
        steps: u32,
    ) -> Option<f32> {
        self.bar(rect.sized(rect.w, 6.0), share, CYAN);
        self.canvas.disc(
            rect.at(share.clamp(0.0, 1.0), 0.5) * self.scale,
            7.0 * self.scale,
            WHITE,
        );
        let is_dragged = self.clicked(name, rect)
            || (self.hovers(rect.inset(-6.0)) && self.input.held.contains(LEFT_BUTTON));
        if self.input.shows_focus() {
            let direction = [Direction::Left, Direction::Right]
                .into_iter()
                .find(|&direction| self.stepped(rect, direction))?;
            return Some((share + direction.vector().x / steps as f32).clamp(0.0, 1.0));
        }
        is_dragged.then(|| ((self.pointer.x - rect.x) / rect.w).clamp(0.0, 1.0))
    }

    /// A grid that scrolls by rows, with the wheel, its bar or the focus. Returns the items in view, each with its cell.
    pub fn scrolling(
        &mut self,
        mut room: Rect,
        count: usize,
        (columns, h): (usize, f32),
        first_row: &mut usize,
    ) -> Vec<(usize, Rect)> {
        const GAP: f32 = 6.0;
        let rows = count.div_ceil(columns);
        let shown = (((room.h + GAP) / (h + GAP)) as usize).max(1);
        let mut first = *first_row as f32 - self.scrolled(room).round();
        if rows > shown {
            let track = room.cut_right(16.0).cut_right(10.0);
            let top_row = Rect { h, ..room };
            let bottom_row = Rect {
                y: room.y + (shown - 1) as f32 * (h + GAP),
                ..top_row
            };
            let ends = [
                (top_row, Direction::Up, *first_row > 0),
                (bottom_row, Direction::Down, *first_row + shown < rows),
            ];
            for (row, direction, has_more) in ends {
                if has_more && (self.stepped(row, direction) || self.stepped(track, direction)) {
                    first += direction.vector().y;
                    self.input.focus.has_scrolled = true;
                }
            }
            let is_dragged = self.clicked("scroll", track)
                || (self.hovers(track.inset(-8.0)) && self.input.held.contains(LEFT_BUTTON));
            if is_dragged && !self.input.shows_focus() {
                first =
                    (self.pointer.y - track.y) / track.h * rows as f32 - shown as f32 / 2.0 + 0.5;
            }
            self.fill(track, 5.0, WELL);
            let unit = track.h / rows as f32;
            self.fill(
                Rect {
                    y: track.y + (*first_row).min(rows - shown) as f32 * unit,
                    h: shown as f32 * unit,
                    ..track
                },
                5.0,
                DIM,
            );
        }
        *first_row = (first as usize).min(rows.saturating_sub(shown));
        (*first_row * columns..count)
            .zip(room.grid(columns, h, GAP))
            .take(shown * columns)
            .collect()
    }

    /// A question over a veil. Returns the key of the answer once one is chosen. The first must be the safe one, since
    /// Escape chooses it.
    pub fn ask(
        &mut self,
        title: &str,
        words: &str,
        answers: &[(&'static str, Ink)],
    ) -> Option<&'static str> {
        const WIDTH: f32 = 640.0;
        const PADDING: f32 = 26.0;
        self.veil(self.screen, 0.7);
        let text_height = self.height_of(words, WIDTH - 2.0 * PADDING, Style::BODY);
        let size = self.screen.sized(WIDTH, 170.0 + text_height.min(400.0));
        let mut room = self.panel(size, PADDING);
        self.text(room.row(34.0, 12.0), title, Style::TITLE);
        let cells = room.cut_bottom(44.0).grid(answers.len(), 44.0, 12.0);
        self.paragraph(&mut room, words, Style::BODY);
        let mut chosen = self.escaped().then_some(answers[0].0);
        for (&(key, ink), cell) in answers.iter().zip(cells) {
            if self.button(key, cell, ink) {
                chosen = Some(key);
            }
        }
        chosen
    }

    /// A large panel over a veil, with a title and a way to close it. Returns the room inside, or none once it is closed.
    pub fn sheet(&mut self, title: &str, width: f32, height: f32) -> Option<Rect> {
        let mut below_bar = self.screen;
        below_bar.cut_top(46.0);
        self.veil(below_bar, 0.6);
        let mut inside = self.panel(below_bar.sized(width, height), 22.0);
        let mut head = inside.row(32.0, 12.0);
        let is_closed = self.icon_button("close", head.cut_right(32.0), Icon::Cross.id(), false)
            || self.escaped();
        self.label(head.cut_left(head.w * 0.6), title, Style::TITLE);
        (!is_closed).then_some(inside)
    }
}
