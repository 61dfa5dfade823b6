//! The report of a bot's run.

use crate::common::{Scratch, json_lines, list};
use crate::{assert_has_fields, on_frozen_data};
use serde_json::json;

#[test]
fn the_report_has_every_field_of_the_first_release() {
    let stopped = on_frozen_data(&["simulate", "--seed", "3", "--rounds", "12"]);
    let lost = on_frozen_data(&["simulate", "--seed", "1", "--bot", "idle"]);
    let blessed = on_frozen_data(&["simulate", "--seed", "3", "--rounds", "25"]);
    assert_has_fields(
        &[&stopped, &lost, &blessed],
        include_str!("simulate.fields"),
    );

    assert_eq!(stopped["seed"], 3);
    assert_eq!(stopped["outcome"], "stopped");
    assert_eq!(stopped["round"], 12);
    assert_eq!(list(&stopped["rounds"]).len(), 12);
    assert_eq!(stopped["trees"][0]["adjectives"], json!(["relentless"]));
    assert_eq!(stopped["trees"][1]["born_round"], 10);
    assert_eq!(lost["outcome"], "lost");
    assert_eq!(lost["ending"], "players_dead");
}

#[test]
fn runs_are_reported_in_the_order_of_their_seeds() {
    let runs = json_lines([
        "simulate", "--bot", "idle", "--seed", "4", "--runs", "3", "--rounds", "1",
    ]);
    let seeds: Vec<_> = runs.iter().map(|run| &run["seed"]).collect();
    assert_eq!(seeds, [4, 5, 6]);
}

#[test]
fn a_bot_on_easy_data_kills_all_six_bosses_and_wins_and_its_replay_verifies() {
    let scratch = Scratch::new();
    let replay = scratch.path("win.replay");
    let easy = scratch.test_mod(
        r#"patch: {
            "rules.run.round": 2, "rules.director.max_enemies": 10, "rules.director.max_group": 1,
            "difficulties.normal.enemy_health": 0.002, "difficulties.normal.enemy_damage": 0,
            "difficulties.normal.crossfire_a_hit": 0,
        }"#,
    );
    let run = json_lines([
        "simulate", "--seed", "1", "--rounds", "300", "--mod", &easy, "--record", &replay,
    ])
    .remove(0);
    assert_eq!(run["outcome"], "won");
    assert_eq!(run["bosses_killed"], 6);

    let check = json_lines(["verify", &replay]).remove(0);
    assert_eq!(check["result"], "verified");
    assert_eq!(check["outcome"], "won");
    assert_eq!(check["hash"], run["hash"]);
}
