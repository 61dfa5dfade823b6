//! Which ids exist, and what an id means to the mod that wrote it.

use super::problem::suggest;
use super::raw::Raw;
use super::{BASE_ID, Layers, Pack};
use crate::base::with_resolver;
use crate::content::{TABLES, table_of};
use std::any::TypeId;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

/// The ids that name no table are those of asset files.
const FILES: &str = "files";

pub struct Known(BTreeMap<&'static str, BTreeSet<String>>);

/// An id that names nothing.
pub struct Unknown {
    pub offset: usize,
    pub message: String,
    pub help: Option<String>,
}

impl Known {
    pub fn new(layers: &Layers, packs: &[Pack]) -> Arc<Known> {
        let ids = |table| {
            layers
                .entries(table)
                .into_iter()
                .map(|(id, _)| id.to_owned())
                .collect()
        };
        let mut known: BTreeMap<_, _> = TABLES.iter().map(|&table| (table, ids(table))).collect();
        known.insert(
            FILES,
            packs
                .iter()
                .flat_map(|pack| pack.files.keys().map(|name| pack.qualify(name)))
                .collect(),
        );
        Arc::new(Known(known))
    }

    /// Runs `parse` on `text`. A bare id is one of the mod's that wrote those very bytes, or else the base game's.
    pub fn resolve_in<R>(
        self: &Arc<Self>,
        text: &Raw,
        parse: impl FnOnce(&str) -> R,
    ) -> (R, Vec<Unknown>) {
        let unknown = Rc::new(RefCell::new(Vec::new()));
        let (known, found, whole, span) = (
            self.clone(),
            unknown.clone(),
            text.clone(),
            text.text().as_bytes().as_ptr_range(),
        );
        let resolve = move |entry, written: &str| {
            // An id with an escape in it is a copy, and is put down to the start.
            let quote = (written.as_ptr() as usize).wrapping_sub(span.start as usize + 1);
            let offset = if span.contains(&written.as_ptr()) {
                quote
            } else {
                0
            };
            Ok(known
                .meaning(entry, whole.author_at(offset), written)
                .unwrap_or_else(|(message, help)| {
                    found.borrow_mut().push(Unknown {
                        offset,
                        message,
                        help,
                    });
                    written.to_owned()
                }))
        };
        (
            with_resolver(resolve, || parse(text.text())),
            unknown.take(),
        )
    }

    /// Runs `parse` so that it fails at the first unknown id.
    pub fn enforce<R>(self: &Arc<Self>, parse: impl FnOnce() -> R) -> R {
        let known = self.clone();
        let in_one_line = |(message, help): (String, Option<String>)| match help {
            Some(help) => format!("{message}; {help}"),
            None => message,
        };
        with_resolver(
            move |entry, written| known.meaning(entry, BASE_ID, written).map_err(in_one_line),
            parse,
        )
    }

    fn meaning(
        &self,
        entry: TypeId,
        author: &str,
        written: &str,
    ) -> Result<String, (String, Option<String>)> {
        let table = table_of(entry).unwrap_or(FILES);
        let ids = &self.0[table];
        let plain = written
            .strip_prefix(BASE_ID)
            .and_then(|rest| rest.strip_prefix(':'))
            .unwrap_or(written);
        let mut meanings = [format!("{author}:{written}"), plain.to_owned()].into_iter();
        meanings.find(|id| ids.contains(id)).ok_or_else(|| {
            // An author's own ids are suggested as the author would write them.
            let choices = ids.iter().map(|id| match id.split_once(':') {
                Some((owner, bare)) if author == owner => bare,
                _ => id,
            });
            (
                format!("there is no {written:?} among the {table}"),
                suggest(written, choices),
            )
        })
    }
}
