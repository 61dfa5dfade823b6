//! Which screen is showing, and moving between them. It needs no window, so tests can drive it.

use super::audio::Mood;
use super::hud::Layout;
use super::menus::{Menu, Title};
use super::play::{Blueprint, Game};
use super::shell::{Navigation, Shell};
use super::viewer::Viewer;
use crate::base::Ticks;
use crate::client::art::GREEN;
use crate::client::symbols::Icon;
use crate::client::ui::{Entrance, Ui};
use crate::sim::{Setup, World};
use crate::store::Save;
use std::path::PathBuf;

/// What the window opens on.
pub enum Opening {
    /// With the choices that a new run starts from.
    Title(Setup),
    Run(Setup),
    Scenario(PathBuf),
    Save(PathBuf),
    Replay(PathBuf, Ticks),
}

pub enum Stage {
    Title(Box<Title>),
    Playing(Box<Game>),
    Watching(Box<Viewer>),
}

pub struct App {
    pub shell: Shell,
    pub stage: Stage,
    menu: Option<Menu>,
    /// The ended run whose replay is being watched.
    behind_replay: Option<Stage>,
    entrance: Entrance,
    last_setup: Setup,
    pub clipboard: Option<String>,
    pub is_over: bool,
}

impl App {
    pub fn new(shell: Shell, opening: Opening) -> Result<App, String> {
        let last_setup = if let Opening::Title(setup) | Opening::Run(setup) = &opening {
            setup.clone()
        } else {
            Setup::new(shell.content, 0)
        };
        let next = match opening {
            Opening::Title(_) => Navigation::Title,
            Opening::Run(setup) => Navigation::Start(setup),
            Opening::Scenario(path) => Navigation::Sandbox(Blueprint::File(path)),
            Opening::Save(path) => Navigation::Resume(path),
            Opening::Replay(path, at) => Navigation::Watch(path, at),
        };
        let (stage, entrance) = (stage_for(&shell, next)?, Entrance::default());
        Ok(App {
            stage,
            shell,
            menu: None,
            behind_replay: None,
            entrance,
            last_setup,
            clipboard: None,
            is_over: false,
        })
    }

    pub fn world(&self) -> &World {
        match &self.stage {
            Stage::Title(title) => &title.backdrop.world,
            Stage::Playing(game) => &game.run.world,
            Stage::Watching(viewer) => &viewer.playback.world,
        }
    }

    pub fn mood(&self) -> Mood {
        let (world, is_title) = (self.world(), matches!(self.stage, Stage::Title(_)));
        if is_title || world.outcome.is_some() {
            Mood::default()
        } else {
            Mood {
                pressure: world.director.pressure,
                boss: !world.crowds.bosses.is_empty(),
            }
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        ui.listening = self.menu.is_none();
        let mut next = match &mut self.stage {
            Stage::Title(title) => title.frame(ui, &self.shell),
            Stage::Playing(game) => game.frame(ui, &mut self.shell),
            Stage::Watching(viewer) => viewer.frame(ui, &mut self.shell),
        };
        if let Some(menu) = &mut self.menu {
            ui.listening = true;
            next = menu.show(ui, &mut self.shell);
        }
        self.entrance.ease(ui);
        self.shell.notices.draw(ui, Layout::of(ui.screen).field);
        ui.finish();
        next.into_iter().for_each(|next| self.navigate(ui, next));
    }

    pub fn navigate(&mut self, ui: &mut Ui, next: Navigation) {
        if let Navigation::Start(setup) = &next {
            self.last_setup = setup.clone();
        }
        match next {
            Navigation::Back if self.menu.is_some() => self.close_menu(ui),
            Navigation::Back => match self.behind_replay.take() {
                Some(ended) => self.stage = ended,
                None => self.navigate(ui, Navigation::Title),
            },
            Navigation::Copy(path) => {
                self.clipboard = Some(
                    std::path::absolute(&path)
                        .unwrap_or(path)
                        .display()
                        .to_string(),
                );
                self.shell.notices.post(
                    Icon::Tick.id(),
                    GREEN,
                    ui.word("replays.copied"),
                    self.clipboard.clone().unwrap_or_default(),
                );
            }
            Navigation::Quit => {
                self.leave(ui);
                self.is_over = true;
            }
            Navigation::NewRun
            | Navigation::Saves
            | Navigation::Replays
            | Navigation::Gallery
            | Navigation::Mods
            | Navigation::Codex
            | Navigation::History
            | Navigation::Settings => {
                self.menu = Menu::open(&next, &mut self.shell, &self.last_setup);
            }
            _ => {
                self.leave(ui);
                match stage_for(&self.shell, next) {
                    Ok(stage) => {
                        let last = std::mem::replace(&mut self.stage, stage);
                        let will_return = matches!(
                            (&last, &self.stage),
                            (Stage::Playing(_), Stage::Watching(_))
                        );
                        self.behind_replay = will_return.then_some(last);
                    }
                    Err(why) => self.shell.notices.trouble(ui, "trouble.opening", why),
                }
            }
        }
    }

    fn close_menu(&mut self, ui: &Ui) {
        if matches!(self.menu.take(), Some(Menu::Settings(_) | Menu::Mods(_))) {
            self.shell
                .settings
                .store()
                .unwrap_or_else(|why| self.shell.notices.trouble(ui, "trouble.saving", why));
        }
    }

    /// Puts everything on disk before the screen changes.
    fn leave(&mut self, ui: &Ui) {
        self.close_menu(ui);
        if let Stage::Playing(game) = &mut self.stage {
            game.suspend()
                .unwrap_or_else(|why| self.shell.notices.trouble(ui, "trouble.saving", why));
        }
    }
}

fn stage_for(shell: &Shell, next: Navigation) -> Result<Stage, String> {
    let content = shell.content;
    let game = match next {
        Navigation::Start(setup) => {
            // The choices may be from a run whose mods are now switched off.
            let usual = Setup {
                runes: shell.profile.value.runes_in(content),
                ..Setup::new(content, setup.seed)
            };
            let difficulty = content
                .difficulties
                .get(setup.difficulty)
                .map_or(usual.difficulty, |_| setup.difficulty);
            let deck = content
                .decks
                .get(setup.deck)
                .map_or(usual.deck, |_| setup.deck);
            Game::new(
                shell,
                World::new(
                    content,
                    Setup {
                        difficulty,
                        deck,
                        ..usual
                    },
                ),
                None,
            )
        }
        Navigation::Resume(path) => {
            let Save { world, link } = Save::read(&path).map_err(|error| error.about(&path))?;
            Game::new(shell, world, Some((&path, link))).paused()
        }
        Navigation::TakeOver(world) => Game::new(shell, *world, None).paused(),
        Navigation::Sandbox(blueprint) => Game::sandbox(shell, blueprint)?,
        Navigation::Watch(path, at) => {
            return Ok(Stage::Watching(Box::new(Viewer::open(&path, at)?)));
        }
        _ => return Ok(Stage::Title(Box::new(Title::new(shell)))),
    };
    Ok(Stage::Playing(Box::new(game)))
}
