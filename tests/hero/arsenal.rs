//! Every weapon, piece of armour, rune, scroll and boon in the base game does something.

use crate::*;

const RANK: [(f64, f64); 4] = [(1.5, 0.0), (2.5, 0.0), (4.0, 0.5), (5.0, 0.0)];

#[test]
fn every_weapon_harms_with_its_attack_and_its_special() {
    let weapons: Vec<_> = json_lines(["list", "gear"])
        .into_iter()
        .filter(|gear| gear["description"].as_str().unwrap().contains("Attack:"))
        .collect();
    assert!(weapons.len() >= 9);
    for (weapon, button) in weapons
        .iter()
        .flat_map(|weapon| [(&weapon["id"], "attack"), (&weapon["id"], "special")])
    {
        // One more enemy walks up and bites, which gives a block something to answer.
        let report = scenario(&format!(
            "seconds: 4, players: [(at: (0, 0), wears: [{weapon}], clay: 1)], {},
            commands: [(at: 0, aim: (2.5, 0), {button}: true)]",
            dummies(&RANK).replace("[", "[(at: (0, 1)), ")
        ));
        assert!(
            number(&report["enemies"]["damage_taken"]) > 0.0,
            "the {button} of {weapon}"
        );
    }
}

#[test]
fn a_guard_blocks_most_of_a_blow() {
    let taken = |commands| {
        let fields = format!(
            r#"seconds: 2, players: [(wears: ["sword_and_buckler"])], bosses: [(id: "unicorn", at: (4, 40))], commands: [{commands}]"#
        );
        number(&scenario(&fields)["player"]["damage_taken"])
    };
    assert!(taken("(at: 1, special: true)") < taken("") / 2.0);
}

#[test]
fn every_scroll_does_what_it_says_and_is_used_up() {
    for scroll in ids_of("scrolls") {
        let weapon = match scroll.as_str() {
            "whirlwind" => "pike",
            "tempest" => "spark_wand",
            _ => "sling",
        };
        let report = scenario(&format!(
            r#"seconds: 3, players: [(at: (0, 0), wears: ["{weapon}"], cards: [Scroll("{scroll}")])], {},
            walls: [(at: (-3, 0), health: 0.1)], commands: [(at: 0, order: Play(0, (at: (4, 0)))), (at: 0.1, aim: (5, 0), attack: {})]"#,
            dummies(&RANK),
            ["dragon", "boulder"].contains(&scroll.as_str())
        ));
        let worked = match scroll.as_str() {
            "blink" => point(&report["player"]["at"]) == (4.5, 0.5),
            "mending" => {
                number(&report["walls"][0]["health"])
                    > number(&report["walls"][0]["max_health"]) * 0.3
            }
            "stillness" => list(&report["enemies"]["each"])
                .iter()
                .all(|enemy| enemy["speed"] == 0.0),
            // Far more than any weapon here could do.
            _ => number(&report["enemies"]["damage_taken"]) > 500.0,
        };
        assert!(worked && report["player"]["cards"] == json!([]), "{scroll}");
    }
}

/// The measures of a brawl in which the player attacks, dashes, gathers, is hurt, and drops the orb among towers.
fn brawl(player: &str) -> Value {
    seeded_brawl(1, player)
}

fn seeded_brawl(seed: u32, player: &str) -> Value {
    let report = modded_scenario(
        r#"patch: {"rules.enemies.damage_a_second": 0.5, "rules.loot.red_chance": 0, "rules.loot.blue_chance": 0},
        append: {"rules.hero.kit.stats": [Add(CritChance, -0.05)]}"#,
        &format!(
            r#"seconds: 16, seed: {seed}, frames: [3], players: [(at: (0, 0), health: 0.9, {player})],
            towers: [(at: (1, -3), head: "gun", health: 0.95), (at: (-4, 0), head: "rocket"), (at: (8, 2), head: "gun")],
            modules: [(id: "targeting_2", at: (3, -3)), (id: "targeting_2", at: (-5, 0)), (id: "targeting_2", at: (10, 2))],
            enemies: [(at: (3, 0), count: 8, health: 30), (at: (14, 0), count: 12, health: 20), (at: (-25, 0), count: 12, health: 40)],
            commands: [(at: 0, aim: (3, 0), attack: true, special: true), (at: 1, order: Dash), (at: 1.3, walk: (-1, 0)), (at: 1.4, order: Dash),
                (at: 1.6, aim: (9, 0), attack: true, special: true), (at: 6, order: ToggleOrb)]"#
        ),
    );
    let of = |player: &Value| {
        [
            "health",
            "max_health",
            "speed",
            "energy",
            "dashes",
            "damage_taken",
            "orbs",
        ]
        .map(|key| player[key].clone())
    };
    let (dealt, towers) = (&report["enemies"]["each"], &report["towers"]);
    let harms: Vec<_> = list(dealt)
        .iter()
        .map(|enemy| json!([enemy["damage_taken"], enemy["died_at"]]))
        .collect();
    json!([
        of(&report["frames"][0]["players"][0]),
        of(&report["player"]),
        harms,
        towers,
        report["orb"],
        report["end"]["loot"]
    ])
}

/// Otherwise anything that only used up a roll would seem to have an effect.
#[test]
fn luck_has_no_part_in_the_plain_brawl() {
    assert_eq!(
        list(&seeded_brawl(1, ""))[2..5],
        list(&seeded_brawl(2, ""))[2..5]
    );
}

#[test]
fn every_boon_changes_a_brawl() {
    let boons = ids_of("boons");
    assert!(boons.len() >= 50);
    let plain = brawl("");
    let is_idle = |boon: &&String| match boon.as_str() {
        // These feed on another boon, so they are measured against it.
        "feedback" => {
            brawl(r#"boons: ["live_wire", "feedback"]"#) == brawl(r#"boons: ["live_wire"]"#)
        }
        "undertow" => {
            brawl(r#"boons: ["cold_current", "undertow"]"#) == brawl(r#"boons: ["cold_current"]"#)
        }
        "black_star" => {
            brawl(r#"boons: ["blind_spot", "black_star"]"#) == brawl(r#"boons: ["blind_spot"]"#)
        }
        _ => brawl(&format!(r#"boons: ["{boon}"]"#)) == plain,
    };
    assert_eq!(boons.iter().filter(is_idle).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_piece_of_gear_and_every_rune_changes_a_brawl() {
    let plain = brawl("");
    let gear = ids_of("gear")
        .into_iter()
        .filter(|gear| gear != "sling")
        .map(|gear| format!(r#"wears: ["{gear}"]"#));
    let runes = ids_of("runes")
        .into_iter()
        .map(|rune| format!(r#"wears: ["sling"], rune: "{rune}""#));
    assert_eq!(
        gear.chain(runes)
            .filter(|player| brawl(player) == plain)
            .collect::<Vec<_>>(),
        [""; 0]
    );
}
