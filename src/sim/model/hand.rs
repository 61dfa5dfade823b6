//! A player's cards, held in the data structure that they chose.

use crate::base::{Id, Ticks, math};
use crate::content::{Content, Deck, DeckStructure, Part};
use crate::sim::model::card::Card;
use crate::sim::model::refusal::{Refusal, require};
use serde::{Deserialize, Serialize};

/// Arrays and hash maps keep fixed slots. The others keep their cards in the order that they came.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hand {
    pub deck: Id<Deck>,
    pub slots: Vec<Option<Card>>,
}

/// Where a card hangs in the search tree.
#[derive(Clone, Copy, Default)]
pub struct Branch {
    pub parent: Option<usize>,
    pub depth: u32,
    children: [Option<usize>; 2],
}

fn fixed_slots(structure: DeckStructure) -> Option<usize> {
    match structure {
        DeckStructure::Array { slots } | DeckStructure::HashMap { slots, .. } => {
            Some(slots.0 as usize)
        }
        _ => None,
    }
}

impl Hand {
    pub fn new(content: &Content, deck: Id<Deck>) -> Hand {
        Hand {
            deck,
            slots: vec![None; fixed_slots(content[deck].structure).unwrap_or(0)],
        }
    }

    pub fn cards(&self) -> impl DoubleEndedIterator<Item = (usize, &Card)> + Clone {
        self.slots
            .iter()
            .enumerate()
            .filter_map(|(slot, card)| Some((slot, card.as_ref()?)))
    }

    /// Adding the cards in order rebuilds the tree, and taking a leaf out of that order leaves the rest in place.
    pub fn branches(&self, content: &Content) -> Vec<Branch> {
        let name_of = |card: &Option<Card>| card.as_ref().map(|card| content.first_name(card.part));
        let names: Vec<_> = self.slots.iter().map(name_of).collect();
        let mut branches = vec![Branch::default(); names.len()];
        for slot in 1..names.len() {
            let side_of = |parent: usize| usize::from(names[slot] >= names[parent]);
            let mut parent = 0;
            while let Some(child) = branches[parent].children[side_of(parent)] {
                parent = child;
            }
            branches[parent].children[side_of(parent)] = Some(slot);
            branches[slot] = Branch {
                parent: Some(parent),
                depth: branches[parent].depth + 1,
                children: [None; 2],
            };
        }
        branches
    }

    pub fn can_reach(&self, content: &Content, slot: usize) -> bool {
        if slot >= self.slots.len() {
            return false;
        }
        match content[self.deck].structure {
            DeckStructure::Array { .. } | DeckStructure::HashMap { .. } => true,
            DeckStructure::Stack { .. } => slot + 1 == self.slots.len(),
            DeckStructure::Queue { .. } => slot == 0,
            DeckStructure::Tree { .. } => {
                slot == 0 || self.branches(content)[slot].children == [None; 2]
            }
            DeckStructure::Heap { .. } => self.strongest() == Some(slot),
        }
    }

    /// The slot of the most powerful card. Of equals, it is the oldest.
    pub(super) fn strongest(&self) -> Option<usize> {
        self.cards()
            .rev()
            .max_by(|(_, a), (_, b)| a.power.total_cmp(&b.power))
            .map(|(slot, _)| slot)
    }

    /// A card that can be reached, without what the deck would pay back.
    pub fn as_held(&self, content: &Content, slot: usize) -> Result<&Card, Refusal> {
        let card = self
            .slots
            .get(slot)
            .and_then(Option::as_ref)
            .ok_or(Refusal::NoCard)?;
        require(self.can_reach(content, slot), Refusal::CardBuried)?;
        Ok(card)
    }

    pub fn as_played(&self, content: &Content, slot: usize, now: Ticks) -> Result<Card, Refusal> {
        self.as_held(content, slot)?;
        self.with_bonus(content, slot, now).ok_or(Refusal::NoCard)
    }

    /// The slot that a card would go into, in a deck with fixed slots.
    fn slot_for(&self, content: &Content, part: Part) -> Option<usize> {
        if let DeckStructure::HashMap { .. } = content[self.deck].structure {
            let hash = math::Fnv::of(content.part(part).id) >> 16;
            return hash
                .checked_rem(self.slots.len() as u64)
                .map(|slot| slot as usize);
        }
        self.slots.iter().position(Option::is_none)
    }

    /// Whether a card would go in without anything falling out.
    pub fn has_room(&self, content: &Content, part: Part) -> bool {
        let is_free = |slot: usize| {
            self.slots[slot]
                .as_ref()
                .is_none_or(|held| held.part == part)
        };
        fixed_slots(content[self.deck].structure).is_none()
            || self.slot_for(content, part).is_some_and(is_free)
    }

    /// Returns the card that falls to the ground, if one does.
    pub fn insert(&mut self, content: &Content, card: Card, now: Ticks) -> Option<Card> {
        let structure = content[self.deck].structure;
        let card = Card {
            held_since: now,
            ..card
        };
        if fixed_slots(structure).is_none() {
            self.slots.push(Some(card));
            return None;
        }
        let Some(slot) = self.slot_for(content, card.part) else {
            return Some(card);
        };
        match (structure, self.slots[slot].take()) {
            (DeckStructure::HashMap { merge, .. }, Some(held)) if held.part == card.part => {
                let (strong, weak) = if held.power >= card.power {
                    (held, card)
                } else {
                    (card, held)
                };
                self.slots[slot] = Some(Card {
                    power: strong.power + weak.power * merge.0,
                    paid: strong.paid.plus(weak.paid),
                    ..strong
                });
                None
            }
            (_, held) => {
                self.slots[slot] = Some(card);
                held
            }
        }
    }

    /// Takes out a card that can be reached. Returns those that spill because it was a tree's root.
    pub fn remove(&mut self, content: &Content, slot: usize) -> Vec<Card> {
        let structure = content[self.deck].structure;
        if fixed_slots(structure).is_some() {
            self.slots[slot] = None;
        } else {
            self.slots.remove(slot);
        }
        let was_root = matches!(structure, DeckStructure::Tree { .. }) && slot == 0;
        if was_root {
            self.slots.drain(..).flatten().collect()
        } else {
            Vec::new()
        }
    }
}
