//! What lingers after an event: shards, flashes, rays, rings, numbers and the shake. None of it touches the rules.

mod attacks;
mod paint;
#[cfg(test)]
mod tests;

use super::Camera;
use crate::base::{BodyId, Id, PlayerId, Stream, Vec2};
use crate::client::art::{CYAN, DIM, Ink, ORANGE, RED, SKY, VIOLET, WHITE, YELLOW};
use crate::client::symbols::tree_ink;
use crate::content::{Look, OrbColour, Pose};
use crate::sim::{Event, Remains, Side, World};
use crate::store::Settings;
use std::collections::HashMap;
use std::f32::consts::TAU;

const MAX_EFFECTS: usize = 1_500;
const MAX_NUMBERS: usize = 40;
/// Numbers this near in place and time add up into one.
const MERGE: (f32, f32) = (1.3, 0.3);

enum Visual {
    Shard(Vec2),
    Flash(f32),
    Ring(f32, (f32, f32)),
    Ray(Vec2, f32),
    Bolt(Vec2, u32),
    Sprite(Id<Look>, f32, Vec2),
    /// An orb that flies to a player.
    Homing(OrbColour, PlayerId),
}

struct Effect {
    visual: Visual,
    at: Vec2,
    ink: Ink,
    age: f32,
    life: f32,
}

struct Popup {
    at: Vec2,
    amount: f32,
    words: Option<String>,
    ink: Ink,
    age: f32,
}

pub struct Effects {
    effects: Vec<Effect>,
    numbers: Vec<Popup>,
    /// When each body was last hit and how brightly that shows, and when each mount last fired.
    hit: HashMap<u32, (f32, f32)>,
    fired: HashMap<(u32, usize), (f32, Pose)>,
    /// When the player was last hurt, and the colour that tells by whom.
    hurt: (f32, Ink),
    shake: f32,
    burst_shook_at: f32,
    seconds: f32,
    rolls: Stream,
}

