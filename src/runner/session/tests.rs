use super::{Answer, Occupant, Session};
use crate::base::{DT, PlayerId, Ticks};
use crate::runner::scenario::Scenario;
use crate::runner::{Bot, Library, Run};
use crate::sim::{Event, Order};

const FIRST: PlayerId = PlayerId(0);
const SECOND: PlayerId = PlayerId(1);

/// A window in the first seat, and `second` in the other, whose player has so many offers of boons.
fn two_players(second: Occupant, offers: u32) -> Session {
    let content = Library::default().load().unwrap();
    let text = format!("(seconds: 10, players: [(at: (0, 0)), (at: (3, 0), offers: {offers})])");
    let scenario = Scenario::parse(content, "two players", &text, None).unwrap();
    let (world, script) = scenario.stage(content, false).unwrap();
    let mut session = Session::scripted(Run::unrecorded(world), script);
    session.seat(FIRST, Occupant::Window);
    session.seat(SECOND, second);
    session.take_events();
    session
}

/// Returns how many ticks passed in so many frames, each a tick long.
fn ticks_in(session: &mut Session, frames: u32) -> u32 {
    let before = session.world().now();
    for _ in 0..frames {
        session.advance(DT);
    }
    (session.world().now() - before).0
}

#[test]
fn an_offer_to_an_empty_seat_does_not_hold_time() {
    let mut session = two_players(Occupant::Empty, 1);
    assert_eq!(session.waiting_for(), None);
    assert_eq!(ticks_in(&mut session, 10), 10);
    assert_eq!(session.world().player(SECOND).offers.len(), 1);
}

#[test]
fn an_offer_to_a_window_holds_time_until_that_player_chooses() {
    let mut session = two_players(Occupant::Window, 1);
    assert_eq!(session.waiting_for(), Some(SECOND));
    session.send(FIRST, Order::Choose(0));
    assert_eq!(ticks_in(&mut session, 10), 0);
    session.send(SECOND, Order::Choose(0));
    assert_eq!(ticks_in(&mut session, 10), 10);
    assert_eq!(session.waiting_for(), None);
}

#[test]
fn a_player_who_leaves_holds_time_no_longer() {
    let mut session = two_players(Occupant::Window, 1);
    session.request_pace(SECOND, 0.0);
    session.seat(SECOND, Occupant::Empty);
    assert_eq!(ticks_in(&mut session, 10), 10);
}

#[test]
fn a_bot_chooses_for_its_own_player_without_holding_time() {
    let mut session = two_players(Occupant::Bot(Bot::Idle), 1);
    assert_eq!(ticks_in(&mut session, 1), 1);
    let boons = [FIRST, SECOND].map(|player| session.world().player(player).boons.len());
    assert_eq!(boons, [0, 1]);
}

#[test]
fn the_slowest_request_sets_the_pace() {
    let mut session = two_players(Occupant::Window, 0);
    session.request_pace(FIRST, 2.0);
    assert_eq!(ticks_in(&mut session, 8), 16);
    session.request_pace(SECOND, 0.25);
    assert_eq!(ticks_in(&mut session, 8), 2);
    session.request_pace(FIRST, 0.0);
    assert_eq!(ticks_in(&mut session, 8), 0);
}

#[test]
fn a_long_frame_does_not_leap_ahead() {
    let mut session = two_players(Occupant::Empty, 0);
    session.advance(5.0);
    assert_eq!(session.world().now(), Ticks(8));
    assert_eq!(ticks_in(&mut session, 1), 1);
}

#[test]
fn each_verdict_goes_to_the_seat_that_sent_the_order() {
    let mut session = two_players(Occupant::Window, 1);
    session.send(FIRST, Order::Choose(0));
    session.send(SECOND, Order::Choose(0));
    assert_eq!(session.take_answers(SECOND), []);
    session.apply_queue();

    let accepted = Answer {
        player: SECOND,
        order: Order::Choose(0),
        verdict: Ok(()),
    };
    assert_eq!(session.take_answers(SECOND), [accepted]);
    let answers = session.take_answers(FIRST);
    assert!(
        matches!(
            answers[..],
            [Answer {
                player: FIRST,
                verdict: Err(_),
                ..
            }]
        ),
        "{answers:?}"
    );
    let events = session.take_events();
    assert!(matches!(events[0], Event::Refused(FIRST, _)));
}
