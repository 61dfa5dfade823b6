//! The files of a run's content, as they travel inside a save or a replay: a line that lists them, then their bytes.

use super::{FileError, to_json};
use crate::content::{Content, Pack};
use std::collections::BTreeMap;

/// The names and lengths of one pack's files.
type Listing = Vec<(String, usize)>;

pub fn encode(content: &Content) -> Vec<u8> {
    let mut listings = Vec::new();
    let mut contents = Vec::new();
    for pack in &content.sources.packs {
        let mut listing = Listing::new();
        for (name, bytes) in &pack.files {
            listing.push((name.clone(), bytes.len()));
            contents.extend_from_slice(bytes);
        }
        listings.push(listing);
    }
    [to_json(&listings), vec![b'\n'], contents].concat()
}

pub fn decode(bytes: &[u8]) -> Result<&'static Content, FileError> {
    let line_end = bytes.iter().position(|&byte| byte == b'\n');
    let (first_line, mut contents) = bytes.split_at(line_end.map_or(0, |end| end + 1));
    let listings: Vec<Listing> = serde_json::from_slice(first_line).map_err(FileError::damaged)?;
    let mut packs = Vec::new();
    for listing in listings {
        let mut files = BTreeMap::new();
        for (name, length) in listing {
            let Some(file) = contents.split_off(..length) else {
                return Err(FileError::damaged("its content is incomplete"));
            };
            files.insert(name, file.into());
        }
        packs.push(Pack::new("(stored)".into(), files).map_err(FileError::damaged)?);
    }
    Content::load(packs).map_err(FileError::damaged)
}
