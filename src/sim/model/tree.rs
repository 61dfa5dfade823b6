//! A tree: one lineage of enemy, with its adjectives and what it has bought.

use crate::base::{Id, math};
use crate::content::{
    Adjective, Content, Element, Lineage, Part, Positive, Shape, TreeRules, Upgrade, UpgradeKind,
};
use crate::sim::model::heist::Swag;
use crate::sim::model::is_default;
use crate::sim::model::loadout::{Loadout, Provider};
use crate::sim::model::losses::Losses;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TreeId(pub u16);

impl TreeId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    pub lineage: Id<Lineage>,
    pub born_round: u32,
    pub adjectives: Vec<Id<Adjective>>,
    /// What it buys as, too, while its adjectives favour nothing on offer.
    pub fallback: Option<Id<Adjective>>,
    /// The upgrades that it can ever buy, each after the one that it branches from.
    pub nodes: Vec<Id<Upgrade>>,
    /// In order, once for each rank.
    pub bought: Vec<Id<Upgrade>>,
    pub points: f32,
    pub points_from_time: f32,
    pub points_stolen: f32,
    pub saving_for: Option<Id<Upgrade>>,
    pub rounds_saved: u32,
    /// The blue orbs stolen since its last purchase, and what the last of them fell from.
    pub loot: Option<(u32, Part)>,
    /// What of yours paid for its purchases: the upgrade, the blue orbs, and what the last of them fell from.
    pub spoils: Vec<(Id<Upgrade>, u32, Part)>,
    pub harm_done: f32,
    pub budget_spent: f32,
    pub retired: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub losses: Losses,
    /// What its thieves got away with, and what each thing bought.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plunder: Vec<(Id<Upgrade>, Swag)>,
}

/// The next rank of an upgrade.
#[derive(Clone, Copy)]
pub struct Bid {
    pub upgrade: Id<Upgrade>,
    pub cost: f32,
    /// Weighted by the tree's adjectives, and by what has been killing its members.
    pub pressure: f32,
    /// Its pressure to any tree.
    pub worth: f32,
    /// It answers something that the keepers lean on.
    pub is_answer: bool,
}

impl Tree {
    pub fn new(
        lineage: Id<Lineage>,
        born_round: u32,
        adjectives: Vec<Id<Adjective>>,
        nodes: Vec<Id<Upgrade>>,
    ) -> Tree {
        Tree {
            lineage,
            born_round,
            adjectives,
            fallback: None,
            nodes,
            bought: Vec::new(),
            points: 0.0,
            points_from_time: 0.0,
            points_stolen: 0.0,
            saving_for: None,
            rounds_saved: 0,
            loot: None,
            spoils: Vec::new(),
            harm_done: 0.0,
            budget_spent: 0.0,
            retired: false,
            losses: Losses::default(),
            plunder: Vec::new(),
        }
    }

    pub fn rank_of(&self, upgrade: Id<Upgrade>) -> u32 {
        self.bought.iter().filter(|&&each| each == upgrade).count() as u32
    }

    pub fn first_purchases(&self, count: u16) -> &[Id<Upgrade>] {
        &self.bought[..self.bought.len().min(count.into())]
    }

    pub fn loadout(&self, content: &'static Content, purchases: u16) -> Loadout {
        let mut loadout = Loadout::default();
        for &id in &self.adjectives {
            loadout.attach(Provider::Adjective(id), &content[id].kit, 1.0);
        }
        let bought = self.first_purchases(purchases);
        for (place, &id) in bought.iter().enumerate() {
            let is_first_rank = !bought[..place].contains(&id);
            if is_first_rank {
                loadout.attach(Provider::Upgrade(id), &content[id].kit, 1.0);
                continue;
            }
            for &modifier in &content[id].kit.stats {
                loadout.modify(Provider::Upgrade(id), modifier);
            }
        }
        loadout
    }

