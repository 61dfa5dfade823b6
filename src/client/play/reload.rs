//! Hot reload: when a file of the data, a mod or the scenario is saved, the sandbox is set out again from it.

use super::Game;
use crate::client::art::GREEN;
use crate::client::hud::Chart;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::Ui;
use crate::content::{Content, Seconds};
use crate::runner::Run;
use crate::runner::scenario::{Scenario, Staged, capture};
use crate::sim::World;
use std::path::PathBuf;
use std::time::SystemTime;

/// Asking the disk this often works on every file system and with every editor's way of saving.
const LOOK_EVERY: f32 = 0.3;

/// What a sandbox was set out from.
#[derive(Clone)]
pub enum Blueprint {
    Empty,
    File(PathBuf),
    /// A scenario in a pack: the pack's id and the file's name.
    Exhibit(String, String),
}

impl Blueprint {
    pub fn scenario(&self, content: &Content) -> Result<Scenario, String> {
        let read = match self {
            Blueprint::Empty => {
                return Ok(Scenario {
                    player: Some(Default::default()),
                    ..Scenario::new(Seconds(0.0))
                });
            }
            Blueprint::File(path) => Scenario::read(content, path),
            Blueprint::Exhibit(id, name) => {
                let pack = content
                    .sources
                    .packs
                    .iter()
                    .find(|pack| pack.manifest.id == *id)
                    .ok_or_else(|| format!("{id} is not loaded"))?;
                Scenario::in_pack(content, pack, name)
            }
        };
        read.map_err(|problems| problems.to_string())
    }
}

/// An exhibit's title and its line, if it has a name.
pub fn caption_of(scenario: &Scenario) -> Option<(String, String)> {
    (!scenario.name.is_empty()).then(|| (scenario.name.clone(), scenario.about.clone()))
}

pub struct Watcher {
    blueprint: Blueprint,
    /// What the blueprint said when the field was last set out.
    scenario: Scenario,
    stamps: Vec<(PathBuf, Option<SystemTime>, u64)>,
    waited: f32,
    /// What is wrong with the files as they are now. Meanwhile the last good data stays.
    pub error: Option<String>,
}

impl Watcher {
    pub fn new(shell: &Shell, blueprint: Blueprint, scenario: Scenario) -> Watcher {
        let mut watcher = Watcher {
            blueprint,
            scenario,
            stamps: Vec::new(),
            waited: 0.0,
            error: None,
        };
        watcher.has_changed(shell);
        watcher
    }

    fn has_changed(&mut self, shell: &Shell) -> bool {
        self.waited = 0.0;
        let (library, file) = (
            shell.library(),
            if let Blueprint::File(path) = &self.blueprint {
                Some(path)
            } else {
                None
            },
        );
        // Git and editors keep hidden files that change all the time.
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        let walk = |root| {
            walkdir::WalkDir::new(root)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(is_shown)
        };
        let found = library.folders().chain(file).flat_map(walk).flatten();
        let stamp = |entry: walkdir::DirEntry| {
            entry
                .metadata()
                .ok()
                .filter(|file| file.is_file())
                .map(|file| (entry.into_path(), file.modified().ok(), file.len()))
        };
        let stamps: Vec<_> = found.filter_map(stamp).collect();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    /// The field as the files now have it, or none if they say what they said before.
    fn restage(&mut self, shell: &Shell, world: &World) -> Result<Option<(World, Staged)>, String> {
        let content = shell
            .library()
            .load()
            .map_err(|problems| problems.to_string())?;
        let scenario = self.blueprint.scenario(content)?;
        if std::ptr::eq(content, world.content()) && scenario == self.scenario {
            return Ok(None);
        }
        let field = match self.blueprint {
            // What the player built in an empty sandbox is carried over, by way of its own scenario file.
            Blueprint::Empty => {
                Scenario::parse(content, "the field", &capture(world).to_ron(), None)
                    .map_err(|problems| problems.to_string())?
                    .stage(content, true)?
            }
            _ => scenario.stage(content, true)?,
        };
        self.scenario = scenario;
        Ok(Some(field))
    }
}

impl Game {
    pub(super) fn reload(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(watcher) = &mut self.watcher else {
            return;
        };
        watcher.waited += ui.dt;
        if watcher.waited < LOOK_EVERY || !watcher.has_changed(shell) {
            return;
        }
        let restaged = watcher.restage(shell, &self.run.world);
        watcher.error = restaged.as_ref().err().cloned();
        if let Ok(Some((world, staged))) = restaged {
            (shell.content, self.staged) = (world.content(), staged);
            (self.chart, self.desk.caption) =
                (Chart::of(&world.terrain), caption_of(&watcher.scenario));
            self.run = Run {
                recorder: None,
                world,
            };
            (self.desk.held, self.desk.pinned, self.forge) = Default::default();
            self.view.cut();
            shell.notices.post(
                Icon::Tick.id(),
                GREEN,
                ui.word("notice.reloaded"),
                String::new(),
            );
        }
    }
}
