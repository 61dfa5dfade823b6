//! What makes each head and each base itself.

use crate::trial::*;

#[test]
fn a_gun_fires_one_bullet_that_stops_in_the_first_body() {
    let report = Trial::aimed("gun")
        .dummies(&[(4.0, 0.0), (5.0, 0.0)])
        .run(0.9);
    assert_eq!((harm(&report, 0), harm(&report, 1)), (DAMAGE, 0.0));
}

#[test]
fn rock_stops_shots_and_rays_but_not_shells() {
    let reaches = |head| {
        hurt(
            &Trial::aimed(head)
                .field("rocks: [((4, -2), (4, 4))]")
                .dummies(&[(7.0, 0.0)])
                .run(3.0),
        )[0]
    };
    assert_eq!(
        ["gun", "laser", "mortar"].map(reaches),
        [false, false, true]
    );
}

#[test]
fn a_rocket_flies_slowly_and_blasts_what_is_near() {
    let report = Trial::aimed("rocket")
        .dummies(&[(6.0, 0.0), (6.0, 1.0), (6.0, 5.0)])
        .film(1.3, 9.0, 2.0);
    assert_eq!(
        (
            seen(&report, "shots").len(),
            &frames(&report)[0]["enemies"][0]["hits_taken"]
        ),
        (1, &0.into())
    );
    assert_eq!(hurt(&report), [true, true, false]);
}

#[test]
fn a_flamethrower_sets_a_short_cone_alight() {
    let report = Trial::aimed("flamethrower")
        .dummies(&[(3.0, 0.0), (3.5, 0.9), (3.5, -0.9), (6.0, 0.0)])
        .run(4.0);
    assert_eq!(hurt(&report), [true, true, true, false]);
    assert_eq!(enemy(&report, 0)["statuses"]["burning"], 1);
}

#[test]
fn a_laser_strikes_everything_in_line_at_once() {
    let report = Trial::aimed("laser")
        .dummies(&[(3.0, 0.0), (9.5, 0.0), (6.0, 1.5), (12.0, 0.0)])
        .run(1.05);
    assert_eq!(hurt(&report), [true, true, false, false]);
}

#[test]
fn a_beam_burns_steadily_through_everything_in_line() {
    let report = Trial::aimed("beam")
        .dummies(&[(3.0, 0.0), (7.0, 0.0)])
        .film(0.25, 0.2, 1.06);
    let counts: Vec<_> = frames(&report)
        .iter()
        .map(|frame| number(&frame["enemies"][1]["hits_taken"]))
        .collect();
    assert_eq!(counts, [2.0, 4.0, 6.0, 8.0, 10.0]);
}

#[test]
fn a_pulse_hits_everything_around_it() {
    let report = Trial::aimed("pulse")
        .dummies(&[(3.0, 0.0), (-3.0, 0.0), (0.0, 3.0), (0.0, -5.0)])
        .run(1.1);
    assert_eq!(hurt(&report), [true, true, true, false]);
}

#[test]
fn a_tesla_sends_a_bolt_at_every_creature_in_range_which_jumps_three_times_and_never_back() {
    let line = [(5.0, 0.0), (7.0, 0.0), (9.0, 0.0), (11.0, 0.0), (13.0, 0.0)];
    let report = Trial::aimed("tesla")
        .dummies(&line)
        .dummies(&[(-4.0, 0.0)])
        .bystander((0.0, 4.0))
        .run(1.1);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|index| hits(&report, index)),
        [1.0, 1.0, 1.0, 1.0, 0.0, 1.0]
    );
    assert_more(player_harm(&report), 0.0);
}

#[test]
fn a_gas_cloud_slows_down_spreads_and_weakens() {
    let trial = Trial::aimed("gas")
        .patch("powers.head_gas.pace", "Cooldown(10)")
        .dummies(&[(2.0, 0.0)]);
    let report = trial.film(10.25, 0.5, 13.0);
    let clouds = seen(&report, "hazards");
    let step = |n: usize| at(clouds[n + 1]).0 - at(clouds[n]).0;
    assert_more(step(0), step(2) * 1.5);
    assert_more(number(&clouds[3]["radius"]), number(&clouds[0]["radius"]));
    let taken = |n: usize| number(&frames(&report)[n]["enemies"][0]["damage_taken"]);
    assert_more(taken(3) - taken(2), taken(5) - taken(4));
    assert_more(taken(5), taken(4));
}

