//! Structures that help others, earn, or stand in the way.

use super::*;

#[test]
fn a_tonic_strengthens_the_neighbour_and_not_its_own_tower() {
    let Show { game, film } = shown("fumes_and_tonic");
    let control = without("fumes_and_tonic", "tonic").game;
    let structures = film.iter().flat_map(|frame| &frame.structures);
    let dosed: Vec<_> = structures.filter(|each| each.has("invigorated")).collect();
    assert!(!dosed.is_empty());
    for tower in dosed {
        assert_eq!(tower.id, game.tower(1).id);
        assert_more(tower.mount().damage, control.tower(1).mount().damage);
    }
    assert!(game.tower(0).damage_dealt > 0.0, "the gas reaches the lane");
}

#[test]
fn a_mint_earns_with_no_enemy_to_kill() {
    let peaceful = exhibit("steady_income").changed(|scenario| scenario.enemies.clear());
    let Show { game, film } = peaceful.show();
    assert_eq!(game.enemies(), []);
    let early = film[0].lying(OrbColour::Grey);
    assert_more(early, 0);
    assert_more(game.frame().lying(OrbColour::Grey), early);
}

#[test]
fn a_banner_helps_every_tower_in_its_circle_and_none_beyond() {
    let game = shown("wide_aura").game;
    let beyond = game.tower(3);
    for near in [game.tower(1), game.tower(2)] {
        assert_more(near.attacks(), beyond.attacks());
        assert_more(near.mount().range, beyond.mount().range);
    }
    let control = without("wide_aura", "banner").game;
    assert_eq!(beyond.attacks(), control.tower(2).attacks());
}

#[test]
fn a_lookout_shows_the_cloaked_to_a_tower_that_it_does_not_serve() {
    assert_more(shown("shared_sight").tower().kills, 0);
    assert_eq!(without("shared_sight", "lookout").tower().attacks(), 0);
}

#[test]
fn a_welder_repairs_walls_and_towers() {
    let game = shown("field_repairs").game;
    let control = without("field_repairs", "welder").game;
    assert_more(game.tower(1).health, control.tower(0).health);
    assert_eq!(game.walls().len(), 5);
    for (mended, left) in game.walls().iter().zip(control.walls()) {
        assert_more(mended.health, left.health);
    }
}

#[test]
fn enemies_walk_round_a_strong_wall() {
    let goes_round = |show: &Show| show.enemies_seen().any(|enemy| enemy.at.y < -5.0);
    let show = shown("detour");
    assert!(goes_round(&show));
    assert!(show.game.walls().iter().all(|wall| wall.alive));
    let open = exhibit("detour").changed(|scenario| scenario.walls.clear());
    assert!(!goes_round(&open.show()));
}

#[test]
fn a_gate_lets_the_player_through_and_stops_enemies() {
    let show = shown("private_door");
    let walled_up =
        exhibit("private_door").changed(|scenario| scenario.walls[0].id = Some(id("wall")));
    let gate = show.game.wall(0);
    assert_more(gate.at.x, show.game.player().at.x);
    assert_more(walled_up.show().game.player().at.x, gate.at.x);
    assert_more(
        least(show.enemies_seen().map(|enemy| enemy.at.x)),
        gate.at.x,
    );
    assert_more(gate.damage_taken, 0);
}
