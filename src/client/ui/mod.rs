//! A few immediate-mode widgets. They draw to a canvas and name what can be clicked, so screens need no window.

#[cfg(test)]
mod audit;
mod controls;
mod focus;
mod panel_animation;
mod prompts;
mod prose;
mod scaling;
mod words;

pub use panel_animation::PanelAnimation;
pub use scaling::Scaling;
pub use words::{Style, clock, roman};

use super::symbols::{Noise, Note};
use crate::base::{Id, Vec2};
use crate::client::art::{BLACK, Canvas, EDGE, Ink, PANEL, Rect, WELL};
use crate::client::input::{Bind, ESCAPE, Input, LEFT_BUTTON, Mode, Stop};
use crate::content::{Content, Look, OrbColour, Sound};
use crate::store::Settings;
use std::fmt::Display;

struct Tooltip {
    title: String,
    body: String,
    ink: Ink,
    /// What it must leave in sight.
    keeps_off: Option<Rect>,
}

/// A part of the HUD that is no button, but that a hint may point at.
#[derive(Clone, Copy, PartialEq)]
pub enum Landmark {
    Lives,
    Pressure,
    Special,
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub input: &'a mut Input,
    pub settings: Settings,
    /// Pixels in a unit.
    pub scale: f32,
    pub screen: Rect,
    pub pointer: Vec2,
    /// The time since the last frame.
    pub dt: f32,
    /// Off while drawing what lies under a panel.
    pub listening: bool,
    /// The pointer is on the interface, not on the world.
    pub is_covered: bool,
    /// The place of each veil among the canvas's quads.
    veils: Vec<usize>,
    /// What the directions will move in the next frame. Under a veil it is always a menu's focus.
    pub mode: Mode,
    stops: focus::Stops,
    pub buttons: Vec<(String, Rect)>,
    pub landmarks: Vec<(Landmark, Rect)>,
    /// What was hidden of the field in the last frame. The field is drawn first, so it must go by that.
    pub covers_before: Vec<Rect>,
    pub sounds: Vec<(Id<Sound>, f32)>,
    pub note: Option<Note>,
    tooltip: Option<Tooltip>,
    #[cfg(test)]
    pub audit: audit::Audit,
}

impl<'a> Ui<'a> {
    pub fn new(
        canvas: &'a mut Canvas,
        input: &'a mut Input,
        settings: &Settings,
        dt: f32,
    ) -> Ui<'a> {
        input.notice_moved_pointer();
        let scaling = Scaling::of(canvas.size, input.density);
        let scale = scaling.pixels_a_unit(settings.interface_scale);
        let screen = Rect::new(0.0, 0.0, canvas.size.x / scale, canvas.size.y / scale);
        let pointer = input.pointer * (1.0 / scale);

