//! The orbs that a player carries: taking them in, and paying with them.

use crate::base::{PlayerId, Vec2};
use crate::content::{OrbColour, Orbs};
use crate::sim::economy::Economy;
use crate::sim::field::view::FieldView;
use crate::sim::model::event::Event;
use crate::sim::model::refusal::{Refusal, Verdict, require};

/// Refunded orbs are seen to come from here, beside the player.
const REFUND_FROM: Vec2 = Vec2::new(0.0, 2.0);

pub fn check_price(view: FieldView, player: PlayerId, price: Orbs) -> Verdict {
    if view.context.is_sandbox() {
        return Ok(());
    }
    for colour in OrbColour::ALL {
        require(
            view.players[player].orbs[colour] >= price[colour],
            Refusal::TooPoor(colour, price[colour]),
        )?;
    }
    Ok(())
}

impl Economy<'_> {
    /// Takes a price that `check_price` has passed.
    pub fn pay(&mut self, player: PlayerId, price: Orbs) {
        let orbs = &mut self.players[player].orbs;
        if !self.context.is_sandbox()
            && let Some(left) = orbs.minus(price)
        {
            *orbs = left;
        }
    }

    pub fn collect(&mut self, player: PlayerId, colour: OrbColour, count: u32, from: Vec2) {
        let orbs = &mut self.players[player].orbs;
        *orbs = orbs.plus(Orbs::of(colour, count));
        self.events.push(Event::Collected {
            player,
            colour,
            from,
        });
    }

    pub fn refund(&mut self, player: PlayerId, orbs: Orbs) {
        let from = self.view().body_of(player).pos + REFUND_FROM;
        for colour in OrbColour::ALL {
            if orbs[colour] > 0 {
                self.collect(player, colour, orbs[colour], from);
            }
        }
    }
}
