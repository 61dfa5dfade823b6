//! Blasts, bolts, and what lies on the ground.

use super::*;

#[test]
fn a_rocket_hurts_a_crowd() {
    assert_more(shown("splash").hits_an_attack(), 2);
    assert!(exhibit("splash").with_head("gun").show().hits_an_attack() <= 1.0);
}

#[test]
fn a_stunning_pulse_stops_a_crowd() {
    let strides = shown("cold_snap").strides_while("stunned");
    assert!(strides.len() >= 3, "{strides:?}");
    // The middle one, since those behind jostle the stunned.
    assert_more(0.4, strides[strides.len() / 2]);
    assert!(
        without("cold_snap", "stun")
            .strides_while("stunned")
            .is_empty()
    );
}

#[test]
fn a_mortar_shells_its_spot_over_rock_and_ignores_a_nearer_enemy() {
    let enemies = shown("chosen_spot").game.enemies();
    assert_eq!(enemies[0].hits_taken, 0);
    assert!(all_hit(&enemies[1..]));
}

#[test]
fn artillery_reaches_a_far_camp_but_not_its_own_doorstep() {
    let enemies = shown("siege_gun").game.enemies();
    assert_eq!(enemies[0].hits_taken, 0);
    assert!(all_hit(&enemies[1..]));
    assert_eq!(without("siege_gun", "artillery").tower().damage_dealt, 0.0);
}

#[test]
fn lightning_jumps_beyond_the_range_of_its_tower() {
    let show = shown("chain_lightning");
    let chain = &show.film[0].horde;
    assert!(all_hit(chain));
    assert_more(
        distance(chain[3].at, show.tower().at),
        show.tower().mount().range + 2.0,
    );
}

#[test]
fn spikes_pile_up_while_it_is_quiet_and_meet_the_rush() {
    let Show { game, film } = shown("stockpile");
    assert!(!film[0].hazards.is_empty());
    assert!(film[1].hazards.len() > film[0].hazards.len());
    assert!(film[1].horde.iter().all(|enemy| enemy.hits_taken == 0));
    assert!(all_hit(&game.enemies()));
}

#[test]
fn a_mine_bursts_on_several_enemies_and_stuns_them() {
    let show = shown("minefield");
    let burst = show.tower().attacks() - show.game.frame().hazards.len() as u32;
    assert_more(burst, 0);
    assert_more(hits(&show.game.enemies()).iter().sum::<u32>(), burst);
    assert!(!show.strides_while("stunned").is_empty());
}

#[test]
fn a_flamethrower_keeps_to_its_arc_and_leaves_the_ground_burning() {
    let show = shown("burning_ground");
    assert!(
        hazards_in(&show.film)
            .iter()
            .any(|hazard| hazard.power == "proc_wildfire")
    );
    let hits_outside = |show: Show| {
        show.game
            .enemies()
            .last()
            .expect("an enemy outside the arc")
            .hits_taken
    };
    assert_eq!(hits_outside(show), 0);
    assert_more(hits_outside(without("burning_ground", "sector")), 0);
}

#[test]
fn burning_ground_sets_alight_those_who_walk_over_it() {
    // A gun lights nothing itself.
    let gun = exhibit("burning_ground").with_head("gun");
    let burns = |exhibit: &Exhibit| {
        exhibit
            .show()
            .enemies_seen()
            .any(|enemy| enemy.has("burning"))
    };
    assert!(burns(&gun));
    let control = gun.changed(|scenario| {
        for module in &mut scenario.modules {
            if module.id == Some(id("wildfire")) {
                module.id = Some(id("health"));
            }
        }
    });
    assert!(!burns(&control));
}
