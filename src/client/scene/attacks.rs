//! Shots, hazards, limbs, and the shapes that announce an attack.

use crate::base::{BodyId, DT, Id, Ticks, Vec2};
use crate::client::art::{DIM, GROUND, Ink, PANEL, RED, RIGHT, WHITE, YELLOW};
use crate::client::scene::{Painter, faintness};
use crate::client::symbols::Icon;
use crate::client::symbols::tree_ink;
use crate::content::{Delivery, Look, Origin, Power, Whom};
use crate::sim::{Body, Hazard, Launch, Side, World};
use std::f32::consts::{PI, TAU};

const WARNINGS_AT_FULL_STRENGTH: usize = 3;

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

/// An enemy's attacks wear its tree's colour, so that they are never taken for a tower's.
pub(super) fn attack_ink(world: &World, owner: BodyId, look: Id<Look>) -> Ink {
    let own = world.content()[look].colour.into();
    world
        .bodies
        .get(owner)
        .and_then(Body::enemy)
        .map_or(own, |enemy| {
            tree_ink(world, enemy.breed.map(|breed| breed.tree)).mix(WHITE, 0.25)
        })
}

impl Painter<'_> {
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
        for shot in self
            .world
            .shots
            .iter()
            .filter(|shot| self.camera.sees(shot.pos, 2.0))
        {
            let power = &self.content[shot.power];
            let Some(look) = look_of(power, (self.world.now - shot.age).0) else {
                continue;
            };
            let at = self.at(shot.pos - shot.velocity * self.lag);
            let progress = shot.age.0 as f32 / shot.life.0.max(1) as f32;
            let mut ink = attack_ink(self.world, shot.source.owner, look);
            let mut size = self.px(power.look.size.map_or(shot.radius, |size| size.0));
            if power.look.billows {
                ink = ink
                    .mix(YELLOW, 0.5 - progress)
                    .fade(1.15 - progress)
                    .light();
                size = size * (0.45 + progress);
            } else if self.world.shots.len() < 1_500 {
                // A dark rim sets it apart from the towers and the glare that it flies over.
                self.canvas
                    .disc(at, size * 1.2 + self.px(0.06), GROUND.fade(0.7));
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

    pub(super) fn hazards(&mut self, on_floor: bool) {
        for hazard in self
            .world
            .hazards
            .iter()
            .filter(|hazard| self.camera.sees(hazard.pos, hazard.radius + 8.0))
        {
            let power = &self.content[hazard.launch.power];
            if let Some(look) = look_of(power, (self.world.now - hazard.age).0)
                .filter(|_| power.look.floor == on_floor)
            {
                self.hazard(hazard, power, look);
            }
        }
    }

    fn hazard(&mut self, hazard: &Hazard, power: &Power, look: Id<Look>) {
        let at = self.at(hazard.pos);
        let radius = self.px(hazard.radius);
        let ink = attack_ink(self.world, hazard.launch.source.owner, look);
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
                            ink.fade(0.3).light(),
                        );
                    }
                    return;
                }
                self.canvas.disc(at, radius, ink.fade(0.08));
                self.canvas.ring(at, radius, self.hair(), ink.fade(0.4));
                self.canvas
                    .sprite(look, at, size((hazard.radius * 0.75).min(1.5)), facing, ink);
            }
            Delivery::Mine { .. } => self.canvas.sprite(
                look,
                at,
                size(0.3),
                facing,
                ink.fade((1.0 - hazard.progress()) * 10.0),
            ),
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
        for (n, pair) in limb.joints.windows(2).enumerate() {
            let from = self.at(pair[0]);
            let to = self.at(pair[1]);
            let width =
                self.px(limb.radius.max(0.3)) * (1.0 - 0.75 * n as f32 / limb.joints.len() as f32);
            self.canvas.line(from, to, width * 0.8, ink);
            self.canvas.disc(from, width * 0.5, ink);
            self.canvas
                .disc(from, width * 0.2, if n % 2 == 0 { WHITE } else { PANEL });
        }
    }

    /// Every attack that is winding up shows the ground that it will cover, filling as its moment comes.
    pub(super) fn warnings(&mut self) {
        let world = self.world;
        let camera = self.camera;
        let nearby = world
            .pending
            .iter()
            .filter(|pending| camera.sees(pending.launch.from, 40.0));
        let in_a_crowd = faintness(nearby.clone().count(), WARNINGS_AT_FULL_STRENGTH);
        for pending in nearby {
            let launch = &pending.launch;
            let power = &self.content[pending.launch.power];
            let fill = if world.crowds.bosses.contains(&launch.source.owner) {
                1.0
            } else {
                in_a_crowd
            };
            let is_hostile = launch.source.side == Side::Horde;
            let own = look_of(power, 0).map_or(WHITE, |look| self.canvas.ink_of(look));
            let ink = if is_hostile {
                RED.mix(own, 0.2)
            } else {
                own.fade(0.6)
            };
            let progress = (self.world.now - pending.began).seconds()
                / (pending.due - pending.began).seconds().max(DT);
            match (pending.winding_up, power.pattern.scatter.0) {
                (true, 0.0) => {
                    for n in 0..power.pattern.count.0 {
                        self.footprint(
                            &launch.turned(power.pattern.turn_of(n)),
                            power,
                            progress,
                            ink,
                            fill,
                        );
                    }
                }
                (true, scatter) => self.canvas.dashed_ring(
                    self.at(launch.aim),
                    self.px(scatter),
                    self.hair() * 1.5,
                    ink,
                ),
                (false, _) if is_hostile || power.pattern.from == Origin::Target => {
                    self.footprint(launch, power, progress, ink, fill)
                }
                (false, _) => {}
            }
        }
    }

    fn footprint(&mut self, launch: &Launch, power: &Power, progress: f32, ink: Ink, fill: f32) {
        let full = (0.0, TAU);
        let (centre, radius, angles) = match power.delivery {
            Delivery::Burst { radius, arc } => {
                let cone = arc.map(|arc| {
                    (
                        launch.angle - arc.radians() / 2.0,
                        launch.angle + arc.radians() / 2.0,
                    )
                });
                (
                    launch.from,
                    radius.map_or(launch.range, |radius| radius.0),
                    cone.unwrap_or(full),
                )
            }
            Delivery::Field { radius, .. } => (launch.from, radius.0, full),
            Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => {
                (launch.aim, radius.0, full)
            }
            Delivery::Chain { .. } => (launch.from, launch.range, full),
            Delivery::Sword { arc, .. } => (
                launch.from,
                launch.range,
                (
                    launch.angle - arc.radians() / 2.0,
                    launch.angle + arc.radians() / 2.0,
                ),
            ),
            Delivery::Direct => (launch.aim, 0.8, full),
            Delivery::Missile { radius, .. } | Delivery::Rush { radius, .. } => {
                return self.lane(launch, launch.range, radius.0 * 2.0, progress, ink, fill);
            }
            Delivery::Repeater { count, step, .. } => {
                return self.lane(launch, count.0 as f32 * step.0, step.0, progress, ink, fill);
            }
            Delivery::Ray { width }
            | Delivery::Dagger { width, .. }
            | Delivery::Saber { width }
            | Delivery::Tentacle { width, .. } => {
                return self.lane(launch, launch.range, width.0, progress, ink, fill);
            }
        };
        let at = self.at(centre);
        let radius = self.px(radius * launch.area);
        if power.whom != Whom::Nobody {
            for radius in [radius, radius * progress] {
                self.canvas.wedge(at, radius, angles, ink.fade(0.13 * fill));
            }
        }
        self.canvas.arc(at, radius, angles, self.hair() * 1.5, ink);
    }

    fn lane(
        &mut self,
        launch: &Launch,
        length: f32,
        width: f32,
        progress: f32,
        ink: Ink,
        fill: f32,
    ) {
        let from = self.at(launch.from);
        let heading = launch.heading();
        let along = heading * self.px(length);
        let side = heading.perpendicular() * self.px(width / 2.0);
        for share in [1.0, progress] {
            self.canvas.line(
                from,
                from + along * share,
                self.px(width) * 0.9,
                ink.fade(0.16 * fill),
            );
        }
        for side in [side, side * -1.0] {
            self.canvas
                .line(from + side, from + side + along, self.hair(), ink.fade(0.8));
        }
    }
}
