//! Burning, the aura, and blindness in the dark.

use super::*;

#[test]
fn the_orb_burns_down_and_half_as_fast_when_it_is_set_down() {
    assert_near(living().run(5).orb().light, 0.75, 0.002);
    assert_near(living().orb_at((0, 0)).run(5).orb().light, 0.875, 0.002);
}

#[test]
fn it_burns_alike_whoever_carries_it() {
    let mut game = living().put_all([player(), player()]).start();
    game.must(Order::ToggleOrb);
    assert_eq!(game.order_by(1, Order::ToggleOrb), Ok(()));
    assert_near(game.run_to(5).orb().light, 0.75, 0.002);
}

#[test]
fn the_light_goes_out_once_and_no_further() {
    let game = living().light(0.05).run(3);
    assert_eq!(game.orb().light, 0.0);
    assert_eq!(game.count(|event| *event == Event::LightOut), 1);
}

#[test]
fn the_aura_shrinks_with_the_light() {
    for (light, aura) in [(1.0, 6.0), (0.5, 4.0), (0.0, 2.0)] {
        assert_near(living().light(light).start().orb().aura, aura, 0.001);
    }
}

#[test]
fn a_tower_that_the_aura_has_left_slows_to_its_own_pace() {
    let rate = |light: f64| {
        let arena = living().light(light).orb_at((6, 1));
        arena
            .put(tower((0, 0)).head("gun"))
            .run(0.1)
            .tower(0)
            .mount()
            .rate
    };
    assert_near(rate(1.0), rate(0.5) * 2.0, 0.001);
}

fn aimed_gun(targeting: &str) -> Arena {
    living()
        .patch("modules.targeting_3.size", "Small")
        .put(tower((0, 0)).head("gun").level(15))
        .put(module(targeting, (-1, 0)))
}

#[test]
fn in_the_dark_every_head_spins_and_fires_whatever_its_targeting() {
    for targeting in ["targeting_1", "targeting_2", "targeting_3"] {
        assert_eq!(aimed_gun(targeting).run(2).tower(0).attacks(), 0);

        let mut game = aimed_gun(targeting).light(0).put(dummy((6, 1))).run(1);
        let angle = game.tower(0).mount().angle;
        let tower = game.run_to(2).tower(0);
        assert_eq!(tower.mount().target, None, "{targeting}");
        assert_more((tower.mount().angle - angle).abs(), 45);
        assert_more(tower.attacks(), 4);
    }
}

#[test]
fn a_tower_loses_its_target_with_the_light_and_finds_it_again() {
    let mut game = aimed_gun("targeting_2")
        .light(0.05)
        .put(dummy((6, 1)))
        .run(0.5);
    let target = Some(game.enemy(0).id);
    assert_eq!(game.tower(0).mount().target, target);
    assert_eq!(game.run_to(1.5).tower(0).mount().target, None);
    game.stage(|world| world.stage().light(0.5)).run_to(2);
    assert_eq!(game.tower(0).mount().target, target);
}

#[test]
fn the_dark_does_not_blind_the_horde() {
    let game = living()
        .light(0)
        .player_at((0, 0))
        .put(enemy((3, 0)))
        .run(4);
    assert_more(game.player().damage_taken, 0);
}

fn forsaken() -> Arena {
    living()
        .patch("rules.light.neglect", "(after: 4, burn: 5, wear: 0.25)")
        .put_all([player().at((9, 0)), player().at((1, 0))])
        .orb_at((0, 0))
}

#[test]
fn an_orb_left_lying_gutters_and_then_the_dark_cracks_it() {
    // Half pace for 4 of its 20 seconds, then five times the pace.
    let mut game = forsaken().run(6);
    assert_near(game.world().orb().light, 1.0 - 0.1 - 0.5, 0.01);
    assert_eq!(game.count(|event| *event == Event::Guttering), 1);
    game.run_to(10);
    assert_eq!(cracks(&game), 0);
    game.run_to(12);
    let crack = game.world().tally().cracks[0];
    assert_eq!(
        (crack.credit, crack.own_side),
        (crate::sim::Credit::Dark, false)
    );
}

#[test]
fn any_player_ends_the_guttering_by_lifting_the_orb() {
    let mut game = forsaken().run(6);
    for _ in 0..2 {
        assert_eq!(game.order_by(1, Order::ToggleOrb), Ok(()));
        game.wait(0.05);
    }
    let before = game.world().orb().light;
    game.wait(2);
    assert_near(before - game.world().orb().light, 0.05, 0.005);
}
