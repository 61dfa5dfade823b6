//! A frame's list of quads, and the shapes that can be added to it. Everything here is in pixels.

use crate::base::{Id, Vec2};
use crate::client::art::{Atlas, BLACK, Blank, Finish, Glyph, Ink, Rect, Region, WHITE};
use crate::content::{Content, Look};
use std::f32::consts::TAU;

pub const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

#[derive(Clone, Copy)]
pub struct Quad {
    /// Clockwise from the region's top left.
    pub corners: [Vec2; 4],
    pub region: Region,
    pub ink: Ink,
}

pub struct Canvas {
    pub atlas: Atlas,
    pub content: &'static Content,
    pub quads: Vec<Quad>,
    /// The quads before this one are the world, which blooms. The rest are the interface.
    pub world_quads: usize,
    pub size: Vec2,
    /// Drives animations.
    pub seconds: f32,
}

impl Canvas {
    pub fn new(content: &'static Content) -> Canvas {
        Canvas {
            atlas: Atlas::default(),
            content,
            quads: Vec::new(),
            world_quads: 0,
            size: Vec2::ZERO,
            seconds: 0.0,
        }
    }

    pub fn begin(&mut self, size: Vec2, seconds: f32) {
        self.size = size;
        self.seconds = seconds;
        self.world_quads = 0;
        self.quads.clear();
        if self.atlas.is_full {
            self.atlas.clear();
        }
    }

    /// Looks are baked from content, so other content needs them baked again.
    pub fn use_content(&mut self, content: &'static Content) {
        if !self.content.is_same_as(content) {
            self.content = content;
            self.atlas.clear();
        }
    }

    pub(super) fn turned(
        &mut self,
        region: Region,
        centre: Vec2,
        half: Vec2,
        facing: Vec2,
        ink: Ink,
    ) {
        let along = facing * half.x;
        let across = facing.perpendicular() * half.y;
        let corners = [
            centre - along - across,
            centre + along - across,
            centre + along + across,
            centre - along + across,
        ];
        self.quads.push(Quad {
            corners,
            region,
            ink,
        });
    }

    pub(super) fn upright(&mut self, region: Region, rect: Rect, ink: Ink) {
        self.turned(
            region,
            rect.centre(),
            Vec2::new(rect.w, rect.h) * 0.5,
            RIGHT,
            ink,
        );
    }

    pub fn ink_of(&self, look: Id<Look>) -> Ink {
        self.content
            .looks
            .get(look)
            .map_or(WHITE, |look| look.colour.into())
    }

    pub fn sprite(&mut self, look: Id<Look>, centre: Vec2, half: Vec2, facing: Vec2, ink: Ink) {
        if let Some((region, span)) = self.baked(look, Finish::Neon, half) {
            self.turned(region, centre, half * span, facing, ink);
        }
    }

    /// A sprite with a body and a dark rim, which hides what it overlaps.
    pub fn solid_sprite(
        &mut self,
        look: Id<Look>,
        centre: Vec2,
        half: Vec2,
        facing: Vec2,
        ink: Ink,
    ) {
        if let Some((region, span)) = self.baked(look, Finish::Solid, half) {
            self.turned(region, centre, half * span, facing, ink);
        }
    }

    fn baked(&mut self, look: Id<Look>, finish: Finish, half: Vec2) -> Option<(Region, f32)> {
        let radius = half.x.max(half.y);
        self.atlas
            .look(self.content, look, finish, radius, self.seconds)
    }

    /// A look upright in its own colour.
    pub fn icon(&mut self, look: Id<Look>, centre: Vec2, radius: f32, opacity: f32) {
        self.sprite(
            look,
            centre,
            Vec2::splat(radius),
            RIGHT,
            self.ink_of(look).fade(opacity),
        );
    }

    pub fn blank(&mut self, blank: Blank, centre: Vec2, radius: f32, ink: Ink) {
        let region = self.atlas.blank(blank);
        self.turned(region, centre, Vec2::splat(radius), RIGHT, ink);
    }

    pub fn glow(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        self.blank(Blank::Glow, centre, radius, ink.light());
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, ink: Ink) {
        if radius < 40.0 {
            self.blank(Blank::Disc, centre, radius, ink)
        } else {
            self.wedge(centre, radius, (0.0, TAU), ink)
        }
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let region = self.atlas.blank(Blank::Solid);
        self.upright(region, rect, ink);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        let region = self.atlas.blank(Blank::Beam);
        self.turned(
            region,
            from.lerp(to, 0.5),
            Vec2::new(from.distance(to) / 2.0, width * 0.67 + 0.3),
            (to - from).unit(),
            ink,
        );
    }

    /// A line with a pale core and a wide glow.
    pub fn neon(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        self.line(from, to, width * 3.5, ink.fade(0.2).light());
        self.line(from, to, width, ink);
        self.line(from, to, width * 0.35, WHITE.fade(ink.0[3] * 0.8));
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, ink: Ink) {
        let count = (from.distance(to) / (width * 7.0)).ceil().min(400.0);
        for n in 0..count as u32 {
            self.line(
                from.lerp(to, n as f32 / count),
                from.lerp(to, (n as f32 + 0.55) / count),
                width,
                ink,
            );
        }
    }

