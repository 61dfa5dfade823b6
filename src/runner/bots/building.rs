//! Where a bot puts things.

use super::View;
use super::errands::home;
use super::plan::{is_lane, upright};
use crate::base::{Id, Tile};
use crate::content::{Fixture, Module, ModuleSize, Part, Tag};
use crate::sim::{BodyFilter, Card, MAP_MIDDLE, Order, Placement, Structure, footprint};

/// The turtle's walls stand this far from the orb.
const SHELL: i32 = 5;
/// The bomber looks for crowds this near to the orb.
const BOMBING: f32 = 14.0;

impl View<'_> {
    fn fits(&self, card: &Card, placement: Placement) -> bool {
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
            if self.has_use_for(card)
                && let Some(placement) = self.place_for(card)
            {
                return Some(Order::Play(slot, placement));
            }
        }
        // At home everything is in reach, so a card that has no place there never will.
        let &(slot, _) = reachable.first()?;
        self.body
            .pos
            .is_within(1.5, home())
            .then_some(Order::SalvageCard(slot))
    }

    /// A card that it has found may be one that would do its towers no good.
    fn has_use_for(&self, card: &Card) -> bool {
        match card.part {
            Part::Base(base) => base == self.content.rules.run.plain_base,
            Part::Head(head) => self.content[self.content[head].power].damage.is_some(),
            Part::Module(id) if tier_of(&self.content[id]) > 0 => true,
            Part::Module(_) => self.gain_from_card(card).is_some_and(|gain| gain > 0.0),
            Part::Fixture(_) | Part::Scroll(_) => false,
        }
    }

    /// What its towers would gain from a module in its best place, for the room that it takes.
    pub(super) fn gain_from_card(&self, card: &Card) -> Option<f32> {
        let module = Structure::new(
            self.content,
            card.clone(),
            self.place_for(card)?,
            self.player.id,
        );
        Some(self.gain_from(&module) / (module.tiles().count() as f32).sqrt())
    }

    pub(super) fn place_for(&self, card: &Card) -> Option<Placement> {
        let fits = |placement: &Placement| self.fits(card, *placement);
        match card.part {
            Part::Base(_) => self.tower_lots().map(upright).find(fits),
            Part::Head(_) => {
                let tower = self.weakest_tower()?;
                (head_power(tower) < card.power).then(|| upright(tower.at))
            }
            Part::Module(id)
                if tier_of(&self.content[id]) > 0 && self.content[id].size == ModuleSize::Large =>
            {
                self.targeting_lots().map(upright).find(fits)
            }
            Part::Module(_) => self.best_lane(card),
            Part::Fixture(_) | Part::Scroll(_) => None,
        }
    }

    /// Of those in reach, the one with the weakest head.
    pub(super) fn weakest_tower(&self) -> Option<&Structure> {
        let towers = self
            .structures()
            .filter(|each| each.tower.is_some() && self.can_reach(each));
        towers.min_by(|a, b| head_power(a).total_cmp(&head_power(b)))
    }

    /// The free lane that the most towers reach, counting twice those that like the module. Of equals, the innermost.
    fn best_lane(&self, card: &Card) -> Option<Placement> {
        let mut reaches = Vec::new();
        for (_, tower, _) in self.towers() {
            let likes = tower
                .card
                .wants
                .iter()
                .flat_map(|wants| &wants.likes)
                .any(|&liked| Some(liked) == card.module());
            reaches.push((tower.reach(self.content), if likes { 2 } else { 1 }));
        }
        let mut best = None;
        let mut best_rank = (0, i64::MAX);
        for at in self.free_lanes() {
            for turned in [false, true] {
                let placement = Placement { at, turned };
                let rank = (
                    self.sharers(card, placement, &reaches),
                    -i64::from(at.rings_to(MAP_MIDDLE)),
                );
                if rank >= best_rank && self.fits(card, placement) {
                    best_rank = rank;
                    best = Some(placement);
                }
            }
        }
        best
    }

    /// The weights of the towers that would have a module's whole effect there, or 0 if it would leave the lanes.
    fn sharers(&self, card: &Card, placement: Placement, reaches: &[(Vec<Tile>, u32)]) -> u32 {
        let (width, height) = footprint(self.content, card.part, placement.turned);
        let tiles = placement.at.block(width.into(), height.into());
        if !tiles.clone().all(is_lane) {
            return 0;
        }
        let needed = usize::from(width * height).min(2);
        let is_served =
            |reach: &[Tile]| tiles.clone().filter(|tile| reach.contains(tile)).count() >= needed;
        reaches
            .iter()
            .filter(|(reach, _)| is_served(reach))
            .map(|(_, weight)| weight)
            .sum()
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

/// 0 for a bare base.
pub(super) fn head_power(tower: &Structure) -> f32 {
    tower.heads().map(|head| head.power).sum()
}

/// The tier of targeting that a module gives, or 0.
pub(super) fn tier_of(module: &Module) -> u8 {
    let tiers = [Tag::Targeting1, Tag::Targeting2, Tag::Targeting3];
    tiers
        .iter()
        .rposition(|tag| module.kit.tags.contains(tag))
        .map_or(0, |place| place as u8 + 1)
}
