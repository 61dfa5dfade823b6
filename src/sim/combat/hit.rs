//! The one path of every hit: dodge, weak spots, critical, multipliers, armour, resistance, health, procs.

use crate::sim::prelude::*;

/// How an attack meets a body.
#[derive(Clone, Copy)]
pub struct Contact {
    /// Where the attack comes from: where a shot or ray enters, or an area's centre.
    pub from: Vec2,
    pub heading: Vec2,
    /// The radius of an area, which cannot be dodged and counts any weak spot that it covers.
    pub area: Option<f32>,
    /// It is the first body that the attack has met.
    pub first: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Landed,
    Missed(Miss),
    /// The power is not for this body, or the body is gone.
    Ignored,
}

impl Power {
    /// What multiplies the chance of every proc that its hits set off.
    pub fn coefficient(&self, rules: &Rules) -> f32 {
        let hits_a_second = match self.delivery {
            Delivery::Field { every, .. } => self.pace.per_second().max(1.0 / every.0),
            _ => self.pace.per_second() * self.pattern.count.0 as f32,
        };
        self.proc_coefficient.map_or_else(
            || (rules.combat.proc_pace.0 / hits_a_second).min(1.0),
            |share| share.0,
        )
    }
}

impl Body {
    /// The direction of each weak spot from its centre.
    pub fn weak_spots<'a>(
        &self,
        content: &'a Content,
    ) -> Option<(&'a WeakSpots, impl Iterator<Item = Vec2> + use<'a>)> {
        let (spots, facing) = (
            content[self.enemy()?.shape].weak_spots.as_ref()?,
            self.facing,
        );
        Some((
            spots,
            spots
                .at
                .iter()
                .map(move |angle| Vec2::from_angle(angle.radians()).turned_along(facing)),
        ))
    }

    fn weak_spot_factor(&self, content: &Content, contact: &Contact) -> f32 {
        let Some((spots, mut directions)) = self.weak_spots(content) else {
            return 1.0;
        };
        let (approach, least) = (
            (contact.from - self.pos).unit(),
            math::cos(spots.width.radians() / 2.0),
        );
        let found = directions.any(|spot| match contact.area {
            Some(radius) => (self.pos + spot * self.radius).is_within(radius, contact.from),
            None => spot.dot(approach) >= least,
        });
        if found {
            spots.inside.0
        } else {
            spots.outside.0
        }
    }

    fn after_resistance(&self, rules: &CombatRules, amount: f32, element: Element) -> f32 {
        math::saturate(
            amount
                * (1.0
                    - self
                        .stat(element.resistance(), 0.0)
                        .min(rules.max_resistance.0)),
        )
    }
}

impl World {
    /// A power meets a body: its damage, its own follow-ups, then its owner's procs.
    pub(super) fn touch(
        &mut self,
        source: &Source,
        power: &'static Power,
        target: BodyId,
        contact: &Contact,
    ) -> Touch {
        let Some(body) = self
            .bodies
            .living(target)
            .filter(|body| source.may_touch(power, body))
        else {
            return Touch::Ignored;
        };
        let mut scene = Scene {
            target,
            at: body.pos,
            centre: contact.from,
            heading: contact.heading,
        };
        // Your own blasts only wear the gold orb down: nothing follows from them.
        let is_own_orb = matches!(body.role, Role::Orb)
            && source.side == Side::Keepers
            && power.whom != Whom::Allies;
        self.work.spend_on_procs(source.chain.is_proc().into());
        let total = match power
            .damage
            .as_ref()
            .map(|damage| self.strike(source, damage, target, contact))
        {
            None => source.total,
            Some(Ok(dealt)) => dealt,
            Some(Err(why)) => {
                self.events.push(Event::Missed { at: scene.at, why });
                return Touch::Missed(why);
            }
        };
        if is_own_orb {
            return Touch::Landed;
        }
        if !power.on_hit.is_empty() {
            self.work
                .queue(Job::new(&power.on_hit, Source { total, ..*source }, scene));
        }
        if power.damage.is_some() && total > 0.0 && self.work.may_proc() {
            scene.centre = self
                .bodies
                .get(source.owner)
                .map_or(contact.from, |owner| owner.pos);
            self.roll_procs(
                &Source { total, ..*source },
                scene,
                Odds {
                    coefficient: power.coefficient(self.rules()),
                    first: contact.first && !source.is_extra,
                },
            );
        }
        Touch::Landed
    }

    fn roll_procs(&mut self, source: &Source, scene: Scene, odds: Odds) {
        let mut fired = self.set_off(source.owner, Moment::Hit, source, scene, odds);
        if source.patron != source.owner
            && self
                .bodies
                .get(source.patron)
                .is_some_and(|patron| patron.tower().is_some())
        {
            fired |= self.set_off(source.patron, Moment::Hit, source, scene, odds);
        }
        if fired {
            self.set_off(source.owner, Moment::Proc, source, scene, Odds::PLAIN);
        }
    }

