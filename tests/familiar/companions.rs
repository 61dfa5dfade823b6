//! Towers that keep creatures.

use crate::*;

#[test]
fn a_glider_circles_its_tower_and_fires_on_every_side() {
    let report = shown("circling_volleys");
    assert!(
        seen(&report, "summons")
            .all(|glider| (3.0..5.0).contains(&gap(glider, &report["towers"][0])))
    );
    assert_eq!(
        ways(seen(&report, "summons").map(|glider| point(&glider["at"]))),
        8
    );
    let volley = |frame: &Value| {
        ways(
            list(&frame["shots"])
                .iter()
                .map(|shot| point(&shot["velocity"])),
        )
    };
    assert_eq!(frames(&report).iter().map(volley).max(), Some(8));
    assert!(of_tower(&report, 0, "damage_dealt") > 0.0);
}

#[test]
fn a_falcon_fights_where_the_cursor_is() {
    let report = shown("directed_flyer");
    for (frame, cursor) in frames(&report).iter().zip([(8.0, -4.0), (-6.0, -7.0)]) {
        assert!(distance(point(&frame["summons"][0]["at"]), cursor) < 1.0);
    }
    let waiting = list(&report["frames"][0]["enemies"]);
    assert_eq!(hits(&waiting[waiting.len() - 2..]), [0.0, 0.0]);
    assert!(all_hit(enemies(&report)));
}

#[test]
fn a_wisp_draws_enemies_off_their_way_to_the_orb() {
    let (report, control) = (
        shown("wisp_dance"),
        changed("wisp_dance", "\"lantern\"", "\"mint\""),
    );
    assert!(all_hit(enemies(&report)));
    assert_eq!(number(&report["orb"]["damage_taken"]), 0.0);
    assert!(number(&control["orb"]["damage_taken"]) > 0.0);
}

#[test]
fn sentries_fight_and_then_wear_out() {
    let report = shown("sentries");
    assert!(seen(&report, "summons").any(|summon| summon["creature"] == "workshop_sentry"));
    assert!(of_tower(&report, 0, "kills") > 0.0);
    assert!(list(&report["end"]["summons"]).is_empty());
}

#[test]
fn hounds_run_enemies_down_and_come_home() {
    let report = shown("hounds");
    let from_home = |hound: &Value| gap(hound, &report["towers"][0]);
    assert!(seen(&report, "summons").any(|hound| from_home(hound) > 5.0));
    assert_eq!(of_tower(&report, 0, "kills"), enemies(&report).len() as f64);
    let pack = list(&report["end"]["summons"]);
    assert!(!pack.is_empty() && pack.iter().all(|hound| from_home(hound) < 3.0));
}

#[test]
fn guards_follow_the_player_and_fight_there() {
    let report = shown("bodyguards");
    for frame in [&report["frames"][0], &report["end"]] {
        let guards = list(&frame["summons"]);
        assert!(
            !guards.is_empty()
                && guards
                    .iter()
                    .all(|guard| gap(guard, &frame["players"][0]) < 3.0)
        );
    }
    assert_eq!(hits(list(&report["frames"][0]["enemies"])), [0.0, 0.0]);
    assert!(all_hit(enemies(&report)));
}

#[test]
fn enemies_stop_to_attack_a_decoy() {
    let (report, control) = (shown("false_target"), without("false_target", "decoy"));
    let is_held = |pair: &[Value]| {
        let at_the_decoy = |enemy: &&Value| {
            list(&pair[0]["summons"])
                .iter()
                .any(|decoy| gap(decoy, enemy) < 1.5)
        };
        let stays = |enemy: &Value| {
            list(&pair[1]["enemies"])
                .iter()
                .any(|e| e["id"] == enemy["id"] && gap(e, enemy) < 0.2)
        };
        list(&pair[0]["enemies"])
            .iter()
            .filter(at_the_decoy)
            .any(stays)
    };
    assert!(frames(&report).windows(2).any(is_held));
    let bites = |report: &Value| report["casts"]["bite"].as_u64().unwrap_or(0);
    assert!(bites(&report) > bites(&control) && report["orb"]["damage_taken"] == 0.0);
}
