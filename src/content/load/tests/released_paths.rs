//! Every path that a mod could patch in the first release can be patched today, and means the same.

use super::*;
use crate::content::TABLES;
use crate::content::load::path::{DataPath, EntryKey};
use crate::content::load::{Layers, Raw};

struct Released {
    path: DataPath,
    value: Raw,
}

impl Released {
    fn written(&self) -> String {
        let mut parts = vec![self.path.entry.to_string()];
        parts.extend_from_slice(&self.path.steps);
        parts.join(".")
    }
}

/// Every value of the first release: the whole entries, then their children, and so on down.
fn released_by_depth() -> Vec<Vec<Released>> {
    let layers = Layers::of(&first_release());
    let mut level = Vec::new();
    for table in TABLES.iter().chain(&["rules"]) {
        for (id, entry) in layers.entries(table) {
            let path = DataPath {
                entry: EntryKey::new(table, id),
                steps: Vec::new(),
            };
            let value = entry.value.clone();
            level.push(Released { path, value });
        }
    }
    let mut levels = Vec::new();
    while !level.is_empty() {
        let mut next = Vec::new();
        for parent in &level {
            for child in parent.value.children() {
                let mut path = parent.path.clone();
                path.steps.push(child.name);
                let value = parent.value.slice(child.place);
                next.push(Released { path, value });
            }
        }
        levels.push(std::mem::replace(&mut level, next));
    }
    levels
}

#[test]
fn every_released_path_takes_its_released_value() {
    let levels = released_by_depth();
    assert_eq!(levels.iter().flatten().count(), 14_301);
    // One mod for each depth, so that no patch covers for another.
    for level in levels {
        let mut patches = String::new();
        for released in level {
            patches += &format!("{:?}: {},\n", released.written(), released.value.text());
        }
        load([
            Pack::built_in().unwrap(),
            a_mod("every_path", &format!("patch: {{{patches}}}")),
        ]);
    }
}

fn value_at(layers: &Layers, entry: &EntryKey, steps: &[String]) -> Option<Raw> {
    let mut value = layers.get(&entry.table, &entry.id)?.value.clone();
    for step in steps {
        value = value.child(step)?;
    }
    Some(value)
}

/// A value's text without what tuning changes.
fn outline(value: &Raw) -> String {
    let text = value.text().chars();
    text.filter(|letter| letter.is_alphabetic()).collect()
}

/// Whether the item at `position` is the released one, however tuned: no other in the list is more like it.
fn holds_its_place(released: &Raw, list: &[Raw], position: usize, has_grown: bool) -> bool {
    let Some(item) = list.get(position) else {
        return false;
    };
    if item.text() == released.text() {
        return true;
    }
    // Numbers tell items apart only where one may have been put in front.
    let difference = |other: &Raw| {
        let in_words = strsim::levenshtein(&outline(other), &outline(released));
        (in_words, has_grown && other.text() != released.text())
    };
    list.iter()
        .all(|other| difference(item) <= difference(other))
}

/// The released list positions that hold something else in `base`.
fn shifted_positions(base: &Pack) -> Vec<String> {
    let today = Layers::of(base);
    let mut shifted = Vec::new();
    for list in released_by_depth()
        .iter()
        .flatten()
        .filter(|each| each.value.is_list())
    {
        let items = list.value.items().unwrap();
        for (index, item) in items.iter().enumerate() {
            let mut path = list.path.clone();
            path.steps.push(index.to_string());
            let path = today.aliases().resolve(path);
            let (last, parent) = path.steps.split_last().unwrap();
            // An alias may have turned the item into a field.
            let Ok(position) = last.parse() else {
                continue;
            };
            let todays = value_at(&today, &path.entry, parent).and_then(|list| list.items().ok());
            let todays = todays.unwrap_or_default();
            if !holds_its_place(item, &todays, position, todays.len() > items.len()) {
                shifted.push(format!("{}.{index}", list.written()));
            }
        }
    }
    shifted
}

#[test]
fn every_released_list_position_holds_what_it_did() {
    assert_eq!(
        shifted_positions(&Pack::built_in().unwrap()),
        [""; 0],
        "add to the end of a list, or say where its items went in a `moved` section"
    );
}

#[test]
fn an_item_in_front_shifts_positions_but_tuning_appending_and_an_alias_do_not() {
    let mut base =
        later_release(r#"moved: {"rules.run.starting_gear.0": "rules.run.starting_gear.1"}"#);
    rewrite(
        &mut base,
        "rules.ron",
        "[\"sling\"]",
        "[\"other\", \"sling\"]",
    );
    rewrite(
        &mut base,
        "rules.ron",
        "Add(Health, 100)",
        "Add(Health, 120)",
    );
    rewrite(
        &mut base,
        "rules.ron",
        "Add(Magic, 2),",
        "Add(Magic, 2), Add(Health, 1),",
    );
    rewrite(&mut base, "rules.ron", "[2, 4, 9]", "[2, 3, 4, 9]");
    assert_eq!(
        shifted_positions(&base),
        [
            "rules.enemies.size_classes.1",
            "rules.enemies.size_classes.2"
        ]
    );
}

#[test]
fn a_mod_that_redraws_a_boss_is_seen_in_place_of_its_figure() {
    let keeps_figure = |patch: &str| {
        let redrawn = a_mod("redrawn", &format!("patch: {{{patch}}}"));
        let content = load([Pack::built_in().unwrap(), redrawn]);
        let look = content.looks.find("look", "boss_hush").unwrap();
        content[look].figure.is_some()
    };
    let recolour = r##""looks.boss_hush.colour": "#112233""##;
    let turn = r#""looks.boss_hush.figure.side_on": true"#;
    assert!(!keeps_figure(recolour));
    assert!(!keeps_figure(
        r#""looks.boss_hush.strokes.2": Dot((0, 0), 1)"#
    ));
    assert!(keeps_figure(turn));
    assert!(keeps_figure(&format!("{recolour}, {turn}")));
}

#[test]
fn a_figure_of_too_many_links_is_refused() {
    let with_links = |links: u32| {
        let limb = format!(r#"(look: "hush_bell", size: 1, links: {links})"#);
        let patch = format!(r#"patch: {{"looks.boss_hush.figure.limbs": [{limb}, {limb}]}}"#);
        [Pack::built_in().unwrap(), a_mod("long", &patch)]
    };
    load(with_links(100));
    assert_says(&refusal(with_links(101)), "at most 200 limbs and links");
}
