//! Deliveries that are over at once: direct touches, bursts, rays and bolts.

use crate::base::{BodyId, Vec2, math};
use crate::content::{Delivery, Origin, Power, Tag, Whom};
use crate::sim::combat::Combat;
use crate::sim::combat::hit::{Contact, HitResult};
use crate::sim::combat::queue::{ActionTarget, Job};
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::attacks::Launch;
use crate::sim::model::body::Body;
use crate::sim::model::event::Event;
use crate::sim::model::filter::Traits;
use crate::sim::model::source::Source;
use crate::sim::model::terrain::Ground;
use crate::sim::model::terrain::Stop;
use std::f32::consts::PI;

/// How many mirrors a ray can glance off.
const MOST_GLANCES: u8 = 3;
/// How many straight pieces a spiralling ray is made of.
const SPIRAL_PIECES: u8 = 10;
/// How wide a bolt or a direct touch is drawn.
const BOLT_WIDTH: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub from: Vec2,
    pub to: Vec2,
}

impl Line {
    pub fn point(at: Vec2) -> Line {
        Line { from: at, to: at }
    }
}

impl Combat<'_> {
    /// Every body that a power could hit within `reach` of a line. Hand the list back to the queue's `search_buffer`.
    pub(super) fn find_along(
        &mut self,
        source: &Source,
        power: &Power,
        line: Line,
        reach: f32,
        is_area: bool,
    ) -> Vec<Member> {
        let Line { from, to } = line;
        let mut found = std::mem::take(&mut self.queue.search_buffer);
        found.clear();
        let filter = source.filter(power, is_area);
        let centre = from.lerp(to, 0.5);
        let half =
            Vec2::new((to.x - from.x).abs(), (to.y - from.y).abs()) * 0.5 + Vec2::splat(reach);
        let mut consider = |member: &Member| {
            if member
                .pos
                .is_within(reach + member.radius, member.pos.nearest_on(from, to))
            {
                found.push(*member);
            }
        };
        let crowds = &self.field.crowds;
        if filter.wanted.any(Traits::HORDE) {
            crowds.creatures.each_in_box(
                centre,
                half,
                filter.without(Traits::KEEPER),
                &mut consider,
            );
        }
        let holdings = filter.without(Traits::STRUCTURE.when(!source.reaches_structures(power)));
        crowds
            .holdings
            .each_in_box(centre, half, holdings, consider);
        found
    }

    /// Hits everything in a circle, or in the part of it within `half_arc` of the launch's heading.
    ///
    /// If there is a sorted list of the `struck`, it spares those, and adds the others.
    pub(super) fn hit_area(
        &mut self,
        launch: &Launch,
        centre: Vec2,
        radius: f32,
        half_arc: f32,
        mut struck: Option<&mut Vec<BodyId>>,
    ) {
        let power = &self.content()[launch.power];
        let heading = launch.heading();
        let mut found = self.find_along(&launch.source, power, Line::point(centre), radius, true);
        if half_arc < PI {
            let least_alignment = math::cos(half_arc);
            found.retain(|member| {
                let is_ahead = (member.pos - centre).unit().dot(heading) >= least_alignment;
                is_ahead || member.pos.is_within(member.radius, centre)
            });
        }
        if let Some(struck) = &struck {
            found.retain(|member| struck.binary_search(&member.id).is_err());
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
            if self.hit(&launch.source, power, member.id, &contact) == HitResult::Landed {
                contact.first = false;
                if let Some(struck) = &mut struck {
                    struck.push(member.id);
                }
                if power.single {
                    break;
                }
            }
        }
        if let Some(struck) = struck {
            struck.sort();
        }
        self.queue.search_buffer = found;
    }

    /// Hits, in order along a line, each body that is not yet in `struck`, and adds it there.
    pub(super) fn hit_line(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        line: Line,
        width: f32,
        struck: &mut Vec<BodyId>,
    ) {
        let Line { from, to } = line;
        let mut found = self.find_along(&launch.source, power, line, width / 2.0, false);
        found.retain(|member| !struck.contains(&member.id));
        if let Delivery::Ray { .. } = power.delivery {
            let obstacles = &self.field.obstacles;
            let mover = Mover::shot_of(launch.source.side);
            found.retain(|member| {
                !obstacles.shelters(member, member.pos.nearest_on(from, to), mover)
            });
        }
        found.sort_by(|a, b| {
            a.pos
                .share_along(from, to)
                .total_cmp(&b.pos.share_along(from, to))
        });
        let heading = (to - from).unit();
        for member in &found {
            let entry = member.pos.nearest_on(from, to) - heading * member.radius;
            let contact = Contact {
                from: entry,
                heading,
                area: None,
                first: struck.is_empty(),
            };
            self.hit(&launch.source, power, member.id, &contact);
            struck.push(member.id);
        }
        self.queue.search_buffer = found;
    }

    pub(super) fn burst(&mut self, launch: &Launch, centre: Vec2, radius: f32, half_arc: f32) {
        self.events.push(Event::Burst {
            power: launch.power,
            by_ordinary_enemy: launch.source.is_ordinary_enemy(),
            at: centre,
            radius,
            angle: launch.angle,
        });
        self.hit_area(launch, centre, radius, half_arc, None);
        self.finish(launch, centre);
    }

    /// Queues what a power does where it ends.
    pub(super) fn finish(&mut self, launch: &Launch, at: Vec2) {
        let on_end = &self.content()[launch.power].on_end;
        if !on_end.is_empty() {
            self.queue.push(Job::new(
                on_end,
                launch.source,
                ActionTarget::at(at, launch.heading()),
            ));
        }
    }

    pub(super) fn deliver_direct(&mut self, launch: &Launch, power: &'static Power) {
        let source = &launch.source;
        let is_for_caster = power.whom == Whom::Allies && power.pattern.from == Origin::Caster;
        let id = if is_for_caster {
            source.owner
        } else {
            launch.target
        };
        let fits = |body: &Body| match power.whom {
            Whom::Foes => body.side != source.side || (source.crossfire && body.is_creature()),
            Whom::Allies => body.side == source.side,
            Whom::Everyone => true,
            Whom::Nobody => false,
        };
        if let Some(body) = self.bodies.living(id).filter(fits) {
            if !power.look.looks.is_empty() {
                self.events.push(Event::Streak {
                    power: launch.power,
                    by_ordinary_enemy: launch.source.is_ordinary_enemy(),
                    from: launch.from,
                    to: body.pos,
                    width: BOLT_WIDTH,
                });
            }
            let contact = Contact {
                from: launch.from,
                heading: launch.heading(),
                area: None,
                first: true,
            };
            self.hit(source, power, id, &contact);
        }
        self.finish(launch, launch.aim);
    }

    pub(super) fn deliver_ray(&mut self, launch: &Launch, power: &'static Power, width: f32) {
        let mut struck = Vec::from_iter(launch.skipped(power));
        let mut path = Vec::new();
        let mut end = launch.from;
        let is_spiral = launch.tags.has(Tag::Polar);
        let pieces = if is_spiral { SPIRAL_PIECES } else { 1 };
        for piece in 1..=pieces {
            let share = f32::from(piece) / f32::from(pieces);
            let twist = if is_spiral {
                share * self.rules().properties.polar_turn.radians() / 2.0
            } else {
                0.0
            };
            let to = launch.from + Vec2::from_angle(launch.angle + twist) * (launch.range * share);
            let stop = self.ray_stop(launch, end, to);
            let line = Line {
                from: end,
                to: stop.map_or(to, |stop| stop.at),
            };
            self.sweep_ray(launch, power, line, width, &mut struck);
            path.push(line);
            end = line.to;
            if let Some(stop) = stop {
                end = self.glance_or_strike(launch, power, width, stop, &mut path, &mut struck);
                break;
            }
        }
        if launch.tags.has(Tag::Homing) {
            self.bounce_ray(&self.unannounced(launch), power, end, width, &mut struck);
        }
        if launch.tags.has(Tag::Returning) {
            struck.clear();
            for line in path.iter().rev() {
                self.sweep_ray(
                    launch,
                    power,
                    Line {
                        from: line.to,
                        to: line.from,
                    },
                    width,
                    &mut struck,
                );
            }
        }
        self.finish(launch, end);
    }

    /// Each mirror sends a ray on for its whole range again. Returns where it ends.
    fn glance_or_strike(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        width: f32,
        mut stop: Stop,
        path: &mut Vec<Line>,
        struck: &mut Vec<BodyId>,
    ) -> Vec2 {
        for _ in 0..MOST_GLANCES {
            let is_mirror = self.field.terrain.at(stop.tile) == Ground::Mirror;
            let Some(last) = path.last().filter(|_| is_mirror) else {
                break;
            };
            let from = stop.at;
            let to = from + stop.reflect((last.to - last.from).unit()) * launch.range;
            let next = self.ray_stop(launch, from, to);
            let line = Line {
                from,
                to: next.map_or(to, |next| next.at),
            };
            struck.clear();
            self.sweep_ray(launch, power, line, width, struck);
            path.push(line);
            match next {
                Some(next) => stop = next,
                None => return to,
            }
        }
        self.strike_wall_with_ray(launch, power, stop, struck);
        stop.at
    }

    fn ray_stop(&self, launch: &Launch, from: Vec2, to: Vec2) -> Option<Stop> {
        let mover = Mover::shot_of(launch.source.side);
        self.field.obstacles.first_stop(from, to, mover)
    }

    /// The structure that stops a ray is hit, even on a corner that lies outside its circle.
    fn strike_wall_with_ray(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        stop: Stop,
        struck: &mut Vec<BodyId>,
    ) {
        let heading = launch.heading();
        if launch.source.reaches_structures(power)
            && let Some(structure) = self.field.obstacles.occupant(stop.tile)
            && !struck.contains(&structure)
        {
            let contact = Contact {
                from: stop.at,
                heading,
                area: None,
                first: struck.is_empty(),
            };
            self.hit(&launch.source, power, structure, &contact);
            struck.push(structure);
        }
        let target = ActionTarget::at(stop.at, heading);
        self.queue
            .push(Job::new(&power.on_wall, launch.source, target));
    }

    /// A homing ray goes on from the last foe that it hit, or from its end, to those nearby.
    fn bounce_ray(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        end: Vec2,
        width: f32,
        struck: &mut Vec<BodyId>,
    ) {
        let rules = &self.rules().properties;
        let last_foe = struck
            .iter()
            .rev()
            .filter_map(|&id| self.bodies.get(id))
            .find(|body| body.side != launch.source.side);
        let mut from = last_foe.map_or(end, |foe| foe.pos);
        for _ in 0..rules.ray_bounces.0 {
            let Some(next) =
                self.view()
                    .nearest_foe_but(&launch.source, from, rules.homing_reach.0, struck)
            else {
                break;
            };
            let stop = self.ray_stop(launch, from, next.pos);
            self.sweep_ray(
                launch,
                power,
                Line {
                    from,
                    to: stop.map_or(next.pos, |stop| stop.at),
                },
                width,
                struck,
            );
            if stop.is_some() {
                break;
            }
            from = next.pos;
        }
    }

    fn sweep_ray(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        line: Line,
        width: f32,
        struck: &mut Vec<BodyId>,
    ) {
        self.events.push(Event::Streak {
            power: launch.power,
            by_ordinary_enemy: launch.source.is_ordinary_enemy(),
            from: line.from,
            to: line.to,
            width,
        });
        self.hit_line(launch, power, line, width, struck);
    }

    pub(super) fn deliver_chain(
        &mut self,
        launch: &Launch,
        power: &'static Power,
        jumps: u32,
        reach: f32,
        bolts: u32,
    ) {
        let skipped = launch.skipped(power);
        let mut starts = self.find_along(
            &launch.source,
            power,
            Line::point(launch.from),
            launch.range,
            false,
        );
        starts.retain(|member| {
            let is_ahead =
                !launch.fanned || (member.pos - launch.from).dot(launch.heading()) >= 0.0;
            Some(member.id) != skipped && is_ahead && self.can_hit(launch, power, member)
        });
        // The first bolt goes to whoever was aimed at, and the rest to the nearest.
        let rank = |member: &Member| {
            if member.id == launch.target {
                -1.0
            } else {
                (member.pos - launch.from).length_squared()
            }
        };
        starts.sort_by(|a, b| rank(a).total_cmp(&rank(b)));

        for (bolt, &start) in starts.iter().take(bolts as usize).enumerate() {
            let mut from = launch.from;
            let mut next = Some(start);
            let mut visited = Vec::from_iter(skipped);
            for jump in 0..=jumps {
                let Some(victim) = next else { break };
                self.events.push(Event::Streak {
                    power: launch.power,
                    by_ordinary_enemy: launch.source.is_ordinary_enemy(),
                    from,
                    to: victim.pos,
                    width: BOLT_WIDTH,
                });
                let contact = Contact {
                    from,
                    heading: (victim.pos - from).unit(),
                    area: None,
                    first: bolt == 0 && jump == 0,
                };
                self.hit(&launch.source, power, victim.id, &contact);
                visited.push(victim.id);
                from = victim.pos;
                let fits = |member: &Member| {
                    !visited.contains(&member.id) && self.can_hit(launch, power, member)
                };
                next = self.field.crowds.creatures.nearest(
                    reach,
                    from,
                    self.unannounced(launch).source.filter(power, false),
                    fits,
                );
            }
            self.finish(launch, from);
        }
        self.queue.search_buffer = starts;
    }

    pub(super) fn can_hit(&self, launch: &Launch, power: &Power, member: &Member) -> bool {
        self.bodies
            .living(member.id)
            .is_some_and(|body| launch.source.may_hit(power, body))
    }
}
