//! The director's and the trees' bookkeeping, which no report shows.

use super::CONTENT;
use crate::base::Ticks;
use crate::sim::enemies::rifts::run_director;
use crate::sim::model::director::Rift;
use crate::sim::model::event::Event;
use crate::sim::model::setup::{Mode, Setup};
use crate::sim::world::World;
use std::collections::BTreeSet;

fn new_world() -> World {
    let content = *CONTENT;
    World::new(
        content,
        Setup {
            mode: Mode::Scenario {
                levels: false,
                director: true,
            },
            ..Setup::new(content, 1)
        },
    )
}

/// Does a round's bookkeeping without playing it, and returns the rifts that it plans.
fn plan_round(world: &mut World, round: u32) -> Vec<Rift> {
    world.state.now = Ticks((round - 1) * world.rules().run.round.ticks().0);
    run_director(&mut world.spawner(), 1.0);
    std::mem::take(&mut world.state.director.rifts)
}

#[test]
fn an_attack_comes_from_one_or_two_trees_in_groups_that_grow() {
    let mut world = new_world();
    let mut sizes = Vec::new();
    let mut ever_sent = BTreeSet::new();
    for round in 1..=100 {
        let rifts = plan_round(&mut world, round);
        let trees: BTreeSet<_> = rifts.iter().map(|rift| rift.breed.tree).collect();
        assert!((1..=2).contains(&trees.len()), "round {round}");
        sizes.push(rifts[0].count);
        ever_sent.extend(trees);
    }
    assert!(ever_sent.len() > 6);
    let rules = &world.rules().director;
    assert_eq!(sizes[0], rules.least_group.0);
    assert!(sizes[99] >= rules.max_group.0, "{sizes:?}");
}

#[test]
fn a_budget_buys_more_groups_than_the_full_price_would() {
    let mut world = new_world();
    let groups = (1..=6)
        .map(|round| plan_round(&mut world, round).len())
        .last()
        .unwrap() as f32;
    let (rules, budget) = (
        &world.rules().director,
        world.state.director.rounds[5].budget,
    );
    let price = rules.group_price.0 + 1.0;
    assert!(budget / price < groups && groups <= budget / (price * rules.discount.floor.0));
}

#[test]
fn the_tree_that_has_done_least_for_its_budget_retires() {
    let mut world = new_world();
    (1..60).for_each(|round| _ = plan_round(&mut world, round));
    for (index, tree) in world.state.director.trees.iter_mut().enumerate() {
        (tree.harm_done, tree.budget_spent) = (if index == 2 { 0.0 } else { 50_000.0 }, 1_000.0);
    }
    plan_round(&mut world, 60);
    assert_eq!(
        world
            .director()
            .living_trees()
            .map(|(id, _)| id.0)
            .collect::<Vec<_>>(),
        [0, 1, 3, 4, 5, 6]
    );
}

#[test]
fn a_purchase_names_the_stolen_orbs_that_paid_for_it() {
    let mut world = new_world();
    (1..=5).for_each(|round| _ = plan_round(&mut world, round));
    let (rules, ruin) = (&world.rules().trees, world.rules().run.build_bar[0].part);
    let tree = &mut world.state.director.trees[0];
    tree.receive_stolen(rules, 1_000, ruin);
    assert_eq!(
        tree.points_stolen,
        tree.points_from_time * rules.stolen_cap.0
    );
    world.events.clear();
    (6..=9).for_each(|round| _ = plan_round(&mut world, round));
    let named = |event: &Event| {
        if let Event::TreeBought { stolen, .. } = event {
            *stolen
        } else {
            None
        }
    };
    assert_eq!(
        world.events.iter().filter_map(named).collect::<Vec<_>>(),
        [(1_000, ruin)]
    );
}
