//! A player's attack, special and scrolls: what they need, what they cost, and where they go.

use crate::sim::prelude::*;

/// A foe this near to the place aimed at is the target.
const POINTING: f32 = 1.5;
const MAX_RATE: f32 = 60.0;

impl World {
    pub(in crate::sim) fn act_as_players(&mut self) {
        for id in (0..self.players.len() as u8).map(PlayerId) {
            if self.body_of(id).is_alive() {
                self.recover(id);
                self.use_weapon(id);
            }
        }
    }

    /// Attacks a second, and specials a second.
    pub fn paces(&self, id: PlayerId) -> (f32, f32) {
        let (content, player, body) = (self.content(), self.player(id), self.body_of(id));
        let aura = body.aura_rate(content);
        let (attack, special) = (
            content[player.attack(content)].pace,
            content[player.weapon(content).special].pace,
        );
        let attacks = body.amount(Stat::AttackRate, attack.per_second()) * aura;
        let specials = aura
            / body
                .stat(Stat::SpecialCooldown, 1.0 / special.per_second())
                .max(0.1);
        let unless_steady = |pace, rate: f32| {
            if let Pace::Steady(period) = pace {
                rate.min(1.0 / period.0)
            } else {
                rate
            }
        };
        (
            unless_steady(attack, attacks.min(MAX_RATE)),
            unless_steady(special, specials),
        )
    }

    fn recover(&mut self, id: PlayerId) {
        let (rules, body) = (&self.rules().hero, self.body_of(id));
        let (body_id, is_rested) = (
            body.id,
            body.unhurt_for(self.now) >= rules.rest_after.ticks(),
        );
        self.give_energy(body_id, body.amount(Stat::EnergyRegen, 0.0) * DT);
        if is_rested {
            self.heal(body_id, rules.rest_regen.0 * DT);
        }
        if self
            .player(id)
            .form
            .is_some_and(|form| self.now >= form.until)
        {
            self.set_form(id, None);
        }
    }

    fn use_weapon(&mut self, id: PlayerId) {
        let (content, (attack_rate, special_rate)) = (self.content(), self.paces(id));
        let player = self.player_mut(id);
        let (controls, attack, special) = (
            player.controls,
            player.attack(content),
            player.weapon(content).special,
        );
        (player.attack_charge, player.special_charge) = (
            player.attack_charge + attack_rate * DT,
            player.special_charge + special_rate * DT,
        );
        let attacks = controls.attack && player.attack_charge >= 1.0;
        let specials = controls.special && player.special_charge >= 1.0;
        let used = [
            (attacks, attack, Move::Attack),
            (specials, special, Move::Special),
        ]
        .map(|(wanted, power, slot)| {
            let verdict = if wanted {
                self.cast_as_player(id, power, controls.aim.point(), Some(slot), 1.0)
            } else {
                return 0.0;
            };
            // The button is held, so the refusal is repeated only now and then.
            self.events.extend(
                verdict
                    .err()
                    .filter(|_| self.now.every(20, 0))
                    .map(|refusal| Event::Refused(id, refusal)),
            );
            f32::from(u8::from(verdict.is_ok()))
        });
        let player = self.player_mut(id);
        (player.attack_charge, player.special_charge) = (
            (player.attack_charge - used[0]).min(1.0),
            (player.special_charge - used[1]).min(1.0),
        );
    }

    /// The place that a cast goes to, and the foe there.
    fn point(&self, id: PlayerId, power: &Power, at: Vec2) -> (Vec2, Option<BodyId>) {
        let (from, range) = (
            self.body_of(id).pos,
            self.body_of(id).amount(Stat::Range, power.range.0),
        );
        let line = if power.casting.keep_facing {
            self.player(id).motion.last_heading * range
        } else {
            (at - from).capped(range)
        };
        let line = if line.length() < power.casting.dead_zone.0 {
            line.unit() * power.casting.dead_zone.0
        } else {
            line
        };
        let (foes, least) = (
            Sieve::any(Traits::HORDE),
            math::cos(power.casting.aim_assist.radians()),
        );
        let is_in_cone = |foe: &Member| (foe.pos - from).unit().dot(line.unit()) >= least;
        match self
            .crowds
            .creatures
            .nearest(range, from, foes, is_in_cone)
            .filter(|_| power.casting.aim_assist.0 != 0.0)
        {
            Some(foe) => (foe.pos, Some(foe.id)),
            None => (
                from + line,
                self.crowds
                    .creatures
                    .nearest(POINTING, from + line, foes, |_| true)
                    .map(|foe| foe.id),
            ),
        }
    }

