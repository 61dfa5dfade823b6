use super::*;

const WALL: &str = "seconds: 0, walls: [(at: (0, 0))]";

/// A mod that sets the wall's health.
fn wall_mod(scratch: &Scratch, id: &str, health: u32, dependencies: &str) -> String {
    let manifest =
        format!(r#"(id: "{id}", version: "1.2.0", format: 1, dependencies: {{{dependencies}}})"#);
    scratch.write(&format!("{id}/mod.ron"), manifest);
    scratch.write(
        &format!("{id}/a.ron"),
        format!(r#"(patch: {{"fixtures.wall.health": {health}}})"#),
    );
    scratch.path(id)
}

#[test]
fn a_patch_changes_one_field_and_may_make_a_missing_one() {
    let patches = r#"patch: {"heads.gun.damage": 7, "powers.gun.pace": PerSecond(2), "heads.gun.kit.stats": [Times(Damage, 3)]}"#;
    let plain = scenario(RANGE);
    let patched = modded_scenario(patches, RANGE);
    assert_eq!(patched["towers"][0]["damage"], 21.0);
    assert_eq!(patched["towers"][0]["attack_rate"], 2.0);
    assert_eq!(patched["towers"][0]["range"], plain["towers"][0]["range"]);
}

#[test]
fn a_patch_reaches_the_rules_and_the_items_of_a_list() {
    let patches = r#"patch: {"rules.orb.health": 77, "rules.hero.kit.stats.0": Add(Health, 55)}"#;
    let report = modded_scenario(patches, "seconds: 0");
    assert_eq!(
        (
            number(&report["orb"]["health"]),
            number(&report["player"]["max_health"])
        ),
        (77.0, 55.0)
    );
}

#[test]
fn an_extension_is_a_new_entry_and_leaves_its_parent_alone() {
    let sections = r#"extend: {"fixtures.thick": (from: "wall", set: {"health": 901})}"#;
    let report = modded_scenario(
        sections,
        r#"seconds: 0, walls: [(at: (0, 0)), (at: (1, 0), id: "test:thick")]"#,
    );
    assert_eq!(
        report["walls"][0]["max_health"],
        scenario(WALL)["walls"][0]["max_health"]
    );
    assert_eq!(report["walls"][1]["max_health"], 901.0);
}

#[test]
fn appending_keeps_what_the_list_held() {
    let report = modded_scenario(
        r#"append: {"rules.hero.kit.stats": [Add(Health, 11), Add(Health, 2)]}"#,
        WALL,
    );
    assert_eq!(
        number(&report["player"]["max_health"]),
        number(&scenario(WALL)["player"]["max_health"]) + 13.0
    );
}

#[test]
fn a_removed_entry_is_gone_and_one_still_in_use_is_reported() {
    let scratch = Scratch::new();
    assert!(entry("decks", "heap", &scratch.test_mod("")).is_some());
    assert!(
        entry(
            "decks",
            "heap",
            &scratch.test_mod(r#"remove: ["decks.heap"]"#)
        )
        .is_none()
    );
    let said = refusal([
        "check",
        "--mod",
        &scratch.test_mod(r#"remove: ["heads.gun"]"#),
    ]);
    assert_says(
        &said,
        &["there is no \"gun\" among the heads", "rules.ron:"],
    );
}

#[test]
fn a_bare_id_is_the_mods_own_before_it_is_the_base_games() {
    let sections = |power: &str| {
        format!(
            r#"extend: {{"powers.gun": (from: "gun", set: {{"range": 13}})}}, patch: {{"heads.gun.power": "{power}"}}"#
        )
    };
    assert_eq!(
        modded_scenario(&sections("gun"), RANGE)["towers"][0]["range"],
        13.0
    );
    assert_eq!(
        modded_scenario(&sections("base:gun"), RANGE)["towers"][0]["range"],
        scenario(RANGE)["towers"][0]["range"]
    );
}

#[test]
fn a_mod_loads_after_what_it_depends_on_and_the_conflict_is_reported() {
    let scratch = Scratch::new();
    let late = wall_mod(&scratch, "late", 11, r#""early": "1.1""#);
    let early = wall_mod(&scratch, "early", 22, "");
    let file = scratch.write("wall.ron", format!("({WALL})"));
    assert_eq!(
        json_lines(["scenario", &file, "--mod", &late, "--mod", &early])[0]["walls"][0]["max_health"],
        11.0
    );
    let checked = orbward(["check", "--mod", &late, "--mod", &early]);
    assert!(checked.status.success());
    assert_says(
        &stderr(&checked),
        &[
            "warning: early and late both patch fixtures.wall.health",
            "a.ron:1:",
        ],
    );
}

#[test]
fn missing_outdated_circular_and_twin_mods_are_refused() {
    let scratch = Scratch::new();
    let a = wall_mod(&scratch, "a", 1, r#""b": "1""#);
    let b = wall_mod(&scratch, "b", 1, r#""a": "1""#);
    let c = wall_mod(&scratch, "c", 1, r#""base": "9""#);
    assert_says(
        &refusal(["check", "--mod", &a]),
        &["a needs the mod b", "mod.ron:1:"],
    );
    assert_says(
        &refusal(["check", "--mod", &a, "--mod", &b]),
        &["a cycle of dependencies: a, b"],
    );
    assert_says(&refusal(["check", "--mod", &c]), &["c needs base ^9"]);
    assert_says(
        &refusal(["check", "--mod", &c, "--mod", &c]),
        &["has the id \"c\" too"],
    );
    scratch.write("c/mod.ron", r#"(id: "c", version: "1.0.0", format: 99)"#);
    assert_says(&refusal(["check", "--mod", &c]), &["needs a newer Orbward"]);
}

#[test]
fn a_translation_rewords_names_and_generated_descriptions() {
    let scratch = Scratch::new();
    let sections = r#"text: {"describe.head": "Schaden: {0}"}, patch: {"heads.gun.name": "Geschütz", "heads.gun.damage": 7}"#;
    let gun = entry("heads", "gun", &scratch.test_mod(sections)).unwrap();
    assert_eq!(gun["name"], "Geschütz");
    assert_says(gun["description"].as_str().unwrap(), &["Schaden: 7"]);
}

#[test]
fn files_as_people_save_them_load_the_same() {
    let text = "// Größe\n(\n  extend: {\"fixtures.größe\": (from: \"wall\", set: {\"health\": 5.0})}\n)\n";
    let field = "(\n  seconds: 1.0,\n  walls: [(at: (0, 0), id: \"test:größe\")]\n)\n";
    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    }
    let ways: [fn(&str) -> Vec<u8>; 8] = [
        |text| text.replace('\n', "\r").into(),
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace("  ", "\t").replace("\n)", ",\n)").into(),
        |text| text.replace("5.0", "5").replace("1.0,", "1,").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for save in ways {
        let scratch = Scratch::new();
        scratch.write(
            "my möd/mod.ron",
            save(r#"(id: "test", version: "1.0.0", format: 1)"#),
        );
        scratch.write("my möd/new walls/größe.RON", save(text));
        for litter in [
            "a.ron~",
            "a.ron.bak",
            ".a.ron.swp",
            "#a.ron#",
            ".#a.ron",
            "._a.ron",
            ".git/a.ron",
        ] {
            scratch.write(&format!("my möd/{litter}"), "not ron");
        }
        let report = json_lines([
            "scenario",
            &scratch.write("a b.ron", save(field)),
            "--mod",
            &scratch.path("my möd"),
        ]);
        assert_eq!(report[0]["walls"][0]["max_health"], 5.0);
    }
}

#[test]
fn patching_an_entry_leaves_its_other_ids_meaning_what_they_did() {
    let own_gun = r#"extend: {"powers.gun": (from: "base:gun", set: {"range": 20})}, patch: {"heads.gun.damage": 5}"#;
    assert_eq!(
        modded_scenario(own_gun, RANGE)["towers"][0]["mounts"][0]["power"],
        "gun"
    );
}
