//! Where a bot puts things.

use super::View;
use super::errands::home;
use super::plan::upright;
use crate::base::{Id, Tile};
use crate::content::{Base, Fixture, Module, OrbColour, Part, Tag};
use crate::sim::{BodyFilter, Card, MAP_MIDDLE, Order, Placement, Structure};

/// The turtle's walls stand this far from the orb.
const SHELL: i32 = 5;
/// The bomber looks for crowds this near to the orb.
const BOMBING: f32 = 14.0;

impl View<'_> {
    pub(super) fn fits(&self, card: &Card, placement: Placement) -> bool {
        self.world
            .check_placement(self.player.id, card, placement)
            .is_ok()
    }

    pub(super) fn play_a_card(&self) -> Option<Order> {
        let hand = &self.player.hand;
        let reachable: Vec<_> = hand
            .cards()
            .filter(|&(slot, _)| hand.can_reach(self.content, slot))
            .collect();
        for &(slot, card) in &reachable {
            if let Some(placement) = self.place_for(card) {
                return Some(Order::Play(slot, placement));
            }
        }
        // At home everything is in reach, so a card that has no place there never will.
        let &(slot, _) = reachable.first()?;
        self.body
            .pos
            .is_within(4.5, home())
            .then_some(Order::SalvageCard(slot))
    }

    /// None for a card that would do its towers no good.
    fn place_for(&self, card: &Card) -> Option<Placement> {
        match card.part {
            Part::Fixture(_) | Part::Scroll(_) => return None,
            Part::Base(base) if self.has_room_for_tower(base) => {
                let lot = self.lot_for(card)?;
                let price = self.world.foundation_price();
                return self.can_pay(OrbColour::Grey, price).then_some(lot);
            }
            Part::Head(_) => {
                if let Some(tower) = self.tower_for_new_head()
                    && (Some(card.part) == self.wanted_head() || tower.heads().next().is_none())
                    && self.can_fight(card)
                {
                    return Some(upright(tower.at));
                }
            }
            Part::Base(_) | Part::Module(_) => {}
        }
        let choice = self.best_use(&self.survey(), card)?;
        (choice.gain > 0.0).then_some(choice.placement)
    }

    /// A base of a kind that it cannot fuse is worth a tower more than it had planned.
    fn has_room_for_tower(&self, base: Id<Base>) -> bool {
        let is_first_pair = self.towers().count() < 2;
        let is_rare = self
            .towers()
            .all(|(_, tower, _)| tower.card.base() != Some(base));
        let price = self.world.foundation_price();
        is_first_pair || (is_rare && price <= self.step() && self.can_pay(OrbColour::Grey, price))
    }

    fn can_fight(&self, card: &Card) -> bool {
        card.head()
            .is_some_and(|head| self.content[head].damage.0 > 0.0)
    }

    /// A ring of walls just outside its first towers.
    pub(super) fn wall_in(&self) -> Option<Order> {
        let ring = MAP_MIDDLE
            .around(SHELL)
            .filter(|tile| tile.rings_to(MAP_MIDDLE) == SHELL as u32);
        self.buy_fixture(self.content.rules.run.plain_wall, ring)
    }

    /// Lights the wall that it has just put down, or puts one where the nearest crowd will be when the fuse ends.
    pub(super) fn bomb(&self) -> Option<Order> {
        let is_unlit = |each: &&Structure| {
            matches!(each.card.part, Part::Fixture(_))
                && each.explodes_at.is_none()
                && self.can_reach(each)
        };
        if let Some(wall) = self.structures().find(is_unlit) {
            return Some(Order::Demolish(wall.at));
        }
        let orb = self.world.gold_orb().pos;
        let foe = self
            .world
            .crowds()
            .creatures
            .nearest(BOMBING, orb, BodyFilter::HORDE, |_| true)?;
        let lit = self
            .structures()
            .filter(|each| each.explodes_at.is_some())
            .count();
        if self.enemies_within(3.0, foe.pos) <= 2 * lit + 1 {
            return None;
        }
        let walked =
            self.world.bodies().living(foe.id)?.speed * self.content.rules.structures.fuse.0;
        let place = foe.pos + (orb - foe.pos).capped(walked);
        self.buy_fixture(self.content.rules.run.plain_wall, place.tile().around(1))
    }

    /// At the first of these places where it can.
    pub(super) fn buy_fixture(
        &self,
        fixture: Id<Fixture>,
        places: impl Iterator<Item = Tile>,
    ) -> Option<Order> {
        let mut orders = places.map(|tile| Order::Buy(Part::Fixture(fixture), upright(tile)));
        orders.find(|order| self.world.check(self.player.id, order).is_ok())
    }
}

/// The tier of targeting that a module gives, or 0.
pub(super) fn tier_of(module: &Module) -> u8 {
    let tiers = [Tag::Targeting1, Tag::Targeting2, Tag::Targeting3];
    tiers
        .iter()
        .rposition(|tag| module.kit.tags.contains(tag))
        .map_or(0, |place| place as u8 + 1)
}
