//! Seeded fuzzing of patch paths. `ORBWARD_FUZZ_CASES=100000` makes a longer search.

#![allow(clippy::disallowed_methods)]

use super::{a_mod, first_release};
use crate::content::load::Layers;
use crate::content::load::path::DataPath;
use crate::content::{Content, TABLES};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// Each load parses the whole game, so it takes many cases at once.
const CASES_A_LOAD: usize = 40;

const ODD_STEPS: [&str; 14] = [
    "",
    "0",
    "99",
    "-1",
    "+0",
    "18446744073709551616",
    "name",
    "kit",
    "é",
    "a b",
    ")",
    "//",
    "a:1,b",
    "\u{1b}",
];
const VALUES: [&str; 16] = [
    "1",
    "-1",
    "1e99",
    "None",
    "Some(1)",
    "()",
    "[]",
    "[1, (a: 2)]",
    "\"gun\"",
    "\"é\\n\\u{7}\"",
    "r#\"\"\"#",
    "'\"'",
    "(a: (b: [1]), /* c */)",
    "Missile(speed: 1)",
    "{\"a\": 1}",
    "true",
];

/// A path to a real value, which may then be spoilt at one step.
fn some_path(layers: &Layers, rolls: &mut Pcg32) -> String {
    let table = *[TABLES, &["rules", "text"]].concat().choose(rolls).unwrap();
    // Only a few entries of each table are used, so that the patches meet.
    let entries = layers.entries(table);
    let Some((id, entry)) = entries[..entries.len().min(2)].choose(rolls) else {
        return table.into();
    };
    let mut steps = vec![table.to_owned(), (*id).to_owned()];
    let mut value = entry.value.clone();
    while rolls.random_bool(0.8)
        && let Some(child) = value.children().choose(rolls)
    {
        steps.push(child.name.clone());
        value = value.slice(child.place.clone());
    }
    if rolls.random_bool(0.4) {
        let place = rolls.random_range(1..=steps.len());
        steps.insert(place, (*ODD_STEPS.choose(rolls).unwrap()).into());
    }
    steps.join(".")
}

fn some_sections(layers: &Layers, rolls: &mut Pcg32) -> String {
    let mut sections = String::new();
    for case in 0..CASES_A_LOAD / 2 {
        let path = some_path(layers, rolls);
        let value = VALUES.choose(rolls).unwrap();
        sections += &match (rolls.random_range(0..10), DataPath::parse(&path)) {
            (0, _) => format!("remove: [{path:?}],\n"),
            (1, _) => format!("moved: {{{path:?}: {:?}}},\n", some_path(layers, rolls)),
            (2 | 3, _) => format!("append: {{{path:?}: {value}}},\n"),
            (4, Some(DataPath { entry, steps })) => format!(
                "extend: {{\"{}.copy{case}\": (from: {:?}, set: {{{:?}: {value}}})}},\n",
                entry.table,
                entry.id,
                steps.join(".")
            ),
            _ => format!("patch: {{{path:?}: {value}}},\n"),
        };
    }
    sections
}

#[test]
fn any_path_is_followed_or_refused_with_a_place_in_plain_words() {
    let cases = std::env::var("ORBWARD_FUZZ_CASES").map_or(400, |cases| cases.parse().unwrap());
    let base = first_release();
    let layers = Layers::of(&base);
    for seed in 0..usize::div_ceil(cases, CASES_A_LOAD) {
        println!("seed {seed}");
        let mut rolls = Pcg32::seed_from_u64(seed as u64);
        let one = a_mod("one", &some_sections(&layers, &mut rolls));
        let two = a_mod("two", &some_sections(&layers, &mut rolls));
        let problems = match Content::build(&[base.clone(), one, two]) {
            Ok(mut content) => std::mem::take(&mut content.sources.warnings),
            Err(problems) => problems.0,
        };
        for said in problems.iter().map(ToString::to_string) {
            assert!(said.contains(".ron:"), "{said}");
            assert!(
                !said.contains(|letter: char| letter.is_control() && letter != '\n'),
                "{said:?}"
            );
        }
    }
}
