//! Blades and tentacles: hazards that stay joined to the head that wields them.

use crate::base::{Vec2, math};
use crate::content::{Delivery, Origin, Power, Tag, Whom};
use crate::sim::combat::Combat;
use crate::sim::combat::instant::Line;
use crate::sim::field::crowd::{Member, ROUNDING};
use crate::sim::model::attacks::{Hazard, Launch};
use crate::sim::model::body::Body;
use crate::sim::model::mount::Mount;
use std::f32::consts::PI;

/// A sword's hand spends this share of the attack moving out, and the rest swinging.
const REACHING: f32 = 0.3;
const DAGGER_LENGTH: f32 = 0.9;
/// A dagger or a tentacle moves this much faster than it needs to, and so rests a moment at full stretch.
const DAGGER_HURRY: f32 = 1.15;
const TENTACLE_HURRY: f32 = 1.25;
const TENTACLE_JOINTS: usize = 18;
/// How far a returning tentacle's legs bow aside and any other's ripple, as shares of their length.
const TENTACLE_BOW: f32 = 0.3;
const TENTACLE_RIPPLE: f32 = 0.07;

pub(super) fn is_blade(delivery: &Delivery) -> bool {
    matches!(
        delivery,
        Delivery::Dagger { .. } | Delivery::Sword { .. } | Delivery::Saber { .. }
    )
}

/// Whether a firing property changes anything about a power.
pub fn property_applies(property: Tag, power: &Power) -> bool {
    // A power that touches nobody works only by what it does when cast, as a mint does.
    let delivery = if power.whom == Whom::Nobody {
        &Delivery::Direct
    } else {
        &power.delivery
    };
    let is_direct = matches!(delivery, Delivery::Direct);
    let is_shot = matches!(delivery, Delivery::Missile { .. });
    let is_ray = matches!(delivery, Delivery::Ray { .. });
    let is_bolt = matches!(delivery, Delivery::Chain { .. });
    let is_instant = is_direct || is_ray || is_bolt || matches!(delivery, Delivery::Burst { .. });
    match property {
        Tag::Polar => is_shot || is_ray,
        Tag::Orbiting => is_shot,
        Tag::Returning => is_shot || is_ray || matches!(delivery, Delivery::Tentacle { .. }),
        Tag::Predictive => !is_instant,
        Tag::Homing => !is_direct && !is_bolt,
        Tag::Funnel | Tag::Bidirectional | Tag::Omni => !is_direct,
        _ => true,
    }
}

