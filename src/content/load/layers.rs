//! Lays each pack over the ones before it: new entries, extensions, patches, appends and removals.

use super::pack::is_plain_id;
use super::problem::suggest;
use super::raw::{self, Edit, Members, Raw};
use super::{BASE_ID, Pack, Problem};
use crate::content::{RULE_SECTIONS, TABLES};
use std::collections::BTreeMap;

/// The sections that change other entries, in the order that one pack's are applied.
const CHANGES: [&str; 4] = ["extend", "patch", "append", "remove"];

#[derive(Clone)]
pub struct Entry {
    pub value: Raw,
    /// The pack that last defined or changed it.
    author: String,
    order: usize,
}

#[derive(Default)]
pub struct Layers {
    tables: BTreeMap<String, BTreeMap<String, Entry>>,
    /// For each patched entry, the paths within it and the mod that set each.
    patched: BTreeMap<(String, String), Vec<(String, String)>>,
    defined: usize,
}

impl Layers {
    pub fn stack(packs: &[Pack], problems: &mut Vec<Problem>) -> Layers {
        let mut layers = Layers::default();
        for pack in packs {
            let mut sections = Vec::new();
            for name in pack.definition_files() {
                sections.extend(
                    sections_of(pack, name)
                        .map_err(|problem| problems.push(problem))
                        .unwrap_or_default(),
                );
            }
            sections
                .sort_by_key(|(section, _)| CHANGES.iter().position(|change| change == section));
            for (section, body) in sections {
                let members = members_of(&section, &body).map_err(|problem| problems.push(problem));
                for (key, value) in members.unwrap_or_default() {
                    problems.extend(layers.apply(pack, &section, &key, value).err());
                }
            }
        }
        layers
    }

    pub fn get(&self, table: &str, id: &str) -> Option<&Entry> {
        self.tables.get(table)?.get(id)
    }

    /// In the order of their definition.
    pub fn entries(&self, table: &str) -> Vec<(&str, &Entry)> {
        let mut entries: Vec<_> = self
            .tables
            .get(table)
            .into_iter()
            .flatten()
            .map(|(id, e)| (id.as_str(), e))
            .collect();
        entries.sort_by_key(|(_, entry)| entry.order);
        entries
    }

    fn apply(&mut self, pack: &Pack, section: &str, key: &str, value: Raw) -> Result<(), Problem> {
        match section {
            "extend" => self.extend(pack, key, &value),
            "patch" => self.edit(pack, key, &value, Edit::Set),
            "append" => self.edit(pack, key, &value, Edit::Append),
            "remove" => self.remove(pack, key, &value),
            table => self.define(pack, table, key, &value.clone(), value),
        }
    }

    /// Adds an entry. `written` is what stands after its name, for messages.
    fn define(
        &mut self,
        pack: &Pack,
        table: &str,
        name: &str,
        written: &Raw,
        value: Raw,
    ) -> Result<(), Problem> {
        let fault = |message: String| written.problem_with_name(name, message);
        let author = &pack.manifest.id;
        let bare = name.strip_prefix(&format!("{author}:")).unwrap_or(name);
        let id = match table {
            "text" => name.to_owned(),
            "rules" if RULE_SECTIONS.contains(&name) => name.to_owned(),
            "rules" => {
                return Err(fault(format!("unknown rules `{name}`"))
                    .with_help(suggest(name, RULE_SECTIONS.to_vec())));
            }
            _ if is_plain_id(bare) => pack.qualify(bare),
            _ => {
                return Err(fault(format!(
                    "{name:?} cannot be an id: use letters, digits, `_` and `-`"
                )));
            }
        };
        // Any pack may reword a line of text, but only once.
        let is_own = |entry: &Entry| entry.author == *author;
        if self
            .get(table, &id)
            .is_some_and(|entry| table != "text" || is_own(entry))
        {
            let help = "give it another id, or change the first with `patch`";
            return Err(fault(format!("{id:?} is defined twice among the {table}"))
                .with_help(Some(help.into())));
        }
        self.defined += 1;
        self.tables.entry(table.into()).or_default().insert(
            id,
            Entry {
                value,
                author: author.clone(),
                order: self.defined,
            },
        );
        Ok(())
    }

