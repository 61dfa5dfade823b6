//! The window's events, as they join the queue.

use super::{Input, InputEvent, keyboard};
use crate::base::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

impl Input {
    /// None for a key that is not known, or that comes from elsewhere.
    fn name_of(&self, key: KeyCode) -> Option<String> {
        let name = format!("{key:?}").trim_start_matches("Key").to_owned();
        let comes_by_place = self.has_keys_by_place && keyboard::is_in_typing_block(&name);
        (key != KeyCode::Unknown && !comes_by_place).then_some(name)
    }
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

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.queue.push_back(InputEvent::Wheel(y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        // A button never repeats, so if it is down already its release was missed.
        self.release(&button_name(button));
        self.press(&button_name(button));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.release(&button_name(button));
    }

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        if let Some(name) = self.name_of(key) {
            self.press(&name);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        if let Some(name) = self.name_of(key) {
            self.release(&name);
        }
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.queue.push_back(InputEvent::Typed(letter));
    }

    /// Despite their names, this and the next tell of the keyboard's focus.
    fn window_minimized_event(&mut self) {
        self.is_in_background = true;
        self.down.clear();
        self.queue.push_back(InputEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.is_in_background = false;
    }
}
