//! A digest of the whole stored state. It is made by serialising the state, so it misses nothing that a save keeps.

use crate::base::{hash_fields, math};
use crate::sim::world::{State, World};

/// One hash for each field of `State`.
#[derive(Debug, Clone, PartialEq)]
pub struct Digest {
    parts: Vec<(&'static str, u64)>,
}

impl World {
    pub fn digest(&self) -> Digest {
        self.state.digest()
    }
}

impl State {
    pub fn digest(&self) -> Digest {
        Digest {
            parts: hash_fields(self),
        }
    }
}

impl Digest {
    pub fn total(&self) -> u64 {
        let mut total = math::Fnv::default();
        for &(_, hash) in &self.parts {
            total.add(hash);
        }
        total.0
    }

    /// A few bits of each part: small enough to store every second, and enough to say where a difference lies.
    pub fn fingerprints(&self) -> Vec<u16> {
        self.parts.iter().map(|&(_, hash)| hash as u16).collect()
    }

    /// The names of the parts that do not have these fingerprints.
    pub fn differences(&self, fingerprints: &[u16]) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (&(name, hash), &other) in self.parts.iter().zip(fingerprints) {
            if hash as u16 != other {
                names.push(name);
            }
        }
        names
    }
}
