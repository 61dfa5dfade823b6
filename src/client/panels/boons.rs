//! Choosing a boon.

use crate::base::PlayerId;
use crate::client::art::{EDGE, ORANGE, RIGHT, Rect, TEXT, VIOLET, WHITE};
use crate::client::input::Bind;
use crate::client::symbols::rarity_mark;
use crate::client::ui::{Style, Ui, roman};
use crate::sim::{Offer, Order, OwnedBoon, World};

pub fn offer(ui: &mut Ui, world: &World, viewer: PlayerId, offer: &Offer, orders: &mut Vec<Order>) {
    let content = world.content();
    let favour = world.player(viewer).favour;
    let count = offer.choices.len();
    ui.veil(ui.screen, 0.7);
    ui.prefer("boon.");
    let mut room = ui
        .screen
        .sized((count as f32 * 320.0).clamp(420.0, 1240.0), 560.0);
    let title = offer.god.map_or(ui.word("boons.title"), |god| {
        format!("{}, {}", content[god].name, content[god].title)
    });
    ui.text(
        room.cut_top(40.0),
        &title,
        Style::TITLE
            .size(28.0)
            .ink(
                offer
                    .god
                    .map_or(WHITE, |god| ui.canvas.ink_of(content[god].look)),
            )
            .centred(),
    );
    ui.label(room.row(24.0, 16.0), "boons.choose", Style::BODY.centred());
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

fn card(ui: &mut Ui, world: &World, viewer: PlayerId, choice: &OwnedBoon, cell: Rect) {
    let content = world.content();
    let boon = &world.content()[choice.boon];
    let rarity = content.rules.boons.rarities.get(choice.rarity);
    let ink = rarity.map_or(TEXT, |rarity| rarity.colour.into());
    let mut inside = cell.inset(18.0);
    ui.frame(cell, 12.0, ink, ui.hovers(cell));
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
    ui.icon(boon.look, inside.row(80.0, 6.0).inset(8.0), 1.0);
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
    let a_sentence_a_line = content
        .describe(choice.scale(content))
        .boon(boon)
        .replace(". ", ".\n");
    ui.paragraph(&mut inside, &a_sentence_a_line, Style::BODY);
}
