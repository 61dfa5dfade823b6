//! The small RON files in the user's folder that must never be lost: the profile and the settings.

use super::{Home, write_atomically};
use crate::content::{parse_file, read_text};
use ron::ser::{PrettyConfig, to_string_pretty};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// A type that is kept in one RON file, whose first field is `format`.
///
/// It and every struct inside it are `#[serde(default)]`, so a new field needs only a value in `Default`.
pub trait UserData: Serialize + DeserializeOwned + Default + Clone {
    const FILE: &str;
    const FORMAT: u32;

    fn set_format(&mut self, format: u32);
}

/// A value and its file. A file that could not be read is never written over.
pub struct UserFile<T> {
    pub value: T,
    path: PathBuf,
    /// Why the file is being left alone.
    pub trouble: Option<String>,
}

/// The one field that every release can read.
#[derive(Deserialize)]
struct Stamp {
    format: u32,
}

impl<T: UserData> UserFile<T> {
    pub fn open(home: &Home) -> UserFile<T> {
        let path = home.0.join(T::FILE);
        let mut value = None;
        let mut trouble = None;
        if path.exists() {
            match Self::read(&path) {
                Ok(read) => value = Some(read),
                Err(why) => trouble = Some(why),
            }
        }
        let last_good = || Self::read(&backup_of(&path)).unwrap_or_default();
        UserFile {
            value: value.unwrap_or_else(last_good),
            path,
            trouble,
        }
    }

    fn read(path: &Path) -> Result<T, String> {
        let name = path.display().to_string();
        let text = read_text(path).map_err(|problem| problem.to_string())?;
        let stamp: Stamp = parse_file(&name, &text).map_err(|problem| problem.to_string())?;
        if stamp.format > T::FORMAT {
            return Err(format!("{name} is from a newer release"));
        }
        parse_file(&name, &text).map_err(|problem| problem.to_string())
    }

    /// Writes the file and then its backup. While the file is unreadable, only the backup is kept up.
    pub fn store(&self) -> Result<(), String> {
        // Today's fields are written, so today's format is too, whichever the file had when it was read.
        let mut stamped = self.value.clone();
        stamped.set_format(T::FORMAT);
        let text = to_string_pretty(&stamped, PrettyConfig::new().depth_limit(2))
            .map_err(|error| error.to_string())?;
        if self.trouble.is_none() {
            write_atomically(&self.path, text.as_bytes())?;
        }
        let backup = backup_of(&self.path);
        if backup.exists()
            && let Err(why) = Self::read(&backup)
        {
            // An unreadable backup is left alone too. That is a failure only if nothing was written at all.
            return if self.trouble.is_some() {
                Err(why)
            } else {
                Ok(())
            };
        }
        write_atomically(&backup, text.as_bytes())
    }
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("ron.bak")
}
