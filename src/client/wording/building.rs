//! Words about building: towers' names, prices, and what a step would change.

use crate::content::{Content, ModuleKind, Moment, OrbColour, Orbs, Part, Text};
use crate::sim::{Feed, Structure, sets_off_procs};

/// From its first mutation, the module that marks it most, and its head: a Glass Shrapnel Gun.
pub fn tower_name(content: &Content, structure: &Structure, feeds: &[Feed]) -> String {
    let Some((tower, head)) = structure.tower.as_ref().zip(structure.heads().next()) else {
        return content.part(structure.card.part).name.into();
    };
    let mut words = Vec::new();
    if let Some(&mutation) = tower.mutations.first() {
        words.push(content[mutation].name.clone());
    }
    // Any proc says more about a tower than a stat does.
    let marking =
        strongest(content, feeds, ModuleKind::Proc).or(strongest(content, feeds, ModuleKind::Stat));
    if let Some(part) = marking {
        words.push(epithet(content, part));
    }
    words.push(content.part(head.part).name.into());
    let name = words.join(" ");
    match structure.heads().count() {
        1 => name,
        heads => content
            .text
            .fill("side.several_heads", &[&name, &(heads - 1)]),
    }
}

fn strongest(content: &Content, feeds: &[Feed], kind: ModuleKind) -> Option<Part> {
    let is_of_kind = |feed: &&Feed| {
        let module = feed.module.module();
        module.is_some_and(|id| content[id].kind == kind)
    };
    feeds
        .iter()
        .filter(is_of_kind)
        .max_by(|a, b| a.strength.total_cmp(&b.strength))
        .map(|feed| feed.module.part)
}

/// A module with no word of its own for towers' names lends them its name.
fn epithet(content: &Content, part: Part) -> String {
    let module = content.part(part);
    let key = format!("epithet.{}", module.id);
    let word = content.text.get(&key);
    if word == key { module.name } else { word }.into()
}

/// Whether a proc passes a chain on or ends it, where procs chain by contact.
pub fn chain_role(content: &Content, part: Part) -> Option<&str> {
    let Part::Module(id) = part else {
        return None;
    };
    let module = &content[id];
    if module.kind != ModuleKind::Proc || content.rules.towers.linked_chance.is_none() {
        return None;
    }
    let mut triggers = module.kit.triggers.iter();
    let key = if !triggers.any(|trigger| trigger.on == Moment::Hit) {
        "chain.apart"
    } else if sets_off_procs(content, id) {
        "chain.passes"
    } else {
        "chain.ends"
    };
    Some(content.text.get(key))
}

pub fn list_orbs(text: &Text, orbs: Orbs) -> String {
    let mut each = Vec::new();
    for colour in OrbColour::ALL {
        if orbs[colour] > 0 {
            each.push(format!("{} {}", orbs[colour], text.of("orb", colour)));
        }
    }
    each.join(", ")
}

/// One value alone, if the two read the same.
pub fn before_and_after(before: &str, after: &str) -> String {
    if before == after {
        after.into()
    } else {
        format!("{before} › {after}")
    }
}

/// A gain or a loss, to the nearest percent.
pub fn signed_percent(share: f32) -> String {
    let percent = (share * 100.0).round();
    let sign = if percent < 0.0 { '−' } else { '+' };
    format!("{sign}{}%", percent.abs())
}
