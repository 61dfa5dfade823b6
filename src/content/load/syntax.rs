//! The dialect of RON that every file is read in, and its errors in a modder's words.

use super::problem::suggest;
use ron::error::SpannedError;
use std::ops::Range;

pub const MAX_NESTING: usize = 64;

pub fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}

/// The offset of an error in `text`, its message and a suggestion.
pub fn explain(text: &str, error: &SpannedError) -> (usize, String, Option<String>) {
    let end = offset_of(text, error.span.end.line, error.span.end.col);
    let start = offset_of(text, error.span.start.line, error.span.start.col).min(end);
    let unknown = |what: &str, found: &str, expected: &[&str]| {
        let offset = text[..end].rfind(found).unwrap_or(start);
        (
            offset,
            format!("unknown {what} `{found}`"),
            suggest(found, expected.iter().copied()),
        )
    };
    match &error.code {
        _ if text.trim().is_empty() => (
            0,
            "this is empty".into(),
            Some("the least that a file holds is `()`".into()),
        ),
        ron::Error::NoSuchStructField {
            expected, found, ..
        } => unknown("field", found, expected),
        ron::Error::NoSuchEnumVariant {
            expected, found, ..
        } => unknown("name", found, expected),
        ron::Error::MissingStructField { field, .. } => (end, lacks(&[field]), None),
        ron::Error::ExceededRecursionLimit => (
            start,
            format!("this is nested past the limit of {MAX_NESTING}"),
            None,
        ),
        other => (
            end - text[start..end].trim_start().len(),
            other.to_string(),
            None,
        ),
    }
}

pub fn lacks(fields: &[&str]) -> String {
    let noun = if fields.len() == 1 { "field" } else { "fields" };
    format!("missing {noun} `{}`", fields.join("`, `"))
}

/// `text` from its first letter that is neither a space nor in a comment.
pub fn after_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match comment_length(text) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

/// The length of the comment that `text` starts with. RON and Rhai have the same comments, which nest.
pub fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if !text.starts_with("/*") {
        return None;
    }
    let mut depth = 0;
    let mut at = 0;
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        match pair {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
        if depth == 0 {
            return Some(at);
        }
    }
    None
}

/// The length of what `text` starts with, if that is `"…"` or `'…'` with escapes, or `#"…"#` with none.
pub fn quoted_length(text: &str) -> Option<usize> {
    let hashes = text.len() - text.trim_start_matches('#').len();
    if hashes > 0 {
        return raw_string_length(text, hashes);
    }
    let quote = *text
        .as_bytes()
        .first()
        .filter(|first| b"\"'".contains(first))?;
    let mut at = 1;
    while let Some(&byte) = text.as_bytes().get(at) {
        if byte == quote {
            return Some(at + 1);
        }
        at += if byte == b'\\' { 2 } else { 1 };
    }
    Some(text.len())
}

fn raw_string_length(text: &str, hashes: usize) -> Option<usize> {
    let inside = text[hashes..].strip_prefix('"')?;
    let closing = format!("\"{}", &text[..hashes]);
    let length = inside.find(&closing).map(|end| end + 2 * closing.len());
    Some(length.unwrap_or(text.len()))
}

/// Where the strings of some sound RON are, with their quotes.
pub fn string_places(text: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut at = 0;
    while let Some(skipped) = text[at..].find(['"', '\'', '/']) {
        at += skipped;
        let before_hashes = text[..at].trim_end_matches('#');
        let length = if let Some(length) = comment_length(&text[at..]) {
            length
        } else if before_hashes.ends_with('r')
            && let start = before_hashes.len()
            && let Some(length) = raw_string_length(&text[start..], at - start)
        {
            places.push(start - 1..start + length);
            start + length - at
        } else if let Some(length) = quoted_length(&text[at..]) {
            places.push(at..at + length);
            length
        } else {
            1
        };
        at += length;
    }
    places
}

/// Lines and columns count from 1, and columns count characters.
pub fn offset_of(text: &str, line: usize, column: usize) -> usize {
    let start: usize = text
        .split_inclusive('\n')
        .take(line.saturating_sub(1))
        .map(str::len)
        .sum();
    text[start..]
        .char_indices()
        .nth(column.saturating_sub(1))
        .map_or(text.len(), |(offset, _)| start + offset)
}
