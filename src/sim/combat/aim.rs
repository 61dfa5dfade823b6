//! Choosing a target and turning to it.

use crate::sim::prelude::*;
use std::f32::consts::PI;

/// A mount with a target looks for a better one once in this many ticks.
const SECOND_THOUGHTS: u32 = 6;

/// Whom a tower with Targeting II prefers.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Priority {
    #[default]
    Nearest,
    NearestOrb,
    Strongest,
    Weakest,
    Flyers,
}

impl Priority {
    pub const ALL: [Priority; 5] = [
        Self::Nearest,
        Self::NearestOrb,
        Self::Strongest,
        Self::Weakest,
        Self::Flyers,
    ];
}

/// A mount is pointing where it means to, and may fire.
#[derive(Clone, Copy)]
pub struct Aim {
    /// How far off the place is. Unaimed attacks come down anywhere along their line.
    pub distance: Option<f32>,
}

/// 0 with no targeting. Creatures always aim, and never at their own side.
pub fn targeting_tier(content: &Content, body: &Body, tags: Tags) -> u8 {
    match body.tower() {
        None => 2,
        Some(tower)
            if tags.has(Tag::Targeting3)
                && tower.level >= content.rules.towers.targeting_3_level.0 =>
        {
            3
        }
        Some(_) if tags.has(Tag::Targeting2) || tags.has(Tag::Targeting3) => 2,
        Some(_) => tags.has(Tag::Targeting1).into(),
    }
}

/// Everything that decides what one mount can aim at.
struct Sights<'a> {
    world: &'a World,
    body: &'a Body,
    power: &'a Power,
    from: Vec2,
    numbers: &'a Numbers,
    /// Homing blades go out to meet their targets.
    range: f32,
    tags: Tags,
    /// The middle and half the width of a sector's arc.
    arc: Option<(f32, f32)>,
}

