//! Naming keys and buttons for the device in use.

use crate::client::art::{PANEL, Rect, TEXT};
use crate::client::input::{Bind, Device, Mode, pad};
use crate::client::ui::{Style, Ui};
use crate::content::snake_case;
use std::fmt::Display;

impl Ui<'_> {
    pub fn uses_pad(&self) -> bool {
        self.input.device == Device::Pad
    }

    /// The name that players see. On a gamepad, what has no button is reached by the toolbar's, and cards have none.
    pub fn key_of(&self, bind: Bind) -> String {
        if !self.uses_pad() {
            return self.key_name(bind.key(&self.settings));
        }
        if Bind::CARDS.contains(&bind) {
            return String::new();
        }
        let button = bind.pad_button(&self.settings);
        let button = button.or(Bind::Toolbar.pad_button(&self.settings));
        button
            .map(|button| self.key_name(button))
            .unwrap_or_default()
    }

    /// A key with no legend and no line of text goes by its own name.
    pub fn key_name(&self, key: &str) -> String {
        if let Some(legend) = self.input.legends.on(key) {
            return legend.into();
        }
        let spelling = key.to_lowercase().replace(' ', "_");
        let brand = snake_case(self.input.pad.brand);
        [format!("key.{brand}.{spelling}"), format!("key.{spelling}")]
            .iter()
            .find(|line| self.has_line(line))
            .map_or(key, |line| self.content().text.get(line))
            .into()
    }

    fn has_line(&self, key: &str) -> bool {
        self.content().text.get(key) != key
    }

    /// A line's other wording for a gamepad, if one is in use and there is one.
    pub(super) fn say_for_pad(&self, key: &str, values: &[&dyn Display]) -> Option<String> {
        let pad_key = self.uses_pad().then(|| format!("pad.{key}"))?;
        if !self.has_line(&pad_key) {
            return None;
        }
        let both = |first: String, second: String| format!("{first} {second}");
        let names = [
            ("{confirm}", self.key_name(pad::SOUTH)),
            ("{back}", self.key_name(pad::EAST)),
            (
                "{scroll}",
                both(
                    self.key_name(pad::LEFT_BUMPER),
                    self.key_name(pad::RIGHT_BUMPER),
                ),
            ),
            (
                "{cards}",
                both(self.key_of(Bind::PreviousCard), self.key_of(Bind::NextCard)),
            ),
            ("{toolbar}", self.key_of(Bind::Toolbar)),
            ("{cursor}", self.key_of(Bind::Cursor)),
            ("{rotate}", self.key_of(Bind::Rotate)),
        ];
        let mut line = self.content().text.fill(&pad_key, values);
        for (hole, name) in names {
            line = line.replace(hole, &name);
        }
        Some(line)
    }

    /// What a gamepad's buttons do just now, along the foot of the screen.
    pub(super) fn show_prompts(&mut self) {
        let key = match self.mode {
            Mode::Field => "prompts.field",
            Mode::TileCursor => "prompts.cursor",
            Mode::Toolbar => "prompts.toolbar",
            Mode::Menu => "prompts.menu",
        };
        let Some(words) = self.say_for_pad(key, &[]) else {
            return;
        };
        let style = Style::SMALL.size(12.5).ink(TEXT).centred();
        let width = self.width_of(&words, style) + 24.0;
        let mut screen = self.screen;
        let strip: Rect = screen.cut_bottom(18.0).sized(width, 18.0);
        self.float();
        self.fill(strip, 6.0, PANEL);
        self.text(strip, &words, style);
    }
}
