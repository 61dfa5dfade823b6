//! A mount is one attack that a body makes by itself: a tower's head, an enemy's bite, a drone's gun.

use crate::sim::prelude::*;

/// Attacks a second. Past this the game could not deliver the rate that it shows.
const MAX_RATE: f32 = 600.0;
/// A creature with nothing to strike looks about once in this many ticks.
const GLANCE: u32 = 8;
const NEARLY_LOADED: f32 = 0.9;
/// In ticks. A change of rate takes at most this long to be felt.
const LONGEST_SKIP: f32 = 20.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mount {
    pub power: Id<Power>,
    /// The head whose damage and turning it has. Without one, it has its body's damage and turns at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub head: Option<Id<Head>>,
    /// Where it stands, from its body's centre.
    #[serde(default, skip_serializing_if = "is_default")]
    pub socket: Vec2,
    pub damage_scale: f32,
    pub rate_scale: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: MountState,
}

#[derive(Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MountState {
    pub angle: f32,
    /// The angle of its last attack.
    pub fired_at: f32,
    /// It attacks when this reaches 1. What is left over carries on, so no fraction of a tick is lost.
    pub charge: f32,
    pub target: Option<BodyId>,
    /// An alarm chose its target, which it keeps while it can.
    pub alarmed: bool,
    /// From 0 to 1, with `SpinUp`.
    pub spin: f32,
    /// How far a homing blade has moved from its socket.
    pub pivot: Vec2,
    /// A sword's hand cannot move before this.
    pub swinging_until: Ticks,
    pub attacks: u32,
}

/// A mount's stats as they stand.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub damage: f32,
    pub rate: f32,
    pub range: f32,
    pub dead_zone: f32,
    /// In degrees a second.
    pub turn_speed: f32,
}

impl Mount {
    pub fn new(power: Id<Power>) -> Mount {
        Mount {
            power,
            head: None,
            socket: Vec2::ZERO,
            damage_scale: 1.0,
            rate_scale: 1.0,
            state: MountState::default(),
        }
    }

    pub fn muzzle(&self, body: &Body) -> Vec2 {
        body.pos + self.socket + self.state.pivot
    }

    pub fn damage(&self, content: &Content, body: &Body) -> f32 {
        let natural = self
            .head
            .map_or(body.natural.damage, |head| content[head].damage.0);
        math::saturate(body.amount(Stat::Damage, natural) * self.damage_scale)
    }

    pub fn rate(&self, content: &Content, body: &Body) -> f32 {
        let pace = content[self.power].pace;
        if let Pace::Steady(_) = pace {
            return pace.per_second() * self.rate_scale.min(1.0);
        }
        let aura = body.aura_rate(content);
        let spin = 1.0 + self.state.spin * content.rules.properties.spin_up_bonus.0;
        (body.amount(Stat::AttackRate, pace.per_second()) * self.rate_scale * aura * spin)
            .min(MAX_RATE)
    }

    pub fn numbers(&self, content: &Content, body: &Body) -> Numbers {
        let (power, rules) = (&content[self.power], &content.rules);
        let range = body
            .amount(Stat::Range, power.range.0)
            .min(rules.towers.max_range.0);
        let artillery = if body.tags.has(Tag::Artillery) {
            rules.properties.artillery_dead_zone.0
        } else {
            0.0
        };
        Numbers {
            damage: self.damage(content, body),
            rate: self.rate(content, body),
            // A creature's reach counts from its edge.
            range: if body.is_creature() {
                range + body.radius
            } else {
                range
            },
            dead_zone: power.casting.dead_zone.0.max(artillery).min(range * 0.6),
            turn_speed: body.amount(
                Stat::TurnSpeed,
                self.head.map_or(1e6, |head| content[head].turn_speed.0),
            ),
        }
    }
}

impl World {
    #[inline(never)]
    pub(in crate::sim) fn fire_mounts(&mut self) {
        for slot in self.bodies.slots() {
            let Some(body) = self.bodies.living_at(slot) else {
                continue;
            };
            let is_due =
                body.engaged || body.structure().is_some() || self.now.every(GLANCE, slot as u32);
            if !is_due
                || self.now < body.reloading_until
                || body.tags.has(Tag::Stunned)
                || body.enemy().is_some_and(|enemy| enemy.still)
            {
                continue;
            }
            if !body.engaged && body.side == Side::Horde && !self.has_keepers_in_reach(body) {
                continue;
            }
            let (id, mut engaged) = (body.id, false);
            for index in 0..body.mounts.len() {
                engaged |= self.work_mount(id, index);
            }
            self.bodies[id].engaged = engaged;
            self.skip_reload(id);
        }
    }

    /// The cheap question that spares most of a horde from aiming at all.
    fn has_keepers_in_reach(&self, body: &Body) -> bool {
        let mut found = !self.crowds.beacons.is_empty();
        self.crowds.holdings.each_within(
            body.reach + body.radius + 0.7,
            body.pos,
            Sieve::any(Traits::KEEPER),
            |_| found = true,
        );
        found
    }

