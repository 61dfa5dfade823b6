//! Deliveries that are over at once: direct touches, bursts, rays and bolts.

use crate::sim::prelude::*;
use std::f32::consts::PI;

/// How many straight pieces a spiralling ray is made of.
const SPIRAL_PIECES: u8 = 10;

type Line = (Vec2, Vec2);

impl World {
    /// Every body that a power could touch within `reach` of a line. Hand the list back to `self.work.found`.
    pub(super) fn find_along(
        &mut self,
        source: &Source,
        power: &Power,
        (from, to): Line,
        reach: f32,
        is_area: bool,
    ) -> Vec<Member> {
        let mut found = std::mem::take(&mut self.work.found);
        found.clear();
        let sieve = source.sieve(power, is_area);
        let (centre, half) = (
            from.lerp(to, 0.5),
            Vec2::new((to.x - from.x).abs(), (to.y - from.y).abs()) * 0.5 + Vec2::splat(reach),
        );
        let mut consider = |member: &Member| {
            if member
                .pos
                .is_within(reach + member.radius, member.pos.nearest_on(from, to))
            {
                found.push(*member);
            }
        };
        if sieve.wanted.any(Traits::HORDE) {
            self.crowds.creatures.each_in_box(
                centre,
                half,
                sieve.without(Traits::KEEPER),
                &mut consider,
            );
        }
        let holdings = sieve.without(Traits::STRUCTURE.when(!source.reaches_structures(power)));
        self.crowds
            .holdings
            .each_in_box(centre, half, holdings, consider);
        found
    }

    /// Touches everything in a circle, or in the part of it within `half_arc` of the launch's heading.
    pub(super) fn touch_area(&mut self, launch: &Launch, centre: Vec2, radius: f32, half_arc: f32) {
        let (power, heading) = (&self.content()[launch.power], launch.heading());
        let mut found = self.find_along(&launch.source, power, (centre, centre), radius, true);
        if half_arc < PI {
            let least = math::cos(half_arc);
            found.retain(|member| {
                (member.pos - centre).unit().dot(heading) >= least
                    || member.pos.is_within(member.radius, centre)
            });
        }
        if power.single {
            found.sort_by(|a, b| a.pos.distance(centre).total_cmp(&b.pos.distance(centre)));
        }
        let mut contact = Contact {
            from: centre,
            heading,
            area: Some(radius),
            first: true,
        };
        for member in &found {
            if self.touch(&launch.source, power, member.id, &contact) == Touch::Landed {
                contact.first = false;
                if power.single {
                    break;
                }
            }
        }
        self.work.found = found;
    }

    pub(super) fn burst(&mut self, launch: &Launch, centre: Vec2, radius: f32, half_arc: f32) {
        self.events.push(Event::Burst {
            power: launch.power,
            at: centre,
            radius,
            angle: launch.angle,
        });
        self.touch_area(launch, centre, radius, half_arc);
        self.finish(launch, centre);
    }

    /// Queues what a power does where it ends.
    pub(super) fn finish(&mut self, launch: &Launch, at: Vec2) {
        let on_end = &self.content()[launch.power].on_end;
        if !on_end.is_empty() {
            self.work.queue(Job::new(
                on_end,
                launch.source,
                Scene::at(at, launch.heading()),
            ));
        }
    }

    pub(super) fn deliver_direct(&mut self, launch: &Launch, power: &'static Power) {
        let on_self = power.whom == Whom::Allies && power.pattern.from == Origin::Caster;
        let target = self.bodies.living(if on_self {
            launch.source.owner
        } else {
            launch.target
        });
        let fits = |body: &&Body| match power.whom {
            Whom::Foes => {
                body.side != launch.source.side || (launch.source.crossfire && body.is_creature())
            }
            Whom::Allies => body.side == launch.source.side,
            Whom::Everyone => true,
            Whom::Nobody => false,
        };
        if let Some((id, to)) = target.filter(fits).map(|body| (body.id, body.pos)) {
            if !power.look.looks.is_empty() {
                self.events.push(Event::Streak {
                    power: launch.power,
                    from: launch.from,
                    to,
                    width: 0.1,
                });
            }
            self.touch(
                &launch.source,
                power,
                id,
                &Contact {
                    from: launch.from,
                    heading: launch.heading(),
                    area: None,
                    first: true,
                },
            );
        }
        self.finish(launch, launch.aim);
    }

