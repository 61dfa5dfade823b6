//! Cards going into and out of a player's deck, and falling to the ground.

use crate::base::PlayerId;
use crate::sim::economy::Economy;
use crate::sim::model::card::Card;
use crate::sim::model::context::Context;
use crate::sim::model::event::Event;
use crate::sim::model::loot::Thing;

impl Economy<'_> {
    pub fn give_card(&mut self, player: PlayerId, card: Card) {
        let Context { content, now, .. } = self.context;
        if let Some(fallen) = self.players[player].hand.insert(content, card, now) {
            self.let_fall(player, fallen);
        }
    }

    /// Takes a card that can be reached out of the deck.
    pub fn remove_card(&mut self, player: PlayerId, slot: usize) {
        for spilled in self.players[player].hand.remove(self.context.content, slot) {
            self.let_fall(player, spilled);
        }
    }

    fn let_fall(&mut self, player: PlayerId, card: Card) {
        self.events.push(Event::CardFell(player, card.part));
        self.drop_at_feet(player, Thing::Card(card));
    }
}
