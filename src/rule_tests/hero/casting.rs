//! The capabilities of a power that decide whether it is cast, where it goes and whom it touches.

use super::target;
use super::wielding::*;
use crate::rule_tests::harness::*;

#[test]
fn a_power_has_a_card() {
    let content = today().content();
    let smite = id("wand_smite");
    assert_eq!(content.powers[smite].name, "Smite");
    assert!(content.describe(1.0).power_card(smite).contains("energy"));
}

#[test]
fn a_cooldown_spaces_casts_and_nothing_shortens_a_steady_one() {
    let casts = |pace, kit| {
        let arena = duel(&format!("pace: {pace}, delivery: Direct")).weapon("Melee", kit);
        arena
            .cast_at(AHEAD, 0.1)
            .steer(keys().special())
            .run_to(5.5)
            .casts("test:power")
    };
    let haste = "stats: [Times(SpecialCooldown, 0.5)]";
    let reload = "triggers: [(on: Every(0.5), then: [Reload(Owner)])]";
    assert_eq!(casts("Cooldown(2)", ""), 3);
    assert_eq!(casts("Cooldown(2)", haste), 6);
    assert_more(casts("Cooldown(2)", reload), 9);
    assert_eq!(casts("Steady(2)", haste), 3);
    assert_eq!(casts("Steady(2)", reload), 3);
}

#[test]
fn range_limits_where_a_power_lands() {
    let power = "range: 3, delivery: Burst(radius: 0.5), pattern: (from: Target), damage: ()";
    let game = wielding(power).put_all([(3, 0), (5, 0)].map(target)).cast();
    assert_eq!(harms(&game), [10.0, 0.0]);
}

#[test]
fn a_caster_turns_to_the_target_unless_the_power_keeps_facing() {
    let [turning, keeping] = [false, true].map(|keep| {
        duel(&format!("casting: (keep_facing: {keep}), {SHOT}"))
            .put(target((0, 5)))
            .cast_at((0, 5), 1)
    });
    assert_eq!(harms(&turning), [0.0, 10.0]);
    assert_eq!(harms(&keeping), [10.0, 0.0]);
}

#[test]
fn aim_assist_snaps_to_a_foe_within_its_angle() {
    let assisted = |angle| {
        let arena = duel(&format!("casting: (aim_assist: {angle}), {SHOT}"));
        harms(&arena.cast_at((5, 1.5), 1))
    };
    assert_eq!([0, 10, 20].map(assisted), [[0.0], [0.0], [10.0]]);
}

#[test]
fn a_cost_is_paid_or_else_nothing_is_cast() {
    let cast = |cost| {
        duel(&format!("casting: (costs: [{cost}]), delivery: Direct"))
            .first_player(|player| player.clay(3).orbs(Orbs::of(OrbColour::Red, 5)))
            .cast()
    };
    let check = |cost, too_dear, stock: fn(Seen<AsPlayer>) -> f32, left: f32| {
        let paid = cast(cost);
        assert_eq!(paid.casts("test:power"), 1, "{cost}");
        assert_eq!(stock(paid.player()), left, "{cost}");
        let refused = cast(too_dear);
        assert_eq!(refused.casts("test:power"), 0, "{too_dear}");
        assert!(stock(refused.player()) > left, "{too_dear}");
    };
    check("Energy(30)", "Energy(101)", |player| player.energy, 70.0);
    check("Health(30)", "Health(100)", |player| player.health, 70.0);
    check("Clay(2)", "Clay(4)", |player| player.clay as f32, 1.0);
    check(
        "Orbs(Red, 2)",
        "Orbs(Red, 6)",
        |player| player.orbs.red as f32,
        3.0,
    );
}

#[test]
fn lifeblood_is_paid_to_the_death() {
    let game = duel(&format!("casting: (costs: [Lifeblood(100)]), {BURST}")).cast();
    assert_eq!(game.enemy(0).damage_taken, 10.0);
    assert_eq!(game.outcome(), Some(Outcome::PlayersDead));
}

#[test]
fn a_power_is_cast_only_when_its_needs_are_met() {
    let needing = |need: &str| wielding(&format!("casting: (needs: [{need}]), delivery: Direct"));
    let casts = |arena: Arena| arena.cast().casts("test:power");
    for (class, other) in [("Melee", "Ranged"), ("Ranged", "Magic"), ("Magic", "Melee")] {
        let arena = needing(&format!("Weapon({class})"));
        assert_eq!(casts(arena.clone().weapon(class, "")), 1, "{class}");
        assert_eq!(casts(arena.weapon(other, "")), 0, "{class}");
    }
    assert_eq!(casts(needing("LineOfSight").put(wall((3, 0)))), 1);
    assert_eq!(casts(needing("LineOfSight").rock((3, -1), (3, 1))), 0);
    assert_eq!(casts(needing("EmptyTile").put(wall((3, 0)))), 1);
    assert_eq!(casts(needing("EmptyTile").put(wall(AHEAD))), 0);
    assert_eq!(casts(needing("Target").put(target(AHEAD))), 1);
    assert_eq!(casts(needing("Target")), 0);
}

