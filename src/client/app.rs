//! Which screen is showing, and moving between them. It needs no window, so tests can drive it.

use crate::base::{PlayerId, Ticks};
use crate::client::art::{CYAN, GREEN, RED};
use crate::client::audio::Mood;
use crate::client::hud::Layout;
use crate::client::interaction::player_or_first;
use crate::client::menus::{Lobby, Menu, Title};
use crate::client::navigation::{Navigation, SandboxSource};
use crate::client::play::Game;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{PanelAnimation, Ui};
use crate::client::viewer::Viewer;
use crate::runner::OwnRun;
use crate::sim::{PlayerSetup, Setup, World};
use std::path::PathBuf;

const STAY: &str = "unsaved.stay";
const TRY_AGAIN: &str = "unsaved.try_again";
const LEAVE: &str = "unsaved.leave";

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
    Lobby(Box<Lobby>),
    Playing(Box<Game>),
    Watching(Box<Viewer>),
}

/// A way out that waits for the player's word, because something could not be saved.
struct Unsaved {
    why: String,
    next: Navigation,
}

pub struct App {
    pub shell: Shell,
    pub stage: Stage,
    menu: Option<Menu>,
    unsaved: Option<Unsaved>,
    /// The ended run whose replay is being watched.
    behind_replay: Option<Stage>,
    panel_animation: PanelAnimation,
    last_setup: Setup,
    /// The seat that this window takes in each run, and follows in each replay.
    seat: PlayerId,
    /// What the window is asked to put on the clipboard.
    pub clipboard: Option<String>,
    /// The window is asked for the clipboard's text.
    pub wants_paste: bool,
    pub is_over: bool,
}

impl App {
    pub fn new(shell: Shell, opening: Opening, seat: PlayerId) -> Result<App, String> {
        let last_setup = if let Opening::Title(setup) | Opening::Run(setup) = &opening {
            setup.clone()
        } else {
            Setup::new(shell.content, 0)
        };
        let next = match opening {
            Opening::Title(_) => Navigation::Title,
            Opening::Run(setup) => Navigation::Start(setup),
            Opening::Scenario(path) => Navigation::Sandbox(SandboxSource::File(path)),
            Opening::Save(path) => Navigation::Resume(path),
            Opening::Replay(path, at) => Navigation::Watch(path, at),
        };
        let stage = stage_for(&shell, next, seat)?;
        let panel_animation = PanelAnimation::default();
        Ok(App {
            stage,
            shell,
            menu: None,
            unsaved: None,
            behind_replay: None,
            panel_animation,
            last_setup,
            seat,
            clipboard: None,
            wants_paste: false,
            is_over: false,
        })
    }

    pub fn world(&self) -> &World {
        match &self.stage {
            Stage::Title(title) => title.world(),
            Stage::Lobby(lobby) => lobby.session.world(),
            Stage::Playing(game) => game.session.world(),
            Stage::Watching(viewer) => &viewer.playback.world,
        }
    }

    /// Whose view of `world` is showing.
    pub fn player(&self) -> PlayerId {
        match &self.stage {
            Stage::Playing(game) => game.player(),
            _ => player_or_first(self.world(), self.seat),
        }
    }

