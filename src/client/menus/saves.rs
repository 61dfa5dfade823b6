//! Every run that can be continued.

use super::file_summary::{FileSummary, date_or_name};
use super::files::FileList;
use crate::client::art::{DIM, GREEN, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Ui, clock};
use crate::sim::Outcome;
use crate::store::{FileError, FileKind, Save};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// How a saved run stands, or what is wrong with its file.
type Summary = Result<FileSummary, FileError>;

pub struct Saves {
    pub list: FileList,
    /// A file is read only once it scrolls into view.
    summaries: BTreeMap<PathBuf, Summary>,
}

impl Saves {
    pub fn new() -> Saves {
        Saves {
            list: FileList::new(FileKind::Save),
            summaries: BTreeMap::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, room: Rect) -> Option<Navigation> {
        self.list.show(ui, shell, room, "saves.folder", |ui, row| {
            let summary = self.summaries.entry(row.path.clone());
            match summary.or_insert_with(|| summarise(ui, &row.path)) {
                Ok(summary) => summary.show(ui, row.words),
                Err(why) => {
                    FileSummary::unreadable(ui, &row.path, why).show(ui, row.words);
                    return None;
                }
            }
            let label = ui.word("title.continue");
            ui.choice(
                format!("resume.{}", row.index),
                row.opener,
                &label,
                GREEN,
                false,
            )
            .then_some(Navigation::Resume(row.path))
        })
    }
}

fn summarise(ui: &Ui, path: &Path) -> Summary {
    let Save { world, .. } = Save::read(path)?;
    let deck = &world.content()[world.players()[0].hand.deck].name;
    let summary = ui.say(
        "saves.summary",
        &[
            &world.round(),
            &clock(world.now()),
            &world.difficulty().name,
            deck,
        ],
    );
    let (sign, ink, headline) = match world.outcome() {
        Some(Outcome::Won) => (Icon::Crown, GREEN, ui.say("saves.won", &[&summary])),
        _ => (Icon::Pause, DIM, summary),
    };
    let details = ui.say("saves.details", &[&date_or_name(path), &world.setup().seed]);
    Ok(FileSummary {
        sign,
        ink,
        headline,
        details,
    })
}
