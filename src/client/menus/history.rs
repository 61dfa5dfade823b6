//! The table of past runs.

use super::empty::empty_page;
use crate::base::Id;
use crate::client::art::{DIM, GREEN, PINK, Rect, TEXT};
use crate::client::navigation::Navigation;
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::sim::Outcome;

pub fn history(
    ui: &mut Ui,
    shell: &Shell,
    mut room: Rect,
    first_row: &mut usize,
) -> Option<Navigation> {
    let content = shell.content;
    let runs = &shell.profile.value.history;
    let headings = [
        "history.date",
        "history.outcome",
        "history.round",
        "history.kills",
        "history.score",
        "history.choices",
        "history.seed",
    ];
    if runs.is_empty() {
        empty_page(ui, room, Icon::Medal.id(), "history.none", "history.advice");
        return None;
    }
    for (key, cell) in headings
        .into_iter()
        .zip(room.cut_top(28.0).columns::<7>(10.0))
    {
        ui.label(cell, key, Style::SMALL);
    }

    let mut copied = None;
    for (index, row) in ui.scrolling(room, runs.len(), (1, 24.0), first_row) {
        let run = &runs[runs.len() - 1 - index];
        let difficulty = content
            .difficulties
            .get(Id::new(&run.difficulty))
            .map_or(&run.difficulty, |difficulty| &difficulty.name);
        let deck = content
            .decks
            .get(Id::new(&run.deck))
            .map_or(&run.deck, |deck| &deck.name);
        let outcome = content.text.of("ending", run.outcome)
            + if run.taken_over {
                content.text.get("history.taken_over")
            } else {
                ""
            };
        if !run.cause.is_empty() {
            ui.tooltip(row, &outcome, || run.cause.clone(), PINK);
        }
        let date = run.date.split('_').next().unwrap_or_default().to_owned();
        let cells = [
            date,
            outcome,
            run.round.to_string(),
            run.kills.to_string(),
            if run.code.is_empty() {
                String::new()
            } else {
                run.score.to_string()
            },
            format!("{difficulty}, {deck}"),
        ];
        let ink = if run.outcome == Outcome::Won {
            GREEN
        } else {
            TEXT
        };
        let [columns @ .., last] = Rect { w: room.w, ..row }.columns::<7>(10.0);
        for (words, cell) in cells.iter().zip(columns) {
            ui.text(cell, words, Style::BODY.ink(ink));
        }
        if run.code.is_empty() {
            ui.text(last, &run.seed.to_string(), Style::BODY.ink(ink));
        } else if ui.choice(format!("history.code.{index}"), last, &run.code, DIM, true) {
            copied = Some(Navigation::CopyCode(run.code.clone()));
        }
    }
    copied
}
