//! Keys, the mouse and the gamepad, in the order that things happened.
//!
//! Away from the field a gamepad's buttons stand for the arrows, Enter and Escape, and the focus and the tile cursor move
//! the pointer. So a screen that works with the mouse works with all three.

mod bind;
mod events;
mod focus;
pub mod keyboard;
pub mod pad;
mod wheel;

pub use bind::Bind;
pub use focus::{Direction, Focus, Stop};

use crate::base::Vec2;
use crate::client::art::Rect;
use keyboard::Legends;
use pad::Pad;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use wheel::Wheel;

pub const LEFT_BUTTON: &str = "Left click";
pub const RIGHT_BUTTON: &str = "Right click";
pub const ESCAPE: &str = "Escape";
pub const ENTER: &str = "Enter";
const PAGE_UP: &str = "PageUp";
const PAGE_DOWN: &str = "PageDown";

/// A held direction steps again after this many seconds, and then at each gap.
const REPEAT_DELAY: f32 = 0.35;
const REPEAT_GAP: f32 = 0.08;
/// For this many seconds after a menu breaks in on a fight, the button that was attacking chooses nothing.
const SETTLING: f32 = 0.3;

enum InputEvent {
    Moved(Vec2),
    Wheel(f32),
    Down(String),
    Up(String),
    Typed(char),
    FocusLost,
    PadPulled,
}

/// What the player last pointed with.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Device {
    #[default]
    Mouse,
    Keys,
    Pad,
}

/// What the directions move.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Mode {
    /// The player. The D-pad is four more buttons.
    #[default]
    Field,
    TileCursor,
    /// The focus, among the HUD's buttons.
    Toolbar,
    /// The focus, in a menu or a panel.
    Menu,
}

impl Mode {
    pub fn has_focus(self) -> bool {
        matches!(self, Mode::Toolbar | Mode::Menu)
    }
}

/// One frame's input. A frame takes at most one press, so that two quick ones are never merged or reordered.
#[derive(Default)]
pub struct Input {
    queue: VecDeque<InputEvent>,
    /// In pixels.
    pub pointer: Vec2,
    /// In whole notches.
    pub wheel: f32,
    pub pressed: Option<String>,
    /// The key or button behind `pressed`, whatever it stands for.
    pub really_pressed: Option<String>,
    pub held: BTreeSet<String>,
    pub typed: String,
    pub lost_focus: bool,
    pub device: Device,
    /// As the last frame left it.
    pub mode: Mode,
    pub focus: Focus,
    /// What the interface hid of the field in the last frame.
    pub covers: Vec<Rect>,
    pub pad: Pad,
    pub legends: Legends,
    /// The screen's pixels in a point, if it says.
    pub density: Option<f32>,
    /// The keys of the typing block come by their place from elsewhere, so the window's own are ignored.
    pub has_keys_by_place: bool,
    is_in_background: bool,
    mouse: Vec2,
    /// Where the focus or the tile cursor has put the pointer.
    placed: Option<Vec2>,
    /// What is down once the whole queue has been read.
    down: BTreeSet<String>,
    /// What each key or button that is down stood for when it went down.
    meanings: BTreeMap<String, String>,
    /// The key that steps again if it is held, and the seconds until it does.
    repeat: Option<(String, f32)>,
    seconds_since_field: f32,
    turning: Wheel,
}

impl Input {
    /// A key that is down already is only repeating. The window's own word for that cannot be trusted, since it misses
    /// a release while it has no focus.
    pub fn press(&mut self, key: &str) {
        if self.down.insert(key.into()) {
            self.queue.push_back(InputEvent::Down(key.into()));
        }
    }

    pub fn release(&mut self, key: &str) {
        if self.down.remove(key) {
            self.queue.push_back(InputEvent::Up(key.into()));
        }
    }

    /// A gamepad speaks to every window, but is meant only for the one in front.
    pub fn is_in_background(&self) -> bool {
        self.is_in_background
    }

    pub fn pad_pulled(&mut self) {
        for button in self.down.clone().iter().filter(|key| pad::is_button(key)) {
            self.release(button);
        }
        self.queue.push_back(InputEvent::PadPulled);
    }

    pub fn next_frame(&mut self, dt: f32) {
        self.wheel = 0.0;
        self.pressed = None;
        self.really_pressed = None;
        self.typed.clear();
        self.lost_focus = false;
        self.pad.was_pulled = false;
        self.turning.wait(dt);
        self.seconds_since_field = match self.mode {
            Mode::Field | Mode::TileCursor => 0.0,
            Mode::Toolbar => SETTLING,
            Mode::Menu => self.seconds_since_field + dt,
        };
        while self.pressed.is_none()
            && let Some(event) = self.queue.pop_front()
        {
            self.read(event);
        }
        if self.pad.is_pushed() {
            self.device = Device::Pad;
        }
        self.step_again(dt);
        match self.pressed.as_deref() {
            Some(PAGE_UP) if self.mode.has_focus() => self.wheel += 1.0,
            Some(PAGE_DOWN) if self.mode.has_focus() => self.wheel -= 1.0,
            _ => {}
        }
    }

