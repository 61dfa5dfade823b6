//! The dialect of RON that every file is read in, and its errors in a modder's words.

use super::problem::suggest;
use ron::error::SpannedError;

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
