//! Words over the field: why an order was refused, whom time waits for, and a sandbox's caption.

use crate::base::{PlayerId, Vec2};
use crate::client::art::{CYAN, Ink, PANEL, RED, Rect, WHITE};
use crate::client::ui::{Style, Ui};

const REFUSAL_SECONDS: f32 = 1.6;
/// In opacity a second.
const REFUSAL_FADE_RATE: f32 = 3.0;

/// Why the player's last order was refused, shown by the cursor for a moment.
#[derive(Default)]
pub struct RefusalMessage {
    words: String,
    seconds_left: f32,
}

impl RefusalMessage {
    pub fn new(words: String) -> RefusalMessage {
        RefusalMessage {
            words,
            seconds_left: REFUSAL_SECONDS,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.seconds_left -= ui.dt;
        if self.seconds_left <= 0.0 {
            return;
        }
        let width = ui.width_of(&self.words, Style::BODY) + 20.0;
        let leftmost = width / 2.0;
        let rightmost = (ui.screen.w - width / 2.0).max(leftmost);
        let centre = Vec2::new(
            ui.pointer.x.clamp(leftmost, rightmost),
            (ui.pointer.y - 56.0).max(14.0),
        );
        let rect = Rect::around(centre, width, 26.0);
        let opacity = self.seconds_left * REFUSAL_FADE_RATE;
        ui.float();
        ui.fill(rect, 6.0, PANEL.mix(RED, 0.25).fade(opacity));
        ui.text(
            rect,
            &self.words,
            Style::BODY.ink(WHITE.fade(opacity)).centred(),
        );
    }
}

/// Says that time is held for another player's choice.
pub fn show_waiting(ui: &mut Ui, player: PlayerId) {
    let words = ui.say("top.waiting", &[&(player.index() + 1)]);
    let width = ui.width_of(&words, Style::STRONG) + 40.0;
    let room = ui.panel(Rect::around(ui.screen.at(0.5, 0.35), width, 44.0), 10.0);
    ui.text(room, &words, Style::STRONG.centred());
}

pub fn show_exhibit_caption(ui: &mut Ui, field: Rect, title: &str, about: &str) {
    show_caption(ui, field, title, about, 520.0, CYAN);
}

/// What is wrong with the files that were just saved.
pub fn show_reload_error(ui: &mut Ui, field: Rect, error: &str) {
    let title = ui.word("trouble.reload");
    show_caption(ui, field, &title, error, 640.0, RED);
}

fn show_caption(ui: &mut Ui, field: Rect, title: &str, words: &str, width: f32, ink: Ink) {
    let height = 44.0 + ui.height_of(words, width - 24.0, Style::BODY).min(300.0);
    let rect = Rect::new(field.right() - width, field.y, width, height);
    let mut room = ui.panel(rect, 10.0);
    ui.text(room.cut_top(22.0), title, Style::STRONG.ink(ink));
    ui.paragraph(&mut room, words, Style::BODY);
}
