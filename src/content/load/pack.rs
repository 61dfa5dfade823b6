//! A pack is one folder of data, the base game or a mod, read into memory within stated limits.

use super::{Known, Problem, Problems, parse_file};
use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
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

/// The packs behind some content, in loading order.
pub struct Sources {
    pub packs: Vec<Pack>,
    pub warnings: Vec<Problem>,
    pub(in crate::content) known: Arc<Known>,
}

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
        let mut files = BTreeMap::new();
        let mut folders = vec![&BUILT_IN];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            let wanted = folder
                .files()
                .filter_map(|file| Some((data_name(file.path())?, file.contents().into())));
            files.extend(wanted);
        }
        Pack::new("data".into(), files)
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
        let (mut files, mut total) = (BTreeMap::new(), 0);
        let is_shown = |found: &walkdir::DirEntry| {
            found.depth() == 0 || !is_hidden(&found.file_name().to_string_lossy())
        };
        if folder.join(MANIFEST).is_file() {
            for found in walkdir::WalkDir::new(folder)
                .into_iter()
                .filter_entry(is_shown)
            {
                let found = found.map_err(|error| unreadable(&error))?;
                let name = found.path().strip_prefix(folder).ok().and_then(data_name);
                let Some(name) = name.filter(|_| found.file_type().is_file()) else {
                    continue;
                };
                let is_text = has_extension(&name, &["ron", "rhai"]);
                let bytes = read_within(
                    found.path(),
                    if is_text {
                        MAX_TEXT_BYTES
                    } else {
                        MAX_ASSET_BYTES
                    },
                )?;
                total += bytes.len();
                if total > MAX_PACK_BYTES {
                    return Err(unreadable(&format!(
                        "it is over the limit of {} MB",
                        MAX_PACK_BYTES >> 20
                    )));
                }
                files.insert(name, bytes.into());
            }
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

impl Sources {
    /// The pack that holds an asset, and the asset's name within it.
    pub fn locate<'a>(&self, asset: &'a str) -> Option<(&Pack, &'a str)> {
        let (owner, name) = asset.split_once(':').unwrap_or((BASE_ID, asset));
        self.packs
            .iter()
            .find(|pack| pack.manifest.id == owner && pack.files.contains_key(name))
            .map(|pack| (pack, name))
    }

    pub fn asset(&self, asset: &str) -> Option<&[u8]> {
        self.locate(asset).map(|(pack, name)| &*pack.files[name])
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
    use std::io::Read;
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    match read
        .map_err(|error| Problem::general(format!("cannot read {}: {error}", path.display())))?
        as u64
    {
        size if size > limit => Err(Problem::general(format!(
            "{} is over the limit of {} MB",
            path.display(),
            limit >> 20
        ))),
        _ => Ok(bytes),
    }
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    decode(
        &path.display().to_string(),
        &read_within(path, MAX_TEXT_BYTES)?,
    )
}

fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(Problem::at(name, &text, offset, "this is not Unicode text")
                .with_help(Some("save it as UTF-8".into())))
        }
    }
}

/// The base game first, then each mod after those that it depends on, and otherwise as given.
pub(super) fn in_dependency_order(mut waiting: Vec<Pack>) -> Result<Vec<Pack>, Problems> {
    let mut problems = Vec::new();
    for (place, pack) in waiting.iter().enumerate() {
        let Manifest {
            id, dependencies, ..
        } = &pack.manifest;
        if (place == 0) != (id == BASE_ID) {
            problems.push(pack.fault(
                "id",
                format!("the base game, and only the base game, has the id {BASE_ID:?}"),
            ));
        } else if let Some(twin) = waiting[..place]
            .iter()
            .find(|other| other.manifest.id == *id)
        {
            problems.push(pack.fault("id", format!("{} has the id {id:?} too", twin.folder)));
        }
        for (needed, wanted) in dependencies {
            let message = match waiting
                .iter()
                .find(|other| other.manifest.id == *needed)
                .map(|o| &o.manifest.version)
            {
                None => format!("{id} needs the mod {needed}, which is not loaded"),
                Some(found) if !wanted.matches(found) => {
                    format!("{id} needs {needed} {wanted}, but it is {found}")
                }
                Some(_) => continue,
            };
            problems.push(pack.fault(&format!("\"{needed}\""), message));
        }
    }
    let mut ordered: Vec<Pack> = Vec::new();
    while problems.is_empty() && !waiting.is_empty() {
        let is_loaded = |id: &String| ordered.iter().any(|pack| pack.manifest.id == *id);
        match waiting
            .iter()
            .position(|pack| pack.manifest.dependencies.keys().all(is_loaded))
        {
            Some(ready) => ordered.push(waiting.remove(ready)),
            None => {
                let ids: Vec<_> = waiting
                    .iter()
                    .map(|pack| pack.manifest.id.as_str())
                    .collect();
                problems.push(waiting[0].fault(
                    "dependencies",
                    format!("a cycle of dependencies: {}", ids.join(", ")),
                ));
            }
        }
    }
    if problems.is_empty() {
        Ok(ordered)
    } else {
        Err(Problems(problems))
    }
}

impl Pack {
    fn fault(&self, word: &str, message: String) -> Problem {
        let text = self.text_of(MANIFEST).unwrap_or_default();
        Problem::at(
            &self.path_of(MANIFEST),
            &text,
            text.find(word).unwrap_or(0),
            message,
        )
    }
}
