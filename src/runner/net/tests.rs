//! Co-op between real sockets on loopback, through a bad line, on a clock that the tests turn themselves.

mod party;
mod relay;

use super::wire::ToHost;
use super::{JoinCode, Parting};
use crate::base::{Id, PlayerId, TICKS_PER_SECOND, Ticks, Vec2};
use crate::content::GearSlot;
use crate::runner::{Bot, Playback, Verification};
use crate::sim::{Controls, EnemySpec, GearPlace, Order, PlayerSetup, Refusal, SeatOrder};
use crate::store::Replay;
use party::{CODE, Party};
use std::net::UdpSocket;

const HOST: PlayerId = PlayerId(0);

/// Two guests from the start, a third who comes late, and one whose game crashes and who comes back.
fn four_bots_play(seconds: u32) -> Party {
    let mut party = Party::recorded();
    party
        .host
        .seat(HOST, crate::runner::Occupant::Bot(Bot::Builder));
    for name in ["Ash", "Bo"] {
        party.admit(name, Some(Bot::Builder));
    }
    party.host.begin();
    party.wait(20.0);
    party.admit("Cy", Some(Bot::Builder));
    party.wait(10.0);
    party.crash(0);
    party.wait(2.0);
    assert_eq!(party.admit("Ash", Some(Bot::Builder)), PlayerId(1));
    party.wait_until(seconds as f32, |party| {
        let world = party.host.world();
        world.outcome().is_some() || world.now() >= Ticks(seconds * TICKS_PER_SECOND)
    });
    let replay = party.host.flush().unwrap().unwrap();
    party.finish_alike();
    assert_eq!(party.host.world().players().len(), 4);
    assert_eq!(party.host.host().unwrap().resyncs, 0);
    let replay = Replay::read(&replay).unwrap();
    let verification = Playback::new(replay).unwrap().verify(|_| ()).unwrap();
    assert!(matches!(verification, Verification::Verified));
    party
}

#[test]
fn four_bots_end_alike_through_a_late_join_and_a_rejoin() {
    let party = four_bots_play(75);
    let builders = party
        .host
        .world()
        .structures()
        .map(|(_, structure)| structure.builder);
    assert!(builders.collect::<std::collections::BTreeSet<_>>().len() >= 3);
}

#[test]
#[ignore = "takes minutes"]
fn four_bots_finish_a_short_run() {
    let party = four_bots_play(1500);
    let world = party.host.world();
    println!("{:?} in round {}", world.outcome().unwrap(), world.round());
}

#[test]
fn a_guest_among_two_thousand_enemies_joins_soon_and_needs_little() {
    let mut party = Party::with(|world| {
        let still = EnemySpec {
            still: true,
            health: Some(1e6),
            ..EnemySpec::default()
        };
        let far = world.gold_orb().pos + Vec2::new(0.0, 45.0);
        world.stage().enemies(Id::new("circle"), far, 2000, &still);
        world.stage().settle();
    });
    party
        .host
        .seat(HOST, crate::runner::Occupant::Bot(Bot::Builder));
    for name in ["Ash", "Bo"] {
        party.admit(name, Some(Bot::Builder));
    }
    party.host.begin();
    let called_at = party.now;
    party.admit("Cy", Some(Bot::Builder));
    let joining = party.now - called_at;
    let before = party.guests[2].relay.bytes_down;
    party.wait(10.0);
    let a_second = (party.guests[2].relay.bytes_down - before) / 10;
    println!("joined in {joining:.1} s; {a_second} bytes a second");
    assert!(party.host.world().crowds().enemies >= 2000);
    assert!(
        joining < 10.0 && a_second < 20_000,
        "{joining} s, {a_second} bytes a second"
    );
}

