//! The course of a first run, and the deed that ends each lesson.

use crate::base::{PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::{OrbColour, Part, snake_case};
use crate::sim::{Event, MAP_MIDDLE, Shot, World};

/// The lesson on crossfire stays long enough to be read, and gives up on a tower that never fires your way.
const CROSSFIRE_LEAST_SECONDS: f32 = 10.0;
const CROSSFIRE_MOST_SECONDS: f32 = 45.0;
/// A shot this many tiles from the player has nearly hit.
const NEAR_MISS: f32 = 1.5;
/// A player this many tiles from the start has learned to walk.
const WALKED_TILES: f32 = 2.0;
/// A first sweep gains this share of a full light, which is a few orbs.
const SWEPT_LIGHT: f32 = 0.12;
/// An orb set down this many tiles from a tower is home.
pub const HOME_TILES: f32 = 7.0;
/// Loot that lay at the player's feet is no sweep: they must also go this many tiles.
const SWEEP_TILES: f32 = 3.0;
/// A hit from your own side is fresh for this long.
const FRESH_HIT: Ticks = Ticks(2 * TICKS_PER_SECOND);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Lesson {
    Walk,
    Base,
    Head,
    SetDown,
    Snatch,
    Sweep,
    Home,
    Module,
    Craft,
    // Only where the light is steady.
    Crossfire,
    Loot,
    Orb,
}

impl Lesson {
    /// Older content has no light to teach, and keeps the course that was written for it.
    pub fn course(world: &World) -> &'static [Lesson] {
        if world.light_rules().is_some() {
            &[
                Lesson::Walk,
                Lesson::Base,
                Lesson::Head,
                Lesson::SetDown,
                Lesson::Snatch,
                Lesson::Sweep,
                Lesson::Home,
                Lesson::Module,
                Lesson::Craft,
            ]
        } else {
            &[
                Lesson::Walk,
                Lesson::Base,
                Lesson::Head,
                Lesson::Crossfire,
                Lesson::Loot,
                Lesson::Module,
                Lesson::Orb,
                Lesson::Craft,
            ]
        }
    }

    /// The key of its line, and its name in the profile.
    pub fn name(self) -> String {
        format!("lesson.{}", snake_case(self))
    }

    /// Whether it is part of the first sortie, which only a danger may interrupt.
    pub fn comes_first(self) -> bool {
        !matches!(self, Lesson::Module | Lesson::Craft)
    }
}

/// What the player has done in this run, whether or not it was asked for yet.
#[derive(Default)]
pub struct Deeds {
    done: Vec<Lesson>,
    /// How long the present lesson has been showing.
    shown_for: f32,
    /// The light that they have gained during the lesson on sweeping, and the orb's light a frame ago.
    swept: f32,
    last_light: Option<f32>,
    sweep_began_at: Option<Vec2>,
    has_ventured: bool,
    hit_by_own_side_at: Option<Ticks>,
}

impl Deeds {
    pub fn on_event(&mut self, world: &World, viewer: PlayerId, event: &Event) {
        // Nobody learns a lesson by another's deed.
        if event.player().is_some_and(|player| player != viewer) {
            return;
        }
        let lesson = match *event {
            Event::Hit {
                target,
                own_side: true,
                ..
            } if target == world.player(viewer).body => {
                self.hit_by_own_side_at = Some(world.now());
                Lesson::Crossfire
            }
            Event::Built {
                part: Part::Head(_),
                ..
            } if world.tally().first_tower.is_some() => Lesson::Head,
            Event::Built {
                part: Part::Module(_),
                at,
                ..
            } if world
                .structure_at(at.tile())
                .is_some_and(|(_, each)| !world.towers_served(each).is_empty()) =>
            {
                Lesson::Module
            }
            Event::Collected {
                colour: OrbColour::Grey,
                ..
            } => Lesson::Loot,
            Event::OrbDropped(_) => Lesson::Orb,
            Event::Crafted { .. } => Lesson::Craft,
            _ => return,
        };
        self.note(lesson);
    }

    fn note(&mut self, lesson: Lesson) {
        if !self.done.contains(&lesson) {
            self.done.push(lesson);
        }
    }

    /// Whether their own side has just hit them, or is just about to pass them by.
    pub fn is_meeting_own_fire(&self, world: &World, viewer: PlayerId) -> bool {
        let me = world.body_of(viewer);
        let grazes = |shot: &Shot| {
            shot.source.crossfire
                && shot.source.side == me.side
                && shot.pos.is_within(NEAR_MISS, me.pos)
        };
        let is_fresh = |at: Ticks| world.now() - at < FRESH_HIT;
        self.hit_by_own_side_at.is_some_and(is_fresh) || world.shots().iter().any(grazes)
    }

    /// Watches the present lesson for a frame. Returns whether it is over.
    pub fn finish(
        &mut self,
        lesson: Lesson,
        world: &World,
        viewer: PlayerId,
        seconds: f32,
    ) -> bool {
        self.shown_for += seconds;
        let me = world.body_of(viewer);
        let carrier = world.orb().carrier;
        let is_alone = world.players().len() == 1;
        let mut bases = world
            .bodies()
            .iter()
            .filter(|body| body.tower().is_some())
            .peekable();
        let is_done = match lesson {
            Lesson::Walk => {
                !me.pos.is_within(WALKED_TILES, MAP_MIDDLE.centre()) || bases.peek().is_some()
            }
            // Not `in_aura`, which waits for a tick, and time may be standing still.
            Lesson::Base => {
                bases.any(|base| base.pos.is_within(world.aura(), world.gold_orb().pos))
            }
            Lesson::SetDown | Lesson::Home => {
                let orb = world.gold_orb().pos;
                carrier.is_none()
                    && (bases.peek().is_none()
                        || bases.any(|base| base.pos.is_within(HOME_TILES, orb)))
            }
            Lesson::Snatch => carrier == Some(viewer),
            Lesson::Sweep => self.has_swept(world, viewer),
            Lesson::Crossfire
                if self.done.contains(&lesson) || self.is_meeting_own_fire(world, viewer) =>
            {
                self.note(lesson);
                self.shown_for > CROSSFIRE_LEAST_SECONDS
            }
            Lesson::Crossfire => self.shown_for > CROSSFIRE_MOST_SECONDS,
            // A run that was resumed or taken over may be past these already.
            Lesson::Head if is_alone && world.tally().first_tower.is_some() => true,
            Lesson::Craft if is_alone && world.tally().first_craft.is_some() => true,
            Lesson::Head | Lesson::Module | Lesson::Craft | Lesson::Loot | Lesson::Orb => {
                self.done.contains(&lesson)
            }
        };
        if is_done {
            self.shown_for = 0.0;
            self.swept = 0.0;
            self.last_light = None;
        }
        is_done
    }

    fn has_swept(&mut self, world: &World, viewer: PlayerId) -> bool {
        let orb = world.orb();
        if let Some(before) = self.last_light.replace(orb.light)
            && orb.carrier == Some(viewer)
        {
            self.swept += (orb.light - before).max(0.0);
        }
        let me = world.body_of(viewer).pos;
        self.has_ventured |= !me.is_within(SWEEP_TILES, *self.sweep_began_at.get_or_insert(me));
        self.swept >= SWEPT_LIGHT && self.has_ventured
    }
}
