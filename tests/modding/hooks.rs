//! Scripts' arguments, and the hooks on rounds, the director, building, crafting, loot and cracks.

use super::scripts::{damage_a_hit, script_mod, scripted};
use super::*;

const TWO_PLAYERS: &str = "players: [(at: (0, 4), cards: [], orbs: (grey: 500, red: 50)), (at: (2, 4), cards: [], orbs: (grey: 500, red: 50))],";

fn printed(scripts: &[(&str, &str)], sections: &str, fields: &str) -> Vec<String> {
    let scratch = Scratch::new();
    let folder = script_mod(&scratch, scripts, sections);
    let file = scratch.write("a.ron", format!("({fields})"));
    let output = orbward(["scenario", &file, "--mod", &folder]);
    assert!(output.status.success(), "{}", stderr(&output));
    stderr(&output).lines().map(String::from).collect()
}

#[test]
fn a_script_takes_arguments_that_can_be_patched() {
    let entry = r#"hook: Hit, arguments: {"by": 3, "more": 0.5, "on": true, "who": "gun"}"#;
    let body = r#"if this.argument("on") && this.subject == this.argument("who") {
        this.amount = this.argument("by") + this.argument("more"); }"#;
    assert_eq!(damage_a_hit(&scripted(&[(entry, body)], "", RANGE)), 3.5);
    let patch = r#"patch: {"scripts.s0.arguments.by": 7}"#;
    assert_eq!(damage_a_hit(&scripted(&[(entry, body)], patch, RANGE)), 7.5);

    let scratch = Scratch::new();
    let misspelt = script_mod(&scratch, &[(entry, r#"this.argument("mroe")"#)], "");
    assert_says(&warnings_of(&[&misspelt]), &["did you mean `more`?"]);
}

#[test]
fn a_script_reads_a_mods_stats_tags_and_resistances() {
    let sections = r#"stats: {"rage": (name: "Rage")}, tags: {"old": (name: "old"), "new": (name: "new")},
        elements: {"frost": (name: "frost")},
        append: {"rules.hero.kit.stats": [Add(Custom("rage"), 4), Add(Resist("frost"), 0.5)]},
        patch: {"rules.hero.kit.tags": [Custom("old")]}"#;
    let body = r#"let me = this.body(this.owner);
        print([me.stat("rage"), me.stat(`Resist("frost")`), me.has_tag("old"), me.has_tag("new")])"#;
    assert_eq!(
        printed(&[("hook: Round", body)], sections, "seconds: 1"),
        ["[4.0, 0.5, true, false]"]
    );
}

#[test]
fn each_round_calls_its_hook_for_each_player() {
    let script = ("hook: Round", "print(`${this.round} ${this.x}`)");
    let fields = format!("seconds: 3, director: true, {TWO_PLAYERS}");
    assert_eq!(
        printed(&[script], r#"patch: {"rules.run.round": 2}"#, &fields),
        ["1 0.0", "1 2.0", "2 0.0", "2 2.0"]
    );
}

#[test]
fn a_hook_scales_or_cancels_what_the_director_sends() {
    let sent = |body| {
        let report = scripted(
            &[("hook: Director", body)],
            "",
            "seconds: 8, director: true",
        );
        number(&report["enemies"]["alive"]) + number(&report["enemies"]["killed"])
    };
    let usual = sent("");
    assert!(usual > 0.0);
    assert!(sent("this.amount *= 20") > usual * 2.0);
    assert_eq!(sent("this.cancel()"), 0.0);
}

#[test]
fn building_calls_its_hook_with_the_builder_and_what_was_built() {
    let body = "print([this.subject, this.body(this.owner).x, this.body(this.target).kind])";
    let fields = format!(
        r#"seconds: 1, {TWO_PLAYERS} commands: [(at: 0.1, player: 1, order: Buy(Fixture("wall"), (at: (4, 2)))),
            (at: 0.2, order: Buy(Fixture("wall"), (at: (90, 2))))]"#
    );
    assert_eq!(
        printed(&[("hook: Build", body)], "", &fields),
        [r#"["wall", 2.0, "fixture"]"#]
    );
}

#[test]
fn a_hook_sets_the_power_of_a_crafted_card() {
    let body = "if this.x > 1 { this.amount = 9 }";
    let fields = format!(
        "seconds: 1, {TWO_PLAYERS} commands: [(at: 0.1, order: Craft((grey: 30, red: 20))),
            (at: 0.1, player: 1, order: Craft((grey: 30, red: 20)))]"
    );
    let report = scripted(&[("hook: Craft", body)], "", &fields);
    let power = |player: usize| number(&report["players"][player]["cards"][0]["power"]);
    assert_eq!(power(1), 9.0);
    assert_ne!(power(0), 9.0);
}

#[test]
fn a_hook_scales_or_cancels_loot() {
    let grey = |body| {
        let fields = RANGE.replace("health: 100000", "health: 1");
        let report = scripted(&[("hook: Loot", body)], "", &fields);
        assert_eq!(report["enemies"]["killed"], 1);
        let piles = report["end"]["loot"].as_array().unwrap().iter();
        let grey = piles.filter(|pile| pile["colour"] == "grey");
        grey.map(|pile| number(&pile["count"])).sum::<f64>()
    };
    let usual = grey("");
    assert!(usual > 0.0);
    let richer = r#"if this.subject == "circle" && this.body(this.owner).kind == "tower" { this.amount = 10 }"#;
    assert_eq!(grey(richer), usual * 10.0);
    assert_eq!(grey("this.cancel()"), 0.0);
}

#[test]
fn a_hook_keeps_a_crack_from_counting() {
    let kill = (
        "hook: Round",
        "this.act(`Hurt(Flat(100000), Fire)`, this.owner); print(this.cracks)",
    );
    let sections = r#"patch: {"rules.run.round": 2, "rules.cracks.shelter": 0.5,
        "difficulties.normal.crossfire_a_hit": 1, "difficulties.normal.crossfire_a_second": 1}"#;
    let cracks = |body| {
        let fields = "seconds: 3, director: true, light: 1, orb: (0, 0)";
        printed(&[kill, ("hook: Crack", body)], sections, fields)
    };
    assert_eq!(
        cracks("print(this.target_is_player)"),
        ["0", "true", "1", "true"]
    );
    assert_eq!(cracks("this.cancel()"), ["0", "0"]);
}

#[test]
fn the_winter_example_adds_a_keeper_a_land_an_element_and_a_scripted_rule() {
    let folder = checkout()
        .join("data/mods/deep_winter")
        .display()
        .to_string();
    assert_eq!(warnings_of(&[&folder]), "");
    let scratch = Scratch::new();
    let hurried = scratch.test_mod(r#"patch: {"rules.run.round": 1}"#);
    let harm = |keeper: &str| {
        let fields = format!(
            r#"(seconds: 3.5, director: true, light: 1, land: "deep_winter:tundra", orb: (0, 40),
                players: [(at: (0, 0), keeper: "{keeper}")], enemies: [(at: (11, 0), health: 1000, still: true)])"#
        );
        let report = json_lines([
            "scenario",
            &scratch.write("a.ron", fields),
            "--mod",
            &folder,
            "--mod",
            &hurried,
        ])
        .remove(0);
        number(&report["enemies"]["each"][0]["damage_taken"])
    };
    assert_eq!(harm("warden"), 0.0);
    assert!((4.0..=8.0).contains(&harm("deep_winter:rimewalker")));
}
