//! Trees answering what kills them, and the forecast that warns of it.

use crate::base::math;
use crate::content::Cause;
use crate::rule_tests::harness::*;
use crate::sim::{Defences, Tree, TreeId};

const COUNTERS: &str =
    "(memory: 0.7, leaning: 0.55, eagerness: 6, small_hit: 0.25, heavy_hit: 2, near: 3, afar: 7)";

/// A tower at the middle kills a row of a planted tree's members, which may buy thick hide or a mirror. No rift opens.
fn killing_with(head: &str) -> Arena {
    let victims = (4..8).map(|x| {
        let victim = enemy((x, 1)).still().health(3);
        victim.upgrades(&["resist_physical", "resist_light", "health"])
    });
    frozen()
        .define("rules", "counters", COUNTERS)
        .patch("rules.enemies.rift_warning", 1000)
        .patch("rules.run.round", 5)
        .with_director()
        .put_all([player().at((0, 40)), player().at((0, -40))])
        .put(tower((0, 0)).head(head))
        .put(module("targeting_2", (-1, 0)))
        .put_all(victims)
}

fn first_tree(game: &Game) -> &Tree {
    game.world().director().tree(TreeId(0))
}

#[test]
fn a_tree_answers_what_kills_its_members_and_nothing_else() {
    for (head, cause, answer, other) in [
        ("gun", Cause::Physical, "resist_physical", "resist_light"),
        ("laser", Cause::Light, "resist_light", "resist_physical"),
    ] {
        let mut game = killing_with(head)
            .patch("rules.counters.memory", 1)
            .run(4.9);
        assert_eq!(first_tree(&game).losses.share(cause), 1.0);
        assert_eq!(first_tree(&game).losses.share(Cause::Shots), 1.0);
        assert_eq!(first_tree(&game).losses.share(Cause::Areas), 0.0);
        let tree = first_tree(game.run_to(31));
        assert!(tree.rank_of(id(answer)) > 1, "{:?}", tree.bought);
        assert_eq!(tree.rank_of(id(other)), 1, "{:?}", tree.bought);
    }
}

#[test]
fn a_new_tree_is_born_knowing_what_killed_the_others() {
    let game = killing_with("laser")
        .patch("rules.trees.born_every", 2)
        .run(5.1);
    let newest = game.world().director().trees.last().expect("a tree");
    assert_eq!(newest.born_round, 2);
    assert_near(newest.losses.share(Cause::Light), 1, 0.001);
}

#[test]
fn a_tree_that_probes_comes_from_where_enemies_get_nearest() {
    // Three die 7 tiles out on each side but the north.
    let places = [(8, 1), (6, 6), (1, 8), (-4, 6), (-6, 1), (-4, -4), (6, -4)];
    let mut game = frozen()
        .define("rules", "counters", COUNTERS)
        .patch("adjectives.relentless.probes", true)
        .patch("rules.enemies.rift_warning", 1000)
        .patch("heads.laser.damage", 1000)
        .patch("powers.head_laser.range", 10)
        .with_director()
        .put(tower((0, 0)).head("laser"))
        .put(module("targeting_2", (-1, 0)))
        .put_all(places.map(|at| enemy(at).still().adjectives(&["relentless"])))
        .run(14.9);
    assert_eq!(game.kills(), 7);
    let planned = game.world().director().rifts.len();
    let rifts = &game.run_to(15.1).world().director().rifts[planned..];
    assert!(!rifts.is_empty());
    for rift in rifts {
        let from_north = math::wrap(rift.bearing + 90f32.to_radians());
        assert!(from_north.abs() < 0.01, "{}", rift.bearing);
    }
}

#[test]
fn padding_blunts_only_areas_and_numbness_only_procs() {
    let harm = |head: &str, upgrade: &str| {
        today()
            .put(tower((0, 0)).head(head))
            .put(module("targeting_2", (-1, 0)))
            .put(dummy((3, 1)).upgrades(&[upgrade]))
            .run(3)
            .enemy(0)
            .damage_taken
    };
    assert_eq!(harm("gun", "padding"), harm("gun", "numb"));
    assert_near(harm("pulse", "padding") / harm("pulse", "numb"), 0.9, 0.001);

    let with_proc = |upgrade: &str| {
        today()
            .patch("modules.blast.kit.triggers.0.chance", 1)
            .put(tower((0, 0)).head("gun"))
            .put_all([module("targeting_2", (-1, 0)), module("blast", (0, 2))])
            .put(dummy((5, 1)).upgrades(&[upgrade]))
            .run(3)
            .enemy(0)
            .damage_taken
    };
    assert_more(with_proc("cluster"), with_proc("numb"));
}

#[test]
fn no_head_is_stopped_altogether_by_every_answer_at_its_highest_rank() {
    let content = today().content();
    let mut bought = Vec::new();
    for (id, upgrade) in content.upgrades.iter() {
        if upgrade.answered().is_some() {
            bought.extend((0..upgrade.ranks.0).map(|_| id.as_str()));
        }
    }
    let game = today().put(dummy((0, 0)).upgrades(&bought)).start();
    let defences = Defences::of(content, first_tree(&game));
    for head in content.heads.ids() {
        let share = defences.against_head(content, head).unwrap_or(0.5);
        assert!(share > 0.05 && share < 1.0, "{head}: {share}");
    }
}

#[test]
fn the_trees_screen_foretells_what_a_tower_really_deals() {
    let against = |upgrades: &[&str]| {
        frozen()
            .put(tower((0, 0)).head("gun"))
            .put(module("targeting_2", (-1, 0)))
            .put(dummy((5, 1)).upgrades(upgrades))
            .run(4)
    };
    let plain = against(&["resist_fire"]);
    let armoured = against(&["resist_physical", "resist_physical", "armour"]);
    let world = armoured.world();
    let tower = world.bodies().body(armoured.tower(0).id);
    let foretold =
        Defences::of(world.content(), first_tree(&armoured)).against_tower(world.content(), tower);
    assert!(foretold < 0.8);
    let real = armoured.enemy(0).damage_taken / plain.enemy(0).damage_taken;
    assert_near(foretold, real, 0.01);
}

#[test]
fn the_forecast_knows_of_a_wave_well_before_it_opens() {
    let mut game = frozen()
        .define("rules", "forecast", "(lead: 12, grows_over: 1)")
        .with_director()
        .run(15.1);
    let second_round = |game: &Game| game.world().director().rounds[1].spawned;
    let last = game.world().director().rifts.last().expect("a rift");
    assert!(last.opens_at.seconds() >= 30.0, "{:?}", last.opens_at);
    let waves = game.world().waves();
    let foretold: u32 = waves.iter().map(|wave| wave.count).sum();
    let planned = game.world().director().rifts.iter().map(|rift| rift.count);
    assert_eq!(foretold, planned.sum::<u32>());
    assert!(second_round(game.run_to(29.9)) < foretold);
}

#[test]
fn armour_and_resistances_together_leave_the_least_share_of_a_hit() {
    let taken = |upgrades: &[&str]| {
        let game = today()
            .patch("rules.combat.least_through", 0.08)
            .aimed("pulse")
            .put(dummy((3, 0)).upgrades(upgrades))
            .run(1.1);
        game.enemy(0).damage_taken
    };
    let heap = [&["resist_physical"; 3][..], &["armour"; 8], &["padding"; 4]].concat();
    assert_near(taken(&heap) / taken(&[]), 0.08, 0.001);
}
