//! What the player has in hand and in view, and how keys and clicks on the field become orders.

use super::placing::Preview;
use crate::base::{BodyId, Id, Ticks, Tile, Vec2};
use crate::client::art::{CYAN, PANEL, RED, Rect, WHITE, YELLOW};
use crate::client::hud::{self, Sheet, Subject};
use crate::client::input::Bind;
use crate::client::scene::Camera;
use crate::client::seat::ME;
use crate::client::symbols::Noise;
use crate::client::ui::{Style, Ui};
use crate::content::{Boss, Part, Shape, number};
use crate::sim::{Body, Controls, Event, Order, Sieve, Spot, Traits, World};
use std::collections::VecDeque;

/// The side bar stays this long after the cursor leaves, so that the cursor can get to its buttons.
const LINGER: f32 = 1.6;
/// The cursor must rest this long on another body to change the side bar, so that crossing one does not.
const DWELL: f32 = 0.25;
/// A dummy's damage a second is the mean over this many seconds.
const DUMMY_WINDOW: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Card(usize),
    Ware(Part),
    Empower,
    Mend,
    Demolish,
    /// The next click aims this tower.
    Aim(Tile),
    // The rest are the sandbox's.
    Free(Part, u8),
    Enemies(Id<Shape>, u8, u16),
    Dummy,
    Boss(Id<Boss>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Forge,
    Trees,
    Gear,
    Map,
    Sandbox,
    Pause,
}

impl Panel {
    pub fn key(self) -> Option<Bind> {
        match self {
            Panel::Forge => Some(Bind::Forge),
            Panel::Trees => Some(Bind::Trees),
            Panel::Gear => Some(Bind::Gear),
            Panel::Map => Some(Bind::Map),
            Panel::Sandbox => Some(Bind::Build),
            Panel::Pause => None,
        }
    }
}

#[derive(Default)]
pub struct Desk {
    pub orders: Vec<Order>,
    pub held: Option<Held>,
    pub(super) turned: bool,
    pub panel: Option<Panel>,
    pub shows_build_bar: bool,
    pub pinned: Option<BodyId>,
    /// What the cursor was last on, and for how much longer it is shown.
    pub(super) hovered: Option<(BodyId, f32)>,
    /// What the cursor is on now, and for how long it has been.
    under_cursor: Option<(BodyId, f32)>,
    pub is_on_side_bar: bool,
    pub side_scroll: usize,
    pub tree_tab: usize,
    pub(super) caption: Option<(String, String)>,
    /// The tiles that this drag has already acted on.
    pub(super) dragged: Option<Vec<Tile>>,
    /// The attack and special buttons went down on the field, not on the interface.
    firing: [bool; 2],
    pub(super) steered_at: Option<Ticks>,
    refusal: Option<(String, f32)>,
    dummy_hits: VecDeque<(Ticks, BodyId, f32)>,
}

impl Desk {
    pub fn hold(&mut self, held: Held) {
        self.held = Some(held).filter(|_| self.held != Some(held));
    }

    /// Opens a panel, or with none, opens or shuts the build bar.
    pub fn open(&mut self, ui: &mut Ui, panel: Option<Panel>) {
        (self.panel, self.shows_build_bar, self.held) =
            (panel, self.shows_build_bar ^ panel.is_none(), None);
        ui.sound(Noise::Panel);
    }

    pub fn witness(&mut self, world: &World, event: &Event) {
        match *event {
            Event::Refused(ME, why) => {
                self.refusal = Some((why.explain(&world.content().text), 1.6))
            }
            Event::Hit { target, amount, .. }
                if world.bodies.get(target).is_some_and(Body::is_dummy) =>
            {
                self.dummy_hits.push_back((world.now, target, amount))
            }
            _ => {}
        }
    }

