//! Thieves: what they take, catching them, and what their trees get if they escape.

use crate::base::Ticks;
use crate::rule_tests::harness::*;
use crate::sim::{MAP_MIDDLE, Swag};

const THIEVES: &str = "(
    first: 1, every: 100, before_a_boss: 20, kit: (tags: [Flying]), comes_from: (8, 20), least_blue: 5,
    bolt: 4, getaway: (20, 20), caught_within: 1.4,
)";

/// One enemy 12 tiles from the middle and two players far off. No rift opens.
fn with_thieves() -> Arena {
    frozen()
        .define("rules", "thieves", THIEVES)
        .patch("rules.enemies.speed", 4)
        .patch("rules.enemies.rift_warning", 1000)
        .with_director()
        .put_all([player().at((0, 40)), player().at((0, -40))])
        .put(enemy((14, 0)).health(1).upgrades(&["health"]))
}

fn with_module() -> Arena {
    with_thieves()
        .put(tower((0, 0)).head("gun"))
        .put(module("targeting_2", (2, 0)).power(3))
}

fn taken(game: &Game) -> Option<Swag> {
    game.events().iter().find_map(|event| match *event {
        Event::ThiefTook { swag, .. } => Some(swag),
        _ => None,
    })
}

fn thieves(game: &Game) -> u32 {
    game.count(|event| matches!(event, Event::ThiefCame(_)))
}

/// Half a second after the theft, which takes at most 8.
fn robbed(arena: &Arena) -> Game {
    let mut game = arena.start();
    while taken(&game).is_none() {
        assert!(game.wait(0.1).now().seconds() < 8.0, "nothing was taken");
    }
    game.wait(0.5);
    game
}

#[test]
fn it_takes_a_module_from_under_the_guns_and_whoever_runs_into_it_puts_that_back() {
    let mut game = robbed(&with_module());
    assert_eq!(
        taken(&game),
        Some(Swag::Part(Part::Module(id("targeting_2"))))
    );
    assert_eq!(game.frame().structures.len(), 1);

    let thief = game.enemy(0).at;
    game.move_player(1, thief).wait(0.1);
    assert!(!game.enemy(0).alive);
    let (_, module) = game.world().structure_at(tile(2, 0)).expect("it is back");
    assert_eq!(module.card.power, 3.0);
    assert!(game.world().ghosts().is_empty());
}

#[test]
fn one_that_gets_away_buys_its_tree_something_at_once() {
    let arena = with_module();
    let mut game = robbed(&arena);
    game.run_to(14);
    let Some(&Event::ThiefEscaped {
        tree, bought, at, ..
    }) = game
        .events()
        .iter()
        .find(|event| matches!(event, Event::ThiefEscaped { .. }))
    else {
        panic!("it is still at {:?}", game.enemy(0).at);
    };
    assert_near(distance(at - MAP_MIDDLE.corner(), (2, 0)), 20, 0.1);
    let tree = game.world().director().tree(tree);
    assert_eq!(bought, Some(id("health")));
    assert_eq!(tree.rank_of(id("health")), 2);
    assert_eq!(tree.plunder.len(), 1);
    assert_eq!(game.world().ghosts().len(), 1);
}

#[test]
fn it_takes_a_heap_of_blue_orbs_but_not_a_few() {
    let few = with_thieves().loot(OrbColour::Blue, 4, (0, 0));
    assert_eq!(thieves(&few.run(3)), 0);

    let mut game = robbed(&with_thieves().loot(OrbColour::Blue, 9, (0, 0)));
    assert_eq!(taken(&game), Some(Swag::Blue(9)));
    let before = game.players()[1].orbs.blue;
    let thief = game.enemy(0).at;
    game.move_player(1, thief).wait(1);
    assert_eq!(game.players()[1].orbs.blue, before + 9);
}

#[test]
fn it_rejoins_the_fight_if_its_quarry_is_taken_first() {
    let mut game = with_thieves().loot(OrbColour::Blue, 9, (0, 0)).run(1.5);
    assert_eq!(thieves(&game), 1);
    game.move_player(1, (0, 0)).wait(0.5);
    assert!(game.world().director().heist.is_none());
    assert_eq!(game.enemy(0).mounts.len(), 1, "it has its bite again");
}

#[test]
fn none_comes_during_a_boss_or_an_altar_or_just_before_a_boss() {
    assert_eq!(thieves(&with_module().run(2)), 1);
    assert_eq!(
        thieves(&with_module().put(boss("tortoise", (60, 0))).run(2)),
        0
    );

    let altars = "(first: 0, every: 60, at_once: 1, lasts: 30, distance: (18, 24), clears: 6)";
    assert_eq!(
        thieves(&with_module().define("rules", "altars", altars).run(2)),
        0
    );

    // The frozen Unicorn comes after 285 seconds.
    let mut game = with_module().start();
    game.stage(|world| world.stage().skip_to(Ticks::from_seconds(272.0)));
    assert_eq!(thieves(game.wait(2)), 0);
}

#[test]
fn an_altar_waits_for_a_thief() {
    let altars = "(first: 2, every: 60, at_once: 1, lasts: 30, distance: (18, 24), clears: 6)";
    let mut game = robbed(&with_module().define("rules", "altars", altars));
    assert!(game.world().sites().is_empty());
    assert_eq!(game.run_to(14).world().sites().len(), 1);
}
