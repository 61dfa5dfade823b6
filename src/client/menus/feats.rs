//! Every feat, how far it has got, and what it gives.

use crate::client::art::Rect;
use crate::client::rewards::{CARD_HEIGHT, feat_card};
use crate::client::ui::Ui;
use crate::content::Content;
use crate::store::Progress;

pub fn feats(
    ui: &mut Ui,
    content: &Content,
    progress: &Progress,
    room: Rect,
    first_row: &mut usize,
) {
    let all: Vec<_> = content.feats.ids().collect();
    for (place, cell) in ui.scrolling(room, all.len(), (4, CARD_HEIGHT), first_row) {
        ui.focus_stop(&format!("feat.{}", all[place]), cell);
        feat_card(ui, content, progress, all[place], cell);
    }
}
