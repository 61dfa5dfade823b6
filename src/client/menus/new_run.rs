//! Setting a run up: its mode, keeper, land, oaths, difficulty, deck and seed. Choices appear as they are earned.

use super::option::{Tile, task_so_far};
use super::seed_field::SeedField;
use crate::base::Id;
use crate::client::art::{DIM, GOLD, GREEN, ORANGE, Rect, WHITE};
use crate::client::input::ENTER;
use crate::client::keeper_figure::KeeperFigure;
use crate::client::navigation::Navigation;
use crate::client::ui::{Style, Ui};
use crate::content::{Content, Feat, Unlock};
use crate::sim::Setup;
use crate::store::{Progress, today};

const SUMMARY_WIDTH: f32 = 320.0;
const TILE_HEIGHT: f32 = 44.0;

pub struct NewRun {
    setup: Setup,
    pub seed: SeedField,
    pub is_hosted: bool,
    /// For each kind of choice, the first row that shows.
    first_rows: [usize; 6],
}

/// One entry of a kind of choice.
struct Entry<'a> {
    tile: Tile<'a>,
    about: String,
}

impl NewRun {
    /// The last run's choices, without those that are locked or gone.
    pub fn first_choices(content: &Content, progress: &Progress, last: &Setup) -> Setup {
        let mut setup = last.within(content);
        let is_locked = |unlock| progress.lock_on(content, unlock).is_some();
        if setup
            .run_mode
            .is_some_and(|mode| is_locked(Unlock::Mode(mode)))
        {
            setup.run_mode = content
                .modes
                .ids()
                .find(|&mode| !is_locked(Unlock::Mode(mode)));
        }
        let usual = &content.rules.run;
        if setup.land.is_some_and(|land| is_locked(Unlock::Land(land))) {
            setup.land = usual.default_land;
        }
        if is_locked(Unlock::Oaths) {
            setup.oaths.clear();
        }
        let player = &mut setup.players[0];
        if player
            .keeper
            .is_some_and(|keeper| is_locked(Unlock::Keeper(keeper)))
        {
            player.keeper = usual.default_keeper;
        }
        setup
    }

