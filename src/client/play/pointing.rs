//! Pointing without a mouse: aiming with a stick, the tile cursor, and the focus on the HUD. Each only puts the pointer
//! somewhere, and the rest of the run takes it for a mouse.

use crate::base::{BodyId, Vec2};
use crate::client::art::{Rect, WHITE};
use crate::client::input::{Bind, Device, LEFT_BUTTON, Mode, RIGHT_BUTTON};
use crate::client::interaction::{Held, Interaction};
use crate::client::scene::Camera;
use crate::client::ui::Ui;
use crate::sim::Terrain;

/// How far from the player a stick aims, and how far off the tile cursor appears, in tiles.
const AIM_TILES: f32 = 5.0;
const FIRST_CURSOR_TILES: f32 = 3.0;
/// Zoomed in, a stick aims no further than this share of the screen's height, or it would point at the HUD.
const MOST_AIM_OF_HEIGHT: f32 = 0.25;
/// In tiles a second, at a full push.
const CURSOR_SPEED: f32 = 16.0;
/// The room that the tile cursor leaves at the foot of the field, without and with the build bar, in units.
const ABOVE_DECK: f32 = 40.0;
const ABOVE_BUILD_BAR: f32 = 144.0;

/// The focus is on the HUD.
struct Toolbar {
    /// The start of the name of the button that it begins on.
    start: &'static str,
    /// It closes as soon as something else is in hand.
    held: Option<Held>,
    /// It pinned the side bar, to keep that in reach.
    has_pinned: bool,
}

pub struct Pointing {
    /// The way that the right stick was last pushed.
    aim: Vec2,
    /// On the map, and not yet rounded to a tile.
    tile_cursor: Option<Vec2>,
    /// The tile cursor is up with nothing in hand.
    is_looking: bool,
    toolbar: Option<Toolbar>,
    had_build_bar: bool,
}

impl Default for Pointing {
    fn default() -> Pointing {
        Pointing {
            aim: Vec2::new(0.0, -1.0),
            tile_cursor: None,
            is_looking: false,
            toolbar: None,
            had_build_bar: false,
        }
    }
}

impl Pointing {
    pub fn mode(&self) -> Mode {
        match (&self.toolbar, self.tile_cursor) {
            (Some(_), _) => Mode::Toolbar,
            (None, Some(_)) => Mode::TileCursor,
            (None, None) => Mode::Field,
        }
    }

    /// Opens and closes the toolbar and the tile cursor. `subject` is what the side bar is about.
    pub fn read_input(
        &mut self,
        ui: &mut Ui,
        interaction: &mut Interaction,
        subject: Option<BodyId>,
    ) {
        let has_new_build_bar = interaction.shows_build_bar && !self.had_build_bar;
        self.had_build_bar = interaction.shows_build_bar;
        if ui.input.device == Device::Mouse {
            self.toolbar = None;
            self.is_looking = false;
        }
        self.is_looking &= interaction.held.is_none();
        // A right click frees a tower that is being aimed, and a gamepad has only its way back for that.
        if ui.uses_pad() && matches!(interaction.held, Some(Held::Aim(_))) && ui.escaped() {
            ui.input.pressed = Some(RIGHT_BUTTON.into());
        }

        if let Some(toolbar) = &self.toolbar {
            // On a keyboard the toolbar's key is the one that chooses.
            let is_dismissed = ui.escaped() || (ui.uses_pad() && ui.pressed(Bind::Toolbar));
            if is_dismissed || interaction.held != toolbar.held || interaction.panel.is_some() {
                if toolbar.has_pinned {
                    interaction.pinned = None;
                }
                interaction.shows_build_bar &= !is_dismissed;
                self.toolbar = None;
            }
        } else if has_new_build_bar && ui.input.device != Device::Mouse {
            self.open_toolbar(ui, interaction, "buy.", None);
        } else if self.is_looking && subject.is_some() && ui.input.take(LEFT_BUTTON) {
            self.open_toolbar(ui, interaction, "side.", subject);
        } else if self.is_looking && ui.escaped() {
            self.is_looking = false;
        } else if interaction.pinned.is_some() && ui.pressed(Bind::Toolbar) {
            self.open_toolbar(ui, interaction, "side.", None);
        } else if ui.pressed(Bind::Toolbar) {
            self.open_toolbar(ui, interaction, "card.", subject);
        } else if ui.pressed(Bind::Cursor) {
            self.is_looking = !self.is_looking;
            leave_the_mouse(ui);
        }
        if let Some(toolbar) = &self.toolbar {
            ui.prefer(toolbar.start);
        }
    }

