//! Watching a replay: its timeline, its speeds, a free camera, and taking over.

use crate::base::{PlayerId, Ticks, Vec2};
use crate::client::art::{CYAN, DIM, GREEN, ORANGE, Rect};
use crate::client::hud::{self, Inspector, Layout, Minimap};
use crate::client::input::{Bind, Device, Mode};
use crate::client::interaction::{Interaction, is_shown_to, player_or_first};
use crate::client::navigation::Navigation;
use crate::client::panels;
use crate::client::scene::{BossMoment, View};
use crate::client::shell::Shell;
use crate::client::symbols::Icon;
use crate::client::ui::{Style, Ui, clock};
use crate::runner::{Clock, Playback};
use crate::sim::{Outcome, Terrain, World};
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
/// That many ticks of a great fight would hold a million events, so they are shown in batches.
const MOST_EVENTS_HELD: usize = 20_000;
/// In screen heights a second.
const PAN_SPEED: f32 = 1.0;

/// While it plays, the controls begin to fade once the mouse has rested this long away from them, and take this long.
const CONTROLS_STAY: f32 = 0.8;
const CONTROLS_FADE: f32 = 0.3;

pub struct Viewer {
    pub playback: Playback,
    path: PathBuf,
    view: View,
    minimap: Minimap,
    interaction: Interaction,
    inspector: Inspector,
    speed: f32,
    is_paused: bool,
    follows: bool,
    shows_trees: bool,
    clock: Clock,
    last_pointer: Vec2,
    /// The seconds since the controls were last wanted.
    unattended: f32,
}

