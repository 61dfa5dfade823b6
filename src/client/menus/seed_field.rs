//! The field that takes a seed, or a friend's run code.

use crate::base::math;
use crate::client::art::{CYAN, DIM, RED, Rect};
use crate::client::navigation::{Navigation, fresh_seed};
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::runner::run_code::{BadCode, LONGEST_CODE, read_run_code};
use crate::sim::Setup;
use crate::store::timestamp;

/// Left empty, the seed is random.
#[derive(Default)]
pub struct SeedField(String);

impl SeedField {
    pub fn type_in(&mut self, text: &str) {
        let room = LONGEST_CODE - self.0.chars().count();
        let is_wanted = |letter: &char| letter.is_alphanumeric() || *letter == '-';
        self.0.extend(text.chars().filter(is_wanted).take(room));
    }

    pub fn paste(&mut self, text: &str) {
        self.0.clear();
        self.type_in(text);
    }

    fn has_code(&self) -> bool {
        self.0.contains('-')
    }

    pub(super) fn forget_code(&mut self) {
        if self.has_code() {
            self.0.clear();
        }
    }

    pub(super) fn coded_setup(&self, content: &Content) -> Option<Result<Setup, BadCode>> {
        self.has_code().then(|| read_run_code(content, &self.0))
    }

    /// A number is itself, a word stands for a number, and nothing means a new one.
    pub(super) fn seed(&self) -> u64 {
        if self.0.is_empty() {
            return fresh_seed();
        }
        self.0
            .parse()
            .unwrap_or_else(|_| math::Fnv::of(&self.0) % 1_000_000_000)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        mut row: Rect,
    ) -> Option<Navigation> {
        self.type_in(&ui.input.typed.clone());
        if ui.input.take("Backspace") {
            self.0.pop();
        }
        ui.label(row.cut_left(96.0), "new_run.seed", Style::SMALL);
        let field = row.cut_left(360.0);
        let fault = self.coded_setup(content).and_then(Result::err);
        ui.frame(field, 7.0, if fault.is_some() { RED } else { CYAN }, false);
        if let Some(fault) = fault {
            let above = Rect::new(field.x, field.y - 20.0, 700.0, 18.0);
            ui.text(
                above,
                &content.text.of("bad_code", fault),
                Style::SMALL.ink(RED),
            );
        }
        let caret = if ui.canvas.seconds.fract() < 0.5 {
            "|"
        } else {
            ""
        };
        if self.0.is_empty() {
            ui.label(field.inset(12.0), "new_run.type", Style::BODY.ink(DIM));
        } else {
            ui.text(
                field.inset(12.0),
                &format!("{}{caret}", self.0),
                Style::STRONG,
            );
        }
        row.cut_left(8.0);
        let [paste, today, random] = row.sized(row.w, 34.0).columns(8.0);
        if ui.button("new_run.today", today, DIM) {
            let date = timestamp();
            self.0 = date
                .chars()
                .take_while(|&letter| letter != '_')
                .filter(char::is_ascii_digit)
                .collect();
        }
        if ui.button("new_run.random", random, DIM) {
            self.0.clear();
        }
        ui.button("new_run.paste", paste, DIM)
            .then_some(Navigation::Paste)
    }
}
