//! Tells a window test where the buttons are and how the run stands, so that it can click as a player would.

use crate::client::app::{App, Stage};
use crate::client::ui::Ui;
use std::path::Path;
use std::time::Duration;

pub fn write(path: &Path, app: &App, ui: &Ui, frame: u64, building: Duration) {
    let world = app.world();
    let (stage, tile) = match &app.stage {
        Stage::Title(_) => ("title", 0.0),
        Stage::Playing(game) => ("playing", game.view.camera.tile),
        Stage::Watching(_) => ("watching", 0.0),
    };
    let buttons: serde_json::Map<_, _> = ui
        .buttons
        .iter()
        .map(|(name, rect)| (name.clone(), serde_json::json!(rect.centre() * ui.scale)))
        .collect();
    let state = serde_json::json!({
        "frame": frame, "building_ms": building.as_secs_f32() * 1e3, "quads": ui.canvas.quads.len(), "stage": stage, "buttons": buttons,
        "tile": tile, "tick": world.now, "player": world.body_of(app.player()).pos, "health": world.body_of(app.player()).health, "kills": world.tally.kills,
        "structures": world.structures().map(|(_, each)| each.cards().map(|card| world.content().part(card.part).id).collect::<Vec<_>>()).collect::<Vec<_>>(),
        "loot": world.piles.iter().map(|pile| pile.pos).collect::<Vec<_>>(), "lessons": app.shell.profile.value.lessons, "runes": world.setup.runes,
    });
    let draft = path.with_extension("part");
    let _ = std::fs::write(&draft, state.to_string()).and_then(|()| std::fs::rename(draft, path));
}
