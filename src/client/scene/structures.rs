//! Towers, modules, walls and machines, with their links, warnings and lines of fire.

use crate::base::{Stream, Vec2};
use crate::client::art::{CYAN, DIM, GREEN, GROUND, Ink, ORANGE, PANEL, RED, RIGHT, VIOLET, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{Content, Delivery, Pace, Tag, Whom};
use crate::sim::{Body, Mount, Structure, muzzles, targeting_tier};
use std::f32::consts::TAU;

/// A tower shows where it fires to a player within this much more than its range.
const NEAR: f32 = 1.5;

/// The key of the line that says what a tower may do to you, if it may do anything.
pub fn warning_of(content: &Content, body: &Body) -> Option<&'static str> {
    let is_harmless = |mount: &Mount| {
        matches!(content[mount.power].pace, Pace::Steady(_))
            || content[mount.power].whom == Whom::Allies
    };
    match targeting_tier(content, body, body.tags) {
        _ if body.mounts.iter().all(is_harmless) => None,
        3 => None,
        _ if body.tags.has(Tag::Random) => Some("warning.unaimed"),
        _ if body.tags.has(Tag::Manual) => Some("warning.manual"),
        0 => Some("warning.unaimed"),
        1 => Some("warning.aims_at_you"),
        _ => Some("warning.shots_hurt"),
    }
}

