//! What happens when odd parts meet.

use crate::rule_tests::harness::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

const PROCS: &str = "blast ignite arc time_bomb pull repel knockback black_hole laser_burst cross_beam tesla_host \
    seekers twin_shot shrapnel orbit_saw bouncing_saw poison_trail toxic_pool contagion stun slow sluggish reverse \
    confuse turncoat polymorph pacify blight decoy gild echo collapse rupture friction point_blank overkill halve \
    gamble frenzy leech reset";
const PROPERTIES: &str = "homing predictive random returning polar rapid_fire spin_up funnel bidirectional omni manual \
    sector artillery detector targeting_1 targeting_2 targeting_3";

fn names(list: &'static str) -> Vec<&'static str> {
    list.split(' ').collect()
}

/// Runs a grand tower with these parts in a crowd, until long after the tower is gone.
fn check_mixture(
    heads: [&str; 3],
    properties: &[&str],
    procs: &[&str],
    certain: bool,
    seed: u32,
) -> Game {
    let mut arena = today()
        .tower_trial()
        .put(
            tower((0, 0))
                .base("grand")
                .widened()
                .head(heads[0])
                .more_heads(&heads[1..]),
        )
        .put(dummy((4, 0.5)).count(8).health(1e9).wounded(0.6))
        .put(enemy((0.5, -6)).count(8).health(300).shape("diamond"))
        .put(
            dummy((0.5, 0.5))
                .health(1e6)
                .wounded(0.6)
                .adjectives(&["flying"]),
        )
        .seed(seed.into())
        .player_at((-8, 0))
        .orb_at((-1, 89))
        .patch("rules.structures.fuse", 4);
    let square = (-3..6).flat_map(|x| (-3..6).map(move |y| (x, y)));
    let ring = square.filter(|(x, y)| !((0..3).contains(x) && (0..3).contains(y)));
    for (name, at) in properties.iter().chain(procs).zip(ring) {
        arena = arena.small(name).put(module(name, at));
    }
    if certain {
        for name in procs {
            arena = arena.certain(name);
        }
    }
    let mut game = arena.start();
    assert_eq!(game.order(Order::Demolish(tile(0, 0))), Ok(()));

    // Looking at a number that is not finite fails the test.
    game.film(1, 1.0, 45);
    game.towers();
    game.modules();
    game.enemies();
    game.damage_taken_by_horde();

    let end = game.frame();
    // An enemy that outlived the tower in a shape that shoots is still shooting, at the orb.
    let survivors = game.enemies().into_iter().filter(|enemy| enemy.alive);
    let their_attacks: Vec<_> = survivors.flat_map(|enemy| enemy.mounts).collect();
    let mut left_over = end.shots.clone();
    left_over.retain(|shot| their_attacks.iter().all(|mount| mount.power != shot.power));
    assert_eq!(left_over, []);
    assert_eq!(end.warnings, []);
    assert!(
        end.hazards
            .iter()
            .all(|hazard| hazard.power == "head_spikes"),
        "a hazard never ends"
    );
    game
}

#[test]
fn a_returning_spiralling_eight_way_gun_opens_black_holes() {
    let gun = today()
        .unaimed("gun")
        .with("returning")
        .with("polar")
        .with("omni")
        .always("black_hole")
        .patch("powers.gun.pace", "Cooldown(5)");
    let film = gun.start().film(5.5, 0.1, 9);
    let outward = |shot: &SeenShot| shot.at.unit().dot(shot.velocity.unit());
    let ways: Vec<_> = shots_in(&film).iter().map(outward).collect();
    assert_eq!(film[0].shots.len(), 8);
    assert!(ways[..8].iter().all(|way| (0.1..0.7).contains(way)));
    assert!(ways.iter().filter(|way| **way < -0.99).count() >= 8);

    let game = gun.dummies([(-5, 0), (-5, 2)]).run(7.5);
    assert_eq!(game.frame().hazards[0].power, "proc_black_hole");
    assert_more(1.5, distance(game.enemy(0).at, game.enemy(1).at));
}

#[test]
fn a_vast_minefield_does_not_silence_other_heads() {
    let game = frozen()
        .unaimed("spikes")
        .with("omni")
        .patch("powers.head_spikes.pace", "PerSecond(300)")
        .put(tower((30, 0)).head("mortar").aim((41, 1)))
        .put(dummy((40, 0)))
        .run(2.5);
    assert_eq!(game.hurt(), [true]);
}

#[test]
fn every_proc_at_once_and_certain_comes_to_an_end() {
    let procs = names(PROCS);
    assert_eq!(procs.len(), 41);
    let game = check_mixture(
        ["flamethrower", "tesla", "beam"],
        &["targeting_2", "omni", "homing"],
        &procs,
        true,
        1,
    );
    let modules = game.content().modules.ids().map(Id::as_str);
    assert_eq!(modules.filter(|name| game.procs(name) > 0).count(), 41);
}

#[test]
fn random_mixtures_stay_finite_and_come_to_an_end() {
    let heads = prop::array::uniform3(select(HEADS.map(|(head, ..)| head).to_vec()));
    let procs = prop_oneof![3 => subsequence(names(PROCS), 0..20), 1 => Just(names(PROCS))];
    let mixtures = (
        heads,
        subsequence(names(PROPERTIES), 0..9),
        procs,
        any::<bool>(),
        any::<u32>(),
    );
    let config = Config {
        cases: 20,
        max_shrink_iters: 20,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&mixtures, |(heads, properties, procs, certain, seed)| {
            check_mixture(heads, &properties, &procs, certain, seed);
            Ok(())
        });
    outcome.expect("every mixture passes");
}
