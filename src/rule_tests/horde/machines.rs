//! The two machines that turn grey orbs into others.

use super::orbs::made;
use super::pinned;
use crate::rule_tests::harness::*;

/// A machine at (0, 0), and a player with 1,000 grey orbs.
fn machine(name: &str, player_at: impl Place) -> Arena {
    pinned(frozen())
        .patch(
            "fixtures.red_machine.machine",
            "(makes: Red, grey_each: 3, seconds: 3, radius: 3, process: Drain(0.6))",
        )
        .patch(
            "fixtures.green_machine.machine",
            "(makes: Green, grey_each: 3, seconds: 8, radius: 3, process: Attended)",
        )
        .put(player().at(player_at).orbs(Orbs::of(OrbColour::Grey, 1000)))
        .put(fixture(name, (0, 0)))
}

/// The player keeps out of its reach.
fn red_machine() -> Arena {
    machine("red_machine", (7, 1))
}

/// The player attends it.
fn green_machine() -> Arena {
    machine("green_machine", (3, 1))
}

fn load(count: u32) -> Order {
    Order::Load(tile(0, 0), count)
}

#[test]
fn the_red_machine_takes_the_logarithm_of_its_batch() {
    for (count, seconds) in [(1, 3.0), (7, 9.0), (63, 18.0)] {
        let mut game = red_machine().start();
        game.must(load(count));
        assert_eq!(made(game.run_to(seconds - 0.1), OrbColour::Red), 0);
        assert_eq!(made(game.run_to(seconds + 0.1), OrbColour::Red), count);
        assert_eq!(game.player().orbs.grey, 1000 - 3 * count);
    }
}

#[test]
fn the_red_machine_drains_each_thing_faster_the_more_there_are() {
    let drained = |arena: Arena| {
        let mut game = arena.start();
        game.must(load(1)).run_to(4);
        game
    };
    let with_a_victim = red_machine().put(dummy((3, 1)).health(90));
    let alone = drained(with_a_victim.clone().put(dummy((1, 6)).health(90)));
    assert_near(alone.enemy(0).damage_taken, 0.6 * 3.0, 0.01);
    assert_eq!(alone.enemy(1).hits_taken, 0);

    let crowded = drained(with_a_victim.put_all([tower((-2, 0)), tower((0, -2))]));
    assert_near(crowded.enemy(0).damage_taken, 3.0 * 0.6 * 3.0, 0.01);
    assert_near(crowded.tower(0).damage_taken, 3.0 * 0.6 * 3.0, 0.01);

    let too_near = drained(machine("red_machine", (3, 1)));
    assert_more(too_near.player().damage_taken, 0);
}

#[test]
fn the_green_machine_makes_any_number_in_one_time() {
    for count in [1, 300] {
        let mut game = green_machine().start();
        game.must(load(count));
        assert_eq!(made(game.run_to(7.9), OrbColour::Green), 0);
        assert_eq!(made(game.run_to(8.1), OrbColour::Green), count);
    }
}

#[test]
fn leaving_the_green_machine_restarts_its_clock_and_loses_nothing() {
    let mut game = green_machine().start();
    game.must(load(5)).run_to(5);
    game.steer(keys().walk(1, 0)).wait(0.5);
    game.steer(keys().walk(-1, 0)).wait(0.5);
    game.steer(keys());
    assert_eq!(made(game.run_to(13.4), OrbColour::Green), 0);
    assert_eq!(made(game.run_to(14.1), OrbColour::Green), 5);
}

#[test]
fn a_machine_refuses_nothing_too_much_and_a_second_batch() {
    let mut game = red_machine().start();
    assert_eq!(game.order(load(0)), Err(Refusal::EmptyMix));
    assert!(matches!(
        game.order(load(u32::MAX)),
        Err(Refusal::TooPoor(..))
    ));
    assert_eq!(
        game.order(load(334)),
        Err(Refusal::TooPoor(OrbColour::Grey, 1002))
    );
    assert_eq!(game.order(load(1)), Ok(()));
    assert_eq!(game.order(load(1)), Err(Refusal::MachineBusy));
    assert_eq!(game.wait(0.1).player().orbs.grey, 997);
}

#[test]
fn a_machine_destroyed_while_working_spills_half_its_grey_and_says_so() {
    let mut game = red_machine().start();
    game.must(load(10)).run_to(1);
    game.must(Order::Demolish(tile(0, 0))).run_to(15);
    assert_eq!(game.frame().lying(OrbColour::Grey), 15);
    assert_eq!(made(&game, OrbColour::Red), 0);
    assert_eq!(
        game.count(|event| matches!(event, Event::MachineLost { .. })),
        1
    );
}
