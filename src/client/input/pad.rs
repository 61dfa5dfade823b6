//! A gamepad's buttons, named by their place whatever is printed on them, and its sticks.

use super::Direction;
use crate::base::Vec2;

pub const SOUTH: &str = "Pad South";
pub const EAST: &str = "Pad East";
pub const WEST: &str = "Pad West";
pub const NORTH: &str = "Pad North";
pub const UP: &str = "Pad Up";
pub const DOWN: &str = "Pad Down";
pub const LEFT: &str = "Pad Left";
pub const RIGHT: &str = "Pad Right";
pub const LEFT_BUMPER: &str = "Pad Left Bumper";
pub const RIGHT_BUMPER: &str = "Pad Right Bumper";
pub const LEFT_TRIGGER: &str = "Pad Left Trigger";
pub const RIGHT_TRIGGER: &str = "Pad Right Trigger";
pub const LEFT_STICK: &str = "Pad Left Stick";
pub const RIGHT_STICK: &str = "Pad Right Stick";
pub const SELECT: &str = "Pad Select";
pub const START: &str = "Pad Start";

/// A stick that is pushed less than this far is at rest.
const DEAD_ZONE: f32 = 0.25;
/// In a menu a stick steps when it passes the first, and can step again once it is back within the second.
const STEPPING_PUSH: f32 = 0.6;
const RELEASING_PUSH: f32 = 0.4;

pub fn is_button(key: &str) -> bool {
    key.starts_with("Pad ")
}

/// Whose names its buttons go by.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Brand {
    #[default]
    Xbox,
    Playstation,
    Nintendo,
}

#[derive(Default)]
pub struct Pad {
    /// As on the screen, down is positive. Each is zero at rest, and at most 1 long.
    pub left_stick: Vec2,
    pub right_stick: Vec2,
    pub brand: Brand,
    /// It was in use, and has gone since the last frame.
    pub was_pulled: bool,
    /// The way that the left stick is pushed, as a D-pad would have it.
    pub(super) push: Option<Direction>,
}

impl Pad {
    pub fn set_sticks(&mut self, left: Vec2, right: Vec2) {
        let beyond_rest = |stick: Vec2| {
            let travel = (stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
            stick.unit() * travel.clamp(0.0, 1.0)
        };
        self.left_stick = beyond_rest(left);
        self.right_stick = beyond_rest(right);
    }

    /// Too far for a worn stick's drift.
    pub(super) fn is_pushed(&self) -> bool {
        self.left_stick.length().max(self.right_stick.length()) > RELEASING_PUSH
    }

    /// The way that the left stick is pushed, if that is not as it was.
    pub(super) fn new_push(&mut self) -> Option<Direction> {
        let goes = |direction: &Direction| self.left_stick.dot(direction.vector());
        if self.push.is_some_and(|old| goes(&old) > RELEASING_PUSH) {
            return None;
        }
        let furthest = Direction::ALL
            .into_iter()
            .max_by(|a, b| goes(a).total_cmp(&goes(b)));
        self.push = furthest.filter(|direction| goes(direction) > STEPPING_PUSH);
        self.push
    }
}
