//! Wounds and healing: the limits on your own side's damage, and the books that damage goes into.

use crate::sim::prelude::*;

impl World {
    /// Takes health, past every defence but invulnerability and the limits on your own side.
    pub(in crate::sim) fn wound(&mut self, target: BodyId, amount: f32, source: &Source) {
        self.wound_with(target, amount, None, false, source);
    }

    /// Returns the size of the wound after those limits.
    pub(super) fn wound_with(
        &mut self,
        target: BodyId,
        amount: f32,
        element: Option<Element>,
        critical: bool,
        source: &Source,
    ) -> f32 {
        let (content, now) = (self.content(), self.now);
        let Some(body) = self
            .bodies
            .living(target)
            .filter(|body| !body.tags.has(Tag::Invulnerable))
        else {
            return 0.0;
        };
        let own_side = source.side == body.side;
        let amount = match body.role {
            Role::Player(player) => self.limit_for_player(player, amount, own_side),
            Role::Orb if self.orb.carrier.is_some() => 0.0,
            Role::Orb if own_side => {
                amount.min(body.health - body.max_health * content.rules.orb.own_side_floor.0)
            }
            _ => amount,
        };
        if amount <= 0.0 {
            return 0.0;
        }
        let body = &mut self.bodies[target];
        let (before, lost) = (body.health, amount.min(body.health));
        (body.health, body.hurt_at) = (before - lost, Some(now));
        if self.setup.mode == Mode::Sandbox
            && body.is_kept_in_sandbox()
            && body.health_share() < 0.1
        {
            body.health = body.max_health;
        }
        for affliction in body
            .statuses
            .iter_mut()
            .filter(|affliction| content[affliction.status].stores_hits)
        {
            affliction.source.total = math::saturate(affliction.source.total + amount);
        }
        let (scene, half) = (Scene::on(body), body.max_health / 2.0);
        self.events.push(Event::Hit {
            target,
            at: body.pos,
            amount,
            critical,
            own_side,
        });
        if !body.is_alive() {
            self.work.dying.push_back((target, *source));
        } else if before >= half && body.health < half {
            self.announce(target, Moment::HalfHealth, scene, None);
        }
        self.book_damage(target, lost, element, source);
        amount
    }

    fn limit_for_player(&mut self, id: PlayerId, amount: f32, own_side: bool) -> f32 {
        let (now, difficulty, max_health) =
            (self.now, self.difficulty(), self.body_of(id).max_health);
        let player = self.player_mut(id);
        if now < player.shielded_until {
            return 0.0;
        }
        if !own_side {
            return amount;
        }
        player
            .crossfire
            .retain(|&(at, _)| (now - at).0 < TICKS_PER_SECOND);
        let room = difficulty.crossfire_a_second.0 * max_health
            - player
                .crossfire
                .iter()
                .map(|&(_, amount)| amount)
                .sum::<f32>();
        let amount = amount
            .min(difficulty.crossfire_a_hit.0 * max_health)
            .min(room);
        player
            .crossfire
            .extend((amount > 0.0).then_some((now, amount)));
        amount
    }

    fn book_damage(
        &mut self,
        target: BodyId,
        lost: f32,
        element: Option<Element>,
        source: &Source,
    ) {
        let body = &self.bodies[target];
        if body.enemy().is_some() || body.boss().is_some() {
            self.tally.taken_by_horde += f64::from(lost);
        }
        if body.side == Side::Horde {
            if source.side == Side::Keepers {
                self.tally.note_dealt(source.credit, lost.into());
                element.into_iter().for_each(|element| {
                    self.tally.dealt_by_element[element as usize] += f64::from(lost)
                });
                self.credit_tower(source.patron, lost);
            }
            return;
        }
        let (own_side, victim, share, pos) = (
            source.side == Side::Keepers,
            body.player(),
            lost / body.max_health,
            body.pos,
        );
        if victim.is_some() || body.is_in(Category::Orb) {
            self.director.health_lost += share;
            self.tally.note_blow(Blow {
                at: self.now,
                victim,
                credit: source.credit,
                by: Some(source.patron),
                power: source.power,
                own_side,
                amount: lost,
            });
            match victim {
                Some(player) => self.player_mut(player).damage_taken += f64::from(lost),
                None => self.tally.taken_by_orb += f64::from(lost),
            }
        }
        if own_side && victim.is_some() {
            let count = self
                .streams
                .loot
                .whole(share / self.rules().loot.green_for.0);
            self.drop_orbs(pos, OrbColour::Green, count, None);
        }
        if let Some(breed) = self
            .bodies
            .get(source.patron)
            .and_then(|attacker| attacker.enemy()?.breed)
        {
            self.director.trees[breed.tree.index()].harm_done += lost;
        }
    }

    pub(in crate::sim) fn heal(&mut self, id: BodyId, amount: f32) {
        let content = self.content();
        let Some(body) = self.bodies.living_mut(id) else {
            return;
        };
        if body.tags.has(Tag::Blighted) {
            let blight = body
                .statuses
                .iter()
                .find(|each| content[each.status].kit.tags.contains(&Tag::Blighted));
            let source = blight.map_or(
                Source::of_nature(Credit::Decay, body.side.other()),
                |blight| blight.source,
            );
            self.wound(id, amount, &source);
        } else {
            body.health = (body.health + amount).min(body.max_health);
        }
    }

    /// Ends a body outright, whatever protects it.
    pub(in crate::sim) fn slay(&mut self, id: BodyId, credit: Credit) {
        if let Some(body) = self.bodies.living_mut(id) {
            body.health = 0.0;
            self.work
                .dying
                .push_back((id, Source::of_nature(credit, body.side)));
        }
    }
}

impl Body {
    fn is_kept_in_sandbox(&self) -> bool {
        matches!(self.role, Role::Player(_) | Role::Orb) || self.is_dummy()
    }

    pub fn is_dummy(&self) -> bool {
        self.enemy().is_some_and(|enemy| enemy.still) && self.max_health > DUMMY_HEALTH * 0.99
    }
}
