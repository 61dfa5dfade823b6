//! Thinning out see-through things where many lie on one spot, since they would add up to a blot that hides the fight.

use crate::base::Vec2;
use std::collections::HashMap;

/// The opacity of the first thing on a spot, of the second, and so on. Any later one is left out.
const OPACITIES: [f32; 3] = [1.0, 0.45, 0.2];
/// In tiles.
const SMALLEST_SPOT: f32 = 0.5;

/// A count of the things of one kind that have been drawn in this frame, by their size and place.
#[derive(Default)]
pub(super) struct Overlap {
    counts: HashMap<Spot, usize>,
}

/// A square of a grid whose width is a power of two.
#[derive(PartialEq, Eq, Hash)]
struct Spot {
    doublings: i32,
    column: i32,
    row: i32,
}

impl Overlap {
    /// Counts one more thing, and returns its opacity. The first on a spot is always whole, so no danger is hidden.
    pub fn opacity_of_next(&mut self, at: Vec2, radius: f32) -> f32 {
        let doublings = radius.max(SMALLEST_SPOT).log2().round();
        let width = doublings.exp2();
        let spot = Spot {
            doublings: doublings as i32,
            column: (at.x / width) as i32,
            row: (at.y / width) as i32,
        };
        let earlier = self.counts.entry(spot).or_default();
        let opacity = OPACITIES.get(*earlier).copied().unwrap_or(0.0);
        *earlier += 1;
        opacity
    }
}

#[test]
fn a_heap_adds_up_to_little_and_hides_nothing_that_stands_apart() {
    let mut overlap = Overlap::default();
    let heap = Vec2::new(41.0, 41.0);
    let total: f32 = (0..500).map(|_| overlap.opacity_of_next(heap, 2.0)).sum();
    assert!((1.0..2.0).contains(&total), "{total}");

    let beside = heap + Vec2::new(2.0, 0.0);
    assert_eq!(overlap.opacity_of_next(beside, 2.0), 1.0);
    let wider = 4.0;
    assert_eq!(overlap.opacity_of_next(heap, wider), 1.0);
}
