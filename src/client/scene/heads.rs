//! Towers' heads, and how far they reach.

use crate::base::Vec2;
use crate::client::art::{CYAN, DIM, RIGHT, WHITE};
use crate::client::scene::Painter;
use crate::client::scene::threats::is_blind;
use crate::client::symbols::Icon;
use crate::content::Pace;
use crate::sim::Body;
use std::f32::consts::TAU;

impl Painter<'_> {
    /// With all that shows how the tower has grown.
    pub(super) fn heads(&mut self, body: Body) {
        let Some(structure) = body.structure() else {
            return;
        };
        let Some(first) = structure.heads().next() else {
            return;
        };
        let growth = self.growth_of(body);
        let plate = self.tile_rect(structure.at, structure.size);
        let own = self.canvas.ink_of(self.content.part(first.part).look);
        let ink = if self.is_dark { DIM } else { own };
        self.regalia(&growth, plate, self.lighting.lit(ink, body.pos, 0.4));
        self.mounted_heads(body, 0.85 + 0.35 * growth.might);
        self.satellites(&growth, plate);
    }

    fn mounted_heads(&mut self, body: Body, scale: f32) {
        let sockets = body
            .structure()
            .map_or(0, |structure| structure.heads().count());
        for (index, mount) in body.mounts().iter().enumerate().rev() {
            let (Some(head), power) = (mount.head, &self.content[mount.power]) else {
                continue;
            };
            let facing = Vec2::from_angle(mount.state.angle);
            let at = self.at(mount.muzzle(body));
            if mount.state.pivot.length() > 0.2 {
                self.canvas
                    .dashes(self.at(body.pos + mount.socket), at, self.hair(), DIM);
            }
            if index < sockets {
                let look = self.content[head].look;
                let recoil = self.effects.recoil_of(body.id, index);
                let size = self.px(body.structure().map_or(1.0, |structure| {
                    if structure.size == (1, 1) { 0.5 } else { 0.8 }
                }));
                let facing = if matches!(power.pace, Pace::Steady(_)) {
                    RIGHT
                } else {
                    facing
                };
                let own = if self.is_dark && is_blind(self.world, body) {
                    DIM
                } else {
                    self.canvas.ink_of(look)
                };
                let ink = self
                    .lighting
                    .lit(own, body.pos, 0.3)
                    .mix(WHITE, recoil * 0.4);
                self.canvas.solid_sprite(
                    look,
                    at - facing * self.px(0.14 * recoil),
                    Vec2::splat(size * scale),
                    facing,
                    ink,
                );
            }
        }
    }

    /// The tiles whose modules feed a tower.
    pub fn reach(&mut self, body: Body) {
        let Some(structure) = body.structure() else {
            return;
        };
        for tile in structure.reach(self.content) {
            self.canvas.rounded(
                self.tile_rect(tile, (1, 1)).inset(self.px(0.04)),
                self.px(0.1),
                None,
                CYAN.fade(0.11),
            );
        }
    }

    /// How far a tower's first attack goes, and the spot that it is aimed at.
    pub fn range(&mut self, body: Body) {
        let Some(mount) = body.mounts().first() else {
            return;
        };
        let at = self.at(body.pos);
        let numbers = mount.stats(self.content, body);
        let angles = body
            .sector(&self.content.rules, body.tags)
            .map_or((0.0, TAU), |arc| {
                (arc.middle - arc.half_width, arc.middle + arc.half_width)
            });
        for radius in [numbers.range, numbers.dead_zone] {
            self.canvas
                .arc(at, self.px(radius), angles, self.hair(), CYAN.fade(0.35));
        }
        if let Some(spot) = body.tower().and_then(|tower| tower.spot) {
            self.canvas.sprite(
                Icon::Cross.id(),
                self.at(spot),
                Vec2::splat(self.px(0.4)),
                RIGHT,
                CYAN,
            );
        }
    }
}
