//! Gear through its whole life, and runes.

use crate::rule_tests::harness::*;
use crate::runner::scenario::PlayerEntry;
use crate::sim::Item;

/// The vest adds 15 health, and a bag holds two things.
fn armoury() -> Arena {
    frozen()
        .patch("gear.padded_vest.kit", "(stats: [Add(Health, 15)])")
        .patch("rules.hero.bag", 2)
}

fn start_as(player: PlayerEntry) -> Game {
    armoury().put(player.at((0, 0))).start()
}

fn names(items: &[Item]) -> Vec<&'static str> {
    items.iter().map(|item| item.gear.as_str()).collect()
}

/// The gear on the ground, which is all that may lie there.
fn lying(game: &Game) -> Vec<&'static str> {
    let name = |thing| match thing {
        Thing::Gear(item) => item.gear.as_str(),
        _ => panic!("something other than gear lies on the ground"),
    };
    game.frame().pickups.into_iter().map(name).collect()
}

const DROP_FROM_BAG: Order = Order::DropGear(GearPlace::Bag(0));

fn walk_away_and_back(game: &mut Game) {
    game.run_to(1).steer(keys().walk(1, 0)).wait(0.8);
    game.steer(keys().walk(-1, 0)).wait(0.8);
    game.steer(keys()).run_to(3);
}

#[test]
fn gear_takes_effect_only_while_it_is_worn() {
    let plain = start_as(player()).run_to(3).player().max_health;
    let mut game = start_as(player().bag(&["padded_vest"]));
    assert_eq!(game.player().max_health, plain);
    game.run_to(0.5).must(Order::Wear(0)).run_to(0.9);
    assert_eq!(game.player().max_health, plain + 15.0);
    game.run_to(1)
        .must(Order::TakeOff(GearSlot::Torso))
        .run_to(3);
    assert_eq!(game.player().max_health, plain);
    assert_eq!(names(&game.player().bag), ["padded_vest"]);
}

#[test]
fn wearing_puts_the_old_piece_in_the_bag_even_when_it_is_full() {
    let mut game = start_as(player().bag(&["pike", "padded_vest"]));
    assert_eq!(game.order(Order::Wear(0)), Ok(()));
    assert_eq!(
        game.wait(1).order(Order::TakeOff(GearSlot::Weapon)),
        Err(Refusal::BagFull)
    );
    assert_eq!(
        game.wait(1).order(Order::Wear(5)),
        Err(Refusal::NothingThere)
    );
    let player = game.wait(1).player();
    assert_eq!(names(&player.wears), ["pike"]);
    assert_eq!(names(&player.bag), ["sling", "padded_vest"]);
}

#[test]
fn dropped_gear_lies_until_its_owner_comes_back_to_it() {
    let mut game = start_as(player().bag(&["padded_vest"]));
    assert_eq!(lying(game.must(DROP_FROM_BAG).run_to(0.9)), ["padded_vest"]);
    walk_away_and_back(&mut game);
    assert_eq!(names(&game.player().bag), ["padded_vest"]);
    assert!(lying(&game).is_empty());
}

#[test]
fn gear_stays_on_the_ground_when_the_bag_is_full() {
    let mut game = start_as(player().bag(&["pike", "longbow"]));
    game.must(DROP_FROM_BAG)
        .run_to(0.5)
        .must(Order::TakeOff(GearSlot::Weapon));
    walk_away_and_back(&mut game);
    assert_eq!(lying(&game), ["pike"]);
}

#[test]
fn better_gear_is_taken_apart_for_more() {
    let grey = |gear| {
        let mut game = start_as(player().no_orbs().bag(&[gear]));
        game.must(Order::SalvageGear(GearPlace::Bag(0))).run_to(3);
        assert_eq!(game.player().bag, []);
        game.player().orbs.grey
    };
    assert_more(grey("pike"), 0);
    assert_more(grey("dawnblade"), grey("pike"));
}

#[test]
fn an_option_takes_apart_only_gear_that_is_worse_than_what_is_worn() {
    let after_finding = |gear, option| {
        let mut game = start_as(player().no_orbs().wears(&["longbow"]).bag(&[gear]));
        game.must(Order::SalvageWorseGear(option))
            .must(DROP_FROM_BAG);
        walk_away_and_back(&mut game);
        game.player()
    };
    let salvaged = after_finding("pike", true);
    assert_eq!(salvaged.bag, []);
    assert_more(salvaged.orbs.grey, 0);
    for kept in [
        after_finding("pike", false),
        after_finding("dawnblade", true),
    ] {
        assert_eq!(kept.bag.len(), 1);
        assert_eq!(kept.orbs.grey, 0);
    }
}