    fn read(&mut self, event: InputEvent) {
        match event {
            InputEvent::Moved(to) if to == self.mouse => {}
            InputEvent::Moved(to) => {
                self.mouse = to;
                self.use_mouse();
            }
            InputEvent::Wheel(turn) => self.wheel += self.turning.notches(turn),
            InputEvent::Down(key) => self.go_down(key),
            InputEvent::Up(key) => {
                if let Some(meaning) = self.meanings.remove(&key) {
                    self.held.remove(&meaning);
                }
            }
            InputEvent::Typed(letter) => self.typed.push(letter),
            InputEvent::FocusLost => {
                self.lost_focus = true;
                self.held.clear();
                self.meanings.clear();
            }
            InputEvent::PadPulled => self.pad.was_pulled = self.device == Device::Pad,
        }
    }

    fn go_down(&mut self, key: String) {
        if pad::is_button(&key) {
            self.device = Device::Pad;
        } else if key.ends_with(" click") || self.device == Device::Pad {
            self.use_mouse();
        }
        let meaning = self.meaning_of(&key).to_owned();
        let repeats =
            Direction::of(&meaning).is_some() || [PAGE_UP, PAGE_DOWN].contains(&&*meaning);
        if repeats {
            self.repeat = Some((meaning.clone(), REPEAT_DELAY));
            self.focus.is_pointing_freely = false;
        }
        self.held.insert(meaning.clone());
        self.meanings.insert(key.clone(), meaning.clone());
        self.pressed = Some(meaning);
        self.really_pressed = Some(key);
    }

    fn meaning_of<'a>(&self, key: &'a str) -> &'a str {
        match (key, self.mode) {
            (_, Mode::Field) => key,
            (pad::SOUTH | ENTER, Mode::TileCursor) => LEFT_BUTTON,
            (pad::SOUTH, _) if self.seconds_since_field < SETTLING => key,
            (pad::SOUTH, _) if self.focus.is_pointing_freely => LEFT_BUTTON,
            (pad::SOUTH, _) => ENTER,
            (pad::EAST, _) | (pad::START, Mode::Menu) => ESCAPE,
            (pad::UP, _) => Direction::Up.key(),
            (pad::DOWN, _) => Direction::Down.key(),
            (pad::LEFT, _) => Direction::Left.key(),
            (pad::RIGHT, _) => Direction::Right.key(),
            (pad::LEFT_BUMPER, Mode::Toolbar | Mode::Menu) => PAGE_UP,
            (pad::RIGHT_BUMPER, Mode::Toolbar | Mode::Menu) => PAGE_DOWN,
            _ => key,
        }
    }

    /// Presses a direction that is being held, or one that the left stick has just been pushed in.
    fn step_again(&mut self, dt: f32) {
        if let Some(direction) = self.pad.new_push()
            && self.mode == Mode::Menu
        {
            self.repeat = Some((direction.key().into(), REPEAT_DELAY));
            self.focus.is_pointing_freely = false;
            self.pressed.get_or_insert(direction.key().into());
        }
        let Some((key, wait)) = &mut self.repeat else {
            return;
        };
        let is_pushed = self
            .pad
            .push
            .is_some_and(|direction| direction.key() == key);
        let is_held = self.held.contains(key) || (is_pushed && self.mode == Mode::Menu);
        if !is_held || self.mode == Mode::Field {
            self.repeat = None;
            return;
        }
        *wait -= dt;
        if *wait <= 0.0 && self.pressed.is_none() {
            *wait = REPEAT_GAP;
            self.pressed = Some(key.clone());
        }
    }

    /// Whether this key was pressed. Nothing else sees the press afterwards.
    pub fn take(&mut self, key: &str) -> bool {
        self.pressed.take_if(|pressed| pressed == key).is_some()
    }

    pub fn take_direction(&mut self) -> Option<Direction> {
        let direction = Direction::of(self.pressed.as_deref()?)?;
        self.pressed = None;
        Some(direction)
    }

    /// Moves the pointer, though the mouse stays where it is.
    pub fn place_pointer(&mut self, at: Vec2) {
        if self.placed.is_none() {
            self.mouse = self.pointer;
        }
        self.pointer = at;
        self.placed = Some(at);
    }

    pub fn give_pointer_back(&mut self) {
        if self.placed.take().is_some() {
            self.pointer = self.mouse;
        }
    }

    /// Whatever else has moved the pointer is a mouse.
    pub fn notice_moved_pointer(&mut self) {
        if self.placed.is_some_and(|placed| placed != self.pointer) {
            self.mouse = self.pointer;
            self.use_mouse();
        }
    }

    fn use_mouse(&mut self) {
        self.device = Device::Mouse;
        self.pointer = self.mouse;
        self.placed = None;
        self.focus.is_pointing_freely = false;
    }

    /// A stop is framed, and Enter clicks it.
    pub fn shows_focus(&self) -> bool {
        self.mode.has_focus() && self.device != Device::Mouse && !self.focus.is_pointing_freely
    }
}
