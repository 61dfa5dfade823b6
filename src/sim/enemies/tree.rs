//! Trees: lineages of enemy that earn points, and buy upgrades or save for them.

use crate::sim::prelude::*;

/// A newborn tree spends all that time has given, but no round takes more purchases than this.
const MAX_PURCHASES: usize = 400;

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
}

/// The next rank of an upgrade.
#[derive(Clone, Copy)]
pub struct Bid {
    pub upgrade: Id<Upgrade>,
    pub cost: f32,
    /// Weighted by the tree's adjectives.
    pub pressure: f32,
    /// Its pressure to any tree.
    worth: f32,
}

/// 1 from round 10, 2 from 20, 3 from 30, 4 from 50, 5 from 80, 6 from 130: the inverse Fibonacci of the tens.
pub fn adjective_count(tens: u32) -> usize {
    std::iter::successors(Some((1u64, 2u64)), |&(a, b)| Some((b, a + b)))
        .take_while(|&(a, _)| a <= tens.into())
        .count()
}

impl Tree {
    pub(super) fn new(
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
        }
    }

    pub fn rank_of(&self, upgrade: Id<Upgrade>) -> u32 {
        self.bought.iter().filter(|&&each| each == upgrade).count() as u32
    }

    pub fn first_purchases(&self, count: u16) -> &[Id<Upgrade>] {
        &self.bought[..self.bought.len().min(count.into())]
    }

    pub fn loadout(&self, content: &'static Content, purchases: u16) -> Loadout {
        let (mut loadout, bought) = (Loadout::default(), self.first_purchases(purchases));
        self.adjectives
            .iter()
            .for_each(|&id| loadout.attach(Provider::Adjective(id), &content[id].kit, 1.0));
        for (place, &id) in bought.iter().enumerate() {
            if bought[..place].contains(&id) {
                content[id]
                    .kit
                    .stats
                    .iter()
                    .for_each(|&modifier| loadout.modify(Provider::Upgrade(id), modifier));
            } else {
                loadout.attach(Provider::Upgrade(id), &content[id].kit, 1.0);
            }
        }
        loadout
    }

    pub fn shapes(&self, content: &Content, purchases: u16) -> Vec<Id<Shape>> {
        let bought = self
            .first_purchases(purchases)
            .iter()
            .filter_map(|&id| content[id].shape);
        [content.rules.trees.root]
            .into_iter()
            .chain(bought)
            .collect()
    }

    /// The sum of its upgrades' pressure.
    pub fn pressure(&self, content: &Content) -> f32 {
        let ranks = |&id: &Id<Upgrade>| {
            (0..self.rank_of(id)).map(move |rank| {
                grown(
                    content[id].pressure,
                    content.rules.trees.pressure_growth,
                    rank,
                )
            })
        };
        math::saturate(self.nodes.iter().flat_map(ranks).sum())
    }

    fn favour(&self, content: &Content, upgrade: &Upgrade, main_element: Element) -> Option<f32> {
        let favours = self
            .adjectives
            .iter()
            .chain(&self.fallback)
            .flat_map(|&id| &content[id].favours)
            .filter(|(kind, _)| *kind == upgrade.kind);
        let is_useful =
            upgrade.kind != UpgradeKind::Counter || upgrade.counters == Some(main_element);
        favours
            .map(|(_, weight)| weight.0)
            .reduce(f32::max)
            .filter(|_| is_useful)
    }

    pub fn bids(&self, content: &Content, main_element: Element) -> Vec<Bid> {
        let rules = &content.rules.trees;
        let bid = |&id: &Id<Upgrade>| {
            let (upgrade, rank) = (&content[id], self.rank_of(id));
            let weight = self
                .favour(content, upgrade, main_element)
                .unwrap_or(rules.unfavoured.0);
            let (cost, worth) = (
                grown(upgrade.cost, rules.cost_growth, rank),
                grown(upgrade.pressure, rules.pressure_growth, rank),
            );
            (rank < upgrade.ranks.0
                && upgrade
                    .after
                    .is_none_or(|parent| self.bought.contains(&parent)))
            .then_some(Bid {
                upgrade: id,
                cost,
                pressure: worth * weight,
                worth,
            })
        };
        self.nodes.iter().filter_map(bid).collect()
    }

    /// The upgrade to buy now, if any. It notes what it is saving for instead.
    fn decide(&mut self, bids: &[Bid], income: f32) -> Option<Bid> {
        let greatest = *bids
            .iter()
            .max_by(|a, b| a.pressure.total_cmp(&b.pressure))?;
        // The wait is judged without the adjectives' weights, with which a favourite would nearly always be worth it.
        let average = bids.iter().map(|bid| bid.worth / bid.cost).sum::<f32>() / bids.len() as f32;
        let earned_by_waiting = ((greatest.cost - self.points) / income).ceil() * income;
        let was_saving = self.saving_for.take() == Some(greatest.upgrade);
        if greatest.cost <= self.points && was_saving {
            return Some(greatest);
        }
        if greatest.cost > self.points && greatest.worth > average * earned_by_waiting {
            (self.saving_for, self.rounds_saved) =
                (Some(greatest.upgrade), self.rounds_saved.saturating_add(1));
            return None;
        }
        bids.iter()
            .filter(|bid| bid.cost <= self.points)
            .max_by(|a, b| (a.pressure / a.cost).total_cmp(&(b.pressure / b.cost)))
            .copied()
    }

    pub(super) fn receive_stolen(&mut self, rules: &TreeRules, count: u32, ruin: Part) {
        let room = math::at_least(
            self.points_from_time * rules.stolen_cap.0 - self.points_stolen,
            0.0,
        );
        let points = (count as f32 * rules.points_a_blue.0).min(room);
        if points > 0.0 {
            (self.points, self.points_stolen) = (self.points + points, self.points_stolen + points);
            self.loot = Some((
                self.loot
                    .map_or(0, |(count, _)| count)
                    .saturating_add(count),
                ruin,
            ));
        }
    }
}