impl Sights<'_> {
    fn covers(&self, target: &Body) -> bool {
        let gap = target.gap_to(self.from);
        let is_hidden = target.tags.has(Tag::Cloaked)
            && !self.tags.has(Tag::Detector)
            && !self.world.crowds.is_on_radar(target.pos);
        gap <= self.range
            && (self.numbers.dead_zone == 0.0 || gap + target.radius >= self.numbers.dead_zone)
            && target.id != self.body.id
            && !is_hidden
            && (self.power.only.is_empty()
                || self.power.whom == Whom::Allies
                || self.power.only.iter().any(|&only| target.is_in(only)))
            && self.arc.is_none_or(|(middle, half)| {
                math::wrap((target.pos - self.from).angle() - middle).abs() <= half
            })
    }

    fn choose(&self, tier: u8) -> Option<BodyId> {
        let World { crowds, bodies, .. } = self.world;
        let mut decoys = crowds
            .beacons
            .iter()
            .filter_map(|&id| bodies.living(id))
            .filter(|body| body.tags.has(Tag::Decoy));
        if let Some(decoy) = decoys.find(|decoy| self.covers(decoy)) {
            return Some(decoy.id);
        }
        let fits = |member: &Member| {
            bodies
                .living(member.id)
                .is_some_and(|body| self.covers(body))
        };
        let nearest = |wanted| {
            crowds
                .creatures
                .nearest(self.range, self.from, Sieve::any(wanted), fits)
                .map(|member| member.id)
        };
        match (
            self.body.side,
            tier,
            self.body
                .tower()
                .map_or(Priority::Nearest, |tower| tower.priority),
        ) {
            (Side::Horde, ..) => self.choose_for_horde(),
            (_, 1, _) => {
                nearest(Traits::HORDE).and_then(|_| nearest(Traits::HORDE | Traits::EXPOSED))
            }
            (_, _, Priority::Nearest) => nearest(Traits::HORDE),
            (_, _, priority) => self.preferred(priority),
        }
    }

    fn preferred(&self, priority: Priority) -> Option<BodyId> {
        let (orb, mut best) = (self.world.gold_orb().pos, (f32::MAX, None));
        self.world.crowds.creatures.each_within(
            self.range,
            self.from,
            Sieve::any(Traits::HORDE),
            |member| {
                let Some(body) = self.world.bodies.living(member.id) else {
                    return;
                };
                let rank = match priority {
                    Priority::NearestOrb => body.pos.distance(orb),
                    Priority::Strongest => -body.health,
                    Priority::Weakest => body.health,
                    _ => {
                        body.pos.distance(self.from)
                            + if body.tags.has(Tag::Flying) {
                                0.0
                            } else {
                                MAP_SIDE as f32
                            }
                    }
                };
                if rank < best.0 && self.covers(body) {
                    best = (rank, Some(body.id));
                }
            },
        );
        best.1
    }

    /// Players and the orb before structures, and of those the one that stands in its way.
    fn choose_for_horde(&self) -> Option<BodyId> {
        let (errand, lots) = (
            self.body.enemy().and_then(|enemy| enemy.errand),
            &self.world.lots,
        );
        let mut best = (f32::MAX, None);
        // Structures are square, so their corners reach beyond their radius.
        self.world.crowds.holdings.each_within(
            self.range + 0.7,
            self.from,
            Sieve::any(Traits::KEEPER),
            |member| {
                let Some(body) = self
                    .world
                    .bodies
                    .living(member.id)
                    .filter(|body| self.covers(body))
                else {
                    return;
                };
                // A bite does not reach through a wall, but a module underfoot is no shelter.
                let shields = |tile| tile != body.pos.tile() && lots.stops(tile, Mover::HordeShot);
                let rank = match body.structure() {
                    _ if errand == Some(Errand::Body(body.id)) => -200.0,
                    None if self.body.tags.has(Tag::Flying)
                        || first_stop(self.from, body.pos, shields).is_none() =>
                    {
                        -100.0
                    }
                    None => return,
                    Some(_) => -(body.pos - self.from).unit().dot(self.body.facing),
                } + body.gap_to(self.from);
                if rank < best.0 {
                    best = (rank, Some(body.id));
                }
            },
        );
        best.1
    }

    /// Where the target will be when the attack arrives.
    fn lead(&self, target: &Body) -> Vec2 {
        let haste = self.body.stat(Stat::AttackSpeed, 1.0).max(0.1);
        let seconds = |to: Vec2| match self.power.delivery {
            Delivery::Missile { speed, .. }
            | Delivery::Shell { speed, .. }
            | Delivery::Dagger { speed, .. } => {
                (self.from.distance(to) / (speed.0 * haste).max(0.1)).min(5.0)
            }
            Delivery::Sword { seconds, .. } | Delivery::Tentacle { seconds, .. } => {
                seconds.0 / 2.0 / haste
            }
            Delivery::Mine { .. } | Delivery::Field { .. } => 0.7,
            Delivery::Saber { .. } => 0.15,
            _ => 0.0,
        };
        (0..3).fold(target.pos, |guess, _| {
            target.pos + target.stride * (seconds(guess) / DT)
        })
    }

    /// A homing blade's pivot goes out toward its foe, and home when there is none.
    fn move_pivot(&self, state: &mut MountState, foe: Option<&Body>, roams: bool) {
        let range = self.numbers.range;
        let circles = roams
            && self.tags.has(Tag::Random)
            && matches!(self.power.delivery, Delivery::Saber { .. });
        let wanted = match foe.map(|foe| foe.pos - self.from) {
            _ if circles => Vec2::from_angle(self.world.now.seconds() * 0.6) * range,
            Some(line) if roams => {
                line.unit() * (line.length() - range * 0.5).clamp(0.0, range * 1.5)
            }
            _ => Vec2::ZERO,
        };
        state.pivot +=
            (wanted - state.pivot).capped(self.world.rules().properties.homing_drift.0 * 2.0 * DT);
    }
}

impl Body {
    /// The middle and half the width of the arc that a `Sector` keeps it to.
    pub fn sector(&self, rules: &Rules, tags: Tags) -> Option<(f32, f32)> {
        let spot = self.tower().filter(|_| tags.has(Tag::Sector))?.spot;
        Some((
            spot.map_or(self.facing, |spot| spot - self.pos).angle(),
            rules.properties.sector_arc.radians().abs() / 2.0,
        ))
    }
}

