//! A parser stops at its first error. To find an entry's other mistakes, the faulty part is cut out and it is read again.

use super::Problem;
use super::problem::likeliest;
use super::raw::Raw;
use super::syntax::{after_blanks, explain, lacks};
use crate::content::Content;
use ron::error::SpannedError;
use serde_json::{Map, Value};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const MOST_MISTAKES: usize = 32;

/// Reports `error`, and whatever else `parse` finds in the rest of `value`.
pub fn all_in(
    value: &Raw,
    mut error: SpannedError,
    mut parse: impl FnMut(&Raw) -> Option<SpannedError>,
) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut value = value.clone();
    // The fields that are missing only because they were cut out or misspelt.
    let mut excused = BTreeSet::new();
    for _ in 0..MOST_MISTAKES {
        let (offset, message, help) = explain(value.text(), &error);
        let culprit = find_culprit(&value, offset);
        if let ron::Error::MissingStructField { field, outer } = &error.code {
            let lacking = culprit.as_ref().map_or(&value, |culprit| &culprit.value);
            let mut missing = missing_fields(lacking, field, outer.as_deref());
            missing.retain(|field| !excused.contains(*field));
            if !missing.is_empty() {
                let start = lacking.first_by_a_mod().unwrap_or(0);
                problems.push(lacking.problem(start, lacks(&missing)));
            }
        } else {
            problems.push(value.problem(offset, message).with_help(help));
        }
        if let ron::Error::NoSuchStructField {
            expected, found, ..
        } = &error.code
        {
            excused.extend(likeliest(found, expected).map(String::from));
        }
        let Some(culprit) = culprit else { break };
        excused.insert(culprit.name);
        value = culprit.rest;
        match parse(&value) {
            Some(next) => error = next,
            None => break,
        }
    }
    problems
}

/// The innermost field or item at some place.
struct Culprit {
    name: String,
    value: Raw,
    /// The whole without it.
    rest: Raw,
}

fn find_culprit(whole: &Raw, offset: usize) -> Option<Culprit> {
    let children = whole.children();
    // A child's name stands before its value, so it is the first one that ends after the offset.
    let index = children.iter().position(|child| offset < child.place.end)?;
    let child = &children[index];
    let value = whole.slice(child.place.clone());
    let start = match index.checked_sub(1) {
        Some(previous) => after_comma(whole.text(), children[previous].place.end),
        None => whole.text().find(['(', '['])? + 1,
    };
    if offset < start {
        return None;
    }
    if let Some(within) = offset.checked_sub(child.place.start)
        && let Some(inner) = find_culprit(&value, within)
    {
        return Some(Culprit {
            rest: whole.spliced(child.place.clone(), &inner.rest),
            ..inner
        });
    }
    let end = after_comma(whole.text(), child.place.end);
    Some(Culprit {
        name: child.name.clone(),
        value,
        rest: whole.spliced(start..end, &whole.slice(start..start)),
    })
}

fn after_comma(text: &str, offset: usize) -> usize {
    match after_blanks(&text[offset..]).strip_prefix(',') {
        Some(rest) => text.len() - rest.len(),
        None => offset,
    }
}

/// The parser names only the first field that a struct lacks. The schema knows the others.
fn missing_fields(value: &Raw, first: &'static str, kind: Option<&str>) -> Vec<&'static str> {
    static SCHEMAS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
        let mut generator = schemars::SchemaGenerator::default();
        Content::schemas(&mut generator);
        generator.take_definitions(false)
    });
    let schema = kind.and_then(|kind| SCHEMAS.get(kind));
    let required = schema.and_then(|schema| schema["required"].as_array());
    let mut missing: Vec<_> = required
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .collect();
    if !missing.contains(&first) {
        return vec![first];
    }
    let present = value.children();
    missing.retain(|field| *field == first || present.iter().all(|child| child.name != *field));
    missing
}
