//! The orb's light and its cracks, which lead the top bar.

use crate::base::Vec2;
use crate::client::art::{BLACK, DIM, EDGE, GOLD, PANEL, RED, RIGHT, Rect, WELL, WHITE};
use crate::client::symbols::{Icon, LOW_LIGHT, MOST_CRACKS_SHOWN};
use crate::client::ui::{Landmark, Style, Ui};
use crate::sim::World;

pub(super) const WIDTH: f32 = 252.0;
const LIVES_WIDTH: f32 = 62.0;
const PIP_WIDTH: f32 = 16.0;

/// Whether the orb has a light that burns down, or can crack.
pub(super) fn is_shown(world: &World) -> bool {
    world.light_rules().is_some() || world.crack_rules().is_some()
}

pub(super) fn orb_gauge(ui: &mut Ui, world: &World, mut rect: Rect) {
    let orb = world.orb();
    ui.fill(rect, 8.0, BLACK.mix(GOLD, 0.07 * orb.light));
    if world.crack_rules().is_some() {
        lives(ui, world, rect.cut_right(LIVES_WIDTH));
    }
    let about = || world.content().text.get("light.about").into();
    ui.tooltip(rect, &ui.word("side.orb"), about, GOLD);
    let centre = rect.cut_left(44.0).centre() * ui.scale;
    ui.canvas
        .living_orb(centre, 13.0 * ui.scale, orb.light, orb.cracks);
    rect.cut_right(10.0);
    rect.cut_top(3.0);
    let head = rect.cut_top(19.0);

    let pulse = 0.5 + 0.5 * (ui.canvas.seconds * 5.0).sin();
    let is_guttering = world
        .light_rules()
        .is_some_and(|rules| orb.is_guttering(rules));
    let (key, ink) = if orb.is_dark() {
        ("light.dark", RED.mix(WHITE, pulse * 0.5))
    } else if is_guttering {
        ("light.guttering", RED.mix(GOLD, pulse))
    } else if orb.light < LOW_LIGHT {
        ("light.low", GOLD.mix(WHITE, pulse))
    } else if orb.is_overcharged() {
        ("light.overcharged", WHITE)
    } else {
        ("light.name", GOLD)
    };
    ui.label(head, key, Style::SMALL.size(12.5).ink(ink));
    let bar = rect.cut_top(11.0);
    ui.bar(bar, orb.light, GOLD);
    if let Some(rules) = world.light_rules()
        && orb.is_overcharged()
    {
        let share = (orb.light - 1.0) / rules.most_overcharge.0;
        ui.fill(
            Rect {
                w: bar.w * share.min(1.0),
                ..bar
            },
            bar.h / 2.0,
            WHITE,
        );
    }
    ui.fill(Rect::around(bar.at(LOW_LIGHT, 0.5), 2.0, bar.h), 0.0, PANEL);
}

/// A whole gold bead for each crack that is still to come, and a dark, split one for each that has been.
fn lives(ui: &mut Ui, world: &World, mut cell: Rect) {
    let Some(rules) = world.crack_rules() else {
        return;
    };
    let cracks = world.orb().cracks;
    let left = rules.fatal.0.saturating_sub(cracks);
    let shown = rules.fatal.0.min(MOST_CRACKS_SHOWN);
    let title = ui.say("crack.lives_left", &[&left, &rules.fatal.0]);
    ui.landmark(Landmark::Lives, cell);
    ui.tooltip(
        cell,
        &title,
        || world.content().text.get("crack.about").into(),
        GOLD,
    );
    cell.cut_top(3.0);
    let style = Style::SMALL.size(12.5).ink(GOLD).centred();
    ui.label(cell.cut_top(19.0), "crack.lives", style);
    let pitch = PIP_WIDTH.min((cell.w - 6.0) / shown as f32);
    let mut pips = cell.cut_top(11.0).sized(pitch * shown as f32, 11.0);
    for pip in 0..shown {
        bead(ui, pips.cut_left(pitch).centre(), pitch * 0.36, pip < left);
    }
}

pub(super) fn bead(ui: &mut Ui, centre: Vec2, radius: f32, is_whole: bool) {
    let at = centre * ui.scale;
    let radius = radius * ui.scale;
    if is_whole {
        ui.canvas.disc(at, radius, GOLD);
        return;
    }
    ui.canvas.disc(at, radius, EDGE.mix(DIM, 0.3));
    ui.canvas.disc(at, radius * 0.8, WELL);
    ui.canvas
        .sprite(Icon::Cross.id(), at, Vec2::splat(radius * 0.75), RIGHT, RED);
}
