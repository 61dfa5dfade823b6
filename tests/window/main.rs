//! The game as a player meets it. These need a display and xdotool: `xvfb-run cargo test --test window -- --ignored`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;
mod devices;
mod driver;

use common::*;
use driver::*;
use serde_json::{Value, json};

/// Enemies come from close by and bite softly, so that a slow machine changes nothing.
const GENTLE: &str = r#"patch: {"rules.enemies.rift_distance": (9, 10), "rules.enemies.rift_warning": 1, "rules.enemies.damage_a_second": 0.05,
    "difficulties.normal.crossfire_a_second": 0.001}"#;

fn has(state: &Value, cards: Value) -> bool {
    state["structures"]
        .as_array()
        .is_some_and(|all| all.contains(&cards))
}

fn only_file_in(scratch: &Scratch, folder: &str) -> String {
    let files: Vec<_> = std::fs::read_dir(scratch.path(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].display().to_string()
}

fn walk_right(window: &Window) {
    let start = number(&window.state()["player"][0]);
    window.hold("d", |state| number(&state["player"][0]) > start + 2.0);
}

fn build_gun(window: &Window) {
    window.click("card.0");
    window.click_ground(0.0, -3.0);
    window.click("card.2");
    window.click_ground(0.0, -3.0);
    window.wait("the tower", |state| has(state, json!(["standard", "gun"])));
}

#[test]
fn with_no_display_the_game_says_so() {
    if cfg!(target_os = "linux") {
        let scratch = Scratch::new();
        let output = program()
            .arg("--no-audio")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("ORBWARD_HOME", scratch.path("home"))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot open a window"));
    }
}

#[test]
#[ignore = "needs a display"]
fn a_tower_built_by_hand_kills_and_the_replay_shows_it() {
    let _display = take_display();
    let scratch = Scratch::new();
    // An attack that fires by itself would take the tower's kills.
    let rules = scratch.test_mod(&GENTLE.replacen('{', r#"{"rules.champion": None,"#, 1));
    let window = Window::open(&scratch, &["--seed", "1", "--mod", &rules]);
    walk_right(&window);
    build_gun(&window);
    window.wait("two kills", |state| number(&state["kills"]) >= 2.0);
    window.key("Escape");
    window.quit_by("pause.quit");

    let verdict = json_lines(["verify", &only_file_in(&scratch, "home/replays")]).remove(0);
    assert_eq!(verdict["result"], "verified");
    assert_eq!(verdict["towers"][0]["heads"], json!(["gun"]));
    assert!(number(&verdict["towers"][0]["kills"]) >= 1.0, "{verdict}");
}

#[test]
#[ignore = "needs a display"]
fn five_clicks_take_a_known_recipe_from_the_forge_to_the_ground() {
    let _display = take_display();
    let scratch = Scratch::new();
    let window = Window::open(
        &scratch,
        &[
            "--seed",
            "1",
            "--no-audio",
            "--mod",
            &scratch.test_mod(GENTLE),
        ],
    );
    for button in [
        "door.forge",
        "recipe.attack_rate",
        "forge.craft",
        "forge.place",
    ] {
        window.click(button);
    }
    window.click_ground(3.0, 0.0);
    window.wait("the module", |state| has(state, json!(["attack_rate"])));
}

#[test]
#[ignore = "needs a display"]
fn a_rune_unlocked_in_one_run_is_there_after_a_restart() {
    let _display = take_display();
    let scratch = Scratch::new();
    assert_eq!(
        Window::open(&scratch, &["--seed", "2", "--no-audio"]).state()["runes"],
        json!([])
    );
    // The first boss comes at once, and wastes away.
    let early_boss = GENTLE.replacen(
        '{',
        r#"{"bosses.unicorn.round": 1, "bosses.unicorn.health": 1, "bosses.unicorn.damage": 0, "rules.bosses.ward_lasts": 0,
            "bosses.unicorn.kit.tags": [Stunned], "bosses.unicorn.kit.stats": [Add(Regen, -2)],"#,
        1,
    );
    let window = Window::open(
        &scratch,
        &[
            "--seed",
            "1",
            "--no-audio",
            "--mod",
            &scratch.test_mod(&early_boss),
        ],
    );
    window.click("boon.0");
    // It is killed rather than closed, which must not matter.
    drop(window);

    let window = Window::open(&scratch, &["--seed", "2", "--no-audio"]);
    assert_eq!(window.state()["runes"], json!([]), "it was won with a mod");
    drop(window);
    let other_mod = scratch.test_mod(GENTLE);
    let window = Window::open(
        &scratch,
        &["--seed", "2", "--no-audio", "--mod", &other_mod],
    );
    assert_eq!(window.state()["runes"], json!(["swiftness"]));
}

#[test]
#[ignore = "needs a display"]
fn a_first_run_goes_through_the_lessons_a_break_a_death_and_its_replay() {
    let _display = take_display();
    let scratch = Scratch::new();
    // Orbs fly to the player from afar, the special costs all of their life, and no crack saves them.
    let changes = r#"{"rules.hero.kit.stats.8": Add(PickupRadius, 20), "powers.shove.casting.costs": [Lifeblood(1000)],
        "rules.cracks.fatal": 1,"#;
    let rules = scratch.test_mod(&GENTLE.replacen('{', changes, 1));
    let window = Window::open(&scratch, &["--no-audio", "--mod", &rules]);
    let learned = |lesson: &str| {
        window.wait(lesson, |state| {
            list(&state["lessons"]).contains(&json!(format!("lesson.{lesson}")))
        })
    };
    window.click("title.new_run");
    window.key("7");
    window.click("new_run.start");
    walk_right(&window);
    build_gun(&window);
    learned("head");
    window.key("q");
    learned("set_down");
    window.key("q");
    learned("snatch");
    // A sweep must leave the spot. Two dashes go out and come back exactly.
    let start = number(&window.state()["player"][0]);
    for (toward, ends_at) in [(6.0, start + 4.0), (-6.0, start)] {
        window.click_ground(toward, 0.0);
        window.key("space");
        window.wait("the dash", |state| {
            (number(&state["player"][0]) - ends_at).abs() < 0.3
        });
    }
    learned("sweep");
    window.key("q");
    learned("home");
    // Wherever the base fell on the grid, one of these two is beside it.
    window.click("card.5");
    window.click_ground(1.5, -3.0);
    window.click("card.4");
    window.click_ground(-1.5, -3.0);
    learned("module");
    window.key("f");
    for button in ["recipe.damage", "forge.craft", "close"] {
        window.click(button);
    }
    learned("craft");
    window.key("Escape");
    let left_at = window.state()["tick"].clone();
    window.quit_by("pause.quit");

    let window = Window::open(&scratch, &["--no-audio"]);
    window.click("title.continue");
    assert_eq!(
        window.wait("the run", |state| state["stage"] == "playing")["tick"],
        left_at
    );
    window.click("pause.resume");
    window.click_ground(0.0, 3.0);
    xdotool("click 3");
    window.click("ending.watch");
    window.click("speed.16");
    window.wait("the death in the replay", |state| {
        state["stage"] == "watching" && state["health"] == 0.0
    });

    let replay = only_file_in(&scratch, "home/replays");
    assert!(replay.ends_with("_seed7_lost.replay"), "{replay}");
    assert_eq!(json_lines(["verify", &replay])[0]["result"], "verified");
}

#[test]
#[ignore = "needs a display"]
fn a_saved_file_is_reloaded_and_a_broken_one_leaves_the_last_good_data() {
    let _display = take_display();
    let scratch = Scratch::new();
    let write = |head: &str| {
        scratch.write(
            "field.ron",
            format!(r#"(seconds: 1, player: (0, 5), towers: [(at: (0, 0), head: "{head}")])"#),
        )
    };
    let window = Window::open(&scratch, &["--no-audio", "--scenario", &write("gun")]);
    write("laser");
    let before = window.wait("the laser", |state| {
        has(state, json!(["standard", "laser"]))
    });
    write("no_such_head");
    let after = window.wait("two more seconds", |state| {
        number(&state["tick"]) > number(&before["tick"]) + 120.0
    });
    assert!(has(&after, json!(["standard", "laser"])));
}

#[test]
#[ignore = "needs a display"]
fn a_field_saved_from_the_sandbox_runs_as_a_scenario_and_the_gallery_opens() {
    let _display = take_display();
    let scratch = Scratch::new();
    let window = Window::open(&scratch, &["--no-audio"]);
    window.click("title.sandbox");
    for toy in ["toy.standard", "toy.tesla"] {
        window.click("door.build");
        window.click(toy);
        window.click_ground(4.0, 0.0);
    }
    window.click("door.build");
    window.click("toybox.save");
    let report = json_lines(["scenario", &only_file_in(&scratch, "home/scenarios")]).remove(0);
    assert_eq!(list(&report["towers"]).len(), 1);
    assert!(
        report["towers"][0]["mounts"][0]["power"]
            .as_str()
            .unwrap()
            .contains("tesla")
    );

    window.click("door.build");
    window.click("toybox.gallery");
    let buttons = window.state()["buttons"].clone();
    window.click(
        buttons
            .as_object()
            .unwrap()
            .keys()
            .find(|name| name.starts_with("exhibit."))
            .unwrap(),
    );
    window.wait("the exhibit", |state| {
        !list(&state["structures"]).is_empty() && !has(state, json!(["standard", "tesla"]))
    });
}

#[test]
#[ignore = "needs a display"]
fn an_offer_to_a_player_with_no_window_does_not_hold_time() {
    let _display = take_display();
    let scratch = Scratch::new();
    let scenario = scratch.write(
        "field.ron",
        "(seconds: 10, players: [(at: (0, 0)), (at: (3, 0), offers: 1)])",
    );
    let window = Window::open(&scratch, &["--no-audio", "--scenario", &scenario]);
    window.wait("a second of play", |state| number(&state["tick"]) >= 60.0);
}
