//! The user's folder, and names for the files in it.

use super::write_atomically;
use crate::content::read_text;
use std::fs::File;
use std::path::{Path, PathBuf};

const UNREAD_CRASH: &str = "crash-unread.txt";

#[derive(Clone)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Home {
        let usual = || {
            directories::ProjectDirs::from("", "", "Orbward")
                .map(|folders| folders.data_dir().to_owned())
        };
        let chosen = std::env::var_os("ORBWARD_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        Home(
            chosen
                .or_else(usual)
                .unwrap_or_else(|| "orbward-home".into()),
        )
    }

    /// Waits until no other window is changing this folder, and keeps them waiting until the result is dropped.
    /// A folder that cannot be written has no turns, and whatever is then written to it says why.
    pub fn take_turn(&self) -> Option<File> {
        std::fs::create_dir_all(&self.0).ok()?;
        let lock = File::create(self.0.join(".lock")).ok()?;
        lock.lock().ok()?;
        Some(lock)
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    /// Someone who started the game without a terminal reads this at the next start.
    pub fn leave_crash_note(&self, words: &str) {
        // The same words go to the terminal, so a failure here loses nothing.
        let _ = write_atomically(&self.0.join(UNREAD_CRASH), words.as_bytes());
    }

    /// Gives the note once, and keeps it as `crash.txt`.
    pub fn take_crash_note(&self) -> Option<String> {
        let words = read_text(&self.0.join(UNREAD_CRASH)).ok()?;
        let _ = std::fs::rename(self.0.join(UNREAD_CRASH), self.0.join("crash.txt"));
        Some(words)
    }

    pub fn mods(&self) -> PathBuf {
        self.0.join("mods")
    }
}

/// Today's date and the time, in a form that sorts and suits a file name.
pub fn timestamp() -> String {
    jiff::ZonedDateTime::now()
        .strftime("%Y-%m-%d_%H%M%S")
        .to_string()
}

/// Today in UTC, counted in days from 1970.
pub fn today() -> u64 {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    jiff::Timestamp::now().as_second().max(0) as u64 / SECONDS_A_DAY
}

/// A path in `folder` that no file has yet. `name` is given the suffix that tells twins apart: none, `-2`, `-3`…
pub fn unused_path(folder: &Path, name: impl Fn(&str) -> String) -> PathBuf {
    let mut path = folder.join(name(""));
    let mut twin = 1;
    while path.exists() {
        twin += 1;
        path = folder.join(name(&format!("-{twin}")));
    }
    path
}

/// What a folder holds, the most recently changed first, without hidden files.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = found
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        std::cmp::Reverse((modified, path.clone()))
    });
    paths
}

/// A file's name without its run's outcome, since a replay is renamed when its run ends.
pub(super) fn lasting_name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ["_unfinished.replay", "_won.replay", "_lost.replay"]
        .into_iter()
        .find_map(|ending| name.strip_suffix(ending))
        .map_or_else(|| name.to_string(), |run| format!("{run}.replay"))
}
