//! What a bot spends its orbs on. The forge shows anyone what a mix would make before it is spent, so a person too
//! can find every recipe in the book.

use super::building::tier_of;
use super::judgement::Survey;
use super::plan::upright;
use super::{Bot, View};
use crate::content::{ModuleKind, OrbColour, Orbs, Part, Tag};
use crate::sim::{Card, Order, Structure, targeting_tier};

/// It saves until it can add this share to what its base has cost, so that each craft is a real step.
const STEP: f32 = 0.075;
const LEAST_STEP: u32 = 20;
/// A card in colours that it has to spare may be this small a share of a step.
const SPARE_COLOURS: f32 = 0.4;
/// It would rather wait than buy what does less than this share of the good, for its price, that a stronger base does.
const POOR_BARGAIN: f32 = 0.5;
/// An on-or-off module must add this share to one tower.
const LEAST_GAIN: f32 = 0.04;
/// It makes such a module one power sturdier for each so many rounds.
const ROUNDS_A_POWER: u32 = 12;
const ROUNDS_A_TOWER: usize = 3;
/// It lays a further base when the foundations cost no more than so many steps.
const STEPS_FOR_A_TOWER: u32 = 2;

impl View<'_> {
    pub(super) fn shop(&self) -> Option<Order> {
        if self.player.hand.cards().next().is_some() {
            return None;
        }
        if let Some(order) = self.new_head() {
            return Some(order);
        }
        if self.is_short_of_towers() && !self.lacks_targeting() {
            let base = Part::Base(self.content.rules.run.plain_base);
            if let Some(placement) = self.lot_for(&self.world.next_card(self.player.id, base)) {
                // It buys nothing else until it can pay for this.
                let order = Order::Buy(base, placement);
                return self
                    .world
                    .check(self.player.id, &order)
                    .ok()
                    .map(|()| order);
            }
        }
        self.best_craft()
    }

    /// The orbs that a craft should cost by now.
    pub(super) fn step(&self) -> u32 {
        let invested: u32 = self.structures().map(Structure::paid).sum();
        ((invested as f32 * STEP) as u32).max(LEAST_STEP)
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
    pub(super) fn affordable(&self, part: Part) -> u32 {
        let mix = self.mix(part, 1).unwrap_or_default();
        let times = |colour: OrbColour| self.player.orbs[colour].checked_div(mix[colour]);
        OrbColour::ALL
            .into_iter()
            .filter_map(times)
            .min()
            .unwrap_or(0)
    }

    pub(super) fn card(&self, part: Part, power: u32) -> Card {
        Card {
            power: power as f32,
            ..Card::plain(self.content, part)
        }
    }

    pub(super) fn is_short_of_towers(&self) -> bool {
        let ghosts = self.world.ghosts().iter();
        let towers = self.towers().count() + ghosts.filter(|ghost| ghost.tower.is_some()).count();
        towers < 2 + self.world.round() as usize / ROUNDS_A_TOWER
            && towers < self.taste().most_towers
            && self.world.foundation_price() <= STEPS_FOR_A_TOWER * self.step()
    }

    /// Whether a tower sprays the yard for want of a module that it could pay for.
    pub(super) fn lacks_targeting(&self) -> bool {
        let sprays = self.towers().any(|(body, ..)| {
            !body.mounts().is_empty() && targeting_tier(self.content, body, body.tags) == 0
        });
        sprays
            && self
                .modules()
                .any(|part| self.tier_of(part) > 0 && self.affordable(part) > 0)
    }

    fn tier_of(&self, part: Part) -> u8 {
        match part {
            Part::Module(id) => tier_of(&self.content[id]),
            _ => 0,
        }
    }

    /// The head that its taste asks for next: the side head on one tower in three.
    pub(super) fn wanted_head(&self) -> Option<Part> {
        let taste = self.taste();
        let count = |part: Option<Part>| {
            let heads = self.structures().flat_map(Structure::heads);
            heads.filter(|head| Some(head.part) == part).count()
        };
        if count(taste.main_head) >= 2 * (count(taste.side_head) + 1) {
            taste.side_head
        } else {
            taste.main_head
        }
    }

    /// A tower with an empty socket, or else one with a makeshift head that is still weak.
    pub(super) fn tower_for_new_head(&self) -> Option<&Structure> {
        let taste = self.taste();
        let in_reach = self.towers().filter(|(_, each, _)| self.can_reach(each));
        let is_makeshift = |head: &Card| taste.is_makeshift(head);
        let (_, tower, _) = in_reach
            .clone()
            .find(|(_, _, tower)| tower.heads.contains(&None))
            .or_else(|| {
                in_reach
                    .clone()
                    .find(|(_, each, _)| each.heads().all(is_makeshift))
            })?;
        Some(tower)
    }

    /// A head to its taste, or else the build bar's for a base that would stand bare.
    fn new_head(&self) -> Option<Order> {
        let tower = self.tower_for_new_head()?;
        if let Some(head) = self.wanted_head()
            && self.affordable(head) > 0
        {
            let power = (self.step() / self.mix(head, 1)?.total()).clamp(1, self.affordable(head));
            return self.mix(head, power).map(Order::Craft);
        }
        let wares = self.content.rules.run.build_bar.iter();
        let head = wares
            .map(|ware| ware.part)
            .find(|part| matches!(part, Part::Head(_)))?;
        let order = Order::Buy(head, upright(tower.at));
        let is_bare = tower.heads().next().is_none();
        (is_bare && self.world.check(self.player.id, &order).is_ok()).then_some(order)
    }

    fn modules(&self) -> impl Iterator<Item = Part> {
        let book = self.world.book().iter().copied();
        book.filter(|part| matches!(part, Part::Module(_)))
    }

    /// Targeting II, for a tower that would otherwise aim at it.
    pub(super) fn new_careful_targeting(&self) -> Option<Order> {
        let part = self.modules().find(|&part| self.tier_of(part) == 2)?;
        if self.affordable(part) == 0 || self.player.hand.cards().next().is_some() {
            return None;
        }
        let choice = self.best_use(&self.survey(), &self.card(part, 1))?;
        let survey = self.survey();
        (choice.gain > LEAST_GAIN * survey.mean_worth()).then_some(Order::Craft(self.mix(part, 1)?))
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
        self.modules()
            .filter(|&part| self.kind_of(part) == Some(ModuleKind::Proc))
            .min_by_key(rare_percent)
    }

    fn kind_of(&self, part: Part) -> Option<ModuleKind> {
        match part {
            Part::Module(id) => Some(self.content[id].kind),
            _ => None,
        }
    }

    /// The modules that it would place, and the bases and heads that it could fuse with their like.
    fn parts_on_offer(&self) -> Vec<Part> {
        let only = self.one_proc();
        let is_wanted = |&part: &Part| {
            // It cannot aim a tower and steer at once.
            let is_manual = matches!(part, Part::Module(id) if self.content[id].kit.tags.contains(&Tag::Manual));
            !is_manual && (only.is_none_or(|only| only == part) || self.tier_of(part) > 0)
        };
        let mut parts: Vec<_> = self.modules().filter(is_wanted).collect();
        let taste = self.taste();
        for (_, tower, _) in self.towers() {
            let kept = tower.cards().filter(|card| !taste.is_makeshift(card));
            parts.extend(kept.map(|card| card.part));
        }
        parts.sort();
        parts.dedup();
        parts
    }

    /// The power at which it would craft a part now, if it can pay for enough of it.
    fn power_to_craft(&self, part: Part, step: u32) -> Option<u32> {
        let mix = self.mix(part, 1)?;
        let most = self.affordable(part);
        if let Some(ModuleKind::Exotic(_)) = self.kind_of(part) {
            return (most > 0).then(|| most.min(1 + self.world.round() / ROUNDS_A_POWER));
        }
        // A hoard is spent in halves, since power gives less the more there is in one place.
        let power = most.min((3 * step / 2).div_ceil(mix.total()).max(most / 2));
        let is_mostly_colour = mix.grey * 2 <= mix.total();
        let least = if is_mostly_colour {
            (step as f32 * SPARE_COLOURS) as u32
        } else {
            step
        };
        (power > 0 && power * mix.total() >= least).then_some(power)
    }

    /// The card that adds the most for its price.
    fn best_craft(&self) -> Option<Order> {
        let step = self.step();
        // Between steps only small things can be paid for, and it does not think them over every second.
        let is_saving = !self.can_pay(OrbColour::Grey, step) && !self.lacks_targeting();
        if is_saving {
            return None;
        }
        let survey = self.survey();
        let mut best = None;
        let mut best_bargain = POOR_BARGAIN * self.bargain_of_stronger_base(&survey, step);
        for part in self.parts_on_offer() {
            let Some(power) = self.power_to_craft(part, step) else {
                continue;
            };
            let Some(choice) = self.best_use(&survey, &self.card(part, power)) else {
                continue;
            };
            let mix = self.mix(part, power)?;
            let bargain = bargain_of(choice.gain, mix.total());
            let is_trifle = mix.total() < step && choice.gain < LEAST_GAIN * survey.mean_worth();
            if bargain > best_bargain && !is_trifle {
                best_bargain = bargain;
                best = Some(Order::Craft(mix));
            }
        }
        best
    }

    fn bargain_of_stronger_base(&self, survey: &Survey, step: u32) -> f32 {
        let base = Part::Base(self.content.rules.run.plain_base);
        let Some(mix) = self.mix(base, 1) else {
            return 0.0;
        };
        let card = self.card(base, step.div_ceil(mix.total()));
        self.best_use(survey, &card)
            .map_or(0.0, |choice| bargain_of(choice.gain, step))
    }
}

/// Gains go roughly with the root of the price, so this compares cards of different sizes.
fn bargain_of(gain: f32, price: u32) -> f32 {
    gain / (price.max(1) as f32).sqrt()
}
