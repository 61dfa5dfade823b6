//! A mod that removed an entry could not know what the base game would come to build on it.
//!
//! So whatever the base game has gained since its first release gives way, with a warning. What the first release
//! already had does not: the mod's author could see that, and is told so by an error.
//!
//! Nor could it know of other mods. What one of them needs is not removed.

use super::layers::Layers;
use super::path::EntryKey;
use super::raw::{Member, Raw};
use super::{BASE_ID, Pack, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// An id that names nothing, and the entry that it stands in.
pub struct DanglingId {
    pub holder: EntryKey,
    /// Where it is in the holder's text.
    pub offset: usize,
    pub missing: EntryKey,
}

/// Puts back the removed entries that another mod needs. Returns a warning for each.
pub fn keep_needed(layers: &mut Layers, dangling: &[DanglingId]) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for id in dangling {
        let Some(holder) = layers.get(&id.holder.table, &id.holder.id) else {
            continue;
        };
        let Some(remover) = layers.remover_of(&id.missing) else {
            continue;
        };
        let writer = holder.value.author_at(id.offset);
        let owner = id.holder.id.split_once(':').map(|(owner, _)| owner);
        let user = match owner {
            Some(owner) if writer == BASE_ID => owner,
            _ => writer,
        };
        let is_other_mod = user != BASE_ID && user != remover && remover != BASE_ID;
        let Some(user) = holder.kept_for.as_deref().or(is_other_mod.then_some(user)) else {
            continue;
        };
        let message = format!(
            "{remover} removes {}, but {user} needs it, so it stays",
            id.missing
        );
        warnings.push(holder.value.problem(id.offset, message).into_warning());
        let user = user.to_owned();
        layers.restore(&id.missing, user);
    }
    warnings
}

/// One error for each removal of something that is still named, at the line that removes it.
pub fn still_named(layers: &Layers, dangling: &[DanglingId]) -> Vec<Problem> {
    const MOST_PLACES: usize = 8;
    let mut places: BTreeMap<&EntryKey, Vec<String>> = BTreeMap::new();
    for id in dangling {
        if let Some(holder) = layers.get(&id.holder.table, &id.holder.id) {
            let place = holder.value.problem(id.offset, "").file_and_line();
            places.entry(&id.missing).or_default().push(place);
        }
    }
    let mut errors = Vec::new();
    for (missing, mut places) in places {
        let Some(written) = layers.removal_of(missing) else {
            continue;
        };
        places.dedup();
        places.truncate(MOST_PLACES);
        let EntryKey { table, id } = missing;
        let message = format!("after this there is no {id:?} among the {table}, but it is in use");
        let help = format!("change or remove what names it, at {}", places.join(", "));
        errors.push(written.problem(0, message).with_help(Some(help)));
    }
    errors
}

/// Takes out what is newer than the first release and names a removed entry. Returns a warning for each change.
///
/// What is taken out may be named in turn, so the caller parses again until this changes nothing.
pub fn give_way(layers: &mut Layers, dangling: &[DanglingId]) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let mut dangling: Vec<_> = dangling.iter().collect();
    dangling.retain(|id| layers.remover_of(&id.missing).is_some());
    if dangling.is_empty() {
        return warnings;
    }
    let Ok(first_release) = Pack::first_release() else {
        return warnings;
    };
    let released = Layers::of(&first_release);
    // A change shifts the offsets within its entry, so each entry has one at a time.
    let mut changed = BTreeSet::new();
    for id in dangling {
        if !changed.contains(&id.holder)
            && let Some(warning) = give_way_at(layers, &released, id)
        {
            warnings.push(warning);
            changed.insert(&id.holder);
        }
    }
    warnings
}

fn give_way_at(layers: &mut Layers, released: &Layers, id: &DanglingId) -> Option<Problem> {
    let DanglingId {
        holder,
        offset,
        missing,
    } = id;
    let remover = layers.remover_of(missing)?.to_owned();
    let entry = layers.get_mut(holder)?;
    if entry.value.author_at(*offset) != BASE_ID {
        return None;
    }
    let base_id = entry.base_id.as_ref()?;
    let trimmed = match released.get(&holder.table, base_id) {
        Some(original) => Some(as_released(
            &entry.value,
            &original.value,
            *offset,
            &missing.id,
        )?),
        None if holder.table == "rules" => without_item_at(&entry.value, *offset),
        None if *base_id == holder.id => None,
        // A mod's copy of a newer entry is that mod's to mend.
        None => return None,
    };
    let what = match trimmed {
        Some(_) => format!("this part of {holder}"),
        None => holder.to_string(),
    };
    let message = format!(
        "{what} is left out: it needs {missing}, which is gone because of the mod {remover}"
    );
    let warning = entry.value.problem(*offset, message).into_warning();
    match trimmed {
        Some(value) => entry.value = value,
        None => layers.remove(holder.clone(), &remover, None),
    }
    Some(warning)
}

/// `today` with the value at `offset` as it was released: absent if it is new, and otherwise what it then was.
///
/// None if the released value named `id` too.
fn as_released(today: &Raw, released: &Raw, offset: usize, id: &str) -> Option<Raw> {
    let is_same_kind = today.variant_name() == released.variant_name();
    let child = match child_at(today, offset) {
        Some(child) if is_same_kind => child,
        _ if released.text().contains(&format!("{id:?}")) => return None,
        _ => return Some(released.clone()),
    };
    let Some(released_child) = released.child(&child.name) else {
        return Some(today.without(&child));
    };
    let value = today.slice(child.place.clone());
    let value = as_released(&value, &released_child, offset - child.place.start, id)?;
    Some(today.spliced(child.place, &value))
}

/// `value` without the outermost list item that holds `offset`. None if that is in no list.
fn without_item_at(value: &Raw, offset: usize) -> Option<Raw> {
    let child = child_at(value, offset)?;
    if value.is_list() {
        return Some(value.without(&child));
    }
    let inner = value.slice(child.place.clone());
    let inner = without_item_at(&inner, offset - child.place.start)?;
    Some(value.spliced(child.place, &inner))
}

fn child_at(value: &Raw, offset: usize) -> Option<Member> {
    value
        .children()
        .into_iter()
        .find(|child| child.place.contains(&offset))
}
