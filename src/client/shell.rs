//! What outlasts any one screen: the content, the user's folder, the profile and the settings.

use crate::client::art::RED;
use crate::client::notices::Notices;
use crate::client::symbols::Icon;
use crate::client::ui::Ui;
use crate::client::wording::cause_of;
use crate::content::{Content, Manifest, Pack};
use crate::runner::Library;
use crate::sim::{Mode, Outcome, Setup, World};
use crate::store::{Home, PastRun, Profile, Settings, UserFile, newest_first, timestamp};
use std::path::PathBuf;

pub struct Shell {
    pub content: &'static Content,
    /// What the command line named.
    given: Library,
    pub home: Home,
    pub profile: UserFile<Profile>,
    pub settings: UserFile<Settings>,
    pub notices: Notices,
    /// The mods that the window offers, each with its manifest or what is wrong with it.
    pub mods: Vec<(PathBuf, Result<Manifest, String>)>,
}

impl Shell {
    pub fn new(given: Library, content: &'static Content, home: Home) -> Shell {
        let (profile, settings) = (UserFile::open(&home), UserFile::open(&home));
        let mut shell = Shell {
            content,
            given,
            home,
            profile,
            settings,
            notices: Notices::default(),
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
        for (key, why) in troubles
            .into_iter()
            .filter_map(|(key, why)| Some((key, why?)))
        {
            eprintln!("{why}");
            shell
                .notices
                .post(Icon::Warning.id(), RED, content.text.get(key).into(), why);
        }
        shell
    }

    pub fn find_mods(&mut self) {
        let shelves = self
            .given
            .data
            .iter()
            .map(|data| data.join("mods"))
            .chain([self.home.mods()]);
        let mut folders: Vec<_> = shelves
            .flat_map(|shelf| newest_first(&shelf))
            .filter(|folder| folder.is_dir())
            .collect();
        folders.sort();
        let read = |folder: PathBuf| {
            (
                folder.clone(),
                Pack::read(&folder)
                    .map(|pack| pack.manifest)
                    .map_err(|problem| problem.to_string()),
            )
        };
        self.mods = folders.into_iter().map(read).collect();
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
        let chosen = self
            .mods
            .iter()
            .filter(|(folder, manifest)| manifest.as_ref().is_ok_and(is_on) && !is_given(folder));
        Library {
            data: self.given.data.clone(),
            mods: self
                .given
                .mods
                .iter()
                .chain(chosen.map(|(folder, _)| folder))
                .cloned()
                .collect(),
        }
    }

    /// If anything is wrong, the last good content stays.
    pub fn reload(&mut self) -> Result<(), String> {
        self.library()
            .load()
            .map(|content| self.content = content)
            .map_err(|problems| problems.to_string())
    }

    pub fn store_profile(&mut self, ui: &Ui) {
        self.profile
            .store()
            .unwrap_or_else(|why| self.notices.trouble(ui, "trouble.saving", why));
    }

    /// A run that was won and played on keeps its one row, which stays a win and shows how far it got.
    pub fn note_in_history(&mut self, ui: &Ui, world: &World, outcome: Outcome) {
        let Setup {
            seed,
            difficulty,
            deck,
            taken_over,
            mode: Mode::Run,
            ..
        } = world.setup
        else {
            return;
        };
        let (difficulty, deck, round, kills) = (
            difficulty.to_string(),
            deck.to_string(),
            world.round(),
            world.tally.kills,
        );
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
        };
        let is_its_win = |past: &&mut PastRun| {
            past.outcome == Outcome::Won
                && (past.seed, &past.difficulty, &past.deck, past.taken_over)
                    == (seed, &run.difficulty, &run.deck, taken_over)
                && past.round <= round
        };
        let (history, played_on) = (
            &mut self.profile.value.history,
            outcome != Outcome::Won && has_killed_last_boss(world),
        );
        match history.iter_mut().rfind(is_its_win).filter(|_| played_on) {
            Some(win) => (win.round, win.kills) = (round, kills),
            None => history.push(run),
        }
        self.store_profile(ui);
    }
}

/// This is read from the world, so that it holds after a save and a restart.
fn has_killed_last_boss(world: &World) -> bool {
    let content = world.content();
    let last_round = content.bosses.iter().map(|(_, boss)| boss.round.0).max();
    world
        .tally
        .bosses_killed
        .iter()
        .any(|&boss| Some(content[boss].round.0) == last_round)
}
