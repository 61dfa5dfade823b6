//! The effects of attacks: recoil, muzzle flashes, rays, bolts and bursts.

use super::{Effects, LastShot, Visual};
use crate::base::Vec2;
use crate::client::art::{HOSTILE, Ink};
use crate::client::scene::Camera;
use crate::client::scene::attacks::look_of;
use crate::content::{Delivery, Origin};
use crate::sim::{Body, Event, World};
use std::f32::consts::PI;

/// A smaller burst than this, in tiles, does not shake the view.
const LEAST_SHAKING_BURST: f32 = 1.5;
/// The time between two shakes from bursts, or a battery of rockets would never let the view rest.
const SHAKE_REST: f32 = 0.5;

/// An attack that starts this many tiles off the screen may still reach onto it.
const LONGEST_REACH: f32 = 24.0;

impl Effects {
    pub(super) fn on_attack_event(
        &mut self,
        world: &World,
        event: &Event,
        camera: &Camera,
        flashes: f32,
    ) {
        let (Event::Cast { power, at, .. }
        | Event::Streak {
            power, from: at, ..
        }
        | Event::Burst { power, at, .. }
        | Event::ShotEnded { power, at, .. }) = *event
        else {
            return;
        };
        let power = &world.content()[power];
        let Some(look) = look_of(power, self.rolls.bits()) else {
            return;
        };
        if !camera.sees(at, LONGEST_REACH) {
            return;
        }
        let ink = match *event {
            // An ordinary enemy's bolts and blasts are as red as its shots.
            Event::Streak {
                by_ordinary_enemy: true,
                ..
            }
            | Event::Burst {
                by_ordinary_enemy: true,
                ..
            } => HOSTILE,
            _ => Ink::from(world.content()[look].colour),
        };
        let lingers = |usual| {
            if power.look.lingers.0 > 0.0 {
                power.look.lingers.0
            } else {
                usual
            }
        };
        match *event {
            Event::Cast {
                caster,
                angle,
                mount,
                ..
            } if mount.is_some()
                || world
                    .bodies()
                    .get(caster)
                    .is_some_and(|body| body.player().is_some() && body.pos.is_within(1.5, at)) =>
            {
                let shot = LastShot {
                    when: self.seconds,
                    pose: power.casting.pose,
                };
                self.shots
                    .insert((caster.serial, mount.unwrap_or(0).into()), shot);
                if matches!(
                    power.delivery,
                    Delivery::Missile { .. } | Delivery::Shell { .. } | Delivery::Ray { .. }
                ) {
                    let muzzle = at + Vec2::from_angle(angle) * 0.95;
                    let is_enemy = world.bodies().get(caster).and_then(Body::enemy).is_some();
                    // A volley of theirs would add up to a glare.
                    if !is_enemy {
                        self.flash(muzzle, 0.7, ink.fade(flashes), 0.08);
                    }
                }
            }
            Event::Streak { to, .. } if matches!(power.delivery, Delivery::Chain { .. }) => {
                let seed = self.rolls.bits();
                let visual = Visual::Lightning { to, seed };
                self.add(visual, at, ink, lingers(0.18));
            }
            Event::Streak { to, width, .. } => {
                self.add(Visual::Ray { to, width }, at, ink, lingers(0.2))
            }
            Event::Burst { radius, angle, .. } => {
                let half = if let Delivery::Burst { arc: Some(arc), .. } = power.delivery {
                    arc.radians() / 2.0
                } else {
                    PI
                };
                let angles = (angle - half, angle + half);
                self.add(Visual::Ring { radius, angles }, at, ink, lingers(0.3));
                if power.damage.is_some() && half >= PI {
                    self.flash(at, radius * 1.2, ink.fade(0.6 * flashes), 0.2);
                    // A blast lands somewhere, unlike a pulse round its caster.
                    let lands = !matches!(power.delivery, Delivery::Burst { .. })
                        || power.pattern.from == Origin::Target;
                    if lands && radius >= LEAST_SHAKING_BURST {
                        self.shake_for_burst(radius, at.distance(camera.centre));
                    }
                }
            }
            Event::ShotEnded { heading, .. } => {
                let size = power.look.size.map_or(0.25, |size| size.0);
                let visual = Visual::Sprite {
                    look,
                    size,
                    facing: heading,
                };
                self.add(visual, at, ink, lingers(0.2));
            }
            _ => {}
        }
    }

    fn shake_for_burst(&mut self, radius: f32, distance: f32) {
        let strength = (0.08 * radius).min(0.25) * (1.0 - distance / 20.0);
        if strength > self.shake && self.seconds - self.burst_shook_at >= SHAKE_REST {
            self.shake = strength;
            self.burst_shook_at = self.seconds;
        }
    }
}
