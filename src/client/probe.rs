//! Tells a window test where the buttons are and how the run stands, so that it can click as a player would.

use crate::client::app::{App, Stage};
use crate::client::ui::Ui;
use crate::content::snake_case;
use std::path::Path;
use std::time::Duration;

pub fn write(path: &Path, app: &App, ui: &Ui, frame: u64, building: Duration) {
    let world = app.world();
    let (stage, camera) = match &app.stage {
        Stage::Title(_) => ("title", None),
        Stage::Playing(game) => ("playing", Some(&game.view.camera)),
        Stage::Lobby(_) => ("lobby", None),
        Stage::Watching(_) => ("watching", None),
    };
    let buttons: serde_json::Map<_, _> = ui
        .buttons
        .iter()
        .map(|(name, rect)| (name.clone(), serde_json::json!(rect.centre() * ui.scale)))
        .collect();
    let body = world.body_of(app.player());
    let mut structures: Vec<Vec<&str>> = Vec::new();
    for (_, structure) in world.structures() {
        let ids = structure
            .cards()
            .map(|card| world.content().part(card.part).id);
        structures.push(ids.collect());
    }
    let loot: Vec<_> = world.piles().iter().map(|pile| pile.pos).collect();
    let bosses: Vec<_> = world
        .bosses()
        .map(|boss| {
            let task = boss.ordeal().and_then(|ordeal| ordeal.task.as_ref());
            serde_json::json!({ "at": boss.pos, "health": boss.health_share(), "task": task })
        })
        .collect();
    let state = serde_json::json!({
        "frame": frame,
        "building_ms": building.as_secs_f32() * 1e3,
        "quads": ui.canvas.quads.len(),
        "stage": stage,
        "buttons": buttons,
        "device": snake_case(ui.input.device),
        "focus": ui.input.focus.on.as_ref().map(|stop| &stop.name),
        "scale": ui.scale,
        "tile": camera.map_or(0.0, |camera| camera.tile),
        "middle": camera.map(|camera| camera.middle()),
        "tick": world.now(),
        "player": body.pos,
        "health": body.health,
        "kills": world.tally().kills,
        "structures": structures,
        "loot": loot,
        "orb": world.gold_orb().pos,
        "bosses": bosses,
        "lessons": app.shell.profile.value.lessons,
        "runes": body.player().map(|id| &world.player(id).runes),
    });
    let draft = path.with_extension("part");
    let _ = std::fs::write(&draft, state.to_string()).and_then(|()| std::fs::rename(draft, path));
}
