//! The checks that look across fields and entries, after each entry has parsed by itself.

mod assets;
mod cycles;
mod definitions;
mod idle_fields;
mod recipes;
mod script_names;
mod scripts;
mod text;

pub use definitions::faults_in;

use super::{Loader, rule_changes, sentences};
use crate::content::Content;

pub fn run(content: &mut Content, loader: &mut Loader) {
    recipes::check(content, loader);
    definitions::check_entries(content, loader);
    definitions::check_rules(content, loader);
    rule_changes::check(content, loader);
    cycles::check(content, loader);
    assets::check_looks(content, loader);
    assets::check_sounds(content, loader);
    scripts::compile(content, loader);
    idle_fields::check(content, loader);
    text::check(content, loader);
    if loader.problems.iter().all(super::Problem::is_warning) {
        sentences::check(content, loader);
    }
}
