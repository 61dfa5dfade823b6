//! A pack is one folder of data, the base game or a mod, read into memory within stated limits.

use super::{Problem, parse_file};
use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub const BASE_ID: &str = "base";
pub const MANIFEST: &str = "mod.ron";
/// The newest data format that this release reads.
const FORMAT: u32 = 1;
const MAX_TEXT_BYTES: u64 = 4 << 20;
const MAX_ASSET_BYTES: u64 = 16 << 20;
const MAX_PACK_BYTES: usize = 64 << 20;

static BUILT_IN: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/data");
/// The base game as the oldest mods knew it. It never changes.
static FIRST_RELEASE: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/compat/first-release/data");

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub id: String,
    pub version: Version,
    pub format: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub dependencies: BTreeMap<String, VersionReq>,
}

#[derive(Clone, PartialEq)]
pub struct Pack {
    /// Where it came from, for messages.
    pub folder: String,
    pub manifest: Manifest,
    /// By path within the folder, with `/` between its parts.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

impl Pack {
    pub fn new(folder: String, files: BTreeMap<String, Arc<[u8]>>) -> Result<Pack, Problem> {
        let name = format!("{folder}/{MANIFEST}");
        let missing = || {
            let example = format!(
                "a manifest is one line: (id: \"my_mod\", version: \"1.0.0\", format: {FORMAT})"
            );
            Problem::general(format!("{folder} has no {MANIFEST}")).with_help(Some(example))
        };
        let text = decode(&name, files.get(MANIFEST).ok_or_else(missing)?)?;
        let manifest: Manifest = parse_file(&name, &text)?;
        let fault = |field: &str, message: String| {
            Problem::at(&name, &text, text.find(field).unwrap_or(0), message)
        };
        if manifest.format > FORMAT {
            return Err(fault(
                "format",
                format!("this needs a newer Orbward: this one reads up to format {FORMAT}"),
            ));
        }
        if !is_plain_id(&manifest.id) {
            return Err(fault(
                "id",
                "an id is made of letters, digits, `_` and `-`".into(),
            ));
        }
        Ok(Pack {
            folder,
            manifest,
            files,
        })
    }

    pub fn built_in() -> Result<Pack, Problem> {
        Pack::embedded("data", &BUILT_IN)
    }

    pub(super) fn first_release() -> Result<Pack, Problem> {
        Pack::embedded("(first release)", &FIRST_RELEASE)
    }

    fn embedded(label: &str, root: &include_dir::Dir) -> Result<Pack, Problem> {
        let mut files = BTreeMap::new();
        let mut folders = vec![root];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                if let Some(name) = data_name(file.path()) {
                    files.insert(name, file.contents().into());
                }
            }
        }
        Pack::new(label.into(), files)
    }

    /// Every file that is built in, example mods too.
    pub fn write_built_in(folder: &Path) -> std::io::Result<()> {
        fs::create_dir_all(folder)?;
        BUILT_IN.extract(folder)
    }

    /// Links are not followed, so nothing outside the folder is ever read.
    pub fn read(folder: &Path) -> Result<Pack, Problem> {
        let label = folder.display().to_string();
        let unreadable = |error: &dyn std::fmt::Display| {
            Problem::general(format!("cannot read {label}: {error}"))
        };
        fs::read_dir(folder).map_err(|error| unreadable(&error))?;
        let mut files = BTreeMap::new();
        if !folder.join(MANIFEST).is_file() {
            // This is no pack, and may be a huge folder. `new` says what is missing.
            return Pack::new(label, files);
        }
        let is_shown = |found: &walkdir::DirEntry| {
            found.depth() == 0 || !is_hidden(&found.file_name().to_string_lossy())
        };
        let mut total = 0;
        for found in walkdir::WalkDir::new(folder)
            .into_iter()
            .filter_entry(is_shown)
        {
            let found = found.map_err(|error| unreadable(&error))?;
            if !found.file_type().is_file() {
                continue;
            }
            let Some(name) = found.path().strip_prefix(folder).ok().and_then(data_name) else {
                continue;
            };
            let is_text = has_extension(&name, &["ron", "rhai"]);
            let limit = if is_text {
                MAX_TEXT_BYTES
            } else {
                MAX_ASSET_BYTES
            };
            let bytes = read_within(found.path(), limit)?;
            total += bytes.len();
            if total > MAX_PACK_BYTES {
                let megabytes = MAX_PACK_BYTES >> 20;
                return Err(unreadable(&format!(
                    "it is over the limit of {megabytes} MB"
                )));
            }
            files.insert(name, bytes.into());
        }
        Pack::new(label, files)
    }

    pub fn path_of(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }

    pub fn text_of(&self, name: &str) -> Result<String, Problem> {
        decode(
            &self.path_of(name),
            self.files.get(name).map_or(&[], |bytes| bytes),
        )
    }

    pub fn scenarios(&self) -> impl Iterator<Item = &str> {
        self.ron_files()
            .filter(|name| name.starts_with("scenarios/"))
    }

    pub(super) fn definition_files(&self) -> impl Iterator<Item = &str> {
        self.ron_files()
            .filter(|name| *name != MANIFEST && !name.starts_with("scenarios/"))
    }

    fn ron_files(&self) -> impl Iterator<Item = &str> {
        self.files
            .keys()
            .map(String::as_str)
            .filter(|name| has_extension(name, &["ron"]))
    }

    /// The full id of something that this pack defines.
    pub(super) fn qualify(&self, name: &str) -> String {
        if self.manifest.id == BASE_ID {
            name.into()
        } else {
            format!("{}:{name}", self.manifest.id)
        }
    }
}

pub(super) fn is_plain_id(id: &str) -> bool {
    !id.is_empty()
        && id
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, found)| {
        extensions
            .iter()
            .any(|each| found.eq_ignore_ascii_case(each))
    })
}

fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
}

/// The name of a file that belongs to a pack: not hidden, no editor's backup, and not in a nested mod.
fn data_name(path: &Path) -> Option<String> {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    let name = parts.join("/");
    let skipped = name.starts_with("mods/") || parts.iter().any(|part| is_hidden(part));
    (!skipped && has_extension(&name, &["ron", "rhai", "png", "wav", "ogg"])).then_some(name)
}

fn read_within(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let name = path.display();
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::general(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > limit {
        let megabytes = limit >> 20;
        return Err(Problem::general(format!(
            "{name} is over the limit of {megabytes} MB"
        )));
    }
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(
        &path.display().to_string(),
        &read_within(path, MAX_TEXT_BYTES)?,
    )
}

fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (text, _encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let problem = Problem::at(name, &text, offset, "this is not Unicode text");
        return Err(problem.with_help(Some("save it as UTF-8".into())));
    }
    Ok(text.into_owned())
}
