//! The one path of every hit: dodge, weak spots, critical, multipliers, armour, resistance, health, procs.

use crate::base::{BodyId, Stream, Vec2, math};
use crate::content::{
    Adjust, Cause, CombatRules, Content, Damage, Delivery, Element, Moment, Power, Rules, Stat,
    Tag, Whom,
};
use crate::sim::combat::Combat;
use crate::sim::combat::damage::{Dealt, Wound};
use crate::sim::combat::queue::{ActionTarget, HIT_COST, Job};
use crate::sim::combat::trigger::Odds;
use crate::sim::model::body::{Body, BodyKind, Side};
use crate::sim::model::event::{Event, Miss};
use crate::sim::model::source::Source;

/// How an attack meets a body.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// Where the attack comes from: where a shot or ray enters, or an area's centre.
    pub from: Vec2,
    pub heading: Vec2,
    /// The radius of an area, which cannot be dodged and counts any weak spot that it covers.
    pub area: Option<f32>,
    /// It is the first body that the attack has met.
    pub first: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HitResult {
    Landed,
    Missed(Miss),
    /// The power is not for this body, or the body is gone.
    Ignored,
}

/// A hit's size before its target's defences.
struct RolledDamage {
    amount: f32,
    critical: bool,
}

/// What multiplies the chance of every proc that a power's hits set off.
pub fn proc_coefficient(power: &Power, rules: &Rules) -> f32 {
    if let Some(share) = power.proc_coefficient {
        return share.0;
    }
    let hits_a_second = match power.delivery {
        Delivery::Field { every, .. } => power.pace.per_second().max(1.0 / every.0),
        _ => power.pace.per_second() * power.pattern.count.0 as f32,
    };
    (rules.combat.proc_pace.0 / hits_a_second).min(1.0)
}

