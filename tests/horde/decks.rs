//! The forge's edge cases, and each deck's reach and pay-back.

use super::*;

const GUN: &str = "Craft((grey: 6, red: 4))";
/// Its ratio is off enough to cost stability.
const ROUGH_GUN: &str = "Craft((grey: 12, red: 7, white: 1))";
const THREE: &str = r#"Head("laser"), Head("gun"), Head("rocket")"#;

const NUMBERS: [(&str, &str); 7] = [
    ("heads.gun.recipe.mix", "(grey: 6, red: 4)"),
    ("rules.forge.mutation_chance", "0"),
    ("decks.stack.structure", "Stack(fresh: 10, bonus: 0.3)"),
    ("decks.queue.structure", "Queue(stability_a_second: 0.01)"),
    ("decks.hash_map.structure", "HashMap(slots: 1, merge: 0.5)"),
    ("decks.tree.structure", "Tree(depth_bonus: 0.1)"),
    ("decks.heap.structure", "Heap(discount: 0.2)"),
];

/// Gives timed orders to a player with this deck, these cards and 100 orbs of three colours.
fn timed(deck: &str, cards: &str, orders: &[(u32, &str)]) -> Value {
    let commands: String = orders
        .iter()
        .map(|(at, order)| format!("(at: {at}, order: {order}),"))
        .collect();
    let player =
        format!("(at: (-5, 0), orbs: (grey: 100, red: 100, white: 100), cards: [{cards}])");
    let seconds = orders.last().map_or(0, |(at, _)| *at);
    patched(
        &NUMBERS,
        &format!(
            r#"seconds: {seconds}.1, deck: "{deck}", players: [{player}], commands: [{commands}]"#
        ),
    )
}

fn at_once(deck: &str, cards: &str, orders: &[&str]) -> Value {
    timed(
        deck,
        cards,
        &orders.iter().map(|&order| (0, order)).collect::<Vec<_>>(),
    )
}

fn held(report: &Value) -> Vec<&str> {
    list(&report["player"]["cards"])
        .iter()
        .filter_map(|card| card["id"].as_str())
        .collect()
}

fn purse(report: &Value) -> [f64; 2] {
    ["grey", "red"].map(|colour| number(&report["player"]["orbs"][colour]))
}

fn fallen(report: &Value) -> usize {
    list(&report["end"]["pickups"]).len()
}

fn built(report: &Value, fact: &str) -> f64 {
    number(&report["end"]["structures"][0][fact])
}

#[test]
fn an_empty_small_or_unaffordable_mix_is_refused_and_costs_nothing() {
    let huge = "Craft((grey: 4294967295, red: 4294967295))";
    for deck in ["array", "heap"] {
        let report = at_once(
            deck,
            "",
            &[
                "Craft(())",
                "Craft((grey: 3, red: 2))",
                "Craft((grey: 600, red: 400))",
                huge,
            ],
        );
        assert_eq!(
            verdicts(&report),
            ["empty_mix", "mix_too_small", "too_poor", "too_poor"]
        );
        assert_eq!((held(&report).len(), purse(&report)), (0, [100.0, 100.0]));
    }
}

#[test]
fn closeness_is_stability_and_amount_is_power() {
    let report = at_once("array", "", &[GUN, ROUGH_GUN]);
    let facts = |slot: usize| {
        ["power", "stability"].map(|fact| number(&report["player"]["cards"][slot][fact]))
    };
    assert_eq!(
        (held(&report), purse(&report)),
        (vec!["gun", "gun"], [82.0, 89.0])
    );
    assert_eq!(facts(0), [1.0, 1.0]);
    assert!(facts(1)[0] == 2.0 && facts(1)[1] < 1.0);
}

#[test]
fn taking_a_card_apart_gives_half_back() {
    let report = at_once("array", "", &[GUN, "SalvageCard(0)", "SalvageCard(0)"]);
    assert_eq!(
        (verdicts(&report), purse(&report)),
        (vec!["ok", "ok", "no_card"], [97.0, 98.0])
    );
}

