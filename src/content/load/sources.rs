//! The files behind some content.

use super::known::KnownIds;
use super::{BASE_ID, Pack, Problem};
use std::sync::Arc;

pub struct Sources {
    /// In loading order.
    pub packs: Vec<Pack>,
    pub warnings: Vec<Problem>,
    /// The built-in data, if the base game is some other. It lends pictures and recordings, and is not stored in saves.
    pub(super) fallback: Option<Pack>,
    pub(in crate::content) known: Arc<KnownIds>,
}

impl Sources {
    /// The pack that holds an asset, and the asset's name within it.
    pub fn locate<'a>(&self, asset: &'a str) -> Option<(&Pack, &'a str)> {
        let (owner, name) = asset.split_once(':').unwrap_or((BASE_ID, asset));
        let mut packs = self.packs.iter().chain(&self.fallback);
        let pack = packs.find(|pack| pack.manifest.id == owner && pack.files.contains_key(name))?;
        Some((pack, name))
    }

    pub fn asset(&self, asset: &str) -> Option<&[u8]> {
        self.locate(asset).map(|(pack, name)| &*pack.files[name])
    }
}
