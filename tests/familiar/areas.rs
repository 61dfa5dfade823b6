//! Blasts, bolts, and what lies on the ground.

use crate::*;

#[test]
fn a_rocket_hurts_a_crowd() {
    assert!(hits_an_attack(&shown("splash")) > 2.0);
    assert!(hits_an_attack(&changed("splash", "\"rocket\"", "\"gun\"")) <= 1.0);
}

#[test]
fn a_stunning_pulse_stops_a_crowd() {
    let strides = strides_while(&shown("cold_snap"), "stunned");
    // The middle one, since those behind jostle the stunned.
    assert!(
        strides.len() >= 3 && strides[strides.len() / 2] < 0.4,
        "{strides:?}"
    );
    assert!(strides_while(&without("cold_snap", "stun"), "stunned").is_empty());
}

#[test]
fn a_mortar_shells_its_spot_over_rock_and_ignores_a_nearer_enemy() {
    let report = shown("chosen_spot");
    assert_eq!(enemies(&report)[0]["hits_taken"], 0);
    assert!(all_hit(&enemies(&report)[1..]));
}

#[test]
fn artillery_reaches_a_far_camp_but_not_its_own_doorstep() {
    let report = shown("siege_gun");
    assert_eq!(enemies(&report)[0]["hits_taken"], 0);
    assert!(all_hit(&enemies(&report)[1..]));
    assert_eq!(
        of_tower(&without("siege_gun", "artillery"), 0, "damage_dealt"),
        0.0
    );
}

#[test]
fn lightning_jumps_beyond_the_range_of_its_tower() {
    let report = shown("chain_lightning");
    let chain = list(&report["frames"][0]["enemies"]);
    assert!(
        all_hit(chain)
            && gap(&chain[3], &report["towers"][0]) > of_tower(&report, 0, "range") + 2.0
    );
}

#[test]
fn spikes_pile_up_while_it_is_quiet_and_meet_the_rush() {
    let report = shown("stockpile");
    let laid = |frame: usize| list(&report["frames"][frame]["hazards"]).len();
    assert!(laid(0) > 0 && laid(1) > laid(0));
    assert!(
        hits(list(&report["frames"][1]["enemies"]))
            .iter()
            .all(|&hits| hits == 0.0)
    );
    assert!(all_hit(enemies(&report)));
}

#[test]
fn a_mine_bursts_on_several_enemies_and_stuns_them() {
    let report = shown("minefield");
    let laid = |frame: &Value| list(&frame["hazards"]).len() as f64;
    let burst = of_tower(&report, 0, "attacks") - laid(&report["end"]);
    assert!(burst > 0.0 && hits(enemies(&report)).iter().sum::<f64>() > burst);
    assert!(!strides_while(&report, "stunned").is_empty());
}

#[test]
fn a_flamethrower_keeps_to_its_arc_and_leaves_the_ground_burning() {
    let (report, control) = (shown("burning_ground"), without("burning_ground", "sector"));
    assert!(seen(&report, "hazards").any(|hazard| hazard["power"] == "proc_wildfire"));
    let bystander = |report: &Value| {
        *hits(enemies(report))
            .last()
            .expect("an enemy outside the arc")
    };
    assert!(bystander(&report) == 0.0 && bystander(&control) > 0.0);
}

#[test]
fn burning_ground_sets_alight_those_who_walk_over_it() {
    // A gun lights nothing itself.
    let text = text_of("burning_ground").replace("\"flamethrower\"", "\"gun\"");
    let burns = |text: &str| seen(&run(text), "enemies").any(|enemy| has(enemy, "burning"));
    assert!(burns(&text) && !burns(&text.replace("\"wildfire\"", "\"health\"")));
}
