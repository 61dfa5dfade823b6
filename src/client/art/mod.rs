//! Drawing without a window: everything becomes quads from one atlas, which `gpu` then shows.

mod atlas;
mod canvas;
mod ink;
mod lights;
mod raster;
mod rect;

pub use atlas::{ATLAS_SIDE, Atlas, Blank, Finish, Glyph, Region, shade_at};
pub use canvas::{Canvas, Quad, RIGHT};
pub use ink::{
    BLACK, CYAN, DIM, EDGE, GOLD, GREEN, GROUND, HOSTILE, Ink, ORANGE, OWN_FIRE, PANEL, PINK, RED,
    SKY, TEXT, VIOLET, WELL, WHITE, YELLOW,
};
pub use rect::Rect;
