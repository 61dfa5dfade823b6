//! Towers' heads, and where they fire and reach.

use crate::base::Vec2;
use crate::client::art::{CYAN, DIM, RED, RIGHT, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{Content, Delivery, Pace, Tag, Whom};
use crate::sim::{Body, Mount, muzzles, targeting_tier};
use std::f32::consts::TAU;

/// A tower shows where it fires to a player within this much more than its range.
const NEAR: f32 = 1.5;

/// The key of the line that says what a tower may do to you, if it may do anything.
pub fn warning_of(content: &Content, body: Body) -> Option<&'static str> {
    let is_harmless = |mount: &Mount| {
        matches!(content[mount.power].pace, Pace::Steady(_))
            || content[mount.power].whom == Whom::Allies
    };
    match targeting_tier(content, body, body.tags) {
        _ if body.mounts().iter().all(is_harmless) => None,
        3 => None,
        _ if body.tags.has(Tag::Random) => Some("warning.unaimed"),
        _ if body.tags.has(Tag::Manual) => Some("warning.manual"),
        0 => Some("warning.unaimed"),
        1 => Some("warning.aims_at_you"),
        _ => Some("warning.shots_hurt"),
    }
}

impl Painter<'_> {
    pub(super) fn heads(&mut self, body: Body) {
        let me = self.world.body_of(self.player).pos;
        let warns = warning_of(self.content, body).is_some();
        let sockets = body
            .structure()
            .map_or(0, |structure| structure.heads().count());
        for (index, mount) in body.mounts().iter().enumerate().rev() {
            let (Some(head), power) = (mount.head, &self.content[mount.power]) else {
                continue;
            };
            let facing = Vec2::from_angle(mount.state.angle);
            let at = self.at(mount.muzzle(body));
            let range = mount.stats(self.content, body).range;
            if warns && body.pos.is_within(range + NEAR, me) {
                self.line_of_fire(body, mount, range);
            }
            if mount.state.pivot.length() > 0.2 {
                self.canvas
                    .dashes(self.at(body.pos + mount.socket), at, self.hair(), DIM);
            }
            if index < sockets {
                let look = self.content[head].look;
                let recoil = self.effects.recoil_of(body.id, index);
                let size = self.px(body.structure().map_or(1.0, |structure| {
                    if structure.size == (1, 1) { 0.55 } else { 0.92 }
                }));
                let facing = if matches!(power.pace, Pace::Steady(_)) {
                    RIGHT
                } else {
                    facing
                };
                let ink = self.canvas.ink_of(look).mix(WHITE, recoil * 0.4);
                self.canvas.sprite(
                    look,
                    at - facing * self.px(0.14 * recoil),
                    Vec2::splat(size),
                    facing,
                    ink,
                );
            }
        }
    }

    fn line_of_fire(&mut self, body: Body, mount: &Mount, range: f32) {
        let power = &self.content[mount.power];
        let at = self.at(mount.muzzle(body));
        let is_on_me = mount
            .state
            .target
            .and_then(|id| self.world.bodies().get(id))
            .is_some_and(|target| target.player().is_some());
        let is_awake =
            mount.state.target.is_some() || targeting_tier(self.content, body, body.tags) == 0;
        let ink = RED.fade(if is_on_me {
            0.9
        } else if is_awake {
            0.3
        } else {
            0.1
        });
        if matches!(
            power.delivery,
            Delivery::Burst { arc: None, .. } | Delivery::Chain { .. }
        ) || body.tags.has(Tag::Random)
        {
            return self
                .canvas
                .dashed_ring(at, self.px(range), self.hair(), ink);
        }
        for turn in muzzles(&self.content.rules.properties, body.tags) {
            let direction = Vec2::from_angle(mount.state.angle + turn);
            self.canvas.dashes(
                at + direction * self.px(1.0),
                at + direction * self.px(range),
                self.hair(),
                ink,
            );
        }
    }

    /// A tower's reach and range, for the one that is selected or about to be fed.
    pub fn reach(&mut self, body: Body, opacity: f32) {
        let Some(structure) = body.structure() else {
            return;
        };
        for tile in structure.reach(self.content) {
            self.canvas.rounded(
                self.tile_rect(tile, (1, 1)).inset(self.px(0.04)),
                self.px(0.1),
                None,
                CYAN.fade(0.11 * opacity),
            );
        }
        // A faint reach is one of many, and their ranges would be clutter.
        if opacity < 1.0 {
            return;
        }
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
        if let Some(spot) = structure.tower.as_ref().and_then(|tower| tower.spot) {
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
