//! What scripts can compute, see and do, and how their faults are told.

use super::scripts::{damage_a_hit, script_mod, scripted};
use super::*;

/// What a scenario writes to standard error with one hook.
fn told(hook: &str, body: &str, sections: &str, fields: &str) -> String {
    let scratch = Scratch::new();
    let folder = script_mod(&scratch, &[(hook, body)], sections);
    let file = scratch.write("a.ron", format!("({fields})"));
    let output = orbward(["scenario", &file, "--mod", &folder]);
    assert!(output.status.success(), "{}", stderr(&output));
    stderr(&output)
}

/// Checks, at the first hit, what each expression prints. `check` must find no fault with any.
#[track_caller]
fn assert_prints(sections: &str, fields: &str, cases: &[(&str, &str)]) {
    let mut body =
        String::from(r#"if this.recall("done") > 0 { return; } this.remember("done", 1);"#);
    for (expression, _) in cases {
        body += &format!("print({{ {expression} }});\n");
    }
    let said = told("hook: Hit", &body, sections, fields);
    let expected: Vec<_> = cases.iter().map(|(_, printed)| *printed).collect();
    assert_eq!(said.lines().collect::<Vec<_>>(), expected);
    assert_eq!(
        warnings_of(&[&script_mod(
            &Scratch::new(),
            &[("hook: Hit", &body)],
            sections
        )]),
        ""
    );
}

#[test]
fn ordinary_rhai_works() {
    let cases = [
        (r#""hits" + 3 + 0.5"#, "hits30.5"),
        ("let a = []; a.push(1); a += [2]; a.len()", "2"),
        (r#"this.subject in ["gun", "laser"]"#, "true"),
        (r#"this.subject == "base:gun""#, "true"),
        (r#"switch this.subject { "base:gun" => 1, _ => 2 }"#, "1"),
        ("[1, 2, 3][(0.5 * 3).to_int()]", "2"),
        (r#"this.subject.starts_with("g")"#, "true"),
        (
            "let m = #{b: 1}; m.a = 2; `${m.keys()} ${m.a + m.b}`",
            r#"["a", "b"] 3"#,
        ),
        ("[3, 1, 2].map(|n| n * 2).filter(|n| n > 2)", "[6, 4]"),
        ("let sum = 0; for n in range(0, 9, 3) { sum += n } sum", "9"),
        ("5 in 1..=5", "true"),
        (
            "let a = [2.5, 0.5, 1.0]; a.sort(|x, y| y - x); a",
            "[2.5, 1.0, 0.5]",
        ),
        (
            r#"["bb", "c", "aa"].order(|x, y| x.len < y.len)"#,
            r#"["c", "bb", "aa"]"#,
        ),
        ("round(hypot(3, 4)).to_int()", "5"),
        (r#"Fn("max").curry(4).call(2)"#, "4"),
        (r#""a\x1b[2Jb""#, "a[2Jb"),
    ];
    assert_prints("", RANGE, &cases);
}

#[test]
fn a_script_reads_bodies_and_finds_those_nearby() {
    let sections = r#"patch: {"heads.gun.damage": 7, "heads.gun.kit.stats": [Add(Armour, 3)]}"#;
    let fields = r#"seconds: 2, orb: (-20, 0), players: [(at: (-9, 9)), (at: (-9, -9))],
        towers: [(at: (0, 0), head: "gun")], modules: [(at: (2, 0), id: "targeting_2")],
        enemies: [(at: (5, 1), health: 900, still: true), (at: (8, 1), health: 30, still: true),
            (at: (6.5, 1), health: 20, still: true), (at: (15, 1), health: 10, still: true)]"#;
    let cases = [
        (
            "let b = this.body(this.target); [b.kind, b.x, b.y, b.max_health]",
            r#"["enemy", 5.0, 1.0, 900.0]"#,
        ),
        (
            r#"let b = this.body(this.owner); [b.kind, b.stat("Damage"), b.stat("Armour")]"#,
            r#"["tower", 7.0, 3.0]"#,
        ),
        (r#"this.body(this.owner).has_tag("Targeting2")"#, "true"),
        (r#"this.body(this.target).stacks("slowed")"#, "0"),
        (
            "this.nearby(5, 1, 3).filter(|b| b.is_horde).map(|b| b.health)",
            "[900.0, 20.0, 30.0]",
        ),
        ("this.body(this.nearby(15, 1, 0)[0].number).health", "10.0"),
        ("this.players().map(|p| p.y)", "[9.0, -9.0]"),
        ("this.players()[0].distance_to(this.players()[1])", "18.0"),
        ("[this.orb().x, this.light, this.cracks]", "[-20.0, 1.0, 0]"),
        ("this.body(99999) == ()", "true"),
    ];
    assert_prints(sections, fields, &cases);
}

#[test]
fn a_script_does_what_a_data_action_does_to_any_body_at_any_strength() {
    let body = r#"
        if this.recall("done") > 0 { return; }
        this.remember("done", 1);
        this.act(`Apply(status: "slowed", seconds: 60)`);
        this.act("Hurt(Flat(1), Fire)", this.nearby(20, 1, 1)[0], 25);
        this.act("Grant(\"live_wire\")");
    "#;
    let fields = RANGE.replace(
        "still: true)",
        "still: true), (at: (20, 1), health: 100, still: true)",
    );
    let report = scripted(&[("hook: Hit", body)], "", &fields);
    let enemies = &report["enemies"]["each"];
    assert_eq!(enemies[0]["statuses"]["slowed"], 1);
    assert_eq!(enemies[1]["damage_taken"], 25.0);
    assert_eq!(report["player"]["boons"][0]["boon"], "live_wire");

    let reads = r#"this.act(`Apply(status: "slowed", seconds: 60)`);
        let b = this.body(this.target);
        if b.stacks("slowed") == 1 && b.statuses == ["slowed"] { this.amount = 5 } else { this.amount = 0 }"#;
    let taken = damage_a_hit(&scripted(&[("hook: Hit", reads)], "", RANGE));
    assert!(taken > 4.0 && taken <= 5.0, "{taken}");
}

#[test]
fn an_action_that_calls_its_own_script_ends() {
    let body =
        r#"this.act(`Script("s0")`); this.remember("n", this.recall("n") + 1); this.amount = 1"#;
    assert_eq!(
        damage_a_hit(&scripted(&[("hook: Hit", body)], "", RANGE)),
        1.0
    );
}

#[test]
fn check_finds_misspelt_names_and_faulty_actions() {
    let scratch = Scratch::new();
    let body = r#"this.ammount = 3; this.cancle(); sqr(2); this.orb().helth;
        this.cast("gunn"); this.orb().stat("Armor"); `${flor(1)}`"#;
    let said = warnings_of(&[&script_mod(&scratch, &[("hook: Hit", body)], "")]);
    for meant in [
        "amount", "cancel", "sqrt", "health", "gun", "Armour", "floor",
    ] {
        assert_says(&said, &[&format!("did you mean `{meant}`?")]);
    }
    assert_says(&said, &["a.rhai:1:16"]);

    let body =
        r#"this.act(`Aply(status: "slowed")`); this.act(`Cast("gnu")`); this.act(`Push(${1})`)"#;
    let said = refusal(["check", "--mod", &script_mod(&scratch, &[("", body)], "")]);
    assert_says(
        &said,
        &[
            "a.rhai:1:21",
            "`Apply`?",
            "no \"gnu\" among the powers",
            "write the action out whole",
        ],
    );
}

#[test]
fn a_failure_in_play_gives_its_file_line_and_cause() {
    let scratch = Scratch::new();
    let folder = script_mod(
        &scratch,
        &[("hook: Hit", "\n  let a = [1];\n  a[this.round + 6]")],
        "",
    );
    let output = orbward(["simulate", "--seed", "1", "--rounds", "2", "--mod", &folder]);
    assert_says(&stderr(&output), &["a.rhai:3:", "out of bounds"]);
    let report = scripted(&[("hook: Hit", "\n\nthrow \"no luck\"")], "", RANGE);
    assert_eq!(report["script_errors"][0], "test:s0: a.rhai:3: no luck");
}

#[test]
fn a_greedy_script_is_stopped_at_a_limit_that_is_named() {
    let brief = RANGE.replace("seconds: 5", "seconds: 1");
    for (body, limit) in [
        (
            r#"let f = Fn("s0"); for i in 0..40 { f = Fn("s0").curry(f, f); }"#,
            "limit of `curry`",
        ),
        ("let a = [1]; loop { a = [a, a] }", "limit of 1000 items"),
        ("let a = []; a.pad(999999999, 0)", "limit of 1000 items"),
        (
            "let a = []; a.pad(900, 0); a.map(|n| { for i in 0..900 { n += i } n })",
            "limit of 20000 operations",
        ),
        ("loop { this.nearby(99) }", "more than 16 searches"),
        (
            "loop { let copy = this; copy.act(`Push(1)`) }",
            "more than 64 actions",
        ),
    ] {
        assert_says(&told("hook: Hit", body, "", &brief), &[limit]);
    }
}

#[test]
fn sorting_by_a_fickle_order_does_not_crash_the_game() {
    let body = "let a = []; for n in 0..60 { a.push(n * 37 % 61) } a.sort(|x, y| (x * 7 + y * 13) % 3 - 1); this.amount = a.len()";
    let report = scripted(&[("hook: Hit", body)], "", RANGE);
    assert_eq!(damage_a_hit(&report), 60.0);
}

#[test]
fn the_giant_slayer_hits_the_two_healthiest() {
    let folder = example("giant_slayer");
    assert_eq!(warnings_of(&[&folder]), "");
    let report = json_lines([
        "scenario",
        &format!("{folder}/scenarios/giants.ron"),
        "--mod",
        &folder,
    ])
    .remove(0);
    let is_hurt = |n: usize| number(&report["enemies"]["each"][n]["damage_taken"]) > 0.0;
    assert_eq!([1, 2, 3].map(is_hurt), [true, false, true]);
}
