//! Windows: what miniquad's window does that a game does not want, and what it leaves undone.

use super::TITLE;
use crate::base::Vec2;
use crate::client::input::keyboard::Legends;
use crate::client::input::{Input, LEFT_BUTTON, RIGHT_BUTTON};
use macroquad::miniquad;
use windows_sys::Win32::Foundation::{HWND, LPARAM};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture,
    SetCapture,
};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetSystemMetrics, IsWindowVisible, SM_CXSCREEN, SM_CYSCREEN,
};

#[derive(Default)]
pub struct Desktop {
    window: Option<HWND>,
    layout: Option<HKL>,
    has_captured_mouse: bool,
}

impl Desktop {
    pub fn connect() -> Desktop {
        Desktop::default()
    }

    pub fn first_title(&self) -> String {
        TITLE.into()
    }

    pub fn screen_size(&self) -> Option<Vec2> {
        // SAFETY: it takes and returns plain numbers.
        let [width, height] =
            [SM_CXSCREEN, SM_CYSCREEN].map(|side| unsafe { GetSystemMetrics(side) });
        Some(Vec2::new(width as f32, height as f32))
    }

    /// It is centred too, since miniquad leaves a window that was fullscreen in the corner.
    pub fn resize(&self, pixels: Vec2) {
        miniquad::window::set_window_size(pixels.x as u32, pixels.y as u32);
        let corner = (self.screen_size().unwrap_or(pixels) - pixels) * 0.5;
        miniquad::window::set_window_position(corner.x as u32, (corner.y * 0.5) as u32);
    }

    pub fn poll(&mut self, input: &mut Input) {
        if self.window.is_none() {
            self.window = own_window().inspect(|&window| adopt(window));
        }
        // SAFETY: it takes a plain number, and its result is only compared.
        let layout = unsafe { GetKeyboardLayout(0) };
        if self.layout.replace(layout) != Some(layout) {
            input.legends = Legends::read(typed_by);
        }
        // Without a capture, a button that is let go outside the window stays down.
        let is_dragging = !input.is_in_background()
            && [LEFT_BUTTON, RIGHT_BUTTON]
                .iter()
                .any(|&button| input.held.contains(button));
        if let Some(window) = self.window
            && is_dragging != self.has_captured_mouse
        {
            self.has_captured_mouse = is_dragging;
            // SAFETY: the window is this thread's, and outlives the frame loop.
            unsafe {
                if is_dragging {
                    SetCapture(window);
                } else {
                    ReleaseCapture();
                }
            }
        }
    }
}

fn adopt(window: HWND) {
    // An input method would pop up over the game whenever the player walked.
    miniquad::window::set_ime_enabled(false);
    // miniquad reads whatever is dropped on it, and aborts if that is a folder.
    // SAFETY: the window is this thread's, and outlives the frame loop.
    unsafe { DragAcceptFiles(window, 0) };
}

fn own_window() -> Option<HWND> {
    unsafe extern "system" fn note_if_visible(window: HWND, found: LPARAM) -> i32 {
        // SAFETY: `found` points to the caller's variable, which outlives the enumeration.
        unsafe {
            if IsWindowVisible(window) != 0 {
                *(found as *mut Option<HWND>) = Some(window);
            }
        }
        1
    }
    let mut found: Option<HWND> = None;
    // SAFETY: the callback writes only to `found`, and only before this call returns.
    unsafe {
        EnumThreadWindows(
            GetCurrentThreadId(),
            Some(note_if_visible),
            &raw mut found as LPARAM,
        )
    };
    found
}

fn typed_by(scan_code: u8) -> Option<char> {
    // SAFETY: it takes and returns plain numbers.
    let letter = unsafe {
        let key = MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK);
        MapVirtualKeyW(key, MAPVK_VK_TO_CHAR)
    };
    // The top bit marks a dead key.
    char::from_u32(letter & 0xffff)
}
