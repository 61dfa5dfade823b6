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
