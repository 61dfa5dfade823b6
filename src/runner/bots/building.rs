//! Where a bot puts things, and how it looks after them.

use super::View;
use super::plan::{is_lane, upright};
use crate::base::Tile;
use crate::content::{Fixture, Module, ModuleSize, OrbColour, Part, Tag};
use crate::sim::{Body, Card, MAP_MIDDLE, Order, Placement, Structure, footprint};

/// The turtle's walls stand this far from the orb.
const SHELL: i32 = 5;

impl View<'_> {
    pub(super) fn fits(&self, card: &Card, placement: Placement) -> bool {
        self.world
            .check_placement(self.player.id, card, placement)
            .is_ok()
    }

    pub(super) fn play_a_card(&self) -> Option<Order> {
        let hand = &self.player.hand;
        let mut reachable = hand
            .cards()
            .filter(|&(slot, _)| hand.can_reach(self.content, slot));
        let playable = reachable
            .clone()
            .find_map(|(slot, card)| Some(Order::Play(slot, self.place_for(card)?)));
        // At home everything is in reach, so a card that has no place there never will.
        let is_home = self.body.pos.is_within(1.0, MAP_MIDDLE.centre());
        playable.or_else(|| {
            reachable
                .next()
                .filter(|_| is_home)
                .map(|(slot, _)| Order::SalvageCard(slot))
        })
    }

    pub(super) fn place_for(&self, card: &Card) -> Option<Placement> {
        let fits = |placement: &Placement| self.fits(card, *placement);
        match card.part {
            Part::Base(_) => self.tower_lots().map(upright).find(fits),
            Part::Head(_) => self
                .weakest_tower()
                .filter(|tower| head_power(tower) < card.power)
                .map(|t| upright(t.at)),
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
            .towers()
            .map(|(_, tower, _)| tower)
            .filter(|tower| self.can_reach(tower));
        towers.min_by(|a, b| head_power(a).total_cmp(&head_power(b)))
    }

    /// The free lane that the most towers reach, counting twice those that like the module.
    fn best_lane(&self, card: &Card) -> Option<Placement> {
        let likes = |tower: &Structure| {
            tower
                .card
                .wants
                .as_ref()
                .zip(card.module())
                .is_some_and(|(wants, id)| wants.likes.contains(&id))
        };
        let towers: Vec<_> = self
            .towers()
            .map(|(_, tower, _)| (tower.reach(self.content), likes(tower)))
            .collect();
        let sharers = |placement: Placement| {
            let (width, height) = footprint(self.content, card.part, placement.turned);
            let tiles = placement.at.block(width.into(), height.into());
            let is_free = tiles
                .clone()
                .all(|tile| is_lane(tile) && self.world.obstacles().occupant(tile).is_none());
            let serves = |reach: &[Tile]| {
                tiles.clone().filter(|tile| reach.contains(tile)).count()
                    >= usize::from(width * height).min(2)
            };
            towers
                .iter()
                .filter(|(reach, _)| is_free && serves(reach))
                .map(|&(_, liked)| 1 + u32::from(liked))
                .sum()
        };
        let lanes = self
            .free_lanes()
            .into_iter()
            .flat_map(|at| [false, true].map(|turned| Placement { at, turned }));
        lanes
            .map(|placement| (sharers(placement), placement))
            .filter(|&(sharers, placement): &(u32, _)| sharers > 0 && self.fits(card, placement))
            .max_by_key(|(sharers, placement)| {
                (
                    *sharers,
                    std::cmp::Reverse(placement.at.rings_to(MAP_MIDDLE)),
                )
            })
            .map(|(_, placement)| placement)
    }

    /// A ring of walls just outside its first towers.
    pub(super) fn wall_in(&self) -> Option<Order> {
        self.buy_wall(
            MAP_MIDDLE
                .around(SHELL)
                .filter(|tile| tile.rings_to(MAP_MIDDLE) == SHELL as u32),
        )
    }

    pub(super) fn buy_wall(&self, places: impl Iterator<Item = Tile>) -> Option<Order> {
        self.buy_fixture(
            |fixture| fixture.machine.is_none() && !fixture.passable,
            places,
        )
    }

    pub(super) fn buy_fixture(
        &self,
        wanted: impl Fn(&Fixture) -> bool,
        places: impl Iterator<Item = Tile>,
    ) -> Option<Order> {
        let part = Part::Fixture(*self.content.fixtures.ids_where(wanted).first()?);
        let card = self
            .content
            .price(part)
            .filter(|&price| self.can_pay(OrbColour::Grey, price))
            .map(|_| Card::plain(self.content, part))?;
        places
            .map(upright)
            .find(|&placement| self.fits(&card, placement))
            .map(|placement| Order::Buy(part, placement))
    }

    /// Mends what is battered or unstable, towers first.
    pub(super) fn mend(&self) -> Option<Order> {
        let needs_it = |(body, structure): &(Body, &Structure)| {
            (body.health_share() < 0.65 || structure.stability() < 0.5)
                && body.mend_price(&self.content.rules.structures, self.world.now()) > 0
                && self.can_pay(OrbColour::Green, 1)
                && self.can_reach(structure)
        };
        let needy = self.world.structures().filter(needs_it);
        needy
            .max_by_key(|(_, each)| each.tower.is_some())
            .map(|(_, each)| Order::Mend(each.at))
    }

    pub(super) fn answer_mutation(&self) -> Option<Order> {
        let (body, tower, offer) = self
            .towers()
            .find_map(|(body, each, tower)| Some((body, each, tower.offer?)))?;
        let mut mutated = tower.clone();
        mutated.tower.as_mut()?.mutations.push(offer);
        let gains =
            self.worth_as(&mutated, &self.world.neighbours(tower)) > self.worth_as_it_stands(body);
        Some(if gains {
            Order::AcceptMutation(tower.at)
        } else {
            Order::RefuseMutation(tower.at)
        })
    }
}

/// 0 for a bare base.
pub(super) fn head_power(tower: &Structure) -> f32 {
    tower.heads().map(|head| head.power).sum()
}

/// The tier of targeting that a module gives, or 0.
pub(super) fn tier_of(module: &Module) -> u8 {
    [Tag::Targeting1, Tag::Targeting2, Tag::Targeting3]
        .iter()
        .rposition(|tag| module.kit.tags.contains(tag))
        .map_or(0, |place| place as u8 + 1)
}
