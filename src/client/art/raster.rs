//! Turns a look's vector strokes into a glowing white sprite, from the distance of each pixel to each stroke.

use crate::base::{Vec2, math};
use crate::content::{Look, Point, Stroke};
use std::f32::consts::TAU;

/// A sprite spans this many times the look's own square, to leave room for the glow.
pub const MARGIN: f32 = 1.5;
const LINE: f32 = 0.075;
const GLOW: f32 = 0.38;
const FAINT_FILL: f32 = 0.2;
/// A solid sprite's dark rim, and how bright its body is in the middle and beside its outline.
const RIM: f32 = 0.2;
/// In pixels: on a large sprite, a rim or an outline in proportion would swallow its shape.
const WIDEST_RIM: f32 = 3.5;
const WIDEST_OUTLINE: f32 = 2.6;
const BODY_MIDDLE: f32 = 0.16;
const BODY_EDGE: f32 = 0.42;

enum Figure {
    Path {
        points: Vec<Vec2>,
        fill: f32,
    },
    Disc {
        centre: Vec2,
        radius: f32,
        fill: f32,
    },
    Haze {
        centre: Vec2,
        radius: f32,
    },
}

/// The opacity of each pixel of a square sprite.
pub fn rasterise(look: &Look, side: usize) -> Vec<u8> {
    let field = DistanceField::of(look, side);
    let pixel = field.pixel;
    let line = field.line;
    let opacity = |(&distance, &fill): (&f32, &f32)| {
        let core = ((line - distance) / pixel + 0.5).clamp(0.0, 1.0);
        let fading = (1.0 - distance / GLOW).max(0.0);
        (255.0 * (1.0 - (1.0 - core) * (1.0 - fill) * (1.0 - 0.36 * fading * fading))) as u8
    };
    field.nearest.iter().zip(&field.fill).map(opacity).collect()
}

/// The pixels of a sprite that hides what is behind it: a bright outline round a dim body, inside a dark rim.
pub fn rasterise_solid(look: &Look, side: usize) -> Vec<[u8; 4]> {
    let field = DistanceField::of(look, side);
    let mut pixels = Vec::with_capacity(side * side);
    let outline = (field.line * 1.25).min(WIDEST_OUTLINE * field.pixel);
    let is_outside = field.outside(outline.min(field.line));
    let rim = (field.line + RIM).min(outline + WIDEST_RIM * field.pixel);
    for (index, &distance) in field.nearest.iter().enumerate() {
        let within = |reach: f32| ((reach - distance) / field.pixel + 0.5).clamp(0.0, 1.0);
        let mut brightness = within(outline).max(field.fill[index]);
        let mut opacity = within(rim).max(brightness);
        if !is_outside[index] {
            let body = math::lerp(BODY_EDGE, BODY_MIDDLE, (distance / GLOW).min(1.0));
            brightness = brightness.max(body);
            opacity = 1.0;
        }
        let channels = [brightness, brightness, brightness, opacity];
        pixels.push(channels.map(|channel| (channel * 255.0) as u8));
    }
    pixels
}

struct DistanceField {
    side: usize,
    pixel: f32,
    /// Half the width of a stroke.
    line: f32,
    nearest: Vec<f32>,
    fill: Vec<f32>,
}

impl DistanceField {
    fn of(look: &Look, side: usize) -> DistanceField {
        let mut figures = Vec::new();
        flatten(&look.strokes, 0.0, &mut figures);
        let pixel = 2.0 * MARGIN / side as f32;
        let mut field = DistanceField {
            side,
            pixel,
            line: (LINE * look.weight.0).max(pixel * 0.5),
            nearest: vec![f32::MAX; side * side],
            fill: vec![0.0; side * side],
        };
        for figure in &figures {
            field.add(figure);
        }
        field
    }

