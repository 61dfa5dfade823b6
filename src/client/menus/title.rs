//! The title screen, with a bot playing behind it.

use super::saves::save_files;
use crate::base::{DT, TICKS_PER_SECOND, Ticks, Vec2};
use crate::client::art::{CYAN, DIM, GREEN, ORANGE, Rect};
use crate::client::play::Blueprint;
use crate::client::scene::View;
use crate::client::shell::{Navigation, Shell};
use crate::client::ui::{Style, Ui};
use crate::content::Content;
use crate::runner::{Bot, Run};
use crate::sim::{MAP_MIDDLE, Setup, World};
use crate::store::Save;
use std::path::PathBuf;

/// The bot is hurried through its first rounds, so that there is soon something to see.
const HEAD_START: Ticks = Ticks(100 * TICKS_PER_SECOND);

pub struct Title {
    pub backdrop: Run,
    view: View,
    owed: f32,
    saves: Vec<PathBuf>,
    /// The place among them of the newest that can be read.
    sound_save: Option<usize>,
}

fn backdrop(content: &'static Content, seed: u64) -> Run {
    Run {
        world: World::new(content, Setup::new(content, seed)),
        recorder: None,
    }
}

impl Title {
    pub fn new(shell: &Shell) -> Title {
        let saves = save_files(shell);
        let sound_save = saves.iter().position(|path| Save::read(path).is_ok());
        Title {
            backdrop: backdrop(shell.content, 1),
            view: View::default(),
            owed: 0.0,
            saves,
            sound_save,
        }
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
        if !self.saves.is_empty() && self.sound_save != Some(0) {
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
        let saved = [
            self.sound_save.map(|place| {
                (
                    "title.continue",
                    Navigation::Resume(self.saves[place].clone()),
                    GREEN,
                )
            }),
            (!self.saves.is_empty()).then_some(("title.saves", Navigation::Saves, DIM)),
        ];
        let rest = [
            ("title.new_run", Navigation::NewRun, CYAN),
            ("title.sandbox", Navigation::Sandbox(Blueprint::Empty), DIM),
            ("title.replays", Navigation::Replays, DIM),
            ("title.codex", Navigation::Codex, DIM),
            ("title.history", Navigation::History, DIM),
            ("title.mods", Navigation::Mods, DIM),
            ("title.settings", Navigation::Settings, DIM),
            ("title.quit", Navigation::Quit, DIM),
        ];
        let shown = saved
            .into_iter()
            .flatten()
            .chain(rest)
            .map(|(key, next, ink)| ui.button(key, room.row(40.0, 8.0), ink).then_some(next));
        shown.fold(None, Option::or)
    }

    fn play_behind(&mut self, ui: &mut Ui, content: &'static Content) {
        let world = &self.backdrop.world;
        if world.outcome.is_some() || world.round() > 60 || !std::ptr::eq(world.content(), content)
        {
            self.backdrop = backdrop(content, world.setup.seed + 1);
        }
        ui.canvas.use_content(content);
        let is_hurried = self.backdrop.world.now < HEAD_START;
        self.owed = if is_hurried {
            150.0
        } else {
            (self.owed + ui.dt / DT).min(4.0)
        };
        while self.owed >= 1.0 {
            Bot::Builder.act(&mut self.backdrop);
            self.backdrop.step();
            self.owed -= 1.0;
        }
        let (events, world) = (
            std::mem::take(&mut self.backdrop.world.events),
            &self.backdrop.world,
        );
        self.view
            .witness(ui, world, if is_hurried { &[] } else { &events });
        ui.sounds.clear();
        self.view.camera.centre = MAP_MIDDLE.centre() - Vec2::new(8.0, 0.0);
        ui.settings.flashes = 0;
        self.view.draw(ui, world, 1.0 - self.owed, ui.dt, |_| ());
    }
}
