//! The map in small.

use super::waymarks::{Place, Waymark};
use crate::base::{Tile, Vec2};
use crate::client::art::{BLACK, CYAN, DIM, GOLD, RIGHT, Rect, WHITE};
use crate::client::land_inks::LandInks;
use crate::client::symbols::{Icon, tree_ink};
use crate::client::ui::Ui;
use crate::sim::{Ground, Role, SiteKind, Terrain, World};

/// The terrain as runs of tiles, worked out once.
pub struct Minimap {
    runs: Vec<TileRun>,
}

/// Tiles of one kind, side by side.
struct TileRun {
    start: Tile,
    length: i32,
    ground: Ground,
}

/// How many tiles the corner's map shows from side to side.
const CORNER_MAP_TILES: f32 = 110.0;

/// In a greater horde, every few enemies stand for the rest.
const MOST_ENEMIES_SHOWN: u32 = 800;

impl Minimap {
    /// The small map in the corner, round `centre`.
    pub fn show(&self, ui: &mut Ui, world: &World, marks: &[Waymark], rect: Rect, centre: Vec2) {
        let inside = ui.panel(rect, 5.0);
        self.draw(ui, world, marks, inside, centre, CORNER_MAP_TILES);
    }

    pub fn of(terrain: &Terrain) -> Minimap {
        let mut runs: Vec<TileRun> = Vec::new();
        for tile in Terrain::tiles().filter(|&tile| terrain.at(tile) != Ground::Open) {
            let ground = terrain.at(tile);
            match runs.last_mut() {
                Some(run) if run.start.offset(run.length, 0) == tile && run.ground == ground => {
                    run.length += 1
                }
                _ => runs.push(TileRun {
                    start: tile,
                    length: 1,
                    ground,
                }),
            }
        }
        Minimap { runs }
    }

    /// Draws the square of the map that is `span` tiles wide around `centre`.
    pub fn draw(
        &self,
        ui: &mut Ui,
        world: &World,
        marks: &[Waymark],
        rect: Rect,
        centre: Vec2,
        span: f32,
    ) {
        let content = world.content();
        let pixels = rect.scaled(ui.scale);
        let tile = rect.w * ui.scale / span;
        let at = |pos: Vec2| {
            Some(pixels.centre() + (pos - centre) * tile)
                .filter(|&at| pixels.inset(-0.5).contains(at))
        };
        let canvas = &mut *ui.canvas;
        let inks = LandInks::of(world);
        // In the corner they would outshine what is urgent.
        let quarries = if span > CORNER_MAP_TILES { 0.85 } else { 0.4 };
        let mark = (rect.w / 130.0).min(2.4) * ui.scale;
        for &TileRun {
            start,
            length,
            ground,
        } in &self.runs
        {
            let corner = pixels.centre() + (start.corner() - centre) * tile;
            let left = corner.x.max(pixels.x);
            let right = (corner.x + length as f32 * tile).min(pixels.right());
            if left < right && (pixels.y..pixels.bottom() - tile * 0.9).contains(&corner.y) {
                canvas.fill(
                    Rect::new(left, corner.y, right - left, tile),
                    inks.fill_of(ground),
                );
            }
        }
        for (site, at) in world
            .sites()
            .iter()
            .filter_map(|site| Some((site, at(site.pos)?)))
        {
            let opacity = if site.stock >= 1.0 { 1.0 } else { 0.25 };
            match site.kind {
                SiteKind::Deposit(colour) => canvas.orb(colour, at, mark * 1.9, opacity * quarries),
                SiteKind::Clay => canvas.icon(Icon::Clay.id(), at, mark * 3.0, opacity * quarries),
                SiteKind::Altar(_) if site.sinks_at.is_some() => {}
                SiteKind::Altar(god) => canvas.sprite(
                    Icon::Altar.id(),
                    at,
                    Vec2::splat(mark * 4.5),
                    RIGHT,
                    canvas.ink_of(content[god].look).fade(opacity),
                ),
            }
        }

        let thinning = world.crowds().enemies / MOST_ENEMIES_SHOWN + 1;
        for (body, at) in world
            .bodies()
            .iter()
            .filter_map(|body| Some((body, at(body.pos)?)))
        {
            match body.role() {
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
                _ => {}
            }
        }
        if let Some(at) = at(world.gold_orb().pos) {
            canvas.glow(at, world.aura() * tile * 1.5, GOLD.fade(0.35));
        }
        for waymark in marks.iter().rev() {
            // The towers show for themselves, unless they are off the map's edge.
            if waymark.place == Place::Home && at(waymark.pos).is_some() {
                continue;
            }
            let radius = mark
                * if waymark.place == Place::Rift {
                    3.2
                } else {
                    4.6
                };
            let room = pixels.inset(radius);
            let place = pixels.centre() + (waymark.pos - centre) * tile;
            let at = Vec2::new(
                place.x.min(room.right()).max(room.x),
                place.y.min(room.bottom()).max(room.y),
            );
            canvas.disc(at, radius * 1.3, BLACK.fade(0.8));
            canvas.sprite(
                waymark.look,
                at,
                Vec2::splat(radius * 0.85),
                RIGHT,
                waymark.ink,
            );
            if let Some(countdown) = waymark.countdown {
                canvas.gauge(at, radius * 1.3, countdown.share, mark * 0.7, waymark.ink);
            }
        }
        for at in world
            .players()
            .iter()
            .filter_map(|player| at(world.body_of(player.id).pos))
        {
            canvas.ring(at, mark * 3.2, mark, WHITE);
        }
        if let Some(at) = at(world.gold_orb().pos) {
            canvas.gold_orb(at, mark * 1.8);
        }
    }
}
