//! Which bosses a seed draws, and when they come.

use crate::base::Ticks;
use crate::rule_tests::harness::*;
use std::collections::BTreeSet;

fn at_round(game: &mut Game, round: u32) -> &mut Game {
    let length = game.content().rules.run.round.ticks().0;
    game.stage(|world| world.stage().skip_to(Ticks((round - 1) * length)))
}

/// Each boss with its round, as the top bar would count down to them.
fn lineup(arena: &Arena, seed: u64) -> Vec<(u32, &'static str)> {
    let mut game = arena.clone().seed(seed).with_director().start();
    let mut lineup = Vec::new();
    while let Some(next) = game.world().next_boss() {
        lineup.push((next.round, next.boss.as_str()));
        at_round(&mut game, next.round);
    }
    lineup
}

#[test]
fn a_seed_draws_six_of_the_nine_with_the_sun_eater_last() {
    let mut met = BTreeSet::new();
    let mut openers = BTreeSet::new();
    for seed in 1..=12 {
        let drawn = lineup(&today(), seed);
        let names: BTreeSet<_> = drawn.iter().map(|&(_, name)| name).collect();
        assert_eq!(names.len(), 6, "{drawn:?}");
        assert_eq!(drawn[5].1, "sun_eater");
        openers.insert(drawn[0].1);
        met.extend(names);
    }
    assert_eq!(met.len(), 9);
    assert!(openers.len() > 3, "{openers:?}");
}

#[test]
fn each_of_the_nine_has_a_rune_of_its_own_and_a_task_from_the_start() {
    let content = today().content();
    let runes: BTreeSet<_> = content.bosses.iter().map(|(_, boss)| boss.rune).collect();
    assert_eq!(runes.len(), 9);
    for boss in content.bosses.ids() {
        assert_eq!(content[content.tasks_of(boss)[0]].at.0, 1.0, "{boss}");
    }
}

#[test]
fn a_boss_with_a_round_comes_then_and_a_mods_copy_has_no_tasks() {
    let yeti = r#"(from: "unicorn", set: {"round": 12})"#;
    let arena = today()
        .define("extend", "bosses.yeti", yeti)
        .patch("bosses.hush.round", 7);
    for seed in 1..=4 {
        let drawn = lineup(&arena, seed);
        assert_eq!(drawn[..2], [(7, "hush"), (12, "test:yeti")]);
        assert_eq!(drawn.len(), 8);
        assert!(drawn[2..].iter().all(|&(_, name)| name != "hush"));
    }
    let mut game = arena.with_director().start();
    at_round(&mut game, 12).wait(0.1);
    let yeti = game.world().bosses().next().expect("it has come");
    assert!(yeti.ordeal().is_none());
}

#[test]
fn nothing_is_drawn_after_a_finale_that_a_mod_has_given_a_round() {
    let arena = today()
        .patch("rules.bosses.rounds", "[20, 40, 60, 80]")
        .patch("bosses.sun_eater.round", 50);
    let rounds: Vec<_> = lineup(&arena, 1).iter().map(|&(round, _)| round).collect();
    assert_eq!(rounds, [20, 40, 50]);
}

#[test]
fn a_drawn_boss_is_scaled_from_its_par_to_its_round() {
    let health_in = |round: u32| {
        let mut game = frozen()
            .define("rules", "bosses", super::tasks::BOSS_RULES)
            .patch("rules.bosses.rounds", format!("[{round}]"))
            .patch("rules.enemies.health_growth", 1)
            .patch("bosses.unicorn.round", "None")
            .patch("bosses.unicorn.par", 5)
            .with_director()
            .start();
        at_round(&mut game, round).wait(0.1);
        let boss = game.world().bosses().next().expect("it has come");
        boss.max_health
    };
    assert_near(health_in(10) / health_in(5), 4, 0.001);
}

#[test]
fn a_boss_thins_its_escort_from_the_round_that_it_comes() {
    let budgets_with = |escort: f32| {
        let game = frozen()
            .patch("bosses.unicorn.round", 2)
            .patch("bosses.unicorn.escort", escort)
            .patch("rules.run.round", 1)
            .patch("rules.director.k", 0)
            .with_director()
            .run(2.5);
        let rounds = &game.world().director().rounds;
        rounds.iter().map(|round| round.budget).collect::<Vec<_>>()
    };
    let whole = budgets_with(1.0);
    assert_eq!(
        budgets_with(0.25),
        [whole[0], whole[1] * 0.25, whole[2] * 0.25]
    );
}
