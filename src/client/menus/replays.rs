//! The replays in the user's folder.

use crate::base::Ticks;
use crate::client::art::{CYAN, DIM, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};
use crate::store::newest_first;
use std::path::PathBuf;

#[derive(Default)]
pub struct Replays {
    files: Vec<PathBuf>,
    /// The folder is read again every second, so that a file put there appears.
    next_look: f32,
    first_row: usize,
}

impl Replays {
    pub fn show(&mut self, ui: &mut Ui, shell: &Shell, mut room: Rect) -> Option<Navigation> {
        if ui.canvas.seconds >= self.next_look {
            self.files = newest_first(&shell.home.replays());
            self.next_look = ui.canvas.seconds + 1.0;
            self.files.retain(|path| path.is_file());
        }
        ui.text(
            room.cut_bottom(26.0),
            &ui.say("replays.folder", &[&shell.home.replays().display()]),
            Style::SMALL,
        );
        if self.files.is_empty() {
            ui.label(room, "replays.none", Style::BODY.centred());
        }
        let mut next = None;
        for (index, mut cell) in
            ui.scrolling(room, self.files.len(), (1, 38.0), &mut self.first_row)
        {
            let path = &self.files[index];
            let [copy, watch] = cell.cut_right(260.0).columns(6.0);
            ui.text(
                cell,
                &path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .replace('_', "   "),
                Style::STRONG,
            );
            let label = ui.word("replays.copy");
            if ui.choice(format!("copy.{index}"), copy, &label, DIM, false) {
                next = Some(Navigation::Copy(path.clone()));
            }
            let label = ui.word("replays.watch");
            if ui.choice(format!("watch.{index}"), watch, &label, CYAN, false) {
                next = Some(Navigation::Watch(path.clone(), Ticks(0)));
            }
        }
        next
    }
}
