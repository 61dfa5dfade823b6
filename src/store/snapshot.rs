//! A world as it is stored: the files of its content, its terrain, and snapshots that are migrated as they are read.

use super::{Chunk, Chunks, FORMAT, FileError, FileKind, Kind, opening, pack, to_json};
use crate::base::Ticks;
use crate::content::{Content, Pack};
use crate::sim::{Terrain, World};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The n-th turns a snapshot of format n + 1 into one of the next format.
const MIGRATIONS: [fn(&mut Value); FORMAT as usize - 1] = [];

/// What all the snapshots in one file share.
#[derive(Clone)]
pub struct Backdrop {
    pub content: &'static Content,
    pub terrain: Arc<Terrain>,
    format: u32,
}

/// Each pack's files, with their lengths. Their bytes follow the listing, in order.
type Listing = Vec<Vec<(String, usize)>>;

impl Backdrop {
    pub fn of(world: &World) -> Backdrop {
        Backdrop {
            content: world.content(),
            terrain: world.terrain.clone(),
            format: FORMAT,
        }
    }

    /// Everything in a file that comes before its first snapshot.
    pub fn preamble(&self, kind: FileKind) -> Vec<u8> {
        let packs = &self.content.sources.packs;
        let listing: Listing = packs
            .iter()
            .map(|pack| {
                pack.files
                    .iter()
                    .map(|(name, bytes)| (name.clone(), bytes.len()))
                    .collect()
            })
            .collect();
        let mut content = to_json(&listing);
        content.push(b'\n');
        packs
            .iter()
            .flat_map(|pack| pack.files.values())
            .for_each(|bytes| content.extend_from_slice(bytes));
        [
            opening(kind),
            pack(Kind::Content, Ticks(0), &content),
            pack(Kind::Terrain, Ticks(0), &self.terrain.to_bytes()),
        ]
        .concat()
    }

    pub fn read(file: &Chunks) -> Result<Backdrop, FileError> {
        let bytes = file.first(Kind::Content)?.bytes()?;
        let (listing, mut rest) = bytes.split_at(
            bytes
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(0, |end| end + 1),
        );
        let mut packs = Vec::new();
        for names in serde_json::from_slice::<Listing>(listing).map_err(FileError::damaged)? {
            let mut files = BTreeMap::new();
            for (name, length) in names {
                files.insert(
                    name,
                    rest.split_off(..length)
                        .ok_or_else(|| FileError::damaged("its content is incomplete"))?
                        .into(),
                );
            }
            packs.push(Pack::new("(stored)".into(), files).map_err(FileError::damaged)?);
        }
        let terrain = Terrain::from_bytes(&file.first(Kind::Terrain)?.bytes()?)
            .ok_or_else(|| FileError::damaged("its map is not whole"))?;
        Ok(Backdrop {
            content: Content::load(packs).map_err(FileError::damaged)?,
            terrain: Arc::new(terrain),
            format: file.header.format,
        })
    }

    pub fn world(&self, snapshot: &Chunk) -> Result<World, FileError> {
        self.world_from_json(&snapshot.bytes()?)
    }

    pub fn world_from_json(&self, json: &[u8]) -> Result<World, FileError> {
        let migrations = MIGRATIONS
            .get((self.format as usize).saturating_sub(1)..)
            .unwrap_or_default();
        let parse = || -> serde_json::Result<World> {
            if migrations.is_empty() {
                return serde_json::from_slice(json);
            }
            let mut value = serde_json::from_slice(json)?;
            migrations.iter().for_each(|migrate| migrate(&mut value));
            serde_json::from_value(value)
        };
        let world = self
            .content
            .with_known_ids(parse)
            .map_err(FileError::damaged)?;
        world
            .restore(self.content, self.terrain.clone())
            .map_err(FileError::damaged)
    }
}
