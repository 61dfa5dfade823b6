//! Gear through its whole life, and runes.

use crate::*;

const VEST: &str =
    r#"patch: {"gear.padded_vest.kit": (stats: [Add(Health, 15)]), "rules.hero.bag": 2}"#;

fn names(items: &Value) -> Vec<&str> {
    list(items)
        .iter()
        .map(|item| item["gear"].as_str().unwrap())
        .collect()
}

fn after(player: &str, commands: &str) -> Value {
    modded_scenario(
        VEST,
        &format!(
            "seconds: 3, frames: [0, 0.9], players: [(at: (0, 0), {player})], commands: [{commands}]"
        ),
    )
}

#[test]
fn gear_takes_effect_only_while_it_is_worn() {
    let report = after(
        r#"bag: ["padded_vest"]"#,
        "(at: 0.5, order: Wear(0)), (at: 1, order: TakeOff(Torso))",
    );
    let health = |frame: &Value| number(&frame["players"][0]["max_health"]);
    let plain = number(&after("", "")["player"]["max_health"]);
    assert_eq!(
        [&report["frames"][0], &report["frames"][1], &report["end"]].map(health),
        [plain, plain + 15.0, plain]
    );
    assert_eq!(names(&report["player"]["bag"]), ["padded_vest"]);
}

#[test]
fn wearing_puts_the_old_piece_in_the_bag_even_when_it_is_full() {
    let report = after(
        r#"bag: ["pike", "padded_vest"]"#,
        "(at: 0, order: Wear(0)), (at: 1, order: TakeOff(Weapon)), (at: 2, order: Wear(5))",
    );
    assert_eq!(
        report["commands"],
        json!(["ok", "bag_full", "nothing_there"])
    );
    assert_eq!(
        (
            names(&report["player"]["wears"]),
            names(&report["player"]["bag"])
        ),
        (vec!["pike"], vec!["sling", "padded_vest"])
    );
}

const DROP_AND_RETURN: &str =
    "(at: 0, order: DropGear(Bag(0))), (at: 1, walk: (1, 0)), (at: 1.8, walk: (-1, 0)), (at: 2.6)";

