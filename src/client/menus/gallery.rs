//! The scenarios that come with the game and its mods, and those that the user has saved.

use super::option::option;
use crate::client::art::Rect;
use crate::client::navigation::{Navigation, SandboxSource};
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::content::Content;
use crate::runner::trial::file_of;
use crate::store::newest_first;
use std::path::Path;

struct Exhibit {
    source: SandboxSource,
    file_stem: String,
    title: String,
    about: String,
}

impl Exhibit {
    /// None if the scenario cannot be read.
    fn read(content: &Content, source: SandboxSource, path: &Path) -> Option<Exhibit> {
        let scenario = source.scenario(content).ok()?;
        let file_stem = path.file_stem()?.to_string_lossy().into_owned();
        let title = if scenario.name.is_empty() {
            file_stem.clone()
        } else {
            scenario.name
        };
        Some(Exhibit {
            source,
            file_stem,
            title,
            about: scenario.about,
        })
    }
}

pub struct Gallery {
    exhibits: Vec<Exhibit>,
    first_row: usize,
}

impl Gallery {
    pub fn new(shell: &Shell) -> Gallery {
        let mut exhibits = Vec::new();
        for pack in &shell.content.sources.packs {
            let is_a_trial = |name: &str| {
                let trials = shell.content.trials.ids();
                let mut files = trials.filter_map(|trial| file_of(shell.content, trial).ok());
                files.any(|(its_pack, file)| {
                    its_pack.manifest.id == pack.manifest.id && file == name
                })
            };
            for name in pack.scenarios().filter(|name| !is_a_trial(name)) {
                let source = SandboxSource::Exhibit(pack.manifest.id.clone(), name.into());
                exhibits.extend(Exhibit::read(shell.content, source, Path::new(name)));
            }
        }
        for path in newest_first(&shell.home.0.join("scenarios")) {
            let source = SandboxSource::File(path.clone());
            exhibits.extend(Exhibit::read(shell.content, source, &path));
        }
        Gallery {
            exhibits,
            first_row: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, room: Rect) -> Option<Navigation> {
        let mut next = None;
        let count = self.exhibits.len();
        for (index, cell) in ui.scrolling(room, count, (3, 72.0), &mut self.first_row) {
            let exhibit = &self.exhibits[index];
            let name = format!("exhibit.{}", exhibit.file_stem);
            if option(ui, &name, cell, (&exhibit.title, &exhibit.about), false) {
                next = Some(Navigation::Sandbox(exhibit.source.clone()));
            }
        }
        next
    }
}
