//! Moves that are called off or refused, and their costs and cooldowns.

use crate::rule_tests::harness::*;

fn shrugs(game: &Game) -> u32 {
    game.count(|event| matches!(event, Event::ShruggedOff { .. }))
}

#[test]
fn a_stunned_boss_does_not_charge_and_shrugs_off_a_second_stun() {
    let stunner = player().at((0, 0)).wears(&["spark_wand"]);
    let mut game = frozen()
        .orb_at((-30, 0))
        .put_all([stunner.clone(), stunner])
        .put(boss("unicorn", (8, 0)))
        .run(0.8);
    assert_eq!(game.frame().warnings[0].power, "unicorn_charge");
    game.press_special((8, 0));
    assert!(game.frame().warnings.is_empty());
    assert_eq!(shrugs(&game), 0);

    game.steer_by(1, keys().aim((8, 0)).special()).run_to(1.7);
    assert_eq!(shrugs(&game), 1);
    assert_eq!(game.casts("unicorn_charge"), 0);
    assert_at(game.enemy(0).at, (8, 0), 0.1);
}

#[test]
fn a_player_who_is_stunned_in_a_windup_gets_its_cost_back() {
    let stuns_itself =
        r#"[(on: Special, then: [Apply(status: "stunned", seconds: 1, to: Owner)])]"#;
    let mut game = frozen()
        .patch("gear.star_atlas.kit.triggers", stuns_itself)
        .orb_at((-30, 0))
        .put(player().at((0, 0)).wears(&["star_atlas"]))
        .start();
    let before = game.player();
    game.press_special((8, 0)).run_to(1.1);
    assert_eq!(game.casts("atlas_comet"), 0);
    assert_eq!(game.player().health, before.health);
    game.press_special((8, 0)).run_to(2);
    assert_eq!(game.casts("atlas_comet"), 1);
}

#[test]
fn another_weapon_does_not_shorten_a_cooldown() {
    let mut game = frozen()
        .orb_at((-30, 0))
        .put(
            player()
                .at((0, 0))
                .wears(&["star_atlas"])
                .bag(&["spark_wand"]),
        )
        .start();
    game.press_special((8, 0)).must(Order::Wear(0)).run_to(2.7);
    game.must(Order::Wear(0))
        .steer(keys().aim((8, 0)).special());
    assert_eq!(game.run_to(6.4).casts("atlas_comet"), 1);
    assert_eq!(game.run_to(6.8).casts("atlas_comet"), 2);
}

#[test]
fn a_summon_at_its_limit_is_refused_and_each_player_has_their_own() {
    let potter = player().at((0, 0)).wears(&["potters_staff"]).clay(5);
    let mut game = frozen()
        .orb_at((-30, 0))
        .put_all([potter.clone(), potter])
        .start();
    for player in 0..2 {
        game.steer_by(player, keys().aim((5, 0)).special());
    }
    assert_eq!(game.run_to(14).frame().summons.len(), 4);
    assert!(game.players().iter().all(|player| player.clay == 3));
    assert_more(
        game.count(|event| matches!(event, Event::Refused(_, Refusal::TooManySummons))),
        0,
    );
}
