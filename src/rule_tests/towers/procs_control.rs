//! The procs that move or sway a creature, and those that reward the tower.

use crate::rule_tests::harness::*;

const TARGET: (i32, f64) = (4, 0.0);

fn once(proc: &str) -> Arena {
    today().aimed("gun").once(proc)
}

/// A laser whose first ray, after one second, sets off a proc. Its damage is next to nothing.
fn ray(proc: &str) -> Arena {
    today()
        .aimed("laser")
        .once(proc)
        .patch("heads.laser.snap", 180)
        .patch("heads.laser.damage", 0.01)
}

/// The way that a walker goes in the two thirds of a second after a proc. Left alone, it goes 2 tiles toward +y.
fn stride_after(proc: &str) -> Vec2 {
    let mut game = ray(proc).walker((4, -3)).run(1.05);
    let from = game.enemy(0).at;
    game.wait(2.0 / 3.0).enemy(0).at - from
}

/// An enemy that bites a wounded player, ten times a second, out of the laser's line and the orb's aura.
fn biter(proc: &str) -> Arena {
    ray(proc)
        .patch("powers.bite.pace", "PerSecond(10)")
        .patch("rules.enemies.speed", 0.001)
        .patch("rules.hero.rest_regen", 0)
        .put(player().at((5, 0.8)).health(0.9))
        .orb_at((-1, 59))
        .put(enemy((5, 0)).health(999))
}

/// How often the player is bitten in the 0.8 seconds after the proc.
fn bites_after(proc: &str) -> u32 {
    let mut game = biter(proc).run(1.1);
    let before = game.player().hits_taken;
    game.wait(0.8).player().hits_taken - before
}

#[test]
fn pull_draws_neighbours_to_the_target() {
    let game = once("pull").dummies([TARGET, (4, 2.4)]).run(1.4);
    assert_more(2, game.enemy(1).at.y);
    assert_at(game.enemy(0).at, TARGET, 0.1);
}

#[test]
fn repel_pushes_neighbours_from_the_target() {
    let game = once("repel")
        .dummies([TARGET, (4, 1.2), (4, -1.2)])
        .run(1.4);
    assert_more(game.enemy(1).at.y, 1.7);
    assert_more(-1.7, game.enemy(2).at.y);
}

#[test]
fn knockback_throws_only_the_target_back() {
    let game = once("knockback").dummies([TARGET, (4, 1.2)]).run(1.4);
    assert_more(game.enemy(0).at.x, 4.5);
    assert_at(game.enemy(1).at, (4, 1.2), 0.01);
}

#[test]
fn black_hole_drags_in_enemies_players_and_orbs() {
    let mut game = once("black_hole")
        .dummies([(6, 0.0), (6, 2.2)])
        .bystander((6, -2.2))
        .loot(OrbColour::Red, 1, (8.4, 0))
        .run(1);
    assert_more(8.2, game.frame().loot[0].at.x);
    game.run_to(2);
    assert_more(1.5, game.enemy(1).at.y);
    assert_more(game.player().at.y, -1.5);
}

#[test]
fn black_hole_drags_in_shots() {
    // A second gun fires along a line that passes the well.
    let arena = once("black_hole")
        .put(dummy((6, 0)))
        .patch("heads.gun.turn_speed", 0)
        .put(tower((0, 2)).head("gun"));
    let shots = shots_in(&arena.start().film(1, 0.05, 2));
    assert!(shots.iter().any(|shot| (0.5..1.8).contains(&shot.at.y)));
}

#[test]
fn stun_stops_walking_and_biting() {
    assert_at(stride_after("stun"), (0, 0), 0.05);
    assert_eq!(bites_after("stun"), 0);
}

#[test]
fn slow_slows_movement() {
    assert_at(stride_after("blight"), (0, 2), 0.15);
    assert!((0.2..1.8).contains(&stride_after("slow").y));
}

#[test]
fn sluggish_slows_attacks() {
    assert_eq!(bites_after("blight"), 8);
    assert!((1..7).contains(&bites_after("sluggish")));
}

#[test]
fn reverse_walks_the_wrong_way() {
    assert_more(-1, stride_after("reverse").y);
}

#[test]
fn confuse_wanders_off_the_way() {
    let stride = stride_after("confuse");
    assert_more(stride.length(), 0.2);
    assert_more(distance(stride, (0, 2)), 0.5);
}

#[test]
fn confuse_strikes_at_random() {
    let arena = ray("confuse")
        .patch("rules.enemies.speed", 0.001)
        .patch("powers.gun.pace", "PerSecond(20)")
        .put(enemy((7, 0)).health(999).upgrades(&["gun"]));
    let shots = shots_in(&arena.start().film(1.5, 0.2, 2.5));
    assert!(shots.iter().any(|shot| shot.velocity.x > 0.0));
    assert!(shots.iter().any(|shot| shot.velocity.x < 0.0));
}

