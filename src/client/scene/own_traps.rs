//! Names the mines and pools that the keepers' side has left lying about, which could be taken for enemies.

use crate::base::{Id, Tile, Vec2};
use crate::client::art::WHITE;
use crate::client::scene::Painter;
use crate::client::scene::attacks::look_of;
use crate::client::scene::labels::Urgency;
use crate::content::{Delivery, Power};
use crate::sim::Side;
use std::collections::BTreeMap;

const MOST_NAMED: usize = 2;
/// A patch is the traps of one power in a square this many tiles wide. Its name stays put while they come and go.
const PATCH: i32 = 3;
/// In square tiles: the ground that a patch must cover to be worth a name.
const LEAST_COVER: f32 = 3.0;

/// The ground that is covered, for each power and square.
type Patches = BTreeMap<(Id<Power>, Tile), f32>;

/// The fullest patch of each power, fullest first.
fn chief_patches(patches: Patches) -> Vec<(Id<Power>, Tile)> {
    let mut patches: Vec<_> = patches.into_iter().collect();
    patches.retain(|&(_, cover)| cover >= LEAST_COVER);
    patches.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut chief: Vec<(Id<Power>, Tile)> = Vec::new();
    for ((power, square), _) in patches {
        if chief.iter().all(|&(named, _)| named != power) {
            chief.push((power, square));
        }
    }
    chief
}

impl Painter<'_> {
    pub(super) fn name_own_traps(&mut self) {
        let mut patches = Patches::new();
        for hazard in self.world.hazards() {
            let power = &self.content[hazard.launch.power];
            let cover = match power.delivery {
                Delivery::Mine { .. } => 1.0,
                Delivery::Field { .. } => (hazard.radius * 2.0).powi(2),
                _ => continue,
            };
            let is_own = hazard.launch.source.side == Side::Keepers;
            if is_own && look_of(power, 0).is_some() && self.camera.sees(hazard.pos, -1.0) {
                let tile = hazard.pos.tile();
                let square = Tile::new(tile.x / PATCH, tile.y / PATCH);
                *patches.entry((hazard.launch.power, square)).or_default() += cover;
            }
        }
        for (power, square) in chief_patches(patches).into_iter().take(MOST_NAMED) {
            let middle: Vec2 = square.centre() * PATCH as f32;
            let name = &self.content[power].name;
            let words = self.content.text.fill("field.own_traps", &[name]);
            let at = self.at(middle);
            self.label(Urgency::Aside, &words, at, 11.0, WHITE.fade(0.8));
        }
    }
}

#[test]
fn each_power_is_named_once_where_it_lies_thickest_and_a_stray_mine_not_at_all() {
    let spikes = Id::new("spikes");
    let stray = Id::new("stray");
    let patches = [
        ((spikes, Tile::new(1, 1)), 4.0),
        ((spikes, Tile::new(5, 1)), 9.0),
        ((stray, Tile::new(2, 2)), 1.0),
    ];
    assert!(chief_patches(patches.into()) == [(spikes, Tile::new(5, 1))]);
}
