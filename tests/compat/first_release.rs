//! The first release's data folder, its example mods, the manual's tutorial mod and their scenarios.

use crate::common::{Scratch, json_lines, list, orbward};
use crate::frozen;
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs::read_to_string;

const MODS: [&str; 4] = [
    "data/mods/fireflies",
    "data/mods/long_siege",
    "data/mods/the_gambler",
    "frost",
];

fn released(name: &str) -> String {
    frozen(&format!("first-release/{name}"))
}

#[track_caller]
fn assert_checks(arguments: &[&str]) {
    let output = orbward(["check"].iter().chain(arguments));
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn its_data_folder_passes_check() {
    assert_checks(&["--data", &released("data")]);
}

#[test]
fn its_mods_pass_check_on_todays_data() {
    for folder in MODS {
        assert_checks(&["--mod", &released(folder)]);
    }
}

#[test]
fn a_run_is_the_same_whether_its_words_icons_and_sounds_are_its_own_or_borrowed() {
    let scratch = Scratch::new();
    let data = released("data");
    for file in walkdir::WalkDir::new(&data).into_iter().map(Result::unwrap) {
        let name = file.path().strip_prefix(&data).unwrap();
        let is_borrowed = ["text", "sound", "icons.ron"]
            .iter()
            .any(|part| name.starts_with(part));
        if file.file_type().is_file() && !is_borrowed {
            scratch.write(
                &format!("bare/{}", name.display()),
                std::fs::read(file.path()).unwrap(),
            );
        }
    }
    let run = |data: &str| json_lines(["simulate", "--seed", "1", "--rounds", "2", "--data", data]);
    assert_eq!(run(&scratch.path("bare")), run(&data));
}

/// What `scenario-results.txt` holds of a report.
fn results(report: &Value) -> Value {
    let towers: Vec<_> = list(&report["towers"])
        .iter()
        .map(|tower| json!([tower["alive"], tower["attacks"], tower["damage_dealt"]]))
        .collect();
    let enemies = &report["enemies"];
    json!({
        "outcome": report["outcome"],
        "commands": report["commands"],
        "casts": report["casts"],
        "procs": report["procs"],
        "script_errors": report["script_errors"],
        "player": [report["player"]["health"], report["player"]["damage_taken"]],
        "orb": report["orb"]["damage_taken"],
        "enemies": [enemies["alive"], enemies["killed"], enemies["damage_taken"]],
        "towers": towers,
    })
}

fn assert_scenarios_give_their_results(content: [&str; 2]) {
    let all = read_to_string(released("scenario-results.txt")).unwrap();
    assert_eq!(all.lines().count(), 43);
    for line in all.lines() {
        let (file, expected) = line.split_once(" = ").unwrap();
        let mut arguments = vec!["scenario".into(), released(file)];
        arguments.extend(content.map(String::from));
        if let Some(folder) = MODS.iter().find(|folder| file.starts_with(*folder)) {
            arguments.extend(["--mod".into(), released(folder)]);
        }
        let expected: Value = serde_json::from_str(expected).unwrap();
        assert_eq!(results(&json_lines(arguments)[0]), expected, "{file}");
    }
}

/// Fails if a rule that the old data lacks is not off, or not at its old value.
#[test]
fn its_scenarios_give_their_results_on_its_data() {
    assert_scenarios_give_their_results(["--data", &released("data")]);
}

/// Fails if a new system runs in a scenario that did not ask for it. Tuning is undone first, since it may change results.
#[test]
fn its_scenarios_give_their_results_on_todays_data_with_the_tuning_undone() {
    let scratch = Scratch::new();
    let undo = scratch.test_mod(&format!("patch: {{{}}}", patches_to_released_values()));
    assert_scenarios_give_their_results(["--mod", &undo]);
}

/// Numbers that the first release held in its code, with their values there. They are tuning, like those in its data.
const NUMBERS_ONCE_IN_CODE: &str = r#"
    "rules.towers.proc_growth": 1, "rules.towers.proc_diminishing": 1,
    "rules.towers.fuses": false, "rules.towers.foundations": None, "rules.towers.linked_chance": None,
    "rules.towers.trains_to_mutation": false, "rules.towers.offers_wait": false, "rules.map.richer_a_round": 0,
    "rules.towers.attack_modules_go_alone": false, "rules.structures.empower_step": None, "rules.structures.rebuilds_for_grey": None,
    "rules.structures.paid_a_blue": 2, "rules.structures.barren_blasts": false,
    "rules.combat.later_hits": 1, "rules.combat.chain_share": None, "rules.combat.boss_share_a_cast": None,
"#;

/// Sets every released definition whole, and the rules field by field, so that new systems stay switched on.
fn patches_to_released_values() -> String {
    let mut patches = String::from(NUMBERS_ONCE_IN_CODE);
    let data = released("data");
    for file in walkdir::WalkDir::new(&data).into_iter().map(Result::unwrap) {
        let name = file.path().strip_prefix(&data).unwrap();
        let is_skipped = ["mod.ron", "mods", "scenarios", "text"]
            .iter()
            .any(|part| name.starts_with(part));
        if !file.file_type().is_file() || is_skipped {
            continue;
        }
        for (table, entries) in fields(&read_to_string(file.path()).unwrap()) {
            if table == "extend" {
                continue;
            }
            let entries: BTreeMap<String, Box<RawValue>> = entries.into_rust().unwrap();
            for (id, entry) in entries {
                if table != "rules" {
                    patches += &format!("\"{table}.{id}\": {entry},\n");
                    continue;
                }
                for (field, value) in fields(entry.get_ron()) {
                    patches += &format!("\"rules.{id}.{field}\": {value},\n");
                }
            }
        }
    }
    patches
}

/// The fields of a RON struct, not yet parsed.
fn fields(text: &str) -> Vec<(String, Box<RawValue>)> {
    struct Fields;

    impl<'de> Visitor<'de> for Fields {
        type Value = Vec<(String, Box<RawValue>)>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a struct")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    let mut reader = ron::Deserializer::from_str(text).unwrap();
    reader.deserialize_struct("", &[], Fields).unwrap()
}
