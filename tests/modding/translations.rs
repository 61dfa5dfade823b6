use super::*;

#[test]
fn the_template_holds_every_name_and_line_and_changes_nothing_until_it_is_edited() {
    let scratch = Scratch::new();
    let folder = scratch.path("deutsch");
    let gambler = example("the_gambler");
    assert!(
        orbward(["translate", &folder, "--mod", &gambler])
            .status
            .success()
    );
    assert_eq!(warnings_of(&[&folder, &gambler]), "");
    let read = |name: &str| std::fs::read_to_string(scratch.path(name)).unwrap();
    assert_says(&read("deutsch/text.ron"), &["\"describe.head\": \"{0}"]);
    let names = read("deutsch/names.ron");
    assert_says(
        &names,
        &[
            "\"rules.boons.rarities.0.name\": ",
            "\"gods.the_gambler:gambler.title\": \"the Gambler\"",
        ],
    );
    let boons = |more: &[&str]| json_lines(["list", "boons", "--mod", &gambler].iter().chain(more));
    // A translator's capitals are kept, even within a sentence.
    let words = |more: &[&str]| Value::from(boons(more)).to_string().to_lowercase();
    assert_eq!(words(&["--mod", &folder]), words(&[]));

    scratch.write(
        "deutsch/names.ron",
        names.replace("\"Lucky seven\"", "\"Glückssieben\""),
    );
    assert!(
        boons(&["--mod", &folder])
            .iter()
            .any(|boon| boon["name"] == "Glückssieben")
    );
}

#[test]
fn check_reports_unknown_keys_wrong_placeholders_and_letters_that_cannot_be_drawn() {
    let sections = r#"text: {
        "title.new_rnu": "Neu", "describe.head": "{0} {1} {2} {3}", "top.round": "Runde",
        "title.mods": "Моды για Größe",
    }, patch: {"heads.gun.name": "銃"}"#;
    let said = warnings_of(&[&Scratch::new().test_mod(sections)]);
    assert_says(
        &said,
        &[
            "did you mean `title.new_run`?",
            "nothing fills {3}",
            "leaves out {0}",
            "lacks 1 of the letters that test uses, so they show as boxes: 銃",
        ],
    );
    assert_eq!(said.matches("warning").count(), 4, "{said}");
}

#[test]
fn two_translations_clash_in_one_warning() {
    let scratch = Scratch::new();
    let sections =
        r#"text: {"title.mods": "M", "title.codex": "C"}, patch: {"heads.gun.name": "G"}"#;
    let said = warnings_of(&[
        &named_mod(&scratch, "a", sections),
        &named_mod(&scratch, "b", sections),
    ]);
    assert_says(&said, &["a and b both reword"]);
    assert_eq!(said.matches("warning").count(), 1, "{said}");
}

#[test]
fn translated_words_keep_their_capitals_and_their_full_stops() {
    let scratch = Scratch::new();
    let folder = scratch.test_mod(
        r#"patch: {"statuses.slowed.name": "Verlangsamung", "heads.gun.about": "弾を撃つ。"}"#,
    );
    let description = |kind, id| entry(kind, id, &folder).unwrap()["description"].to_string();
    assert_says(&description("modules", "slow"), &[" Verlangsamung "]);
    assert_says(&description("heads", "gun"), &["弾を撃つ。 "]);
}

#[test]
fn translating_does_not_reorder_the_tree_deck() {
    let scratch = Scratch::new();
    let play = |sections: &str| {
        let fields = r#"(seconds: 1, deck: "tree", players: [(at: (0, 0), cards: [Head("laser"), Head("gun"), Head("rocket")])],
            commands: [(at: 0.1, order: SalvageCard(1))])"#;
        let file = scratch.write("a.ron", fields);
        json_lines(["scenario", &file, "--mod", &scratch.test_mod(sections)]).remove(0)["commands"]
            .take()
    };
    assert_eq!(play(r#"patch: {"heads.gun.name": "Mörser"}"#), play(""));
}
