//! The procs that move or sway a creature, and those that reward the tower.

use crate::trial::*;

const TARGET: Point = (4.0, 0.0);

fn once(id: &str) -> Trial {
    Trial::aimed("gun").once(id)
}

/// A laser whose first ray, after one second, sets off a proc. Its damage is next to nothing.
fn ray(id: &str) -> Trial {
    Trial::aimed("laser")
        .once(id)
        .patch("heads.laser.snap", 180)
        .patch("heads.laser.damage", 0.01)
}

/// The way that a walker goes in the two thirds of a second after a proc. Left alone, it goes 2 tiles toward +y.
fn stride_after(id: &str) -> Point {
    let report = ray(id).walker((4.0, -3.0)).film(1.05, 2.0 / 3.0, 1.8);
    let [from, to] = [0, 1].map(|frame| at(&frames(&report)[frame]["enemies"][0]));
    (to.0 - from.0, to.1 - from.1)
}

/// An enemy that bites a wounded player, ten times a second, out of the laser's line and the orb's aura.
fn biter(trial: Trial) -> Trial {
    let trial = trial
        .patch("powers.bite.pace", "PerSecond(10)")
        .patch("rules.enemies.speed", 0.001);
    let trial = trial
        .patch("rules.hero.rest_regen", 0)
        .field("players: [(at: (6, 1.8), health: 0.9)], orb: (0, 60)");
    trial.enemy((5.0, 0.0), "health: 999")
}

/// How much a figure of the player changes in the 0.8 seconds after the proc.
fn change(trial: Trial, figure: &str) -> f64 {
    let report = biter(trial).film(1.1, 0.8, 1.95);
    number(&frames(&report)[1]["players"][0][figure])
        - number(&frames(&report)[0]["players"][0][figure])
}

#[test]
fn pull_draws_neighbours_to_the_target() {
    let report = once("pull").dummies(&[TARGET, (4.0, 2.4)]).run(1.4);
    assert_more(2.0, at(enemy(&report, 1)).1);
    assert_at(at(enemy(&report, 0)), TARGET, 0.1);
}

#[test]
fn repel_pushes_neighbours_from_the_target() {
    let report = once("repel")
        .dummies(&[TARGET, (4.0, 1.2), (4.0, -1.2)])
        .run(1.4);
    assert_more(at(enemy(&report, 1)).1, 1.7);
    assert_more(-1.7, at(enemy(&report, 2)).1);
}

#[test]
fn knockback_throws_only_the_target_back() {
    let report = once("knockback").dummies(&[TARGET, (4.0, 1.2)]).run(1.4);
    assert_more(at(enemy(&report, 0)).0, 4.5);
    assert_at(at(enemy(&report, 1)), (4.0, 1.2), 0.01);
}

#[test]
fn black_hole_drags_in_enemies_players_and_orbs() {
    let trial = once("black_hole")
        .dummies(&[(6.0, 0.0), (6.0, 2.2)])
        .bystander((6.0, -2.2));
    let report = trial
        .field("loot: [(Red, 1, (9.4, 1))]")
        .film(0.85, 0.15, 2.0);
    assert_more(1.5, at(enemy(&report, 1)).1);
    assert_more(at(&report["player"]).1, -1.5);
    assert_more(8.2, at(&frames(&report)[1]["loot"][0]).0);
}

