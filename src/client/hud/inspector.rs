//! Which body the side bar is about: the one that is pinned, or the one that the cursor is on or has just left.

use super::facts::Sheet;
use super::side_bar::{Subject, side_bar};
use crate::base::{BodyId, Vec2};
use crate::client::art::Rect;
use crate::client::input::Bind;
use crate::client::interaction::Interaction;
use crate::client::ui::Ui;
use crate::sim::{Body, BodyFilter, Traits, World};

/// The side bar stays this long after the cursor leaves, so that the cursor can get to its buttons.
const LINGER_SECONDS: f32 = 1.6;
/// The cursor must rest this long on another body to change the side bar, so that crossing one does not.
const DWELL_SECONDS: f32 = 0.25;
/// How many tiles the cursor may miss a creature by.
const CURSOR_REACH: f32 = 0.3;

#[derive(Default)]
pub struct Inspector {
    /// What the cursor was last on.
    shown: Option<BodyId>,
    shown_seconds_left: f32,
    under_cursor: Option<BodyId>,
    seconds_under_cursor: f32,
}

impl Inspector {
    pub fn track_cursor(
        &mut self,
        ui: &Ui,
        world: &World,
        cursor: Vec2,
        interaction: &mut Interaction,
    ) {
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

        let takes_over = self.seconds_under_cursor >= DWELL_SECONDS
            || self.shown.is_none()
            || self.shown == under_cursor;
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

    /// The side bar of a run that is being played. `preview` is about what is held, and comes first.
    pub fn show(
        &self,
        ui: &mut Ui,
        world: &World,
        space: Rect,
        preview: Option<&Sheet>,
        interaction: &mut Interaction,
    ) {
        interaction.is_on_side_bar = false;
        if let Some(sheet) = preview {
            side_bar(ui, world, space, sheet, Subject::Preview, interaction);
        } else if let Some(body) = self.subject(world, interaction) {
            let sheet = Sheet::of(world, body);
            side_bar(ui, world, space, &sheet, Subject::Played(body), interaction);
        }
    }

    /// The side bar without its orders, for watching.
    pub fn show_read_only(
        &self,
        ui: &mut Ui,
        world: &World,
        space: Rect,
        interaction: &mut Interaction,
    ) {
        interaction.is_on_side_bar = false;
        if let Some(body) = self.subject(world, interaction) {
            let sheet = Sheet::of(world, body);
            side_bar(
                ui,
                world,
                space,
                &sheet,
                Subject::Watched(body),
                interaction,
            );
        }
        if ui.pressed(Bind::Use) {
            self.toggle_pin(interaction);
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
    world
        .obstacles()
        .occupant(cursor.tile())
        .or(creature.map(|member| member.id))
}
