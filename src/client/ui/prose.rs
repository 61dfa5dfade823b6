//! Wrapped text, in which a card's figures, costs and keywords have colours of their own.

use crate::base::Vec2;
use crate::client::art::{GOLD, GREEN, Ink, PINK, Rect, SKY};
use crate::client::input::Bind;
use crate::client::ui::{Style, Ui};
use crate::content::describe::marks::{self, Span};

pub(super) fn text_of(line: &[Span]) -> String {
    line.iter().map(|span| span.text.as_str()).collect()
}

fn ink_of(span: &Span) -> Option<Ink> {
    match span {
        Span { is_cost: true, .. } => Some(PINK),
        Span {
            is_keyword: true, ..
        } => Some(SKY),
        Span {
            is_figure: true, ..
        } => Some(GREEN),
        _ => None,
    }
}

impl Ui<'_> {
    fn spans(&self, text: &str) -> Vec<Span> {
        marks::spans(text, self.holds(Bind::Detail))
    }

    pub(super) fn wrapped(&self, text: &str, width: f32, style: Style) -> Vec<Vec<Span>> {
        // A word may run over several spans, as a figure and its comma do.
        let mut words = vec![Vec::new()];
        for span in self.spans(text) {
            for piece in span.text.split_inclusive([' ', '/', '\n']) {
                let last = words.len() - 1;
                words[last].push(Span {
                    text: piece.into(),
                    ..span
                });
                if piece.ends_with([' ', '/', '\n']) {
                    words.push(Vec::new());
                }
            }
        }
        let mut lines = Vec::new();
        let mut line: Vec<Span> = Vec::new();
        let mut used = 0.0;
        for word in words {
            let letters = text_of(&word);
            let length = self.width_of(letters.trim_end_matches('\n'), style);
            if used > 0.0 && used + length > width {
                used = 0.0;
                lines.push(std::mem::take(&mut line));
            }
            line.extend(word);
            used += length;
            if letters.ends_with('\n') {
                used = 0.0;
                lines.push(std::mem::take(&mut line));
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    pub fn height_of(&self, text: &str, width: f32, style: Style) -> f32 {
        self.wrapped(text, width, style).len() as f32 * style.leading()
    }

    /// Wrapped text, cut off the top of `room`, in smaller letters if that is what it takes to fit.
    pub fn paragraph(&mut self, room: &mut Rect, text: &str, style: Style) {
        let sizes = [1.0, 0.92, 0.84].map(|share| style.size(style.size * share));
        let style = sizes
            .into_iter()
            .find(|&style| self.height_of(text, room.w, style) <= room.h + 0.5)
            .unwrap_or(sizes[2]);
        let lines = self.wrapped(text, room.w, style);
        let fitting = ((room.h + 0.5) / style.leading()) as usize;
        #[cfg(test)]
        if fitting < lines.len() {
            self.audit.cut_short(text);
        }
        for (place, line) in lines.iter().enumerate().take(fitting) {
            let is_cut = place + 1 == fitting && fitting < lines.len();
            let words = text_of(line).trim_end().to_owned() + if is_cut { "…" } else { "" };
            let rect = room.cut_top(style.leading());
            let is_marked = line.iter().any(|span| ink_of(span).is_some());
            if is_marked && !is_cut && self.width_of(&words, style) <= rect.w {
                self.marked_line(rect, line, &words, style);
            } else {
                self.text(rect, &words, style);
            }
        }
    }

    fn marked_line(&mut self, rect: Rect, line: &[Span], words: &str, style: Style) {
        let whole = style.placed_in(rect, self.width_of(words, style));
        #[cfg(test)]
        self.audit.text(words, whole, self.screen);
        let mut x = whole.x;
        for (place, span) in line.iter().enumerate() {
            let text = span.text.trim_end_matches('\n');
            let ink = ink_of(span).unwrap_or(style.ink);
            let at = Vec2::new(x, rect.centre().y) * self.scale;
            self.canvas.write(text, at, style.size * self.scale, ink);
            let cell = Rect {
                x,
                w: self.width_of(text, style),
                ..rect
            };
            x += cell.w;
            if span.is_keyword && self.hovers(cell) {
                let start = line[..place]
                    .iter()
                    .rposition(|span| !span.is_keyword)
                    .map_or(0, |before| before + 1);
                let keyword: Vec<_> = line[start..]
                    .iter()
                    .take_while(|span| span.is_keyword)
                    .cloned()
                    .collect();
                let keyword = text_of(&keyword);
                if let Some(meaning) = self.meaning_of(&keyword) {
                    self.hover_tip(&keyword, meaning, GOLD);
                }
            }
        }
    }

    fn meaning_of(&self, keyword: &str) -> Option<String> {
        self.content()
            .text
            .find(&marks::keyword_key(keyword))
            .map(String::from)
    }

    /// What goes under a tooltip's text, whose keywords cannot be pointed at: their meanings, and the key for more.
    pub(super) fn footnotes(&self, text: &str) -> String {
        let mut notes = Vec::new();
        for span in self.spans(text).iter().filter(|span| span.is_keyword) {
            let note = self.meaning_of(&span.text);
            notes.extend(note.filter(|note| !notes.contains(note)));
        }
        if marks::has_detail(text) && !self.holds(Bind::Detail) && !self.uses_pad() {
            notes.push(self.say("card.detail", &[&self.key_of(Bind::Detail)]));
        }
        notes.join("\n")
    }
}
