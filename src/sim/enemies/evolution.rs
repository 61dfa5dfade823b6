//! How trees are born, earn points, buy upgrades or save for them, and retire.

use crate::base::{Id, Stream};
use crate::content::{Adjective, Content, Element, Lineage, Upgrade};
use crate::sim::field::view::FieldView;
use crate::sim::model::context::Context;
use crate::sim::model::creature::Breed;
use crate::sim::model::director::Director;
use crate::sim::model::event::Event;
use crate::sim::model::heist::Swag;
use crate::sim::model::tree::{Bid, Tree, TreeId};

/// A newborn tree spends all that time has given, but no round takes more purchases than this.
const MAX_PURCHASES: usize = 400;

/// 1 from round 10, 2 from 20, 3 from 30, 4 from 50, 5 from 80, 6 from 130: the inverse Fibonacci of the tens.
pub fn adjective_count(tens: u32) -> usize {
    let fibonacci = std::iter::successors(Some((1u64, 2u64)), |&(this, next)| {
        Some((next, this + next))
    });
    fibonacci
        .take_while(|&(this, _)| this <= tens.into())
        .count()
}

pub(super) fn grow_trees(context: Context, director: &mut Director, events: &mut Vec<Event>) {
    let rules = &context.rules().trees;
    let round = context.round();
    if director.trees.is_empty() || round.is_multiple_of(rules.born_every.0) {
        bear_tree(context, director, events);
    }
    let income = rules.income.base.0 + rules.income.per_round.0 * round as f32;
    director.points_from_time += income;
    let main_element = director.main_element();
    for (id, tree) in (0..).map(TreeId).zip(&mut director.trees) {
        if tree.retired {
            continue;
        }
        tree.points += income;
        tree.points_from_time += income;
        for _ in 0..MAX_PURCHASES {
            let Some(upgrade) = buy_upgrade(context.content, tree, main_element, income) else {
                break;
            };
            // What a tree is born with is no news.
            if tree.born_round != round {
                let stolen = tree.loot.take();
                tree.spoils
                    .extend(stolen.map(|(count, ruin)| (upgrade, count, ruin)));
                events.push(Event::TreeBought {
                    tree: id,
                    upgrade,
                    rank: tree.rank_of(upgrade),
                    stolen,
                });
            }
        }
    }
}

/// Trees remember the last few rounds best.
pub(super) fn fade_losses(view: FieldView, director: &mut Director) {
    let Some(rules) = &view.context.rules().counters else {
        return;
    };
    for tree in &mut director.trees {
        tree.losses.fade(rules.memory.0);
    }
    director.losses.fade(rules.memory.0);
    director.fronts.fade(rules.memory.0);
    director.fronts.home = view.home();
}

/// What a thief has brought home buys what its tree wants most, whatever that costs.
pub fn buy_with_swag(
    content: &Content,
    director: &mut Director,
    id: TreeId,
    swag: Swag,
) -> Option<Id<Upgrade>> {
    let main_element = director.main_element();
    let tree = director.tree_mut(id);
    let bid = greatest_bid(tree.bids(content, main_element).iter())?;
    tree.bought.push(bid.upgrade);
    tree.plunder.push((bid.upgrade, swag));
    tree.saving_for.take_if(|goal| *goal == bid.upgrade);
    Some(bid.upgrade)
}

fn greatest_bid<'a>(bids: impl Iterator<Item = &'a Bid>) -> Option<Bid> {
    bids.max_by(|a, b| a.pressure.total_cmp(&b.pressure))
        .copied()
}

/// The best buy for its cost, if that is an answer. A tree saves for that rather than fritter its points away.
fn wanted_answer(bids: &[Bid]) -> Option<Bid> {
    let value = |bid: &&Bid| bid.pressure / bid.cost;
    let best = bids.iter().max_by(|a, b| value(a).total_cmp(&value(b)))?;
    best.is_answer.then_some(*best)
}

fn buy_upgrade(
    content: &Content,
    tree: &mut Tree,
    main_element: Element,
    income: f32,
) -> Option<Id<Upgrade>> {
    tree.fallback = None;
    let mut bids = tree.bids(content, main_element);
    let favours_nothing = bids.iter().all(|bid| {
        tree.favour(content, &content[bid.upgrade], main_element)
            .is_none()
    });
    if favours_nothing {
        tree.fallback = content
            .adjectives
            .ids()
            .find(|id| content[*id].fallback && !tree.adjectives.contains(id));
        bids = tree.bids(content, main_element);
    }
    // It buys no two answers running, so that it keeps a character of its own.
    let last = tree.bought.last();
    let has_just_answered =
        last.is_some_and(|&last| tree.need_for(content, &content[last]).is_some());
    if has_just_answered && bids.iter().any(|bid| !bid.is_answer) {
        bids.retain(|bid| !bid.is_answer);
    }
    let bid = match wanted_answer(&bids) {
        Some(answer) if answer.cost > tree.points => {
            tree.saving_for = Some(answer.upgrade);
            tree.rounds_saved = tree.rounds_saved.saturating_add(1);
            return None;
        }
        Some(answer) => {
            tree.saving_for = None;
            answer
        }
        None => choose_bid(tree, &bids, income)?,
    };
    tree.points -= bid.cost;
    tree.bought.push(bid.upgrade);
    Some(bid.upgrade)
}

