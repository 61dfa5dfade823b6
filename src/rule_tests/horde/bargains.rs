//! Nothing comes free: other cards pay for a deck's bonus, and ruins yield less than the machines do.

use crate::base::Stream;
use crate::rule_tests::harness::*;
use crate::sim::orbs_a_power;

const PURSE: Orbs = Orbs {
    grey: 9000,
    red: 9000,
    green: 9000,
    blue: 0,
    white: 0,
    orange: 0,
};

/// The Damage, Health and Regeneration modules, whose names sort in that order.
const DAMAGE_MIX: [u32; 3] = [8, 2, 0];
const HEALTH_MIX: [u32; 3] = [8, 0, 2];
const REGEN_MIX: [u32; 3] = [6, 0, 4];

fn craft([grey, red, green]: [u32; 3], power: u32) -> Order {
    Order::Craft(Orbs {
        grey: grey * power,
        red: red * power,
        green: green * power,
        ..Orbs::default()
    })
}

fn workshop(arena: Arena, deck: &str) -> Game {
    let player = player().at((0, 4)).cards(&[]).orbs(PURSE);
    arena.deck(deck).orb_at((-30, 0)).put(player).start()
}

fn with_tolls(deck: &str) -> Game {
    let arena = frozen()
        .patch("decks.stack.toll", 0.5)
        .patch("decks.heap.toll", 0.5)
        .patch("decks.tree.toll", 0.5)
        .patch("decks.tree.structure", "Tree(depth_bonus: 0.1, levels: 2)");
    workshop(arena, deck)
}

/// Plays the newest card, and returns the power that it is built with.
fn play_newest(game: &mut Game) -> f32 {
    let slot = game.player().cards.len() - 1;
    let x = game.frame().structures.len() as i32;
    game.must(Order::Play(slot, placement(x, 0)));
    game.frame().structures.pop().expect("a structure").power
}

#[track_caller]
fn assert_holds(game: &Game, powers: &[f32]) {
    let cards = &game.player().cards;
    assert_eq!(cards.len(), powers.len());
    for (card, &power) in cards.iter().zip(powers) {
        assert_near(card.power, power, 1e-4);
    }
}

fn spent(game: &Game) -> u32 {
    PURSE.total() - game.player().orbs.total()
}

#[test]
fn the_card_beneath_pays_for_a_stacks_bonus_as_far_as_it_can() {
    let mut game = with_tolls("stack");
    assert_eq!(play_newest(game.must(craft(DAMAGE_MIX, 10))), 10.0);
    game.must(craft(HEALTH_MIX, 3));
    for (played, left) in [(13.0, 1.5), (11.0, 1.0), (10.0, 1.0)] {
        assert_near(play_newest(game.must(craft(DAMAGE_MIX, 10))), played, 1e-4);
        assert_holds(&game, &[left]);
    }
}

#[test]
fn a_card_that_paid_a_toll_gives_less_back_when_it_is_taken_apart() {
    let mut game = with_tolls("stack");
    play_newest(
        game.must(craft(HEALTH_MIX, 10))
            .must(craft(DAMAGE_MIX, 100)),
    );
    let before = spent(&game);
    assert!((4..=5).contains(&(before - spent(game.must(Order::SalvageCard(0))))));
}

#[test]
fn each_level_of_a_tree_pays_for_itself_so_that_ballast_buys_nothing() {
    let mut ballast = with_tolls("tree");
    for _ in 0..25 {
        ballast.must(craft(DAMAGE_MIX, 1));
    }
    assert_eq!(play_newest(ballast.must(craft(REGEN_MIX, 1))), 1.0);

    let mut game = with_tolls("tree");
    for _ in 0..3 {
        game.must(craft(DAMAGE_MIX, 2));
    }
    assert_near(play_newest(game.must(craft(REGEN_MIX, 10))), 12, 1e-4);
    assert_holds(&game, &[2.0, 1.5, 1.5]);
}

