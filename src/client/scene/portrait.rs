//! A base, or one tower of it, posed in full light inside a frame.

use super::labels::Labels;
use crate::base::{PlayerId, Vec2};
use crate::client::art::{Canvas, DIM, Rect, WHITE};
use crate::client::scene::{BaseEffects, Camera, Effects, Lighting, Painter};
use crate::sim::{Body, Structure, World};

/// An outpost this many tiles from home is left out, or the rest would be specks.
const FURTHEST: f32 = 20.0;
/// A small base is shown with at least this many tiles from top to bottom.
const LEAST_TILES: f32 = 8.0;
const MARGIN_TILES: f32 = 1.6;

/// What stands near home, and the ghosts of what stood. `frame` is in pixels.
pub fn base_portrait(canvas: &mut Canvas, world: &World, player: PlayerId, frame: Rect) {
    let home = world.home();
    let is_near = |structure: &&Structure| structure.centre().is_within(FURTHEST, home);
    let standing: Vec<_> = world
        .structures()
        .filter(|(_, structure)| is_near(structure))
        .collect();
    let fallen: Vec<_> = world.ghosts().iter().filter(is_near).collect();
    let all = standing.iter().map(|&(_, each)| each);
    let bounds = bounds_of(all.chain(fallen.iter().copied()));
    let bounds = bounds.unwrap_or(Rect::around(home, 0.0, 0.0));
    let across = frame.w / (bounds.w + MARGIN_TILES);
    let down = frame.h / (bounds.h + MARGIN_TILES).max(LEAST_TILES);
    let camera = Camera::within(frame, bounds.centre(), across.min(down));
    pose(canvas, world, player, &camera, |painter| {
        painter.dots(frame);
        for ghost in fallen {
            painter.structure(ghost, 0.35, 0.0);
            painter.ghost(ghost, DIM);
        }
        painter.standing(&standing);
    });
}

pub fn tower_portrait(canvas: &mut Canvas, world: &World, tower: Body, frame: Rect) {
    let Some(structure) = tower.structure() else {
        return;
    };
    let tiles = f32::from(structure.size.0.max(structure.size.1)) + 0.7;
    let camera = Camera::within(frame, tower.pos, frame.h / tiles);
    pose(canvas, world, structure.builder, &camera, |painter| {
        painter.structure(structure, 1.0, 0.0);
        painter.heads(tower);
    });
}

/// In tiles.
fn bounds_of<'a>(structures: impl Iterator<Item = &'a Structure>) -> Option<Rect> {
    let corners = structures.map(|each| (each.at.corner(), each.centre() + each.half_size()));
    let (least, most) = corners.reduce(|(least, most), (near, far)| {
        (
            Vec2::new(least.x.min(near.x), least.y.min(near.y)),
            Vec2::new(most.x.max(far.x), most.y.max(far.y)),
        )
    })?;
    Some(Rect::between(least, most))
}

fn pose(
    canvas: &mut Canvas,
    world: &World,
    player: PlayerId,
    camera: &Camera,
    paint: impl FnOnce(&mut Painter),
) {
    paint(&mut Painter {
        canvas,
        world,
        player,
        content: world.content(),
        camera,
        effects: &Effects::default(),
        base_effects: &BaseEffects::default(),
        lag: 0.0,
        lead: Vec2::ZERO,
        lighting: Lighting::everywhere(world),
        is_dark: false,
        flashes: 0.0,
        cursor: None,
        labels: Labels::default(),
    });
}

impl Painter<'_> {
    /// One at each corner of a tile.
    fn dots(&mut self, frame: Rect) {
        let first = self.camera.to_world(frame.at(0.0, 0.0)).tile();
        let last = self.camera.to_world(frame.at(1.0, 1.0)).tile();
        for tile in first.block(last.x - first.x + 1, last.y - first.y + 1) {
            let at = self.at(tile.corner());
            if frame.inset(4.0).contains(at) {
                self.canvas.disc(at, 1.2, WHITE.fade(0.1));
            }
        }
    }
}
