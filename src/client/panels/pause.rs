//! The pause menu.

use crate::base::PlayerId;
use crate::client::art::{DIM, GREEN, Rect};
use crate::client::interaction::Interaction;
use crate::client::navigation::Navigation;
use crate::client::ui::{Style, Ui, clock};
use crate::sim::World;

const BUTTON_HEIGHT: f32 = 42.0;
const GAP: f32 = 10.0;
const REMINDERS_WIDTH: f32 = 360.0;

/// What is being paused, which decides the ways out.
#[derive(Clone, Copy, PartialEq)]
pub enum Sitting {
    Run,
    Hosted,
    Trial,
    /// A sandbox, or another's run.
    Unsaved,
}

pub fn pause_menu(
    ui: &mut Ui,
    world: &World,
    sitting: Sitting,
    interaction: &mut Interaction,
) -> Option<Navigation> {
    let mut exits = vec![
        ("title.settings", Navigation::Settings),
        ("title.codex", Navigation::Codex),
    ];
    let is_trial = sitting == Sitting::Trial;
    if sitting == Sitting::Run {
        exits.push(("pause.restart", Navigation::Restart));
    }
    if matches!(sitting, Sitting::Run | Sitting::Hosted) {
        exits.push(("pause.suspend", Navigation::Title));
        exits.push(("pause.quit", Navigation::Quit));
    } else {
        if is_trial {
            exits.insert(0, ("trial.again", Navigation::Restart));
        }
        exits.push(("pause.leave", Navigation::Title));
        exits.push(("title.quit", Navigation::Quit));
    }
    ui.veil(ui.screen, 0.65);
    let height = 192.0 + exits.len() as f32 * (BUTTON_HEIGHT + GAP);
    let mut room = ui.panel(ui.screen.sized(760.0, height), 26.0);
    reminders(
        ui,
        world,
        interaction.player,
        room.cut_right(REMINDERS_WIDTH),
    );
    room.cut_right(40.0);
    ui.label(room.cut_top(34.0), "pause.title", Style::TITLE.centred());
    let standing = ui.say("pause.round", &[&world.round(), &clock(world.now())]);
    ui.text(room.cut_top(22.0), &standing, Style::BODY.centred());
    let seed = ui.say(
        "pause.seed",
        &[&world.setup().seed, &world.difficulty().name],
    );
    ui.text(room.row(20.0, 14.0), &seed, Style::SMALL.centred());
    let resume = ui.word("pause.resume");
    if ui.main_button("pause.resume", room.row(48.0, GAP), &resume, GREEN) || ui.escaped() {
        interaction.panel = None;
    }
    let mut chosen = None;
    for (key, next) in exits {
        let cell = room.row(BUTTON_HEIGHT, GAP);
        if !is_trial && let Navigation::Restart = next {
            let about = ui.word("pause.restart_about");
            ui.tooltip(cell, &ui.word(key), || about, DIM);
        }
        if ui.button(key, cell, DIM) {
            chosen = Some(next);
        }
    }
    chosen
}

/// Beside the menu: the rules of this run's keeper, land and oaths.
fn reminders(ui: &mut Ui, world: &World, player: PlayerId, mut room: Rect) {
    let content = world.content();
    let mut entries = Vec::new();
    if let Some(keeper) = world.player(player).keeper.map(|id| &content[id]) {
        entries.push((keeper.look, &keeper.name, &keeper.about));
    }
    entries.extend(
        world
            .land()
            .map(|land| (land.look, &land.name, &land.about)),
    );
    for (look, name, about) in entries {
        let mut heading = room.row(26.0, 2.0);
        ui.icon(look, heading.cut_left(30.0).sized(22.0, 22.0), 1.0);
        ui.text(heading, name, Style::STRONG);
        ui.paragraph(&mut room, about, Style::BODY.size(13.5));
        room.cut_top(14.0);
    }
    let sworn = world.setup().oaths.iter().map(|&oath| &content[oath]);
    for (oath, cell) in sworn.zip(room.cut_top(72.0).grid(8, 30.0, 6.0)) {
        ui.icon(oath.look, cell.sized(26.0, 26.0), 1.0);
        let ink = ui.canvas.ink_of(oath.look);
        ui.tooltip(cell, &oath.name, || oath.about.clone(), ink);
    }
    if let Some(piece) = world.land().and_then(|land| land.music) {
        let playing = ui.say("pause.music", &[&content[piece].name]);
        ui.text(room.cut_bottom(20.0), &playing, Style::SMALL);
    }
}