#[test]
fn a_heaps_top_card_pays_for_its_discount() {
    let mut game = with_tolls("heap");
    assert_eq!(spent(game.must(craft(DAMAGE_MIX, 20))), 200);
    assert_eq!(spent(game.must(craft(HEALTH_MIX, 8))), 200 + 68);
    assert_holds(&game, &[19.4, 8.0]);
}

#[test]
fn no_deck_gives_more_than_the_array_without_weakening_another_card() {
    let content = today().content();
    for deck in content.decks.ids() {
        let mut rolls = Stream::new(1, deck.as_str());
        let mut game = workshop(today(), deck.as_str());
        let held = |game: &Game| -> Vec<_> {
            let hand = &game.world().players()[0].hand;
            hand.cards()
                .map(|(slot, card)| (slot, card.power * orbs_a_power(content, card.part)))
                .collect()
        };
        let worth = |game: &Game| held(game).iter().map(|(_, worth)| worth).sum::<f32>();
        let mut built = 0.0;
        let mut crafted = 0;
        for n in 0..60 {
            let mix = rolls
                .pick(&[DAMAGE_MIX, HEALTH_MIX, REGEN_MIX])
                .expect("a mix");
            let power = 1 + rolls.below(12) as u32;
            let before = worth(&game);
            let spent_before = spent(&game);
            let mut gained = 0.0;
            let mut unweakened = before;
            if n % 3 != 0
                && let Some((slot, own)) = rolls.pick(&held(&game))
            {
                if game
                    .order(Order::Play(slot, placement(n % 10 - 5, n / 10 - 2)))
                    .is_err()
                {
                    continue;
                }
                let played = 10.0 * game.frame().structures.pop().expect("a module").power;
                built += played;
                gained += played - own;
                unweakened -= own;
            } else {
                game.must(craft(mix, power));
                crafted += 1;
                gained += (10 * power - (spent(&game) - spent_before)) as f32;
                unweakened += (10 * power) as f32;
            }
            let toll = unweakened - worth(&game);
            assert!(
                toll >= 0.5 * gained - 0.01,
                "{deck}: {gained} gained for {toll}"
            );
        }
        assert!(crafted >= 20 && built > 0.0, "{deck} was hardly used");
        let a_paid_orb = (built + worth(&game)) / spent(&game) as f32;
        assert!(a_paid_orb < 1.12, "{deck} makes an orb worth {a_paid_orb}");
    }
}

#[test]
fn no_loop_of_building_boosting_and_demolishing_beats_the_machines() {
    let content = today().content();
    let machines = content
        .fixtures
        .iter()
        .filter_map(|(_, fixture)| fixture.machine.as_ref());
    let best_rate = machines
        .map(|machine| machine.grey_each.0)
        .min()
        .expect("a machine");
    let mut rolls = Stream::new(1, "ruins");
    let mut all_blue = 0;
    for part in content
        .parts()
        .filter(|&part| content.price(part).is_some())
    {
        for boosts in [0, 1 + rolls.below(4)] {
            // It stands in the blast, on the difficulty where that hurts most.
            let mut game = workshop(today().difficulty("merciless"), "array");
            game.must(Order::Buy(part, placement(0, 1)));
            for _ in 0..boosts {
                game.must(Order::Empower(tile(0, 1)));
            }
            let cost = spent(&game);
            let green_before = game.player().orbs.green;
            game.must(Order::Demolish(tile(0, 1)))
                .wait(content.rules.structures.fuse.0 + 0.2);
            let frame = game.frame();
            assert!(frame.structures.is_empty());
            let blue = frame.lying(OrbColour::Blue) + game.player().orbs.blue;
            let green = frame.lying(OrbColour::Green) + game.player().orbs.green - green_before;
            assert!(
                (blue + green) * best_rate < cost,
                "{part:?}: {blue} blue and {green} green for {cost}"
            );
            all_blue += blue;
        }
    }
    assert!(all_blue > 0);
}
