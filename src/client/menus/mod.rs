//! The title screen, and the menus that open over it or over a paused run.

mod codex;
mod files;
mod gallery;
mod history;
mod mods;
mod new_run;
mod replays;
mod saves;
mod settings;
mod title;

pub use mods::Mods;
pub use title::Title;

use crate::client::art::{BLACK, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::Ui;
use crate::sim::Setup;
use crate::store::FileKind;
use files::FileList;

pub enum Menu {
    NewRun(new_run::NewRun),
    Saves(saves::Saves),
    Replays(FileList),
    Gallery(gallery::Gallery),
    History(usize),
    Mods(mods::Mods),
    Codex(codex::Codex),
    Settings(settings::Page),
}

impl Menu {
    pub fn open(next: &Navigation, shell: &mut Shell, last_setup: &Setup) -> Option<Menu> {
        Some(match next {
            Navigation::NewRun => Menu::NewRun(new_run::NewRun::from(last_setup)),
            Navigation::Saves => Menu::Saves(saves::Saves::new()),
            Navigation::Replays => Menu::Replays(FileList::new(FileKind::Replay)),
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
        if let Menu::Saves(saves::Saves { list, .. }) | Menu::Replays(list) = self {
            ui.listening &= !list.is_asking();
        }
        let title = match self {
            Menu::NewRun(_) => "title.new_run",
            Menu::Saves(_) => "title.saves",
            Menu::Replays(_) => "title.replays",
            Menu::Gallery(_) => "toybox.gallery",
            Menu::History(_) => "title.history",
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
        let Some(room) = ui.sheet(title, 1180.0, 640.0) else {
            return Some(Navigation::Back);
        };
        match self {
            Menu::NewRun(page) => return page.show(ui, shell.content, room),
            Menu::Saves(page) => return page.show(ui, shell, room),
            Menu::Replays(list) => return replays::replays(ui, shell, room, list),
            Menu::Gallery(page) => return page.show(ui, room),
            Menu::History(first_row) => history::history(ui, shell, room, first_row),
            Menu::Mods(page) => page.show(ui, shell, room),
            Menu::Codex(page) => page.show(ui, shell, room),
            Menu::Settings(page) => page.show(ui, shell, room),
        }
        None
    }
}
