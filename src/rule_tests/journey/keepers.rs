//! Each keeper's rule holds for them, and not for the warden who plays beside them.

use super::*;
use crate::content::Part;
use crate::sim::MAP_MIDDLE;

/// The first player is the keeper, on the orb. The second is a warden, far away.
fn with(keeper: &str) -> Arena {
    let arena = today()
        .patch("rules.hero.rest_regen", 0)
        .light(0.8)
        .orb_at((0, 0));
    arena.put_all([player().keeper(keeper).at((0, 0)), player().at((40, 0))])
}

fn orb_place(game: &Game) -> Vec2 {
    game.world().gold_orb().pos - MAP_MIDDLE.corner()
}

fn take_orb(game: &mut Game, player: u8) {
    if game.world().orb().carrier != Some(PlayerId(player)) {
        game.order_by(player, Order::ToggleOrb).unwrap();
    }
}

#[test]
fn a_hurlers_orb_bursts_where_it_lands_and_comes_back_when_called() {
    let mut game = with("hurler").dummies([(9, 1), (9, 8)]).start();
    take_orb(&mut game, 0);
    game.steer(keys().aim((9, 0)))
        .must(Order::ToggleOrb)
        .wait(1);
    assert_at(orb_place(&game), (9, 0), 0.1);
    assert_eq!(game.casts("orb_landing"), 1);
    assert_eq!(game.hurt(), [true, false]);

    game.must(Order::ToggleOrb).wait(1);
    assert_eq!(game.world().orb().carrier, Some(PlayerId(0)));
}

#[test]
fn a_throw_stops_at_its_range_and_short_of_rock() {
    let thrown = |arena: Arena| {
        let mut game = arena.start();
        take_orb(&mut game, 0);
        game.steer(keys().aim((30, 0)))
            .must(Order::ToggleOrb)
            .wait(1);
        orb_place(&game).x
    };
    assert_near(thrown(with("hurler")), 11, 0.1);
    assert!((3.0..5.0).contains(&thrown(with("hurler").rock((5, -3), (6, 3)))));
}

#[test]
fn a_warden_can_take_up_a_thrown_orb_but_only_drops_it() {
    let mut game = with("hurler").start();
    game.move_player(1, (9, 1));
    take_orb(&mut game, 0);
    game.steer(keys().aim((9, 0)))
        .must(Order::ToggleOrb)
        .wait(1);
    take_orb(&mut game, 1);
    game.steer_by(1, keys().aim((18, 0))).wait(0.2);
    game.order_by(1, Order::ToggleOrb).unwrap();
    assert_at(orb_place(game.wait(1)), (9, 1), 1.5);
}

#[test]
fn only_a_tinker_wears_the_head_that_they_last_fitted() {
    let cards = [Part::Head(id("tesla"))];
    let mut game = today()
        .light(1)
        .put_all([
            player().keeper("tinker").at((0, 0)).cards(&cards),
            player().at((40, 0)).cards(&cards),
        ])
        .put_all([tower((2, 2)), tower((42, 2))])
        .start();
    for (player, x) in [(0, 2), (1, 42)] {
        game.order_by(player, Order::Play(0, placement(x, 2)))
            .unwrap();
    }
    let worn = |player| {
        let mounts = game.world().body_of(PlayerId(player)).mounts();
        mounts
            .iter()
            .filter_map(|mount| mount.head)
            .collect::<Vec<_>>()
    };
    assert_eq!((worn(0), worn(1)), (vec![id("tesla")], vec![]));
}

#[test]
fn a_tinkers_head_fights_far_from_any_tower() {
    let cards = [Part::Head(id("tesla"))];
    let tinker = player().keeper("tinker").at((0, 0)).cards(&cards);
    let mut game = today()
        .light(1)
        .put(tinker)
        .put(tower((2, 2)))
        .put(dummy((-30, 3)))
        .start();
    game.must(Order::Play(0, placement(2, 2)))
        .move_player(0, (-30, 0))
        .wait(3);
    assert!(game.world().tally().dealt_by_towers == 0.0 && game.casts("head_tesla") > 0);
}

#[test]
fn own_fire_fills_the_light_of_a_salamander_alone() {
    let light_with_a_pulse_by = |x: i32| {
        let pulse = tower((x + 1, 1)).head("pulse");
        let mut game = with("salamander")
            .orb_at((0, 30))
            .put(pulse)
            .put(dummy((x + 3, 0)))
            .start();
        game.wait(6).world().orb().light
    };
    let far_from_both = light_with_a_pulse_by(-30);
    assert_more(light_with_a_pulse_by(0), far_from_both + 0.02);
    assert_near(light_with_a_pulse_by(40), far_from_both, 0.001);
}

#[test]
fn a_moths_towers_aim_in_the_dark_and_hit_harder_for_it() {
    let dealt = |keeper: &str, light: f64| {
        let gun = tower((0, 20)).head("gun");
        let arena = with(keeper)
            .light(light)
            .put(gun)
            .put(module("targeting_1", (2, 20)));
        arena.put(dummy((1, 25))).run(10).damage_taken_by_horde()
    };
    assert_near(dealt("moth", 1.0), dealt("warden", 1.0), 1.0);
    assert_more(dealt("moth", 0.0), 1.25 * dealt("warden", 1.0));
    assert_more(dealt("warden", 1.0), 2.0 * dealt("warden", 0.0));
}

#[test]
fn the_orb_sheds_embers_only_in_a_sowers_arms() {
    let embers = |carrier: u8| {
        let mut game = with("sower").start();
        game.move_player(1, (0, 1));
        if game.world().orb().carrier.is_some() {
            game.must(Order::ToggleOrb);
        }
        take_orb(&mut game, carrier);
        game.wait(3).casts("orb_embers")
    };
    assert!(embers(0) >= 8);
    assert_eq!(embers(1), 0);
}

#[test]
fn each_keeper_of_a_team_starts_with_their_own_cards() {
    let mut setup = short_run(1);
    setup.players.push(setup.players[0].clone());
    setup.players[1].keeper = Some(id("hurler"));
    let world = World::new(content(), setup);
    let has_mortar = |player| {
        world
            .player(PlayerId(player))
            .hand
            .cards()
            .any(|(_, card)| card.head() == Some(id("mortar")))
    };
    assert_eq!([has_mortar(0), has_mortar(1)], [false, true]);
}
