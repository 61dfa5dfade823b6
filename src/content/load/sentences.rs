//! Keeps the sentences on cards true.

use super::layers::Layers;
use super::path::EntryKey;
use super::{Loader, Pack, suggest};
use crate::content::describe::{Carded, marks};
use crate::content::{Content, snake_case};

const TABLES: [&str; 9] = [
    "bases",
    "heads",
    "modules",
    "fixtures",
    "scrolls",
    "gear",
    "boons",
    "runes",
    "mutations",
];

/// Changing these changes nothing that a sentence tells of.
const BESIDE_THE_POINT: [&str; 4] = ["name", "look", "recipe", "says"];

/// The last pack to reword what generated descriptions are made of, as a translation does.
fn last_rewording(layers: &Layers, place_of: impl Fn(&str) -> Option<usize>) -> Option<usize> {
    let lines = layers.entries("text").into_iter();
    let lines = lines.filter(|(key, _)| key.starts_with("describe."));
    let lines = lines.map(|(_, line)| line.value.clone());
    let statuses = layers.entries("statuses").into_iter();
    let renamed = statuses.filter(|(id, status)| !id.contains(':') && status.first_name.is_some());
    let names = renamed.filter_map(|(_, status)| status.value.child("name"));
    lines
        .chain(names)
        .filter_map(|words| place_of(words.author_at(0)))
        .max()
}

/// Takes its sentence from each entry of which a later mod has changed more than numbers. A later mod that rewords the
/// generated descriptions takes them all, so that its own words are seen.
pub fn drop_outdated(layers: &mut Layers, packs: &[Pack]) {
    let place_of = |author: &str| packs.iter().position(|pack| pack.manifest.id == author);
    let reworded = last_rewording(layers, place_of).filter(|&place| place > 0);
    let mut changes = Vec::new();
    for table in TABLES {
        for (id, entry) in layers.entries(table) {
            let value = &entry.value;
            if reworded.is_none() && value.is_wholly_by(value.author_at(0)) {
                continue;
            }
            let fields = value.children();
            let Some(says) = fields.iter().find(|field| field.name == "says") else {
                continue;
            };
            let written = place_of(value.author_at(says.place.start));
            let is_later_word = |offset: usize| {
                !b"0123456789.- ".contains(&value.text().as_bytes()[offset])
                    && place_of(value.author_at(offset)) > written
            };
            let mut telling = fields
                .iter()
                .filter(|field| !BESIDE_THE_POINT.contains(&field.name.as_str()));
            if reworded > written || telling.any(|field| field.place.clone().any(is_later_word)) {
                changes.push((EntryKey::new(table, id), value.without(says)));
            }
        }
    }
    for (key, value) in changes {
        if let Some(entry) = layers.get_mut(&key) {
            entry.value = value;
        }
    }
}

/// A sentence that asks for a figure that its entry lacks gives way to the generated description, with a warning.
pub fn check(content: &Content, loader: &mut Loader) {
    let mut cards = Vec::new();
    for part in content.parts() {
        cards.push((
            format!("{}s", snake_case(part)),
            content.part(part).id,
            Carded::Part(part),
        ));
    }
    macro_rules! add {
        ($table:ident, $kind:ident) => {
            for (id, entry) in content.$table.iter() {
                cards.push((stringify!($table).into(), id.as_str(), Carded::$kind(entry)));
            }
        };
    }
    add!(gear, Gear);
    add!(boons, Boon);
    add!(runes, Rune);
    add!(mutations, Mutation);

    let has_mods = content.sources.packs.len() > 1;
    for (table, id, card) in cards {
        let Some((message, help)) = fault_in(content, card) else {
            continue;
        };
        // A mod that changes a power need not answer for the base game's words about it.
        let entry = loader.layers.get(&table, id);
        let written = entry.and_then(|entry| entry.value.child("says"));
        if !has_mods || written.is_some_and(|says| says.first_by_a_mod().is_some()) {
            let problem = loader.problem(&table, id, "says", message);
            loader
                .problems
                .push(problem.with_help(Some(help)).into_warning());
        }
    }
}

/// What is wrong with a card's sentence, and how to mend it.
fn fault_in(content: &Content, card: Carded) -> Option<(String, String)> {
    let describer = content.describe(1.0);
    let figures = describer.figures(card);
    match marks::filled(describer.sentence_of(card), &figures) {
        Err(name) => {
            let names: Vec<_> = figures.0.iter().map(|(name, _)| name.as_str()).collect();
            let help = suggest(name, names.iter().copied())
                .unwrap_or_else(|| format!("its figures are: {}", names.join(", ")));
            Some((format!("this entry has no figure `{name}`"), help))
        }
        Ok(sentence) => {
            let spans = marks::spans(&sentence, false);
            let keywords = spans.iter().filter(|span| span.is_keyword);
            let mut keys = keywords.map(|span| marks::keyword_key(&span.text));
            let key = keys.find(|key| content.text.find(key).is_none())?;
            Some((
                "nothing explains a keyword in this sentence".into(),
                format!("add the line of text {key:?}"),
            ))
        }
    }
}
