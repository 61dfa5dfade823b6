//! Finding the base game and its mods.

use crate::content::{Content, Pack, Problems};
use std::path::{Path, PathBuf};

/// Where some content comes from, so that it can be loaded again after an edit.
#[derive(Clone, Default)]
pub struct Library {
    /// The copy built into the program, if none.
    pub data: Option<PathBuf>,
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

    pub fn load(&self) -> Result<&'static Content, Problems> {
        Content::load(self.packs()?)
    }

    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.data.iter().chain(&self.mods)
    }
}
