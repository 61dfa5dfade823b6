//! Keys and the mouse, in the order that they happened, and what each key is bound to.

use crate::base::Vec2;
use crate::content::snake_case;
use crate::store::Settings;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use std::collections::{BTreeSet, VecDeque};

/// What the number row of an AZERTY keyboard types. X11 names keys by what they type, not by where they are.
const AZERTY_DIGITS: &str = "&é\"'(-è_";
/// Those of them that other layouts have only with Shift.
const ONLY_AZERTY: &str = "&(_";

/// Everything that a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bind {
    Up,
    Down,
    Left,
    Right,
    Attack,
    Special,
    Dash,
    Use,
    Orb,
    Rotate,
    Demolish,
    Rebuild,
    Empower,
    Mend,
    Build,
    Forge,
    Trees,
    Gear,
    Map,
    NextMutation,
    Card1,
    Card2,
    Card3,
    Card4,
    Card5,
    Card6,
    Card7,
    Card8,
}

impl Bind {
    pub const USUAL: [(Bind, &str); 28] = [
        (Bind::Up, "W"),
        (Bind::Down, "S"),
        (Bind::Left, "A"),
        (Bind::Right, "D"),
        (Bind::Attack, LEFT_BUTTON),
        (Bind::Special, RIGHT_BUTTON),
        (Bind::Dash, "Space"),
        (Bind::Use, "E"),
        (Bind::Orb, "Q"),
        (Bind::Rotate, "R"),
        (Bind::Demolish, "X"),
        (Bind::Rebuild, "C"),
        (Bind::Empower, "U"),
        (Bind::Mend, "H"),
        (Bind::Build, "B"),
        (Bind::Forge, "F"),
        (Bind::Trees, "T"),
        (Bind::Gear, "G"),
        (Bind::Map, "M"),
        (Bind::NextMutation, "Tab"),
        (Bind::Card1, "1"),
        (Bind::Card2, "2"),
        (Bind::Card3, "3"),
        (Bind::Card4, "4"),
        (Bind::Card5, "5"),
        (Bind::Card6, "6"),
        (Bind::Card7, "7"),
        (Bind::Card8, "8"),
    ];
    pub const CARDS: [Bind; 8] = [
        Bind::Card1,
        Bind::Card2,
        Bind::Card3,
        Bind::Card4,
        Bind::Card5,
        Bind::Card6,
        Bind::Card7,
        Bind::Card8,
    ];

    pub fn key(self, settings: &Settings) -> &str {
        settings
            .keys
            .get(&snake_case(self))
            .map_or(Bind::USUAL[self as usize].1, String::as_str)
    }

    /// The arrow that also walks this way, unless it has been given another job.
    pub fn arrow(self, settings: &Settings) -> Option<&'static str> {
        let arrows = [
            (Bind::Up, "Up"),
            (Bind::Down, "Down"),
            (Bind::Left, "Left"),
            (Bind::Right, "Right"),
        ];
        let (_, arrow) = arrows.into_iter().find(|&(bind, _)| bind == self)?;
        Bind::USUAL
            .iter()
            .all(|(bind, _)| bind.key(settings) != arrow)
            .then_some(arrow)
    }

    /// Binds a key, and gives the key that this had to whatever had the new one.
    pub fn rebind(self, settings: &mut Settings, key: &str) {
        let old = self.key(settings).to_owned();
        let rival = Bind::USUAL
            .into_iter()
            .find(|(other, _)| other.key(settings) == key);
        if let Some((rival, _)) = rival {
            settings.keys.insert(snake_case(rival), old);
        }
        settings.keys.insert(snake_case(self), key.into());
    }
}

pub const LEFT_BUTTON: &str = "Left click";
pub const RIGHT_BUTTON: &str = "Right click";
pub const ESCAPE: &str = "Escape";

enum InputEvent {
    Moved(Vec2),
    Wheel(f32),
    Down(String),
    Up(String),
    Typed(char),
    FocusLost,
}

/// One frame's input. A frame takes at most one press, so that two quick ones are never merged or reordered.
#[derive(Default)]
pub struct Input {
    queue: VecDeque<InputEvent>,
    /// In pixels.
    pub pointer: Vec2,
    pub wheel: f32,
    pub pressed: Option<String>,
    pub held: BTreeSet<String>,
    pub typed: String,
    pub lost_focus: bool,
    /// The number row has shown itself to be AZERTY's, so ' and - are 4 and 6 rather than keys of their own.
    is_azerty: bool,
}

impl Input {
    pub fn next_frame(&mut self) {
        self.wheel = 0.0;
        self.pressed = None;
        self.typed.clear();
        self.lost_focus = false;
        while self.pressed.is_none()
            && let Some(event) = self.queue.pop_front()
        {
            match event {
                InputEvent::Moved(to) => self.pointer = to,
                InputEvent::Wheel(notches) => self.wheel += notches,
                InputEvent::Down(key) => {
                    self.held.insert(key.clone());
                    self.pressed = Some(key);
                }
                InputEvent::Up(key) => {
                    self.held.remove(&key);
                }
                InputEvent::Typed(letter) => self.typed.push(letter),
                InputEvent::FocusLost => {
                    self.lost_focus = true;
                    self.held = BTreeSet::new();
                }
            }
        }
    }

    /// Whether this key was pressed. Nothing else sees the press afterwards.
    pub fn take(&mut self, key: &str) -> bool {
        self.pressed.take_if(|pressed| pressed == key).is_some()
    }

    /// The digit that a key stands for, if it is on the number row of an AZERTY keyboard.
    fn azerty_digit(&mut self, key: KeyCode) -> Option<usize> {
        // X11 sends a key's character just before the key.
        let Some(&InputEvent::Typed(letter)) = self.queue.back() else {
            return None;
        };
        let is_on_row = match (key, letter) {
            (KeyCode::Unknown, _) => {
                self.is_azerty |= ONLY_AZERTY.contains(letter);
                true
            }
            (KeyCode::Apostrophe, '\'') | (KeyCode::Minus, '-') => self.is_azerty,
            _ => false,
        };
        if !is_on_row {
            return None;
        }
        let place = AZERTY_DIGITS.chars().position(|each| each == letter)?;
        Some(place + 1)
    }
}

fn key_name(key: KeyCode) -> String {
    format!("{key:?}").trim_start_matches("Key").into()
}

fn button_name(button: MouseButton) -> String {
    format!("{button:?} click")
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push_back(InputEvent::Moved(Vec2::new(x, y)));
    }

    /// A notch is 1 on X11 and 120 on Windows, and a touchpad gives fractions.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push_back(InputEvent::Wheel(y.clamp(-1.0, 1.0)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.queue.extend([
            InputEvent::Moved(Vec2::new(x, y)),
            InputEvent::Down(button_name(button)),
        ]);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.queue.push_back(InputEvent::Up(button_name(button)));
    }

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        if repeat {
            return;
        }
        if !held.shift
            && let Some(digit) = self.azerty_digit(key)
        {
            self.queue.push_back(InputEvent::Down(digit.to_string()));
            self.queue.push_back(InputEvent::Up(digit.to_string()));
        } else if key != KeyCode::Unknown {
            self.queue.push_back(InputEvent::Down(key_name(key)));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.queue.push_back(InputEvent::Up(key_name(key)));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.queue.push_back(InputEvent::Typed(letter));
    }

    fn window_minimized_event(&mut self) {
        self.queue.push_back(InputEvent::FocusLost);
    }
}