    pub(super) fn controls(&self, ui: &Ui, cursor: Vec2) -> Controls {
        let holds_arrow = |bind: Bind| {
            bind.arrow(&ui.settings)
                .is_some_and(|arrow| ui.input.held.contains(arrow))
        };
        let pushes = |bind| i8::from(ui.holds(bind) || holds_arrow(bind));
        let walk = (
            pushes(Bind::Right) - pushes(Bind::Left),
            pushes(Bind::Down) - pushes(Bind::Up),
        );
        Controls {
            walk,
            aim: Spot::near(cursor),
            attack: self.firing[0],
            special: self.firing[1],
        }
    }

    /// Whatever input the interface did not take.
    pub(super) fn work_the_field(
        &mut self,
        ui: &mut Ui,
        world: &World,
        cursor: Vec2,
        preview: Option<&Preview>,
    ) {
        self.notice(ui, world, cursor);
        if ui.escaped() {
            let had_something = self.held.take().is_some()
                || self.pinned.take().is_some()
                || std::mem::take(&mut self.shows_build_bar);
            self.panel = (!had_something).then_some(Panel::Pause);
        }
        self.use_held(ui, world, cursor, preview);
        for (firing, bind) in self.firing.iter_mut().zip([Bind::Attack, Bind::Special]) {
            *firing = (*firing && ui.holds(bind)) || (!ui.is_covered && ui.pressed(bind));
        }
        let tile = cursor.tile();
        let rebuild = if world.ghost_at(tile).is_some() {
            Order::Rebuild(tile)
        } else {
            Order::RebuildNearby
        };
        for (bind, order) in [
            (Bind::Dash, Order::Dash),
            (Bind::Orb, Order::ToggleOrb),
            (Bind::Rebuild, rebuild),
        ] {
            self.orders.extend(ui.pressed(bind).then_some(order));
        }
        [
            (Bind::Empower, Held::Empower),
            (Bind::Mend, Held::Mend),
            (Bind::Demolish, Held::Demolish),
        ]
        .into_iter()
        .filter(|&(bind, _)| ui.pressed(bind))
        .for_each(|(_, tool)| self.hold(tool));
        self.turned ^= ui.pressed(Bind::Rotate);
        if ui.pressed(Bind::NextMutation) {
            let waiting = world
                .bodies
                .ids_where(|body| body.tower().is_some_and(|tower| tower.offer.is_some()));
            self.pinned = waiting
                .iter()
                .skip_while(|&&id| Some(id) != self.pinned)
                .nth(1)
                .or(waiting.first())
                .copied();
        }
        if ui.pressed(Bind::Use) {
            match world.player(ME).form {
                Some(form) if form.by_choice => self.orders.push(Order::EndTransform),
                _ => self.pin_what_is_pointed_at(),
            }
        }
    }

    /// Or unpins it, if it is pinned already.
    fn pin_what_is_pointed_at(&mut self) {
        self.pinned = self
            .under_cursor
            .or(self.hovered)
            .map(|(id, _)| id)
            .filter(|&id| Some(id) != self.pinned);
    }

    /// Keeps track of what the cursor is on.
    pub fn notice(&mut self, ui: &Ui, world: &World, cursor: Vec2) {
        let creature = world
            .crowds
            .creatures
            .nearest(
                0.3,
                cursor,
                Sieve::any(Traits::HORDE | Traits::KEEPER),
                |_| true,
            )
            .map(|member| member.id);
        let under = world
            .lots
            .occupant(cursor.tile())
            .or(creature)
            .filter(|_| !ui.is_covered);
        let so_far = |id| {
            self.under_cursor
                .filter(|&(last, _)| last == id)
                .map_or(0.0, |(_, time)| time + ui.dt)
        };
        self.under_cursor = under.map(|id| (id, so_far(id)));
        let fading = if self.is_on_side_bar { 0.0 } else { ui.dt };
        let shown = self
            .hovered
            .map(|(id, left)| (id, left - fading))
            .filter(|&(id, left)| left > 0.0 && world.bodies.get(id).is_some());
        let takes_over = |&(id, time): &(BodyId, f32)| {
            time >= DWELL || shown.is_none_or(|(shown, _)| shown == id)
        };
        self.hovered = self
            .under_cursor
            .filter(takes_over)
            .map(|(id, _)| (id, LINGER))
            .or(shown);
        self.pinned = self.pinned.filter(|&id| world.bodies.get(id).is_some());
    }

