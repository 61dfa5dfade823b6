//! The replays in the user's folder.

use super::files::{FileList, name_of};
use crate::base::Ticks;
use crate::client::art::{CYAN, Rect};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};

pub fn replays(
    ui: &mut Ui,
    shell: &mut Shell,
    room: Rect,
    list: &mut FileList,
) -> Option<Navigation> {
    let next = list.show(ui, shell, room, "replays.folder", |ui, row| {
        let name = name_of(&row.path).replace('_', "   ");
        ui.text(row.words, &name, Style::STRONG);
        let label = ui.word("replays.watch");
        ui.choice(
            format!("watch.{}", row.index),
            row.opener,
            &label,
            CYAN,
            false,
        )
        .then_some(Navigation::Watch(row.path, Ticks(0)))
    });
    if list.files.is_empty() {
        ui.label(room, "replays.none", Style::BODY.centred());
    }
    next
}
