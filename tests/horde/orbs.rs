//! Where each colour comes from, what becomes of orbs on the ground, and the two machines.

use super::*;

const NO_LUCK: [(&str, &str); 2] = [
    ("rules.loot.red_chance", "0"),
    ("rules.loot.blue_chance", "0"),
];
const MACHINES: [(&str, &str); 2] = [
    (
        "fixtures.red_machine.machine",
        "(makes: Red, grey_each: 3, seconds: 3, radius: 3, process: Drain(0.6))",
    ),
    (
        "fixtures.green_machine.machine",
        "(makes: Green, grey_each: 3, seconds: 8, radius: 3, process: Attended)",
    ),
];

/// What is on the ground after a gun has killed an enemy at (6, 1).
fn spoils(patches: &[(&str, &str)], enemy: &str, more: &str) -> Value {
    patched(
        patches,
        &format!("seconds: 2, {AIMED_GUN}, enemies: [(at: (6, 1), health: 1, still: true, {enemy})], {more}"),
    )["end"]
        .take()
}

/// Loads a machine at (0, 0) at once.
fn machine(colour: &str, count: u32, more: &str, commands: &str) -> Value {
    let fields = format!(
        r#"players: [(orbs: (grey: 1000))], walls: [(at: (0, 0), id: "{colour}_machine")], {more},
        commands: [(at: 0, order: Load((0, 0), {count})), {commands}]"#
    );
    patched(&MACHINES, &fields)
}

fn made(frame: &Value, colour: &str) -> f64 {
    lying(frame, colour) + number(&frame["players"][0]["orbs"][colour])
}

#[test]
fn an_enemy_drops_grey_by_its_level_where_it_dies() {
    for level in [1, 4] {
        let end = spoils(&NO_LUCK, &format!("level: {level}"), "");
        assert_eq!(
            (list(&end["loot"]).len(), lying(&end, "grey")),
            (1, level.into())
        );
        assert!(distance(point(&end["loot"][0]["at"]), (6.0, 1.0)) < 0.5);
    }
}

