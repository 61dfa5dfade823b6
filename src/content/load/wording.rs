//! What a translator changes: the lines of text, and the names and sentences within entries.

use super::layers::Layers;
use super::path::{DataPath, EntryKey};
use super::raw::Raw;
use crate::content::{Content, Part, TABLES, snake_case};
use std::collections::BTreeMap;

/// The fields that hold words for the player.
const WORDING_FIELDS: [&str; 6] = ["name", "about", "says", "title", "effect", "voice"];

pub fn is_wording(path: &DataPath) -> bool {
    let is_words = |field: &String| WORDING_FIELDS.contains(&field.as_str());
    path.entry.table == "text" || path.steps.last().is_some_and(is_words)
}

/// A string that players read.
pub struct Phrase {
    pub path: DataPath,
    pub written: Raw,
    pub words: String,
}

/// Every phrase of the entries that `wanted` passes.
pub fn phrases(layers: &Layers, wanted: impl Fn(&Raw) -> bool) -> Vec<Phrase> {
    let mut found = Vec::new();
    for table in ["text", "rules"].iter().chain(TABLES) {
        for (id, entry) in layers.entries(table) {
            if wanted(&entry.value) {
                let mut path = DataPath {
                    entry: EntryKey::new(table, id),
                    steps: Vec::new(),
                };
                gather(&entry.value, &mut path, &mut found);
            }
        }
    }
    found
}

fn gather(value: &Raw, path: &mut DataPath, found: &mut Vec<Phrase>) {
    if is_wording(path)
        && let Ok(words) = ron::from_str::<String>(value.text())
    {
        found.push(Phrase {
            path: path.clone(),
            written: value.clone(),
            words,
        });
        return;
    }
    for child in value.children() {
        if value.text()[child.place.clone()].contains('"') {
            path.steps.push(child.name);
            gather(&value.slice(child.place), path, found);
            path.steps.pop();
        }
    }
}

pub fn first_names(content: &Content, layers: &Layers) -> BTreeMap<Part, String> {
    let mut names = BTreeMap::new();
    for part in content.parts() {
        if let Some(entry) = layers.get(&format!("{}s", snake_case(part)), content.part(part).id)
            && let Some(written) = &entry.first_name
            && let Ok(name) = ron::from_str(written.text())
        {
            names.insert(part, name);
        }
    }
    names
}

impl Content {
    /// A part's name before any translation. A rule that goes by names uses this, so that translating never changes play.
    pub fn first_name(&self, part: Part) -> &str {
        let first = self.sources.first_names.get(&part);
        first.map_or(self.part(part).name, String::as_str)
    }

    /// A name as it stands within a sentence. Only the base game's are known to be English, which drops the capital.
    pub fn mid_sentence(&self, name: &str) -> String {
        if self.sources.mods_words.contains(name) {
            name.into()
        } else {
            name.to_lowercase()
        }
    }

    /// The files of a mod that says everything just as this content does, by their names.
    pub fn translation_template(&self) -> [(&'static str, String); 2] {
        let mut lines = String::new();
        let mut names = String::new();
        if let Ok((layers, _)) = super::stack(&self.sources.packs, &mut Vec::new()) {
            for Phrase { path, words, .. } in phrases(&layers, |_| true) {
                let row = |key: &str| format!("        {}: {},\n", quoted(key), quoted(&words));
                if path.entry.table == "text" {
                    lines += &row(&path.entry.id);
                } else if !words.is_empty() {
                    names += &row(&path.to_string());
                }
            }
        }
        let file = |advice: &str, section: &str, rows: &str| {
            format!("// {advice}\n(\n    {section}: {{\n{rows}    }},\n)\n")
        };
        let on_lines =
            "Translate what follows each colon. Keep every {0}, {1} and so on, in any order.";
        let on_names = "Translate what follows each colon. A line that you delete stays as it was.";
        [
            ("text.ron", file(on_lines, "text", &lines)),
            ("names.ron", file(on_names, "patch", &names)),
        ]
    }
}

/// Leaves apostrophes and other alphabets as they are, for the translator to read.
fn quoted(words: &str) -> String {
    let escaped = words
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('\n', "\\n");
    format!("\"{escaped}\"")
}
