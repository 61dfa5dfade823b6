//! A world as it is stored: the files of its content, its terrain, and snapshots that are migrated as they are read.

use super::migrations;
use super::{Chunk, ChunkKind, Chunks, FORMAT, FileError, FileKind, opening, pack, stored_content};
use crate::base::Ticks;
use crate::content::Content;
use crate::sim::{State, Terrain, World};
use std::sync::Arc;

/// In bytes. An older format is migrated as a tree of JSON values, which takes tens of times the room of its text.
const LARGEST_MIGRATED: usize = 32 << 20;

/// What all the snapshots in one file share.
#[derive(Clone)]
pub struct SnapshotContext {
    pub content: &'static Content,
    pub terrain: Arc<Terrain>,
    format: u32,
}

impl SnapshotContext {
    pub fn of(world: &World) -> SnapshotContext {
        SnapshotContext {
            content: world.content(),
            terrain: world.terrain().clone(),
            format: FORMAT,
        }
    }

    /// Everything in a file that comes before its first snapshot.
    pub fn preamble(&self, kind: FileKind) -> Vec<u8> {
        let content = stored_content::encode(self.content);
        [
            opening(kind),
            pack(ChunkKind::Content, Ticks(0), &content),
            pack(ChunkKind::Terrain, Ticks(0), &self.terrain.to_bytes()),
        ]
        .concat()
    }

    pub fn read(file: &Chunks) -> Result<SnapshotContext, FileError> {
        let content = stored_content::decode(&file.first(ChunkKind::Content)?.bytes()?)?;
        let terrain = Terrain::from_bytes(&file.first(ChunkKind::Terrain)?.bytes()?)
            .ok_or_else(|| FileError::damaged("its map is not whole"))?;
        Ok(SnapshotContext {
            content,
            terrain: Arc::new(terrain),
            format: file.header.format,
        })
    }

    pub fn world(&self, snapshot: &Chunk) -> Result<World, FileError> {
        if self.format < FORMAT {
            snapshot.within(LARGEST_MIGRATED)?;
        }
        self.world_from_json(&snapshot.bytes()?)
    }

    pub fn world_from_json(&self, json: &[u8]) -> Result<World, FileError> {
        let migrations = migrations::for_snapshots(self.format);
        let parse = || -> serde_json::Result<State> {
            if migrations.is_empty() {
                return serde_json::from_slice(json);
            }
            let mut value = serde_json::from_slice(json)?;
            for migrate in migrations {
                migrate(&mut value, self.content);
            }
            serde_json::from_value(value)
        };
        let state = self
            .content
            .with_known_ids(parse)
            .map_err(FileError::damaged)?;
        World::restore(state, self.content, self.terrain.clone()).map_err(FileError::damaged)
    }
}
