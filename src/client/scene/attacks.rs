//! Shots, hazards and limbs.

use crate::base::{Id, Ticks, Vec2};
use crate::client::art::{BLACK, DIM, GROUND, HOSTILE, Ink, OWN_FIRE, PANEL, RIGHT, WHITE, YELLOW};
use crate::client::scene::growth::Growth;
use crate::client::scene::overlap::Overlap;
use crate::client::scene::{Painter, faintness};
use crate::client::symbols::Icon;
use crate::content::{Delivery, Look, Power};
use crate::sim::{Hazard, Shot, Side, Source};
use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};

/// Past this many shots, they lose their rims and trails.
const MOST_DETAILED_SHOTS: usize = 1_500;
/// A shot of your own side takes on the colour of its danger within this many tiles of you.
const OWN_SHOT_NEAR: f32 = 5.0;

const FLAMES_AT_FULL_STRENGTH: usize = 30;
/// The shots of the mightiest tower are drawn this much larger.
const SWELLS_WITH_POWER: f32 = 0.4;
const TAIL_TICKS: u32 = 5;
/// Enemies count as one knot within this share of their limbs' range.
const KNOT_A_RANGE: f32 = 0.6;
/// In tiles.
const LEAST_KNOT: f32 = 3.0;
const HOSTILE_SHOTS_APART: f32 = 1.0;
const MINES_APART: f32 = 0.5;
/// The opacity of an enemy's pool or mine.
const HOSTILE_PATCH: f32 = 0.7;

/// Where a hazard comes in the order of painting.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HazardLayer {
    Floor,
    /// Clouds and pools, against which the crowd stands out.
    UnderCrowd,
    OverCrowd,
}

impl HazardLayer {
    fn of(power: &Power) -> HazardLayer {
        match power.delivery {
            _ if power.look.floor => HazardLayer::Floor,
            Delivery::Field { .. } => HazardLayer::UnderCrowd,
            _ => HazardLayer::OverCrowd,
        }
    }
}

/// The variant of a power's look that something shows. `salt` must stay the same through its life.
pub(super) fn look_of(power: &Power, salt: u32) -> Option<Id<Look>> {
    let looks = &power.look.looks;
    looks
        .get(
            (power.look.variant.map_or(salt, |variant| variant.0) as usize)
                .checked_rem(looks.len())?,
        )
        .copied()
}

