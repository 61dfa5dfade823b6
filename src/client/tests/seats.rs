//! A window that sits in a seat other than the first, or shares a session.

use super::*;
use crate::base::PlayerId;
use crate::base::Ticks;
use crate::client::symbols::Noise;
use crate::runner::scenario::Scenario;
use crate::runner::{Occupant, Session};
use crate::sim::{Event, Order};

const SECOND: PlayerId = PlayerId(1);
const SECOND_HAS_AN_OFFER: &str = "players: [(at: (0, 0)), (at: (3, 0), offers: 1)]";
const FAR_APART: &str = "players: [(at: (0, 0)), (at: (20, 0))]";

impl Player {
    fn session(&mut self) -> &mut Session {
        let Stage::Playing(game) = &mut self.app.stage else {
            panic!("no run is being played")
        };
        &mut game.session
    }

    /// Joins a run of two players, whose numbers of grey orbs tell them apart on the screen.
    fn join_rich_pair(&mut self) {
        let content = self.app.shell.content;
        let scenario = Scenario::read(content, &self.write_scenario(FAR_APART)).unwrap();
        let (mut world, _) = scenario.stage(content, false).unwrap();
        world.stage().player(PlayerId(0)).orbs.grey = 111;
        world.stage().player(PlayerId(1)).orbs.grey = 222;
        self.go(Navigation::TakeOver(Box::new(world)));
        self.click("pause.resume");
    }
}

#[test]
fn an_offer_to_an_empty_seat_does_not_freeze_the_window() {
    let mut player = Player::new();
    player.open_sandbox(SECOND_HAS_AN_OFFER);
    player.wait(0.5);
    assert!(player.world().now().seconds() > 0.4);
    assert!(!player.reads("Waiting") && player.find("boon.0").is_none());
}

#[test]
fn the_window_says_whom_it_waits_for() {
    let mut player = Player::new();
    player.open_sandbox(SECOND_HAS_AN_OFFER);
    player.session().seat(SECOND, Occupant::Window);
    let held_at = player.world().now();
    player.wait(0.5);
    assert_eq!(player.world().now(), held_at);
    assert!(player.reads("Waiting for player 2"));
    assert!(player.faults.is_empty(), "{:?}", player.faults);

    player.session().send(SECOND, Order::Choose(0));
    player.wait(0.5);
    assert!(player.world().now() > held_at && !player.reads("Waiting"));
}

#[test]
fn the_second_seat_is_shown_its_offer_and_takes_the_boon() {
    let mut player = Player::in_seat(SECOND);
    player.open_sandbox(SECOND_HAS_AN_OFFER);
    player.wait(0.5);
    assert_eq!(player.world().now(), Ticks(0));
    player.click("boon.0");
    let boons = [FIRST, SECOND].map(|id| player.world().player(id).boons.len());
    assert_eq!(boons, [0, 1]);
}

#[test]
fn the_second_seat_walks_sees_and_spends_as_the_second_player() {
    let mut player = Player::in_seat(SECOND);
    player.join_rich_pair();
    let before = [FIRST, SECOND].map(|id| player.world().body_of(id).pos);
    player.input.held.insert("D".into());
    player.wait(0.5);
    player.input.held.clear();
    let after = [FIRST, SECOND].map(|id| player.world().body_of(id).pos);
    assert!(after[0] == before[0] && after[1].x > before[1].x + 1.0);

    player.point_at(after[1]);
    let middle = player.size * 0.5;
    assert!(
        player.input.pointer.is_within(100.0, middle),
        "the camera is elsewhere"
    );
    assert!(player.reads("222") && !player.reads("111"));
    player.click("door.forge");
    assert!(player.reads("222") && !player.reads("111"));
}

#[test]
fn a_player_hears_only_their_own_refusals_and_wounds() {
    for (subject, is_heard) in [(FIRST, false), (SECOND, true)] {
        let mut player = Player::in_seat(SECOND);
        player.open_sandbox(FAR_APART);
        player.session().send(subject, Order::Choose(0));
        let body = player.world().body_of(subject);
        let hit = Event::Hit {
            target: body.id,
            at: body.pos,
            amount: 1.0,
            critical: false,
            own_side: false,
        };
        player.world().stage().events().push(hit);
        player.frame();
        assert_eq!(player.sounds.contains(&Noise::Refuse.id()), is_heard);
        assert_eq!(player.sounds.contains(&Noise::Hurt.id()), is_heard);
    }
}

#[test]
fn a_replay_is_watched_and_taken_over_from_the_second_seat() {
    let mut player = Player::in_seat(SECOND);
    player.join_rich_pair();
    player.wait(0.5);
    let path = player.session().flush().unwrap().unwrap();
    player.go(Navigation::Watch(path, Ticks(0)));
    assert!(player.reads("222") && !player.reads("111"));
    player.click("viewer.take_over");
    assert!(player.find("pause.resume").is_some());
    assert_eq!(player.app.player(), SECOND);
}
