//! The deck, drawn as the structure that it is.

mod prompts;

use super::build_bar::{self, build_bar};
use super::deck_demo;
use super::deck_layout::DeckLayout;
use crate::base::Vec2;
use crate::client::art::{DIM, EDGE, ORANGE, PANEL, Rect, TEXT, VIOLET, WHITE};
use crate::client::input::Bind;
use crate::client::interaction::{Held, Interaction, Panel};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::client::wording::card_words;
use crate::content::{DeckStructure, OrbColour, Part, number, snake_case};
use crate::sim::{Card, Hand, Mode, Order, World};

const FOOT_HEIGHT: f32 = 22.0;
const PADDING: f32 = 8.0;
const GAP: f32 = 6.0;

/// The deck, with the build bar and the prompts stacked over it. With no cards it is only its row of buttons.
pub fn deck(ui: &mut Ui, world: &World, space: Rect, interaction: &mut Interaction) {
    let hand = &world.player(interaction.player).hand;
    let has_cards = hand.cards().next().is_some();
    let mut column = Rect::new(space.x, 0.0, space.w, space.bottom());
    let rect = column.cut_bottom(if has_cards {
        space.h
    } else {
        FOOT_HEIGHT + 2.0 * PADDING
    });
    let mut room = ui.panel(rect, PADDING);
    let mut foot = room.cut_bottom(FOOT_HEIGHT);
    doors(ui, world, &mut foot, interaction);
    if has_cards {
        room.cut_bottom(4.0);
        cards(ui, world, room, interaction);
    }
    column.cut_bottom(GAP);
    if interaction.shows_build_bar {
        let bar = column.cut_bottom(build_bar::HEIGHT);
        build_bar(ui, world, bar, interaction);
        column.cut_bottom(GAP);
    }
    ui.keep_tooltip_off(Rect::between(column.at(0.0, 1.0), rect.at(1.0, 1.0)));
    prompts::prompts(ui, world, column, interaction);
    foot.cut_right(GAP);
    match interaction.held {
        Some(Held::Card(slot)) => held_card_buttons(ui, foot, slot, interaction),
        _ => name(ui, hand, foot, column),
    }
}

/// Pointed at, it shows how the deck works, at the foot of `above`.
fn name(ui: &mut Ui, hand: &Hand, row: Rect, mut above: Rect) {
    let content = ui.content();
    let deck = &content[hand.deck];
    let words = match hand.cards().count() {
        0 => ui.word("deck.empty"),
        count => ui.say("deck.title", &[&deck.name.to_uppercase(), &count]),
    };
    ui.text(row, &words, Style::SMALL);
    ui.focus_stop(&deck.name, row);
    if ui.hovers(row) {
        ui.float();
        let mut room = ui.panel(above.cut_left(420.0).cut_bottom(220.0), 14.0);
        ui.text(room.cut_top(22.0), &deck.name, Style::STRONG);
        deck_demo(ui, hand.deck, room.cut_bottom(96.0));
        ui.paragraph(&mut room, &content.describe(1.0).deck(deck), Style::BODY);
        ui.float();
    }
}

/// The buttons that open the panels, cut off the right of `head`.
fn doors(ui: &mut Ui, world: &World, head: &mut Rect, interaction: &mut Interaction) {
    let build = if world.setup().mode == Mode::Sandbox {
        Some(Panel::Sandbox)
    } else {
        None
    };
    let panels = [
        (Bind::Map, Some(Panel::Map)),
        (Bind::Gear, Some(Panel::Gear)),
        (Bind::Trees, Some(Panel::Trees)),
        (Bind::Forge, Some(Panel::Forge)),
        (Bind::Build, build),
    ];
    if ui.icon_button("pause", head.cut_right(26.0), Icon::Pause.id(), false) {
        interaction.panel = Some(Panel::Pause);
    }
    for (bind, panel) in panels {
        let name = format!("door.{}", snake_case(bind));
        let cell = head.cut_right(80.0).cut_left(75.0);
        let label = ui.say(&name, &[&ui.key_of(bind)]);
        if ui.choice(
            name,
            cell,
            &label,
            DIM,
            panel.is_none() && interaction.shows_build_bar,
        ) || ui.pressed(bind)
        {
            interaction.open(ui, panel);
        }
    }
}

