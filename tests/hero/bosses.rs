//! Bosses: their moves, their warnings, their rewards, and the win.

use crate::*;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct File {
    bosses: BTreeMap<String, Boss>,
}

#[derive(Deserialize)]
struct Boss {
    phases: Vec<Phase>,
}

#[derive(Deserialize)]
struct Phase {
    from: f64,
    moves: Vec<String>,
}

/// These harm no player: they help the boss, or are for structures.
const HARMLESS: [&str; 6] = [
    "broodmother_hatch",
    "broodmother_shriek",
    "broodmother_web",
    "hush_lull",
    "magpie_snatch",
    "tortoise_withdraw",
];
/// These fall at random round their target, so standing still is a gamble.
const SCATTERED: [&str; 2] = ["hush_spores", "tortoise_barrage"];

fn phases() -> Vec<(String, Phase)> {
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        ron::from_str::<File>(&std::fs::read_to_string(file.unwrap().path()).unwrap())
            .unwrap()
            .bosses
    };
    let bosses: BTreeMap<_, _> = std::fs::read_dir(checkout().join("data/bosses"))
        .unwrap()
        .flat_map(read)
        .collect();
    assert_eq!(bosses.len(), 6);
    bosses
        .into_iter()
        .flat_map(|(id, boss)| {
            boss.phases
                .into_iter()
                .map(move |phase| (id.clone(), phase))
        })
        .collect()
}

#[test]
fn each_boss_uses_every_move_of_each_phase_and_no_other() {
    let all = phases();
    for (boss, Phase { from, moves }) in &all {
        // One player stands far off and the other near, so that moves of every range have a target.
        let report = modded_scenario(
            &format!(
                r#"patch: {{"bosses.{boss}.damage": 0, "powers.magpie_buffet.damage": (), "rules.enemies.damage_a_second": 0}}"#
            ),
            &format!(
                r#"seconds: 50, players: [(at: (0, 0)), (at: (10, 3))], bosses: [(id: "{boss}", at: (12, 0), health: {})],
                towers: [(at: (3, 3))], modules: [(id: "damage", at: (1, 1)), (id: "damage", at: (9, -1))]"#,
                from - 0.01
            ),
        );
        for power in all.iter().flat_map(|(_, phase)| &phase.moves) {
            assert_eq!(
                count(&report["casts"][power]) > 0.0,
                moves.contains(power),
                "{boss} from {from}: {power}"
            );
        }
    }
}

/// A boss that stands three and a half tiles off, or six if it cannot strike so near, and has only this move.
fn facing(boss: &str, power: &str, seed: u32, commands: &str) -> Value {
    let x = if boss == "tortoise" && power != "tortoise_quake" {
        6.0
    } else {
        3.5
    };
    modded_scenario(
        &format!(
            r#"patch: {{"bosses.{boss}.phases": [(from: 1, moves: ["{power}"])], "bosses.{boss}.speed": 0, "powers.{power}.pace": Cooldown(60)}}"#
        ),
        &format!(
            r#"seconds: 4, seed: {seed}, frames: [0.7], player: (0, 0), bosses: [(id: "{boss}", at: ({x}, 0))], commands: [{commands}]"#
        ),
    )
}

#[test]
fn each_damaging_move_is_announced_and_hits_one_who_stands_but_not_one_who_walks_away() {
    let moves: BTreeMap<_, _> = phases()
        .into_iter()
        .flat_map(|(boss, phase)| {
            phase
                .moves
                .into_iter()
                .map(move |power| (power, boss.clone()))
        })
        .collect();
    for (power, boss) in moves
        .iter()
        .filter(|(power, _)| !HARMLESS.contains(&power.as_str()))
    {
        let is_hit = |report: &Value| number(&report["player"]["damage_taken"]) > 0.0;
        let tries = if SCATTERED.contains(&power.as_str()) {
            20
        } else {
            1
        };
        let stood = (1..=tries)
            .map(|seed| facing(boss, power, seed, ""))
            .find(is_hit);
        let warned = &stood.unwrap_or_else(|| panic!("{power} misses a player who stands still"))["frames"]
            [0];
        assert!(
            warned["warnings"][0]["power"] == **power
                && warned["players"][0]["damage_taken"] == 0.0,
            "{power}"
        );
        // They carry the orb, and take a third of a second to react.
        assert!(
            !is_hit(&facing(boss, power, 1, "(at: 0.33, walk: (-1, 2))")),
            "{power} hits a player who walks away"
        );
    }
}

