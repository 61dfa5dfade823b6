//! The window: controls, drawing, sound and screens. Only this folder knows of macroquad and quad-snd.

mod app;
mod art;
mod audio;
mod boss_figure;
mod gpu;
mod hud;
mod input;
mod interaction;
mod keeper_figure;
mod land_inks;
mod machine;
mod menus;
mod navigation;
mod notices;
mod panels;
mod play;
mod probe;
mod rewards;
mod rulebook;
mod scene;
mod shell;
mod symbols;
#[cfg(test)]
mod tests;
mod typed;
mod ui;
mod viewer;
mod window;
mod wording;

pub use app::Opening;
pub use machine::Console;
pub use navigation::fresh_seed;
pub use window::open;
