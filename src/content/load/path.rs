//! The paths that mods patch, and aliases that keep an old path working after its value has moved.

use std::fmt;

/// Names an entry: a definition, a line of text or a section of the rules.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryKey {
    pub table: String,
    pub id: String,
}

impl EntryKey {
    pub fn new(table: &str, id: &str) -> EntryKey {
        EntryKey {
            table: table.into(),
            id: id.into(),
        }
    }
}

impl fmt::Display for EntryKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.table, self.id)
    }
}

/// Names a value: an entry, then the fields and list positions that lead to it.
#[derive(Clone)]
pub struct DataPath {
    pub entry: EntryKey,
    pub steps: Vec<String>,
}

impl DataPath {
    /// Reads `kind.id.field.0.field`.
    pub fn parse(text: &str) -> Option<DataPath> {
        let mut steps = text.split('.');
        let entry = EntryKey::new(steps.next()?, steps.next()?);
        let steps = steps.map(String::from).collect();
        Some(DataPath { entry, steps })
    }

    /// Whether `other` is this value, or lies inside it.
    pub fn contains(&self, other: &DataPath) -> bool {
        self.entry == other.entry && other.steps.starts_with(&self.steps)
    }
}

impl fmt::Display for DataPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.entry)?;
        for step in &self.steps {
            write!(f, ".{step}")?;
        }
        Ok(())
    }
}

struct Alias {
    old: DataPath,
    new: DataPath,
}

/// What the `moved` sections of the packs so far have said.
#[derive(Default)]
pub struct Aliases(Vec<Alias>);

impl Aliases {
    pub fn add(&mut self, old: DataPath, new: DataPath) {
        self.0.push(Alias { old, new });
    }

    /// Where the value that `path` names is today. The most exact alias counts.
    pub fn resolve(&self, path: DataPath) -> DataPath {
        let matching = self.0.iter().filter(|alias| alias.old.contains(&path));
        let Some(alias) = matching.max_by_key(|alias| alias.old.steps.len()) else {
            return path;
        };
        let mut moved = alias.new.clone();
        moved
            .steps
            .extend_from_slice(&path.steps[alias.old.steps.len()..]);
        moved
    }

    /// What has moved within an entry has moved within a copy of it too.
    pub fn copy(&mut self, original: &EntryKey, copy: &EntryKey) {
        let in_copy = |path: &DataPath| DataPath {
            entry: copy.clone(),
            steps: path.steps.clone(),
        };
        let mut copied = Vec::new();
        for Alias { old, new } in &self.0 {
            if old.entry == *original && new.entry == *original {
                copied.push(Alias {
                    old: in_copy(old),
                    new: in_copy(new),
                });
            }
        }
        self.0.extend(copied);
    }
}