#[test]
fn dropped_gear_lies_until_its_owner_comes_back_to_it() {
    let report = after(r#"bag: ["padded_vest"]"#, DROP_AND_RETURN);
    assert_eq!(
        report["frames"][1]["pickups"][0]["Gear"]["gear"],
        "padded_vest"
    );
    assert_eq!(
        (names(&report["player"]["bag"]), &report["end"]["pickups"]),
        (vec!["padded_vest"], &json!([]))
    );
}

#[test]
fn gear_stays_on_the_ground_when_the_bag_is_full() {
    let report = after(
        r#"bag: ["pike", "longbow"]"#,
        &format!("{DROP_AND_RETURN}, (at: 0.5, order: TakeOff(Weapon))"),
    );
    assert_eq!(report["end"]["pickups"][0]["Gear"]["gear"], "pike");
}

#[test]
fn better_gear_is_taken_apart_for_more() {
    let grey = |gear| {
        let report = after(
            &format!(r#"orbs: (), bag: ["{gear}"]"#),
            "(at: 0, order: SalvageGear(Bag(0)))",
        );
        assert_eq!(report["player"]["bag"], json!([]));
        number(&report["player"]["orbs"]["grey"])
    };
    assert!(0.0 < grey("pike") && grey("pike") < grey("dawnblade"));
}

#[test]
fn an_option_takes_apart_only_gear_that_is_worse_than_what_is_worn() {
    let kept = |found, on| {
        let commands = format!("(at: 0, order: SalvageWorseGear({on})), {DROP_AND_RETURN}");
        let report = after(
            &format!(r#"orbs: (), wears: ["longbow"], bag: ["{found}"]"#),
            &commands,
        );
        (
            list(&report["player"]["bag"]).len(),
            count(&report["player"]["orbs"]["grey"]) > 0.0,
        )
    };
    assert_eq!(
        [
            kept("pike", true),
            kept("pike", false),
            kept("dawnblade", true)
        ],
        [(0, true), (1, false), (1, false)]
    );
}

#[test]
fn the_dead_spill_their_gear_and_the_orb() {
    let report = scenario(
        r#"seconds: 2, enemies: [(at: (1, 0), count: 9)],
        players: [(at: (0, 0), health: 0.001, wears: ["work_gloves"], bag: ["pike"]), (at: (0, 40))]"#,
    );
    assert_eq!(
        (&report["player"]["wears"], &report["player"]["bag"]),
        (&json!([]), &json!([]))
    );
    assert_eq!(
        (
            list(&report["end"]["pickups"]).len(),
            &report["orb"]["carried"]
        ),
        (3, &json!(false))
    );
}

#[test]
fn two_players_have_their_own_gear_and_boons_and_one_takes_what_the_other_drops() {
    let report = modded_scenario(
        VEST,
        r#"seconds: 2, frames: [0], players: [(at: (0, 0), wears: ["padded_vest"]), (at: (6, 0), boons: ["tailwind"])],
        commands: [(at: 0.1, order: DropGear(Worn(Torso))), (at: 0.1, player: 1, walk: (-1, 0)), (at: 1.5, player: 1, order: Wear(0)),
            (at: 1.6, player: 1, order: ToggleOrb)]"#,
    );
    let lead = |players: &Value, stat: &str| number(&players[0][stat]) - number(&players[1][stat]);
    assert_eq!(lead(&report["frames"][0]["players"], "max_health"), 15.0);
    assert_eq!(lead(&report["players"], "max_health"), -15.0);
    assert!(lead(&report["players"], "speed") < 0.0);
    assert_eq!(
        (&report["players"][0]["boons"], &report["commands"][3]),
        (&json!([]), &json!("orb_taken"))
    );
}

fn engraving(player: &str, tower: &str, runes: &str) -> Value {
    let engrave = r#"order: Engrave(Worn(Weapon), "swiftness")"#;
    scenario(&format!(
        "seconds: 1, runes: [{runes}], towers: [(at: {tower})], players: [(at: (0, 0), {player})],
        commands: [(at: 0, {engrave}), (at: 0.5, {engrave})]"
    ))
}

#[test]
fn engraving_spends_clay_and_favour_and_a_second_rune_is_refused() {
    let report = engraving("clay: 2, favour: 3", "(5, 0)", r#""swiftness""#);
    let player = &report["player"];
    assert_eq!(report["commands"], json!(["ok", "already_runed"]));
    assert_eq!(
        json!([player["clay"], player["favour"], player["wears"][0]["rune"]]),
        json!([1, 2, "swiftness"])
    );
    assert!(number(&player["speed"]) > number(&scenario("seconds: 0")["player"]["speed"]));
}

#[test]
fn engraving_is_refused_with_the_reason_and_costs_nothing() {
    for (player, tower, runes, reason) in [
        (
            "clay: 1, favour: 1, no_knife: true",
            "(5, 0)",
            r#""swiftness""#,
            "no_knife",
        ),
        ("favour: 1", "(5, 0)", r#""swiftness""#, "no_clay"),
        ("clay: 1", "(5, 0)", r#""swiftness""#, "no_favour"),
        (
            "clay: 1, favour: 1",
            "(7, 0)",
            r#""swiftness""#,
            "no_tower_near",
        ),
        ("clay: 1, favour: 1", "(5, 0)", r#""greed""#, "rune_locked"),
    ] {
        let report = engraving(player, tower, runes);
        assert_eq!(
            (
                &report["commands"][0],
                &report["player"]["wears"][0]["rune"]
            ),
            (&json!(reason), &Value::Null)
        );
        assert_eq!(
            count(&report["player"]["clay"]) + count(&report["player"]["favour"]),
            player.matches(": 1").count() as f64
        );
    }
}

#[test]
fn runes_stack_with_each_other_and_other_bonuses_until_gathering_stops_at_half() {
    let gathering = |helmet, wears| {
        let report = modded_scenario(
            &format!(
                r#"patch: {{"gear.miners_helmet.kit": (stats: [Add(GatherSpeed, {helmet})]), "rules.map.orbs_a_second": 2}}"#
            ),
            &format!(
                r#"seconds: 5.05, sites: [(Deposit(Red), (0, 40))], players: [(orbs: (), wears: [{wears}], rune: "swiftness")]"#
            ),
        );
        (
            (number(&report["player"]["gather_speed"]) * 100.0).round(),
            number(&report["player"]["orbs"]["red"]),
        )
    };
    assert_eq!(gathering(0.0, r#""pike""#), (105.0, 10.0));
    assert_eq!(
        gathering(0.15, r#""pike", "padded_vest", "miners_helmet""#),
        (130.0, 13.0)
    );
    assert_eq!(
        gathering(0.45, r#""pike", "padded_vest", "miners_helmet""#),
        (150.0, 15.0)
    );
}
