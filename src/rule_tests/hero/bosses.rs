//! Bosses: their moves, their warnings, their rewards, and the win.

use super::gear::engrave_swiftness;
use crate::content::Phase;
use crate::rule_tests::harness::*;
use std::collections::BTreeMap;

/// These harm no player: they help the boss, or are for structures.
const HARMLESS: [&str; 7] = [
    "angler_shoal",
    "broodmother_hatch",
    "broodmother_shriek",
    "broodmother_web",
    "hush_lull",
    "magpie_snatch",
    "tortoise_withdraw",
];
/// These fall at random round their target, so standing still is a gamble.
const SCATTERED: [&str; 2] = ["hush_spores", "tortoise_barrage"];

/// Each phase, with its boss.
fn phases() -> Vec<(&'static str, &'static Phase)> {
    let bosses = &today().content().bosses;
    assert_eq!(bosses.iter().count(), 9);
    let mut phases = Vec::new();
    for (name, boss) in bosses.iter() {
        phases.extend(boss.phases.iter().map(|phase| (name.as_str(), phase)));
    }
    phases
}

/// Each move, with its boss.
fn moves() -> BTreeMap<&'static str, &'static str> {
    let mut moves = BTreeMap::new();
    for (name, phase) in phases() {
        moves.extend(phase.moves.iter().map(|power| (power.as_str(), name)));
    }
    moves
}

#[test]
fn each_boss_uses_every_move_of_each_phase_and_no_other() {
    for (name, phase) in phases() {
        let from = phase.from.0;
        // One player stands far off and the other near, so that moves of every range have a target.
        let game = today()
            .patch(&format!("bosses.{name}.damage"), 0)
            .patch("powers.magpie_buffet.damage", "()")
            .patch("rules.enemies.damage_a_second", 0)
            .put_all([player().at((0, 0)), player().at((10, 3))])
            .put(boss(name, (12, 0)).health(from - 0.01))
            .put(tower((3, 3)))
            .put_all([module("damage", (1, 1)), module("damage", (9, -1))])
            .run(50);
        for power in moves().into_keys() {
            assert_eq!(
                game.casts(power) > 0,
                phase.moves.contains(&id(power)),
                "{name} from {from}: {power}"
            );
        }
    }
}