        Ui {
            covers_before: std::mem::take(&mut input.covers),
            canvas,
            input,
            settings: settings.clone(),
            scale,
            screen,
            pointer,
            dt,
            listening: true,
            is_covered: false,
            veils: Vec::new(),
            mode: Mode::Field,
            stops: focus::Stops::default(),
            buttons: Vec::new(),
            landmarks: Vec::new(),
            sounds: Vec::new(),
            note: None,
            tooltip: None,
            #[cfg(test)]
            audit: Default::default(),
        }
    }

    pub fn content(&self) -> &'static Content {
        self.canvas.content
    }

    pub fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        self.say_for_pad(key, values)
            .unwrap_or_else(|| self.content().text.fill(key, values))
    }

    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }

    pub fn sound(&mut self, noise: Noise) {
        self.sounds.push((noise.id(), 1.0));
    }

    pub fn pressed(&mut self, bind: Bind) -> bool {
        let button = bind.pad_button(&self.settings);
        self.listening
            && (self.input.take(bind.key(&self.settings))
                || button.is_some_and(|button| self.input.take(button)))
    }

    pub fn holds(&self, bind: Bind) -> bool {
        let button = bind.pad_button(&self.settings);
        self.input.held.contains(bind.key(&self.settings))
            || button.is_some_and(|button| self.input.held.contains(button))
    }

    pub fn escaped(&mut self) -> bool {
        self.listening && self.input.take(ESCAPE)
    }

    pub fn hovers(&self, rect: Rect) -> bool {
        self.listening && rect.contains(self.pointer)
    }

    pub fn clicked(&mut self, name: impl Into<String>, rect: Rect) -> bool {
        if self.listening {
            let name = name.into();
            self.buttons.push((name.clone(), rect));
            self.stops.buttons.push(Stop { name, rect });
        }
        self.is_covered |= self.hovers(rect);
        let clicked = (self.hovers(rect) && self.input.take(LEFT_BUTTON)) || self.confirmed(rect);
        if clicked {
            self.sound(Noise::Click);
        }
        clicked
    }

    /// The wheel's notches over a rectangle, which nothing else then sees.
    pub fn scrolled(&mut self, rect: Rect) -> f32 {
        if self.hovers(rect) {
            self.input.focus.has_scrolled |= self.input.wheel != 0.0;
            std::mem::take(&mut self.input.wheel)
        } else {
            0.0
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, ink: Ink) {
        self.canvas
            .rounded(rect.scaled(self.scale), radius * self.scale, None, ink);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, ink: Ink) {
        #[cfg(test)]
        self.audit.plate(rect, self.screen);
        self.canvas.rounded(
            rect.scaled(self.scale),
            radius * self.scale,
            Some(width * self.scale),
            ink,
        );
    }

    /// A tinted box with an outline of the same colour.
    pub fn frame(&mut self, rect: Rect, radius: f32, ink: Ink, is_lit: bool) {
        self.fill(
            rect,
            radius,
            PANEL.mix(ink, if is_lit { 0.2 } else { 0.05 }),
        );
        self.outline(
            rect,
            radius,
            if is_lit { 2.0 } else { 1.0 },
            if is_lit { ink } else { EDGE.mix(ink, 0.45) },
        );
    }

    /// Keeps the words on the field out from under a part of the interface.
    pub fn cover(&mut self, rect: Rect) {
        self.input.covers.push(rect);
    }

    /// Returns the room inside it.
    pub fn panel(&mut self, rect: Rect, padding: f32) -> Rect {
        self.cover(rect);
        self.is_covered |= rect.contains(self.pointer);
        self.fill(rect, 9.0, PANEL.fade(0.98));
        self.outline(rect, 9.0, 1.0, EDGE);
        #[cfg(test)]
        if self.is_veiled() {
            self.audit.sheet(rect);
        }
        rect.inset(padding)
    }

    /// Dims whatever was drawn before.
    pub fn veil(&mut self, rect: Rect, opacity: f32) {
        self.is_covered = true;
        self.veils.push(self.canvas.quads.len());
        self.stops = focus::Stops::default();
        self.canvas
            .fill(rect.scaled(self.scale), BLACK.fade(opacity));
        self.float();
    }

    /// Shows a screen that is a picture as large as the window allows, whatever the interface's scale. Call it after
    /// the screen's veil.
    pub fn full_size<T>(&mut self, show: impl FnOnce(&mut Ui) -> T) -> T {
        let usual = self.scale;
        self.change_scale(Scaling::of(self.canvas.size, self.input.density).largest);
        #[cfg(test)]
        self.audit.sheet(self.screen);
        let result = show(self);
        self.change_scale(usual);
        result
    }

    fn change_scale(&mut self, scale: f32) {
        let ratio = self.scale / scale;
        self.scale = scale;
        self.screen = Rect::between(Vec2::ZERO, self.canvas.size * (1.0 / scale));
        self.pointer = self.input.pointer * (1.0 / scale);
        for (_, rect) in &mut self.buttons {
            *rect = rect.scaled(ratio);
        }
        let stops = self.stops.buttons.iter_mut();
        for stop in stops.chain(&mut self.stops.readings) {
            stop.rect = stop.rect.scaled(ratio);
        }
        self.float();
    }

    pub fn is_veiled(&self) -> bool {
        !self.veils.is_empty()
    }

    /// Says that what comes next is meant to cover what came before, which the layout test otherwise refuses.
    pub fn float(&mut self) {
        #[cfg(test)]
        self.audit.new_layer();
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        self.canvas
            .line(from * self.scale, to * self.scale, width * self.scale, ink);
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, ink: Ink) {
        self.canvas
            .dashes(from * self.scale, to * self.scale, 1.2 * self.scale, ink);
    }

    /// A look that fills a square's shorter side.
    pub fn icon(&mut self, look: Id<Look>, rect: Rect, opacity: f32) {
        self.canvas.icon(
            look,
            rect.centre() * self.scale,
            rect.w.min(rect.h) / 2.0 * self.scale,
            opacity,
        );
    }

    pub fn tinted(&mut self, look: Id<Look>, rect: Rect, facing: Vec2, ink: Ink) {
        self.canvas.sprite(
            look,
            rect.centre() * self.scale,
            Vec2::splat(rect.w.min(rect.h) / 2.0 * self.scale),
            facing,
            ink,
        );
    }

    pub fn orb(&mut self, colour: OrbColour, centre: Vec2, radius: f32) {
        self.canvas
            .orb(colour, centre * self.scale, radius * self.scale, 1.0);
    }

    pub fn bar(&mut self, rect: Rect, share: f32, ink: Ink) {
        self.fill(rect, rect.h / 2.0, WELL);
        if share > 0.0 {
            self.fill(
                Rect {
                    w: (rect.w * share.min(1.0)).max(rect.h),
                    ..rect
                },
                rect.h / 2.0,
                ink,
            );
        }
    }

    pub fn tooltip(&mut self, over: Rect, title: &str, body: impl FnOnce() -> String, ink: Ink) {
        self.focus_stop(title, over);
        if self.hovers(over) {
            self.hover_tip(title, body(), ink);
        }
    }

    fn hover_tip(&mut self, title: &str, body: String, ink: Ink) {
        self.tooltip = Some(Tooltip {
            title: title.into(),
            body,
            ink,
            keeps_off: None,
        });
    }

    /// After the tooltips of a row of prices: whichever of them shows goes over or under `area`, not on it.
    pub fn keep_tooltip_off(&mut self, area: Rect) {
        if self.hovers(area)
            && let Some(tooltip) = &mut self.tooltip
        {
            tooltip.keeps_off = Some(area);
        }
    }

    pub fn landmark(&mut self, landmark: Landmark, rect: Rect) {
        self.landmarks.push((landmark, rect));
    }

    /// Moves the focus, and draws what goes over everything.
    pub fn finish(&mut self) {
        let focused = self.move_focus();
        self.show_prompts();
        self.show_tooltip(focused.unwrap_or(Rect::around(self.pointer, 0.0, 0.0)));
    }

    fn show_tooltip(&mut self, beside: Rect) {
        let Some(Tooltip {
            title,
            body,
            ink,
            keeps_off,
        }) = self.tooltip.take()
        else {
            return;
        };
        let width = 340.0;
        let style = Style::BODY;
        let notes = self.footnotes(&body);
        let notes_height = match self.height_of(&notes, width - 24.0, Style::SMALL) {
            0.0 => 0.0,
            height => height + 8.0,
        };
        let body_height = self.height_of(&body, width - 24.0, style);
        let height = 46.0 + (body_height + notes_height).min(self.screen.h - 60.0);
        let place = |near: f32, far: f32, size: f32, room: f32| {
            if far + 18.0 + size < room {
                far + 18.0
            } else {
                (near - size - 12.0).max(4.0)
            }
        };
        let mut rect = Rect::new(
            place(beside.x, beside.right(), width, self.screen.w),
            place(beside.y, beside.bottom(), height, self.screen.h),
            width,
            height,
        );
        if let Some(area) = keeps_off {
            // What stands beside the area is often the preview of the thing pointed at.
            rect.x = rect.x.min(area.right() - width).max(4.0);
            rect.y = if area.y > height + 8.0 {
                area.y - height - 6.0
            } else {
                (area.bottom() + 6.0).min(self.screen.h - height)
            };
        }
        self.float();
        self.frame(rect, 8.0, ink, false);
        let mut inside = rect.inset(12.0);
        self.text(inside.cut_top(22.0), &title, Style::STRONG.ink(ink));
        let mut foot = inside.cut_bottom(notes_height);
        self.paragraph(&mut inside, &body, style);
        foot.cut_top(notes_height.min(8.0));
        self.paragraph(&mut foot, &notes, Style::SMALL);
    }
}
