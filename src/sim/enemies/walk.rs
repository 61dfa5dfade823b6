//! How everything but a player gets about: the way to the orb, errands, and jostling.

use crate::sim::prelude::*;

/// An enemy thinks about errands and its patience once in this many ticks, always on a tick when it steers.
const THINK: u32 = 28;
/// Nobody walks into a tile that holds this many, which is what keeps a jam cheap.
const FULL_TILE: usize = 5;
/// However big they are, they keep at most this far apart.
const MAX_SPACING: f32 = 0.8;
const MAX_JOSTLE: f32 = 0.1;
const WIDE: f32 = 0.55;
/// Getting less than this much further is no progress, or being turned round a step later each time would count.
const PROGRESS: u32 = 3 * TILE_COST;
/// A gathered mass comes on at this share of its tree's speed, which its slower shapes can keep up with.
const MARCH: f32 = 0.85;
/// A weaving enemy sees a shot coming this many ticks ahead.
const FORESIGHT: f32 = 24.0;
/// In a horde of more than this many, each enemy steers once in so many ticks and coasts in between.
const GREAT_HORDE: (u32, u32) = (400, 4);

impl World {
    #[inline(never)]
    pub(in crate::sim) fn walk_creatures(&mut self) {
        let (content, orb) = (self.content(), self.gold_orb().pos);
        let period = if self.crowds.enemies > GREAT_HORDE.0 {
            GREAT_HORDE.1
        } else {
            1
        };
        for slot in self.bodies.slots() {
            let Some(body) = self.bodies.living_at_mut(slot) else {
                continue;
            };
            let id = body.id;
            let is_unhurried = period > 1
                && body.enemy().is_some()
                && body.speed > 0.0
                && body.shove == Vec2::ZERO;
            if is_unhurried && !self.now.every(GREAT_HORDE.1, slot as u32) {
                coast(body, &self.lots);
                continue;
            }
            let (heading, spin) = match &body.role {
                Role::Enemy(enemy) => {
                    let (spin, still) = (content[enemy.shape].spin.radians(), enemy.still);
                    if self.now.every(THINK, slot as u32) && !still {
                        self.think(id);
                    }
                    (
                        if still {
                            Vec2::ZERO
                        } else {
                            self.enemy_heading(&self.bodies[id], orb)
                        },
                        spin,
                    )
                }
                Role::Boss(_) => (self.boss_heading(id), 0.0),
                Role::Summon(_) => (self.summon_heading(id), 0.0),
                _ => continue,
            };
            self.walk(
                id,
                heading,
                spin,
                if is_unhurried { period as f32 } else { 1.0 },
            );
        }
    }

    /// Takes one step, which will be kept up for `ticks`.
    #[inline]
    fn walk(&mut self, id: BodyId, heading: Vec2, spin: f32, ticks: f32) {
        let body = &mut self.bodies[id];
        let heading = body.bewildered(heading, self.now);
        let mut step = heading * (body.speed * DT);
        if body.enemy().is_some_and(|enemy| !enemy.still) {
            let (crowd, ahead) = (&self.crowds.creatures, body.pos + heading * 0.7);
            if crowd.count_at(ahead) >= FULL_TILE && ahead.tile() != body.pos.tile() {
                step = Vec2::ZERO;
            }
            // Big ones give way less, so they wade through the small.
            let give = if body.radius > WIDE { 0.08 } else { 0.2 } / ticks.sqrt();
            step += (crowd.crush(body.pos, (body.radius * 1.7).min(MAX_SPACING)) * give)
                .capped(MAX_JOSTLE);
        }
        if body.shove != Vec2::ZERO {
            step += body.take_shove();
        }
        let to = self
            .lots
            .slide(body.pos, step, body.radius, Mover::of(body));
        (body.stride, body.pos) = ((to - body.pos).capped(MAX_STRIDE), to);
        if spin != 0.0 {
            body.facing = Vec2::new(1.0, spin * DT * ticks)
                .turned_along(body.facing)
                .unit();
        } else if heading != Vec2::ZERO {
            // The sideways part lets it turn right round.
            body.facing =
                (body.facing + heading * (0.25 * ticks) + heading.perpendicular() * 1e-3).unit();
        }
    }

