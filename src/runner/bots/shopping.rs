//! What a bot spends its orbs on. The forge shows anyone what a mix would make before it is spent, so a person too
//! can find every recipe in the book.

use super::building::{head_power, tier_of};
use super::{Bot, View};
use crate::base::{Stream, Tile};
use crate::content::{Module, ModuleKind, OrbColour, Orbs, Part};
use crate::sim::{Card, Order, Structure, targeting_tier};

/// A head or a module is replaced only by one this many times as strong.
const LEAP: f32 = 2.0;
/// A head does more for its price than a module, so it is kept this many times as strong.
const HEAD_LEAD: f32 = 3.0;
const ROUNDS_A_SPARE: u32 = 25;

impl View<'_> {
    pub(super) fn shop(&self) -> Option<Order> {
        if self.player.hand.cards().next().is_some() {
            return None;
        }
        let weakest = self.weakest_tower().map(head_power);
        if weakest == Some(0.0) {
            return self.new_head(1).or_else(|| self.buy_head());
        }
        let lags = weakest.filter(|&power| {
            power < HEAD_LEAD * self.weakest_module().map_or(0.0, Structure::power)
        });
        let better_head = || self.new_head((weakest? * LEAP) as u32);
        let saves_for_base = self.is_short_of_towers() && self.base().is_some();
        self.new_targeting()
            .or_else(|| {
                if saves_for_base {
                    self.base().flatten()
                } else {
                    self.grow()
                }
            })
            .or_else(|| match lags {
                _ if saves_for_base => None,
                Some(power) if self.could_save_for(self.main_head()?, (power * LEAP) as u32) => {
                    better_head()
                }
                _ => better_head()
                    .or_else(|| self.new_module())
                    .or_else(|| self.make_room()),
            })
    }

    /// The mix for a part at some power.
    fn mix(&self, part: Part, power: u32) -> Option<Orbs> {
        let recipe = self
            .content
            .part(part)
            .recipe
            .filter(|_| self.world.book().contains(&part))?;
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
        let times = |colour| {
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
        let spares =
            u32::from(self.lacks_targeting()) + (self.world.round() / ROUNDS_A_SPARE).min(3);
        Orbs {
            grey: 0,
            ..self
                .best_targeting()
                .and_then(|part| self.mix(part, spares))
                .unwrap_or_default()
        }
    }

    /// It lacks only grey and what machines make of grey.
    fn could_save_for(&self, part: Part, power: u32) -> bool {
        let is_made = |colour| colour == OrbColour::Grey || self.machine_for(colour).is_some();
        self.mix(part, power).is_some_and(|mix| {
            OrbColour::ALL
                .into_iter()
                .all(|colour| is_made(colour) || self.can_pay(colour, mix[colour]))
        })
    }

    fn card(&self, part: Part, power: u32) -> Card {
        Card {
            power: power as f32,
            ..Card::plain(self.content, part)
        }
    }

    fn craft(&self, part: Part, power: u32) -> Option<Order> {
        self.place_for(&self.card(part, power))
            .filter(|_| power > 0)
            .and(self.mix(part, power))
            .map(Order::Craft)
    }

    fn on_the_bar(&self, wanted: impl Fn(Part) -> bool) -> Option<Part> {
        self.content
            .rules
            .run
            .build_bar
            .iter()
            .map(|ware| ware.part)
            .find(|&part| wanted(part))
    }

    fn is_short_of_towers(&self) -> bool {
        self.towers().count() < (2 + self.world.round() as usize / 3).min(self.tower_lots().count())
    }

    /// If there is a place for one in reach: the order for a base, if it can pay for that and a head.
    fn base(&self) -> Option<Option<Order>> {
        let base = self.on_the_bar(|part| matches!(part, Part::Base(_)))?;
        let placement = self.place_for(&self.card(base, 1))?;
        let bought = self
            .can_pay(OrbColour::Grey, 2 * self.content.price(base)?)
            .then_some(Order::Buy(base, placement));
        Some(self.craft(base, self.affordable(base) / 2).or(bought))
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

    /// Its main head at `least` power or more. When the colours for that run out, the build bar's head stands in.
    fn new_head(&self, least: u32) -> Option<Order> {
        let strongest = |part, least| {
            self.craft(
                part,
                Some(self.affordable(part)).filter(|&power| power >= least)?,
            )
        };
        let stand_in = || {
            strongest(
                self.on_the_bar(|part| matches!(part, Part::Head(_)))?,
                least * 6,
            )
        };
        strongest(self.main_head()?, least).or_else(stand_in)
    }

    fn buy_head(&self) -> Option<Order> {
        let head = self.on_the_bar(|part| matches!(part, Part::Head(_)))?;
        let can_pay = self.can_pay(OrbColour::Grey, self.content.price(head)?);
        self.place_for(&self.card(head, 1))
            .filter(|_| can_pay)
            .map(|placement| Order::Buy(head, placement))
    }

    fn modules(&self) -> impl Iterator<Item = (Part, &'static Module)> {
        let content = self.content;
        self.world.book().iter().filter_map(move |&part| {
            if let Part::Module(id) = part {
                Some((part, &content[id]))
            } else {
                None
            }
        })
    }

    fn best_targeting(&self) -> Option<Part> {
        self.modules()
            .max_by_key(|(_, module)| tier_of(module))
            .map(|(part, _)| part)
    }

    /// Whether a block of towers still waits for its targeting.
    pub(super) fn lacks_targeting(&self) -> bool {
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
        self.best_targeting()
            .and_then(|part| self.craft(part, self.affordable(part).min(1)))
    }

    /// Targeting II, for a tower that would otherwise aim at it.
    pub(super) fn new_careful_targeting(&self) -> Option<Order> {
        let is_needed = self
            .towers()
            .any(|(body, ..)| targeting_tier(self.content, body, body.tags) < 2);
        let (part, _) = self
            .modules()
            .find(|(_, module)| is_needed && tier_of(module) == 2)?;
        let can_pay = |mix: &Orbs| {
            OrbColour::ALL
                .into_iter()
                .all(|colour| self.can_pay(colour, mix[colour]))
        };
        self.mix(part, 1).filter(can_pay).and(self.craft(part, 1))
    }

    /// The modules that it would put in a lane, each at the power that it would pay for.
    fn modules_on_offer(&self) -> impl Iterator<Item = (Part, u32)> {
        let (only, head) = (
            self.one_proc(),
            self.main_head()
                .and_then(|head| self.mix(head, 1))
                .unwrap_or_default(),
        );
        self.modules().filter_map(move |(part, module)| {
            let (mix, power) = (self.mix(part, 1)?, self.affordable(part));
            let starves_head = |colour| {
                mix[colour] > 0
                    && head[colour] > 0
                    && matches!(colour, OrbColour::Blue | OrbColour::White)
            };
            let power = match module.kind {
                ModuleKind::Exotic(_) => power.min(1),
                _ if OrbColour::ALL.into_iter().any(starves_head) => power / 4,
                _ => power,
            };
            (tier_of(module) == 0 && only.is_none_or(|only| only == part) && power > 0)
                .then_some((part, power))
        })
    }

    /// The zealot's one module: the most harmful proc that machines can pay for.
    fn one_proc(&self) -> Option<Part> {
        let procs = self
            .modules()
            .filter(|(_, module)| self.bot == Bot::Zealot && module.kind == ModuleKind::Proc);
        let rare = |part| {
            self.mix(part, 1).map_or(0, |mix| {
                (mix.blue + mix.white + 2 * mix.orange) * 100 / mix.total()
            })
        };
        procs.map(|(part, _)| part).min_by_key(|&part| rare(part))
    }

    /// The module that adds the most to its towers.
    fn new_module(&self) -> Option<Order> {
        let least = self
            .weakest_module()
            .map_or(1, |weakest| weakest.power() as u32);
        let gain = |(part, power): (Part, u32)| {
            let card = self.card(part, power);
            let placement = self.place_for(&card)?;
            let module = Structure::new(self.content, card, placement, self.player.id);
            Some((
                self.gain_from(&module) / (module.tiles().count() as f32).sqrt(),
                part,
                power,
            ))
        };
        let is_ready = self.can_pay(OrbColour::Grey, 12 * least) && self.has_free_lane();
        let offers = self
            .modules_on_offer()
            .filter(|_| is_ready)
            .filter_map(gain)
            .filter(|offer| offer.0 > 0.03);
        offers
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .and_then(|(_, part, power)| self.mix(part, power))
            .map(Order::Craft)
    }

    fn has_free_lane(&self) -> bool {
        let is_beside_tower = |lane: &Tile| {
            self.towers()
                .any(|(_, tower, _)| tower.gap_to(lane.centre()) < 1.0)
        };
        self.free_lanes().iter().any(is_beside_tower)
    }

    /// Of those whose power matters.
    fn weakest_module(&self) -> Option<&Structure> {
        let has_magnitude = |each: &&Structure| {
            each.card
                .module()
                .is_some_and(|id| !matches!(self.content[id].kind, ModuleKind::Exotic(_)))
        };
        let modules = self
            .world
            .structures()
            .map(|(_, each)| each)
            .filter(has_magnitude);
        modules.min_by(|a, b| a.power().total_cmp(&b.power()))
    }

    /// Demolishes its weakest module once it can pay for a much stronger one.
    fn make_room(&self) -> Option<Order> {
        let weakest = self
            .weakest_module()
            .filter(|weakest| self.can_reach(weakest))?;
        // One blast at a time, and none among battered structures, which would go up in a chain.
        let is_waiting = self.world.structures().any(|(body, each)| {
            each.explodes_at.is_some()
                || (body.health_share() < 0.6 && each.gap_to(weakest.centre()) < 3.0)
        });
        let can_better = self
            .modules_on_offer()
            .any(|(_, power)| power as f32 > (LEAP + 1.0) * weakest.power());
        (can_better && !is_waiting && self.free_lanes().len() < self.tower_lots().count())
            .then_some(Order::Demolish(weakest.at))
    }

    /// Buys the levels that make a tower spare it, and then the wider reach, when they have become small change.
    fn grow(&self) -> Option<Order> {
        let rules = &self.content.rules.towers;
        self.towers()
            .filter(|(_, each, _)| self.can_reach(each))
            .find_map(|(_, each, tower)| {
                let widens = !tower.widened && tower.level >= rules.widen_level.0;
                if widens && self.can_pay(OrbColour::Grey, rules.widen_price.0) {
                    return Some(Order::Widen(each.at));
                }
                let is_cheap = self.can_pay(OrbColour::Grey, 3 * tower.level_price(rules));
                (tower.level < rules.targeting_3_level.0 && is_cheap)
                    .then_some(Order::LevelUp(each.at))
            })
    }

    /// Raises the power of on-or-off modules, which is their health, as the rounds go by.
    pub(super) fn harden(&self) -> Option<Order> {
        let is_frail = |each: &&Structure| {
            let Some(module) = each.card.module().map(|id| &self.content[id]) else {
                return false;
            };
            let rounds_a_power = if tier_of(module) > 1 { 7 } else { 25 };
            matches!(module.kind, ModuleKind::Exotic(_))
                && each.power() < (self.world.round() / rounds_a_power) as f32
                && self.can_pay(
                    OrbColour::Red,
                    each.empower_price(&self.content.rules.structures),
                )
                && self.can_reach(each)
        };
        self.world
            .structures()
            .map(|(_, each)| each)
            .find(is_frail)
            .map(|each| Order::Empower(each.at))
    }

    /// Raises the power of a base that lags far behind its head, while that is small change.
    pub(super) fn strengthen_base(&self) -> Option<Order> {
        let lags = |tower: &&Structure| {
            tower.card.power * LEAP < head_power(tower)
                && tower.stability() > 0.7
                && self.can_pay(
                    OrbColour::Red,
                    5 * tower.empower_price(&self.content.rules.structures),
                )
                && self.can_reach(tower)
        };
        self.towers()
            .map(|(_, tower, _)| tower)
            .find(lags)
            .map(|tower| Order::Empower(tower.at))
    }

    pub(super) fn machine_for(&self, colour: OrbColour) -> Option<&Structure> {
        let makes_it = |each: &&Structure| {
            each.machine(self.content)
                .is_some_and(|machine| machine.makes == colour)
        };
        self.world.structures().map(|(_, each)| each).find(makes_it)
    }

    /// Turns grey into red or green when it runs short of them, buying the machine first.
    pub(super) fn convert(&self) -> Option<Order> {
        let (orbs, head) = (
            self.player.orbs,
            self.main_head().and_then(|head| self.mix(head, 1))?,
        );
        self.content.fixtures.iter().find_map(|(_, fixture)| {
            let machine = fixture.machine.as_ref()?;
            let (colour, each) = (machine.makes, machine.grey_each.0);
            // What its head needs, but at least some red for modules, and a little green for repairs.
            let tenths = (10 * head[colour] / head.grey.max(1)).max(if colour == OrbColour::Red {
                5
            } else {
                0
            });
            let wanted = (orbs.grey * tenths / 10).max(self.world.round() / 3);
            let count = (wanted.saturating_sub(orbs[colour]) * 10 / (10 + each * tenths))
                .min(orbs.grey / each);
            if count < 4
                || orbs[colour] * 2 > wanted
                || self.is_short_of_towers() && orbs.grey < 100
            {
                return None;
            }
            match self.machine_for(colour) {
                Some(built) => (built.batch.is_none()
                    && self.can_reach(built)
                    && !self.lies_about(colour, built))
                .then_some(Order::Load(built.at, count)),
                None => self.buy_fixture(
                    |other| std::ptr::eq(other, fixture),
                    self.machine_lots(machine),
                ),
            }
        })
    }

    /// The machine's last batch has not been picked up.
    fn lies_about(&self, colour: OrbColour, machine: &Structure) -> bool {
        self.world
            .piles()
            .iter()
            .any(|pile| pile.colour == colour && pile.count > 3 && machine.gap_to(pile.pos) < 1.0)
    }
}
