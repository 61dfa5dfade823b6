//! What home is good for: the light heals and mends, and Targeting I leaves you be.

use super::*;

fn healing() -> Arena {
    living()
        .patch("rules.light.heals", 0.1)
        .patch("rules.light.mends", 0.1)
        .patch("rules.structures.mend_after", 0)
}

fn health_shares(game: &Game) -> Vec<f32> {
    let players = game.players();
    let shares = players.iter().map(|seen| seen.health / seen.max_health);
    shares.collect()
}

#[test]
fn an_orb_that_is_set_down_heals_each_player_in_its_aura() {
    let players = [(2, 0), (0, 2), (12, 0)].map(|at| player().at(at).health(0.5));
    let shares = health_shares(&healing().orb_at((0, 0)).put_all(players).run(2));
    assert_near(shares[0], 0.7, 0.01);
    assert_near(shares[1], 0.7, 0.01);
    assert_near(shares[2], 0.5, 0.001);
}

#[test]
fn an_orb_that_is_carried_or_dark_heals_nobody() {
    let players = || [(1, 0), (0, 1)].map(|at| player().at(at).health(0.5));
    let carried = healing().put_all(players());
    let dark = healing().light(0).orb_at((0, 0)).put_all(players());
    for arena in [carried, dark] {
        assert_eq!(health_shares(&arena.run(2)), [0.5, 0.5]);
    }
}

#[test]
fn structures_mend_in_the_aura_alone() {
    let walls = [(2, 0), (12, 0)].map(|at| wall(at).health(0.5));
    let game = healing().orb_at((0, 0)).put_all(walls).run(2);
    let share = |index| game.wall(index).health / game.wall(index).max_health;
    assert_near(share(0), 0.7, 0.02);
    assert_near(share(1), 0.5, 0.001);
}

#[test]
fn targeting_1_aims_only_at_a_player_who_has_left_the_structures() {
    let aimed_at = |second: (i32, i32)| {
        let game = living()
            .patch("rules.own_fire.home_ground", 2)
            .orb_at((0, 30))
            .put(tower((0, 0)).head("gun"))
            .put(module("targeting_1", (-1, 0)))
            // Only an enemy wakes it.
            .put(dummy((-6, 1)))
            .put_all([player().at((3, 1)), player().at(second)])
            .run(0.5);
        let target = game.tower(0).mount().target;
        let players = game.players();
        players.iter().position(|seen| Some(seen.id) == target)
    };
    assert_eq!(aimed_at((1, 3)), None);
    assert_eq!(aimed_at((1, 6)), Some(1));
}

#[test]
fn own_fire_spares_a_player_only_beside_an_orb_that_is_set_down_and_lit() {
    let harm_with = |arrange: fn(Arena) -> Arena| {
        let arena = living()
            .patch("rules.own_fire.hearth", 2)
            .put_all([player().at((1, 0)), player().at((3, 0))])
            .put(wall((2, 0)));
        let mut game = arrange(arena).start();
        assert_eq!(game.order(Order::Demolish(tile(2, 0))), Ok(()));
        game.run_to(3);
        Vec::from_iter(health_shares(&game).into_iter().map(|share| share < 1.0))
    };
    assert_eq!(harm_with(|arena| arena.orb_at((0, 0))), [false, true]);
    assert_eq!(
        harm_with(|arena| arena.light(0).orb_at((0, 0))),
        [true, true]
    );
    assert_eq!(harm_with(|carried| carried), [true, true]);
}
