//! The rules as one run's mode, land and oaths change them.

use super::edit::Edit;
use super::known::KnownIds;
use super::layers::Layers;
use super::path::EntryKey;
use super::raw::{Members, Raw};
use super::{BASE_ID, Loader, Problem};
use crate::base::Id;
use crate::content::{Content, Land, Oath, Rules, RunMode};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

const CHANGING_TABLES: [&str; 3] = ["modes", "lands", "oaths"];

/// The rules and the changes to them as they were written, which a run's own rules are read from.
#[derive(Default)]
pub struct WrittenRules {
    sections: Sections,
    changes: BTreeMap<EntryKey, Vec<RuleChange>>,
    /// Content for each list of entries that has been played so far.
    made: Mutex<BTreeMap<Vec<EntryKey>, &'static Content>>,
}

#[derive(Default, Clone)]
struct Sections(BTreeMap<String, Raw>);

struct RuleChange {
    path: String,
    value: Raw,
    multiplies: bool,
}

impl WrittenRules {
    pub(super) fn new(layers: &Layers) -> WrittenRules {
        let mut written = WrittenRules::default();
        for (name, entry) in layers.entries("rules") {
            written.sections.0.insert(name.into(), entry.value.clone());
        }
        for table in CHANGING_TABLES {
            for (id, entry) in layers.entries(table) {
                let changes = changes_in(&entry.value);
                if !changes.is_empty() {
                    written.changes.insert(EntryKey::new(table, id), changes);
                }
            }
        }
        written
    }
}

fn changes_in(entry: &Raw) -> Vec<RuleChange> {
    let mut changes = Vec::new();
    for (field, multiplies) in [("set", false), ("times", true)] {
        let map = entry.at(&["changes".into(), field.into()]);
        // A map that cannot be read is reported when its entry is parsed.
        let members = map.and_then(|map| map.members(Members::Entries).ok());
        for (path, value) in members.unwrap_or_default() {
            changes.push(RuleChange {
                path,
                value,
                multiplies,
            });
        }
    }
    changes
}

impl Sections {
    /// Leaves them as they were if the result is no sound section.
    fn change(&mut self, change: &RuleChange, known: &Arc<KnownIds>) -> Result<(), Problem> {
        let fault = |message: String| change.value.problem_with_name(&change.path, message);
        let mut steps: Vec<String> = change.path.split('.').map(String::from).collect();
        let name = steps.remove(0);
        let Some(section) = self.0.get(&name) else {
            let help = super::suggest(&name, self.0.keys().map(String::as_str));
            return Err(fault(format!("the rules have no section `{name}`")).with_help(help));
        };
        let edited = |value: &Raw| {
            let edited = section.edited(&steps, value, Edit::Set)?;
            check_section(&name, &edited, known).map(|()| edited)
        };
        let edited = if change.multiplies {
            let number = |raw: &Raw| raw.text().trim().parse::<f64>().ok();
            let old = section.at(&steps).as_ref().and_then(number);
            let (Some(old), Some(by)) = (old, number(&change.value)) else {
                let message = format!("the rules have no number at `{}`", change.path);
                let (last, before) = steps.split_last().unwrap_or((&name, &[]));
                let fields = section
                    .at(before)
                    .map(|holder| holder.children())
                    .unwrap_or_default();
                let help = super::suggest(last, fields.iter().map(|field| field.name.as_str()));
                return Err(fault(message).with_help(help));
            };
            let written = |product: f64| change.value.reworded(product.to_string());
            edited(&written(old * by)).or_else(|_| edited(&written((old * by).round())))?
        } else {
            edited(&change.value)?
        };
        self.0.insert(name, edited);
        Ok(())
    }

    fn read(&self, known: &Arc<KnownIds>) -> Option<Rules> {
        let mut layers = Layers::default();
        for (name, section) in &self.0 {
            layers.insert(EntryKey::new("rules", name), section.clone(), BASE_ID);
        }
        Rules::read(&mut Loader::new(&layers, known.clone()))
    }
}

fn check_section(name: &str, section: &Raw, known: &Arc<KnownIds>) -> Result<(), Problem> {
    let mut layers = Layers::default();
    layers.insert(EntryKey::new("rules", name), section.clone(), BASE_ID);
    let mut loader = Loader::new(&layers, known.clone());
    Rules::is_readable(&mut loader, name);
    loader.problems.into_iter().next().map_or(Ok(()), Err)
}

/// Tries each entry's changes by themselves. The base game's give way quietly to a mod that has taken their rule away.
pub(super) fn check(content: &Content, loader: &mut Loader) {
    let written = &content.sources.written_rules;
    let has_mods = content.sources.packs.len() > 1;
    for (key, changes) in &written.changes {
        let is_answerable = |change: &RuleChange| !has_mods || change.value.author_at(0) != BASE_ID;
        if !changes.iter().any(is_answerable) {
            continue;
        }
        let mut sections = written.sections.clone();
        for change in changes {
            if let Err(problem) = sections.change(change, &loader.known)
                && is_answerable(change)
            {
                loader.problems.push(problem);
            }
        }
        let faults_before = super::checks::faults_in(&content.rules);
        let rules = sections.read(&loader.known);
        for fault in rules.iter().flat_map(super::checks::faults_in) {
            if !faults_before.contains(&fault) {
                loader.error(&key.table, &key.id, "changes", fault.rule.into());
            }
        }
    }
}

impl Content {
    /// The same definitions, under the rules of a run. A change that would take a number out of its range is left out.
    pub fn changed_by(
        &'static self,
        mode: Option<Id<RunMode>>,
        land: Option<Id<Land>>,
        oaths: &[Id<Oath>],
    ) -> &'static Content {
        let written = &self.sources.written_rules;
        if written.changes.is_empty() {
            return self;
        }
        let played_as = mode.and_then(|mode| Some(self[mode].daily.as_ref()?.played_as));
        let modes = played_as.into_iter().chain(mode);
        let mut keys: Vec<_> = modes
            .map(|id| EntryKey::new("modes", id.as_str()))
            .collect();
        keys.extend(land.map(|id| EntryKey::new("lands", id.as_str())));
        // In the table's order, so that the order of swearing makes no difference.
        let sworn = self.oaths.ids().filter(|oath| oaths.contains(oath));
        keys.extend(sworn.map(|id| EntryKey::new("oaths", id.as_str())));
        keys.retain(|key| written.changes.contains_key(key));

        let mut made = written.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(content) = made.get(&keys) {
            return content;
        }
        let known = &self.sources.known;
        let mut sections = written.sections.clone();
        let faults = |sections: &Sections| {
            sections
                .read(known)
                .map(|rules| super::checks::faults_in(&rules).len())
        };
        for key in &keys {
            let mut changed = sections.clone();
            for change in &written.changes[key] {
                changed.change(change, known).ok();
            }
            // Entries that are sound alone may not be so together.
            if faults(&changed) <= faults(&sections) {
                sections = changed;
            }
        }
        let content = Box::leak(Box::new(Content {
            definitions: self.definitions.clone(),
            rules: sections.read(known).expect("every section was checked"),
        }));
        made.insert(keys, content);
        content
    }
}
