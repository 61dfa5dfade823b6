//! Gamepads, through gilrs. They may come and go at any time, and the one that was last used is the one that plays.

use crate::base::Vec2;
use crate::client::input::Input;
use crate::client::input::pad::{self, Brand};
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs, GilrsBuilder};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
/// A trigger is down past the first of these, and up again within the second.
const TRIGGER_DOWN: f32 = 0.4;
const TRIGGER_UP: f32 = 0.3;
/// A stick that is pushed this far makes its pad the one in use.
const WAKING_PUSH: f32 = 0.5;

pub struct Gamepads {
    /// None on a machine that has no way to find them.
    gilrs: Option<Gilrs>,
    in_use: Option<GamepadId>,
}

impl Gamepads {
    pub fn open() -> Gamepads {
        let builder = GilrsBuilder::new()
            .with_force_feedback(false)
            .set_axis_to_btn(TRIGGER_DOWN, TRIGGER_UP);
        Gamepads {
            gilrs: builder.build().ok(),
            in_use: None,
        }
    }

    pub fn poll(&mut self, input: &mut Input) {
        let Some(gilrs) = &mut self.gilrs else {
            return;
        };
        while let Some(Event { id, event, .. }) = gilrs.next_event() {
            match event {
                EventType::Disconnected if self.in_use == Some(id) => {
                    self.in_use = None;
                    input.pad_pulled();
                }
                _ if input.is_in_background() => {}
                EventType::AxisChanged(_, push, _) if push.abs() > WAKING_PUSH => {
                    self.in_use = Some(id)
                }
                EventType::ButtonPressed(button, _) => {
                    self.in_use = Some(id);
                    if let Some(name) = name_of(button) {
                        input.press(name);
                    }
                }
                EventType::ButtonReleased(button, _) => {
                    if let Some(name) = name_of(button) {
                        input.release(name);
                    }
                }
                _ => {}
            }
        }
        let Some(id) = self.in_use.filter(|_| !input.is_in_background()) else {
            return input.pad.set_sticks(Vec2::ZERO, Vec2::ZERO);
        };
        let gamepad = gilrs.gamepad(id);
        let stick = |across, up| Vec2::new(gamepad.value(across), -gamepad.value(up));
        input.pad.set_sticks(
            stick(Axis::LeftStickX, Axis::LeftStickY),
            stick(Axis::RightStickX, Axis::RightStickY),
        );
        input.pad.brand = match gamepad.vendor_id() {
            Some(SONY) => Brand::Playstation,
            Some(NINTENDO) => Brand::Nintendo,
            _ => Brand::Xbox,
        };
    }
}

fn name_of(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => pad::SOUTH,
        Button::East => pad::EAST,
        Button::West => pad::WEST,
        Button::North => pad::NORTH,
        Button::DPadUp => pad::UP,
        Button::DPadDown => pad::DOWN,
        Button::DPadLeft => pad::LEFT,
        Button::DPadRight => pad::RIGHT,
        Button::LeftTrigger => pad::LEFT_BUMPER,
        Button::RightTrigger => pad::RIGHT_BUMPER,
        Button::LeftTrigger2 => pad::LEFT_TRIGGER,
        Button::RightTrigger2 => pad::RIGHT_TRIGGER,
        Button::LeftThumb => pad::LEFT_STICK,
        Button::RightThumb => pad::RIGHT_STICK,
        Button::Select => pad::SELECT,
        Button::Start => pad::START,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
