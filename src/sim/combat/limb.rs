//! Blades and tentacles: hazards that stay joined to the head that wields them.

use crate::sim::prelude::*;
use std::f32::consts::PI;

/// A sword's hand spends this share of the attack moving out, and the rest swinging.
const REACHING: f32 = 0.3;
const DAGGER_LENGTH: f32 = 0.9;
const TENTACLE_JOINTS: usize = 18;

impl Delivery {
    pub fn is_blade(&self) -> bool {
        matches!(
            self,
            Delivery::Dagger { .. } | Delivery::Sword { .. } | Delivery::Saber { .. }
        )
    }
}

/// Whether a firing property changes anything about a power, for the placement preview.
pub fn applies(property: Tag, power: &Power) -> bool {
    use Delivery::*;
    // A power that touches nobody works only by what it does when cast, as a mint does.
    let delivery = if power.whom == Whom::Nobody {
        &Direct
    } else {
        &power.delivery
    };
    match property {
        Tag::Polar => matches!(delivery, Missile { .. } | Ray { .. }),
        Tag::Orbiting => matches!(delivery, Missile { .. }),
        Tag::Returning => matches!(delivery, Missile { .. } | Ray { .. } | Tentacle { .. }),
        Tag::Predictive => !matches!(delivery, Direct | Ray { .. } | Burst { .. } | Chain { .. }),
        Tag::Homing => !matches!(delivery, Direct | Chain { .. }),
        Tag::Funnel | Tag::Bidirectional | Tag::Omni => !matches!(delivery, Direct),
        _ => true,
    }
}

impl World {
    pub(super) fn mount_of(&self, launch: &Launch) -> Option<(&Body, &Mount)> {
        let body = self.bodies.living(launch.source.owner)?;
        Some((body, body.mounts.get(usize::from(launch.mount?))?))
    }

    pub(super) fn run_limb(&mut self, limb: &mut Hazard, power: &'static Power) {
        let (launch, progress) = (limb.launch, limb.progress());
        let held = self
            .mount_of(&launch)
            .map(|(body, mount)| (mount.muzzle(body), mount.state));
        let carried = || {
            self.bodies
                .get(launch.source.owner)
                .filter(|_| power.pattern.from == Origin::Caster)
                .map(|body| body.pos)
        };
        let root = held
            .map(|(muzzle, _)| muzzle)
            .or_else(carried)
            .unwrap_or(launch.from);
        let last_tip = limb.joints.last().copied();
        limb.joints = match power.delivery {
            Delivery::Dagger { .. } => {
                let line = (launch.aim - launch.from).capped(launch.range);
                let tip = root + line * ((1.0 - (2.0 * progress - 1.0).abs()) * 1.15).min(1.0);
                vec![tip - launch.heading() * DAGGER_LENGTH, tip]
            }
            Delivery::Sword { arc, .. } => {
                let blade = launch.range * 2.0 / 3.0;
                let hand = root + launch.heading() * (blade / 2.0 * (progress / REACHING).min(1.0));
                let swing = math::at_least(progress - REACHING, 0.0) / (1.0 - REACHING);
                vec![
                    hand,
                    hand + Vec2::from_angle(launch.angle + arc.radians() * (swing - 0.5)) * blade,
                ]
            }
            Delivery::Saber { .. } => {
                // It keeps its place among the head's muzzles as the head turns on.
                let turned =
                    held.map_or(0.0, |(_, state)| math::wrap(state.angle - state.fired_at));
                vec![
                    root,
                    root + Vec2::from_angle(launch.angle + turned) * launch.range,
                ]
            }
            _ => self.tentacle(&launch, root, progress),
        };
        limb.pos = limb.joints[limb.joints.len() - 1];
        if matches!(power.delivery, Delivery::Sword { .. }) && progress < REACHING {
            return;
        }
        for index in 1..limb.joints.len() {
            self.cut(
                &launch,
                power,
                (limb.joints[index - 1], limb.joints[index]),
                limb.radius,
                &mut limb.struck,
            );
        }
        // The tip's own path is cut too, or a quick blade would step over things.
        last_tip.into_iter().for_each(|tip| {
            self.cut(
                &launch,
                power,
                (tip, limb.pos),
                limb.radius,
                &mut limb.struck,
            )
        });
    }

    /// The places that a tentacle bends through, each leg an equal share of its length.
    fn tentacle_route(&self, launch: &Launch, root: Vec2) -> Vec<Vec2> {
        let returning = launch.tags.has(Tag::Returning);
        let first = launch
            .tags
            .has(Tag::Homing)
            .then(|| self.nearest_foe(&launch.source, root, launch.range))
            .flatten();
        // It shares its length out only when a share still reaches the first enemy, or a crowd would be safe from it.
        let share = launch.range / if returning { 3.0 } else { 2.0 };
        let second = first
            .filter(|first| first.pos.is_within(share + first.radius, root))
            .and_then(|first| {
                self.nearest_foe_but(&launch.source, first.pos, launch.range, &[first.id])
            });
        let leg = launch.range / f32::from(1 + u8::from(second.is_some()) + u8::from(returning));
        let mut route = vec![
            root,
            root + first.map_or(launch.heading() * leg, |foe| (foe.pos - root).capped(leg)),
        ];
        route.extend(second.map(|foe| route[1] + (foe.pos - route[1]).capped(leg)));
        route.extend(returning.then_some(root));
        route
    }

    fn tentacle(&self, launch: &Launch, root: Vec2, progress: f32) -> Vec<Vec2> {
        let route = self.tentacle_route(launch, root);
        let (legs, extended) = (
            route.len() - 1,
            (math::sin(progress * PI) * 1.25).clamp(0.0, 1.0),
        );
        let joint = |index: usize| {
            let along = index as f32 / TENTACLE_JOINTS as f32 * extended * legs as f32;
            let leg = (along as usize).min(legs - 1);
            let (from, to, share) = (route[leg], route[leg + 1], along - leg as f32);
            // Each leg bows to one side or ripples, but passes exactly through its ends.
            let bow = if launch.tags.has(Tag::Returning) {
                0.3
            } else {
                0.07 * math::sin(share * 7.0 - progress * 9.0)
            };
            from.lerp(to, share) + (to - from).perpendicular() * (bow * math::sin(share * PI))
        };
        (0..=TENTACLE_JOINTS).map(joint).collect()
    }
}
