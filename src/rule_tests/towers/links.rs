//! One proc sets off another only if their modules share an edge.

use crate::rule_tests::harness::*;

const BLAST: TileAt = (-1, 0);
const BY_AN_EDGE: TileAt = (-1, 1);
const BY_A_CORNER: TileAt = (0, -1);

/// A gun whose every hit sets off a blast, and a slow if it has one.
fn with_blast(arena: Arena) -> Arena {
    arena
        .aimed("gun")
        .small("blast")
        .small("slow")
        .small("arc")
        .certain("blast")
        .certain("slow")
        .patch("powers.proc_blast.proc_coefficient", 1)
        .put(module("blast", BLAST))
        .put(dummy((4, 0)))
}

fn linking() -> Arena {
    with_blast(frozen().patch("rules.towers.linked_chance", 3))
}

fn links(game: &Game, tower: TileAt) -> Vec<(&'static str, &'static str)> {
    let (body, _) = game.world().structure_at(tile(tower.0, tower.1)).unwrap();
    let links = body.loadout().links.iter();
    let mut names: Vec<_> = links
        .map(|link| (link.cause.as_str(), link.effect.as_str()))
        .collect();
    names.sort();
    names
}

fn pulses(game: &Game) -> u32 {
    game.count(|event| matches!(event, Event::ProcLinked { .. }))
}

#[test]
fn a_chain_passes_an_edge_and_says_so() {
    let game = linking().put(module("slow", BY_AN_EDGE)).run(3);
    assert_more(game.procs("blast"), 3);
    assert_eq!(game.procs("slow"), 2 * game.procs("blast"));
    let from_blast_to_slow = |event: &Event| {
        matches!(*event, Event::ProcLinked { from, to }
            if from == tile(-1, 0).centre() && to == tile(-1, 1).centre())
    };
    assert_eq!(game.count(from_blast_to_slow), game.procs("blast"));
}

#[test]
fn a_corner_is_no_link_and_without_one_there_is_no_chain() {
    let game = linking().put(module("slow", BY_A_CORNER)).run(3);
    assert_eq!(links(&game, (0, 0)), []);
    assert_more(game.procs("blast"), 3);
    assert_eq!(game.procs("slow"), game.procs("blast"));
    assert_eq!(pulses(&game), 0);
}

#[test]
fn without_the_rule_procs_chain_wherever_they_are() {
    let game = with_blast(frozen()).put(module("slow", BY_A_CORNER)).run(3);
    assert_more(game.procs("slow"), game.procs("blast"));
    assert_eq!(pulses(&game), 0);
}

#[test]
fn a_slow_ends_a_chain_but_two_that_hit_link_both_ways() {
    let beside_blast = |name| links(&linking().put(module(name, BY_AN_EDGE)).start(), (0, 0));
    assert_eq!(beside_blast("slow"), [("blast", "slow")]);
    assert_eq!(beside_blast("arc"), [("arc", "blast"), ("blast", "arc")]);
    assert_eq!(beside_blast("blast"), []);
}

#[test]
fn a_link_multiplies_the_chance() {
    // A third of the gun's own hits set the slow off, but every blast does.
    let game = linking()
        .patch("modules.slow.kit.triggers.0.chance", 0.34)
        .put(module("slow", BY_AN_EDGE))
        .run(10);
    assert_more(game.procs("blast"), 10);
    assert_eq!(pulses(&game), game.procs("blast"));
    assert_more(2 * game.procs("blast"), game.procs("slow"));
}

#[test]
fn a_tower_must_reach_both_modules() {
    let game = linking()
        .put(module("slow", (-2, 0)))
        .put(tower((-3, 1)).head("gun"))
        .start();
    assert_eq!(links(&game, (0, 0)), []);
    assert_eq!(links(&game, (-3, 1)), [("blast", "slow")]);
}

#[test]
fn a_second_players_module_makes_a_link_and_its_ruin_breaks_it() {
    let helper = player().at((-7, 0)).cards(&[Part::Module(id("slow"))]);
    let mut game = linking().put(player()).put(helper).start();
    assert_eq!(game.order_by(1, Order::Play(0, placement(-1, 1))), Ok(()));
    assert_eq!(links(&game, (0, 0)), [("blast", "slow")]);
    assert_eq!(game.order_by(1, Order::Demolish(tile(-1, 1))), Ok(()));
    assert_eq!(links(game.wait(3), (0, 0)), []);
}
