//! Ids: of content, which are text in files and a pointer in memory, and of things in the world.

use super::math::Fnv;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::any::TypeId;
use std::borrow::Cow;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Mutex;

struct Interned {
    text: String,
    index: usize,
    hash: u32,
}

/// A piece of text kept once for the life of the program, so that it is free to copy and compare.
#[derive(Clone, Copy)]
pub struct Symbol(&'static Interned);

impl Symbol {
    pub fn new(text: &str) -> Symbol {
        static KNOWN: Mutex<BTreeMap<&'static str, Symbol>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(&symbol) = known.get(text) {
            return symbol;
        }
        let interned = Interned {
            text: text.into(),
            index: known.len(),
            hash: Fnv::of(text) as u32,
        };
        let symbol = Symbol(Box::leak(Box::new(interned)));
        known.insert(symbol.as_str(), symbol);
        symbol
    }

    pub fn as_str(self) -> &'static str {
        &self.0.text
    }

    /// A dense number for table look-ups. It depends on loading order, so no rule may depend on it.
    pub fn index(self) -> usize {
        self.0.index
    }

    /// A hash of the text, the same in every run.
    pub fn stable_hash(self) -> u32 {
        self.0.hash
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Symbol) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

/// The id of a definition of type `T`.
pub struct Id<T>(Symbol, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(text: &str) -> Id<T> {
        Id(Symbol::new(text), PhantomData)
    }

    pub fn symbol(self) -> Symbol {
        self.0
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}

// Derives would ask the same of `T`, which is only a marker.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Id<T> {}
impl<T> Eq for Id<T> {}
impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}
impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// Turns an id as written into the id that it means, or says why there is none.
type Resolver = Box<dyn FnMut(TypeId, &str) -> Result<String, String>>;

thread_local! {
    static RESOLVER: RefCell<Option<Resolver>> = const { RefCell::new(None) };
}

/// Passes every id that `parse` reads through `resolver`. Serde has no other way to hand a context down, and this
/// way no id in any file, however deep, goes unchecked.
pub fn with_resolver<R>(
    resolver: impl FnMut(TypeId, &str) -> Result<String, String> + 'static,
    parse: impl FnOnce() -> R,
) -> R {
    let outer = RESOLVER.replace(Some(Box::new(resolver)));
    let parsed = parse();
    RESOLVER.set(outer);
    parsed
}

impl<'de, T: 'static> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// Borrowed from the text where it can be, so that a resolver can tell where it stands.
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Written<'a>(#[serde(borrow)] Cow<'a, str>);

        let Written(written) = Written::deserialize(deserializer)?;
        let meant = RESOLVER.with_borrow_mut(|resolver| match resolver {
            Some(resolve) => resolve(TypeId::of::<T>(), &written),
            None => Ok(written.into()),
        });
        meant
            .map(|text| Id::new(&text))
            .map_err(serde::de::Error::custom)
    }
}

impl<T> schemars::JsonSchema for Id<T> {
    fn schema_name() -> Cow<'static, str> {
        format!(
            "{} id",
            std::any::type_name::<T>()
                .rsplit("::")
                .next()
                .unwrap_or_default()
        )
        .into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "title": Self::schema_name() })
    }
}

/// A body in the world. The serial rises and is never reused; the slot finds the body without a search.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct BodyId {
    pub serial: u32,
    pub slot: u32,
}

impl BodyId {
    /// Serials start at 1, so this names no body.
    pub const NOBODY: BodyId = BodyId { serial: 0, slot: 0 };
}

impl From<(u32, u32)> for BodyId {
    fn from((serial, slot): (u32, u32)) -> BodyId {
        BodyId { serial, slot }
    }
}

impl From<BodyId> for (u32, u32) {
    fn from(id: BodyId) -> (u32, u32) {
        (id.serial, id.slot)
    }
}

/// A place in the run's list of players.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}
