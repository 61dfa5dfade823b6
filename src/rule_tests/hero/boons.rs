//! Offers, slots, favour and altars.

use crate::rule_tests::harness::*;
use crate::sim::OwnedBoon;

fn names(boons: &[OwnedBoon]) -> Vec<&'static str> {
    let mut names: Vec<_> = boons.iter().map(|owned| owned.boon.as_str()).collect();
    names.sort();
    names
}

#[track_caller]
fn offer(game: &Game) -> Vec<OwnedBoon> {
    game.player().offer.clone().expect("an offer")
}

/// How many of the choices on offer are a god's own.
fn offered_by(game: &Game, god: &str) -> usize {
    let is_theirs = |choice: &&OwnedBoon| game.content()[choice.boon].gods == [id(god)];
    offer(game).iter().filter(is_theirs).count()
}

/// Only a god of the test's own is in play, with boons of these names and further fields.
fn pantheon(boons: &[(&str, &str)]) -> Arena {
    let god = r#"(name: "God", title: "", about: "", look: "god_void")"#;
    let mut arena = frozen()
        .define("gods", "god", god)
        .patch("rules.boons.gods", r#"["test:god"]"#);
    for (name, fields) in boons {
        let boon = format!(
            r#"(name: "{name}", about: "", look: "god_void", gods: ["test:god"], {fields})"#
        );
        arena = arena.define("boons", name, boon);
    }
    arena
}

/// The player owns these boons, and has one offer waiting.
fn offered(arena: &Arena, owned: &[&str]) -> Game {
    arena.clone().put(player().boons(owned).offers(1)).start()
}

fn altar(god: &str) -> SiteKind {
    SiteKind::Altar(id(god))
}

#[test]
fn the_nth_offer_is_the_same_however_the_fight_went() {
    let second_offer = |arena: Arena| {
        let mut game = offered(&arena.site(altar("tide"), (0, 40)), &[]);
        offer(game.must(Order::Choose(0)).run_to(11))
    };
    let fight = frozen()
        .put(tower((0, 0)).head("gun"))
        .put(enemy((1, -4)).count(30).still());
    let in_peace = second_offer(frozen());
    assert_eq!(in_peace.len(), 3);
    assert_eq!(second_offer(fight), in_peace);
    assert_ne!(second_offer(frozen().seed(2)), in_peace);
}

#[test]
fn a_bad_choice_is_refused_and_the_offer_waits() {
    let mut game = offered(&frozen(), &[]);
    let shown = offer(&game);
    assert_eq!(game.order(Order::Choose(3)), Err(Refusal::NoSuchChoice));
    assert_eq!(game.order(Order::Reroll), Err(Refusal::NoFavour));
    assert_eq!(offer(game.wait(0.1)), shown);
    assert_eq!(game.order(Order::Choose(0)), Ok(()));
    assert_eq!(game.order(Order::Choose(0)), Err(Refusal::NoOffer));
    assert_eq!(game.wait(0.1).player().boons, [shown[0]]);
}

#[test]
fn the_number_of_choices_is_data() {
    let game = offered(&frozen().patch("rules.boons.choices", 5), &[]);
    assert_eq!(offer(&game).len(), 5);
}

#[test]
fn a_boon_is_offered_if_its_god_is_in_play_and_it_is_not_owned_and_all_it_requires_is() {
    let arena = pantheon(&[
        ("a", ""),
        ("b", ""),
        ("c", r#"requires: ["test:a", "test:b"]"#),
    ]);
    let choices = |owned: &[&str]| names(&offer(&offered(&arena, owned)));
    assert_eq!(choices(&[]), ["test:a", "test:b"]);
    assert_eq!(choices(&["test:a"]), ["test:b"]);
    assert_eq!(choices(&["test:a", "test:b"]), ["test:c"]);
}

#[test]
fn a_slot_is_replaced_and_a_passive_is_not() {
    let owning_one_and_taking_another = |first_slot, second_slot| {
        let first = format!("{first_slot} kit: (stats: [Add(Health, 1)])");
        let second = format!("{second_slot} kit: (stats: [Add(Health, 10)])");
        let mut game = offered(&pantheon(&[("a", &first), ("b", &second)]), &["test:a"]);
        game.must(Order::Choose(0)).wait(0.1).player()
    };
    let passives = owning_one_and_taking_another("", "");
    assert_eq!(passives.boons.len(), 2);
    let one_slot = owning_one_and_taking_another("slot: Dash,", "slot: Dash,");
    assert_eq!(one_slot.boons.len(), 1);
    assert_near(passives.max_health - one_slot.max_health, 1, 0.001);
    let two_slots = owning_one_and_taking_another("slot: Attack,", "slot: Special,");
    assert_eq!(two_slots.boons.len(), 2);
    assert_eq!(two_slots.max_health, passives.max_health);
}

#[test]
fn a_favour_rerolls_an_offer_or_ranks_up_a_boon() {
    let arena = frozen().put(player().boons(&["tailwind"]).offers(1).favour(1));
    let plain = arena.run(0.1).player();
    let rerolled = arena.start().must(Order::Reroll).wait(0.1).player();
    assert_ne!(rerolled.offer, plain.offer);
    assert_eq!(rerolled.favour, 0);

    let mut game = arena.start();
    let verdicts =
        game.orders(["slag", "tailwind", "tailwind"].map(|boon| Order::RankUp(id(boon))));
    assert_eq!(
        verdicts,
        [Err(Refusal::NoSuchChoice), Ok(()), Err(Refusal::NoFavour)]
    );
    let ranked = game.wait(0.1).player();
    assert_eq!(ranked.boons[0].rank, 2);
    assert_more(ranked.speed, plain.speed);
}

#[test]
fn with_nothing_eligible_the_reward_is_the_rank_that_is_shown() {
    let arena = pantheon(&[("a", "")]).put(player().boons(&["test:a"]).offers(1).favour(1));
    assert_eq!(
        arena.start().must(Order::Choose(0)).player().boons[0].rank,
        2
    );
    let mut game = arena.start();
    assert_eq!(offer(game.must(Order::RankUp(id("test:a"))))[0].rank, 3);
    assert_eq!(game.must(Order::Choose(0)).player().boons[0].rank, 3);
}

#[test]
fn data_can_offer_grant_and_ask_about_boons() {
    let mut game = today().put(player().boons(&["dark_bargain"])).run(0.1);
    assert_eq!(names(&game.player().boons), ["dark_bargain", "hollow_debt"]);
    assert_eq!(offered_by(&game, "void"), 2);
    assert_eq!(game.must(Order::Choose(0)).wait(0.1).player().offer, None);
}

#[test]
fn being_offered_a_boon_and_gaining_one_set_off_triggers() {
    let triggers = r#"kit: (triggers: [
        (on: Offered, then: [Grant("tailwind")]),
        (on: Acquired, then: [Grant("iron_skin")]),
    ])"#;
    let arena = pantheon(&[("a", triggers), ("b", "")]);
    let acquired = arena
        .clone()
        .put(player().boons(&["test:a"]))
        .run(0.1)
        .player();
    assert_eq!(names(&acquired.boons), ["iron_skin", "test:a"]);
    let also_offered = offered(&arena, &["test:a"]).wait(0.1).player();
    assert_eq!(
        names(&also_offered.boons),
        ["iron_skin", "tailwind", "test:a"]
    );
}

