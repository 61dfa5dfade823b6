//! Marks in a card's sentence: figures, costs and keywords, and the detail that waits behind it.
//!
//! Data writes them as `{figure}`, `[a cost]` and `*keyword*`. From there on they are control characters, which no name or
//! line from a file can hold, so marked text can be joined with any other.

use super::figures::Figures;

/// Text that may hold marks. `spans` and `plain` read it.
pub type Marked = String;

const FIGURE: char = '\u{1}';
const COST: char = '\u{2}';
const KEYWORD: char = '\u{3}';
const SENTENCE: char = '\u{4}';
const DETAIL: char = '\u{5}';

/// A stretch of text with the same marks all through.
#[derive(Default, Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_figure: bool,
    pub is_cost: bool,
    pub is_keyword: bool,
}

pub(super) fn figure(value: &str) -> Marked {
    format!("{FIGURE}{value}{FIGURE}")
}

pub(super) fn with_detail(sentence: &str, detail: &str) -> Marked {
    format!("{SENTENCE}{sentence}{SENTENCE}{DETAIL}{detail}{DETAIL}")
}

pub fn has_detail(marked: &str) -> bool {
    marked.contains(DETAIL)
}

/// A sentence from the data with its figures put in, or the name of one that is not among them.
pub fn filled<'a>(says: &'a str, figures: &Figures) -> Result<Marked, &'a str> {
    let mut pieces = says.split('{');
    let marked = |words: &str| {
        words
            .replace(['[', ']'], &COST.to_string())
            .replace('*', &KEYWORD.to_string())
    };
    let mut sentence = marked(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, words) = piece.split_once('}').ok_or(piece)?;
        sentence += &figure(figures.get(name).ok_or(name)?);
        sentence += &marked(words);
    }
    Ok(sentence)
}

/// With `in_detail`, each sentence gives way to its generated description.
pub fn spans(marked: &str, in_detail: bool) -> Vec<Span> {
    let hidden = if in_detail { SENTENCE } else { DETAIL };
    let mut spans = Vec::new();
    let mut span = Span::default();
    for letter in marked.split(hidden).step_by(2).flat_map(str::chars) {
        if !(FIGURE..=DETAIL).contains(&letter) {
            span.text.push(letter);
            continue;
        }
        spans.push(span.clone());
        span.text.clear();
        span.is_figure ^= letter == FIGURE;
        span.is_cost ^= letter == COST;
        span.is_keyword ^= letter == KEYWORD;
    }
    spans.push(span);
    spans.retain(|span| !span.text.is_empty());
    spans
}

pub fn plain(marked: &str) -> String {
    spans(marked, false)
        .into_iter()
        .map(|span| span.text)
        .collect()
}

/// The line of text that explains a keyword.
pub fn keyword_key(keyword: &str) -> String {
    format!("keyword.{}", keyword.to_lowercase().replace(' ', "_"))
}
