use super::*;

fn problems(sections: &str) -> String {
    refusal(["check", "--mod", &Scratch::new().test_mod(sections)])
}

#[test]
fn every_problem_comes_at_once_with_its_place_its_line_and_a_suggestion() {
    // Each line, the text that its problem points at, and what is said.
    let lines = [
        (
            r#"patch: {"heads.gun.damge": 5,"#,
            "5",
            "did you mean `damage`?",
        ),
        (
            r#""heads.laser.look": "head_lazer","#,
            "\"head_lazer",
            "did you mean `head_laser`?",
        ),
        (
            r#""heads.rockett.damage": 1,"#,
            "rockett",
            "did you mean `rocket`?",
        ),
        (
            r#""powers.gun.pace": Cooldown(0),"#,
            "0",
            "0 is impossible here",
        ),
        (
            r#""powers.flamethrower.delivery": Misile(speed: 1),"#,
            "Misile",
            "did you mean `Missile`?",
        ),
        (
            r#""fixtures.wall.health": NaN,"#,
            "NaN",
            "NaN is impossible here",
        ),
        (
            r#""shapes.square.radius": -1},"#,
            "-1",
            "-1 is impossible here",
        ),
        (
            r#"gods: {"a": (name: "A", title: "", about: "", look: "gun", colur: 1),"#,
            "colur",
            "unknown field `colur`",
        ),
        (r#""a": ()},"#, "a\"", "is defined twice"),
        (
            r#"powers: {"echo": (name: "E", delivery: Direct, on_hit: [Cast("echo")])},"#,
            "echo\")",
            "a cycle among the powers:",
        ),
        (
            r#"heads: {"a": (name: "", about: "", look: "wall", power: "wall")},"#,
            "\"wall",
            "among the powers\n",
        ),
        (r#"haeds: {},"#, "haeds", "did you mean `heads`?"),
        (
            r#"remove: ["decks.stak"],"#,
            "stak",
            "did you mean `stack`?",
        ),
    ];
    let said = problems(&lines.map(|(line, ..)| format!("\n{line}")).concat());
    for (number, (line, culprit, message)) in (2..).zip(lines) {
        let place = format!(
            "content.ron:{number}:{}\n",
            line.rfind(culprit).unwrap() + 1
        );
        let problem = said.split("\n\n").find(|problem| problem.contains(message));
        assert_says(
            problem.unwrap_or_else(|| panic!("no {message:?} in:\n{said}")),
            &[&place, line],
        );
    }
}

#[test]
fn a_syntax_error_in_one_file_does_not_hide_the_problems_of_another() {
    let scratch = Scratch::new();
    scratch.write(
        "test/broken.ron",
        "(\n  patch: {\"heads.gun.damage\" 4},\n)",
    );
    scratch.write("test/latin.ron", b"// caf\xe9\n()");
    let said = refusal([
        "check",
        "--mod",
        &scratch.test_mod(r#"patch: {"heads.gun.snap": "far"}"#),
    ]);
    assert_says(
        &said,
        &[
            "broken.ron:2:",
            "latin.ron:1:7",
            "save it as UTF-8",
            "content.ron:1:",
        ],
    );
}

#[test]
fn a_recipe_too_like_another_is_offered_a_free_mix() {
    let twin = |set: &str| format!(r#"extend: {{"heads.twin": (from: "gun", set: {{{set}}})}}"#);
    let warnings = |set: &str| {
        let checked = orbward(["check", "--mod", &Scratch::new().test_mod(&twin(set))]);
        assert!(checked.status.success(), "{}", stderr(&checked));
        stderr(&checked)
    };
    let said = warnings("");
    assert_says(
        &said,
        &[
            "within a fifth of the one for \"gun\"",
            "content.ron:1:",
            "\"recipe\": None",
        ],
    );
    let mix = said
        .split_once("; it is moved to ")
        .and_then(|(_, rest)| rest.lines().next())
        .expect(&said);
    assert_eq!(warnings(&format!(r#""recipe.mix": {mix}"#)), "");
    assert!(
        entry(
            "heads",
            "test:twin",
            &Scratch::new().test_mod(&twin(&format!(r#""recipe.mix": {mix}"#)))
        )
        .is_some()
    );
}

#[test]
fn the_rules_cannot_be_removed() {
    assert_says(
        &problems(r#"remove: ["rules.orb"]"#),
        &["content.ron:1:", "`patch`"],
    );
}

#[test]
fn a_mods_scenarios_are_checked_too() {
    let scratch = Scratch::new();
    scratch.write(
        "test/scenarios/a.ron",
        "(seconds: 1,\ntowers: [(at: (0, 0), head: \"gunn\")])",
    );
    assert_says(
        &refusal(["check", "--mod", &scratch.test_mod("")]),
        &["a.ron:2:29", "did you mean `gun`?"],
    );
}

#[test]
fn what_is_too_big_or_too_deep_is_refused_with_its_limit() {
    let nested = format!("{}CarryingOrb{}", "Not(".repeat(50_000), ")".repeat(50_000));
    let said = problems(&format!(
        r#"patch: {{"modules.blast.kit.triggers.0.when": [{nested}]}}"#
    ));
    assert!(
        said.contains("limit of 64") && said.len() < 2_000,
        "{}",
        &said[..said.len().min(2_000)]
    );
    assert_says(
        &problems(&format!(
            r#"patch: {{"heads.gun{}": 1}}"#,
            ".a".repeat(50_000)
        )),
        &["limit of 64"],
    );
    assert_says(&problems(&" ".repeat(5 << 20)), &["limit of 4 MB"]);
    assert_says(
        &problems(r#"patch: {"powers.gun.pattern.count": 1000000}"#),
        &["from 1 to 256"],
    );
    let scratch = Scratch::new();
    let crowd = scratch.write(
        "crowd.ron",
        "(seconds: 1, enemies: [(at: (0, 0), count: 900000)])",
    );
    assert_says(&refusal(["scenario", &crowd]), &["at most 50000 enemies"]);
    assert_says(
        &refusal(["scenario", &scratch.write("long.ron", "(seconds: 80000)")]),
        &["at most 3600 seconds"],
    );
}

#[test]
fn a_status_is_refused_a_trigger_that_could_never_fire() {
    let said = problems(r#"patch: {"statuses.slowed.kit.triggers": [(on: Hit, then: [Push(1)])]}"#);
    assert_says(&said, &["a status has no `powers`"]);
}