#[test]
fn a_power_touches_foes_everyone_allies_a_category_or_nobody() {
    // The stacks on the caster, an ally, an enemy and a boss.
    let touched = |whom| {
        let power = format!(
            r#"delivery: Burst(), {whom}, on_hit: [Apply(status: "hastened", seconds: 5)]"#
        );
        let game = wielding(&power)
            .put(player().at((-2, 0)))
            .put(enemy(AHEAD).still())
            .put(boss("tortoise", (0, 6)))
            .cast();
        assert_eq!(game.casts("test:power"), 1);
        let players = game.players().into_iter().map(|player| player.statuses);
        let enemies = game.enemies().into_iter().map(|enemy| enemy.statuses);
        players
            .chain(enemies)
            .map(|statuses| statuses.get("hastened").copied().unwrap_or(0))
            .collect::<Vec<_>>()
    };
    assert_eq!(touched("whom: Foes"), [0, 0, 1, 1]);
    assert_eq!(touched("whom: Everyone"), [0, 1, 1, 1]);
    assert_eq!(touched("whom: Allies"), [1, 1, 0, 0]);
    assert_eq!(touched("only: [Boss]"), [0, 0, 0, 1]);
    assert_eq!(touched("whom: Nobody"), [0; 4]);
}

#[test]
fn an_area_touches_one_body_or_many_within_its_radius() {
    let [many, one] = [false, true].map(|single| {
        wielding(&format!(
            "delivery: Burst(radius: 4), damage: (), single: {single}"
        ))
        .put_all([(3, 0), (0, 2), (6, 0)].map(target))
        .cast()
    });
    assert_eq!(harms(&many), [10.0, 10.0, 0.0]);
    assert_eq!(harms(&one), [0.0, 10.0, 0.0]);
}

/// Where the fields of a power with this pattern lie after so many seconds. Each lasts for two.
fn hazards(pattern: &str, seconds: f64) -> Vec<Vec2> {
    let power = format!("delivery: Field(radius: 1, lifetime: 2, every: 1), pattern: ({pattern})");
    let frame = duel(&power).cast_at(AHEAD, seconds).frame();
    frame.hazards.iter().map(|hazard| hazard.at).collect()
}

#[test]
fn a_hazard_starts_at_the_caster_the_target_or_arms_length_and_lasts_its_lifetime() {
    assert_eq!(hazards("from: Caster", 1.9), [Vec2::ZERO]);
    assert_eq!(hazards("from: Target", 1.9), [AHEAD.vec2()]);
    assert_near(hazards("from: ArmsLength", 1.9)[0].x, 1.2, 0.01);
    assert_eq!(hazards("", 2.1), []);
}

#[test]
fn hazards_scatter_near_the_target_and_may_come_one_after_another() {
    let scattered = hazards("from: Target, count: 20, scatter: 2", 1.0);
    assert_eq!(scattered.len(), 20);
    let furthest = greatest(scattered.iter().map(|&at| distance(at, AHEAD)));
    assert!(1.0 < furthest && furthest <= 2.0, "{furthest}");
    let so_far = |seconds| hazards("count: 3, delay_between: 0.5", seconds).len();
    assert_eq!([0.2, 0.7, 1.2].map(so_far), [1, 2, 3]);
}

#[test]
fn missiles_fan_out_and_spread_in_angle_and_speed() {
    let angles_and_speeds = |pattern| -> (Vec<f32>, Vec<f32>) {
        let game = wielding(&format!("{SHOT}, pattern: ({pattern})")).cast_at(AHEAD, 0.25);
        game.frame()
            .shots
            .iter()
            .map(|shot| {
                (
                    degrees(shot.velocity).round(),
                    shot.velocity.length().round(),
                )
            })
            .unzip()
    };
    let (angles, speeds) = angles_and_speeds("count: 3, angle_between: 30");
    assert_eq!(angles, [-30.0, 0.0, 30.0]);
    assert_eq!(speeds, [10.0; 3]);
    let bounds = |values: Vec<f32>| least(values.clone())..=greatest(values);
    let (angles, speeds) = angles_and_speeds("count: 200, spread: 20, speed_spread: 0.5");
    assert_eq!(bounds(angles), -10.0..=10.0);
    assert_eq!(bounds(speeds), 5.0..=15.0);
}

#[test]
fn a_repeater_lays_a_line_of_hazards_one_after_another() {
    let mut game =
        wielding(r#"delivery: Repeater(power: "test:step", count: 2, step: 3, delay: 0.5)"#)
            .power("step", "delivery: Burst(radius: 0.5), damage: ()")
            .put_all([(3, 0), (6, 0), (9, 0)].map(target))
            .cast_at(AHEAD, 0.3);
    assert_eq!(harms(&game), [10.0, 0.0, 0.0]);
    assert_eq!(harms(game.run_to(2)), [10.0, 10.0, 0.0]);
}

#[test]
fn a_hazard_on_the_floor_misses_flyers() {
    let aloft = r#"(name: "Aloft", look: "sling", kit: (tags: [Flying]))"#;
    let [in_the_air, on_the_floor] = [false, true].map(|floor| {
        wielding(&format!("{BURST}, look: (floor: {floor})"))
            .define("statuses", "aloft", aloft)
            .put(dummy((3, 0)).health(99))
            .put(dummy((0, 3)).health(99).status("test:aloft", 9))
            .cast()
    });
    assert_eq!(harms(&in_the_air), [10.0, 10.0]);
    assert_eq!(harms(&on_the_floor), [10.0, 0.0]);
}

#[test]
fn the_aura_doubles_the_pace_of_a_special() {
    let [inside, outside] = [1, 30].map(|gap| {
        let mut game = frozen()
            .patch("powers.shove.pace", "Cooldown(1)")
            .patch("powers.shove.casting.costs", "[]")
            .player_at((0, 0))
            .orb_at((gap, 0))
            .start();
        game.steer(keys().aim((3, 0)).special()).run_to(20);
        f64::from(game.casts("shove"))
    });
    assert_near(inside / outside, 2, 0.1);
}
