//! The menus that are plain lists: replays, the gallery of scenarios, and past runs.

use super::new_run::option;
use crate::base::{Id, Ticks};
use crate::client::art::{CYAN, DIM, GREEN, PINK, Rect, TEXT};
use crate::client::navigation::Navigation;
use crate::client::navigation::SandboxSource;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};
use crate::sim::Outcome;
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
            let copies = ui
                .choice(
                    format!("copy.{index}"),
                    copy,
                    &ui.word("replays.copy"),
                    DIM,
                    false,
                )
                .then(|| Navigation::Copy(path.clone()));
            next = next.or(copies).or(ui
                .choice(
                    format!("watch.{index}"),
                    watch,
                    &ui.word("replays.watch"),
                    CYAN,
                    false,
                )
                .then(|| Navigation::Watch(path.clone(), Ticks(0))));
        }
        next
    }
}

pub struct Gallery {
    /// Each with its file's name, its title and its line.
    exhibits: Vec<(SandboxSource, String, String, String)>,
    first_row: usize,
}

impl Gallery {
    pub fn new(shell: &Shell) -> Gallery {
        let packs = shell.content.sources.packs.iter();
        let packed = packs.flat_map(|pack| {
            pack.scenarios().map(|name| {
                (
                    SandboxSource::Exhibit(pack.manifest.id.clone(), name.into()),
                    PathBuf::from(name),
                )
            })
        });
        let own = newest_first(&shell.home.0.join("scenarios"))
            .into_iter()
            .map(|path| (SandboxSource::File(path.clone()), path));
        let exhibit = |(source, path): (SandboxSource, PathBuf)| {
            let scenario = source.scenario(shell.content).ok()?;
            let stem = path.file_stem()?.to_string_lossy().into_owned();
            Some((
                source,
                stem.clone(),
                if scenario.name.is_empty() {
                    stem
                } else {
                    scenario.name
                },
                scenario.about,
            ))
        };
        Gallery {
            exhibits: packed.chain(own).filter_map(exhibit).collect(),
            first_row: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, room: Rect) -> Option<Navigation> {
        let open = |next: Option<Navigation>, (index, cell): (usize, Rect), ui: &mut Ui| {
            let (source, stem, name, about) = &self.exhibits[index];
            next.or(
                option(ui, &format!("exhibit.{stem}"), cell, (name, about), false)
                    .then(|| Navigation::Sandbox(source.clone())),
            )
        };
        let mut first_row = self.first_row;
        let next = ui
            .scrolling(room, self.exhibits.len(), (3, 72.0), &mut first_row)
            .into_iter()
            .fold(None, |next, cell| open(next, cell, ui));
        self.first_row = first_row;
        next
    }
}

pub fn history(ui: &mut Ui, shell: &Shell, mut room: Rect, first_row: &mut usize) {
    let content = shell.content;
    let runs = &shell.profile.value.history;
    let headings = [
        "history.date",
        "history.outcome",
        "history.round",
        "history.kills",
        "history.choices",
        "history.seed",
    ];
    for (key, cell) in headings
        .into_iter()
        .zip(room.cut_top(28.0).columns::<6>(10.0))
    {
        ui.label(cell, key, Style::SMALL);
    }
    if runs.is_empty() {
        ui.label(room, "history.none", Style::BODY.centred());
    }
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
            format!("{difficulty}, {deck}"),
            run.seed.to_string(),
        ];
        let ink = if run.outcome == Outcome::Won {
            GREEN
        } else {
            TEXT
        };
        for (words, cell) in cells
            .iter()
            .zip(Rect { w: room.w, ..row }.columns::<6>(10.0))
        {
            ui.text(cell, words, Style::BODY.ink(ink));
        }
    }
}
