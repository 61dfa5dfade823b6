//! Bringing ghosts back: whole, with the same parts at the same powers, or not at all.

use crate::base::{PlayerId, Tile};
use crate::content::{OrbColour, Orbs, Part};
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

/// Ghosts as they would come back, and what that takes.
#[derive(Default)]
pub struct Rebuilding {
    pub structures: Vec<Structure>,
    pub price: Orbs,
    /// The deck's cards that it uses, each by its slot once those before it are gone.
    slots: Vec<usize>,
}

impl World {
    /// The orbs that a player would pay for the ghost on a tile, beside any matching cards from their deck.
    pub fn rebuild_price(&self, player: PlayerId, tile: Tile) -> Result<Orbs, Refusal> {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?;
        let mut hand = self.player(player).hand.clone();
        Ok(self.replacement_for(player, &mut hand, ghost)?.price)
    }

    pub(super) fn plan_rebuilding(
        &self,
        player: PlayerId,
        tile: Tile,
    ) -> Result<Rebuilding, Refusal> {
        let ghost = self.ghost_at(tile).ok_or(Refusal::NoGhost)?;
        self.plan_rebuilding_all(player, &[ghost])
    }

    /// What `Order::RebuildNearby` would do: every ghost in reach that can be paid for, towers first. It is refused
    /// only if none can come back.
    pub fn rebuilding_nearby(&self, player: PlayerId) -> Result<Rebuilding, Refusal> {
        let mut in_reach: Vec<_> = self
            .state
            .ghosts
            .iter()
            .filter(|ghost| check_distance(self.view(), player, ghost).is_ok())
            .collect();
        in_reach.sort_by_key(|ghost| ghost.tower.is_none());
        self.plan_rebuilding_all(player, &in_reach)
    }

    fn plan_rebuilding_all(
        &self,
        player: PlayerId,
        ghosts: &[&Structure],
    ) -> Result<Rebuilding, Refusal> {
        let mut plan = Rebuilding::default();
        let mut hand = self.player(player).hand.clone();
        let mut why_not = Refusal::NoGhost;
        for ghost in ghosts {
            if let Err(refusal) = self.add_to_rebuilding(player, &mut plan, &mut hand, ghost) {
                why_not = refusal;
            }
        }
        require(!plan.structures.is_empty(), why_not)?;
        Ok(plan)
    }

    /// `hand` is what the plan has left of the deck. A refusal changes neither.
    fn add_to_rebuilding(
        &self,
        player: PlayerId,
        plan: &mut Rebuilding,
        hand: &mut Hand,
        ghost: &Structure,
    ) -> Result<(), Refusal> {
        check_site(self.view(), &self.state.sites, player, ghost)?;
        let mut left = hand.clone();
        let one = self.replacement_for(player, &mut left, ghost)?;
        let price = plan.price.plus(one.price);
        check_price(self.view(), player, price)?;
        *hand = left;
        plan.price = price;
        plan.structures.extend(one.structures);
        plan.slots.extend(one.slots);
        Ok(())
    }

    /// Each lost card is replaced by its like from the deck, or else made again.
    fn replacement_for(
        &self,
        player: PlayerId,
        hand: &mut Hand,
        ghost: &Structure,
    ) -> Result<Rebuilding, Refusal> {
        let mut structure =
            Structure::new(self.content, ghost.card.clone(), ghost.placement(), player);
        if let (Some(tower), Some(lost)) = (&mut structure.tower, &ghost.tower) {
            tower.heads.clone_from(&lost.heads);
        }
        let mut price = Orbs::default();
        let mut slots = Vec::new();
        for card in structure.cards_mut() {
            if let Some((slot, alike)) = self.card_like(hand, card) {
                *card = alike;
                hand.remove(self.content, slot);
                slots.push(slot);
            } else {
                price = price.plus(self.price_to_remake(player, card)?);
            }
        }
        Ok(Rebuilding {
            structures: vec![structure],
            price,
            slots,
        })
    }

    fn price_to_remake(&self, player: PlayerId, card: &Card) -> Result<Orbs, Refusal> {
        if let Some(share) = self.rules().structures.rebuilds_for_grey {
            let grey = (card.paid.total() as f32 * share.0).ceil() as u32;
            return Ok(Orbs::of(OrbColour::Grey, grey));
        }
        require(self.can_make(player, card.part), Refusal::NoMatchingCard)?;
        Ok(card.paid)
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

    pub(super) fn commit_rebuilding(&mut self, player: PlayerId, plan: Rebuilding) {
        self.economy().pay(player, plan.price);
        for structure in plan.structures {
            for card in structure.cards() {
                self.events.push(Event::Built {
                    player,
                    at: structure.centre(),
                    part: card.part,
                });
            }
            self.construction().erect(structure);
        }
        // This comes last, so that cards that spill from the deck land clear of what was built.
        for slot in plan.slots {
            self.economy().remove_card(player, slot);
        }
    }
}
