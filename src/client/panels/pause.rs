//! The pause menu.

use crate::client::art::{DIM, GREEN};
use crate::client::interaction::Interaction;
use crate::client::navigation::Navigation;
use crate::client::ui::{Style, Ui};
use crate::sim::{Mode, World};

pub fn pause_menu(ui: &mut Ui, world: &World, interaction: &mut Interaction) -> Option<Navigation> {
    ui.veil(ui.screen, 0.65);
    let mut room = ui.panel(ui.screen.sized(360.0, 400.0), 26.0);
    ui.label(room.cut_top(34.0), "pause.title", Style::TITLE.centred());
    let seed = ui.say(
        "pause.seed",
        &[&world.setup().seed, &world.difficulty().name],
    );
    ui.text(room.row(20.0, 14.0), &seed, Style::SMALL.centred());
    if ui.button("pause.resume", room.row(44.0, 12.0), GREEN) || ui.escaped() {
        interaction.panel = None;
    }
    let is_saved = world.setup().mode == Mode::Run;
    let leave = if is_saved {
        "pause.suspend"
    } else {
        "pause.leave"
    };
    let quit = if is_saved { "pause.quit" } else { "title.quit" };
    let mut chosen = None;
    for (key, next) in [
        ("title.settings", Navigation::Settings),
        ("title.codex", Navigation::Codex),
        (leave, Navigation::Title),
        (quit, Navigation::Quit),
    ] {
        if ui.button(key, room.row(44.0, 12.0), DIM) {
            chosen = Some(next);
        }
    }
    chosen
}
