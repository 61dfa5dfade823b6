//! A keeper as a character: a hooded cloak in their colour, with their emblem on its breast and their gear in its cut.

use crate::base::{Id, Vec2};
use crate::client::art::{BLACK, Canvas, Ink, RIGHT, WHITE};
use crate::client::symbols::Icon;
use crate::content::{Content, GearSlot, Look};
use crate::sim::Player;

/// The right half of each outline, from top to bottom. A keeper is about 2 high, with 0 at their breast.
const HOOD: [(f32, f32); 7] = [
    (0.0, -1.12),
    (0.2, -1.0),
    (0.39, -0.8),
    (0.47, -0.58),
    (0.43, -0.38),
    (0.26, -0.24),
    (0.0, -0.18),
];
const FACE: [(f32, f32); 6] = [
    (0.0, -0.86),
    (0.19, -0.77),
    (0.31, -0.6),
    (0.29, -0.44),
    (0.16, -0.34),
    (0.0, -0.31),
];
const CLOAK: [(f32, f32); 7] = [
    (0.0, -0.36),
    (0.34, -0.28),
    (0.48, 0.0),
    (0.56, 0.38),
    (0.68, 0.76),
    (0.3, 0.68),
    (0.0, 0.8),
];

#[derive(Clone, Copy)]
pub struct KeeperFigure {
    /// Its colour is the keeper's.
    emblem: Id<Look>,
    /// By the slot's place in `GearSlot`.
    worn: [Option<Id<Look>>; 7],
    /// Where they look, as a unit vector, or straight ahead if zero.
    pub gaze: Vec2,
    /// Where they are going, at most 1 long.
    pub stride: Vec2,
    /// How far a hit has whitened them, from 0 to 1.
    pub flash: f32,
}

impl KeeperFigure {
    /// Standing still, with no gear.
    pub fn new(emblem: Id<Look>) -> KeeperFigure {
        KeeperFigure {
            emblem,
            worn: [None; 7],
            gaze: Vec2::ZERO,
            stride: Vec2::ZERO,
            flash: 0.0,
        }
    }

    pub fn of(content: &Content, player: &Player) -> KeeperFigure {
        let emblem = player.keeper.map(|keeper| content[keeper].look);
        let mut figure = KeeperFigure::new(emblem.unwrap_or(Icon::Keeper.id()));
        for (&slot, item) in &player.worn {
            figure.worn[slot as usize] = Some(content[item.gear].look);
        }
        figure
    }

    pub fn ink(&self, canvas: &Canvas) -> Ink {
        canvas.ink_of(self.emblem).mix(WHITE, self.flash)
    }