    fn rim(
        centre: Vec2,
        radius: f32,
        (from, to): (f32, f32),
    ) -> impl Iterator<Item = (Vec2, Vec2)> {
        let count = (((to - from).abs() * radius.max(1.0).sqrt() * 0.75).ceil() as u32)
            .clamp(2, 160)
            .next_multiple_of(2);
        let point = move |n: u32| {
            centre + Vec2::from_angle(from + (to - from) * n as f32 / count as f32) * radius
        };
        (0..count).map(move |n| (point(n), point(n + 1)))
    }

    pub fn wedge(&mut self, centre: Vec2, radius: f32, angles: (f32, f32), ink: Ink) {
        let region = self.atlas.blank(Blank::Solid);
        self.quads
            .extend(Canvas::rim(centre, radius, angles).map(|(a, b)| Quad {
                corners: [centre, a, b, centre],
                region,
                ink,
            }));
    }

    pub fn arc(&mut self, centre: Vec2, radius: f32, angles: (f32, f32), width: f32, ink: Ink) {
        let region = self.atlas.blank(Blank::Beam);
        // Its pieces share their corners, so that even a wide one shows no seams.
        let spread = (width * 0.67 + 0.3) / radius.max(1.0);
        let outer = |point: Vec2| centre.lerp(point, 1.0 + spread);
        let inner = |point: Vec2| centre.lerp(point, (1.0 - spread).max(0.0));
        for (a, b) in Canvas::rim(centre, radius, angles) {
            let corners = [outer(a), outer(b), inner(b), inner(a)];
            self.quads.push(Quad {
                corners,
                region,
                ink,
            });
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, ink: Ink) {
        self.arc(centre, radius, (0.0, TAU), width, ink);
    }

    /// A ring filled clockwise from the top.
    pub fn gauge(&mut self, centre: Vec2, radius: f32, share: f32, width: f32, ink: Ink) {
        self.arc(
            centre,
            radius,
            (-TAU / 4.0, TAU * (share.clamp(0.0, 1.0) - 0.25)),
            width,
            ink,
        );
    }

    pub fn dashed_ring(&mut self, centre: Vec2, radius: f32, width: f32, ink: Ink) {
        let turn = self.seconds * 0.05;
        for (a, b) in Canvas::rim(centre, radius, (turn, turn + TAU)) {
            self.line(a, a.lerp(b, 0.5), width, ink);
        }
    }

    pub fn dashed_box(&mut self, rect: Rect, width: f32, ink: Ink) {
        let corners = [
            rect.at(0.0, 0.0),
            rect.at(1.0, 0.0),
            rect.at(1.0, 1.0),
            rect.at(0.0, 1.0),
        ];
        for n in 0..4 {
            self.dashes(corners[n], corners[(n + 1) % 4], width, ink);
        }
    }

    /// A rounded box: its outline if `thickness` is given, or else filled.
    pub fn rounded(&mut self, rect: Rect, radius: f32, thickness: Option<f32>, ink: Ink) {
        let x = rect.x.round();
        let y = rect.y.round();
        let w = rect.right().round() - x;
        let h = rect.bottom().round() - y;
        let r = radius.min(w / 2.0).min(h / 2.0).min(60.0).floor();
        if r < 1.0 {
            return self.fill(rect, ink);
        }
        let t = thickness.map_or(r + 1.0, |thickness| thickness.round().max(1.0));
        let [left, top, right, bottom] = self.atlas.corner(r as u32, t as u32);
        let across = (left + right) / 2.0;
        let down = (top + bottom) / 2.0;
        for (u, x) in [((left, across), x), ((across, right), x + w - r)] {
            for (v, y) in [((top, down), y), ((down, bottom), y + h - r)] {
                self.upright([u.0, v.0, u.1, v.1], Rect::new(x, y, r, r), ink);
            }
        }
        let t = t.min(r);
        for y in [y, y + h - t] {
            self.fill(Rect::new(x + r, y, w - 2.0 * r, t), ink);
        }
        match thickness {
            Some(_) => {
                for x in [x, x + w - t] {
                    self.fill(Rect::new(x, y + r, t, h - 2.0 * r), ink);
                }
            }
            None => self.fill(Rect::new(x, y + r, w, h - 2.0 * r), ink),
        }
    }

    /// Text whose left edge and vertical middle are at `at`. Letters sit on whole pixels, which keeps them sharp.
    pub fn write(&mut self, text: &str, at: Vec2, size: f32, ink: Ink) {
        let mut x = at.x;
        let baseline = (at.y + size * 0.36).round();
        for letter in text.chars() {
            let Glyph {
                region,
                offset,
                size: extent,
            } = self.atlas.glyph(letter, size.round().max(1.0) as u32);
            self.upright(
                region,
                Rect::new(
                    x.round() + offset.x,
                    baseline + offset.y,
                    extent.x,
                    extent.y,
                ),
                ink,
            );
            x += self.atlas.advance(letter, size);
        }
    }

    /// Text centred on a point, with a dark edge so that it reads over anything.
    pub fn caption(&mut self, text: &str, centre: Vec2, size: f32, ink: Ink) {
        let at = centre - Vec2::new(self.atlas.width_of(text, size) / 2.0, 0.0);
        for offset in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
            self.write(text, at + Vec2::from(offset), size, BLACK.fade(ink.0[3]));
        }
        self.write(text, at, size, ink);
    }
}