/// The upgrade to buy now, if any. The tree notes what it is saving for instead.
fn choose_bid(tree: &mut Tree, bids: &[Bid], income: f32) -> Option<Bid> {
    let greatest = greatest_bid(bids.iter())?;
    let was_saving = tree.saving_for.take() == Some(greatest.upgrade);
    let is_affordable = greatest.cost <= tree.points;
    if is_affordable && was_saving {
        return Some(greatest);
    }
    // The wait is judged without the adjectives' weights, with which a favourite would nearly always be worth it.
    let worth_a_point =
        bids.iter().map(|bid| bid.worth / bid.cost).sum::<f32>() / bids.len() as f32;
    let earned_by_waiting = ((greatest.cost - tree.points) / income).ceil() * income;
    if !is_affordable && greatest.worth > worth_a_point * earned_by_waiting {
        tree.saving_for = Some(greatest.upgrade);
        tree.rounds_saved = tree.rounds_saved.saturating_add(1);
        return None;
    }
    let affordable = bids.iter().filter(|bid| bid.cost <= tree.points);
    affordable
        .max_by(|a, b| (a.pressure / a.cost).total_cmp(&(b.pressure / b.cost)))
        .copied()
}

fn bear_tree(context: Context, director: &mut Director, events: &mut Vec<Event>) {
    let content = context.content;
    let rules = &content.rules.trees;
    let round = context.round();
    let is_first = director.trees.is_empty();
    let mut adjectives = content
        .adjectives
        .ids_where(|adjective| adjective.fallback == is_first);
    director.rolls.shuffle(&mut adjectives);
    adjectives.truncate(if is_first {
        1
    } else {
        adjective_count(round / rules.born_every.0)
    });
    let nodes = roll_nodes(content, &adjectives, &mut director.rolls);

    if director.living_trees().count() >= rules.most.0 as usize {
        retire_weakest(content, director, events);
    }
    let mut tree = Tree::new(fresh_lineage(content, director), round, adjectives, nodes);
    tree.points = director.points_from_time;
    tree.points_from_time = director.points_from_time;
    tree.losses = director.losses.clone();
    let id = add_tree(director, tree);
    if !is_first {
        events.push(Event::TreeBorn(id));
    }
}

/// The upgrades that a new tree will have on offer, each after its parent. One whose parent is not drawn is left out.
fn roll_nodes(
    content: &Content,
    adjectives: &[Id<Adjective>],
    rolls: &mut Stream,
) -> Vec<Id<Upgrade>> {
    let mut waiting = content
        .upgrades
        .ids_where(|upgrade| upgrade.only.is_none_or(|only| adjectives.contains(&only)));
    waiting.retain(|&id| rolls.chance(content[id].offered.0));
    let mut nodes = Vec::new();
    while let Some(ready) = waiting.iter().position(|&id| {
        content[id]
            .after
            .is_none_or(|parent| nodes.contains(&parent))
    }) {
        nodes.push(waiting.remove(ready));
    }
    nodes
}

/// The one that has done least for its budget.
fn retire_weakest(content: &Content, director: &mut Director, events: &mut Vec<Event>) {
    let effect =
        |tree: &Tree| (tree.harm_done + tree.pressure(content)) / (tree.budget_spent + 1.0).sqrt();
    if let Some((id, _)) = director
        .living_trees()
        .min_by(|(_, a), (_, b)| effect(a).total_cmp(&effect(b)))
    {
        director.tree_mut(id).retired = true;
        events.push(Event::TreeRetired(id));
    }
}

/// The lineage that has gone unused for longest, and is not a living tree's if that can be helped.
fn fresh_lineage(content: &Content, director: &Director) -> Id<Lineage> {
    let last_use = |&lineage: &Id<Lineage>| {
        let place = director
            .trees
            .iter()
            .rposition(|tree| tree.lineage == lineage)?;
        let is_living = !director.trees[place].retired;
        Some((is_living, place))
    };
    content
        .lineages
        .ids()
        .min_by_key(last_use)
        .expect("the checks require a lineage")
}

fn add_tree(director: &mut Director, tree: Tree) -> TreeId {
    director.trees.push(tree);
    TreeId(director.trees.len() as u16 - 1)
}

/// Adds a tree that has already bought exactly these.
pub fn plant_tree(
    content: &Content,
    director: &mut Director,
    adjectives: &[Id<Adjective>],
    bought: &[Id<Upgrade>],
) -> Breed {
    let mut nodes = bought.to_vec();
    nodes.sort();
    nodes.dedup();
    let mut tree = Tree::new(
        fresh_lineage(content, director),
        1,
        adjectives.to_vec(),
        nodes,
    );
    tree.bought = bought.to_vec();
    let id = add_tree(director, tree);
    director.latest_breed(id)
}
