//! The title screen, with a bot playing behind it.

use crate::base::{DT, PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::client::art::{CYAN, DIM, GREEN, ORANGE, Rect};
use crate::client::navigation::{Navigation, SandboxSource};
use crate::client::scene::View;
use crate::client::shell::Shell;
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::runner::{Bot, Occupant, Run, Session};
use crate::sim::{MAP_MIDDLE, Setup, World};
use crate::store::{FileKind, Save};
use std::path::PathBuf;

/// The bot is hurried through its first rounds, so that there is soon something to see.
const HEAD_START: Ticks = Ticks(100 * TICKS_PER_SECOND);

const HURRIED_TICKS_A_FRAME: u32 = 150;
/// A slow machine spends no more than this on the background.
const MOST_SECONDS_A_FRAME: f32 = 4.0 * DT;
/// After this round the bot starts again, before the horde grows costly.
const LAST_ROUND: u32 = 60;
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

    pub fn frame(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Navigation> {
        self.play_behind(ui, shell.content);
        let mut room = Rect::new(
            ui.screen.w * 0.08,
            ui.screen.centre().y - 310.0,
            330.0,
            620.0,
        );
        ui.veil(ui.screen, 0.25);
        ui.veil(
            Rect {
                w: room.right() + room.x,
                ..ui.screen
            },
            0.6,
        );
        let mut name = room.cut_top(76.0);
        // The gold orb is the title's first letter.
        ui.canvas.gold_orb(
            name.cut_left(56.0).at(0.43, 0.5) * ui.scale,
            22.0 * ui.scale,
        );
        ui.label(name, "title.name_after_orb", Style::TITLE.size(58.0));
        ui.paragraph(
            &mut room.row(50.0, 16.0),
            &ui.word("title.tagline"),
            Style::BODY.size(15.0),
        );
        if !self.saves.is_empty() && self.newest_readable != Some(0) {
            ui.label(
                Rect {
                    y: room.y - 22.0,
                    h: 18.0,
                    ..room
                },
                "title.newest_unreadable",
                Style::SMALL.ink(ORANGE),
            );
        }
        let mut buttons = Vec::new();
        if let Some(place) = self.newest_readable {
            let resume = Navigation::Resume(self.saves[place].clone());
            buttons.push(("title.continue", resume, GREEN));
        }
        if !self.saves.is_empty() {
            buttons.push(("title.saves", Navigation::Saves, DIM));
        }
        buttons.extend([
            ("title.new_run", Navigation::NewRun, CYAN),
            (
                "title.sandbox",
                Navigation::Sandbox(SandboxSource::Empty),
                DIM,
            ),
            ("title.replays", Navigation::Replays, DIM),
            ("title.codex", Navigation::Codex, DIM),
            ("title.history", Navigation::History, DIM),
            ("title.mods", Navigation::Mods, DIM),
            ("title.settings", Navigation::Settings, DIM),
            ("title.quit", Navigation::Quit, DIM),
        ]);
        let mut chosen = None;
        for (key, next, ink) in buttons {
            if ui.button(key, room.row(40.0, 8.0), ink) {
                chosen = Some(next);
            }
        }
        chosen
    }

    fn play_behind(&mut self, ui: &mut Ui, content: &'static Content) {
        let world = self.demo.world();
        let is_outdated = !std::ptr::eq(world.content(), content);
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
        self.view.camera.centre = MAP_MIDDLE.centre() - Vec2::new(8.0, 0.0);
        ui.settings.flashes = 0;
        self.view.draw(ui, world, self.demo.lag(), ui.dt, |_| ());
    }
}