impl Viewer {
    /// Shows the run as `player` saw it.
    pub fn open(path: &Path, at: Ticks, player: PlayerId) -> Result<Viewer, String> {
        let mut playback = Replay::read(path)
            .and_then(Playback::new)
            .map_err(|error| error.about(path))?;
        playback.seek(at).map_err(|error| error.about(path))?;
        let player = player_or_first(&playback.world, player);
        Ok(Viewer {
            path: path.into(),
            view: View::new(player),
            minimap: Minimap::of(playback.world.terrain()),
            interaction: Interaction::new(player),
            inspector: Inspector::default(),
            speed: 1.0,
            is_paused: false,
            follows: true,
            shows_trees: false,
            clock: Clock::new(MOST_TICKS_A_FRAME),
            last_pointer: Vec2::ZERO,
            unattended: 0.0,
            playback,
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

    /// Plays as many ticks as so many game seconds are worth.
    fn advance(&mut self, ui: &mut Ui, shell: &mut Shell, seconds: f32) -> Result<(), FileError> {
        let mut show_events = |world: &mut World| {
            let mut events = world.take_events();
            events.retain(|event| is_shown_to(event, self.interaction.player));
            self.view.on_events(ui, world, &events);
            for event in &events {
                shell.notices.on_event(ui, world, event);
            }
        };
        let mut result = Ok(());
        self.clock.advance(seconds, || {
            if self.playback.is_over() {
                return false;
            }
            result = self.playback.step();
            if self.playback.world.events().len() > MOST_EVENTS_HELD {
                show_events(&mut self.playback.world);
            }
            result.is_ok()
        });
        show_events(&mut self.playback.world);
        result
    }

    fn move_camera(&mut self, ui: &Ui) {
        let pushes = |bind| f32::from(u8::from(ui.holds(bind)));
        let by_keys = Vec2::new(
            pushes(Bind::Right) - pushes(Bind::Left),
            pushes(Bind::Down) - pushes(Bind::Up),
        );
        let pan = if self.shows_trees {
            by_keys
        } else {
            by_keys + ui.input.pad.left_stick
        };
        let camera = &mut self.view.camera;
        let tiles = PAN_SPEED * ui.canvas.size.y / camera.tile * ui.dt;
        camera.centre = Terrain::clamp(camera.centre + pan * tiles);
        if pan != Vec2::ZERO {
            self.follows = false;
        }
        if self.follows {
            let dt = ui.dt * self.speed.max(1.0);
            self.view
                .follow_player(&self.playback.world, self.clock.lag(), dt);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Result<Option<Navigation>, FileError> {
        let is_stopped = self.is_paused || self.shows_trees;
        let elapsed = if is_stopped {
            0.0
        } else {
            ui.dt * self.speed * self.view.pace()
        };
        self.advance(ui, shell, elapsed)?;

        let player = self.interaction.player;
        self.move_camera(ui);
        let world = &self.playback.world;
        self.view.draw(ui, world, self.clock.lag(), elapsed, |_| ());

        let layout = Layout::of(ui.screen);
        ui.listening = !self.shows_trees;
        if BossMoment::of(world).is_some() {
            shell.notices.hush();
        }
        if self.inspector.is_on_the_left() {
            shell.notices.make_way();
        }
        hud::forecast(ui, world, layout.forecast);
        let marks = hud::waymarks(world);
        let passing = [shell.notices.extent, self.inspector.extent];
        hud::edge_arrows(ui, world, &marks, &self.view.camera, &layout, passing);
        hud::banners(ui, world, &self.view, layout.under_bosses(world));
        hud::top_bar(ui, world, player, layout.top, false);
        hud::vitals(ui, world, player, layout.vitals, &mut Vec::new());
        self.minimap
            .show(ui, world, &marks, layout.minimap, self.view.camera.centre);
        self.inspector
            .show_read_only(ui, world, &layout, &self.view.camera, &mut self.interaction);
        self.show_remarks(ui, layout.deck);

        let first_quad = ui.canvas.quads.len();
        let mut room = ui.panel(layout.deck, 9.0);
        self.transport(ui, &mut room)?;
        let next = self.actions(ui, room);
        let opacity = self.opacity_of_controls(ui, layout.deck);
        for quad in &mut ui.canvas.quads[first_quad..] {
            quad.ink = quad.ink.fade(opacity);
        }
        // The arrows step a tick, until the toolbar's key gives them to the focus.
        if ui.input.device == Device::Mouse && ui.pressed(Bind::Toolbar) {
            ui.input.device = Device::Keys;
        }
        if ui.input.device != Device::Mouse {
            ui.mode = Mode::Toolbar;
            ui.prefer("viewer.pause");
        }

        let world = &self.playback.world;
        let cursor = self.view.camera.to_world(ui.input.pointer);
        self.inspector
            .track_cursor(ui, world, cursor, &mut self.interaction);
        self.view
            .camera
            .zoom_by(if ui.is_covered && !ui.input.shows_focus() {
                0.0
            } else {
                ui.input.wheel
            });
        ui.listening = true;
        if self.shows_trees {
            let stays_open = panels::trees(ui, world, player, &mut self.interaction.tree_tab);
            self.shows_trees = stays_open && !ui.pressed(Bind::Trees);
        }
        Ok(next)
    }

    /// They get out of the way of the fight, as a film's do.
    fn opacity_of_controls(&mut self, ui: &Ui, controls: Rect) -> f32 {
        let pointer = ui.input.pointer;
        let is_wanted = self.is_paused
            || self.playback.is_over()
            || ui.input.device != Device::Mouse
            || pointer != self.last_pointer
            || controls.contains(pointer * (1.0 / ui.scale));
        self.last_pointer = pointer;
        self.unattended = if is_wanted {
            0.0
        } else {
            self.unattended + ui.dt
        };
        1.0 - (self.unattended - CONTROLS_STAY) / CONTROLS_FADE
    }

    /// What is unusual about this replay, and how it ended, just above `controls`.
    fn show_remarks(&self, ui: &mut Ui, controls: Rect) {
        let replay = &self.playback.replay;
        let mut remarks = Vec::new();
        if !self.playback.is_exact() {
            remarks.push(ui.word("viewer.older_rules"));
        }
        if replay.cut_short {
            remarks.push(ui.word("viewer.cut_short"));
        }
        if self.playback.is_over()
            && let Some(ending) = replay.ending
        {
            remarks.push(ui.content().text.of("ending", ending.outcome));
        }
        let line = Rect {
            y: controls.y - 26.0,
            h: 22.0,
            ..controls
        };
        ui.text(
            line,
            &remarks.join("  ·  "),
            Style::STRONG.ink(ORANGE).centred(),
        );
    }

    /// The timeline, and the buttons that pause, step and set the speed.
    fn transport(&mut self, ui: &mut Ui, room: &mut Rect) -> Result<(), FileError> {
        let now = self.playback.world.now();
        let mut wanted = self.timeline(ui, room.row(30.0, 2.0));

        let mut row = room.row(26.0, 5.0);
        let icon = if self.is_paused {
            Icon::Play
        } else {
            Icon::Pause
        };
        let button = row.cut_left(52.0).cut_left(46.0);
        if ui.icon_button("viewer.pause", button, icon.id(), false) || ui.pressed(Bind::Dash) {
            self.is_paused = !self.is_paused;
        }
        for (key, arrow, to) in [
            ("viewer.back", "Left", now - Ticks(1)),
            ("viewer.on", "Right", now + Ticks(1)),
        ] {
            if ui.button(key, row.cut_left(76.0).cut_left(70.0), DIM)
                || (ui.listening && !ui.input.shows_focus() && ui.input.take(arrow))
            {
                wanted = Some(to);
                self.is_paused = true;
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
                self.speed = speed;
                self.is_paused = false;
            }
        }
        if let Some(to) = wanted.filter(|&to| to != now) {
            self.playback.seek(to)?;
            self.view.cut();
        }
        Ok(())
    }

    fn actions(&mut self, ui: &mut Ui, row: Rect) -> Option<Navigation> {
        let [follow, trees, copy, take_over, leave] = row.columns(5.0);
        let label = ui.word("viewer.follow");
        if ui.choice("viewer.follow", follow, &label, DIM, self.follows) {
            self.follows = !self.follows;
        }
        if ui.button("viewer.trees", trees, DIM) || ui.pressed(Bind::Trees) {
            self.shows_trees = true;
        }
        let mut next = None;
        if ui.button("replays.copy", copy, DIM) {
            next = Some(Navigation::Copy(self.path.clone()));
        }
        if self.playback.world.outcome().is_none()
            && ui.button("viewer.take_over", take_over, GREEN)
        {
            next = Some(Navigation::TakeOver(Box::new(self.playback.take_over())));
        }
        if ui.button("viewer.leave", leave, DIM) || ui.escaped() {
            next = Some(Navigation::Back);
        }
        next
    }

    /// Returns the moment that is being dragged to.
    fn timeline(&self, ui: &mut Ui, mut row: Rect) -> Option<Ticks> {
        let replay = &self.playback.replay;
        let now = self.playback.world.now();
        let content = self.playback.world.content();
        let start = replay.start();
        let length = (replay.end.tick - replay.start()).0.max(1) as f32;
        ui.text(
            row.cut_right(104.0),
            &format!("{} / {}", clock(now), clock(replay.end.tick)),
            Style::BODY.right(),
        );
        let marks = row.cut_top(14.0);
        let track = row;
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
