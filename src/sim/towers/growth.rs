//! How a tower grows: levels, wider reach, mutations, and the orders that it takes.

use crate::sim::prelude::*;

impl Tower {
    /// The damage that earns its next level.
    pub fn next_level_damage(&self, rules: &TowerRules) -> f32 {
        let (first, growth) = rules.level_damage;
        math::saturate(first.0 * math::pow(growth.0, self.level as f32 - 1.0))
    }

    pub fn level_price(&self, rules: &TowerRules) -> u32 {
        let (first, more) = rules.level_price;
        more.0
            .saturating_mul(self.level.saturating_sub(1))
            .saturating_add(first.0)
    }
}

impl World {
    #[inline]
    pub(in crate::sim) fn credit_tower(&mut self, id: BodyId, damage: f32) {
        if let Some(tower) = self.bodies.get_mut(id).and_then(Body::tower_mut) {
            tower.damage_dealt += f64::from(damage);
            tower.progress = math::saturate(tower.progress + damage);
        }
    }

    pub(super) fn earn_level(&mut self, id: BodyId) {
        let (rules, earns) = (
            &self.rules().towers,
            !matches!(
                self.setup.mode,
                Mode::Scenario { levels: false, .. } | Mode::Sandbox
            ),
        );
        let Some(tower) = self.bodies[id]
            .tower_mut()
            .filter(|tower| earns && tower.level < rules.max_level.0)
        else {
            return;
        };
        let needed = tower.next_level_damage(rules);
        if tower.progress >= needed {
            tower.progress -= needed;
            self.level_up(id);
        }
    }

    fn tower_within_reach(
        &self,
        player: PlayerId,
        tile: Tile,
    ) -> Result<(BodyId, &Tower), Refusal> {
        let (body, _) = self.within_reach(player, tile)?;
        Ok((body.id, body.tower().ok_or(Refusal::NotATower)?))
    }

    fn tower_at(&self, tile: Tile) -> Result<&Body, Refusal> {
        self.structure_at(tile)
            .map(|(body, _)| body)
            .filter(|body| body.tower().is_some())
            .ok_or(Refusal::NotATower)
    }

    pub(in crate::sim) fn buy_level(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        let (rules, (id, tower)) = (&self.rules().towers, self.tower_within_reach(player, tile)?);
        require(tower.level < rules.max_level.0, Refusal::AtMost)?;
        self.pay(player, Orbs::of(OrbColour::Grey, tower.level_price(rules)))?;
        self.level_up(id);
        Ok(())
    }

    fn level_up(&mut self, id: BodyId) {
        self.alter_tower(id, |tower| tower.level += 1);
        let (at, level) = (
            self.bodies[id].pos,
            self.bodies[id].tower().map_or(0, |tower| tower.level),
        );
        self.events.push(Event::Levelled { at, level });
        if level.is_multiple_of(self.rules().towers.mutation_every.0) {
            self.roll_mutation(id);
        }
    }

    fn roll_mutation(&mut self, id: BodyId) {
        self.take_mutation(id);
        let (content, Some(tower)) = (self.content(), self.bodies[id].tower_mut()) else {
            return;
        };
        let mut choices = content.mutations.ids_where(|mutation| !mutation.crafted);
        choices.retain(|mutation| !tower.mutations.contains(mutation));
        (tower.offer, tower.mutations_rolled) = (
            self.streams.parts.pick(&choices),
            tower.mutations_rolled + 1,
        );
        if tower.mutations_rolled > content.rules.towers.refusable_mutations.0 {
            self.take_mutation(id);
        } else if tower.offer.is_some() {
            self.events.push(Event::MutationOffered);
        }
    }

    fn take_mutation(&mut self, id: BodyId) {
        if let Some(mutation) = self.bodies[id]
            .tower_mut()
            .and_then(|tower| tower.offer.take())
        {
            self.alter_tower(id, |tower| tower.mutations.push(mutation));
            self.events.push(Event::Mutated {
                at: self.bodies[id].pos,
                mutation,
            });
        }
    }

    pub(in crate::sim) fn answer_mutation(&mut self, tile: Tile, accept: bool) -> Verdict {
        let body = self.tower_at(tile)?;
        let id = body
            .tower()
            .and_then(|tower| tower.offer)
            .map(|_| body.id)
            .ok_or(Refusal::NoMutation)?;
        if accept {
            self.take_mutation(id)
        } else {
            self.alter_tower(id, |tower| tower.offer = None)
        }
        Ok(())
    }

    pub(in crate::sim) fn widen(&mut self, player: PlayerId, tile: Tile) -> Verdict {
        let (rules, (id, tower)) = (&self.rules().towers, self.tower_within_reach(player, tile)?);
        require(!tower.widened, Refusal::AtMost)?;
        require(
            tower.level >= rules.widen_level.0,
            Refusal::NeedsLevel(rules.widen_level.0),
        )?;
        self.pay(player, Orbs::of(OrbColour::Grey, rules.widen_price.0))?;
        self.alter_tower(id, |tower| tower.widened = true);
        self.events.push(Event::Improved {
            at: self.bodies[id].pos,
            with: OrbColour::Grey,
        });
        Ok(())
    }

    pub(in crate::sim) fn prioritise(&mut self, tile: Tile, priority: Priority) -> Verdict {
        let body = self.tower_at(tile)?;
        require(
            targeting_tier(self.content(), body, body.tags) >= 2,
            Refusal::NeedsTargeting,
        )?;
        self.alter_tower(body.id, |tower| tower.priority = priority);
        Ok(())
    }

    pub(in crate::sim) fn aim_tower(&mut self, tile: Tile, spot: Option<Spot>) -> Verdict {
        self.alter_tower(self.tower_at(tile)?.id, |tower| {
            tower.spot = spot.map(Spot::point)
        });
        Ok(())
    }
}
