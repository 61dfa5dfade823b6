//! The health of each boss on the field, under the top bar, with the job that it gives the players.

use crate::client::art::{CYAN, DIM, Ink, PANEL, Rect, TEXT, WHITE};
use crate::client::ui::{Style, Ui};
use crate::sim::{Body, InterludeKind, TaskUnderWay, World};

const BOSSES_SHOWN: usize = 3;
const BAR_HEIGHT: f32 = 36.0;
const JOB_HEIGHT: f32 = 24.0;
const GAP: f32 = 7.0;
/// Past this many rings, they are counted instead of shown.
const MOST_PIPS: u32 = 8;

fn height_of(boss: Body) -> f32 {
    if boss.ordeal().is_some() {
        BAR_HEIGHT + JOB_HEIGHT
    } else {
        BAR_HEIGHT
    }
}

/// Of all that are shown.
pub(super) fn height_of_boss_bars(world: &World) -> f32 {
    let shown = world.bosses().take(BOSSES_SHOWN);
    shown.map(|boss| height_of(boss) + GAP).sum()
}

pub(super) fn boss_bars(ui: &mut Ui, world: &World) {
    let content = world.content();
    let mut column = Rect::new(ui.screen.centre().x - 240.0, 54.0, 480.0, 300.0);
    for body in world.bosses().take(BOSSES_SHOWN) {
        let Some(fight) = body.boss() else { continue };
        let boss = &content[fight.boss];
        let ink = ui.canvas.ink_of(boss.look);
        let mut room = column.row(height_of(body), GAP);
        ui.fill(room.inset(-3.0), 6.0, PANEL.fade(0.85));
        ui.cover(room);
        ui.text(
            room.cut_top(20.0),
            &boss.name,
            Style::STRONG.ink(ink).centred(),
        );
        let bar = room.row(9.0, 5.0);
        let Some(ordeal) = &fight.ordeal else {
            ui.bar(bar, body.health_share(), ink);
            for phase in boss.phases.iter().skip(1) {
                notch(ui, bar, phase.from.0, WHITE);
            }
            continue;
        };

        let is_warded = ordeal.task.is_some();
        ui.bar(bar, body.health_share(), if is_warded { DIM } else { ink });
        for task in content.tasks_of(fight.boss) {
            notch(ui, bar, content[task].at.0, CYAN);
        }
        let interlude = ordeal.interlude.map(|interlude| interlude.kind);
        if let Some(under_way) = &ordeal.task {
            ui.outline(bar.inset(-2.0), 5.0, 1.2, CYAN);
            ward_time(ui, world, under_way, room);
            job(ui, under_way, room);
        } else if matches!(interlude, None | Some(InterludeKind::Leap(_))) {
            let has_warded = content.tasks_of(fight.boss).first() != ordeal.next_task.as_ref();
            let key = if has_warded && !ordeal.is_bleeding {
                "boss.waited_out"
            } else {
                "boss.open"
            };
            ui.label(room, key, Style::BODY.ink(TEXT).centred());
        }
    }
}

fn notch(ui: &mut Ui, bar: Rect, share: f32, ink: Ink) {
    ui.fill(Rect::around(bar.at(share, 0.5), 2.0, 15.0), 0.0, ink);
}

/// A line under the job, which runs out when the ward will fail by itself.
fn ward_time(ui: &mut Ui, world: &World, under_way: &TaskUnderWay, mut row: Rect) {
    let Some(rules) = &world.rules().bosses else {
        return;
    };
    let spent = (world.now() - under_way.began).seconds() / rules.ward_lasts.0.max(0.1);
    ui.bar(row.cut_bottom(2.0), 1.0 - spent, CYAN.fade(0.6));
}

/// What to do, and a pip for each ring, which is filled once that is done.
fn job(ui: &mut Ui, under_way: &TaskUnderWay, mut row: Rect) {
    let task = &ui.content()[under_way.id];
    if task.times.0 > MOST_PIPS {
        let count = format!("{}/{}", under_way.rings_done, task.times.0);
        ui.text(row.cut_right(56.0), &count, Style::STRONG.right());
    } else {
        for ring in (0..task.times.0).rev() {
            let pip = row.cut_right(14.0).sized(10.0, 10.0);
            if ring < under_way.rings_done {
                ui.fill(pip, 5.0, CYAN);
            } else {
                ui.outline(pip, 5.0, 1.2, CYAN);
            }
        }
    }
    ui.text(row, &task.says, Style::STRONG.ink(CYAN).centred());
}
