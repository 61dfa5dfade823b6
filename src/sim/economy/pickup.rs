//! Cards and gear lying in the world. They never fade, and a player takes them by walking over them.

use crate::sim::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
pub enum Thing {
    Card(Card),
    Gear(Item),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pickup {
    pub pos: Vec2,
    pub thing: Thing,
    /// Whoever dropped it does not take it again until they have stepped away.
    pub dropped_by: Option<PlayerId>,
}

impl World {
    pub(in crate::sim) fn lay(&mut self, at: Vec2, thing: Thing, dropped_by: Option<PlayerId>) {
        // A golden-angle step for each keeps a heap of things apart.
        let pos = self.lots.nearest_room(
            at + Vec2::from_angle(self.pickups.len() as f32 * math::GOLDEN_ANGLE) * 0.8,
            Mover::Player,
        );
        self.pickups.push(Pickup {
            pos,
            thing,
            dropped_by,
        });
    }

    pub(in crate::sim) fn drop_at_feet(&mut self, player: PlayerId, thing: Thing) {
        self.lay(self.body_of(player).pos, thing, Some(player));
    }

    pub(super) fn take_pickups(&mut self) {
        let (content, arm) = (self.content(), self.rules().hero.arm.0);
        for index in (0..self.pickups.len()).rev() {
            let Pickup {
                pos, dropped_by, ..
            } = self.pickups[index];
            let is_near = |player: &PlayerId| {
                self.body_of(*player).is_alive() && self.body_of(*player).pos.is_within(arm, pos)
            };
            let taker = self
                .players
                .iter()
                .map(|player| player.id)
                .filter(is_near)
                .find(|&player| Some(player) != dropped_by);
            self.pickups[index].dropped_by = dropped_by.filter(is_near);
            let Some(player) = taker else { continue };
            match self.pickups[index].thing.clone() {
                Thing::Card(card) if self.player(player).hand.has_room(content, card.part) => {
                    self.events.push(Event::CardTaken(card.part));
                    self.give_card(player, card);
                }
                Thing::Gear(item) if self.stow(player, item).is_ok() => {}
                _ => continue,
            }
            self.pickups.remove(index);
        }
    }
}