#[test]
fn black_hole_drags_in_shots() {
    // A second gun fires along a line that passes the well.
    let trial = once("black_hole")
        .dummies(&[(6.0, 0.0)])
        .patch("heads.gun.turn_speed", 0);
    let report = trial
        .another_tower(r#"at: (0, 2), head: "gun""#)
        .film(1.0, 0.05, 2.0);
    assert!(
        seen(&report, "shots")
            .iter()
            .any(|shot| (0.5..1.8).contains(&at(shot).1))
    );
}

#[test]
fn stun_stops_walking_and_biting() {
    assert_at(stride_after("stun"), (0.0, 0.0), 0.05);
    assert_eq!(change(ray("stun"), "hits_taken"), 0.0);
}

#[test]
fn slow_slows_movement() {
    assert_at(stride_after("blight"), (0.0, 2.0), 0.15);
    assert!((0.2..1.8).contains(&stride_after("slow").1));
}

#[test]
fn sluggish_slows_attacks() {
    assert_eq!(change(ray("blight"), "hits_taken"), 8.0);
    assert!((1.0..7.0).contains(&change(ray("sluggish"), "hits_taken")));
}

#[test]
fn reverse_walks_the_wrong_way() {
    assert_more(-1.0, stride_after("reverse").1);
}

#[test]
fn confuse_wanders_off_the_way() {
    let stride = stride_after("confuse");
    assert_more(length(stride), 0.2);
    assert_more(distance(stride, (0.0, 2.0)), 0.5);
}

#[test]
fn confuse_strikes_at_random() {
    let trial = ray("confuse")
        .patch("rules.enemies.speed", 0.001)
        .patch("powers.gun.pace", "PerSecond(20)");
    let report = trial
        .enemy((7.0, 0.0), r#"health: 999, upgrades: ["gun"]"#)
        .film(1.5, 0.2, 2.5);
    let ways: Vec<_> = seen(&report, "shots")
        .iter()
        .map(|shot| point(&shot["velocity"]).0)
        .collect();
    assert!(
        ways.iter().any(|way| *way > 0.0) && ways.iter().any(|way| *way < 0.0),
        "{ways:?}"
    );
}

#[test]
fn turncoat_fights_its_own_side_for_a_while() {
    let trial = ray("turncoat")
        .patch("rules.enemies.speed", 0.001)
        .patch("powers.bite.damage", "(amount: Flat(50))");
    let report = trial
        .enemy((5.0, 0.0), "health: 999")
        .dummies(&[(5.0, 0.9)])
        .film(2.0, 99.0, 20.0);
    assert_eq!(
        (
            &frames(&report)[0]["enemies"][0]["side"],
            &enemy(&report, 0)["side"]
        ),
        (&"keepers".into(), &"horde".into())
    );
    assert_more(harm(&report, 1), 50.0);
}

#[test]
fn polymorph_changes_the_shape() {
    let report = once("polymorph").dummies(&[TARGET]).film(0.5, 9.0, 0.9);
    assert_ne!(
        enemy(&report, 0)["shape"],
        frames(&report)[0]["enemies"][0]["shape"]
    );
}

#[test]
fn pacify_makes_its_attacks_heal() {
    assert_more(change(ray("pacify"), "health"), 0.0);
}

#[test]
fn blight_makes_healing_hurt() {
    let lost = |id| {
        let trial = ray(id).enemy(
            TARGET,
            r#"shape: "quatrefoil", still: true, health: 1000, wounded: 0.5"#,
        );
        let report = trial.film(1.1, 9.0, 2.5);
        number(&frames(&report)[0]["enemies"][0]["health"]) - number(&enemy(&report, 0)["health"])
    };
    assert_more(lost("blight"), 10.0);
    assert_more(0.0, lost("slow"));
}

#[test]
fn decoy_outranks_every_target_of_towers_and_enemies_for_a_short_while() {
    let report = biter(ray("decoy")).film(1.5, 99.0, 12.0);
    let frame = &frames(&report)[0];
    let decoy = &frame["summons"][0]["id"];
    assert!(decoy.is_number());
    assert_eq!(
        (
            &mount_in(frame)["target"],
            &frame["enemies"][0]["mounts"][0]["target"]
        ),
        (decoy, decoy)
    );
    assert!(list(&report["end"]["summons"]).is_empty());
}

#[test]
fn gild_doubles_the_loot_even_of_the_hit_that_kills() {
    let loot = |trial: Trial, health| {
        grey_on_the_ground(
            &trial
                .enemy(TARGET, &format!("still: true, health: {health}"))
                .run(2.0),
        )
    };
    let plain = loot(Trial::aimed("gun"), 15);
    assert_more(plain, 0.0);
    assert_eq!(
        [15, 5].map(|health| loot(once("gild"), health)),
        [2.0 * plain; 2]
    );
}

#[test]
fn frenzy_strengthens_the_owner_once_an_attack() {
    let report = Trial::aimed("laser")
        .always("frenzy")
        .dummies(&[TARGET, (6.0, 0.0), (8.0, 0.0)])
        .run(1.5);
    assert_more(tower(&report, "damage"), DAMAGE);
    assert_eq!(report["procs"]["frenzy"], 1);
}

#[test]
fn leech_heals_the_owner_by_a_share_of_the_damage() {
    let healed = |factor: u32| {
        let trial = once("leech").patch("powers.gun.damage", format!("(amount: Base({factor}))"));
        let report = trial.tower("health: 0.5").dummies(&[TARGET]).run(0.9);
        tower(&report, "health") - tower(&report, "max_health") / 2.0
    };
    assert_more(healed(1), 0.0);
    assert_near(healed(3), 3.0 * healed(1), 0.001);
}

#[test]
fn reset_ends_every_cooldown_at_most_once_a_second() {
    let slow = Trial::aimed("laser")
        .always("reset")
        .patch("powers.head_laser.pace", "Cooldown(5)");
    let trial = slow
        .patch("powers.head_rocket.pace", "Cooldown(100)")
        .module(r#"at: (0, 2), head: "rocket""#);
    let report = trial.dummies(&[TARGET]).run(5.3);
    assert_eq!(
        (
            number(&report["casts"]["head_laser"]),
            number(&report["casts"]["head_rocket"])
        ),
        (2.0, 1.0)
    );
    let fast = Trial::aimed("beam")
        .always("reset")
        .dummies(&[TARGET])
        .run(10.0);
    assert!((9.0..=10.0).contains(&number(&fast["procs"]["reset"])));
}

#[test]
fn a_player_who_lost_control_is_immune_for_three_seconds() {
    let trial = Trial::unaimed("beam")
        .always("stun")
        .patch("heads.beam.turn_speed", 0)
        .patch("heads.beam.damage", 0.1);
    let report = trial.bystander((3.0, 0.0)).film(0.0, 0.1, 9.0);
    let held: Vec<_> = frames(&report)
        .iter()
        .map(|frame| frame["players"][0]["statuses"]["stunned"].is_number())
        .collect();
    let spells: Vec<_> = held.chunk_by(|a, b| a == b).collect();
    assert!(
        spells[1][0] && (29..=32).contains(&spells[2].len()) && spells[3][0],
        "{held:?}"
    );
}
