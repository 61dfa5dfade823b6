//! Working every mount: aiming, reloading and attacking, while sparing a horde the work that it does not need.

use crate::base::{BodyId, DT, Ticks};
use crate::content::{Delivery, Moment, PropertyRules, Tag};
use crate::sim::combat::Combat;
use crate::sim::combat::aim::{Aim, Aiming, CORNER_REACH};
use crate::sim::combat::hit::proc_coefficient;
use crate::sim::combat::queue::ActionTarget;
use crate::sim::combat::trigger::Odds;
use crate::sim::model::attacks::Launch;
use crate::sim::model::body::{Body, BodyKind, Side};
use crate::sim::model::filter::BodyFilter;
use crate::sim::model::mount::{AttackStats, Mount};

/// A creature with nothing to strike looks about once in this many ticks.
const GLANCE: u32 = 8;
const NEARLY_LOADED: f32 = 0.9;
/// In ticks. A change of rate takes at most this long to be felt.
const LONGEST_SKIP: f32 = 20.0;
/// An unaimed attack comes down no nearer than this share of its range.
const NEAREST_UNAIMED: f32 = 0.3;
/// A sword is held for at most this share of the time between swings, so that it can move between them.
const LONGEST_SWING: f32 = 0.8;
/// `SpinUp` is lost this many times faster than it is gained.
const SPIN_DOWN: f32 = 2.0;

