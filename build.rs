//! Lets the game be built for Linux, and started there, without ALSA.

#![allow(clippy::disallowed_methods)]

use std::env;
use std::path::PathBuf;

fn main() {
    // include_dir does not notice new files by itself.
    for path in ["build.rs", "data", "assets/new_mod"] {
        println!("cargo::rerun-if-changed={path}");
    }
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        // quad-snd asks the linker for ALSA. It gets an empty archive, and `src/client/audio/alsa.rs` has the functions.
        let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
        std::fs::write(folder.join("libasound.a"), "!<arch>\n").expect("OUT_DIR is writable");
        // An earlier build put a copy of the real one here, which the linker would prefer.
        let _ = std::fs::remove_file(folder.join("libasound.so"));
        println!("cargo::rustc-link-search=native={}", folder.display());
    }
}
