//! What makes each head itself.

use crate::rule_tests::harness::*;

#[test]
fn a_gun_fires_one_bullet_that_stops_in_the_first_body() {
    let game = today().aimed("gun").dummies([(4, 0), (5, 0)]).run(0.9);
    assert_eq!(game.enemy(0).damage_taken, DAMAGE);
    assert_eq!(game.enemy(1).damage_taken, 0.0);
}

#[test]
fn rock_stops_shots_and_rays_but_not_shells() {
    let reaches = |head| {
        let arena = today().aimed(head).rock((4, -2), (4, 4));
        arena.put(dummy((7, 0))).run(3).hurt()[0]
    };
    assert_eq!(
        ["gun", "laser", "mortar"].map(reaches),
        [false, false, true]
    );
}

#[test]
fn a_rocket_flies_slowly_and_blasts_what_is_near() {
    let mut game = today()
        .aimed("rocket")
        .dummies([(6, 0), (6, 1), (6, 5)])
        .run(1.3);
    assert_eq!(game.frame().shots.len(), 1);
    assert_eq!(game.enemy(0).hits_taken, 0);
    assert_eq!(game.run_to(2).hurt(), [true, true, false]);
}

#[test]
fn a_flamethrower_sets_a_short_cone_alight() {
    let game = today()
        .aimed("flamethrower")
        .dummies([(3.0, 0.0), (3.5, 0.9), (3.5, -0.9), (6.0, 0.0)])
        .run(4);
    assert_eq!(game.hurt(), [true, true, true, false]);
    assert_eq!(game.enemy(0).statuses["burning"], 1);
}

#[test]
fn a_laser_strikes_everything_in_line_at_once() {
    let game = today()
        .aimed("laser")
        .dummies([(3.0, 0.0), (9.5, 0.0), (6.0, 1.5), (12.0, 0.0)])
        .run(1.05);
    assert_eq!(game.hurt(), [true, true, false, false]);
}

#[test]
fn a_beam_burns_steadily_through_everything_in_line() {
    let mut game = today().aimed("beam").dummies([(3, 0), (7, 0)]).start();
    let counts = [0.25, 0.45, 0.65, 0.85, 1.05].map(|time| game.run_to(time).enemy(1).hits_taken);
    assert_eq!(counts, [2, 4, 6, 8, 10]);
}

#[test]
fn a_pulse_hits_everything_around_it() {
    let game = today()
        .aimed("pulse")
        .dummies([(3, 0), (-3, 0), (0, 3), (0, -5)])
        .run(1.1);
    assert_eq!(game.hurt(), [true, true, true, false]);
}

#[test]
fn a_tesla_sends_a_bolt_at_every_creature_in_range_which_jumps_four_times_and_never_back() {
    let game = today()
        .aimed("tesla")
        .dummies([(5, 0), (7, 0), (9, 0), (11, 0), (13, 0), (15, 0), (17, 0)])
        .put(dummy((-4, 0)))
        .bystander((0, 4))
        .run(1.1);
    assert_eq!(hits(&game.enemies()), [1, 1, 1, 1, 1, 0, 0, 1]);
    assert_more(game.player().damage_taken, 0);
}

#[test]
fn a_gas_cloud_slows_down_spreads_and_weakens() {
    let arena = today()
        .aimed("gas")
        .patch("powers.head_gas.pace", "Cooldown(10)")
        .put(dummy((2, 0)));
    let film = arena.start().film(10.25, 0.5, 13);
    let clouds = hazards_in(&film);
    let step = |frame: usize| clouds[frame + 1].at.x - clouds[frame].at.x;
    assert_more(step(0), step(2) * 1.5);
    assert_more(clouds[3].radius, clouds[0].radius);
    let taken = |frame: usize| film[frame].horde[0].damage_taken;
    assert_more(taken(3) - taken(2), taken(5) - taken(4));
    assert_more(taken(5), taken(4));
}

#[test]
fn every_head_hurts_an_enemy_at_the_end_of_its_range_however_long() {
    for (head, _, range) in HEADS.into_iter().filter(|(head, ..)| *head != "mint") {
        let game = today()
            .aimed(head)
            .with("range")
            .patch("modules.range.kit.stats", "[Percent(Range, 50)]")
            .patch("creatures.hangar_drone.gait", format!("Hunt({range})"))
            .put(dummy((range * 1.5 - 0.1, 0)))
            .run(8);
        assert_eq!(game.hurt(), [true], "{head}");
    }
}

#[test]
fn spikes_wait_until_a_walker_treads_on_them() {
    let spikes = today()
        .unaimed("spikes")
        .patch("heads.spikes.turn_speed", 0);
    assert_eq!(spikes.run(8.5).frame().hazards.len(), 8);
    assert_eq!(spikes.clone().walker((3.5, -30)).run(13).hurt(), [true]);
    let flyer = enemy((3.5, -30)).health(999).adjectives(&["flying"]);
    assert_eq!(
        spikes.put(flyer).player_at((3.5, 60)).run(13).hurt(),
        [false]
    );
}