fn grown(start: Positive, growth: Positive, rank: u32) -> f32 {
    math::at_least(
        math::saturate(start.0 * math::pow(growth.0, rank as f32)),
        1e-3,
    )
}

impl World {
    pub fn living_trees(&self) -> impl Iterator<Item = (TreeId, &Tree)> + Clone {
        (0..)
            .map(TreeId)
            .zip(&self.director.trees)
            .filter(|(_, tree)| !tree.retired)
    }

    pub fn latest_breed(&self, tree: TreeId) -> Breed {
        Breed {
            tree,
            purchases: self.director.trees[tree.index()].bought.len() as u16,
        }
    }

    pub(super) fn grow_trees(&mut self, round: u32) {
        let rules = &self.rules().trees;
        if self.director.trees.is_empty() || round.is_multiple_of(rules.born_every.0) {
            self.bear_tree(round);
        }
        let income = rules.income.0.0 + rules.income.1.0 * round as f32;
        self.director.points_from_time += income;
        for id in self.living_trees().map(|(id, _)| id).collect::<Vec<_>>() {
            let tree = &mut self.director.trees[id.index()];
            (tree.points, tree.points_from_time) =
                (tree.points + income, tree.points_from_time + income);
            self.shop(id, income, round);
        }
        self.breeds.forget();
    }

    fn shop(&mut self, id: TreeId, income: f32, round: u32) {
        let (content, element) = (self.content(), self.tally.main_element());
        let tree = &mut self.director.trees[id.index()];
        for _ in 0..MAX_PURCHASES {
            tree.fallback = None;
            let mut bids = tree.bids(content, element);
            let fallback = content
                .adjectives
                .iter()
                .find(|(id, adjective)| adjective.fallback && !tree.adjectives.contains(id));
            if let Some((fallback, _)) = fallback.filter(|_| {
                bids.iter().all(|bid| {
                    tree.favour(content, &content[bid.upgrade], element)
                        .is_none()
                })
            }) {
                tree.fallback = Some(fallback);
                bids = tree.bids(content, element);
            }
            let Some(Bid { upgrade, cost, .. }) = tree.decide(&bids, income) else {
                break;
            };
            tree.points -= cost;
            tree.bought.push(upgrade);
            if tree.born_round != round {
                tree.spoils
                    .extend(tree.loot.map(|(count, ruin)| (upgrade, count, ruin)));
                self.events.push(Event::TreeBought {
                    tree: id,
                    upgrade,
                    rank: tree.rank_of(upgrade),
                    stolen: tree.loot.take(),
                });
            }
        }
    }

    fn bear_tree(&mut self, round: u32) {
        let (content, rules) = (self.content(), &self.rules().trees);
        let is_first = self.director.trees.is_empty();
        let mut adjectives = content
            .adjectives
            .ids_where(|adjective| adjective.fallback == is_first);
        self.streams.director.shuffle(&mut adjectives);
        adjectives.truncate(if is_first {
            1
        } else {
            adjective_count(round / rules.born_every.0)
        });

        let mut waiting = content
            .upgrades
            .ids_where(|upgrade| upgrade.only.is_none_or(|only| adjectives.contains(&only)));
        waiting.retain(|&id| self.streams.director.chance(content[id].offered.0));
        let mut nodes = Vec::new();
        while let Some(ready) = waiting.iter().position(|&id| {
            content[id]
                .after
                .is_none_or(|parent| nodes.contains(&parent))
        }) {
            nodes.push(waiting.remove(ready));
        }

        if self.living_trees().count() >= rules.most.0 as usize {
            let effect = |tree: &Tree| {
                (tree.harm_done + tree.pressure(content)) / (tree.budget_spent + 1.0).sqrt()
            };
            if let Some((id, _)) = self
                .living_trees()
                .min_by(|a, b| effect(a.1).total_cmp(&effect(b.1)))
            {
                self.director.trees[id.index()].retired = true;
                self.events.push(Event::TreeRetired(id));
            }
        }
        let points = self.director.points_from_time;
        let id = self.add_tree(Tree {
            points,
            points_from_time: points,
            ..Tree::new(self.fresh_lineage(), round, adjectives, nodes)
        });
        self.events
            .extend((!is_first).then_some(Event::TreeBorn(id)));
    }

    /// The lineage that has gone unused for longest, and is not a living tree's if that can be helped.
    fn fresh_lineage(&self) -> Id<Lineage> {
        let last_use = |&lineage: &Id<Lineage>| {
            self.director
                .trees
                .iter()
                .enumerate()
                .rfind(|(_, tree)| tree.lineage == lineage)
                .map(|(n, tree)| (!tree.retired, n))
        };
        self.content()
            .lineages
            .ids()
            .min_by_key(last_use)
            .expect("the checks require a lineage")
    }

    fn add_tree(&mut self, tree: Tree) -> TreeId {
        self.director.trees.push(tree);
        TreeId(self.director.trees.len() as u16 - 1)
    }

    /// A tree that has already bought exactly these.
    pub(in crate::sim) fn stage_tree(
        &mut self,
        adjectives: &[Id<Adjective>],
        bought: &[Id<Upgrade>],
    ) -> Breed {
        let mut nodes = bought.to_vec();
        nodes.sort();
        nodes.dedup();
        let id = self.add_tree(Tree {
            bought: bought.to_vec(),
            ..Tree::new(self.fresh_lineage(), 1, adjectives.to_vec(), nodes)
        });
        self.latest_breed(id)
    }
}
