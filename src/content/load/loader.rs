//! Turns layered entries into typed definitions, and gathers what goes wrong.

use super::known::KnownIds;
use super::layers::{Entry, Layers};
use super::path::EntryKey;
use super::removals::DanglingId;
use super::{Problem, syntax};
use crate::base::Id;
use crate::content::{Table, Text};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Loader<'a> {
    pub(super) layers: &'a Layers,
    known: Arc<KnownIds>,
    pub(super) problems: Vec<Problem>,
    pub(super) dangling: Vec<DanglingId>,
}

impl Loader<'_> {
    pub(super) fn new(layers: &Layers, known: Arc<KnownIds>) -> Loader<'_> {
        Loader {
            layers,
            known,
            problems: Vec::new(),
            dangling: Vec::new(),
        }
    }

    /// A table that the content lacks is empty.
    pub fn table<T: DeserializeOwned>(&mut self, table: &str) -> Table<T> {
        let mut entries = Vec::new();
        for (id, entry) in self.layers.entries(table) {
            if let Some(definition) = self.parse(table, id, entry) {
                entries.push((Id::new(id), definition));
            }
        }
        Table::new(entries)
    }

    /// A section that the content lacks is `None` if its type is an `Option`, and otherwise all its fields' defaults.
    pub fn rules<T: DeserializeOwned>(&mut self, section: &str) -> Option<T> {
        if let Some(entry) = self.layers.get("rules", section) {
            return self.parse("rules", section, entry);
        }
        let read = |text| syntax::options().from_str(text).ok();
        let absent = read("None").or_else(|| read("()"));
        if absent.is_none() {
            let message = format!("the base game's rules have no section {section:?}");
            self.problems.push(Problem::general(message));
        }
        absent
    }

    pub fn text(&mut self) -> Text {
        let mut lines = BTreeMap::new();
        for (key, entry) in self.layers.entries("text") {
            if let Some(line) = self.parse("text", key, entry) {
                lines.insert(key.to_owned(), line);
            }
        }
        Text(lines)
    }

    fn parse<T: DeserializeOwned>(&mut self, table: &str, id: &str, entry: &Entry) -> Option<T> {
        let value = &entry.value;
        let (parsed, unknown_ids) = self
            .known
            .resolve_in(value, |text| syntax::options().from_str(text));
        for unknown in unknown_ids {
            let problem = value.problem(unknown.offset, unknown.message);
            self.problems.push(problem.with_help(unknown.help));
            self.dangling.push(DanglingId {
                holder: EntryKey::new(table, id),
                offset: unknown.offset,
                missing: unknown.key,
            });
        }
        match parsed {
            Ok(definition) => Some(definition),
            Err(error) => {
                let (offset, message, help) = syntax::explain(value.text(), &error);
                self.problems
                    .push(value.problem(offset, message).with_help(help));
                None
            }
        }
    }

    /// Reports an error in an entry, pointing at `field` if the entry spells it out.
    pub(super) fn error(&mut self, table: &str, id: &str, field: &str, message: String) {
        let problem = match self.layers.get(table, id) {
            Some(Entry { value, .. }) => {
                value.problem(value.text().find(field).unwrap_or(0), message)
            }
            None => Problem::general(message),
        };
        self.problems.push(problem);
    }
}
