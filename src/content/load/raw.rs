//! RON that is not yet parsed: it can be taken apart and spliced, and still knows where each byte was written.

use super::Problem;
use super::problem::suggest;
use ron::error::SpannedError;
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use std::ops::Range;
use std::rc::Rc;

const MAX_NESTING: usize = 64;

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

struct File {
    name: String,
    /// The id of its pack.
    author: String,
    text: String,
}

/// A value's text, which may be pieced together from several files.
#[derive(Clone)]
pub struct Raw {
    text: String,
    /// From each offset in `text` on, the file and the offset there that it came from.
    origins: Vec<(usize, Rc<File>, usize)>,
}

/// A name and the place of its value.
type Member = (String, Range<usize>);

impl Raw {
    pub fn file(name: String, author: &str, text: String) -> Raw {
        Raw {
            text: text.clone(),
            origins: vec![(
                0,
                Rc::new(File {
                    name,
                    author: author.into(),
                    text,
                }),
                0,
            )],
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn author_at(&self, offset: usize) -> &str {
        &self.origin(offset).0.author
    }

    pub fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        let (file, offset) = self.origin(offset);
        Problem::at(&file.name, &file.text, offset, message)
    }

    /// A problem with the name that this value was given, which stands just before it.
    pub fn problem_with_name(&self, name: &str, message: impl Into<String>) -> Problem {
        let (file, offset) = self.origin(0);
        Problem::at(
            &file.name,
            &file.text,
            file.text[..offset].rfind(name).unwrap_or(offset),
            message,
        )
    }

    /// The empty value just after this one, whose name is this one's text.
    pub fn end(&self) -> Raw {
        self.slice(self.text.len()..self.text.len())
    }

    fn origin(&self, offset: usize) -> (&Rc<File>, usize) {
        let (start, file, there) =
            &self.origins[self.origins.partition_point(|origin| origin.0 <= offset) - 1];
        (file, there + offset - start)
    }

    fn slice(&self, range: Range<usize>) -> Raw {
        let (file, there) = self.origin(range.start);
        let inner = self
            .origins
            .iter()
            .filter(|origin| origin.0 > range.start && origin.0 < range.end);
        let mut origins = vec![(0, file.clone(), there)];
        origins
            .extend(inner.map(|(start, file, there)| (start - range.start, file.clone(), *there)));
        Raw {
            text: self.text[range].to_owned(),
            origins,
        }
    }

    fn push(&mut self, more: &Raw) {
        let shift = self.text.len();
        self.origins.extend(
            more.origins
                .iter()
                .map(|(start, file, there)| (start + shift, file.clone(), *there)),
        );
        self.text += &more.text;
    }

    /// The same value between two pieces of glue, which are blamed on the value's own start.
    fn wrapped(&self, before: &str, after: &str) -> Raw {
        let (file, there) = self.origin(0);
        let mut whole = Raw {
            text: before.into(),
            origins: (0..=before.len())
                .map(|at| (at, file.clone(), there))
                .collect(),
        };
        whole.push(self);
        whole.text += after;
        whole
    }

    fn spliced(&self, range: Range<usize>, new: &Raw) -> Raw {
        let mut whole = self.slice(0..range.start);
        whole.push(new);
        whole.push(&self.slice(range.end..self.text.len()));
        whole
    }

    fn place_of(&self, value: &RawValue) -> Range<usize> {
        let inner = value.trim().get_ron();
        let start = inner.as_ptr() as usize - self.text.as_ptr() as usize;
        start..start + inner.len()
    }

    fn syntax(&self, skipped: usize, error: &SpannedError) -> Problem {
        let (offset, message, help) = explain(&self.text[skipped..], error);
        self.problem(skipped + offset, message).with_help(help)
    }

    /// The length of the name before a variant's brackets, as in `Missile(speed: 3)`.
    fn name_length(&self) -> usize {
        self.text.len()
            - self
                .text
                .trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
                .len()
    }

    fn member_places(&self, shape: Members) -> Result<Vec<Member>, Problem> {
        let skipped = self.name_length();
        let members = options()
            .from_str_seed(&self.text[skipped..], shape)
            .map_err(|e| self.syntax(skipped, &e))?;
        Ok(members
            .into_iter()
            .map(|(name, value)| (name, self.place_of(value)))
            .collect())
    }

    /// The members of a struct or map, in order, duplicates included.
    pub fn members(&self, shape: Members) -> Result<Vec<(String, Raw)>, Problem> {
        Ok(self
            .member_places(shape)?
            .into_iter()
            .map(|(name, place)| (name, self.slice(place)))
            .collect())
    }

    /// The places of a list's items.
    fn item_places(&self) -> Result<Vec<Range<usize>>, Problem> {
        let items: Vec<&RawValue> = options()
            .from_str(&self.text)
            .map_err(|error| self.syntax(0, &error))?;
        Ok(items.into_iter().map(|item| self.place_of(item)).collect())
    }

    pub fn items(&self) -> Result<Vec<Raw>, Problem> {
        Ok(self
            .item_places()?
            .into_iter()
            .map(|place| self.slice(place))
            .collect())
    }

    /// This value with `new` put at `path`, or added to the list there. Missing fields are made on the way.
    pub fn edited(&self, path: &[&str], new: &Raw, edit: Edit) -> Result<Raw, Problem> {
        let Some((&step, rest)) = path.split_first() else {
            return if edit == Edit::Append {
                self.with_items(new)
            } else {
                Ok(new.clone())
            };
        };
        let stuck = |why: String| new.problem_with_name(step, why);
        if rest.len() >= MAX_NESTING {
            return Err(stuck(format!(
                "this path is nested past the limit of {MAX_NESTING}"
            )));
        }
        let place = if self.text.starts_with('[') {
            let items = self.item_places()?;
            let item = step
                .parse()
                .ok()
                .and_then(|index: usize| items.get(index).cloned());
            item.ok_or_else(|| {
                stuck(format!(
                    "`{step}` is no place in a list of {}, counting from 0",
                    items.len()
                ))
            })?
        } else {
            let fields = self
                .member_places(Members::Fields)
                .map_err(|_| stuck(format!("there is no `{step}` in {}", self.text)))?;
            let Some((_, place)) = fields.into_iter().find(|(name, _)| name == step) else {
                let nested = rest.iter().rev().fold(new.clone(), |inner, name| {
                    inner.wrapped(&format!("({name}:"), ")")
                });
                let inside = self.text.find('(').map_or(0, |bracket| bracket + 1);
                return Ok(self.spliced(inside..inside, &nested.wrapped(&format!("{step}:"), ",")));
            };
            place
        };
        Ok(self.spliced(place.clone(), &self.slice(place).edited(rest, new, edit)?))
    }

    fn with_items(&self, more: &Raw) -> Result<Raw, Problem> {
        let mut list = self.slice(0..0).wrapped("[", "");
        let own = self.items().map_err(|_| {
            more.problem(
                0,
                format!("only a list can be appended to, not {}", self.text),
            )
        })?;
        own.iter()
            .chain(&more.items()?)
            .for_each(|item| list.push(&item.wrapped("", ",")));
        Ok(list.wrapped("", "]"))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Set,
    Append,
}

/// The two shapes of value that have named members.
#[derive(Clone, Copy)]
pub enum Members {
    /// `(name: value)`
    Fields,
    /// `{"name": value}`
    Entries,
}

impl<'de> DeserializeSeed<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        match self {
            Members::Fields => deserializer.deserialize_struct("", &[], self),
            Members::Entries => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("named values")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
