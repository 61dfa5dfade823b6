//! Orders, marks, outcomes and kinds of ground are only ever added to: every released spelling still reads.

use super::migrations::Migration;
use super::{ChunkKind, Chunks, Ending, FileKind, Mark, Stretch, opening, pack, to_json};
use crate::base::{Id, Ticks, Tile};
use crate::content::{Content, Pack, parse_file};
use crate::sim::{Ground, MAP_SIDE, MAP_TILES, Order, Outcome, Terrain};
use serde_json::{Value, from_str, json};

/// Each line is one order as a scenario spells it, then as a replay does.
const ORDERS: &str = include_str!("../../tests/compat/first-release/orders.txt");

/// Whether `today` says all that `released` does. It may have more fields.
fn covers(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => released
            .iter()
            .all(|(name, value)| today.get(name).is_some_and(|field| covers(field, value))),
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len() && today.iter().zip(released).all(|(a, b)| covers(a, b))
        }
        _ => today == released,
    }
}

#[test]
fn every_released_order_reads_in_a_scenario_and_in_a_replay() {
    assert_eq!(ORDERS.lines().count(), 55);
    for line in ORDERS.lines() {
        let (ron, json) = line.split_once(" = ").unwrap();
        let in_scenario: Order =
            parse_file("orders.txt", ron).unwrap_or_else(|why| panic!("{why}"));
        let in_replay: Order = from_str(json).expect(json);
        assert_eq!(in_scenario, in_replay);
        assert!(
            covers(&json!(in_replay), &from_str(json).unwrap()),
            "{line}"
        );
    }
}

#[test]
fn every_released_mark_and_outcome_reads() {
    let marks: Vec<Mark> = from_str(r#"[{"Boss": "a"}, {"Boon": "b"}, "TowerLost"]"#).unwrap();
    assert_eq!(
        marks,
        [
            Mark::Boss(Id::new("a")),
            Mark::Boon(Id::new("b")),
            Mark::TowerLost
        ]
    );
    for (name, outcome) in [
        ("Won", Outcome::Won),
        ("PlayersDead", Outcome::PlayersDead),
        ("OrbDestroyed", Outcome::OrbDestroyed),
    ] {
        let mark: Mark = from_str(&format!(r#"{{"End": "{name}"}}"#)).unwrap();
        assert_eq!(mark, Mark::End(outcome));
        let ending: Ending = from_str(&format!(r#"{{"outcome": "{name}", "round": 3}}"#)).unwrap();
        assert_eq!(ending.outcome, outcome);
        let in_profile: Outcome = parse_file("profile.ron", name).unwrap();
        assert_eq!(in_profile, outcome);
    }
}

#[test]
fn every_released_kind_of_ground_keeps_its_byte() {
    for (byte, ground) in [(0, Ground::Open), (1, Ground::Rock), (2, Ground::Chasm)] {
        let terrain = Terrain::from_bytes(&vec![byte; MAP_TILES]).unwrap();
        assert_eq!(terrain.at(Tile::new(1, 1)), ground);
        assert_eq!(terrain.to_bytes()[MAP_SIDE as usize + 1], byte);
    }
}

#[test]
fn a_stretch_passes_through_its_migrations_which_see_the_content() {
    let content = Content::load(vec![Pack::built_in().unwrap()]).unwrap();
    let mut old = json!(Stretch::default());
    old["marks"] = json!([[7, "FirstBoss"]]);
    let chunk = pack(ChunkKind::Stretch, Ticks(60), &to_json(&old));
    let file = Chunks::parse(
        &[opening(FileKind::Replay), chunk].concat()[..],
        FileKind::Replay,
    )
    .unwrap();
    let chunk = file.first(ChunkKind::Stretch).unwrap();
    let name_the_boss: Migration = |json, content| {
        json["marks"][0][1] = json!({ "Boss": content.bosses.ids().next() });
    };

    assert!(Stretch::read(chunk, content, &[]).is_err());
    let stretch = Stretch::read(chunk, content, &[name_the_boss]).unwrap();
    let first_boss = content.bosses.ids().next().unwrap();
    assert_eq!(stretch.marks, [(Ticks(7), Mark::Boss(first_boss))]);
}
