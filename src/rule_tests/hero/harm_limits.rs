//! Limits on what comes of harm: a boss's share for each cast, leeches, and rolls that are made once.

use super::wielding::*;
use crate::base::Stream;
use crate::rule_tests::harness::*;

const LIMIT: f32 = 0.15;

/// A cast at a boss that stands still and does no harm.
fn against_boss(power: &str) -> Arena {
    wielding(power)
        .patch("rules.combat.boss_share_a_cast", LIMIT)
        .patch("bosses.unicorn.speed", 0)
        .patch("bosses.unicorn.damage", 0)
        .patch("bosses.unicorn.phases.0.moves", r#"["unicorn_stamp"]"#)
        .patch("powers.unicorn_stamp.on_hit", "[]")
        .put(boss("unicorn", AHEAD))
}

fn share_lost(game: &Game) -> f32 {
    let boss = game.enemy(0);
    boss.damage_taken / boss.max_health
}

#[test]
fn a_cast_takes_one_share_of_a_boss_with_all_its_pieces_and_what_they_set_off() {
    let piecemeal = r#"delivery: Burst(radius: 3), pattern: (from: Target, count: 6, delay_between: 0.1),
        damage: (amount: MaxHealth(0.04)), on_hit: [Hurt(MaxHealth(0.04), Fire), Apply(status: "burning", seconds: 1)]"#;
    let arena = against_boss(piecemeal);
    assert_near(share_lost(&arena.cast_at(AHEAD, 2)), LIMIT, 1e-3);

    // Each player's cast has a share of its own, even on the same tick.
    let mut game = arena
        .put(player().at((0, 1)).wears(&["test:weapon"]))
        .start();
    game.steer_by(1, keys().aim(AHEAD).special());
    game.press_special(AHEAD);
    game.steer_by(1, keys());
    assert_near(share_lost(game.run_to(2)), 2.0 * LIMIT, 1e-3);
}

#[test]
fn no_scroll_of_any_power_takes_over_its_share_of_any_boss() {
    let content = today().content();
    let bosses: Vec<_> = content.bosses.ids().collect();
    let mut rolls = Stream::new(1, "scrolls");
    let mut greatest_share: f32 = 0.0;
    for (_, scroll) in content.scrolls.iter() {
        let recipe = scroll.recipe.as_ref().expect("a recipe").mix;
        let power = 50 + rolls.below(500) as u32;
        let mix = Orbs::from_fn(|colour| recipe[colour] * power);
        let name = rolls.pick(&bosses).expect("a boss").as_str();
        let mut arena = today()
            .orb_at((-30, 0))
            .put(player().at((0, 0)).cards(&[]).orbs(mix))
            .put(boss(name, (7, 0)));
        arena.scenario.full_book = true;
        let mut game = arena.start();
        game.must(Order::Craft(mix));
        // Some scrolls need a weapon that this player lacks.
        if game.order(Order::Play(0, placement(6, 0))).is_ok() {
            let share = share_lost(game.run_to(3));
            assert!(share <= LIMIT, "{} takes {share} of {name}", scroll.name);
            greatest_share = greatest_share.max(share);
        }
    }
    assert_more(greatest_share, 0.05);
}

#[test]
fn every_kind_of_leech_feeds_on_the_health_that_was_there() {
    let hit = "delivery: Direct, pattern: (from: Target), damage: (amount: Flat(80)";
    let plain = format!("{hit})");
    let leech = "then: [Heal(Owner, Total(0.5))]";
    let arenas = [
        wielding(&format!("{hit}, steal_health: 0.5)")),
        wielding(&format!("{hit}), on_hit: [Heal(Owner, Total(0.5))]")),
        wielding(&plain).weapon("Melee", &format!("triggers: [(on: Hit, {leech})]")),
        wielding(&plain).weapon("Melee", &format!("triggers: [(on: Kill, {leech})]")),
    ];
    for arena in arenas {
        let game = arena
            .first_player(|player| player.health(0.5))
            .put(dummy(AHEAD).health(6))
            .cast();
        assert_near(game.player().health, 53, 1e-4);
    }

    let drain = format!("casting: (costs: [Energy(50)]), {hit}, steal_energy: 0.5)");
    let game = wielding(&drain).put(dummy(AHEAD).health(6)).cast();
    assert_near(game.player().energy, 53, 1e-4);
}

/// Its special harms each target once more, by 100.
fn once_a_target() -> Arena {
    let trigger =
        "(on: Hit, when: [From(Special)], once: PerBody, then: [Hurt(Flat(100), Physical)])";
    duel(
        "pace: Cooldown(0.5), delivery: Direct, pattern: (from: Target), damage: (amount: Flat(1))",
    )
    .weapon("Melee", &format!("triggers: [{trigger}]"))
}

#[test]
fn a_once_only_roll_is_not_spent_by_a_hit_that_it_is_not_for() {
    let mut game = once_a_target().start();
    game.steer(keys().aim(AHEAD).attack()).wait(0.1);
    game.steer(keys()).run_to(1.5);
    let by_attack = game.enemy(0).damage_taken;
    assert_more(by_attack, 0);
    game.press_special(AHEAD)
        .wait(1)
        .press_special(AHEAD)
        .wait(1);
    assert_near(game.enemy(0).damage_taken - by_attack, 102, 1e-4);
}

#[test]
fn a_once_only_roll_is_not_spent_by_another_players() {
    let mut game = once_a_target()
        .put(player().at((0, 3)).wears(&["test:weapon"]))
        .start();
    game.press_special(AHEAD).wait(1);
    game.steer_by(1, keys().aim(AHEAD).special()).wait(0.1);
    game.steer_by(1, keys()).wait(1);
    assert_near(game.enemy(0).damage_taken, 202, 1e-4);
}
