//! Watching a replay: its timeline, its speeds, a free camera, and taking over.

use super::hud::{self, Chart, Layout};
use super::panels;
use super::play::Desk;
use super::scene::View;
use super::shell::{Navigation, Shell};
use crate::base::{DT, Ticks, Vec2};
use crate::client::art::{CYAN, DIM, GREEN, ORANGE, Rect};
use crate::client::input::Bind;
use crate::client::seat::ME;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui, clock};
use crate::runner::Playback;
use crate::sim::{Outcome, Terrain};
use crate::store::{FileError, Mark, Replay};
use std::path::{Path, PathBuf};

const SPEEDS: [(f32, &str); 7] = [
    (0.25, "¼×"),
    (0.5, "½×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
    (16.0, "16×"),
];
const MOST_TICKS_A_FRAME: f32 = 40.0;
/// In screen heights a second.
const PAN_SPEED: f32 = 1.0;

pub struct Viewer {
    pub playback: Playback,
    path: PathBuf,
    view: View,
    chart: Chart,
    desk: Desk,
    speed: f32,
    is_paused: bool,
    follows: bool,
    shows_trees: bool,
    owed: f32,
}

impl Viewer {
    pub fn open(path: &Path, at: Ticks) -> Result<Viewer, String> {
        let mut playback = Replay::read(path)
            .and_then(Playback::new)
            .map_err(|error| error.about(path))?;
        playback.seek(at).map_err(|error| error.about(path))?;
        let (chart, view, desk) = (
            Chart::of(&playback.world.terrain),
            View::default(),
            Desk::default(),
        );
        Ok(Viewer {
            playback,
            path: path.into(),
            view,
            chart,
            desk,
            speed: 1.0,
            is_paused: false,
            follows: true,
            shows_trees: false,
            owed: 0.0,
        })
    }

    pub fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Navigation> {
        ui.canvas.use_content(self.playback.world.content());
        self.show(ui, shell).unwrap_or_else(|error| {
            shell
                .notices
                .trouble(ui, "trouble.opening", error.about(&self.path));
            Some(Navigation::Title)
        })
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Result<Option<Navigation>, FileError> {
        let elapsed = if self.is_paused || self.shows_trees {
            0.0
        } else {
            ui.dt * self.speed
        };
        self.owed = (self.owed + elapsed / DT).min(MOST_TICKS_A_FRAME);
        while self.owed >= 1.0 && !self.playback.is_over() {
            self.playback.step()?;
            self.owed -= 1.0;
        }
        self.owed = self.owed.min(1.0);
        let (events, world, layout) = (
            std::mem::take(&mut self.playback.world.events),
            &self.playback.world,
            Layout::of(ui.screen),
        );
        self.view.witness(ui, world, &events);
        events
            .iter()
            .for_each(|event| shell.notices.witness(ui, world, event));

        let pushes = |bind| f32::from(u8::from(ui.holds(bind)));
        let pan = Vec2::new(
            pushes(Bind::Right) - pushes(Bind::Left),
            pushes(Bind::Down) - pushes(Bind::Up),
        );
        let camera = &mut self.view.camera;
        (camera.centre, self.follows) = (
            Terrain::clamp(
                camera.centre + pan * (PAN_SPEED * ui.canvas.size.y / camera.tile * ui.dt),
            ),
            self.follows && pan == Vec2::ZERO,
        );
        if self.follows {
            camera.follow(
                world.body_of(ME),
                1.0 - self.owed,
                ui.dt * self.speed.max(1.0),
            );
        }
        self.view.draw(ui, world, 1.0 - self.owed, elapsed, |_| ());

        ui.listening = !self.shows_trees;
        hud::edge_arrows(ui, world, &self.view.camera, layout.field);
        hud::top_bar(ui, world, layout.top, false);
        hud::vitals(ui, world, layout.vitals, &mut Vec::new());
        let minimap = ui.panel(layout.minimap, 5.0);
        self.chart
            .draw(ui, world, minimap, self.view.camera.centre, 110.0);
        self.desk.inspect(ui, world, layout.side);
        let next = self.transport(ui, layout.deck)?;
        self.desk.notice(
            ui,
            &self.playback.world,
            self.view.camera.to_world(ui.input.pointer),
        );
        self.view
            .camera
            .zoom_by(if ui.is_covered { 0.0 } else { ui.input.wheel });
        ui.listening = true;
        self.shows_trees = self.shows_trees
            && panels::trees(ui, &self.playback.world, &mut self.desk.tree_tab)
            && !ui.pressed(Bind::Trees);
        Ok(next)
    }

    fn transport(&mut self, ui: &mut Ui, rect: Rect) -> Result<Option<Navigation>, FileError> {
        let (replay, now) = (&self.playback.replay, self.playback.world.now);
        let ending = replay
            .ending
            .filter(|_| self.playback.is_over())
            .map(|ending| ui.content().text.of("ending", ending.outcome));
        let remarks = [
            (!self.playback.is_exact()).then(|| ui.word("viewer.older_rules")),
            replay.cut_short.then(|| ui.word("viewer.cut_short")),
            ending,
        ];
        ui.text(
            Rect {
                y: rect.y - 26.0,
                h: 22.0,
                ..rect
            },
            &remarks
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("  ·  "),
            Style::STRONG.ink(ORANGE).centred(),
        );
        let mut room = ui.panel(rect, 9.0);
        let mut wanted = self.timeline(ui, room.row(30.0, 2.0));

        let mut row = room.row(26.0, 5.0);
        let toggles = ui.icon_button(
            "viewer.pause",
            row.cut_left(52.0).cut_left(46.0),
            if self.is_paused {
                Icon::Play
            } else {
                Icon::Pause
            }
            .id(),
            false,
        );
        self.is_paused ^= toggles || ui.pressed(Bind::Dash);
        for (key, arrow, to) in [
            ("viewer.back", "Left", now - Ticks(1)),
            ("viewer.on", "Right", now + Ticks(1)),
        ] {
            if ui.button(key, row.cut_left(76.0).cut_left(70.0), DIM)
                || (ui.listening && ui.input.take(arrow))
            {
                (wanted, self.is_paused) = (Some(to), true);
            }
        }
        for ((speed, label), cell) in SPEEDS.into_iter().zip(row.columns::<7>(4.0)) {
            if ui.choice(
                format!("speed.{speed}"),
                cell,
                label,
                CYAN,
                self.speed == speed,
            ) {
                (self.speed, self.is_paused) = (speed, false);
            }
        }
        if let Some(to) = wanted.filter(|&to| to != now) {
            self.playback.seek(to)?;
            self.view.cut();
        }
        let [follow, trees, copy, take, leave] = room.columns(5.0);
        self.follows ^= ui.choice(
            "viewer.follow",
            follow,
            &ui.word("viewer.follow"),
            DIM,
            self.follows,
        );
        self.shows_trees |= ui.button("viewer.trees", trees, DIM) || ui.pressed(Bind::Trees);
        let copies = ui
            .button("replays.copy", copy, DIM)
            .then(|| Navigation::Copy(self.path.clone()));
        let takes = (self.playback.world.outcome.is_none()
            && ui.button("viewer.take_over", take, GREEN))
        .then(|| Navigation::TakeOver(Box::new(self.playback.take_over())));
        Ok(
            copies
                .or(takes)
                .or((ui.button("viewer.leave", leave, DIM) || ui.escaped())
                    .then_some(Navigation::Back)),
        )
    }

    /// Returns the moment that is being dragged to.
    fn timeline(&self, ui: &mut Ui, mut row: Rect) -> Option<Ticks> {
        let (replay, now, content) = (
            &self.playback.replay,
            self.playback.world.now,
            self.playback.world.content(),
        );
        let (start, length) = (
            replay.start(),
            (replay.end.tick - replay.start()).0.max(1) as f32,
        );
        ui.text(
            row.cut_right(104.0),
            &format!("{} / {}", clock(now), clock(replay.end.tick)),
            Style::BODY.right(),
        );
        let (marks, track) = (row.cut_top(14.0), row);
        for &(tick, mark) in &replay.marks {
            let (look, name) = match mark {
                Mark::Boss(boss) => (content[boss].look, content[boss].name.clone()),
                Mark::Boon(boon) => (content[boon].look, content[boon].name.clone()),
                Mark::TowerLost => (Icon::Warning.id(), ui.word("viewer.tower_lost")),
                Mark::End(outcome) => (
                    if outcome == Outcome::Won {
                        Icon::Tick
                    } else {
                        Icon::Skull
                    }
                    .id(),
                    content.text.of("ending", outcome),
                ),
            };
            let spot = Rect::around(marks.at((tick - start).0 as f32 / length, 0.5), 13.0, 13.0);
            ui.icon(look, spot, 1.0);
            ui.tooltip(spot, &name, || clock(tick), ui.canvas.ink_of(look));
        }
        ui.slider("viewer.timeline", track, (now - start).0 as f32 / length)
            .map(|share| start + Ticks((share * length) as u32))
    }
}
