//! Two mods that change the same value. The later one wins, and the player is told what the earlier one lost.

use super::edit::Edit;
use super::path::{DataPath, EntryKey};
use super::raw::Raw;
use super::wording::is_wording;
use super::{BASE_ID, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// A patch or an append that a mod has made.
pub struct Change {
    pub path: DataPath,
    pub author: String,
    pub edit: Edit,
    /// What was there before.
    pub replaced: Option<Raw>,
}

/// What an entry would be without an earlier mod's patch that a later one reaches into, and may not fit.
#[derive(Clone)]
pub struct Uncontested {
    pub value: Raw,
    loser: String,
}

impl Uncontested {
    pub fn edited(self, steps: &[String], new: &Raw, edit: Edit) -> Option<Uncontested> {
        let value = self.value.edited(steps, new, edit).ok()?;
        Some(Uncontested { value, ..self })
    }

    pub fn warning(&self, entry: &EntryKey, change: &Raw) -> Problem {
        let message = format!(
            "what {} patches does not fit what {} makes of {entry}, so it is left out there",
            self.loser,
            change.author_at(0)
        );
        change.problem(0, message).into_warning()
    }
}

#[derive(Default)]
pub struct Rivals {
    changes: BTreeMap<EntryKey, Vec<Change>>,
    /// The pairs of mods that are known to reword the same text. Two translations would clash on every line.
    rewording: BTreeSet<(String, String)>,
}

impl Rivals {
    /// Notes a change, and warns of each mod whose work it overrides. `written` is the value after the path `key`.
    pub fn note(&mut self, change: Change, key: &str, written: &Raw) -> Vec<Problem> {
        if change.author == BASE_ID {
            return Vec::new();
        }
        let author = &change.author;
        let earlier = self.changes.entry(change.path.entry.clone()).or_default();
        let mut messages = BTreeSet::new();
        let overridden = match change.edit {
            Edit::Set => earlier.as_slice(),
            Edit::Append => &[],
        };
        for other in overridden {
            let rival = &other.author;
            let discards = change.path.contains(&other.path);
            if other.edit == Edit::Append {
                if discards && rival != author {
                    messages.insert(format!(
                        "{author} patches {key}, which discards what {rival} appends to {}",
                        other.path
                    ));
                }
            } else if !discards && !other.path.contains(&change.path) {
                continue;
            } else if rival == author {
                messages.insert(format!("{author} patches {key} twice, and the later wins"));
            } else if !is_wording(&change.path) {
                messages.insert(format!(
                    "{rival} and {author} both patch {key}; {author} loads later, so it wins"
                ));
            } else if self.rewording.insert((rival.clone(), author.clone())) {
                messages.insert(format!(
                    "{rival} and {author} both reword {key}, and perhaps more; {author} loads later, so it wins"
                ));
            }
        }
        // What this replaces is gone, so a later change is not its rival.
        earlier.retain(|other| {
            let is_superseded = change.edit == Edit::Set && change.path.contains(&other.path);
            let is_repeated = other.edit == Edit::Append
                && other.author == *author
                && other.path.steps == change.path.steps;
            !is_superseded && !is_repeated
        });
        earlier.push(change);
        let warning = |message| written.problem_with_name(key, message).into_warning();
        messages.into_iter().map(warning).collect()
    }

    /// `value`, the entry that `path` leads into, without another mod's patch that `path` passes through.
    pub fn undo_around(&self, path: &DataPath, author: &str, value: &Raw) -> Option<Uncontested> {
        let changes = self.changes.get(&path.entry)?;
        let outermost = changes.iter().find(|other| {
            other.edit == Edit::Set && other.author != author && other.path.contains(path)
        })?;
        let replaced = outermost.replaced.as_ref()?;
        Some(Uncontested {
            value: value
                .edited(&outermost.path.steps, replaced, Edit::Set)
                .ok()?,
            loser: outermost.author.clone(),
        })
    }

    /// The other mods whose changes to play are lost if `remover` removes an entry.
    pub fn losers(&self, entry: &EntryKey, remover: &str) -> BTreeSet<&str> {
        let changes = self.changes.get(entry).into_iter().flatten();
        changes
            .filter(|change| change.author != remover && !is_wording(&change.path))
            .map(|change| change.author.as_str())
            .collect()
    }
}