impl Combat<'_> {
    #[inline(never)]
    pub fn fire_mounts(&mut self) {
        for slot in self.bodies.slots() {
            let Some(body) = self.bodies.living_at(slot) else {
                continue;
            };
            if !self.needs_attention(body) {
                continue;
            }
            let id = body.id;
            let mut engaged = false;
            for index in 0..body.mounts().len() {
                engaged |= self.work_mount(id, index);
            }
            self.bodies[id].engaged = engaged;
            self.skip_reload(id);
        }
    }

    #[inline]
    fn needs_attention(&self, body: Body) -> bool {
        let now = self.context.now;
        let has_turn =
            body.engaged || body.kind == BodyKind::Structure || now.every(GLANCE, body.id.slot);
        if !has_turn || now < body.reloading_until || body.tags.has(Tag::Stunned) {
            return false;
        }
        if !body.engaged && body.side == Side::Horde && !self.has_keepers_in_reach(body) {
            return false;
        }
        !body.enemy().is_some_and(|enemy| enemy.still)
    }

    /// The cheap question that spares most of a horde from aiming at all.
    fn has_keepers_in_reach(&self, body: Body) -> bool {
        let crowds = &self.field.crowds;
        let mut found = !crowds.beacons.is_empty();
        let reach = body.reach + body.radius + CORNER_REACH;
        crowds
            .holdings
            .each_within(reach, body.pos, BodyFilter::KEEPERS, |_| found = true);
        found
    }

    /// A creature turns at once, so it has nothing to do until it has nearly reloaded. That time is credited now.
    fn skip_reload(&mut self, id: BodyId) {
        let content = self.content();
        let mut body = self.bodies.body_mut(id);
        if !body.is_creature() || body.tags.has(Tag::SpinUp) {
            return;
        }
        let idle_ticks = |mount: &Mount| {
            let charge_a_tick = (mount.rate(content, body.view()) * DT).max(1e-6);
            ((NEARLY_LOADED - mount.state.charge) / charge_a_tick).min(LONGEST_SKIP) as u32
        };
        let ticks = body
            .details
            .mounts
            .iter()
            .map(idle_ticks)
            .min()
            .unwrap_or(0);
        if ticks == 0 {
            return;
        }
        for index in 0..body.details.mounts.len() {
            let rate = body.details.mounts[index].rate(content, body.view());
            body.details.mounts[index].state.charge += rate * DT * ticks as f32;
        }
        body.reloading_until = self.context.now + Ticks(ticks + 1);
    }

    /// Aims, reloads and fires. Returns whether it needs attention on the next tick too.
    fn work_mount(&mut self, id: BodyId, index: usize) -> bool {
        let content = self.content();
        let rules = &content.rules.properties;
        let body = self.bodies.body(id);
        let mount = &body.mounts()[index];
        let mut state = mount.state;
        if body.is_creature() && state.charge < NEARLY_LOADED && state.spin == 0.0 {
            state.charge += mount.rate(content, body) * DT;
            self.bodies.details_mut(id).mounts[index].state = state;
            return true;
        }

        let stats = mount.stats(content, body);
        let tags = body.firing_tags(&content[mount.power]);
        let aiming = Aiming::new(self.view(), body, mount, &stats, tags);
        let aim = aiming.aim(&mut state);
        state.charge += stats.rate * DT;
        let fires = aim.is_some() && state.charge >= 1.0 && !aiming.holds_fire(&state);
        if tags.has(Tag::SpinUp) || state.spin > 0.0 {
            let climb = if aim.is_some() && tags.has(Tag::SpinUp) {
                DT
            } else {
                -SPIN_DOWN * DT
            };
            state.spin = (state.spin + climb / rules.spin_up_time.0).clamp(0.0, 1.0);
        }
        let mut attacks = 0;
        while fires && state.charge >= 1.0 {
            state.attacks = state.attacks.wrapping_add(1);
            state.charge -= if tags.has(Tag::RapidFire) {
                burst_cost(rules, state.attacks)
            } else {
                1.0
            };
            attacks += 1;
        }
        state.charge = state.charge.min(1.0);
        self.bodies.details_mut(id).mounts[index].state = state;

        if let Some(aim) = aim {
            for _ in 0..attacks {
                self.attack_with(id, index, &stats, aim);
            }
        }
        state.target.is_some() || state.charge < 1.0 || state.spin > 0.0 || aim.is_some()
    }

    fn attack_with(&mut self, id: BodyId, index: usize, stats: &AttackStats, aim: Aim) {
        let content = self.content();
        let body = self.bodies.body(id);
        let mount = &body.mounts()[index];
        let from = mount.muzzle(body);
        let source = self.view().source_of(body, Some(mount));

        let used = body.power_in_place_of(content, mount.power);
        let power = &content[used];
        let mut launch = Launch::new(content, used, source, from, from).by(content, body);
        let is_random =
            launch.tags.has(Tag::Random) && !matches!(power.delivery, Delivery::Saber { .. });
        let is_wild = is_random || body.tags.has(Tag::Confused);
        launch.angle = match body.sector(&content.rules, launch.tags) {
            _ if !is_wild => mount.state.angle,
            Some(arc) => arc.middle + self.rolls.between(-arc.half_width, arc.half_width),
            None => self.rolls.angle(),
        };
        let distance = match aim.distance {
            Some(distance) if !is_wild => distance,
            _ => self.rolls.between(
                stats.dead_zone.max(stats.range * NEAREST_UNAIMED),
                stats.range,
            ),
        };
        launch.aim = from + launch.heading() * distance;
        launch.range = stats.range;
        launch.mount = Some(index as u8);
        launch.target = mount.state.target.unwrap_or_default();

        let state = &mut self.bodies.details_mut(id).mounts[index].state;
        state.fired_at = state.angle;
        if let Delivery::Sword { seconds, .. } = power.delivery
            && !launch.tags.has(Tag::Predictive)
        {
            let swing = (seconds.0 / launch.haste).min(LONGEST_SWING / stats.rate.max(0.01));
            state.swinging_until = self.context.now + Ticks::from_seconds(swing);
        }

        self.cast(launch);
        let target = ActionTarget {
            body: launch.target,
            at: launch.aim,
            centre: from,
            heading: launch.heading(),
        };
        let odds = Odds {
            coefficient: proc_coefficient(power, self.rules()),
            ..Odds::PLAIN
        };
        self.try_triggers(id, Moment::Attack, &source, target, odds);
    }
}

/// The charge that an attack uses up. A burst's attacks come cheap and its last pays the difference, so the mean is 1.
fn burst_cost(rules: &PropertyRules, attack: u32) -> f32 {
    let size = rules.burst_size.0;
    let gap = rules.burst_gap.0.max(0.01);
    if attack.is_multiple_of(size) {
        size as f32 - gap * (size - 1) as f32
    } else {
        gap
    }
}
