//! The capabilities of a power that decide whether it is cast, where it goes and whom it touches.

use crate::*;

/// A power of the test's own, as the special of the only weapon. The player has no luck and regains nothing.
pub struct Trial<'a> {
    pub power: &'a str,
    pub other_powers: &'a str,
    pub sections: &'a str,
    pub kit: &'a str,
    pub class: &'a str,
    pub player: &'a str,
    pub other_players: &'a str,
    pub field: &'a str,
    pub aim: (f64, f64),
    pub commands: &'a str,
    pub seconds: f64,
}

pub const PLAIN: Trial = Trial {
    power: "delivery: Burst(), damage: ()",
    other_powers: "",
    sections: "",
    kit: "",
    class: "Melee",
    player: "",
    other_players: "",
    field: "enemies: [(at: (5, 0), still: true, health: 5000)]",
    aim: (5.0, 0.0),
    commands: "",
    seconds: 1.0,
};
pub const SHOT: &str = "delivery: Missile(speed: 10, radius: 0.1), damage: ()";

impl Trial<'_> {
    pub fn run(&self) -> Value {
        let Trial {
            power,
            other_powers,
            sections,
            kit,
            class,
            player,
            other_players,
            field,
            commands,
            seconds,
            ..
        } = self;
        modded_scenario(
            &format!(
                r#"powers: {{"power": (name: "Power", {power}), {other_powers}}},
                gear: {{"weapon": (name: "Weapon", about: "", look: "sling", slot: Weapon, tier: 0, kit: ({kit}),
                    weapon: (class: {class}, attack: "sling_stone", special: "test:power"))}},
                patch: {{"rules.hero.rest_regen": 0, "rules.hero.kit": (stats: [Add(Health, 100), Add(Speed, 6), Add(Damage, 10),
                    Add(Energy, 100), Add(Melee, 2), Add(Ranged, 3), Add(Magic, 5)])}}, {sections}"#
            ),
            &format!(
                r#"seconds: {seconds}, frames: [0.25], orb: (0, 60), players: [(at: (0, 0), wears: ["test:weapon"], {player}), {other_players}],
                commands: [{}, {commands}], {field}"#,
                special_at(self.aim)
            ),
        )
    }

    pub fn harms(&self) -> Vec<f64> {
        list(&self.run()["enemies"]["each"])
            .iter()
            .map(|enemy| (number(&enemy["damage_taken"]) * 100.0).round() / 100.0)
            .collect()
    }

    fn casts(&self) -> f64 {
        count(&self.run()["casts"]["test:power"])
    }

    fn shots(&self) -> Vec<Value> {
        list(&Trial { field: "", ..*self }.run()["frames"][0]["shots"]).to_vec()
    }
}

#[test]
fn a_power_has_a_card() {
    let powers = json_lines(["list", "powers"]);
    let smite = powers
        .iter()
        .find(|power| power["id"] == "wand_smite")
        .unwrap();
    assert!(smite["name"] == "Smite" && smite["description"].as_str().unwrap().contains("energy"));
}

#[test]
fn a_cooldown_spaces_casts_and_nothing_shortens_a_steady_one() {
    let casts = |pace, kit| {
        let power = &format!("pace: {pace}, delivery: Direct");
        Trial {
            power,
            kit,
            seconds: 5.5,
            commands: "(at: 0.1, special: true)",
            ..PLAIN
        }
        .casts()
    };
    let (haste, reload) = (
        "stats: [Times(SpecialCooldown, 0.5)]",
        "triggers: [(on: Every(0.5), then: [Reload(Owner)])]",
    );
    assert_eq!(
        [casts("Cooldown(2)", ""), casts("Cooldown(2)", haste)],
        [3.0, 6.0]
    );
    assert!(casts("Cooldown(2)", reload) > 9.0);
    assert_eq!(
        [casts("Steady(2)", haste), casts("Steady(2)", reload)],
        [3.0, 3.0]
    );
}

#[test]
fn range_limits_where_a_power_lands() {
    let power = "range: 3, delivery: Burst(radius: 0.5), pattern: (from: Target), damage: ()";
    assert_eq!(
        Trial {
            power,
            field: &dummies(&[(3.0, 0.0), (5.0, 0.0)]),
            ..PLAIN
        }
        .harms(),
        [10.0, 0.0]
    );
}

#[test]
fn a_caster_turns_to_the_target_unless_the_power_keeps_facing() {
    let field = &dummies(&[(5.0, 0.0), (0.0, 5.0)]);
    let harms = |keep| {
        Trial {
            power: &format!("casting: (keep_facing: {keep}), {SHOT}"),
            field,
            aim: (0.0, 5.0),
            ..PLAIN
        }
        .harms()
    };
    assert_eq!([false, true].map(harms), [[0.0, 10.0], [10.0, 0.0]]);
}