#[test]
fn gear_is_alike_on_every_machine_through_all_that_can_befall_it() {
    let mut party = Party::new();
    let ash = party.admit_as(
        PlayerSetup {
            runes: vec![Id::new("swiftness")],
            ..party.setup("Ash")
        },
        None,
    );
    party.host.begin();
    // Engraving has a price, which the guest learns of by having its world mended.
    let purse = party.host.run_mut().world.stage().player(ash);
    (purse.clay, purse.favour) = (1, 1);
    party.wait(7.0);
    let weapon = GearPlace::Worn(GearSlot::Weapon);
    let orders = |party: &mut Party, orders: &[Order]| {
        for order in orders {
            party.guests[0].session().send(ash, order.clone());
            party.wait(0.6);
            let answers = party.guests[0].session().take_answers(ash);
            assert_eq!(answers[0].verdict, Ok(()), "{order:?}");
        }
    };
    let near = party.host.world().body_of(ash).pos.tile().offset(0, 3);
    let base = Order::Play(
        0,
        crate::sim::Placement {
            at: near,
            turned: false,
        },
    );
    orders(
        &mut party,
        &[
            base,
            Order::Engrave(weapon, Id::new("swiftness")),
            Order::TakeOff(GearSlot::Weapon),
            Order::Wear(0),
            Order::DropGear(weapon),
        ],
    );
    // The host stands beside them, and so is handed it.
    let given = &party.host.world().player(HOST).bag;
    assert_eq!(given[0].rune, Some(Id::new("swiftness")));
    party.host.send(HOST, Order::Wear(0));
    party.host.send(HOST, Order::Demolish(near));
    // Nobody moves, so the carrier falls.
    let has_fallen = |party: &Party| {
        [HOST, ash]
            .iter()
            .any(|&id| !party.host.world().body_of(id).is_alive())
    };
    party.wait_until(400.0, has_fallen);
    party.finish_alike();
    assert_eq!(party.host.host().unwrap().resyncs, 1);
}

#[test]
fn a_world_that_differs_is_mended_once() {
    let mut party = Party::new();
    let ash = party.admit("Ash", None);
    party.host.begin();
    party.wait(4.0);
    party.guests[0]
        .session()
        .run_mut()
        .world
        .stage()
        .player(ash)
        .orbs
        .grey += 1;
    party.wait(10.0);
    party.finish_alike();
    assert_eq!(party.host.host().unwrap().resyncs, 1);
}

#[test]
fn a_guests_own_hero_answers_at_once_and_is_shown_where_it_will_be() {
    let mut party = Party::new();
    let ash = party.admit("Ash", None);
    party.host.begin();
    let steer = |party: &mut Party, walk| {
        let controls = Controls {
            walk,
            ..Controls::default()
        };
        party.guests[0].session().send(ash, Order::Steer(controls));
    };
    let shown = |party: &mut Party| {
        let session = party.guests[0].session();
        session.world().body_of(ash).pos + session.lead()
    };
    party.wait(1.0);
    steer(&mut party, (0, 0));
    party.wait(1.0);
    let start = shown(&mut party);
    steer(&mut party, (1, 0));
    party.wait(0.1);
    assert_eq!(party.guests[0].session().world().body_of(ash).pos, start);
    assert!(shown(&mut party).x - start.x > 0.35);
    party.wait(0.5);
    steer(&mut party, (0, 0));
    party.wait(0.05);
    let stopped = shown(&mut party);
    party.wait(1.0);
    assert!(stopped.is_within(0.7, party.host.world().body_of(ash).pos));
}

#[test]
fn anyone_pauses_all_and_anyone_goes_on() {
    let mut party = Party::new();
    let ash = party.admit("Ash", None);
    party.host.begin();
    party.guests[0].session().pause_all(ash, true);
    party.wait(1.0);
    let paused_at = party.host.world().now();
    party.wait(1.0);
    assert_eq!(party.guests[0].session().world().now(), paused_at);
    party.host.pause_all(HOST, false);
    // One who pauses again at once is not heeded.
    party.guests[0].session().pause_all(ash, true);
    party.wait(1.0);
    assert!(party.host.world().now() - paused_at > Ticks(50));
}