    /// Returns the size of the hit, which may be more than the health that was left.
    fn strike(
        &mut self,
        source: &Source,
        damage: &Damage,
        target: BodyId,
        contact: &Contact,
    ) -> Result<f32, Miss> {
        let (content, body, owner) = (
            self.content(),
            &self.bodies[target],
            self.bodies.get(source.owner),
        );
        let mut amount = self.evaluate(damage.amount, source, Some(body));
        let (rules, rolls) = (&content.rules.combat, &mut self.streams.combat);
        let owners = |stat, natural| owner.map_or(natural, |owner| owner.stat(stat, natural));

        let dodge = if damage.ignore_dodge || contact.area.is_some() {
            0.0
        } else {
            body.stat(Stat::Dodge, 0.0).min(rules.max_dodge.0)
        };
        let accuracy = adjusted(owners(Stat::Accuracy, 1.0), damage.accuracy, rolls);
        if !rolls.chance(accuracy - dodge) {
            return Err(Miss::Dodged);
        }
        let weak_spot = body.weak_spot_factor(content, contact);
        if weak_spot == 0.0 {
            return Err(Miss::Glanced);
        }
        let slowed = damage.crit_on_slowed.0 > 0.0
            && body.speed
                < body
                    .loadout
                    .term(Stat::Speed)
                    .applied_to(body.natural.speed);
        let crit_chance = adjusted(owners(Stat::CritChance, 0.0), damage.crit_chance, rolls);
        let critical =
            rolls.chance(crit_chance + if slowed { damage.crit_on_slowed.0 } else { 0.0 });
        let slot = source.slot.map_or(1.0, |slot| owners(slot_stat(slot), 1.0));
        amount = adjusted(amount, damage.adjust, rolls) * weak_spot * slot;
        amount = math::at_least(
            math::saturate(
                amount
                    * if critical {
                        owners(Stat::CritDamage, rules.crit_damage.0)
                    } else {
                        1.0
                    },
            ),
            0.0,
        );

        if owner.is_some_and(|owner| owner.tags.has(Tag::Pacified)) {
            self.heal(target, amount);
            return Ok(0.0);
        }
        let armour = if damage.ignore_armour {
            0.0
        } else {
            body.stat(Stat::Armour, 0.0)
        };
        let amount = math::saturate(amount * body.amount(Stat::DamageTaken, 1.0));
        let amount = body.after_resistance(
            rules,
            math::at_least(amount - armour, amount * rules.armour_floor.0),
            damage.element,
        );
        let reacts = body.reacts;
        let amount = self.hook_hit(source, target, amount).ok_or(Miss::Blocked)?;
        if reacts {
            self.react_to_hit(
                target,
                &Source {
                    total: amount,
                    ..*source
                },
            );
        }
        let dealt = self.wound_with(target, amount, Some(damage.element), critical, source);
        if damage.steal_health.0 > 0.0 {
            self.heal(source.owner, dealt * damage.steal_health.0);
        }
        if damage.steal_energy.0 > 0.0 {
            self.give_energy(source.owner, dealt * damage.steal_energy.0);
            self.give_energy(target, -dealt * damage.steal_energy.0);
        }
        Ok(dealt)
    }

    /// The triggers of the one who is hit, whose target is the attacker.
    fn react_to_hit(&mut self, target: BodyId, cause: &Source) {
        let body = &self.bodies[target];
        let (at, blocking) = (body.pos, body.tags.has(Tag::Blocking));
        let joining = body.unhurt_for(self.now) > self.rules().combat.quiet.ticks();
        // Nobody strikes back at their own towers.
        let attacker = self
            .bodies
            .living(cause.owner)
            .filter(|attacker| attacker.side != body.side);
        let facing = |attacker: &Body| Scene {
            centre: at,
            heading: (attacker.pos - at).unit(),
            ..Scene::on(attacker)
        };
        let scene = attacker.map_or(Scene::at(at, body.facing), facing);
        if blocking {
            self.events.push(Event::Missed {
                at,
                why: Miss::Blocked,
            });
        }
        for (moment, happened) in [
            (Moment::Hurt, true),
            (Moment::Block, blocking),
            (Moment::JoinCombat, joining),
        ] {
            if happened {
                self.announce(target, moment, scene, Some(cause));
            }
        }
    }

    /// Damage that is no hit: it cannot be dodged, ignores armour and sets off nothing.
    pub(super) fn hurt(&mut self, target: BodyId, amount: f32, element: Element, source: &Source) {
        let Some(body) = self.bodies.living(target) else {
            return;
        };
        let amount = body.after_resistance(
            &self.rules().combat,
            math::saturate(amount * body.amount(Stat::DamageTaken, 1.0)),
            element,
        );
        self.wound_with(target, amount, Some(element), false, source);
    }
}

fn slot_stat(slot: Move) -> Stat {
    match slot {
        Move::Attack => Stat::AttackDamage,
        Move::Special => Stat::SpecialDamage,
        Move::Dash => Stat::DashDamage,
    }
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
