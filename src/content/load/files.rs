//! Which files belong to a pack, how large they may be, and how their bytes become text.

use super::{Pack, Problem};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

const MAX_TEXT_BYTES: usize = 4 << 20;
const MAX_ASSET_BYTES: usize = 16 << 20;
pub const MAX_PACK_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 10_000;
/// Longer prose is left out of a mod's zip.
const MAX_NOTE_BYTES: usize = 1 << 20;

const TEXTS: [&str; 2] = ["ron", "rhai"];
const ASSETS: [&str; 3] = ["png", "wav", "ogg"];
const OTHER_PICTURES: [&str; 9] = [
    "jpg", "jpeg", "gif", "bmp", "webp", "svg", "tga", "tif", "tiff",
];
const OTHER_SOUNDS: [&str; 9] = [
    "mp3", "flac", "opus", "m4a", "aac", "aif", "aiff", "wma", "mid",
];
const OTHER_TEXTS: [&str; 8] = ["json", "toml", "yaml", "yml", "xml", "lua", "js", "py"];
const BACKUPS: [&str; 5] = ["bak", "orig", "old", "swp", "tmp"];

/// The files of a folder or an archive, as they are read one by one.
pub struct Gathered {
    label: String,
    files: BTreeMap<String, Arc<[u8]>>,
    notes: BTreeMap<String, Arc<[u8]>>,
    ignored: BTreeMap<String, String>,
    bytes: usize,
}

impl Gathered {
    pub fn new(label: String) -> Gathered {
        Gathered {
            label,
            files: BTreeMap::new(),
            notes: BTreeMap::new(),
            ignored: BTreeMap::new(),
            bytes: 0,
        }
    }

    /// Takes a file if it belongs to the pack. No other file is opened, and none is read past its limit.
    pub fn offer<R: Read>(
        &mut self,
        name: &str,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), Problem> {
        if is_set_aside(name) {
            return Ok(());
        }
        if is_read(name) {
            let path = format!("{}/{name}", self.label);
            let bytes = read_within(&path, open(), limit_for(name))?;
            self.bytes += bytes.len();
            self.files.insert(name.into(), bytes.into());
            return require_small_pack(&self.label, self.files.len(), self.bytes);
        }
        if let Some(advice) = advice_on(name) {
            self.ignored.insert(name.into(), advice);
        } else if is_note(name)
            && self.notes.len() < 16
            && let Ok(bytes) = read_within(name, open(), MAX_NOTE_BYTES)
        {
            self.notes.insert(name.into(), bytes.into());
        }
        Ok(())
    }

    /// Links are not followed, so nothing outside the pack is ever read.
    pub fn pass_over_link(&mut self, name: &str) {
        if !is_set_aside(name) {
            let advice = "links are not followed: put a copy here";
            self.ignored.insert(name.into(), advice.into());
        }
    }

    pub fn into_pack(self) -> Result<Pack, Problem> {
        let mut pack = Pack::new(self.label, self.files)?;
        pack.notes = self.notes;
        for (name, advice) in self.ignored {
            let warning = Problem::general(format!("{} is ignored", pack.path_of(&name)));
            pack.ignored
                .push(warning.with_help(Some(advice)).into_warning());
        }
        Ok(pack)
    }
}

pub fn require_within_limits(
    label: &str,
    files: &BTreeMap<String, Arc<[u8]>>,
) -> Result<(), Problem> {
    let mut total = 0;
    for (name, bytes) in files {
        if bytes.len() > limit_for(name) {
            return Err(too_large(&format!("{label}/{name}"), limit_for(name)));
        }
        total += bytes.len();
    }
    require_small_pack(label, files.len(), total)
}

fn require_small_pack(label: &str, files: usize, bytes: usize) -> Result<(), Problem> {
    if files > MAX_FILES {
        let message = format!("{label} is over the limit of {MAX_FILES} files");
        Err(Problem::general(message))
    } else if bytes > MAX_PACK_BYTES {
        Err(too_large(label, MAX_PACK_BYTES))
    } else {
        Ok(())
    }
}

fn limit_for(name: &str) -> usize {
    if has_extension(name, &ASSETS) {
        MAX_ASSET_BYTES
    } else {
        MAX_TEXT_BYTES
    }
}

pub fn too_large(name: &str, limit: usize) -> Problem {
    Problem::general(format!("{name} is over the limit of {} MB", limit >> 20))
}

pub fn unreadable(name: &str, error: impl Display) -> Problem {
    Problem::general(format!("cannot read {name}: {error}"))
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| {
        extensions
            .iter()
            .any(|each| found.eq_ignore_ascii_case(each))
    })
}

fn is_read(name: &str) -> bool {
    has_extension(name, &TEXTS) || has_extension(name, &ASSETS)
}

pub fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name == "__MACOSX"
}

/// Hidden files, editors' backups and nested mods are passed over without a word.
fn is_set_aside(name: &str) -> bool {
    name.starts_with("mods/")
        || name.split('/').any(is_hidden)
        || name.ends_with('~')
        || has_extension(name, &BACKUPS)
}

fn is_note(name: &str) -> bool {
    let has_no_extension = !name.contains('.');
    !name.contains('/') && (has_no_extension || has_extension(name, &["md", "txt"]))
}

/// What to do about a file that the game cannot read, if its name suggests that the game was meant to.
pub fn advice_on(name: &str) -> Option<String> {
    let (stem, _) = name.rsplit_once('.')?;
    if has_extension(name, &OTHER_PICTURES) {
        Some("for a picture, use PNG".into())
    } else if has_extension(name, &OTHER_SOUNDS) {
        Some("for a sound, use WAV or Ogg Vorbis".into())
    } else if is_read(name) {
        None
    } else if is_read(stem) {
        Some(format!("rename it to {stem}"))
    } else if has_extension(name, &OTHER_TEXTS) {
        Some("definitions are read from .ron files, and scripts from .rhai files".into())
    } else {
        None
    }
}

fn read_within(name: &str, file: io::Result<impl Read>, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    file.and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(name, error))?;
    if bytes.len() > limit {
        return Err(too_large(name, limit));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    let name = path.display().to_string();
    let bytes = read_within(&name, std::fs::File::open(path), MAX_TEXT_BYTES)?;
    decode(&name, &bytes)
}

/// Every line of the result ends in a plain line feed.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (text, _encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let problem = Problem::at(name, &text, offset, "this is not Unicode text");
        return Err(problem.with_help(Some("save it as UTF-8".into())));
    }
    Ok(text)
}
