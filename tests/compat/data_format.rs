//! Whatever the first release's reference allowed is still allowed, whether or not its own data used it.

use crate::common::orbward;
use crate::frozen;
use std::collections::BTreeMap;

#[derive(Default)]
struct Format {
    /// Each `Type.field`, `Type.Variant` and `Type.Variant.field`, and whether it is required.
    names: BTreeMap<String, bool>,
    /// The least and the most of each kind of number.
    ranges: BTreeMap<String, (f64, f64)>,
}

impl Format {
    fn read(reference: &str) -> Format {
        let mut format = Format::default();
        let mut heading = "";
        for line in reference.lines() {
            if let Some(name) = line.strip_prefix("## ") {
                heading = name;
                format.names.insert(name.into(), false);
            } else if let Some(range) = range_in(line) {
                format.ranges.insert(heading.into(), range);
            } else if let Some(row) = line.strip_prefix("| ") {
                let mut cells = row.split(" | ");
                let Some(member) = format.add(heading, cells.next().unwrap_or_default()) else {
                    continue;
                };
                for field in cells.next().unwrap_or_default().split("<br>") {
                    format.add(&member, field);
                }
            }
        }
        format
    }

    /// Notes the name in backticks that `cell` starts with, if any, and returns it in full.
    fn add(&mut self, parent: &str, cell: &str) -> Option<String> {
        let (name, rest) = cell.strip_prefix('`')?.split_once('`')?;
        let name = format!("{parent}.{name}");
        self.names.insert(name.clone(), rest.starts_with('*'));
        Some(name)
    }

    /// What was written for `released` that this would refuse.
    fn breaks(&self, released: &Format) -> Vec<String> {
        let mut breaks = Vec::new();
        for name in released.names.keys() {
            if !self.names.contains_key(name) {
                breaks.push(format!("{name} is gone"));
            }
        }
        for (name, &is_required) in &self.names {
            let (parent, _) = name.rsplit_once('.').unwrap_or_default();
            let was_required = released.names.get(name) == Some(&true);
            if is_required && !was_required && released.names.contains_key(parent) {
                breaks.push(format!("{name} needs a #[serde(default)]"));
            }
        }
        for (name, (least, most)) in &self.ranges {
            if let Some((old_least, old_most)) = released.ranges.get(name)
                && (least > old_least || most < old_most)
            {
                breaks.push(format!("{name} has a narrower range"));
            }
        }
        breaks
    }
}

fn range_in(line: &str) -> Option<(f64, f64)> {
    let (_, range) = line.strip_prefix("Give ")?.rsplit_once(" from ")?;
    let (least, most) = range.strip_suffix('.')?.split_once(" to ")?;
    Some((least.parse().ok()?, most.parse().ok()?))
}

fn released_reference() -> String {
    std::fs::read_to_string(frozen("first-release/reference.md")).unwrap()
}

#[test]
fn no_name_is_gone_no_new_field_is_required_and_no_range_is_narrower() {
    let today = String::from_utf8(orbward(["reference"]).stdout).unwrap();
    let released = Format::read(&released_reference());
    assert_eq!(Format::read(&today).breaks(&released), [""; 0]);
}

#[test]
fn each_such_break_is_found_and_a_new_type_or_optional_field_is_none() {
    let released = released_reference();
    let changed = released
        .replace(
            "| `carried_regen`* |",
            "| `glow` | boolean | |\n| `carried_heal`* |",
        )
        .replace("`ricochet`: boolean", "`ricochet`*: boolean")
        .replace("share from 0 to 1.", "share from 0 to 0.5.")
        + "\n## LightRules\n\n| `radius`* | number | |\n";
    assert_eq!(
        Format::read(&changed).breaks(&Format::read(&released)),
        [
            "OrbRules.carried_regen is gone",
            "Delivery.Missile.ricochet needs a #[serde(default)]",
            "OrbRules.carried_heal needs a #[serde(default)]",
            "Share has a narrower range",
        ]
    );
}
