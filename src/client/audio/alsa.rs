//! The functions of ALSA that quad-snd calls, passed on to a library that is loaded when the first is needed.
//!
//! Linked in the usual way, the game would not start on a machine without ALSA. `build.rs` gives the linker an empty
//! library in its place. quad-snd takes any error for a missing device, and panics on its own thread.

use libloading::Library;
use std::cell::Cell;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

/// A device, or a set of its parameters.
type Handle = *mut c_void;

const NO_SUCH_DEVICE: c_int = -19;

static ALSA: LazyLock<Option<Library>> = LazyLock::new(|| {
    extern "C" fn ignore() {}
    // SAFETY: loading ALSA runs nothing that needs care, and a C function may ignore its arguments.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        // It would print a page of complaints at every attempt to open a device.
        let set_handler =
            library.get::<unsafe extern "C" fn(extern "C" fn())>(b"snd_lib_error_set_handler");
        set_handler.ok()?(ignore);
        Some(library)
    }
});

thread_local! {
    /// A write on this thread has failed for good. quad-snd would go on writing, as fast as it could.
    static IS_BROKEN: Cell<bool> = const { Cell::new(false) };
}

/// Calls the function of that name in ALSA, or fails as it would with no device.
macro_rules! call {
    ($name:ident($($argument:ident: $type:ty),*) -> $result:ty) => {{
        type Function = unsafe extern "C" fn($($type),*) -> $result;
        let name = stringify!($name).as_bytes();
        // SAFETY: the signature is ALSA's own, and the arguments are those that quad-snd meant for it.
        unsafe {
            match ALSA.as_ref().and_then(|alsa| alsa.get::<Function>(name).ok()) {
                Some(function) => function($($argument),*),
                None => <$result>::from(NO_SUCH_DEVICE),
            }
        }
    }};
}

/// The two that free something return nothing, so their result means nothing and quad-snd never reads it.
macro_rules! pass_on {
    ($($name:ident($($argument:ident: $type:ty),*);)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),*) -> c_int {
            call!($name($($argument: $type),*) -> c_int)
        }
    )*};
}

pass_on! {
    snd_pcm_open(device: *mut Handle, name: *const c_char, stream: c_uint, mode: c_int);
    snd_pcm_prepare(device: Handle);
    snd_pcm_recover(device: Handle, error: c_int, is_silent: c_int);
    snd_pcm_hw_params(device: Handle, parameters: Handle);
    snd_pcm_hw_params_malloc(parameters: *mut Handle);
    snd_pcm_hw_params_free(parameters: Handle);
    snd_pcm_hw_params_any(device: Handle, parameters: Handle);
    snd_pcm_hw_params_set_access(device: Handle, parameters: Handle, access: c_uint);
    snd_pcm_hw_params_set_format(device: Handle, parameters: Handle, format: c_int);
    snd_pcm_hw_params_set_buffer_size(device: Handle, parameters: Handle, frames: c_ulong);
    snd_pcm_hw_params_set_channels(device: Handle, parameters: Handle, channels: c_uint);
    snd_pcm_hw_params_set_rate_near(device: Handle, parameters: Handle, rate: *mut c_uint, side: *mut c_int);
    snd_pcm_sw_params(device: Handle, parameters: Handle);
    snd_pcm_sw_params_malloc(parameters: *mut Handle);
    snd_pcm_sw_params_free(parameters: Handle);
    snd_pcm_sw_params_current(device: Handle, parameters: Handle);
    snd_pcm_sw_params_set_start_threshold(device: Handle, parameters: Handle, frames: c_ulong);
}

fn recovers(device: Handle, error: c_int) -> bool {
    let is_silent = 1;
    call!(snd_pcm_recover(device: Handle, error: c_int, is_silent: c_int) -> c_int) >= 0
}

/// An underrun or a suspend is mended here. After anything worse the device is closed, so that it can be opened anew.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_wait(device: Handle, timeout: c_int) -> c_int {
    if !IS_BROKEN.get() {
        let result = call!(snd_pcm_wait(device: Handle, timeout: c_int) -> c_int);
        if result >= 0 || recovers(device, result) {
            return 1;
        }
    }
    call!(snd_pcm_close(device: Handle) -> c_int);
    NO_SUCH_DEVICE
}

/// It always says that all was written, since quad-snd would print its own remark on standard output.
#[unsafe(no_mangle)]
unsafe extern "C" fn snd_pcm_writei(
    device: Handle,
    samples: *const c_void,
    frames: c_ulong,
) -> c_long {
    let written =
        call!(snd_pcm_writei(device: Handle, samples: *const c_void, frames: c_ulong) -> c_long);
    if written < 0 && !recovers(device, written as c_int) {
        IS_BROKEN.set(true);
    }
    frames as c_long
}
