//! Choosing a boon.

use crate::base::{PlayerId, Vec2};
use crate::client::art::{EDGE, Ink, ORANGE, PANEL, RIGHT, Rect, TEXT, VIOLET, WHITE};
use crate::client::input::Bind;
use crate::client::symbols::rarity_mark;
use crate::client::ui::{Style, Ui, roman};
use crate::content::God;
use crate::sim::{Offer, Order, OwnedBoon, World};
use std::f32::consts::TAU;

const RAYS: u32 = 24;

pub fn offer(ui: &mut Ui, world: &World, viewer: PlayerId, offer: &Offer, orders: &mut Vec<Order>) {
    let content = world.content();
    let favour = world.player(viewer).favour;
    let count = offer.choices.len();
    ui.veil(ui.screen, 0.82);
    ui.prefer("boon.");
    let mut room = ui
        .screen
        .sized((count as f32 * 320.0).clamp(420.0, 1240.0), 620.0);
    let heading = room.row(170.0, 14.0);
    match offer.god {
        Some(god) => presence(ui, &content[god], heading),
        None => {
            let mut heading = heading.sized(heading.w, 80.0);
            ui.label(
                heading.cut_top(50.0),
                "boons.title",
                Style::TITLE.size(34.0).centred(),
            );
            ui.label(heading, "boons.choose", Style::BODY.centred());
        }
    }
    let reroll = room.cut_bottom(40.0).sized(280.0, 40.0);
    if ui.choice(
        "boons.reroll",
        reroll,
        &ui.say("boons.reroll", &[&favour]),
        if favour > 0 { VIOLET } else { EDGE },
        false,
    ) {
        orders.push(Order::Reroll);
    }
    room.cut_bottom(20.0);
    for (index, (choice, cell)) in offer
        .choices
        .iter()
        .zip(room.grid(count, room.h, 18.0))
        .enumerate()
    {
        card(ui, world, viewer, choice, cell);
        if ui.clicked(format!("boon.{index}"), cell)
            || Bind::CARDS.get(index).is_some_and(|&key| ui.pressed(key))
        {
            orders.push(Order::Choose(index));
        }
    }
}

/// The god's emblem in a wheel of light, their name, and what they say.
fn presence(ui: &mut Ui, god: &God, mut room: Rect) {
    let ink = ui.canvas.ink_of(god.look);
    let emblem = room.cut_top(100.0).sized(84.0, 84.0);
    let centre = emblem.centre() * ui.scale;
    ui.canvas.glow(centre, 620.0 * ui.scale, ink.fade(0.26));
    rays(ui, emblem.centre(), (54.0, 74.0), ink);
    ui.icon(god.look, emblem, 1.0);
    let name = ui.say("boons.god", &[&god.name, &god.title]);
    ui.text(
        room.cut_top(42.0),
        &name,
        Style::TITLE.size(30.0).ink(ink).centred(),
    );
    let words = if god.voice.is_empty() {
        ui.word("boons.choose")
    } else {
        ui.say("boons.voice", &[&god.voice])
    };
    ui.text(room, &words, Style::BODY.size(17.0).ink(WHITE).centred());
}

/// A slowly turning ring of rays between two radii.
fn rays(ui: &mut Ui, centre: Vec2, (inner, outer): (f32, f32), ink: Ink) {
    for ray in 0..RAYS {
        let turn = TAU * ray as f32 / RAYS as f32 + ui.canvas.seconds * 0.15;
        let along = Vec2::from_angle(turn);
        let tip = if ray % 2 == 0 {
            outer
        } else {
            (inner + outer) / 2.0
        };
        let [from, to] = [inner, tip].map(|radius| (centre + along * radius) * ui.scale);
        ui.canvas.line(from, to, 1.5 * ui.scale, ink.fade(0.55));
    }
}

/// A lit disc in the god's colour, for a boon's sign to stand on.
fn medallion(ui: &mut Ui, centre: Vec2, ink: Ink) {
    let centre = centre * ui.scale;
    let radius = 47.0 * ui.scale;
    ui.canvas.glow(centre, radius * 2.7, ink.fade(0.4));
    ui.canvas.disc(centre, radius, PANEL.mix(ink, 0.1));
    ui.canvas.ring(centre, radius, 1.8 * ui.scale, ink);
}

fn card(ui: &mut Ui, world: &World, viewer: PlayerId, choice: &OwnedBoon, cell: Rect) {
    let content = world.content();
    let boon = &world.content()[choice.boon];
    let rarity = content.rules.boons.rarities.get(choice.rarity);
    let ink = rarity.map_or(TEXT, |rarity| rarity.colour.into());
    let mut inside = cell.inset(18.0);
    let rarities = content.rules.boons.rarities.len();
    let is_rarest = rarities > 1 && choice.rarity + 1 == rarities;
    if is_rarest {
        let breath = 0.3 + 0.1 * (ui.canvas.seconds * 2.0).sin();
        ui.canvas.glow(
            cell.centre() * ui.scale,
            cell.h * ui.scale,
            ink.fade(breath),
        );
    }
    ui.frame(cell, 12.0, ink, is_rarest || ui.hovers(cell));
    let mut head = inside.row(18.0, 8.0);
    ui.tinted(
        rarity_mark(choice.rarity),
        head.cut_left(24.0).inset(2.0),
        RIGHT,
        ink,
    );
    ui.text(
        head,
        &rarity
            .map(|rarity| rarity.name.to_uppercase())
            .unwrap_or_default(),
        Style::SMALL.ink(ink),
    );
    ui.text(
        head,
        &boon
            .slot
            .map_or(ui.word("boons.passive"), |slot| {
                content.text.of("move", slot)
            })
            .to_uppercase(),
        Style::SMALL.right(),
    );
    let picture = inside.row(112.0, 6.0).sized(60.0, 60.0);
    medallion(ui, picture.centre(), ui.canvas.ink_of(boon.look));
    if is_rarest {
        rays(ui, picture.centre(), (52.0, 68.0), ink);
    }
    ui.icon(boon.look, picture, 1.0);
    ui.text(
        inside.cut_top(28.0),
        &boon.name,
        Style::TITLE.size(21.0).centred(),
    );
    let gods: Vec<_> = boon
        .gods
        .iter()
        .map(|&god| content[god].name.as_str())
        .collect();
    ui.text(
        inside.row(18.0, 10.0),
        &gods.join(" & "),
        Style::SMALL.ink(ui.canvas.ink_of(boon.look)).centred(),
    );
    let replaces = world
        .player(viewer)
        .displaced_by(content, choice.boon)
        .map(|old| ui.say("boons.replaces", &[&content[old].name]));
    let note = replaces.or((choice.rank > 1).then(|| ui.say("boons.rank", &[&roman(choice.rank)])));
    ui.text(
        inside.cut_bottom(20.0),
        &note.unwrap_or_default(),
        Style::BODY.ink(ORANGE).centred(),
    );
    let words = content.describe(choice.scale(content)).boon(boon);
    ui.paragraph(&mut inside, &words, Style::BODY.size(17.0).centred());
}