    fn open_toolbar(
        &mut self,
        ui: &mut Ui,
        interaction: &mut Interaction,
        start: &'static str,
        pin: Option<BodyId>,
    ) {
        leave_the_mouse(ui);
        interaction.pinned = pin.or(interaction.pinned);
        self.toolbar = Some(Toolbar {
            start,
            held: interaction.held,
            has_pinned: pin.is_some(),
        });
    }

    /// Where on the map the player points. Unless that is by the mouse or the focus, the pointer is put there.
    pub fn cursor(
        &mut self,
        ui: &mut Ui,
        interaction: &Interaction,
        camera: &Camera,
        player: Vec2,
        field: Rect,
    ) -> Vec2 {
        if self.toolbar.is_some() {
            return camera.to_world(ui.input.pointer);
        }
        let stick = ui.input.pad.right_stick;
        let wants_tiles = interaction.held.is_some() || self.is_looking;
        let cursor = if wants_tiles && ui.input.device != Device::Mouse {
            let start = self
                .tile_cursor
                .unwrap_or(player + self.aim * FIRST_CURSOR_TILES);
            let step = ui
                .input
                .take_direction()
                .map_or(Vec2::ZERO, |way| way.vector());
            let moved = start + step + stick * (stick.length() * CURSOR_SPEED * ui.dt);
            let kept = keep_in_view(moved, ui, interaction, camera, field);
            self.tile_cursor = Some(kept);
            kept.tile().centre()
        } else if ui.uses_pad() {
            self.tile_cursor = None;
            if stick != Vec2::ZERO {
                self.aim = stick.unit();
            }
            let in_view = ui.canvas.size.y * MOST_AIM_OF_HEIGHT / camera.tile;
            player + self.aim * AIM_TILES.min(in_view)
        } else {
            self.tile_cursor = None;
            ui.input.give_pointer_back();
            ui.pointer = ui.input.pointer * (1.0 / ui.scale);
            return camera.to_world(ui.input.pointer);
        };
        ui.input.place_pointer(camera.to_screen(cursor));
        ui.pointer = ui.input.pointer * (1.0 / ui.scale);
        cursor
    }

    /// Brackets round the tile, or sights where the stick aims.
    pub fn draw(&self, ui: &mut Ui, camera: &Camera) {
        let centre = ui.pointer;
        let half = camera.tile / ui.scale / 2.0;
        match self.mode() {
            Mode::TileCursor => {
                for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                    let corner = centre + Vec2::new(x, y) * half;
                    ui.line(
                        corner,
                        corner - Vec2::new(x, 0.0) * (half * 0.6),
                        2.0,
                        WHITE,
                    );
                    ui.line(
                        corner,
                        corner - Vec2::new(0.0, y) * (half * 0.6),
                        2.0,
                        WHITE,
                    );
                }
            }
            Mode::Field if ui.uses_pad() => {
                let is_aiming = ui.input.pad.right_stick != Vec2::ZERO;
                let ink = WHITE.fade(if is_aiming { 0.9 } else { 0.3 });
                ui.canvas
                    .ring(centre * ui.scale, 7.0 * ui.scale, 1.5 * ui.scale, ink);
                ui.canvas.disc(centre * ui.scale, 1.5 * ui.scale, ink);
            }
            _ => {}
        }
    }
}

fn leave_the_mouse(ui: &mut Ui) {
    if ui.input.device == Device::Mouse {
        ui.input.device = Device::Keys;
    }
}

/// On the map, and clear of the HUD, which would take its clicks.
fn keep_in_view(
    at: Vec2,
    ui: &Ui,
    interaction: &Interaction,
    camera: &Camera,
    mut field: Rect,
) -> Vec2 {
    field.cut_bottom(if interaction.shows_build_bar {
        ABOVE_BUILD_BAR
    } else {
        ABOVE_DECK
    });
    let pixels = field.scaled(ui.scale).inset(camera.tile / 2.0);
    let least = camera.to_world(pixels.at(0.0, 0.0));
    let most = camera.to_world(pixels.at(1.0, 1.0));
    Terrain::clamp(Vec2::new(
        at.x.max(least.x).min(most.x),
        at.y.max(least.y).min(most.y),
    ))
}
