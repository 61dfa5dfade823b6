//! The orbs that a player carries: taking them in, and paying with them.

use crate::sim::prelude::*;

impl World {
    pub(in crate::sim) fn collect(
        &mut self,
        player: PlayerId,
        colour: OrbColour,
        count: u32,
        from: Vec2,
    ) {
        let orbs = &mut self.player_mut(player).orbs;
        *orbs = orbs.plus(Orbs::of(colour, count));
        self.events.push(Event::Collected {
            player,
            colour,
            from,
        });
    }

    pub(in crate::sim) fn refund(&mut self, player: PlayerId, orbs: Orbs) {
        let from = self.body_of(player).pos + Vec2::new(0.0, 2.0);
        OrbColour::ALL
            .into_iter()
            .filter(|&colour| orbs[colour] > 0)
            .for_each(|colour| self.collect(player, colour, orbs[colour], from));
    }

    pub fn check_price(&self, player: PlayerId, price: Orbs) -> Verdict {
        let short = OrbColour::ALL
            .into_iter()
            .find(|&colour| self.player(player).orbs[colour] < price[colour]);
        short
            .filter(|_| self.setup.mode != Mode::Sandbox)
            .map_or(Ok(()), |colour| {
                Err(Refusal::TooPoor(colour, price[colour]))
            })
    }

    pub(in crate::sim) fn pay(&mut self, player: PlayerId, price: Orbs) -> Verdict {
        self.check_price(player, price)?;
        if let Some(left) = self
            .player(player)
            .orbs
            .minus(price)
            .filter(|_| self.setup.mode != Mode::Sandbox)
        {
            self.player_mut(player).orbs = left;
        }
        Ok(())
    }
}
