//! The effects of the orb's events: its call to the horde, its light, its flares, and altars and prizes.

use super::{Effects, Visual};
use crate::base::{Id, Vec2};
use crate::client::art::{DIM, GOLD, Ink};
use crate::client::scene::Camera;
use crate::client::scene::crack::flare_arrives;
use crate::client::symbols::{Icon, tree_ink};
use crate::content::God;
use crate::sim::{Event, World};

/// The orb's call spreads at so many tiles a second, and each enemy heeds it for this long.
const CALL_SPEED: f32 = 34.0;
const ALARM_SECONDS: f32 = 1.6;
/// In tiles.
const CALL_REACH: f32 = 26.0;
const CRACK_SHAKE: f32 = 0.7;
/// How long an enemy takes to burn away once a flare has reached it.
const BURNING_SECONDS: f32 = 0.35;

impl Effects {
    pub(super) fn on_orb_event(
        &mut self,
        world: &World,
        event: &Event,
        camera: &Camera,
        flashes: f32,
    ) {
        let content = world.content();
        let orb = world.gold_orb().pos;
        let prize_ink = || Ink::from(content[Icon::Prize.id()].colour);
        let god_ink = |god: Id<God>| Ink::from(content[content[god].look].colour);
        match *event {
            Event::OrbTaken(_) => {
                self.called_at = self.seconds;
                self.wave(orb, CALL_REACH, GOLD.fade(0.6), CALL_REACH / CALL_SPEED);
            }
            Event::OrbDropped(_) => self.ripple(orb, 2.0, GOLD),
            Event::Guttering => self.wave(orb, 5.0, DIM, 0.6),
            Event::LightOut => self.wave(orb, 9.0, DIM, 0.6),
            Event::Rekindled | Event::Overcharged => {
                self.wave(orb, world.aura() + 3.0, GOLD, 0.45);
                self.flash(orb, 6.0, GOLD.fade(0.3 * flashes), 0.4);
            }
            Event::Cracked { .. } => self.shake = CRACK_SHAKE,
            Event::Banished { at, radius, tree } if camera.sees(at, 1.0) => {
                let waits = flare_arrives(at.distance(orb));
                let visual = Visual::Husk { radius, waits };
                self.add(visual, at, tree_ink(world, tree), waits + BURNING_SECONDS);
            }
            Event::AltarRose { god, at } => self.wave(at, 7.0, god_ink(god), 0.8),
            Event::AltarHeld { god, at } => {
                let clears = content
                    .rules
                    .altars
                    .as_ref()
                    .map_or(5.0, |rules| rules.clears.0);
                self.wave(at, clears, god_ink(god), flare_arrives(clears));
                self.flash(at, clears, god_ink(god).fade(0.6 * flashes), 0.6);
            }
            Event::PrizeDropped(at) => self.wave(at, 5.0, prize_ink(), 0.5),
            Event::PrizeTaken(player) => {
                self.wave(world.body_of(player).pos, 3.5, prize_ink(), 0.4)
            }
            Event::AltarSank(at) | Event::PrizeFaded(at) => self.ripple(at, 2.5, DIM),
            _ => {}
        }
    }

    /// How much an enemy so many tiles from the orb is heeding its call, from 0 to 1.
    pub fn alarm_at(&self, tiles: f32) -> f32 {
        let since_heard = self.seconds - self.called_at - tiles / CALL_SPEED;
        if since_heard < 0.0 {
            return 0.0;
        }
        (1.0 - since_heard / ALARM_SECONDS).max(0.0)
    }

    pub(super) fn wave(&mut self, at: Vec2, radius: f32, ink: Ink, life: f32) {
        self.add(Visual::Wave { radius }, at, ink, life);
    }
}
