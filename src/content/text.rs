//! The words that players see, by key, so that a mod can translate them.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

pub struct Text(pub(super) BTreeMap<String, String>);

impl Text {
    pub fn find(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// A missing line shows as its key, which tells a translator what to add.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.0.get(key).map_or(key, String::as_str)
    }

    /// The line with `{0}`, `{1}` and so on replaced. What is put in is never searched for further holes.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            if let Some((number, rest)) = piece.split_once('}')
                && let Ok(number) = number.parse::<usize>()
                && let Some(value) = values.get(number)
            {
                line += &format!("{value}{rest}");
            } else {
                line += &format!("{{{piece}");
            }
        }
        line
    }

    /// The line for an enum's variant: `Stat::AttackRate` in the group `stat` is `stat.attack_rate`.
    pub fn of(&self, group: &str, variant: impl Debug) -> String {
        self.fill_of(group, variant, &[])
    }

    pub fn fill_of(&self, group: &str, variant: impl Debug, values: &[&dyn Display]) -> String {
        self.fill(&format!("{group}.{}", snake_case(variant)), values)
    }
}

/// The name of an enum's variant, without its fields, in snake case.
pub fn snake_case(variant: impl Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}")
        .chars()
        .take_while(char::is_ascii_alphanumeric)
    {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// A number with as many digits as a player wants to read.
pub fn number(value: f32) -> String {
    let decimals = match value.abs() {
        1e9.. => return format!("{value:.1e}"),
        1e6.. => return format!("{:.1}M", value / 1e6),
        1e4.. => return format!("{:.0}k", value / 1e3),
        99.95.. => return format!("{value:.0}"),
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}