#[test]
fn aim_assist_snaps_to_a_foe_within_its_angle() {
    let harms = |angle| {
        Trial {
            power: &format!("casting: (aim_assist: {angle}), {SHOT}"),
            aim: (5.0, 1.5),
            ..PLAIN
        }
        .harms()
    };
    assert_eq!([0, 10, 20].map(harms), [[0.0], [0.0], [10.0]]);
}

#[test]
fn a_cost_is_paid_or_else_nothing_is_cast() {
    for (cost, too_dear, path, left) in [
        ("Energy(30)", "Energy(101)", "/energy", 70.0),
        ("Health(30)", "Health(100)", "/health", 70.0),
        ("Clay(2)", "Clay(4)", "/clay", 1.0),
        ("Orbs(Red, 2)", "Orbs(Red, 6)", "/orbs/red", 3.0),
    ] {
        let cast = |cost| {
            let power = &format!("casting: (costs: [{cost}]), delivery: Direct");
            let report = Trial {
                power,
                player: "clay: 3, orbs: (red: 5)",
                ..PLAIN
            }
            .run();
            (
                count(&report["casts"]["test:power"]),
                number(report["player"].pointer(path).unwrap()),
            )
        };
        assert_eq!(cast(cost), (1.0, left), "{cost}");
        assert!(
            matches!(cast(too_dear), (0.0, kept) if kept > left),
            "{too_dear}"
        );
    }
}

#[test]
fn lifeblood_is_paid_to_the_death() {
    let report = Trial {
        power: "casting: (costs: [Lifeblood(100)]), delivery: Burst(), damage: ()",
        ..PLAIN
    }
    .run();
    assert_eq!(
        (harm(&report, 0), &report["outcome"]),
        (10.0, &json!("players_dead"))
    );
}

#[test]
fn a_power_is_cast_only_when_its_needs_are_met() {
    let casts = |need: &str, class, field| {
        Trial {
            power: &format!("casting: (needs: [{need}]), delivery: Direct"),
            class,
            field,
            ..PLAIN
        }
        .casts()
    };
    for (class, other) in [("Melee", "Ranged"), ("Ranged", "Magic"), ("Magic", "Melee")] {
        assert_eq!(
            [class, other].map(|held| casts(&format!("Weapon({class})"), held, "")),
            [1.0, 0.0]
        );
    }
    for (need, met, unmet) in [
        (
            "LineOfSight",
            "walls: [(at: (3, 0))]",
            "rocks: [((3, -1), (3, 1))]",
        ),
        (
            "EmptyTile",
            "walls: [(at: (3, 0))]",
            "walls: [(at: (5, 0))]",
        ),
        ("Target", PLAIN.field, ""),
    ] {
        assert_eq!(
            [met, unmet].map(|field| casts(need, "Melee", field)),
            [1.0, 0.0],
            "{need}"
        );
    }
}

#[test]
fn a_power_touches_foes_everyone_allies_a_category_or_nobody() {
    let touched = |whom| {
        let power = &format!(
            r#"delivery: Burst(), {whom}, on_hit: [Apply(status: "hastened", seconds: 5)]"#
        );
        let field =
            r#"enemies: [(at: (5, 0), still: true)], bosses: [(id: "tortoise", at: (0, 6))]"#;
        let report = Trial {
            power,
            field,
            other_players: "(at: (-2, 0))",
            ..PLAIN
        }
        .run();
        assert_eq!(report["casts"]["test:power"], 1);
        [
            &report["players"][0],
            &report["players"][1],
            &report["enemies"]["each"][0],
            &report["enemies"]["each"][1],
        ]
        .map(|body| count(&body["statuses"]["hastened"]) as u8)
    };
    assert_eq!(touched("whom: Foes"), [0, 0, 1, 1]);
    assert_eq!(touched("whom: Everyone"), [0, 1, 1, 1]);
    assert_eq!(touched("whom: Allies"), [1, 1, 0, 0]);
    assert_eq!(touched("only: [Boss]"), [0, 0, 0, 1]);
    assert_eq!(touched("whom: Nobody"), [0; 4]);
}

#[test]
fn an_area_touches_one_body_or_many_within_its_radius() {
    let field = &dummies(&[(3.0, 0.0), (0.0, 2.0), (6.0, 0.0)]);
    let harms = |single| {
        Trial {
            power: &format!("delivery: Burst(radius: 4), damage: (), single: {single}"),
            field,
            ..PLAIN
        }
        .harms()
    };
    assert_eq!(
        [false, true].map(harms),
        [[10.0, 10.0, 0.0], [0.0, 10.0, 0.0]]
    );
}