impl World {
    /// Turns a mount for one tick. Returns its aim if it should be firing.
    pub(super) fn aim(
        &self,
        body: &Body,
        mount: &Mount,
        numbers: &Numbers,
        tags: Tags,
        state: &mut MountState,
    ) -> Option<Aim> {
        let (content, rules) = (self.content(), self.rules());
        let (power, from, arc) = (
            &content[mount.power],
            body.pos + mount.socket,
            body.sector(rules, tags),
        );
        let roams = tags.has(Tag::Homing) && power.delivery.is_blade() && !body.is_creature();
        let sights = Sights {
            world: self,
            body,
            power,
            from,
            numbers,
            range: if roams {
                (numbers.range * 2.0).min(rules.towers.max_range.0)
            } else {
                numbers.range
            },
            tags,
            arc,
        };
        let (tier, turn) = (
            targeting_tier(content, body, tags),
            numbers.turn_speed.to_radians() * DT,
        );

        state.target = state.target.filter(|&id| {
            self.bodies
                .living(id)
                .is_some_and(|target| sights.covers(target))
        });
        state.alarmed &= state.target.is_some();
        // A creature aims only as it finishes reloading, which may never fall on its turn to look.
        let is_due = match body.is_creature() && state.target.is_some() {
            true => state.charge + numbers.rate * DT >= 1.0,
            false => self.now.every(SECOND_THOUGHTS, body.id.slot),
        };
        let looks = is_due || !body.engaged || state.target != mount.state.target;
        if (tier > 0 || roams) && looks && !state.alarmed {
            state.target = sights.choose(if tier == 0 { 2 } else { tier });
        }
        let target = state.target.and_then(|id| self.bodies.get(id));
        let is_free = self.now >= state.swinging_until;
        if is_free && (roams || state.pivot != Vec2::ZERO) {
            sights.move_pivot(
                state,
                target.filter(|target| target.side != body.side),
                roams,
            );
        }
        if body
            .summon()
            .is_some_and(|summon| matches!(content[summon.creature].gait, Gait::Circle(_)))
        {
            state.angle = body.facing.angle();
            return target.map(|_| Aim { distance: None });
        }

        let spot = body.tower().and_then(|tower| tower.spot).filter(|_| {
            matches!(power.delivery, Delivery::Shell { .. }) && (tier == 0 || target.is_some())
        });
        let cursor = body
            .structure()
            .filter(|_| tags.has(Tag::Manual))
            .map(|structure| self.player(structure.builder).controls.aim.point());
        let unaimed = tags.has(Tag::Random)
            || (tier == 0 && !(roams && target.is_some()))
            || matches!(power.pace, Pace::Steady(_));
        let place = match (cursor.or(spot), target) {
            (Some(place), _) => place,
            _ if unaimed => {
                let step = turn
                    * if tags.has(Tag::Random) {
                        2.0
                    } else {
                        rules.towers.unaimed_turn.0
                    };
                // It goes round and round, or to and fro within its arc.
                let round = math::wrap(state.angle + if is_free { step.min(1.0) } else { 0.0 });
                state.angle = arc.map_or(round, |(middle, half)| {
                    middle + half * math::sin(self.now.seconds() * 2.0)
                });
                return Some(Aim { distance: None });
            }
            (None, Some(target)) if tags.has(Tag::Predictive) => sights.lead(target),
            (None, Some(target)) => target.pos,
            (None, None) => return None,
        };
        let line = place - (from + state.pivot);
        let wanted = arc.map_or(line.angle(), |(middle, half)| {
            middle + math::wrap(line.angle() - middle).clamp(-half, half)
        });
        // Of two opposite muzzles, the nearer one takes the target.
        let reversed =
            tags.has(Tag::Bidirectional) && math::wrap(wanted - state.angle).abs() > PI / 2.0;
        let wanted = math::wrap(wanted + if reversed { PI } else { 0.0 });
        if is_free {
            state.angle = math::turn_toward(state.angle, wanted, turn);
        }
        let on_target = math::wrap(wanted - state.angle).abs()
            <= mount
                .head
                .map_or(PI, |head| content[head].snap.radians().abs());
        if on_target && is_free {
            state.angle = wanted;
        }
        let has_no_front = matches!(
            power.delivery,
            Delivery::Burst { arc: None, .. } | Delivery::Chain { .. } | Delivery::Saber { .. }
        );
        (on_target || has_no_front).then_some(Aim {
            distance: Some(line.length().max(numbers.dead_zone).min(numbers.range)),
        })
    }
}
