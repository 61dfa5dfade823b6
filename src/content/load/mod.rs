//! From folders of files to checked content: read, order, layer, parse, check.

mod archive;
mod checks;
mod dependencies;
mod edit;
mod fallback;
mod files;
mod folder;
mod jointed_looks;
mod known;
mod layers;
mod loader;
mod mistakes;
mod pack;
mod path;
mod printable;
mod problem;
mod raw;
mod removals;
mod rivals;
mod rule_changes;
mod sentences;
mod sources;
mod syntax;
#[cfg(test)]
mod tests;
mod wording;

pub use files::read_text;
pub(super) use loader::Loader;
pub use pack::{BASE_ID, Manifest, Pack};
pub(super) use printable::printable;
pub(super) use problem::suggest;
pub use problem::{Problem, Problems};
pub use sources::Sources;
pub(super) use syntax::{comment_length, offset_of, quoted_length};

use super::Content;
use known::KnownIds;
use layers::Layers;
use raw::Raw;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

impl Content {
    /// Loads the base game and its mods, or reports everything that is wrong with them.
    ///
    /// Content is kept until the program ends, so that the rules can point into it freely. Loading the same files
    /// again gives the same content, so only a real edit costs memory.
    pub fn load(packs: Vec<Pack>) -> Result<&'static Content, Problems> {
        static LOADED: Mutex<Vec<&'static Content>> = Mutex::new(Vec::new());
        let packs = dependencies::in_loading_order(packs)?;
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        for &content in loaded.iter() {
            let its_files = content.sources.packs.iter().map(|pack| &pack.files);
            if its_files.eq(packs.iter().map(|pack| &pack.files)) {
                return Ok(content);
            }
        }
        let content = Box::leak(Box::new(Content::build(&packs)?));
        loaded.push(content);
        Ok(content)
    }

    fn build(packs: &[Pack]) -> Result<Content, Problems> {
        let mut problems = Vec::new();
        let (mut layers, fallback) = stack(packs, &mut problems)?;
        let content = loop {
            let known = KnownIds::new(&layers, packs.iter().chain(&fallback));
            let mut loader = Loader::new(&layers, known.clone());
            let sources = Sources {
                packs: packs.to_vec(),
                warnings: Vec::new(),
                are_warnings_told: false.into(),
                first_names: BTreeMap::new(),
                mods_words: BTreeSet::new(),
                is_theme_modded: layers.is_theme_modded(),
                fallback: fallback.clone(),
                known,
                written_rules: rule_changes::WrittenRules::new(&layers),
                converted: BTreeMap::new(),
            };
            let mut content = Content::assemble(&mut loader, sources);
            if let Some(content) = &mut content {
                checks::run(content, &mut loader);
                content.sources.first_names = wording::first_names(content, &layers);
            }
            let found = loader.problems;
            let dangling = loader.dangling;
            let faulty = loader.faulty;
            // Each of these changes the layers, which must then be read again.
            let mut concessions = layers.settle_misfits(&faulty);
            if concessions.is_empty() {
                concessions = removals::keep_needed(&mut layers, &dangling);
            }
            if concessions.is_empty() {
                concessions = removals::give_way(&mut layers, &dangling);
            }
            if concessions.is_empty() {
                problems.extend(found);
                problems.extend(removals::still_named(&layers, &dangling));
                problems.extend(layers.lost_to_removals());
                break content;
            }
            problems.extend(concessions);
        };
        let (errors, warnings) = problem::sort_out(problems);
        match content {
            Some(mut content) if errors.is_empty() => {
                content.sources.warnings = warnings;
                Ok(content)
            }
            _ => Err(Problems([errors, warnings].concat())),
        }
    }

    /// Parses a file that names this content's ids. A bare id may be its author's.
    pub fn parse_with_ids<T: DeserializeOwned>(
        &self,
        name: &str,
        text: &str,
        author: Option<&str>,
    ) -> Result<T, Problems> {
        let file = Raw::file(name.into(), author.unwrap_or(BASE_ID), text.into());
        let known = &self.sources.known;
        let (file, _) = file.cleaned(printable);
        let (parsed, unknown_ids) =
            known.resolve_in(&file, |text| syntax::options().from_str(text));
        let mut problems = Vec::new();
        for id in unknown_ids {
            problems.push(file.problem(id.offset, id.message).with_help(id.help));
        }
        match parsed {
            Ok(value) if problems.is_empty() => return Ok(value),
            Ok(_) => {}
            Err(error) => {
                let (offset, message, help) = syntax::explain(file.text(), &error);
                problems.push(file.problem(offset, message).with_help(help));
            }
        }
        Err(Problems(problems))
    }
}

/// Lays the packs over one another. Also returns the built-in data, if the base game had to borrow from it.
fn stack(packs: &[Pack], problems: &mut Vec<Problem>) -> Result<(Layers, Option<Pack>), Problem> {
    let mut layers = Layers::default();
    let mut lender = None;
    for pack in packs {
        layers.add(pack, problems);
        if pack.manifest.id == BASE_ID {
            let built_in = Pack::built_in()?;
            if built_in.files != pack.files {
                fallback::fill_in(&mut layers, &built_in);
                lender = Some(built_in);
            }
        }
    }
    layers.carry_out_removals();
    sentences::drop_outdated(&mut layers, packs);
    jointed_looks::drop_outdated_figures(&mut layers, packs);
    Ok((layers, lender))
}

/// Parses a file that stands alone, such as a manifest.
pub fn parse_file<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Problem> {
    syntax::options().from_str(text).map_err(|error| {
        let (offset, message, help) = syntax::explain(text, &error);
        Problem::at(name, text, offset, message).with_help(help)
    })
}
