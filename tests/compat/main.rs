//! The two promises: what was stored with a release, or written against one, works in every later one.
//!
//! Every file in this folder but the Rust ones is frozen once its format is released: a new format adds its own.
//! The tests that must see private fields are in `src/store/` and `src/content/load/tests/`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod data_format;
mod first_release;
mod shape;
mod shapes;

use common::*;
use serde_json::{Value, json};

fn frozen(name: &str) -> String {
    checkout()
        .join("tests/compat")
        .join(name)
        .display()
        .to_string()
}

fn resume_until(round: &str) -> Value {
    json_lines([
        "simulate",
        "--resume",
        &frozen("mid-fight.save"),
        "--rounds",
        round,
    ])
    .remove(0)
}

#[test]
fn a_teams_save_and_replay_of_format_2_open_whole() {
    let save = frozen("format-2/team.save");
    let run = json_lines(["simulate", "--resume", &save, "--rounds", "16"]).remove(0);
    assert_eq!(
        ["ticks", "kills", "crafted"].map(|key| number(&run[key])),
        [14_400.0, 2_713.0, 33.0]
    );
    assert_eq!(
        [&run["mode"], &run["keeper"], &run["land"], &run["oaths"][0]],
        ["short", "tinker", "isles", "wick"]
    );
    assert_eq!(
        (list(&run["towers"]).len(), list(&run["boons"]).len()),
        (5, 4)
    );
    let played_on = json_lines(["simulate", "--resume", &save, "--rounds", "17"]).remove(0);
    assert!(number(&played_on["kills"]) > 2_713.0);

    let replay = json_lines(["verify", &frozen("format-2/team.replay")]).remove(0);
    assert!(replay["result"] == "verified" || replay["result"] == "older_rules");
    assert_eq!(replay["ticks"], 2_700);
}

#[test]
fn the_save_opens_whole() {
    let run = resume_until("68");
    assert_eq!(
        [
            "seed",
            "round",
            "ticks",
            "kills",
            "crafted",
            "bosses_killed"
        ]
        .map(|key| number(&run[key])),
        [5.0, 68.0, 61_200.0, 4_964.0, 113.0, 4.0]
    );
    assert_eq!(
        run["orbs"],
        json!({ "grey": 180, "red": 20, "green": 14, "blue": 9, "white": 12, "orange": 6 })
    );
    assert_eq!(
        (
            list(&run["towers"]).len(),
            list(&run["boons"]).len(),
            list(&run["trees"]).len()
        ),
        (16, 10, 7)
    );
    let veteran = &run["towers"][13];
    assert_eq!(
        (
            &veteran["heads"],
            number(&veteran["power"]),
            number(&veteran["level"])
        ),
        (&json!(["laser"]), 12.5, 26.0)
    );
    assert_eq!(run["trees"][0]["upgrades"][0], "heirloom:burr");
    assert_eq!(
        run["trees"][6]["adjectives"],
        json!(["smart", "heirloom:stubborn", "flying", "offensive"])
    );
}

#[test]
fn the_save_plays_on() {
    let run = resume_until("70");
    assert_eq!(
        (&run["outcome"], &run["round"]),
        (&json!("stopped"), &json!(70))
    );
    assert!(number(&run["kills"]) > 5_050.0, "{}", run["kills"]);
}

#[test]
fn the_replay_plays_to_its_recorded_end() {
    let end = json_lines(["verify", &frozen("short.replay")]).remove(0);
    assert_eq!(
        (&end["ticks"], &end["kills"], &end["cut_short"]),
        (&json!(5_400), &json!(49), &json!(false))
    );
    assert_eq!(end["towers"][0]["heads"], json!(["laser"]));
    assert!(
        end["result"] == "verified" || end["result"] == "older_rules",
        "{end}"
    );
}

#[test]
fn the_mod_loads_with_every_kind_of_definition() {
    let folder = frozen("heirloom");
    let checked = orbward(["check", "--mod", &folder]);
    assert!(
        checked.status.success(),
        "{}",
        String::from_utf8_lossy(&checked.stderr)
    );
    let entries = "bases.plinth heads.sparkler modules.chiller fixtures.fence fixtures.hedge scrolls.sparks mutations.heavy \
        decks.pouch powers.spark statuses.chilled creatures.wisp shapes.burr adjectives.stubborn upgrades.burr \
        bosses.thistle gear.cap runes.thorn gods.hearth boons.warmth difficulties.gentle";
    for (kind, id) in entries.split(' ').filter_map(|entry| entry.split_once('.')) {
        let listed = json_lines(["list", kind, "--mod", &folder]);
        assert!(
            listed
                .iter()
                .any(|entry| entry["id"] == format!("heirloom:{id}")),
            "{kind}.{id}"
        );
        assert!(
            listed.iter().all(|entry| entry["id"] != "heap"),
            "it removes that deck"
        );
    }
}

#[test]
fn the_mods_scenario_and_scripts_do_what_they_did() {
    let file = frozen("heirloom/scenarios/all.ron");
    let folder = frozen("heirloom");
    let report = json_lines(["scenario", &file, "--mod", &folder]).remove(0);
    let tower = &report["towers"][0];
    let burr = &report["enemies"]["each"][0];
    assert_eq!(
        ["max_health", "damage", "attack_rate", "range"].map(|key| number(&tower[key])),
        [333.0, 14.0, 2.0, 6.0]
    );
    assert_eq!(
        (
            number(&report["player"]["max_health"]),
            number(&report["orb"]["max_health"])
        ),
        (174.0, 777.0)
    );
    assert_eq!(burr["statuses"], json!({ "heirloom:chilled": 1 }));
    // The hook doubles every spark after the second.
    assert_eq!(
        (number(&burr["hits_taken"]), number(&burr["damage_taken"])),
        (5.0, 2.0 * 14.0 + 3.0 * 28.0)
    );
}

#[test]
fn every_id_that_a_mod_may_name_is_still_there() {
    let released = std::fs::read_to_string(frozen("base-ids.txt")).unwrap();
    for (kind, ids) in released.lines().map(|line| line.split_once(": ").unwrap()) {
        let listed = json_lines(["list", kind]);
        for id in ids.split(' ') {
            assert!(
                listed.iter().any(|entry| entry["id"] == id),
                "{kind}.{id} is gone"
            );
        }
    }
}
