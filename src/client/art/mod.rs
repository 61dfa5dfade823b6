//! Drawing without a window: everything becomes quads from one atlas, which `gpu` then shows.

mod atlas;
mod canvas;
mod ink;
mod raster;
mod rect;

pub use {atlas::*, canvas::*, ink::*, rect::*};
