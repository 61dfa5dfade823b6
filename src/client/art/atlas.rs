//! One texture for every shape and letter. Each is baked when first drawn, at about the size that it is drawn.

use super::raster::{MARGIN, rasterise, rasterise_solid};
use crate::base::{Id, Vec2};
use crate::content::{Content, Look, Picture};
use std::collections::HashMap;

pub const ATLAS_SIDE: usize = 2048;
const SIZES: [usize; 6] = [24, 40, 64, 104, 168, 256];
const BLANKS: usize = Blank::Shade as usize + 1;
/// The share of `Blank::Shade`'s radius that is wholly clear.
const SHADE_CLEARING: f32 = 0.3;

/// From 0 to 1: how opaque `Blank::Shade` is at a share of its radius.
pub fn shade_at(distance: f32) -> f32 {
    let depth = ((distance - SHADE_CLEARING) / (1.0 - SHADE_CLEARING)).clamp(0.0, 1.0);
    depth * depth * (3.0 - 2.0 * depth)
}

/// Left, top, right and bottom, from 0 to 1.
pub type Region = [f32; 4];

/// The plain shapes that panels, lines and lights are made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    Solid,
    Disc,
    Glow,
    /// Soft across its height and even along its length.
    Beam,
    /// A thin ring, for the small ones that come in crowds.
    Hoop,
    /// Clear in the middle, and opaque from its rim to its corners.
    Shade,
}

/// How a look's strokes are baked.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// They glow, and what is behind shows through.
    Neon,
    /// They bound a body with a dark rim, so that each one of a crowd keeps its outline.
    Solid,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub region: Region,
    pub offset: Vec2,
    pub size: Vec2,
}

/// Pixels that the texture does not have yet.
pub struct Patch {
    pub place: [usize; 4],
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Clone)]
struct BakedLook {
    side: usize,
    frame: u32,
    finish: Finish,
    region: Region,
}

/// A row of the texture, which fills from the left with pictures of about one height.
struct Shelf {
    top: usize,
    height: usize,
    filled: usize,
}

pub struct Atlas {
    font: fontdue::Font,
    /// By the look's symbol, then by size and frame.
    looks: Vec<Vec<BakedLook>>,
    blanks: [Option<Region>; BLANKS],
    corners: HashMap<(u32, u32), Region>,
    glyphs: HashMap<(char, u32), Glyph>,
    shelves: Vec<Shelf>,
    pub patches: Vec<Patch>,
    /// Something did not fit. It is baked again after the next `clear`.
    pub is_full: bool,
}

impl Default for Atlas {
    fn default() -> Atlas {
        let font = fontdue::Font::from_bytes(ttf_inter::REGULAR, Default::default())
            .expect("the built-in font is sound");

        Atlas {
            font,
            looks: Vec::new(),
            blanks: [None; BLANKS],
            corners: HashMap::new(),
            glyphs: HashMap::new(),
            shelves: Vec::new(),
            patches: Vec::new(),
            is_full: false,
        }
    }
}

impl Atlas {
    pub fn clear(&mut self) {
        self.looks.clear();
        self.blanks = [None; BLANKS];
        self.corners.clear();
        self.glyphs.clear();
        self.shelves.clear();
        self.patches.clear();
        self.is_full = false;
    }

    /// Every picture gets a clear border, so that filtering never picks up its neighbour.
    fn add(
        &mut self,
        width: usize,
        height: usize,
        pixel: impl Fn(usize, usize) -> [u8; 4],
    ) -> Region {
        let w = width + 2;
        let h = height + 2;
        let fitting = self.shelves.iter().position(|shelf| {
            (h..=h + h / 3 + 2).contains(&shelf.height) && shelf.filled + w <= ATLAS_SIDE
        });
        let top = self
            .shelves
            .last()
            .map_or(0, |shelf| shelf.top + shelf.height);
        if fitting.is_none() && top + h > ATLAS_SIDE {
            self.is_full = true;
            return [0.0; 4];
        }
        let shelf = fitting.unwrap_or_else(|| {
            self.shelves.push(Shelf {
                top,
                height: h,
                filled: 0,
            });
            self.shelves.len() - 1
        });
        let shelf = &mut self.shelves[shelf];
        let x = shelf.filled;
        let y = shelf.top;
        shelf.filled += w;
        let bordered = |n: usize| {
            if (1..=width).contains(&(n % w)) && (1..=height).contains(&(n / w)) {
                pixel(n % w - 1, n / w - 1)
            } else {
                [0; 4]
            }
        };
        self.patches.push(Patch {
            place: [x, y, w, h],
            pixels: (0..w * h).map(bordered).collect(),
        });
        [x + 1, y + 1, x + 1 + width, y + 1 + height].map(|edge| edge as f32 / ATLAS_SIDE as f32)
    }

    /// A white square whose opacity is given for each point from −1 to 1.
    fn add_field(&mut self, side: usize, opacity: impl Fn(Vec2) -> f32) -> Region {
        let place = |n: usize| (n as f32 + 0.5) / side as f32 * 2.0 - 1.0;
        self.add(side, side, |x, y| {
            [(opacity(Vec2::new(place(x), place(y))).clamp(0.0, 1.0) * 255.0) as u8; 4]
        })
    }

