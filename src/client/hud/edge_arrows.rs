//! Arrows at the edge of the screen for rifts, bosses and the orb, when they are out of sight.

use crate::base::Vec2;
use crate::client::art::{GOLD, Ink, ORANGE, RED, RIGHT, Rect};
use crate::client::scene::Camera;
use crate::client::symbols::{Icon, tree_ink};
use crate::client::ui::Ui;
use crate::sim::World;

/// The orb's arrow blinks for this long after it is hurt.
const ORB_ALARM_SECONDS: f32 = 2.0;

pub fn edge_arrows(ui: &mut Ui, world: &World, camera: &Camera, field: Rect) {
    let frame = Rect::new(field.x, field.y, ui.screen.w - 2.0 * field.x, field.h).inset(26.0);
    let mark = |ui: &mut Ui, pos: Vec2, icon: Icon, ink: Ink| {
        if let Some(at) = arrow(ui, camera, frame, pos, ink) {
            ui.tinted(icon.id(), Rect::around(at, 22.0, 22.0), RIGHT, ink);
        }
    };
    for rift in &world.director().rifts {
        if let Some(pos) = rift.pos {
            mark(ui, pos, Icon::Rift, tree_ink(world, Some(rift.breed.tree)));
        }
    }
    for &id in &world.crowds().bosses {
        if let Some(boss) = world.bodies().get(id) {
            mark(ui, boss.pos, Icon::Skull, ORANGE);
        }
    }
    let orb = world.gold_orb();
    if orb.unhurt_for(world.now()).seconds() < ORB_ALARM_SECONDS {
        let blink = (ui.canvas.seconds * 12.0).sin().abs();
        mark(ui, orb.pos, Icon::Warning, RED.mix(GOLD, blink));
    } else if let Some(at) = arrow(ui, camera, frame, orb.pos, GOLD) {
        ui.canvas.gold_orb(at * ui.scale, 7.0 * ui.scale);
    }
}

/// Draws an arrow on `frame` toward a place, unless that is in sight. Returns where its icon belongs.
fn arrow(ui: &mut Ui, camera: &Camera, frame: Rect, pos: Vec2, ink: Ink) -> Option<Vec2> {
    if camera.sees(pos, -0.5) {
        return None;
    }
    let middle = ui.screen.centre();
    let direction = (pos - camera.centre).unit();
    let steps_to_edge = |step: f32, low: f32, high: f32| {
        if step > 0.0 {
            high / step
        } else {
            low / step.min(-1e-4)
        }
    };
    let across = steps_to_edge(direction.x, frame.x - middle.x, frame.right() - middle.x);
    let down = steps_to_edge(direction.y, frame.y - middle.y, frame.bottom() - middle.y);
    let at = middle + direction * across.min(down);
    let tip = Rect::around(at + direction * 20.0, 16.0, 16.0);
    ui.tinted(Icon::Arrow.id(), tip, direction, ink);
    Some(at)
}