    /// `unit` is half their height, in pixels.
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, unit: f32) {
        let step = (canvas.seconds * 14.0).sin() * self.stride.length();
        let breath = 0.018 * (canvas.seconds * 2.2).sin() - 0.05 * step.abs();
        let mut pen = Pen {
            ink: self.ink(canvas),
            canvas,
            figure: self,
            at,
            unit,
        };
        pen.feet(step);
        pen.at.y += breath * unit;
        pen.cloak();
        pen.arms(step);
        pen.at += (self.gaze * 0.05 + self.stride * 0.05) * unit;
        pen.hood();
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    figure: &'a KeeperFigure,
    at: Vec2,
    unit: f32,
    ink: Ink,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        self.at + Vec2::new(x, y) * self.unit
    }

    /// Lines thicken more slowly than the figure grows, or a portrait would look like a toy.
    fn stroke(&self) -> f32 {
        (self.unit.sqrt() * 0.34).max(1.0)
    }

    fn gear_ink(&self, slot: GearSlot) -> Option<Ink> {
        self.figure.worn[slot as usize].map(|look| self.canvas.ink_of(look))
    }

    /// Both halves of an outline. `sway` moves each point by its height.
    fn outline(&self, half: &[(f32, f32)], sway: impl Fn(f32) -> Vec2) -> Vec<Vec2> {
        let mirrored = half[1..half.len() - 1].iter().rev().map(|&(x, y)| (-x, y));
        let points = half.iter().copied().chain(mirrored);
        points
            .map(|(x, y)| self.place(x, y) + sway(y) * self.unit)
            .collect()
    }

    /// On a dark rim, which parts it from whatever is behind.
    fn shape(&mut self, points: &[Vec2], fill: Ink, edge: Ink) {
        let stroke = self.stroke();
        self.canvas.closed_line(points, stroke * 2.6, BLACK);
        self.canvas.fan(points, fill);
        self.canvas.closed_line(points, stroke, edge);
    }

    fn bead(&mut self, x: f32, y: f32, radius: f32, ink: Ink) {
        let at = self.place(x, y);
        self.canvas
            .disc(at, radius * self.unit + self.stroke(), BLACK);
        self.canvas.disc(at, radius * self.unit, ink);
    }

    fn feet(&mut self, step: f32) {
        let boots = self.gear_ink(GearSlot::Feet);
        let radius = if boots.is_some() { 0.16 } else { 0.11 };
        for side in [-1.0, 1.0] {
            let ink = boots.unwrap_or(self.ink.mix(BLACK, 0.3));
            self.bead(side * 0.24, 0.86 + side * step * 0.11, radius, ink);
        }
    }

    fn cloak(&mut self) {
        let trail = self.figure.stride * -0.3 + RIGHT * (0.035 * (self.canvas.seconds * 1.7).sin());
        let points = self.outline(&CLOAK, |y| trail * y.max(0.0));
        self.shape(&points, BLACK.mix(self.ink, 0.3), self.ink);
        if let Some(ink) = self.gear_ink(GearSlot::Legs) {
            for hem in points[4..=8].windows(2) {
                self.canvas.line(hem[0], hem[1], self.unit * 0.13, ink);
            }
        }
        let breast = self.place(0.0, 0.22) + trail * (0.2 * self.unit);
        if let Some(ink) = self.gear_ink(GearSlot::Torso) {
            self.canvas
                .disc(breast, self.unit * 0.36, BLACK.mix(ink, 0.25));
            self.canvas
                .ring(breast, self.unit * 0.36, self.stroke(), ink);
        }
        let half = Vec2::splat(self.unit * 0.25);
        let ink = self.ink.mix(WHITE, 0.7);
        self.canvas
            .sprite(self.figure.emblem, breast, half, RIGHT, ink);
    }

    fn arms(&mut self, step: f32) {
        for side in [-1.0, 1.0] {
            if let Some(ink) = self.gear_ink(GearSlot::Arms) {
                let plate = [(0.3, -0.3), (0.62, -0.26), (0.72, 0.04), (0.44, 0.0)]
                    .map(|(x, y)| self.place(side * x, y));
                self.shape(&plate, BLACK.mix(ink, 0.55), ink);
            }
            if let Some(ink) = self.gear_ink(GearSlot::Hands) {
                self.bead(side * 0.62, 0.32 - side * step * 0.08, 0.13, ink);
            }
        }
    }

    fn hood(&mut self) {
        let lean = self.figure.stride * -0.5;
        let points = self.outline(&HOOD, |y| lean * (-0.8 - y).max(0.0));
        self.shape(&points, BLACK.mix(self.ink, 0.55), self.ink);
        let gaze = self.figure.gaze;
        let face = self.outline(&FACE, |_| gaze * 0.05);
        self.canvas.fan(&face, BLACK);
        self.canvas.closed_line(&face, 1.0, BLACK);
        let is_blinking = (self.canvas.seconds * 0.27).fract() > 0.965;
        let height = if is_blinking { 0.02 } else { 0.07 };
        for side in [-1.0, 1.0] {
            let eye = self.place(side * 0.125, -0.56) + gaze * (0.1 * self.unit);
            self.canvas.glow(eye, self.unit * 0.2, self.ink.fade(0.6));
            for part in [-0.5, 0.0, 0.5] {
                let along = Vec2::new(0.0, part * height * self.unit);
                self.canvas.disc(eye + along, self.unit * 0.06, WHITE);
            }
        }
        if let Some(look) = self.figure.worn[GearSlot::Head as usize] {
            let half = Vec2::splat(self.unit * 0.3);
            let ink = self.canvas.ink_of(look);
            self.canvas
                .solid_sprite(look, self.place(0.0, -1.06), half, RIGHT, ink);
        }
    }
}
