//! One order rebuilds every ghost in reach, at the price that was shown.

use crate::base::PlayerId;
use crate::rule_tests::harness::*;

fn damage() -> Part {
    Part::Module(id("damage"))
}

/// The ghosts of two modules that cost 12 each, and then of a base that cost 20. They come back for half.
///
/// The first player is in reach of all three, and the second only of the module at (-5, 0).
fn ruins(grey: u32) -> Game {
    let wares = r#"[(Base("standard"), 20), (Module("damage"), 12)]"#;
    let with_grey = |at, grey| player().at(at).orbs(Orbs::of(OrbColour::Grey, grey));
    let mut game = frozen()
        .patch("rules.structures.rebuilds_for_grey", 0.5)
        .patch("rules.run.build_bar", wares)
        .put(with_grey((0, -5), grey + 44).cards(&[]))
        .put(with_grey((-11, 0), 100).cards(&[]))
        .start();
    for (part, x) in [
        (damage(), -5),
        (damage(), 0),
        (Part::Base(id("standard")), 4),
    ] {
        game.must(Order::Buy(part, placement(x, 0)))
            .must(Order::Demolish(tile(x, 0)))
            .wait(0.1);
    }
    game.wait(3);
    assert_eq!(game.world().ghosts().len(), 3);
    game
}

/// How many would come back, and for how much.
fn shown(game: &Game, player: u8) -> Result<(usize, Orbs), Refusal> {
    let plan = game.world().rebuilding_nearby(PlayerId(player))?;
    Ok((plan.structures.len(), plan.price))
}

fn grey(count: u32) -> Orbs {
    Orbs::of(OrbColour::Grey, count)
}

#[test]
fn all_come_back_for_the_grey_that_was_shown() {
    let mut game = ruins(100);
    assert_eq!(shown(&game, 0), Ok((3, grey(22))));
    assert_eq!(game.must(Order::RebuildNearby).player().orbs.grey, 78);
    assert_eq!(game.world().structures().count(), 3);
    assert!(game.world().ghosts().is_empty());
    assert_eq!(game.order(Order::RebuildNearby), Err(Refusal::NoGhost));
}

#[test]
fn a_short_purse_brings_towers_back_first() {
    let mut game = ruins(12);
    assert_eq!(shown(&game, 0), Ok((1, grey(10))));
    game.must(Order::RebuildNearby);
    assert!(game.world().structure_at(tile(4, 0)).is_some());
    assert_eq!(game.world().ghosts().len(), 2);
    let refusal = Refusal::TooPoor(OrbColour::Grey, 6);
    assert_eq!(game.order(Order::RebuildNearby), Err(refusal));
    assert_eq!(game.player().orbs.grey, 2);
}

#[test]
fn one_matching_card_pays_for_one_ghost_only() {
    let mut game = ruins(100);
    let content = game.content();
    game.stage(|world| {
        let now = world.now();
        let card = world.next_card(PlayerId(0), damage());
        let hand = &mut world.stage().player(PlayerId(0)).hand;
        hand.insert(content, card, now);
    });
    assert_eq!(shown(&game, 0), Ok((3, grey(16))));
    assert_eq!(game.must(Order::RebuildNearby).player().orbs.grey, 84);
    assert!(game.player().cards.is_empty());
}

#[test]
fn each_player_rebuilds_what_they_can_reach_from_their_own_purse() {
    let mut game = ruins(100);
    assert_eq!(shown(&game, 1), Ok((1, grey(6))));
    assert_eq!(game.order_by(1, Order::RebuildNearby), Ok(()));
    let purses = Vec::from_iter(game.players().iter().map(|each| each.orbs.grey));
    assert_eq!(purses, [100, 94]);
    assert_eq!(shown(&game, 0), Ok((2, grey(16))));
}
