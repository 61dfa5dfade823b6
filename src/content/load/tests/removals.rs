use super::*;
use crate::base::Id;
use crate::content::Part;

/// Nothing in the first release names this deck or this head, so a released mod may remove them.
fn remover() -> Pack {
    a_mod("lean", r#"remove: ["decks.heap", "heads.rocket"]"#)
}

#[test]
fn newer_entries_that_need_a_removed_one_are_left_out_one_after_another() {
    let base = later_release(
        r#"powers: {"chill": (name: "C", delivery: Direct, on_hit: [Apply(status: "frozen_solid", seconds: 1)])},
        extend: {
            "statuses.frozen_solid": (from: "slowed", set: {}),
            "heads.chiller": (from: "gun", set: {"power": "chill", "recipe": None}),
            "heads.spared": (from: "gun", set: {"recipe": None}),
        },
        append: {"rules.run.build_bar": [(Head("chiller"), 5), (Head("spared"), 6)]}"#,
    );
    let lean = a_mod("lean", r#"remove: ["statuses.frozen_solid"]"#);
    let content = load([base, lean]);
    assert!(content.powers.get(Id::new("chill")).is_none());
    assert!(content.heads.get(Id::new("chiller")).is_none());
    assert_eq!(content.rules.run.build_bar.len(), 9);
    assert_eq!(content.price(Part::Head(Id::new("spared"))), Some(6));
    let said = warnings(content);
    assert_eq!(said.len(), 3);
    assert_says(
        &said[0],
        "powers.chill is left out: it needs statuses.frozen_solid",
    );
    assert_says(&said[1], "heads.chiller is left out: it needs powers.chill");
    assert_says(&said[2], "this part of rules.run is left out");
    assert_says(&said[2], "because of the mod lean");
}

#[test]
fn newer_items_of_a_released_list_are_left_out() {
    let base = later_release(
        r#"append: {"rules.run.starting_cards": [Head("rocket"), Head("laser"), Head("rocket")]}"#,
    );
    let cards = &load([base, remover()]).rules.run.starting_cards;
    assert_eq!(cards[6..], [Part::Head(Id::new("laser"))]);
}

#[test]
fn a_released_value_that_now_names_a_removed_entry_is_what_it_was() {
    let base = later_release(r#"patch: {"rules.run.default_deck": "heap", "rules.run.round": 9}"#);
    let run = &load([base, remover()]).rules.run;
    assert_eq!(run.default_deck.as_str(), "array");
    assert_eq!(run.round.0, 9.0);
}

#[test]
fn a_newer_field_is_left_out_of_a_released_entry_and_of_a_mods_copy() {
    let base = later_release(
        r#"extend: {"powers.extra": (from: "gun", set: {})}, patch: {"heads.gun.kit.powers": ["extra"]}"#,
    );
    let lean = a_mod(
        "lean",
        r#"extend: {"heads.copy": (from: "gun", set: {"recipe": None})}, remove: ["powers.extra"]"#,
    );
    let content = load([base, lean]);
    for id in ["gun", "lean:copy"] {
        let head = &content.heads[Id::new(id)];
        assert!(head.kit.powers.is_empty());
        assert_eq!(head.power.as_str(), "gun");
    }
}

#[test]
fn a_mod_that_breaks_what_was_released_is_refused() {
    let said = refusal([first_release(), a_mod("lean", r#"remove: ["heads.gun"]"#)]);
    assert_says(&said, "there is no \"gun\" among the heads");
    let said = refusal([first_release(), a_mod("lean", r#"remove: ["powers.gun"]"#)]);
    assert_says(&said, "there is no \"gun\" among the powers");
}

#[test]
fn what_another_mod_needs_stays_with_all_that_it_needs_in_turn() {
    let lean = a_mod(
        "lean",
        r#"remove: ["decks.heap", "heads.rocket", "powers.head_rocket"]"#,
    );
    let user = a_mod(
        "user",
        r#"append: {"rules.run.starting_cards": [Head("rocket")]}"#,
    );
    let content = load([first_release(), user, lean]);
    assert!(content.heads.ids().eq(load([first_release()]).heads.ids()));
    assert!(content.powers.get(Id::new("head_rocket")).is_some());
    assert!(content.decks.get(Id::new("heap")).is_none());
    assert_eq!(warnings(content).len(), 2);
}

#[test]
fn a_mods_own_use_of_a_removed_entry_and_a_slip_in_the_base_game_are_errors() {
    let user = a_mod(
        "user",
        r#"append: {"rules.run.starting_cards": [Head("rocket")]}, remove: ["heads.rocket"]"#,
    );
    assert_says(&refusal([first_release(), user]), "there is no \"rocket\"");
    let slip = later_release(r#"append: {"rules.run.starting_cards": [Head("rockit")]}"#);
    assert_says(&refusal([slip, remover()]), "there is no \"rockit\"");
}
