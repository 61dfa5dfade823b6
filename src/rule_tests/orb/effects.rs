//! The moments, conditions, stats and action that let data speak of the light.

use super::*;
use crate::runner::scenario::PlayerEntry;

/// Boons that have their owner mint an orb at each moment, or that work on the light.
fn with_boons() -> Arena {
    let minting = |on: &str| format!("kit: (triggers: [({on}, then: [Mint(Orange, 1)])])");
    let boons = [
        ("near_miss", minting("on: NearMiss")),
        ("sweep", minting("on: Sweep")),
        ("crack", minting("on: Crack")),
        ("dim", minting("on: Dash, when: [LightBelow(0.4)]")),
        ("bright", minting("on: Dash, when: [Overcharged]")),
        (
            "gift",
            "kit: (triggers: [(on: Dash, then: [Light(0.2)])])".into(),
        ),
        (
            "price",
            "kit: (triggers: [(on: Dash, then: [Light(-0.2)])])".into(),
        ),
        ("slow", "orb: (stats: [Times(LightBurn, 0.5)])".into()),
        ("wide", "orb: (stats: [Add(Aura, 4)])".into()),
        (
            "sting",
            r#"orb: (triggers: [(on: Every(0.1), then: [Cast("test:sting")])])"#.into(),
        ),
    ];
    let sting =
        r#"(name: "Sting", delivery: Burst(radius: 6), scales_with_aura: true, damage: ())"#;
    let mut arena = living().define("powers", "sting", sting);
    for (name, fields) in boons {
        let boon = format!(r#"(name: "B", about: "", look: "god_void", gods: ["void"], {fields})"#);
        arena = arena.define("boons", name, boon);
    }
    arena
}

fn owner_of(boon: &str) -> PlayerEntry {
    player().no_orbs().boons(&[&format!("test:{boon}")])
}

fn minted(game: &Game) -> u32 {
    let held: u32 = game.players().iter().map(|each| each.orbs.orange).sum();
    held + game.frame().lying(OrbColour::Orange)
}

#[test]
fn a_near_miss_is_a_shot_or_an_announced_attack_that_only_just_misses() {
    for head in ["gun", "laser"] {
        let near_misses = |aside: f64| {
            let mut game = with_boons()
                .patch("rules.towers.unaimed_turn", 0)
                .orb_at((-40, 0))
                .put_all([player().no_orbs(), owner_of("near_miss").at((4, aside))])
                .put(tower((-1, -1)).head(head))
                .start();
            while game.tower(0).attacks() == 0 {
                game.wait_ticks(1);
            }
            minted(game.wait(if head == "gun" { 0.3 } else { 0.7 }))
        };
        assert_eq!([0.0, 1.0, 3.0].map(near_misses), [0, 1, 0], "{head}");
    }
}

#[test]
fn a_sweep_is_much_light_taken_without_a_pause() {
    let sweeps = |pause: f64| {
        let mut game = with_boons()
            .put(owner_of("sweep"))
            .put_all([(0, 0), (0, 0), (20, 0), (20, 0)].map(doomed))
            .run(1);
        game.move_player(0, (0, 0)).wait(pause);
        assert_eq!(minted(&game), 0);
        minted(game.move_player(0, (20, 0)).wait(0.5))
    };
    assert_eq!(sweeps(1.0), 1);
    assert_eq!(sweeps(2.0), 0);
}

#[test]
fn a_crack_sets_off_the_triggers_of_every_player() {
    let mut game = with_boons()
        .put_all([owner_of("crack"), owner_of("crack")])
        .start();
    assert_eq!(minted(game.doom_player(0).wait(1)), 0);
    assert_eq!(minted(game.doom_player(1).wait(1)), 2);
}

#[test]
fn conditions_ask_whether_the_light_is_low_or_past_full() {
    let fires = |boon: &str, light: f32| {
        let mut game = with_boons().put(owner_of(boon)).start();
        game.stage(|world| world.stage().light(light));
        minted(game.must(Order::Dash).wait(0.1))
    };
    let lights = [0.3, 0.5, 1.0, 1.2];
    assert_eq!(lights.map(|light| fires("dim", light)), [1, 0, 0, 0]);
    assert_eq!(lights.map(|light| fires("bright", light)), [0, 0, 0, 1]);
}

#[test]
fn an_action_gives_light_or_takes_it() {
    let after_a_dash = |boon: &str, light: f64| {
        let mut game = with_boons().light(light).put(owner_of(boon)).start();
        game.must(Order::Dash).orb().light
    };
    assert_near(after_a_dash("gift", 0.5), 0.7, 0.001);
    assert_near(after_a_dash("price", 0.5), 0.3, 0.001);
    assert_eq!(after_a_dash("price", 0.1), 0.0);
}

#[test]
fn any_players_boon_can_slow_the_burning_or_widen_the_aura() {
    let with = |boon: &str| with_boons().put_all([player(), owner_of(boon)]);
    assert_near(with("slow").run(4).orb().light, 0.9, 0.002);
    assert_eq!(with("wide").start().orb().aura, 10.0);
    assert_eq!(with("wide").light(0.5).start().orb().aura, 6.0);
}

#[test]
fn a_power_can_grow_and_shrink_with_the_aura() {
    let stung = |light: f64| {
        let arena = with_boons()
            .light(light)
            .put(owner_of("sting"))
            .orb_at((0, 0));
        arena
            .dummies([(3.0, 0), (5.5, 0), (7.5, 0)])
            .run(0.3)
            .hurt()
    };
    assert_eq!(stung(1.0), [true, true, false]);
    assert_eq!(stung(0.5), [true, false, false]);
}
