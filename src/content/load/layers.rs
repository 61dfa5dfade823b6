//! Lays each pack over the ones before it: new entries, extensions, patches, appends and removals.

use super::edit::Edit;
use super::pack::is_plain_id;
use super::path::{Aliases, DataPath, EntryKey};
use super::problem::suggest;
use super::raw::{Members, Raw};
use super::{BASE_ID, Pack, Problem, syntax};
use crate::content::{RULE_SECTIONS, TABLES};
use std::collections::BTreeMap;

/// The sections that change other entries, in the order that one pack's are applied.
const CHANGES: [&str; 5] = ["extend", "patch", "append", "remove", "moved"];

#[derive(Clone)]
pub struct Entry {
    pub value: Raw,
    /// Its id if it is the base game's, or the id of the base game's entry that it was copied from.
    pub base_id: Option<String>,
    /// The pack that last defined or changed it.
    author: String,
    order: usize,
}

/// A path that a pack has set.
struct Patch {
    path: DataPath,
    author: String,
}

#[derive(Default)]
pub struct Layers {
    tables: BTreeMap<String, BTreeMap<String, Entry>>,
    patches: BTreeMap<EntryKey, Vec<Patch>>,
    /// The entries that are gone, and the pack that each is gone because of.
    removed: BTreeMap<EntryKey, String>,
    aliases: Aliases,
    defined: usize,
}

impl Layers {
    /// One pack by itself, which is known to be sound.
    pub fn of(pack: &Pack) -> Layers {
        let mut layers = Layers::default();
        layers.add(pack, &mut Vec::new());
        layers
    }

    pub fn add(&mut self, pack: &Pack, problems: &mut Vec<Problem>) {
        let mut sections = Vec::new();
        for file in pack.definition_files() {
            match sections_of(pack, file) {
                Ok(found) => sections.extend(found),
                Err(problem) => problems.push(problem),
            }
        }
        sections.sort_by_key(|(section, _)| CHANGES.iter().position(|change| change == section));
        for (section, body) in sections {
            let members = members_of(&section, &body).unwrap_or_else(|problem| {
                problems.push(problem);
                Vec::new()
            });
            for (key, value) in members {
                if let Err(problem) = self.apply(pack, &section, &key, &value) {
                    problems.push(problem);
                }
            }
        }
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
        self.defined += 1;
        let entry = Entry {
            value,
            base_id: (author == BASE_ID).then(|| key.id.clone()),
            author: author.into(),
            order: self.defined,
        };
        self.tables
            .entry(key.table)
            .or_default()
            .insert(key.id, entry);
    }

    pub fn get_mut(&mut self, key: &EntryKey) -> Option<&mut Entry> {
        self.tables.get_mut(&key.table)?.get_mut(&key.id)
    }

    pub fn remove(&mut self, key: EntryKey, because_of: &str) {
        if let Some(table) = self.tables.get_mut(&key.table) {
            table.remove(&key.id);
        }
        self.removed.insert(key, because_of.into());
    }

    /// The pack that an entry is gone because of.
    pub fn remover_of(&self, key: &EntryKey) -> Option<&str> {
        self.removed.get(key).map(String::as_str)
    }

    #[cfg(test)]
    pub fn aliases(&self) -> &Aliases {
        &self.aliases
    }

    fn apply(&mut self, pack: &Pack, section: &str, key: &str, value: &Raw) -> Result<(), Problem> {
        match section {
            "extend" => self.extend(pack, key, value),
            "patch" => self.patch(pack, key, value),
            "append" => self.edit(pack, key, value, Edit::Append).map(drop),
            "remove" => self.remove_named(pack, key, value),
            "moved" => self.add_alias(pack, key, value),
            table => {
                let key = self.new_key(pack, table, key, value)?;
                self.insert(key, value.clone(), &pack.manifest.id);
                Ok(())
            }
        }
    }

    /// The key of an entry that `pack` defines. `written` is what stands after its name, for messages.
    fn new_key(
        &self,
        pack: &Pack,
        table: &str,
        name: &str,
        written: &Raw,
    ) -> Result<EntryKey, Problem> {
        let fault = |message: String| written.problem_with_name(name, message);
        let author = &pack.manifest.id;
        let bare = name.strip_prefix(&format!("{author}:")).unwrap_or(name);
        let id = match table {
            "text" => name.to_owned(),
            "rules" if RULE_SECTIONS.contains(&name) => name.to_owned(),
            "rules" => {
                let help = suggest(name, RULE_SECTIONS.to_vec());
                return Err(fault(format!("unknown rules `{name}`")).with_help(help));
            }
            _ if is_plain_id(bare) => pack.qualify(bare),
            _ => {
                return Err(fault(format!(
                    "{name:?} cannot be an id: use letters, digits, `_` and `-`"
                )));
            }
        };
        // Any pack may reword a line of text, but only once.
        if let Some(earlier) = self.get(table, &id)
            && (table != "text" || earlier.author == *author)
        {
            let help = "give it another id, or change the first with `patch`";
            return Err(fault(format!("{id:?} is defined twice among the {table}"))
                .with_help(Some(help.into())));
        }
        Ok(EntryKey::new(table, &id))
    }

    /// The entry that `pack` means by `name`: its own, or else the one with exactly that id.
    fn find(
        &self,
        pack: &Pack,
        table: &str,
        name: &str,
        written: &Raw,
    ) -> Result<(EntryKey, &Entry), Problem> {
        let Some(entries) = self.tables.get(table) else {
            let help = suggest(table, self.tables.keys().map(String::as_str));
            return Err(written
                .problem_with_name(table, format!("there are no `{table}`"))
                .with_help(help));
        };
        let plain = name.strip_prefix(&format!("{BASE_ID}:")).unwrap_or(name);
        let found = entries
            .get_key_value(&pack.qualify(name))
            .or_else(|| entries.get_key_value(plain));
        let Some((id, entry)) = found else {
            let help = suggest(name, entries.keys().map(String::as_str));
            return Err(written
                .problem_with_name(name, format!("there is no {name:?} among the {table}"))
                .with_help(help));
        };
        Ok((EntryKey::new(table, id), entry))
    }

