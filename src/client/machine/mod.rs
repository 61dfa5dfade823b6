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
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let open = match self.0.take() {
            Some(open) => open,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.0.insert(open))
    }

    pub fn copy(&mut self, text: &str) -> Result<(), String> {
        let copied = self.open().and_then(|clipboard| clipboard.set_text(text));
        copied.map_err(|error| error.to_string())
    }

    pub fn paste(&mut self) -> Result<String, String> {
        let text = self.open().and_then(arboard::Clipboard::get_text);
        text.map_err(|error| error.to_string())
    }
}
