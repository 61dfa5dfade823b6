//! What scripts print, over the field, for the modder who is playing their mod.

use crate::client::art::{GREEN, PANEL, Rect};
use crate::client::ui::{Style, Ui};
use crate::sim::Event;
use std::collections::VecDeque;

const MOST_LINES: usize = 8;
const SECONDS_SHOWN: f32 = 8.0;
const LINE_HEIGHT: f32 = 18.0;
const WIDEST: f32 = 460.0;

#[derive(Default)]
pub struct Printed {
    /// The oldest first, each with its seconds left.
    lines: VecDeque<(String, f32)>,
}

impl Printed {
    pub fn on_event(&mut self, event: &Event) {
        if let Event::ScriptPrinted(line) = event {
            if self.lines.len() == MOST_LINES {
                self.lines.pop_front();
            }
            self.lines.push_back((line.clone(), SECONDS_SHOWN));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, field: Rect) {
        self.lines.retain_mut(|(_, seconds_left)| {
            *seconds_left -= ui.dt;
            *seconds_left > 0.0
        });
        let mut top = field.at(0.0, 0.45).y;
        for (line, seconds_left) in &self.lines {
            let width = (ui.width_of(line, Style::SMALL) + 14.0).min(WIDEST);
            let row = Rect::new(field.x, top, width, LINE_HEIGHT);
            let opacity = seconds_left.min(1.0);
            ui.float();
            ui.fill(row, 3.0, PANEL.fade(opacity * 0.85));
            ui.text(row, line, Style::SMALL.ink(GREEN.fade(opacity)).centred());
            top += LINE_HEIGHT;
        }
    }
}
