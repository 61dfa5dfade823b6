//! Every run that can be continued.

use crate::client::art::{DIM, GREEN, ORANGE, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui, clock};
use crate::store::{Save, newest_first};
use std::path::{Path, PathBuf};

/// The newest first.
pub fn save_files(shell: &Shell) -> Vec<PathBuf> {
    let mut files = newest_first(&shell.home.saves());
    files.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "save")
    });
    files
}

/// How a saved run stands, or what is wrong with its file.
type Summary = Result<String, String>;

pub struct Saves {
    /// A file is read only once it scrolls into view.
    files: Vec<(PathBuf, Option<Summary>)>,
    first_row: usize,
}

impl Saves {
    pub fn new(shell: &Shell) -> Saves {
        Saves {
            files: save_files(shell)
                .into_iter()
                .map(|path| (path, None))
                .collect(),
            first_row: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, mut room: Rect) -> Option<Navigation> {
        ui.text(
            room.cut_bottom(26.0),
            &ui.say("saves.folder", &[&shell.home.saves().display()]),
            Style::SMALL,
        );
        let mut next = None;
        for (index, mut cell) in
            ui.scrolling(room, self.files.len(), (1, 38.0), &mut self.first_row)
        {
            let (path, summary) = &mut self.files[index];
            let [copy, resume] = cell.cut_right(260.0).columns(6.0);
            ui.text(
                cell.cut_left(390.0).cut_left(380.0),
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                Style::STRONG,
            );
            let summary = summary.get_or_insert_with(|| summarise(ui, path));
            match summary {
                Ok(words) => ui.text(cell, words, Style::BODY),
                Err(why) => ui.text(
                    cell,
                    &ui.say("saves.unreadable", &[why]),
                    Style::BODY.ink(ORANGE),
                ),
            }
            if ui.choice(
                format!("copy.{index}"),
                copy,
                &ui.word("replays.copy"),
                DIM,
                false,
            ) {
                next = Some(Navigation::Copy(path.clone()));
            }
            if summary.is_ok()
                && ui.choice(
                    format!("resume.{index}"),
                    resume,
                    &ui.word("title.continue"),
                    GREEN,
                    false,
                )
            {
                next = Some(Navigation::Resume(path.clone()));
            }
        }
        next
    }
}

fn summarise(ui: &Ui, path: &Path) -> Summary {
    let Save { world, .. } = Save::read(path).map_err(|error| error.to_string())?;
    let deck = &world.content()[world.players()[0].hand.deck].name;
    Ok(ui.say(
        "saves.summary",
        &[
            &world.round(),
            &clock(world.now()),
            &world.difficulty().name,
            deck,
        ],
    ))
}
