//! Shots in flight: their steering, and what they run into.

use crate::sim::prelude::*;

pub const MAX_SHOTS: usize = 200_000;
/// Faster than this, in tiles a tick, and a shot could pass through a wall.
const TOP_SPEED: f32 = 0.95;
/// The share of a spiralling or orbiting shot's speed that carries it outward.
const OUTWARD: f32 = 0.3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    pub power: Id<Power>,
    pub source: Source,
    pub pos: Vec2,
    /// In tiles a tick.
    pub velocity: Vec2,
    pub radius: f32,
    pub age: Ticks,
    pub life: Ticks,
    origin: Vec2,
    range: f32,
    tags: Tags,
    pierce: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    homeward: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    quarry: Option<BodyId>,
    /// The bodies that it has lately passed, so that it does not hit one on every tick of the way through.
    #[serde(default, skip_serializing_if = "is_default")]
    passed: [BodyId; 4],
}

impl Shot {
    fn pass(&mut self, id: BodyId) {
        let [a, b, c, _] = self.passed;
        self.passed = [id, a, b, c];
    }

    /// Turns a returning shot for home. Returns whether it flies on.
    fn turn_back(&mut self) -> bool {
        let turns = self.tags.has(Tag::Returning) && !self.homeward;
        if turns {
            (self.homeward, self.pierce, self.passed) = (true, u32::MAX, Default::default());
            self.velocity = (self.origin - self.pos).unit() * self.velocity.length();
            self.life = self.age
                + Ticks(
                    (self.pos.distance(self.origin) / self.velocity.length().max(0.01)) as u32 + 1,
                );
        }
        turns
    }
}

impl World {
    pub fn add_shot(&mut self, launch: &Launch) {
        let power = &self.content()[launch.power];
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
        let speed = (speed.0 * launch.haste * DT).min(TOP_SPEED);
        let slow_path = launch.tags.has(Tag::Polar) || launch.tags.has(Tag::Orbiting);
        let flight = launch.range / speed.max(0.005) / if slow_path { OUTWARD } else { 1.0 };
        let mut shot = Shot {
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
            passed: Default::default(),
        };
        launch
            .skipped(power)
            .into_iter()
            .for_each(|id| shot.pass(id));
        if self.shots.len() < MAX_SHOTS {
            self.shots.push(shot);
        }
    }

    #[inline(never)]
    pub(in crate::sim) fn fly_shots(&mut self) {
        // Hits only queue their consequences, so no shot is added while the list is out.
        let mut shots = std::mem::take(&mut self.shots);
        let mut index = 0;
        while let Some(shot) = shots.get_mut(index) {
            let power = &self.content()[shot.power];
            if self.fly(shot, power) {
                index += 1;
                continue;
            }
            if !power.on_end.is_empty() {
                self.work.queue(Job::new(
                    &power.on_end,
                    shot.source,
                    Scene::at(shot.pos, shot.velocity.unit()),
                ));
            }
            // Each way of a returning shot has its ending, or a rocket would burst only at home.
            if shot.turn_back() {
                index += 1;
                continue;
            }
            if power.look.lingers.0 > 0.0 {
                self.events.push(Event::ShotEnded {
                    power: shot.power,
                    at: shot.pos,
                    heading: shot.velocity.unit(),
                });
            }
            shots.swap_remove(index);
        }
        self.shots = shots;
    }

    /// Returns whether it flies on the way that it was going.
    #[inline]
    fn fly(&mut self, shot: &mut Shot, power: &'static Power) -> bool {
        if !shot.homeward {
            self.steer(shot);
        }
        let ricochets = matches!(power.delivery, Delivery::Missile { ricochet: true, .. });
        let (from, to) = (shot.pos, shot.pos + shot.velocity);
        shot.age = shot.age + Ticks(1);
        while let Some((member, entry)) = self.first_in_the_way(shot, power) {
            let contact = Contact {
                from: entry,
                heading: shot.velocity.unit(),
                area: None,
                first: shot.passed[0] == BodyId::NOBODY,
            };
            let touch = self.touch(&shot.source, power, member.id, &contact);
            // A homing shot keeps nosing about for the weak spot.
            if touch == Touch::Missed(Miss::Glanced) && shot.tags.has(Tag::Homing) {
                break;
            }
            let is_full = shot.passed[3] != BodyId::NOBODY;
            shot.pass(member.id);
            if !matches!(touch, Touch::Ignored | Touch::Missed(Miss::Dodged)) {
                if shot.pierce == 0 {
                    // A returning shot turns beyond its victim, so that it strikes again on the way home.
                    shot.pos = if shot.tags.has(Tag::Returning) {
                        member.pos + contact.heading * (member.radius + 0.5)
                    } else {
                        entry
                    };
                    return false;
                }
                shot.pierce -= 1;
                if ricochets {
                    (shot.velocity, shot.passed) = (
                        self.rebound(shot, member) * shot.velocity.length(),
                        [member.id; 4],
                    );
                    return shot.age < shot.life;
                }
            }
            // With its memory full, looking again could find the same bodies for ever.
            if is_full {
                break;
            }
        }
        let mover = Mover::shot_of(shot.source.side);
        if self.lots.stops(to.tile(), mover) {
            self.strike_wall(shot, power, to.tile());
            if !ricochets {
                return false;
            }
            let across = self.lots.stops(Vec2::new(to.x, from.y).tile(), mover);
            *if across {
                &mut shot.velocity.x
            } else {
                &mut shot.velocity.y
            } *= -1.0;
        } else {
            shot.pos = to;
        }
        shot.age < shot.life
    }