    /// A creature turns at once, so it has nothing to do until it has nearly reloaded. That time is credited now.
    fn skip_reload(&mut self, id: BodyId) {
        let (content, body) = (self.content(), &mut self.bodies[id]);
        let idle = |mount: &Mount| {
            (NEARLY_LOADED - mount.state.charge) / (mount.rate(content, body) * DT).max(1e-6)
        };
        let may_skip = body.is_creature() && !body.tags.has(Tag::SpinUp);
        let ticks = body
            .mounts
            .iter()
            .filter(|_| may_skip)
            .map(|mount| idle(mount).min(LONGEST_SKIP) as u32)
            .min()
            .unwrap_or(0);
        for index in (0..body.mounts.len()).filter(|_| ticks > 0) {
            body.mounts[index].state.charge +=
                body.mounts[index].rate(content, body) * DT * ticks as f32;
            body.reloading_until = self.now + Ticks(ticks + 1);
        }
    }

    /// Aims, reloads and fires. Returns whether it needs attention on the next tick too.
    fn work_mount(&mut self, id: BodyId, index: usize) -> bool {
        let (content, body) = (self.content(), &self.bodies[id]);
        let mount = &body.mounts[index];
        let (power, rules) = (&content[mount.power], &content.rules.properties);
        let mut state = mount.state;
        if body.is_creature() && state.charge < NEARLY_LOADED && state.spin == 0.0 {
            self.bodies[id].mounts[index].state.charge += mount.rate(content, body) * DT;
            return true;
        }
        let (numbers, tags) = (mount.numbers(content, body), body.firing_tags(power));
        let aim = self.aim(body, mount, &numbers, tags, &mut state);

        state.charge += numbers.rate * DT;
        if tags.has(Tag::SpinUp) || state.spin > 0.0 {
            let climb = if aim.is_some() && tags.has(Tag::SpinUp) {
                DT
            } else {
                -2.0 * DT
            };
            state.spin = (state.spin + climb / rules.spin_up_time.0).clamp(0.0, 1.0);
        }
        let mut attacks = 0;
        while aim.is_some() && state.charge >= 1.0 {
            state.attacks = state.attacks.wrapping_add(1);
            state.charge -= if tags.has(Tag::RapidFire) {
                burst_cost(rules, state.attacks)
            } else {
                1.0
            };
            attacks += 1;
        }
        state.charge = state.charge.min(1.0);
        self.bodies[id].mounts[index].state = state;
        if let Some(aim) = aim {
            (0..attacks).for_each(|_| self.attack_with(id, index, &numbers, aim));
        }
        state.target.is_some() || state.charge < 1.0 || state.spin > 0.0 || aim.is_some()
    }

    fn attack_with(&mut self, id: BodyId, index: usize, numbers: &Numbers, aim: Aim) {
        let (content, body) = (self.content(), &self.bodies[id]);
        let mount = &body.mounts[index];
        let (power, from, source) = (
            &content[mount.power],
            mount.muzzle(body),
            self.source_of(body, Some(mount)),
        );
        let mut launch = Launch::new(content, mount.power, source, from, from).by(content, body);
        let rolls = &mut self.streams.combat;
        let is_wild = (launch.tags.has(Tag::Random)
            && !matches!(power.delivery, Delivery::Saber { .. }))
            || body.tags.has(Tag::Confused);
        launch.angle = match body.sector(&content.rules, launch.tags) {
            _ if !is_wild => mount.state.angle,
            Some((middle, half)) => middle + rolls.between(-half, half),
            None => rolls.angle(),
        };
        let anywhere = || rolls.between(numbers.dead_zone.max(numbers.range * 0.3), numbers.range);
        launch.aim =
            from + launch.heading() * aim.distance.filter(|_| !is_wild).unwrap_or_else(anywhere);
        (launch.range, launch.mount, launch.target) = (
            numbers.range,
            Some(index as u8),
            mount.state.target.unwrap_or_default(),
        );

        let scene = Scene {
            target: launch.target,
            at: launch.aim,
            centre: from,
            heading: launch.heading(),
        };
        let state = &mut self.bodies[id].mounts[index].state;
        state.fired_at = state.angle;
        if let (Delivery::Sword { seconds, .. }, false) =
            (&power.delivery, launch.tags.has(Tag::Predictive))
        {
            // It must be free to move for a moment between swings, however fast they come.
            state.swinging_until = self.now
                + Ticks::from_seconds((seconds.0 / launch.haste).min(0.8 / numbers.rate.max(0.01)));
        }
        self.cast(launch);
        self.set_off(
            id,
            Moment::Attack,
            &source,
            scene,
            Odds {
                coefficient: power.coefficient(self.rules()),
                first: true,
            },
        );
    }
}

/// The charge that an attack uses up. A burst's attacks come cheap and its last pays the difference, so the mean is 1.
fn burst_cost(rules: &PropertyRules, attack: u32) -> f32 {
    let (size, gap) = (rules.burst_size.0, rules.burst_gap.0.max(0.01));
    if attack.is_multiple_of(size) {
        size as f32 - gap * (size - 1) as f32
    } else {
        gap
    }
}
