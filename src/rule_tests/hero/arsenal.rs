//! Every weapon, piece of armour, rune, scroll and boon in the base game does something.

use super::target;
use crate::rule_tests::harness::*;
use crate::rule_tests::orb::BOONS_OF_THE_LIGHT;
use crate::runner::scenario::PlayerEntry;

const RANK: [(f64, f64); 4] = [(1.5, 0.0), (2.5, 0.0), (4.0, 0.5), (5.0, 0.0)];

#[test]
fn every_weapon_harms_with_its_attack_and_its_special() {
    let weapons = today()
        .content()
        .gear
        .ids_where(|gear| gear.weapon.is_some());
    assert!(weapons.len() >= 9);
    for weapon in weapons {
        for (button, held) in [("attack", keys().attack()), ("special", keys().special())] {
            // One more enemy walks up and bites, which gives a block something to answer.
            let mut game = today()
                .put(player().at((0, 0)).wears(&[weapon.as_str()]).clay(1))
                .put(enemy((0, 1)))
                .put_all(RANK.map(target))
                .start();
            game.steer(held.aim((2.5, 0))).run_to(4);
            assert!(
                game.damage_taken_by_horde() > 0.0,
                "the {button} of {weapon}"
            );
        }
    }
}

#[test]
fn a_guard_blocks_most_of_a_blow() {
    let arena = today()
        .put(player().wears(&["sword_and_buckler"]))
        .put(boss("unicorn", (4, 40)));
    let open = arena.run(2).player();
    let guarding = arena.run(1).steer(keys().special()).run_to(2).player();
    assert_more(open.damage_taken / 2.0, guarding.damage_taken);
}

#[test]
fn every_scroll_does_what_it_says_and_is_used_up() {
    for scroll in today().content().scrolls.ids() {
        let weapon = match scroll.as_str() {
            "whirlwind" => "pike",
            "tempest" => "spark_wand",
            _ => "sling",
        };
        let reader = player()
            .at((0, 0))
            .wears(&[weapon])
            .cards(&[Part::Scroll(scroll)]);
        let mut game = today()
            .put(reader)
            .put_all(RANK.map(target))
            .put(wall((-3, 0)).health(0.1))
            .start();
        let mut held = keys().aim((5, 0));
        if ["dragon", "boulder"].contains(&scroll.as_str()) {
            held = held.attack();
        }
        game.must(Order::Play(0, placement(4, 0))).run_to(0.1);
        game.steer(held).run_to(3);
        let worked = match scroll.as_str() {
            "blink" => game.player().at == Vec2::new(4.5, 0.5),
            "mending" => game.wall(0).health > game.wall(0).max_health * 0.3,
            "stillness" => game.enemies().iter().all(|enemy| enemy.speed == 0.0),
            // Far more than any weapon here could do.
            _ => game.damage_taken_by_horde() > 500.0,
        };
        assert!(worked, "{scroll}");
        assert_eq!(game.player().cards, [], "{scroll}");
    }
}

/// The measures of a brawl in which the player attacks, dashes, gathers, is hurt, and drops the orb among towers.
#[derive(PartialEq)]
struct Brawl {
    player_midway: Vitals,
    player_at_the_end: Vitals,
    /// The damage that each took, and when it died.
    enemies: Vec<(f32, Option<f32>)>,
    towers: Vec<Seen<AsStructure>>,
    orb: SeenOrb,
    loot: Vec<SeenPile>,
}

#[derive(PartialEq)]
struct Vitals {
    health: f32,
    max_health: f32,
    speed: f32,
    energy: f32,
    dashes: f32,
    damage_taken: f32,
    orbs: Orbs,
}

fn vitals(game: &Game) -> Vitals {
    let player = game.player();
    Vitals {
        health: player.health,
        max_health: player.max_health,
        speed: player.speed,
        energy: player.energy,
        dashes: player.dashes,
        damage_taken: player.damage_taken,
        orbs: player.orbs,
    }
}

fn brawl(player: PlayerEntry) -> Brawl {
    seeded_brawl(1, player)
}

fn seeded_brawl(seed: u64, player: PlayerEntry) -> Brawl {
    let mut game = today()
        .patch("rules.enemies.damage_a_second", 0.5)
        .patch("rules.loot.red_chance", 0)
        .patch("rules.loot.blue_chance", 0)
        .append("rules.hero.kit.stats", "[Add(CritChance, -0.05)]")
        .seed(seed)
        .put(player.at((0, 0)).health(0.9))
        .put(tower((1, -3)).head("gun").health(0.95))
        .put(tower((-4, 0)).head("rocket"))
        .put(tower((8, 2)).head("gun"))
        .put_all([(3, -3), (-5, 0), (10, 2)].map(|at| module("targeting_2", at)))
        .put(enemy((3, 0)).count(8).health(30))
        .put(enemy((14, 0)).count(12).health(20))
        .put(enemy((-25, 0)).count(12).health(40))
        .start();
    // Any of the orders may be refused, since that too can be what a boon changes.
    let fighting = keys().attack().special();
    game.steer(fighting.aim((3, 0)));
    _ = game.run_to(1).order(Order::Dash);
    game.run_to(1.3).steer(keys().walk(-1, 0));
    _ = game.run_to(1.4).order(Order::Dash);
    game.run_to(1.6).steer(fighting.aim((9, 0)));
    let player_midway = vitals(game.run_to(3));
    _ = game.run_to(6).order(Order::ToggleOrb);
    game.run_to(16);
    Brawl {
        player_midway,
        player_at_the_end: vitals(&game),
        enemies: game
            .enemies()
            .iter()
            .map(|enemy| (enemy.damage_taken, enemy.died_at))
            .collect(),
        towers: game.towers(),
        orb: game.orb(),
        loot: game.frame().loot,
    }
}

/// Otherwise anything that only used up a roll would seem to have an effect.
#[test]
fn luck_has_no_part_in_the_plain_brawl() {
    let [first, second] = [1, 2].map(|seed| seeded_brawl(seed, player()));
    assert_eq!(first.enemies, second.enemies);
    assert_eq!(first.towers, second.towers);
    assert_eq!(first.orb, second.orb);
}

#[test]
fn every_boon_changes_a_brawl() {
    let mut boons: Vec<_> = today().content().boons.ids().map(Id::as_str).collect();
    // A brawl has a steady light, so these have tests of their own.
    boons.retain(|boon| !BOONS_OF_THE_LIGHT.contains(boon));
    assert!(boons.len() >= 50);
    let plain = brawl(player());
    let is_idle = |boon: &&str| {
        // These feed on another boon, so they are measured against it.
        let fed_by = match *boon {
            "feedback" => "live_wire",
            "undertow" => "cold_current",
            "black_star" => "blind_spot",
            _ => return brawl(player().boons(&[boon])) == plain,
        };
        brawl(player().boons(&[fed_by, boon])) == brawl(player().boons(&[fed_by]))
    };
    let idle: Vec<_> = boons.into_iter().filter(is_idle).collect();
    assert!(idle.is_empty(), "{idle:?} change nothing");
}

#[test]
fn every_piece_of_gear_and_every_rune_changes_a_brawl() {
    let content = today().content();
    let plain = brawl(player());
    let mut idle = Vec::new();
    for gear in content.gear.ids().map(Id::as_str) {
        if gear != "sling" && brawl(player().wears(&[gear])) == plain {
            idle.push(gear);
        }
    }
    for rune in content.runes.ids().map(Id::as_str) {
        if brawl(player().wears(&["sling"]).rune(rune)) == plain {
            idle.push(rune);
        }
    }
    assert!(idle.is_empty(), "{idle:?} change nothing");
}
