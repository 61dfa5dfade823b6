//! Names each great press of enemies, and shows which way it is rolling.

use crate::base::{Tile, Vec2};
use crate::client::art::WHITE;
use crate::client::scene::Painter;
use crate::client::scene::labels::Urgency;
use crate::client::symbols::{Icon, tree_ink};
use crate::sim::{Body, TreeId};
use std::collections::BTreeMap;

/// A swarm's name fades in between these sizes.
const NAMED_FROM: (f32, f32) = (18.0, 26.0);
const MOST_NAMED: usize = 3;
/// Its front is sought for this many half tiles.
const MOST_HALF_STEPS: u8 = 24;

/// Sums over some enemies of one tree.
#[derive(Clone, Copy, Default)]
struct Press {
    count: u32,
    places: Vec2,
    strides: Vec2,
}

impl Press {
    fn join(&mut self, other: Press) {
        self.count += other.count;
        self.places += other.places;
        self.strides += other.strides;
    }

    fn middle(self) -> Vec2 {
        self.places * (1.0 / self.count as f32)
    }
}

struct Swarm {
    tree: TreeId,
    press: Press,
    tiles: Vec<Tile>,
}

impl Swarm {
    /// Where a line from its middle leaves it. One that has split round something has no such place.
    fn front(&self, heading: Vec2) -> Option<Vec2> {
        let middle = self.press.middle();
        let steps = (0..MOST_HALF_STEPS).map(|step| middle + heading * (f32::from(step) / 2.0));
        steps
            .take_while(|place| self.tiles.contains(&place.tile()))
            .last()
    }
}

/// Joins the tiles of one tree that touch. The largest swarm comes first.
fn swarms_on(mut tiles: BTreeMap<(TreeId, Tile), Press>) -> Vec<Swarm> {
    let mut swarms = Vec::new();
    while let Some(((tree, first), press)) = tiles.pop_first() {
        let mut swarm = Swarm {
            tree,
            press,
            tiles: vec![first],
        };
        let mut searched = 0;
        while let Some(&tile) = swarm.tiles.get(searched) {
            searched += 1;
            for beside in tile.around(1) {
                if let Some(press) = tiles.remove(&(tree, beside)) {
                    swarm.press.join(press);
                    swarm.tiles.push(beside);
                }
            }
        }
        swarms.push(swarm);
    }
    swarms.sort_by_key(|swarm| std::cmp::Reverse(swarm.press.count));
    swarms
}

impl Painter<'_> {
    pub(super) fn name_swarms<'a>(&mut self, in_sight: impl Iterator<Item = Body<'a>>) {
        let mut tiles: BTreeMap<_, Press> = BTreeMap::new();
        for body in in_sight {
            if let Some(breed) = body.enemy().and_then(|enemy| enemy.breed) {
                let on_tile = tiles.entry((breed.tree, body.pos.tile())).or_default();
                on_tile.join(Press {
                    count: 1,
                    places: body.pos,
                    strides: body.stride,
                });
            }
        }
        for swarm in swarms_on(tiles).iter().take(MOST_NAMED) {
            let (least, full) = NAMED_FROM;
            let opacity = (swarm.press.count as f32 - least) / (full - least);
            if opacity > 0.0 {
                self.swarm(swarm, opacity);
            }
        }
    }

    fn swarm(&mut self, swarm: &Swarm, opacity: f32) {
        let Some(tree) = self.world.director().trees.get(swarm.tree.index()) else {
            return;
        };
        let ink = tree_ink(self.world, Some(swarm.tree));
        let ink = ink.mix(WHITE, 0.35).fade(opacity);
        let middle = swarm.press.middle();
        let name = &self.content[tree.lineage].name;
        let words = self.content.text.fill("field.swarm", &[name]);
        self.label(Urgency::Name, &words, self.at(middle), 13.0, ink);

        let drift = swarm.press.strides * (1.0 / swarm.press.count as f32);
        let haste = (drift.length() * 60.0).min(1.0);
        let heading = drift.unit();
        let Some(front) = swarm.front(heading) else {
            return;
        };
        let flow = (self.effects.seconds() * 1.5).fract();
        for chevron in [flow, flow + 1.0] {
            let ahead = front + heading * (1.0 + 0.7 * chevron);
            let ink = ink.fade(haste * 1.5 * chevron.min(2.0 - chevron));
            let half = Vec2::splat(self.px(0.55));
            self.canvas
                .sprite(Icon::Chevron.id(), self.at(ahead), half, heading, ink);
        }
    }
}

#[test]
fn tiles_of_one_tree_that_touch_are_one_swarm() {
    let tile = |tree, x, count| {
        let press = Press {
            count,
            ..Press::default()
        };
        ((TreeId(tree), Tile::new(x, 0)), press)
    };
    let joined = [tile(0, 1, 5), tile(0, 2, 5), tile(0, 3, 5)];
    let past_a_gap = [tile(0, 5, 4)];
    let of_another_tree = [tile(1, 2, 7)];
    let all = [&joined[..], &past_a_gap, &of_another_tree].concat();
    let swarms = swarms_on(all.into_iter().collect());
    let counts: Vec<_> = swarms.iter().map(|swarm| swarm.press.count).collect();
    assert_eq!(counts, [15, 7, 4]);
}
