//! The ground and what lies on it: terrain, the aura, sites and rifts.

use crate::base::{Tile, Vec2};
use crate::client::art::{GOLD, Ink, RIGHT, Rect, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::{Icon, tree_ink};
use crate::sim::{Ground, Rift, Site, SiteKind};

const ROCK_FILL: Ink = Ink::hex(0x262c40);
const ROCK_EDGE: Ink = Ink::hex(0x434b6e);
const CHASM_FILL: Ink = Ink::hex(0x080a10);
const CHASM_EDGE: Ink = Ink::hex(0x2b2560);

impl Painter<'_> {
    pub(super) fn ground(&mut self) {
        let (first, last) = self.camera.visible_tiles();
        let near = self.at(first.corner());
        let far = self.at(last.offset(1, 1).corner());
        let grid_ink = |line: i32| WHITE.fade(if line % 8 == 0 { 0.035 } else { 0.012 });
        for x in first.x..=last.x {
            self.canvas.fill(
                Rect::new(
                    self.at(Tile::new(x, 0).corner()).x,
                    near.y,
                    1.0,
                    far.y - near.y,
                ),
                grid_ink(x),
            );
        }
        for y in first.y..=last.y {
            self.canvas.fill(
                Rect::new(
                    near.x,
                    self.at(Tile::new(0, y).corner()).y,
                    far.x - near.x,
                    1.0,
                ),
                grid_ink(y),
            );
        }
        for tile in first.block(last.x - first.x + 1, last.y - first.y + 1) {
            self.terrain(tile);
        }
        self.aura();
        for site in self
            .world
            .sites()
            .iter()
            .filter(|site| self.camera.sees(site.pos, 5.0))
        {
            self.site(site);
        }
        for rift in &self.world.director().rifts {
            self.rift(rift);
        }
    }

    fn terrain(&mut self, tile: Tile) {
        let ground = self.world.terrain().at(tile);
        let (fill, edge) = match ground {
            Ground::Open => return,
            Ground::Rock => (ROCK_FILL, ROCK_EDGE),
            Ground::Chasm => (CHASM_FILL, CHASM_EDGE),
        };
        let rect = self.tile_rect(tile, (1, 1));
        let thick = self.hair() * 1.2;
        self.canvas.fill(rect, fill);
        let sides = [
            ((0, -1), Rect { h: thick, ..rect }),
            (
                (0, 1),
                Rect {
                    y: rect.bottom() - thick,
                    h: thick,
                    ..rect
                },
            ),
            ((-1, 0), Rect { w: thick, ..rect }),
            (
                (1, 0),
                Rect {
                    x: rect.right() - thick,
                    w: thick,
                    ..rect
                },
            ),
        ];
        for (_, side) in sides
            .into_iter()
            .filter(|&((x, y), _)| self.world.terrain().at(tile.offset(x, y)) != ground)
        {
            self.canvas.fill(side, edge);
        }
    }

    fn aura(&mut self) {
        let centre = self.place_of(self.world.gold_orb());
        let radius = self.px(self.content.rules.orb.aura.0);
        self.canvas.disc(centre, radius, GOLD.fade(0.02));
        for depth in [0.6, 0.3] {
            self.canvas.ring(
                centre,
                radius - self.px(depth * 0.62),
                self.px(depth),
                GOLD.fade(0.03),
            );
        }
        self.canvas
            .dashed_ring(centre, radius, self.hair(), GOLD.fade(0.6));
    }

    fn site(&mut self, site: &Site) {
        let at = self.at(site.pos);
        let reach = self.px(site.radius(&self.content.rules));
        let fullness = (site.stock / site.size.max(1.0)).min(1.0);
        let (icon, ink, size) = match site.kind {
            SiteKind::Deposit(colour) => (Icon::Deposit, Ink::from(colour).fade(0.6), 0.55),
            SiteKind::Clay => (
                Icon::Clay,
                self.canvas.ink_of(Icon::Clay.id()).fade(0.7),
                0.55,
            ),
            SiteKind::Altar(god) => (Icon::Altar, self.canvas.ink_of(self.content[god].look), 1.0),
        };
        let lit = if site.stock >= 1.0 {
            ink
        } else {
            ink.fade(0.25)
        };
        self.canvas.glow(at, reach * 1.4, ink.fade(0.25 * fullness));
        self.canvas
            .dashed_ring(at, reach, self.hair(), lit.fade(0.45));
        self.canvas
            .sprite(icon.id(), at, Vec2::splat(self.px(size)), RIGHT, lit);
        match site.kind {
            SiteKind::Altar(god) if site.stock >= 1.0 => {
                let bob = self.px(1.7 + 0.12 * (self.canvas.seconds * 2.0).sin());
                self.canvas.icon(
                    self.content[god].look,
                    at - Vec2::new(0.0, bob),
                    self.px(0.5),
                    1.0,
                );
                self.canvas
                    .gauge(at, reach, site.progress, self.px(0.14), ink);
            }
            SiteKind::Altar(_) => {}
            SiteKind::Deposit(colour) => {
                self.canvas
                    .orb(colour, at + Vec2::splat(self.px(0.6)), self.px(0.2), 1.0);
                self.canvas
                    .gauge(at, self.px(0.9), fullness, self.hair() * 1.5, ink.fade(0.7));
            }
            SiteKind::Clay => {
                self.canvas
                    .gauge(at, self.px(0.9), site.progress, self.hair() * 2.0, ink)
            }
        }
    }

    fn rift(&mut self, rift: &Rift) {
        let Some(at) = rift
            .pos
            .filter(|&pos| self.camera.sees(pos, 3.0))
            .map(|pos| self.at(pos))
        else {
            return;
        };
        let ink = tree_ink(self.world, Some(rift.breed.tree));
        let left = (rift.opens_at - self.world.now()).seconds();
        let opening = (1.0 - left / self.content.rules.enemies.rift_warning.0.max(0.1)).max(0.1);
        self.canvas.glow(at, self.px(3.0), ink.fade(opening * 0.6));
        self.canvas.sprite(
            Icon::Rift.id(),
            at,
            Vec2::splat(self.px(0.5 + opening)),
            Vec2::from_angle(self.canvas.seconds * 3.0),
            ink,
        );
    }
}
