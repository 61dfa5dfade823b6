//! Checks that packs belong together, and puts them in loading order.

use super::pack::MANIFEST;
use super::{BASE_ID, Pack, Problem, Problems};

const MAX_MODS: usize = 256;

/// The base game first, then each mod after those that it depends on, and otherwise as given.
pub fn in_loading_order(mut waiting: Vec<Pack>) -> Result<Vec<Pack>, Problems> {
    if waiting.len() > 1 + MAX_MODS {
        return Err(Problem::general(format!("this is over the limit of {MAX_MODS} mods")).into());
    }
    let mut problems = Vec::new();
    for (place, pack) in waiting.iter().enumerate() {
        problems.extend(wrong_id(pack, &waiting[..place]));
        problems.extend(unmet_dependencies(pack, &waiting));
    }
    if !problems.is_empty() {
        return Err(Problems(problems));
    }
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |pack: &Pack| {
            let mut needed = pack.manifest.dependencies.keys();
            needed.all(|id| with_id(&ordered, id).is_some())
        };
        let Some(ready) = waiting.iter().position(is_ready) else {
            let ids: Vec<_> = waiting
                .iter()
                .map(|pack| pack.manifest.id.as_str())
                .collect();
            let message = format!("a cycle of dependencies: {}", ids.join(", "));
            return Err(in_manifest(&waiting[0], "dependencies", message).into());
        };
        ordered.push(waiting.remove(ready));
    }
    Ok(ordered)
}

fn wrong_id(pack: &Pack, earlier: &[Pack]) -> Option<Problem> {
    let id = &pack.manifest.id;
    let message = if earlier.is_empty() != (id == BASE_ID) {
        format!("the base game, and only the base game, has the id {BASE_ID:?}")
    } else {
        format!("{} has the id {id:?} too", with_id(earlier, id)?.folder)
    };
    Some(in_manifest(pack, "id", message))
}

fn unmet_dependencies(pack: &Pack, all: &[Pack]) -> Vec<Problem> {
    let id = &pack.manifest.id;
    let mut problems = Vec::new();
    for (needed, wanted) in &pack.manifest.dependencies {
        let message = match with_id(all, needed).map(|other| &other.manifest.version) {
            None => format!("{id} needs the mod {needed}, which is not loaded"),
            Some(found) if wanted.matches(found) => continue,
            Some(found) => format!("{id} needs {needed} {wanted}, but it is {found}"),
        };
        problems.push(in_manifest(pack, &format!("\"{needed}\""), message));
    }
    problems
}

fn with_id<'a>(packs: &'a [Pack], id: &str) -> Option<&'a Pack> {
    packs.iter().find(|pack| pack.manifest.id == id)
}

/// A problem that points at a word of a pack's manifest.
fn in_manifest(pack: &Pack, word: &str, message: String) -> Problem {
    let text = pack.text_of(MANIFEST).unwrap_or_default();
    let offset = text.find(word).unwrap_or(0);
    Problem::at(&pack.path_of(MANIFEST), &text, offset, message)
}
