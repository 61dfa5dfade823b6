//! Bringing ghosts back.

use crate::base::{PlayerId, Tile};
use crate::sim::model::card::Card;
use crate::sim::model::command::Placement;
use crate::sim::model::refusal::Refusal;
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::{check_distance, check_site};
use crate::sim::world::World;
use crate::sim::world::placing::{CardSource, PlacementPlan};

/// The first part that will come back, and what to go on with if it can be had too.
pub(super) struct RebuildPlan {
    ghost: Structure,
    base: PlacementPlan,
    further_ghosts: Vec<Tile>,
}

impl World {
    pub(super) fn plan_rebuilding(
        &self,
        player: PlayerId,
        tile: Tile,
    ) -> Result<RebuildPlan, Refusal> {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?;
        check_site(self.view(), &self.state.sites, player, ghost)?;
        let base = self.plan_replacement(player, &ghost.card, ghost.placement())?;
        Ok(RebuildPlan {
            ghost: ghost.clone(),
            base,
            further_ghosts: Vec::new(),
        })
    }

    /// It is refused only if no ghost in reach can come back.
    pub(super) fn plan_rebuilding_nearby(&self, player: PlayerId) -> Result<RebuildPlan, Refusal> {
        let in_reach = self
            .state
            .ghosts
            .iter()
            .filter(|ghost| check_distance(self.view(), player, ghost).is_ok());
        let mut tiles = in_reach.map(|ghost| ghost.at);
        let mut why_not = Refusal::NoGhost;
        while let Some(tile) = tiles.next() {
            match self.plan_rebuilding(player, tile) {
                Ok(plan) => {
                    return Ok(RebuildPlan {
                        further_ghosts: tiles.collect(),
                        ..plan
                    });
                }
                Err(refusal) => why_not = refusal,
            }
        }
        Err(why_not)
    }

    /// A part like `lost`: from the deck, or else from the build bar, or else from the forge.
    fn plan_replacement(
        &self,
        id: PlayerId,
        lost: &Card,
        placement: Placement,
    ) -> Result<PlacementPlan, Refusal> {
        let player = self.player(id);
        let hand = &player.hand;
        let matching = hand
            .cards()
            .find(|&(slot, card)| card.part == lost.part && hand.can_reach(self.content, slot));
        if let Some((slot, _)) = matching {
            return self.plan_playing(id, slot, placement);
        }
        if self.content.price(lost.part).is_some() {
            return self.plan_buying(id, lost.part, placement);
        }
        let forge = &self.state.forge;
        let mix = forge
            .suggested_mix(self.content, player, lost.part, lost.power as u32)
            .ok_or(Refusal::NoMatchingCard)?;
        let forecast = forge.plan_craft(self.view(), id, mix)?;
        self.plan_placement(
            id,
            CardSource::Forge(forecast),
            forecast.plain_card(self.context()),
            placement,
        )
    }

    pub(super) fn commit_rebuilding(&mut self, player: PlayerId, plan: RebuildPlan) {
        self.commit_placement(player, plan.base);
        for head in plan.ghost.heads() {
            if let Ok(head) = self.plan_replacement(player, head, plan.ghost.placement()) {
                self.commit_placement(player, head);
            }
        }
        for tile in plan.further_ghosts {
            if let Ok(further) = self.plan_rebuilding(player, tile) {
                self.commit_rebuilding(player, further);
            }
        }
    }
}
