//! What a bot spends its orbs on. The forge shows anyone what a mix would make before it is spent, so a person too
//! can find every recipe in the book.

use super::building::{head_power, tier_of};
use super::{Bot, View};
use crate::base::{Stream, Tile};
use crate::content::{Module, ModuleKind, OrbColour, Orbs, Part};
use crate::sim::{Card, Order, Placement, Structure, targeting_tier};

/// A head or a module is replaced only by one this many times as strong.
pub(super) const LEAP: f32 = 2.0;
/// A head does more for its price than a module, so it is kept this many times as strong.
const HEAD_LEAD: f32 = 3.0;
/// When the colours for its own head run out, the build bar's must be this many times as strong to stand in.
const STAND_IN: u32 = 3;
/// It keeps the colours for one more targeting module for each so many rounds.
const ROUNDS_A_SPARE: u32 = 25;
const MOST_SPARES: u32 = 3;
const ROUNDS_A_TOWER: usize = 3;
/// A module must add at least this share to one tower's worth.
const LEAST_GAIN: f32 = 0.03;

impl View<'_> {
    pub(super) fn shop(&self) -> Option<Order> {
        if self.player.hand.cards().next().is_some() {
            return None;
        }
        let weakest_head = self.weakest_tower().map(head_power);
        if weakest_head == Some(0.0) {
            return self.new_head(1).or_else(|| self.buy_head());
        }
        if let Some(order) = self.new_targeting() {
            return Some(order);
        }
        if self.is_short_of_towers()
            && let Some((base, placement)) = self.lot_for_base()
        {
            // It buys nothing else until it can pay for this.
            return self.new_base(base, placement);
        }

        let better = (weakest_head? * LEAP) as u32;
        let weakest_module = self.weakest_module().map_or(0.0, Structure::power);
        let heads_lag = weakest_head? < HEAD_LEAD * weakest_module;
        let saves_for_head = heads_lag
            && self
                .main_head()
                .is_some_and(|head| self.could_save_for(head, better));
        let order = self.new_head(better).or_else(|| self.grow());
        if saves_for_head {
            order
        } else {
            order
                .or_else(|| self.new_module())
                .or_else(|| self.make_room())
        }
    }

    /// The mix for a part of this run's book at some power.
    pub(super) fn mix(&self, part: Part, power: u32) -> Option<Orbs> {
        if !self.world.book().contains(&part) {
            return None;
        }
        let recipe = self.content.part(part).recipe?;
        Some(Orbs::from_fn(|colour| {
            recipe.mix[colour].saturating_mul(power)
        }))
    }

    /// The greatest power at which it can pay for a part.
    fn affordable(&self, part: Part) -> u32 {
        let Some(mix) = self.mix(part, 1) else {
            return 0;
        };
        let kept = if Some(part) == self.best_targeting() {
            Orbs::default()
        } else {
            self.reserve()
        };
        let times = |colour: OrbColour| {
            self.player.orbs[colour]
                .saturating_sub(kept[colour])
                .checked_div(mix[colour])
        };
        OrbColour::ALL
            .into_iter()
            .filter_map(times)
            .min()
            .unwrap_or(0)
    }

    /// The rare colours of the targeting modules that it lacks or may lose, since without one its towers shoot it.
    fn reserve(&self) -> Orbs {
        let spares = u32::from(self.lacks_targeting())
            + (self.world.round() / ROUNDS_A_SPARE).min(MOST_SPARES);
        let mix = self
            .best_targeting()
            .and_then(|part| self.mix(part, spares));
        Orbs {
            grey: 0,
            ..mix.unwrap_or_default()
        }
    }

    /// It lacks only grey and what machines make of grey.
    fn could_save_for(&self, part: Part, power: u32) -> bool {
        let Some(mix) = self.mix(part, power) else {
            return false;
        };
        let is_made =
            |colour: OrbColour| colour == OrbColour::Grey || self.machine_for(colour).is_some();
        OrbColour::ALL
            .into_iter()
            .all(|colour| is_made(colour) || self.can_pay(colour, mix[colour]))
    }

    fn card(&self, part: Part, power: u32) -> Card {
        Card {
            power: power as f32,
            ..Card::plain(self.content, part)
        }
    }

    /// Only if it has a place for the card.
    fn craft(&self, part: Part, power: u32) -> Option<Order> {
        if power == 0 {
            return None;
        }
        self.place_for(&self.card(part, power))?;
        self.mix(part, power).map(Order::Craft)
    }

    fn head_on_the_bar(&self) -> Option<Part> {
        let mut wares = self
            .content
            .rules
            .run
            .build_bar
            .iter()
            .map(|ware| ware.part);
        wares.find(|part| matches!(part, Part::Head(_)))
    }

    pub(super) fn is_short_of_towers(&self) -> bool {
        // One more tower without targeting would only spray the yard.
        let wanted = if self.lacks_targeting() {
            2
        } else {
            2 + self.world.round() as usize / ROUNDS_A_TOWER
        };
        self.towers().count() < wanted.min(self.tower_lots().count())
    }

    fn lot_for_base(&self) -> Option<(Part, Placement)> {
        let base = Part::Base(self.content.rules.run.plain_base);
        Some((base, self.place_for(&self.card(base, 1))?))
    }

    /// It spends at most half of its grey on a base, so that it can pay for a head too.
    fn new_base(&self, base: Part, placement: Placement) -> Option<Order> {
        if let Some(order) = self.craft(base, self.affordable(base) / 2) {
            return Some(order);
        }
        self.can_pay(OrbColour::Grey, 2 * self.content.price(base)?)
            .then_some(Order::Buy(base, placement))
    }

    /// The head that this run's build rests on: one of those in its book that fight and reach far enough to aim.
    pub(super) fn main_head(&self) -> Option<Part> {
        let is_fit = |part: &Part| {
            let Part::Head(head) = *part else {
                return false;
            };
            let power = &self.content[self.content[head].power];
            let needs_blasts = self.mix(*part, 1).is_some_and(|mix| mix.orange > 0);
            power.damage.is_some()
                && power.range.0 > 4.0
                && power.casting.dead_zone.0 == 0.0
                && !needs_blasts
        };
        let fit: Vec<_> = self.world.book().iter().copied().filter(is_fit).collect();
        Stream::new(self.world.setup().seed, "taste").pick(&fit)
    }

    /// Its main head at `least` power or more, or else a much stronger one of the build bar's kind.
    fn new_head(&self, least: u32) -> Option<Order> {
        let strongest = |part: Part, least: u32| {
            let power = self.affordable(part);
            if power >= least {
                self.craft(part, power)
            } else {
                None
            }
        };
        strongest(self.main_head()?, least)
            .or_else(|| strongest(self.head_on_the_bar()?, least.saturating_mul(STAND_IN)))
    }

    fn buy_head(&self) -> Option<Order> {
        let head = self.head_on_the_bar()?;
        let placement = self.place_for(&self.card(head, 1))?;
        self.can_pay(OrbColour::Grey, self.content.price(head)?)
            .then_some(Order::Buy(head, placement))
    }

    fn modules(&self) -> impl Iterator<Item = (Part, &'static Module)> {
        let content = self.content;
        self.world
            .book()
            .iter()
            .filter_map(move |&part| match part {
                Part::Module(id) => Some((part, &content[id])),
                _ => None,
            })
    }

    fn best_targeting(&self) -> Option<Part> {
        let (part, _) = self.modules().max_by_key(|(_, module)| tier_of(module))?;
        Some(part)
    }

    /// Whether a block of towers still waits for its targeting.
    fn lacks_targeting(&self) -> bool {
        self.targeting_lots()
            .any(|lot| self.world.obstacles().occupant(lot).is_none())
    }

    pub(super) fn can_replace_targeting(&self) -> bool {
        self.lacks_targeting()
            && self
                .best_targeting()
                .is_some_and(|part| self.affordable(part) > 0)
    }

    fn new_targeting(&self) -> Option<Order> {
        let part = self.best_targeting()?;
        self.craft(part, self.affordable(part).min(1))
    }

    /// Targeting II, for a tower that would otherwise aim at it.
    pub(super) fn new_careful_targeting(&self) -> Option<Order> {
        let is_needed = self
            .towers()
            .any(|(body, ..)| targeting_tier(self.content, body, body.tags) < 2);
        let (part, _) = self.modules().find(|(_, module)| tier_of(module) == 2)?;
        let can_pay = self
            .world
            .check_price(self.player.id, self.mix(part, 1)?)
            .is_ok();
        if is_needed && can_pay {
            self.craft(part, 1)
        } else {
            None
        }
    }

    /// The modules that it would put in a lane, each at the power that it would pay for.
    fn modules_on_offer(&self) -> Vec<Card> {
        let only = self.one_proc();
        let head = self
            .main_head()
            .and_then(|head| self.mix(head, 1))
            .unwrap_or_default();
        let mut cards = Vec::new();
        for (part, module) in self.modules() {
            let mix = self.mix(part, 1).unwrap_or_default();
            let starves_head = [OrbColour::Blue, OrbColour::White]
                .into_iter()
                .any(|colour| mix[colour] > 0 && head[colour] > 0);
            let power = match module.kind {
                ModuleKind::Exotic(_) => self.affordable(part).min(1),
                _ if starves_head => self.affordable(part) / 4,
                _ => self.affordable(part),
            };
            if power > 0 && tier_of(module) == 0 && only.is_none_or(|only| only == part) {
                cards.push(self.card(part, power));
            }
        }
        cards
    }

    /// The zealot's one module: the proc that needs the least of the colours that no machine makes.
    fn one_proc(&self) -> Option<Part> {
        if self.bot != Bot::Zealot {
            return None;
        }
        let rare_percent = |&part: &Part| {
            self.mix(part, 1).map_or(0, |mix| {
                (mix.blue + mix.white + 2 * mix.orange) * 100 / mix.total()
            })
        };
        let procs = self
            .modules()
            .filter(|(_, module)| module.kind == ModuleKind::Proc);
        procs.map(|(part, _)| part).min_by_key(rare_percent)
    }

    /// The module that adds the most to its towers, once it can pay for one as strong as its weakest.
    fn new_module(&self) -> Option<Order> {
        let least = self
            .weakest_module()
            .map_or(1, |weakest| weakest.power() as u32);
        if !self.can_pay(OrbColour::Grey, least.saturating_mul(12)) || !self.has_free_lane() {
            return None;
        }
        let mut best = None;
        let mut best_gain = LEAST_GAIN;
        for card in self.modules_on_offer() {
            if let Some(gain) = self.gain_from_card(&card)
                && gain > best_gain
            {
                best_gain = gain;
                best = self.mix(card.part, card.power as u32);
            }
        }
        best.map(Order::Craft)
    }

    fn has_free_lane(&self) -> bool {
        let is_beside_tower = |lane: &Tile| {
            self.towers()
                .any(|(_, tower, _)| tower.gap_to(lane.centre()) < 1.0)
        };
        self.free_lanes().iter().any(is_beside_tower)
    }

    /// Of those whose power matters.
    pub(super) fn weakest_module(&self) -> Option<&Structure> {
        let has_magnitude = |each: &&Structure| {
            each.card
                .module()
                .is_some_and(|id| !matches!(self.content[id].kind, ModuleKind::Exotic(_)))
        };
        self.structures()
            .filter(has_magnitude)
            .min_by(|a, b| a.power().total_cmp(&b.power()))
    }

    /// Demolishes its weakest module once it can pay for a much stronger one.
    fn make_room(&self) -> Option<Order> {
        let weakest = self.weakest_module()?;
        // One blast at a time, and none among battered structures, which would go up in a chain.
        let must_wait = self.world.structures().any(|(body, each)| {
            each.explodes_at.is_some()
                || (body.health_share() < 0.6 && each.gap_to(weakest.centre()) < 3.0)
        });
        let is_crowded = self.free_lanes().len() < self.tower_lots().count();
        let can_better = || {
            self.modules_on_offer()
                .iter()
                .any(|card| card.power > (LEAP + 1.0) * weakest.power())
        };
        (self.can_reach(weakest) && is_crowded && !must_wait && can_better())
            .then_some(Order::Demolish(weakest.at))
    }
}
