//! The client without a window: a player who clicks, and the tests of small things.

mod building;
mod coop;
mod ending;
mod feel;
mod focus;
mod forging;
mod gamepad;
mod journey;
mod keeping;
mod keyboards;
mod layout;
mod lessons;
mod modding;
mod playing;
mod seats;

use crate::base::{DT, Id, PlayerId, Vec2};
use crate::client::app::{App, Opening, Stage};
use crate::client::art::{Canvas, Rect};
use crate::client::input::{Bind, Input, LEFT_BUTTON};
use crate::client::navigation::Navigation;
use crate::client::rulebook::Topic;
use crate::client::shell::Shell;
use crate::client::symbols::{Icon, Noise};
use crate::client::ui::{Scaling, Ui};
use crate::content::Sound;
use crate::runner::{Library, Run};
use crate::sim::{Mode, Outcome, Setup, World};
use crate::store::{Home, Settings};

use std::collections::BTreeSet;
use std::path::PathBuf;

const FIRST: PlayerId = PlayerId(0);

/// An app with a canvas, a finger to click with, and eyes for what the last frame showed.
struct Player {
    app: App,
    canvas: Canvas,
    input: Input,
    size: Vec2,
    dt: f32,
    buttons: Vec<(String, Rect)>,
    texts: Vec<String>,
    sounds: Vec<Id<Sound>>,
    /// The pitch of every note so far, in semitones.
    notes: Vec<u8>,
    /// What was wrong with the layout of any frame so far.
    faults: BTreeSet<String>,
    home: tempfile::TempDir,
}

impl Player {
    /// At the start of a run.
    fn new() -> Player {
        Player::in_seat(FIRST)
    }

    fn in_seat(seat: PlayerId) -> Player {
        let library = Library::default();
        let home = tempfile::tempdir().unwrap();
        let content = library.load().unwrap();
        let shell = Shell::new(library, content, Home(home.path().into()));
        let app = App::new(shell, Opening::Run(Setup::new(content, 1)), seat).unwrap();

        let canvas = Canvas::new(content);
        let size = Vec2::new(1280.0, 720.0);
        Player {
            app,
            canvas,
            input: Input::default(),
            size,
            dt: DT,
            buttons: Vec::new(),
            texts: Vec::new(),
            sounds: Vec::new(),
            notes: Vec::new(),
            faults: BTreeSet::new(),
            home,
        }
    }

    fn frame(&mut self) {
        self.canvas.begin(self.size, 0.0);
        self.canvas.atlas.patches.clear();
        let mut ui = Ui::new(
            &mut self.canvas,
            &mut self.input,
            &self.app.shell.settings.value,
            self.dt,
        );
        self.app.frame(&mut ui);
        // The frame of a press may hold the buttons of two screens.
        let is_settled = ui.input.held.is_empty();
        if is_settled {
            self.faults.extend(layout::button_faults(&ui));
            self.faults.extend(ui.audit.faults);
        }
        self.buttons = ui
            .buttons
            .iter()
            .map(|(name, rect)| (name.clone(), rect.scaled(ui.scale)))
            .collect();
        self.texts = ui.audit.texts;
        self.sounds = ui.sounds.iter().map(|sound| sound.0).collect();
        self.notes.extend(ui.note.map(|note| note.semitones));
        self.input.pressed = None;
        self.input.wheel = 0.0;
    }

    fn wait(&mut self, seconds: f32) {
        self.dt = 0.1;
        for _ in 0..(seconds / self.dt).round() as u32 {
            self.frame();
        }
        self.dt = DT;
    }

    /// Ends the run, and goes on to its report.
    fn end(&mut self, outcome: Outcome) {
        self.world().stage().outcome(Some(outcome));
        self.wait(1.5);
        if outcome == Outcome::Won {
            self.click("dawn.skip");
        }
    }

    fn go(&mut self, to: Navigation) {
        let mut ui = Ui::new(
            &mut self.canvas,
            &mut self.input,
            &self.app.shell.settings.value,
            DT,
        );
        self.app.navigate(&mut ui, to);
        self.frame();
    }

    fn press(&mut self, key: &str) {
        self.input.pressed = Some(key.into());
        self.input.held = [key.into()].into();
        self.frame();
        self.input.held.clear();
        self.frame();
    }

