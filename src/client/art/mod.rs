//! Drawing without a window: everything becomes quads from one atlas, which `gpu` then shows.

mod atlas;
mod canvas;
mod ink;
mod raster;
mod rect;

pub use atlas::{ATLAS_SIDE, Atlas, Blank, Glyph, Region};
pub use canvas::{Canvas, Quad, RIGHT};
pub use ink::{
    BLACK, CYAN, DIM, EDGE, GOLD, GREEN, GROUND, Ink, ORANGE, PANEL, PINK, RED, SKY, TEXT, VIOLET,
    WELL, WHITE, YELLOW,
};
pub use rect::Rect;
