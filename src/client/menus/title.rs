//! The title screen, with a bot playing behind it.

use super::new_run::NewRun;
use crate::base::{DT, PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::client::art::{BLACK, CYAN, EDGE, GREEN, ORANGE, Rect};
use crate::client::navigation::{Navigation, SandboxSource, fresh_seed};
use crate::client::scene::View;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::runner::{Bot, Occupant, Run, Session};
use crate::sim::{Setup, World};
use crate::store::{FileKind, Save};
use std::path::PathBuf;

/// The bot is hurried through its first rounds, so that there is soon something to see.
const HEAD_START: Ticks = Ticks(300 * TICKS_PER_SECOND);

const HURRIED_TICKS_A_FRAME: u32 = 150;
/// A slow machine spends no more than this on the background.
const MOST_SECONDS_A_FRAME: f32 = 4.0 * DT;
/// After this round the bot starts again, before the horde grows costly.
const LAST_ROUND: u32 = 60;
/// The scene's middle, as a share of the window's width. The menu has the rest.
const SCENE_ACROSS: f32 = 0.67;
const MENU_WIDTH: f32 = 360.0;
/// In notches of the wheel.
const ZOOM: f32 = 2.0;
/// The camera drifts after the keeper, closing its gap by this many factors of e a second.
const DRIFT_RATE: f32 = 0.9;
const BOT: PlayerId = PlayerId(0);

pub struct Title {
    demo: Session,
    view: View,
    saves: Vec<PathBuf>,
    /// The place among them of the newest that can be read.
    newest_readable: Option<usize>,
}

fn demo(content: &'static Content, seed: u64) -> Session {
    let world = World::new(content, Setup::new(content, seed));
    let mut session = Session::new(Run::unrecorded(world));
    session.seat(BOT, Occupant::Bot(Bot::Builder));
    session
}

impl Title {
    pub fn new(shell: &Shell) -> Title {
        let mut title = Title {
            demo: demo(shell.content, 1),
            view: View::new(BOT),
            saves: Vec::new(),
            newest_readable: None,
        };
        title.view.camera.zoom_by(ZOOM);
        title.look_for_saves(shell);
        title
    }

    pub fn look_for_saves(&mut self, shell: &Shell) {
        self.saves = shell.home.files_of(FileKind::Save);
        self.newest_readable = self.saves.iter().position(|path| Save::read(path).is_ok());
    }

    pub fn world(&self) -> &World {
        self.demo.world()
    }

    pub fn frame(&mut self, ui: &mut Ui, shell: &Shell, last_setup: &Setup) -> Option<Navigation> {
        self.play_behind(ui, shell.content);
        // Under a menu, the name and the buttons would only show as torn halves.
        if !ui.listening {
            return None;
        }
        ui.veil(ui.screen, 0.1);
        ui.full_size(|ui| {
            let screen = ui.screen;
            let clearing = Rect::around(screen.at(SCENE_ACROSS, 0.5), screen.w * 0.95, 1300.0);
            ui.canvas.shade(clearing.scaled(ui.scale), BLACK.fade(0.93));
            let mut room = Rect::new(screen.w * 0.06, screen.centre().y - 310.0, 460.0, 640.0);
            ui.logo(room.row(100.0, 2.0));
            room.w = MENU_WIDTH;
            let tagline = ui.word("title.tagline");
            ui.paragraph(&mut room.row(66.0, 20.0), &tagline, Style::BODY.size(17.0));
            let play = self.ways_to_play(ui, shell, last_setup, &mut room);
            self.other_screens(ui, shell, room).or(play)
        })
    }

    fn ways_to_play(
        &self,
        ui: &mut Ui,
        shell: &Shell,
        last_setup: &Setup,
        room: &mut Rect,
    ) -> Option<Navigation> {
        if !self.saves.is_empty() && self.newest_readable != Some(0) {
            let above = Rect::new(room.x, room.y - 22.0, room.w, 18.0);
            ui.label(above, "title.newest_unreadable", Style::SMALL.ink(ORANGE));
        }
        let mut buttons = Vec::new();
        if let Some(place) = self.newest_readable {
            let resume = Navigation::Resume(self.saves[place].clone());
            buttons.push(("title.continue", resume, GREEN));
        }
        // A first run asks nothing: there is little to choose, and no way to know yet.
        if shell.profile.value.is_new() {
            let first =
                NewRun::first_choices(shell.content, &shell.profile.value.progress, last_setup);
            let first = first.with_seed(shell.content, fresh_seed());
            buttons.push(("title.play", Navigation::FirstRun(first), CYAN));
        } else {
            buttons.push(("title.new_run", Navigation::NewRun, CYAN));
        }
        let mut chosen = None;
        for (key, next, ink) in buttons {
            if ui.main_button(key, room.row(54.0, 10.0), &ui.word(key), ink) {
                chosen = Some(next);
            }
        }
        let [host, join] = room.row(38.0, 16.0).columns(8.0);
        for (key, cell, next) in [
            ("title.host", host, Navigation::HostForm),
            ("title.join", join, Navigation::JoinForm),
        ] {
            if ui.button(key, cell, CYAN) {
                chosen = Some(next);
            }
        }
        chosen
    }

    /// In two columns, with room for twelve.
    fn other_screens(&self, ui: &mut Ui, shell: &Shell, room: Rect) -> Option<Navigation> {
        let mut buttons = vec![
            ("title.trials", Navigation::Trials),
            ("title.feats", Navigation::Feats),
            ("title.sandbox", Navigation::Sandbox(SandboxSource::Empty)),
            ("title.codex", Navigation::Codex),
            ("title.history", Navigation::History),
            ("title.replays", Navigation::Replays),
            ("title.mods", Navigation::Mods),
            ("title.settings", Navigation::Settings),
        ];
        // Those that come and go are late, so that the rest keep their places.
        if !self.saves.is_empty() {
            buttons.push(("title.saves", Navigation::Saves));
        }
        if shell.profile.value.is_new() {
            buttons.push(("title.new_run", Navigation::NewRun));
        }
        buttons.push(("title.quit", Navigation::Quit));
        let mut chosen = None;
        for ((key, next), cell) in buttons.into_iter().zip(room.grid(2, 32.0, 7.0)) {
            if ui.button(key, cell, EDGE) {
                chosen = Some(next);
            }
        }
        chosen
    }

    fn play_behind(&mut self, ui: &mut Ui, content: &'static Content) {
        let world = self.demo.world();
        let is_outdated = !world.content().is_same_as(content);
        if world.outcome().is_some() || world.round() > LAST_ROUND || is_outdated {
            self.demo = demo(content, world.setup().seed + 1);
        }
        ui.canvas.use_content(content);
        if self.demo.world().now() < HEAD_START {
            self.demo.fast_forward(HURRIED_TICKS_A_FRAME);
            self.demo.take_events();
        } else {
            self.demo.advance(ui.dt.min(MOST_SECONDS_A_FRAME));
        }
        let events = self.demo.take_events();
        let world = self.demo.world();
        self.view.on_events(ui, world, &events);
        ui.sounds.clear();
        let camera = &mut self.view.camera;
        let aside = (SCENE_ACROSS - 0.5) * ui.canvas.size.x / camera.tile;
        let wanted = world.home().lerp(world.body_of(BOT).pos, 0.4) - Vec2::new(aside, 0.0);
        let share = 1.0 - (-ui.dt * DRIFT_RATE).exp();
        camera.centre = camera.centre.lerp(wanted, share);
        ui.settings.damage_numbers = 0;
        ui.settings.flashes = 0;
        self.view.draw(ui, world, self.demo.lag(), ui.dt, |_| ());
    }
}
