//! The digest notices a change to anything that is stored, and says where it lies.

use super::CONTENT;
use super::random_orders::RandomOrders;
use crate::base::PlayerId;
use crate::sim::world::World;
use serde_json::Value;

/// The JSON pointer of each number and flag. Of a list's items only the first few are taken.
fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                leaves(field, format!("{path}/{name}"), found);
            }
        }
        Value::Array(items) => {
            for (place, item) in items.iter().enumerate().take(4) {
                leaves(item, format!("{path}/{place}"), found);
            }
        }
        Value::Number(_) | Value::Bool(_) => found.push(path),
        Value::Null | Value::String(_) => {}
    }
}

fn nudged(value: &Value) -> Value {
    match value {
        Value::Bool(flag) => (!flag).into(),
        number if number.is_f64() => (number.as_f64().unwrap() * 2.0 + 0.123).into(),
        number if number.is_u64() => (number.as_u64().unwrap() ^ 1).into(),
        number => (number.as_i64().unwrap() ^ 1).into(),
    }
}

#[test]
fn a_change_to_any_stored_number_or_flag_is_noticed_and_its_part_named() {
    let mut orders = RandomOrders::new(3);
    let mut world = orders.world();
    for _ in 0..120 {
        let _ = world.apply(&orders.command(&world));
        world.step();
    }
    let fingerprints = world.digest().fingerprints();
    let stored = serde_json::to_value(&world).unwrap();
    let mut paths = Vec::new();
    leaves(&stored, String::new(), &mut paths);
    assert!(paths.len() > 300, "{}", paths.len());

    for path in paths {
        let mut changed = stored.clone();
        let leaf = changed.pointer_mut(&path).unwrap();
        *leaf = nudged(leaf);
        let state = CONTENT
            .with_known_ids(|| serde_json::from_value(changed))
            .unwrap();
        let digest = World::around(state, *CONTENT, world.terrain().clone()).digest();
        let part = path.split('/').nth(1).unwrap();
        assert_eq!(digest.differences(&fingerprints), [part], "{path}");
        assert_ne!(digest.total(), world.digest().total(), "{path}");
    }
}

#[test]
fn who_carries_the_orb_is_in_the_digest() {
    let mut world = RandomOrders::new(1).world();
    let before = world.digest().fingerprints();
    world.state.orb.carrier = Some(PlayerId(1));
    assert_eq!(world.digest().differences(&before), ["orb"]);
}

#[test]
fn flags_that_are_left_out_when_false_cannot_stand_in_for_one_another() {
    let mut in_aura = RandomOrders::new(1).world();
    let mut engaged = in_aura.clone();
    let id = in_aura.orb().body;
    in_aura.stage().body(id).in_aura = true;
    engaged.stage().body(id).engaged = true;
    assert_ne!(in_aura.digest(), engaged.digest());
}
