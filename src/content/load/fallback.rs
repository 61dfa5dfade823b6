//! What the window needs and older content lacks is taken from the built-in data.
//!
//! A save carries the content that it began with, and `--data` may be a copy of an old release. Neither has the words,
//! icons and sounds that the interface has gained since. No rule reads these tables, so play stays as it was.

use super::layers::Layers;
use super::path::EntryKey;
use super::{BASE_ID, Pack};

const PRESENTATION: [&str; 5] = ["text", "looks", "sounds", "music", "pieces"];

/// Adds what `layers`, which hold only the base game so far, lack. Mods come after, so they can still patch or remove it.
pub fn fill_in(layers: &mut Layers, built_in: &Pack) {
    let built_in = Layers::of(built_in);
    for table in PRESENTATION {
        if table == "music" && has_other_music(layers, &built_in) {
            continue;
        }
        for (id, entry) in built_in.entries(table) {
            if layers.get(table, id).is_none() {
                layers.insert(EntryKey::new(table, id), entry.value.clone(), BASE_ID);
            }
        }
    }
}

/// The layers of the theme play together, so ours must not be laid over wholly different music, nor take its place.
fn has_other_music(layers: &Layers, built_in: &Layers) -> bool {
    let own = layers.entries("music");
    !own.is_empty()
        && own
            .iter()
            .all(|(id, _)| built_in.get("music", id).is_none())
}
