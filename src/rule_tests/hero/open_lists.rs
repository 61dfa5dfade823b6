//! What mods add to the game's lists, and the capabilities that only they use so far.

use super::target;
use super::wielding::*;
use crate::rule_tests::harness::*;

fn with_status(arena: Arena, name: &str, fields: &str) -> Arena {
    let status = format!(r#"(name: "{name}", look: "sling", {fields})"#);
    arena.define("statuses", name, status)
}

/// A power that gives its target the status `mark`, and then does more.
fn marking(then: &str, status: &str) -> Arena {
    let power = format!(r#"delivery: Direct, on_hit: [Apply(status: "mark", seconds: 9), {then}]"#);
    with_status(duel(&power), "mark", status)
}

#[test]
fn a_mods_element_is_stopped_only_by_its_own_resistance() {
    let harm = |element: &str, stats: &str| {
        let arena = marking(
            &format!("Hurt(Flat(10), {element})"),
            &format!("kit: (stats: [{stats}])"),
        )
        .define("elements", "frost", r#"(name: "frost")"#)
        .define("elements", "acid", r#"(name: "acid")"#);
        harms(&arena.cast())[0]
    };
    let frost = r#"Custom("frost")"#;
    assert_eq!(harm(frost, r#"Add(Resist("frost"), 0.4)"#), 6.0);
    assert_eq!(harm(frost, r#"Add(Resist("frost"), -0.5)"#), 15.0);
    assert_eq!(
        harm(
            frost,
            r#"Add(Resist("acid"), 0.4), Add(ResistPhysical, 0.4)"#
        ),
        10.0
    );
    assert_eq!(harm("Fire", r#"Add(Resist("frost"), 0.4)"#), 10.0);
}

#[test]
fn a_mods_stat_is_read_by_amounts_and_conditions() {
    let harm = |least: u32| {
        let power = format!(
            r#"delivery: Direct, on_hit: [If(when: [AtLeast(Owner, Custom("rage"), {least})],
                then: [Hurt(Stat(Custom("rage"), 2), Fire)])]"#
        );
        let kit = r#"stats: [Add(Custom("rage"), 4), Percent(Custom("rage"), 50), Add(Custom("calm"), 9)]"#;
        let arena = duel(&power)
            .define("stats", "rage", r#"(name: "Rage")"#)
            .define("stats", "calm", r#"(name: "Calm")"#)
            .weapon("Melee", kit);
        harms(&arena.cast())[0]
    };
    assert_eq!([6, 7].map(harm), [12.0, 0.0]);
}

#[test]
fn a_mods_tag_is_told_from_another() {
    let harm = |borne: &str| {
        let arena = marking(
            r#"If(when: [Tagged(Target, Custom("undead"))], then: [Hurt(Flat(3), Light)])"#,
            &format!(r#"kit: (tags: [Custom("{borne}")])"#),
        )
        .define("tags", "undead", r#"(name: "undead")"#)
        .define("tags", "wet", r#"(name: "wet")"#);
        harms(&arena.cast())[0]
    };
    assert_eq!(["undead", "wet"].map(harm), [3.0, 0.0]);
}

#[test]
fn a_shield_absorbs_its_amount_and_then_ends() {
    let after = |hits: &str| marking(hits, "absorbs: Base(1.5)").cast();
    let holding = after("Hurt(Flat(6), Fire), Hurt(Flat(6), Fire)");
    assert_eq!(harms(&holding), [0.0]);
    assert!(holding.enemy(0).has("test:mark"));
    let broken = after("Hurt(Flat(10), Fire), Hurt(Flat(10), Fire), Hurt(Flat(1), Fire)");
    assert_eq!(harms(&broken), [6.0]);
    assert!(!broken.enemy(0).has("test:mark"));
    let refilled =
        r#"Hurt(Flat(15), Fire), Apply(status: "mark", seconds: 9), Hurt(Flat(14), Fire)"#;
    assert_eq!(harms(&after(refilled)), [0.0]);
}

#[test]
fn an_immunity_keeps_off_one_status_and_from_one_player() {
    let power = r#"delivery: Burst(), whom: Allies, only: [Player],
        on_hit: [Apply(status: "slowed", seconds: 9), Apply(status: "mark", seconds: 9)]"#;
    let game = with_status(wielding(power), "mark", "")
        .weapon("Melee", r#"tags: [ImmuneTo("slowed")]"#)
        .put(player().at((1, 0)))
        .cast();
    let players = game.players();
    assert!(!players[0].has("slowed") && players[0].has("test:mark"));
    assert!(players[1].has("slowed"));
}

#[test]
fn a_lasting_area_can_hit_each_body_once() {
    let harms_with = |once: bool| {
        let power = format!(
            "delivery: Field(radius: 1, growth: 6, lifetime: 1, every: 0.1, once: {once}), damage: ()"
        );
        let arena = wielding(&power).put_all([(1, 0), (5, 0), (12, 0)].map(target));
        harms(&arena.cast_at(AHEAD, 2))
    };
    assert_eq!(harms_with(true), [10.0, 10.0, 0.0]);
    assert_eq!(harms_with(false)[0], 100.0);
}

#[test]
fn an_action_ends_a_form_that_cannot_be_ended_by_choice() {
    let creature = frozen().content().creatures.ids().next().unwrap();
    let is_changed = |seconds: u32| {
        let power = format!(
            r#"delivery: Direct, on_cast: [Transform(creature: "{creature}", seconds: 30),
                Apply(status: "mark", seconds: {seconds}, to: Owner)]"#
        );
        let ending = "kit: (triggers: [(on: Expire, then: [EndForm])])";
        let game = with_status(duel(&power), "mark", ending).cast_at(AHEAD, 2);
        game.world().player(crate::base::PlayerId(0)).form.is_some()
    };
    assert_eq!([1, 9].map(is_changed), [false, true]);
}

#[test]
fn a_power_can_need_gear_that_it_does_not_use_up() {
    let casts = |gear: &str| {
        let power = format!(r#"casting: (needs: [Wears("{gear}")]), delivery: Direct"#);
        let mut game = duel(&power).cast_at(AHEAD, 1.5);
        game.press_special(AHEAD).run_to(2).casts("test:power")
    };
    assert_eq!(["weapon", "sling"].map(casts), [2, 0]);
}

#[test]
fn gear_strengthens_one_power() {
    let harm = |power: &str| {
        let kit = format!(r#"stats: [Times(Strength("{power}"), 3)]"#);
        harms(&duel(SHOT).weapon("Melee", &kit).cast())[0]
    };
    assert_eq!(["power", "sling_stone"].map(harm), [30.0, 10.0]);
}

#[test]
fn a_power_replaces_another_for_a_time_and_only_for_its_caster() {
    let power = r#"delivery: Direct, on_cast: [Apply(status: "mark", seconds: 2, to: Owner)]"#;
    let arena = with_status(
        duel(power),
        "mark",
        r#"kit: (tags: [Replaces("power", "greater")])"#,
    )
    .power(
        "greater",
        "casting: (costs: [Energy(30)]), delivery: Direct",
    )
    .put(player().at((0, 1)).wears(&["test:weapon"]));
    let mut game = arena.cast_at(AHEAD, 1.2);
    game.steer_by(1, keys().special())
        .press_special(AHEAD)
        .run_to(1.5);
    game.steer_by(1, keys());
    assert_eq!(
        [game.casts("test:power"), game.casts("test:greater")],
        [2, 1]
    );
    assert_eq!(game.player().energy, 70.0);
    game.run_to(3).press_special(AHEAD).run_to(3.5);
    assert_eq!(
        [game.casts("test:power"), game.casts("test:greater")],
        [3, 1]
    );
}