#[test]
fn turncoat_fights_its_own_side_for_a_while() {
    let mut game = ray("turncoat")
        .patch("rules.enemies.speed", 0.001)
        .patch("powers.bite.damage", "(amount: Flat(50))")
        .put(enemy((5, 0)).health(999))
        .put(dummy((5, 0.9)))
        .start();
    assert_eq!(game.run_to(2).enemy(0).side, Side::Keepers);
    assert_eq!(game.run_to(20).enemy(0).side, Side::Horde);
    assert_more(game.enemy(1).damage_taken, 50);
}

#[test]
fn polymorph_changes_the_shape() {
    let mut game = once("polymorph").put(dummy(TARGET)).run(0.5);
    let before = game.enemy(0).shape;
    assert_ne!(game.run_to(0.9).enemy(0).shape, before);
}

#[test]
fn pacify_makes_its_attacks_heal() {
    let mut game = biter("pacify").run(1.1);
    let before = game.player().health;
    assert_more(game.wait(0.8).player().health, before);
}

#[test]
fn blight_makes_healing_hurt() {
    let lost = |proc| {
        let healing = dummy(TARGET).shape("quatrefoil").health(1000).wounded(0.5);
        let mut game = ray(proc).put(healing).run(1.1);
        let before = game.enemy(0).health;
        before - game.run_to(2.5).enemy(0).health
    };
    assert_more(lost("blight"), 10);
    assert_more(0, lost("slow"));
}

#[test]
fn decoy_outranks_every_target_of_towers_and_enemies_for_a_short_while() {
    let mut game = biter("decoy").run(1.5);
    let decoy = game.frame().summons[0].id;
    assert_eq!(game.tower(0).mount().target, Some(decoy));
    assert_eq!(game.enemy(0).mount().target, Some(decoy));
    assert_eq!(game.run_to(12).frame().summons, []);
}

#[test]
fn gild_doubles_the_loot_even_of_the_hit_that_kills() {
    let loot = |arena: Arena, health: u32| {
        let game = arena.put(dummy(TARGET).health(health)).run(2);
        game.frame().lying(OrbColour::Grey)
    };
    let plain = loot(today().aimed("gun"), 15);
    assert_more(plain, 0);
    assert_eq!(loot(once("gild"), 15), 2 * plain);
    assert_eq!(loot(once("gild"), 5), 2 * plain);
}

#[test]
fn frenzy_strengthens_the_owner_once_an_attack() {
    let game = today()
        .aimed("laser")
        .always("frenzy")
        .dummies([(4, 0), (6, 0), (8, 0)])
        .run(1.5);
    assert_more(game.tower(0).mount().damage, DAMAGE);
    assert_eq!(game.procs("frenzy"), 1);
}

#[test]
fn leech_heals_the_owner_by_a_share_of_the_damage() {
    let healed = |factor: u32| {
        let tower = once("leech")
            .patch("powers.gun.damage", format!("(amount: Base({factor}))"))
            .first_tower(|tower| tower.health(0.5))
            .put(dummy(TARGET))
            .run(0.9)
            .tower(0);
        tower.health - tower.max_health / 2.0
    };
    assert_more(healed(1), 0);
    assert_near(healed(3), 3.0 * healed(1), 0.001);
}

#[test]
fn reset_ends_every_cooldown_at_most_once_a_second() {
    let slow = today()
        .aimed("laser")
        .always("reset")
        .patch("powers.head_laser.pace", "Cooldown(5)")
        .patch("powers.head_rocket.pace", "Cooldown(100)")
        .put(ground_head("rocket", (0, 2)))
        .put(dummy(TARGET))
        .run(5.3);
    assert_eq!(slow.casts("head_laser"), 2);
    assert_eq!(slow.casts("head_rocket"), 1);
    let fast = today()
        .aimed("beam")
        .always("reset")
        .patch("modules.reset.kit.triggers.0.cooldown", 1)
        .put(dummy(TARGET))
        .run(10);
    assert!((9..=10).contains(&fast.procs("reset")));
}

#[test]
fn a_player_who_lost_control_is_immune_for_three_seconds() {
    let arena = frozen()
        .unaimed("beam")
        .always("stun")
        .patch("heads.beam.turn_speed", 0)
        .patch("heads.beam.damage", 0.1)
        .bystander((3, 0));
    let film = arena.start().film(0, 0.1, 9);
    let held: Vec<_> = film
        .iter()
        .map(|frame| frame.players[0].has("stunned"))
        .collect();
    let spells: Vec<_> = held.chunk_by(|a, b| a == b).collect();
    assert!(spells[1][0] && spells[3][0], "{held:?}");
    assert!((29..=32).contains(&spells[2].len()), "{held:?}");
}
