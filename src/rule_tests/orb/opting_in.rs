//! Where the orb is living and where it is not, and that a save keeps all of it.

use super::*;
use crate::runner::scenario::Scenario;
use crate::sim::{Setup, World};
use crate::store::{SnapshotContext, to_json};

#[test]
fn a_scenario_keeps_a_steady_light_unless_it_has_the_director_or_asks() {
    let arena = today()
        .patch("rules.hero.rest_regen", 0)
        .player_at((0, 0))
        .put(dummy((3, 0)));
    let mut steady = arena.run(2);
    assert_eq!(steady.orb().light, 1.0);
    assert_eq!(steady.hurt(), [false]);
    assert_eq!(
        steady.doom_player(0).wait(1).outcome(),
        Some(Outcome::PlayersDead)
    );

    for living in [arena.clone().with_director(), arena.light(1)] {
        let mut game = living.run(2);
        assert_more(1, game.orb().light);
        assert_eq!(game.hurt(), [true]);
        assert_eq!(game.doom_player(0).wait(1).orb().cracks, 1);
    }
}

#[test]
fn a_sandbox_keeps_a_steady_light_unless_it_asks() {
    let light_after_a_second = |fields: &str| {
        let content = today().content();
        let text = format!("(seconds: 1, {fields})");
        let scenario = Scenario::parse(content, "a sandbox", &text, None)
            .ok()
            .unwrap();
        let (mut world, _) = scenario.stage(content, true).unwrap();
        for _ in 0..60 {
            world.step();
        }
        world.orb().light
    };
    assert_eq!(light_after_a_second("director: true"), 1.0);
    assert_more(0.5, light_after_a_second("light: 0.5"));
}

#[test]
fn the_first_releases_data_plays_with_these_rules_off() {
    let content = frozen().content();
    let mut world = World::new(content, Setup::new(content, 1));
    for _ in 0..120 {
        world.step();
    }
    assert_eq!(world.orb().light, 1.0);
    assert_eq!(world.aura(), 6.0);
    assert_eq!(world.pickup_reach(PlayerId(0)), 2.5);
    assert_eq!(world.director().appetite, 1.0);

    let mut game = frozen()
        .patch("rules.hero.rest_regen", 0)
        .with_director()
        .player_at((0, 0))
        .put(dummy((3, 0)))
        .run(2);
    assert_eq!(game.hurt(), [false]);
    assert_eq!(
        game.doom_player(0).wait(1).outcome(),
        Some(Outcome::PlayersDead)
    );
}

#[test]
fn a_save_at_any_moment_of_a_sortie_plays_on_identically() {
    let mut game = today()
        .with_director()
        .light(0.05)
        .patch("rules.hero.rest_regen", 0)
        .patch("rules.prizes.first", 0)
        .patch("rules.altars.first", 1)
        .put_all([player().at((6, 0)), player().at((0, 4))])
        .put(tower((-1, -1)).head("laser"))
        .put(module("targeting_1", (-2, 0)))
        .put(doomed((14, 0)).count(40))
        .put(enemy((9, 3)).count(10))
        .run(3.5);
    game.steer(keys().walk(1, 0));
    game.steer_by(1, keys().aim((6, 2)).attack());
    let context = SnapshotContext::of(game.world());
    for moment in 0..8 {
        if moment == 5 {
            game.doom_player(0).doom_player(1);
        }
        let mut loaded = context.world_from_json(&to_json(game.world())).unwrap();
        game.wait_ticks(30);
        for _ in 0..30 {
            loaded.step();
        }
        assert_eq!(
            loaded.digest(),
            game.world().digest(),
            "from moment {moment}"
        );
    }
    assert_eq!(cracks(&game), 1);
    assert_eq!(game.count(|event| matches!(event, Event::EliteCame(_))), 1);
    assert_more(game.world().orb().sweep.light, 0);
}