impl Painter<'_> {
    pub(super) fn structures(&mut self) {
        for ghost in self
            .world
            .ghosts
            .iter()
            .filter(|ghost| self.camera.sees(ghost.centre(), 4.0))
        {
            self.canvas.dashed_box(
                self.tile_rect(ghost.at, ghost.size).inset(self.px(0.08)),
                self.hair(),
                DIM.fade(0.5),
            );
            self.canvas.icon(
                self.content
                    .part(ghost.cards().last().unwrap_or(&ghost.card).part)
                    .look,
                self.at(ghost.centre()),
                self.px(0.3),
                0.3,
            );
        }
        let visible = || {
            self.world
                .structures()
                .filter(|(body, _)| self.camera.sees(body.pos, 12.0))
        };
        let visible: Vec<_> = visible().collect();
        for (body, structure) in visible
            .iter()
            .filter(|(_, structure)| structure.tower.is_some())
        {
            for module in self.world.neighbours(structure) {
                let ink = self.canvas.ink_of(self.content.part(module.card.part).look);
                self.canvas.line(
                    self.at(module.centre()),
                    self.at(body.pos),
                    self.hair() * 1.3,
                    ink.fade(0.6),
                );
            }
        }
        for (body, structure) in visible.iter() {
            self.structure(structure, 1.0, self.effects.flash_of(body.id));
        }
        for (body, structure) in visible.iter() {
            self.condition(body, structure);
        }
        for (body, _) in visible.iter() {
            self.heads(body);
        }
    }

    /// A structure without its heads. Previews draw with this too.
    pub fn structure(&mut self, structure: &Structure, opacity: f32, flash: f32) {
        let look = self.content.part(structure.card.part).look;
        let rect = self.tile_rect(structure.at, structure.size);
        let ink = self.canvas.ink_of(look).mix(WHITE, flash).fade(opacity);
        if structure.is_module() {
            let plate = rect.inset(self.px(0.07));
            let radius = self.px(0.18);
            self.canvas
                .rounded(plate, radius, None, PANEL.fade(opacity).mix(ink, 0.1));
            self.canvas.rounded(plate, radius, Some(self.hair()), ink);
            self.canvas.sprite(
                look,
                rect.centre(),
                Vec2::splat(rect.w.min(rect.h) * 0.29),
                RIGHT,
                ink,
            );
            return;
        }
        let (half, facing) = if structure.turned {
            (Vec2::new(rect.h, rect.w), Vec2::new(0.0, 1.0))
        } else {
            (Vec2::new(rect.w, rect.h), RIGHT)
        };
        self.canvas.rounded(
            rect.inset(self.px(0.1)),
            self.px(0.4),
            None,
            GROUND.fade(opacity),
        );
        self.canvas
            .sprite(look, rect.centre(), half * 0.5, facing, ink);
    }

    /// Health, power, sparks, a fuse, a machine's work and a waiting mutation.
    fn condition(&mut self, body: &Body, structure: &Structure) {
        let rect = self.tile_rect(structure.at, structure.size);
        let rules = &self.content.rules;
        let seconds = self.canvas.seconds;
        if body.health_share() < 0.995 {
            self.health_bar(
                rect.at(0.5, 1.0) - Vec2::new(0.0, self.px(0.1)),
                rect.w * 0.7,
                body.health_share(),
                RED.mix(GREEN, body.health_share()),
            );
        }
        for pip in 0..(structure.power() as u8)
            .saturating_sub(1)
            .min(structure.size.0 * 3)
        {
            self.canvas.disc(
                rect.at(0.0, 0.0) + Vec2::new(0.27 + 0.22 * f32::from(pip), 0.22) * self.px(1.0),
                self.px(0.06),
                RED,
            );
        }
        if structure.stability() < rules.structures.sparks_below.0 {
            let mut rolls = Stream::nth(body.id.serial.into(), "sparks", (seconds * 12.0) as u64);
            let from = rect.at(rolls.unit(), rolls.unit());
            self.canvas.neon(
                from,
                from + rolls.in_disc(self.px(0.6)),
                self.hair(),
                ORANGE,
            );
        }
        if let Some(explodes_at) = structure.explodes_at {
            let radius = self.px(structure.blast_radius(&rules.structures));
            let left = (explodes_at - self.world.now).seconds();
            self.canvas.disc(
                rect.centre(),
                radius,
                ORANGE.fade(0.1 + 0.06 * (seconds * 18.0).sin()),
            );
            self.canvas.gauge(
                rect.centre(),
                radius,
                left / rules.structures.fuse.0.max(0.1),
                self.hair() * 2.0,
                ORANGE,
            );
        }
        if let Some((machine, batch)) = structure.machine(self.content).zip(structure.batch) {
            let ink = Ink::from(machine.makes);
            let radius = self.px(machine.radius.0);
            self.canvas.disc(rect.centre(), radius, ink.fade(0.07));
            self.canvas
                .dashed_ring(rect.centre(), radius, self.hair(), ink);
            self.canvas.gauge(
                rect.centre(),
                self.px(0.62),
                batch.worked.seconds() / machine.time_for(batch.count).seconds().max(0.1),
                self.px(0.1),
                WHITE,
            );
        }
        if structure
            .tower
            .as_ref()
            .is_some_and(|tower| tower.offer.is_some())
        {
            self.canvas.sprite(
                Icon::Mutation.id(),
                rect.at(0.0, 0.0),
                Vec2::splat(self.px(0.34 + 0.05 * (seconds * 5.0).sin())),
                RIGHT,
                VIOLET,
            );
        }
        if warning_of(self.content, body).is_some() {
            self.canvas.disc(rect.at(0.92, 0.08), self.px(0.27), PANEL);
            self.canvas
                .icon(Icon::Warning.id(), rect.at(0.92, 0.08), self.px(0.26), 1.0);
        }
        self.statuses(body, rect.at(0.5, 0.0));
    }

    fn heads(&mut self, body: &Body) {
        let me = self.world.body_of(self.player).pos;
        let warns = warning_of(self.content, body).is_some();
        let sockets = body
            .structure()
            .map_or(0, |structure| structure.heads().count());
        for (index, mount) in body.mounts.iter().enumerate().rev() {
            let (Some(head), power) = (mount.head, &self.content[mount.power]) else {
                continue;
            };
            let facing = Vec2::from_angle(mount.state.angle);
            let at = self.at(mount.muzzle(body));
            let range = mount.numbers(self.content, body).range;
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

    fn line_of_fire(&mut self, body: &Body, mount: &Mount, range: f32) {
        let power = &self.content[mount.power];
        let at = self.at(mount.muzzle(body));
        let is_on_me = mount
            .state
            .target
            .and_then(|id| self.world.bodies.get(id))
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
    pub fn reach(&mut self, body: &Body, opacity: f32) {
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
        let Some(mount) = body.mounts.first().filter(|_| opacity >= 1.0) else {
            return;
        };
        let at = self.at(body.pos);
        let numbers = mount.numbers(self.content, body);
        let angles = body
            .sector(&self.content.rules, body.tags)
            .map_or((0.0, TAU), |(middle, half)| (middle - half, middle + half));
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