    /// Which pixels can be reached from the corner without coming within `reach` of a stroke.
    fn outside(&self, reach: f32) -> Vec<bool> {
        let side = self.side;
        let mut is_outside = vec![false; side * side];
        let mut to_visit: Vec<(usize, usize)> = vec![(0, 0)];
        while let Some((x, y)) = to_visit.pop() {
            if x >= side || y >= side {
                continue;
            }
            let index = y * side + x;
            if !is_outside[index] && self.nearest[index] > reach {
                is_outside[index] = true;
                to_visit.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        is_outside
    }

    /// The pixels within `reach` of a box, with their places.
    fn near(&self, a: Vec2, b: Vec2, reach: f32) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let side = self.side;
        let pixel = self.pixel;
        let cell = |value: f32| (((value + MARGIN) / pixel).max(0.0) as usize).min(side);
        let span = |a: f32, b: f32| cell(a.min(b) - reach)..cell(a.max(b) + reach + pixel);
        let columns = span(a.x, b.x);
        let rows = span(a.y, b.y);
        let place = move |cell: usize| (cell as f32 + 0.5) * pixel - MARGIN;
        rows.flat_map(move |y| {
            columns
                .clone()
                .map(move |x| (y * side + x, Vec2::new(place(x), place(y))))
        })
    }

    fn add(&mut self, figure: &Figure) {
        let line = self.line;
        match *figure {
            Figure::Path { ref points, fill } => {
                for pair in points.windows(2) {
                    for (index, at) in self.near(pair[0], pair[1], GLOW.max(line)) {
                        self.nearest[index] =
                            self.nearest[index].min(at.distance(at.nearest_on(pair[0], pair[1])));
                    }
                }
                let reach = points
                    .iter()
                    .map(|point| point.x.abs().max(point.y.abs()))
                    .fold(0.0, f32::max);
                for (index, at) in self.near(
                    Vec2::ZERO,
                    Vec2::ZERO,
                    if fill > 0.0 { reach } else { -MARGIN },
                ) {
                    if encloses(points, at) {
                        self.fill[index] = self.fill[index].max(fill);
                    }
                }
            }
            Figure::Disc {
                centre,
                radius,
                fill,
            } => {
                // A solid disc's outline lies inside it, so that small dots stay small.
                let edge = if fill >= 1.0 {
                    (radius - line).max(0.0)
                } else {
                    radius
                };
                for (index, at) in self.near(centre, centre, radius + GLOW) {
                    let outside = at.distance(centre) - edge;
                    self.nearest[index] = self.nearest[index].min(outside.abs());
                    self.fill[index] = self.fill[index].max(if outside < 0.0 { fill } else { 0.0 });
                }
            }
            Figure::Haze { centre, radius } => {
                for (index, at) in self.near(centre, centre, radius) {
                    let depth = (1.0 - at.distance(centre) / radius.max(0.01)).max(0.0);
                    self.fill[index] = self.fill[index].max(depth * depth * (3.0 - 2.0 * depth));
                }
            }
        }
    }
}

fn encloses(outline: &[Vec2], at: Vec2) -> bool {
    let crosses = |edge: &&[Vec2]| {
        let a = edge[0];
        let b = edge[1];
        (a.y > at.y) != (b.y > at.y) && at.x < math::lerp(a.x, b.x, (at.y - a.y) / (b.y - a.y))
    };
    outline.windows(2).filter(crosses).count() % 2 == 1
}

fn flatten(strokes: &[Stroke], turn: f32, figures: &mut Vec<Figure>) {
    let place = |&(x, y): &Point| Vec2::new(x.0, y.0).turned_along(Vec2::from_angle(turn));
    let placed = |points: &[Point]| points.iter().map(place).collect::<Vec<_>>();
    let closed = |mut points: Vec<Vec2>, fill| {
        points.extend(points.first().copied());
        Figure::Path { points, fill }
    };
    let corners = |count: u32, first: f32, radii: [f32; 2]| {
        let corner = |n: u32| {
            Vec2::from_angle(turn + first + TAU * n as f32 / count as f32) * radii[n as usize % 2]
        };
        closed((0..count).map(corner).collect(), FAINT_FILL)
    };
    for stroke in strokes {
        let figure = match stroke {
            Stroke::Line(points) => Figure::Path {
                points: placed(points),
                fill: 0.0,
            },
            Stroke::Curve(points) => Figure::Path {
                points: smoothed(&placed(points)),
                fill: 0.0,
            },
            Stroke::Polygon(points) => closed(placed(points), FAINT_FILL),
            Stroke::Solid(points) => closed(placed(points), 0.9),
            Stroke::Circle(centre, radius) => Figure::Disc {
                centre: place(centre),
                radius: radius.0,
                fill: FAINT_FILL,
            },
            Stroke::Dot(centre, radius) => Figure::Disc {
                centre: place(centre),
                radius: radius.0,
                fill: 1.0,
            },
            Stroke::Haze(centre, radius) => Figure::Haze {
                centre: place(centre),
                radius: radius.0,
            },
            Stroke::Arc(centre, radius, from, to) => {
                let angle =
                    |n: u8| turn + math::lerp(from.radians(), to.radians(), f32::from(n) / 20.0);
                Figure::Path {
                    points: (0..=20)
                        .map(|n| place(centre) + Vec2::from_angle(angle(n)) * radius.0)
                        .collect(),
                    fill: 0.0,
                }
            }
            Stroke::Regular(sides, radius, first) => {
                corners(sides.0, first.radians(), [radius.0; 2])
            }
            Stroke::Star(points, outer, inner, first) => {
                corners(2 * points.0, first.radians(), [outer.0, inner.0])
            }
            Stroke::Around(times, inner) => {
                for n in 0..times.0 {
                    flatten(inner, turn + TAU * n as f32 / times.0 as f32, figures);
                }
                continue;
            }
        };
        figures.push(figure);
    }
}

/// A Catmull-Rom spline through the points.
fn smoothed(points: &[Vec2]) -> Vec<Vec2> {
    const STEPS: usize = 4;
    let at = |index: usize| points[index.min(points.len() - 1)];
    let sample = |n: usize| {
        let index = n / STEPS;
        let t = (n % STEPS) as f32 / STEPS as f32;
        let a = at(index.saturating_sub(1));
        let b = at(index);
        let c = at(index + 1);
        let d = at(index + 2);
        b + ((c - a) + ((a * 2.0 - b * 5.0 + c * 4.0 - d) + ((b - c) * 3.0 + d - a) * t) * t)
            * (0.5 * t)
    };
    (0..(points.len() * STEPS).saturating_sub(STEPS - 1))
        .map(sample)
        .collect()
}
