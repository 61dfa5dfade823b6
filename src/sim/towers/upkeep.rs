//! Power, stability and repair, and how every structure ends: in a blast, blue orbs and a ghost.

use crate::sim::prelude::*;

const MAX_GHOSTS: usize = 500;

impl Structure {
    pub fn empower_price(&self, rules: &StructureRules) -> u32 {
        (self.power() * rules.empower_price.0).ceil() as u32
    }

    /// By its power, but never more than half of the orbs that were paid for it.
    pub fn blue_worth(&self, rules: &StructureRules) -> u32 {
        let paid = self
            .cards()
            .fold(0, |sum: u32, card| sum.saturating_add(card.paid.total()));
        ((self.power() * rules.blue_a_power.0) as u32).min(paid / 2)
    }
}

impl Body {
    /// The green orbs that would restore all of its stability and, if it may be repaired now, its health.
    pub fn mend_price(&self, rules: &StructureRules, now: Ticks) -> u32 {
        let needed = |missing: f32, each: Share| (missing / each.0.max(0.001) - 1e-3).ceil() as u32;
        let health = if self.unhurt_for(now) >= rules.mend_after.ticks() {
            needed(1.0 - self.health_share(), rules.mend.1)
        } else {
            0
        };
        self.structure().map_or(0, |structure| {
            needed(1.0 - structure.stability(), rules.mend.0).max(health)
        })
    }
}

impl World {
    pub(in crate::sim) fn tend_structures(&mut self) {
        let rules = &self.rules().structures;
        for index in 0..self.crowds.structures.len() {
            let id = self.crowds.structures[index];
            let Some((body, structure)) = self
                .bodies
                .living(id)
                .and_then(|body| Some((body, body.structure()?)))
            else {
                continue;
            };
            let (is_working, max_health) = (structure.batch.is_some(), body.max_health);
            if structure.explodes_at.is_some_and(|at| self.now >= at) {
                self.slay(id, Credit::Blast);
                continue;
            }
            if self.now.every(TICKS_PER_SECOND, id.slot)
                && structure.stability() < rules.sparks_below.0
            {
                self.wound(
                    id,
                    max_health * rules.spark_loss.0,
                    &Source::of_nature(Credit::Decay, Side::Keepers),
                );
            }
            if is_working {
                self.work_machine(id);
            }
            if self.now.every(10, id.slot) {
                self.earn_level(id);
            }
        }
    }

    pub(in crate::sim) fn empower(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        let (rules, (body, structure)) =
            (&self.rules().structures, self.within_reach(player, tile)?);
        let (id, at, price) = (
            body.id,
            body.pos,
            Orbs::of(OrbColour::Red, structure.empower_price(rules)),
        );
        self.pay(player, price)?;
        self.alter(id, |structure| {
            structure.card.paid = structure.card.paid.plus(price);
            for card in structure.cards_mut() {
                (card.power, card.stability) = (
                    card.power + 1.0,
                    math::at_least(card.stability - rules.empower_stability.0, 0.0),
                );
            }
        });
        self.events.push(Event::Improved {
            at,
            with: OrbColour::Red,
        });
        Ok(())
    }

    /// Spends as many green orbs as it needs, or as the player has.
    pub(in crate::sim) fn mend(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        let (rules, (body, _)) = (&self.rules().structures, self.within_reach(player, tile)?);
        let (id, at, price) = (body.id, body.pos, body.mend_price(rules, self.now));
        require(
            price > 0,
            if body.health_share() < 0.999 {
                Refusal::JustHurt
            } else {
                Refusal::NothingToMend
            },
        )?;
        let spent = price.min(self.player(player).orbs.green.max(1));
        let repair = if body.unhurt_for(self.now) >= rules.mend_after.ticks() {
            body.max_health * rules.mend.1.0
        } else {
            0.0
        };
        self.pay(player, Orbs::of(OrbColour::Green, spent))?;
        self.heal(id, repair * spent as f32);
        self.alter(id, |structure| {
            // A tower's stability is the mean of its cards', so it evens out as it mends.
            let stability = (structure.stability() + rules.mend.0.0 * spent as f32).min(1.0);
            structure
                .cards_mut()
                .for_each(|card| card.stability = stability);
        });
        self.events.push(Event::Improved {
            at,
            with: OrbColour::Green,
        });
        Ok(())
    }

    /// Lights the fuse. On a ghost, it just forgets the ghost.
    pub(in crate::sim) fn demolish(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        if self.ghost_at(tile).is_some() {
            self.ghosts.retain(|ghost| !ghost.covers(tile));
            return Ok(());
        }
        let (body, structure) = self.within_reach(player, tile)?;
        require(structure.explodes_at.is_none(), Refusal::AlreadyLit)?;
        let at = self.now + self.rules().structures.fuse.ticks();
        self.alter(body.id, |structure| structure.explodes_at = Some(at));
        self.events.push(Event::FuseLit);
        Ok(())
    }

    /// Takes a structure whose body is gone off the map, leaving a ghost.
    pub(in crate::sim) fn clear_lot(&mut self, structure: &Structure) {
        self.lots.vacate(structure);
        self.towers_served(structure)
            .into_iter()
            .for_each(|id| self.refit(id));
        self.ghosts.push(Structure {
            explodes_at: None,
            batch: None,
            ..structure.clone()
        });
        if self.ghosts.len() > MAX_GHOSTS {
            self.ghosts.remove(0);
        }
    }

    pub(in crate::sim) fn ruin(&mut self, structure: &Structure) {
        let (rules, at) = (&self.rules().structures, structure.centre());
        self.clear_lot(structure);
        self.spill_batch(structure);
        self.drop_orbs(
            at,
            OrbColour::Blue,
            structure.blue_worth(rules),
            Some(structure.card.part),
        );

        let (radius, violence) = (structure.blast_radius(rules), 2.0 - structure.stability());
        let to_enemies = self.natural_enemy(self.round()).health * rules.blast_to_enemies.0;
        for id in self.everything_within(radius, at) {
            let amount = if self.bodies[id].side == Side::Horde {
                to_enemies
            } else {
                rules.blast_to_own_side.0
            };
            self.wound(
                id,
                amount * violence,
                &Source::of_nature(Credit::Blast, Side::Keepers),
            );
        }
        self.events.push(Event::Exploded { at, radius });
    }

    /// Every living body of either side, structures too.
    pub(in crate::sim) fn everything_within(&self, radius: f32, at: Vec2) -> Vec<BodyId> {
        let mut found = Vec::new();
        self.crowds
            .creatures
            .each_within(radius, at, Sieve::any(Traits::HORDE), |member| {
                found.push(member.id)
            });
        self.crowds
            .holdings
            .each_within(radius, at, Sieve::any(Traits::KEEPER), |member| {
                found.push(member.id)
            });
        found.retain(|&id| self.bodies.living(id).is_some());
        found
    }
}

impl Structure {
    pub fn blast_radius(&self, rules: &StructureRules) -> f32 {
        self.half_size().x.min(self.half_size().y) + rules.blast_radius.0
    }
}
