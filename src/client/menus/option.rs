//! The buttons that menus choose with.

use crate::base::Id;
use crate::client::art::{CYAN, DIM, RIGHT, Rect};
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Feat, Look, number};
use crate::store::Progress;

/// A small button with an emblem and a name. One that is locked can be looked at, but not chosen.
pub(super) struct Tile<'a> {
    /// What it is called for focus, such as `keeper.moth`.
    pub key: String,
    pub name: &'a str,
    pub look: Option<Id<Look>>,
    pub is_chosen: bool,
    pub lock: Option<Id<Feat>>,
}

impl Tile<'_> {
    /// Returns whether it was chosen.
    pub fn show(&self, ui: &mut Ui, cell: Rect) -> bool {
        let own_ink = self.look.map_or(CYAN, |look| ui.canvas.ink_of(look));
        let ink = if self.is_chosen { own_ink } else { DIM };
        ui.frame(cell, 7.0, ink, self.is_chosen || ui.hovers(cell));
        let mut inside = cell.sized(cell.w - 12.0, cell.h);
        if let Some(look) = self.look {
            let emblem = inside.cut_left(32.0).sized(24.0, 24.0);
            match self.lock {
                None => ui.icon(look, emblem, 1.0),
                Some(_) => ui.tinted(Icon::Lock.id(), emblem.inset(3.0), RIGHT, DIM),
            }
        }
        let style = match (self.lock, self.is_chosen) {
            (Some(_), _) => Style::BODY.ink(DIM),
            (None, true) => Style::STRONG.size(14.0),
            (None, false) => Style::BODY,
        };
        ui.text(
            inside,
            self.name,
            if self.look.is_some() {
                style
            } else {
                style.centred()
            },
        );
        ui.clicked(self.key.clone(), cell) && self.lock.is_none()
    }
}

/// Such as "Carry the orb for 400 seconds in all. 120 of 400."
pub fn task_so_far(ui: &Ui, content: &Content, progress: &Progress, feat: Id<Feat>) -> String {
    let so_far = number(progress.toward(content, feat).floor());
    ui.say(
        "feats.task_so_far",
        &[
            &content[feat].task(),
            &so_far,
            &number(content[feat].goal.0),
        ],
    )
}

/// A wide button with a name and a line about it.
pub(super) fn option(
    ui: &mut Ui,
    name: &str,
    cell: Rect,
    (title, about): (&str, &str),
    is_chosen: bool,
) -> bool {
    ui.frame(
        cell,
        8.0,
        if is_chosen { CYAN } else { DIM },
        is_chosen || ui.hovers(cell),
    );
    let mut inside = cell.sized(cell.w - 24.0, cell.h - 10.0);
    if is_chosen {
        ui.tinted(Icon::Tick.id(), inside.cut_right(20.0), RIGHT, CYAN);
    }
    ui.text(inside.cut_top(24.0), title, Style::STRONG);
    ui.paragraph(&mut inside, about, Style::BODY.size(12.5));
    ui.clicked(name, cell)
}
