//! The whole map, from which a player can recall to a tower.

use crate::base::Vec2;
use crate::client::art::{GROUND, PINK, Rect, TEXT};
use crate::client::hud::{Minimap, waymarks};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::sim::{MAP_MIDDLE, MAP_SIDE, Order, SiteKind, World};

/// Returns whether it stays open.
pub fn map(ui: &mut Ui, world: &World, minimap: &Minimap, orders: &mut Vec<Order>) -> bool {
    let Some(mut room) = ui.sheet("map.title", 900.0, 660.0) else {
        return false;
    };
    let square = room.cut_left(room.h);
    ui.fill(square, 0.0, GROUND);
    minimap.draw(
        ui,
        world,
        &waymarks(world),
        square,
        MAP_MIDDLE.corner(),
        MAP_SIDE as f32,
    );
    let spot = |pos: Vec2| {
        Rect::around(
            square.at(pos.x / MAP_SIDE as f32, pos.y / MAP_SIDE as f32),
            12.0,
            12.0,
        )
    };
    name_sites(ui, world, spot);
    room.cut_left(22.0);
    let altars = if world.rules().altars.is_some() {
        "map.rising_altars"
    } else {
        "map.altars"
    };
    for (icon, key) in [
        (Icon::Altar, altars),
        (Icon::OrbRed, "map.deposits"),
        (Icon::Clay, "map.clay"),
        (Icon::Dash, "map.recall"),
    ] {
        let mut row = room.row(96.0, 8.0);
        ui.icon(icon.id(), row.cut_left(32.0).cut_top(22.0), 1.0);
        ui.paragraph(&mut row, &ui.word(key), Style::BODY);
    }
    ui.paragraph(&mut room, &ui.word("map.key"), Style::BODY);
    let towers = world
        .structures()
        .filter(|(body, _)| body.tower().is_some());
    for (body, _) in towers.clone() {
        ui.focus_stop("map.tower", spot(body.pos));
    }
    for site in world.sites() {
        ui.focus_stop("map.site", spot(site.pos));
    }
    ui.prefer("map.tower");
    let off_by = |pos: Vec2| spot(pos).centre().distance(ui.pointer);
    let tower = towers
        .filter(|(body, _)| ui.hovers(spot(body.pos)))
        .min_by(|(a, _), (b, _)| off_by(a.pos).total_cmp(&off_by(b.pos)));
    let recalls = tower.filter(|(body, _)| ui.clicked("map.tower", spot(body.pos)));
    orders.extend(recalls.map(|(_, structure)| Order::Recall(structure.at)));
    recalls.is_none()
}

/// Gives a tooltip to each site and each rift, wherever `spot` shows it.
pub fn name_sites(ui: &mut Ui, world: &World, spot: impl Fn(Vec2) -> Rect) {
    let content = world.content();
    let text = &world.content().text;
    if let Some(site) = world.sites().iter().find(|site| ui.hovers(spot(site.pos))) {
        let left = text.fill("site.left", &[&site.stock.floor()]);
        let (name, about) = match site.kind {
            SiteKind::Deposit(colour) => (ui.say("site.deposit", &[&text.of("orb", colour)]), left),
            SiteKind::Clay => (ui.word("site.clay"), left),
            SiteKind::Altar(god) => (
                ui.say("site.altar", &[&content[god].name]),
                ui.word(if site.sinks_at.is_some() {
                    "site.risen_altar_about"
                } else {
                    "site.altar_about"
                }),
            ),
        };
        ui.tooltip(spot(site.pos), &name, || about, TEXT);
    }
    for (pos, count) in world
        .director()
        .rifts
        .iter()
        .filter_map(|rift| Some((rift.pos?, rift.count)))
    {
        ui.tooltip(
            spot(pos),
            text.get("site.rift"),
            || text.fill("site.rift_about", &[&count]),
            PINK,
        );
    }
}
