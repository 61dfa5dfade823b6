//! The story of a run along its time: how hard the enemy pressed, where the bosses came, and each crack.

use crate::base::{PlayerId, Ticks, Vec2};
use crate::client::art::{DIM, OWN_FIRE, PANEL, PINK, Rect, TEXT, WHITE};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui, clock};
use crate::client::wording::crack_cause;
use crate::sim::World;

const MOST_CRACKS: usize = 3;
const LINE_HEIGHT: f32 = 18.0;
const MARK: f32 = 26.0;

pub fn height(world: &World) -> f32 {
    132.0 + LINE_HEIGHT * world.tally().cracks.len().clamp(1, MOST_CRACKS) as f32
}

pub fn show(ui: &mut Ui, world: &World, viewer: PlayerId, rect: Rect) {
    let mut room = ui.panel(rect, 12.0);
    let head = room.row(16.0, 2.0);
    ui.label(head, "ending.story", Style::SMALL);
    ui.label(head, "ending.story_key", Style::SMALL.ink(PINK).right());
    let mut plot = room.row(82.0, 8.0);
    plot = plot.sized(plot.w - MARK, plot.h);
    let marks = plot.cut_top(MARK);
    pressure(ui, world, plot);
    bosses(ui, world, marks, plot);
    for (crack, number) in world.tally().cracks.iter().zip(1..) {
        let at = plot.at(share_of_run(world, crack.at), 1.0) * ui.scale;
        ui.canvas.living_orb(at, 6.5 * ui.scale, 0.5, number);
    }
    cracks(ui, world, viewer, room);
}

fn share_of_run(world: &World, moment: Ticks) -> f32 {
    (moment.0 as f32 / world.now().0.max(1) as f32).min(1.0)
}

fn start_of(world: &World, round: u32) -> Ticks {
    let length = world.rules().run.round.ticks().0;
    Ticks(round.saturating_sub(1).saturating_mul(length))
}

fn pressure(ui: &mut Ui, world: &World, plot: Rect) {
    let rounds = &world.director().rounds;
    let pressures = rounds.iter().map(|record| record.pressure);
    let top = pressures.fold(0.1, f32::max);
    let points: Vec<_> = rounds
        .iter()
        .map(|record| {
            let across = share_of_run(world, start_of(world, record.round));
            plot.at(across, 1.0 - record.pressure / top)
        })
        .collect();
    for pair in points.windows(2) {
        let under = |point: Vec2| Vec2::new(point.x, plot.bottom());
        let corners = [pair[0], pair[1], under(pair[1]), under(pair[0])];
        ui.canvas
            .polygon(corners.map(|corner| corner * ui.scale), PINK.fade(0.16));
        ui.line(pair[0], pair[1], 1.6, PINK);
    }
    ui.line(plot.at(0.0, 1.0), plot.at(1.0, 1.0), 1.0, DIM);
}

/// Each that came, with a tick if it was killed.
fn bosses(ui: &mut Ui, world: &World, row: Rect, plot: Rect) {
    for arrival in world.boss_arrivals() {
        if arrival.round > world.round() {
            continue;
        }
        let boss = &world.content()[arrival.boss];
        let ink = ui.canvas.ink_of(boss.look);
        let across = share_of_run(world, start_of(world, arrival.round));
        let mark = Rect::around(row.at(across, 0.5), MARK, MARK);
        ui.dashes(plot.at(across, 0.0), plot.at(across, 1.0), ink.fade(0.5));
        ui.icon(boss.look, mark.inset(1.0), 1.0);
        let is_killed = world.tally().bosses_killed.contains(&arrival.boss);
        if is_killed {
            let badge = Rect::around(mark.at(1.0, 0.8), 12.0, 12.0);
            ui.fill(badge, 6.0, PANEL);
            ui.icon(Icon::Tick.id(), badge.inset(1.0), 1.0);
        }
        let key = if is_killed {
            "ending.boss_killed"
        } else {
            "ending.boss_lives"
        };
        let about = ui.say(key, &[&arrival.round]);
        ui.tooltip(mark, &boss.name, || about, ink);
    }
}

/// The last few, each with its time and its cause.
fn cracks(ui: &mut Ui, world: &World, viewer: PlayerId, mut room: Rect) {
    let cracks = &world.tally().cracks;
    let style = Style::SMALL.size(12.5);
    if cracks.is_empty() && world.crack_rules().is_some() {
        ui.label(room, "ending.no_cracks", style.ink(TEXT));
    }
    let older = cracks.len().saturating_sub(MOST_CRACKS);
    for (crack, number) in cracks.iter().zip(1..).skip(older) {
        let mut row = room.cut_top(LINE_HEIGHT);
        let when = ui.say("ending.crack", &[&number, &clock(crack.at)]);
        ui.text(row.cut_left(118.0), &when, style);
        let ink = if crack.own_side { OWN_FIRE } else { WHITE };
        ui.text(row, &crack_cause(ui, crack, viewer), style.ink(ink));
    }
}
