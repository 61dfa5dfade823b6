use super::*;
use crate::base::Id;
use crate::content::{OrbColour, Orbs};

/// The first release has no recipe near this one.
const FREE_MIX: &str = "(red: 10)";

fn head(id: &str) -> String {
    format!(r#""heads.{id}": (from: "gun", set: {{"recipe.mix": {FREE_MIX}}}),"#)
}

fn mix_of(content: &Content, head: &str) -> Orbs {
    content.heads[Id::new(head)].recipe.as_ref().unwrap().mix
}

#[test]
fn a_mods_recipe_moves_away_from_a_newer_one_of_the_base_games() {
    let sections = format!("extend: {{{}}}", head("a"));
    let content = load([later_release(&sections), a_mod("one", &sections)]);
    let [said] = &warnings(content)[..] else {
        panic!("there is one warning")
    };
    assert_says(said, "it is moved to (");
    assert_says(said, "one/a.ron");
    assert_eq!(mix_of(content, "a"), Orbs::of(OrbColour::Red, 10));
    assert_eq!(mix_of(content, "one:a").total(), 10);
}

#[test]
fn clashing_recipes_end_up_apart_and_the_same_in_any_order_of_mods() {
    let sections = format!("extend: {{{}}}", head("a"));
    let [a, b, c] = ["a", "b", "c"].map(|id| a_mod(id, &sections));
    let forward = load([first_release(), a.clone(), b.clone(), c.clone()]);
    let backward = load([first_release(), c, b, a]);
    for id in ["a:a", "b:a", "c:a"] {
        let mix = mix_of(forward, id);
        assert_eq!(mix, mix_of(backward, id));
        let is_near = |other: Orbs| other.ratio().distance(mix.ratio()) < 0.199;
        let near = forward.recipes().filter(|(_, other)| is_near(other.mix));
        assert_eq!(near.count(), 1, "{id} is near to itself alone");
    }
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
