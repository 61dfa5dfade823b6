//! Reads a pack from a folder.

use super::files::{Gathered, is_hidden, unreadable};
use super::pack::MANIFEST;
use super::{Pack, Problem};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

pub fn read(given: &Path) -> Result<Pack, Problem> {
    let folder = find_root(given)?;
    let label = folder.display().to_string();
    let mut gathered = Gathered::new(label.clone());
    if !folder.join(MANIFEST).is_file() {
        // This is no pack, and may be a huge folder. An empty pack says what is missing.
        return gathered.into_pack();
    }
    let is_shown =
        |found: &DirEntry| found.depth() == 0 || !is_hidden(&found.file_name().to_string_lossy());
    let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
    for found in walk.into_iter().filter_entry(is_shown) {
        let found = found.map_err(|error| unreadable(&label, error))?;
        let name = slashed(found.path().strip_prefix(&folder).unwrap_or(found.path()));
        if found.path_is_symlink() {
            gathered.pass_over_link(&name);
        } else if found.file_type().is_file() {
            gathered.offer(&name, || fs::File::open(found.path()))?;
        }
    }
    gathered.into_pack()
}

/// Unpacking a zip often leaves the mod one folder down.
fn find_root(folder: &Path) -> Result<PathBuf, Problem> {
    let label = folder.display().to_string();
    let entries = fs::read_dir(folder).map_err(|error| unreadable(&label, error))?;
    if folder.join(MANIFEST).is_file() {
        return Ok(folder.into());
    }
    let mut inner: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    inner.retain(|inner| inner.join(MANIFEST).is_file());
    inner.sort();
    let help = match &inner[..] {
        _ if folder.join("mod.ron.txt").is_file() => "rename mod.ron.txt to mod.ron".into(),
        [] => return Ok(folder.into()),
        [only] => return Ok(only.clone()),
        [first, ..] => format!(
            "it holds several mods: name one, such as {}",
            first.display()
        ),
    };
    Err(Problem::general(format!("{label} has no {MANIFEST}")).with_help(Some(help)))
}

/// A path with `/` between its parts, on every platform.
pub fn slashed(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
