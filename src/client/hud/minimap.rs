//! The map in small, and arrows at the edge of the screen for what is out of sight.

use crate::base::{Tile, Vec2};
use crate::client::art::{BLACK, CYAN, DIM, GOLD, Ink, ORANGE, RED, RIGHT, Rect, WHITE};
use crate::client::scene::Camera;
use crate::client::symbols::Icon;
use crate::client::symbols::tree_ink;
use crate::client::ui::Ui;
use crate::sim::{Ground, Role, SiteKind, Terrain, World};

/// The terrain as runs of tiles, worked out once.
pub struct Minimap(Vec<(Tile, i32, Ground)>);

/// How many tiles the corner's map shows from side to side.
const CORNER_MAP_TILES: f32 = 110.0;

impl Minimap {
    /// The small map in the corner, round `centre`.
    pub fn show(&self, ui: &mut Ui, world: &World, rect: Rect, centre: Vec2) {
        let inside = ui.panel(rect, 5.0);
        self.draw(ui, world, inside, centre, CORNER_MAP_TILES);
    }

    pub fn of(terrain: &Terrain) -> Minimap {
        let mut runs: Vec<(Tile, i32, Ground)> = Vec::new();
        for tile in Terrain::tiles().filter(|&tile| !terrain.is_open(tile)) {
            match runs.last_mut().filter(|(start, length, ground)| {
                start.offset(*length, 0) == tile && *ground == terrain.at(tile)
            }) {
                Some(run) => run.1 += 1,
                None => runs.push((tile, 1, terrain.at(tile))),
            }
        }
        Minimap(runs)
    }

    /// Draws the square of the map that is `span` tiles wide around `centre`.
    pub fn draw(&self, ui: &mut Ui, world: &World, rect: Rect, centre: Vec2, span: f32) {
        let (content, pixels, tile) = (
            world.content(),
            rect.scaled(ui.scale),
            rect.w * ui.scale / span,
        );
        let at = |pos: Vec2| {
            Some(pixels.centre() + (pos - centre) * tile)
                .filter(|&at| pixels.inset(-0.5).contains(at))
        };
        let (canvas, mark) = (&mut *ui.canvas, (rect.w / 130.0).min(2.4) * ui.scale);
        for &(start, length, ground) in &self.0 {
            let corner = pixels.centre() + (start.corner() - centre) * tile;
            let (left, right) = (
                corner.x.max(pixels.x),
                (corner.x + length as f32 * tile).min(pixels.right()),
            );
            if left < right && (pixels.y..pixels.bottom() - tile * 0.9).contains(&corner.y) {
                canvas.fill(
                    Rect::new(left, corner.y, right - left, tile),
                    if ground == Ground::Rock {
                        Ink::hex(0x2f3650)
                    } else {
                        BLACK
                    },
                );
            }
        }
        for (site, at) in world
            .sites
            .iter()
            .filter_map(|site| Some((site, at(site.pos)?)))
        {
            let opacity = if site.stock >= 1.0 { 1.0 } else { 0.25 };
            match site.kind {
                SiteKind::Deposit(colour) => canvas.orb(colour, at, mark * 1.9, opacity * 0.85),
                SiteKind::Clay => canvas.icon(Icon::Clay.id(), at, mark * 3.0, opacity),
                SiteKind::Altar(god) => canvas.sprite(
                    Icon::Altar.id(),
                    at,
                    Vec2::splat(mark * 4.5),
                    RIGHT,
                    canvas.ink_of(content[god].look).fade(opacity),
                ),
            }
        }
        // In a great horde, every few enemies stand for the rest.
        let thinning = world.crowds.enemies / 800 + 1;
        for (body, at) in world
            .bodies
            .iter()
            .filter_map(|body| Some((body, at(body.pos)?)))
        {
            match &body.role {
                Role::Structure(structure) => canvas.fill(
                    Rect::around(
                        at,
                        f32::from(structure.size.0) * tile,
                        f32::from(structure.size.1) * tile,
                    ),
                    if structure.tower.is_some() { CYAN } else { DIM },
                ),
                Role::Enemy(enemy) if body.id.serial % thinning == 0 => canvas.fill(
                    Rect::around(at, mark * 1.6, mark * 1.6),
                    tree_ink(world, enemy.breed.map(|breed| breed.tree)),
                ),
                Role::Boss(_) => {
                    canvas.sprite(Icon::Skull.id(), at, Vec2::splat(mark * 5.0), RIGHT, ORANGE)
                }
                _ => {}
            }
        }
        world
            .players
            .iter()
            .filter_map(|player| at(world.body_of(player.id).pos))
            .for_each(|at| canvas.ring(at, mark * 3.2, mark, WHITE));
        at(world.gold_orb().pos)
            .into_iter()
            .for_each(|at| canvas.gold_orb(at, mark * 1.8));
    }
}

pub fn edge_arrows(ui: &mut Ui, world: &World, camera: &Camera, field: Rect) {
    let rifts = world.director.rifts.iter().filter_map(|rift| {
        Some((
            rift.pos?,
            Icon::Rift,
            tree_ink(world, Some(rift.breed.tree)),
        ))
    });
    let bosses = world
        .crowds
        .bosses
        .iter()
        .filter_map(|&id| world.bodies.get(id))
        .map(|boss| (boss.pos, Icon::Skull, ORANGE));
    let (orb, blink) = (world.gold_orb(), (ui.canvas.seconds * 12.0).sin().abs());
    let dropped = if orb.unhurt_for(world.now).seconds() < 2.0 {
        (orb.pos, Icon::Warning, RED.mix(GOLD, blink))
    } else {
        (orb.pos, Icon::Favour, GOLD)
    };
    let (middle, frame) = (
        ui.screen.centre(),
        Rect {
            w: ui.screen.w - 2.0 * field.x,
            ..field
        }
        .inset(26.0),
    );
    for (pos, icon, ink) in rifts
        .chain(bosses)
        .chain([dropped])
        .filter(|&(pos, ..)| !camera.sees(pos, -0.5))
    {
        let direction = (pos - camera.centre).unit();
        let room = |toward: f32, low: f32, high: f32| {
            if toward > 0.0 {
                high / toward
            } else {
                low / toward.min(-1e-4)
            }
        };
        let at = middle
            + direction
                * room(direction.x, frame.x - middle.x, frame.right() - middle.x).min(room(
                    direction.y,
                    frame.y - middle.y,
                    frame.bottom() - middle.y,
                ));
        ui.tinted(
            Icon::Arrow.id(),
            Rect::around(at + direction * 20.0, 16.0, 16.0),
            direction,
            ink,
        );
        if icon == Icon::Favour {
            ui.canvas.gold_orb(at * ui.scale, 7.0 * ui.scale)
        } else {
            ui.tinted(icon.id(), Rect::around(at, 22.0, 22.0), RIGHT, ink)
        }
    }
}