    pub(super) fn subject<'a>(&self, world: &'a World) -> Option<&'a Body> {
        world
            .bodies
            .get(self.pinned.or(self.hovered.map(|(id, _)| id))?)
    }

    pub(super) fn show_side_bar(
        &mut self,
        ui: &mut Ui,
        world: &World,
        space: Rect,
        preview: Option<&Preview>,
    ) {
        self.is_on_side_bar = false;
        match (preview, self.subject(world)) {
            (Some(preview), _) => {
                hud::side_bar(ui, world, space, &preview.sheet, Subject::Preview, self)
            }
            (None, Some(body)) => hud::side_bar(
                ui,
                world,
                space,
                &Sheet::of(world, body),
                Subject::Played(body),
                self,
            ),
            (None, None) => {}
        }
    }

    /// The side bar without its orders, for watching.
    pub fn inspect(&mut self, ui: &mut Ui, world: &World, space: Rect) {
        self.is_on_side_bar = false;
        self.subject(world).into_iter().for_each(|body| {
            hud::side_bar(
                ui,
                world,
                space,
                &Sheet::of(world, body),
                Subject::Watched(body),
                self,
            )
        });
        if ui.pressed(Bind::Use) {
            self.pin_what_is_pointed_at();
        }
    }

    pub(super) fn show_refusal(&mut self, ui: &mut Ui) {
        self.refusal = self
            .refusal
            .take()
            .map(|(words, left)| (words, left - ui.dt))
            .filter(|&(_, left)| left > 0.0);
        if let Some((words, left)) = &self.refusal {
            let width = ui.width_of(words, Style::BODY) + 20.0;
            let rect = Rect::around(
                Vec2::new(
                    ui.pointer
                        .x
                        .clamp(width / 2.0, (ui.screen.w - width / 2.0).max(width / 2.0)),
                    (ui.pointer.y - 56.0).max(14.0),
                ),
                width,
                26.0,
            );
            ui.float();
            ui.fill(rect, 6.0, PANEL.mix(RED, 0.25).fade(left * 3.0));
            ui.text(
                rect,
                words,
                Style::BODY.ink(WHITE.fade(left * 3.0)).centred(),
            );
        }
    }

    /// What an exhibit is about, or what is wrong with the files that were just saved.
    pub(super) fn show_caption(&self, ui: &mut Ui, field: Rect, error: Option<&str>) {
        let fault = error.map(|error| (ui.word("trouble.reload"), error.to_owned()));
        let Some((title, words)) = fault
            .as_ref()
            .or(self.caption.as_ref())
            .filter(|_| self.panel.is_none())
        else {
            return;
        };
        let (width, ink) = if error.is_some() {
            (640.0, RED)
        } else {
            (520.0, CYAN)
        };
        let rect = Rect::new(
            field.right() - width,
            field.y,
            width,
            44.0 + ui.height_of(words, width - 24.0, Style::BODY).min(300.0),
        );
        let mut room = ui.panel(rect, 10.0);
        ui.text(room.cut_top(22.0), title, Style::STRONG.ink(ink));
        ui.paragraph(&mut room, words, Style::BODY);
    }

    pub(super) fn label_dummies(&mut self, ui: &mut Ui, world: &World, camera: &Camera) {
        self.dummy_hits
            .retain(|&(at, ..)| at <= world.now && (world.now - at).seconds() < DUMMY_WINDOW);
        for dummy in world.bodies.iter().filter(|body| body.is_dummy()) {
            let damage: f32 = self
                .dummy_hits
                .iter()
                .filter(|hit| hit.1 == dummy.id)
                .map(|hit| hit.2)
                .sum();
            let words = ui.say("side.a_second", &[&number(damage / DUMMY_WINDOW + 0.0)]);
            ui.canvas.caption(
                &words,
                camera.to_screen(dummy.pos + Vec2::new(0.0, 0.9)),
                15.0 * ui.scale,
                YELLOW,
            );
        }
    }
}
