//! The capabilities of a power that decide what it does: damage, follow-ups, passives, summons and transforms.

use super::target;
use super::wielding::*;
use crate::rule_tests::harness::*;

fn with_statuses(mut arena: Arena) -> Arena {
    for (name, kit) in [
        ("plain", ""),
        ("armoured", "stats: [Add(Armour, 4)]"),
        ("dodgy", "stats: [Add(Dodge, 0.5)]"),
        ("fireproof", "stats: [Add(ResistFire, 0.5)]"),
        ("heavy", "stats: [Percent(Speed, -20)]"),
        ("blocking", "tags: [Blocking]"),
    ] {
        let status = format!(r#"(name: "{name}", look: "sling", kit: ({kit}))"#);
        arena = arena.define("statuses", name, status);
    }
    arena
}

/// The mean of 250 direct hits, whose plain size is 10, on an enemy with a status.
fn mean_hit(damage: &str, status: &str) -> f32 {
    let power =
        format!("delivery: Direct, pattern: (from: Target, count: 250), damage: ({damage})");
    let arena = with_statuses(wielding(&power)).put(dummy(AHEAD).health(50_000).status(status, 9));
    harms(&arena.cast())[0] / 250.0
}

#[test]
fn damage_comes_from_the_melee_ranged_or_magic_stat() {
    assert_eq!(mean_hit("amount: Melee(2)", "test:plain"), 4.0);
    assert_eq!(mean_hit("amount: Ranged(2)", "test:plain"), 6.0);
    assert_eq!(mean_hit("amount: Magic(2)", "test:plain"), 10.0);
}

#[test]
fn resistance_armour_and_dodging_count_unless_the_damage_gets_round_them() {
    assert_eq!(mean_hit("element: Fire", "test:fireproof"), 5.0);
    assert_eq!(mean_hit("element: Poison", "test:fireproof"), 10.0);
    assert_eq!(mean_hit("", "test:armoured"), 6.0);
    assert_eq!(mean_hit("ignore_armour: true", "test:armoured"), 10.0);
    assert_near(mean_hit("", "test:dodgy"), 5, 0.2);
    assert_eq!(mean_hit("ignore_dodge: true", "test:dodgy"), 10.0);
}

#[test]
fn the_slowed_and_the_held_take_more_criticals() {
    assert_eq!(mean_hit("crit_on_slowed: 1", "test:plain"), 10.0);
    assert_eq!(mean_hit("crit_on_slowed: 1", "slowed"), 20.0);
    assert_eq!(mean_hit("crit_on_slowed: 1", "stunned"), 20.0);
}

#[test]
fn damage_accuracy_and_critical_chance_are_multiplied_added_to_or_set() {
    for (damage, mean) in [
        ("adjust: Times(3)", 30.0),
        ("adjust: Add(3)", 13.0),
        ("adjust: Set(3)", 3.0),
        ("accuracy: Times(0)", 0.0),
        ("accuracy: Add(-1)", 0.0),
        ("accuracy: Set(0)", 0.0),
        ("crit_chance: Add(1)", 20.0),
        ("crit_chance: Set(1)", 20.0),
    ] {
        assert_eq!(mean_hit(damage, "test:plain"), mean, "{damage}");
    }
    assert_near(mean_hit("adjust: Between(20, 60)", "test:plain"), 40, 0.06);
    let lucky = duel("delivery: Burst(), pattern: (count: 20), damage: (crit_chance: Times(4))")
        .weapon("Melee", "stats: [Add(CritChance, 0.25)]");
    assert_eq!(harms(&lucky.cast()), [400.0]);
}

#[test]
fn a_hit_steals_health_or_energy() {
    let power = "casting: (costs: [Energy(50)]), delivery: Burst(), damage: (steal_health: 0.5, steal_energy: 1)";
    let game = duel(power).first_player(|player| player.health(0.5)).cast();
    assert_eq!(game.player().health, 55.0);
    assert_eq!(game.player().energy, 60.0);
}

#[test]
fn a_hit_pushes_or_pulls() {
    for tiles in [3, -3] {
        let game = duel(&format!("delivery: Burst(), on_hit: [Push({tiles})]")).cast();
        assert_near(game.enemy(0).at.x, 5 + tiles, 0.01);
    }
}

#[test]
fn a_status_has_a_magnitude_and_a_duration() {
    let power =
        r#"delivery: Burst(), on_hit: [Apply(status: "test:heavy", seconds: 0.5, magnitude: 2)]"#;
    let mut game = with_statuses(duel(power)).cast_at(AHEAD, 0.25);
    let slowed = game.enemy(0).speed;
    assert_near(slowed / game.run_to(1).enemy(0).speed, 0.6, 0.001);
}

#[test]
fn a_power_follows_on_a_hit_or_on_striking_a_wall() {
    let echo = "delivery: Burst(radius: 3), pattern: (from: Target), damage: (amount: Flat(1))";
    let echoing =
        |when| wielding(&format!(r#"{SHOT}, {when}: [Cast("test:echo")]"#)).power("echo", echo);
    let at_a_crowd = |when| echoing(when).put_all([(5, 0), (5, 2)].map(target)).cast();
    let at_rock = |when| {
        echoing(when)
            .put(target((4, 2)))
            .rock((5, -1), (5, 0))
            .cast()
    };
    assert_eq!(harms(&at_a_crowd("on_hit")), [11.0, 1.0]);
    assert_eq!(harms(&at_a_crowd("on_wall")), [10.0, 0.0]);
    assert_eq!(harms(&at_rock("on_hit")), [0.0]);
    assert_eq!(harms(&at_rock("on_wall")), [1.0]);
}

#[test]
fn the_weapons_own_attack_can_go_off_alongside() {
    let [alone, alongside] = [false, true]
        .map(|with| duel(&format!("casting: (with_weapon: {with}), delivery: Direct")).cast());
    assert_eq!(harms(&alone), [0.0]);
    assert_more(harms(&alongside)[0], 0);
}

#[test]
fn an_alarm_turns_nearby_allies_on_the_target() {
    let [quiet, loud] = [2, 9].map(|reach| {
        let power = format!("delivery: Direct, pattern: (from: Target), on_hit: [Alarm({reach})]");
        duel(&power)
            .put(target((1, 8)))
            .put(tower((0, 4)).head("gun"))
            .put(module("targeting_2", (-1, 4)))
            .cast_at(AHEAD, 3)
    });
    assert_eq!(harms(&quiet)[0], 0.0);
    assert_more(harms(&loud)[0], 0);
}

#[test]
fn a_passive_is_always_on_or_waits_for_its_moment() {
    let doubling = duel(BURST).weapon("Melee", "stats: [Times(Damage, 2)]");
    assert_eq!(harms(&doubling.cast()), [20.0]);

    // The passive casts a tally, while an enemy that is shut in with the player bites.
    let bitten = |moment, power, health: f64| {
        let passive = format!(r#"triggers: [(on: {moment}, then: [Cast("test:tally")])]"#);
        with_statuses(wielding(power))
            .power("tally", "delivery: Direct")
            .weapon("Melee", &passive)
            .first_player(|player| player.health(health))
            .put(enemy((0, -0.6)))
            .rock((-1, 1), (1, 1))
            .rock((-2, -2), (-2, 1))
            .rock((1, -2), (1, 1))
            .rock((-1, -2), (1, -2))
            .cast_at(AHEAD, 4)
    };
    let tally = |moment, power, health| bitten(moment, power, health).casts("test:tally");
    let idle = "delivery: Direct";
    let guard =
        r#"delivery: Direct, on_cast: [Apply(status: "test:blocking", seconds: 9, to: Owner)]"#;
    let bites = bitten("Hurt", idle, 1.0).player().hits_taken;
    assert_more(bites, 1);
    assert_eq!(tally("Hurt", idle, 1.0), bites);
    assert_eq!(tally("Block", idle, 1.0), 0);
    assert_eq!(tally("Block", guard, 1.0), bites);
    assert_eq!(tally("HalfHealth", idle, 1.0), 0);
    assert_eq!(tally("HalfHealth", idle, 0.501), 1);
    assert_eq!(tally("JoinCombat", idle, 1.0), 1);
}

#[test]
fn a_buff_can_be_for_the_caster_alone() {
    let power =
        r#"delivery: Direct, whom: Allies, on_hit: [Apply(status: "hastened", seconds: 5)]"#;
    let players = duel(power).put(player().at((1, 0))).cast().players();
    assert_more(players[0].speed, players[1].speed);
}

/// A duel with a power that takes these actions, which may name an imp or a bear.
fn calling_beasts(actions: &str) -> Arena {
    let imp = r#"(name: "Imp", look: "sling", radius: 0.3, health: 9)"#;
    let bear = r#"(name: "Bear", look: "sling", radius: 0.3, health: 9, speed: 2, damage: 3, kit: (powers: ["test:maul"]))"#;
    duel(&format!("delivery: Direct, on_cast: [{actions}]"))
        .define("creatures", "imp", imp)
        .define("creatures", "bear", bear)
        .power("maul", "pace: Cooldown(9), delivery: Burst(), damage: ()")
}

#[test]
fn a_buff_can_be_for_the_summons_of_one_power() {
    let other = r#"delivery: Direct, on_cast: [Summon(creature: "test:bear")]"#;
    let buff = r#"delivery: Burst(), whom: Allies, only: [SummonedBy("test:power")],
        on_hit: [Apply(status: "hastened", seconds: 5)]"#;
    let passive = r#"triggers: [(on: Every(0.3), then: [Cast("test:buff")])]"#;
    let game = calling_beasts(r#"Summon(creature: "test:imp"), Cast("test:other")"#)
        .power("other", other)
        .power("buff", buff)
        .weapon("Melee", passive)
        .cast();
    let summons = game.frame().summons;
    let creatures: Vec<_> = summons.iter().map(|summon| summon.creature).collect();
    assert_eq!(creatures, ["test:imp", "test:bear"]);
    assert_eq!(summons[0].statuses, [("hastened", 1)].into());
    assert_eq!(summons[1].statuses, [].into());
}

#[test]
fn a_teleport_takes_the_caster_to_the_place() {
    let power = "delivery: Direct, pattern: (from: Target), on_cast: [Teleport]";
    assert_eq!(duel(power).cast_at((-3, 4), 1).player().at, (-3, 4).vec2());
}

#[test]
fn a_summons_limit_is_fixed_absent_or_grows_with_a_stat() {
    let summoned = |terms, kit| {
        let summon = format!(r#"Summon(creature: "test:imp", count: 5, {terms})"#);
        let mut game = calling_beasts(&summon)
            .weapon("Melee", kit)
            .cast_at(AHEAD, 0.1);
        game.steer(keys().special()).run_to(1.5);
        game.frame().summons.len()
    };
    assert_eq!(summoned("limit: Unlimited", ""), 10);
    assert_eq!(summoned("limit: Fixed(3)", ""), 3);
    assert_eq!(summoned("seconds: 0.8", ""), 5);
    assert_eq!(summoned("limit: Per(2, 5, Magic)", ""), 2);
    assert_eq!(
        summoned("limit: Per(2, 5, Magic)", "stats: [Add(Magic, 10)]"),
        6
    );
}

#[test]
fn a_transform_gives_a_creatures_speed_and_attack_until_it_runs_out_or_is_ended() {
    let [mut bound, mut free] = [false, true].map(|by_choice| {
        let transform =
            format!(r#"Transform(creature: "test:bear", seconds: 2, by_choice: {by_choice})"#);
        let mut game = calling_beasts(&transform).cast_at(AHEAD, 0.1);
        game.steer(keys().attack()).run_to(0.2);
        game.steer(keys()).run_to(0.5);
        game
    });
    let form_and_speed = |game: &Game| (game.player().form, game.player().speed);
    assert_eq!(bound.order(Order::EndTransform), Err(Refusal::MustRunOut));
    assert_eq!(form_and_speed(bound.run_to(1.9)), (Some("test:bear"), 2.0));
    assert_eq!(bound.enemy(0).damage_taken, 30.0);
    assert_eq!(form_and_speed(bound.run_to(2.1)), (None, 6.0));

    assert_eq!(free.order(Order::EndTransform), Ok(()));
    assert_eq!(form_and_speed(free.run_to(1)), (None, 6.0));
}
