//! A deposit gives more as the rounds pass.

use crate::base::Ticks;
use crate::rule_tests::harness::*;

/// What each of two players has gathered after a second in a round. Only the second stands on the deposit.
fn gathered(richer_a_round: f32, round: u32) -> Vec<u32> {
    let mut game = frozen()
        .patch("rules.map.richer_a_round", richer_a_round)
        .patch("rules.map.orbs_a_second", 10.5)
        .site(SiteKind::Deposit(OrbColour::Red), (0, 0))
        .put(player().at((20, 0)).no_orbs())
        .put(player().at((0, 0)).no_orbs())
        .with_director()
        .start();
    let round_begins = Ticks(game.content().rules.run.round.ticks().0 * (round - 1));
    game.stage(|world| world.stage().skip_to(round_begins))
        .wait(1);
    assert_eq!(game.world().round(), round);
    game.players().iter().map(|each| each.orbs.red).collect()
}

#[test]
fn the_same_stop_gives_more_in_a_later_round_to_whoever_makes_it() {
    assert_eq!(gathered(0.5, 1), [0, 10]);
    assert_eq!(gathered(0.5, 5), [0, 30]);
}

#[test]
fn without_the_rule_every_round_gives_the_same() {
    assert_eq!(gathered(0.0, 5), [0, 10]);
}