    fn find(&self, name: &str) -> Option<Rect> {
        self.buttons
            .iter()
            .find(|(each, _)| each == name)
            .map(|(_, rect)| *rect)
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        let Some(button) = self.find(name) else {
            panic!("no {name} among {:?}", self.buttons)
        };
        self.input.pointer = button.centre();
        self.press(LEFT_BUTTON);
    }

    fn point_at(&mut self, pos: Vec2) {
        let Stage::Playing(game) = &self.app.stage else {
            panic!("no run is being played")
        };
        self.input.pointer = game.view.camera.to_screen(pos);
        self.frame();
    }

    fn reads(&self, words: &str) -> bool {
        self.texts.iter().any(|text| text.contains(words))
    }

    fn run(&mut self) -> &mut Run {
        let Stage::Playing(game) = &mut self.app.stage else {
            panic!("no run is being played")
        };
        game.session.run_mut()
    }

    fn world(&mut self) -> &mut World {
        &mut self.run().world
    }

    fn write_scenario(&self, fields: &str) -> PathBuf {
        let path = self.home.path().join("field.ron");
        std::fs::write(&path, format!("(seconds: 1, {fields})")).unwrap();
        path
    }

    fn open_sandbox(&mut self, fields: &str) {
        self.go(Navigation::Sandbox(
            crate::client::navigation::SandboxSource::File(self.write_scenario(fields)),
        ));
        assert_eq!(self.world().setup().mode, Mode::Sandbox, "{fields}");
    }
}

#[test]
fn every_icon_and_sound_of_the_interface_is_in_the_data() {
    let content = Library::default().load().unwrap();
    for icon in Icon::ALL.iter() {
        assert!(content.looks.get(icon.id()).is_some(), "{icon:?}");
    }
    for noise in Noise::ALL.iter() {
        assert!(content.sounds.get(noise.id()).is_some(), "{noise:?}");
    }
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut settings = Settings::default();
    Bind::Up.rebind(&mut settings, "Q");
    assert_eq!(
        (Bind::Up.key(&settings), Bind::Orb.key(&settings)),
        ("Q", "W")
    );
}

#[test]
fn an_arrow_walks_until_it_is_bound_to_something_else() {
    let mut settings = Settings::default();
    Bind::Dash.rebind(&mut settings, "Up");
    assert_eq!(
        (Bind::Up.arrow(&settings), Bind::Down.arrow(&settings)),
        (None, Some("Down"))
    );
}

#[test]
fn keys_are_named_by_the_text() {
    let mut player = Player::new();
    let mut settings = Settings::default();
    Bind::Dash.rebind(&mut settings, "LeftControl");
    let ui = Ui::new(&mut player.canvas, &mut player.input, &settings, DT);
    assert_eq!(
        [Bind::Dash, Bind::Up].map(|bind| ui.key_of(bind)),
        ["Left Ctrl", "W"]
    );
}

#[test]
fn the_interface_scale_goes_as_far_as_the_window_has_room() {
    let scaling = |width, height| Scaling::of(Vec2::new(width, height), None);
    assert_eq!(scaling(1280.0, 720.0).choices(), [75, 90, 100]);
    assert_eq!(scaling(1920.0, 1080.0).choices(), [75, 90, 100, 125, 133]);
    let four_k = scaling(3840.0, 2160.0);
    let sizes: Vec<_> = four_k
        .choices()
        .into_iter()
        .map(|percent| four_k.pixels_a_unit(percent))
        .collect();
    assert_eq!(sizes, [1.125, 1.35, 1.5, 1.875, 2.25, 2.625, 3.0]);
}

#[test]
fn every_rule_in_the_codex_has_its_words_and_its_numbers() {
    let content = Library::default().load().unwrap();
    for (topic, _) in Topic::all_in(content) {
        let words = format!(
            "{} {}",
            content.text.of("topic", topic),
            topic.explain(content)
        );
        assert!(
            !["{", "rule.", "topic."]
                .iter()
                .any(|hole| words.contains(hole)),
            "{words}"
        );
    }
    assert!(
        Topic::Orb
            .explain(content)
            .contains(&format!("within {} tiles", content.rules.orb.aura.0))
    );
}
