use super::{Effects, Visual};
use crate::base::{BodyId, Id, PlayerId, Vec2};
use crate::client::scene::Camera;
use crate::runner::Library;
use crate::sim::{Event, MAP_MIDDLE, Remains, Setup, World};
use crate::store::Settings;

fn after(events: &[Event], flashes: u32) -> Effects {
    let content = Library::default().load().unwrap();
    let world = World::new(content, Setup::new(content, 1));
    let mut effects = Effects::default();
    let mut camera = Camera::default();
    let mut settings = Settings::default();
    settings.flashes = flashes;
    camera.fit(Vec2::new(1280.0, 720.0), Vec2::ZERO);
    for event in events.iter() {
        effects.on_event(&world, PlayerId(0), event, &settings, &camera);
    }
    effects
}

fn burst(power: &str, radius: f32) -> Event {
    Event::Burst {
        power: Id::new(power),
        at: MAP_MIDDLE.centre(),
        radius,
        angle: 0.0,
    }
}

#[test]
fn with_flashes_off_nothing_flashes() {
    let at = MAP_MIDDLE.centre();
    let events = [
        Event::Died {
            at,
            radius: 0.4,
            remains: Remains::Keeper,
        },
        Event::Exploded { at, radius: 2.0 },
        Event::Cast {
            power: Id::new("gun"),
            caster: BodyId::NOBODY,
            at,
            angle: 0.0,
            mount: Some(0),
        },
        burst("head_rocket_blast", 1.6),
    ];
    let count = |flashes| {
        after(&events, flashes)
            .effects
            .iter()
            .filter(|each| matches!(each.visual, Visual::Flash { .. }))
            .count()
    };
    assert_eq!((count(100), count(0)), (4, 0));
}

#[test]
fn rockets_and_mortars_shake_the_view_and_small_bursts_do_not() {
    let shakes = |power, radius| after(&[burst(power, radius)], 100).shake > 0.1;
    assert!(
        shakes("head_rocket_blast", 1.6)
            && shakes("head_mortar", 2.2)
            && !shakes("head_rocket_blast", 1.0)
    );
}
