//! Shots in flight: their steering, and what they run into.

use crate::base::{BodyId, DT, Ticks, Tile, Vec2, math};
use crate::content::{Content, Delivery, Power, Seconds, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::hit::{Contact, HitResult};
use crate::sim::combat::queue::{ActionTarget, FLIGHT_COST, Job};
use crate::sim::field::crowd::Member;
use crate::sim::field::obstacles::Mover;
use crate::sim::model::attacks::{Attacks, Launch, Shot};
use crate::sim::model::body::Body;
use crate::sim::model::event::{Event, Miss};
use crate::sim::model::terrain::Ground;

pub const MAX_SHOTS: usize = 200_000;
/// Faster than this, in tiles a tick, and a shot could pass through a wall.
const TOP_SPEED: f32 = 0.95;
/// The share of a spiralling or orbiting shot's speed that carries it outward.
const OUTWARD: f32 = 0.3;
/// A homing shot with nothing to seek looks once in this many ticks.
const SEEK_EVERY: u32 = 4;
/// A returning shot turns this far beyond its victim, so that it strikes again on the way home.
const OVERSHOOT: f32 = 0.5;

pub fn add_shot(attacks: &mut Attacks, content: &Content, launch: &Launch) {
    let power = &content[launch.power];
    let Delivery::Missile {
        speed,
        radius,
        pierce,
        lifetime,
        ..
    } = power.delivery
    else {
        return;
    };
    if attacks.shots.len() >= MAX_SHOTS {
        return;
    }
    let speed = (speed.0 * launch.haste * DT).min(TOP_SPEED);
    let curves = launch.tags.has(Tag::Polar) || launch.tags.has(Tag::Orbiting);
    let flight = launch.range / speed.max(0.005) / if curves { OUTWARD } else { 1.0 };
    attacks.shots.push(Shot {
        power: launch.power,
        source: launch.source,
        pos: launch.from,
        velocity: launch.heading() * speed,
        radius: radius.0,
        age: Ticks(0),
        life: lifetime.map_or(Ticks(flight.ceil() as u32), Seconds::ticks),
        origin: launch.from,
        range: launch.range,
        tags: launch.tags,
        pierce: pierce.0.saturating_add(launch.pierce),
        homeward: false,
        quarry: None,
        passed: Vec::from_iter(launch.skipped(power)),
    });
}

impl Shot {
    fn has_passed_nobody(&self) -> bool {
        self.passed.iter().all(|&id| id == BodyId::NOBODY)
    }

    fn turn_for_home(&mut self) {
        self.homeward = true;
        self.pierce = u32::MAX;
        self.passed.clear();
        self.velocity = (self.origin - self.pos).unit() * self.velocity.length();
        let ticks_home = self.pos.distance(self.origin) / self.velocity.length().max(0.01);
        self.life = self.age + Ticks(ticks_home as u32 + 1);
    }
}

/// What became of a shot among the bodies along one tick's step.
enum Passage {
    Through,
    Rebounded,
    Stopped,
}

impl Combat<'_> {
    #[inline(never)]
    pub fn fly_shots(&mut self) {
        // Hits only queue their consequences, so no shot is added while the list is out.
        let mut shots = std::mem::take(&mut self.attacks.shots);
        let mut index = 0;
        while let Some(shot) = shots.get_mut(index) {
            if !self.queue.afford(FLIGHT_COST + shot.passed.len()) {
                shots.truncate(index);
                break;
            }
            let power = &self.content()[shot.power];
            if self.fly(shot, power) || self.end_flight(shot, power) {
                index += 1;
            } else {
                shots.swap_remove(index);
            }
        }
        self.attacks.shots = shots;
    }

    /// Returns whether it turns for home. Each way has its ending, or a returning rocket would burst only at home.
    fn end_flight(&mut self, shot: &mut Shot, power: &'static Power) -> bool {
        if !power.on_end.is_empty() {
            self.queue.push(Job::new(
                &power.on_end,
                shot.source,
                ActionTarget::at(shot.pos, shot.velocity.unit()),
            ));
        }
        if shot.tags.has(Tag::Returning) && !shot.homeward {
            shot.turn_for_home();
            return true;
        }
        if power.look.lingers.0 > 0.0 {
            self.events.push(Event::ShotEnded {
                power: shot.power,
                at: shot.pos,
                heading: shot.velocity.unit(),
            });
        }
        false
    }

    /// Returns whether it flies on the way that it was going.
    #[inline]
    fn fly(&mut self, shot: &mut Shot, power: &'static Power) -> bool {
        if !shot.homeward {
            self.steer(shot);
        }
        shot.age = shot.age + Ticks(1);
        let flies_on = match self.meet_bodies(shot, power) {
            Passage::Through => self.move_shot(shot, power),
            Passage::Rebounded => true,
            Passage::Stopped => false,
        };
        flies_on && shot.age < shot.life
    }

    #[inline]
    fn meet_bodies(&mut self, shot: &mut Shot, power: &'static Power) -> Passage {
        let mover = Mover::shot_of(shot.source.side);
        // These are not passed for good, since the shot may yet come round the corner.
        let mut sheltered = Vec::new();
        while let Some((member, entry)) = self.first_in_the_way(shot, power, &sheltered) {
            if self.field.obstacles.shelters(&member, shot.pos, mover) {
                sheltered.push(member.id);
                continue;
            }
            let heading = shot.velocity.unit();
            let contact = Contact {
                from: entry,
                heading,
                area: None,
                first: shot.has_passed_nobody(),
            };
            let result = self.hit(&shot.source, power, member.id, &contact);
            // A homing shot keeps nosing about for the weak spot.
            if result == HitResult::Missed(Miss::Glanced) && shot.tags.has(Tag::Homing) {
                break;
            }

            let has_struck =
                !matches!(result, HitResult::Ignored | HitResult::Missed(Miss::Dodged));
            if has_struck && shot.pierce == 0 {
                let beyond = member.pos + heading * (member.radius + OVERSHOOT);
                let end = if shot.tags.has(Tag::Returning) {
                    beyond
                } else {
                    entry
                };
                shot.pos = self.field.obstacles.furthest(shot.pos, end, mover);
                return Passage::Stopped;
            }
            shot.passed.push(member.id);
            if has_struck {
                shot.pierce -= 1;
                if ricochets(power) {
                    shot.velocity = self.rebound(shot, member) * shot.velocity.length();

                    return Passage::Rebounded;
                }
            }
        }
        Passage::Through
    }

    /// Returns false if a wall ends it.
    #[inline]
    fn move_shot(&mut self, shot: &mut Shot, power: &'static Power) -> bool {
        let obstacles = &self.field.obstacles;
        let mover = Mover::shot_of(shot.source.side);
        let to = shot.pos + shot.velocity;
        // A step is shorter than a tile, so only one that changes both row and column can touch a third tile.
        let turns_corner = to.tile().x != shot.pos.tile().x && to.tile().y != shot.pos.tile().y;
        let stop = if turns_corner || obstacles.stops(to.tile(), mover) {
            obstacles.first_stop(shot.pos, to, mover)
        } else {
            None
        };
        let Some(stop) = stop else {
            shot.pos = to;
            return true;
        };
        if self.field.terrain.at(stop.tile) != Ground::Mirror {
            self.strike_wall(shot, power, stop.tile);
            if !ricochets(power) {
                return false;
            }
        }
        shot.velocity = stop.reflect(shot.velocity);
        true
    }

    /// The way that it glances off a body: toward the next foe, or else straight back.
    fn rebound(&self, shot: &Shot, off: Member) -> Vec2 {
        let reach = self.rules().properties.homing_reach.0;
        match self
            .view()
            .nearest_foe_but(&shot.source, off.pos, reach, &shot.passed)
        {
            Some(next) => (next.pos - shot.pos).unit(),
            None => (shot.pos - off.pos).unit(),
        }
    }

    fn strike_wall(&mut self, shot: &mut Shot, power: &'static Power, tile: Tile) {
        let heading = shot.velocity.unit();
        if shot.source.reaches_structures(power)
            && let Some(structure) = self.field.obstacles.occupant(tile)
            && !shot.passed.contains(&structure)
        {
            shot.passed.push(structure);
            let contact = Contact {
                from: shot.pos,
                heading,
                area: None,
                first: true,
            };
            self.hit(&shot.source, power, structure, &contact);
        }
        self.queue.push(Job::new(
            &power.on_wall,
            shot.source,
            ActionTarget::at(shot.pos, heading),
        ));
    }

    /// The first creature along this tick's step, and about where the shot meets it.
    #[inline]
    fn first_in_the_way(
        &self,
        shot: &Shot,
        power: &Power,
        sheltered: &[BodyId],
    ) -> Option<(Member, Vec2)> {
        let from = shot.pos;
        let step = shot.velocity;
        let crowd = &self.field.crowds.creatures;
        let filter = shot.source.filter(power, false);
        // Most shots have passed nobody, and their search is the quicker for not asking.
        let first = if shot.passed.is_empty() && sheltered.is_empty() {
            crowd.first_along(from, step, shot.radius, filter, |_| false)?
        } else {
            crowd.first_along(from, step, shot.radius, filter, |id| {
                shot.passed.contains(&id) || sheltered.contains(&id)
            })?
        };

        let reach = first.radius + shot.radius;
        if first.pos.is_within(reach, from) {
            return Some((first, from));
        }
        // From the point of the line nearest to the body, back along the line to where it crosses the body's edge.
        let inverse = 1.0 / (step.length_squared() + 1e-9);
        let nearest = from + step * ((first.pos - from).dot(step) * inverse);
        let depth_squared =
            math::at_least(reach * reach - (first.pos - nearest).length_squared(), 0.0);
        Some((first, nearest - step * (depth_squared * inverse).sqrt()))
    }

    #[inline]
    fn steer(&self, shot: &mut Shot) {
        if shot.tags.has(Tag::Homing) && self.home_in(shot) {
            return;
        }
        let orbits = shot.tags.has(Tag::Orbiting);
        if (orbits || shot.tags.has(Tag::Polar)) && shot.age > Ticks(1) {
            let out = shot.pos - shot.origin;
            let outward = if orbits {
                // It makes for a circle at half its range.
                ((shot.range * 0.5 - out.length()) * 0.5).clamp(-OUTWARD, OUTWARD * 2.0)
            } else {
                OUTWARD
            };
            let around = (1.0 - outward * outward).sqrt();
            shot.velocity =
                Vec2::new(outward, around).turned_along(out.unit()) * shot.velocity.length();
        }
    }

    /// Returns whether it has something to seek.
    fn home_in(&self, shot: &mut Shot) -> bool {
        let rules = &self.rules().properties;
        let looks = match shot.quarry {
            Some(id) => self.bodies.living(id).is_none() || shot.passed.contains(&id),
            None => shot.age.every(SEEK_EVERY, 0),
        };
        if looks && let Some(marked) = self.marked_by_shooter(shot) {
            shot.quarry = Some(marked);
        } else if looks {
            let foe = self.view().nearest_foe_but(
                &shot.source,
                shot.pos,
                rules.homing_reach.0,
                &shot.passed,
            );
            shot.quarry = foe.map(|foe| foe.id);
        }
        let Some(quarry) = shot.quarry.and_then(|id| self.bodies.get(id)) else {
            return false;
        };

        if self.must_fly_straight(shot) {
            return true;
        }

        // Turning by a sideways nudge needs no trigonometry.
        let wanted = (self.best_spot_on(quarry, shot.pos) - shot.pos).unit();
        let heading = shot.velocity.unit();
        let limit = rules.homing_turn.radians().abs() * DT;
        let sideways = wanted.dot(heading.perpendicular());
        let turn = if wanted.dot(heading) > 0.0 {
            sideways.clamp(-limit, limit)
        } else {
            limit.copysign(sideways)
        };
        shot.velocity = Vec2::new(1.0, turn).unit().turned_along(shot.velocity);
        true
    }

    /// A player's shot seeks what they have marked, or in the aura they could never aim past a nearer enemy.
    fn marked_by_shooter(&self, shot: &Shot) -> Option<BodyId> {
        let shooter = self.bodies.get(shot.source.owner)?.player()?;
        let marked = self.players[shooter].marked(self.context.now)?;
        let is_left_to_hit = self.bodies.living(marked).is_some() && !shot.passed.contains(&marked);
        is_left_to_hit.then_some(marked)
    }

    /// Its nearest weak spot, or else its centre.
    fn best_spot_on(&self, body: Body, from: Vec2) -> Vec2 {
        let Some((_, directions)) = body.weak_spots(self.content()) else {
            return body.pos;
        };
        let spots = directions.map(|direction| body.pos + direction * body.radius);
        spots
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
            .unwrap_or(body.pos)
    }
}

fn ricochets(power: &Power) -> bool {
    matches!(power.delivery, Delivery::Missile { ricochet: true, .. })
}