#[test]
fn an_altar_held_for_ten_seconds_gives_a_boon_of_its_god_and_a_favour_once() {
    let arena = frozen().site(altar("forge"), (0, 0));
    assert_eq!(arena.clone().player_at((6, 0)).run(11).player().offer, None);
    let mut game = arena.player_at((1, 0)).start();
    assert_eq!(game.run_to(9.8).player().offer, None);
    assert_eq!(offered_by(game.run_to(21), "forge"), 3);
    assert_eq!(game.player().favour, 1);
}

#[test]
fn an_altar_calls_guardians() {
    let enemies_near = |arena: Arena| {
        let horde = arena.with_director().player_at((0, 0)).run(5).frame().horde;
        horde
            .iter()
            .filter(|enemy| enemy.at.length() < 12.0)
            .count()
    };
    assert_eq!(enemies_near(frozen()), 0);
    assert!(enemies_near(frozen().site(altar("forge"), (0, 0))) >= 3);
}

#[test]
fn every_third_altar_drops_runed_gear_though_the_rune_is_locked() {
    for (altars, pieces) in [(2, 0), (3, 1), (5, 1), (6, 2)] {
        let mut arena = frozen();
        for _ in 0..altars {
            arena = arena.site(altar("grove"), (0, 40));
        }
        let player = arena.run(10.5).player();
        assert_eq!(player.bag.len(), pieces, "{altars} altars");
        assert!(player.bag.iter().all(|item| item.rune.is_some()));
    }
}

#[test]
fn an_altar_that_is_left_ebbs() {
    let is_offered = |back_at: f64| {
        let mut game = frozen()
            .player_at((0, 0))
            .site(altar("forge"), (0, 0))
            .run(6);
        game.steer(keys().walk(1, 0)).wait(1);
        game.steer(keys()).run_to(back_at);
        game.steer(keys().walk(-1, 0)).wait(1);
        game.steer(keys()).wait(6).player().offer.is_some()
    };
    assert!(is_offered(7.1));
    assert!(!is_offered(14.0));
}
