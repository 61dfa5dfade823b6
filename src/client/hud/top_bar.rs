//! The bar along the top: orbs, the gold orb's light, the round, the clock, the pressure and the next boss.

use super::orb_gauge::{self, orb_gauge};
use crate::base::{PlayerId, Vec2};
use crate::client::art::{EDGE, ORANGE, PANEL, PINK, Rect, SKY, TEXT, WHITE};
use crate::client::input::Bind;
use crate::client::ui::{Landmark, Style, Ui, clock};
use crate::content::{OrbColour, number};
use crate::sim::{Mode, World};

/// The pressure gauge is full at this many times the director's target.
const PRESSURE_GAUGE_SPAN: f32 = 1.4;
const ROUND_WIDTH: f32 = 104.0;

pub fn top_bar(ui: &mut Ui, world: &World, viewer: PlayerId, bar: Rect, is_slowed: bool) {
    ui.canvas.fill(bar.scaled(ui.scale), PANEL.fade(0.96));
    ui.cover(bar);
    ui.line(bar.at(0.0, 1.0), bar.at(1.0, 1.0), 1.0, EDGE);
    let mut row = Rect {
        x: 18.0,
        w: bar.w - 36.0,
        ..bar
    };
    let shows_orb = orb_gauge::is_shown(world);
    if world.setup().mode == Mode::Sandbox {
        if shows_orb {
            orb_gauge(
                ui,
                world,
                row.cut_right(orb_gauge::WIDTH)
                    .sized(orb_gauge::WIDTH, 40.0),
            );
        }
        let words = ui.say("top.sandbox", &[&ui.key_of(Bind::Build)]);
        ui.text(row, &words, Style::STRONG.centred());
        return;
    }
    for colour in OrbColour::ALL {
        orb_count(ui, world, viewer, colour, &mut row);
    }
    let width = if shows_orb {
        orb_gauge::WIDTH
    } else {
        ROUND_WIDTH
    };
    let middle = bar.sized(width, 40.0);
    let mut row = Rect::between(
        Vec2::new(middle.right() + 16.0, 0.0),
        Vec2::new(row.right(), bar.h),
    );
    if shows_orb {
        orb_gauge(ui, world, middle);
        round_progress(
            ui,
            world,
            row.cut_left(ROUND_WIDTH).sized(ROUND_WIDTH, 40.0),
        );
        row.cut_left(16.0);
    } else {
        round_progress(ui, world, middle);
    }
    ui.text(
        row.cut_left(62.0),
        &clock(world.now()),
        Style::BODY.size(15.0),
    );
    pressure_gauge(ui, world, row.cut_left(96.0));
    row.cut_left(8.0);
    if is_slowed {
        ui.line(bar.at(0.0, 1.0), bar.at(1.0, 1.0), 3.0, SKY);
        ui.label(row, "top.slowed", Style::BODY.ink(SKY).right());
    } else if let Some(words) = boss_forecast(ui, world) {
        ui.text(row, &words, Style::BODY.ink(ORANGE).right());
    }
}

/// Takes as much of `row` as it needs.
fn orb_count(ui: &mut Ui, world: &World, viewer: PlayerId, colour: OrbColour, row: &mut Rect) {
    let text = &world.content().text;
    let style = Style::STRONG.size(17.0);
    let count = number(world.player(viewer).orbs[colour] as f32);
    let mut cell = row.cut_left((42.0 + ui.width_of(&count, style)).clamp(66.0, 82.0));
    let name = text.of("orb_name", colour);
    ui.tooltip(cell, &name, || text.of("orb_source", colour), colour.into());
    ui.orb(colour, cell.cut_left(22.0).at(0.4, 0.5), 8.5);
    ui.text(cell, &count, style);
}

fn round_progress(ui: &mut Ui, world: &World, rect: Rect) {
    let words = ui.say("top.round", &[&world.round()]);
    ui.text(
        Rect { h: 28.0, ..rect },
        &words,
        Style::STRONG.size(17.0).centred(),
    );
    let length = world.rules().run.round.ticks().0;
    let progress = (world.now().0 % length) as f32 / length as f32;
    ui.bar(
        Rect::new(rect.x, rect.y + 30.0, rect.w, 4.0),
        progress,
        TEXT,
    );
}

fn pressure_gauge(ui: &mut Ui, world: &World, rect: Rect) {
    let about = || world.content().text.get("top.pressure_about").into();
    ui.tooltip(rect, &ui.word("top.pressure"), about, PINK);
    ui.landmark(Landmark::Pressure, rect.inset(3.0));
    ui.label(
        Rect {
            y: 8.0,
            h: 18.0,
            ..rect
        },
        "top.pressure",
        Style::SMALL,
    );
    let gauge = Rect {
        y: 31.0,
        h: 6.0,
        ..rect
    };
    let full = world.rules().director.target.0.max(0.1) * PRESSURE_GAUGE_SPAN;
    ui.bar(gauge, world.director().pressure / full, PINK);
    let target = gauge.at(1.0 / PRESSURE_GAUGE_SPAN, 0.5);
    ui.fill(Rect::around(target, 2.0, 12.0), 0.0, WHITE);
}

fn boss_forecast(ui: &Ui, world: &World) -> Option<String> {
    if !world.crowds().bosses.is_empty() {
        return Some(ui.word("top.boss_here"));
    }
    let rounds = world.next_boss()?.round - world.round();
    let key = if rounds == 1 {
        "top.boss_next"
    } else {
        "top.boss_in"
    };
    Some(ui.say(key, &[&rounds]))
}
