//! Scenario files, and the report of running one.

use crate::common::{Scratch, assert_near, checkout, json_lines, list, number, point};
use crate::{assert_has_fields, on_frozen_data};
use serde_json::{Value, json};
use std::sync::LazyLock;

/// Runs a scenario, given as its text.
fn report_of(text: &str) -> Value {
    on_frozen_data(&["scenario", &Scratch::new().write("scenario.ron", text)])
}

static REPORT: LazyLock<Value> = LazyLock::new(|| report_of(include_str!("every_field.ron")));

/// `whole` has these fields with these values, and may have more.
#[track_caller]
fn assert_includes(whole: &Value, expected: Value) {
    for (name, value) in expected.as_object().expect("an object") {
        assert_eq!(whole.get(name), Some(value), "{name}");
    }
}

#[test]
fn the_report_has_every_field_of_the_first_release() {
    assert_has_fields(&[&REPORT], include_str!("scenario.fields"));
}

#[test]
fn players_and_the_orb_are_reported_as_the_file_set_them_out() {
    assert_eq!(REPORT["player"], REPORT["players"][0]);
    assert_includes(
        &REPORT["player"],
        json!({
            "at": [-30.0, 30.0], "side": "keepers", "clay": 2, "favour": 3,
            "orbs": {"grey": 480, "red": 2, "green": 3, "blue": 4, "white": 5, "orange": 6},
            "cards": [{"slot": 0, "id": "gun", "power": 1.0, "stability": 1.0}],
            "wears": [{"gear": "pike", "rune": "swiftness"}],
            "bag": [{"gear": "padded_vest", "rune": null}],
            "boons": [{"boon": "tailwind", "rarity": 0, "rank": 1}],
        }),
    );
    assert_eq!(list(&REPORT["player"]["offer"]).len(), 3);
    let start = &REPORT["frames"][0]["players"];
    assert_includes(&start[0], json!({"health": 50.0, "max_health": 100.0}));
    assert_eq!(start[1]["at"], json!([-40.0, 0.0]));
    assert!(point(&REPORT["players"][1]["at"]).1 < 0.0, "they walked");
    assert!(REPORT["players"][1]["form"].is_string());

    let orb = &REPORT["orb"];
    assert_includes(orb, json!({"at": [-60.0, 60.0], "carried": false}));
    assert_near(
        number(&orb["damage_taken"]),
        number(&orb["max_health"]) - number(&orb["health"]),
        1e-4,
    );
}

#[test]
fn structures_are_reported_in_the_files_order() {
    let tower = &REPORT["towers"][0];
    assert_includes(
        tower,
        json!({"part": "long", "at": [1.5, 1.0], "power": 2.0, "kills": 1, "mutations": ["glass"]}),
    );
    assert_near(number(&tower["stability"]), 0.9, 1e-4);
    assert!(number(&tower["level"]) > 4.0);
    assert_eq!(tower["damage_dealt"], REPORT["enemies"]["damage_taken"]);

    let mounts = list(&tower["mounts"]);
    let powers: Vec<_> = mounts.iter().map(|mount| &mount["power"]).collect();
    assert_eq!(powers, ["gun", "head_laser", "head_pulse"]);
    for figure in ["damage", "attack_rate", "range"] {
        assert_eq!(tower[figure], mounts[0][figure]);
    }
    let attacks: f64 = mounts.iter().map(|mount| number(&mount["attacks"])).sum();
    assert_eq!(number(&tower["attacks"]), attacks);
    assert_eq!(mounts[0]["target"], REPORT["enemies"]["each"][1]["id"]);
    assert_near(number(&mounts[2]["angle"]), 90.0, 1e-4);

    assert_includes(
        &REPORT["modules"][1],
        json!({"part": "point_blank", "power": 2.0}),
    );
    assert_includes(
        &REPORT["walls"][0],
        json!({"part": "wall", "alive": false, "health": 0.0}),
    );
    assert_near(number(&REPORT["walls"][0]["died_at"]), 2.0, 0.02);
    assert_includes(
        &REPORT["walls"][2],
        json!({"part": "gate", "at": [21.5, -19.5], "health": 40.0, "max_health": 160.0, "died_at": null}),
    );
}

#[test]
fn enemies_are_reported_in_the_files_order_and_then_bosses() {
    assert_includes(&REPORT["enemies"], json!({"alive": 4, "killed": 1}));
    let each = &REPORT["enemies"]["each"];
    assert_includes(&each[0], json!({"alive": false, "hits_taken": 1}));
    assert_near(
        number(&each[1]["damage_taken"]),
        9000.0 - number(&each[1]["health"]),
        1e-4,
    );
    assert_includes(
        &each[3],
        json!({
            "shape": "square", "side": "horde", "level": 3,
            "health": 150.0, "max_health": 200.0, "statuses": {"stunned": 1},
        }),
    );
    assert_eq!(each[3]["mounts"][0]["power"], "gun");
    assert_includes(
        &each[4],
        json!({"boss": "tortoise", "phase": 0, "stolen": 0}),
    );
}

