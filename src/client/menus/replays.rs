//! The replays in the user's folder, each by how its run went.

use super::empty::empty_page;
use super::files::{FileList, name_of};
use crate::base::Ticks;
use crate::client::art::{CYAN, DIM, GREEN, Ink, ORANGE, PINK, RIGHT, Rect, WHITE};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui, clock};
use crate::sim::{Mode, Outcome};
use crate::store::{FileError, FileKind, Replay};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

struct Summary {
    sign: Icon,
    ink: Ink,
    headline: String,
    details: String,
}

pub struct Replays {
    pub list: FileList,
    /// A file is read only once it scrolls into view, and no more than one in a frame.
    summaries: BTreeMap<PathBuf, Summary>,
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
            .show(ui, shell, room, "replays.folder", |ui, mut row| {
                if !summaries.contains_key(&row.path) && std::mem::take(&mut may_read) {
                    let summary = summarise(ui, &row.path).unwrap_or_else(|why| Summary {
                        sign: Icon::Warning,
                        ink: ORANGE,
                        headline: name_of(&row.path),
                        details: ui.say("saves.unreadable", &[&why]),
                    });
                    summaries.insert(row.path.clone(), summary);
                }
                if let Some(summary) = summaries.get(&row.path) {
                    let sign = row.words.cut_left(40.0).sized(22.0, 22.0);
                    ui.tinted(summary.sign.id(), sign, RIGHT, summary.ink);
                    let style = Style::STRONG.ink(WHITE.mix(summary.ink, 0.3));
                    ui.text(row.words.cut_top(20.0), &summary.headline, style);
                    ui.text(row.words, &summary.details, Style::SMALL.size(12.5));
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

fn summarise(ui: &Ui, path: &Path) -> Result<Summary, FileError> {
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
    let name = name_of(path);
    let when = date_in(&name).unwrap_or(name);
    Ok(Summary {
        sign,
        ink,
        headline: ui.say("replays.headline", &[&ui.say(key, &[&round]), &length]),
        details: ui.say(
            "replays.details",
            &[&when, &start.difficulty().name, deck, &start.setup().seed],
        ),
    })
}

/// The day and the minute that a recording's name begins with. A file that someone has renamed has none.
fn date_in(name: &str) -> Option<String> {
    let (day, rest) = name.split_once('_')?;
    let time = rest.get(..6)?;
    let is_a_date = day.len() == 10
        && day.chars().all(|each| each.is_ascii_digit() || each == '-')
        && time.chars().all(|each| each.is_ascii_digit());
    is_a_date.then(|| format!("{day} {}:{}", &time[..2], &time[2..4]))
}

#[cfg(test)]
mod tests {
    use super::date_in;

    #[test]
    fn only_a_recordings_own_name_is_read_as_a_date() {
        let date = date_in("2031-04-05_213059_seed7_unfinished");
        assert_eq!(date.as_deref(), Some("2031-04-05 21:30"));
        for name in ["best_run", "2031-04-05_ééé", ""] {
            assert_eq!(date_in(name), None);
        }
    }
}
