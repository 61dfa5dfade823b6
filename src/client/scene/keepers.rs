//! The players and the gold orb, which must be found at a glance in any fight.

use super::UNHURT;
use crate::base::Vec2;
use crate::client::art::{Blank, CYAN, DIM, GOLD, GROUND, Ink, RED, Rect, SKY, VIOLET, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{GearSlot, Pose, Tag};
use crate::sim::{Body, Player};
use std::f32::consts::PI;

impl Painter<'_> {
    pub(super) fn keepers(&mut self) {
        let world = self.world;
        let orb = self.world.gold_orb();
        let is_carried = self.world.orb().carrier.is_some();
        let living = world
            .players()
            .iter()
            .filter(|player| world.body_of(player.id).is_alive());
        if orb.is_alive() && !is_carried {
            self.spotlight(self.place_of(orb), 0.85, GOLD);
        }
        for player in living.clone() {
            self.spotlight(self.place_of(world.body_of(player.id)), 0.95, WHITE);
        }
        for player in living {
            self.player_figure(player);
        }
        if orb.is_alive() {
            let lift =
                if is_carried { 1.05 } else { 0.0 } + 0.06 * (self.canvas.seconds * 3.0).sin();
            let at = self.place_of(orb) - Vec2::new(0.0, self.px(lift));
            self.canvas
                .gold_orb(at, self.px(if is_carried { 0.3 } else { orb.radius }));
            if orb.health_share() < UNHURT {
                self.canvas.gauge(
                    at,
                    self.px(0.6),
                    orb.health_share(),
                    self.px(0.09),
                    GOLD.mix(RED, self.effects.flash_of(orb.id)),
                );
            }
        }
    }

    /// Dims whatever lies behind, and rings it. Shots still show through.
    fn spotlight(&mut self, at: Vec2, tiles: f32, ink: Ink) {
        let radius = self.px(tiles);
        self.canvas
            .blank(Blank::Disc, at, radius * 1.35, GROUND.fade(0.45));
        self.canvas
            .blank(Blank::Disc, at, radius * 1.15, GROUND.fade(0.65));
        self.canvas.ring(at, radius, self.px(0.09), ink);
    }

    /// The player, with what they wear, and their weapon in its pose.
    fn player_figure(&mut self, player: &Player) {
        let body = self.world.body_of(player.id);
        let unit = self.px(1.0);
        let at = self.place_of(body);
        let ink = WHITE.mix(RED, self.effects.flash_of(body.id));
        self.canvas.glow(at, unit * 1.3, WHITE.fade(0.22));
        if player.motion.dash.is_some() {
            for afterimage in [1.0, 2.0, 3.0, 4.0] {
                let behind = at - body.stride * (unit * afterimage);
                self.canvas
                    .disc(behind, unit * 0.3, SKY.fade(0.4 / afterimage));
            }
        }
        if let Some((_, arrives)) = player.motion.recall {
            self.canvas.gauge(
                at,
                unit,
                1.0 - (arrives - self.world.now()).seconds()
                    / self.content.rules.hero.recall.0.max(0.1),
                unit * 0.1,
                CYAN,
            );
        }
        if let Some(form) = player.form {
            return self.creature(body, self.content[form.creature].look);
        }
        let pace = (self.canvas.seconds * 14.0).sin() * (body.stride.length() * 14.0).min(1.0);
        for side in [-1.0, 1.0] {
            self.canvas.disc(
                at + Vec2::new(side * 0.13, 0.42 + side * pace * 0.08) * unit,
                unit * 0.1,
                ink,
            );
        }
        let torso = Rect::around(at + Vec2::new(0.0, unit * 0.08), unit * 0.48, unit * 0.62);
        self.canvas.rounded(torso, unit * 0.22, None, DIM);
        self.canvas
            .rounded(torso, unit * 0.22, Some(unit * 0.08), ink);
        self.canvas
            .disc(at - Vec2::new(0.0, unit * 0.36), unit * 0.23, ink);
        for (slot, item) in &player.worn {
            let look = self.content[item.gear].look;
            let (offset, size) = match slot {
                GearSlot::Head => ((0.0, -0.46), 0.27),
                GearSlot::Torso => ((0.0, 0.02), 0.24),
                GearSlot::Arms => ((-0.33, -0.05), 0.17),
                GearSlot::Hands => ((0.33, 0.12), 0.15),
                GearSlot::Legs => ((0.0, 0.32), 0.17),
                GearSlot::Feet => ((0.0, 0.52), 0.17),
                GearSlot::Weapon => continue,
            };
            self.canvas
                .icon(look, at + Vec2::from(offset) * unit, unit * size, 1.0);
        }
        self.weapon(player, body, at);
        self.statuses(body, at - Vec2::new(0.0, unit * 1.2));
    }

    fn weapon(&mut self, player: &Player, body: Body, at: Vec2) {
        let (pose, strength) = self.effects.pose_of(body.id);
        let (turn, reach) = match pose {
            _ if body.tags.has(Tag::Blocking) => (PI / 2.0, 0.0),
            Pose::Swing => ((strength - 0.5) * 2.4 * strength.ceil(), 0.15 * strength),
            Pose::Shoot => (0.0, -0.2 * strength),
            Pose::Cast => (-1.2 * strength, 0.1 * strength),
            Pose::Block => (PI / 2.0 * strength, 0.0),
            Pose::Instant => (0.0, 0.0),
        };
        let item = player.worn.get(&GearSlot::Weapon);
        let look = item.map_or(Icon::Hand.id(), |item| self.content[item.gear].look);
        let facing = Vec2::from_angle(turn).turned_along(body.facing);
        let arm = if pose == Pose::Swing {
            facing
        } else {
            body.facing
        };
        let hand = at + arm * self.px(0.62 + reach);
        if item.is_some_and(|item| item.rune.is_some()) {
            self.canvas.glow(hand, self.px(0.8), VIOLET.fade(0.6));
        }
        self.canvas.sprite(
            look,
            hand,
            Vec2::splat(self.px(if item.is_some() { 0.38 } else { 0.18 })),
            facing,
            self.canvas.ink_of(look),
        );
    }
}
