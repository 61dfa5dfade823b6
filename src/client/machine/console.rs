//! On Windows the program has no console of its own, so that a double click opens only the game.

pub struct Console {
    /// It was started from a terminal, or with its messages sent somewhere.
    #[cfg(windows)]
    is_read: bool,
}

#[cfg(not(windows))]
impl Console {
    pub fn join() -> Console {
        Console {}
    }

    pub fn alert_if_absent(&self, _message: &str) {}
}

#[cfg(windows)]
impl Console {
    /// Prints to the terminal that started the program, if one did.
    pub fn join() -> Console {
        use windows_sys::Win32::System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
        };
        // SAFETY: both take plain numbers, and the handle is only compared.
        let errors = unsafe {
            AttachConsole(ATTACH_PARENT_PROCESS);
            GetStdHandle(STD_ERROR_HANDLE)
        };
        Console {
            is_read: !errors.is_null(),
        }
    }

    /// Shows a message in a box, if nobody would see it printed.
    pub fn alert_if_absent(&self, message: &str) {
        use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
        if self.is_read {
            return;
        }
        let [message, title] =
            [message, super::TITLE].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(
                std::ptr::null_mut(),
                message.as_ptr(),
                title.as_ptr(),
                MB_ICONERROR,
            )
        };
    }
}
