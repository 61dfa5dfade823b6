//! The whole map, from which a player can recall to a tower.

use crate::client::{hud::Chart, prelude::*};

/// Returns whether it stays open.
pub fn map(ui: &mut Ui, world: &World, chart: &Chart, orders: &mut Vec<Order>) -> bool {
    let Some(mut room) = ui.sheet("map.title", 900.0, 660.0) else { return false };
    let (content, square) = (world.content(), room.cut_left(room.h));
    ui.fill(square, 0.0, GROUND);
    chart.draw(ui, world, square, MAP_MIDDLE.corner(), MAP_SIDE as f32);
    let spot = |pos: Vec2| Rect::around(square.at(pos.x / MAP_SIDE as f32, pos.y / MAP_SIDE as f32), 12.0, 12.0);
    for site in &world.sites {
        let name = match site.kind {
            SiteKind::Deposit(colour) => ui.say("site.deposit", &[&content.text.of("orb", colour)]),
            SiteKind::Clay => ui.word("site.clay"),
            SiteKind::Altar(god) => ui.say("site.altar", &[&content[god].name]),
        };
        ui.tooltip(spot(site.pos), &name, || content.text.fill("site.left", &[&site.stock.floor()]), TEXT);
    }
    room.cut_left(22.0);
    for (icon, key) in [
        (Icon::Altar, "map.altars"),
        (Icon::Deposit, "map.deposits"),
        (Icon::Clay, "map.clay"),
        (Icon::Dash, "map.recall"),
    ] {
        let mut row = room.row(96.0, 8.0);
        ui.icon(icon.id(), row.cut_left(32.0).cut_top(22.0), 1.0);
        ui.paragraph(&mut row, &ui.word(key), Style::BODY);
    }
    let tower = world.structures().find(|(body, _)| body.tower().is_some() && ui.hovers(spot(body.pos)));
    let recalls = tower.filter(|(body, _)| ui.clicked("map.tower", spot(body.pos)));
    orders.extend(recalls.map(|(_, structure)| Order::Recall(structure.at)));
    recalls.is_none()
}
