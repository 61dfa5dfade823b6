//! Lays out a sheet of facts, with the buttons that act on a structure under it.

use super::facts::{Row, Sheet};
use super::structure_buttons::StructureButtons;
use crate::client::art::{CYAN, PANEL, Rect, WHITE};
use crate::client::input::Bind;
use crate::client::interaction::Interaction;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::sim::{Body, World};

/// Rows may overrun their room by this much before the list scrolls.
const OVERRUN: f32 = 3.0;
const PIN_WIDTH: f32 = 30.0;

/// What a sheet is about, which decides its buttons.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// Something that is not built yet.
    Preview,
    /// It can be pinned.
    Watched(Body<'a>),
    /// It can be pinned and given orders.
    Played(Body<'a>),
}

/// Returns as much of `space` as it took.
pub fn side_bar(
    ui: &mut Ui,
    world: &World,
    space: Rect,
    sheet: &Sheet,
    subject: Subject,
    interaction: &mut Interaction,
) -> Rect {
    let width = space.w - 28.0;
    let buttons = match subject {
        Subject::Played(body) => StructureButtons::of(ui, world, body, width),
        _ => None,
    };
    let buttons_height = buttons.as_ref().map_or(0.0, StructureButtons::height);
    // A tower's name may take two lines.
    let title_style = Style::TITLE.size(19.0);
    let title_height = ui
        .height_of(&sheet.title, width - PIN_WIDTH, title_style)
        .clamp(26.0, 2.0 * title_style.leading());
    let wanted = 52.0 + title_height + total_height(ui, &sheet.rows, width) + buttons_height;
    let rect = Rect {
        h: wanted.min(space.h),
        ..space
    };
    // It may cover the forecast or the map.
    ui.float();
    ui.fill(rect, 9.0, PANEL);
    let mut room = ui.panel(rect, 14.0);
    let mut head = room.cut_top(title_height);
    let mut corner = head.cut_right(PIN_WIDTH).cut_top(26.0);
    let mut below = room.row(18.0, 4.0);
    if let Subject::Watched(body) | Subject::Played(body) = subject {
        let button = corner.cut_right(24.0).sized(24.0, 24.0);
        let is_pinned = interaction.pinned == Some(body.id);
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
        below.cut_right(ui.width_of(&sheet.badge, Style::BODY) + 6.0),
        &sheet.badge,
        Style::BODY.ink(CYAN).right(),
    );
    ui.paragraph(&mut head, &sheet.title, title_style);
    ui.text(below, &sheet.subtitle, Style::SMALL);
    if let Some(buttons) = buttons {
        buttons.show(ui, &mut room, interaction);
    }
    let fits_from =
        |first: &usize| total_height(ui, &sheet.rows[*first..], width) <= room.h + OVERRUN;
    let last_stop = (0..sheet.rows.len()).find(fits_from).unwrap_or(0);
    interaction.side_scroll =
        ((interaction.side_scroll as f32 - ui.scrolled(rect)) as usize).min(last_stop);
    let rows = &sheet.rows[interaction.side_scroll..];
    let mut left = room.h + OVERRUN;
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
    shown.pop_if(|last| is_cut && matches!(last, Row::Heading { .. }));
    for row in shown {
        let rect = room.cut_top(height_of(ui, row, width));
        draw_row(ui, row, rect);
    }
    rect
}

fn total_height(ui: &Ui, rows: &[Row], width: f32) -> f32 {
    rows.iter().map(|row| height_of(ui, row, width)).sum()
}

fn height_of(ui: &Ui, row: &Row, width: f32) -> f32 {
    match row {
        Row::Heading { .. } | Row::Chips(_) => 23.0,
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
        Row::Heading { title, note } => {
            rect.cut_top(6.0);
            ui.text(rect, title, Style::SMALL);
            ui.text(rect.cut_right(rect.w * 0.7), note, Style::SMALL.right());
        }
        Row::Gauge {
            name,
            share,
            value,
            ink,
            tooltip,
        } => {
            if !tooltip.is_empty() {
                ui.tooltip(rect, name, || tooltip.clone(), *ink);
            }
            ui.text(rect.cut_left(64.0), name, Style::BODY);
            ui.text(rect.cut_right(86.0), value, Style::BODY.ink(WHITE).right());
            ui.bar(rect.sized(rect.w, 6.0), *share, *ink);
        }
        Row::Stat {
            name,
            value,
            ink,
            tooltip,
        } => {
            ui.pair(rect, name, value, *ink);
            if !tooltip.is_empty() {
                ui.tooltip(rect, name, || tooltip.clone(), CYAN);
            }
        }
        Row::Entry {
            look,
            name,
            note,
            tooltip,
        } => {
            ui.tooltip(rect, name, || tooltip.clone(), ui.canvas.ink_of(*look));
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
            for (label, ink) in chips.iter() {
                ui.chip(&mut rect, label, *ink);
            }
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
