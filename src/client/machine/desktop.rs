//! macOS, which names keys by their place and sizes windows in points, and so needs no help.

use super::TITLE;
use crate::base::Vec2;
use crate::client::input::Input;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Desktop {
        Desktop
    }

    pub fn first_title(&self) -> String {
        TITLE.into()
    }

    pub fn screen_size(&self) -> Option<Vec2> {
        None
    }

    pub fn resize(&self, _pixels: Vec2) {}

    pub fn poll(&mut self, _input: &mut Input) {}
}
