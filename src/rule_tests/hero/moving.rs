//! Walking, dashing, recalling, the gold orb, and gathering.

use crate::rule_tests::harness::*;

fn hero() -> Arena {
    frozen()
        .patch(
            "rules.hero.kit",
            "(stats: [Add(Health, 100), Add(Speed, 6), Add(DashCharges, 2), Add(DashRecharge, 2),
                Add(BuildRange, 8)])",
        )
        .patch("rules.hero.dash_distance", 4)
        .patch("rules.hero.rest_after", 4)
        .patch("rules.hero.rest_regen", 3)
        .player_at((0, 0))
}

fn travelled(game: &Game) -> f32 {
    game.player().at.length()
}

#[test]
fn a_player_walks_as_fast_in_every_direction() {
    for (x, y) in [(1, 0), (0, -1), (-1, 1), (100, 30)] {
        let mut game = hero().orb_at((0, 40)).start();
        assert_near(travelled(game.steer(keys().walk(x, y)).run_to(2)), 12, 0.01);
    }
}

#[test]
fn carrying_the_orb_slows_by_fifteen_percent() {
    let mut game = hero().start();
    game.steer(keys().walk(1, 0)).run_to(2);
    assert_near(travelled(&game), 12.0 * 0.85, 0.01);
}

#[test]
fn rock_chasms_and_walls_stop_a_player_but_gates_and_modules_do_not() {
    let gets_past = |arena: Arena| {
        let mut game = arena.start();
        game.steer(keys().walk(1, 0)).run_to(0.1);
        travelled(game.must(Order::Dash).run_to(2)) > 3.0
    };
    assert!(!gets_past(hero().rock((3, 0), (3, 0))));
    assert!(!gets_past(hero().chasm((3, 0), (3, 0))));
    assert!(!gets_past(hero().put(wall((3, 0)))));
    assert!(gets_past(hero().put(fixture("gate", (3, 0)))));
    assert!(gets_past(hero().put(module("damage", (3, 0)))));
}

#[test]
fn a_dash_covers_its_distance_and_spends_a_charge_that_refills() {
    assert_near(
        travelled(hero().start().must(Order::Dash).run_to(1)),
        4,
        0.02,
    );
    let mut game = hero().start();
    let verdicts = [0.0, 0.3, 0.6, 2.1].map(|time| game.run_to(time).order(Order::Dash));
    assert_eq!(verdicts, [Ok(()), Ok(()), Err(Refusal::NoDash), Ok(())]);
}

#[test]
fn health_returns_after_a_few_unhurt_seconds() {
    let mut game = hero()
        .put(player().health(0.5))
        .orb_at((0, 40))
        .put(wall((1, 0)))
        .start();
    let after_the_blast = game
        .must(Order::Demolish(tile(1, 0)))
        .run_to(3)
        .player()
        .health;
    assert_eq!(game.run_to(4).player().health, after_the_blast);
    assert_near(game.run_to(9).player().health - after_the_blast, 9, 0.05);
}

/// The player, at (0, 40) and without the orb, has begun to recall to a tower.
fn recalling() -> Game {
    let mut game = frozen().put(tower((0, 0))).orb_at((20, 20)).start();
    game.must(Order::Recall(tile(0, 0)));
    game
}

#[test]
fn standing_still_for_three_seconds_recalls_to_a_tower() {
    let mut game = recalling();
    assert_eq!(game.run_to(2.8).player().at, (0, 40).vec2());
    assert_more(2.5, distance(game.run_to(3.2).player().at, (1, 1)));
}

#[test]
fn a_step_breaks_a_recall_and_the_orb_forbids_one() {
    let mut restless = recalling();
    restless.run_to(1).steer(keys().walk(1, 0)).run_to(1.1);
    assert_more(restless.steer(keys()).run_to(3.2).player().at.y, 39);

    let mut carrying = frozen().put(tower((0, 0))).start();
    assert_eq!(
        carrying.order(Order::Recall(tile(0, 0))),
        Err(Refusal::CarryingOrb)
    );
    assert_eq!(
        recalling().run_to(1).order(Order::Recall(tile(9, 9))),
        Err(Refusal::NotATower)
    );
}

#[test]
fn the_orb_stays_where_it_is_dropped_and_is_taken_only_from_nearby() {
    let mut game = frozen().player_at((0, 0)).start();
    assert_eq!(game.order(Order::ToggleOrb), Ok(()));
    game.steer(keys().walk(1, 0)).run_to(1);
    assert_eq!(game.order(Order::ToggleOrb), Err(Refusal::TooFar));
    game.steer(keys().walk(-1, 0)).run_to(2);
    assert_eq!(game.order(Order::ToggleOrb), Ok(()));
    game.run_to(4);
    assert_eq!(game.orb().at, game.player().at);
    assert_more(-5, game.orb().at.x);
}

#[test]
fn enemies_hurt_the_dropped_orb_but_not_the_carried_one() {
    let siege = frozen().put(enemy((4, 0)).count(5));
    let dropped = siege.clone().orb_at((0, 0)).run(6);
    assert_more(dropped.orb().damage_taken, 0);
    assert_eq!(dropped.player().damage_taken, 0.0);
    let carried = siege.player_at((0, 0)).run(6);
    assert_more(carried.player().damage_taken, 0);
    assert_eq!(carried.orb().damage_taken, 0.0);
}

#[test]
fn your_own_blasts_wear_the_orb_down_to_three_quarters_and_carrying_it_heals_it() {
    let arena = frozen()
        .patch("powers.shove.damage", "(amount: Flat(100000))")
        .player_at((0, 0))
        .orb_at((1, 0));
    let left = arena.start().press_special((1, 0)).run_to(2).orb();
    assert_eq!(left.health, left.max_health * 0.75);
    let mut game = arena.start();
    game.press_special((1, 0)).run_to(1);
    assert_more(
        game.must(Order::ToggleOrb).run_to(2).orb().health,
        left.health,
    );
}

#[test]
fn a_run_is_lost_with_the_orb_or_the_last_player() {
    let siege = frozen()
        .patch("rules.orb.health", 1)
        .put(enemy((1, 0)).count(9));
    assert_eq!(
        siege.clone().orb_at((0, 0)).run(3).outcome(),
        Some(Outcome::OrbDestroyed)
    );
    let doomed = siege.put(player().at((0, 0)).health(0.001));
    assert_eq!(doomed.run(3).outcome(), Some(Outcome::PlayersDead));
    let with_a_survivor = doomed.put(player().at((0, 40))).orb_at((0, 40));
    assert_eq!(with_a_survivor.run(3).outcome(), None);
}

#[test]
fn clay_is_gathered_by_standing_at_a_pit() {
    let pit = frozen()
        .patch("rules.map.clay_a_second", 0.5)
        .site(SiteKind::Clay, (0, 0));
    assert_eq!(pit.clone().player_at((1, 0)).run(4.1).player().clay, 2);
    assert_eq!(pit.player_at((5, 0)).run(4.1).player().clay, 0);
}
