//! Players taking what lies on the ground, and orbs fading when nobody does.

use crate::base::{PlayerId, Vec2};
use crate::content::Stat;
use crate::sim::economy::Economy;
use crate::sim::field::obstacles::Mover;
use crate::sim::field::view::FieldView;
use crate::sim::model::event::Event;
use crate::sim::model::loot::{Pickup, Pile, Thing};

/// In tiles a tick.
const DRAW_SPEED: f32 = 0.25;

/// A living player, and how far off they draw orbs in from.
struct Collector {
    player: PlayerId,
    pos: Vec2,
    reach: f32,
}

/// How far off a player draws orbs in from.
pub fn pickup_reach(view: FieldView, player: PlayerId) -> f32 {
    let by_orb = match view.context.light_rules() {
        Some(rules) if view.orb.carrier == Some(player) => rules.carrier_reach.0,
        Some(rules) => rules.bare_reach.0,
        None => 1.0,
    };
    view.body_of(player).amount(Stat::PickupRadius, 0.0) * by_orb
}

impl Economy<'_> {
    /// Returns the light in what the orb's carrier has taken.
    pub fn collect_piles(&mut self) -> f32 {
        let now = self.context.now;
        let fades = self.context.rules().loot.fades.ticks();
        let mut collectors = Vec::new();
        for player in self.players.ids() {
            let body = self.view().body_of(player);
            if body.is_alive() {
                collectors.push(Collector {
                    player,
                    pos: body.pos,
                    reach: pickup_reach(self.view(), player),
                });
            }
        }
        // Where two could take a pile, the one with the orb does, so that its light is not wasted.
        if self.context.light_rules().is_some() {
            collectors.sort_by_key(|collector| Some(collector.player) != self.orb.carrier);
        }
        let mut light = 0.0;
        let mut piles = std::mem::take(&mut self.loot.piles);
        piles.retain_mut(|pile| {
            if let Some(collector) = collectors
                .iter()
                .find(|each| pile.pos.is_within(each.reach, each.pos))
            {
                pile.pos += (collector.pos - pile.pos).capped(DRAW_SPEED);
                if pile.pos.is_within(Pile::GRAB, collector.pos) {
                    self.share_out(collector.player, pile);
                    if Some(collector.player) == self.orb.carrier {
                        light += pile.light;
                    }
                    return false;
                }
            }
            now - pile.dropped_at < fades
        });
        self.loot.piles = piles;
        light
    }

    /// A team splits each pile evenly, and what is over goes to those with the least of its colour. So nobody gains by
    /// getting there first.
    fn share_out(&mut self, finder: PlayerId, pile: &Pile) {
        if self.context.rules().team.is_none() || self.players.all().len() == 1 {
            return self.collect(finder, pile.colour, pile.count, pile.pos);
        }
        let mut team: Vec<_> = self.players.present().map(|player| player.id).collect();
        team.sort_by_key(|&player| self.players[player].orbs[pile.colour]);
        let size = team.len() as u32;
        for (place, player) in (0..).zip(team) {
            let share = pile.count / size + u32::from(place < pile.count % size);
            if share > 0 {
                self.collect(player, pile.colour, share, pile.pos);
            }
        }
    }

    /// Returns how many of those taken were prizes.
    pub fn take_pickups(&mut self) -> u32 {
        let now = self.context.now;
        for prize in self
            .loot
            .pickups
            .extract_if(.., |pickup| pickup.fades_at.is_some_and(|at| now >= at))
        {
            self.events.push(Event::PrizeFaded(prize.pos));
        }
        let mut prizes = 0;
        let arm = self.context.rules().hero.arm.0;
        // What has been built over would be out of everyone's reach.
        let obstacles = &self.field.obstacles;
        for pickup in &mut self.loot.pickups {
            if obstacles.stops(pickup.pos.tile(), Mover::Player) {
                pickup.pos = obstacles.nearest_room(pickup.pos, Mover::Player);
            }
        }
        for index in (0..self.loot.pickups.len()).rev() {
            let Pickup {
                pos, dropped_by, ..
            } = self.loot.pickups[index];
            let is_near = |&player: &PlayerId| {
                let body = self.view().body_of(player);
                body.is_alive() && body.pos.is_within(arm, pos)
            };
            let taker = self
                .players
                .ids()
                .filter(is_near)
                .find(|&player| Some(player) != dropped_by);
            self.loot.pickups[index].dropped_by = dropped_by.filter(is_near);
            if let Some(player) = taker
                && self.has_room_for(player, &self.loot.pickups[index].thing)
            {
                let pickup = self.loot.pickups.remove(index);
                if pickup.fades_at.is_some() {
                    prizes += 1;
                    self.events.push(Event::PrizeTaken(player));
                }
                self.take(player, pickup.thing);
            }
        }
        prizes
    }

    fn has_room_for(&self, player: PlayerId, thing: &Thing) -> bool {
        let content = self.context.content;
        match thing {
            Thing::Card(card) => self.players[player].hand.has_room(content, card.part),
            Thing::Gear(item) => self.players[player].check_stow(content, *item).is_ok(),
        }
    }

    fn take(&mut self, player: PlayerId, thing: Thing) {
        match thing {
            Thing::Card(card) => {
                self.events.push(Event::CardTaken(player, card.part));
                self.give_card(player, card);
            }
            Thing::Gear(item) => self.stow(player, item),
        }
    }
}
