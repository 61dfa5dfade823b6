//! What lingers after an event: shards, flashes, rays, rings, numbers and the shake. None of it touches the rules.
//!
//! This file keeps what is in the air, `events`, `attacks`, `orb` and `horde` say what each event adds to it, and `paint` draws it.

mod attacks;
mod events;
mod horde;
mod orb;
mod paint;
mod popups;
#[cfg(test)]
mod tests;

use crate::base::{BodyId, Id, PlayerId, Stream, Vec2};
use crate::client::art::Ink;
use crate::content::{Look, Pose};
use popups::{Harm, Popups};
use std::collections::{HashMap, VecDeque};
use std::f32::consts::TAU;

const MAX_EFFECTS: usize = 1_500;
const MAX_STAINS: usize = 160;
const STAIN_SECONDS: f32 = 7.0;
const POP_SECONDS: f32 = 0.26;
/// A hit and a shot are remembered for a little longer than they show.
const HIT_SECONDS: f32 = 0.2;
const RECOIL_SECONDS: f32 = 0.3;
const RIPPLE_SECONDS: f32 = 0.35;
/// The shake dies away by this many factors of e a second.
const SHAKE_DECAY: f32 = 12.0;

/// Lengths are in tiles.
enum Visual {
    Shard {
        velocity: Vec2,
    },
    Flash {
        radius: f32,
    },
    Ring {
        radius: f32,
        angles: (f32, f32),
    },
    Ray {
        to: Vec2,
        width: f32,
    },
    Lightning {
        to: Vec2,
        seed: u32,
    },
    Sprite {
        look: Id<Look>,
        size: f32,
        facing: Vec2,
    },
    /// A ring that spreads at an even pace.
    Wave {
        radius: f32,
    },
    /// A death.
    Pop {
        radius: f32,
    },
    /// What is left of a banished enemy, which stands until the flare reaches it.
    Husk {
        radius: f32,
        waits: f32,
    },
    /// A gem that a player has taken.
    Homing {
        player: PlayerId,
        bearing: f32,
    },
}

struct Effect {
    visual: Visual,
    at: Vec2,
    ink: Ink,
    age: f32,
    life: f32,
}

struct Stain {
    at: Vec2,
    radius: f32,
    ink: Ink,
    when: f32,
}

struct LastHit {
    when: f32,
    brightness: f32,
}

struct LastShot {
    when: f32,
    pose: Pose,
}

pub struct Effects {
    effects: Vec<Effect>,
    /// The oldest first.
    stains: VecDeque<Stain>,
    popups: Popups,
    /// By the body's serial.
    hits: HashMap<u32, LastHit>,
    /// By the body's serial and the mount's place.
    shots: HashMap<(u32, usize), LastShot>,
    /// When the viewer was last hurt, and by whom.
    hurt_at: f32,
    hurt_by: Harm,
    /// When the orb was last taken up.
    called_at: f32,
    /// In tiles.
    shake: f32,
    burst_shook_at: f32,
    /// The game time that has been shown. Every moment above is on this clock.
    seconds: f32,
    rolls: Stream,
}

impl Default for Effects {
    fn default() -> Effects {
        Effects {
            effects: Vec::new(),
            popups: Popups::default(),
            hits: HashMap::new(),
            shots: HashMap::new(),
            hurt_at: -1.0,
            hurt_by: Harm::Taken,
            called_at: f32::MIN,
            stains: VecDeque::new(),
            shake: 0.0,
            burst_shook_at: f32::MIN,
            seconds: 0.0,
            rolls: Stream::new(0, "cosmetics"),
        }
    }
}

impl Effects {
    pub fn age(&mut self, elapsed: f32) {
        self.seconds += elapsed;
        for effect in &mut self.effects {
            effect.age += elapsed;
        }
        self.effects.retain(|effect| effect.age < effect.life);
        self.stains
            .retain(|stain| self.seconds - stain.when < STAIN_SECONDS);
        self.popups.age(elapsed);
        self.hits
            .retain(|_, hit| self.seconds - hit.when < HIT_SECONDS);
        self.shots
            .retain(|_, shot| self.seconds - shot.when < RECOIL_SECONDS);
    }

    /// A clock that stops when the game's time does.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// This frame's offset of the view.
    pub fn shake(&mut self, dt: f32) -> Vec2 {
        self.shake *= (-dt * SHAKE_DECAY).exp();
        self.rolls.in_disc(self.shake)
    }

    /// How white a body is from its last hit, from 0 to 1.
    pub fn flash_of(&self, body: BodyId) -> f32 {
        let Some(hit) = self.hits.get(&body.serial) else {
            return 0.0;
        };
        let age = self.seconds - hit.when;
        ((0.85 - age * 7.0) * hit.brightness).max(0.0)
    }

    /// 1 as a mount fires, falling to 0.
    pub fn recoil_of(&self, body: BodyId, mount: usize) -> f32 {
        let Some(shot) = self.shots.get(&(body.serial, mount)) else {
            return 0.0;
        };
        let age = self.seconds - shot.when;
        (1.0 - age * 6.0).max(0.0)
    }

    /// The pose of a body's last attack, and how strongly it is still held.
    pub fn pose_of(&self, body: BodyId) -> (Pose, f32) {
        let shot = self.shots.get(&(body.serial, 0));
        let pose = shot.map_or(Pose::Instant, |shot| shot.pose);
        (pose, self.recoil_of(body, 0))
    }

    fn add(&mut self, visual: Visual, at: Vec2, ink: Ink, life: f32) {
        if self.effects.len() < MAX_EFFECTS {
            self.effects.push(Effect {
                visual,
                at,
                ink,
                age: 0.0,
                life,
            });
        }
    }

    fn shatter(&mut self, at: Vec2, count: f32, speed: f32, ink: Ink) {
        // In a crowd each death gets fewer shards.
        let room_left = 1.0 - self.effects.len() as f32 / MAX_EFFECTS as f32;
        for _ in 0..self.rolls.whole(count * room_left) {
            let direction = Vec2::from_angle(self.rolls.angle());
            let velocity = direction * self.rolls.between(0.4, 1.0) * speed;
            let life = self.rolls.between(0.3, 0.6);
            self.add(Visual::Shard { velocity }, at, ink, life);
        }
    }

    fn flash(&mut self, at: Vec2, radius: f32, ink: Ink, life: f32) {
        let is_visible = ink != ink.fade(0.0);
        // Flashes add up, so many alike in one place would burn it white.
        let is_alike = |other: &Effect| {
            matches!(other.visual, Visual::Flash { radius: theirs } if theirs == radius)
                && other.ink == ink
                && other.at.is_within(radius * 0.6, at)
        };
        if is_visible && !self.effects.iter().any(is_alike) {
            self.add(Visual::Flash { radius }, at, ink, life);
        }
    }

    fn stain(&mut self, at: Vec2, radius: f32, ink: Ink) {
        if self.stains.len() == MAX_STAINS {
            self.stains.pop_front();
        }
        self.stains.push_back(Stain {
            at,
            radius,
            ink,
            when: self.seconds,
        });
    }

    fn ripple(&mut self, at: Vec2, radius: f32, ink: Ink) {
        let angles = (0.0, TAU);
        self.add(Visual::Ring { radius, angles }, at, ink, RIPPLE_SECONDS);
    }
}