    #[inline]
    fn enemy_heading(&self, body: &Body, orb: Vec2) -> Vec2 {
        let Some(enemy) = body.enemy() else {
            return Vec2::ZERO;
        };
        let heading = match enemy.errand {
            Some(Errand::Loot(place)) => (place - body.pos).unit(),
            Some(Errand::Body(id)) if self.bodies.living(id).is_some() => {
                self.approach(body, &self.bodies[id])
            }
            _ if body.side == Side::Keepers => Vec2::ZERO,
            _ => self.heading_to_orb(body, orb, way_of(body, self.now)),
        };
        let is_in_ranks = enemy.sets_off_at != Ticks(0) && body.hurt_at.is_none();
        let heading = if is_in_ranks {
            heading * self.marching_pace(body, enemy, orb)
        } else {
            heading
        };
        if body.tags.has(Tag::Weaving) && !body.pos.is_within(2.0, orb) {
            let swerve = math::sin(self.now.seconds() * 5.0 + body.id.serial as f32) * 1.3;
            return (heading + heading.perpendicular() * swerve).capped(1.3);
        }
        heading
    }

    /// Those who set off together stay behind a ring that closes on the orb, so the near and the quick wait for the rest.
    fn marching_pace(&self, body: &Body, enemy: &Enemy, orb: Vec2) -> f32 {
        if self.now < enemy.sets_off_at {
            return 0.0;
        }
        let of_shape =
            self.content()[enemy.shape]
                .kit
                .stats
                .iter()
                .map(|modifier| match modifier {
                    Modifier::Times(Stat::Speed, factor) => factor.0.max(0.1),
                    _ => 1.0,
                });
        let speed = body
            .loadout
            .term(Stat::Speed)
            .applied_to(body.natural.speed)
            / of_shape.product::<f32>();
        let marched = speed * MARCH * (self.now - enemy.sets_off_at).seconds();
        (body.pos.distance(orb) - (self.rules().enemies.rift_distance.1.0 - marched) + 1.0)
            .clamp(0.0, 1.0)
    }

    /// A step out of the line of a shot that is about to hit it.
    fn sidestep(&self, body: &Body) -> Option<Vec2> {
        self.shots
            .iter()
            .filter(|shot| shot.source.side != body.side)
            .find_map(|shot| {
                let passing = body
                    .pos
                    .nearest_on(shot.pos, shot.pos + shot.velocity * FORESIGHT);
                let clearance = body.radius + shot.radius;
                passing.is_within(clearance, body.pos).then(|| {
                    let across = shot.velocity.unit().perpendicular();
                    across * (2.0 * clearance).copysign(across.dot(body.pos - passing))
                })
            })
    }

    fn approach(&self, body: &Body, target: &Body) -> Vec2 {
        if target.gap_to(body.pos) > body.radius + 0.2 {
            (target.pos - body.pos).unit()
        } else {
            Vec2::ZERO
        }
    }

    #[inline]
    pub(super) fn heading_to_orb(&self, body: &Body, orb: Vec2, way: Way) -> Vec2 {
        let next = self
            .routes
            .next(way, body.pos.tile())
            .filter(|&next| !body.tags.has(Tag::Flying) && next != orb.tile());
        match next {
            Some(next) if body.pos.tile() != orb.tile() => (next.centre() - body.pos).unit(),
            _ if body.pos.is_within(body.radius + 0.45, orb) => Vec2::ZERO,
            _ => (orb - body.pos).unit(),
        }
    }

    fn think(&mut self, id: BodyId) {
        let (now, rules, body) = (self.now, self.rules(), &self.bodies[id]);
        let Some(enemy) = body.enemy() else { return };
        let (way, mut patience) = (way_of(body, now), enemy.patience);
        let cost = self.routes.cost(way, body.pos.tile()).unwrap_or(u32::MAX);
        let target = body
            .mounts
            .iter()
            .find_map(|mount| self.bodies.living(mount.state.target?));
        let is_content =
            target.is_some_and(|target| target.structure().is_none()) || now < enemy.sets_off_at;
        if cost.saturating_add(PROGRESS) < patience.least_cost || is_content || way == Way::Blunt {
            (patience.least_cost, patience.progress_at) =
                (if way == Way::Blunt { u32::MAX } else { cost }, now);
        } else if target.is_some() {
            // A structure only stops the clock, or one touch of each swapped wall would start it afresh.
            patience.progress_at = (patience.progress_at + Ticks(THINK)).min(now);
        } else if now - patience.progress_at >= rules.enemies.patience.ticks() {
            patience.blunt_until =
                now + rules.enemies.patience.ticks() + rules.enemies.patience.ticks();
        }
        let errand = self.choose_errand(body, enemy, way);
        if let Some(step) = (body.tags.has(Tag::Weaving) && body.speed > 0.0)
            .then(|| self.sidestep(body))
            .flatten()
        {
            self.bodies[id].shove += step;
        }
        self.routes.note_use(way, now);
        self.bodies[id]
            .enemy_mut()
            .into_iter()
            .for_each(|enemy| (enemy.errand, enemy.patience) = (errand, patience));
    }

