//! The effects of what bosses and thieves do.

use super::Effects;
use crate::base::{Id, Vec2};
use crate::client::art::{CYAN, Ink, WHITE, YELLOW};
use crate::client::symbols::tree_ink;
use crate::content::Look;
use crate::sim::{Event, World};

/// In tiles.
const BOSS_SHAKE: f32 = 0.5;
const RING_SHAKE: f32 = 0.15;

impl Effects {
    pub(super) fn on_horde_event(
        &mut self,
        world: &World,
        event: &Event,
        particles: f32,
        flashes: f32,
    ) {
        let content = world.content();
        let ink_of = |look: Id<Look>| Ink::from(content[look].colour);
        match *event {
            Event::BossCame(_)
            | Event::BossKilled(_)
            | Event::BossEnraged(_)
            | Event::BossFelled(_) => self.shake = BOSS_SHAKE,
            Event::BossLanded { boss, at } => {
                let ink = ink_of(content[boss].look);
                self.shake = BOSS_SHAKE;
                self.wave(at, 10.0, ink, 0.45);
                self.stain(at, 7.0, ink);
                self.shatter(at, 30.0 * particles, 18.0, ink);
            }
            Event::TaskFetched(at) => self.ripple(at, 2.0, CYAN),
            Event::TaskRingDone { task, at } => {
                self.shake = self.shake.max(RING_SHAKE);
                self.wave(at, content[task].radius.0 * 2.0, CYAN, 0.35);
                self.flash(at, 4.0, CYAN.fade(0.6 * flashes), 0.3);
                self.shatter(at, 14.0 * particles, 10.0, ink_of(content[task].look));
            }
            Event::WardBroke { at, .. } => {
                self.shake = BOSS_SHAKE;
                self.wave(at, 12.0, CYAN, 0.5);
                self.flash(at, 8.0, WHITE.fade(0.6 * flashes), 0.35);
                self.shatter(at, 50.0 * particles, 20.0, CYAN);
                let words = content.text.get("boss.ward_broke").into();
                self.popups.add_words(at - Vec2::new(0.0, 2.0), words, CYAN);
            }
            Event::ThiefCame(at) => self.wave(at, 5.0, YELLOW, 0.5),
            Event::ThiefTook { at, .. } => {
                self.wave(at, 6.0, YELLOW, 0.4);
                let words = content.text.get("notice.stolen").into();
                self.popups.add_words(at, words, YELLOW);
            }
            Event::ThiefCaught { at, .. } => {
                self.wave(at, 4.0, YELLOW, 0.35);
                self.shatter(at, 20.0 * particles, 12.0, YELLOW);
            }
            Event::ThiefEscaped { at, tree, .. } => {
                self.wave(at, 6.0, tree_ink(world, Some(tree)), 0.6)
            }
            _ => {}
        }
    }
}
