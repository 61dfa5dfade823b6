//! A win's ending: the keeper lets go of the orb, and it rises to be the sun.

use crate::base::{PlayerId, Stream, Vec2};
use crate::client::art::{BLACK, GOLD, Ink, Rect, WHITE};
use crate::client::keeper_figure::KeeperFigure;
use crate::client::ui::{Style, Ui};
use crate::sim::World;
use std::f32::consts::TAU;

pub const SECONDS: f32 = 9.0;
/// The field is still seen for this long, and no key that was held in the fight skips what follows.
const FADE_SECONDS: f32 = 1.0;
const RISE_SECONDS: f32 = 4.5;
/// Each line, and when it appears.
const LINES: [(&str, f32); 3] = [
    ("dawn.first", 1.4),
    ("dawn.second", 3.4),
    ("dawn.third", 5.6),
];
/// As a share of the screen's height.
const HORIZON: f32 = 0.72;
const ROSE: Ink = Ink::hex(0xde0266);
const INDIGO: Ink = Ink::hex(0x6c00da);
const RAYS: u8 = 22;
const STARS: u8 = 70;

/// Returns whether the player has seen enough.
pub fn show(ui: &mut Ui, world: &World, player: PlayerId, age: f32) -> bool {
    ui.veil(ui.screen, age / FADE_SECONDS);
    if age < FADE_SECONDS {
        return false;
    }
    ui.full_size(|ui| {
        let share = ((age - FADE_SECONDS) / RISE_SECONDS).min(1.0);
        let risen = share * share * (3.0 - 2.0 * share);
        sky(ui, world, risen);
        land(ui, world, player, risen);
        let lines = ui.screen.at(0.5, HORIZON) + Vec2::new(0.0, 88.0);
        let mut room = Rect::around(lines, 800.0, 110.0);
        for (key, from) in LINES {
            let ink = WHITE.fade(age - from);
            let style = Style::TITLE.size(23.0).ink(ink).centred();
            ui.label(room.cut_top(36.0), key, style);
        }
        let shut = 1.0 - (age - FADE_SECONDS) * 2.0;
        let screen = ui.screen;
        ui.canvas.fill(screen.scaled(ui.scale), BLACK.fade(shut));
        // Away from the end screen's buttons, or a late click would begin another run.
        let skip = Rect::new(screen.right() - 150.0, screen.y + 20.0, 130.0, 32.0);
        ui.button("dawn.skip", skip, BLACK) || ui.escaped()
    })
}

fn sky(ui: &mut Ui, world: &World, risen: f32) {
    let screen = ui.screen.scaled(ui.scale);
    let canvas = &mut *ui.canvas;
    let mut rolls = Stream::new(0, "stars");
    for _ in 0..STARS {
        let at = screen.at(rolls.unit(), rolls.unit() * HORIZON);
        let radius = rolls.between(0.8, 1.8) * ui.scale;
        canvas.disc(at, radius, WHITE.fade(0.7 - 0.6 * risen));
    }
    let sun = screen.at(0.5, HORIZON - 0.215 - 0.22 * risen);
    let horizon = screen.at(0.5, HORIZON);
    canvas.glow(horizon, screen.w * 1.1, INDIGO.fade(0.15 + 0.5 * risen));
    canvas.glow(horizon, screen.w * 0.75, ROSE.fade(0.75 * risen));
    for ray in 0..RAYS {
        let turn = TAU * f32::from(ray) / f32::from(RAYS) + canvas.seconds * 0.05;
        let length = screen.h * risen * if ray % 2 == 0 { 1.1 } else { 0.7 };
        let tip = sun + Vec2::from_angle(turn) * length;
        canvas.ray(sun, tip, screen.h * 0.09, GOLD.fade(0.3 * risen).light());
    }
    let radius = screen.h * (0.025 + 0.085 * risen);
    // Its cracks heal as it climbs.
    let cracks = (world.orb().cracks as f32 * (1.0 - risen)).round() as u32;
    canvas.living_orb(sun, radius, 1.0 + 0.45 * risen, cracks);
    canvas.ring(sun, radius, 2.0 * ui.scale, GOLD);
}

/// The keeper between the heads of their towers, which stand against the sky.
fn land(ui: &mut Ui, world: &World, player: PlayerId, risen: f32) {
    let content = world.content();
    let mut screen = ui.screen.scaled(ui.scale);
    let unit = screen.h * 0.07;
    let ground = screen.cut_bottom(screen.h * (1.0 - HORIZON));
    let canvas = &mut *ui.canvas;
    let heads = world.structures().flat_map(|(_, each)| each.heads());
    for (place, head) in heads.take(10).enumerate() {
        let side = if place % 2 == 0 { -1.0 } else { 1.0 };
        let out = (place / 2 + 1) as f32;
        let size = unit * (0.95 - 0.09 * out);
        let foot = ground.at(0.5, 0.0) + Vec2::new(side * unit * (0.9 + 2.1 * out), 0.0);
        let outline = [(-0.8, 0.0), (-0.4, -1.2), (0.4, -1.2), (0.8, 0.0)]
            .map(|corner| foot + Vec2::from(corner) * size);
        canvas.fan(&outline, BLACK);
        canvas.closed_line(&outline, 2.0, BLACK);
        let look = content.part(head.part).look;
        let ink = BLACK.mix(canvas.ink_of(look), 0.3 + 0.5 * risen);
        let facing = Vec2::new(-side * 0.85, -0.5).unit();
        let top = foot - Vec2::new(0.0, size * 1.45);
        canvas.solid_sprite(look, top, Vec2::splat(size * 0.85), facing, ink);
    }
    canvas.fill(ground, BLACK);
    let rim = GOLD.fade(0.25 + 0.6 * risen);
    canvas.line(ground.at(0.0, 0.0), ground.at(1.0, 0.0), 2.0, rim);
    let mut keeper = KeeperFigure::of(content, world.player(player));
    keeper.gaze = Vec2::new(0.0, -risen);
    keeper.draw(canvas, ground.at(0.5, 0.0) - Vec2::new(0.0, unit), unit);
}
