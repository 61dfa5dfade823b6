//! What differs from one machine to the next, and what the window's library gets wrong about it.

mod console;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod desktop;
mod gamepads;
mod pacing;

pub use console::Console;
pub use desktop::Desktop;
pub use gamepads::Gamepads;
pub use pacing::Pacing;

const TITLE: &str = "Orbward";

/// On X11 what was copied lasts only as long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        let clipboard = match &mut self.0 {
            Some(open) => open,
            None => self
                .0
                .insert(arboard::Clipboard::new().map_err(|error| error.to_string())?),
        };
        clipboard.set_text(text).map_err(|error| error.to_string())
    }
}
