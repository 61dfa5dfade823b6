//! A rough reckoning of how well a tower holds off a crowd, from the numbers that its side bar shows. Only the ratio
//! of two worths means anything. `orbward appraise` measures what this estimates.

use crate::base::math;
use crate::content::{
    Action, Content, Delivery, Limit, Moment, Power, Stat, Status, Tag, Trigger, Whom,
};
use crate::sim::{
    AttachedTrigger, Body, Mount, proc_coefficient, property_applies, targeting_tier,
};

/// Range past this leaves the loot too far out to fetch.
const USEFUL_RANGE: f32 = 11.0;
/// Range gives both more time to shoot and more to shoot at, so it goes by this exponent.
const RANGE_WEIGHT: f32 = 1.6;
/// The enemies to a square tile, near one that has been hit.
const CROWDING: f32 = 0.25;
/// What lingers is counted for at most this long, since its victims walk on or die.
const LINGERING: f32 = 1.5;
/// Slowing, shoving or otherwise troubling one enemy is reckoned as this share of a hit.
const HINDRANCE: f32 = 0.6;
/// A trigger with a condition or a cooldown is reckoned to be ready for this share of hits.
const READINESS: f32 = 0.3;
/// Powers and statuses may name one another, so they are followed only so deep.
const DEEPEST: u32 = 4;
/// Health and handling count for little beside damage, and so go by these small exponents.
const HEALTH_WEIGHT: f32 = 0.12;
const HANDLING_WEIGHT: f32 = 0.06;
/// The seconds of regeneration that count as health.
const SIEGE: f32 = 30.0;
/// The share of its attacks that do any good, at each tier of targeting.
const AIM: [f32; 4] = [0.3, 0.8, 1.0, 1.04];
/// What each firing property does for an attack, beyond the stats that come with it.
const PROPERTIES: [(Tag, f32); 12] = [
    (Tag::SpinUp, 1.5),
    (Tag::Returning, 1.4),
    (Tag::Funnel, 1.7),
    (Tag::Omni, 2.8),
    (Tag::Predictive, 1.1),
    (Tag::Homing, 1.05),
    (Tag::Bidirectional, 1.15),
    (Tag::Random, 0.3),
    (Tag::Sector, 0.45),
    (Tag::Manual, 0.7),
    (Tag::Orbiting, 0.5),
    (Tag::Polar, 0.5),
];

pub fn worth(content: &Content, tower: Body) -> f32 {
    let attacks: f32 = tower
        .mounts()
        .iter()
        .map(|mount| worth_of_mount(content, tower, mount))
        .sum();
    let crit_damage = tower.amount(Stat::CritDamage, content.rules.combat.crit_damage.0);
    let critical = 1.0 + tower.amount(Stat::CritChance, 0.0).min(1.0) * (crit_damage - 1.0);
    let health = tower.max_health + SIEGE * tower.amount(Stat::Regen, 0.0);
    let handling = tower.amount(Stat::TurnSpeed, 1.0) * tower.amount(Stat::AttackSpeed, 1.0);
    attacks * critical * math::pow(health, HEALTH_WEIGHT) * math::pow(handling, HANDLING_WEIGHT)
}

fn worth_of_mount(content: &Content, tower: Body, mount: &Mount) -> f32 {
    let power = &content[mount.power];
    let numbers = mount.stats(content, tower);
    let reach = numbers.range.min(USEFUL_RANGE) - 0.5 * numbers.dead_zone;
    let reach = math::pow(reach, RANGE_WEIGHT);
    let needs_aim = mount.head.is_some_and(|head| content[head].snap.0 < 180.0);
    let tier = targeting_tier(content, tower, tower.tags);
    let aim = AIM[usize::from(if needs_aim { tier } else { tier.max(1) })];
    let properties: f32 = PROPERTIES
        .iter()
        .filter(|(tag, _)| tower.tags.has(*tag) && property_applies(*tag, power))
        .map(|(_, by)| by)
        .product();
    let own = numbers.rate * worth_of_attack(content, tower, power);
    numbers.damage * (own + worth_of_summons(content, tower, power)) * reach * aim * properties
}

/// In hits a second, for as many as it may keep.
fn worth_of_summons(content: &Content, tower: Body, power: &Power) -> f32 {
    let mut sum = 0.0;
    for action in &power.on_cast {
        let Action::Summon {
            creature, limit, ..
        } = action
        else {
            continue;
        };
        let (Limit::Fixed(count) | Limit::Per(count, ..)) = limit else {
            continue;
        };
        let creature = &content[*creature];
        for &attack in &creature.kit.powers {
            let rate = tower.amount(Stat::AttackRate, content[attack].pace.per_second());
            let each = creature.damage.0 * rate * worth_of_attack(content, tower, &content[attack]);
            sum += count.0 as f32 * each;
        }
    }
    sum
}

/// One attack with the procs that it sets off, in hits.
fn worth_of_attack(content: &Content, tower: Body, power: &Power) -> f32 {
    let yield_of_attack = yield_of_power(content, power, tower.amount(Stat::Pierce, 0.0), 0);
    let rolls = yield_of_attack.rolls * tower.amount(Stat::ProcChance, 1.0);
    let loadout = tower.loadout();
    let on_hit = || {
        let triggers = loadout.triggers.iter();
        triggers.filter(|attached| attached.trigger.on == Moment::Hit)
    };
    let rules = &content.rules;
    let linked_chance = rules.towers.linked_chance.map_or(1.0, |by| by.0);
    let chain_share = rules.combat.chain_share.map_or(1.0, |share| share.0);

    let mut harm = yield_of_attack.harm;
    for first in on_hit() {
        let made = yield_of_proc(content, first, rolls);
        harm += made.harm;
        for second in on_hit() {
            let link = first.module().zip(second.module());
            if link.is_some_and(|(cause, effect)| loadout.link(cause, effect).is_some()) {
                harm +=
                    chain_share * yield_of_proc(content, second, made.rolls * linked_chance).harm;
            }
        }
    }
    harm
}