#[test]
fn a_boss_keeps_a_move_for_a_target_between_its_dead_zone_and_its_range() {
    let sections = r#"patch: {"bosses.tortoise.speed": 0, "bosses.tortoise.phases.0.moves": ["tortoise_bombard"],
        "powers.tortoise_bombard.range": 10, "powers.tortoise_bombard.casting": (windup: 1, dead_zone: 4)}"#;
    let shells = |x| {
        let fields =
            format!(r#"seconds: 1.5, player: (0, 0), bosses: [(id: "tortoise", at: ({x}, 0))]"#);
        count(&modded_scenario(sections, &fields)["casts"]["tortoise_bombard"])
    };
    assert_eq!([3, 5, 10, 11].map(shells), [0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn the_aura_halves_a_bosses_rest() {
    let stamps = |orb| {
        let sections = r#"patch: {"bosses.unicorn.speed": 0, "bosses.unicorn.damage": 0, "bosses.unicorn.phases.0.moves": ["unicorn_stamp"],
            "powers.unicorn_stamp.on_hit": [], "powers.unicorn_stamp.pace": Cooldown(4), "powers.unicorn_stamp.casting.windup": 1}"#;
        let fields = format!(
            r#"seconds: 15, player: (0, 0), orb: {orb}, bosses: [(id: "unicorn", at: (2, 0))]"#
        );
        count(&modded_scenario(sections, &fields)["casts"]["unicorn_stamp"])
    };
    assert_eq!(["(0, 40)", "(0, 0)"].map(stamps), [3.0, 5.0]);
}

#[test]
fn the_charger_runs_through_walls_and_the_besieger_keeps_its_distance() {
    let unicorn = scenario(
        r#"seconds: 2.2, player: (0, 0), walls: [(at: (4, -9), to: (4, 9), power: 50)], bosses: [(id: "unicorn", at: (9, 0))]"#,
    );
    assert!(
        number(&unicorn["player"]["damage_taken"]) > 0.0
            && list(&unicorn["walls"])
                .iter()
                .any(|wall| wall["hits_taken"] != 0)
    );
    let tortoise = scenario(
        r#"seconds: 25, orb: (0, 0), towers: [(at: (2, 0), head: "gun")], bosses: [(id: "tortoise", at: (20, 0))]"#,
    );
    assert!(harm(&tortoise, 0) == 0.0 && number(&tortoise["orb"]["damage_taken"]) > 0.0);
}

#[test]
fn the_hush_puts_towers_to_sleep() {
    let report = scenario(
        r#"seconds: 4, frames: [2], orb: (0, 20), towers: [(at: (0, 0), head: "gun")], bosses: [(id: "hush", at: (10, 0))]"#,
    );
    assert!(count(&report["towers"][0]["attacks"]) > 0.0);
    assert_eq!(
        report["frames"][0]["structures"][0]["attacks"],
        report["towers"][0]["attacks"]
    );
}

const DEADLY_SHOVE: &str = r#"patch: {"powers.shove.damage": (amount: Flat(1000000), ignore_dodge: true), "powers.shove.range": 20}"#;

#[test]
fn the_thief_steals_a_module_and_gives_it_back_when_it_dies() {
    let report = modded_scenario(
        DEADLY_SHOVE,
        r#"seconds: 3, frames: [0, 2], player: (0, 12), towers: [(at: (0, 0), head: "gun")], modules: [(id: "damage", at: (2, 0), power: 4)],
        bosses: [(id: "magpie", at: (5, 0))], commands: [(at: 2.1, special: true)]"#,
    );
    let robbed = &report["frames"][1];
    assert_eq!(
        (
            list(&robbed["structures"]).len(),
            &robbed["enemies"][0]["stolen"]
        ),
        (1, &json!(1))
    );
    let tower = list(&report["frames"][0]["structures"])
        .iter()
        .find(|each| each["part"] == "standard")
        .unwrap();
    assert!(number(&robbed["structures"][0]["damage"]) < number(&tower["damage"]));
    let card = &report["end"]["pickups"][0]["Card"];
    assert_eq!(
        (&card["part"], &card["power"]),
        (&json!({"Module": "damage"}), &json!(4.0))
    );
}

#[test]
fn a_boss_leaves_every_player_a_boon_and_favour_and_unlocks_its_rune() {
    let engrave = r#"order: Engrave(Worn(Weapon), "swiftness")"#;
    let report = modded_scenario(
        DEADLY_SHOVE,
        &format!(
            r#"seconds: 1, players: [(at: (0, 0), clay: 1), (at: (0, 40))], towers: [(at: (-4, 0))], bosses: [(id: "unicorn", at: (5, 0))],
            commands: [(at: 0, {engrave}), (at: 0.1, special: true), (at: 0.5, {engrave})]"#
        ),
    );
    assert_eq!(report["commands"], json!(["rune_locked", "ok", "ok"]));
    assert!(
        list(&report["players"])
            .iter()
            .all(|player| list(&player["offer"]).len() == 3)
    );
    assert!(number(&report["players"][1]["favour"]) > 0.0);
}

#[test]
fn only_the_last_boss_wins_the_run_and_play_may_go_on() {
    let slain = |boss, more| {
        let fields = format!(
            r#"seconds: 1, director: true, bosses: [(id: "{boss}", at: (5, 40))], commands: [(at: 0, special: true), {more}]"#
        );
        modded_scenario(DEADLY_SHOVE, &fields)
    };
    assert_eq!(
        [
            &slain("hush", "")["outcome"],
            &slain("sun_eater", "")["outcome"]
        ],
        [&Value::Null, &json!("won")]
    );
    let endless = slain("sun_eater", "(at: 0.5, order: GoOn)");
    assert_eq!(
        (&endless["commands"][1], &endless["outcome"]),
        (&json!("ok"), &Value::Null)
    );
}

#[test]
fn a_harder_difficulty_gives_a_boss_more_health_and_damage() {
    let fights = ["calm", "normal", "harsh", "merciless"].map(|difficulty| {
        let report = scenario(&format!(
            r#"seconds: 2, difficulty: "{difficulty}", bosses: [(id: "unicorn", at: (5, 40))]"#
        ));
        (
            number(&report["enemies"]["each"][0]["max_health"]),
            number(&report["player"]["damage_taken"]),
        )
    });
    assert!(
        fights
            .windows(2)
            .all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1),
        "{fights:?}"
    );
}

#[test]
fn a_bot_on_easy_data_kills_all_six_bosses_and_wins_and_its_replay_verifies() {
    let scratch = Scratch::new();
    let (replay, easy) = (
        scratch.path("win.replay"),
        scratch.test_mod(
            r#"patch: {
                "rules.run.round": 2, "rules.director.max_enemies": 10, "rules.director.max_group": 1,
                "difficulties.normal.enemy_health": 0.002, "difficulties.normal.enemy_damage": 0, "difficulties.normal.crossfire_a_hit": 0,
            }"#,
        ),
    );
    let run = json_lines([
        "simulate", "--seed", "1", "--rounds", "300", "--mod", &easy, "--record", &replay,
    ])
    .remove(0);
    assert_eq!(
        (&run["outcome"], &run["bosses_killed"]),
        (&json!("won"), &json!(6))
    );
    let check = json_lines(["verify", &replay]).remove(0);
    assert_eq!(
        json!([check["result"], check["outcome"], check["hash"]]),
        json!(["verified", "won", run["hash"]])
    );
}
