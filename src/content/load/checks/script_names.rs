//! Finds misspelt names in a script, which Rhai would notice only on reaching them.
//!
//! They are warnings, since the line may never run, and a mod that loaded once must go on loading.

use crate::content::load::problem::suggest;
use crate::content::load::{BASE_ID, Problem, Raw};
use crate::content::script::words::{Word, WordKind};
use crate::content::script::{Owner, manual};
use crate::content::{Content, Stat, Table, Tag};
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;

/// The keywords that a bracket may follow.
const KEYWORDS: [&str; 10] = [
    "if", "while", "until", "for", "in", "switch", "return", "throw", "catch", "break",
];
/// What Rhai's own types have.
const RHAI_PROPERTIES: [&str; 12] = [
    "len",
    "is_empty",
    "bytes",
    "chars",
    "bits",
    "start",
    "end",
    "is_inclusive",
    "is_exclusive",
    "is_even",
    "is_odd",
    "is_zero",
];
const MOST_WARNINGS: usize = 32;

pub fn check(
    content: &Content,
    file: &Raw,
    words: &[Word],
    own_functions: &[&str],
) -> Vec<Problem> {
    let text_at = |index: Option<usize>| {
        index
            .and_then(|index| words.get(index))
            .map_or("", |word| word.text)
    };
    let keys = map_keys(words);
    let mut functions: BTreeSet<&str> = manual().functions().collect();
    functions.extend(own_functions);
    let of_this: BTreeSet<_> = manual().properties(Owner::This).collect();
    let mut of_any = of_this.clone();
    of_any.extend(manual().properties(Owner::Body).chain(RHAI_PROPERTIES));
    // Inside a closure, `this` may be an item of an array.
    let has_closures = words
        .windows(2)
        .any(|pair| (pair[0].text, pair[1].text) == ("(", "|"));

    let mut warnings = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let name = word.text;
        let follows_dot = text_at(index.checked_sub(1)) == ".";
        let is_call = text_at(Some(index + 1)) == "(";
        if warnings.len() == MOST_WARNINGS {
            break;
        }
        if word.kind != WordKind::Name || (follows_dot && keys.contains(name)) {
            continue;
        }
        let (what, known) = if is_call && !KEYWORDS.contains(&name) {
            ("there is no function", &functions)
        } else if !follows_dot {
            continue;
        } else if text_at(index.checked_sub(2)) == "this" && !has_closures {
            ("`this` has no", &of_this)
        } else {
            ("nothing has a property", &of_any)
        };
        if !known.contains(name) {
            let problem = file.problem(word.offset, format!("{what} `{name}`"));
            warnings.push(problem.with_help(suggest(name, known.iter().copied())));
        } else if is_call
            && !own_functions.contains(&name)
            && let Some(&argument) = words.get(index + 2)
            && argument.kind == WordKind::Text
            && [",", ")"].contains(&text_at(Some(index + 3)))
        {
            warnings.extend(argument_problem(content, file, name, argument));
        }
    }
    warnings.into_iter().map(Problem::into_warning).collect()
}

/// The names that the script may give to the members of its own maps.
fn map_keys<'a>(words: &[Word<'a>]) -> BTreeSet<&'a str> {
    let mut keys = BTreeSet::new();
    for window in words.windows(4) {
        let &[owner, before, key, after] = window else {
            continue;
        };
        let is_in_literal = after.text == ":";
        let is_assigned = before.text == "." && after.text == "=" && owner.text != "this";
        if is_in_literal || is_assigned || before.text == "[" {
            keys.insert(key.inside());
        }
    }
    keys
}

/// What is wrong with a string that must name something.
fn argument_problem(
    content: &Content,
    file: &Raw,
    function: &str,
    argument: Word,
) -> Option<Problem> {
    let name = argument.inside();
    let author = file.author_at(0);
    let (kind, choices) = match function {
        "cast" => ("powers", spellings(&content.powers, author)),
        "stacks" => ("statuses", spellings(&content.statuses, author)),
        "stat" => {
            let own = spellings(&content.stats, author);
            ("stats", [variants_if_unknown::<Stat>(name)?, own].concat())
        }
        "has_tag" => {
            let own = spellings(&content.tags, author);
            ("tags", [variants_if_unknown::<Tag>(name)?, own].concat())
        }
        "argument" => {
            let scripts = content.scripts.iter();
            let names = scripts.flat_map(|(_, script)| script.arguments.keys());
            ("arguments", names.map(String::as_str).collect())
        }
        _ => return None,
    };
    let bare = match name.split_once(':') {
        Some((owner, bare)) if owner == BASE_ID || owner == author => bare,
        _ => name,
    };
    if choices.contains(&bare) {
        return None;
    }
    let problem = file.problem(
        argument.offset,
        format!("there is no {name:?} among the {kind}"),
    );
    Some(problem.with_help(suggest(name, choices)))
}

/// The ids of a table, as `author` would write them.
fn spellings<T>(table: &Table<T>, author: &str) -> Vec<&'static str> {
    let spelling = |id: &'static str| match id.split_once(':') {
        Some((owner, bare)) if owner == author => bare,
        _ => id,
    };
    table.ids().map(|id| spelling(id.as_str())).collect()
}

fn variants_if_unknown<T: DeserializeOwned>(name: &str) -> Option<Vec<&'static str>> {
    match ron::from_str::<T>(name).err()?.code {
        ron::Error::NoSuchEnumVariant { expected, .. } => Some(expected.to_vec()),
        _ => Some(Vec::new()),
    }
}