impl Combat<'_> {
    pub(super) fn mount_of(&self, launch: &Launch) -> Option<(Body<'_>, &Mount)> {
        let body = self.bodies.living(launch.source.owner)?;
        Some((body, body.mounts().get(usize::from(launch.mount?))?))
    }

    pub(super) fn run_limb(&mut self, limb: &mut Hazard, power: &'static Power) {
        let launch = limb.launch;
        let last_tip = limb.joints.last().copied();
        limb.joints = self.joints(&launch, power, limb.progress());
        limb.pos = limb.joints[limb.joints.len() - 1];
        if matches!(power.delivery, Delivery::Sword { .. }) && limb.progress() < REACHING {
            return;
        }
        let near = self.unstruck_near(limb, power, last_tip);
        if near.is_empty() {
            return;
        }
        let pieces = limb.joints.windows(2).map(|pair| (pair[0], pair[1]));
        // The tip's own path is cut too, or a quick blade would step over things.
        let tips_path = last_tip.map(|from| (from, limb.pos));
        let reach = limb.radius / 2.0;
        for (from, to) in pieces.chain(tips_path) {
            let touches = |member: &Member| {
                let nearest = member.pos.nearest_on(from, to);
                member.pos.is_within(reach + member.radius, nearest)
            };
            if near.iter().any(touches) {
                let line = Line { from, to };
                self.hit_line(&launch, power, line, limb.radius, &mut limb.struck);
            }
        }
    }

    /// Whoever a limb might newly touch. A horde wields a thousand tentacles of many joints, and most touch nobody, so
    /// one search round the whole limb spares them a search for each joint.
    fn unstruck_near(
        &mut self,
        limb: &Hazard,
        power: &Power,
        last_tip: Option<Vec2>,
    ) -> Vec<Member> {
        let spine = Line {
            from: limb.joints[0],
            to: limb.pos,
        };
        let straying =
            |point: &Vec2| (*point - point.nearest_on(spine.from, spine.to)).length_squared();
        let points = limb.joints.iter().chain(&last_tip);
        let furthest = points.map(straying).fold(0.0, math::at_least).sqrt();
        let reach = furthest + limb.radius / 2.0 + ROUNDING;
        let found = self.find_along(&limb.launch.source, power, spine, reach, false);
        let is_new = |member: &&Member| !limb.struck.contains(&member.id);
        let near = found.iter().filter(is_new).copied().collect();
        self.queue.search_buffer = found;
        near
    }

    /// Where it is joined: at its mount, or else on its caster, or else where it started.
    fn root_of(&self, launch: &Launch, power: &Power) -> Vec2 {
        if let Some((body, mount)) = self.mount_of(launch) {
            return mount.muzzle(body);
        }
        match self.bodies.get(launch.source.owner) {
            Some(caster) if power.pattern.from == Origin::Caster => caster.pos,
            _ => launch.from,
        }
    }

    fn joints(&self, launch: &Launch, power: &Power, progress: f32) -> Vec<Vec2> {
        let root = self.root_of(launch, power);
        match power.delivery {
            Delivery::Dagger { .. } => {
                let line = (launch.aim - launch.from).capped(launch.range);
                let there_and_back = 1.0 - (2.0 * progress - 1.0).abs();
                let tip = root + line * (there_and_back * DAGGER_HURRY).min(1.0);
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
                let turned = self.mount_of(launch).map_or(0.0, |(_, mount)| {
                    math::wrap(mount.state.angle - mount.state.fired_at)
                });
                vec![
                    root,
                    root + Vec2::from_angle(launch.angle + turned) * launch.range,
                ]
            }
            _ => self.tentacle(launch, root, progress),
        }
    }

    /// The places that a tentacle bends through, each leg an equal share of its length.
    fn tentacle_route(&self, launch: &Launch, root: Vec2) -> Vec<Vec2> {
        let view = self.view();
        let returns = launch.tags.has(Tag::Returning);
        let first = if launch.tags.has(Tag::Homing) {
            view.nearest_foe(&launch.source, root, launch.range)
        } else {
            None
        };
        // It shares its length out only when a share still reaches the first enemy, or a crowd would be safe from it.
        let share = launch.range / if returns { 3.0 } else { 2.0 };
        let second = match first {
            Some(first) if first.pos.is_within(share + first.radius, root) => {
                view.nearest_foe_but(&launch.source, first.pos, launch.range, &[first.id])
            }
            _ => None,
        };
        let legs = 1 + u8::from(second.is_some()) + u8::from(returns);
        let leg = launch.range / f32::from(legs);

        let bend = root + first.map_or(launch.heading() * leg, |foe| (foe.pos - root).capped(leg));
        let mut route = vec![root, bend];
        if let Some(foe) = second {
            route.push(bend + (foe.pos - bend).capped(leg));
        }
        if returns {
            route.push(root);
        }
        route
    }

    fn tentacle(&self, launch: &Launch, root: Vec2, progress: f32) -> Vec<Vec2> {
        let route = self.tentacle_route(launch, root);
        let legs = route.len() as u8 - 1;
        let extended = (math::sin(progress * PI) * TENTACLE_HURRY).clamp(0.0, 1.0);
        // A horde wields a thousand. Each step is taken for all joints at once, so that none waits on the one before.
        let places: [(u8, f32); TENTACLE_JOINTS + 1] = std::array::from_fn(|index| {
            let along = index as f32 / TENTACLE_JOINTS as f32 * extended * f32::from(legs);
            let leg = (along as u8).min(legs - 1);
            (leg, along - f32::from(leg))
        });
        // Each leg bows to one side or ripples, but passes exactly through its ends.
        let bows = if launch.tags.has(Tag::Returning) {
            [TENTACLE_BOW; TENTACLE_JOINTS + 1]
        } else {
            places.map(|(_, share)| TENTACLE_RIPPLE * math::sin(share * 7.0 - progress * 9.0))
        };
        let swells = places.map(|(_, share)| math::sin(share * PI));

        let mut joints = Vec::with_capacity(places.len());
        for (index, (leg, share)) in places.into_iter().enumerate() {
            let from = route[usize::from(leg)];
            let to = route[usize::from(leg) + 1];
            let aside = (to - from).perpendicular() * (bows[index] * swells[index]);
            joints.push(from.lerp(to, share) + aside);
        }
        joints
    }
}
