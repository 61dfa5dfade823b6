//! The end of a run, and starting again.

use super::{FIRST, Player};
use crate::base::Ticks;
use crate::client::navigation::Navigation;
use crate::sim::{Outcome, Setup};

/// No fresh seed is this long.
const SEED: u64 = 7_000_000;

#[test]
fn the_end_screens_key_and_the_pause_menu_both_restart_with_the_same_set_up_on_a_new_seed() {
    let ways: [fn(&mut Player); 2] = [
        |player| {
            player.end(Outcome::PlayersDead);
            player.press("R");
        },
        |player| {
            player.click("pause");
            player.click("pause.restart");
        },
    ];
    for restart in ways {
        let mut player = Player::new();
        let content = player.app.shell.content;
        let mut setup = Setup::new(content, SEED);
        let mut difficulties = content.difficulties.ids();
        setup.difficulty = difficulties.find(|&id| id != setup.difficulty).unwrap();
        let mut decks = content.decks.ids();
        setup.players[0].deck = decks.find(|&id| id != setup.players[0].deck).unwrap();
        player.go(Navigation::Start(setup.clone()));
        player.wait(1.0);
        restart(&mut player);
        let world = player.world();
        assert_ne!(world.setup().seed, SEED);
        assert!(world.outcome().is_none() && world.now() < Ticks(5));
        assert_eq!(world.setup().difficulty, setup.difficulty);
        assert_eq!(world.player(FIRST).hand.deck, setup.players[0].deck);
    }
}

#[test]
fn a_win_has_its_dawn_before_the_report_and_a_loss_has_none() {
    let mut player = Player::new();
    player.world().stage().outcome(Some(Outcome::Won));
    player.wait(7.0);
    assert!(player.reads("It is morning") && player.find("ending.restart").is_none());
    player.wait(3.0);
    assert!(player.reads("You won") && player.find("ending.restart").is_some());

    let mut player = Player::new();
    player.end(Outcome::PlayersDead);
    assert!(player.reads("You died") && !player.reads("morning"));
}
