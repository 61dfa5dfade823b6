//! Offers, slots, favour and altars.

use crate::*;

fn names(boons: &Value) -> Vec<&str> {
    let mut names: Vec<_> = list(boons)
        .iter()
        .map(|owned| owned["boon"].as_str().unwrap())
        .collect();
    names.sort();
    names
}

/// Only a god of the test's own is in play, with these boons.
fn pantheon(boons: &[(&str, &str)]) -> String {
    let boon = |(id, more): &(&str, &str)| {
        format!(
            r#""{id}": (name: "{id}", about: "", look: "god_void", gods: ["test:god"], {more}),"#
        )
    };
    format!(
        r#"gods: {{"god": (name: "God", title: "", about: "", look: "god_void")}}, boons: {{{}}},
        patch: {{"rules.boons.gods": ["test:god"]}}"#,
        boons.iter().map(boon).collect::<String>()
    )
}

fn player_with(sections: &str, player: &str, orders: &[&str]) -> Value {
    let commands: String = orders
        .iter()
        .map(|order| format!("(at: 0, order: {order}),"))
        .collect();
    let report = modded_scenario(
        sections,
        &format!("seconds: 0.1, players: [({player})], commands: [{commands}]"),
    );
    let mut player = report["player"].clone();
    player["commands"] = report["commands"].clone();
    player
}

#[test]
fn the_nth_offer_is_the_same_however_the_fight_went() {
    let offer = |seed, fight| {
        let fields = format!(
            r#"seconds: 11, seed: {seed}, sites: [(Altar("tide"), (0, 40))], players: [(offers: 1)], {fight}
            commands: [(at: 0, order: Choose(0))]"#
        );
        scenario(&fields)["player"]["offer"].clone()
    };
    let fight =
        r#"towers: [(at: (0, 0), head: "gun")], enemies: [(at: (1, -4), count: 30, still: true)],"#;
    assert_eq!(list(&offer(1, "")).len(), 3);
    assert_eq!(offer(1, ""), offer(1, fight));
    assert_ne!(offer(1, ""), offer(2, ""));
}

#[test]
fn a_bad_choice_is_refused_and_the_offer_waits() {
    let shown = player_with("", "offers: 1", &[])["offer"].clone();
    let refused = player_with("", "offers: 1", &["Choose(3)", "Reroll"]);
    assert_eq!(
        (&refused["commands"], &refused["offer"]),
        (&json!(["no_such_choice", "no_favour"]), &shown)
    );
    let chosen = player_with("", "offers: 1", &["Choose(0)", "Choose(0)"]);
    assert_eq!(
        (&chosen["commands"], &chosen["boons"]),
        (&json!(["ok", "no_offer"]), &json!([shown[0]]))
    );
}

