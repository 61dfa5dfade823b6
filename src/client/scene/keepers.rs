//! The players and the gold orb, which must be found at a glance in any fight.

use super::UNHURT;
use super::labels::Urgency;
use crate::base::Vec2;
use crate::client::art::{BLACK, Blank, CYAN, GOLD, GREEN, OWN_FIRE, RED, Rect, VIOLET, WHITE};
use crate::client::keeper_figure::KeeperFigure;
use crate::client::scene::Painter;
use crate::client::scene::threats::Threat;
use crate::client::symbols::{Icon, LOW_HEALTH, LOW_LIGHT};
use crate::content::describe::percent;
use crate::content::{GearSlot, Pose, Tag};
use crate::sim::{Body, Player};
use std::f32::consts::PI;

/// In tiles: the ring round a player and round the orb on the ground.
const RING: f32 = 1.1;
/// In tiles: half a keeper's height, and how far over their breast they bear the orb.
const FIGURE: f32 = 0.88;
const ORB_LIFT: f32 = 1.62;
/// In tiles: how far a dropped orb is shown below its place when a keeper stands right on it, so that both are seen.
const ORB_AT_THE_FEET: f32 = 1.15;
/// The way home is shown to a carrier who is further from it than this many tiles.
const FAR_FROM_HOME: f32 = 11.0;

