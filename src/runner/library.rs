//! Finding the base game and its mods.

use crate::content::{BASE_ID, Content, Manifest, Pack, Problems};
use crate::runner::terminal::warn;
use crate::store::{newest_first, unused_path, write_atomically};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

/// Where some content comes from, so that it can be loaded again after an edit.
#[derive(Clone, Default)]
pub struct Library {
    /// The copy built into the program, if none.
    pub data: Option<PathBuf>,
    /// Folders and zip files.
    pub mods: Vec<PathBuf>,
}

impl Library {
    /// `data` if given, else the checkout's under `cargo run`, else one beside the program, else the built-in copy.
    pub fn find(data: Option<PathBuf>, mods: Vec<PathBuf>) -> Library {
        let is_ours =
            std::env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
        let checkout = if is_ours {
            std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from)
        } else {
            None
        };
        let beside = std::env::current_exe()
            .ok()
            .and_then(|program| program.parent().map(Path::to_owned));
        let found = [checkout, beside]
            .into_iter()
            .flatten()
            .map(|folder| folder.join("data"))
            .find(|data| data.join("mod.ron").is_file());
        Library {
            data: data.or(found),
            mods,
        }
    }

    pub fn packs(&self) -> Result<Vec<Pack>, Problems> {
        let base = self.data.as_deref().map_or_else(Pack::built_in, Pack::read);
        let mods = self.mods.iter().map(|folder| Pack::read(folder));
        let mut packs = Vec::new();
        let mut problems = Vec::new();
        for read in [base].into_iter().chain(mods) {
            match read {
                Ok(pack) => packs.push(pack),
                Err(problem) => problems.push(problem),
            }
        }
        if problems.is_empty() {
            Ok(packs)
        } else {
            Err(Problems(problems))
        }
    }

    /// Each warning goes to standard error, the first time that these files are loaded.
    pub fn load(&self) -> Result<&'static Content, Problems> {
        let content = Content::load(self.packs()?)?;
        for warning in content.sources.untold_warnings() {
            warn(format!("{warning}\n"));
        }
        Ok(content)
    }

    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.data.iter().chain(&self.mods)
    }

    /// The mods that a player can switch on, each with its manifest or what is wrong with it: those in `installed`,
    /// those that come with the data, and the built-in examples.
    ///
    /// An id is offered once, at its highest version. Of equals, a folder comes before a zip, and the player's own first.
    pub fn on_offer(&self, installed: &Path) -> Vec<(PathBuf, Result<Manifest, String>)> {
        let mut paths = mods_in(installed);
        if let Some(data) = &self.data {
            paths.extend(mods_in(&data.join("mods")));
        }
        paths.extend(Pack::examples());
        let mut sound = Vec::new();
        let mut broken = Vec::new();
        for path in paths {
            match Pack::read(&path) {
                Ok(pack) => sound.push((path, pack.manifest)),
                Err(problem) => broken.push((path, Err(problem.to_string()))),
            }
        }
        sound.sort_by_key(|(_, manifest)| (manifest.id.clone(), Reverse(manifest.version.clone())));
        sound.dedup_by_key(|(_, manifest)| manifest.id.clone());
        let sound = sound
            .into_iter()
            .map(|(path, manifest)| (path, Ok(manifest)));
        sound.chain(broken).collect()
    }

    /// Copies a mod's folder or zip into `installed`, as a zip. It replaces nothing.
    pub fn install(source: &Path, installed: &Path) -> Result<Manifest, String> {
        let pack = Pack::read(source).map_err(|problem| problem.to_string())?;
        let Manifest { id, version, .. } = &pack.manifest;
        if id == BASE_ID {
            return Err(format!("{} is the base game, not a mod", pack.folder));
        }
        let is_the_same =
            |path: &PathBuf| Pack::read(path).is_ok_and(|other| other.files == pack.files);
        if !mods_in(installed).iter().any(is_the_same) {
            let bytes = pack.to_zip().map_err(|problem| problem.to_string())?;
            let path = unused_path(installed, |twin| format!("{id}-{version}{twin}.zip"));
            write_atomically(&path, &bytes)?;
        }
        Ok(pack.manifest)
    }
}

/// The folders, then the zip files, each with the newest first.
fn mods_in(parent: &Path) -> Vec<PathBuf> {
    let is_zip = |path: &Path| {
        path.extension()
            .is_some_and(|kind| kind.eq_ignore_ascii_case("zip"))
    };
    let mut paths = newest_first(parent);
    paths.retain(|path| path.is_dir() || is_zip(path));
    paths.sort_by_key(|path| !path.is_dir());
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_mod(folder: &Path, id: &str, version: &str) {
        let manifest = format!(r#"(id: "{id}", version: "{version}", format: 1)"#);
        write_atomically(&folder.join("mod.ron"), manifest.as_bytes()).unwrap();
    }

    #[test]
    fn the_examples_are_on_offer_and_load_with_no_files_at_all() {
        let home = tempfile::tempdir().unwrap();
        let mut library = Library::default();
        let offered = library.on_offer(home.path());
        library.mods = offered.into_iter().map(|(path, _)| path).collect();
        let packs = &library.load().unwrap().sources.packs;
        assert!(packs.iter().any(|pack| pack.manifest.id == "fireflies"));
        assert_eq!(packs.len(), 1 + Pack::examples().len());
    }

    #[test]
    fn an_installed_mod_is_copied_once_and_only_its_highest_version_is_offered() {
        let home = tempfile::tempdir().unwrap();
        let source = home.path().join("download");
        let installed = home.path().join("mods");
        for version in ["1.10.0", "1.9.0", "1.9.0"] {
            write_mod(&source, "frost", version);
            Library::install(&source, &installed).unwrap();
        }
        assert_eq!(mods_in(&installed).len(), 2);
        write_atomically(&installed.join("torn.zip"), b"PK").unwrap();
        let mut offered = Library::default().on_offer(&installed);
        offered.retain(|(path, _)| path.starts_with(&installed));
        let [(frost, Ok(_)), (_, Err(why))] = &offered[..] else {
            panic!("{offered:?}")
        };
        assert!(frost.ends_with("frost-1.10.0.zip"));
        assert!(why.contains("torn.zip"), "{why}");
    }
}