#[test]
fn the_number_of_choices_is_data() {
    assert_eq!(
        list(&player_with(r#"patch: {"rules.boons.choices": 5}"#, "offers: 1", &[])["offer"]).len(),
        5
    );
}

#[test]
fn a_boon_is_offered_if_its_god_is_in_play_and_it_is_not_owned_and_all_it_requires_is() {
    let gods = pantheon(&[
        ("a", ""),
        ("b", ""),
        ("c", r#"requires: ["test:a", "test:b"]"#),
    ]);
    let offer =
        |owned| player_with(&gods, &format!("boons: [{owned}], offers: 1"), &[])["offer"].clone();
    assert_eq!(names(&offer("")), ["test:a", "test:b"]);
    assert_eq!(names(&offer(r#""test:a""#)), ["test:b"]);
    assert_eq!(names(&offer(r#""test:a", "test:b""#)), ["test:c"]);
}

#[test]
fn a_slot_is_replaced_and_a_passive_is_not() {
    let health_after = |first, second| {
        let kit = |slot, health| format!("{slot} kit: (stats: [Add(Health, {health})])");
        let gods = pantheon(&[("a", &kit(first, 1)), ("b", &kit(second, 10))]);
        let player = player_with(&gods, r#"boons: ["test:a"], offers: 1"#, &["Choose(0)"]);
        (list(&player["boons"]).len(), number(&player["max_health"]))
    };
    let (both, second) = (
        health_after("", ""),
        health_after("slot: Dash,", "slot: Dash,"),
    );
    assert_eq!((both.0, second.0), (2, 1));
    assert_near(both.1 - second.1, 1.0, 0.001);
    assert_eq!(health_after("slot: Attack,", "slot: Special,"), both);
}

#[test]
fn a_favour_rerolls_an_offer_or_ranks_up_a_boon() {
    let owner = r#"boons: ["tailwind"], offers: 1, favour: 1"#;
    let (plain, rerolled) = (
        player_with("", owner, &[]),
        player_with("", owner, &["Reroll"]),
    );
    assert!(rerolled["offer"] != plain["offer"] && rerolled["favour"] == 0);
    let ranked = player_with(
        "",
        owner,
        &[
            r#"RankUp("slag")"#,
            r#"RankUp("tailwind")"#,
            r#"RankUp("tailwind")"#,
        ],
    );
    assert_eq!(
        ranked["commands"],
        json!(["no_such_choice", "ok", "no_favour"])
    );
    assert!(ranked["boons"][0]["rank"] == 2 && number(&ranked["speed"]) > number(&plain["speed"]));
}

#[test]
fn with_nothing_eligible_the_reward_is_the_rank_that_is_shown() {
    let (gods, owner) = (
        pantheon(&[("a", "")]),
        r#"boons: ["test:a"], offers: 1, favour: 1"#,
    );
    assert_eq!(
        player_with(&gods, owner, &["Choose(0)"])["boons"][0]["rank"],
        2
    );
    assert_eq!(
        player_with(&gods, owner, &[r#"RankUp("test:a")"#])["offer"][0]["rank"],
        3
    );
    assert_eq!(
        player_with(&gods, owner, &[r#"RankUp("test:a")"#, "Choose(0)"])["boons"][0]["rank"],
        3
    );
}

#[test]
fn data_can_offer_grant_and_ask_about_boons() {
    let player = player_with("", r#"boons: ["dark_bargain"]"#, &[]);
    assert_eq!(names(&player["boons"]), ["dark_bargain", "hollow_debt"]);
    let void = std::fs::read_to_string(checkout().join("data/hero/boons/void.ron")).unwrap();
    assert_eq!(
        names(&player["offer"])
            .iter()
            .filter(|&name| void.contains(&format!("\"{name}\": (")))
            .count(),
        2
    );
    assert_eq!(
        player_with("", r#"boons: ["dark_bargain"]"#, &["Choose(0)"])["offer"],
        Value::Null
    );
}

#[test]
fn being_offered_a_boon_and_gaining_one_set_off_triggers() {
    let grant = |on, boon| format!(r#"(on: {on}, then: [Grant("{boon}")])"#);
    let triggers = format!(
        "kit: (triggers: [{}, {}])",
        grant("Offered", "tailwind"),
        grant("Acquired", "iron_skin")
    );
    let gods = pantheon(&[("a", &triggers), ("b", "")]);
    assert_eq!(
        names(&player_with(&gods, r#"boons: ["test:a"]"#, &[])["boons"]),
        ["iron_skin", "test:a"]
    );
    assert_eq!(
        names(&player_with(&gods, r#"boons: ["test:a"], offers: 1"#, &[])["boons"]),
        ["iron_skin", "tailwind", "test:a"]
    );
}

#[test]
fn an_altar_held_for_ten_seconds_gives_a_boon_of_its_god_and_a_favour_once() {
    let held = |seconds, at| {
        scenario(&format!(
            r#"seconds: {seconds}, player: {at}, sites: [(Altar("forge"), (0, 0))]"#
        ))["player"]
            .clone()
    };
    assert_eq!(
        [
            &held(9.8, "(1, 0)")["offer"],
            &held(11.0, "(6, 0)")["offer"]
        ],
        [&Value::Null; 2]
    );
    let (player, forge) = (
        held(21.0, "(1, 0)"),
        std::fs::read_to_string(checkout().join("data/hero/boons/forge.ron")).unwrap(),
    );
    assert_eq!(
        names(&player["offer"])
            .iter()
            .filter(|&name| forge.contains(&format!("\"{name}\": (")))
            .count(),
        3
    );
    assert_eq!(player["favour"], 1);
}

#[test]
fn an_altar_calls_guardians() {
    let near = |sites| {
        let report = scenario(&format!(
            "seconds: 5, director: true, player: (0, 0), sites: [{sites}]"
        ));
        list(&report["end"]["enemies"])
            .iter()
            .filter(|enemy| distance(point(&enemy["at"]), (0.0, 0.0)) < 12.0)
            .count()
    };
    assert_eq!(near(""), 0);
    assert!(near(r#"(Altar("forge"), (0, 0))"#) >= 3);
}

#[test]
fn every_third_altar_drops_runed_gear_though_the_rune_is_locked() {
    for (altars, pieces) in [(2, 0), (3, 1), (5, 1), (6, 2)] {
        let sites = r#"(Altar("grove"), (0, 40)),"#.repeat(altars);
        let report = scenario(&format!("seconds: 10.5, sites: [{sites}]"));
        let bag = list(&report["player"]["bag"]);
        assert!(
            bag.len() == pieces && bag.iter().all(|item| item["rune"].is_string()),
            "{altars}: {bag:?}"
        );
    }
}

#[test]
fn an_altar_that_is_left_ebbs() {
    let offer = |back_at: f64| {
        let report = scenario(&format!(
            r#"seconds: {}, player: (0, 0), sites: [(Altar("forge"), (0, 0))],
            commands: [(at: 6, walk: (1, 0)), (at: 7), (at: {back_at}, walk: (-1, 0)), (at: {})]"#,
            back_at + 7.0,
            back_at + 1.0,
        ));
        report["player"]["offer"].clone()
    };
    assert!(offer(7.1).is_array() && offer(14.0).is_null());
}
