//! The modder's commands: `check`, `new-mod`, `translate`, `pack` and `write-data`.

use super::{Done, Library, say};
use crate::content::{BASE_ID, Content, Pack, Problem, Problems};
use crate::runner::scenario::Scenario;
use crate::runner::terminal::warn;
use crate::runner::trial::file_of;
use crate::store::write_atomically;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

static TEMPLATE: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/new_mod");

#[derive(clap::Subcommand)]
pub(super) enum ModTask {
    /// Report every problem in the data, the mods and their scenarios
    Check,
    /// Write a small working mod to start from
    NewMod { dir: PathBuf },
    /// Write a mod that holds every name and line, ready to translate
    Translate { dir: PathBuf },
    /// Check a mod, and write it as one zip file
    Pack {
        dir: PathBuf,
        /// Where to write it [default: ID-VERSION.zip]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Write out the data that is built into the program
    WriteData { dir: PathBuf },
}

impl ModTask {
    pub(super) fn perform(self, library: &Library) -> Done {
        match self {
            ModTask::Check => check(&with_current_folder(library)),
            ModTask::Translate { dir } => translate(library, &dir),
            ModTask::Pack { dir, out } => pack(library, &dir, out),
            ModTask::NewMod { dir } => new_mod(&dir),
            ModTask::WriteData { dir } => write_data(&dir),
        }
    }
}

/// Someone who runs `check` inside a mod, and names no other, means that one.
fn with_current_folder(library: &Library) -> Library {
    let mut library = library.clone();
    let here = Path::new(".");
    let is_base = || Pack::read(here).is_ok_and(|pack| pack.manifest.id == BASE_ID);
    if library.mods.is_empty() && here.join("mod.ron").is_file() && !is_base() {
        library.mods.push(here.into());
    }
    library
}

fn check(library: &Library) -> Done {
    let packs = library.packs()?;
    let ignored: Vec<_> = packs.iter().flat_map(|pack| pack.ignored.clone()).collect();
    // An ignored file may be the cause of an error, so it is told of either way.
    let content = Content::load(packs)
        .map_err(|Problems(found)| Problems([found, ignored.clone()].concat()))?;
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
                warn(format!(
                    "warning: with these mods, {} cannot be shown",
                    pack.path_of(name)
                ));
            } else {
                problems.extend(found);
            }
        }
    }
    for trial in content.trials.ids() {
        if let Err(why) = file_of(content, trial) {
            problems.push(Problem::general(why));
        }
    }
    for warning in content.sources.warnings.iter().chain(&ignored) {
        warn(format!("{warning}\n"));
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

fn pack(library: &Library, folder: &Path, out: Option<PathBuf>) -> Done {
    let pack = Pack::read(folder).map_err(Problems::from)?;
    let id = &pack.manifest.id;
    let out = out.unwrap_or_else(|| format!("{id}-{}.zip", pack.manifest.version).into());
    let is_earlier_zip =
        || out.is_file() && Pack::read(&out).is_ok_and(|old| old.manifest.id == *id);
    if leaves_a_missing_folder(&out) {
        return Err(format!(
            "{} goes through a folder that does not exist",
            out.display()
        )
        .into());
    }
    if out.exists() && !is_earlier_zip() {
        return Err(format!("{} is in use: name another file with --out", out.display()).into());
    }
    let mut library = library.clone();
    library.mods.push(folder.into());
    check(&library)?;
    write_atomically(&out, &pack.to_zip().map_err(Problems::from)?)?;
    say(format!("wrote {}", out.display()));
    Ok(())
}

/// A path such as `missing/..` names nothing now, but names what is already there once its folders are made.
fn leaves_a_missing_folder(path: &Path) -> bool {
    let goes_up = |path: &Path| path.components().next_back() == Some(Component::ParentDir);
    path.ancestors().any(|path| goes_up(path) && !path.exists())
}

fn require_empty(folder: &Path) -> Done {
    let is_free = match folder.read_dir() {
        Ok(mut entries) => entries.next().is_none(),
        Err(error) => error.kind() == ErrorKind::NotFound,
    };
    let fault = if leaves_a_missing_folder(folder) {
        "goes through a folder that does not exist"
    } else if !is_free {
        "is in use"
    } else {
        return Ok(());
    };
    Err(format!("{} {fault}: name a new or empty folder", folder.display()).into())
}

/// The id of a new mod and its name in quotes, both after its folder.
fn id_and_name(folder: &Path) -> Result<(String, String), String> {
    let whole = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let mut id = name
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric(), "_");
    if id.is_empty() || id == BASE_ID {
        id = "my_mod".into();
    }
    let quoted = ron::to_string(&name).map_err(|error| error.to_string())?;
    Ok((id, quoted))
}

fn translate(library: &Library, folder: &Path) -> Done {
    require_empty(folder)?;
    let content = library.load()?;
    let (id, name) = id_and_name(folder)?;
    let mut dependencies = Vec::new();
    for pack in &content.sources.packs {
        let manifest = &pack.manifest;
        dependencies.push(format!("\"{}\": \"{}\"", manifest.id, manifest.version));
    }
    let manifest = format!(
        "(id: \"{id}\", name: {name}, language: {name}, about: \"A translation.\", version: \"0.1.0\", format: 1, dependencies: {{{}}})\n",
        dependencies.join(", ")
    );
    write_atomically(&folder.join("mod.ron"), manifest.as_bytes())?;
    for (file, text) in content.translation_template() {
        write_atomically(&folder.join(file), text.as_bytes())?;
    }
    say(format!(
        "wrote the mod {id}; translate text.ron and names.ron, then run:\n  orbward check --mod {folder:?}"
    ));
    Ok(())
}

fn new_mod(folder: &Path) -> Done {
    require_empty(folder)?;
    let (id, quoted) = id_and_name(folder)?;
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
