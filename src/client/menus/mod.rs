//! The title screen, and the menus that open over it or over a paused run.

mod codex;
mod coop_form;
mod empty;
mod feats;
mod file_summary;
mod files;
mod gallery;
mod history;
mod lobby;
mod mods;
mod new_run;
mod option;
mod replays;
mod saves;
mod seed_field;
mod settings;
mod title;
mod trials;

pub use lobby::Lobby;
pub use mods::Mods;
pub use title::Title;

use crate::client::art::{BLACK, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::sim::Setup;

pub enum Menu {
    NewRun(new_run::NewRun),
    Saves(saves::Saves),
    Replays(replays::Replays),
    Gallery(gallery::Gallery),
    History(usize),
    Host(coop_form::HostForm),
    Join(Box<coop_form::JoinForm>),
    Trials(usize),
    Feats(usize),
    Mods(mods::Mods),
    Codex(codex::Codex),
    Settings(settings::Page),
}

impl Menu {
    pub fn open(next: &Navigation, shell: &mut Shell, last_setup: &Setup) -> Option<Menu> {
        Some(match next {
            Navigation::HostForm => Menu::Host(coop_form::HostForm::new(shell)),
            Navigation::JoinForm => Menu::Join(Box::default()),
            Navigation::NewRun | Navigation::NewHostedRun => {
                let progress = &shell.profile.value.progress;
                let mut page = new_run::NewRun::new(shell.content, progress, last_setup);
                page.is_hosted = matches!(next, Navigation::NewHostedRun);
                Menu::NewRun(page)
            }
            Navigation::Trials => Menu::Trials(0),
            Navigation::Feats => Menu::Feats(0),
            Navigation::Saves => Menu::Saves(saves::Saves::new()),
            Navigation::Replays => Menu::Replays(replays::Replays::new()),
            Navigation::Gallery => Menu::Gallery(gallery::Gallery::new(shell)),
            Navigation::History => Menu::History(0),
            Navigation::Mods => Menu::Mods(mods::Mods::new(shell)),
            Navigation::Codex => Menu::Codex(codex::Codex::default()),
            Navigation::Settings => Menu::Settings(settings::Page::default()),
            _ => return None,
        })
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        if let Menu::Settings(page) = self {
            page.catch_key(ui, &mut shell.settings.value);
        }
        if let Menu::Saves(saves::Saves { list, .. })
        | Menu::Replays(replays::Replays { list, .. }) = self
        {
            ui.listening &= !list.is_asking();
        }
        let title = match self {
            Menu::NewRun(_) => "title.new_run",
            Menu::Saves(_) => "title.saves",
            Menu::Replays(_) => "title.replays",
            Menu::Gallery(_) => "toybox.gallery",
            Menu::History(_) => "title.history",
            Menu::Host(_) => "title.host",
            Menu::Join(_) => "title.join",
            Menu::Trials(_) => "title.trials",
            Menu::Feats(_) => "title.feats",
            Menu::Mods(_) => "title.mods",
            Menu::Codex(_) => "title.codex",
            Menu::Settings(_) => "title.settings",
        };
        // A sheet leaves the top bar of a run in view, but a menu has no use for it.
        ui.canvas.fill(
            Rect {
                h: 46.0,
                ..ui.screen
            }
            .scaled(ui.scale),
            BLACK.fade(0.6),
        );
        let (width, height) = match self {
            Menu::Host(_) => (680.0, 290.0),
            Menu::Join(_) => (680.0, 450.0),
            _ => (1180.0, 640.0),
        };
        let Some(room) = ui.sheet(title, width, height) else {
            return Some(Navigation::Back);
        };
        let (content, progress) = (shell.content, &shell.profile.value.progress);
        match self {
            Menu::NewRun(page) => return page.show(ui, content, progress, room),
            Menu::Trials(first_row) => {
                return trials::trials(ui, content, progress, room, first_row);
            }
            Menu::Feats(first_row) => feats::feats(ui, content, progress, room, first_row),
            Menu::Host(page) => return page.show(ui, shell, room),
            Menu::Join(page) => return page.show(ui, shell, room),
            Menu::Saves(page) => return page.show(ui, shell, room),
            Menu::Replays(page) => return page.show(ui, shell, room),
            Menu::Gallery(page) => return page.show(ui, room),
            Menu::History(first_row) => return history::history(ui, shell, room, first_row),
            Menu::Mods(page) => page.show(ui, shell, room),
            Menu::Codex(page) => page.show(ui, shell, room),
            Menu::Settings(page) => page.show(ui, shell, room),
        }
        None
    }
}