#[test]
fn verdicts_counts_and_frames_are_reported() {
    assert_eq!(
        REPORT["commands"],
        json!(["ok", "ok", "ok", "ok", "no_such_choice", "ok", "ok"])
    );
    assert_includes(
        &REPORT["events"],
        json!({"died": 2, "fuse_lit": 1, "refused": 1, "rift_announced": 1}),
    );
    assert_includes(&REPORT["casts"], json!({"head_mortar": 1, "shove": 1}));
    assert_eq!(
        REPORT["procs"]["point_blank"],
        REPORT["casts"]["proc_point_blank"]
    );
    assert_includes(&REPORT, json!({"script_errors": [], "outcome": null}));

    assert_eq!(list(&REPORT["frames"]).len(), 3);
    assert_near(number(&REPORT["frames"][1]["seconds"]), 0.7, 1e-4);
    assert_includes(&REPORT["end"], json!({"seconds": 3.0, "ghosts": 1}));
    assert_includes(
        &REPORT["frames"][0]["loot"][0],
        json!({"colour": "orange", "count": 9}),
    );
}

#[test]
fn misses_fallen_cards_lost_machines_and_defeats_keep_their_names() {
    let report = report_of(
        r#"(
            seconds: 3, deck: "array", orb: (0, 60),
            players: [(at: (-4, 0), orbs: (grey: 90, red: 9), cards: [
                Head("gun"), Head("gun"), Head("gun"), Head("gun"), Head("gun"), Head("gun"), Head("gun"), Head("gun"),
            ])],
            walls: [(at: (0, 0), id: "green_machine")],
            towers: [(at: (20, 0), head: "beam")], modules: [(at: (19, 0), id: "targeting_2")],
            enemies: [(at: (25, 1), shape: "star", health: 9000, still: true), (at: (1, 60), level: 100)],
            commands: [
                (at: 0, order: Craft((grey: 6, red: 4))), (at: 0, order: Load((0, 0), 2)), (at: 0, order: Demolish((0, 0))),
            ],
        )"#,
    );
    assert_includes(
        &report["events"],
        json!({"card_fell": 1, "machine_lost": 1}),
    );
    assert!(number(&report["events"]["glanced"]) > 0.0);
    assert_eq!(report["outcome"], "orb_destroyed");
}

#[test]
fn the_tiles_of_timed_orders_count_from_the_middle_of_the_map() {
    let report = report_of(
        r#"(
            seconds: 3, orb: (0, 60),
            players: [(at: (-4, 0), orbs: (grey: 9000, red: 90, green: 90), cards: [Module("damage")])],
            towers: [(at: (0, 0), head: "mortar", level: 19, health: 0.5)], modules: [(at: (-1, 0), id: "targeting_2")],
            enemies: [(at: (9, 1), health: 9000, still: true), (at: (1, -11), health: 9000, still: true)],
            commands: [
                (at: 2.5, order: Rebuild((-4, 5))),
                (at: 0, order: Play(0, (at: (-4, -4)))),
                (at: 0, order: Buy(Fixture("wall"), (at: (-4, 5)))),
                (at: 0, order: Demolish((-4, 5))),
                (at: 0, order: Empower((0, 0))),
                (at: 0, order: LevelUp((0, 0))),
                (at: 0, order: Widen((0, 0))),
                (at: 0, order: RefuseMutation((0, 0))),
                (at: 0, order: Prioritise((0, 0), Weakest)),
                (at: 0, order: AimTower((0, 0), None), aim: (1, -11)),
                (at: 2.9, order: Mend((0, 0))),
                (at: 2.9, order: Recall((0, 0))),
                (at: 2.9, order: AcceptMutation((0, 0))),
            ],
        )"#,
    );
    let mut expected = vec!["ok"; 12];
    expected.push("no_mutation");
    assert_eq!(report["commands"], json!(expected));
    assert_near(
        number(&report["towers"][0]["mounts"][0]["angle"]),
        -90.0,
        1e-3,
    );
}

#[test]
fn every_file_of_the_gallery_runs_to_its_end() {
    let files = std::fs::read_dir(checkout().join("data/scenarios/familiar")).expect("the gallery");
    let paths: Vec<_> = files.map(|file| file.expect("a file").path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let path = path.display().to_string();
        let report = json_lines(["scenario", &path]).remove(0);
        assert!(number(&report["end"]["seconds"]) >= 10.0, "{path}");
        assert_eq!(report["script_errors"], json!([]), "{path}");
    }
}
