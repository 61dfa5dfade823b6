//! What a lesson or a hint is about, and the arrow that points at it.

use super::hints::{Hint, Situation};
use super::lessons::{HOME_TILES, Lesson};
use crate::base::Vec2;
use crate::client::art::{CYAN, Rect};
use crate::client::interaction::Held;
use crate::client::scene::Camera;
use crate::client::symbols::Icon;
use crate::client::ui::{Landmark, Ui};
use crate::content::Part;

/// From the orb to a good place for a first base, in tiles.
const FIRST_BASE: Vec2 = Vec2::new(3.5, -1.0);
const RING_TILES: f32 = 1.4;

pub enum Target {
    /// By its name.
    Button(String),
    Landmark(Landmark),
    Ground(Vec2),
}

impl Target {
    pub fn of_lesson(lesson: Lesson, situation: &Situation) -> Option<Target> {
        let world = situation.world;
        let me = situation.me();
        let orb = world.gold_orb().pos;
        let towers = world.structures().filter(|(_, each)| each.tower.is_some());
        let tower = nearest(me, towers.map(|(body, _)| body.pos));
        match lesson {
            Lesson::Base => card_then(situation, Some(orb + FIRST_BASE), |part| {
                matches!(part, Part::Base(_))
            }),
            Lesson::Head => card_then(situation, tower, |part| matches!(part, Part::Head(_))),
            // Once it is in hand, the figures on the ground show where it goes.
            Lesson::Module => card_then(situation, None, |part| matches!(part, Part::Module(_))),
            Lesson::SetDown | Lesson::Home | Lesson::Orb => Some(match tower {
                Some(tower) if !tower.is_within(HOME_TILES, me) => Target::Ground(tower),
                _ => Target::Button("orb".into()),
            }),
            Lesson::Snatch => Some(Target::Ground(orb)),
            Lesson::Sweep | Lesson::Loot => {
                nearest(me, world.piles().iter().map(|pile| pile.pos)).map(Target::Ground)
            }
            Lesson::Craft => Some(Target::Button("door.forge".into())),
            Lesson::Walk | Lesson::Crossfire => None,
        }
    }

    pub fn of_hint(hint: Hint, situation: &Situation) -> Option<Target> {
        Some(match hint {
            Hint::Build => Target::Button("door.build".into()),
            Hint::Trees => Target::Button("door.trees".into()),
            Hint::Runes => Target::Button("door.gear".into()),
            Hint::Crack | Hint::Lives => Target::Landmark(Landmark::Lives),
            Hint::Pressure => Target::Landmark(Landmark::Pressure),
            Hint::Special => Target::Landmark(Landmark::Special),
            _ => Target::Ground(hint.place(situation)?),
        })
    }

    pub fn mark(&self, ui: &mut Ui, camera: &Camera) {
        let ink = CYAN.fade(0.75 + 0.25 * (ui.canvas.seconds * 5.0).sin());
        let rect = match self {
            Target::Button(name) => found(&ui.buttons, name),
            Target::Landmark(landmark) => found(&ui.landmarks, landmark),
            Target::Ground(pos) => {
                let at = camera.to_screen(*pos);
                let radius = RING_TILES * camera.tile;
                ui.canvas.dashed_ring(at, radius, 2.0 * ui.scale, ink);
                let ring = Rect::around(at, radius * 2.0, radius * 2.0);
                return arrow(ui, ring.scaled(1.0 / ui.scale));
            }
        };
        if let Some(rect) = rect {
            let frame = rect.inset(-2.0).scaled(ui.scale);
            ui.canvas
                .rounded(frame, 8.0 * ui.scale, Some(2.5 * ui.scale), ink);
            arrow(ui, rect);
        }
    }
}

/// The first card of a kind that can be played, or once one is in hand, where it goes.
fn card_then(
    situation: &Situation,
    place: Option<Vec2>,
    is_wanted: fn(Part) -> bool,
) -> Option<Target> {
    let content = situation.world.content();
    let hand = &situation.world.player(situation.interaction.player).hand;
    let mut slots = hand
        .cards()
        .filter(|&(slot, card)| is_wanted(card.part) && hand.can_reach(content, slot))
        .map(|(slot, _)| slot);
    let is_held = match situation.interaction.held {
        Some(Held::Card(held)) => slots.clone().any(|slot| slot == held),
        Some(Held::Ware(part)) => is_wanted(part),
        _ => false,
    };
    if is_held {
        return place.map(Target::Ground);
    }
    let card = slots.next().map(|slot| format!("card.{slot}"));
    Some(Target::Button(card.unwrap_or("door.build".into())))
}

pub fn nearest(to: Vec2, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    places.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

fn found<T: PartialEq>(places: &[(T, Rect)], wanted: &T) -> Option<Rect> {
    let place = places.iter().find(|(each, _)| each == wanted);
    place.map(|&(_, rect)| rect)
}

/// It bobs over `rect`, or under it at the top of the screen.
fn arrow(ui: &mut Ui, rect: Rect) {
    let (edge, down) = if rect.y < 50.0 {
        (1.0, -1.0)
    } else {
        (0.0, 1.0)
    };
    let facing = Vec2::new(0.0, down);
    let gap = 20.0 + 5.0 * (ui.canvas.seconds * 5.0).sin();
    let at = (rect.at(0.5, edge) - facing * gap) * ui.scale;
    let half = Vec2::splat(13.0 * ui.scale);
    ui.canvas
        .solid_sprite(Icon::Arrow.id(), at, half, facing, CYAN);
}
