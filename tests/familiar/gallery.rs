//! What holds for every scenario, since players open them in the window.

use crate::*;

fn names() -> Vec<String> {
    let files = std::fs::read_dir(folder())
        .expect("the gallery")
        .map(|file| file.expect("a file").path());
    files
        .map(|path| {
            path.file_stem()
                .expect("a name")
                .to_string_lossy()
                .into_owned()
        })
        .collect()
}

#[test]
fn every_scenario_is_short_compact_and_safe_to_watch() {
    for name in names() {
        let (text, report) = (text_of(&name), shown(&name));
        assert!(
            text.contains("name: \"") && text.contains("about: \""),
            "{name} needs a name and an about"
        );
        assert!(
            (10.0..=30.0).contains(&number(&report["end"]["seconds"])),
            "{name}"
        );
        assert_eq!(
            number(&report["player"]["damage_taken"]),
            0.0,
            "{name} hurts the player"
        );
        assert!(report["outcome"].is_null(), "{name} is lost");
        for tower in list(&report["towers"]) {
            assert!(
                gap(tower, &report["orb"]) > 6.0,
                "{name} has a tower in the aura"
            );
        }
        for body in enemies(&report)
            .iter()
            .chain(list(&report["towers"]))
            .chain([&report["player"], &report["orb"]])
        {
            let (x, y) = point(&body["at"]);
            assert!(x.abs().max(y.abs()) <= 12.0, "{name} strays to ({x}, {y})");
        }
    }
}

#[test]
fn the_docs_table_lists_every_scenario_once() {
    let page =
        std::fs::read_to_string(checkout().join("docs/familiar-towers.md")).expect("the page");
    for name in names() {
        assert_eq!(
            page.matches(&format!("familiar/{name}.ron)")).count(),
            1,
            "{name}"
        );
    }
    assert_eq!(page.matches(".ron)").count(), names().len());
}
