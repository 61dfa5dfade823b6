//! Further bases grow dearer.

use crate::rule_tests::harness::*;

fn base() -> Part {
    Part::Base(id("standard"))
}

/// One base is free of it, and the build bar sells them for 10.
fn dearer(grey: u32) -> Arena {
    let builder = player()
        .at((0, -2))
        .orbs(Orbs::of(OrbColour::Grey, grey))
        .cards(&[base()]);
    frozen()
        .patch(
            "rules.towers.foundations",
            "(free: 1, first: 30, growth: 3)",
        )
        .patch("rules.towers.fuses", true)
        .patch("rules.run.build_bar", r#"[(Base("standard"), 10)]"#)
        .put(builder)
}

#[test]
fn each_base_past_the_free_ones_costs_more_than_the_last() {
    let mut game = dearer(1_000).start();
    let mut paid = Vec::new();
    for x in [-4, -2, 0, 2] {
        let before = game.player().orbs.grey;
        game.must(Order::Buy(base(), placement(x, 0)));
        paid.push(before - game.player().orbs.grey);
    }
    assert_eq!(paid, [10, 40, 100, 280]);
}

#[test]
fn a_card_pays_for_its_foundation_too_and_is_kept_if_it_cannot() {
    let play = Order::Play(0, placement(2, 0));
    let mut poor = dearer(29).put(tower((0, 0))).start();
    let refusal = Refusal::TooPoor(OrbColour::Grey, 30);
    assert_eq!(poor.order(play.clone()), Err(refusal));
    assert_eq!(poor.player().cards.len(), 1);

    let mut game = dearer(30).put(tower((0, 0))).start();
    assert_eq!(game.must(play).player().orbs.grey, 0);
}

#[test]
fn fusing_two_bases_needs_no_foundation() {
    let mut game = dearer(0).put(tower((0, 0))).start();
    assert_eq!(game.order(Order::Play(0, placement(0, 0))), Ok(()));
    assert_eq!(game.world().foundation_price(), 30);
}

#[test]
fn a_ghost_counts_as_a_base_until_it_is_forgotten() {
    let mut game = dearer(0).put(tower((5, 0))).start();
    game.must(Order::Demolish(tile(5, 0))).wait(3);
    assert_eq!(game.world().ghosts().len(), 1);
    assert_eq!(game.world().foundation_price(), 30);
    game.must(Order::Demolish(tile(5, 0)));
    assert_eq!(game.world().foundation_price(), 0);
}

#[test]
fn every_players_bases_count_and_the_one_who_builds_pays() {
    let second = player().at((0, 4)).orbs(Orbs::of(OrbColour::Grey, 100));
    let mut game = dearer(100).put(second).start();
    game.must(Order::Buy(base(), placement(0, 0)));
    assert_eq!(
        game.order_by(1, Order::Buy(base(), placement(2, 0))),
        Ok(())
    );
    let purses = Vec::from_iter(game.players().iter().map(|each| each.orbs.grey));
    assert_eq!(purses, [90, 60]);
}
