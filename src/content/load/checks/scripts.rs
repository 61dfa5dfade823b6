//! Compiles each script's file with the actions that it names, and checks that it has the function that is asked for.

use super::script_names;
use crate::content::load::problem::suggest;
use crate::content::load::syntax::{explain, offset_of};
use crate::content::load::{BASE_ID, Loader, Pack, Problem, Raw};
use crate::content::script::words::{Word, WordKind, words};
use crate::content::script::{CURRY, CompiledFile, engine};
use crate::content::{Action, Content, Scripts};
use std::collections::{BTreeMap, BTreeSet};

pub fn compile(content: &mut Content, loader: &mut Loader) {
    let mut tried = BTreeSet::new();
    let mut compiled = Scripts::default();
    for (id, script) in content.scripts.iter() {
        let Some((pack, name)) = content.sources.locate(script.file.as_str()) else {
            continue;
        };
        if tried.insert(script.file) {
            match compile_file(content, loader, pack, name) {
                Ok(file) => _ = compiled.files.insert(script.file, file),
                Err(problem) => loader.problems.push(problem),
            }
        }
        if let Some(functions) = compiled.functions(script.file)
            && !functions.contains(&script.function.as_str())
        {
            let mut message = format!("{name} has no `fn {}()`", script.function);
            if let Some(help) = suggest(&script.function, functions) {
                message += &format!("; {help}");
            }
            loader.error("scripts", id.as_str(), "function", message);
        }
    }
    compiled.order_hooks(&content.scripts);
    content.compiled = compiled;
    if !loader.layers.has_doubts() && loader.problems.iter().all(Problem::is_warning) {
        warn_of_unused_files(content, loader);
    }
}

fn warn_of_unused_files(content: &Content, loader: &mut Loader) {
    let used: BTreeSet<_> = content
        .compiled
        .files
        .keys()
        .map(|id| id.as_str())
        .collect();
    for pack in &content.sources.packs {
        for name in pack.script_files() {
            if !used.contains(pack.qualify(name).as_str()) {
                let message = format!("{} is ignored", pack.path_of(name));
                let help = "name it as the `file` of an entry among the `scripts`";
                let problem = Problem::general(message).with_help(Some(help.into()));
                loader.problems.push(problem.into_warning());
            }
        }
    }
}

fn compile_file(
    content: &Content,
    loader: &mut Loader,
    pack: &Pack,
    name: &str,
) -> Result<CompiledFile, Problem> {
    let file = Raw::file(pack.path_of(name), &pack.manifest.id, pack.text_of(name)?);
    let words = words(file.text());
    let mut ast = engine()
        .compile(respelled(file.text(), &words, loader))
        .map_err(|error| {
            let position = error.position();
            let line = position.line().unwrap_or(1);
            let offset = offset_of(file.text(), line, position.position().unwrap_or(1));
            file.problem(offset, error.err_type().to_string())
        })?;
    ast.set_source(name);
    let own_functions: Vec<_> = ast.iter_functions().map(|function| function.name).collect();
    let warnings = script_names::check(content, &file, &words, &own_functions);
    loader.problems.extend(warnings);
    let mut actions = BTreeMap::new();
    if !own_functions.contains(&"act") {
        actions = read_actions(&file, &words, loader);
    }
    Ok(CompiledFile { ast, actions })
}

/// The script as the engine gets it. Every word keeps its place.
///
/// In play the base game's ids have no prefix, so `this.subject == "base:gun"` would never hold if it stayed as written.
fn respelled(script: &str, words: &[Word], loader: &Loader) -> String {
    let mut respelled = script.as_bytes().to_vec();
    for (index, word) in words.iter().enumerate() {
        let spelling = if word.kind == WordKind::Name && word.text == "curry" {
            CURRY.into()
        } else if word.kind == WordKind::Text
            && let Some((BASE_ID, bare)) = word.inside().split_once(':')
            && loader.known.is_in_any_table(bare)
            && !is_looked_up(&words[..index])
        {
            format!("\"{bare}\"")
        } else {
            continue;
        };
        let place = &mut respelled[word.offset..word.offset + word.text.len()];
        place.fill(b' ');
        for (byte, new) in place.iter_mut().zip(spelling.bytes()) {
            *byte = new;
        }
    }
    String::from_utf8_lossy(&respelled).into_owned()
}

/// Whether the string after these words goes to the game, which reads prefixes itself.
fn is_looked_up(before: &[Word]) -> bool {
    let [.., name, sign] = before else {
        return false;
    };
    matches!(
        (name.text, sign.text),
        ("cast" | "stacks" | "remember" | "recall", "(") | ("god", "=")
    )
}

/// Actions are read now, so that their mistakes are found now, and so that the queue can point at them for good.
fn read_actions(file: &Raw, words: &[Word], loader: &mut Loader) -> BTreeMap<String, Action> {
    let mut actions = BTreeMap::new();
    for window in words.windows(5) {
        let &[dot, name, bracket, argument, after] = window else {
            continue;
        };
        if (dot.text, name.text, bracket.text) != (".", "act", "(") {
            continue;
        }
        let is_whole = argument.kind == WordKind::Text && [",", ")"].contains(&after.text);
        let text = match engine().eval_expression::<String>(argument.text) {
            Ok(text) if is_whole => text,
            _ => {
                let help = "to vary it, give a body and a strength: this.act(`Hurt(Flat(1), Fire)`, body, 25)";
                let problem = file.problem(argument.offset, "write the action out whole here");
                loader.problems.push(problem.with_help(Some(help.into())));
                continue;
            }
        };
        // With escapes in it, the places within it are only near to the true ones.
        let start = argument.offset + 1;
        let written = file.slice(start..start).reworded(text.clone());
        match loader.parse_value(&written, None) {
            Ok(action) => _ = actions.insert(text, action),
            Err(error) => {
                let (offset, message, help) = explain(&text, &error);
                loader
                    .problems
                    .push(written.problem(offset, message).with_help(help));
            }
        }
    }
    actions
}