/// A boss that stands three and a half tiles off, or six if it cannot strike so near, and has only this move.
fn facing(name: &str, power: &str) -> Arena {
    let gap = if name == "tortoise" && power != "tortoise_quake" {
        6.0
    } else {
        3.5
    };
    let phases = format!(r#"[(from: 1, moves: ["{power}"])]"#);
    today()
        .patch(&format!("bosses.{name}.phases"), phases)
        .patch(&format!("bosses.{name}.speed"), 0)
        .patch(&format!("powers.{power}.pace"), "Cooldown(60)")
        .player_at((0, 0))
        .put(boss(name, (gap, 0)))
}

#[test]
fn each_damaging_move_is_announced_and_hits_one_who_stands_but_not_one_who_walks_away() {
    for (power, name) in moves() {
        if HARMLESS.contains(&power) {
            continue;
        }
        let arena = facing(name, power);
        let tries = if SCATTERED.contains(&power) { 20 } else { 1 };
        let is_hit = |seed: &u64| arena.clone().seed(*seed).run(4).player().damage_taken > 0.0;
        let Some(seed) = (1..=tries).find(is_hit) else {
            panic!("{power} misses a player who stands still");
        };
        let warned = arena.clone().seed(seed).run(0.7).frame();
        assert_eq!(warned.warnings[0].power, power);
        assert_eq!(warned.players[0].damage_taken, 0.0, "{power}");

        // They carry the orb, and take a third of a second to react.
        let fled = arena.run(0.33).steer(keys().walk(-1, 2)).run_to(4).player();
        assert_eq!(
            fled.damage_taken, 0.0,
            "{power} hits a player who walks away"
        );
    }
}

#[test]
fn a_boss_keeps_a_move_for_a_target_between_its_dead_zone_and_its_range() {
    let arena = frozen()
        .patch("bosses.tortoise.speed", 0)
        .patch("bosses.tortoise.phases.0.moves", r#"["tortoise_bombard"]"#)
        .patch("powers.tortoise_bombard.range", 10)
        .patch(
            "powers.tortoise_bombard.casting",
            "(windup: 1, dead_zone: 4)",
        )
        .player_at((0, 0));
    let shells = |gap: i32| {
        arena
            .clone()
            .put(boss("tortoise", (gap, 0)))
            .run(1.5)
            .casts("tortoise_bombard")
    };
    assert_eq!([3, 5, 10, 11].map(shells), [0, 1, 1, 0]);
}

#[test]
fn the_aura_halves_a_bosses_rest() {
    let arena = frozen()
        .patch("bosses.unicorn.speed", 0)
        .patch("bosses.unicorn.damage", 0)
        .patch("bosses.unicorn.phases.0.moves", r#"["unicorn_stamp"]"#)
        .patch("powers.unicorn_stamp.on_hit", "[]")
        .patch("powers.unicorn_stamp.pace", "Cooldown(4)")
        .patch("powers.unicorn_stamp.casting.windup", 1)
        .player_at((0, 0))
        .put(boss("unicorn", (2, 0)));
    assert_eq!(
        arena.clone().orb_at((0, 40)).run(15).casts("unicorn_stamp"),
        3
    );
    assert_eq!(arena.orb_at((0, 0)).run(15).casts("unicorn_stamp"), 5);
}

#[test]
fn the_charger_runs_through_walls_and_the_besieger_keeps_its_distance() {
    let charge = today()
        .player_at((0, 0))
        .put(wall((4, -9)).to((4, 9)).power(50))
        .put(boss("unicorn", (9, 0)))
        .run(2.2);
    assert_more(charge.player().damage_taken, 0);
    assert!(charge.walls().iter().any(|wall| wall.hits_taken > 0));

    let siege = today()
        .patch("bosses.tortoise.keeps_away", 13)
        .orb_at((0, 0))
        .put(tower((2, 0)).head("gun"))
        .put(boss("tortoise", (20, 0)))
        .run(25);
    assert_eq!(siege.enemy(0).damage_taken, 0.0);
    assert_more(siege.orb().damage_taken, 0);
}

#[test]
fn the_hush_puts_towers_to_sleep() {
    let mut game = today()
        .orb_at((0, 20))
        .put(tower((0, 0)).head("gun"))
        .put(boss("hush", (10, 0)))
        .run(2);
    let before_sleep = game.tower(0).attacks();
    assert_more(before_sleep, 0);
    assert_eq!(game.run_to(4).tower(0).attacks(), before_sleep);
}

/// The player's special kills anything within 20 tiles.
fn with_deadly_shove(arena: Arena) -> Arena {
    arena
        .patch(
            "powers.shove.damage",
            "(amount: Flat(1000000), ignore_dodge: true)",
        )
        .patch("powers.shove.range", 20)
}

#[test]
fn the_thief_steals_a_module_and_gives_it_back_when_it_dies() {
    let mut game = with_deadly_shove(today())
        .patch("rules.combat.boss_share_a_cast", "None")
        .player_at((0, 12))
        .put(tower((0, 0)).head("gun"))
        .put(module("damage", (2, 0)).power(4))
        .put(boss("magpie", (5, 0)))
        .start();
    let damage = game.tower(0).mount().damage;
    let robbed = game.run_to(2).frame();
    assert_eq!(robbed.structures.len(), 1);
    assert_eq!(robbed.horde[0].stolen_cards, 1);
    assert_more(damage, robbed.tower_mount().damage);

    game.run_to(2.1).steer(keys().special()).run_to(3);
    let Thing::Card(card) = &game.frame().pickups[0] else {
        panic!("it dropped no card");
    };
    assert_eq!(card.part, Part::Module(id("damage")));
    assert_eq!(card.power, 4.0);
}

#[test]
fn a_boss_leaves_every_player_a_boon_and_favour_and_unlocks_its_rune() {
    let mut game = with_deadly_shove(frozen())
        .put(player().at((0, 0)).clay(1))
        .put(player().at((0, 40)))
        .put(tower((-4, 0)))
        .put(boss("unicorn", (5, 0)))
        .start();
    assert_eq!(game.order(engrave_swiftness()), Err(Refusal::RuneLocked));
    game.run_to(0.1).steer(keys().special()).run_to(0.5);
    assert_eq!(game.order(engrave_swiftness()), Ok(()));
    let players = game.run_to(1).players();
    for player in &players {
        assert_eq!(player.offer.as_ref().map(Vec::len), Some(3));
    }
    assert_more(players[1].favour, 0);
}

#[test]
fn only_the_last_boss_wins_the_run_and_play_may_go_on() {
    let slay = |name| {
        let mut game = with_deadly_shove(frozen())
            .with_director()
            .put(boss(name, (5, 40)))
            .start();
        game.steer(keys().special()).run_to(0.5);
        game
    };
    assert_eq!(slay("hush").run_to(1).outcome(), None);
    assert_eq!(slay("sun_eater").run_to(1).outcome(), Some(Outcome::Won));
    assert_eq!(
        slay("sun_eater").must(Order::GoOn).run_to(1).outcome(),
        None
    );
}

#[test]
fn a_harder_difficulty_gives_a_boss_more_health_and_damage() {
    let fights = ["calm", "normal", "harsh", "merciless"].map(|difficulty| {
        today()
            .difficulty(difficulty)
            .put(boss("unicorn", (5, 40)))
            .run(2)
    });
    for pair in fights.windows(2) {
        assert_more(pair[1].enemy(0).max_health, pair[0].enemy(0).max_health);
        assert_more(pair[1].player().damage_taken, pair[0].player().damage_taken);
    }
}
