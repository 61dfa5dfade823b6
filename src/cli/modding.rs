//! The modder's commands: `check`, `new-mod` and `write-data`.

use super::{Done, Library, say};
use crate::content::{BASE_ID, Content, Pack, Problem, Problems};
use crate::runner::scenario::Scenario;
use crate::store::write_atomically;
use std::path::{Path, PathBuf};

static TEMPLATE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/new_mod");

#[derive(clap::Subcommand)]
pub(super) enum ModTask {
    /// Report every problem in the data, the mods and their scenarios
    Check,
    /// Write a small working mod to start from
    NewMod { dir: PathBuf },
    /// Write out the data that is built into the program
    WriteData { dir: PathBuf },
}

impl ModTask {
    pub(super) fn perform(self, library: &Library) -> Done {
        match self {
            ModTask::Check => check(library),
            ModTask::NewMod { dir } => new_mod(&dir),
            ModTask::WriteData { dir } => write_data(&dir),
        }
    }
}

fn check(library: &Library) -> Done {
    let content = library.load()?;
    let has_mods = content.sources.packs.len() > 1;
    let mut problems = Vec::new();
    let mut scenarios = 0;
    for pack in &content.sources.packs {
        for name in pack.scenarios() {
            scenarios += 1;
            let Err(Problems(found)) = check_scenario(content, pack, name) else {
                continue;
            };
            // A mod may remove what the base game's gallery shows. That spoils one exhibit, not the game.
            if has_mods && pack.manifest.id == BASE_ID {
                eprintln!(
                    "warning: with these mods, {} cannot be shown",
                    pack.path_of(name)
                );
            } else {
                problems.extend(found);
            }
        }
    }
    for warning in &content.sources.warnings {
        eprintln!("{warning}\n");
    }
    if !problems.is_empty() {
        return Err(Problems(problems).into());
    }
    let packs: Vec<_> = content
        .sources
        .packs
        .iter()
        .map(|pack| format!("{} {}", pack.manifest.id, pack.manifest.version))
        .collect();
    say(format!("ok: {}; scenarios: {scenarios}", packs.join(", ")));
    Ok(())
}

fn check_scenario(content: &'static Content, pack: &Pack, name: &str) -> Result<(), Problems> {
    match Scenario::in_pack(content, pack, name)?.stage(content, false) {
        Ok(_) => Ok(()),
        Err(why) => Err(Problem::general(format!("{}: {why}", pack.path_of(name))).into()),
    }
}

fn require_empty(folder: &Path) -> Done {
    let is_taken = folder.is_file()
        || folder
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_some());
    if is_taken {
        Err(format!("{} is in use: name a new or empty folder", folder.display()).into())
    } else {
        Ok(())
    }
}

fn new_mod(folder: &Path) -> Done {
    require_empty(folder)?;
    let whole = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let id = name
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "_");
    let id = if id.is_empty() || id == BASE_ID {
        "my_mod".into()
    } else {
        id
    };
    let quoted = ron::to_string(&name).map_err(|error| error.to_string())?;
    for file in TEMPLATE
        .files()
        .chain(TEMPLATE.dirs().flat_map(|inner| inner.files()))
    {
        let text = file
            .contents_utf8()
            .unwrap_or_default()
            .replace("MOD_ID", &id)
            .replace("\"MOD_NAME\"", &quoted);
        write_atomically(&folder.join(file.path()), text.as_bytes())?;
    }
    say(format!(
        "wrote the mod {id}; try it with:\n  orbward play --mod {folder:?} --scenario {:?}",
        folder.join("scenarios/try.ron")
    ));
    Ok(())
}

fn write_data(folder: &Path) -> Done {
    require_empty(folder)?;
    Pack::write_built_in(folder)
        .map_err(|error| format!("cannot write {}: {error}", folder.display()))?;
    say(format!("wrote the base game to {}", folder.display()));
    Ok(())
}
