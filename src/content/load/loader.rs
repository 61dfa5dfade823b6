//! Turns layered entries into typed definitions, and gathers what goes wrong.

use super::known::KnownIds;
use super::layers::{Entry, Layers};
use super::path::EntryKey;
use super::raw::Raw;
use super::removals::DanglingId;
use super::{BASE_ID, Problem, mistakes, syntax};
use crate::base::Id;
use crate::content::{Table, Text};
use ron::error::SpannedError;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Loader<'a> {
    pub(super) layers: &'a Layers,
    pub(super) known: Arc<KnownIds>,
    pub(super) problems: Vec<Problem>,
    pub(super) dangling: Vec<DanglingId>,
    /// The entries that did not parse.
    pub(super) faulty: Vec<EntryKey>,
}

impl Loader<'_> {
    pub(super) fn new(layers: &Layers, known: Arc<KnownIds>) -> Loader<'_> {
        Loader {
            layers,
            known,
            problems: Vec::new(),
            dangling: Vec::new(),
            faulty: Vec::new(),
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
            self.problems.push(
                self.layers
                    .blame_absence(section, Problem::general(message)),
            );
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
        let holder = EntryKey::new(table, id);
        let error = match self.parse_value(&entry.value, Some(&holder)) {
            Ok(definition) => return Some(definition),
            Err(error) => error,
        };
        self.faulty.push(holder);
        let mistakes = mistakes::all_in(&entry.value, error, |rest| {
            self.parse_value::<T>(rest, None).err()
        });
        self.problems.extend(mistakes);
        None
    }

    /// Reports the ids in `value` that name nothing. `holder` is its entry, if it is the whole of one.
    pub(super) fn parse_value<T: DeserializeOwned>(
        &mut self,
        value: &Raw,
        holder: Option<&EntryKey>,
    ) -> Result<T, SpannedError> {
        let (parsed, unknown_ids) = self
            .known
            .resolve_in(value, |text| syntax::options().from_str(text));
        for unknown in unknown_ids {
            let problem = value.problem(unknown.offset, unknown.message);
            let problem = problem.with_help(unknown.help);
            if holder.is_some() && self.layers.removal_of(&unknown.key).is_some() {
                self.problems.push(problem.into_echo());
            } else {
                self.problems
                    .push(self.layers.blame_absence(&unknown.key.id, problem));
            }
            if let Some(holder) = holder {
                self.dangling.push(DanglingId {
                    holder: holder.clone(),
                    offset: unknown.offset,
                    missing: unknown.key,
                });
            }
        }
        parsed
    }

    pub(super) fn error(&mut self, table: &str, id: &str, field: &str, message: String) {
        self.problems.push(self.problem(table, id, field, message));
    }

    /// Points at `field` if the entry spells it out, but at a mod's file before the base game's, which is sound by itself.
    pub(super) fn problem(&self, table: &str, id: &str, field: &str, message: String) -> Problem {
        let Some(entry) = self.layers.get(table, id) else {
            return Problem::general(message);
        };
        if let Some(child) = entry.value.child(field)
            && let Some(offset) = child.first_by_a_mod()
        {
            return child.problem(offset, message);
        }
        let offset = entry.value.text().find(field).unwrap_or(0);
        if entry.value.author_at(offset) == BASE_ID && entry.author() != BASE_ID {
            entry.last_change.problem(0, message)
        } else {
            entry.value.problem(offset, message)
        }
    }
}
