//! Reads a RON struct one field at a time, so that a misspelt or unknown one costs no other.

use super::merge::to_value;
use crate::content::parse_file;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

/// `fallback`, with each field that `text` gives properly. Text that is not a struct at all gives none.
pub(super) fn salvage<T: Serialize + DeserializeOwned>(text: &str, fallback: T) -> T {
    let Ok(Fields(fields)) = parse_file("", text) else {
        return fallback;
    };
    let mut whole = to_value(&fallback);
    for (name, value) in fields {
        if let Ok(alone) = parse_file::<T>("", &format!("({name}: {value}\n)")) {
            whole[&name] = to_value(&alone)[&name].take();
        }
    }
    serde_json::from_value(whole).unwrap_or(fallback)
}

/// Each field's name, and its value as it was written.
struct Fields(Vec<(String, Box<RawValue>)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Fields, D::Error> {
        deserializer.deserialize_struct("", &[], Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Fields;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a struct")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Fields, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
