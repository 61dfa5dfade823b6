//! The files behind some content.

use super::known::KnownIds;
use super::rule_changes::WrittenRules;
use super::{BASE_ID, Pack, Problem};
use crate::content::Part;
use crate::content::assets::Converted;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Sources {
    /// In loading order.
    pub packs: Vec<Pack>,
    pub warnings: Vec<Problem>,
    pub(super) are_warnings_told: AtomicBool,
    /// The names of the parts that a mod may have renamed, as their own packs gave them.
    pub(super) first_names: BTreeMap<Part, String>,
    /// Every name and line that a mod wrote.
    pub(super) mods_words: BTreeSet<String>,
    /// A mod has added, changed or removed a layer of the theme.
    pub(in crate::content) is_theme_modded: bool,
    /// The built-in data, if the base game is some other. It lends pictures and recordings, and is not stored in saves.
    pub(super) fallback: Option<Pack>,
    pub(in crate::content) known: Arc<KnownIds>,
    pub(super) written_rules: WrittenRules,
    /// The recordings that the mixer cannot play as they are, by their ids.
    pub(super) converted: BTreeMap<&'static str, Converted>,
}

impl Sources {
    /// All of them at the first asking, and none after that.
    pub fn untold_warnings(&self) -> &[Problem] {
        if self.are_warnings_told.swap(true, Ordering::Relaxed) {
            &[]
        } else {
            &self.warnings
        }
    }

    /// The pack that holds an asset, and the asset's name within it.
    pub fn locate<'a>(&self, asset: &'a str) -> Option<(&Pack, &'a str)> {
        let (owner, name) = asset.split_once(':').unwrap_or((BASE_ID, asset));
        let mut packs = self.packs.iter().chain(&self.fallback);
        let pack = packs.find(|pack| pack.manifest.id == owner && pack.files.contains_key(name))?;
        Some((pack, name))
    }

    /// A picture, or a recording in a form that the mixer plays.
    pub fn asset(&self, asset: &str) -> Option<&[u8]> {
        let (pack, name) = self.locate(asset)?;
        match self.converted.get(asset) {
            Some(converted) => converted.playable(name, &pack.files[name]),
            None => Some(&pack.files[name]),
        }
    }
}