/// What something does to a crowd.
#[derive(Clone, Copy, Default)]
struct Yield {
    /// In hits of the attack that began it.
    harm: f32,
    /// The rolls for procs that its hits make, each counted by its proc coefficient.
    rolls: f32,
}

impl Yield {
    fn harm(harm: f32) -> Yield {
        Yield { harm, rolls: 0.0 }
    }

    fn plus(self, more: Yield) -> Yield {
        Yield {
            harm: self.harm + more.harm,
            rolls: self.rolls + more.rolls,
        }
    }

    fn times(self, factor: f32) -> Yield {
        Yield {
            harm: self.harm * factor,
            rolls: self.rolls * factor,
        }
    }
}

fn yield_of_proc(content: &Content, attached: &AttachedTrigger, rolls: f32) -> Yield {
    let trigger = attached.trigger;
    let is_limited = !trigger.when.is_empty() || trigger.cooldown.0 > 0.0;
    let readiness = if is_limited { READINESS } else { 1.0 };
    let times = if trigger.chance.0 >= 1.0 {
        1.0
    } else {
        // No hit sets one proc off twice, so a great chance runs into that ceiling.
        let expected = attached.chance * rolls;
        expected / (1.0 + 0.5 * expected)
    };
    let made = yield_of_actions(content, &trigger.then, 0).times(times * readiness);
    Yield {
        harm: made.harm * attached.strength,
        ..made
    }
}

fn yield_of_actions(content: &Content, actions: &[Action], depth: u32) -> Yield {
    if depth > DEEPEST {
        return Yield::default();
    }
    let of_action = |action: &Action| match action {
        Action::Hurt(amount, _) => Yield::harm(amount.factor()),
        Action::Cast(power) => yield_of_power(content, &content[*power], 0.0, depth + 1),
        Action::Apply {
            status,
            seconds,
            magnitude,
            ..
        } => yield_of_status(content, &content[*status], seconds.0, depth + 1).times(magnitude.0),
        Action::If {
            then, otherwise, ..
        } => yield_of_actions(content, then, depth + 1)
            .plus(yield_of_actions(content, otherwise, depth + 1))
            .times(0.5),
        // A head's summons are counted by themselves.
        Action::Summon { .. } | Action::Mint(..) => Yield::default(),
        _ => Yield::harm(HINDRANCE),
    };
    actions
        .iter()
        .map(of_action)
        .fold(Yield::default(), Yield::plus)
}

fn yield_of_status(content: &Content, status: &Status, seconds: f32, depth: u32) -> Yield {
    let of_trigger = |trigger: &Trigger| {
        let times = match trigger.on {
            Moment::Every(period) => seconds.min(LINGERING) / period.0,
            _ => 1.0,
        };
        yield_of_actions(content, &trigger.then, depth).times(times)
    };
    let kit = &status.kit;
    let hinders = !kit.stats.is_empty() || !kit.tags.is_empty();
    let hindrance = Yield::harm(if hinders { HINDRANCE } else { 0.0 });
    kit.triggers
        .iter()
        .map(of_trigger)
        .fold(hindrance, Yield::plus)
}

fn yield_of_power(content: &Content, power: &Power, more_pierce: f32, depth: u32) -> Yield {
    let afterwards = yield_of_actions(content, &power.on_end, depth);
    if matches!(power.whom, Whom::Nobody | Whom::Allies) {
        return afterwards;
    }
    let victims = victims_of(power, more_pierce);
    let mut direct = Yield::default();
    if let Some(damage) = &power.damage {
        let later = content.rules.combat.later_hits.0 * (victims - 1.0).max(0.0);
        direct.harm = victims * damage.amount.factor();
        direct.rolls = proc_coefficient(power, &content.rules) * (1.0 + later);
    }
    // The pieces of a pattern fly apart, and some find nobody.
    let pieces = (power.pattern.count.0 as f32).sqrt();
    direct
        .plus(yield_of_actions(content, &power.on_hit, depth).times(victims))
        .plus(afterwards)
        .times(pieces)
}

fn victims_of(power: &Power, more_pierce: f32) -> f32 {
    let in_circle =
        |radius: f32| 1.0 + CROWDING * std::f32::consts::PI * radius.min(3.0) * radius * 0.6;
    match power.delivery {
        Delivery::Direct => 1.0,
        Delivery::Missile { pierce, .. } => (1.0 + pierce.0 as f32 + more_pierce).min(12.0).sqrt(),
        Delivery::Burst { radius, .. } => in_circle(radius.unwrap_or(power.range).0),
        Delivery::Shell { radius, .. } | Delivery::Mine { radius, .. } => in_circle(radius.0),
        Delivery::Field {
            radius,
            lifetime,
            every,
            ..
        } => in_circle(radius.0) * lifetime.0.min(LINGERING) / every.0,
        Delivery::Chain { jumps, bolts, .. } => {
            (1 + jumps.0) as f32 * (bolts.0 as f32).min(3.0) * 0.7
        }
        _ => 2.0,
    }
}