    pub fn new(content: &Content, progress: &Progress, last: &Setup) -> NewRun {
        NewRun {
            setup: NewRun::first_choices(content, progress, last),
            seed: SeedField::default(),
            is_hosted: false,
            first_rows: [0; 6],
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        progress: &Progress,
        mut room: Rect,
    ) -> Option<Navigation> {
        let mut summary = room.cut_right(SUMMARY_WIDTH);
        room.cut_right(20.0);
        let start = summary.cut_bottom(48.0);
        summary.cut_bottom(12.0);
        let field = room.cut_bottom(48.0);

        let coded = self.seed.coded_setup(content);
        let setup = match &coded {
            Some(Ok(setup)) => setup.clone(),
            _ if self.setup.is_daily(content) => self.setup.with_seed(content, today()),
            _ => self.setup.clone(),
        };
        ui.prefer("new_run.start");
        let can_start = !matches!(coded, Some(Err(_)));
        let starts = ui.choice(
            "new_run.start",
            start,
            &ui.word(if self.is_hosted {
                "coop.open_lobby"
            } else {
                "new_run.start"
            }),
            GREEN,
            can_start,
        ) || (!ui.input.shows_focus() && ui.input.take(ENTER));
        self.choices(ui, content, progress, &setup, room);
        show_summary(ui, content, progress, &setup, summary);
        if !self.setup.is_daily(content)
            && let Some(next) = self.seed.show(ui, content, field)
        {
            return Some(next);
        }
        let has_seed = coded.is_some() || setup.is_daily(content);
        let seed = if has_seed {
            setup.seed
        } else {
            self.seed.seed()
        };
        let next = if self.is_hosted {
            Navigation::Host
        } else {
            Navigation::Start
        };
        (starts && can_start).then_some(next(Setup { seed, ..setup }))
    }

    /// `shown` is what would be played: a code or the date may overrule the choices.
    fn choices(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        progress: &Progress,
        shown: &Setup,
        mut room: Rect,
    ) {
        let [modes, keepers, lands, oaths, difficulties, decks] = &mut self.first_rows;
        let before = self.setup.clone();
        let setup = &mut self.setup;
        // A macro, since each table holds another type.
        macro_rules! choose {
            ($table:ident, $kind:literal, $layout:expr, |$id:ident, $entry:ident| $look:expr, $is_chosen:expr, $unlock:expr, $about:expr) => {{
                let entries: Vec<_> = content
                    .$table
                    .iter()
                    .map(|($id, $entry)| Entry {
                        tile: Tile {
                            key: format!("{}.{}", $kind, $id),
                            name: &$entry.name,
                            look: $look,
                            is_chosen: $is_chosen,
                            lock: $unlock.and_then(|unlock| progress.lock_on(content, unlock)),
                        },
                        about: $about,
                    })
                    .collect();
                let title = format!("new_run.{}", $kind);
                let place = section(ui, progress, &mut room, &title, &entries, $layout, $table);
                place.and_then(|place| content.$table.ids().nth(place))
            }};
        }
        let player = &shown.players[0];
        let mode = choose!(
            modes,
            "mode",
            (3, 1),
            |id, mode| Some(mode.look),
            shown.run_mode == Some(id),
            Some(Unlock::Mode(id)),
            mode.about.clone()
        );
        let keeper = choose!(
            keepers,
            "keeper",
            (3, 2),
            |id, keeper| Some(keeper.look),
            player.keeper == Some(id),
            Some(Unlock::Keeper(id)),
            keeper.about.clone()
        );
        let land = choose!(
            lands,
            "land",
            (4, 1),
            |id, land| Some(land.look),
            shown.land == Some(id),
            Some(Unlock::Land(id)),
            land.about.clone()
        );
        if progress.lock_on(content, Unlock::Oaths).is_none()
            && let Some(oath) = choose!(
                oaths,
                "oath",
                (4, 2),
                |id, oath| Some(oath.look),
                shown.oaths.contains(&id),
                None,
                ui.say("new_run.oath_about", &[&oath.about, &oath.rank.0])
            )
        {
            let is_sworn = |each: &Id<_>| setup.oaths.contains(each) != (*each == oath);
            setup.oaths = content.oaths.ids().filter(is_sworn).collect();
        }
        let difficulty = choose!(
            difficulties,
            "difficulty",
            (4, 1),
            |id, difficulty| None,
            shown.difficulty == id,
            None,
            difficulty.about.clone()
        );
        let deck = choose!(
            decks,
            "deck",
            (content.decks.ids().count().clamp(1, 6), 1),
            |id, deck| None,
            player.deck == id,
            None,
            content.describe(1.0).deck(deck)
        );

        setup.run_mode = mode.or(setup.run_mode);
        setup.land = land.or(setup.land);
        setup.difficulty = difficulty.unwrap_or(setup.difficulty);
        let player = &mut setup.players[0];
        player.keeper = keeper.or(player.keeper);
        player.deck = deck.unwrap_or(player.deck);
        if *setup != before {
            self.seed.forget_code();
        }
    }
}

/// A heading and its tiles, in so many columns and at most so many rows. Returns the place of one that was chosen.
fn section(
    ui: &mut Ui,
    progress: &Progress,
    room: &mut Rect,
    title: &str,
    entries: &[Entry],
    (columns, most_rows): (usize, usize),
    first_row: &mut usize,
) -> Option<usize> {
    if entries.is_empty() {
        return None;
    }
    let rows = entries.len().div_ceil(columns).min(most_rows);
    let mut strip = room.row(rows as f32 * (TILE_HEIGHT + 8.0), 9.0);
    ui.label(
        strip.cut_left(96.0).cut_top(TILE_HEIGHT),
        title,
        Style::SMALL,
    );
    let mut chosen = None;
    for (place, cell) in ui.scrolling(strip, entries.len(), (columns, TILE_HEIGHT), first_row) {
        let Entry { tile, about } = &entries[place];
        if tile.show(ui, cell) {
            chosen = Some(place);
        }
        let locked = |feat: Id<Feat>| {
            let task = task_so_far(ui, ui.content(), progress, feat);
            ui.say("new_run.locked", &[about, &task])
        };
        let about = tile.lock.map_or_else(|| about.clone(), locked);
        ui.tooltip(cell, tile.name, || about, WHITE);
    }
    chosen
}

/// The keeper in person, and the rules that this run will be played by.
fn show_summary(ui: &mut Ui, content: &Content, progress: &Progress, setup: &Setup, column: Rect) {
    let mut room = ui.panel(column, 16.0);
    let small = Style::BODY.size(13.5);
    if let Some(id) = setup.players[0].keeper {
        let keeper = &content[id];
        let ink = ui.canvas.ink_of(keeper.look);
        let middle = room.row(118.0, 0.0).at(0.5, 0.55) * ui.scale;
        ui.canvas.glow(middle, 110.0 * ui.scale, ink.fade(0.25));
        KeeperFigure::new(keeper.look).draw(ui.canvas, middle, 52.0 * ui.scale);
        ui.text(
            room.cut_top(30.0),
            &keeper.name,
            Style::TITLE.size(24.0).ink(ink).centred(),
        );
        let record = match progress.rank_of(id) {
            Some(rank) => ui.say("new_run.won_at", &[&rank]),
            None => ui.word("new_run.not_won"),
        };
        let record_ink = if progress.rank_of(id).is_some() {
            GOLD
        } else {
            DIM
        };
        ui.text(
            room.row(18.0, 6.0),
            &record,
            Style::SMALL.ink(record_ink).centred(),
        );
        ui.paragraph(&mut room, &keeper.about, small);
    }
    let land = setup
        .land
        .map(|id| &content[id])
        .map(|land| (&land.name, &land.about, land.look));
    let mode = setup
        .run_mode
        .map(|id| &content[id])
        .map(|mode| (&mode.name, &mode.about, mode.look));
    for (name, about, look) in land.into_iter().chain(mode) {
        room.cut_top(10.0);
        let ink = ui.canvas.ink_of(look);
        ui.text(room.cut_top(22.0), name, Style::STRONG.ink(ink));
        ui.paragraph(&mut room, about, small);
    }
    if !setup.oaths.is_empty() {
        let mut row = room.cut_bottom(24.0);
        let rank = ui.say("new_run.rank", &[&setup.rank(content)]);
        ui.text(row.cut_left(80.0), &rank, Style::STRONG.ink(ORANGE));
        let step = (row.w / setup.oaths.len() as f32).min(26.0);
        for &oath in &setup.oaths {
            ui.icon(
                content[oath].look,
                row.cut_left(step).sized(20.0, 20.0),
                1.0,
            );
        }
    }
}
