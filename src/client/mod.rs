//! The window: controls, drawing, sound and screens. Only this folder knows of macroquad and quad-snd.

mod app;
mod art;
mod audio;
mod gpu;
mod hud;
mod input;
mod menus;
mod panels;
mod play;
mod probe;
mod rulebook;
mod scene;
mod seat;
mod shell;
mod symbols;
#[cfg(test)]
mod tests;
mod ui;
mod viewer;
mod window;

pub use app::Opening;
pub use window::open;