#[test]
fn every_head_hurts_an_enemy_at_the_end_of_its_range_however_long() {
    for (head, _, range) in HEADS.into_iter().filter(|(head, ..)| *head != "mint") {
        let trial = Trial::aimed(head)
            .with("range")
            .patch("modules.range.kit.stats", "[Percent(Range, 50)]");
        assert!(
            hurt(&trial.dummies(&[(range * 1.5 - 0.1, 0.0)]).run(8.0))[0],
            "{head}"
        );
    }
}

#[test]
fn spikes_wait_until_a_walker_treads_on_them() {
    let trial = Trial::unaimed("spikes").patch("heads.spikes.turn_speed", 0);
    assert_eq!(list(&trial.run(8.5)["end"]["hazards"]).len(), 8);
    assert_more(harm(&trial.clone().walker((3.5, -30.0)).run(13.0), 0), 0.0);
    let flyer = trial
        .enemy((3.5, -30.0), r#"health: 999, adjectives: ["flying"]"#)
        .player((3.5, 60.0));
    assert_eq!(harm(&flyer.run(13.0), 0), 0.0);
}

#[test]
fn a_mortar_has_a_dead_zone() {
    assert_eq!(
        hurt(
            &Trial::aimed("mortar")
                .dummies(&[(0.0, 2.5), (12.0, 0.0), (12.0, 1.5)])
                .run(4.0)
        ),
        [false, true, true]
    );
}

#[test]
fn a_mortar_shells_the_spot_that_the_player_sets() {
    let trial = Trial::aimed("mortar")
        .field("commands: [(at: 0, order: AimTower((0, 0), None), aim: (1, -11))]");
    assert_eq!(
        hurt(&trial.dummies(&[(7.0, 0.0), (0.0, -12.0)]).run(5.0)),
        [false, true]
    );
}

#[test]
fn a_dagger_stabs_and_comes_back() {
    let report = Trial::aimed("dagger")
        .dummies(&[(4.0, 0.0)])
        .film(1.0, 1.0 / 60.0, 1.9);
    let tips: Vec<_> = seen(&report, "hazards")
        .iter()
        .map(|blade| at(blade).0)
        .collect();
    assert!(
        tips[0] < 1.0 && tips[tips.len() / 2] > 3.5 && tips[tips.len() - 1] < 1.0,
        "{tips:?}"
    );
    assert_eq!(hits(&report, 0), 1.0);
}

#[test]
fn a_sword_hand_moves_half_a_blade_out_and_stands_still_while_it_swings() {
    let report = Trial::aimed("sword")
        .dummies(&[(3.0, 0.0), (3.0, 2.0), (3.0, -2.0), (-3.0, 0.5)])
        .film(1.0, 0.02, 1.9);
    assert_eq!(hurt(&report), [true, true, true, false]);
    let blades: Vec<_> = seen(&report, "hazards").into_iter().map(joints).collect();
    assert_more(0.5, length(blades[0][0]));
    for blade in &blades[blades.len() / 2..] {
        assert_at(blade[0], (distance(blade[0], blade[1]) / 2.0, 0.0), 0.01);
    }
}

#[test]
fn a_saber_is_as_long_as_its_range_and_cuts_what_it_crosses_on_the_way_to_its_target() {
    let trial = Trial::aimed("saber").patch("heads.saber.turn_speed", 60);
    let report = trial
        .dummies(&[(0.0, 3.0), (2.6, 2.6), (2.6, -2.6)])
        .run(3.1);
    assert_eq!(hurt(&report), [true, true, false]);
    assert_at(joints(&report["end"]["hazards"][0])[1], (0.0, 4.0), 0.05);
}

#[test]
fn a_tentacle_bends_and_hurts_along_its_whole_length() {
    let report = Trial::aimed("tentacle")
        .dummies(&[(2.0, 0.0), (4.0, 0.0), (5.8, 0.0), (8.0, 0.0)])
        .film(1.4, 9.0, 1.9);
    assert_eq!(hurt(&report), [true, true, true, false]);
    assert!(
        joints(seen(&report, "hazards")[0])
            .iter()
            .any(|joint| joint.1.abs() > 0.1)
    );
}

#[test]
fn a_hangar_keeps_a_few_drones_that_fly_out_to_fight() {
    let trial = Trial::aimed("hangar")
        .field("rocks: [((3, -9), (3, 9))]")
        .dummies(&[(8.0, 0.0)]);
    let report = trial.film(10.0, 9.0, 20.0);
    let ids = |frame: &Value| {
        list(&frame["summons"])
            .iter()
            .map(|drone| drone["id"].clone())
            .collect::<Vec<_>>()
    };
    assert!((2..=6).contains(&ids(&report["end"]).len()));
    assert_eq!(ids(&frames(&report)[0]), ids(&report["end"]));
    assert_more(tower(&report, "damage_dealt"), 0.0);
}

#[test]
fn a_workshop_sets_down_sentries_that_do_not_last() {
    let report = Trial::aimed("workshop")
        .enemy((4.0, 0.0), "still: true, health: 30")
        .film(1.5, 99.0, 40.0);
    assert_eq!(
        (
            seen(&report, "summons").len(),
            list(&report["end"]["summons"]).len()
        ),
        (1, 0)
    );
    assert_eq!(tower(&report, "kills"), 1.0);
}

#[test]
fn nothing_raises_the_rate_of_a_mint() {
    let boosted = Trial::unaimed("mint")
        .with("attack_rate")
        .with("random")
        .with("omni")
        .with("spin_up");
    let plain = grey_on_the_ground(&Trial::unaimed("mint").run(20.5));
    assert_more(plain, 0.0);
    assert_eq!(
        grey_on_the_ground(&boosted.tower("power: 8").field("orb: (5, 1)").run(20.5)),
        plain
    );
}

#[test]
fn each_further_mint_yields_seven_tenths_of_the_last() {
    let one = Trial::unaimed("mint").patch("powers.head_mint.on_cast", "[Mint(Grey, 100)]");
    let three = one
        .clone()
        .another_tower(r#"at: (9, 0), head: "mint""#)
        .another_tower(r#"at: (18, 0), head: "mint""#);
    assert_near(
        grey_on_the_ground(&three.run(5.5)),
        grey_on_the_ground(&one.run(5.5)) * (1.0 + 0.7 + 0.49),
        0.01,
    );
}

/// Fills the ground round a base with modules, and counts those that add to its damage.
fn tiles_in_reach(
    base: &str,
    (width, height): (i32, i32),
    fields: &str,
    wanted: fn(i32, i32) -> bool,
) -> f64 {
    let mut trial = Trial::empty()
        .patch("rules.towers.diminishing", 1)
        .patch("modules.damage.kit.stats", "[Percent(Damage, 100)]")
        .another_tower(&format!(
            r#"at: (0, 0), base: "{base}", head: "gun", {fields}"#
        ))
        .another_tower(&format!(r#"at: (30, 0), base: "{base}", head: "gun""#));
    for (x, y) in (-4..7).flat_map(|x| (-4..7).map(move |y| (x, y))) {
        if wanted(x, y) && !((0..width).contains(&x) && (0..height).contains(&y)) {
            trial = trial.module(&format!(r#"at: ({x}, {y}), id: "damage""#));
        }
    }
    let report = trial.run(0.0);
    (tower(&report, "damage") / number(&report["towers"][1]["damage"]) - 1.0).round()
}

#[test]
fn each_base_has_its_own_reach() {
    let bases = [
        ("standard", 2, 2, 12),
        ("small", 1, 1, 8),
        ("notched", 2, 2, 28),
        ("long", 2, 3, 14),
        ("grand", 3, 3, 40),
    ];
    for (base, width, height, tiles) in bases {
        assert_eq!(
            tiles_in_reach(base, (width, height), "", |_, _| true),
            f64::from(tiles),
            "{base}"
        );
    }
    assert_eq!(
        tiles_in_reach("notched", (2, 2), "", |x, y| [-2, 3].contains(&x)
            && [-2, 3].contains(&y)),
        0.0
    );
    assert_eq!(
        tiles_in_reach("long", (3, 2), "turned: true", |x, _| x == 3),
        4.0
    );
    assert_eq!(
        tiles_in_reach("standard", (2, 2), "widened: true", |_, _| true),
        32.0
    );
}

#[test]
fn a_small_base_is_weak_and_larger_bases_fire_from_every_socket() {
    let report = Trial::unaimed("gun")
        .another_tower(r#"at: (9, 0), base: "small", head: "gun""#)
        .another_tower(r#"at: (18, 0), base: "long", head: "gun", heads: ["gun"]"#)
        .another_tower(r#"at: (27, 0), base: "grand", head: "gun", heads: ["gun", "gun"]"#)
        .another_tower("at: (36, 0)")
        .run(1.1);
    let attacks: Vec<_> = list(&report["towers"])
        .iter()
        .map(|each| number(&each["attacks"]))
        .collect();
    assert_eq!(attacks, [2.0, 2.0, 4.0, 6.0, 0.0]);
    assert_more(DAMAGE, number(&report["towers"][1]["damage"]));
    assert_more(
        tower(&report, "max_health"),
        number(&report["towers"][1]["max_health"]),
    );
}