impl Combat<'_> {
    /// A power meets a body: its damage, its own follow-ups, then its owner's procs.
    pub(super) fn hit(
        &mut self,
        source: &Source,
        power: &'static Power,
        id: BodyId,
        contact: &Contact,
    ) -> HitResult {
        if !self.queue.afford(HIT_COST) {
            return HitResult::Ignored;
        }
        let Some(body) = self
            .bodies
            .living(id)
            .filter(|&body| source.may_hit(power, body))
        else {
            return HitResult::Ignored;
        };
        if power.whom != Whom::Allies && self.is_shielded(body) {
            return HitResult::Ignored;
        }
        let mut target = ActionTarget {
            body: id,
            at: body.pos,
            centre: contact.from,
            heading: contact.heading,
        };
        // Your own blasts only wear the gold orb down: nothing follows from them.
        let is_own_orb = body.kind == BodyKind::Orb
            && source.side == Side::Keepers
            && power.whom != Whom::Allies;
        if source.chain.is_proc() {
            self.queue.spend_on_procs(1);
        }

        let mut total = source.total;
        let mut harm = None;
        if let Some(damage) = &power.damage {
            match self.deal_hit_damage(source, damage, id, contact) {
                Ok(dealt) => {
                    total = dealt.size;
                    harm = Some(dealt.lost);
                }
                Err(why) => {
                    self.events.push(Event::Missed { at: target.at, why });
                    return HitResult::Missed(why);
                }
            }
        }
        if is_own_orb {
            return HitResult::Landed;
        }

        if !power.on_hit.is_empty() {
            self.queue.push(Job {
                harm,
                ..Job::new(&power.on_hit, Source { total, ..*source }, target)
            });
        }
        if power.damage.is_some() && total > 0.0 && self.queue.may_proc() {
            target.centre = self
                .bodies
                .get(source.owner)
                .map_or(contact.from, |owner| owner.pos);
            // At a full chance for every body, areas that set off areas would grow with the cube of the crowd.
            let by_order = if contact.first {
                1.0
            } else {
                self.rules().combat.later_hits.0
            };
            let odds = Odds {
                coefficient: proc_coefficient(power, self.rules()) * by_order,
                first: contact.first && !source.is_extra,
                harm,
            };
            // Every proc of a chain is reckoned from the hit that began it, so that their strengths never multiply.
            if self.is_chained(source) {
                total = source.total;
            }
            self.roll_procs(&Source { total, ..*source }, target, odds);
        }
        HitResult::Landed
    }

    fn roll_procs(&mut self, source: &Source, target: ActionTarget, odds: Odds) {
        let mut fired = self.try_triggers(source.owner, Moment::Hit, source, target, odds);
        // A tower's summons carry its procs.
        let serves_tower = source.patron != source.owner
            && self
                .bodies
                .get(source.patron)
                .and_then(Body::tower)
                .is_some();
        if serves_tower {
            fired |= self.try_triggers(source.patron, Moment::Hit, source, target, odds);
        }
        if fired {
            let odds = Odds {
                harm: odds.harm,
                ..Odds::PLAIN
            };
            self.try_triggers(source.owner, Moment::Proc, source, target, odds);
        }
    }

    fn deal_hit_damage(
        &mut self,
        source: &Source,
        damage: &Damage,
        id: BodyId,
        contact: &Contact,
    ) -> Result<Dealt, Miss> {
        let RolledDamage { amount, critical } = self.roll_damage(source, damage, id, contact)?;
        if self
            .bodies
            .get(source.owner)
            .is_some_and(|owner| owner.tags.has(Tag::Pacified))
        {
            self.heal(id, amount);
            return Ok(Dealt::NOTHING);
        }

        let rules = &self.rules().combat;
        let body = self.bodies.body(id);
        let armour = if damage.ignore_armour {
            0.0
        } else {
            body.stat(Stat::Armour, 0.0)
        };
        let whole = math::saturate(amount * body.amount(Stat::DamageTaken, 1.0));
        let amount = math::at_least(whole - armour, whole * rules.armour_floor.0);
        let mut amount = after_resistances(body, rules, amount, damage.element, source);
        let delivered = if contact.area.is_some() {
            amount = after_resistance(body, rules, amount, Stat::ResistAreas);
            Cause::Areas
        } else {
            Cause::Shots
        };
        if let Some(least) = rules.least_through {
            amount = math::at_least(amount, whole * least.0);
        }
        let reacts = body.reacts;
        let amount = self.hook_hit(source, id, amount).ok_or(Miss::Blocked)?;
        if reacts {
            self.react_to_hit(
                id,
                &Source {
                    total: amount,
                    ..*source
                },
            );
        }

        let dealt = self.wound(
            id,
            Wound {
                amount,
                element: Some(damage.element),
                critical,
                delivered: Some(delivered),
            },
            source,
        );
        if damage.steal_health.0 > 0.0 {
            self.heal(source.owner, dealt.lost * damage.steal_health.0);
        }
        if damage.steal_energy.0 > 0.0 {
            self.give_energy(source.owner, dealt.lost * damage.steal_energy.0);
            self.give_energy(id, -dealt.lost * damage.steal_energy.0);
        }
        Ok(dealt)
    }

    /// The attacker's half of a hit: whether it lands, where, and how hard.
    #[inline]
    fn roll_damage(
        &mut self,
        source: &Source,
        damage: &Damage,
        id: BodyId,
        contact: &Contact,
    ) -> Result<RolledDamage, Miss> {
        let content = self.content();
        let rules = &content.rules.combat;
        let body = self.bodies.body(id);
        let attacker = self.attacker_stats(source);
        let amount = self.evaluate(damage.amount, source, Some(body));

        let can_dodge = !damage.ignore_dodge && contact.area.is_none();
        let dodge = if can_dodge {
            body.stat(Stat::Dodge, 0.0).min(rules.max_dodge.0)
        } else {
            0.0
        };
        let accuracy = adjusted(attacker.accuracy, damage.accuracy, self.rolls);
        if !self.rolls.chance(accuracy - dodge) {
            return Err(Miss::Dodged);
        }
        let weak_spot = weak_spot_factor(content, body, contact);
        if weak_spot == 0.0 {
            return Err(Miss::Glanced);
        }

        let mut crit_chance = adjusted(attacker.crit_chance, damage.crit_chance, self.rolls);
        if damage.crit_on_slowed.0 > 0.0 && body.speed < body.usual_speed() {
            crit_chance += damage.crit_on_slowed.0;
        }
        let critical = self.rolls.chance(crit_chance);

        let by_critical = if critical { attacker.crit_damage } else { 1.0 };
        let amount = adjusted(amount, damage.adjust, self.rolls)
            * weak_spot
            * attacker.by_move
            * by_critical;
        Ok(RolledDamage {
            amount: math::at_least(math::saturate(amount), 0.0),
            critical,
        })
    }

    /// The triggers of the one who is hit, whose target is the attacker.
    fn react_to_hit(&mut self, id: BodyId, cause: &Source) {
        let body = self.bodies.body(id);
        let at = body.pos;
        let is_blocking = body.tags.has(Tag::Blocking);
        let is_joining = body.unhurt_for(self.context.now) > self.rules().combat.quiet.ticks();
        // Nobody strikes back at their own towers.
        let target = match self.bodies.living(cause.owner) {
            Some(attacker) if attacker.side != body.side => ActionTarget {
                centre: at,
                heading: (attacker.pos - at).unit(),
                ..ActionTarget::on(attacker)
            },
            _ => ActionTarget::at(at, body.facing),
        };
        self.fire_triggers(id, Moment::Hurt, target, Some(cause));
        if is_blocking {
            self.events.push(Event::Missed {
                at,
                why: Miss::Blocked,
            });
            self.fire_triggers(id, Moment::Block, target, Some(cause));
        }
        if is_joining {
            self.fire_triggers(id, Moment::JoinCombat, target, Some(cause));
        }
    }

    /// Damage that is no hit: it cannot be dodged, ignores armour and sets off nothing.
    pub fn deal_direct_damage(
        &mut self,
        id: BodyId,
        amount: f32,
        element: Element,
        source: &Source,
    ) {
        let Some(body) = self.bodies.living(id) else {
            return;
        };
        let amount = math::saturate(amount * body.amount(Stat::DamageTaken, 1.0));
        let amount = after_resistances(body, &self.rules().combat, amount, element, source);
        self.wound(
            id,
            Wound {
                amount,
                element: Some(element),
                critical: false,
                delivered: None,
            },
            source,
        );
    }
}

