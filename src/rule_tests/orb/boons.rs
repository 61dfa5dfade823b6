//! The base game's boons that turn on the light, or pay for a risk.

use super::*;

/// They do nothing while the light is steady and nothing comes near.
pub const BOONS_OF_THE_LIGHT: [&str; 14] = [
    "bellows",
    "crucible",
    "reforged",
    "slow_sap",
    "harvest_home",
    "night_bloom",
    "close_call",
    "surge",
    "dynamo",
    "bow_wave",
    "low_tide",
    "guttering",
    "hairs_breadth",
    "wages_of_ruin",
];

/// A player at (0, 0) with the orb and no attack, a gun far off that fires along +x, and a dummy 3 tiles away.
fn blessed(boons: &[&str]) -> Arena {
    today()
        .light(1)
        .patch("rules.light", LIGHT)
        .patch("rules.own_fire", OWN_FIRE)
        .patch("rules.towers.unaimed_turn", 0)
        .patch("powers.sling_stone.range", 0)
        .patch("rules.hero.rest_regen", 0)
        .put(player().at((0, 0)).boons(boons))
        .put(tower((19, 9)).head("gun").health(0.5))
        .put(dummy((0, -3)))
}

/// The same play with a boon, and without it.
fn with_and_without(boon: &str, play: impl Fn(Arena) -> Game) -> [Game; 2] {
    [play(blessed(&[boon])), play(blessed(&[]))]
}

fn at_light(light: f32) -> impl Fn(Arena) -> Game {
    move |arena| {
        let mut game = arena.start();
        game.stage(|world| world.stage().light(light)).wait(1.1);
        game
    }
}

fn long_sweep(arena: Arena) -> Game {
    let game = arena.put(doomed((1, 0)).count(6)).run(1.2);
    assert_more(game.world().orb().sweep.light, 0.35);
    game
}

fn beside_the_guns_lane(arena: Arena) -> Game {
    let mut game = arena.orb_at((-30, 0)).put(dummy((24, 13))).start();
    game.move_player(0, (24, 11)).wait(1.5);
    assert_eq!(game.player().damage_taken, 0.0);
    game
}

fn crack(arena: Arena) -> Game {
    let mut game = arena.start();
    game.doom_player(0).wait(1);
    assert_eq!(cracks(&game), 1);
    game
}

fn gun(game: &Game) -> SeenMount {
    game.tower(0).mount()
}

#[test]
fn every_god_has_four_boons_of_its_own_for_the_towers_or_the_orb() {
    let content = today().content();
    for god in content.gods.ids() {
        let for_the_base = content.boons.ids_where(|boon| {
            boon.gods == [god] && !(boon.towers.is_empty() && boon.orb.is_empty())
        });
        assert!(for_the_base.len() >= 4, "{god}");
    }
}

#[test]
fn the_boons_that_speak_of_the_aura_reach_as_far_as_it_does() {
    for (light, is_chilled) in [(1.0, true), (0.5, false)] {
        let arena = blessed(&["cold_current"]);
        let inside_its_edge = arena.content().rules.orb.aura.0 - 0.5;
        let game = arena.put(dummy((inside_its_edge, 0))).light(light).run(0.6);
        assert_eq!(game.enemy(1).has("tide_chilled"), is_chilled);
    }
}

#[test]
fn some_change_how_the_light_burns() {
    let [slow, plain] = with_and_without("slow_sap", at_light(1.0));
    assert_more(slow.orb().light, plain.orb().light);
    let [furnace, plain] = with_and_without("open_furnace", at_light(1.0));
    assert_more(plain.orb().light, furnace.orb().light);
    assert_more(gun(&furnace).damage, gun(&plain).damage);

    let after_a_dash = |light: f64| {
        let mut game = blessed(&["dynamo"]).light(light).start();
        game.must(Order::Dash).orb().light
    };
    assert_more(after_a_dash(0.5), 0.5);
    assert_eq!(after_a_dash(0.0), 0.0);
}

#[test]
fn some_pay_for_a_low_light_but_not_for_the_dark() {
    for (light, pays) in [(0.9, false), (0.25, true), (0.0, false)] {
        let [guttering, plain] = with_and_without("guttering", at_light(light));
        assert_eq!(gun(&guttering).damage > gun(&plain).damage, pays, "{light}");
        assert_eq!(
            at_light(light)(blessed(&["night_bloom"])).hurt(),
            [pays],
            "{light}"
        );
    }
    for (light, pays) in [(0.9, false), (0.25, true)] {
        let [low_tide, plain] = with_and_without("low_tide", at_light(light));
        let reach = |game: &Game| game.world().pickup_reach(PlayerId(0));
        assert_eq!(reach(&low_tide) > reach(&plain), pays, "{light}");
    }
}

#[test]
fn some_pay_for_an_overcharge() {
    for (light, pays) in [(1.0, false), (1.4, true)] {
        let [surge, plain] = with_and_without("surge", at_light(light));
        assert_eq!(gun(&surge).rate > gun(&plain).rate, pays, "{light}");
        assert_eq!(
            at_light(light)(blessed(&["crucible"])).hurt(),
            [pays],
            "{light}"
        );
    }
}

#[test]
fn some_pay_for_a_long_sweep() {
    let [bellows, plain] = with_and_without("bellows", long_sweep);
    assert_more(gun(&bellows).damage, gun(&plain).damage);
    assert_more(
        long_sweep(blessed(&["harvest_home"])).tower(0).health,
        plain.tower(0).health,
    );
    assert_more(long_sweep(blessed(&["bow_wave"])).enemy(0).at.length(), 5);
}

#[test]
fn some_pay_for_a_near_miss() {
    let [close_call, plain] = with_and_without("close_call", beside_the_guns_lane);
    assert_eq!(close_call.hurt(), [false, true]);
    assert_eq!(plain.hurt(), [false, false]);
    assert!(
        beside_the_guns_lane(blessed(&["hairs_breadth"]))
            .tower(0)
            .has("void_whetted")
    );
}

#[test]
fn some_pay_for_a_crack() {
    let [reforged, plain] = with_and_without("reforged", crack);
    assert_more(gun(&reforged).damage, gun(&plain).damage);
    let paid = crack(blessed(&["wages_of_ruin"]));
    assert_eq!(paid.world().player(PlayerId(0)).offers.len(), 2);
}
