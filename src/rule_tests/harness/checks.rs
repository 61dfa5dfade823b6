//! Assertions on numbers and places that print both sides, and a little arithmetic for them.

use super::Place;
use crate::base::Vec2;

/// Within `tolerance`, as a share of what was expected.
#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: impl Into<f64>, tolerance: f64) {
    let found = found.into();
    let expected = expected.into();
    assert!(
        (found - expected).abs() <= expected.abs() * tolerance,
        "found {found}, expected {expected}"
    );
}

#[track_caller]
pub fn assert_more(more: impl Into<f64>, less: impl Into<f64>) {
    let more = more.into();
    let less = less.into();
    assert!(more > less, "{more} is not more than {less}");
}

/// Within so many tiles.
#[track_caller]
pub fn assert_at(found: Vec2, expected: impl Place, within: f32) {
    let expected = expected.vec2();
    assert!(
        found.distance(expected) <= within,
        "found {found:?}, expected {expected:?}"
    );
}

pub fn distance(from: impl Place, to: impl Place) -> f32 {
    from.vec2().distance(to.vec2())
}

/// The direction of a vector: 0 is +x, and 90 is +y.
pub fn degrees(vector: impl Place) -> f32 {
    vector.vec2().angle().to_degrees()
}

#[track_caller]
pub fn greatest(numbers: impl IntoIterator<Item = f32>) -> f32 {
    numbers
        .into_iter()
        .reduce(f32::max)
        .expect("at least one number")
}

#[track_caller]
pub fn least(numbers: impl IntoIterator<Item = f32>) -> f32 {
    numbers
        .into_iter()
        .reduce(f32::min)
        .expect("at least one number")
}
