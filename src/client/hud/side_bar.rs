//! Lays out a sheet of facts, with the buttons that act on a structure under it.

use super::facts::{Row, Sheet};
use crate::base::Id;
use crate::client::art::{CYAN, DIM, ORANGE, PANEL, Rect, TEXT, VIOLET, WHITE, YELLOW};
use crate::client::input::Bind;
use crate::client::interaction::{Held, Interaction};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Delivery, Mutation, OrbColour, Orbs, Tag, number};
use crate::sim::{Body, Order, Priority, World, targeting_tier};

const BUTTON: f32 = 28.0;
const GAP: f32 = 5.0;

/// What a sheet is about, which decides its buttons.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// Something that is not built yet.
    Preview,
    /// It can be pinned.
    Watched(&'a Body),
    /// It can be pinned and given orders.
    Played(&'a Body),
}

pub fn side_bar(
    ui: &mut Ui,
    world: &World,
    space: Rect,
    sheet: &Sheet,
    subject: Subject,
    interaction: &mut Interaction,
) {
    let played = if let Subject::Played(body) = subject {
        Some(body)
    } else {
        None
    };
    let width = space.w - 28.0;
    let strips = played
        .map(|body| strips_for(ui, world, body, width))
        .unwrap_or_default();
    let wanted = 78.0
        + sheet
            .rows
            .iter()
            .map(|row| height_of(ui, row, width))
            .sum::<f32>()
        + strips.iter().map(|(_, h)| h + GAP).sum::<f32>();
    let rect = Rect {
        h: wanted.min(space.h),
        ..space
    };
    let mut room = ui.panel(rect, 14.0);
    interaction.is_on_side_bar = ui.hovers(rect);
    let (mut head, below) = (room.cut_top(26.0), room.row(18.0, 4.0));
    if let Subject::Watched(body) | Subject::Played(body) = subject {
        let (button, is_pinned) = (
            head.cut_right(30.0).cut_right(24.0).sized(24.0, 24.0),
            interaction.pinned == Some(body.id),
        );
        let about = ui.say("side.pin_about", &[&ui.key_of(Bind::Use)]);
        ui.tooltip(
            button,
            &ui.word(if is_pinned { "side.unpin" } else { "side.pin" }),
            || about,
            CYAN,
        );
        if ui.icon_button("side.pin", button, Icon::Pin.id(), is_pinned) {
            interaction.pinned = (!is_pinned).then_some(body.id);
        }
    }
    ui.text(
        head.cut_right(ui.width_of(&sheet.badge, Style::BODY) + 6.0),
        &sheet.badge,
        Style::BODY.ink(CYAN).right(),
    );
    ui.text(head, &sheet.title, Style::TITLE.size(20.0));
    ui.text(below, &sheet.subtitle, Style::SMALL);
    for ((strip, height), body) in strips.into_iter().rev().zip(played.into_iter().cycle()) {
        let rect = room.cut_bottom(height);
        room.cut_bottom(GAP);
        draw_strip(ui, world, body, strip, rect, interaction);
    }
    let fits_from = |first: &usize| {
        sheet.rows[*first..]
            .iter()
            .map(|row| height_of(ui, row, width))
            .sum::<f32>()
            <= room.h + 3.0
    };
    let last_stop = (0..sheet.rows.len()).find(fits_from).unwrap_or(0);
    interaction.side_scroll =
        ((interaction.side_scroll as f32 - ui.scrolled(rect)) as usize).min(last_stop);
    let (rows, mut left) = (&sheet.rows[interaction.side_scroll..], room.h + 3.0);
    if interaction.side_scroll < last_stop {
        ui.label(
            room.cut_bottom(15.0),
            "side.more",
            Style::SMALL.ink(CYAN).centred(),
        );
        left -= 15.0;
    }
    let fits = |row: &&Row| {
        left -= height_of(ui, row, width);
        left >= 0.0
    };
    let mut shown: Vec<_> = rows.iter().take_while(fits).collect();
    // A heading with nothing under it would read as an empty list.
    let is_cut = shown.len() < rows.len();
    shown.pop_if(|last| is_cut && matches!(last, Row::Heading(..)));
    for row in shown {
        let rect = room.cut_top(height_of(ui, row, width));
        draw_row(ui, row, rect);
    }
}

fn height_of(ui: &Ui, row: &Row, width: f32) -> f32 {
    match row {
        Row::Heading(..) | Row::Chips(_) => 23.0,
        Row::Note(words, _) => {
            ui.height_of(words, width - 16.0, Style::SMALL.size(12.0))
                .min(200.0)
                + 14.0
        }
        _ => 19.0,
    }
}

fn draw_row(ui: &mut Ui, row: &Row, mut rect: Rect) {
    match row {
        Row::Heading(left, right) => {
            rect.cut_top(6.0);
            ui.text(rect, left, Style::SMALL);
            ui.text(rect.cut_right(rect.w * 0.7), right, Style::SMALL.right());
        }
        Row::Gauge(name, share, value, ink) => {
            ui.text(rect.cut_left(64.0), name, Style::BODY);
            ui.text(rect.cut_right(86.0), value, Style::BODY.ink(WHITE).right());
            ui.bar(rect.sized(rect.w, 6.0), *share, *ink);
        }
        Row::Stat(name, value, ink, tip) => {
            ui.pair(rect, name, value, *ink);
            if !tip.is_empty() {
                ui.tooltip(rect, name, || tip.clone(), CYAN);
            }
        }
        Row::Entry(look, name, note, tip) => {
            ui.tooltip(rect, name, || tip.clone(), ui.canvas.ink_of(*look));
            ui.icon(*look, rect.cut_left(22.0).cut_left(14.0), 1.0);
            ui.text(
                rect.cut_right(ui.width_of(note, Style::SMALL).min(rect.w * 0.6) + 4.0),
                note,
                Style::SMALL.right(),
            );
            ui.text(rect, name, Style::BODY);
        }
        Row::Chips(chips) => {
            rect.h -= 3.0;
            chips
                .iter()
                .for_each(|(label, ink)| ui.chip(&mut rect, label, *ink));
        }
        Row::Note(words, ink) => {
            let plate = rect.sized(rect.w, rect.h - 6.0);
            ui.fill(plate, 5.0, PANEL.mix(*ink, 0.1));
            ui.paragraph(
                &mut plate.sized(plate.w - 16.0, plate.h - 8.0),
                words,
                Style::SMALL.size(12.0).ink(*ink),
            );
        }
    }
}

/// A row of buttons.
#[derive(Clone, Copy)]
enum Strip {
    Mutation(Id<Mutation>),
    Machine,
    Orders,
    Upkeep,
    Fate,
}

fn strips_for(ui: &Ui, world: &World, body: &Body, width: f32) -> Vec<(Strip, f32)> {
    let (content, Some(structure)) = (world.content(), body.structure()) else {
        return Vec::new();
    };
    let offer = body.tower().and_then(|tower| tower.offer);
    let offer = offer.map(|id| {
        (
            Strip::Mutation(id),
            BUTTON
                + 26.0
                + ui.height_of(
                    &content.describe(1.0).mutation(&content[id]),
                    width,
                    Style::SMALL,
                )
                .min(110.0),
        )
    });
    let takes_orders = body.tower().is_some()
        && (targeting_tier(content, body, body.tags) >= 2 || can_be_aimed(content, body));
    let optional = [
        (structure.machine(content).is_some(), Strip::Machine),
        (takes_orders, Strip::Orders),
        (true, Strip::Upkeep),
        (true, Strip::Fate),
    ];
    offer
        .into_iter()
        .chain(
            optional
                .into_iter()
                .filter(|(shown, _)| *shown)
                .map(|(_, strip)| (strip, BUTTON)),
        )
        .collect()
}

fn can_be_aimed(content: &Content, body: &Body) -> bool {
    body.tags.has(Tag::Sector)
        || body
            .mounts
            .iter()
            .any(|mount| matches!(content[mount.power].delivery, Delivery::Shell { .. }))
}

fn draw_strip(
    ui: &mut Ui,
    world: &World,
    body: &Body,
    strip: Strip,
    mut rect: Rect,
    interaction: &mut Interaction,
) {
    let (content, rules, Some(structure)) = (world.content(), world.rules(), body.structure())
    else {
        return;
    };
    let (at, tower) = (structure.at, structure.tower.as_ref());
    let explain = |ui: &mut Ui, key: &str, cell| {
        ui.tooltip(
            cell,
            &ui.word(key),
            || {
                content
                    .text
                    .fill(&format!("{key}_about"), &[&number(rules.hero.recall.0)])
            },
            CYAN,
        );
    };
    let sell = |ui: &mut Ui, key, cell, colour, price, order: Order| {
        explain(ui, key, cell);
        let is_on_offer = price > 0
            && world
                .check_price(interaction.player, Orbs::of(colour, price))
                .is_ok();
        ui.priced(key, cell, colour, price, is_on_offer)
            .then_some(order)
    };
    let orders = match strip {
        Strip::Mutation(id) => {
            let [accept, refuse] = rect.cut_bottom(BUTTON).columns(GAP);
            ui.text(
                rect.cut_top(22.0),
                &ui.say("side.offer", &[&content[id].name]),
                Style::STRONG.ink(VIOLET),
            );
            ui.paragraph(
                &mut rect,
                &content.describe(1.0).mutation(&content[id]),
                Style::SMALL.ink(TEXT),
            );
            let accepts = ui
                .button("side.accept", accept, VIOLET)
                .then_some(Order::AcceptMutation(at));
            let answer = accepts.or(ui
                .button("side.refuse", refuse, DIM)
                .then_some(Order::RefuseMutation(at)));
            interaction.pinned = interaction.pinned.filter(|_| answer.is_none());
            vec![answer]
        }
        Strip::Machine => {
            let Some(machine) = structure.machine(content) else {
                return;
            };
            let batches = [
                1,
                10,
                (world.player(interaction.player).orbs.grey / machine.grey_each.0).max(1),
            ]
            .into_iter()
            .zip(rect.columns::<3>(GAP));
            let load = |((count, cell), key): ((u32, Rect), &'static str)| {
                let terms = ui.say(
                    "side.batch",
                    &[
                        &count,
                        &machine.price_of(count),
                        &number(machine.time_for(count).seconds()),
                    ],
                );
                ui.tooltip(
                    cell,
                    &ui.word("side.make_one"),
                    || terms,
                    machine.makes.into(),
                );
                let can_pay = world
                    .check_price(
                        interaction.player,
                        Orbs::of(OrbColour::Grey, machine.price_of(count)),
                    )
                    .is_ok();
                ui.priced(
                    key,
                    cell,
                    machine.makes,
                    count,
                    can_pay && structure.batch.is_none(),
                )
                .then_some(Order::Load(at, count))
            };
            batches
                .zip(["side.make_one", "side.make_some", "side.make_all"])
                .map(load)
                .collect()
        }
        Strip::Orders => {
            if can_be_aimed(content, body)
                && ui.button("side.aim", rect.cut_right(85.0).cut_right(80.0), CYAN)
            {
                interaction.held = Some(Held::Aim(at));
            }
            let priority = tower
                .map(|tower| tower.priority)
                .filter(|_| targeting_tier(content, body, body.tags) >= 2);
            let next = |priority: Priority| {
                Order::Prioritise(
                    at,
                    Priority::ALL[(priority as usize + 1) % Priority::ALL.len()],
                )
            };
            vec![
                priority
                    .filter(|priority| {
                        ui.choice(
                            "side.priority",
                            rect,
                            &content.text.of("priority", priority),
                            YELLOW,
                            false,
                        )
                    })
                    .map(next),
            ]
        }
        Strip::Upkeep => {
            let [power, mend, level] = rect.columns(GAP);
            vec![
                sell(
                    ui,
                    "side.empower",
                    power,
                    OrbColour::Red,
                    structure.empower_price(&rules.structures),
                    Order::Empower(at),
                ),
                sell(
                    ui,
                    "side.mend",
                    mend,
                    OrbColour::Green,
                    body.mend_price(&rules.structures, world.now),
                    Order::Mend(at),
                ),
                tower.and_then(|tower| {
                    sell(
                        ui,
                        "side.level_up",
                        level,
                        OrbColour::Grey,
                        tower.level_price(&rules.towers),
                        Order::LevelUp(at),
                    )
                }),
            ]
        }
        Strip::Fate => {
            let [demolish, recall, widen] = rect.columns(GAP);
            explain(ui, "side.demolish", demolish);
            tower
                .into_iter()
                .for_each(|_| explain(ui, "side.recall", recall));
            let can_widen = tower
                .is_some_and(|tower| !tower.widened && tower.level >= rules.towers.widen_level.0);
            vec![
                ui.button("side.demolish", demolish, ORANGE)
                    .then_some(Order::Demolish(at)),
                (tower.is_some() && ui.button("side.recall", recall, DIM))
                    .then_some(Order::Recall(at)),
                can_widen
                    .then(|| {
                        sell(
                            ui,
                            "side.widen",
                            widen,
                            OrbColour::Grey,
                            rules.towers.widen_price.0,
                            Order::Widen(at),
                        )
                    })
                    .flatten(),
            ]
        }
    };
    interaction.orders.extend(orders.into_iter().flatten());
}
