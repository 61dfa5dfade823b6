//! X11. miniquad names a key by what it types in the first layout, and drops it if that is not Latin. So a second
//! connection listens to the same window, for where each key is.

use super::TITLE;
use crate::base::Vec2;
use crate::client::input::Input;
use crate::client::input::keyboard::{Legends, typing_block};
use macroquad::miniquad;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// X11's key codes are the scan codes, moved up by this much.
const FIRST_KEY_CODE: u8 = 8;
/// A window manager puts a window inside this many of its own, at most.
const DEEPEST_WINDOW: u32 = 4;

/// With no connection the window cannot open either, and that is what is reported.
pub struct Desktop(Option<Server>);

struct Server {
    connection: RustConnection,
    screen: usize,
    /// miniquad does not say which window is its own, so it opens under a title that no other has.
    first_title: String,
    has_found_window: bool,
}

impl Desktop {
    pub fn connect() -> Desktop {
        let server = |(connection, screen): (RustConnection, usize)| Server {
            first_title: format!("{TITLE} {:x}", connection.setup().resource_id_base),
            connection,
            screen,
            has_found_window: false,
        };
        Desktop(x11rb::connect(None).ok().map(server))
    }

    pub fn first_title(&self) -> String {
        self.0
            .as_ref()
            .map_or(TITLE.into(), |server| server.first_title.clone())
    }

    pub fn screen_size(&self) -> Option<Vec2> {
        let server = self.0.as_ref()?;
        let screen = &server.connection.setup().roots[server.screen];
        Some(Vec2::new(
            screen.width_in_pixels.into(),
            screen.height_in_pixels.into(),
        ))
    }

    pub fn resize(&self, pixels: Vec2) {
        miniquad::window::set_window_size(pixels.x as u32, pixels.y as u32);
    }

    pub fn poll(&mut self, input: &mut Input) {
        if let Some(server) = &mut self.0 {
            input.has_keys_by_place = server.poll(input).is_ok() && server.has_found_window;
        }
    }
}

impl Server {
    fn poll(&mut self, input: &mut Input) -> Result<(), ReplyError> {
        let root = self.connection.setup().roots[self.screen].root;
        if !self.has_found_window
            && let Some(window) = self.find_window(root, DEEPEST_WINDOW)
        {
            self.adopt(window)?;
            input.legends = self.legends()?;
            self.has_found_window = true;
        }
        let mut events = Vec::new();
        while let Some(event) = self.connection.poll_for_event()? {
            events.push(event);
        }
        for (place, event) in events.iter().enumerate() {
            match (event, events.get(place + 1)) {
                // A key that repeats is released and pressed again in the same instant.
                (Event::KeyRelease(up), Some(Event::KeyPress(down)))
                    if (up.detail, up.time) == (down.detail, down.time) => {}
                (Event::KeyRelease(key), _) => {
                    if let Some(name) = name_of(key.detail) {
                        input.release(&name);
                    }
                }
                (Event::KeyPress(key), _) => {
                    if let Some(name) = name_of(key.detail) {
                        input.press(&name);
                    }
                }
                (Event::MappingNotify(_), _) => input.legends = self.legends()?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Other programs' windows may close while they are being asked, which only means that they are not the one.
    fn find_window(&self, window: Window, depth: u32) -> Option<Window> {
        let title =
            self.connection
                .get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 16);
        if title.ok()?.reply().ok()?.value == self.first_title.as_bytes() {
            return Some(window);
        }
        let deeper = depth.checked_sub(1)?;
        let tree = self.connection.query_tree(window).ok()?.reply().ok()?;
        let mut topmost_first = tree.children.into_iter().rev();
        topmost_first.find_map(|child| self.find_window(child, deeper))
    }

    /// Listens to its keys, and gives it its real title.
    fn adopt(&self, window: Window) -> Result<(), ReplyError> {
        let keys = ChangeWindowAttributesAux::new()
            .event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        self.connection
            .change_window_attributes(window, &keys)?
            .check()?;
        let atom = |name: &str| -> Result<u32, ReplyError> {
            Ok(self
                .connection
                .intern_atom(false, name.as_bytes())?
                .reply()?
                .atom)
        };
        for (property, encoding) in [
            ("WM_NAME", "STRING"),
            ("WM_ICON_NAME", "STRING"),
            ("_NET_WM_NAME", "UTF8_STRING"),
            ("_NET_WM_ICON_NAME", "UTF8_STRING"),
        ] {
            let title = TITLE.as_bytes();
            self.connection
                .change_property8(
                    PropMode::REPLACE,
                    window,
                    atom(property)?,
                    atom(encoding)?,
                    title,
                )?
                .check()?;
        }
        Ok(())
    }

    fn legends(&self) -> Result<Legends, ReplyError> {
        let count = u8::MAX - FIRST_KEY_CODE;
        let mapping = self
            .connection
            .get_keyboard_mapping(FIRST_KEY_CODE, count)?
            .reply()?;
        Ok(Legends::read(|scan_code| {
            let place = usize::from(scan_code) * usize::from(mapping.keysyms_per_keycode);
            // The symbols of Latin-1 are their own characters.
            let symbol = *mapping.keysyms.get(place)?;
            u8::try_from(symbol).ok().map(char::from)
        }))
    }
}

fn name_of(key_code: u8) -> Option<String> {
    typing_block()
        .find(|(scan_code, _)| scan_code + FIRST_KEY_CODE == key_code)
        .map(|(_, name)| name)
}
