//! Lays a pack over the ones before it: new entries, extensions, patches, appends and removals.

use super::{Entry, Layers};
use crate::content::load::edit::Edit;
use crate::content::load::pack::is_plain_id;
use crate::content::load::path::{DataPath, EntryKey};
use crate::content::load::printable::{printable, printable_lines};
use crate::content::load::problem::suggest;
use crate::content::load::raw::{Members, Raw};
use crate::content::load::rivals::{Change, Rivals};
use crate::content::load::{BASE_ID, Pack, Problem, syntax};
use crate::content::{RULE_SECTIONS, TABLES};

/// The sections that change other entries, in the order that one pack's are applied.
const CHANGES: [&str; 5] = ["extend", "patch", "append", "remove", "moved"];

impl Layers {
    pub fn add(&mut self, pack: &Pack, problems: &mut Vec<Problem>) {
        let mut sections = Vec::new();
        for file in pack.definition_files() {
            match sections_of(pack, file) {
                Ok(found) => sections.extend(found),
                Err(problem) => {
                    self.doubt_keys_in(&String::from_utf8_lossy(&pack.files[file]));
                    problems.push(problem);
                }
            }
        }
        sections.sort_by_key(|(section, _)| CHANGES.iter().position(|change| change == section));
        for (section, body) in sections {
            let members = members_of(&section, &body).unwrap_or_else(|problem| {
                self.doubt_keys_in(body.text());
                problems.push(problem);
                Vec::new()
            });
            for (key, value) in members {
                let is_line = section == "text" || key.starts_with("text.");
                let (value, warning) =
                    value.cleaned(if is_line { printable_lines } else { printable });
                problems.extend(warning);
                if let Err(problem) = self.apply(pack, &section, &key, &value) {
                    self.doubt(&key);
                    problems.push(problem);
                }
            }
        }
        problems.append(&mut self.asides);
    }

    fn doubt_keys_in(&mut self, text: &str) {
        let pieces: Vec<_> = text.split('"').collect();
        for pair in pieces.windows(2) {
            if pair[1].trim_start().starts_with([':', '(']) {
                self.doubt(pair[0]);
            }
        }
    }

    /// `key` is an id, or "kind.id". A longer path defines nothing.
    fn doubt(&mut self, key: &str) {
        let name = key.split_once('.').map_or(key, |(_, name)| name);
        self.in_doubt.insert(name.into());
    }

