//! The trials, each with its three medals.

use crate::client::art::{DIM, Rect};
use crate::client::navigation::Navigation;
use crate::client::rewards::{MEDALS_HEIGHT, medal_ink, medals};
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::store::Progress;

pub fn trials(
    ui: &mut Ui,
    content: &Content,
    progress: &Progress,
    room: Rect,
    first_row: &mut usize,
) -> Option<Navigation> {
    let all: Vec<_> = content.trials.iter().collect();
    let mut chosen = None;
    for (place, cell) in ui.scrolling(room, all.len(), (3, 262.0), first_row) {
        let (id, trial) = all[place];
        let best = progress.medal(id);
        ui.frame(cell, 8.0, best.map_or(DIM, medal_ink), ui.hovers(cell));
        let mut inside = cell.inset(16.0);
        let mut heading = inside.row(48.0, 8.0);
        ui.icon(trial.look, heading.cut_left(56.0).sized(44.0, 44.0), 1.0);
        ui.text(heading, &trial.name, Style::TITLE.size(21.0));
        medals(ui, trial, best, inside.cut_bottom(MEDALS_HEIGHT));
        ui.paragraph(&mut inside, &trial.about, Style::BODY);
        if ui.clicked(format!("trial.{id}"), cell) {
            chosen = Some(Navigation::Trial(id));
        }
    }
    chosen
}