impl Default for Effects {
    fn default() -> Effects {
        let (effects, numbers, hit, fired) = Default::default();
        Effects {
            effects,
            numbers,
            hit,
            fired,
            hurt: (-1.0, RED),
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
        for popup in &mut self.numbers {
            popup.age += elapsed;
        }
        self.numbers
            .retain(|popup| popup.age < if popup.words.is_some() { 1.4 } else { 0.8 });
        self.hit.retain(|_, (at, _)| self.seconds - *at < 0.2);
        self.fired.retain(|_, (at, _)| self.seconds - *at < 0.3);
    }

    pub fn shake(&mut self, dt: f32) -> Vec2 {
        self.shake *= (-dt * 12.0).exp();
        self.rolls.in_disc(self.shake)
    }

    pub fn flash_of(&self, body: BodyId) -> f32 {
        self.hit
            .get(&body.serial)
            .map_or(0.0, |(at, strength)| {
                (0.85 - (self.seconds - at) * 7.0) * strength
            })
            .max(0.0)
    }

    pub fn recoil_of(&self, body: BodyId, mount: usize) -> f32 {
        self.fired
            .get(&(body.serial, mount))
            .map_or(0.0, |(at, _)| 1.0 - (self.seconds - at) * 6.0)
            .max(0.0)
    }

    pub fn pose_of(&self, body: BodyId) -> (Pose, f32) {
        (
            self.fired
                .get(&(body.serial, 0))
                .map_or(Pose::Instant, |fired| fired.1),
            self.recoil_of(body, 0),
        )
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
        for _ in 0..self
            .rolls
            .whole(count * (1.0 - self.effects.len() as f32 / MAX_EFFECTS as f32))
        {
            let velocity =
                Vec2::from_angle(self.rolls.angle()) * self.rolls.between(0.4, 1.0) * speed;
            let life = self.rolls.between(0.3, 0.6);
            self.add(Visual::Shard(velocity), at, ink, life);
        }
    }

    fn flash(&mut self, at: Vec2, radius: f32, ink: Ink, life: f32) {
        if ink != ink.fade(0.0) {
            self.add(Visual::Flash(radius), at, ink, life);
        }
    }

    fn ripple(&mut self, at: Vec2, radius: f32, ink: Ink) {
        self.add(Visual::Ring(radius, (0.0, TAU)), at, ink, 0.35);
    }

    fn count(&mut self, at: Vec2, amount: f32, ink: Ink) {
        let is_alike = |popup: &&mut Popup| {
            popup.words.is_none()
                && popup.ink == ink
                && popup.age < MERGE.1
                && popup.at.is_within(MERGE.0, at)
        };
        if let Some(popup) = self.numbers.iter_mut().find(is_alike) {
            popup.amount += amount;
        } else if self.numbers.len() < MAX_NUMBERS {
            self.numbers.push(Popup {
                at,
                amount,
                words: None,
                ink,
                age: 0.0,
            });
        }
    }

    fn remark(&mut self, at: Vec2, words: String, ink: Ink) {
        if self.numbers.len() < MAX_NUMBERS
            && !self
                .numbers
                .iter()
                .any(|popup| popup.words.as_ref() == Some(&words) && popup.at.is_within(3.0, at))
        {
            self.numbers.push(Popup {
                at,
                amount: 0.0,
                words: Some(words),
                ink,
                age: 0.0,
            });
        }
    }

    pub fn on_event(
        &mut self,
        world: &World,
        viewer: PlayerId,
        event: &Event,
        settings: &Settings,
        camera: &Camera,
    ) {
        let content = world.content();
        let particles = settings.particles.min(100) as f32 / 100.0;
        let flashes = settings.flashes.min(100) as f32 / 100.0;
        let ink_of = |look: Id<Look>| Ink::from(content[look].colour);
        match *event {
            Event::Cast { .. }
            | Event::Streak { .. }
            | Event::Burst { .. }
            | Event::ShotEnded { .. } => self.on_attack_event(world, event, camera, flashes),
            Event::Hit {
                target,
                at,
                amount,
                critical,
                own_side,
            } if camera.sees(at, 1.0) => {
                let victim = world.bodies.get(target);
                let is_keeper = victim.is_some_and(|body| body.side == Side::Keepers);
                let ink = [(own_side, ORANGE), (is_keeper, RED), (critical, YELLOW)]
                    .into_iter()
                    .find(|case| case.0)
                    .map_or(WHITE, |case| case.1);
                self.hit.insert(target.serial, (self.seconds, flashes));
                if target == world.player(viewer).body {
                    self.hurt = (self.seconds, ink);
                    self.shake = self.shake.max(0.1);
                }
                if settings.damage_numbers > 0
                    && victim.is_none_or(|body| body.structure().is_none())
                    && self.numbers.len() * 100 < MAX_NUMBERS * settings.damage_numbers as usize
                {
                    // A number over the player would hide the orb that they carry.
                    self.count(
                        if is_keeper {
                            at + Vec2::new(0.9, 1.2)
                        } else {
                            at
                        },
                        amount,
                        ink,
                    );
                }
                self.shatter(at, 0.7 * particles, 4.0, ink);
            }
            Event::Missed { at, why } if settings.damage_numbers > 0 => {
                self.remark(at, content.text.of("miss", why), DIM)
            }
            Event::Died {
                at,
                radius,
                remains,
            } if camera.sees(at, 2.0) => {
                let ink = match remains {
                    Remains::Enemy(tree) => tree_ink(world, tree),
                    Remains::Other(look) => ink_of(look),
                    Remains::Structure(part) => ink_of(content.part(part).look),
                    Remains::Keeper => WHITE,
                };
                self.shatter(
                    at,
                    (5.0 + radius * 14.0) * particles,
                    4.0 + radius * 5.0,
                    ink,
                );
                self.flash(at, radius * 4.0, ink.fade(flashes), 0.2);
            }
            Event::Exploded { at, radius } => {
                self.ripple(at, radius, ORANGE);
                self.flash(at, radius * 1.6, ORANGE.mix(YELLOW, 0.4).fade(flashes), 0.4);
                self.shatter(at, 16.0 * particles, 12.0, ORANGE);
                self.shake = self.shake.max(0.35 - at.distance(camera.centre) * 0.015);
            }
            Event::Teleported { from, to } => {
                for at in [from, to] {
                    self.ripple(at, 1.5, CYAN);
                }
            }
            Event::Collected {
                player,
                colour,
                from,
            } => self.add(Visual::Homing(colour, player), from, WHITE, 0.22),
            Event::Summoned(at) | Event::MachineDone(at) => self.ripple(at, 1.2, WHITE),
            Event::Built { at, part } => self.ripple(at, 1.7, ink_of(content.part(part).look)),
            Event::Improved { at, with } => self.ripple(at, 1.7, with.into()),
            Event::Levelled { at, level } => {
                self.ripple(at, 2.0, CYAN);
                self.remark(at, content.text.fill("side.level", &[&level]), WHITE);
            }
            Event::Mutated { at, mutation } => self.remark(
                at + Vec2::new(0.0, 0.8),
                content[mutation].name.clone(),
                VIOLET,
            ),
            Event::Stole(at) => self.remark(at, content.text.get("notice.stolen").into(), SKY),
            Event::BossCame(_) | Event::BossKilled(_) | Event::BossEnraged(_) => self.shake = 0.5,
            _ => {}
        }
    }
}