    pub fn check_cast(&self, id: PlayerId, power: Id<Power>, at: Vec2) -> Verdict {
        let (power, player, body) = (&self.content()[power], self.player(id), self.body_of(id));
        require(!body.tags.has(Tag::Stunned), Refusal::Held)?;
        let (place, target) = self.point(id, power, at);
        power
            .casting
            .needs
            .iter()
            .try_for_each(|need| match *need {
                Need::Weapon(class) => require(
                    player.weapon(self.content()).class == class,
                    Refusal::WrongWeapon,
                ),
                Need::LineOfSight => require(
                    self.lots.is_clear(body.pos, place, Mover::KeeperShot),
                    Refusal::NoSight,
                ),
                Need::EmptyTile => require(
                    !self.lots.stops(place.tile(), Mover::Walker),
                    Refusal::Occupied,
                ),
                Need::Target => require(target.is_some(), Refusal::NoTarget),
            })?;
        power.casting.costs.iter().try_for_each(|cost| match *cost {
            Cost::Energy(amount) => require(player.energy >= amount.0, Refusal::NoEnergy),
            Cost::Health(amount) => require(body.health > amount.0, Refusal::NoHealth),
            Cost::Lifeblood(_) => Ok(()),
            Cost::Orbs(colour, count) => self.check_price(id, Orbs::of(colour, count.0)),
            Cost::Clay(count) => require(
                player.clay >= count.0 || self.setup.mode == Mode::Sandbox,
                Refusal::NoClay,
            ),
        })
    }

    pub(in crate::sim) fn cast_as_player(
        &mut self,
        id: PlayerId,
        power: Id<Power>,
        at: Vec2,
        slot: Option<Move>,
        strength: f32,
    ) -> Verdict {
        self.check_cast(id, power, at)?;
        let content = self.content();
        // Paying comes first, so that there is room for the health and energy that the cast steals.
        content[power]
            .casting
            .costs
            .iter()
            .for_each(|&cost| self.charge(id, cost));
        let scene = self.launch_as_player(id, power, at, slot, strength);
        if content[power].casting.with_weapon {
            self.launch_as_player(
                id,
                self.player(id).attack(content),
                at,
                Some(Move::Attack),
                1.0,
            );
        }
        if let Some(slot) = slot {
            self.announce_move(
                id,
                if slot == Move::Attack {
                    Moment::Attack
                } else {
                    Moment::Special
                },
                slot,
                scene,
            );
        }
        Ok(())
    }

    fn launch_as_player(
        &mut self,
        id: PlayerId,
        power: Id<Power>,
        at: Vec2,
        slot: Option<Move>,
        strength: f32,
    ) -> Scene {
        let (content, body) = (self.content(), self.body_of(id));
        let (mut place, target) = self.point(id, &content[power], at);
        let (from, source, range) = (
            body.pos,
            Source {
                slot,
                strength,
                ..self.source_of(body, None)
            },
            body.amount(Stat::Range, content[power].range.0),
        );
        if body.tags.has(Tag::Confused) {
            place = from + body.bewildered(Vec2::ZERO, self.now) * range;
        }
        let launch = Launch {
            target: target.unwrap_or_default(),
            range: range.min(64.0),
            ..Launch::new(content, power, source, from, place).by(content, body)
        };
        self.cast(launch);
        Scene {
            target: launch.target,
            at: place,
            centre: from,
            heading: launch.heading(),
        }
    }

    fn charge(&mut self, id: PlayerId, cost: Cost) {
        let body = self.player(id).body;
        match cost {
            Cost::Energy(amount) => self.give_energy(body, -amount.0),
            Cost::Health(amount) | Cost::Lifeblood(amount)
                if self.bodies[body].health > amount.0 =>
            {
                self.bodies[body].health -= amount.0
            }
            Cost::Health(_) | Cost::Lifeblood(_) if self.setup.mode == Mode::Sandbox => {}
            Cost::Health(_) | Cost::Lifeblood(_) => {
                let amount = self.bodies[body].health;
                self.tally.note_blow(Blow {
                    by: None,
                    at: self.now,
                    victim: Some(id),
                    credit: Credit::Player,
                    power: None,
                    own_side: true,
                    amount,
                });
                self.slay(body, Credit::Player);
            }
            Cost::Orbs(colour, count) => _ = self.pay(id, Orbs::of(colour, count.0)),
            Cost::Clay(count) => {
                self.player_mut(id).clay = self.player(id).clay.saturating_sub(count.0)
            }
        }
    }

    /// Only players have energy.
    pub(in crate::sim) fn give_energy(&mut self, body: BodyId, amount: f32) {
        if let Some((id, most)) = self
            .bodies
            .get(body)
            .and_then(|body| Some((body.player()?, body.amount(Stat::Energy, 0.0))))
        {
            self.player_mut(id).energy =
                math::at_least(self.player(id).energy + amount, 0.0).min(most);
        }
    }

    pub(in crate::sim) fn end_cooldowns(&mut self, id: PlayerId) {
        let (content, player) = (self.content(), self.player_mut(id));
        let powers = [player.attack(content), player.weapon(content).special];
        for (power, charge) in powers
            .into_iter()
            .zip([&mut player.attack_charge, &mut player.special_charge])
        {
            if !matches!(content[power].pace, Pace::Steady(_)) {
                *charge = 1.0;
            }
        }
    }
}
