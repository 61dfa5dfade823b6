//! A pack as one zip file. It is read in place: nothing is ever unpacked to the disk.

use super::files::{Gathered, MAX_PACK_BYTES, is_hidden, too_large, unreadable};
use super::pack::MANIFEST;
use super::{Pack, Problem};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Write};
use std::path::Path;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// An archive may also hold files that the game does not read.
const MAX_ARCHIVE_BYTES: usize = 2 * MAX_PACK_BYTES;

pub fn read(path: &Path) -> Result<Pack, Problem> {
    let label = path.display().to_string();
    let file = File::open(path).map_err(|error| unreadable(&label, error))?;
    let length = file.metadata().map_or(0, |about| about.len());
    if length > MAX_ARCHIVE_BYTES as u64 {
        return Err(too_large(&label, MAX_ARCHIVE_BYTES));
    }
    let damaged = |error: ZipError| {
        unreadable(&label, error).with_help(Some("a mod is a folder or a whole .zip file".into()))
    };
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // Some of Windows's tools write backslashes.
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        entries.push(Listed {
            name: name.trim_start_matches("./").into(),
            is_link: entry.is_symlink(),
        });
    }
    let root = find_root(&label, &entries)?;
    let mut gathered = Gathered::new(label);
    for (index, entry) in entries.iter().enumerate() {
        let Some(name) = entry.name.strip_prefix(root) else {
            continue;
        };
        if entry.is_link {
            gathered.pass_over_link(name);
        } else if !name.is_empty() && !name.ends_with('/') {
            gathered.offer(name, || archive.by_index(index).map_err(io::Error::other))?;
        }
    }
    gathered.into_pack()
}

struct Listed {
    name: String,
    is_link: bool,
}

/// What the names of the mod's files start with: the folder of the topmost manifest.
fn find_root<'a>(label: &str, entries: &'a [Listed]) -> Result<&'a str, Problem> {
    let mut roots = Vec::new();
    for entry in entries {
        if let Some(root) = entry.name.strip_suffix(MANIFEST)
            && (root.is_empty() || root.ends_with('/'))
            && !root.split('/').any(is_hidden)
        {
            roots.push(root);
        }
    }
    let depth = |root: &str| root.matches('/').count();
    roots.sort_by_key(|root| depth(root));
    match roots[..] {
        [] => Ok(""),
        [first, second, ..] if depth(first) == depth(second) => {
            let message = format!("{label} holds several mods, in {first} and {second}");
            Err(Problem::general(message).with_help(Some("give each its own zip".into())))
        }
        [first, ..] => Ok(first),
    }
}

/// The files lie in a folder named by the mod's id, so that unpacking it scatters nothing.
pub fn write(pack: &Pack) -> Result<Vec<u8>, Problem> {
    let zipped = || -> Result<Vec<u8>, ZipError> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in pack.files.iter().chain(&pack.notes) {
            archive.start_file(format!("{}/{name}", pack.manifest.id), options)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    };
    zipped().map_err(|error| Problem::general(format!("cannot pack {}: {error}", pack.folder)))
}
