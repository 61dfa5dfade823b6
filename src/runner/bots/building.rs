//! Where a bot puts things: towers on a grid round the orb, with shared modules in the lanes between them.

use super::View;
use crate::sim::prelude::*;

/// Towers are two tiles wide, with a lane between each and the next.
const PITCH: i32 = 3;
/// The lanes reach this far from the orb.
const EDGE: i32 = 6;

fn is_lane(tile: Tile) -> bool {
    (tile.x - MAP_MIDDLE.x) % PITCH == 0 || (tile.y - MAP_MIDDLE.y) % PITCH == 0
}

fn upright(at: Tile) -> Placement {
    Placement { at, turned: false }
}

impl View<'_> {
    fn fits(&self, card: &Card, placement: Placement) -> bool {
        self.world.check_placement(self.player.id, card, placement).is_ok()
    }

    pub(super) fn orb_needs_carrying(&self) -> bool {
        let orb = self.world.gold_orb();
        orb.health_share() < 0.45 || (orb.health_share() < 0.6 && self.enemies_within(8.0, orb.pos) == 0)
    }

    /// The orb lies among the towers, and is picked up only to heal it.
    pub(super) fn tend_orb(&self) -> Option<Order> {
        let (orb, me) = (self.world.gold_orb(), self.body.pos);
        let toggles = match self.world.orb.carrier {
            Some(_) => me.is_within(1.0, MAP_MIDDLE.centre()) && orb.health_share() > self.body.health_share().min(0.9),
            None => {
                self.orb_needs_carrying()
                    && self.body.health_share() > 0.6
                    && me.is_within(self.content.rules.hero.arm.0, orb.pos)
            }
        };
        toggles.then_some(Order::ToggleOrb)
    }

    pub(super) fn play_a_card(&self) -> Option<Order> {
        let hand = &self.player.hand;
        let mut reachable = hand.cards().filter(|&(slot, _)| hand.can_reach(self.content, slot));
        let playable = reachable.clone().find_map(|(slot, card)| Some(Order::Play(slot, self.place_for(card)?)));
        // At home everything is in reach, so a card that has no place there never will.
        playable.or_else(|| {
            reachable
                .next()
                .filter(|_| self.body.pos.is_within(4.0, MAP_MIDDLE.centre()))
                .map(|(slot, _)| Order::SalvageCard(slot))
        })
    }

    pub(super) fn place_for(&self, card: &Card) -> Option<Placement> {
        match card.part {
            Part::Base(_) => {
                let corners = MAP_MIDDLE
                    .around(EDGE)
                    .filter(|tile| !is_lane(*tile) && is_lane(tile.offset(-1, 0)) && is_lane(tile.offset(0, -1)));
                let free = corners.map(upright).filter(|&placement| self.fits(card, placement));
                free.min_by_key(|placement| {
                    (placement.at.offset(1, 1).corner().distance(MAP_MIDDLE.centre()) * 8.0) as u32
                })
            }
            Part::Head(_) => {
                let weakest = |structure: &Structure| structure.heads().map(|head| head.paid.total()).sum::<u32>();
                let towers =
                    self.towers().map(|(_, structure, _)| structure).filter(|structure| self.can_reach(structure));
                towers
                    .filter(|structure| weakest(structure) < card.paid.total())
                    .min_by_key(|structure| weakest(structure))
                    .map(|s| upright(s.at))
            }
            Part::Module(module) => self.lane_for(card, module),
            Part::Fixture(_) | Part::Scroll(_) => None,
        }
    }

    /// The free lane that does most for the towers beside it.
    fn lane_for(&self, card: &Card, module: Id<Module>) -> Option<Placement> {
        let towers: Vec<_> = self
            .towers()
            .map(|(body, structure, _)| (structure.reach(self.content), self.use_of(module, body, structure)))
            .collect();
        let worth = |placement: &Placement| {
            let planned = Structure::new(self.content, card.clone(), *placement, self.player.id);
            let in_lanes = planned.tiles().all(|tile| is_lane(tile) && tile != MAP_MIDDLE);
            let is_served = |reach: &[Tile]| {
                planned.tiles().filter(|tile| reach.contains(tile)).count() >= planned.tiles().count().min(2)
            };
            let worth: u32 =
                towers.iter().filter(|(reach, _)| in_lanes && is_served(reach)).map(|(_, worth)| worth).sum();
            // The crossings serve four towers each, and are kept for targeting.
            let is_crossing =
                (placement.at.x - MAP_MIDDLE.x).abs() == PITCH && (placement.at.y - MAP_MIDDLE.y).abs() == PITCH;
            if is_crossing && tier_of(&self.content[module]) < 2 { 0 } else { worth }
        };
        let placements =
            MAP_MIDDLE.around(EDGE).filter(|&tile| is_lane(tile) && self.world.lots.occupant(tile).is_none());
        let placements = placements.flat_map(|at| [false, true].map(|turned| Placement { at, turned }));
        let ranked = placements
            .map(|placement| (worth(&placement), placement))
            .filter(|&(worth, placement)| worth > 0 && self.fits(card, placement));
        ranked
            .max_by_key(|(worth, placement)| (*worth, std::cmp::Reverse(placement.at.rings_to(MAP_MIDDLE))))
            .map(|(_, placement)| placement)
    }

    fn use_of(&self, id: Id<Module>, body: &Body, tower: &Structure) -> u32 {
        let module = &self.content[id];
        let copies = self.world.neighbours(tower).iter().filter(|other| other.card.module() == Some(id)).count() as u32;
        match module.kind {
            ModuleKind::Exotic(_) if tier_of(module) > 0 => {
                10 * u32::from(tier_of(module) > targeting_tier(self.content, body, body.tags))
            }
            ModuleKind::Exotic(_) => 10 * u32::from(copies == 0),
            _ if tower.card.wants.as_ref().is_some_and(|wants| wants.likes.contains(&id)) => 20 - copies.min(10),
            _ => 10u32.saturating_sub(3 * copies),
        }
    }

    /// A ring of walls just outside its first towers.
    pub(super) fn wall_in(&self) -> Option<Order> {
        let ring = MAP_MIDDLE.around(PITCH).filter(|tile| tile.rings_to(MAP_MIDDLE) == PITCH as u32);
        self.buy_fixture(|fixture| fixture.machine.is_none() && !fixture.passable, ring)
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
        places.map(upright).find(|&placement| self.fits(&card, placement)).map(|placement| Order::Buy(part, placement))
    }

    /// Rebuilds what was lost and mends what is battered.
    pub(super) fn restore(&self) -> Option<Order> {
        let is_worth_it = |ghost: &&Structure| {
            let price = self.content.price(ghost.card.part).filter(|_| ghost.tower.is_none());
            price.is_some_and(|price| self.can_pay(OrbColour::Grey, price + 20))
                && self.fits(&ghost.card, upright(ghost.at))
        };
        let rebuild = self.world.ghosts.iter().find(is_worth_it).map(|ghost| Order::Rebuild(ghost.at));
        let needs_mending = |(body, structure): &(&Body, &Structure)| {
            let price = body.mend_price(&self.content.rules.structures, self.world.now);
            (body.health_share() < 0.6 || structure.stability() < 0.5)
                && price > 0
                && self.can_pay(OrbColour::Green, 1)
                && self.can_reach(structure)
        };
        self.world
            .structures()
            .filter(needs_mending)
            .max_by_key(|(_, each)| each.tower.is_some())
            .map(|(_, each)| Order::Mend(each.at))
            .or(rebuild)
    }

    pub(super) fn answer_mutation(&self) -> Option<Order> {
        let (structure, offer) = self.towers().find_map(|(_, structure, tower)| Some((structure, tower.offer?)))?;
        let is_plain_gain = self.content[offer]
            .gain
            .stats
            .iter()
            .any(|modifier| matches!(modifier.stat(), Stat::Damage | Stat::AttackRate));
        Some(if is_plain_gain { Order::AcceptMutation(structure.at) } else { Order::RefuseMutation(structure.at) })
    }
}

/// The tier of targeting that a module gives, or 0.
pub(super) fn tier_of(module: &Module) -> u8 {
    [Tag::Targeting1, Tag::Targeting2, Tag::Targeting3]
        .iter()
        .rposition(|tag| module.kit.tags.contains(tag))
        .map_or(0, |place| place as u8 + 1)
}
