use super::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

/// Changes a number to an extreme one, or damages a few characters.
fn mutate(text: &str, rolls: &mut Pcg32) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let numbers: Vec<_> = (1..letters.len())
        .filter(|&at| letters[at].is_ascii_digit() && " (".contains(letters[at - 1]))
        .collect();
    let (start, length, choices): (_, _, &[&str]) =
        match numbers.choose(rolls).filter(|_| rolls.random_bool(0.7)) {
            Some(&at) => {
                let length = letters[at..]
                    .iter()
                    .take_while(|letter| letter.is_ascii_digit() || **letter == '.')
                    .count();
                (
                    at,
                    length,
                    &["0", "1", "0.01", "64", "256", "86400", "1e9", "-1"],
                )
            }
            None => (
                rolls.random_range(0..letters.len()),
                rolls.random_range(0..4),
                &["", "(", "]", "\"", ",", "é", "//"],
            ),
        };
    let end = (start + length).min(letters.len());
    letters.splice(start..end, choices.choose(rolls).unwrap().chars());
    letters.into_iter().collect()
}

#[test]
fn mutated_data_is_refused_with_a_position_or_plays() {
    let (scratch, mut rolls, mut played) = (Scratch::new(), Pcg32::seed_from_u64(8), 0);
    let data = scratch.path("data");
    assert!(orbward(["write-data", &data]).status.success());
    // The files that the first rounds of every run depend on.
    let files = [
        "rules.ron",
        "rules.ron",
        "arsenal/heads.ron",
        "arsenal/bases.ron",
        "enemies/shapes.ron",
        "enemies/upgrades.ron",
    ];
    for case in 0..60 {
        let name = format!("data/{}", files.choose(&mut rolls).unwrap());
        let whole = std::fs::read_to_string(scratch.path(&name)).unwrap();
        scratch.write(&name, mutate(&whole, &mut rolls));
        let output = orbward(["simulate", "--seed", "1", "--rounds", "2", "--data", &data]);
        match output.status.code() {
            Some(0) => played += 1,
            Some(1) => assert_says(&stderr(&output), &["--> ", ".ron:"]),
            _ => panic!("case {case}, in {name}: {}", stderr(&output)),
        }
        scratch.write(&name, whole);
    }
    assert!(
        (10..55).contains(&played),
        "{played} played, so one side is hardly tried"
    );
}
