//! Elites, and what they drop.

use super::*;

fn with_prizes(gear_chance: u32) -> Arena {
    let rules = format!(
        "(first: 2, every: 6, lasts: 4, gear_chance: {gear_chance}, worth: 1, elite: (stats: [Times(Health, 10)]))"
    );
    living().define("rules", "prizes", rules).with_director()
}

fn elites(game: &Game) -> Vec<Seen<AsEnemy>> {
    let mut horde = game.frame().horde;
    horde.retain(|enemy| enemy.elite);
    horde
}

/// Returns the place where the first elite has just died.
fn slay_elite(game: &mut Game) -> Vec2 {
    let elite = elites(game.run_to(3.1)).remove(0);
    game.stage(|world| {
        world.stage().body(elite.id).health = 0.001;
        world.stage().status(elite.id, id("stunned"), 2.0);
        world.stage().status(elite.id, id("burning"), 2.0);
    });
    game.wait(0.6);
    elite.at
}

#[test]
fn now_and_then_one_enemy_comes_as_an_elite() {
    let mut game = with_prizes(0).run(8.9);
    assert_eq!(elites(&game).len(), 1);
    let plain = game.frame().horde.into_iter().find(|enemy| !enemy.elite);
    assert_near(
        elites(&game)[0].health,
        plain.unwrap().max_health * 10.0,
        0.001,
    );
    assert_eq!(elites(game.run_to(13)).len(), 2);
    assert_eq!(game.count(|event| matches!(event, Event::EliteCame(_))), 2);
}

#[test]
fn an_elite_drops_a_finished_card_where_it_dies_for_whoever_comes() {
    let pair = [player().cards(&[]), player().cards(&[])];
    let mut game = with_prizes(0).put_all(pair).start();
    let at = slay_elite(&mut game);
    assert!(matches!(game.frame().pickups[..], [Thing::Card(_)]));

    game.move_player(1, at).wait(0.1);
    assert_eq!(game.players()[0].cards, []);
    assert_eq!(game.players()[1].cards[0].stability, 1.0);
    assert_eq!(
        game.count(|event| *event == Event::PrizeTaken(PlayerId(1))),
        1
    );
    assert_eq!(game.world().tally().prizes_taken, 1);
}

#[test]
fn a_prize_may_be_gear() {
    let mut game = with_prizes(1).start();
    slay_elite(&mut game);
    assert!(matches!(game.frame().pickups[..], [Thing::Gear(_)]));
}

#[test]
fn a_prize_fades_but_a_dropped_card_does_not() {
    let mut game = with_prizes(1).start();
    game.must(Order::DropCard(0));
    slay_elite(&mut game);
    assert_eq!(game.wait(3).frame().pickups.len(), 2);
    assert!(matches!(
        game.wait(1.1).frame().pickups[..],
        [Thing::Card(_)]
    ));
    assert_eq!(game.count(|event| matches!(event, Event::PrizeFaded(_))), 1);
}
