//! Badges at the edge of the screen that point to the orb and to each waymark that is out of sight.

use super::Layout;
use super::waymarks::{Place, Waymark};
use crate::base::Vec2;
use crate::client::art::{GOLD, Ink, PANEL, RED, RIGHT, Rect, WHITE};
use crate::client::scene::Camera;
use crate::client::symbols::Icon;
use crate::client::ui::Ui;
use crate::sim::World;

/// The orb's badge blinks for this long after it is hurt.
const ORB_ALARM_SECONDS: f32 = 2.0;
const BADGE_RADIUS: f32 = 16.0;
/// Rifts are many, so theirs are smaller.
const RIFT_RADIUS: f32 = 11.0;
/// From the middle of one badge to the next, at the least.
const SPACING: f32 = 42.0;

/// Open rifts whose bearings have at least this cosine between them share a badge.
const SAME_SIDE: f32 = 0.9;

const CLEARANCE: f32 = 30.0;

/// Where badges may stand, and where some already do.
struct Edge<'a> {
    camera: &'a Camera,
    frame: Rect,
    /// The parts of the HUD that stand in the frame, each with a badge's room round it.
    obstacles: Vec<Rect>,
    taken: Vec<Vec2>,
}

/// `passing` is whatever covers the field just now besides the fixed parts of the HUD.
pub fn edge_arrows(
    ui: &mut Ui,
    world: &World,
    marks: &[Waymark],
    camera: &Camera,
    layout: &Layout,
    passing: [Option<Rect>; 2],
) {
    let field = layout.under_bosses(world);
    let fixed = [layout.minimap, layout.forecast];
    let obstacles = fixed.into_iter().chain(passing.into_iter().flatten());
    let mut edge = Edge {
        camera,
        frame: Rect::new(field.x, field.y, ui.screen.w - 2.0 * field.x, field.h).inset(26.0),
        obstacles: obstacles.map(|rect| rect.inset(-CLEARANCE)).collect(),
        taken: Vec::new(),
    };
    orb_badge(ui, world, &mut edge);
    let mut rift_sides: Vec<Vec2> = Vec::new();
    for mark in marks {
        let is_rift = mark.place == Place::Rift;
        let direction = (mark.pos - camera.centre).unit();
        let is_open_rift = is_rift && mark.countdown.is_none();
        if is_open_rift
            && rift_sides
                .iter()
                .any(|side| side.dot(direction) > SAME_SIDE)
        {
            continue;
        }
        let Some(at) = edge.claim(ui, mark.pos, !is_rift) else {
            continue;
        };
        if is_open_rift {
            rift_sides.push(direction);
        }
        let radius = if is_rift { RIFT_RADIUS } else { BADGE_RADIUS };
        let share = mark.countdown.map_or(1.0, |countdown| countdown.share);
        badge(ui, at, direction, radius, share, mark.ink);
        ui.tinted(
            mark.look,
            Rect::around(at, radius * 1.25, radius * 1.25),
            RIGHT,
            mark.ink,
        );
        let words = match mark.countdown {
            Some(countdown) => ui.say("field.seconds", &[&countdown.seconds.ceil()]),
            None if mark.place == Place::Home => ui.word("field.home"),
            None => continue,
        };
        let side = if direction.y > 0.0 { -1.0 } else { 1.0 };
        let beside = at + Vec2::new(0.0, side * (radius + 11.0));
        ui.cover(Rect::around(beside, radius * 3.0, 14.0));
        ui.canvas
            .caption(&words, beside * ui.scale, 12.0 * ui.scale, WHITE);
    }
}

