//! The capabilities of a power that decide what it does: damage, follow-ups, passives, summons and transforms.

use crate::{casting::*, *};

const STATUSES: &str = r#"statuses: {
    "plain": (name: "Plain", look: "sling"),
    "armoured": (name: "Armoured", look: "sling", kit: (stats: [Add(Armour, 4)])),
    "dodgy": (name: "Dodgy", look: "sling", kit: (stats: [Add(Dodge, 0.5)])),
    "fireproof": (name: "Fireproof", look: "sling", kit: (stats: [Add(ResistFire, 0.5)])),
    "heavy": (name: "Heavy", look: "sling", kit: (stats: [Percent(Speed, -20)])),
    "blocking": (name: "Blocking", look: "sling", kit: (tags: [Blocking])),
}"#;

/// The mean of 250 direct hits, whose plain size is 10, on an enemy with a status.
fn mean_hit(damage: &str, status: &str) -> f64 {
    Trial {
        power: &format!(
            "delivery: Direct, pattern: (from: Target, count: 250), damage: ({damage})"
        ),
        field: &format!(
            r#"enemies: [(at: (5, 0), still: true, health: 50000, statuses: [("{status}", 9)])]"#
        ),
        sections: STATUSES,
        ..PLAIN
    }
    .harms()[0]
        / 250.0
}

#[test]
fn damage_comes_from_the_melee_ranged_or_magic_stat() {
    assert_eq!(
        ["Melee", "Ranged", "Magic"]
            .map(|stat| mean_hit(&format!("amount: {stat}(2)"), "test:plain")),
        [4.0, 6.0, 10.0]
    );
}

#[test]
fn resistance_armour_and_dodging_count_unless_the_damage_gets_round_them() {
    assert_eq!(
        ["element: Fire", "element: Poison"].map(|damage| mean_hit(damage, "test:fireproof")),
        [5.0, 10.0]
    );
    assert_eq!(
        ["", "ignore_armour: true"].map(|damage| mean_hit(damage, "test:armoured")),
        [6.0, 10.0]
    );
    assert_near(mean_hit("", "test:dodgy"), 5.0, 0.2);
    assert_eq!(mean_hit("ignore_dodge: true", "test:dodgy"), 10.0);
}

#[test]
fn the_slowed_and_the_held_take_more_criticals() {
    assert_eq!(
        ["test:plain", "slowed", "stunned"].map(|status| mean_hit("crit_on_slowed: 1", status)),
        [10.0, 20.0, 20.0]
    );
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
    assert_near(
        mean_hit("adjust: Between(20, 60)", "test:plain"),
        40.0,
        0.06,
    );
    let power = "delivery: Burst(), pattern: (count: 20), damage: (crit_chance: Times(4))";
    assert_eq!(
        Trial {
            power,
            kit: "stats: [Add(CritChance, 0.25)]",
            ..PLAIN
        }
        .harms(),
        [400.0]
    );
}

#[test]
fn a_hit_steals_health_or_energy() {
    let power = "casting: (costs: [Energy(50)]), delivery: Burst(), damage: (steal_health: 0.5, steal_energy: 1)";
    let player = &Trial {
        power,
        player: "health: 0.5",
        ..PLAIN
    }
    .run()["player"];
    assert_eq!(
        (number(&player["health"]), number(&player["energy"])),
        (55.0, 60.0)
    );
}

#[test]
fn a_hit_pushes_or_pulls() {
    for tiles in [3.0, -3.0] {
        let report = Trial {
            power: &format!("delivery: Burst(), on_hit: [Push({tiles})]"),
            ..PLAIN
        }
        .run();
        assert_near(
            point(&report["enemies"]["each"][0]["at"]).0,
            5.0 + tiles,
            0.01,
        );
    }
}

#[test]
fn a_status_has_a_magnitude_and_a_duration() {
    let power =
        r#"delivery: Burst(), on_hit: [Apply(status: "test:heavy", seconds: 0.5, magnitude: 2)]"#;
    let report = Trial {
        power,
        sections: STATUSES,
        ..PLAIN
    }
    .run();
    assert_near(
        number(&report["frames"][0]["enemies"][0]["speed"])
            / number(&report["end"]["enemies"][0]["speed"]),
        0.6,
        0.001,
    );
}

