//! What outlasts any one screen: the content, the user's folder, the profile and the settings.

use crate::base::PlayerId;
use crate::client::art::RED;
use crate::client::notices::Notices;
use crate::client::symbols::Icon;
use crate::client::typed::Typed;
use crate::client::ui::Ui;
use crate::client::wording::cause_of;
use crate::content::{Content, Manifest};
use crate::runner::Library;
use crate::runner::net::USUAL_PORT;
use crate::runner::run_code::run_code;
use crate::runner::terminal::warn;
use crate::sim::{Mode, Outcome, Setup, World};
use crate::store::{Home, PastRun, Profile, Settings, UserFile, timestamp};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

pub struct Shell {
    pub content: &'static Content,
    /// What the command line named.
    given: Library,
    pub home: Home,
    pub profile: UserFile<Profile>,
    pub settings: UserFile<Settings>,
    pub notices: Notices,
    /// Where a hosted run listens.
    pub listen: SocketAddr,
    pub typed: Typed,
    /// The mods that the window offers, each with its manifest or what is wrong with it.
    pub mods: Vec<(PathBuf, Result<Manifest, String>)>,
}

impl Shell {
    pub fn new(given: Library, content: &'static Content, home: Home) -> Shell {
        let profile = UserFile::open(&home);
        let settings = UserFile::open(&home);
        let mut shell = Shell {
            content,
            given,
            home,
            profile,
            settings,
            notices: Notices::default(),
            listen: (Ipv4Addr::UNSPECIFIED, USUAL_PORT).into(),
            typed: Typed::default(),
            mods: Vec::new(),
        };
        let mut troubles = vec![
            ("trouble.left_alone", shell.profile.trouble.clone()),
            ("trouble.left_alone", shell.settings.trouble.clone()),
            ("trouble.crashed", shell.home.take_crash_note()),
        ];
        if !shell.settings.value.mods.is_empty() {
            shell.find_mods();
            troubles.push(("trouble.mods", shell.reload().err()));
        }
        for (key, why) in troubles {
            if let Some(why) = why {
                warn(&why);
                let title = content.text.get(key).into();
                shell.notices.post(Icon::Warning.id(), RED, title, why);
            }
        }
        shell
    }

    pub fn find_mods(&mut self) {
        self.mods = self.given.on_offer(&self.home.mods());
    }

    /// What the command line named, and the mods that are switched on.
    pub fn library(&self) -> Library {
        let is_given = |folder: &PathBuf| {
            self.given
                .mods
                .iter()
                .any(|given| given.canonicalize().ok() == folder.canonicalize().ok())
        };
        let is_on = |manifest: &Manifest| self.settings.value.mods.contains(&manifest.id);
        let mut library = self.given.clone();
        for (folder, manifest) in &self.mods {
            if manifest.as_ref().is_ok_and(is_on) && !is_given(folder) {
                library.mods.push(folder.clone());
            }
        }
        library
    }

    /// The mods on offer that are languages, each as its id and the language's name.
    pub fn languages(&self) -> Vec<(String, String)> {
        let manifests = self.mods.iter().flat_map(|(_, manifest)| manifest);
        manifests
            .filter_map(|manifest| Some((manifest.id.clone(), manifest.language.clone()?)))
            .collect()
    }

    /// Switches one language's mod on, or none for English, and the others off. If it does not load, nothing changes.
    pub fn choose_language(&mut self, chosen: Option<&str>) -> Result<(), String> {
        let before = self.settings.value.mods.clone();
        for (id, _) in self.languages() {
            self.settings.value.mods.remove(&id);
        }
        self.settings.value.mods.extend(chosen.map(String::from));
        self.reload()
            .inspect_err(|_| self.settings.value.mods = before)
    }

    /// If anything is wrong, the last good content stays.
    pub fn reload(&mut self) -> Result<(), String> {
        self.content = self
            .library()
            .load()
            .map_err(|problems| problems.to_string())?;
        Ok(())
    }

    /// Stores whatever has changed in the profile and the settings, and is not on disk yet.
    pub fn store_changes(&self) -> Result<(), String> {
        if self.profile.has_changes() {
            self.profile.store()?;
        }
        if self.settings.has_changes() {
            self.settings.store()?;
        }
        Ok(())
    }

    pub fn store_profile(&mut self, ui: &Ui) {
        if let Err(why) = self.profile.store() {
            self.notices.trouble(ui, "trouble.saving", why);
        }
    }

    /// A run that was won and played on keeps its one row, which stays a win and shows how far it got.
    pub fn note_in_history(&mut self, ui: &Ui, world: &World, player: PlayerId, outcome: Outcome) {
        let &Setup {
            seed,
            difficulty,
            taken_over,
            mode: Mode::Run,
            ..
        } = world.setup()
        else {
            return;
        };
        let difficulty = difficulty.to_string();
        let deck = world.player(player).hand.deck.to_string();
        let round = world.round();
        let kills = world.tally().kills;
        let cause = cause_of(ui, world, outcome);
        let run = PastRun {
            date: timestamp(),
            seed,
            difficulty,
            deck,
            outcome,
            cause,
            round,
            kills,
            taken_over,
            code: run_code(world.setup()),
            score: world.score(),
        };
        let is_its_win = |past: &&mut PastRun| {
            past.outcome == Outcome::Won
                && (past.seed, &past.difficulty, &past.deck, past.taken_over)
                    == (seed, &run.difficulty, &run.deck, taken_over)
                && (past.code.is_empty() || past.code == run.code)
                && past.round <= round
        };
        let history = &mut self.profile.value.history;
        let played_on = outcome != Outcome::Won && has_killed_last_boss(world);
        if played_on && let Some(win) = history.iter_mut().rfind(is_its_win) {
            win.round = round;
            win.kills = kills;
            win.score = run.score;
        } else {
            history.push(run);
        }
        self.profile.value.progress.note_end(world, player);
        self.store_profile(ui);
    }
}

/// This is read from the world, so that it holds after a save and a restart.
fn has_killed_last_boss(world: &World) -> bool {
    let mut killed = world.tally().bosses_killed.iter();
    killed.any(|&boss| world.is_last_boss(boss))
}
