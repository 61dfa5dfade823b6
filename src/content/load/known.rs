//! Which ids exist, and what an id means to the mod that wrote it.

use super::files::advice_on;
use super::layers::Layers;
use super::path::EntryKey;
use super::problem::suggest;
use super::raw::Raw;
use super::{BASE_ID, Pack};
use crate::base::with_resolver;
use crate::content::{TABLES, table_of};
use std::any::TypeId;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

/// The ids that name no table are those of asset files.
const FILES: &str = "files";

/// The ids in each table.
pub struct KnownIds(BTreeMap<&'static str, BTreeSet<String>>);

/// An id that names nothing.
pub struct UnknownId {
    /// Where it was written.
    pub offset: usize,
    /// What it would be in the base game.
    pub key: EntryKey,
    pub message: String,
    pub help: Option<String>,
}

impl KnownIds {
    pub fn new<'a>(layers: &Layers, packs: impl Iterator<Item = &'a Pack>) -> Arc<KnownIds> {
        let mut known = BTreeMap::new();
        for &table in TABLES {
            let entries = layers.entries(table).into_iter();
            known.insert(table, entries.map(|(id, _)| id.to_owned()).collect());
        }
        let files = packs.flat_map(|pack| pack.files.keys().map(|name| pack.qualify(name)));
        known.insert(FILES, files.collect());
        Arc::new(KnownIds(known))
    }

    /// Runs `parse` on `value`. A bare id is one of the mod's that wrote those very bytes, or else the base game's.
    pub fn resolve_in<R>(
        self: &Arc<Self>,
        value: &Raw,
        parse: impl FnOnce(&str) -> R,
    ) -> (R, Vec<UnknownId>) {
        let unknown = Rc::new(RefCell::new(Vec::new()));
        // The resolver must own everything that it uses.
        let known = self.clone();
        let found = unknown.clone();
        let origins = value.clone();
        let span = value.text().as_bytes().as_ptr_range();
        let resolve = move |entry, written: &str| {
            // An id is borrowed from the text, so its address tells where its opening quote is.
            // One with an escape in it is a copy, and is put down to the start.
            let offset = if span.contains(&written.as_ptr()) {
                (written.as_ptr() as usize).saturating_sub(span.start as usize + 1)
            } else {
                0
            };
            match known.meaning(entry, origins.author_at(offset), written) {
                Ok(id) => Ok(id),
                Err(id) => {
                    found.borrow_mut().push(UnknownId { offset, ..id });
                    Ok(written.to_owned())
                }
            }
        };
        let parsed = with_resolver(resolve, || parse(value.text()));
        (parsed, unknown.take())
    }

    /// Runs `parse` so that it fails at the first unknown id.
    pub fn enforce<R>(self: &Arc<Self>, author: &'static str, parse: impl FnOnce() -> R) -> R {
        let known = self.clone();
        let in_one_line = |id: UnknownId| match id.help {
            Some(help) => format!("{}; {help}", id.message),
            None => id.message,
        };
        with_resolver(
            move |entry, written| known.meaning(entry, author, written).map_err(in_one_line),
            parse,
        )
    }

    pub fn is_in_any_table(&self, id: &str) -> bool {
        self.0.values().any(|ids| ids.contains(id))
    }

    fn meaning(&self, entry: TypeId, author: &str, written: &str) -> Result<String, UnknownId> {
        let table = table_of(entry).unwrap_or(FILES);
        let ids = &self.0[table];
        let own = format!("{author}:{written}");
        if ids.contains(&own) {
            return Ok(own);
        }
        let plain = match written.split_once(':') {
            Some((BASE_ID, bare)) => bare,
            _ => written,
        };
        if ids.contains(plain) {
            return Ok(plain.to_owned());
        }
        if table == FILES
            && let Some(advice) = advice_on(written)
        {
            return Err(UnknownId {
                offset: 0,
                key: EntryKey::new(table, plain),
                message: format!("{written:?} is a kind of file that the game does not read"),
                help: Some(advice),
            });
        }
        // An author's own ids are suggested as the author would write them.
        let choices = ids.iter().map(|id| match id.split_once(':') {
            Some((owner, bare)) if author == owner => bare,
            _ => id,
        });
        Err(UnknownId {
            offset: 0,
            key: EntryKey::new(table, plain),
            message: format!("there is no {written:?} among the {table}"),
            help: suggest(written, choices),
        })
    }
}