fn hazards(pattern: &str, seconds: f64) -> Vec<(f64, f64)> {
    let power = &format!("delivery: Field(radius: 1, lifetime: 2, every: 1), pattern: ({pattern})");
    list(
        &Trial {
            power,
            seconds,
            ..PLAIN
        }
        .run()["end"]["hazards"],
    )
    .iter()
    .map(|hazard| point(&hazard["at"]))
    .collect()
}

#[test]
fn a_hazard_starts_at_the_caster_the_target_or_arms_length_and_lasts_its_lifetime() {
    assert_eq!(
        ["from: Caster", "from: Target"].map(|from| hazards(from, 1.9)),
        [[(0.0, 0.0)], [(5.0, 0.0)]]
    );
    assert_near(hazards("from: ArmsLength", 1.9)[0].0, 1.2, 0.01);
    assert_eq!(hazards("", 2.1), []);
}

#[test]
fn hazards_scatter_near_the_target_and_may_come_one_after_another() {
    let gaps: Vec<_> = hazards("from: Target, count: 20, scatter: 2", 1.0)
        .iter()
        .map(|&at| distance(at, (5.0, 0.0)))
        .collect();
    assert!(
        gaps.len() == 20 && gaps.iter().all(|&gap| gap <= 2.0) && gaps.iter().any(|&gap| gap > 1.0)
    );
    assert_eq!(
        [0.2, 0.7, 1.2].map(|seconds| hazards("count: 3, delay_between: 0.5", seconds).len()),
        [1, 2, 3]
    );
}

#[test]
fn missiles_fan_out_and_spread_in_angle_and_speed() {
    let flights = |pattern| -> Vec<_> {
        let shots = Trial {
            power: &format!("{SHOT}, pattern: ({pattern})"),
            ..PLAIN
        }
        .shots();
        let velocities = shots.iter().map(|shot| point(&shot["velocity"]));
        velocities
            .map(|(x, y)| (y.atan2(x).to_degrees().round(), x.hypot(y).round()))
            .collect()
    };
    assert_eq!(
        flights("count: 3, angle_between: 30"),
        [(-30.0, 10.0), (0.0, 10.0), (30.0, 10.0)]
    );
    let bounds = |values: Vec<f64>| {
        (
            values.iter().copied().fold(f64::MAX, f64::min),
            values.iter().copied().fold(f64::MIN, f64::max),
        )
    };
    let (angles, speeds) = flights("count: 200, spread: 20, speed_spread: 0.5")
        .into_iter()
        .unzip();
    assert_eq!(
        (bounds(angles), bounds(speeds)),
        ((-10.0, 10.0), (5.0, 15.0))
    );
}

#[test]
fn a_repeater_lays_a_line_of_hazards_one_after_another() {
    let harms = |seconds| {
        Trial {
            power: r#"delivery: Repeater(power: "test:step", count: 2, step: 3, delay: 0.5)"#,
            other_powers: r#""step": (name: "Step", delivery: Burst(radius: 0.5), damage: ())"#,
            field: &dummies(&[(3.0, 0.0), (6.0, 0.0), (9.0, 0.0)]),
            seconds,
            ..PLAIN
        }
        .harms()
    };
    assert_eq!([0.3, 2.0].map(harms), [[10.0, 0.0, 0.0], [10.0, 10.0, 0.0]]);
}

#[test]
fn a_hazard_on_the_floor_misses_flyers() {
    let field = r#"enemies: [(at: (3, 0), still: true, health: 99), (at: (0, 3), still: true, health: 99, statuses: [("test:aloft", 9)])]"#;
    let sections = r#"statuses: {"aloft": (name: "Aloft", look: "sling", kit: (tags: [Flying]))}"#;
    let harms = |floor| {
        Trial {
            power: &format!("{}, look: (floor: {floor})", PLAIN.power),
            field,
            sections,
            ..PLAIN
        }
        .harms()
    };
    assert_eq!([false, true].map(harms), [[10.0, 10.0], [10.0, 0.0]]);
}

#[test]
fn the_aura_doubles_the_pace_of_a_special() {
    let casts = |orb| {
        let report = modded_scenario(
            r#"patch: {"powers.shove.pace": Cooldown(1), "powers.shove.casting.costs": []}"#,
            &format!(
                "seconds: 20, player: (0, 0), orb: {orb}, commands: [(at: 0, aim: (3, 0), special: true)]"
            ),
        );
        number(&report["casts"]["shove"])
    };
    assert_near(casts("(1, 0)") / casts("(30, 0)"), 2.0, 0.1);
}
