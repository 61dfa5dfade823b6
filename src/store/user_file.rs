//! The small RON files in the user's folder that must never be lost: the profile and the settings.

use super::merge::merge;
use super::salvage::salvage;
use super::{Home, write_atomically};
use crate::content::{parse_file, read_text};
use ron::ser::{PrettyConfig, to_string_pretty};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// A type that is kept in one RON file, whose first field is `format`.
///
/// It and every struct inside it are `#[serde(default)]`, so a new field needs only a value in `Default`.
pub trait UserData: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    const FILE: &str;
    const FORMAT: u32;

    fn set_format(&mut self, format: u32);
}

/// A value and its file. Another window or an editor may change that file at any time, so only what has changed here
/// is ever written into it. A file that cannot be read whole is not written at all: the changes wait beside it.
pub struct UserFile<T> {
    pub value: T,
    /// `value` as it was when it was last read or stored.
    unchanged: RefCell<T>,
    home: Home,
    /// Why the file is being left alone.
    pub trouble: Option<String>,
}

/// The one field that every release can read.
#[derive(Deserialize)]
struct Stamp {
    format: u32,
}

/// What the file, its backup and the waiting changes say.
struct OnDisk<T> {
    /// As much of the file as can be read, and the rest from its backup.
    file: T,
    /// That, with the waiting changes.
    value: T,
    trouble: Option<String>,
    /// Why the waiting changes cannot be read.
    waiting_trouble: Option<String>,
}

impl<T: UserData> UserFile<T> {
    pub fn open(home: &Home) -> UserFile<T> {
        let OnDisk { value, trouble, .. } = OnDisk::<T>::read(&home.0.join(T::FILE));
        UserFile {
            unchanged: RefCell::new(value.clone()),
            value,
            home: home.clone(),
            trouble,
        }
    }

    fn path(&self) -> PathBuf {
        self.home.0.join(T::FILE)
    }

    pub fn has_changes(&self) -> bool {
        self.value != *self.unchanged.borrow()
    }

    /// Takes in what others have stored since it was read.
    pub fn refresh(&mut self) {
        let stored = OnDisk::<T>::read(&self.path());
        self.value = merge(self.unchanged.get_mut(), &self.value, &stored.value);
        self.unchanged.replace(stored.value);
        self.trouble = stored.trouble;
    }

    /// Adds this window's changes to what is on disk.
    pub fn store(&self) -> Result<(), String> {
        let _turn = self.home.take_turn();
        let path = self.path();
        let stored = OnDisk::<T>::read(&path);
        let mut merged = merge(&*self.unchanged.borrow(), &self.value, &stored.value);
        // Today's fields are written, so today's format is too, whichever the file had when it was read.
        merged.set_format(T::FORMAT);
        match (stored.trouble, stored.waiting_trouble) {
            (Some(_), Some(why)) => return Err(why),
            (Some(_), None) => write_ron(&waiting_beside(&path), &(stored.file, merged))?,
            (None, waiting_trouble) => {
                write_ron(&path, &merged)?;
                if waiting_trouble.is_none() {
                    // There is seldom one, and one that stays only makes the same changes again.
                    let _ = std::fs::remove_file(waiting_beside(&path));
                }
                let backup = backup_of(&path);
                // An unreadable backup is left alone too.
                if !backup.exists() || read_whole::<T>(&backup).is_ok() {
                    write_ron(&backup, &merged)?;
                }
            }
        }
        self.unchanged.replace(self.value.clone());
        Ok(())
    }
}

impl<T: UserData> OnDisk<T> {
    fn read(path: &Path) -> OnDisk<T> {
        let last_good = || read_whole(&backup_of(path)).unwrap_or_default();
        let (file, trouble) = match path.exists().then(|| read_whole(path)) {
            Some(Ok(whole)) => (whole, None),
            Some(Err(why)) => (read_in_part(path, last_good()), Some(why)),
            None => (last_good(), None),
        };
        let waiting = waiting_beside(path);
        let (value, waiting_trouble) = match waiting.exists().then(|| read_ron::<(T, T)>(&waiting))
        {
            Some(Ok((before, after))) => (merge(&before, &after, &file), None),
            Some(Err(why)) => (file.clone(), Some(why)),
            None => (file.clone(), None),
        };
        OnDisk {
            file,
            value,
            trouble,
            waiting_trouble,
        }
    }
}

fn read_whole<T: UserData>(path: &Path) -> Result<T, String> {
    if read_ron::<Stamp>(path)?.format > T::FORMAT {
        return Err(format!("{} is from a newer release", path.display()));
    }
    read_ron(path)
}

/// The fields that can be read, over `fallback`. A newer release's fields may mean something else, so none is taken.
fn read_in_part<T: UserData>(path: &Path, fallback: T) -> T {
    let is_newer = read_ron::<Stamp>(path).is_ok_and(|stamp| stamp.format > T::FORMAT);
    match read_text(path) {
        Ok(text) if !is_newer => salvage(&text, fallback),
        _ => fallback,
    }
}

fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    read_text(path)
        .and_then(|text| parse_file(&path.display().to_string(), &text))
        .map_err(|problem| problem.to_string())
}

fn write_ron(path: &Path, value: &impl Serialize) -> Result<(), String> {
    let text = to_string_pretty(value, PrettyConfig::new().depth_limit(2))
        .map_err(|error| error.to_string())?;
    write_atomically(path, text.as_bytes())
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("ron.bak")
}

/// It holds a pair: the value before the changes, and after them.
fn waiting_beside(path: &Path) -> PathBuf {
    path.with_extension("ron.waiting")
}
