//! The walls between the folders of `src/`, checked by reading which paths each file names.

#![allow(clippy::disallowed_methods)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// In each list, a module may use only those before it.
const LAYERS: [&str; 7] = ["base", "content", "sim", "store", "runner", "client", "cli"];
const SIM_LAYERS: [&str; 9] = [
    "model", "field", "combat", "economy", "towers", "hero", "enemies", "sites", "world",
];

/// A path from the crate's root, such as `["sim", "model", "body"]`, or one into another crate.
type ModulePath = Vec<String>;

struct SourceFile {
    module: ModulePath,
    /// Without comments.
    code: String,
}

impl SourceFile {
    fn new(module: &str, code: &str) -> SourceFile {
        let lines = code
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        SourceFile {
            module: module.split('/').map(String::from).collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        }
    }

    /// Every path that it spells, with `use` lists unfolded and `crate` and `super` resolved.
    fn paths(&self) -> Vec<ModulePath> {
        let mut written = Vec::new();
        let mut open_lists: Vec<String> = Vec::new();
        let mut word = String::new();
        for letter in self.code.chars() {
            if letter.is_alphanumeric()
                || "_:".contains(letter)
                || (letter == '*' && word.ends_with("::"))
            {
                word.push(letter);
                continue;
            }
            let path = open_lists.last().cloned().unwrap_or_default() + &word;
            if letter == '{' && word.ends_with("::") {
                open_lists.push(path);
            } else if !word.is_empty() && path.contains("::") {
                written.push(path);
            }
            if letter == '}' {
                open_lists.pop();
            }
            word.clear();
        }
        written.iter().map(|path| self.resolve(path)).collect()
    }

    fn resolve(&self, written: &str) -> ModulePath {
        let mut path = if written.starts_with("super::") {
            self.module.clone()
        } else {
            Vec::new()
        };
        for step in written.split("::") {
            match step {
                "crate" => {}
                "super" => _ = path.pop(),
                name => path.push(name.into()),
            }
        }
        path
    }
}

/// Every file of `src/` but the tests, with its inline tests cut off.
fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        if name.ends_with(".rs") && !name.contains("tests") {
            let code = std::fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
            files.push(SourceFile::new(
                name.trim_end_matches(".rs").trim_end_matches("/mod"),
                code,
            ));
        }
    }
    files
}

/// For each child of a module, the other children that it uses.
fn uses_within(parent: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let child_of = |path: &ModulePath| {
        let is_inside = path.iter().zip(parent).all(|(step, wanted)| step == wanted);
        path.get(parent.len()).filter(|_| is_inside).cloned()
    };
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for file in source_files() {
        if let Some(user) = child_of(&file.module) {
            let used = file
                .paths()
                .iter()
                .filter_map(child_of)
                .filter(|used| *used != user)
                .collect::<Vec<_>>();
            uses.entry(user).or_default().extend(used);
        }
    }
    uses
}

#[test]
fn a_layer_uses_only_the_layers_under_it() {
    let uses = uses_within(&[]);
    for (place, layer) in LAYERS.into_iter().enumerate() {
        for above in &LAYERS[place + 1..] {
            assert!(!uses[layer].contains(*above), "{layer} uses {above}");
        }
    }
    assert!(uses["cli"].contains("client"));
}

#[test]
fn only_the_client_knows_of_the_window_and_the_speakers() {
    for (layer, used) in uses_within(&[]) {
        let knows = used.contains("macroquad") || used.contains("quad_snd");
        assert_eq!(knows, layer == "client", "{layer}");
    }
}

/// The names that `sim` shows to the outside are no way round this: a file inside names the folder.
#[test]
fn a_folder_of_the_simulation_uses_only_those_under_it() {
    let uses = uses_within(&["sim"]);
    for (user, used) in &uses {
        let place = SIM_LAYERS
            .iter()
            .position(|layer| layer == user)
            .unwrap_or_else(|| panic!("sim::{user} has no place among the layers"));
        for name in used {
            assert!(
                SIM_LAYERS[..place].contains(&name.as_str()),
                "sim::{user} uses sim::{name}"
            );
        }
    }
    assert_eq!(uses["world"].len(), SIM_LAYERS.len() - 1);
}

#[test]
fn the_client_has_no_circles() {
    let mut uses = uses_within(&["client"]);
    assert!(uses["play"].contains("hud"));
    // Whatever uses nothing that is left can be in no circle, and is taken away.
    while let Some(leaf) = uses
        .iter()
        .find(|(_, used)| used.iter().all(|name| !uses.contains_key(name)))
        .map(|(name, _)| name.clone())
    {
        uses.remove(&leaf);
    }
    assert!(uses.is_empty(), "there is a circle among {uses:#?}");
}

#[test]
fn there_is_no_glob_import_and_no_prelude() {
    for file in source_files() {
        let name = file.module.join("::");
        assert!(
            file.paths().iter().all(|path| path.last().unwrap() != "*"),
            "{name} has a glob"
        );
        assert!(!file.code.contains("mod prelude"), "{name} has a prelude");
    }
}

#[test]
fn paths_are_read_through_lists_and_super() {
    let code = "use crate::{sim::{A, b::*}, base};\nuse super::super::hud::C;\n// crate::cli\nfn f() { g::h(2 * 3); }";
    let paths = SourceFile::new("client/play/tutor", code).paths();
    let paths: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(
        paths,
        ["sim::A", "sim::b::*", "base", "client::hud::C", "g::h"]
    );
}
