//! Lets a mod redraw a boss by its look's strokes, colour or picture, without knowing of its figure.

use super::Pack;
use super::layers::Layers;
use super::path::EntryKey;

/// Takes its figure from each look of which a later mod has changed anything else, since it would hide that change.
pub fn drop_outdated_figures(layers: &mut Layers, packs: &[Pack]) {
    let place_of = |author: &str| packs.iter().position(|pack| pack.manifest.id == author);
    let mut changes = Vec::new();
    for (id, entry) in layers.entries("looks") {
        let value = &entry.value;
        if value.is_wholly_by(value.author_at(0)) {
            continue;
        }
        let fields = value.children();
        let Some(figure) = fields.iter().find(|field| field.name == "figure") else {
            continue;
        };
        let last_author = |offset: usize| place_of(value.author_at(offset));
        let drawn = figure.place.clone().map(last_author).max();
        let others = fields.iter().filter(|field| field.name != "figure");
        let redrawn = others
            .flat_map(|field| field.place.clone())
            .map(last_author)
            .max();
        if redrawn > drawn {
            changes.push((EntryKey::new("looks", id), value.without(figure)));
        }
    }
    for (key, value) in changes {
        if let Some(entry) = layers.get_mut(&key) {
            entry.value = value;
        }
    }
}