#[test]
fn each_refusal_is_told_within_ten_seconds() {
    let mut party = Party::new();
    assert_eq!(
        party.refusal(&"WRONGWRONG12".parse().unwrap(), |_| ()),
        Parting::NoAnswer
    );
    let code = CODE.parse().unwrap();
    let other_version = |guest: &mut super::Guest| guest.tell(&ToHost::Hello("0.0.1 1 1".into()));
    assert_eq!(party.refusal(&code, other_version), Parting::OtherVersion);
    for name in ["Ash", "Bo", "Cy"] {
        party.admit(name, None);
    }
    assert_eq!(party.refusal(&code, |_| ()), Parting::Full);

    party.is_host_silent = true;
    party.wait_until(10.0, |party| {
        party.guests.iter().all(|guest| guest.parting().is_some())
    });
    assert_eq!(party.guests[0].parting(), Some(Parting::HostGone));
}

#[test]
fn an_unruly_guest_is_put_out_and_the_rest_play_on() {
    let mut party = Party::new();
    party.admit("Ash", None);
    party.host.begin();
    let misdeeds: [fn(&mut super::Guest); 4] = [
        |guest| guest.order(Order::Seat(SeatOrder::Leave(PlayerId(1)))),
        |guest| guest.order(Order::RankUp(Id::new("no_such_boon"))),
        |guest| guest.tell(&ToHost::Hello("x".repeat(9000))),
        |guest| guest.tell(&ToHost::Join(PlayerSetup::new(party::content()))),
    ];
    for misdeed in misdeeds {
        let seat = party.admit("Bo", None);
        misdeed(party.guests[1].session().guest_mut().unwrap());
        party.wait_until(5.0, |party| party.guests[1].parting().is_some());
        assert!(party.host.world().player(seat).is_away);
        party.guests.pop();
    }
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    for length in 0..200 {
        stranger
            .send_to(
                &vec![length as u8; length * 7],
                party.host.host().unwrap().address,
            )
            .unwrap();
    }
    party.wait(1.0);
    assert!(!party.host.world().player(PlayerId(1)).is_away);
    party.finish_alike();
}

#[test]
fn a_flood_of_orders_is_taken_at_a_players_pace() {
    let mut party = Party::new();
    let ash = party.admit("Ash", None);
    party.host.begin();
    for _ in 0..2000 {
        party.guests[0].session().send(ash, Order::EndTransform);
    }
    party.wait(2.0);
    let answers = party.guests[0].session().take_answers(ash);
    assert!((90..300).contains(&answers.len()), "{}", answers.len());
    assert!(
        answers
            .iter()
            .all(|answer| answer.verdict == Err(Refusal::NothingThere))
    );
}

#[test]
fn a_name_stays_one_short_line_of_text() {
    let mut party = Party::new();
    let seat = party.admit("{0}\u{1b}[2J\n../../a very long name", None);
    assert_eq!(
        party.host.world().setup().players[seat.index()].name,
        "{0}[2J../../a ve"
    );
}

#[test]
fn a_code_reads_the_same_however_it_is_typed() {
    let code = JoinCode::random();
    assert_eq!(
        format!(" {} ", code.to_string().to_lowercase()).parse(),
        Ok(code.clone())
    );
    assert_ne!(code, JoinCode::random());
    for bad in ["ELEVENSIGNS", "TWELVE_SIGNS", ""] {
        assert!(bad.parse::<JoinCode>().is_err());
    }
}

#[test]
fn one_who_left_after_a_win_is_away_when_the_rest_play_on() {
    let mut party = Party::new();
    let ash = party.admit("Ash", None);
    party.host.begin();
    party
        .host
        .run_mut()
        .world
        .stage()
        .outcome(Some(crate::sim::Outcome::Won));
    party.crash(0);
    party.wait(8.0);
    party.host.send(HOST, Order::GoOn);
    party.wait(0.1);
    assert!(party.host.world().player(ash).is_away);
}
