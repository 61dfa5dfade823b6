//! The deck, drawn as the structure that it is.

use crate::client::art::{DIM, EDGE, Rect, TEXT, VIOLET, WHITE};
use crate::client::input::Bind;
use crate::client::interaction::{Held, Interaction, Panel};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::client::wording::card_words;
use crate::content::{Content, DeckStructure, Part, number, snake_case};
use crate::sim::{Card, Hand, Mode, Order, World};

pub fn deck(ui: &mut Ui, world: &World, rect: Rect, interaction: &mut Interaction) {
    let (content, hand) = (world.content(), &world.player(interaction.player).hand);
    let mut room = ui.panel(rect, 9.0);
    let mut head = room.row(20.0, 4.0);
    let build = if world.setup.mode == Mode::Sandbox {
        Some(Panel::Sandbox)
    } else {
        None
    };
    let doors = [
        (Bind::Map, Some(Panel::Map)),
        (Bind::Gear, Some(Panel::Gear)),
        (Bind::Trees, Some(Panel::Trees)),
        (Bind::Forge, Some(Panel::Forge)),
        (Bind::Build, build),
    ];
    if ui.icon_button("pause", head.cut_right(26.0), Icon::Pause.id(), false) {
        interaction.panel = Some(Panel::Pause);
    }
    for (bind, panel) in doors {
        let (name, cell) = (
            format!("door.{}", snake_case(bind)),
            head.cut_right(80.0).cut_left(75.0),
        );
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
    ui.text(
        head,
        &ui.say(
            "deck.title",
            &[
                &content[hand.deck].name.to_uppercase(),
                &hand.cards().count(),
            ],
        ),
        Style::SMALL,
    );
    ui.tooltip(
        head,
        &content[hand.deck].name,
        || content.describe(1.0).deck(&content[hand.deck]),
        TEXT,
    );

    let (cells, links) = arrange(content, hand, room);
    links.into_iter().for_each(|(parent, child)| {
        ui.line(cells[parent].centre(), cells[child].centre(), 1.5, DIM)
    });
    let is_array = matches!(content[hand.deck].structure, DeckStructure::Array { .. });
    let mut keys = Bind::CARDS.into_iter();
    for (slot, &cell) in cells.iter().enumerate() {
        let (card, is_reachable) = (
            hand.with_bonus(content, slot, world.now),
            hand.can_reach(content, slot),
        );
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
        let how = format!("\n{}", ui.word(how));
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
    if let Some(Held::Card(slot)) = interaction.held {
        let [salvage, drop] = Rect::new(
            rect.right() - 230.0,
            rect.y
                - 32.0
                - if interaction.shows_build_bar {
                    104.0
                } else {
                    0.0
                },
            230.0,
            26.0,
        )
        .columns(6.0);
        for (key, cell, order) in [
            ("card.salvage", salvage, Order::SalvageCard(slot)),
            ("card.drop", drop, Order::DropCard(slot)),
        ] {
            if ui.button(key, cell, DIM) {
                (interaction.held, _) = (None, interaction.orders.push(order));
            }
        }
    }
}

/// The place of each slot, and the pairs that are joined by a line.
fn arrange(content: &Content, hand: &Hand, room: Rect) -> (Vec<Rect>, Vec<(usize, usize)>) {
    let count = hand.slots.len();
    let in_a_row = |places: &dyn Fn(usize) -> usize| {
        let step = (room.w / count.max(1) as f32).min(92.0);
        (0..count)
            .map(|slot| Rect {
                x: room.x + step * places(slot) as f32,
                w: step * 0.88,
                ..room
            })
            .collect::<Vec<_>>()
    };
    let chain = || (1..count).map(|slot| (slot - 1, slot)).collect();
    let in_levels = |columns: Vec<f32>, depths: Vec<u32>| {
        let levels = depths
            .iter()
            .max()
            .map_or(1.0, |deepest| *deepest as f32 + 1.0);
        let (w, h) = (
            (room.w / count.max(1) as f32 - 4.0).min(110.0),
            (room.h / levels - 3.0).max(24.0),
        );
        let place = |(across, depth): (f32, u32)| {
            Rect::new(
                room.x + room.w * across - w / 2.0,
                room.y + (room.h - h) * depth as f32 / (levels - 1.0).max(1.0),
                w,
                h,
            )
        };
        columns
            .into_iter()
            .zip(depths)
            .map(place)
            .collect::<Vec<_>>()
    };
    let ranks = |order: &dyn Fn(&Card, &Card) -> std::cmp::Ordering| {
        let mut sorted: Vec<_> = hand.cards().collect();
        sorted.sort_by(|a, b| order(a.1, b.1));
        (0..count)
            .map(|slot| {
                sorted
                    .iter()
                    .position(|&(each, _)| each == slot)
                    .unwrap_or(0)
            })
            .collect::<Vec<_>>()
    };
    match content[hand.deck].structure {
        DeckStructure::Array { .. } | DeckStructure::HashMap { .. } => {
            let rows = count.div_ceil(10).max(1);
            (
                room.grid(
                    count.div_ceil(rows),
                    (room.h - 4.0 * (rows - 1) as f32) / rows as f32,
                    4.0,
                )
                .take(count)
                .collect(),
                Vec::new(),
            )
        }
        DeckStructure::Queue { .. } => (in_a_row(&|slot| slot), chain()),
        DeckStructure::Stack { .. } => {
            // The buried cards are edges peeping out from under the top one.
            let edge = ((room.w - 100.0) / count.max(1) as f32).min(30.0);
            let place = |slot: usize| {
                if slot + 1 == count {
                    Rect { w: 96.0, ..room }
                } else {
                    Rect::new(
                        room.x + 98.0 + edge * (count - 2 - slot) as f32,
                        room.y + 5.0,
                        edge - 2.0,
                        room.h - 10.0,
                    )
                }
            };
            ((0..count).map(place).collect(), Vec::new())
        }
        DeckStructure::Tree { .. } => {
            let (branches, ranks) = (
                hand.branches(content),
                ranks(&|a, b| content.part(a.part).name.cmp(content.part(b.part).name)),
            );
            let cells = in_levels(
                ranks
                    .iter()
                    .map(|&rank| (rank as f32 + 0.5) / count as f32)
                    .collect(),
                branches.iter().map(|branch| branch.depth).collect(),
            );
            (
                cells,
                branches
                    .iter()
                    .enumerate()
                    .filter_map(|(slot, branch)| Some((branch.parent?, slot)))
                    .collect(),
            )
        }
        DeckStructure::Heap { .. } => {
            let ranks = ranks(&|a, b| b.power.total_cmp(&a.power));
            let depth = |rank: usize| (rank + 1).ilog2();
            let across = |rank: usize| {
                ((rank + 1 - (1 << depth(rank))) as f32 + 0.5) / (1 << depth(rank)) as f32
            };
            // Each card has a column of its own, as in a search tree, since the levels are too close to stack.
            let column = |rank: usize| {
                (0..count)
                    .filter(|&other| across(other) < across(rank))
                    .count() as f32
            };
            let parent_of = |slot: usize| {
                ranks
                    .iter()
                    .position(|&rank| ranks[slot] > 0 && rank == (ranks[slot] - 1) / 2)
            };
            (
                in_levels(
                    ranks
                        .iter()
                        .map(|&rank| (column(rank) + 0.5) / count as f32)
                        .collect(),
                    ranks.iter().map(|&rank| depth(rank)).collect(),
                ),
                (0..count)
                    .filter_map(|slot| Some((parent_of(slot)?, slot)))
                    .collect(),
            )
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
    let (part, opacity) = (
        ui.content().part(card.part),
        if is_reachable { 1.0 } else { 0.4 },
    );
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
    let (mut inside, name) = (cell.inset(4.0), Style::SMALL.ink(WHITE.fade(opacity)));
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
    let top = Rect { h: 12.0, ..inside };
    ui.text(top, &key, Style::SMALL.ink(TEXT));
    ui.text(
        top,
        &ui.say("card.power", &[&number((card.power * 10.0).round() / 10.0)]),
        Style::SMALL
            .ink(if card.mutation.is_some() { VIOLET } else { DIM })
            .right(),
    );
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
            y: inside.y + 4.0,
            ..inside
        }
        .sized(26.0, 26.0),
        opacity,
    );
}