impl Painter<'_> {
    /// Ordinary enemies' attacks all look alike, so that they are taken neither for a tower's nor for the enemies.
    fn attack_ink(&self, source: &Source, look: Id<Look>) -> Ink {
        if source.is_ordinary_enemy() {
            HOSTILE
        } else {
            self.canvas.ink_of(look)
        }
    }

    /// A small red dart, which stands for all that share its spot.
    fn hostile_shot(&mut self, shot: &Shot, at: Vec2) {
        let radius = self.px(shot.radius.clamp(0.12, 0.2));
        let tail = at - shot.velocity.unit() * (radius * 5.0);
        self.canvas.disc(at, radius + self.px(0.07), BLACK);
        self.canvas.ray(at, tail, radius * 3.0, HOSTILE);
        self.canvas.disc(at, radius, HOSTILE);
        self.canvas.disc(at, radius * 0.4, WHITE);
    }

    fn facing_of(&self, power: &Power, heading: Vec2, age: Ticks) -> Vec2 {
        let heading = if power.look.upright || heading == Vec2::ZERO {
            RIGHT
        } else {
            heading
        };
        if power.look.spin.0 == 0.0 {
            heading
        } else {
            Vec2::from_angle(power.look.spin.radians() * age.seconds()).turned_along(heading)
        }
    }

    pub(super) fn shots(&mut self) {
        let me = self.world.body_of(self.player).pos;
        let camera = self.camera;
        let visible = self
            .world
            .shots()
            .iter()
            .filter(|shot| camera.sees(shot.pos, 2.0));
        let flames = visible
            .clone()
            .filter(|shot| self.content[shot.power].look.billows);
        let billowing = 0.7 * faintness(flames.count(), FLAMES_AT_FULL_STRENGTH).max(0.25);
        let towers = self.growth_of_towers();
        let mut overlap = Overlap::default();
        let mut volleys = Overlap::default();
        for shot in visible {
            let power = &self.content[shot.power];
            let Some(look) = look_of(power, (self.world.now() - shot.age).0) else {
                continue;
            };
            let at = self.at(shot.pos - shot.velocity * self.lag);
            if shot.source.is_ordinary_enemy() && !power.look.billows {
                if volleys.opacity_of_next(shot.pos, HOSTILE_SHOTS_APART) == 1.0 {
                    self.hostile_shot(shot, at);
                }
                continue;
            }
            let progress = shot.age.0 as f32 / shot.life.0.max(1) as f32;
            let mut ink = self.attack_ink(&shot.source, look);
            if shot.source.side == Side::Keepers && shot.source.crossfire {
                ink = ink.mix(OWN_FIRE, OWN_SHOT_NEAR - shot.pos.distance(me));
            }
            let radius = power.look.size.map_or(shot.radius, |size| size.0);
            let mut size = self.px(radius);
            let is_detailed = self.world.shots().len() < MOST_DETAILED_SHOTS;
            let opacity = if is_detailed || power.look.billows {
                overlap.opacity_of_next(shot.pos, radius * 2.0)
            } else {
                1.0
            };
            let is_rimmed = is_detailed && !power.look.billows;
            if opacity == 0.0 || (is_rimmed && opacity < 1.0) {
                continue;
            }
            if power.look.billows {
                ink = ink
                    .mix(YELLOW, 0.5 - progress)
                    .fade((1.15 - progress) * billowing * opacity)
                    .light();
                size *= 0.45 + progress;
            } else if is_rimmed {
                if let Some(growth) = towers.get(&shot.source.owner) {
                    size *= 1.0 + SWELLS_WITH_POWER * growth.might;
                    let tail = shot.velocity * -self.px(shot.age.0.min(TAIL_TICKS) as f32);
                    self.wake(growth, at, tail, size);
                }
                // A dark rim sets it apart from the towers and the glare that it flies over.
                self.canvas
                    .disc(at, size * 0.9 + self.px(0.06), GROUND.fade(0.6));
                self.canvas.line(
                    at,
                    at - shot.velocity * self.px(shot.age.0.min(3) as f32),
                    size * 0.5,
                    ink.fade(0.25).light(),
                );
            }
            self.canvas.sprite(
                look,
                at,
                Vec2::splat(size),
                self.facing_of(power, shot.velocity.unit(), shot.age),
                ink,
            );
        }
    }

    /// A streamer for each proc that a tower's shot carries, and a halo in the colour of the tower's first mutation.
    fn wake(&mut self, growth: &Growth, at: Vec2, tail: Vec2, size: f32) {
        let across = tail.unit().perpendicular() * self.px(0.11);
        let middle = (growth.procs.len() as f32 - 1.0) / 2.0;
        for (place, ink) in growth.procs.iter().enumerate() {
            let aside = across * (place as f32 - middle);
            let end = at + tail + aside * 2.0;
            self.canvas
                .ray(at + aside, end, self.px(0.28), ink.fade(0.9));
        }
        if let Some(ink) = growth.mutations.first() {
            self.canvas
                .glow(at, size * 1.6 + self.px(0.25), ink.fade(0.4));
        }
    }

    pub(super) fn hazards(&mut self, layer: HazardLayer) {
        let mut overlaps: BTreeMap<Id<Power>, Overlap> = BTreeMap::new();
        for hazard in self
            .world
            .hazards()
            .iter()
            // The youngest first, since they will last the longest.
            .rev()
            .filter(|hazard| self.camera.sees(hazard.pos, hazard.radius + 8.0))
        {
            let power = &self.content[hazard.launch.power];
            if HazardLayer::of(power) != layer {
                continue;
            }
            let overlap = overlaps.entry(hazard.launch.power).or_default();
            let is_hostile = hazard.launch.source.is_ordinary_enemy();
            let opacity = match power.delivery {
                // A horde lays these by the hundred, and they would bury the base in red.
                Delivery::Field { .. } | Delivery::Mine { .. } if is_hostile => {
                    let spot = hazard.radius.max(HOSTILE_SHOTS_APART);
                    HOSTILE_PATCH * overlap.opacity_of_next(hazard.pos, spot).floor()
                }
                Delivery::Shell { .. } if is_hostile => {
                    let spot = hazard.radius.max(HOSTILE_SHOTS_APART);
                    overlap.opacity_of_next(hazard.launch.aim, spot).floor()
                }
                Delivery::Field { .. } => overlap.opacity_of_next(hazard.pos, hazard.radius),
                // A heap of them would be one flat blot.
                Delivery::Mine { .. } => overlap.opacity_of_next(hazard.pos, MINES_APART).floor(),
                Delivery::Shell { .. } => overlap.opacity_of_next(hazard.launch.aim, hazard.radius),
                // One limb stands for all that a knot of enemies throws out, which would merge into a sheet.
                _ if hazard.launch.source.side == Side::Horde && !hazard.joints.is_empty() => {
                    let knot = (hazard.launch.range * KNOT_A_RANGE).max(LEAST_KNOT);
                    overlap.opacity_of_next(hazard.launch.from, knot).floor()
                }
                _ => 1.0,
            };
            if opacity > 0.0
                && let Some(look) = look_of(power, (self.world.now() - hazard.age).0)
            {
                self.hazard(hazard, power, look, opacity);
            }
        }
    }

    fn hazard(&mut self, hazard: &Hazard, power: &Power, look: Id<Look>, opacity: f32) {
        let at = self.at(hazard.pos);
        let radius = self.px(hazard.radius);
        let ink = self.attack_ink(&hazard.launch.source, look).fade(opacity);
        let facing = self.facing_of(power, hazard.launch.heading(), hazard.age);
        let size = |usual: f32| {
            Vec2::splat(power.look.size.map_or(usual, |size| size.0) * self.camera.tile)
        };
        match power.delivery {
            Delivery::Shell { .. } => {
                let landing = self.at(hazard.launch.aim);
                let height = (hazard.progress() * PI).sin();
                self.canvas
                    .dashed_ring(landing, radius, self.hair(), ink.fade(0.6));
                self.canvas
                    .disc(landing, radius * hazard.progress(), ink.fade(0.1));
                self.canvas.sprite(
                    look,
                    at - Vec2::new(0.0, self.px(height * 2.5)),
                    size(0.3) * (1.0 + height * 0.6),
                    facing,
                    ink,
                );
            }
            Delivery::Field { fades, .. } => {
                let ink = ink.fade(
                    ((1.0 - hazard.progress()) * if fades { 1.6 } else { 8.0 })
                        .min(hazard.age.seconds() * 10.0),
                );
                if power.look.billows {
                    for puff in 0..5u8 {
                        let drift = Vec2::from_angle(
                            f32::from(puff) * TAU / 5.0
                                + hazard.age.seconds()
                                + hazard.launch.angle,
                        ) * (radius * 0.45);
                        self.canvas.sprite(
                            look,
                            at + drift,
                            Vec2::splat(radius * 0.7),
                            facing,
                            // Paint, not light, which would burn to white where clouds meet.
                            ink.mix(BLACK.fade(ink.0[3]), 0.35).fade(0.25),
                        );
                    }
                    return;
                }
                self.canvas.disc(at, radius, ink.fade(0.08));
                self.canvas.ring(at, radius, self.hair(), ink.fade(0.4));
                self.canvas
                    .sprite(look, at, size((hazard.radius * 0.75).min(1.5)), facing, ink);
            }
            Delivery::Mine { .. } => {
                let ink = ink.fade((1.0 - hazard.progress()) * 10.0);
                // It lies in its own shadow, and is duller than what lives.
                let shadow = GROUND.fade(0.8 * ink.0[3]);
                self.canvas.disc(at, size(0.3).x * 0.85, shadow);
                self.canvas
                    .sprite(look, at, size(0.3) * 0.85, facing, ink.fade(0.8));
            }
            Delivery::Rush { .. } => self.canvas.line(
                self.at(hazard.launch.from),
                at,
                radius * 1.2,
                ink.fade(0.25).light(),
            ),
            Delivery::Tentacle { .. } => self.tentacle(hazard, ink),
            _ => self.blade(hazard, power, look, ink),
        }
    }

    fn blade(&mut self, blade: &Hazard, power: &Power, look: Id<Look>, ink: Ink) {
        let &[hilt, tip] = blade.joints.as_slice() else {
            return;
        };
        let hilt = self.at(hilt);
        let tip = self.at(tip);
        let facing = (tip - hilt).unit();
        let half = hilt.distance(tip) / 2.0;
        if blade.launch.source.is_ordinary_enemy() {
            let shape = Vec2::new(half, half.min(self.px(0.55)));
            let middle = hilt.lerp(tip, 0.5);
            return self.canvas.solid_sprite(look, middle, shape, facing, ink);
        }
        match power.delivery {
            Delivery::Saber { .. } => {
                return self
                    .canvas
                    .neon(hilt, tip, self.px(blade.radius * 0.45), ink);
            }
            Delivery::Sword { .. } => {
                let trail = (
                    facing.angle() - 0.9 * (blade.progress() - 0.3).max(0.0),
                    facing.angle(),
                );
                self.canvas
                    .wedge(hilt, half * 2.0, trail, ink.fade(0.16).light());
                self.canvas
                    .dashes(self.at(blade.launch.from), hilt, self.hair(), DIM);
            }
            _ => {}
        }
        self.canvas.sprite(
            look,
            hilt.lerp(tip, 0.5),
            Vec2::new(half, half.min(self.px(0.8))),
            facing,
            ink,
        );
        if let Delivery::Sword { .. } = power.delivery {
            self.canvas.sprite(
                Icon::Hand.id(),
                hilt + facing * (half * 0.2),
                Vec2::splat(self.px(0.3)),
                facing,
                WHITE,
            );
        }
    }

    fn tentacle(&mut self, limb: &Hazard, ink: Ink) {
        // A horde has many, so theirs are dark, with only a bright edge.
        let marrow = limb
            .launch
            .source
            .is_ordinary_enemy()
            .then(|| ink.mix(BLACK, 0.72));
        for (n, pair) in limb.joints.windows(2).enumerate() {
            let from = self.at(pair[0]);
            let to = self.at(pair[1]);
            let width =
                self.px(limb.radius.max(0.3)) * (1.0 - 0.75 * n as f32 / limb.joints.len() as f32);
            if let Some(marrow) = marrow {
                self.canvas.line(from, to, width * 0.7, ink);
                self.canvas.line(from, to, width * 0.45, marrow);
                continue;
            }
            self.canvas.line(from, to, width * 0.8, ink);
            self.canvas.disc(from, width * 0.5, ink);
            self.canvas
                .disc(from, width * 0.2, if n % 2 == 0 { WHITE } else { PANEL });
        }
    }
}