#[test]
fn the_dead_spill_their_gear_and_the_orb() {
    let doomed = player()
        .at((0, 0))
        .health(0.001)
        .wears(&["work_gloves"])
        .bag(&["pike"]);
    let game = frozen()
        .put(doomed)
        .put(player().at((0, 40)))
        .put(enemy((1, 0)).count(9))
        .run(2);
    assert_eq!(game.player().wears, []);
    assert_eq!(game.player().bag, []);
    assert_eq!(game.frame().pickups.len(), 3);
    assert!(!game.orb().carried);
}

#[test]
fn two_players_have_their_own_gear_and_boons_and_one_takes_what_the_other_drops() {
    let mut game = armoury()
        .put(player().at((0, 0)).wears(&["padded_vest"]))
        .put(player().at((6, 0)).boons(&["tailwind"]))
        .start();
    let before = game.players();
    assert_eq!(before[0].max_health, before[1].max_health + 15.0);

    game.run_to(0.1)
        .must(Order::DropGear(GearPlace::Worn(GearSlot::Torso)));
    game.steer_by(1, keys().walk(-1, 0)).run_to(1.5);
    assert_eq!(game.order_by(1, Order::Wear(0)), Ok(()));
    assert_eq!(
        game.run_to(1.6).order_by(1, Order::ToggleOrb),
        Err(Refusal::OrbTaken)
    );

    let after = game.run_to(2).players();
    assert_eq!(after[1].max_health, after[0].max_health + 15.0);
    assert_more(after[1].speed, after[0].speed);
    assert_eq!(after[0].boons, []);
}

/// A player at (0, 0), a tower so many tiles off, and one rune unlocked.
fn workbench(player: PlayerEntry, tower_gap: i32, rune: &str) -> Game {
    frozen()
        .unlock_rune(rune)
        .put(tower((tower_gap, 0)))
        .put(player.at((0, 0)))
        .start()
}

pub(super) fn engrave_swiftness() -> Order {
    Order::Engrave(GearPlace::Worn(GearSlot::Weapon), id("swiftness"))
}

#[test]
fn engraving_spends_clay_and_favour_and_a_second_rune_is_refused() {
    let mut game = workbench(player().clay(2).favour(3), 5, "swiftness");
    assert_eq!(game.order(engrave_swiftness()), Ok(()));
    assert_eq!(
        game.wait(0.5).order(engrave_swiftness()),
        Err(Refusal::AlreadyRuned)
    );
    let player = game.wait(0.5).player();
    assert_eq!((player.clay, player.favour), (1, 2));
    assert_eq!(player.wears[0].rune, Some(id("swiftness")));
    assert_more(player.speed, frozen().start().player().speed);
}

#[test]
fn engraving_is_refused_with_the_reason_and_costs_nothing() {
    let ready = || player().clay(1).favour(1);
    for (entry, tower_gap, rune, reason) in [
        (ready().no_knife(), 5, "swiftness", Refusal::NoKnife),
        (ready().clay(0), 5, "swiftness", Refusal::NoClay),
        (ready().favour(0), 5, "swiftness", Refusal::NoFavour),
        (ready(), 7, "swiftness", Refusal::NoTowerNear),
        (ready(), 5, "greed", Refusal::RuneLocked),
    ] {
        let mut game = workbench(entry.clone(), tower_gap, rune);
        assert_eq!(game.order(engrave_swiftness()), Err(reason));
        let player = game.wait(1).player();
        assert_eq!(player.wears[0].rune, None);
        assert_eq!((player.clay, player.favour), (entry.clay.0, entry.favour.0));
    }
}

#[test]
fn runes_stack_with_each_other_and_other_bonuses_until_gathering_stops_at_half() {
    let percent_and_orbs = |helmet: f64, wears: &[&str]| {
        let player = frozen()
            .patch(
                "gear.miners_helmet.kit",
                format!("(stats: [Add(GatherSpeed, {helmet})])"),
            )
            .patch("rules.map.orbs_a_second", 2)
            .site(SiteKind::Deposit(OrbColour::Red), (0, 40))
            .put(player().no_orbs().wears(wears).rune("swiftness"))
            .run(5.05)
            .player();
        ((player.gather_speed * 100.0).round(), player.orbs.red)
    };
    let outfit = ["pike", "padded_vest", "miners_helmet"];
    assert_eq!(percent_and_orbs(0.0, &["pike"]), (105.0, 10));
    assert_eq!(percent_and_orbs(0.15, &outfit), (130.0, 13));
    assert_eq!(percent_and_orbs(0.45, &outfit), (150.0, 15));
}
