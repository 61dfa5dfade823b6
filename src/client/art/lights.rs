//! Shapes of light, shade and stripes. Everything here is in pixels.

use crate::base::Vec2;
use crate::client::art::{Blank, Canvas, Ink, Quad, Rect};

impl Canvas {
    /// A soft ray that is strongest at `from` and dies away toward `to`.
    pub fn ray(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        let [left, top, right, bottom] = self.atlas.blank(Blank::Glow);
        let outer_half = [(left + right) / 2.0, top, right, bottom];
        let half = Vec2::new(from.distance(to), width) * 0.5;
        self.turned(
            outer_half,
            from.lerp(to, 0.5),
            half,
            (to - from).unit(),
            ink,
        );
    }

    /// Any four corners, filled evenly.
    pub fn polygon(&mut self, corners: [Vec2; 4], ink: Ink) {
        let region = self.atlas.blank(Blank::Solid);
        self.quads.push(Quad {
            corners,
            region,
            ink,
        });
    }

    /// Fills an outline all of which can be seen from its middle. Its edge is jagged, so draw a line over it.
    pub fn fan(&mut self, points: &[Vec2], ink: Ink) {
        let sum = points.iter().fold(Vec2::ZERO, |sum, &point| sum + point);
        let middle = sum * (1.0 / points.len() as f32);
        for (place, &point) in points.iter().enumerate() {
            let next = points[(place + 1) % points.len()];
            self.polygon([middle, point, next, middle], ink);
        }
    }

    /// With round corners, so its ink should be opaque.
    pub fn closed_line(&mut self, points: &[Vec2], width: f32, ink: Ink) {
        for (place, &point) in points.iter().enumerate() {
            self.line(point, points[(place + 1) % points.len()], width, ink);
            self.disc(point, width * 0.5, ink);
        }
    }

    /// A stripe from `from` to `to` whose ends are cut along `across`, which is half its width.
    pub fn stripe(&mut self, from: Vec2, to: Vec2, across: Vec2, ink: Ink) {
        let region = self.atlas.blank(Blank::Beam);
        let corners = [from - across, to - across, to + across, from + across];
        self.quads.push(Quad {
            corners,
            region,
            ink,
        });
    }

    /// Covers the whole canvas but for a soft clearing that fills `clearing`.
    pub fn shade(&mut self, clearing: Rect, ink: Ink) {
        let region = self.atlas.blank(Blank::Shade);
        self.upright(region, clearing, ink);
        let size = self.size;
        let beside = Rect {
            x: 0.0,
            w: size.x,
            ..clearing
        };
        let margins = [
            Rect::new(0.0, 0.0, size.x, clearing.y),
            Rect::new(0.0, clearing.bottom(), size.x, size.y - clearing.bottom()),
            Rect {
                w: clearing.x,
                ..beside
            },
            Rect {
                x: clearing.right(),
                w: size.x - clearing.right(),
                ..beside
            },
        ];
        for margin in margins {
            if margin.w > 0.0 && margin.h > 0.0 {
                self.fill(margin, ink);
            }
        }
    }
}