    fn rebound(&self, shot: &Shot, off: Member) -> Vec2 {
        let next = self.nearest_foe_but(
            &shot.source,
            off.pos,
            self.rules().properties.homing_reach.0,
            &[off.id],
        );
        next.map_or(shot.pos - off.pos, |next| next.pos - shot.pos)
            .unit()
    }

    fn strike_wall(&mut self, shot: &Shot, power: &'static Power, tile: Tile) {
        let heading = shot.velocity.unit();
        if let Some(structure) = self
            .lots
            .occupant(tile)
            .filter(|_| shot.source.reaches_structures(power))
        {
            self.touch(
                &shot.source,
                power,
                structure,
                &Contact {
                    from: shot.pos,
                    heading,
                    area: None,
                    first: true,
                },
            );
        }
        self.work.queue(Job::new(
            &power.on_wall,
            shot.source,
            Scene::at(shot.pos, heading),
        ));
    }

    /// The first creature along this tick's step, and about where the shot meets it.
    #[inline]
    fn first_in_the_way(&self, shot: &Shot, power: &Power) -> Option<(Member, Vec2)> {
        let (from, step) = (shot.pos, shot.velocity);
        let (crowd, sieve) = (&self.crowds.creatures, shot.source.sieve(power, false));
        let first = if shot.passed[0] == BodyId::NOBODY {
            crowd.first_along(from, step, shot.radius, sieve, |_| false)
        } else {
            crowd.first_along(from, step, shot.radius, sieve, |id| {
                shot.passed.contains(&id)
            })
        }?;
        let inverse = 1.0 / (step.length_squared() + 1e-9);
        let (beside, reach) = (
            from + step * ((first.pos - from).dot(step) * inverse),
            first.radius + shot.radius,
        );
        let depth = math::at_least(reach * reach - (first.pos - beside).length_squared(), 0.0);
        Some((
            first,
            if first.pos.is_within(reach, from) {
                from
            } else {
                beside - step * (depth * inverse).sqrt()
            },
        ))
    }

    #[inline]
    fn steer(&self, shot: &mut Shot) {
        if shot.tags.has(Tag::Homing) && self.home_in(shot, &self.rules().properties) {
            return;
        }
        let orbits = shot.tags.has(Tag::Orbiting);
        if (orbits || shot.tags.has(Tag::Polar)) && shot.age > Ticks(1) {
            let (out, speed) = (shot.pos - shot.origin, shot.velocity.length());
            let outward = if orbits {
                ((shot.range * 0.5 - out.length()) * 0.5).clamp(-OUTWARD, OUTWARD * 2.0)
            } else {
                OUTWARD
            };
            shot.velocity = Vec2::new(outward, (1.0 - outward * outward).sqrt())
                .turned_along(out.unit())
                * speed;
        }
    }

    /// Returns whether it has something to seek.
    fn home_in(&self, shot: &mut Shot, rules: &PropertyRules) -> bool {
        let is_lost = shot
            .quarry
            .is_some_and(|id| self.bodies.living(id).is_none() || shot.passed.contains(&id));
        if is_lost || (shot.quarry.is_none() && shot.age.every(4, 0)) {
            shot.quarry = self
                .nearest_foe_but(&shot.source, shot.pos, rules.homing_reach.0, &shot.passed)
                .map(|foe| foe.id);
        }
        let Some(quarry) = shot.quarry.and_then(|id| self.bodies.get(id)) else {
            return false;
        };
        let spots = quarry
            .weak_spots(self.content())
            .into_iter()
            .flat_map(|(_, spots)| spots.map(|spot| quarry.pos + spot * quarry.radius));
        let goal = spots
            .min_by(|a, b| a.distance(shot.pos).total_cmp(&b.distance(shot.pos)))
            .unwrap_or(quarry.pos);
        // Turning by a sideways nudge needs no trigonometry.
        let (wanted, heading, limit) = (
            (goal - shot.pos).unit(),
            shot.velocity.unit(),
            rules.homing_turn.radians().abs() * DT,
        );
        let sideways = wanted.dot(heading.perpendicular());
        let turn = if wanted.dot(heading) > 0.0 {
            sideways.clamp(-limit, limit)
        } else {
            limit.copysign(sideways)
        };
        shot.velocity = Vec2::new(1.0, turn).unit().turned_along(shot.velocity);
        true
    }
}
