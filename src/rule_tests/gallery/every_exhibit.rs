//! What holds for every scenario, since players open them in the window.

use super::*;

fn names() -> Vec<&'static str> {
    let files = today().content().sources.packs[0].scenarios();
    let names: Vec<_> = files
        .filter_map(|file| file.strip_prefix(FOLDER)?.strip_suffix(".ron"))
        .collect();
    assert!(!names.is_empty());
    names
}

#[test]
fn every_scenario_is_short_compact_and_safe_to_watch() {
    for name in names() {
        let exhibit = exhibit(name);
        assert!(!exhibit.0.scenario.name.is_empty(), "{name} needs a name");
        assert!(
            !exhibit.0.scenario.about.is_empty(),
            "{name} needs an about"
        );
        let game = exhibit.show().game;
        assert!((10.0..=30.0).contains(&game.now().seconds()), "{name}");
        assert_eq!(game.player().damage_taken, 0.0, "{name} hurts the player");
        assert_eq!(game.outcome(), None, "{name} is lost");
        let mut places = vec![game.player().at, game.orb().at];
        for tower in game.towers() {
            assert!(
                distance(tower.at, game.orb().at) > 6.0,
                "{name} has a tower in the aura"
            );
            places.push(tower.at);
        }
        places.extend(game.enemies().iter().map(|enemy| enemy.at));
        for at in places {
            assert!(
                at.x.abs().max(at.y.abs()) <= 12.0,
                "{name} strays to {at:?}"
            );
        }
    }
}

#[test]
fn the_docs_table_lists_every_scenario_once() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/familiar-towers.md");
    let page = std::fs::read_to_string(path).expect("the page");
    for name in names() {
        assert_eq!(
            page.matches(&format!("familiar/{name}.ron)")).count(),
            1,
            "{name}"
        );
    }
    assert_eq!(page.matches(".ron)").count(), names().len());
}
