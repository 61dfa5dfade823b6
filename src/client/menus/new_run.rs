//! Choosing a run's difficulty, deck and seed.

use crate::base::math;
use crate::client::art::{CYAN, DIM, GREEN, RIGHT, Rect};
use crate::client::input::ENTER;
use crate::client::navigation::Navigation;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::sim::Setup;
use crate::store::timestamp;

const LONGEST_SEED: usize = 20;

pub struct NewRun {
    setup: Setup,
    /// Left empty, the seed is random.
    typed: String,
    first_difficulty_row: usize,
    first_deck_row: usize,
}

impl From<&Setup> for NewRun {
    fn from(last: &Setup) -> NewRun {
        NewRun {
            setup: last.clone(),
            typed: String::new(),
            first_difficulty_row: 0,
            first_deck_row: 0,
        }
    }
}

impl NewRun {
    pub fn show(&mut self, ui: &mut Ui, content: &Content, mut room: Rect) -> Option<Navigation> {
        let mut foot = room.cut_bottom(48.0);
        let starts = ui.choice(
            "new_run.start",
            foot.cut_right(260.0),
            &ui.word("new_run.start"),
            GREEN,
            true,
        ) || (!ui.input.shows_focus() && ui.input.take(ENTER));
        self.seed_field(ui, foot);
        room.cut_bottom(16.0);
        let [mut left, mut right] = room.columns(26.0);
        ui.label(left.cut_top(24.0), "new_run.difficulty", Style::SMALL);
        let all: Vec<_> = content.difficulties.iter().collect();
        for (index, cell) in
            ui.scrolling(left, all.len(), (1, 70.0), &mut self.first_difficulty_row)
        {
            let (id, difficulty) = all[index];
            if option(
                ui,
                &format!("difficulty.{id}"),
                cell,
                (&difficulty.name, &difficulty.about),
                id == self.setup.difficulty,
            ) {
                self.setup.difficulty = id;
            }
        }
        ui.label(right.cut_top(24.0), "new_run.deck", Style::SMALL);
        let all: Vec<_> = content.decks.iter().collect();
        for (index, cell) in ui.scrolling(right, all.len(), (1, 70.0), &mut self.first_deck_row) {
            let (id, deck) = all[index];
            if option(
                ui,
                &format!("deck.{id}"),
                cell,
                (&deck.name, &content.describe(1.0).deck(deck)),
                id == self.setup.players[0].deck,
            ) {
                self.setup.players[0].deck = id;
            }
        }
        starts.then(|| {
            Navigation::Start(Setup {
                seed: self.seed(),
                ..self.setup.clone()
            })
        })
    }

    fn seed_field(&mut self, ui: &mut Ui, mut row: Rect) {
        self.typed.extend(
            ui.input
                .typed
                .chars()
                .filter(|letter| letter.is_alphanumeric())
                .take(LONGEST_SEED - self.typed.chars().count()),
        );
        if ui.input.take("Backspace") {
            self.typed.pop();
        }
        ui.label(row.cut_left(56.0), "new_run.seed", Style::SMALL);
        let field = row.cut_left(330.0);
        ui.frame(field, 7.0, CYAN, false);
        let caret = if ui.canvas.seconds.fract() < 0.5 {
            "|"
        } else {
            ""
        };
        if self.typed.is_empty() {
            ui.label(field.inset(12.0), "new_run.type", Style::BODY.ink(DIM))
        } else {
            ui.text(
                field.inset(12.0),
                &format!("{}{caret}", self.typed),
                Style::STRONG,
            )
        }
        let [today, random] = row.cut_left(340.0).inset(8.0).columns(8.0);
        if ui.button("new_run.today", today, DIM) {
            self.typed = timestamp()
                .chars()
                .take_while(|&letter| letter != '_')
                .filter(char::is_ascii_digit)
                .collect();
        }
        if ui.button("new_run.random", random, DIM) {
            self.typed.clear();
        }
    }

    /// A number is itself, a word stands for a number, and nothing means a new one.
    fn seed(&self) -> u64 {
        let fresh = || math::Fnv::of(&format!("{:?}", std::time::SystemTime::now())) % 1_000_000;
        if self.typed.is_empty() {
            fresh()
        } else {
            self.typed
                .parse()
                .unwrap_or_else(|_| math::Fnv::of(&self.typed) % 1_000_000_000)
        }
    }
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
