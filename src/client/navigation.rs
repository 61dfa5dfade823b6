//! The places that a screen can lead to.

use crate::base::Ticks;
use crate::content::{Content, Seconds};
use crate::runner::scenario::Scenario;
use crate::sim::{Setup, World};
use std::path::PathBuf;

/// Where a screen wants to go next.
pub enum Navigation {
    Title,
    NewRun,
    Saves,
    Replays,
    Gallery,
    Mods,
    Codex,
    History,
    Settings,
    /// Closes the menu, or else leaves the replay.
    Back,
    Start(Setup),
    Resume(PathBuf),
    Sandbox(SandboxSource),
    Watch(PathBuf, Ticks),
    TakeOver(Box<World>),
    /// Puts a path on the clipboard.
    Copy(PathBuf),
    Quit,
}

/// What a sandbox was set out from.
#[derive(Clone)]
pub enum SandboxSource {
    Empty,
    File(PathBuf),
    /// A scenario in a pack: the pack's id and the file's name.
    Exhibit(String, String),
}

impl SandboxSource {
    pub fn scenario(&self, content: &Content) -> Result<Scenario, String> {
        let read = match self {
            SandboxSource::Empty => {
                return Ok(Scenario {
                    player: Some(Default::default()),
                    ..Scenario::new(Seconds(0.0))
                });
            }
            SandboxSource::File(path) => Scenario::read(content, path),
            SandboxSource::Exhibit(id, name) => {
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
