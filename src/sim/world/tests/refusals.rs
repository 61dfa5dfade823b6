//! A refused order changes nothing, which is why a replay need not record it.

use super::random_orders::RandomOrders;
use crate::base::PlayerId;
use crate::content::snake_case;
use crate::sim::model::command::{Command, Order};
use crate::sim::model::event::Event;
use crate::sim::model::refusal::Refusal;
use std::collections::BTreeSet;

#[test]
fn a_world_that_hears_only_the_accepted_orders_stays_the_same_as_one_that_hears_them_all() {
    let mut accepted = 0;
    let mut reasons = BTreeSet::new();
    for seed in 0..24 {
        let mut orders = RandomOrders::new(seed);
        let mut world = orders.world();
        let mut replayed = world.clone();
        for turn in 0..150 {
            let command = orders.command(&world);
            let foreseen = world.check(command.player, &command.order);
            assert_eq!(world.apply(&command), foreseen, "seed {seed}: {command:?}");
            match foreseen {
                Ok(()) => {
                    accepted += 1;
                    assert_eq!(replayed.apply(&command), Ok(()));
                }
                Err(refusal) => _ = reasons.insert(snake_case(refusal)),
            }
            if turn % 2 == 0 {
                world.step();
                replayed.step();
            }
            assert_eq!(
                world.digest(),
                replayed.digest(),
                "seed {seed}: {command:?} gave {foreseen:?}"
            );
        }
    }
    assert!(accepted > 700, "only {accepted} orders were accepted");
    assert!(reasons.len() >= 20, "only {reasons:?} were met");
}

#[test]
fn a_refusal_is_told_to_the_player_who_gave_the_order() {
    let mut world = RandomOrders::new(1).world();
    world.clear_events();
    let second = PlayerId(1);
    let verdict = world.apply(&Command {
        player: second,
        order: Order::GoOn,
    });
    assert_eq!(verdict, Err(Refusal::NothingThere));
    assert_eq!(
        world.events(),
        [Event::Refused(second, Refusal::NothingThere)]
    );
}
