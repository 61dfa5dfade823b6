//! What a page shows while it has nothing to list.

use crate::base::Id;
use crate::client::art::{CYAN, RIGHT, Rect};
use crate::client::ui::{Style, Ui};
use crate::content::Look;

/// A sign, a heading, and a line that says what will fill the page.
pub(super) fn empty_page(ui: &mut Ui, room: Rect, sign: Id<Look>, heading: &str, advice: &str) {
    let mut room = room.sized(room.w.min(440.0), 220.0);
    let emblem = room.row(88.0, 16.0).sized(72.0, 72.0);
    let pixels = emblem.scaled(ui.scale);
    ui.canvas
        .glow(pixels.centre(), pixels.w * 1.6, CYAN.fade(0.18));
    ui.tinted(sign, emblem, RIGHT, CYAN.fade(0.8));
    ui.label(room.row(30.0, 8.0), heading, Style::TITLE.centred());
    let advice = ui.word(advice);
    ui.paragraph(&mut room, &advice, Style::BODY.size(15.0).centred());
}
