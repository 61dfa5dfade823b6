//! Every screen, laid out without a window at the sizes and scales that players have.

use super::{
    app::{App, Opening, Stage},
    prelude::*,
    shell::{Navigation, Shell},
};
use crate::{
    runner::{Bot, Library},
    store::Home,
};

/// An app with a canvas, and a finger to click with.
struct Player {
    app: App,
    canvas: Canvas,
    input: Input,
    size: Vec2,
    buttons: Vec<(String, Rect)>,
    _home: tempfile::TempDir,
}

impl Player {
    fn new(size: (f32, f32), interface_scale: u32) -> Player {
        let (library, home) = (Library::default(), tempfile::tempdir().unwrap());
        let content = library.load().unwrap();
        let mut shell = Shell::new(library, content, Home(home.path().into()));
        shell.settings.value.interface_scale = interface_scale;
        let app = App::new(shell, Opening::Run(Setup::new(content, 1))).unwrap();
        Player {
            app,
            canvas: Canvas::new(content),
            input: Input::default(),
            size: size.into(),
            buttons: Vec::new(),
            _home: home,
        }
    }

    /// Draws a frame, and checks that all of its buttons are on the screen and that none covers another.
    fn frame(&mut self, next: Option<Navigation>) {
        self.canvas.begin(self.size, 0.0);
        let mut ui = Ui::new(&mut self.canvas, &mut self.input, &self.app.shell.settings.value, DT);
        next.into_iter().for_each(|next| self.app.navigate(&mut ui, next));
        self.app.frame(&mut ui);
        let overlap = |a: Rect, b: Rect| {
            a.x < b.right() - 0.5 && b.x < a.right() - 0.5 && a.y < b.bottom() - 0.5 && b.y < a.bottom() - 0.5
        };
        for (place, (name, rect)) in ui.buttons.iter().enumerate() {
            assert!(
                ui.screen.inset(-0.5).contains(rect.at(0.0, 0.0)) && ui.screen.inset(-0.5).contains(rect.at(1.0, 1.0)),
                "{name} is off the screen"
            );
            assert!(rect.w >= 8.0 && rect.h >= 8.0, "{name} is too small to click");
            ui.buttons[..place]
                .iter()
                .for_each(|(other, there)| assert!(!overlap(*rect, *there), "{name} covers {other}"));
        }
        self.buttons = ui.buttons.iter().map(|(name, rect)| (name.clone(), rect.scaled(ui.scale))).collect();
        self.input.pressed = None;
    }

    fn click(&mut self, name: &str) {
        let rect = self
            .buttons
            .iter()
            .find(|(each, _)| each == name)
            .unwrap_or_else(|| panic!("no {name} among {:?}", self.buttons))
            .1;
        (self.input.pointer, self.input.pressed) = (rect.centre(), Some(LEFT_BUTTON.into()));
        // The frame of a click may hold the buttons of two screens, so it is not checked.
        let mut ui = Ui::new(&mut self.canvas, &mut self.input, &self.app.shell.settings.value, DT);
        self.app.frame(&mut ui);
        self.input.pressed = None;
        self.frame(None);
    }

    fn run(&mut self) -> &mut crate::runner::Run {
        let Stage::Playing(game) = &mut self.app.stage else { panic!("no run is being played") };
        &mut game.run
    }
}

#[test]
fn every_screen_fits_at_every_size_and_scale() {
    for size in [(1280.0, 720.0), (1920.0, 1080.0), (3440.0, 1440.0), (3840.0, 2160.0)] {
        for scale in [75, 200] {
            let mut player = Player::new(size, scale);
            Bot::Builder.play(player.run(), 1);
            player.frame(None);
            [
                "door.forge",
                "close",
                "door.trees",
                "close",
                "door.gear",
                "item.sling",
                "close",
                "door.map",
                "close",
                "door.build",
                "buy.wall",
                "pause",
            ]
            .into_iter()
            .for_each(|button| player.click(button));
            ["title.settings", "settings.keys", "close", "title.codex", "codex.boons", "close", "pause.resume"]
                .into_iter()
                .for_each(|button| player.click(button));
            player.run().world.offer_boons(ME, None, None);
            player.frame(None);
            player.click("boon.2");
            player.run().world.outcome = Some(Outcome::PlayersDead);
            (0..80).for_each(|_| player.frame(None));
            ["ending.watch", "viewer.trees", "close", "viewer.leave"]
                .into_iter()
                .for_each(|button| player.click(button));
            for menu in
                [Navigation::NewRun, Navigation::Replays, Navigation::History, Navigation::Mods, Navigation::Gallery]
            {
                player.frame(Some(menu));
            }
        }
    }
}

#[test]
fn every_icon_and_sound_of_the_interface_is_in_the_data() {
    let content = Library::default().load().unwrap();
    Icon::ALL.iter().for_each(|icon| assert!(content.looks.get(icon.id()).is_some(), "{icon:?}"));
    Noise::ALL.iter().for_each(|noise| assert!(content.sounds.get(noise.id()).is_some(), "{noise:?}"));
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut settings = crate::store::Settings::default();
    Bind::Up.rebind(&mut settings, "Q");
    assert_eq!((Bind::Up.key(&settings), Bind::Orb.key(&settings)), ("Q", "W"));
}
