//! Joins two sets of changes to one value. It works on the value's JSON, so a new field needs no code here.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// `theirs`, with whatever changed between `before` and `ours`. Where both changed one thing, ours wins.
pub(super) fn merge<T: Serialize + DeserializeOwned + Clone>(
    before: &T,
    ours: &T,
    theirs: &T,
) -> T {
    let [before, changed, theirs] = [before, ours, theirs].map(to_value);
    serde_json::from_value(merge_values(&before, &changed, &theirs))
        .unwrap_or_else(|_| ours.clone())
}

pub(super) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("stored types have only text keys")
}

fn merge_values(before: &Value, ours: &Value, theirs: &Value) -> Value {
    match (before, ours, theirs) {
        _ if ours == before => theirs.clone(),
        _ if theirs == before => ours.clone(),
        (Value::Object(before), Value::Object(ours), Value::Object(theirs)) => {
            merge_fields(before, ours, theirs).into()
        }
        (Value::Array(before), Value::Array(ours), Value::Array(theirs)) => {
            merge_items(before, ours, theirs).into()
        }
        _ => ours.clone(),
    }
}

type Fields = Map<String, Value>;

fn merge_fields(before: &Fields, ours: &Fields, theirs: &Fields) -> Fields {
    let mut merged = theirs.clone();
    merged.retain(|name, _| ours.contains_key(name) || !before.contains_key(name));
    for (name, our_value) in ours {
        let value = match (before.get(name), theirs.get(name)) {
            (Some(old), Some(their_value)) => merge_values(old, our_value, their_value),
            (Some(old), None) if old == our_value => continue,
            _ => our_value.clone(),
        };
        merged.insert(name.clone(), value);
    }
    merged
}

fn merge_items(before: &[Value], ours: &[Value], theirs: &[Value]) -> Vec<Value> {
    let mut merged = theirs.to_vec();
    merged.retain(|item| ours.contains(item) || !before.contains(item));
    for item in ours {
        if !before.contains(item) && !theirs.contains(item) {
            merged.push(item.clone());
        }
    }
    merged
}
