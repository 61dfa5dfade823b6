//! The places that a screen can lead to.

use crate::base::{Id, Ticks, math};
use crate::content::{Content, Seconds, Trial};
use crate::runner::Session;
use crate::runner::scenario::Scenario;
use crate::sim::{Mode, Setup, World};
use crate::store::today;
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
    Trials,
    Feats,
    /// Closes the menu, or else leaves the replay.
    Back,
    Start(Setup),
    FirstRun(Setup),
    /// A new run with the set-up of the one on show, and a new seed.
    Restart,
    /// The forms that lead to hosting and to joining.
    HostForm,
    JoinForm,
    NewHostedRun,
    Host(Setup),
    HostSave(PathBuf),
    /// The lobby of a host that has answered.
    Lobby(Box<Session>),
    /// From the lobby into its run.
    Enter,
    Trial(Id<Trial>),
    Resume(PathBuf),
    Sandbox(SandboxSource),
    Watch(PathBuf, Ticks),
    TakeOver(Box<World>),
    /// Puts a path on the clipboard.
    Copy(PathBuf),
    CopyCode(String),
    /// Puts the clipboard's text in the field that is open.
    Paste,
    Quit,
}

impl Navigation {
    /// A run from the start with this world's set-up.
    pub fn start_like(world: &World, seed: u64) -> Navigation {
        Navigation::Start(Setup {
            mode: Mode::Run,
            taken_over: false,
            ..world.setup().with_seed(world.content(), seed)
        })
    }

    /// The same set-up with a new seed, which for a daily run is today's.
    pub fn restart(world: &World) -> Navigation {
        let is_daily = world.setup().is_daily(world.content());
        Navigation::start_like(world, if is_daily { today() } else { fresh_seed() })
    }
}

/// Short enough to be read out.
pub fn fresh_seed() -> u64 {
    math::Fnv::of(&format!("{:?}", std::time::SystemTime::now())) % 1_000_000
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