    fn apply(&mut self, pack: &Pack, section: &str, key: &str, value: &Raw) -> Result<(), Problem> {
        match section {
            "extend" => self.extend(pack, key, value),
            "patch" => self.edit(pack, key, value, Edit::Set),
            "append" => self.edit(pack, key, value, Edit::Append),
            "remove" => self.remove_named(pack, key, value),
            "moved" => self.add_alias(pack, key, value),
            table => {
                let entry = self.new_key(pack, table, key, value)?;
                if table == "text" {
                    let path = DataPath {
                        entry: entry.clone(),
                        steps: Vec::new(),
                    };
                    self.note_change(pack, path, Edit::Set, None, key, value);
                }
                self.insert(entry, value.clone(), &pack.manifest.id);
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
            && (table != "text" || earlier.author() == author)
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
            let message = format!("there is no {name:?} among the {table}");
            let problem = written.problem_with_name(name, message).with_help(help);
            return Err(self.blame_absence(name, problem));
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
        let mut copy = parent.clone();
        let key = self.new_key(pack, table, name, body)?;
        for (steps, new) in &changes {
            let path = self.aliases.resolve(DataPath {
                entry: parent_key.clone(),
                steps: steps.split('.').map(String::from).collect(),
            });
            let outcome = if path.entry == parent_key {
                change(&self.rivals, &mut copy, &path, new, Edit::Set)
            } else {
                let message = format!("`{steps}` has moved to {}: extend that too", path.entry);
                Err(new.problem_with_name(steps, message))
            };
            match outcome {
                Ok(warning) => self.asides.extend(warning),
                Err(mistake) => self.asides.push(mistake),
            }
        }
        if changes.iter().any(|(steps, _)| steps == "name") {
            copy.first_name = None;
        }
        self.aliases.copy(&parent_key, &key);
        self.defined += 1;
        copy.order = self.defined;
        copy.last_change = body.slice(0..0);
        if pack.manifest.id == BASE_ID {
            copy.base_id = Some(key.id.clone());
        }
        self.put(key, copy);
        Ok(())
    }

    fn edit(&mut self, pack: &Pack, key: &str, new: &Raw, edit: Edit) -> Result<(), Problem> {
        let path = self.aliases.resolve(self.find_path(pack, key, new)?);
        let table = self.tables.get_mut(&path.entry.table);
        let Some(entry) = table.and_then(|table| table.get_mut(&path.entry.id)) else {
            let message = format!("{key} has moved to {}, which is removed", path.entry);
            return Err(new.problem_with_name(key, message));
        };
        let owner = path
            .entry
            .id
            .split_once(':')
            .map_or(BASE_ID, |(owner, _)| owner);
        if owner != pack.manifest.id && entry.first_name.is_none() {
            entry.first_name = entry.value.child("name");
        }
        let replaced = match edit {
            Edit::Set => entry.value.at(&path.steps),
            Edit::Append => None,
        };
        let warning = change(&self.rivals, entry, &path, new, edit)?;
        self.asides.extend(warning);
        self.note_change(pack, path, edit, replaced, key, new);
        Ok(())
    }

    fn note_change(
        &mut self,
        pack: &Pack,
        path: DataPath,
        edit: Edit,
        replaced: Option<Raw>,
        key: &str,
        written: &Raw,
    ) {
        let change = Change {
            path,
            author: pack.manifest.id.clone(),
            edit,
            replaced,
        };
        self.asides.extend(self.rivals.note(change, key, written));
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
        // A later pack may give a line of text again.
        if pack.manifest.id == BASE_ID || table == "text" {
            self.remove(key, &pack.manifest.id, Some(written.clone()));
        } else {
            self.to_remove.push((key, written.clone()));
        }
        Ok(())
    }

    fn add_alias(&mut self, pack: &Pack, old: &str, new: &Raw) -> Result<(), Problem> {
        let old = self.find_path(pack, old, new)?;
        let new = self.find_path(pack, &string_in(new)?, &new.end())?;
        self.aliases.add(old, new);
        Ok(())
    }
}

/// Edits an entry. Returns a warning if another mod's patch had to be undone to make room.
fn change(
    rivals: &Rivals,
    entry: &mut Entry,
    path: &DataPath,
    new: &Raw,
    edit: Edit,
) -> Result<Option<Problem>, Problem> {
    let uncontested = rivals
        .undo_around(path, new.author_at(0), &entry.value)
        .or_else(|| entry.uncontested.clone())
        .and_then(|before| before.edited(&path.steps, new, edit));
    let mut warning = None;
    match entry.value.edited(&path.steps, new, edit) {
        Ok(value) => {
            entry.value = value;
            entry.uncontested = uncontested;
        }
        Err(problem) => {
            let uncontested = uncontested.ok_or(problem)?;
            warning = Some(uncontested.warning(&path.entry, new));
            entry.value = uncontested.value;
            entry.uncontested = None;
        }
    }
    entry.last_change = new.slice(0..0);
    Ok(warning)
}

fn sections_of(pack: &Pack, file: &str) -> Result<Vec<(String, Raw)>, Problem> {
    let text = pack.text_of(file)?;
    if syntax::after_blanks(&text).is_empty() {
        return Ok(Vec::new());
    }
    Raw::file(pack.path_of(file), &pack.manifest.id, text).members(Members::Fields)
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