    /// Reads a path, and gives its entry's full id.
    fn find_path(&self, pack: &Pack, text: &str, written: &Raw) -> Result<DataPath, Problem> {
        let Some(mut path) = DataPath::parse(text) else {
            return Err(written.problem_with_name(text, "write the path as \"kind.id.field\""));
        };
        let (key, _) = self.find(pack, &path.entry.table, &path.entry.id, written)?;
        path.entry = key;
        Ok(path)
    }

    fn extend(&mut self, pack: &Pack, key: &str, body: &Raw) -> Result<(), Problem> {
        let malformed = || {
            body.problem(
                0,
                "write \"kind.new_id\": (from: \"old_id\", set: {\"field\": value})",
            )
        };
        let (table, name) = key.split_once('.').ok_or_else(malformed)?;
        let mut parent = None;
        let mut changes = Vec::new();
        for (field, value) in body.members(Members::Fields)? {
            match field.as_str() {
                "from" => parent = Some(self.find(pack, table, &string_in(&value)?, body)?),
                "set" => changes = value.members(Members::Entries)?,
                _ => return Err(malformed()),
            }
        }
        let (parent_key, parent) = parent.ok_or_else(malformed)?;
        let mut value = parent.value.clone();
        for (steps, new) in &changes {
            let path = self.aliases.resolve(DataPath {
                entry: parent_key.clone(),
                steps: steps.split('.').map(String::from).collect(),
            });
            if path.entry != parent_key {
                let message = format!("`{steps}` has moved to {}: extend that too", path.entry);
                return Err(new.problem_with_name(steps, message));
            }
            value = value.edited(&path.steps, new, Edit::Set)?;
        }
        let parents_base_id = parent.base_id.clone();
        let key = self.new_key(pack, table, name, body)?;
        self.aliases.copy(&parent_key, &key);
        self.insert(key.clone(), value, &pack.manifest.id);
        if let Some(copy) = self.get_mut(&key)
            && copy.base_id.is_none()
        {
            copy.base_id = parents_base_id;
        }
        Ok(())
    }

    /// Returns the path that was changed, which is not the one written if that has moved.
    fn edit(&mut self, pack: &Pack, key: &str, new: &Raw, edit: Edit) -> Result<DataPath, Problem> {
        let path = self.aliases.resolve(self.find_path(pack, key, new)?);
        let Some(entry) = self.get_mut(&path.entry) else {
            let message = format!("{key} has moved to {}, which is removed", path.entry);
            return Err(new.problem_with_name(key, message));
        };
        entry.value = entry.value.edited(&path.steps, new, edit)?;
        entry.author = pack.manifest.id.clone();
        Ok(path)
    }

    /// Sets a value, and warns if it overlaps an earlier patch.
    fn patch(&mut self, pack: &Pack, key: &str, new: &Raw) -> Result<(), Problem> {
        let path = self.edit(pack, key, new, Edit::Set)?;
        let author = &pack.manifest.id;
        let earlier = self.patches.entry(path.entry.clone()).or_default();
        let rival = earlier
            .iter()
            .find(|other| other.path.contains(&path) || path.contains(&other.path))
            .map(|other| other.author.clone());
        earlier.push(Patch {
            path,
            author: author.clone(),
        });
        let Some(rival) = rival else {
            return Ok(());
        };
        let message =
            format!("{rival} and {author} both patch {key}; {author} loads later, so it wins");
        Err(new.problem_with_name(key, message).into_warning())
    }

    fn remove_named(&mut self, pack: &Pack, key: &str, written: &Raw) -> Result<(), Problem> {
        let (table, name) = key
            .split_once('.')
            .ok_or_else(|| written.problem(0, "write it as \"kind.id\""))?;
        let (key, _) = self.find(pack, table, name, &written.end())?;
        if table == "rules" {
            return Err(written.problem(
                0,
                "the game needs every section of the rules: change it with `patch`",
            ));
        }
        self.remove(key, &pack.manifest.id);
        Ok(())
    }

    fn add_alias(&mut self, pack: &Pack, old: &str, new: &Raw) -> Result<(), Problem> {
        let old = self.find_path(pack, old, new)?;
        let new = self.find_path(pack, &string_in(new)?, &new.end())?;
        self.aliases.add(old, new);
        Ok(())
    }
}

fn sections_of(pack: &Pack, file: &str) -> Result<Vec<(String, Raw)>, Problem> {
    Raw::file(pack.path_of(file), &pack.manifest.id, pack.text_of(file)?).members(Members::Fields)
}

fn members_of(section: &str, body: &Raw) -> Result<Vec<(String, Raw)>, Problem> {
    let sections = [TABLES, &["rules", "text"], &CHANGES].concat();
    match section {
        "remove" => body
            .items()?
            .into_iter()
            .map(|item| Ok((string_in(&item)?, item)))
            .collect(),
        _ if sections.contains(&section) => body.members(Members::Entries),
        _ => Err(body
            .problem_with_name(section, format!("unknown section `{section}`"))
            .with_help(suggest(section, sections))),
    }
}

fn string_in(value: &Raw) -> Result<String, Problem> {
    syntax::options()
        .from_str(value.text())
        .map_err(|_| value.problem(0, "expected an id in quotes"))
}
