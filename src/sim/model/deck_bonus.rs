//! What a deck pays back for its limits, and which of the other cards pay its toll.

use crate::base::{Ticks, math};
use crate::content::{Content, DeckStructure, Orbs, Part};
use crate::sim::model::card::Card;
use crate::sim::model::hand::Hand;

/// No toll takes a card below the power of its smallest mix.
const LEAST_POWER: f32 = 1.0;

/// A part of a bonus, and the card that pays for it. Both amounts are in orbs' worth of power.
struct Loan {
    lender: Option<usize>,
    gain: f32,
    toll: f32,
}

/// The orbs that one point of a part's power costs.
pub fn orbs_a_power(content: &Content, part: Part) -> f32 {
    let crafted = content.part(part).recipe.map(|recipe| recipe.mix.total());
    crafted.or(content.price(part)).unwrap_or(1).max(1) as f32
}

impl Hand {
    /// A card with what the deck pays back, whether or not it can be reached.
    pub fn with_bonus(&self, content: &Content, slot: usize, now: Ticks) -> Option<Card> {
        let mut card = self.slots.get(slot)?.clone()?;
        if let DeckStructure::Queue { stability_a_second } = content[self.deck].structure {
            let gained = stability_a_second.0 * (now - card.held_since).seconds();
            card.stability = (card.stability + gained).min(1.0);
        }
        let loans = self.loans_for_playing(content, slot, now);
        let gain: f32 = loans.iter().map(|loan| loan.gain).sum();
        card.power += gain / orbs_a_power(content, card.part);
        Some(card)
    }

    /// Weakens the cards that pay for the bonus of the one that is being played.
    pub fn pay_for_bonus(&mut self, content: &Content, slot: usize, now: Ticks) {
        for loan in self.loans_for_playing(content, slot, now) {
            self.take_toll(content, loan.lender, loan.toll);
        }
    }

    /// What the deck asks for a mix. Only a heap asks for less than all of it.
    pub fn price_of_mix(&self, content: &Content, mix: Orbs) -> Orbs {
        let DeckStructure::Heap { discount } = content[self.deck].structure else {
            return mix;
        };
        let amount = mix.total();
        let wanted = (amount as f32 * discount.0).min(amount as f32 - 1.0);
        let saved = self.loan(content, self.strongest(), wanted).gain as u32;
        if saved == 0 {
            return mix;
        }
        let discounted = mix.ratio().in_whole_orbs(amount - saved);
        Orbs::from_fn(|colour| discounted[colour].min(mix[colour]))
    }

    /// Weakens the card that pays for the orbs that a craft has saved.
    pub fn pay_for_discount(&mut self, content: &Content, saved: u32) {
        let loan = self.loan(content, self.strongest(), saved as f32);
        self.take_toll(content, loan.lender, loan.toll);
    }

    fn loans_for_playing(&self, content: &Content, slot: usize, now: Ticks) -> Vec<Loan> {
        let Some(Some(card)) = self.slots.get(slot) else {
            return Vec::new();
        };
        let worth = card.power * orbs_a_power(content, card.part);
        match content[self.deck].structure {
            DeckStructure::Stack { fresh, bonus }
                if card.crafted_at.is_some_and(|at| now - at <= fresh.ticks()) =>
            {
                vec![self.loan(content, slot.checked_sub(1), worth * bonus.0)]
            }
            DeckStructure::Tree {
                depth_bonus,
                levels,
            } => {
                let branches = self.branches(content);
                std::iter::successors(branches[slot].parent, |&above| branches[above].parent)
                    .take(levels.map_or(usize::MAX, |levels| levels.0 as usize))
                    .map(|above| self.loan(content, Some(above), worth * depth_bonus.0))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// As much of a wanted gain as the card in a slot can pay the toll for.
    fn loan(&self, content: &Content, lender: Option<usize>, wanted: f32) -> Loan {
        let rate = content[self.deck].toll.0;
        let gain = if rate > 0.0 {
            let card = lender.and_then(|slot| self.slots[slot].as_ref());
            let spare = card.map_or(0.0, |card| {
                math::at_least(card.power - LEAST_POWER, 0.0) * orbs_a_power(content, card.part)
            });
            wanted.min(spare / rate)
        } else {
            wanted
        };
        Loan {
            lender,
            gain,
            toll: gain * rate,
        }
    }

    fn take_toll(&mut self, content: &Content, lender: Option<usize>, toll: f32) {
        if toll > 0.0
            && let Some(card) = lender.and_then(|slot| self.slots[slot].as_mut())
        {
            let left = (card.power - toll / orbs_a_power(content, card.part)).max(LEAST_POWER);
            // What was paid for it shrinks too, or taking it apart would give the toll back.
            let share = f64::from(left / card.power);
            card.paid = Orbs::from_fn(|colour| (f64::from(card.paid[colour]) * share) as u32);
            card.power = left;
        }
    }
}