    pub fn shapes(&self, content: &Content, purchases: u16) -> Vec<Id<Shape>> {
        let bought = self
            .first_purchases(purchases)
            .iter()
            .filter_map(|&id| content[id].shape);
        std::iter::once(content.rules.trees.root)
            .chain(bought)
            .collect()
    }

    /// The sum of its upgrades' pressure.
    pub fn pressure(&self, content: &Content) -> f32 {
        let growth = content.rules.trees.pressure_growth;
        let of_each_rank = |&id: &Id<Upgrade>| {
            (0..self.rank_of(id)).map(move |rank| at_rank(content[id].pressure, growth, rank))
        };
        math::saturate(self.nodes.iter().flat_map(of_each_rank).sum())
    }

    /// The share of its losses that an upgrade answers, if that is enough to act on.
    pub fn need_for(&self, content: &Content, upgrade: &Upgrade) -> Option<f32> {
        let rules = content.rules.counters.as_ref()?;
        let share = self.losses.share(upgrade.answered()?);
        (share >= rules.leaning.0).then_some(share)
    }

    pub fn probes(&self, content: &Content) -> bool {
        content.rules.counters.is_some() && self.adjectives.iter().any(|&id| content[id].probes)
    }

    /// How much its adjectives favour an upgrade, if they do.
    pub fn favour(
        &self,
        content: &Content,
        upgrade: &Upgrade,
        main_element: Element,
    ) -> Option<f32> {
        let is_called_for = match content.rules.counters {
            Some(_) => self.need_for(content, upgrade).is_some(),
            None => upgrade.counters == Some(main_element),
        };
        if upgrade.kind == UpgradeKind::Counter && !is_called_for {
            return None;
        }
        let adjectives = self.adjectives.iter().chain(&self.fallback);
        adjectives
            .flat_map(|&id| &content[id].favours)
            .filter(|(kind, _)| *kind == upgrade.kind)
            .map(|(_, weight)| weight.0)
            .reduce(f32::max)
    }

    /// Everything that it could buy next.
    pub fn bids(&self, content: &Content, main_element: Element) -> Vec<Bid> {
        let rules = &content.rules.trees;
        let mut bids = Vec::new();
        for &id in &self.nodes {
            let upgrade = &content[id];
            let rank = self.rank_of(id);
            let has_parent = upgrade
                .after
                .is_none_or(|parent| self.bought.contains(&parent));
            if rank >= upgrade.ranks.0 || !has_parent {
                continue;
            }
            let mut weight = self
                .favour(content, upgrade, main_element)
                .unwrap_or(rules.unfavoured.0);
            let need = self.need_for(content, upgrade);
            if let Some(counters) = &content.rules.counters {
                let only_answers =
                    upgrade.kind == UpgradeKind::Counter && upgrade.answered().is_some();
                if only_answers && need.is_none() {
                    continue;
                }
                weight *= 1.0 + counters.eagerness.0 * need.unwrap_or(0.0) / (rank + 1) as f32;
            }
            let worth = at_rank(upgrade.pressure, rules.pressure_growth, rank);
            bids.push(Bid {
                upgrade: id,
                cost: at_rank(upgrade.cost, rules.cost_growth, rank),
                pressure: worth * weight,
                worth,
                is_answer: need.is_some(),
            });
        }
        bids
    }

    pub fn receive_stolen(&mut self, rules: &TreeRules, count: u32, ruin: Part) {
        let room = math::at_least(
            self.points_from_time * rules.stolen_cap.0 - self.points_stolen,
            0.0,
        );
        let points = (count as f32 * rules.points_a_blue.0).min(room);
        if points > 0.0 {
            self.points += points;
            self.points_stolen += points;
            let earlier = self.loot.map_or(0, |(count, _)| count);
            self.loot = Some((earlier.saturating_add(count), ruin));
        }
    }
}

/// A cost or a pressure, grown once for each rank already bought. It is never zero, since it is divided by.
fn at_rank(start: Positive, growth: Positive, rank: u32) -> f32 {
    math::at_least(
        math::saturate(start.0 * math::pow(growth.0, rank as f32)),
        1e-3,
    )
}
