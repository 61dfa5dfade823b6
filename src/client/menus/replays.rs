//! The replays in the user's folder, each by how its run went.

use super::empty::empty_page;
use super::file_summary::{FileSummary, date_or_name};
use super::files::FileList;
use crate::base::Ticks;
use crate::client::art::{CYAN, DIM, GREEN, PINK, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Ui, clock};
use crate::sim::{Mode, Outcome};
use crate::store::{FileError, FileKind, Replay};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Replays {
    pub list: FileList,
    /// A file is read only once it scrolls into view, and no more than one in a frame.
    summaries: BTreeMap<PathBuf, FileSummary>,
}

impl Replays {
    pub fn new() -> Replays {
        Replays {
            list: FileList::new(FileKind::Replay),
            summaries: BTreeMap::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, room: Rect) -> Option<Navigation> {
        let mut may_read = true;
        let summaries = &mut self.summaries;
        let next = self
            .list
            .show(ui, shell, room, "replays.folder", |ui, row| {
                if !summaries.contains_key(&row.path) && std::mem::take(&mut may_read) {
                    let summary = summarise(ui, &row.path)
                        .unwrap_or_else(|why| FileSummary::unreadable(ui, &row.path, &why));
                    summaries.insert(row.path.clone(), summary);
                }
                if let Some(summary) = summaries.get(&row.path) {
                    summary.show(ui, row.words);
                }
                let name = format!("watch.{}", row.index);
                ui.choice(name, row.opener, &ui.word("replays.watch"), CYAN, false)
                    .then_some(Navigation::Watch(row.path, Ticks(0)))
            });
        if self.list.files.is_empty() {
            empty_page(ui, room, Icon::Play.id(), "replays.none", "replays.advice");
        }
        next
    }
}

fn summarise(ui: &Ui, path: &Path) -> Result<FileSummary, FileError> {
    let replay = Replay::read(path)?;
    let (_, first) = &replay.snapshots[0];
    let start = replay.context.world(first)?;
    let last_round = replay.end.tick.0 / start.rules().run.round.ticks().0 + 1;
    let (key, sign, ink) = match replay.ending.map(|ending| ending.outcome) {
        _ if start.setup().mode != Mode::Run => ("replays.sandbox", Icon::Play, DIM),
        Some(Outcome::Won) => ("replays.won", Icon::Crown, GREEN),
        Some(_) => ("replays.lost", Icon::Skull, PINK),
        None => ("replays.unfinished", Icon::Pause, DIM),
    };
    let round = replay.ending.map_or(last_round, |ending| ending.round);
    let length = clock(replay.end.tick - replay.start());
    let deck = &start.content()[start.players()[0].hand.deck].name;
    let when = date_or_name(path);
    Ok(FileSummary {
        sign,
        ink,
        headline: ui.say("replays.headline", &[&ui.say(key, &[&round]), &length]),
        details: ui.say(
            "replays.details",
            &[&when, &start.difficulty().name, deck, &start.setup().seed],
        ),
    })
}