    fn choose_errand(&self, body: &Body, enemy: &Enemy, way: Way) -> Option<Errand> {
        let notice = self.rules().combat.notice.0;
        // An errand is a straight walk, so only rock or a chasm on the way rules one out.
        let mover = if body.tags.has(Tag::Flying) {
            Mover::Flyer
        } else {
            Mover::Charger
        };
        let is_tempting = |other: &Body| {
            other.pos.is_within(notice, body.pos) && self.lots.is_clear(body.pos, other.pos, mover)
        };
        if body.side == Side::Keepers {
            return self
                .crowds
                .creatures
                .nearest(notice, body.pos, Sieve::any(Traits::HORDE), |_| true)
                .map(|foe| Errand::Body(foe.id));
        }
        let mut beacons = self
            .crowds
            .beacons
            .iter()
            .filter_map(|&id| self.bodies.living(id));
        if let Some(beacon) = beacons.find(|beacon| beacon.side != body.side && is_tempting(beacon))
        {
            return Some(Errand::Body(beacon.id));
        }
        let is_alarmed = body.mounts.iter().any(|mount| mount.state.alarmed);
        if let Some(Errand::Body(id)) = enemy.errand
            && self
                .bodies
                .living(id)
                .is_some_and(|foe| foe.side != body.side && (is_alarmed || is_tempting(foe)))
        {
            return enemy.errand.filter(|_| way != Way::Blunt);
        }
        let (wrecks, is_wary) = (body.tags.has(Tag::Wrecker), body.tags.has(Tag::Wary));
        if way == Way::Blunt || !(wrecks || is_wary) {
            return None;
        }
        let is_wanted = |member: &Member| {
            let Some(other) = self.bodies.living(member.id) else {
                return false;
            };
            let is_shared = |module: &Structure| module.is_module() && self.sharers_of(module) > 1;
            ((wrecks && other.tower().is_some())
                || (is_wary && other.structure().is_some_and(is_shared)))
                && is_tempting(other)
        };
        self.crowds
            .holdings
            .nearest(notice, body.pos, Sieve::any(Traits::STRUCTURE), is_wanted)
            .map(|member| Errand::Body(member.id))
    }

    /// How many towers stand right beside a module: what an enemy can see of its being shared.
    fn sharers_of(&self, module: &Structure) -> usize {
        let ring = module
            .at
            .offset(-1, -1)
            .block(i32::from(module.size.0) + 2, i32::from(module.size.1) + 2);
        let mut towers: Vec<_> = ring
            .filter_map(|tile| self.structure_at(tile))
            .filter(|(_, s)| s.tower.is_some())
            .map(|(b, _)| b.id)
            .collect();
        towers.sort();
        towers.dedup();
        towers.len()
    }
}

/// Repeats its last step. Nothing can be in the way until it crosses into another tile.
#[inline]
fn coast(body: &mut Body, lots: &Lots) {
    let to = body.pos + body.stride;
    body.pos = if to.tile() == body.pos.tile() {
        to
    } else {
        lots.slide(body.pos, body.stride, body.radius, Mover::of(body))
    };
}

#[inline]
fn way_of(body: &Body, now: Ticks) -> Way {
    match body.enemy() {
        Some(enemy) if now < enemy.patience.blunt_until => Way::Blunt,
        _ if body.tags.has(Tag::Wary) => Way::Wary,
        _ if body.radius > WIDE => Way::Wide,
        _ => Way::Plain,
    }
}

impl Body {
    /// Where it really goes when it means to go along `heading`.
    #[inline]
    pub(in crate::sim) fn bewildered(&self, heading: Vec2, now: Ticks) -> Vec2 {
        if self.tags.has(Tag::Confused) {
            Vec2::from_angle(
                Stream::nth(self.id.serial.into(), "wandering", (now.0 / 30).into()).angle(),
            )
        } else if self.tags.has(Tag::Reversed) {
            heading * -1.0
        } else {
            heading
        }
    }
}
