//! The rules that only a team has.

use crate::base::{PlayerId, Vec2};
use crate::content::OrbColour;
use crate::rule_tests::harness::*;
use crate::sim::{Command, Order, PlayerSetup, Refusal, SeatOrder, Setup, World};

const FIRST: PlayerId = PlayerId(0);
const SECOND: PlayerId = PlayerId(1);

fn order(world: &mut World, player: PlayerId, order: Order) -> Result<(), Refusal> {
    world.apply(&Command { player, order })
}

fn add(world: &mut World) -> Result<(), Refusal> {
    let setup = PlayerSetup::new(world.content());
    order(world, FIRST, Order::Seat(SeatOrder::Add(Box::new(setup))))
}

fn team_of(size: usize) -> World {
    let content = today().content();
    let mut world = World::new(content, Setup::new(content, 1));
    for _ in 1..size {
        add(&mut world).unwrap();
    }
    world
}

fn wait(world: &mut World, seconds: f32) {
    for _ in 0..(seconds * 60.0) as u32 {
        world.step();
    }
}

fn put(world: &mut World, player: PlayerId, from_orb: Vec2) {
    let (body, at) = (world.player(player).body, world.gold_orb().pos + from_orb);
    world.stage().body(body).pos = at;
}

fn fell(world: &mut World, player: PlayerId) {
    let body = world.player(player).body;
    world.stage().body(body).health = 0.0;
}

#[test]
fn a_team_has_at_most_four() {
    assert_eq!(add(&mut team_of(4)), Err(Refusal::TeamFull));
}

#[test]
fn loot_is_split_evenly_whoever_takes_it_and_the_odd_one_goes_to_the_poorest() {
    let mut world = team_of(2);
    put(&mut world, SECOND, Vec2::new(9.0, 0.0));
    world.stage().player(FIRST).orbs.white = 1;
    let at = world.body_of(FIRST).pos;
    world.stage().orbs(at, OrbColour::White, 7);
    wait(&mut world, 1.0);
    assert_eq!(
        [FIRST, SECOND].map(|id| world.player(id).orbs.white),
        [4, 4]
    );
}

#[test]
fn the_orb_is_passed_to_a_teammate_in_range() {
    let mut world = team_of(2);
    put(&mut world, SECOND, Vec2::new(20.0, 0.0));
    assert_eq!(
        order(&mut world, FIRST, Order::PassOrb),
        Err(Refusal::NoTeammate)
    );
    put(&mut world, SECOND, Vec2::new(9.0, 0.0));
    assert!(order(&mut world, SECOND, Order::PassOrb).is_err());
    order(&mut world, FIRST, Order::PassOrb).unwrap();
    wait(&mut world, 0.2);
    assert_eq!(world.orb().carrier, None);
    wait(&mut world, 0.5);
    assert_eq!(world.orb().carrier, Some(SECOND));
}

#[test]
fn the_fallen_are_raised_only_in_the_orbs_light() {
    let mut world = team_of(2);
    put(&mut world, SECOND, Vec2::new(11.0, 0.0));
    fell(&mut world, SECOND);
    wait(&mut world, 4.0);
    assert!(!world.body_of(SECOND).is_alive());
    put(&mut world, SECOND, Vec2::new(3.0, 0.0));
    wait(&mut world, 2.8);
    assert!(!world.body_of(SECOND).is_alive());
    wait(&mut world, 0.3);
    assert_near(world.body_of(SECOND).health_share(), 0.5, 0.02);
    assert_eq!(world.orb().cracks, 0);
}

#[test]
fn one_who_leaves_keeps_their_things_and_comes_back_by_the_orb() {
    let mut world = team_of(2);
    put(&mut world, SECOND, Vec2::new(3.0, 0.0));
    order(&mut world, FIRST, Order::Seat(SeatOrder::Leave(SECOND))).unwrap();
    assert!(order(&mut world, FIRST, Order::Seat(SeatOrder::Leave(FIRST))).is_err());
    wait(&mut world, 4.0);
    assert!(!world.body_of(SECOND).is_alive());
    put(&mut world, SECOND, Vec2::new(40.0, 0.0));
    order(&mut world, FIRST, Order::Seat(SeatOrder::Return(SECOND))).unwrap();
    wait(&mut world, 3.1);
    assert!(world.body_of(SECOND).is_alive());
    assert_eq!(world.player(SECOND).worn, world.player(FIRST).worn);
}

#[test]
fn the_director_sends_more_at_a_larger_team() {
    let budget = |size| {
        let mut world = team_of(size);
        world.step();
        world.director().rounds[0].budget
    };
    let a_player = today()
        .content()
        .rules
        .team
        .as_ref()
        .unwrap()
        .horde_a_player
        .0;
    assert_near(budget(3) / budget(1), 1.0 + 2.0 * a_player, 0.001);
}

#[test]
fn what_is_built_over_can_still_be_taken() {
    let mut world = team_of(2);
    put(&mut world, SECOND, Vec2::new(5.0, 0.0));
    order(&mut world, SECOND, Order::DropCard(2)).unwrap();
    put(&mut world, SECOND, Vec2::new(0.0, -5.0));
    let under = world.pickups()[0].pos.tile();
    order(
        &mut world,
        FIRST,
        Order::Play(
            0,
            crate::sim::Placement {
                at: under,
                turned: false,
            },
        ),
    )
    .unwrap();
    world.step();
    assert_eq!(
        world.obstacles().occupant(world.pickups()[0].pos.tile()),
        None
    );
}

#[test]
fn the_fallen_keep_their_offers_and_are_brought_to_the_light_when_the_last_who_stands_leaves() {
    let mut world = team_of(2);
    put(&mut world, FIRST, Vec2::new(0.0, 0.0));
    order(&mut world, FIRST, Order::ToggleOrb).unwrap();
    put(&mut world, FIRST, Vec2::new(11.0, 0.0));
    fell(&mut world, FIRST);
    world.stage().offer(FIRST);
    order(&mut world, FIRST, Order::Seat(SeatOrder::Leave(SECOND))).unwrap();
    wait(&mut world, 3.1);
    assert_eq!(order(&mut world, FIRST, Order::Choose(0)), Ok(()));
}
