use super::*;

/// The first release has no recipe near this one.
const FREE_MIX: &str = "(red: 10)";

fn head(id: &str) -> String {
    format!(r#""heads.{id}": (from: "gun", set: {{"recipe.mix": {FREE_MIX}}}),"#)
}

#[test]
fn a_clash_between_packs_is_a_warning_that_says_who_wins() {
    let sections = format!("extend: {{{}}}", head("a"));
    let with_newer_base = load([later_release(&sections), a_mod("one", &sections)]);
    let [said] = &warnings(with_newer_base)[..] else {
        panic!("there is one warning")
    };
    assert_says(
        said,
        "the forge makes the nearer one, and \"a\" if they are equally near",
    );
    assert_says(said, "one/a.ron");

    let two_mods = load([
        first_release(),
        a_mod("one", &sections),
        a_mod("two", &sections),
    ]);
    assert_says(&warnings(two_mods)[0], "\"one:a\" if they are equally near");
}

#[test]
fn a_released_recipe_that_a_mod_moved_may_clash_with_a_newer_one() {
    let base = later_release(&format!("extend: {{{}}}", head("a")));
    let mover = a_mod(
        "mover",
        &format!(r#"patch: {{"heads.gun.recipe.mix": {FREE_MIX}}}"#),
    );
    assert_says(&warnings(load([base, mover]))[0], "mover/a.ron");
}

#[test]
fn a_clash_within_one_pack_is_an_error() {
    let twins = format!("extend: {{{}{}}}", head("a"), head("b"));
    let words = "error: this mix is within a fifth";
    assert_says(&refusal([later_release(&twins)]), words);
    assert_says(&refusal([first_release(), a_mod("one", &twins)]), words);
}
