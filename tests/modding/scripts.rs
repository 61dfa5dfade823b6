use super::*;

/// Writes a mod with one script for each `(its further fields, its body)`. They are called `s0`, `s1` and so on.
pub fn script_mod(scratch: &Scratch, scripts: &[(&str, &str)], sections: &str) -> String {
    let (mut entries, mut code) = (String::new(), String::new());
    for (n, (fields, body)) in scripts.iter().enumerate() {
        entries += &format!(r#""s{n}": (file: "a.rhai", function: "s{n}", {fields}),"#);
        code += &format!("fn s{n}() {{ {body} }}\n");
    }
    scratch.write("test/a.rhai", code);
    scratch.test_mod(&format!("scripts: {{{entries}}}, {sections}"))
}

pub fn scripted(scripts: &[(&str, &str)], sections: &str, fields: &str) -> Value {
    let scratch = Scratch::new();
    let folder = script_mod(&scratch, scripts, sections);
    json_lines([
        "scenario",
        &scratch.write("a.ron", format!("({fields})")),
        "--mod",
        &folder,
    ])
    .remove(0)
}

pub fn damage_a_hit(report: &Value) -> f64 {
    let enemy = &report["enemies"]["each"][0];
    number(&enemy["damage_taken"]) / number(&enemy["hits_taken"])
}

#[test]
fn hit_hooks_change_the_amount_in_order_of_priority() {
    let set = ("hook: Hit, priority: 1", "this.amount = 5");
    let double = "this.amount *= 2";
    assert_eq!(
        damage_a_hit(&scripted(&[("hook: Hit", double), set], "", RANGE)),
        10.0
    );
    assert_eq!(
        damage_a_hit(&scripted(
            &[("hook: Hit, priority: 2", double), set],
            "",
            RANGE
        )),
        5.0
    );
}

#[test]
fn a_hit_hook_cancels_the_hits_of_one_power() {
    let taken = |power: &str| {
        let body = format!(r#"if this.subject == "{power}" {{ this.cancel() }}"#);
        number(&scripted(&[("hook: Hit", &body)], "", RANGE)["enemies"]["damage_taken"])
    };
    assert!(taken("gun") == 0.0 && taken("other") > 0.0);
}

#[test]
fn an_offer_hook_sets_the_god_and_the_count_or_cancels() {
    let sections = r#"gods: {"own": (name: "", title: "", about: "", look: "gun")}, boons: {
        "a": (name: "", about: "", look: "gun", gods: ["own"]), "b": (name: "", about: "", look: "gun", gods: ["own"]),
        "c": (name: "", about: "", look: "gun", gods: ["own"])}"#;
    let offer = |body| {
        scripted(
            &[("hook: Offer", body)],
            sections,
            "seconds: 0, players: [(offers: 1)]",
        )["player"]["offer"]
            .take()
    };
    let choices = offer(r#"this.god = "own"; this.count = floor(2.5)"#);
    assert_eq!(list(&choices).len(), 2);
    assert!(
        list(&choices)
            .iter()
            .all(|choice| choice["boon"].as_str().unwrap().starts_with("test:")),
        "{choices}"
    );
    assert!(offer("this.cancel()").is_null());
}

#[test]
fn an_acquire_hook_sets_the_rarity_or_cancels() {
    let fields = r#"seconds: 0, players: [(boons: ["live_wire"])]"#;
    let boons = |body| scripted(&[("hook: Acquire", body)], "", fields)["player"]["boons"].take();
    assert_eq!(boons("")[0]["rarity"], 0);
    assert_eq!(
        boons(r#"if this.subject == "live_wire" { this.rarity += 1 }"#)[0]["rarity"],
        1
    );
    assert_eq!(boons("this.rarity = 99")[0]["rarity"], 2);
    assert!(list(&boons("this.cancel()")).is_empty());
}

#[test]
fn a_proc_hook_scales_the_amount_and_the_radius_or_cancels() {
    let sections = r#"patch: {"modules.blast.kit.triggers.0.chance": 1, "powers.proc_blast.delivery.radius": 1}"#;
    let fields = r#"seconds: 5, towers: [(at: (0, 0), head: "gun")],
        modules: [(at: (2, 0), id: "targeting_2"), (at: (-1, 0), id: "blast")],
        enemies: [(at: (5, 1), health: 100000, still: true), (at: (5.8, 1), health: 100000, still: true), (at: (7.5, 1), health: 100000, still: true)]"#;
    let bystanders = |body| {
        let report = scripted(&[("hook: Proc", body)], sections, fields);
        [1, 2].map(|n| number(&report["enemies"]["each"][n]["damage_taken"]))
    };
    let [near, far] = bystanders("");
    assert!(near > 0.0 && far == 0.0);
    assert_near(bystanders("this.amount = 3")[0], near * 3.0, 0.01);
    assert!(bystanders("this.radius = 3")[1] > 0.0);
    assert_eq!(
        bystanders(r#"if this.subject == "blast" { this.cancel() }"#),
        [0.0, 0.0]
    );
}

#[test]
fn a_condition_counts_in_memory_and_an_action_casts() {
    let third = r#"this.remember("n", this.recall("n") + 1); this.recall("n") % 3 == 0"#;
    let sections = r#"powers: {"ping": (name: "", delivery: Direct)},
        patch: {"heads.gun.kit.triggers": [(on: Hit, when: [Script("s0")], then: [Script("s1")])]}"#;
    let report = scripted(
        &[("", third), ("", r#"this.cast("ping")"#)],
        sections,
        RANGE,
    );
    let hits = number(&report["enemies"]["each"][0]["hits_taken"]);
    assert!(hits >= 3.0);
    assert_eq!(number(&report["casts"]["test:ping"]), (hits / 3.0).floor());
}

#[test]
fn a_faulty_script_is_stopped_and_named_while_the_others_go_on_with_their_memory() {
    let counter = (
        "hook: Hit",
        r#"this.remember("n", this.recall("n") + 1); this.amount = this.recall("n")"#,
    );
    let expected = damage_a_hit(&scripted(&[counter], "", RANGE));
    for body in [
        "loop {}",
        "this.s1()",
        r#"let s = "a"; loop { s += s }"#,
        "this.amount = 0.0 / 0.0",
        "this = 1",
        "this.cancle()",
        "timestamp()",
        "sleep(100)",
        r#"this.cast("nothing")"#,
        r#"this.god = "nobody""#,
        r#"for n in 0..99 { this.cast("gun") }"#,
    ] {
        let report = scripted(&[counter, ("hook: Hit", body)], "", RANGE);
        let errors = list(&report["script_errors"]);
        assert!(
            errors.len() == 1 && errors[0].as_str().unwrap().starts_with("test:s1: "),
            "{body}: {errors:?}"
        );
        assert_eq!(damage_a_hit(&report), expected, "{body}");
    }
}

#[test]
fn a_hook_that_sets_itself_off_does_not_hang_the_game() {
    let sections =
        r#"powers: {"ping": (name: "", delivery: Direct, damage: (amount: Flat(0.001)))}"#;
    let fields = RANGE.replace("seconds: 5", "seconds: 1");
    let report = scripted(
        &[("hook: Hit", r#"this.cast("ping"); this.cast("ping")"#)],
        sections,
        &fields,
    );
    assert!(number(&report["casts"]["test:ping"]) > 2.0);
}

#[test]
fn each_mod_has_its_own_memory() {
    let scratch = Scratch::new();
    let writer = script_mod(
        &scratch,
        &[("hook: Hit, priority: 1", r#"this.remember("n", 50)"#)],
        "",
    );
    scratch.write(
        "reader/mod.ron",
        r#"(id: "reader", version: "1.0.0", format: 1)"#,
    );
    scratch.write(
        "reader/a.ron",
        r#"(scripts: {"a": (file: "a.rhai", function: "a", hook: Hit)})"#,
    );
    scratch.write(
        "reader/a.rhai",
        r#"fn a() { this.amount = 1 + this.recall("n") }"#,
    );
    let file = scratch.write("a.ron", format!("({RANGE})"));
    assert_eq!(
        damage_a_hit(
            &json_lines([
                "scenario",
                &file,
                "--mod",
                &writer,
                "--mod",
                &scratch.path("reader")
            ])[0]
        ),
        1.0
    );
}

#[test]
fn check_finds_a_scripts_syntax_errors_unknown_variables_and_missing_functions() {
    let scratch = Scratch::new();
    for body in [
        "let = 1",
        "missing + 1",
        r#"import "other""#,
        r#"eval("1")"#,
    ] {
        assert_says(
            &refusal([
                "check",
                "--mod",
                &script_mod(&scratch, &[("", ""), ("", body)], ""),
            ]),
            &["a.rhai:2:", body],
        );
    }
    let folder = script_mod(
        &scratch,
        &[("", "")],
        r#"patch: {"scripts.s0.function": "s00"}"#,
    );
    assert_says(
        &refusal(["check", "--mod", &folder]),
        &["has no `fn s00()`", "did you mean `s0`?"],
    );
}

#[test]
fn the_scripted_example_gives_one_hash_twice_and_across_a_save() {
    let scratch = Scratch::new();
    let gambler = example("the_gambler");
    let save = scratch.path("a.save");
    let only_its_boons =
        scratch.test_mod(r#"patch: {"rules.boons.gods": ["the_gambler:gambler"]}"#);
    let start = [
        "simulate",
        "--seed",
        "1",
        "--difficulty",
        "calm",
        "--mod",
        &gambler,
        "--mod",
        &only_its_boons,
        "--rounds",
    ];
    let whole = json_lines(start.iter().chain(&["14"]));
    assert_eq!(whole, json_lines(start.iter().chain(&["14"])));
    let half = json_lines(start.iter().chain(&["10", "--save", &save]));
    assert!(
        !list(&half[0]["boons"]).is_empty(),
        "the scripts have nothing to remember yet"
    );
    let resumed = json_lines(["simulate", "--resume", &save, "--rounds", "14"]);
    assert_eq!(without_feel(&whole[0]), without_feel(&resumed[0]));
}