    /// The entry that `pack` means by `name`: its own, or else the one with exactly that id.
    fn find(
        &self,
        pack: &Pack,
        table: &str,
        name: &str,
        written: &Raw,
    ) -> Result<(String, &Entry), Problem> {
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
        found.map(|(id, entry)| (id.clone(), entry)).ok_or_else(|| {
            let help = suggest(name, entries.keys().map(String::as_str));
            written
                .problem_with_name(name, format!("there is no {name:?} among the {table}"))
                .with_help(help)
        })
    }

    fn extend(&mut self, pack: &Pack, key: &str, body: &Raw) -> Result<(), Problem> {
        let malformed = || {
            body.problem(
                0,
                "write \"kind.new_id\": (from: \"old_id\", set: {\"field\": value})",
            )
        };
        let (table, name) = key.split_once('.').ok_or_else(malformed)?;
        let (mut parent, mut changes) = (None, Vec::new());
        for (field, value) in body.members(Members::Fields)? {
            match field.as_str() {
                "from" => {
                    parent = Some(self.find(pack, table, &string_in(&value)?, body)?.1.clone())
                }
                "set" => changes = value.members(Members::Entries)?,
                _ => return Err(malformed()),
            }
        }
        let mut entry = parent.ok_or_else(malformed)?;
        for (path, new) in &changes {
            entry.value =
                entry
                    .value
                    .edited(&path.split('.').collect::<Vec<_>>(), new, Edit::Set)?;
        }
        self.define(pack, table, name, body, entry.value)
    }

    fn edit(&mut self, pack: &Pack, key: &str, new: &Raw, edit: Edit) -> Result<(), Problem> {
        let steps: Vec<_> = key.split('.').collect();
        let [table, name, path @ ..] = steps.as_slice() else {
            return Err(new.problem_with_name(key, "write the path as \"kind.id.field\""));
        };
        let (id, entry) = self.find(pack, table, name, new)?;
        let entry = Entry {
            value: entry.value.edited(path, new, edit)?,
            author: pack.manifest.id.clone(),
            ..*entry
        };
        self.tables
            .entry((*table).into())
            .or_default()
            .insert(id.clone(), entry);
        if edit == Edit::Append {
            return Ok(());
        }
        let path: String = path.iter().map(|step| format!("{step}.")).collect();
        let earlier = self.patched.entry(((*table).into(), id)).or_default();
        let rival = earlier
            .iter()
            .find(|(other, _)| other.starts_with(&path) || path.starts_with(other))
            .cloned();
        earlier.push((path, pack.manifest.id.clone()));
        rival.map_or(Ok(()), |(_, rival)| {
            let message = format!(
                "{rival} and {0} both patch {key}; {0} loads later, so it wins",
                pack.manifest.id
            );
            Err(new.problem_with_name(key, message).into_warning())
        })
    }

    fn remove(&mut self, pack: &Pack, key: &str, written: &Raw) -> Result<(), Problem> {
        let (table, name) = key
            .split_once('.')
            .ok_or_else(|| written.problem(0, "write it as \"kind.id\""))?;
        let (id, _) = self.find(pack, table, name, &written.end())?;
        if table == "rules" {
            return Err(written.problem(
                0,
                "the game needs every section of the rules: change it with `patch`",
            ));
        }
        self.tables.entry(table.into()).or_default().remove(&id);
        Ok(())
    }
}

fn sections_of(pack: &Pack, file: &str) -> Result<Vec<(String, Raw)>, Problem> {
    Raw::file(pack.path_of(file), &pack.manifest.id, pack.text_of(file)?).members(Members::Fields)
}

fn members_of(section: &str, body: &Raw) -> Result<Vec<(String, Raw)>, Problem> {
    let sections = || {
        TABLES
            .iter()
            .copied()
            .chain(["rules", "text"])
            .chain(CHANGES)
    };
    match section {
        "remove" => body
            .items()?
            .into_iter()
            .map(|item| Ok((string_in(&item)?, item)))
            .collect(),
        _ if sections().any(|known| known == section) => body.members(Members::Entries),
        _ => Err(body
            .problem_with_name(section, format!("unknown section `{section}`"))
            .with_help(suggest(section, sections()))),
    }
}

fn string_in(value: &Raw) -> Result<String, Problem> {
    raw::options()
        .from_str(value.text())
        .map_err(|_| value.problem(0, "expected an id in quotes"))
}