    pub fn mood(&self) -> Mood {
        let world = self.world();
        let is_title = matches!(self.stage, Stage::Title(_) | Stage::Lobby(_));
        if is_title || world.outcome().is_some() {
            Mood::default()
        } else {
            Mood {
                piece: world.land().and_then(|land| land.music),
                pressure: world.director().pressure,
                boss: !world.crowds().bosses.is_empty(),
                light: world.orb().light,
            }
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        ui.listening = self.menu.is_none() && self.unsaved.is_none();
        let mut next = match &mut self.stage {
            Stage::Title(title) => title.frame(ui, &self.shell, &self.last_setup),
            Stage::Lobby(lobby) => lobby.frame(ui, &self.shell),
            Stage::Playing(game) => game.frame(ui, &mut self.shell),
            Stage::Watching(viewer) => viewer.frame(ui, &mut self.shell),
        };
        if let Some(menu) = &mut self.menu {
            ui.listening = true;
            next = menu.show(ui, &mut self.shell);
        }
        self.ask_about_unsaved(ui);
        self.panel_animation.ease(ui);
        self.shell.notices.draw(ui, Layout::of(ui.screen).field);
        ui.finish();
        if let Some(next) = next {
            self.navigate(ui, next);
        }
    }

    pub fn navigate(&mut self, ui: &mut Ui, next: Navigation) {
        // Another window may have earned something since.
        self.shell.profile.refresh();
        if let Navigation::Start(setup) | Navigation::Host(setup) = &next {
            self.last_setup = setup.clone();
        }
        match next {
            Navigation::Back if self.menu.is_some() => self.close_menu(ui),
            Navigation::Back => match self.behind_replay.take() {
                Some(ended) => self.stage = ended,
                None => self.navigate(ui, Navigation::Title),
            },
            Navigation::Restart => {
                let trial = match &self.stage {
                    Stage::Playing(game) => game.trial(),
                    _ => None,
                };
                let again =
                    trial.map_or_else(|| Navigation::restart(self.world()), Navigation::Trial);
                self.navigate(ui, again);
            }
            Navigation::CopyCode(code) => self.clipboard = Some(code),
            Navigation::Paste => self.wants_paste = true,
            Navigation::Enter => {
                let title = Stage::Title(Box::new(Title::new(&self.shell)));
                if let Stage::Lobby(lobby) = std::mem::replace(&mut self.stage, title) {
                    self.stage = Stage::Playing(Box::new(lobby.into_game()));
                }
            }
            Navigation::Copy(path) => {
                let whole = std::path::absolute(&path).unwrap_or(path);
                self.clipboard = Some(whole.display().to_string());
            }
            Navigation::NewRun
            | Navigation::Saves
            | Navigation::Replays
            | Navigation::Gallery
            | Navigation::Mods
            | Navigation::Codex
            | Navigation::History
            | Navigation::HostForm
            | Navigation::JoinForm
            | Navigation::NewHostedRun
            | Navigation::Trials
            | Navigation::Feats
            | Navigation::Settings => {
                self.menu = Menu::open(&next, &mut self.shell, &self.last_setup);
            }
            _ => {
                self.close_menu(ui);
                let saved = match next {
                    Navigation::Quit => self.save_everything(),
                    _ => self.save_run(),
                };
                match saved {
                    Ok(()) => self.leave_for(ui, next),
                    Err(why) => self.unsaved = Some(Unsaved { why, next }),
                }
            }
        }
    }

    fn leave_for(&mut self, ui: &Ui, next: Navigation) {
        if let Navigation::Quit = next {
            self.is_over = true;
            return;
        }
        match stage_for(&self.shell, next, self.seat) {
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

    fn ask_about_unsaved(&mut self, ui: &mut Ui) {
        let Some(Unsaved { why, next }) = self.unsaved.take() else {
            return;
        };
        ui.listening = true;
        let words = ui.say("unsaved.about", &[&why]);
        let answers = [(STAY, GREEN), (TRY_AGAIN, CYAN), (LEAVE, RED)];
        match ui.ask(&ui.word("unsaved.title"), &words, &answers) {
            None => self.unsaved = Some(Unsaved { why, next }),
            Some(TRY_AGAIN) => self.navigate(ui, next),
            Some(LEAVE) => self.leave_for(ui, next),
            Some(_) => {}
        }
    }

    fn close_menu(&mut self, ui: &Ui) {
        match (self.menu.take(), &mut self.stage) {
            (Some(Menu::Settings(_) | Menu::Mods(_)), _) => {
                if let Err(why) = self.shell.settings.store() {
                    self.shell.notices.trouble(ui, "trouble.saving", why);
                }
            }
            (Some(Menu::Saves(_)), Stage::Title(title)) => title.look_for_saves(&self.shell),
            _ => {}
        }
    }

    fn save_run(&mut self) -> Result<(), String> {
        match &mut self.stage {
            Stage::Playing(game) => game.suspend(),
            _ => Ok(()),
        }
    }

    /// Before the program ends. It saves all that it can, whatever fails.
    pub fn save_everything(&mut self) -> Result<(), String> {
        let run = self.save_run();
        let rest = self.shell.store_changes();
        run.and(rest)
    }

    pub fn paste(&mut self, ui: &Ui, clipboard: Result<String, String>) {
        match (clipboard, &mut self.menu) {
            (Ok(text), Some(Menu::NewRun(page))) => page.seed.paste(&text),
            (Ok(text), Some(Menu::Join(_))) => self.shell.typed.paste(&text),
            (Ok(_), _) => {}
            (Err(why), _) => self.shell.notices.trouble(ui, "trouble.pasting", why),
        }
    }

    /// Says how putting `text` on the clipboard went.
    pub fn note_copy(&mut self, ui: &Ui, text: String, result: Result<(), String>) {
        let notices = &mut self.shell.notices;
        match result {
            Ok(()) => notices.post(Icon::Tick.id(), GREEN, ui.word("replays.copied"), text),
            Err(why) => notices.trouble(ui, "trouble.copying", format!("{text}\n{why}")),
        }
    }
}

fn stage_for(shell: &Shell, next: Navigation, seat: PlayerId) -> Result<Stage, String> {
    let game = match next {
        Navigation::Start(choices) => {
            Game::start(OwnRun::start(new_world(shell, &choices), &shell.home), seat)
        }
        Navigation::FirstRun(choices) => {
            let mut game =
                Game::start(OwnRun::start(new_world(shell, &choices), &shell.home), seat);
            game.is_first_run = true;
            game
        }
        Navigation::Resume(path) => Game::start(OwnRun::resume(&path, &shell.home)?, seat)
            .paused()
            .alone(),
        Navigation::Host(choices) => {
            let lobby = Lobby::host(shell, || {
                Ok(OwnRun::start(new_world(shell, &choices), &shell.home))
            })?;
            return Ok(Stage::Lobby(Box::new(lobby)));
        }
        Navigation::HostSave(path) => {
            let lobby = Lobby::host(shell, || OwnRun::resume(&path, &shell.home))?;
            return Ok(Stage::Lobby(Box::new(lobby)));
        }
        Navigation::Lobby(session) => {
            return Ok(Stage::Lobby(Box::new(Lobby::visit(shell, *session))));
        }
        Navigation::TakeOver(world) => Game::start(OwnRun::start(*world, &shell.home), seat)
            .paused()
            .alone(),
        Navigation::Sandbox(source) => Game::sandbox(shell, source, seat)?,
        Navigation::Trial(trial) => Game::attempt(shell.content, trial, seat)?,
        Navigation::Watch(path, at) => {
            return Ok(Stage::Watching(Box::new(Viewer::open(&path, at, seat)?)));
        }
        _ => return Ok(Stage::Title(Box::new(Title::new(shell)))),
    };
    Ok(Stage::Playing(Box::new(game)))
}

/// The choices, with what the profile has earned.
fn new_world(shell: &Shell, choices: &Setup) -> World {
    let content = shell.content;
    let mut setup = choices.within(content);
    let player = &mut setup.players[0];
    player.runes = shell.profile.value.runes_in(content);
    player.name = PlayerSetup::tidy_name(&shell.typed.name);
    player.recipes = shell.profile.value.progress.recipes(content);
    World::new(content, setup)
}
