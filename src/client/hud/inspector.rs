//! Which body the side bar is about: the one that is pinned, or the one that the cursor is on or has just left.

use super::Layout;
use super::facts::Sheet;
use super::side_bar::{Subject, side_bar};
use crate::base::{BodyId, Vec2};
use crate::client::art::Rect;
use crate::client::input::{Bind, Mode};
use crate::client::interaction::Interaction;
use crate::client::scene::Camera;
use crate::client::ui::Ui;
use crate::sim::{Body, BodyFilter, Traits, World};

/// The side bar stays this long after the cursor leaves, so that the cursor can get to its buttons.
const LINGER_SECONDS: f32 = 1.6;
/// The cursor must rest this long on another body to change the side bar, so that crossing one does not.
const DWELL_SECONDS: f32 = 0.25;
/// How many tiles the cursor may miss a creature by.
const CURSOR_REACH: f32 = 0.3;
/// A cursor that has been still for this long is pointing at nothing, whatever passes under it.
const RESTING_SECONDS: f32 = 0.6;
/// The side bar keeps this many tiles from the middle of what it is about.
const CLEARANCE_TILES: f32 = 2.0;

#[derive(Default)]
pub struct Inspector {
    /// What the cursor was last on.
    shown: Option<BodyId>,
    shown_seconds_left: f32,
    under_cursor: Option<BodyId>,
    seconds_under_cursor: f32,
    last_pointer: Option<Vec2>,
    /// How much longer the cursor counts as pointing, since it last moved.
    seconds_to_rest: f32,
    has_crossed: bool,
    /// What the side bar covered in the last frame.
    pub extent: Option<Rect>,
}

impl Inspector {
    pub fn track_cursor(
        &mut self,
        ui: &Ui,
        world: &World,
        cursor: Vec2,
        interaction: &mut Interaction,
    ) {
        self.seconds_to_rest -= ui.dt;
        let last_pointer = self.last_pointer.replace(ui.pointer);
        if last_pointer.is_some_and(|last| last != ui.pointer) {
            self.seconds_to_rest = RESTING_SECONDS;
        }
        let under_cursor = if ui.is_covered {
            None
        } else {
            body_at(world, cursor)
        };
        if under_cursor == self.under_cursor {
            self.seconds_under_cursor += ui.dt;
        } else {
            self.under_cursor = under_cursor;
            self.seconds_under_cursor = 0.0;
        }

        if !interaction.is_on_side_bar {
            self.shown_seconds_left -= ui.dt;
        }
        let exists = |id: &BodyId| world.bodies().get(*id).is_some();
        self.shown = self.shown.filter(exists);
        if self.shown_seconds_left <= 0.0 {
            self.shown = None;
        }

        let is_pointing = self.seconds_to_rest > 0.0 || ui.input.mode != Mode::Field;
        let has_dwelt = self.seconds_under_cursor >= DWELL_SECONDS || self.shown.is_none();
        let takes_over = (is_pointing && has_dwelt) || self.shown == under_cursor;
        if under_cursor.is_some() && takes_over {
            self.shown = under_cursor;
            self.shown_seconds_left = LINGER_SECONDS;
        }
        interaction.pinned = interaction.pinned.filter(exists);
    }

    /// Pins what is pointed at, or unpins it if it is pinned already.
    pub fn toggle_pin(&self, interaction: &mut Interaction) {
        let pointed_at = self.under_cursor.or(self.shown);
        interaction.pinned = if pointed_at == interaction.pinned {
            None
        } else {
            pointed_at
        };
    }

    pub fn subject<'a>(&self, world: &'a World, interaction: &Interaction) -> Option<Body<'a>> {
        world.bodies().get(interaction.pinned.or(self.shown)?)
    }

    /// Whether the side bar is open on the left, where the notices go.
    pub fn is_on_the_left(&self) -> bool {
        self.has_crossed && self.extent.is_some()
    }

    /// The side bar of a run that is being played. `preview` is about what is held, and comes first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        world: &World,
        layout: &Layout,
        camera: &Camera,
        preview: Option<&Sheet>,
        interaction: &mut Interaction,
    ) {
        self.extent = if let Some(sheet) = preview {
            let cursor = camera.to_world(ui.input.pointer);
            let space = self.space_clear_of(cursor, ui, layout, camera, interaction);
            Some(side_bar(
                ui,
                world,
                space,
                sheet,
                Subject::Preview,
                interaction,
            ))
        } else if let Some(body) = self.subject(world, interaction) {
            let mut space = self.space_clear_of(body.pos, ui, layout, camera, interaction);
            // An offer borrows the room of the map, so that the stats that it would change stay in sight.
            if body.tower().is_some_and(|tower| tower.offer.is_some()) && !self.has_crossed {
                space.h = layout.minimap.bottom() - space.y;
            }
            let sheet = Sheet::of(world, body);
            Some(side_bar(
                ui,
                world,
                space,
                &sheet,
                Subject::Played(body),
                interaction,
            ))
        } else {
            None
        };
        interaction.is_on_side_bar = self.extent.is_some_and(|rect| ui.hovers(rect));
    }

    /// The side bar without its orders, for watching.
    pub fn show_read_only(
        &mut self,
        ui: &mut Ui,
        world: &World,
        layout: &Layout,
        camera: &Camera,
        interaction: &mut Interaction,
    ) {
        self.extent = self.subject(world, interaction).map(|body| {
            let space = self.space_clear_of(body.pos, ui, layout, camera, interaction);
            let sheet = Sheet::of(world, body);
            side_bar(
                ui,
                world,
                space,
                &sheet,
                Subject::Watched(body),
                interaction,
            )
        });
        interaction.is_on_side_bar = self.extent.is_some_and(|rect| ui.hovers(rect));
        if ui.pressed(Bind::Use) {
            self.toggle_pin(interaction);
        }
    }

    /// On the right, unless it would cover `subject` there. It never moves from under the pointer.
    fn space_clear_of(
        &mut self,
        subject: Vec2,
        ui: &Ui,
        layout: &Layout,
        camera: &Camera,
        interaction: &Interaction,
    ) -> Rect {
        if !interaction.is_on_side_bar {
            let x = camera.to_screen(subject).x / ui.scale;
            let reaches_its_place = x + CLEARANCE_TILES * camera.tile / ui.scale > layout.side.x;
            let stays = self.is_on_the_left() && x > ui.screen.w * 0.6;
            self.has_crossed = reaches_its_place || stays;
        }
        if self.has_crossed {
            Rect {
                x: layout.field.x,
                h: layout.vitals.y - layout.side.y - 6.0,
                ..layout.side
            }
        } else {
            layout.side
        }
    }
}

/// A structure, or else a creature.
fn body_at(world: &World, cursor: Vec2) -> Option<BodyId> {
    let anyone = BodyFilter::any(Traits::HORDE | Traits::KEEPER);
    let creature = world
        .crowds()
        .creatures
        .nearest(CURSOR_REACH, cursor, anyone, |_| true);
    // No search of the crowd finds a boss that is warded.
    let is_under_cursor = |boss: &Body| boss.pos.is_within(boss.radius + CURSOR_REACH, cursor);
    let boss = world.bosses().find(is_under_cursor);
    world
        .obstacles()
        .occupant(cursor.tile())
        .or(creature.map(|member| member.id))
        .or(boss.map(|boss| boss.id))
}