    pub(super) fn deliver_ray(&mut self, launch: &Launch, power: &'static Power, width: f32) {
        let (rules, source) = (&self.rules().properties, &launch.source);
        let mut struck: Vec<_> = launch.skipped(power).into_iter().collect();
        let pieces = if launch.tags.has(Tag::Polar) {
            SPIRAL_PIECES
        } else {
            1
        };
        let mut path = vec![launch.from];
        for piece in 1..=pieces {
            let share = f32::from(piece) / f32::from(pieces);
            let (from, twist) = (
                path[path.len() - 1],
                if pieces > 1 {
                    share * rules.polar_turn.radians() / 2.0
                } else {
                    0.0
                },
            );
            let to = launch.from + Vec2::from_angle(launch.angle + twist) * (launch.range * share);
            let stop = first_stop(from, to, |tile| {
                self.lots.stops(tile, Mover::shot_of(source.side))
            });
            path.push(stop.unwrap_or(to));
            self.sweep_ray(
                launch,
                power,
                (from, stop.unwrap_or(to)),
                width,
                &mut struck,
            );
            if let Some(stop) = stop {
                self.work.queue(Job::new(
                    &power.on_wall,
                    *source,
                    Scene::at(stop, launch.heading()),
                ));
                break;
            }
        }
        let end = path[path.len() - 1];
        if launch.tags.has(Tag::Homing) {
            let last_foe = struck
                .iter()
                .rev()
                .filter_map(|&id| self.bodies.get(id))
                .find(|body| body.side != source.side);
            let mut from = last_foe.map_or(end, |foe| foe.pos);
            for _ in 0..rules.ray_bounces.0 {
                let Some(next) = self.nearest_foe_but(source, from, rules.homing_reach.0, &struck)
                else {
                    break;
                };
                let stop = first_stop(from, next.pos, |tile| {
                    self.lots.stops(tile, Mover::shot_of(source.side))
                });
                self.sweep_ray(
                    launch,
                    power,
                    (from, stop.unwrap_or(next.pos)),
                    width,
                    &mut struck,
                );
                if stop.is_some() {
                    break;
                }
                from = next.pos;
            }
        }
        if launch.tags.has(Tag::Returning) {
            struck.clear();
            path.windows(2).rev().for_each(|piece| {
                self.sweep_ray(launch, power, (piece[1], piece[0]), width, &mut struck)
            });
        }
        self.finish(launch, end);
    }

    fn sweep_ray(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        (from, to): Line,
        width: f32,
        struck: &mut Vec<BodyId>,
    ) {
        self.events.push(Event::Streak {
            power: launch.power,
            from,
            to,
            width,
        });
        self.cut(launch, power, (from, to), width, struck);
    }

    /// Touches, in order along a line, each body that is not yet in `struck`, and adds it there.
    pub(super) fn cut(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        (from, to): Line,
        width: f32,
        struck: &mut Vec<BodyId>,
    ) {
        let mut found = self.find_along(&launch.source, power, (from, to), width / 2.0, false);
        found.retain(|member| !struck.contains(&member.id));
        found.sort_by(|a, b| {
            a.pos
                .share_along(from, to)
                .total_cmp(&b.pos.share_along(from, to))
        });
        let heading = (to - from).unit();
        for member in &found {
            let entry = member.pos.nearest_on(from, to) - heading * member.radius;
            self.touch(
                &launch.source,
                power,
                member.id,
                &Contact {
                    from: entry,
                    heading,
                    area: None,
                    first: struck.is_empty(),
                },
            );
            struck.push(member.id);
        }
        self.work.found = found;
    }

    pub(super) fn deliver_chain(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        jumps: u32,
        reach: f32,
        bolts: u32,
    ) {
        let (skipped, at) = (launch.skipped(power), launch.from);
        let mut starts = self.find_along(&launch.source, power, (at, at), launch.range, false);
        let is_ahead =
            |member: &Member| !launch.fanned || (member.pos - at).dot(launch.heading()) >= 0.0;
        starts.retain(|member| {
            Some(member.id) != skipped
                && is_ahead(member)
                && self.is_touchable(launch, power, member)
        });
        // The first bolt goes to whoever was aimed at, and the rest to the nearest.
        let rank = |member: &Member| {
            if member.id == launch.target {
                -1.0
            } else {
                (member.pos - at).length_squared()
            }
        };
        starts.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        for (bolt, &start) in starts.iter().take(bolts as usize).enumerate() {
            let (mut from, mut next, mut visited) = (at, Some(start), Vec::from_iter(skipped));
            for jump in 0..=jumps {
                let Some(victim) = next else { break };
                self.events.push(Event::Streak {
                    power: launch.power,
                    from,
                    to: victim.pos,
                    width: 0.1,
                });
                let contact = Contact {
                    from,
                    heading: (victim.pos - from).unit(),
                    area: None,
                    first: bolt == 0 && jump == 0,
                };
                self.touch(&launch.source, power, victim.id, &contact);
                visited.push(victim.id);
                from = victim.pos;
                let fits = |member: &Member| {
                    !visited.contains(&member.id) && self.is_touchable(launch, power, member)
                };
                next = self.crowds.creatures.nearest(
                    reach,
                    from,
                    launch.source.sieve(power, false),
                    fits,
                );
            }
            self.finish(launch, from);
        }
        self.work.found = starts;
    }

    pub(super) fn is_touchable(&self, launch: &Launch, power: &Power, member: &Member) -> bool {
        self.bodies
            .living(member.id)
            .is_some_and(|body| launch.source.may_touch(power, body))
    }
}