#[inline]
fn weak_spot_factor(content: &Content, body: Body, contact: &Contact) -> f32 {
    let Some((spots, mut directions)) = body.weak_spots(content) else {
        return 1.0;
    };
    let approach = (contact.from - body.pos).unit();
    let least_alignment = math::cos(spots.width.radians() / 2.0);
    let is_struck = directions.any(|spot| match contact.area {
        Some(radius) => (body.pos + spot * body.radius).is_within(radius, contact.from),
        None => spot.dot(approach) >= least_alignment,
    });
    if is_struck {
        spots.inside.0
    } else {
        spots.outside.0
    }
}

/// Those to its element, and to procs if it comes of one.
#[inline]
fn after_resistances(
    body: Body,
    rules: &CombatRules,
    amount: f32,
    element: Element,
    source: &Source,
) -> f32 {
    let amount = after_resistance(body, rules, amount, element.resistance());
    if source.chain.is_proc() {
        after_resistance(body, rules, amount, Stat::ResistProcs)
    } else {
        amount
    }
}

#[inline]
fn after_resistance(body: Body, rules: &CombatRules, amount: f32, stat: Stat) -> f32 {
    let resistance = body.stat(stat, 0.0).min(rules.max_resistance.0);
    math::saturate(amount * (1.0 - resistance))
}

#[inline]
fn adjusted(value: f32, adjust: Option<Adjust>, rolls: &mut Stream) -> f32 {
    match adjust {
        None => value,
        Some(Adjust::Times(factor)) => value * factor.0,
        Some(Adjust::Add(more)) => value + more.0,
        Some(Adjust::Set(to)) => to.0,
        Some(Adjust::Between(low, high)) => rolls.between(low.0, high.0),
    }
}
