//! The strip in which a lesson or a hint is shown.

use crate::client::art::{CYAN, DIM, GREEN, OWN_FIRE, PANEL, RIGHT, Rect};
use crate::client::input::Bind;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};

#[derive(Clone, Copy)]
pub enum Strip {
    Lesson {
        step: usize,
        steps: usize,
        is_done: bool,
    },
    Hint {
        is_danger: bool,
    },
}

/// Returns whether its button was clicked.
pub fn banner(ui: &mut Ui, rect: Rect, key: &str, strip: Strip) -> bool {
    // Every line may name any of these keys, by its place in this list.
    let walk = [Bind::Up, Bind::Left, Bind::Down, Bind::Right]
        .map(|bind| ui.key_of(bind))
        .concat();
    let [orb, forge, build, rebuild, trees, dash, pin, special] = [
        Bind::Orb,
        Bind::Forge,
        Bind::Build,
        Bind::Rebuild,
        Bind::Trees,
        Bind::Dash,
        Bind::Use,
        Bind::Special,
    ]
    .map(|bind| ui.key_of(bind));
    let words = ui.say(
        key,
        &[
            &walk, &orb, &forge, &build, &rebuild, &trees, &dash, &pin, &special,
        ],
    );
    let (sign, ink) = match strip {
        Strip::Lesson { is_done: true, .. } => (Icon::Tick, GREEN),
        Strip::Lesson { .. } => (Icon::Chevron, CYAN),
        Strip::Hint { is_danger: true } => (Icon::Warning, OWN_FIRE),
        Strip::Hint { .. } => (Icon::Sparkle, CYAN),
    };
    let (progress, button) = match strip {
        Strip::Lesson { step, steps, .. } => (format!("{} / {steps}", step + 1), "lesson.skip"),
        Strip::Hint { .. } => (String::new(), "hint.dismiss"),
    };
    ui.fill(rect, 9.0, PANEL.fade(0.94));
    ui.outline(
        rect,
        9.0,
        2.0,
        ink.fade(0.6 + 0.3 * (ui.canvas.seconds * 3.0).sin()),
    );
    let mut room = rect.sized(rect.w - 28.0, rect.h - 8.0);
    ui.tinted(sign.id(), room.cut_left(30.0).cut_left(18.0), RIGHT, ink);
    let mut side = room.cut_right(76.0).cut_right(64.0).sized(64.0, 46.0);
    if progress.is_empty() {
        side = side.sized(side.w, 26.0);
    } else {
        ui.text(side.cut_top(20.0), &progress, Style::SMALL.centred());
    }
    let height = ui.height_of(&words, room.w, Style::STRONG).min(room.h);
    ui.paragraph(&mut room.sized(room.w, height), &words, Style::STRONG);
    ui.button(button, side, DIM)
}