#[test]
fn a_mortar_has_a_dead_zone() {
    let game = today()
        .aimed("mortar")
        .dummies([(0, 2.5), (12, 0.0), (12, 1.5)])
        .run(4);
    assert_eq!(game.hurt(), [false, true, true]);
}

#[test]
fn a_mortar_shells_the_spot_that_the_player_sets() {
    let mut game = today().aimed("mortar").dummies([(7, 0), (0, -12)]).start();
    let spot = game.spot((0, -12));
    game.must(Order::AimTower(tile(0, 0), Some(spot))).run_to(5);
    assert_eq!(game.hurt(), [false, true]);
}

#[test]
fn a_dagger_stabs_and_comes_back() {
    let mut game = today().aimed("dagger").put(dummy((4, 0))).start();
    let blades = hazards_in(&game.film(1, 1.0 / 60.0, 1.9));
    assert_more(1, blades[0].at.x);
    assert_more(blades[blades.len() / 2].at.x, 3.5);
    assert_more(1, blades[blades.len() - 1].at.x);
    assert_eq!(game.enemy(0).hits_taken, 1);
}

#[test]
fn a_sword_hand_moves_half_a_blade_out_and_stands_still_while_it_swings() {
    let mut game = today()
        .aimed("sword")
        .dummies([(3, 0.0), (3, 2.0), (3, -2.0), (-3, 0.5)])
        .start();
    let blades = hazards_in(&game.film(1, 0.02, 1.9));
    assert_eq!(game.hurt(), [true, true, true, false]);
    assert_more(0.5, blades[0].joints[0].length());
    for blade in &blades[blades.len() / 2..] {
        let hand = blade.joints[0];
        let tip = blade.joints[1];
        assert_at(hand, (distance(hand, tip) / 2.0, 0), 0.01);
    }
}

#[test]
fn a_saber_is_as_long_as_its_range_and_cuts_what_it_crosses_on_the_way_to_its_target() {
    let game = today()
        .aimed("saber")
        .patch("heads.saber.turn_speed", 60)
        .dummies([(0.0, 3.0), (2.6, 2.6), (2.6, -2.6)])
        .run(3.1);
    assert_eq!(game.hurt(), [true, true, false]);
    assert_at(game.frame().hazards[0].joints[1], (0, 4), 0.05);
}

#[test]
fn a_tentacle_bends_and_hurts_along_its_whole_length() {
    let mut game = today()
        .aimed("tentacle")
        .dummies([(2.0, 0), (4.0, 0), (5.8, 0), (8.0, 0)])
        .run(1.4);
    let joints = &game.frame().hazards[0].joints;
    assert!(joints.iter().any(|joint| joint.y.abs() > 0.1));
    assert_eq!(game.run_to(1.9).hurt(), [true, true, true, false]);
}

#[test]
fn a_hangar_keeps_a_few_drones_that_fly_out_to_fight() {
    let mut game = today()
        .aimed("hangar")
        .rock((3, -9), (3, 9))
        .put(dummy((8, 0)))
        .start();
    let drones = |frame: Frame| -> Vec<_> { frame.summons.iter().map(|drone| drone.id).collect() };
    let early = drones(game.run_to(10).frame());
    let late = drones(game.run_to(20).frame());
    assert!((2..=6).contains(&late.len()));
    assert_eq!(early, late);
    assert_more(game.tower(0).damage_dealt, 0);
}

#[test]
fn a_workshop_sets_down_sentries_that_do_not_last() {
    let mut game = today()
        .aimed("workshop")
        .put(dummy((4, 0)).health(30))
        .start();
    assert_eq!(game.run_to(1.5).frame().summons.len(), 1);
    assert_eq!(game.run_to(40).frame().summons.len(), 0);
    assert_eq!(game.tower(0).kills, 1);
}

fn minted(arena: Arena, seconds: f64) -> u32 {
    arena.run(seconds).frame().lying(OrbColour::Grey)
}

#[test]
fn nothing_raises_the_rate_of_a_mint() {
    let boosted = today()
        .unaimed("mint")
        .with("attack_rate")
        .with("random")
        .with("omni")
        .with("spin_up")
        .first_tower(|tower| tower.power(8))
        .orb_at((4, 0));
    let plain = minted(today().unaimed("mint"), 20.5);
    assert_more(plain, 0);
    assert_eq!(minted(boosted, 20.5), plain);
}

#[test]
fn each_further_mint_yields_seven_tenths_of_the_last() {
    let one = today()
        .unaimed("mint")
        .patch("powers.head_mint.on_cast", "[Mint(Grey, 100)]");
    let three = one
        .clone()
        .put(tower((9, 0)).head("mint"))
        .put(tower((18, 0)).head("mint"));
    assert_near(
        minted(three, 5.5),
        f64::from(minted(one, 5.5)) * (1.0 + 0.7 + 0.49),
        0.01,
    );
}
