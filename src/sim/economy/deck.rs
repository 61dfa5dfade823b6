//! A player's cards, held in the data structure that they chose.

use crate::sim::prelude::*;
use DeckStructure::{Array, HashMap, Heap, Queue, Stack, Tree};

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

impl Hand {
    pub fn new(content: &Content, deck: Id<Deck>) -> Hand {
        let slots = if let Array { slots } | HashMap { slots, .. } = content[deck].structure {
            slots.0
        } else {
            0
        };
        Hand {
            deck,
            slots: vec![None; slots as usize],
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
        let names: Vec<_> = self
            .slots
            .iter()
            .map(|card| card.as_ref().map(|card| content.part(card.part).name))
            .collect();
        let mut branches = vec![Branch::default(); names.len()];
        for slot in 1..names.len() {
            let side = |parent: usize| usize::from(names[slot] >= names[parent]);
            let parent =
                std::iter::successors(Some(0), |&node| branches[node].children[side(node)])
                    .last()
                    .unwrap_or(0);
            branches[parent].children[side(parent)] = Some(slot);
            branches[slot] = Branch {
                parent: Some(parent),
                depth: branches[parent].depth + 1,
                children: [None; 2],
            };
        }
        branches
    }

    pub fn can_reach(&self, content: &Content, slot: usize) -> bool {
        slot < self.slots.len()
            && match content[self.deck].structure {
                Array { .. } | HashMap { .. } => true,
                Stack { .. } => slot + 1 == self.slots.len(),
                Queue { .. } => slot == 0,
                Tree { .. } => slot == 0 || self.branches(content)[slot].children == [None; 2],
                Heap { .. } => self
                    .cards()
                    .rev()
                    .max_by(|a, b| a.1.power.total_cmp(&b.1.power))
                    .is_some_and(|(top, _)| top == slot),
            }
    }

    /// A card with what the deck pays back, whether or not it can be reached.
    pub fn with_bonus(&self, content: &Content, slot: usize, now: Ticks) -> Option<Card> {
        let mut card = self.slots.get(slot)?.clone()?;
        match content[self.deck].structure {
            Stack { fresh, bonus }
                if card.crafted_at.is_some_and(|at| now - at <= fresh.ticks()) =>
            {
                card.power *= 1.0 + bonus.0
            }
            Queue { stability_a_second } => {
                card.stability = (card.stability
                    + stability_a_second.0 * (now - card.held_since).seconds())
                .min(1.0)
            }
            Tree { depth_bonus } => {
                card.power *= 1.0 + depth_bonus.0 * self.branches(content)[slot].depth as f32
            }
            _ => {}
        }
        Some(card)
    }

    pub fn as_played(&self, content: &Content, slot: usize, now: Ticks) -> Result<Card, Refusal> {
        let card = self.with_bonus(content, slot, now).ok_or(Refusal::NoCard)?;
        require(self.can_reach(content, slot), Refusal::CardBuried).map(|()| card)
    }

    /// The slot that a card would go into, in a deck with fixed slots.
    fn slot_for(&self, content: &Content, part: Part) -> Option<usize> {
        match content[self.deck].structure {
            HashMap { .. } => (math::Fnv::of(content.part(part).id) >> 16)
                .checked_rem(self.slots.len() as u64)
                .map(|slot| slot as usize),
            _ => self.slots.iter().position(Option::is_none),
        }
    }

    /// Whether a card would go in without anything falling out.
    pub fn has_room(&self, content: &Content, part: Part) -> bool {
        let is_free = |slot: usize| {
            self.slots[slot]
                .as_ref()
                .is_none_or(|held| held.part == part)
        };
        !matches!(content[self.deck].structure, Array { .. } | HashMap { .. })
            || self.slot_for(content, part).is_some_and(is_free)
    }

    /// Returns the card that falls to the ground, if one does.
    pub fn insert(&mut self, content: &Content, card: Card, now: Ticks) -> Option<Card> {
        let (structure, card) = (
            content[self.deck].structure,
            Card {
                held_since: now,
                ..card
            },
        );
        if !matches!(structure, Array { .. } | HashMap { .. }) {
            self.slots.push(Some(card));
            return None;
        }
        let Some(slot) = self.slot_for(content, card.part) else {
            return Some(card);
        };
        match (structure, self.slots[slot].take()) {
            (HashMap { merge, .. }, Some(held)) if held.part == card.part => {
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

    /// Returns the card, and those that spill because it was a tree's root.
    pub fn take(&mut self, content: &Content, slot: usize) -> Result<(Card, Vec<Card>), Refusal> {
        self.as_played(content, slot, Ticks(0))?;
        let structure = content[self.deck].structure;
        let card = if let Array { .. } | HashMap { .. } = structure {
            self.slots[slot].take()
        } else {
            self.slots.remove(slot)
        };
        let spills = matches!(structure, Tree { .. }) && slot == 0;
        Ok((
            card.ok_or(Refusal::NoCard)?,
            if spills {
                self.slots.drain(..).flatten().collect()
            } else {
                Vec::new()
            },
        ))
    }
}

impl World {
    pub(in crate::sim) fn give_card(&mut self, player: PlayerId, card: Card) {
        let (content, now) = (self.content(), self.now);
        if let Some(fallen) = self.player_mut(player).hand.insert(content, card, now) {
            self.let_fall(player, fallen);
        }
    }

    fn let_fall(&mut self, player: PlayerId, card: Card) {
        self.events.push(Event::CardFell(card.part));
        self.drop_at_feet(player, Thing::Card(card));
    }

    pub(in crate::sim) fn take_card(
        &mut self,
        player: PlayerId,
        slot: usize,
    ) -> Result<Card, Refusal> {
        let content = self.content();
        let (card, spilled) = self.player_mut(player).hand.take(content, slot)?;
        spilled
            .into_iter()
            .for_each(|card| self.let_fall(player, card));
        Ok(card)
    }

    pub(in crate::sim) fn salvage_card(&mut self, player: PlayerId, slot: usize) -> Verdict {
        let orbs = self.take_card(player, slot)?.salvage(&self.rules().loot);
        self.refund(player, orbs);
        Ok(())
    }

    pub(in crate::sim) fn drop_card(&mut self, player: PlayerId, slot: usize) -> Verdict {
        self.take_card(player, slot)
            .map(|card| self.drop_at_feet(player, Thing::Card(card)))
    }
}
