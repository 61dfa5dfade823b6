//! A run that is recorded in the user's folder, where only one window at a time may play it.

use super::{Recorder, Run};
use crate::sim::{Mode, World};
use crate::store::{Claim, Home, ReplayLink, Save};
use std::path::Path;

pub struct OwnRun {
    pub run: Run,
    /// On its replay and its autosave, for as long as it is played.
    pub claims: Vec<Claim>,
}

impl OwnRun {
    pub fn start(world: World, home: &Home) -> OwnRun {
        let _turn = home.take_turn();
        OwnRun::record(world, home, None)
    }

    /// A bot's save is taken over, as a replay would be, so it earns no unlocks.
    pub fn resume(path: &Path, home: &Home) -> Result<OwnRun, String> {
        let _turn = home.take_turn();
        // A copy of a save names the same replay as the original.
        let replay = Save::replay_of(path, home);
        if home.is_claimed(path) || replay.is_some_and(|replay| home.is_claimed(&replay)) {
            return Err(format!(
                "cannot open {}: that run is being played in another window",
                path.display()
            ));
        }
        let save = Save::read(path).map_err(|error| error.about(path))?;
        let world = if save.is_by_a_bot {
            save.world.taken_over()
        } else {
            save.world
        };
        Ok(OwnRun::record(world, home, Some((path, save.link))))
    }

    /// Both files exist when it returns, so that the window whose turn is next chooses other names.
    fn record(world: World, home: &Home, resumed: Option<(&Path, Option<ReplayLink>)>) -> OwnRun {
        // A sandbox never ends, and a replay of every visit would bury those of real runs.
        let recorder =
            (world.setup().mode != Mode::Sandbox).then(|| Recorder::in_home(&world, home, resumed));
        let mut claims = Vec::new();
        if let Some(recorder) = &recorder {
            let files = [
                recorder.wait().ok(),
                recorder.wait_for_save().ok().flatten(),
            ];
            claims.extend(files.iter().flatten().filter_map(|file| home.claim(file)));
        }
        OwnRun {
            run: Run::new(world, recorder),
            claims,
        }
    }
}
