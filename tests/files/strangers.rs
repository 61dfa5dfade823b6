//! A stranger's file ends quickly, and cannot drive the terminal.

use super::*;

#[test]
fn no_control_character_of_a_file_is_printed() {
    let scratch = Scratch::new();
    let escape = "\u{1b}[31m\u{9b}\r";
    let folder = scratch.test_mod(r#"patch: {"heads.gun.name": "G\u{1b}[31m\u{9b}un\nfake line"}"#);
    let scenario = scratch.write(
        "s.ron",
        format!("(seconds: 1, towers: [(at: (0, 0), head: {escape:?})])"),
    );
    let replay = scratch.write(&format!("{escape}.replay"), "");
    for command in [
        vec!["list", "heads", "--mod", &folder],
        vec!["list", "heads", "--json", "--mod", &folder],
        vec!["scenario", &scenario],
        vec!["verify", &replay],
    ] {
        let output = orbward(&command);
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_safe = |line: &str| !line.contains(char::is_control) && !line.starts_with("fake");
        assert!(
            !said.is_empty() && said.split('\n').all(is_safe),
            "{command:?}: {said:?}"
        );
    }
}

#[test]
fn boons_that_bring_offers_come_to_an_end_for_each_player() {
    let greed = r#"patch: {"rules.hero.kit.triggers": [(on: Acquired, then: [Offer()])]}"#;
    let choices = "(at: 0, order: Choose(0)), (at: 0, player: 1, order: Choose(0)),".repeat(80);
    let report = modded_scenario(
        greed,
        &format!(
            "seconds: 0, players: [(at: (0, 0), offers: 1), (at: (3, 0), offers: 1)], commands: [{choices}]"
        ),
    );
    let chosen = list(&report["commands"])
        .iter()
        .filter(|verdict| *verdict == "ok");
    assert!(chosen.count() <= 2 * 64);
    assert!(
        list(&report["players"])
            .iter()
            .all(|player| player["offer"].is_null())
    );
}

#[test]
fn a_report_too_large_to_hold_is_refused_but_its_summary_is_not() {
    let scratch = Scratch::new();
    let frames = "0,".repeat(300);
    let scenario = scratch.write(
        "s.ron",
        format!("(seconds: 0, enemies: [(at: (0, 0), count: 1000)], frames: [{frames}])"),
    );
    assert!(orbward(["scenario", &scenario]).status.success());
    let output = orbward(["scenario", &scenario, "--json"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 250000 things"));
}

const GUN_AND_CROWD: &str = r#"player: (-3, 4), orb: (-9, 0), towers: [(at: (0, 0), head: "gun")],
    modules: [(at: (2, 0), id: "targeting_2")], enemies: [(at: (6, 1), count: 30, health: 100000, still: true)]"#;

#[test]
fn hits_that_call_a_script_that_casts_share_one_budget() {
    let scratch = Scratch::new();
    scratch.write("test/echo.rhai", r#"fn echo() { this.cast("burst"); }"#);
    let folder = scratch.test_mod(
        r#"scripts: {"echo": (file: "echo.rhai", function: "echo", hook: Hit)},
        powers: {"burst": (name: "B", delivery: Burst(radius: 3), pattern: (from: Target), damage: (amount: Flat(0.01)))}"#,
    );
    let scenario = scratch.write("s.ron", format!("(seconds: 1, {GUN_AND_CROWD})"));
    let report = json_lines(["scenario", &scenario, "--mod", &folder]).remove(0);
    let bullets = number(&report["towers"][0]["attacks"]);
    let bursts = number(&report["casts"]["test:burst"]);
    assert!(
        bursts > 30.0 && bursts <= 1_000.0 * bullets,
        "{bursts} from {bullets}"
    );
}

#[test]
fn broods_stop_at_a_limit_that_no_mod_can_raise() {
    let report = modded_scenario(
        r#"patch: {"rules.director.max_enemies": 1000000,
            "shapes.circle.kit.triggers": [(on: Every(0.02), then: [Brood("circle", 30)])]}"#,
        "seconds: 0.1, enemies: [(at: (9, 0), count: 30, still: true)]",
    );
    assert_eq!(report["enemies"]["alive"], 10_000);
}