#[test]
fn a_card_that_does_not_fit_lands_at_your_feet_and_does_not_fade() {
    let report = timed(
        "array",
        &r#"Head("laser"),"#.repeat(8),
        &[(0, GUN), (70, "SalvageCard(99)")],
    );
    assert_eq!((held(&report), fallen(&report)), (vec!["laser"; 8], 1));
    assert_eq!(report["events"]["card_fell"], 1);
}

#[test]
fn each_deck_reaches_only_its_own_cards() {
    let reach = |deck| {
        [0, 1, 2].map(|slot| {
            verdicts(&at_once(deck, THREE, &[&format!("SalvageCard({slot})")])) == ["ok"]
        })
    };
    assert_eq!(reach("array"), [true, true, true]);
    assert_eq!(reach("stack"), [false, false, true]);
    assert_eq!(reach("queue"), [true, false, false]);
}

#[test]
fn a_stack_gives_power_to_a_card_played_fresh() {
    let [fresh, stale] = [9, 11].map(|at| {
        built(
            &timed("stack", THREE, &[(0, GUN), (at, "Play(3, (at: (0, 0)))")]),
            "power",
        )
    });
    assert_near(fresh, 1.3, 1e-4);
    assert_eq!(stale, 1.0);
}

#[test]
fn a_queue_gives_stability_to_a_card_that_waits() {
    let [hasty, patient] = [0, 5].map(|at| {
        built(
            &timed(
                "queue",
                "",
                &[(0, ROUGH_GUN), (at, "Play(0, (at: (0, 0)))")],
            ),
            "stability",
        )
    });
    assert_near(patient - hasty, 0.05, 0.01);
}

#[test]
fn a_hash_map_merges_equal_cards_and_throws_out_one_that_collides() {
    let merged = at_once("hash_map", "", &[GUN, ROUGH_GUN]);
    assert_eq!(
        (
            held(&merged),
            number(&merged["player"]["cards"][0]["power"]),
            fallen(&merged)
        ),
        (vec!["gun"], 2.5, 0)
    );
    let collided = at_once("hash_map", r#"Head("laser")"#, &[GUN]);
    assert_eq!((held(&collided), fallen(&collided)), (vec!["gun"], 1));
}

#[test]
fn a_tree_gives_its_leaves_with_power_for_their_depth() {
    // Flamethrower hangs from Gun, which hangs from Laser.
    let cards = format!(r#"{THREE}, Head("flamethrower")"#);
    let report = at_once(
        "tree",
        &cards,
        &["Play(1, (at: (0, 0)))", "Play(3, (at: (0, 0)))"],
    );
    assert_eq!(verdicts(&report), ["card_buried", "ok"]);
    assert_near(built(&report, "power"), 1.2, 1e-4);
}

#[test]
fn taking_a_trees_root_spills_it() {
    let report = at_once("tree", THREE, &["Play(0, (at: (0, 0)))"]);
    assert_eq!(
        (
            held(&report).len(),
            fallen(&report),
            built(&report, "power")
        ),
        (0, 2, 1.0)
    );
}

#[test]
fn a_heap_gives_its_most_powerful_card_and_crafts_for_less() {
    let orders = [
        "Craft((grey: 15, red: 10))",
        GUN,
        "Play(0, (at: (0, 0)))",
        "Play(4, (at: (0, 0)))",
        "Play(3, (at: (0, 0)))",
    ];
    let report = at_once("heap", THREE, &orders);
    assert_eq!(
        verdicts(&report),
        ["ok", "ok", "card_buried", "card_buried", "ok"]
    );
    assert_eq!(
        (built(&report, "power"), purse(&report).iter().sum()),
        (2.5, 200.0 - 0.8 * 35.0)
    );
}
