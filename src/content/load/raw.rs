//! RON that is not yet parsed: it can be taken apart and spliced, and still knows where each byte was written.

use super::syntax::{explain, options};
use super::{BASE_ID, Problem};
use ron::error::SpannedError;
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{DeserializeSeed, MapAccess, Visitor};
use std::ops::Range;
use std::sync::Arc;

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
    /// In the order of their starts. The first starts at 0.
    origins: Vec<Origin>,
}

/// Where a stretch of a value's text was written.
#[derive(Clone)]
struct Origin {
    /// Where the stretch starts in the value.
    start: usize,
    file: Arc<File>,
    /// Where it starts in the file.
    offset: usize,
}

/// A field, an entry of a map or an item of a list, and where its value is. An item's name is its position.
pub struct Member {
    pub name: String,
    pub place: Range<usize>,
}

impl Raw {
    pub fn file(name: String, author: &str, text: String) -> Raw {
        let file = Arc::new(File {
            name,
            author: author.into(),
            text: text.clone(),
        });
        let origin = Origin {
            start: 0,
            file,
            offset: 0,
        };
        Raw {
            text,
            origins: vec![origin],
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn author_at(&self, offset: usize) -> &str {
        let (file, _) = self.origin(offset);
        &file.author
    }

    pub fn is_wholly_by(&self, author: &str) -> bool {
        self.origins
            .iter()
            .all(|origin| origin.file.author == author)
    }

    /// Where the first byte that a mod wrote is.
    pub fn first_by_a_mod(&self) -> Option<usize> {
        let mut origins = self.origins.iter();
        let origin = origins.find(|origin| origin.file.author != BASE_ID)?;
        Some(origin.start)
    }

    /// Other text, which is blamed on the place where this value starts.
    pub fn reworded(&self, text: String) -> Raw {
        Raw {
            text,
            ..self.slice(0..0)
        }
    }

    pub fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        let (file, offset) = self.origin(offset);
        Problem::at(&file.name, &file.text, offset, message)
    }

    /// A problem with the name that this value was given, which stands just before it.
    pub fn problem_with_name(&self, name: &str, message: impl Into<String>) -> Problem {
        let (file, offset) = self.origin(0);
        let offset = file.text.floor_char_boundary(offset);
        let name_offset = file.text[..offset].rfind(name).unwrap_or(offset);
        Problem::at(&file.name, &file.text, name_offset, message)
    }

    /// The empty value just after this one, whose name is this one's text.
    pub fn end(&self) -> Raw {
        self.slice(self.text.len()..self.text.len())
    }

    /// The file that a byte came from, and its offset there.
    fn origin(&self, offset: usize) -> (&Arc<File>, usize) {
        let after = self
            .origins
            .partition_point(|origin| origin.start <= offset);
        let origin = &self.origins[after - 1];
        (&origin.file, origin.offset + offset - origin.start)
    }

    pub fn slice(&self, range: Range<usize>) -> Raw {
        let (file, offset) = self.origin(range.start);
        let mut origins = vec![Origin {
            start: 0,
            file: file.clone(),
            offset,
        }];
        let first = self
            .origins
            .partition_point(|origin| origin.start <= range.start);
        let later = self.origins[first..].iter();
        for origin in later.take_while(|origin| origin.start < range.end) {
            origins.push(Origin {
                start: origin.start - range.start,
                ..origin.clone()
            });
        }
        Raw {
            text: self.text[range].to_owned(),
            origins,
        }
    }

    pub fn push(&mut self, more: &Raw) {
        for origin in &more.origins {
            self.origins.push(Origin {
                start: origin.start + self.text.len(),
                ..origin.clone()
            });
        }
        self.text += &more.text;
    }

    /// The same value between two pieces of glue, which are blamed on the value's own start.
    pub fn wrapped(&self, before: &str, after: &str) -> Raw {
        let (file, offset) = self.origin(0);
        let blamed = |start| Origin {
            start,
            file: file.clone(),
            offset,
        };
        let mut whole = Raw {
            text: before.into(),
            origins: (0..=before.len()).map(blamed).collect(),
        };
        whole.push(self);
        whole.text += after;
        whole
    }

    pub fn spliced(&self, range: Range<usize>, new: &Raw) -> Raw {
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

    /// The name before a variant's brackets, as in `Missile(speed: 3)`. A struct or a list has an empty one.
    pub fn variant_name(&self) -> &str {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        let rest = self.text.trim_start_matches(is_in_name);
        &self.text[..self.text.len() - rest.len()]
    }

    pub fn member_places(&self, shape: Members) -> Result<Vec<Member>, Problem> {
        let skipped = self.variant_name().len();
        let members = options()
            .from_str_seed(&self.text[skipped..], shape)
            .map_err(|error| self.syntax(skipped, &error))?;
        let located = |(name, value)| Member {
            name,
            place: self.place_of(value),
        };
        Ok(members.into_iter().map(located).collect())
    }

    /// The members of a struct or map, in order, duplicates included.
    pub fn members(&self, shape: Members) -> Result<Vec<(String, Raw)>, Problem> {
        let members = self.member_places(shape)?.into_iter();
        Ok(members
            .map(|member| (member.name, self.slice(member.place)))
            .collect())
    }

    /// The places of a list's items.
    pub fn item_places(&self) -> Result<Vec<Range<usize>>, Problem> {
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

    /// The items of a list or the fields of a struct. Anything else has none.
    pub fn children(&self) -> Vec<Member> {
        if self.text.ends_with(')') {
            return self.member_places(Members::Fields).unwrap_or_default();
        }
        if !self.is_list() {
            return Vec::new();
        }
        let places = self.item_places().unwrap_or_default();
        let numbered = |(index, place): (usize, Range<usize>)| Member {
            name: index.to_string(),
            place,
        };
        places.into_iter().enumerate().map(numbered).collect()
    }

    /// The place of a tuple's member, if the step is a number that names one.
    pub fn place_in_tuple(&self, step: &str) -> Option<Range<usize>> {
        let index: usize = step.parse().ok()?;
        let inside = self.text.strip_prefix('(')?.strip_suffix(')')?;
        // As a list it has its members in the same places.
        let list = self.reworded(format!("[{inside}]"));
        list.item_places().ok()?.into_iter().nth(index)
    }

    /// The child that one step of a path names.
    pub fn child(&self, step: &str) -> Option<Raw> {
        if let Some(place) = self.place_in_tuple(step) {
            return Some(self.slice(place));
        }
        let child = self
            .children()
            .into_iter()
            .find(|child| child.name == step)?;
        Some(self.slice(child.place))
    }

    /// The value that a path leads to.
    pub fn at(&self, steps: &[String]) -> Option<Raw> {
        let mut value = self.clone();
        for step in steps {
            value = value.child(step)?;
        }
        Some(value)
    }

    pub fn is_list(&self) -> bool {
        self.text.starts_with('[')
    }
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
