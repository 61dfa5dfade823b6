//! The rings of a boss's task, and the way to the nearest. They are blue-green, which no attack is.

use super::labels::Urgency;
use crate::base::Vec2;
use crate::client::art::{BLACK, CYAN, Ink, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;
use crate::content::{Goal, Task};
use crate::sim::{Body, TaskRing};

/// The trail of chevrons begins this far from the player, and has this many at most, this far apart.
const TRAIL_FROM: f32 = 1.6;
const CHEVRONS: u8 = 3;
const CHEVRON_GAP: f32 = 0.8;
/// A ring that is about to open closes in from this many times its size for each second that is left.
const CLOSING: f32 = 2.0;

impl Painter<'_> {
    pub(super) fn task_rings(&mut self) {
        let me = self.world.body_of(self.player).pos;
        for boss in self.world.bosses() {
            let Some(under_way) = boss.ordeal().and_then(|ordeal| ordeal.task.as_ref()) else {
                continue;
            };
            let task = &self.content[under_way.id];
            for ring in &under_way.rings {
                self.task_ring(boss, task, ring);
            }
            let targets = under_way.rings.iter().map(|ring| match ring.bearer {
                Some(_) => boss.pos,
                None => ring.pos,
            });
            if let Some(nearest) = targets.min_by(|a, b| a.distance(me).total_cmp(&b.distance(me)))
            {
                self.trail_to(nearest, task.radius.0, CYAN);
            }
        }
    }

    fn task_ring(&mut self, boss: Body, task: &Task, ring: &TaskRing) {
        let seconds = self.effects.seconds();
        if let Some(bearer) = ring.bearer {
            let beside =
                self.place_of(self.world.body_of(bearer)) + Vec2::new(1.0, -0.9) * self.px(1.0);
            self.token(task, beside);
            let radius = self.px(boss.radius + task.radius.0);
            return self.hoop(self.place_of(boss), radius, ring.progress, 1.0);
        }

        let at = if task.goal.is_pursuit() {
            self.place_of(boss)
        } else {
            self.at(ring.pos)
        };
        let wait = (ring.opens_at - self.world.now()).seconds();
        let radius = self.px(task.radius.0) * (1.0 + CLOSING * wait * wait);
        self.hoop(at, radius, ring.progress, 1.0 - wait);
        if matches!(task.goal, Goal::Hold | Goal::Flank) {
            self.canvas
                .dashes(self.place_of(boss), at, self.hair() * 1.5, CYAN.fade(0.5));
        }
        if wait <= 0.0 && !task.goal.is_pursuit() {
            let words = self.content.text.of("ring", task.goal);
            let rim = at + Vec2::new(0.0, radius);
            self.label(Urgency::Name, &words, rim, 12.0, CYAN);
        }
        match task.goal {
            Goal::Chase | Goal::Shine => {}
            // It shows where the orb is to lie.
            Goal::Bait => {
                self.token(task, at - Vec2::new(0.0, self.px(1.2)));
                self.canvas
                    .dashed_ring(at, self.px(0.6), self.hair() * 2.0, WHITE);
            }
            _ => self.token(
                task,
                at + Vec2::new(0.0, self.px(0.12) * (seconds * 4.0).sin()),
            ),
        }
    }

    /// It fills from the middle, and round its rim, as its goal is met.
    fn hoop(&mut self, at: Vec2, radius: f32, progress: f32, opacity: f32) {
        let pulse = (self.effects.seconds() * 1.2).fract();
        self.canvas
            .disc(at, radius, CYAN.fade(0.06 * opacity).light());
        self.canvas
            .ring(at, radius, self.px(0.26), BLACK.fade(0.7 * opacity));
        self.canvas
            .ring(at, radius, self.px(0.09), CYAN.fade(opacity));
        let ripple = CYAN.fade(0.5 * pulse * opacity);
        self.canvas.ring(at, radius * pulse, self.hair(), ripple);
        if progress > 0.0 {
            self.canvas
                .disc(at, radius * progress, CYAN.fade(0.14).light());
            self.canvas
                .gauge(at, radius, progress, self.px(0.24), WHITE);
        }
    }

    fn token(&mut self, task: &Task, at: Vec2) {
        self.canvas.disc(at, self.px(0.8), BLACK.fade(0.75));
        self.canvas.icon(task.look, at, self.px(0.62), 1.0);
    }

    /// Chevrons that run from the player toward a place, until they are within `near` of it.
    pub(super) fn trail_to(&mut self, place: Vec2, near: f32, ink: Ink) {
        let me = self.world.body_of(self.player);
        let way = (place - me.pos).unit();
        let flow = (self.effects.seconds() * 2.0).fract();
        for n in 0..CHEVRONS {
            let along = f32::from(n) + flow;
            let out = TRAIL_FROM + CHEVRON_GAP * along;
            if out > me.pos.distance(place) - near {
                return;
            }
            let opacity = along.min(f32::from(CHEVRONS) - along);
            self.canvas.solid_sprite(
                Icon::Arrow.id(),
                self.place_of(me) + way * self.px(out),
                Vec2::splat(self.px(0.26)),
                way,
                ink.fade(opacity),
            );
        }
    }
}
