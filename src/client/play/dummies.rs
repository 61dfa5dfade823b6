//! The damage a second that is shown under each training dummy.

use crate::base::{BodyId, Ticks, Vec2};
use crate::client::art::YELLOW;
use crate::client::scene::Camera;
use crate::client::ui::Ui;
use crate::content::number;
use crate::sim::{Body, Event, World};

/// The figure is the mean over this long.
const WINDOW_SECONDS: f32 = 4.0;
/// In a field of dummies only so many, nearest the middle of the screen, have a figure.
const MOST_METERS: usize = 16;

struct Hit {
    at: Ticks,
    dummy: BodyId,
    amount: f32,
}

#[derive(Default)]
pub struct DummyMeters {
    hits: Vec<Hit>,
}

impl DummyMeters {
    pub fn on_event(&mut self, world: &World, event: &Event) {
        if let Event::Hit { target, amount, .. } = *event
            && world.bodies().get(target).is_some_and(Body::is_dummy)
        {
            self.hits.push(Hit {
                at: world.now(),
                dummy: target,
                amount,
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, world: &World, camera: &Camera) {
        let now = world.now();
        self.hits
            .retain(|hit| hit.at <= now && (now - hit.at).seconds() < WINDOW_SECONDS);
        let mut dummies: Vec<_> = world
            .bodies()
            .iter()
            .filter(|body| body.is_dummy())
            .collect();
        let remoteness = |body: &Body| (body.pos - camera.centre).length_squared();
        dummies.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        for dummy in dummies.into_iter().take(MOST_METERS) {
            let mut damage = 0.0;
            for hit in self.hits.iter().filter(|hit| hit.dummy == dummy.id) {
                damage += hit.amount;
            }
            let words = ui.say("side.a_second", &[&number(damage / WINDOW_SECONDS)]);
            let below = camera.to_screen(dummy.pos + Vec2::new(0.0, 0.9));
            ui.canvas.caption(&words, below, 15.0 * ui.scale, YELLOW);
        }
    }
}
