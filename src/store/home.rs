//! The user's folder, and the small RON files in it that must never be lost.

use super::write_atomically;
use crate::content::{parse_file, read_text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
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

/// A name in `folder` that no file has yet.
pub fn unused_path(folder: &Path, name: impl Fn(&str) -> String) -> PathBuf {
    let mut candidates = (1..).map(|n| {
        folder.join(name(&if n == 1 {
            String::new()
        } else {
            format!("-{n}")
        }))
    });
    candidates.find(|path| !path.exists()).unwrap_or_default()
}

/// What a folder holds, the most recently changed first, without hidden files.
pub fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = found
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse((
            path.metadata().and_then(|file| file.modified()).ok(),
            path.clone(),
        ))
    });
    paths
}

/// A type that is kept in one RON file, whose first field is `format`.
pub trait Keepsake: Serialize + DeserializeOwned + Default {
    const FILE: &str;
    const FORMAT: u32;
}

/// A value and its file. A file that could not be read is never written over.
pub struct Kept<T> {
    pub value: T,
    path: PathBuf,
    /// Why the file is being left alone.
    pub trouble: Option<String>,
}

impl<T: Keepsake> Kept<T> {
    pub fn open(home: &Home) -> Kept<T> {
        let path = home.0.join(T::FILE);
        let last_good = || Self::read(&path.with_extension("ron.bak")).unwrap_or_default();
        match path.exists().then(|| Self::read(&path)) {
            Some(Ok(value)) => Kept {
                value,
                path,
                trouble: None,
            },
            Some(Err(why)) => Kept {
                value: last_good(),
                path,
                trouble: Some(why),
            },
            None => Kept {
                value: last_good(),
                path,
                trouble: None,
            },
        }
    }

    fn read(path: &Path) -> Result<T, String> {
        #[derive(Deserialize)]
        struct Stamp {
            format: u32,
        }
        let (name, text) = (
            path.display().to_string(),
            read_text(path).map_err(|problem| problem.to_string())?,
        );
        match parse_file::<Stamp>(&name, &text).map_err(|problem| problem.to_string())? {
            Stamp { format } if format > T::FORMAT => {
                Err(format!("{name} is from a newer release"))
            }
            _ => parse_file(&name, &text).map_err(|problem| problem.to_string()),
        }
    }

    /// Writes the file and then its spare copy. While the file is unreadable, only the copy is kept up.
    pub fn store(&self) -> Result<(), String> {
        let text =
            ron::ser::to_string_pretty(&self.value, ron::ser::PrettyConfig::new().depth_limit(2))
                .map_err(|error| error.to_string())?;
        let spare = self.path.with_extension("ron.bak");
        if self.trouble.is_none() {
            write_atomically(&self.path, text.as_bytes())?;
        }
        match spare.exists().then(|| Self::read(&spare)) {
            Some(Err(why)) if self.trouble.is_some() => Err(why),
            Some(Err(_)) => Ok(()),
            _ => write_atomically(&spare, text.as_bytes()),
        }
    }
}
