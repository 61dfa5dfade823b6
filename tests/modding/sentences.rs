//! The sentences on cards.

use super::*;

fn description(sections: &str, kind: &str, id: &str) -> String {
    let scratch = Scratch::new();
    let card = entry(kind, id, &scratch.test_mod(sections)).unwrap();
    card["description"].as_str().unwrap().into()
}

#[test]
fn every_base_card_has_a_sentence_of_its_own() {
    for kind in [
        "bases",
        "heads",
        "modules",
        "fixtures",
        "scrolls",
        "gear",
        "boons",
        "runes",
        "mutations",
    ] {
        for card in json_lines(["list", kind]) {
            assert_ne!(card["description"], card["detail"], "{}", card["id"]);
            let words = card["description"].as_str().unwrap();
            assert!(
                !words.contains(['{', '[', '*']) && !words.contains(char::is_control),
                "{words}"
            );
        }
    }
}

#[test]
fn a_sentence_follows_a_patched_number_and_gives_way_to_any_other_change() {
    let tuned =
        r#"patch: {"modules.blast.kit.triggers.0.chance": 0.35, "modules.blast.name": "Boom"}"#;
    assert!(description(tuned, "modules", "blast").starts_with("35% of hits explode"));
    let changed = r#"patch: {"modules.blast.kit.triggers.0.on": Kill}"#;
    assert_says(&description(changed, "modules", "blast"), &["On a kill"]);
}

#[test]
fn a_sentence_that_asks_for_a_missing_figure_is_warned_of_and_left_out() {
    let sections = r#"patch: {"modules.blast.says": "[{chnace}] of hits leave them *burning*."}"#;
    let scratch = Scratch::new();
    assert_says(
        &warnings_of(&[&scratch.test_mod(sections)]),
        &["no figure `chnace`", "did you mean `chance`?"],
    );
    assert_says(&description(sections, "modules", "blast"), &["On a hit"]);
    let mended = sections.replace("chnace", "chance");
    assert_eq!(
        description(&mended, "modules", "blast"),
        "20% of hits leave them burning."
    );
}

#[test]
fn a_patch_reaches_into_a_pair() {
    let scratch = Scratch::new();
    let folder = scratch.test_mod(r#"patch: {"rules.trees.income.1": "much"}"#);
    assert_says(&refusal(["check", "--mod", &folder]), &["much"]);
    assert_eq!(
        warnings_of(&[&scratch.test_mod(r#"patch: {"rules.trees.income.1": 2}"#)]),
        ""
    );
}

#[test]
fn a_keyword_that_nothing_explains_is_warned_of() {
    let scratch = Scratch::new();
    let folder = scratch.test_mod(r#"patch: {"modules.blast.says": "It leaves them *brunig*."}"#);
    assert_says(&warnings_of(&[&folder]), &["keyword.brunig"]);
}

#[test]
fn a_mods_own_scenario_runs_beside_its_zip_and_its_sentence_can_name_a_scripts_argument() {
    let scratch = Scratch::new();
    let folder = scratch.test_mod(
        r#"scripts: {"toll": (file: "a.rhai", function: "toll", arguments: {"tolls": 3})},
        modules: {"bell": (name: "Bell", about: "Rings.", says: "Rings {tolls} times.", look: "damage", kind: Proc,
            kit: (triggers: [(on: Hit, then: [Script("toll")])]))}"#,
    );
    scratch.write("test/a.rhai", "fn toll() {}");
    let scenario = scratch.write(
        "test/scenarios/a.ron",
        r#"(seconds: 1, modules: [(at: (0, 0), id: "bell")])"#,
    );
    let zip = format!("{folder}.zip");
    assert!(orbward(["pack", &folder, "--out", &zip]).status.success());
    assert!(
        orbward(["scenario", &scenario, "--mod", &zip])
            .status
            .success()
    );
    assert_eq!(
        entry("modules", "test:bell", &zip).unwrap()["description"],
        "Rings 3 times."
    );
}