#[test]
fn a_power_follows_on_a_hit_or_on_striking_a_wall() {
    let harms = |when, field: &str| {
        let other_powers = r#""echo": (name: "Echo", delivery: Burst(radius: 3), pattern: (from: Target), damage: (amount: Flat(1)))"#;
        Trial {
            power: &format!(r#"{SHOT}, {when}: [Cast("test:echo")]"#),
            other_powers,
            field,
            ..PLAIN
        }
        .harms()
    };
    let (crowd, wall) = (
        dummies(&[(5.0, 0.0), (5.0, 2.0)]),
        dummies(&[(4.0, 2.0)]) + ", rocks: [((5, -1), (5, 0))]",
    );
    assert_eq!(
        [harms("on_hit", &crowd), harms("on_wall", &crowd)],
        [[11.0, 1.0], [10.0, 0.0]]
    );
    assert_eq!(
        [harms("on_hit", &wall), harms("on_wall", &wall)],
        [[0.0], [1.0]]
    );
}

#[test]
fn the_weapons_own_attack_can_go_off_alongside() {
    let harmed = |with| {
        Trial {
            power: &format!("casting: (with_weapon: {with}), delivery: Direct"),
            ..PLAIN
        }
        .harms()[0]
            > 0.0
    };
    assert_eq!([false, true].map(harmed), [false, true]);
}

#[test]
fn an_alarm_turns_nearby_allies_on_the_target() {
    let harms = |reach| {
        let field = dummies(&[(5.0, 0.0), (1.0, 8.0)])
            + r#", towers: [(at: (0, 4), head: "gun")], modules: [(id: "targeting_2", at: (-1, 4))]"#;
        let power = &format!("delivery: Direct, pattern: (from: Target), on_hit: [Alarm({reach})]");
        Trial {
            power,
            field: &field,
            seconds: 3.0,
            ..PLAIN
        }
        .harms()[0]
            > 0.0
    };
    assert_eq!([2, 9].map(harms), [false, true]);
}

#[test]
fn a_passive_is_always_on_or_waits_for_its_moment() {
    assert_eq!(
        Trial {
            kit: "stats: [Times(Damage, 2)]",
            ..PLAIN
        }
        .harms(),
        [20.0]
    );
    // The tally is of a power that the passive casts, while an enemy that is shut in with the player bites.
    let fired = |on, power, player| {
        let report = Trial {
            power,
            other_powers: r#""tally": (name: "Tally", delivery: Direct)"#,
            kit: &format!(r#"triggers: [(on: {on}, then: [Cast("test:tally")])]"#),
            sections: STATUSES,
            field: "enemies: [(at: (0, -0.6))], rocks: [((-1, 1), (1, 1)), ((-2, -2), (-2, 1)), ((1, -2), (1, 1)), ((-1, -2), (1, -2))]",
            player,
            seconds: 4.0,
            ..PLAIN
        }
        .run();
        (
            count(&report["casts"]["test:tally"]),
            number(&report["player"]["hits_taken"]),
        )
    };
    let (idle, guard) = (
        "delivery: Direct",
        r#"delivery: Direct, on_cast: [Apply(status: "test:blocking", seconds: 9, to: Owner)]"#,
    );
    let (hurt, hits) = fired("Hurt", idle, "");
    assert!(hits > 1.0 && hurt == hits);
    assert_eq!(
        [fired("Block", idle, "").0, fired("Block", guard, "").0],
        [0.0, hits]
    );
    assert_eq!(
        [
            fired("HalfHealth", idle, "").0,
            fired("HalfHealth", idle, "health: 0.501").0
        ],
        [0.0, 1.0]
    );
    assert_eq!(fired("JoinCombat", idle, "").0, 1.0);
}

#[test]
fn a_buff_can_be_for_the_caster_alone() {
    let power =
        r#"delivery: Direct, whom: Allies, on_hit: [Apply(status: "hastened", seconds: 5)]"#;
    let players = &Trial {
        power,
        other_players: "(at: (1, 0))",
        ..PLAIN
    }
    .run()["players"];
    assert!(number(&players[0]["speed"]) > number(&players[1]["speed"]));
}

const CREATURES: &str = r#"creatures: {
    "imp": (name: "Imp", look: "sling", radius: 0.3, health: 9),
    "bear": (name: "Bear", look: "sling", radius: 0.3, health: 9, speed: 2, damage: 3, kit: (powers: ["test:maul"])),
}"#;
const MAUL: &str = r#""maul": (name: "Maul", pace: Cooldown(9), delivery: Burst(), damage: ()),"#;
const BEASTS: Trial = Trial {
    sections: CREATURES,
    other_powers: MAUL,
    ..PLAIN
};

#[test]
fn a_buff_can_be_for_the_summons_of_one_power() {
    let other_powers = &format!(
        r#"{MAUL} "other": (name: "Other", delivery: Direct, on_cast: [Summon(creature: "test:bear")]),
        "buff": (name: "Buff", delivery: Burst(), whom: Allies, only: [SummonedBy("test:power")], on_hit: [Apply(status: "hastened", seconds: 5)])"#
    );
    let power = r#"delivery: Direct, on_cast: [Summon(creature: "test:imp"), Cast("test:other")]"#;
    let report = Trial {
        power,
        other_powers,
        kit: r#"triggers: [(on: Every(0.3), then: [Cast("test:buff")])]"#,
        ..BEASTS
    }
    .run();
    let buffed: Vec<_> = list(&report["end"]["summons"])
        .iter()
        .map(|each| json!([each["creature"], each["statuses"]]))
        .collect();
    assert_eq!(
        json!(buffed),
        json!([["test:imp", {"hastened": 1}], ["test:bear", {}]])
    );
}

#[test]
fn a_teleport_takes_the_caster_to_the_place() {
    let power = "delivery: Direct, pattern: (from: Target), on_cast: [Teleport]";
    assert_eq!(
        point(
            &Trial {
                power,
                aim: (-3.0, 4.0),
                ..PLAIN
            }
            .run()["player"]["at"]
        ),
        (-3.0, 4.0)
    );
}

#[test]
fn a_summons_limit_is_fixed_absent_or_grows_with_a_stat() {
    let summoned = |terms, kit| {
        let power = &format!(
            r#"delivery: Direct, on_cast: [Summon(creature: "test:imp", count: 5, {terms})]"#
        );
        list(
            &Trial {
                power,
                kit,
                seconds: 1.5,
                commands: "(at: 0.1, special: true)",
                ..BEASTS
            }
            .run()["end"]["summons"],
        )
        .len()
    };
    assert_eq!(
        ["limit: Unlimited", "limit: Fixed(3)", "seconds: 0.8"].map(|terms| summoned(terms, "")),
        [10, 3, 5]
    );
    assert_eq!(
        ["", "stats: [Add(Magic, 10)]"].map(|kit| summoned("limit: Per(2, 5, Magic)", kit)),
        [2, 6]
    );
}

#[test]
fn a_transform_gives_a_creatures_speed_and_attack_until_it_runs_out_or_is_ended() {
    let bear = |by_choice, seconds| {
        let power = &format!(
            r#"delivery: Direct, on_cast: [Transform(creature: "test:bear", seconds: 2, by_choice: {by_choice})]"#
        );
        Trial {
            power,
            seconds,
            commands: "(at: 0.1, attack: true), (at: 0.2), (at: 0.5, order: EndTransform)",
            ..BEASTS
        }
        .run()
    };
    let form = |report: &Value| {
        json!([
            report["player"]["form"],
            report["player"]["speed"],
            report["commands"][4]
        ])
    };
    assert_eq!(harm(&bear(false, 1.9), 0), 30.0);
    assert_eq!(
        form(&bear(false, 1.9)),
        json!(["test:bear", 2.0, "must_run_out"])
    );
    assert_eq!(form(&bear(false, 2.1)), json!([null, 6.0, "must_run_out"]));
    assert_eq!(form(&bear(true, 1.0)), json!([null, 6.0, "ok"]));
}
