//! What a bot spends its orbs on.

use super::{View, building::tier_of};
use crate::sim::prelude::*;

const MOST_TOWERS: usize = 16;

impl View<'_> {
    /// Wears the better piece, takes the rest apart, and spends favour on its strongest tower boon.
    pub(super) fn dress(&self) -> Option<Order> {
        if let Some(item) = self.player.bag.first() {
            let (gear, worn) = (&self.content[item.gear], self.player.worn.get(&self.content[item.gear].slot));
            let keeps_distance = gear.weapon.as_ref().is_none_or(|weapon| weapon.class == WeaponClass::Ranged);
            let is_better = keeps_distance && worn.is_none_or(|worn| self.content[worn.gear].tier < gear.tier);
            return Some(if is_better { Order::Wear(0) } else { Order::SalvageGear(GearPlace::Bag(0)) });
        }
        let helps_towers = |owned: &&OwnedBoon| {
            !self.content[owned.boon].towers.stats.is_empty() || !self.content[owned.boon].towers.triggers.is_empty()
        };
        let boon = self
            .player
            .boons
            .iter()
            .filter(helps_towers)
            .min_by_key(|owned| owned.rank)
            .filter(|_| self.player.favour > 0)?;
        Some(Order::RankUp(boon.boon))
    }

    /// How many towers it means to have by now.
    fn wanted_towers(&self) -> usize {
        (3 + self.world.round() as usize / 3).min(MOST_TOWERS)
    }

    /// The head that this run's build rests on: one of those in its book that reach far enough to aim.
    fn main_head(&self) -> Option<Part> {
        let is_fit = |part: &Part| match *part {
            Part::Head(head) => {
                let power = &self.content[self.content[head].power];
                power.range.0 >= 4.0 && power.casting.dead_zone.0 == 0.0 && !matches!(power.pace, Pace::Steady(_))
            }
            _ => false,
        };
        Stream::new(self.world.setup.seed, "taste")
            .pick(&self.world.book.iter().copied().filter(is_fit).collect::<Vec<_>>())
    }

    /// How much it wants another of a module, going by what the card says.
    fn appetite_for(&self, id: Id<Module>) -> u32 {
        let (module, content) = (&self.content[id], self.content);
        let raises = |stats: &[Stat]| module.kit.stats.iter().any(|modifier| stats.contains(&modifier.stat()));
        let hurts = |action: &Action| match action {
            Action::Hurt(Amount::Total(_), _) => true,
            Action::Cast(power) => content[*power].damage.is_some(),
            _ => false,
        };
        let cloaks_about = self
            .world
            .living_trees()
            .any(|(_, tree)| tree.bought.iter().any(|&id| content[id].kit.tags.contains(&Tag::Cloaked)));
        let has = |tags: &[Tag]| module.kit.tags.iter().any(|tag| tags.contains(tag));
        let copies =
            self.world.structures().filter(|(_, structure)| structure.card.module() == Some(id)).count() as u32;
        let appetite = match module.kind {
            _ if tier_of(module) == 2 => return 1_000,
            ModuleKind::Exotic(_) if has(&[Tag::Detector]) => 200 * u32::from(cloaks_about),
            ModuleKind::Exotic(_) if has(&[Tag::Funnel, Tag::SpinUp, Tag::RapidFire, Tag::Returning]) => 90,
            ModuleKind::Stat if raises(&[Stat::Damage, Stat::AttackRate]) => 100,
            ModuleKind::Stat if raises(&[Stat::Pierce, Stat::Range, Stat::Regen]) => 50,
            ModuleKind::Proc if module.kit.triggers.iter().flat_map(|trigger| &trigger.then).any(hurts) => 80,
            _ => 0,
        };
        appetite / (1 + copies)
    }

    /// Crafts the most wanted thing that it can pay for and has a place for. The forge shows anyone what a mix would
    /// make before it is spent, so a person too can find every recipe in the book.
    pub(super) fn craft(&self) -> Option<Order> {
        let (content, head) = (self.content, self.main_head());
        let is_bare = self.towers().any(|(_, structure, _)| structure.heads().next().is_none());
        let appetite = |part: Part| match part {
            Part::Module(module) => self.appetite_for(module),
            _ if Some(part) == head => {
                if is_bare {
                    2_000
                } else {
                    60
                }
            }
            _ => 0,
        };
        let reserve = if self.towers().count() < self.wanted_towers() && !is_bare { 20 } else { 0 };
        let spare = self
            .player
            .orbs
            .minus(Orbs::of(OrbColour::Grey, reserve))
            .filter(|_| self.player.hand.cards().next().is_none())?;
        let mut wanted: Vec<_> =
            self.world.book.iter().map(|&part| (appetite(part), part)).filter(|&(appetite, _)| appetite > 0).collect();
        wanted.sort_by_key(|&(appetite, _)| std::cmp::Reverse(appetite));
        wanted.into_iter().find_map(|(_, part)| {
            let recipe = content.part(part).recipe?;
            let is_exotic =
                matches!(part, Part::Module(module) if matches!(content[module].kind, ModuleKind::Exotic(_)));
            let most = if is_exotic { 1 } else { 1 + self.world.round() / 12 };
            let mixes = (most.div_ceil(2)..=most)
                .rev()
                .map(|power| Orbs::from_fn(|colour| recipe.mix[colour].saturating_mul(power)));
            let mix = mixes.into_iter().find(|&mix| spare.minus(mix).is_some())?;
            self.place_for(&Card { paid: Orbs::from_fn(|colour| mix[colour] * 2 / 3), ..Card::plain(content, part) })
                .map(|_| Order::Craft(mix))
        })
    }

    /// Keeps a red machine busy outside the base, and raises its best tower with what it makes.
    pub(super) fn convert(&self) -> Option<Order> {
        let rules = &self.content.rules.structures;
        let towers =
            self.towers().filter(|(_, structure, _)| self.can_reach(structure) && structure.heads().next().is_some());
        let weakest =
            towers.min_by_key(|(body, structure, _)| structure.empower_price(rules) * if body.in_aura { 1 } else { 2 });
        if let Some((_, structure, _)) =
            weakest.filter(|(_, structure, _)| self.can_pay(OrbColour::Red, structure.empower_price(rules) + 8))
        {
            return Some(Order::Empower(structure.at));
        }
        if self.towers().count() < self.wanted_towers() || !self.can_pay(OrbColour::Grey, 60) {
            return None;
        }
        let makes_red = |machine: &Machine| machine.makes == OrbColour::Red;
        match self
            .world
            .structures()
            .find_map(|(_, structure)| Some((structure, structure.machine(self.content).filter(|m| makes_red(m))?)))
        {
            Some((structure, machine)) => {
                let count = self.player.orbs.grey / 2 / machine.grey_each.0;
                (structure.batch.is_none() && self.can_reach(structure)).then_some(Order::Load(structure.at, count))
            }
            None => {
                let outside = MAP_MIDDLE.around(10).filter(|tile| tile.rings_to(MAP_MIDDLE) == 10);
                self.buy_fixture(|fixture| fixture.machine.as_ref().is_some_and(makes_red), outside)
            }
        }
    }

    /// Spends grey: on a head for a bare base, a new base, the build bar's modules, and then levels.
    pub(super) fn invest(&self) -> Option<Order> {
        let is_short = self.towers().count() < self.wanted_towers();
        let is_bare = self.towers().any(|(_, structure, _)| structure.heads().next().is_none());
        let wants = |part: Part, price: u32| match part {
            Part::Head(_) => is_bare && self.can_pay(OrbColour::Grey, price),
            Part::Base(_) => is_short && !is_bare && self.can_pay(OrbColour::Grey, price * 2),
            Part::Module(module) => {
                !is_bare
                    && tier_of(&self.content[module]) == 0
                    && self.appetite_for(module) > 12
                    && self.can_pay(OrbColour::Grey, price + 25)
            }
            _ => false,
        };
        let mut wanted = self.content.rules.run.build_bar.iter().filter(|&&(part, price)| wants(part, price.0));
        let purchase = wanted.find_map(|&(part, _)| {
            Some(Order::Buy(part, self.place_for(&self.world.next_card(self.player.id, part))?))
        });
        purchase.or_else(|| {
            let rules = &self.content.rules.towers;
            let (_, structure, tower) = self
                .towers()
                .filter(|(_, structure, _)| self.can_reach(structure))
                .min_by_key(|(_, _, tower)| tower.level)?;
            (tower.level < rules.max_level.0 && self.can_pay(OrbColour::Grey, tower.level_price(rules) + 150))
                .then_some(Order::LevelUp(structure.at))
        })
    }
}
