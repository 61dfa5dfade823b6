//! A mod's words must have keys that the game asks for, the values that it fills in, and letters that it can draw.

use crate::content::Content;
use crate::content::load::problem::suggest;
use crate::content::load::wording::{Phrase, phrases};
use crate::content::load::{BASE_ID, Loader, Problem};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// The base game lists only some of these: any key of the keyboard may be reworded, any module may lend a word, and any
/// card may have a keyword.
const OPEN_GROUPS: [&str; 3] = ["key.", "epithet.", "keyword."];
const MOST_LETTERS_SHOWN: usize = 12;

pub fn check(content: &mut Content, loader: &mut Loader) {
    let mut written = phrases(loader.layers, |value| value.first_by_a_mod().is_some());
    written.retain(|phrase| phrase.written.author_at(0) != BASE_ID);
    for phrase in &written {
        if phrase.path.entry.table == "text"
            && let Some(problem) = line_problem(phrase, loader.layers.base_lines())
        {
            loader.problems.push(problem.into_warning());
        }
    }
    loader.problems.extend(letter_warnings(&written));
    content.sources.mods_words = written.into_iter().map(|phrase| phrase.words).collect();
}

fn line_problem(line: &Phrase, base_lines: &BTreeMap<String, String>) -> Option<Problem> {
    let key = &line.path.entry.id;
    let Some(original) = base_lines.get(key) else {
        if OPEN_GROUPS.iter().any(|group| key.starts_with(group)) {
            return None;
        }
        let message = format!("the game never shows a line called {key:?}");
        let help = suggest(key, base_lines.keys().map(String::as_str));
        return Some(line.written.problem_with_name(key, message).with_help(help));
    };
    let wanted = placeholders(original);
    let found = placeholders(&line.words);
    let message = if let Some(extra) = found.difference(&wanted).next() {
        format!("nothing fills {{{extra}}} in this line")
    } else {
        format!(
            "this line leaves out {{{}}}",
            wanted.difference(&found).next()?
        )
    };
    let help = format!("the original is {original}");
    Some(line.written.problem(0, message).with_help(Some(help)))
}

fn placeholders(line: &str) -> BTreeSet<&str> {
    let after_braces = line.split('{').skip(1);
    after_braces
        .filter_map(|rest| Some(rest.split_once('}')?.0))
        .collect()
}

/// One warning for each mod, at the first of its letters that would show as a box.
fn letter_warnings(written: &[Phrase]) -> Vec<Problem> {
    let mut by_author = BTreeMap::new();
    for phrase in written {
        for letter in phrase.words.chars().filter(|&letter| !can_draw(letter)) {
            let (_, letters) = by_author
                .entry(phrase.written.author_at(0))
                .or_insert((phrase, BTreeSet::new()));
            letters.insert(letter);
        }
    }
    let mut warnings = Vec::new();
    for (author, (first, letters)) in by_author {
        let shown: String = letters.iter().take(MOST_LETTERS_SHOWN).collect();
        let message = format!(
            "the game's font lacks {} of the letters that {author} uses, so they show as boxes: {shown}",
            letters.len()
        );
        let help = "it has the Latin, Greek and Cyrillic alphabets";
        let problem = first.written.problem(0, message);
        warnings.push(problem.with_help(Some(help.into())).into_warning());
    }
    warnings
}

fn can_draw(letter: char) -> bool {
    static FONT: LazyLock<Option<fontdue::Font>> =
        LazyLock::new(|| fontdue::Font::from_bytes(ttf_inter::REGULAR, Default::default()).ok());
    letter.is_ascii() || FONT.as_ref().is_some_and(|font| font.has_glyph(letter))
}
