//! Which ids exist, and what an id means to the mod that wrote it.

use super::{BASE_ID, Layers, Pack, problem::suggest};
use crate::{
    base::with_resolver,
    content::{TABLES, table_of},
};
use std::{
    any::TypeId,
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

/// The ids that name no table are those of asset files.
const FILES: &str = "files";

pub struct Known(BTreeMap<&'static str, BTreeSet<String>>);

/// An id that names nothing.
pub struct Unknown {
    written: String,
    /// How many ids before it were spelled the same, as a head's look and power often are.
    twins: usize,
    pub message: String,
    pub help: Option<String>,
}

impl Unknown {
    pub fn offset_in(&self, text: &str) -> usize {
        text.match_indices(&format!("\"{}\"", self.written)).nth(self.twins).map_or(0, |(offset, _)| offset)
    }
}

impl Known {
    pub fn new(layers: &Layers, packs: &[Pack]) -> Arc<Known> {
        let ids = |table| layers.entries(table).into_iter().map(|(id, _)| id.to_owned()).collect();
        let mut known: BTreeMap<_, _> = TABLES.iter().map(|&table| (table, ids(table))).collect();
        known.insert(FILES, packs.iter().flat_map(|pack| pack.files.keys().map(|name| pack.qualify(name))).collect());
        Arc::new(Known(known))
    }

    /// Runs `parse` on text that `authors` wrote. A bare id is one of theirs if they have one, or else the base game's.
    pub fn resolve_for<R>(self: &Arc<Self>, authors: &[String], parse: impl FnOnce() -> R) -> (R, Vec<Unknown>) {
        let unknown = Rc::new(RefCell::new(Vec::new()));
        let (known, authors, found) = (self.clone(), authors.to_vec(), unknown.clone());
        let mut read = BTreeMap::<String, usize>::new();
        let resolve = move |entry, written: &str| {
            let twins = *read.entry(written.to_owned()).and_modify(|count| *count += 1).or_default();
            Ok(known.meaning(entry, &authors, written).unwrap_or_else(|(message, help)| {
                found.borrow_mut().push(Unknown { written: written.to_owned(), twins, message, help });
                written.to_owned()
            }))
        };
        (with_resolver(resolve, parse), unknown.take())
    }

    /// Runs `parse` so that it fails at the first unknown id.
    pub fn enforce<R>(self: &Arc<Self>, parse: impl FnOnce() -> R) -> R {
        let known = self.clone();
        let in_one_line = |(message, help): (String, Option<String>)| match help {
            Some(help) => format!("{message}; {help}"),
            None => message,
        };
        with_resolver(move |entry, written| known.meaning(entry, &[], written).map_err(in_one_line), parse)
    }

    fn meaning(&self, entry: TypeId, authors: &[String], written: &str) -> Result<String, (String, Option<String>)> {
        let table = table_of(entry).unwrap_or(FILES);
        let ids = &self.0[table];
        let plain = written.strip_prefix(BASE_ID).and_then(|rest| rest.strip_prefix(':')).unwrap_or(written);
        let mut meanings = authors.iter().map(|author| format!("{author}:{written}")).chain([plain.to_owned()]);
        meanings.find(|id| ids.contains(id)).ok_or_else(|| {
            // An author's own ids are suggested as the author would write them.
            let choices = ids.iter().map(|id| match id.split_once(':') {
                Some((owner, bare)) if authors.iter().any(|author| author == owner) => bare,
                _ => id,
            });
            (format!("there is no {written:?} among the {table}"), suggest(written, choices))
        })
    }
}
