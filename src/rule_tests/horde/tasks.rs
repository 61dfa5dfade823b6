//! A boss's tasks, its ward, and its entrance, leaps and death.

use crate::rule_tests::harness::*;
use crate::sim::MAP_MIDDLE;

pub(super) const BOSS_RULES: &str = "(
    rounds: [], health_growth: 2, damage_growth: 0, lands: (8, 10), entrance: 1, leap: 1, death: 2,
    leash: 30, patience: 2, stagger: 2, bleeds: 0, escort: 0.5, ward_lasts: 30,
)";
/// By then the entrance is over and the first ring is open.
const BEGUN: f64 = 2.0;

/// A harmless Unicorn at (10, 0), a bare base at the middle, and two players, of whom the first has the orb.
fn with_task(fields: &str) -> Arena {
    let task = format!(
        r#"(boss: "unicorn", says: "Do it", look: "rune_swiftness", radius: 2, toll: 0.1, {fields})"#
    );
    frozen()
        .define("rules", "bosses", BOSS_RULES)
        .define("tasks", "job", task)
        .patch("bosses.unicorn.damage", 0)
        .patch("bosses.unicorn.speed", 0)
        .patch("bosses.unicorn.phases.0.moves", r#"["unicorn_stamp"]"#)
        .patch("powers.unicorn_stamp.on_hit", "[]")
        .light(1)
        .put_all([player().at((0, 20)), player().at((0, -20))])
        .put(tower((-1, -1)))
        .put(boss("unicorn", (10, 0)))
}

fn rings(game: &Game) -> Vec<Vec2> {
    let tasks = game
        .world()
        .bosses()
        .filter_map(|boss| boss.ordeal()?.task.as_ref());
    let rings = tasks.flat_map(|task| &task.rings);
    rings.map(|ring| ring.pos - MAP_MIDDLE.corner()).collect()
}

fn wards_broken(game: &Game) -> u32 {
    game.count(|event| matches!(event, Event::WardBroke { .. }))
}

fn health_share(game: &Game) -> f32 {
    game.enemy(0).health / game.enemy(0).max_health
}

/// A gun that reaches the boss, and would kill it with one shot.
fn with_great_gun(arena: Arena) -> Arena {
    arena
        .patch("heads.gun.damage", 10_000_000)
        .put(tower((5, 0)).head("gun"))
        .put(module("targeting_2", (4, 0)))
}

#[test]
fn no_damage_takes_a_boss_past_a_task_and_then_nothing_aims_at_it() {
    let mut game = with_great_gun(with_task("at: 0.6, goal: Hold")).run(0.9);
    assert_eq!(health_share(&game), 1.0, "it is making its entrance");
    let shots = game.run_to(4).tower(1).attacks();
    assert_near(health_share(&game), 0.6, 0.001);
    assert_eq!(game.run_to(8).tower(1).attacks(), shots);
    assert_near(health_share(&game), 0.6, 0.001);
}

#[test]
fn it_takes_a_moment_to_die_and_then_rewards_both_players() {
    let mut game = with_great_gun(with_task("at: 1, goal: Hold")).run(BEGUN);
    let ring = rings(&game)[0];
    game.move_player(1, ring).wait(1.5);
    assert_eq!(game.count(|event| matches!(event, Event::BossFelled(_))), 1);
    assert!(game.enemy(0).alive);
    assert!(!game.wait(2).enemy(0).alive);
    assert!(game.players().iter().all(|player| player.offer.is_some()));
}

#[test]
fn each_ring_is_held_for_its_time_by_any_player_and_the_boss_then_pays_the_toll() {
    let mut game = with_task("at: 1, goal: Hold, times: 2, at_once: 2, seconds: 2").run(BEGUN);
    let laid = rings(&game);
    game.move_player(0, laid[0]).wait(1).move_player(1, laid[1]);
    assert_eq!(rings(game.wait(1.5)), [laid[1]]);
    assert_eq!(wards_broken(&game), 0);
    assert_eq!(wards_broken(game.wait(0.6)), 1);
    assert_near(health_share(&game), 0.9, 0.001);
}

#[test]
fn only_the_carrier_sweeps_or_shines() {
    for goal in ["Sweep", "Shine"] {
        let mut game = with_task(&format!("at: 1, goal: {goal}")).run(BEGUN);
        let ring = rings(&game)[0];
        assert_eq!(wards_broken(game.move_player(1, ring).wait(0.5)), 0);
        assert_eq!(wards_broken(game.move_player(0, ring).wait(0.1)), 1);
    }
}

#[test]
fn a_dark_orb_does_not_shine() {
    let mut game = with_task("at: 1, goal: Shine").light(0).run(BEGUN);
    assert_eq!(wards_broken(game.move_player(0, (9, 0)).wait(1)), 0);
}

#[test]
fn a_boss_that_is_chased_flees_and_recoils_when_it_is_caught() {
    let mut game = with_task("at: 1, goal: Chase, times: 2, recoil: 8")
        .patch("bosses.unicorn.speed", 3)
        .patch("powers.unicorn_stamp.range", 0.1)
        .run(BEGUN);
    let pursuer = game.enemy(0).at + Vec2::new(4.0, 0.0);
    game.move_player(1, pursuer).wait(0.8);
    assert_more(distance(game.enemy(0).at, pursuer), 5.5);

    let caught_at = game.enemy(0).at;
    game.move_player(1, caught_at).wait(0.7);
    assert_more(distance(game.enemy(0).at, caught_at), 6);
    assert_eq!(wards_broken(&game), 0);
    let again = game.enemy(0).at;
    assert_eq!(wards_broken(game.move_player(1, again).wait(0.2)), 1);
}

#[test]
fn what_is_fetched_counts_only_when_its_bearer_brings_it() {
    let mut game = with_task("at: 1, goal: Fetch").run(BEGUN);
    let ring = rings(&game)[0];
    game.move_player(1, ring).wait(0.1).move_player(1, (0, -20));
    assert_eq!(wards_broken(game.move_player(0, (9, 0)).wait(0.5)), 0);
    assert_eq!(wards_broken(game.move_player(1, (9, 0)).wait(0.1)), 1);
}

#[test]
fn bait_must_be_set_down_and_the_boss_must_come_to_it() {
    let mut game = with_task("at: 1, goal: Bait")
        .patch("bosses.unicorn.speed", 4)
        .patch("powers.unicorn_stamp.range", 0.1)
        .run(BEGUN);
    let ring = rings(&game)[0];
    assert_eq!(wards_broken(game.move_player(0, ring).wait(6)), 0);
    assert!(distance(game.enemy(0).at, ring) < 3.0);
    assert_eq!(wards_broken(game.must(Order::ToggleOrb).wait(0.1)), 1);
}

#[test]
fn the_carrier_can_never_get_behind_a_boss_but_their_friend_can() {
    let mut game = with_task("at: 1, goal: Flank").run(BEGUN);
    for _ in 0..3 {
        let ring = rings(&game)[0];
        assert_eq!(wards_broken(game.move_player(0, ring).wait(0.2)), 0);
    }
    let ring = rings(&game)[0];
    assert_eq!(wards_broken(game.move_player(1, ring).wait(0.1)), 1);
}

#[test]
fn a_snare_catches_a_charge_and_ends_it() {
    let arena = with_task(r#"at: 1, goal: Lure, moves: ["unicorn_charge"]"#)
        .patch("powers.unicorn_charge.range", 19)
        .patch("powers.unicorn_charge.only", "[Player]")
        .patch("powers.unicorn_charge.on_hit", "[]");
    let mut game = arena.run(BEGUN);
    let ring = rings(&game)[0];
    game.move_player(1, ring).wait(1);
    assert_eq!(wards_broken(&game), 0, "it is only winding up");
    assert_eq!(wards_broken(game.wait(1.6)), 1);
    assert!(distance(game.enemy(0).at, ring) < 3.5);
}

#[test]
fn a_boss_bleeds_once_its_task_is_done_but_not_if_its_ward_merely_fails() {
    let arena = with_task("at: 1, goal: Hold").patch("rules.bosses.bleeds", 0.02);
    let mut done = arena.run(BEGUN);
    let ring = rings(&done)[0];
    assert_near(health_share(done.move_player(1, ring).wait(5)), 0.8, 0.01);

    let mut ignored = arena.run(30.5);
    assert_eq!(wards_broken(&ignored), 0);
    assert_eq!(wards_broken(ignored.run_to(33)), 1);
    assert_eq!(health_share(&ignored), 1.0);
}

#[test]
fn the_director_spends_less_while_a_boss_with_tasks_lives() {
    let budget = |arena: Arena| arena.with_director().run(0.1).world().director().rounds[0].budget;
    let with_boss = with_task("at: 1, goal: Hold");
    let with_plain_boss = with_boss.clone().patch("tasks.test:job.boss", r#""hush""#);
    assert_near(budget(with_boss) / budget(with_plain_boss), 0.5, 0.001);
}

#[test]
fn a_boss_that_is_left_behind_or_walled_in_by_rock_leaps_to_the_orb() {
    let arena = with_task("at: 1, goal: Hold");
    let mut left_behind = arena.run(BEGUN);
    left_behind.move_player(0, (-50, 0)).wait(3);
    assert!(
        distance(left_behind.enemy(0).at, (10, 0)) < 0.1,
        "a player is near it"
    );
    left_behind.move_player(1, (-50, 5)).wait(3);
    assert_near(distance(left_behind.enemy(0).at, (-50, 0)), 9, 0.12);

    let walled_in = arena
        .patch("bosses.unicorn.speed", 2)
        .rock((8, -2), (12, -2))
        .rock((8, 2), (12, 2))
        .rock((8, -2), (8, 2))
        .rock((12, -2), (12, 2))
        .run(10);
    assert!(distance(walled_in.enemy(0).at, (0, 20)) < 10.0);
}

#[test]
fn a_scenario_without_a_living_orb_has_no_tasks() {
    let mut arena = with_great_gun(with_task("at: 1, goal: Hold"));
    arena.scenario.light = None;
    assert!(!arena.run(2).enemy(0).alive);
}

#[test]
fn the_builder_does_the_first_task_of_every_boss() {
    for name in today().content().bosses.ids() {
        let mut game = today()
            .difficulty("calm")
            .light(1)
            .player_at((0, 3))
            .put(tower((-1, -1)))
            .put(boss(name.as_str(), (9, 0)))
            .start();
        while wards_broken(&game) == 0 && game.now().seconds() < 35.0 {
            game.let_bot_play(Bot::Builder, 1);
        }
        assert_eq!(wards_broken(&game), 1, "{name}");
        assert!(health_share(&game) < 0.95, "{name} paid no toll");
    }
}
