//! The entries of every pack so far, not yet parsed, and what has been taken out of them.

mod sections;

use super::path::{Aliases, EntryKey};
use super::raw::Raw;
use super::rivals::{Rivals, Uncontested};
use super::{BASE_ID, Pack, Problem};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone)]
pub struct Entry {
    pub value: Raw,
    /// Its id if it is the base game's, or the id of the base game's entry that it was copied from.
    pub base_id: Option<String>,
    /// Its name as it was before a pack other than its own changed the entry.
    pub first_name: Option<Raw>,
    /// Where it was last defined or changed.
    pub last_change: Raw,
    /// The mod that needs it, if another tried to remove it.
    pub kept_for: Option<String>,
    uncontested: Option<Uncontested>,
    order: usize,
}

impl Entry {
    /// The pack that last defined or changed it.
    pub fn author(&self) -> &str {
        self.last_change.author_at(0)
    }
}

struct Removal {
    /// The pack that the entry is gone because of.
    remover: String,
    /// Where that pack names it, unless it went only for lack of another.
    written: Option<Raw>,
    entry: Entry,
}

#[derive(Default)]
pub struct Layers {
    tables: BTreeMap<String, BTreeMap<String, Entry>>,
    rivals: Rivals,
    /// A mod's removals wait until every pack is laid, so that a later mod can still patch or copy the entry.
    to_remove: Vec<(EntryKey, Raw)>,
    removed: BTreeMap<EntryKey, Removal>,
    aliases: Aliases,
    /// The base game's lines of text as they were written, by key.
    base_lines: BTreeMap<String, String>,
    /// The names that something unreadable may have been meant to define.
    in_doubt: BTreeSet<String>,
    /// What was found in the pack being added, without stopping the change at hand.
    asides: Vec<Problem>,
    defined: usize,
}

impl Layers {
    /// One pack by itself, which is known to be sound.
    pub fn of(pack: &Pack) -> Layers {
        let mut layers = Layers::default();
        layers.add(pack, &mut Vec::new());
        layers
    }

    /// The problem that `id` names nothing, which is no second mistake if its definition could not be read.
    pub fn blame_absence(&self, id: &str, problem: Problem) -> Problem {
        let bare = id.split_once(':').map_or(id, |(_, bare)| bare);
        if self.in_doubt.contains(bare) {
            problem.into_echo()
        } else {
            problem
        }
    }

    /// Whether something that may have defined an entry could not be read.
    pub fn has_doubts(&self) -> bool {
        !self.in_doubt.is_empty()
    }

    pub fn base_lines(&self) -> &BTreeMap<String, String> {
        &self.base_lines
    }

    pub fn get(&self, table: &str, id: &str) -> Option<&Entry> {
        self.tables.get(table)?.get(id)
    }

    /// In the order of their definition.
    pub fn entries(&self, table: &str) -> Vec<(&str, &Entry)> {
        let Some(table) = self.tables.get(table) else {
            return Vec::new();
        };
        let mut entries: Vec<_> = table
            .iter()
            .map(|(id, entry)| (id.as_str(), entry))
            .collect();
        entries.sort_by_key(|(_, entry)| entry.order);
        entries
    }

    /// Puts an entry at the end of its table.
    pub fn insert(&mut self, key: EntryKey, value: Raw, author: &str) {
        if key.table == "text" && author == BASE_ID {
            self.base_lines.insert(key.id.clone(), value.text().into());
        }
        self.defined += 1;
        let entry = Entry {
            last_change: value.slice(0..0),
            value,
            base_id: (author == BASE_ID).then(|| key.id.clone()),
            first_name: None,
            kept_for: None,
            uncontested: None,
            order: self.defined,
        };
        self.put(key, entry);
    }

    fn put(&mut self, key: EntryKey, entry: Entry) {
        let table = self.tables.entry(key.table).or_default();
        table.insert(key.id, entry);
    }

    pub fn get_mut(&mut self, key: &EntryKey) -> Option<&mut Entry> {
        self.tables.get_mut(&key.table)?.get_mut(&key.id)
    }

    pub fn remove(&mut self, key: EntryKey, because_of: &str, written: Option<Raw>) {
        if let Some(table) = self.tables.get_mut(&key.table)
            && let Some(entry) = table.remove(&key.id)
        {
            let removal = Removal {
                remover: because_of.into(),
                written,
                entry,
            };
            self.removed.insert(key, removal);
        }
    }

    pub fn carry_out_removals(&mut self) {
        for (key, written) in std::mem::take(&mut self.to_remove) {
            let remover = written.author_at(0).to_owned();
            self.remove(key, &remover, Some(written));
        }
    }

    /// Puts a removed entry back in its place, for a mod that needs it.
    pub fn restore(&mut self, key: &EntryKey, user: String) {
        if let Some(Removal { mut entry, .. }) = self.removed.remove(key) {
            entry.kept_for = Some(user);
            self.put(key.clone(), entry);
        }
    }

    /// The pack that an entry is gone because of.
    pub fn remover_of(&self, key: &EntryKey) -> Option<&str> {
        Some(&self.removed.get(key)?.remover)
    }

    /// Where a pack said to remove an entry.
    pub fn removal_of(&self, key: &EntryKey) -> Option<&Raw> {
        self.removed.get(key)?.written.as_ref()
    }

    /// Whether a mod has added, changed or removed a layer of music that belongs to no piece.
    pub fn is_theme_modded(&self) -> bool {
        let is_of_theme = |entry: &Entry| entry.value.child("piece").is_none();
        let mut present = self.entries("music").into_iter();
        let mut removed = self.removed.iter();
        present.any(|(_, entry)| is_of_theme(entry) && entry.value.first_by_a_mod().is_some())
            || removed.any(|(key, removal)| key.table == "music" && is_of_theme(&removal.entry))
    }

    /// A warning for each mod whose changes went with an entry that another removed.
    pub fn lost_to_removals(&self) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for (key, removal) in &self.removed {
            let remover = &removal.remover;
            let place = removal
                .written
                .as_ref()
                .unwrap_or(&removal.entry.last_change);
            for loser in self.rivals.losers(key, remover) {
                let message =
                    format!("{remover} removes {key}, which discards what {loser} changes in it");
                warnings.push(place.problem(0, message).into_warning());
            }
        }
        warnings
    }

    /// Where two mods' patches together make no sense, the earlier gives way. Returns a warning for each such entry.
    pub fn settle_misfits(&mut self, faulty: &[EntryKey]) -> Vec<Problem> {
        let mut warnings = Vec::new();
        for key in faulty {
            if let Some(entry) = self.get_mut(key)
                && let Some(uncontested) = entry.uncontested.take()
            {
                warnings.push(uncontested.warning(key, &entry.last_change));
                entry.value = uncontested.value;
            }
        }
        warnings
    }

    #[cfg(test)]
    pub fn aliases(&self) -> &Aliases {
        &self.aliases
    }
}