fn orb_badge(ui: &mut Ui, world: &World, edge: &mut Edge) {
    let orb = world.gold_orb();
    let Some(at) = edge.claim(ui, orb.pos, true) else {
        return;
    };
    let direction = (orb.pos - edge.camera.centre).unit();
    let state = world.orb();
    if orb.unhurt_for(world.now()).seconds() < ORB_ALARM_SECONDS {
        let ink = RED.mix(GOLD, (ui.canvas.seconds * 12.0).sin().abs());
        badge(ui, at, direction, BADGE_RADIUS, 1.0, ink);
        ui.tinted(Icon::Warning.id(), Rect::around(at, 20.0, 20.0), RIGHT, ink);
    } else {
        badge(ui, at, direction, BADGE_RADIUS, state.light, GOLD);
        ui.canvas
            .living_orb(at * ui.scale, 8.0 * ui.scale, state.light, state.cracks);
    }
}

/// A dark disc with an arrow, in a ring that is `share` full.
fn badge(ui: &mut Ui, at: Vec2, direction: Vec2, radius: f32, share: f32, ink: Ink) {
    let scale = ui.scale;
    ui.cover(Rect::around(at, radius * 2.0, radius * 2.0));
    ui.canvas
        .disc(at * scale, (radius + 2.0) * scale, PANEL.fade(0.92));
    ui.canvas
        .ring(at * scale, radius * scale, scale, ink.fade(0.3));
    ui.canvas
        .gauge(at * scale, radius * scale, share, 1.6 * scale, ink);
    let tip = Rect::around(at + direction * (radius + 8.0), 12.0, 12.0);
    ui.tinted(Icon::Arrow.id(), tip, direction, ink);
}

impl Edge<'_> {
    /// Finds room for the badge of a place, unless that is in sight. One that `shifts` moves aside for an earlier one.
    fn claim(&mut self, ui: &Ui, pos: Vec2, shifts: bool) -> Option<Vec2> {
        let seen_at = self.camera.to_screen(pos) * (1.0 / ui.scale);
        let is_covered = self.obstacles.iter().any(|rect| rect.contains(seen_at));
        if self.frame.inset(-30.0).contains(seen_at) && !is_covered {
            return None;
        }
        let direction = (pos - self.camera.centre).unit();
        let turns: &[f32] = if shifts {
            &[0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3]
        } else {
            &[0.0]
        };
        let is_free = |at: &Vec2| !self.taken.iter().any(|other| other.is_within(SPACING, *at));
        let at = turns
            .iter()
            .map(|&turn| self.on_frame(ui, direction.turned_along(Vec2::from_angle(turn))))
            .find(is_free)?;
        self.taken.push(at);
        Some(at)
    }

    /// Where a line from the middle of the screen meets the frame, or an obstacle if that comes first.
    fn on_frame(&self, ui: &Ui, direction: Vec2) -> Vec2 {
        let middle = self.camera.middle() * (1.0 / ui.scale);
        let frame = self.frame;
        let steps_to_edge = |step: f32, low: f32, high: f32| {
            if step > 0.0 {
                high / step
            } else {
                low / step.min(-1e-4)
            }
        };
        let across = steps_to_edge(direction.x, frame.x - middle.x, frame.right() - middle.x);
        let down = steps_to_edge(direction.y, frame.y - middle.y, frame.bottom() - middle.y);
        let obstacles = self.obstacles.iter();
        let steps = obstacles
            .filter_map(|rect| steps_to_enter(*rect, middle, direction))
            .fold(across.min(down), f32::min);
        middle + direction * steps
    }
}

/// How far a ray goes before it enters a rectangle, if it does.
fn steps_to_enter(rect: Rect, from: Vec2, direction: Vec2) -> Option<f32> {
    let span = |low: f32, high: f32, step: f32| {
        let (first, second) = (low / step, high / step);
        (first.min(second), first.max(second))
    };
    let across = span(rect.x - from.x, rect.right() - from.x, direction.x);
    let down = span(rect.y - from.y, rect.bottom() - from.y, direction.y);
    let enters = across.0.max(down.0);
    (enters > 0.0 && enters <= across.1.min(down.1)).then_some(enters)
}
