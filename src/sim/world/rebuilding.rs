//! Bringing ghosts back: whole, with the same parts at the same powers, or not at all.

use crate::base::{PlayerId, Tile};
use crate::content::{Orbs, Part};
use crate::sim::economy::purse::check_price;
use crate::sim::model::card::Card;
use crate::sim::model::event::Event;
use crate::sim::model::hand::Hand;
use crate::sim::model::refusal::{Refusal, require};
use crate::sim::model::structure::Structure;
use crate::sim::towers::siting::{check_distance, check_site};
use crate::sim::world::World;

/// Powers that differ by less than this are the same.
const SAME_POWER: f32 = 1e-3;

/// A ghost as it would come back, and what that takes.
struct Replacement {
    structure: Structure,
    price: Orbs,
    /// The deck's cards that it uses, each by its slot once those before it are gone.
    slots: Vec<usize>,
}

/// The first ghost that will come back, and those to go on with if they can be had too.
pub(super) struct RebuildPlan {
    first: Replacement,
    further_ghosts: Vec<Tile>,
}

impl World {
    /// The orbs that a player would pay for the ghost on a tile, beside any matching cards from their deck.
    pub fn rebuild_price(&self, player: PlayerId, tile: Tile) -> Result<Orbs, Refusal> {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?;
        Ok(self.replacement_for(player, ghost)?.price)
    }

    pub(super) fn plan_rebuilding(
        &self,
        player: PlayerId,
        tile: Tile,
    ) -> Result<RebuildPlan, Refusal> {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?;
        check_site(self.view(), &self.state.sites, player, ghost)?;
        let first = self.replacement_for(player, ghost)?;
        check_price(self.view(), player, first.price)?;
        Ok(RebuildPlan {
            first,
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

    /// Each lost card is replaced by its like from the deck, or else made again for what was paid for it.
    fn replacement_for(&self, player: PlayerId, ghost: &Structure) -> Result<Replacement, Refusal> {
        let mut structure =
            Structure::new(self.content, ghost.card.clone(), ghost.placement(), player);
        if let (Some(tower), Some(lost)) = (&mut structure.tower, &ghost.tower) {
            tower.heads.clone_from(&lost.heads);
        }
        let mut hand = self.player(player).hand.clone();
        let mut price = Orbs::default();
        let mut slots = Vec::new();
        for card in structure.cards_mut() {
            if let Some((slot, alike)) = self.card_like(&hand, card) {
                *card = alike;
                hand.remove(self.content, slot);
                slots.push(slot);
            } else {
                require(self.can_make(player, card.part), Refusal::NoMatchingCard)?;
                price = price.plus(card.paid);
            }
        }
        Ok(Replacement {
            structure,
            price,
            slots,
        })
    }

    /// A card that can be played now, of the same part and power, with its slot.
    fn card_like(&self, hand: &Hand, lost: &Card) -> Option<(usize, Card)> {
        let mut same_parts = hand.cards().filter(|(_, card)| card.part == lost.part);
        same_parts.find_map(|(slot, _)| {
            let card = hand.as_played(self.content, slot, self.state.now).ok()?;
            ((card.power - lost.power).abs() < SAME_POWER).then_some((slot, card))
        })
    }

    /// Whether the build bar sells it, or the player could craft it.
    fn can_make(&self, player: PlayerId, part: Part) -> bool {
        let can_craft =
            self.player(player).knows(self.content, part) && self.state.forge.book.contains(&part);
        can_craft || self.content.price(part).is_some() || self.context().is_sandbox()
    }

    pub(super) fn commit_rebuilding(&mut self, player: PlayerId, plan: RebuildPlan) {
        self.rebuild(player, plan.first);
        for tile in plan.further_ghosts {
            if let Ok(further) = self.plan_rebuilding(player, tile) {
                self.rebuild(player, further.first);
            }
        }
    }

    fn rebuild(&mut self, player: PlayerId, replacement: Replacement) {
        let Replacement {
            structure,
            price,
            slots,
        } = replacement;
        self.economy().pay(player, price);
        for card in structure.cards() {
            self.events.push(Event::Built {
                player,
                at: structure.centre(),
                part: card.part,
            });
        }
        self.construction().erect(structure);
        // This comes last, so that cards that spill from the deck land clear of what was built.
        for slot in slots {
            self.economy().remove_card(player, slot);
        }
    }
}
