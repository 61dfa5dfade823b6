//! What is asked before hosting or joining, and the wait for a host's answer.

use crate::client::art::{CYAN, DIM, GREEN, RED, Rect, WHITE};
use crate::client::input::ENTER;
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::typed::{LONGEST_ENTRY, Typed};
use crate::client::ui::{Style, Ui};
use crate::runner::Session;
use crate::runner::net::{Guest, Recording, find_address};
use crate::sim::PlayerSetup;
use crate::store::{FileKind, Save};
use std::path::PathBuf;

/// Only so many of the newest saves are looked through for a co-op run.
const SAVES_SEARCHED: usize = 5;

pub struct HostForm {
    last_run: Option<PathBuf>,
}

impl HostForm {
    pub fn new(shell: &Shell) -> HostForm {
        let is_coop =
            |path: &PathBuf| Save::read(path).is_ok_and(|save| save.world.players().len() > 1);
        let saves = shell.home.files_of(FileKind::Save).into_iter();
        HostForm {
            last_run: saves.take(SAVES_SEARCHED).find(is_coop),
        }
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) -> Option<Navigation> {
        field(
            ui,
            &mut room,
            "coop.name",
            &mut shell.typed.name,
            PlayerSetup::LONGEST_NAME,
            true,
        );
        reach(ui, shell, &mut room);
        let [resume, new] = room.cut_bottom(48.0).columns(12.0);
        if let Some(path) = &self.last_run
            && ui.button("coop.resume", resume, CYAN)
        {
            return Some(Navigation::HostSave(path.clone()));
        }
        let goes_on =
            ui.main_button("coop.set_up", new, &ui.word("coop.set_up"), GREEN) || presses_enter(ui);
        goes_on.then_some(Navigation::NewHostedRun)
    }
}

#[derive(Default)]
pub struct JoinForm {
    /// The place of the field that takes what is typed.
    active: usize,
    call: Option<Guest>,
    trouble: Option<String>,
}

impl JoinForm {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, mut room: Rect) -> Option<Navigation> {
        let Typed {
            name,
            address,
            code,
        } = &mut shell.typed;
        let fields = [
            ("coop.name", name, PlayerSetup::LONGEST_NAME),
            ("coop.address", address, LONGEST_ENTRY),
            ("coop.code", code, LONGEST_ENTRY),
        ];
        // What was typed in this frame came before the key.
        let active = self.active;
        if ui.input.take("Tab") {
            self.active = (self.active + 1) % fields.len();
        }
        for (place, (key, text, longest)) in fields.into_iter().enumerate() {
            if field(ui, &mut room, key, text, longest, place == active) {
                self.active = place;
            }
        }
        reach(ui, shell, &mut room);
        let [paste, call] = room.cut_bottom(48.0).columns(12.0);
        let calls =
            ui.main_button("coop.call", call, &ui.word("coop.call"), GREEN) || presses_enter(ui);
        if calls && self.call.is_none() {
            self.trouble = None;
            match call_host(shell) {
                Ok(guest) => self.call = Some(guest),
                Err(why) => self.trouble = Some(why),
            }
        }
        room.cut_top(12.0);
        let pastes = ui.button("new_run.paste", paste, DIM);
        self.await_answer(ui, room)
            .or(pastes.then_some(Navigation::Paste))
    }

    fn await_answer(&mut self, ui: &mut Ui, mut room: Rect) -> Option<Navigation> {
        if let Some(why) = &self.trouble {
            ui.paragraph(&mut room, why, Style::STRONG.ink(RED));
        }
        let mut guest = self.call.take()?;
        if let Some(run) = guest.await_run(ui.dt) {
            return Some(Navigation::Lobby(Box::new(Session::as_guest(run, guest))));
        }
        let stage = if guest.has_connected() {
            "coop.fetching"
        } else {
            "coop.calling"
        };
        ui.label(room.cut_top(24.0), stage, Style::STRONG.ink(CYAN));
        match &guest.parting {
            Some(why) => self.trouble = Some(why.explain(&ui.content().text)),
            None => self.call = Some(guest),
        }
        None
    }
}

fn call_host(shell: &Shell) -> Result<Guest, String> {
    if shell.typed.name.trim().is_empty() {
        return Err(shell.content.text.get("coop.needs_name").into());
    }
    let code = shell.typed.code.parse()?;
    Guest::call(
        find_address(&shell.typed.address)?,
        &code,
        Recording::In(shell.home.clone()),
    )
}

fn presses_enter(ui: &mut Ui) -> bool {
    !ui.input.shows_focus() && ui.input.take(ENTER)
}

fn reach(ui: &mut Ui, shell: &Shell, room: &mut Rect) {
    let words = ui.say("coop.reach", &[&shell.listen.port()]);
    ui.paragraph(room, &words, Style::BODY);
}

/// Returns whether it was chosen.
fn field(
    ui: &mut Ui,
    room: &mut Rect,
    key: &str,
    text: &mut String,
    longest: usize,
    is_active: bool,
) -> bool {
    let mut row = room.row(44.0, 12.0);
    ui.label(row.cut_left(110.0), key, Style::SMALL);
    ui.frame(row, 7.0, if is_active { CYAN } else { DIM }, false);
    if is_active {
        let letters = ui.input.typed.chars().filter(|letter| !letter.is_control());
        text.extend(letters.take(longest.saturating_sub(text.chars().count())));
        if ui.input.take("Backspace") {
            text.pop();
        }
    }
    let inside = row.sized(row.w - 24.0, row.h);
    if text.is_empty() {
        ui.label(inside, &format!("{key}_hint"), Style::BODY.ink(DIM));
    } else {
        let caret = if is_active && ui.canvas.seconds.fract() < 0.5 {
            "|"
        } else {
            ""
        };
        ui.text(
            inside,
            &format!("{text}{caret}"),
            Style::STRONG.size(17.0).ink(WHITE),
        );
    }
    ui.clicked(key, row)
}
