use super::*;

fn page(name: &str) -> String {
    std::fs::read_to_string(checkout().join("docs").join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

#[test]
fn the_reference_is_current() {
    let is_current = page("reference.md").as_bytes() == orbward(["reference"]).stdout;
    assert!(
        is_current,
        "run: cargo run -- reference > docs/reference.md"
    );
}

/// A block of the tutorial that opens with a comment naming a file is that file.
#[test]
fn the_tutorial_works_as_written() {
    let scratch = Scratch::new();
    let folder = scratch.path("frost");
    assert!(orbward(["new-mod", &folder]).status.success());
    for block in page("modding.md").split("```ron\n// ").skip(1) {
        let (name, rest) = block.split_once('\n').unwrap();
        scratch.write(name, rest.split_once("```").unwrap().0);
    }
    let checked = orbward(["check", "--mod", &folder]);
    assert!(
        checked.status.success() && checked.stderr.is_empty(),
        "{}",
        stderr(&checked)
    );
    let report = json_lines([
        "scenario",
        &scratch.path("frost/scenarios/all.ron"),
        "--mod",
        &folder,
    ])
    .remove(0);
    assert!(
        number(&report["casts"]["frost:icicle"]) > 0.0
            && number(&report["procs"]["frost:shatter"]) > 0.0
    );
    assert_eq!(report["enemies"]["each"][0]["shape"], "frost:snowball");
    assert_eq!(report["player"]["boons"][0]["boon"], "frost:cold_snap");
    assert_eq!(report["player"]["wears"][0]["rune"], "frost:rime");
}

#[test]
fn a_new_mod_works_under_any_name_and_overwrites_nothing() {
    let scratch = Scratch::new();
    for name in ["My Möd", "base"] {
        let folder = scratch.path(name);
        assert!(orbward(["new-mod", &folder]).status.success());
        let report = json_lines([
            "scenario",
            &format!("{folder}/scenarios/try.ron"),
            "--mod",
            &folder,
        ]);
        assert!(number(&report[0]["towers"][0]["damage_dealt"]) > 0.0);
        assert_says(&refusal(["new-mod", &folder]), &["is in use"]);
    }
}

#[test]
fn the_examples_are_off_by_default_and_work_together() {
    let [siege, flies, gambler] = ["long_siege", "fireflies", "the_gambler"].map(example);
    let mods = ["--mod", &siege, "--mod", &flies, "--mod", &gambler];
    assert!(
        json_lines(["list", "heads"])
            .iter()
            .all(|head| !head["id"].as_str().unwrap().contains(':'))
    );
    let checked = orbward(["check"].iter().chain(&mods));
    assert!(
        checked.status.success() && checked.stderr.is_empty(),
        "{}",
        stderr(&checked)
    );
    let play = |file: &str| json_lines(["scenario", file].iter().chain(&mods)).remove(0);
    assert!(
        number(&play(&format!("{flies}/scenarios/lantern.ron"))["towers"][0]["damage_dealt"]) > 0.0
    );
    assert!(
        number(
            &play(&format!("{gambler}/scenarios/lucky_seven.ron"))["casts"]["the_gambler:jackpot"]
        ) > 0.0
    );
    let fields = r#"(seconds: 8, player: (0, 6), bosses: [(id: "fireflies:queen", at: (0, 0))], walls: [(at: (30, 0))])"#;
    let queen = play(&Scratch::new().write("a.ron", fields));
    assert!(number(&queen["casts"]["fireflies:shed"]) > 0.0);
    assert_eq!(queen["walls"][0]["max_health"], 250.0);
}

#[test]
fn every_kind_lists_an_id_a_name_and_a_description() {
    for kind in
        "bases heads modules shapes adjectives powers gear gods boons runes bosses decks mutations"
            .split(' ')
    {
        let entries = json_lines(["list", kind]);
        let is_filled = |entry: &Value| {
            ["id", "name", "description"]
                .iter()
                .all(|key| entry[key].as_str().is_some_and(|text| !text.is_empty()))
        };
        assert!(
            !entries.is_empty() && entries.iter().all(is_filled),
            "{kind}"
        );
    }
}

#[test]
fn simulate_prints_the_promised_fields_in_seed_order() {
    let runs = json_lines(["simulate", "--seed", "7", "--runs", "3", "--rounds", "2"]);
    assert_eq!(
        runs.iter()
            .map(|run| number(&run["seed"]))
            .collect::<Vec<_>>(),
        [7.0, 8.0, 9.0]
    );
    assert_eq!(
        runs[1],
        json_lines(["simulate", "--seed", "8", "--rounds", "2"])[0]
    );
    let fields = "outcome round ticks hash kills peak_enemies longest_quiet_seconds crafted boons bosses_killed \
        damage_dealt/towers damage_dealt/player damage_by_head damage_taken/enemies damage_taken/own_side \
        trees/0/born_round trees/0/adjectives trees/0/upgrades trees/0/points_from_time trees/0/points_stolen \
        rounds/0/round rounds/0/pressure rounds/0/budget rounds/0/spawned";
    for field in fields.split(' ') {
        assert!(runs[0].pointer(&format!("/{field}")).is_some(), "{field}");
    }
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    for usage in [
        "simulate",
        "simulate --seed x",
        "list nothing",
        "frobnicate",
        "scenario",
        "play --window 1x1",
    ] {
        assert_eq!(orbward(usage.split(' ')).status.code(), Some(2), "{usage}");
    }
    let missing = Scratch::new().path("missing");
    assert_says(&refusal(["scenario", &missing]), &[&missing]);
    assert_says(&refusal(["check", "--mod", &missing]), &[&missing]);
    assert_says(&refusal(["check", "--data", &missing]), &[&missing]);
    assert_says(
        &refusal(["simulate", "--seed", "1", "--deck", "pile"]),
        &["no deck called \"pile\"", "array"],
    );
}

#[test]
fn balance_sums_up_the_runs_that_simulate_plays() {
    let runs = json_lines([
        "simulate",
        "--bot",
        "idle",
        "--seed",
        "4",
        "--runs",
        "3",
        "--difficulty",
        "calm",
    ]);
    let rows = json_lines([
        "balance",
        "--bot",
        "idle",
        "--seed",
        "4",
        "--runs",
        "3",
        "--difficulty",
        "calm,harsh",
    ]);
    let shortest = runs
        .iter()
        .map(|run| number(&run["ticks"]) / 60.0)
        .fold(f64::MAX, f64::min);
    assert_near(number(&rows[0]["shortest_seconds"]), shortest, 0.01);
    assert_eq!(
        (rows.len(), &rows[1]["difficulty"], &rows[1]["wins"]),
        (2, &"harsh".into(), &0.into())
    );
    assert!(number(&rows[1]["shortest_seconds"]) < shortest);
}

#[test]
fn appraise_finds_a_mods_strong_module_and_its_useless_one() {
    let modules = r#"extend: {
        "modules.strong": (from: "damage", set: {"kit.stats": [Times(Damage, 3)], "recipe": None}),
        "modules.useless": (from: "damage", set: {"kit.stats": [], "recipe": None}),
    }"#;
    let scratch = Scratch::new();
    let rows = json_lines([
        "appraise",
        "--head",
        "gun",
        "--mod",
        &scratch.test_mod(modules),
    ]);
    let gain =
        |id: &str| number(&rows.iter().find(|row| row["part"] == id).expect(id)["gain_percent"]);
    assert!(gain("test:strong") > 100.0 && gain("test:useless").abs() < 10.0);

    // What deals no damage shows its worth in another trial.
    let row = |id: &str| rows.iter().find(|row| row["part"] == id).expect(id);
    assert!(number(&row("health")["stood_percent"]) > 20.0);
    assert!(number(&row("pacify")["stood_percent"]) > 20.0);
    assert!(number(&row("gild")["earned_percent"]) > 10.0);
    assert!(number(&row("detector")["held_percent"]) > 5.0);
    assert!(number(&row("test:strong")["late_percent"]) > 100.0);
    assert!(
        row("gun")["wants"]
            .as_str()
            .unwrap()
            .contains("test:strong")
    );
}

#[test]
fn appraise_finds_a_mods_broken_proc_at_a_price_and_the_same_seed_finds_the_same() {
    // The base game's procs stay in the search, so the mod makes one of them far too strong.
    let scratch = Scratch::new();
    let broken = scratch.test_mod(r#"patch: {"powers.proc_blast.damage.amount": Total(500)}"#);
    let search = [
        "--price", "200", "--head", "gun", "--tries", "60", "--mod", &broken,
    ];
    let run = || json_lines(["appraise"].into_iter().chain(search));
    let rows = run();
    assert_eq!(rows, run());
    let pools: Vec<_> = rows.iter().map(|row| &row["pool"]).collect();
    assert_eq!(pools, ["stats", "procs", "any"]);
    assert_eq!(number(&rows[0]["times_stats"]), 1.0);
    assert!(number(&rows[1]["times_stats"]) > 10.0);
    let modules = rows[1]["modules"].as_array().expect("a list of modules");
    assert!(modules.iter().any(|module| module["part"] == "blast"));
}
