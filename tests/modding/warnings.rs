//! One mistake gives one error, in the modder's own file, and what will have no effect gets a warning.

use super::*;

fn errors(said: &str) -> Vec<&str> {
    said.lines()
        .filter(|line| line.starts_with("error"))
        .collect()
}

#[test]
fn a_broken_file_gives_no_errors_in_the_files_that_use_it() {
    let scratch = Scratch::new();
    scratch.write(
        "test/a.ron",
        r#"(heads: {"h": (name: "H" about: "")}, looks: {"shard": ()})"#,
    );
    scratch.write("test/for_the_broken_file.rhai", "");
    let user = r#"gods: {"g": (name: "", title: "", about: "", look: "shard")}, patch: {"heads.h.damage": 1}"#;
    let said = refusal(["check", "--mod", &scratch.test_mod(user)]);
    assert_eq!(errors(&said).len(), 1, "{said}");
    assert_says(&said, &["a.ron:1:"]);
    assert!(!said.contains("warning"), "{said}");
}

#[test]
fn an_entrys_mistakes_all_come_at_once_and_a_copy_does_not_repeat_them() {
    let sections = r#"heads: {"h": (
        nmae: "H", // a slip
        look: "gun", damage: -1,
        kit: (stats: [Add(Helth, 1), Add(Range, 1), Times(Damage, -2)], tags: [Homming]),
        power: "gnu",
    )}, extend: {"heads.copy": (from: "h", set: {})}"#;
    let said = refusal(["check", "--mod", &Scratch::new().test_mod(sections)]);
    let mistakes = [
        "unknown field `nmae`",
        "-1 is impossible",
        "unknown name `Helth`",
        "-2 is impossible",
        "unknown name `Homming`",
        "there is no \"gnu\"",
        "missing fields `about`, `turn_speed`, `snap`",
    ];
    assert_says(&said, &mistakes);
    assert_eq!(errors(&said).len(), mistakes.len(), "{said}");
}

#[test]
fn a_fault_in_a_base_entry_is_shown_where_the_mod_caused_it() {
    for sections in [
        r#"patch: {"shapes.square.radius": 9}"#,
        r#"patch: {"gear.sling.weapon": None}"#,
        r#"patch: {"heads.gun.recipe.mix": (red: 1)}"#,
        r#"remove: ["heads.gun"]"#,
    ] {
        let said = refusal(["check", "--mod", &Scratch::new().test_mod(sections)]);
        assert_eq!(errors(&said).len(), 1, "{said}");
        assert_says(&said, &["content.ron:1:"]);
    }
}

#[test]
fn a_field_that_will_have_no_effect_is_warned_of() {
    let sections = r#"
        heads: {"h": (name: "", about: "", look: "gun", power: "p", damage: 6, turn_speed: 1, snap: 1)},
        scrolls: {"s": (name: "", about: "", look: "gun", power: "q")},
        powers: {
            "p": (name: "", pace: Cooldown(2), delivery: Direct),
            "q": (name: "", pace: Cooldown(30), delivery: Direct, whom: Nobody, on_hit: [Push(1)]),
        },
        looks: {"l": (frames: 2)}"#;
    let scratch = Scratch::new();
    let folder = scratch.test_mod(sections);
    let said = warnings_of(&[&folder]);
    let scenario = scratch.write("s.ron", "(seconds: 0)");
    assert_eq!(
        stderr(&orbward(["scenario", &scenario, "--mod", &folder])),
        said
    );
    for field in ["damage", "pace", "on_hit", "frames"] {
        assert_says(&said, &[&format!("`{field}` has no effect")]);
    }
    assert_eq!(said.matches("warning").count(), 4, "{said}");
}

#[test]
fn a_file_that_will_be_ignored_is_warned_of_and_prose_and_backups_are_not() {
    let scratch = Scratch::new();
    for name in [
        "a.ron.txt",
        "b.jpg",
        "c.rhai",
        "README.md",
        "notes.txt",
        "d.ron.bak",
        "e.ron~",
    ] {
        scratch.write(&format!("test/{name}"), "");
    }
    let folder = scratch.test_mod("");
    let said = warnings_of(&[&folder]);
    assert_says(
        &said,
        &[
            "rename it to a.ron",
            "b.jpg is ignored",
            "c.rhai is ignored",
        ],
    );
    assert_eq!(said.matches("warning").count(), 3, "{said}");

    let inside = program()
        .arg("check")
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_says(&String::from_utf8_lossy(&inside.stdout), &["test 1.0.0"]);
}

#[test]
fn a_picture_or_sound_of_another_format_is_told_which_to_use() {
    let sections =
        r#"looks: {"a": (picture: "a.jpg")}, sounds: {"a": (file: "a.flac", volume: 1)}"#;
    let said = refusal(["check", "--mod", &Scratch::new().test_mod(sections)]);
    assert_says(&said, &["use PNG", "use WAV or Ogg"]);
}

#[test]
fn an_empty_file_and_one_of_only_comments_define_nothing() {
    let scratch = Scratch::new();
    scratch.write("test/a.ron", "");
    scratch.write("test/b.ron", "// later\r/* much /* much */ later */\r");
    assert_eq!(warnings_of(&[&scratch.test_mod("")]), "");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let scratch = Scratch::new();
    let sections = "patch: {\"heads.gun.name\": \"G\\u{1b}[31mun\\nfake\", \"heads.gun.about\": r#\"a\u{9b}\"b\"#}";
    let folder = scratch.test_mod(sections);
    let gun = entry("heads", "gun", &folder).unwrap();
    assert_eq!(gun["name"], "G[31mun fake");
    assert_says(gun["description"].as_str().unwrap(), &["A\"b"]);
    let warned = warnings_of(&[&folder]);
    assert_says(&warned, &["control characters are left out"]);

    scratch.write(
        "test/b.ron",
        "(patch: {\"heads.\\u{1b}c.name\": \"\u{1b}\u{9b}\"})",
    );
    let said = warned + refusal(["check", "--mod", &folder]).as_str();
    assert!(
        !said.contains(|letter: char| letter.is_control() && letter != '\n'),
        "{said:?}"
    );
}

#[test]
fn a_path_through_a_missing_folder_overwrites_nothing() {
    let scratch = Scratch::new();
    let kept = scratch.write("mod.ron", "mine");
    for command in ["new-mod", "write-data", "translate"] {
        for path in ["nope/..", "nope/../.", "a/b/../.."] {
            assert_says(
                &refusal([command, &scratch.path(path)]),
                &["does not exist"],
            );
        }
    }
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "mine");
}
