//! Working any screen without a mouse. Every button and everything with a tooltip is a stop for the focus, which puts
//! the pointer on it, so a widget needs no code of its own for this.

use crate::base::Vec2;
use crate::client::art::{Rect, WHITE};
use crate::client::input::{Device, Direction, ENTER, Focus, Mode, Stop};
use crate::client::symbols::Noise;
use crate::client::ui::Ui;

const TAB: &str = "Tab";
/// How fast the right stick moves the pointer in a menu, in units a second.
const POINTER_SPEED: f32 = 750.0;

/// What a frame has offered the focus since its last veil.
#[derive(Default)]
pub(super) struct Stops {
    pub buttons: Vec<Stop>,
    pub readings: Vec<Stop>,
    preferred: Option<String>,
}

impl Ui<'_> {
    /// When this screen opens, the focus starts on the first button whose name begins so.
    pub fn prefer(&mut self, name: &str) {
        self.stops.preferred = Some(name.into());
    }

    /// Lets the focus rest on something that only answers while it is pointed at.
    pub fn focus_stop(&mut self, name: &str, rect: Rect) {
        if self.listening {
            let name = name.into();
            self.stops.readings.push(Stop { name, rect });
        }
    }

    pub fn is_focused(&self, rect: Rect) -> bool {
        self.input.shows_focus() && self.hovers(rect)
    }

    /// Whether a direction was pressed with the focus here. The focus then stays.
    pub fn stepped(&mut self, rect: Rect, direction: Direction) -> bool {
        self.is_focused(rect) && self.input.take(direction.key())
    }

    pub(super) fn confirmed(&mut self, rect: Rect) -> bool {
        self.is_focused(rect) && self.input.take(ENTER)
    }

    /// Moves the focus by whatever press no widget took. Returns what it is on, if that is to be shown.
    pub(super) fn move_focus(&mut self) -> Option<Rect> {
        if self.is_veiled() {
            self.mode = Mode::Menu;
        }
        // The frame that opens or closes a screen may hold the widgets of two.
        let was_focusing = std::mem::replace(&mut self.input.mode, self.mode).has_focus();
        if !self.mode.has_focus() {
            self.input.focus = Focus::default();
            return None;
        }
        if !was_focusing || self.points_freely() {
            return None;
        }
        let stops = self.take_stops();
        let direction = self.input.take_direction();
        let tabs = self.input.take(TAB);
        let is_waking = self.input.device == Device::Mouse;
        if is_waking && direction.is_none() && !tabs {
            self.input.focus = Focus::default();
            return None;
        }

        let focus = &mut self.input.focus;
        let is_new = focus.on.is_none();
        focus.settle(&stops, self.stops.preferred.as_deref());
        if is_waking {
            self.input.device = Device::Keys;
            if stops.iter().any(|stop| stop.rect.contains(self.pointer)) {
                focus.go_to_nearest(&stops, self.pointer);
            }
        } else if !is_new && let Some(direction) = direction {
            focus.step(&stops, direction, self.screen);
        } else if !is_new && tabs {
            focus.step_in_order(&stops);
        }
        let rect = focus.on.as_ref()?.rect;
        if direction.is_some() || tabs {
            self.sounds.push((Noise::Click.id(), 0.4));
        }
        self.input.place_pointer(rect.centre() * self.scale);
        let frame = rect.inset(-3.0).scaled(self.scale);
        self.canvas
            .rounded(frame, 9.0 * self.scale, Some(2.0 * self.scale), WHITE);
        Some(rect)
    }

    /// The buttons, and whatever else can be pointed at without pointing at one.
    fn take_stops(&mut self) -> Vec<Stop> {
        let mut stops = std::mem::take(&mut self.stops.buttons);
        for reading in std::mem::take(&mut self.stops.readings) {
            let centre = reading.rect.centre();
            let is_shared = |stop: &Stop| {
                stop.rect.contains(centre) || reading.rect.contains(stop.rect.centre())
            };
            if self.screen.contains(centre) && !stops.iter().any(is_shared) {
                stops.push(reading);
            }
        }
        stops
    }

    /// In a menu the right stick is a mouse, for what is better dragged or picked off a map.
    fn points_freely(&mut self) -> bool {
        let stick = self.input.pad.right_stick;
        let may_point = self.mode == Mode::Menu && self.input.device == Device::Pad;
        // A stick that is still aiming when a menu opens is not pointing in it.
        let focus = &mut self.input.focus;
        focus.stick_has_rested |= stick == Vec2::ZERO;
        let is_moving = stick != Vec2::ZERO && focus.stick_has_rested;
        focus.is_pointing_freely = may_point && (focus.is_pointing_freely || is_moving);
        if !focus.is_pointing_freely {
            return false;
        }
        let moved = self.pointer + stick * (stick.length() * POINTER_SPEED * self.dt);
        let at = Vec2::new(
            moved.x.clamp(0.0, self.screen.w),
            moved.y.clamp(0.0, self.screen.h),
        );
        let stops = self.take_stops();
        self.input.focus.go_to_nearest(&stops, at);
        self.input.place_pointer(at * self.scale);
        self.canvas.disc(at * self.scale, 2.5 * self.scale, WHITE);
        self.canvas
            .ring(at * self.scale, 9.0 * self.scale, 2.0 * self.scale, WHITE);
        true
    }
}
