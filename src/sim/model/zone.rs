//! The ground that an attack will cover: what a warning shows, and what a player must step out of.

use crate::base::{Vec2, math};
use crate::content::{Content, Delivery, Origin, Power, Tag};
use crate::sim::model::attacks::Launch;
use crate::sim::model::body::Body;
use crate::sim::model::mount::Mount;
use crate::sim::model::source::{Credit, Source};
use std::f32::consts::FRAC_PI_2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Zone {
    Lane {
        from: Vec2,
        to: Vec2,
        half_width: f32,
    },
    Ring {
        centre: Vec2,
        radius: f32,
    },
}

impl Zone {
    /// From a point to its edge. Inside it, this is negative.
    pub fn gap_to(self, point: Vec2) -> f32 {
        match self {
            Zone::Lane {
                from,
                to,
                half_width,
            } => point.distance(point.nearest_on(from, to)) - half_width,
            Zone::Ring { centre, radius } => point.distance(centre) - radius,
        }
    }

    /// What a cast covers. Whatever goes several ways at once, or curves, is given the ring that holds it all.
    pub fn of(power: &Power, launch: &Launch) -> Option<Zone> {
        let pattern = &power.pattern;
        let scatter = if pattern.from == Origin::Target {
            pattern.scatter.0
        } else {
            0.0
        };
        let ring = |centre: Vec2, radius: f32| {
            Some(Zone::Ring {
                centre,
                radius: radius + scatter,
            })
        };
        let half_spread = pattern.spread.radians().abs() / 2.0;
        let is_fanned = pattern.count.0 > 1 && pattern.angle_between.0 != 0.0;
        let strays = [Tag::Omni, Tag::Bidirectional, Tag::Polar, Tag::Orbiting]
            .into_iter()
            .any(|tag| launch.tags.has(tag));
        let lane = |half_width: f32| {
            if is_fanned || strays || half_spread >= FRAC_PI_2 {
                return ring(launch.from, launch.range + half_width);
            }
            Some(Zone::Lane {
                from: launch.from,
                to: launch.from
                    + Vec2::from_angle(launch.angle + pattern.turn.radians()) * launch.range,
                half_width: half_width + scatter + launch.range * math::sin(half_spread),
            })
        };
        match power.delivery {
            Delivery::Missile { radius, .. } | Delivery::Rush { radius, .. } => lane(radius.0),
            Delivery::Ray { width }
            | Delivery::Dagger { width, .. }
            | Delivery::Saber { width } => lane(width.0 / 2.0),
            Delivery::Tentacle { width, .. } if !launch.tags.has(Tag::Homing) => {
                lane(width.0 / 2.0)
            }
            Delivery::Tentacle { .. } | Delivery::Sword { .. } | Delivery::Chain { .. } => {
                ring(launch.from, launch.range)
            }
            Delivery::Burst { radius, .. } => ring(
                launch.from,
                radius.map_or(launch.range, |radius| radius.0) * launch.area,
            ),
            Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => {
                ring(launch.aim, radius.0 * launch.area)
            }
            Delivery::Field { radius, speed, .. } if speed.0 > 0.0 => lane(radius.0 * launch.area),
            Delivery::Field {
                radius, follows, ..
            } => ring(
                launch.from,
                radius.0 * launch.area + follows.map_or(0.0, |distance| distance.0),
            ),
            Delivery::Direct | Delivery::Repeater { .. } => None,
        }
    }

    /// What a mount would cover if it attacked now, the way that it points.
    pub fn of_mount(content: &Content, body: Body, mount: &Mount) -> Option<Zone> {
        let power = &content[mount.power];
        power.damage.as_ref()?;
        let from = mount.muzzle(body);
        let range = mount.stats(content, body).range;
        let aim = from + Vec2::from_angle(mount.state.angle) * range;
        let nobody = Source::of_nature(Credit::Decay, body.side);
        let launch = Launch {
            range,
            ..Launch::new(content, mount.power, nobody, from, aim).by(content, body)
        };
        match power.delivery {
            // Where these will come down is not known until they are thrown.
            Delivery::Shell { .. } | Delivery::Mine { .. } => None,
            _ => Zone::of(power, &launch),
        }
    }
}
