//! Two mods that each pass `check` load together, in either order.

use super::*;

/// The warnings with `a` first, and with `b` first.
#[track_caller]
fn together(a: &str, b: &str) -> [String; 2] {
    let scratch = Scratch::new();
    let a = named_mod(&scratch, "a", a);
    let b = named_mod(&scratch, "b", b);
    [warnings_of(&[&a, &b]), warnings_of(&[&b, &a])]
}

#[test]
fn two_new_mods_load_together() {
    let scratch = Scratch::new();
    let [one, two] = ["one", "two"].map(|name| scratch.path(name));
    for folder in [&one, &two] {
        assert!(orbward(["new-mod", folder]).status.success());
    }
    assert_says(
        &warnings_of(&[&two, &one]),
        &["\"two:scattergun\" is within a fifth", "it is moved to ("],
    );
}

#[test]
fn a_patch_that_discards_an_append_names_both_mods() {
    let [wiped, kept] = together(
        r#"append: {"rules.run.build_bar": [(Head("laser"), 5)]}"#,
        r#"patch: {"rules.run.build_bar": [(Head("gun"), 1)]}"#,
    );
    assert_says(
        &wiped,
        &["b patches rules.run.build_bar, which discards what a appends"],
    );
    assert_eq!(kept, "");
}

#[test]
fn a_removal_discards_a_patch_with_a_warning_and_may_be_made_twice() {
    let remove = r#"remove: ["decks.heap"]"#;
    for said in together(remove, r#"patch: {"decks.heap.toll": 0.5}"#) {
        assert_says(&said, &["a removes decks.heap, which discards what b"]);
    }
    assert_eq!(together(remove, remove), ["", ""]);
    let copy = r#"extend: {"decks.pile": (from: "heap", set: {})}"#;
    assert_eq!(together(remove, copy), ["", ""]);
}

#[test]
fn what_one_mod_needs_is_not_removed_by_another() {
    let user = r#"patch: {"rules.run.default_deck": "heap"}"#;
    for said in together(r#"remove: ["decks.heap"]"#, user) {
        assert_says(
            &said,
            &["a removes decks.heap, but b needs it, so it stays"],
        );
    }
}

#[test]
fn a_patch_inside_a_value_that_another_mod_replaced_wins() {
    for (replacing, inside) in [
        (
            r#""powers.gun.delivery": Ray(width: 1)"#,
            r#""powers.gun.delivery.speed": 9"#,
        ),
        (
            r#""modules.blast.kit.triggers": []"#,
            r#""modules.blast.kit.triggers.0.chance": 1"#,
        ),
        (
            r#""heads.gun.recipe": None"#,
            r#""heads.gun.recipe.weight": 2"#,
        ),
    ] {
        let [said, reversed] = together(
            &format!("patch: {{{replacing}}}"),
            &format!("patch: {{{inside}}}"),
        );
        assert_says(&said, &["what a patches does not fit what b makes of"]);
        assert_says(&reversed, &["b and a both patch"]);
    }
}
