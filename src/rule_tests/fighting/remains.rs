//! Mines and summons, after their maker has changed or gone.

use crate::rule_tests::harness::*;

#[test]
fn a_mine_keeps_the_damage_of_the_weapon_that_threw_it() {
    let [kept, swapped] = [false, true].map(|swaps| {
        let mut game = frozen()
            .orb_at((0, 0))
            .put(
                player()
                    .at((0, 0))
                    .wears(&["blunderbuss"])
                    .bag(&["coil_rifle"]),
            )
            .put(enemy((12, 0)).health(10_000))
            .start();
        game.press_special((5, 0)).wait(0.5);
        if swaps {
            game.must(Order::Wear(0));
        }
        game.run_to(5).enemy(0).damage_taken
    });
    assert_more(kept, 0);
    assert_eq!(swapped, kept);
}

#[test]
fn summons_go_with_the_head_that_made_them_even_if_they_have_time_left() {
    for head in ["hangar", "workshop", "escort"] {
        let mut game = frozen()
            .orb_at((-30, 0))
            .put(player().at((-4, 0)).cards(&[Part::Head(id("gun"))]))
            .put(tower((0, 0)).head(head))
            .run(9);
        assert!(!game.frame().summons.is_empty(), "{head}");
        game.must(Order::Play(0, placement(0, 0))).wait_ticks(1);
        assert!(game.frame().summons.is_empty(), "{head}");
    }
}

#[test]
fn a_summon_takes_on_its_players_gear() {
    let mut game = frozen()
        .orb_at((-30, 0))
        .put(
            player()
                .at((0, 0))
                .wears(&["potters_staff"])
                .bag(&["war_crown"])
                .clay(1),
        )
        .start();
    let before = game.press_special((5, 0)).wait(1).frame().summons[0]
        .mount()
        .damage;
    let after = game.must(Order::Wear(0)).wait(1).frame().summons[0]
        .mount()
        .damage;
    assert_near(after, before * 1.3, 0.001);
}
