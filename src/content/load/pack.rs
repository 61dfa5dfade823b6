//! A pack is one folder of data, the base game or a mod, held in memory.

use super::files::{Gathered, decode, has_extension, require_within_limits};
use super::printable::printable;
use super::{Problem, archive, folder, parse_file};
use semver::{Version, VersionReq};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const BASE_ID: &str = "base";
pub const MANIFEST: &str = "mod.ron";
/// The newest data format that this release reads.
const FORMAT: u32 = 1;
/// The built-in example mods are read by paths that start with this.
const EXAMPLES: &str = "(examples)";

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
    /// The language that it translates the game into, in that language. The settings offer it under this name.
    #[serde(default)]
    pub language: Option<String>,
    #[serde(default)]
    pub dependencies: BTreeMap<String, VersionReq>,
}

#[derive(Clone)]
pub struct Pack {
    /// Where it came from, for messages.
    pub folder: String,
    pub manifest: Manifest,
    /// By path within the folder, with `/` between its parts.
    pub files: BTreeMap<String, Arc<[u8]>>,
    /// Its README, licence and other prose. They travel in its zip, but not in saves.
    pub(super) notes: BTreeMap<String, Arc<[u8]>>,
    /// A warning for each file that looks meant for the game, and is not read.
    pub ignored: Vec<Problem>,
}

impl Pack {
    /// Every pack is made here, so one inside a save meets the same limits as one on disk.
    pub fn new(folder: String, files: BTreeMap<String, Arc<[u8]>>) -> Result<Pack, Problem> {
        require_within_limits(&folder, &files)?;
        let name = format!("{folder}/{MANIFEST}");
        let missing = || {
            let example = format!(
                "a manifest is one line: (id: \"my_mod\", version: \"1.0.0\", format: {FORMAT})"
            );
            Problem::general(format!("{folder} has no {MANIFEST}")).with_help(Some(example))
        };
        let text = decode(&name, files.get(MANIFEST).ok_or_else(missing)?)?;
        let mut manifest: Manifest = parse_file(&name, &text)?;
        manifest.name = printable(&manifest.name);
        manifest.about = printable(&manifest.about);
        manifest.language = manifest.language.as_deref().map(printable);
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
            notes: BTreeMap::new(),
            ignored: Vec::new(),
        })
    }

    pub fn built_in() -> Result<Pack, Problem> {
        Pack::embedded("data", &BUILT_IN)
    }

    pub(super) fn first_release() -> Result<Pack, Problem> {
        Pack::embedded("(first release)", &FIRST_RELEASE)
    }

    fn embedded(label: &str, root: &include_dir::Dir) -> Result<Pack, Problem> {
        let mut gathered = Gathered::new(label.into());
        let mut folders = vec![root];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let path = file.path().strip_prefix(root.path()).unwrap_or(file.path());
                gathered.offer(&folder::slashed(path), || Ok(file.contents()))?;
            }
        }
        gathered.into_pack()
    }

    /// The paths by which `read` finds the example mods that are built in.
    pub fn examples() -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for example in BUILT_IN.get_dir("mods").iter().flat_map(|mods| mods.dirs()) {
            paths.push(Path::new(EXAMPLES).join(example.path().file_name().unwrap_or_default()));
        }
        paths
    }

    /// Every file that is built in, example mods too.
    pub fn write_built_in(folder: &Path) -> std::io::Result<()> {
        fs::create_dir_all(folder)?;
        BUILT_IN.extract(folder)
    }

    /// Reads a folder, a zip file or one of the `examples`.
    pub fn read(path: &Path) -> Result<Pack, Problem> {
        if let Ok(name) = path.strip_prefix(EXAMPLES)
            && let Some(example) = BUILT_IN.get_dir(Path::new("mods").join(name))
        {
            Pack::embedded(&path.display().to_string(), example)
        } else if path.is_file() {
            archive::read(path)
        } else {
            folder::read(path)
        }
    }

    /// The bytes of a zip file that holds it. The same pack always gives the same bytes.
    pub fn to_zip(&self) -> Result<Vec<u8>, Problem> {
        archive::write(self)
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

    pub(super) fn script_files(&self) -> impl Iterator<Item = &str> {
        let names = self.files.keys().map(String::as_str);
        names.filter(|name| has_extension(name, &["rhai"]))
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
