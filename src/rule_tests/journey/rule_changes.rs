//! Modes, lands and oaths change the rules for one run.

use super::*;
use crate::store::Save;

fn sworn(oaths: &[&str]) -> Setup {
    Setup {
        oaths: oaths.iter().map(|oath| id(oath)).collect(),
        ..short_run(3)
    }
}

fn fatal_crack(world: &World) -> u32 {
    world.rules().cracks.as_ref().unwrap().fatal.0
}

#[test]
fn an_oath_binds_its_own_run_and_no_other() {
    let bound = World::new(content(), sworn(&["glass", "fate"]));
    let free = World::new(content(), sworn(&[]));
    assert_eq!([fatal_crack(&bound), fatal_crack(&free)], [2, 3]);
    assert_eq!(bound.setup().rank(content()), 5);
}

#[test]
fn a_saved_run_keeps_its_whole_set_up_and_its_rules() {
    let mut setup = sworn(&["glass"]);
    setup.land = Some(id("isles"));
    setup.players.push(setup.players[0].clone());
    setup.players[1].keeper = Some(id("moth"));
    let mut world = World::new(content(), setup.clone());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sworn.save");
    std::fs::write(&path, Save::bytes_of(&world)).unwrap();
    let mut resumed = Save::read(&path).unwrap().world;
    assert_eq!((resumed.setup(), fatal_crack(&resumed)), (&setup, 2));
    for _ in 0..600 {
        world.step();
        resumed.step();
    }
    assert_eq!(world.digest().total(), resumed.digest().total());
}

#[test]
fn a_mods_patch_holds_in_the_usual_run_and_is_built_on_by_an_oath() {
    let modded = today()
        .patch("rules.loot.fades", 300)
        .patch("rules.bosses.rounds", "[7]")
        .content();
    let usual = World::new(modded, Setup::new(modded, 1));
    assert_eq!(usual.rules().loot.fades.0, 300.0);
    assert_eq!(usual.rules().bosses.as_ref().unwrap().rounds.len(), 1);
    assert_near(
        World::new(modded, sworn(&["haste"])).rules().loot.fades.0,
        99,
        0.01,
    );
}

#[test]
fn a_short_run_has_three_bosses_and_lasts_ten_to_fifteen_minutes() {
    let world = World::new(content(), short_run(1));
    let rounds = &world.rules().bosses.as_ref().unwrap().rounds;
    assert_eq!(rounds.len(), 3);
    let minutes = rounds[2].0 as f32 * world.rules().run.round.0 / 60.0;
    assert!((10.0..14.0).contains(&minutes), "{minutes}");
}

#[test]
fn a_day_gives_everyone_one_short_run_and_the_days_give_every_keeper_and_land() {
    let on = |day| Setup::daily(content(), id("daily"), day);
    assert_eq!(on(20_000), on(20_000));
    let days: Vec<_> = (20_000..20_060).map(on).collect();
    assert!(
        content()
            .keepers
            .ids()
            .all(|id| days.iter().any(|day| day.players[0].keeper == Some(id)))
    );
    assert!(
        content()
            .lands
            .ids()
            .all(|id| days.iter().any(|day| day.land == Some(id)))
    );
    assert!(days.iter().all(|day| day.oaths.len() == 1));
    let world = World::new(content(), on(20_000));
    assert_eq!(world.rules().bosses.as_ref().unwrap().rounds.len(), 3);
}