fn cards(ui: &mut Ui, world: &World, room: Rect, interaction: &mut Interaction) {
    let content = world.content();
    let hand = &world.player(interaction.player).hand;
    let DeckLayout { cells, links } = DeckLayout::of(content, hand, room);
    for (parent, child) in links {
        ui.line(cells[parent].centre(), cells[child].centre(), 1.5, DIM);
    }
    let is_array = matches!(content[hand.deck].structure, DeckStructure::Array { .. });
    let mut keys = Bind::CARDS.into_iter();
    for (slot, &cell) in cells.iter().enumerate() {
        let card = hand.with_bonus(content, slot, world.now());
        let is_reachable = hand.can_reach(content, slot);
        let key = if is_array || (is_reachable && card.is_some()) {
            keys.next()
        } else {
            None
        };
        let Some(card) = card else {
            ui.canvas
                .dashed_box(cell.inset(1.0).scaled(ui.scale), ui.scale * 0.8, EDGE);
            continue;
        };
        draw_card(
            ui,
            cell,
            &card,
            key,
            is_reachable,
            interaction.held == Some(Held::Card(slot)),
        );
        let how = match card.part {
            _ if !is_reachable => "refusal.card_buried",
            Part::Head(_) => "card.how_head",
            Part::Module(_) => "card.how_module",
            _ => "card.how",
        };
        let mut how = format!("\n{}", ui.word(how));
        if has_like_standing(world, card.part) {
            how += &format!("\n{}", ui.word("card.how_fuse"));
            let corner = cell.at(1.0, 0.5) - Vec2::new(9.0, 2.0);
            if cell.w >= 50.0 && cell.h >= 50.0 {
                ui.icon(Icon::Fusion.id(), Rect::around(corner, 11.0, 11.0), 0.9);
            }
        }
        if card.base().is_some() && world.foundation_price() > 0 {
            let price = world.foundation_price();
            how += &format!("\n{}", ui.say("card.foundation", &[&price]));
            price_tag(ui, cell, price);
        }
        ui.tooltip(
            cell,
            content.part(card.part).name,
            || card_words(content, &card) + how.as_str(),
            ui.canvas.ink_of(content.part(card.part).look),
        );
        if (ui.clicked(format!("card.{slot}"), cell) || key.is_some_and(|key| ui.pressed(key)))
            && is_reachable
        {
            interaction.hold(Held::Card(slot));
        }
    }
}

/// What playing a card will cost, on its face.
fn price_tag(ui: &mut Ui, cell: Rect, grey: u32) {
    if cell.w < 50.0 || cell.h < 50.0 {
        return;
    }
    let figure = number(grey as f32);
    let style = Style::SMALL.ink(ORANGE);
    let width = ui.width_of(&figure, style) + 18.0;
    let mut tag = Rect::new(cell.x + 3.0, cell.centre().y - 7.0, width, 15.0);
    ui.fill(tag, 5.0, PANEL.mix(ORANGE, 0.2));
    ui.orb(OrbColour::Grey, tag.cut_left(14.0).centre(), 4.0);
    ui.text(tag, &figure, style);
}

/// Whether a card of this part has something to fuse with.
fn has_like_standing(world: &World, part: Part) -> bool {
    let mut standing = world.structures().flat_map(|(_, each)| each.cards());
    world.rules().towers.fuses && standing.any(|card| card.part == part)
}

/// What else can be done with the card in hand.
fn held_card_buttons(ui: &mut Ui, row: Rect, slot: usize, interaction: &mut Interaction) {
    let [salvage, drop] = row.columns(6.0);
    for (key, cell, order) in [
        ("card.salvage", salvage, Order::SalvageCard(slot)),
        ("card.drop", drop, Order::DropCard(slot)),
    ] {
        if ui.button(key, cell, DIM) {
            interaction.held = None;
            interaction.orders.push(order);
        }
    }
}

fn draw_card(
    ui: &mut Ui,
    cell: Rect,
    card: &Card,
    key: Option<Bind>,
    is_reachable: bool,
    is_held: bool,
) {
    let part = ui.content().part(card.part);
    let opacity = if is_reachable { 1.0 } else { 0.4 };
    let is_lit = is_held || (is_reachable && ui.hovers(cell));
    ui.frame(
        cell,
        7.0,
        if is_lit {
            ui.canvas.ink_of(part.look)
        } else if is_reachable {
            DIM
        } else {
            EDGE
        },
        is_lit,
    );
    let mut inside = cell.inset(4.0);
    let name = Style::SMALL.ink(WHITE.fade(opacity));
    let key = key.map(|key| ui.key_of(key)).unwrap_or_default();
    if cell.w < 50.0 {
        return ui.icon(part.look, inside.inset(2.0), opacity);
    }
    if cell.h < 50.0 {
        ui.icon(part.look, inside.cut_left(18.0).inset(1.0), opacity);
        if !key.is_empty() {
            ui.name_if_it_fits(
                inside.cut_left(11.0),
                &key,
                Style::SMALL.ink(TEXT).centred(),
            );
        }
        return ui.name_if_it_fits(inside.sized(inside.w, cell.h - 2.0), part.name, name);
    }
    let mut top = Rect { h: 12.0, ..inside };
    let key_width = ui.width_of(&key, Style::SMALL) + 1.0;
    ui.text(top.cut_left(key_width), &key, Style::SMALL.ink(TEXT));
    // Most cards are plain, and the figure would only crowd their pictures.
    if card.power != 1.0 || card.mutation.is_some() {
        let figure = number((card.power * 10.0).round() / 10.0);
        let words = ui.say("card.power", &[&figure]);
        // Set tight against the key, the words would read as one with it.
        let has_room = ui.width_of(&words, Style::SMALL) + 4.0 <= top.w;
        ui.text(
            top,
            if has_room { &words } else { &figure },
            Style::SMALL
                .ink(if card.mutation.is_some() { VIOLET } else { DIM })
                .right(),
        );
    }
    ui.name_if_it_fits(
        Rect {
            h: 22.0,
            ..inside.cut_bottom(20.0)
        },
        part.name,
        name.centred(),
    );
    ui.icon(
        part.look,
        Rect {
            y: inside.y + 6.0,
            ..inside
        }
        .sized(24.0, 24.0),
        opacity,
    );
}
