//! Towers that keep creatures.

use super::*;

#[test]
fn a_glider_circles_its_tower_and_fires_on_every_side() {
    let show = shown("circling_volleys");
    let tower = show.tower();
    for glider in show.summons_seen() {
        assert!((3.0..5.0).contains(&distance(glider.at, tower.at)));
    }
    assert_eq!(ways(show.summons_seen().map(|glider| glider.at)), 8);
    let volley = |frame: &Frame| ways(frame.shots.iter().map(|shot| shot.velocity));
    assert_eq!(show.film.iter().map(volley).max(), Some(8));
    assert_more(tower.damage_dealt, 0);
}

#[test]
fn a_falcon_fights_where_the_cursor_is() {
    let Show { game, film } = shown("directed_flyer");
    for (frame, cursor) in film.iter().zip([(8, -4), (-6, -7)]) {
        assert_more(1, distance(frame.summons[0].at, cursor));
    }
    let waiting = &film[0].horde;
    assert_eq!(hits(&waiting[waiting.len() - 2..]), [0, 0]);
    assert!(all_hit(&game.enemies()));
}

#[test]
fn a_wisp_draws_enemies_off_their_way_to_the_orb() {
    let game = shown("wisp_dance").game;
    assert!(all_hit(&game.enemies()));
    assert_eq!(game.orb().damage_taken, 0.0);
    let control = exhibit("wisp_dance").with_head("mint").show();
    assert_more(control.game.orb().damage_taken, 0);
}

#[test]
fn sentries_fight_and_then_wear_out() {
    let show = shown("sentries");
    assert!(
        show.summons_seen()
            .any(|summon| summon.creature == "workshop_sentry")
    );
    assert_more(show.tower().kills, 0);
    assert_eq!(show.game.frame().summons, []);
}

#[test]
fn hounds_run_enemies_down_and_come_home() {
    let show = shown("hounds");
    let kennel = show.tower();
    assert!(
        show.summons_seen()
            .any(|hound| distance(hound.at, kennel.at) > 5.0)
    );
    assert_eq!(kennel.kills as usize, show.game.enemies().len());
    let pack = show.game.frame().summons;
    assert!(!pack.is_empty());
    assert!(pack.iter().all(|hound| distance(hound.at, kennel.at) < 3.0));
}

#[test]
fn guards_follow_the_player_and_fight_there() {
    let Show { game, film } = shown("bodyguards");
    for frame in [&film[0], &game.frame()] {
        assert!(!frame.summons.is_empty());
        for guard in &frame.summons {
            assert_more(3, distance(guard.at, frame.players[0].at));
        }
    }
    assert_eq!(hits(&film[0].horde), [0, 0]);
    assert!(all_hit(&game.enemies()));
}

#[test]
fn enemies_stop_to_attack_a_decoy() {
    let Show { game, film } = shown("false_target");
    let holds_an_enemy = |pair: &[Frame]| {
        pair[0].horde.iter().any(|enemy| {
            let is_at_a_decoy = pair[0]
                .summons
                .iter()
                .any(|decoy| distance(decoy.at, enemy.at) < 1.5);
            let stays = pair[1]
                .horde
                .iter()
                .any(|later| later.id == enemy.id && distance(later.at, enemy.at) < 0.2);
            is_at_a_decoy && stays
        })
    };
    assert!(film.windows(2).any(holds_an_enemy));
    assert_more(
        game.casts("bite"),
        without("false_target", "decoy").game.casts("bite"),
    );
    assert_eq!(game.orb().damage_taken, 0.0);
}
