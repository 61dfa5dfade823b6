//! From folders of files to checked content: read, order, layer, parse, check.

mod checks;
mod known;
mod layers;
mod pack;
mod problem;
mod raw;

pub use pack::{BASE_ID, Manifest, Pack, Sources, read_text};
pub use problem::{Problem, Problems};

use super::{Content, Table, Text};
use crate::base::Id;
use known::Known;
use layers::{Entry, Layers};
use serde::de::DeserializeOwned;
use std::sync::{Arc, Mutex};

impl Content {
    /// Loads the base game and its mods, or reports everything that is wrong with them.
    ///
    /// Content is kept until the program ends, so that the rules can point into it freely. Loading the same files
    /// again gives the same content, so only a real edit costs memory.
    pub fn load(packs: Vec<Pack>) -> Result<&'static Content, Problems> {
        static LOADED: Mutex<Vec<&'static Content>> = Mutex::new(Vec::new());
        let packs = pack::in_dependency_order(packs)?;
        let mut loaded = LOADED
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        let same = |content: &&Content| {
            content
                .sources
                .packs
                .iter()
                .map(|pack| &pack.files)
                .eq(packs.iter().map(|pack| &pack.files))
        };
        if let Some(content) = loaded.iter().copied().find(same) {
            return Ok(content);
        }
        let content = Box::leak(Box::new(Content::build(packs)?));
        loaded.push(content);
        Ok(content)
    }

    fn build(packs: Vec<Pack>) -> Result<Content, Problems> {
        let mut problems = Vec::new();
        let layers = Layers::stack(&packs, &mut problems);
        let known = Known::new(&layers, &packs);
        let mut loader = Loader {
            layers: &layers,
            known: known.clone(),
            problems,
        };
        let mut content = Content::assemble(
            &mut loader,
            Sources {
                packs,
                known,
                warnings: Vec::new(),
            },
        );
        if let Some(content) = &mut content {
            checks::run(content, &mut loader);
        }
        let (warnings, errors): (Vec<_>, Vec<_>) =
            loader.problems.into_iter().partition(Problem::is_warning);
        match content.filter(|_| errors.is_empty()) {
            Some(mut content) => {
                content.sources.warnings = warnings;
                Ok(content)
            }
            None => Err(Problems([errors, warnings].concat())),
        }
    }
}

impl Content {
    /// Parses a file that names this content's ids. A bare id may be its author's.
    pub fn parse_with_ids<T: DeserializeOwned>(
        &self,
        name: &str,
        text: &str,
        author: Option<&str>,
    ) -> Result<T, Problems> {
        let file = raw::Raw::file(name.into(), author.unwrap_or(BASE_ID), text.into());
        let (parsed, unknown) = self
            .sources
            .known
            .resolve_in(&file, |text| parse_file(name, text));
        let locate = |id: known::Unknown| file.problem(id.offset, id.message).with_help(id.help);
        let mut problems: Vec<_> = unknown.into_iter().map(locate).collect();
        let parsed = parsed.map_err(|problem| problems.push(problem));
        parsed
            .ok()
            .filter(|_| problems.is_empty())
            .ok_or(Problems(problems))
    }
}

/// Parses a file that stands alone, such as a manifest.
pub fn parse_file<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Problem> {
    raw::options().from_str(text).map_err(|error| {
        let (offset, message, help) = raw::explain(text, &error);
        Problem::at(name, text, offset, message).with_help(help)
    })
}

/// Turns layered entries into typed definitions, and gathers what goes wrong.
pub(super) struct Loader<'a> {
    layers: &'a Layers,
    known: Arc<Known>,
    problems: Vec<Problem>,
}

impl Loader<'_> {
    pub(super) fn table<T: DeserializeOwned>(&mut self, table: &str) -> Table<T> {
        let entries = self.layers.entries(table);
        Table::new(
            entries
                .into_iter()
                .filter_map(|(id, entry)| Some((Id::new(id), self.parse(entry)?)))
                .collect(),
        )
    }

    pub(super) fn rules<T: DeserializeOwned>(&mut self, section: &str) -> Option<T> {
        let entry = self.layers.get("rules", section);
        if entry.is_none() {
            self.problems.push(Problem::general(format!(
                "the base game's rules have no section {section:?}"
            )));
        }
        self.parse(entry?)
    }

    pub(super) fn text(&mut self) -> Text {
        let entries = self.layers.entries("text");
        Text(
            entries
                .into_iter()
                .filter_map(|(key, entry)| Some((key.to_owned(), self.parse(entry)?)))
                .collect(),
        )
    }

    fn parse<T: DeserializeOwned>(&mut self, entry: &Entry) -> Option<T> {
        let text = entry.value.text();
        let (parsed, unknown) = self
            .known
            .resolve_in(&entry.value, |text| raw::options().from_str(text));
        for id in unknown {
            self.problems.push(
                entry
                    .value
                    .problem(id.offset, id.message)
                    .with_help(id.help),
            );
        }
        let explain = |error| {
            let (offset, message, help) = raw::explain(text, &error);
            self.problems
                .push(entry.value.problem(offset, message).with_help(help));
        };
        parsed.map_err(explain).ok()
    }

    /// Reports a fault in an entry, pointing at `field` if the entry spells it out.
    fn fault(&mut self, table: &str, id: &str, field: &str, message: String) {
        self.problems.push(match self.layers.get(table, id) {
            Some(entry) => entry
                .value
                .problem(entry.value.text().find(field).unwrap_or(0), message),
            None => Problem::general(message),
        });
    }
}
