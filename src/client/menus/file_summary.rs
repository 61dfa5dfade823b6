//! A save or a replay in a list, told by how its run stands and not by its file's name.

use super::files::name_of;
use crate::client::art::{Ink, ORANGE, RIGHT, Rect, WHITE};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::store::FileError;
use std::path::Path;

pub(super) struct FileSummary {
    pub sign: Icon,
    pub ink: Ink,
    pub headline: String,
    pub details: String,
}

impl FileSummary {
    pub fn unreadable(ui: &Ui, path: &Path, why: &FileError) -> FileSummary {
        FileSummary {
            sign: Icon::Warning,
            ink: ORANGE,
            headline: name_of(path),
            details: ui.say("saves.unreadable", &[why]),
        }
    }

    pub fn show(&self, ui: &mut Ui, mut room: Rect) {
        let sign = room.cut_left(40.0).sized(22.0, 22.0);
        ui.tinted(self.sign.id(), sign, RIGHT, self.ink);
        let style = Style::STRONG.ink(WHITE.mix(self.ink, 0.3));
        ui.text(room.cut_top(20.0), &self.headline, style);
        ui.text(room, &self.details, Style::SMALL.size(12.5));
    }
}

pub(super) fn date_or_name(path: &Path) -> String {
    let name = name_of(path);
    date_in(&name).unwrap_or(name)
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