    pub fn blank(&mut self, blank: Blank) -> Region {
        if let Some(region) = self.blanks[blank as usize] {
            return region;
        }
        let [left, top, right, bottom] = match blank {
            Blank::Solid => self.add_field(4, |_| 1.0),
            Blank::Disc => self.add_field(48, |at| (1.0 - at.length()) * 16.0),
            Blank::Glow => self.add_field(96, |at| (1.0 - at.length()).max(0.0).powi(2)),
            Blank::Beam => self.add_field(16, |at| (1.0 - at.y.abs()) * 2.0),
            Blank::Hoop => self.add_field(64, |at| (0.085 - (at.length() - 0.9).abs()) * 24.0),
            Blank::Shade => self.add_field(192, |at| shade_at(at.length())),
        };
        let texel = 1.0 / ATLAS_SIDE as f32;
        let across = (left + right) / 2.0;
        let down = (top + bottom) / 2.0;
        *self.blanks[blank as usize].insert(match blank {
            Blank::Solid => [across, down, across, down],
            Blank::Beam => [across, top, across, bottom],
            // Its edge must not blend with the clear border.
            Blank::Shade => [left + texel, top + texel, right - texel, bottom - texel],
            _ => [left, top, right, bottom],
        })
    }

    /// A disc or a ring, pixel for pixel, whose quarters are the corners of rounded boxes.
    pub fn corner(&mut self, radius: u32, thickness: u32) -> Region {
        if !self.corners.contains_key(&(radius, thickness)) {
            let depth = |at: Vec2| (1.0 - at.length()) * radius as f32;
            let region = self.add_field(2 * radius as usize, |at| {
                (depth(at) + 0.5).min(thickness as f32 + 0.5 - depth(at))
            });
            self.corners.insert((radius, thickness), region);
        }
        self.corners[&(radius, thickness)]
    }

    /// A look's region, and how many times its own radius the region spans.
    pub fn look(
        &mut self,
        content: &Content,
        id: Id<Look>,
        finish: Finish,
        radius: f32,
        seconds: f32,
    ) -> Option<(Region, f32)> {
        let look = content.looks.get(id)?;
        let index = id.symbol().index();
        let span = if look.picture.is_some() { 1.0 } else { MARGIN };
        let side = SIZES
            .into_iter()
            .find(|&side| side as f32 >= radius * span * 1.8)
            .unwrap_or(SIZES[SIZES.len() - 1]);
        let frame = (seconds * look.frames_per_second.0) as u32 % look.frames.0;
        if let Some(baked) = self.looks.get(index).and_then(|sizes| {
            sizes
                .iter()
                .find(|baked| baked.side == side && baked.frame == frame && baked.finish == finish)
        }) {
            return Some((baked.region, span));
        }
        let region = match look
            .picture
            .and_then(|file| Picture::decode(content.sources.asset(file.as_str())?).ok())
        {
            Some(picture) => {
                self.add_picture(&picture, side, frame as usize, look.frames.0 as usize)
            }
            None if finish == Finish::Solid => {
                let pixels = rasterise_solid(look, side);
                self.add(side, side, |x, y| pixels[y * side + x])
            }
            None => {
                let opacity = rasterise(look, side);
                self.add(side, side, |x, y| [opacity[y * side + x]; 4])
            }
        };
        self.looks
            .resize(self.looks.len().max(index + 1), Vec::new());
        self.looks[index].push(BakedLook {
            side,
            frame,
            finish,
            region,
        });
        Some((region, span))
    }

    fn add_picture(
        &mut self,
        picture: &Picture,
        side: usize,
        frame: usize,
        frames: usize,
    ) -> Region {
        let width = picture.width / frames;
        self.add(side, side, |x, y| {
            let [red, green, blue, alpha] = picture.pixels
                [y * picture.height / side * picture.width + frame * width + x * width / side];
            [red, green, blue, 255]
                .map(|channel| (u32::from(channel) * u32::from(alpha) / 255) as u8)
        })
    }

    pub fn glyph(&mut self, letter: char, size: u32) -> Glyph {
        if let Some(&glyph) = self.glyphs.get(&(letter, size)) {
            return glyph;
        }
        let (metrics, coverage) = self.font.rasterize(letter, size as f32);
        let region = self.add(metrics.width, metrics.height, |x, y| {
            [coverage[y * metrics.width + x]; 4]
        });
        let width = metrics.width as f32;
        let height = metrics.height as f32;
        let glyph = Glyph {
            region,
            offset: Vec2::new(metrics.xmin as f32, -height - metrics.ymin as f32),
            size: Vec2::new(width, height),
        };
        *self.glyphs.entry((letter, size)).or_insert(glyph)
    }

    pub fn advance(&self, letter: char, size: f32) -> f32 {
        self.font.metrics(letter, size).advance_width
    }

    pub fn width_of(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.advance(letter, size)).sum()
    }
}
