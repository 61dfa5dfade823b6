use super::*;
use crate::base::Id;

const MOVES: &str = r#"moved: {
    "rules.hero.arm": "rules.orb.aura",
    "rules.run.starting_cards": "rules.run.starting_gear",
    "rules.run.starting_cards.1": "rules.run.starting_gear.0",
    "heads.gun.snap": "heads.gun.turn_speed",
    "heads.gun.damage": "heads.laser.damage",
}"#;

#[test]
fn a_patch_or_an_append_follows_the_most_exact_alias() {
    let old_mod = a_mod(
        "old",
        r#"patch: {"rules.hero.arm": 11, "rules.run.starting_cards.1": "blunderbuss"},
        append: {"rules.run.starting_cards": ["sling"]}"#,
    );
    let rules = &load([later_release(MOVES), old_mod]).rules;
    assert_eq!(rules.orb.aura.0, 11.0);
    assert_eq!(rules.hero.arm.0, 1.8);
    assert_eq!(
        rules.run.starting_gear,
        [Id::new("blunderbuss"), Id::new("sling")]
    );
}

#[test]
fn a_copy_has_the_aliases_within_its_original() {
    let old_mod = a_mod(
        "old",
        r#"extend: {
            "heads.a": (from: "gun", set: {"snap": 77, "recipe": None}),
            "heads.b": (from: "gun", set: {"recipe": None}),
        },
        patch: {"heads.b.snap": 88}"#,
    );
    let heads = &load([later_release(MOVES), old_mod]).heads;
    assert_eq!(heads[Id::new("old:a")].turn_speed.0, 77.0);
    assert_eq!(heads[Id::new("old:b")].turn_speed.0, 88.0);
}

#[test]
fn a_copy_cannot_set_what_has_left_its_original() {
    let old_mod = a_mod(
        "old",
        r#"extend: {"heads.a": (from: "gun", set: {"damage": 1})}"#,
    );
    assert_says(
        &refusal([later_release(MOVES), old_mod]),
        "`damage` has moved to heads.laser",
    );
}
