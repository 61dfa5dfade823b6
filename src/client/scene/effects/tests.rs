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
        by_ordinary_enemy: false,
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

#[test]
fn a_hail_of_hits_adds_up_to_one_number() {
    let hit = |n: u8| Event::Hit {
        target: BodyId::NOBODY,
        at: MAP_MIDDLE.centre() + Vec2::new(f32::from(n % 5) * 0.5, 0.0),
        amount: 2.0,
        critical: n.is_multiple_of(7),
        own_side: false,
    };
    let hits: Vec<_> = (0..200).map(hit).collect();
    let sums = after(&hits, 100).popups.sums;
    let amounts: Vec<_> = sums.iter().map(|sum| sum.amount).collect();
    assert_eq!(amounts, [400.0]);
}

#[test]
fn many_blasts_in_one_place_make_one_flash() {
    let effects = after(&vec![burst("head_rocket_blast", 1.6); 30], 100).effects;
    let is_flash = |visual: &Visual| matches!(visual, Visual::Flash { .. });
    assert_eq!(
        effects.iter().filter(|each| is_flash(&each.visual)).count(),
        1
    );
}

#[test]
fn taking_up_the_orb_alarms_the_nearest_enemies_first() {
    let mut effects = after(&[Event::OrbTaken(PlayerId(0))], 100);
    let alarmed = |effects: &Effects| [3.0, 20.0].map(|tiles| effects.alarm_at(tiles) > 0.0);
    effects.age(0.2);
    assert_eq!(alarmed(&effects), [true, false]);
    effects.age(0.6);
    assert_eq!(alarmed(&effects), [true, true]);
    effects.age(3.0);
    assert_eq!(alarmed(&effects), [false, false]);
}