#[test]
fn fast_enemies_drop_more_grey() {
    assert!(lying(&spoils(&NO_LUCK, r#"shape: "triangle""#, ""), "grey") > 1.0);
}

#[test]
fn any_enemy_may_drop_red_but_only_a_strong_one_blue() {
    let lucky = [
        ("rules.loot.red_chance", "1"),
        ("rules.loot.blue_chance", "1"),
    ];
    let [circle, octagon] = ["", r#"shape: "octagon""#].map(|shape| spoils(&lucky, shape, ""));
    assert_eq!((lying(&circle, "red"), lying(&circle, "blue")), (1.0, 0.0));
    assert!(lying(&octagon, "blue") > 0.0);
}

#[test]
fn an_enemy_that_dies_near_you_drops_as_much_white_as_grey() {
    let [near, far] =
        ["player: (6, 3.8)", "player: (6, 4.3)"].map(|player| spoils(&NO_LUCK, "level: 3", player));
    assert_eq!((lying(&near, "white"), lying(&far, "white")), (3.0, 0.0));
}

#[test]
fn an_enemy_killed_by_an_exploding_structure_drops_as_much_orange_as_grey() {
    let report = trial(
        "seconds: 3, player: (-6, 0), walls: [(at: (0, 0))], enemies: [(at: (2, 0), level: 3, health: 1, still: true)],
        commands: [(at: 0, order: Demolish((0, 0)))]",
    );
    assert_eq!(
        (
            lying(&report["end"], "orange"),
            lying(&report["end"], "grey")
        ),
        (3.0, 3.0)
    );
}

#[test]
fn only_being_hurt_by_your_own_side_gives_green() {
    let [own, enemy] = [
        r#"towers: [(at: (0, 0), head: "flamethrower")]"#,
        "enemies: [(at: (4, 1), count: 2)]",
    ]
    .map(|cause| {
        patched(
            &[("rules.loot.green_for", "0.02")],
            &format!("seconds: 6, players: [(at: (3, 1), orbs: ())], {cause}"),
        )
    });
    assert!(number(&enemy["player"]["damage_taken"]) > 10.0 && made(&enemy["end"], "green") == 0.0);
    assert!(made(&own["end"], "green") > 0.0);
}

#[test]
fn crowded_orbs_of_one_colour_merge() {
    let report = trial(
        "seconds: 0.1, loot: [(Grey, 2, (0, 0)), (Grey, 3, (0.3, 0)), (Grey, 1, (4, 0)), (Red, 7, (0, 0))]",
    );
    assert_eq!(
        list(&report["end"]["loot"])
            .iter()
            .map(|pile| &pile["count"])
            .collect::<Vec<_>>(),
        [5, 1, 7]
    );
}

#[test]
fn orbs_are_drawn_in_from_the_pickup_radius_and_the_rest_fade_after_a_minute() {
    let report = patched(
        &[("rules.hero.kit.stats.8", "Add(PickupRadius, 1.5)")],
        "seconds: 60.1, frames: [59.9], players: [(at: (0, 0), orbs: ())], loot: [(Grey, 2, (1.4, 0)), (Grey, 5, (-1.7, 0))]",
    );
    assert_eq!(report["player"]["orbs"]["grey"], 2);
    assert_eq!(
        (
            lying(&report["frames"][0], "grey"),
            lying(&report["end"], "grey")
        ),
        (5.0, 0.0)
    );
}

#[test]
fn a_deposit_is_gathered_by_standing_on_it_runs_dry_and_refills() {
    let report = patched(
        &[
            ("rules.map.deposit_size", "(20, 120)"),
            ("rules.map.orbs_a_second", "4"),
            ("rules.map.refill", "40"),
        ],
        "seconds: 16.1, frames: [2.1, 5.1], players: [(at: (0, 0), orbs: ())],
        sites: [(Deposit(Orange), (1, 0)), (Deposit(White), (4, 0))]",
    );
    let orange = [&report["frames"][0], &report["frames"][1], &report["end"]]
        .map(|frame| made(frame, "orange"));
    assert_eq!(orange[..2], [8.0, 20.0]);
    assert!((23.0..=26.0).contains(&orange[2]), "{orange:?}");
    assert_eq!(made(&report["end"], "white"), 0.0);
}

#[test]
fn the_red_machine_takes_the_logarithm_of_its_batch() {
    for (count, seconds) in [(1, 3.0), (7, 9.0), (63, 18.0)] {
        let report = machine(
            "red",
            count,
            &format!(
                "seconds: {}, frames: [{}], player: (7, 1)",
                seconds + 0.1,
                seconds - 0.1
            ),
            "",
        );
        assert_eq!(
            (
                made(&report["frames"][0], "red"),
                made(&report["end"], "red")
            ),
            (0.0, count.into())
        );
        assert_eq!(report["player"]["orbs"]["grey"], 1000 - 3 * count);
    }
}

#[test]
fn the_red_machine_drains_each_thing_faster_the_more_there_are() {
    let drained = |things: &str| {
        machine(
            "red",
            1,
            &format!("seconds: 4, player: (7, 1), {things}"),
            "",
        )
    };
    let alone = drained(
        "enemies: [(at: (3, 1), health: 90, still: true), (at: (1, 6), health: 90, still: true)]",
    );
    assert_near(first_enemy(&alone, "damage_taken"), 0.6 * 3.0, 0.01);
    assert_eq!(alone["enemies"]["each"][1]["hits_taken"], 0);
    let crowded = drained(
        "enemies: [(at: (3, 1), health: 90, still: true)], towers: [(at: (-2, 0)), (at: (0, -2))]",
    );
    assert_near(first_enemy(&crowded, "damage_taken"), 3.0 * 0.6 * 3.0, 0.01);
    assert_near(
        number(&crowded["towers"][0]["damage_taken"]),
        3.0 * 0.6 * 3.0,
        0.01,
    );
    assert!(
        number(&machine("red", 1, "seconds: 4, player: (3, 1)", "")["player"]["damage_taken"])
            > 0.0
    );
}

#[test]
fn the_green_machine_makes_any_number_in_one_time() {
    for count in [1, 300] {
        let report = machine(
            "green",
            count,
            "seconds: 8.1, frames: [7.9], player: (3, 1)",
            "",
        );
        assert_eq!(
            (
                made(&report["frames"][0], "green"),
                made(&report["end"], "green")
            ),
            (0.0, count.into())
        );
    }
}

#[test]
fn leaving_the_green_machine_restarts_its_clock_and_loses_nothing() {
    let stroll = "(at: 5, walk: (1, 0)), (at: 5.5, walk: (-1, 0)), (at: 6)";
    let report = machine(
        "green",
        5,
        "seconds: 14.1, frames: [13.4], player: (3, 1)",
        stroll,
    );
    assert_eq!(
        (
            made(&report["frames"][0], "green"),
            made(&report["end"], "green")
        ),
        (0.0, 5.0)
    );
}

#[test]
fn a_machine_refuses_nothing_too_much_and_a_second_batch() {
    let loads = [4294967295u32, 334, 1, 1]
        .map(|count| format!("(at: 0, order: Load((0, 0), {count})),"))
        .concat();
    let report = machine("red", 0, "seconds: 0.1, player: (7, 1)", &loads);
    assert_eq!(
        verdicts(&report),
        ["empty_mix", "too_poor", "too_poor", "ok", "machine_busy"]
    );
    assert_eq!(report["player"]["orbs"]["grey"], 997);
}

#[test]
fn a_machine_destroyed_while_working_spills_half_its_grey_and_says_so() {
    let report = machine(
        "red",
        10,
        "seconds: 15, player: (7, 1)",
        "(at: 1, order: Demolish((0, 0)))",
    );
    assert_eq!(
        (lying(&report["end"], "grey"), made(&report["end"], "red")),
        (15.0, 0.0)
    );
    assert_eq!(report["events"]["machine_lost"], 1);
}

/// An enemy comes by the ruin of a wall that drops `blue` orbs, after the blast.
fn theft(blue: u32, more: &str) -> Value {
    let fields = format!(
        r#"orb: (-30, 0), player: (0, 7), walls: [(at: (0, 0), power: {blue})], enemies: [(at: (14, -3), health: 20)],
        commands: [(at: 0, order: Demolish((0, 0)))], {more}"#
    );
    patched(
        &[("rules.structures.blue_a_power", "1"), NO_LUCK[1]],
        &fields,
    )
}

#[test]
fn each_level_costs_a_thief_twice_the_blue_of_the_last() {
    for (blue, level) in [(1, 2), (2, 2), (3, 3), (6, 3), (7, 4), (14, 4), (15, 5)] {
        let report = theft(blue, "seconds: 7");
        let thief = &report["end"]["enemies"][0];
        assert_eq!(
            (number(&thief["haul"]), number(&thief["level"])),
            (blue.into(), level.into())
        );
        assert!(number(&thief["max_health"]) > 20.0 && lying(&report["end"], "blue") == 0.0);
    }
}

#[test]
fn a_thief_drops_half_of_its_haul() {
    let report = theft(
        8,
        r#"seconds: 14, towers: [(at: (-20, 2), head: "laser", power: 500)], modules: [(at: (-21, 2), id: "targeting_2")]"#,
    );
    assert_eq!(
        (
            number(&report["enemies"]["killed"]),
            lying(&report["end"], "blue")
        ),
        (1.0, 4.0)
    );
}

#[test]
fn enemies_leave_blue_that_did_not_fall_from_a_structure() {
    let report =
        trial("seconds: 5, orb: (-9, 0), loot: [(Blue, 5, (0, 0))], enemies: [(at: (4, 0))]");
    assert_eq!(
        (
            lying(&report["end"], "blue"),
            number(&report["end"]["enemies"][0]["haul"])
        ),
        (5.0, 0.0)
    );
}

#[test]
fn stolen_blue_gives_a_tree_points_up_to_half_of_what_time_has() {
    let stolen_share = |points_a_blue| {
        let scratch = Scratch::new();
        let frail = scratch.test_mod(&patch_section(&[
            ("rules.hero.kit.tags", "[Invulnerable]"),
            ("rules.trees.points_a_blue", points_a_blue),
            ("rules.enemies.health", "500"),
            ("rules.enemies.damage_a_second", "200"),
        ]));
        let run =
            json_lines(["simulate", "--seed", "1", "--rounds", "4", "--mod", &frail]).remove(0);
        number(&run["trees"][0]["points_stolen"]) / number(&run["trees"][0]["points_from_time"])
    };
    let [slight, greedy] = ["0.01", "1000"].map(stolen_share);
    assert!(0.0 < slight && slight < 0.05, "{slight}");
    assert!((0.1..=0.5001).contains(&greedy), "{greedy}");
}