impl Painter<'_> {
    pub(super) fn keepers(&mut self, threats: &[Threat]) {
        let world = self.world;
        let orb = world.gold_orb();
        let living = world
            .players()
            .iter()
            .filter(|player| world.body_of(player.id).is_alive());
        if world.orb().carrier == Some(self.player) {
            self.way_home();
        }
        if world.orb().carrier.is_none() {
            self.spotlight(self.orb_place());
            self.light_gauge(self.orb_place(), RING);
        }
        for player in living.clone() {
            self.player_ring(player, threats);
        }
        // The orb goes first, or its halo would wash out whoever is with it.
        if orb.is_alive() {
            self.orb(orb);
        }
        for player in living {
            self.player_figure(player);
        }
        self.sweep_total();
        self.name_own_fire(threats);
    }

    /// From 0 where a keeper is clear of the orb, to 1 where they stand right on it.
    fn underfoot(&self, body: Body) -> f32 {
        let gap = body.pos.distance(self.world.gold_orb().pos);
        (1.0 - gap / RING).max(0.0)
    }

    /// Dims whatever lies behind. Shots still show through.
    fn spotlight(&mut self, at: Vec2) {
        let radius = self.px(RING);
        self.canvas
            .blank(Blank::Glow, at, radius * 2.6, BLACK.fade(0.8));
        self.canvas
            .blank(Blank::Disc, at, radius * 1.12, BLACK.fade(0.62));
    }

    /// A gold ring that runs down with the light.
    fn light_gauge(&mut self, at: Vec2, tiles: f32) {
        let light = self.lighting.light;
        let radius = self.px(tiles);
        let unease = if light < LOW_LIGHT {
            0.5 + 0.5 * (self.canvas.seconds * 5.0).sin()
        } else {
            0.0
        };
        self.canvas
            .ring(at, radius, self.px(0.05), GOLD.fade(0.25 + 0.5 * unease));
        if light > 0.005 {
            self.canvas.gauge(at, radius, light, self.px(0.11), GOLD);
        }
    }

    fn player_ring(&mut self, player: &Player, threats: &[Threat]) {
        let body = self.world.body_of(player.id);
        let at = self.place_of(body);
        self.spotlight(at);
        if player.id == self.player && threats.iter().any(|threat| threat.endangers(body)) {
            self.striped_ring(at, self.px(RING + 0.72), OWN_FIRE, &[]);
        }
        let side = self.px(2.0 * RING);
        self.labels.keep_clear(Rect::around(at, side, side));
        // The light's gauge is ring enough.
        if self.world.orb().carrier == Some(player.id) && self.world.light_rules().is_some() {
            self.light_gauge(at, RING + 0.1);
        } else {
            let ink = WHITE.fade(0.75 - 3.0 * self.underfoot(body));
            self.canvas.ring(at, self.px(RING), self.px(0.05), ink);
        }
        if self.world.now() < self.world.orb().sheltered_until {
            self.canvas
                .blank(Blank::Hoop, at, self.px(RING * 2.0), GOLD.fade(0.6));
        }
        let health = body.health_share();
        if health < UNHURT {
            let ink = if health < LOW_HEALTH { RED } else { GREEN };
            self.health_bar(
                at + Vec2::new(0.0, self.px(RING + 0.5)),
                self.px(1.6),
                health,
                ink,
            );
        }
    }

    fn orb(&mut self, orb: Body) {
        let state = self.world.orb();
        let is_carried = state.carrier.is_some();
        let keepers = self.world.players().iter();
        let underfoot = keepers
            .map(|player| self.underfoot(self.world.body_of(player.id)))
            .fold(0.0, f32::max);
        let (height, size) = if is_carried {
            (ORB_LIFT, 0.85)
        } else {
            (-ORB_AT_THE_FEET * underfoot, 1.3 - 0.45 * underfoot)
        };
        let lift = height + 0.06 * (self.canvas.seconds * 3.0).sin();
        let at = self.orb_place() - Vec2::new(0.0, self.px(lift));
        // It swells with each mouthful.
        let since_fed = (self.world.now() - state.sweep.last_fed).seconds();
        let gulp = if state.sweep.light > 0.0 {
            (0.3 - since_fed).max(0.0)
        } else {
            0.0
        };
        let radius = self.px(orb.radius * size) * (1.0 + gulp);
        self.labels
            .keep_clear(Rect::around(at, radius * 2.0, radius * 2.0));
        self.canvas.disc(at, radius * 1.2, BLACK);
        self.canvas
            .living_orb(at, radius, self.lighting.light, state.cracks);
        if orb.health_share() < UNHURT {
            let clearance = if is_carried {
                ORB_LIFT + 0.65
            } else {
                RING + 0.3
            };
            let above = self.orb_place() - Vec2::new(0.0, self.px(clearance));
            let ink = GOLD.mix(RED, self.effects.flash_of(orb.id));
            self.health_bar(above, self.px(1.6), orb.health_share(), ink);
        }
    }

    /// The light that the present sweep has brought in.
    fn sweep_total(&mut self) {
        let Some(rules) = self.world.light_rules() else {
            return;
        };
        let sweep = self.world.orb().sweep;
        let left = rules.sweep_gap.0 - (self.world.now() - sweep.last_fed).seconds();
        let hundredths = (sweep.light * 100.0).round();
        if left > 0.0 && hundredths >= 1.0 {
            let words = self
                .content
                .text
                .fill("light.swept", &[&percent(hundredths / 100.0)]);
            let at = self.orb_place() - Vec2::new(0.0, self.px(2.8));
            self.label(Urgency::Harm, &words, at, 14.0, GOLD.fade(left * 3.0));
        }
    }

    /// Chevrons that run from the carrier's feet toward the towers.
    fn way_home(&mut self) {
        let me = self.world.body_of(self.player);
        let line = self.world.home() - me.pos;
        let opacity = ((line.length() - FAR_FROM_HOME) / 3.0).min(1.0);
        if opacity <= 0.0 {
            return;
        }
        let heading = line.unit();
        for chevron in [0.0, 1.0, 2.0] {
            let along = chevron + (self.canvas.seconds * 1.5).fract();
            let at = self.place_of(me) + heading * self.px(2.0 + along * 0.6);
            let ink = CYAN.fade(opacity * 0.8 * (along / 3.0 * PI).sin());
            self.canvas.sprite(
                Icon::Chevron.id(),
                at,
                Vec2::splat(self.px(0.3)),
                heading,
                ink,
            );
        }
    }

    /// The player, with what they wear, and their weapon in its pose.
    fn player_figure(&mut self, player: &Player) {
        let body = self.world.body_of(player.id);
        let unit = self.px(1.0);
        let at = self.place_of(body);
        let mut figure = KeeperFigure::of(self.content, player);
        figure.gaze = body.facing;
        figure.stride = (body.stride * 14.0).capped(1.0);
        figure.flash = self.effects.flash_of(body.id);
        let ink = figure.ink(self.canvas);
        if player.motion.dash.is_some() {
            for afterimage in [1.0, 2.0, 3.0, 4.0] {
                let behind = at - body.stride * (unit * afterimage);
                self.canvas
                    .disc(behind, unit * 0.45, ink.fade(0.4 / afterimage));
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
        figure.draw(self.canvas, at, unit * FIGURE);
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
        let hand = at + arm * self.px(0.82 + reach);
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
