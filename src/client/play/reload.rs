//! Hot reload: when a file of the data, a mod or the scenario is saved, the sandbox is set out again from it.

use super::{Game, messages};
use crate::client::art::{GREEN, Rect};
use crate::client::hud::Minimap;
use crate::client::interaction::player_or_first;
use crate::client::navigation::SandboxSource;
use crate::client::panels::Forge;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::Ui;
use crate::runner::scenario::{Scenario, Staged, capture};
use crate::runner::{Occupant, Run, Session};
use crate::sim::World;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Asking the disk this often works on every file system and with every editor's way of saving.
const POLL_SECONDS: f32 = 0.3;

/// What tells that a file has been saved.
#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    modified: Option<SystemTime>,
    length: u64,
}

pub struct Watcher {
    source: SandboxSource,
    /// What the source said when the field was last set out.
    scenario: Scenario,
    stamps: Vec<Stamp>,
    waited: f32,
    /// What is wrong with the files as they are now. Meanwhile the last good data stays.
    error: Option<String>,
}

impl Watcher {
    pub fn new(shell: &Shell, source: SandboxSource, scenario: Scenario) -> Watcher {
        let mut watcher = Watcher {
            source,
            scenario,
            stamps: Vec::new(),
            waited: 0.0,
            error: None,
        };
        watcher.has_changed(shell);
        watcher
    }

    /// What is wrong with the files, or else what the exhibit is about, if it has a name.
    pub fn show_caption(&self, ui: &mut Ui, field: Rect) {
        if let Some(error) = &self.error {
            messages::show_reload_error(ui, field, error);
        } else if !self.scenario.name.is_empty() {
            messages::show_exhibit_caption(ui, field, &self.scenario.name, &self.scenario.about);
        }
    }

    fn has_changed(&mut self, shell: &Shell) -> bool {
        self.waited = 0.0;
        let mut stamps = Vec::new();
        for folder in shell.library().folders() {
            stamp_files(folder, &mut stamps);
        }
        if let SandboxSource::File(path) = &self.source {
            stamp_files(path, &mut stamps);
        }
        let has_changed = stamps != self.stamps;
        self.stamps = stamps;
        has_changed
    }

    /// The field as the files now have it, or none if they say what they said before.
    fn restage(&mut self, shell: &Shell, world: &World) -> Result<Option<(World, Staged)>, String> {
        let content = shell
            .library()
            .load()
            .map_err(|problems| problems.to_string())?;
        let scenario = self.source.scenario(content)?;
        if content.is_same_as(world.content()) && scenario == self.scenario {
            return Ok(None);
        }
        let field = match self.source {
            // What the player built in an empty sandbox is carried over, by way of its own scenario file.
            SandboxSource::Empty => {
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

fn stamp_files(root: &Path, stamps: &mut Vec<Stamp>) {
    // Git and editors keep hidden files that change all the time.
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let walk = walkdir::WalkDir::new(root).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_shown).flatten() {
        if let Ok(file) = entry.metadata()
            && file.is_file()
        {
            stamps.push(Stamp {
                path: entry.into_path(),
                modified: file.modified().ok(),
                length: file.len(),
            });
        }
    }
}

impl Game {
    pub(super) fn reload(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(watcher) = &mut self.watcher else {
            return;
        };
        watcher.waited += ui.dt;
        if watcher.waited < POLL_SECONDS || !watcher.has_changed(shell) {
            return;
        }
        let restaged = watcher.restage(shell, self.session.world());
        watcher.error = restaged.as_ref().err().cloned();
        if let Ok(Some((world, script))) = restaged {
            let player = player_or_first(&world, self.interaction.player);
            shell.content = world.content();
            self.minimap = Minimap::of(world.terrain());
            self.session = Session::scripted(Run::unrecorded(world), script);
            self.session.seat(player, Occupant::Window);
            self.interaction.player = player;
            self.interaction.held = None;
            self.interaction.pinned = None;
            self.forge = Forge::default();
            self.view.player = player;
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
