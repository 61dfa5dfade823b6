//! What rebuilding the ghost under the cursor would cost.

use crate::base::PlayerId;
use crate::client::art::{Rect, TEXT};
use crate::client::scene::Camera;
use crate::client::ui::Ui;
use crate::client::wording::list_orbs;
use crate::content::number;
use crate::sim::{Structure, World};

pub fn show_price(ui: &mut Ui, world: &World, player: PlayerId, camera: &Camera) {
    let content = world.content();
    let text = &content.text;
    let scale = ui.scale;
    let outline = |ghost: &Structure| {
        let size = ghost.half_size() * (2.0 * camera.tile / scale);
        Rect::around(
            camera.to_screen(ghost.centre()) * (1.0 / scale),
            size.x,
            size.y,
        )
    };
    let Some(ghost) = world
        .ghosts()
        .iter()
        .find(|ghost| ui.hovers(outline(ghost)))
    else {
        return;
    };
    let about = match world.rebuild_price(player, ghost.at) {
        Ok(price) if price.total() == 0 => text.get("ghost.costs_nothing").into(),
        Ok(price) => text.fill("ghost.costs", &[&list_orbs(text, price)]),
        Err(refusal) => refusal.explain(text),
    };
    let main_card = ghost.heads().next().unwrap_or(&ghost.card);
    let name = content.part(main_card.part).name;
    let title = text.fill("ghost.title", &[&name, &number(ghost.power())]);
    ui.tooltip(outline(ghost), &title, || about, TEXT);
}
