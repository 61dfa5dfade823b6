//! Gear going into a player's bag, where it has no effect yet.

use crate::base::PlayerId;
use crate::content::Content;
use crate::sim::economy::Economy;
use crate::sim::model::event::Event;
use crate::sim::model::player::{Item, Player};
use crate::sim::model::refusal::{Refusal, Verdict, require};

fn is_salvaged_at_once(content: &Content, player: &Player, item: Item) -> bool {
    let gear = &content[item.gear];
    let is_worse = player
        .worn
        .get(&gear.slot)
        .is_some_and(|worn| content[worn.gear].tier > gear.tier);
    player.salvages_worse_gear && is_worse && item.rune.is_none()
}

impl Player {
    pub fn check_bag(&self, content: &Content) -> Verdict {
        require(
            self.bag.len() < content.rules.hero.bag.0 as usize,
            Refusal::BagFull,
        )
    }

    pub fn check_stow(&self, content: &Content, item: Item) -> Verdict {
        if is_salvaged_at_once(content, self, item) {
            Ok(())
        } else {
            self.check_bag(content)
        }
    }
}

impl Economy<'_> {
    /// Takes in an item that `check_stow` has passed.
    pub fn stow(&mut self, player: PlayerId, item: Item) {
        let content = self.context.content;
        if is_salvaged_at_once(content, &self.players[player], item) {
            self.refund(player, item.salvage(content));
        } else {
            self.players[player].bag.push(item);
            self.events.push(Event::GearTaken(player, item));
        }
    }
}
