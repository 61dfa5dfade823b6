//! Every run that can be continued.

use super::files::{FileList, name_of};
use crate::client::art::{GREEN, ORANGE, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui, clock};
use crate::sim::Outcome;
use crate::store::{FileKind, Save};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// How a saved run stands, or what is wrong with its file.
type Summary = Result<String, String>;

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
        self.list
            .show(ui, shell, room, "saves.folder", |ui, mut row| {
                ui.text(row.words.cut_top(20.0), &name_of(&row.path), Style::STRONG);
                let summary = self.summaries.entry(row.path.clone());
                match summary.or_insert_with(|| summarise(ui, &row.path)) {
                    Ok(words) => ui.text(row.words, words, Style::BODY),
                    Err(why) => {
                        let words = ui.say("saves.unreadable", &[why]);
                        ui.text(row.words, &words, Style::BODY.ink(ORANGE));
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
    let Save { world, .. } = Save::read(path).map_err(|error| error.to_string())?;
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
    Ok(match world.outcome() {
        Some(Outcome::Won) => ui.say("saves.won", &[&summary]),
        _ => summary,
    })
}
