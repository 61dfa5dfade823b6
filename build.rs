//! Lets the game build on a Linux machine that has no ALSA development files.

#![allow(clippy::disallowed_methods)]

use std::{env, path::PathBuf};

fn main() {
    println!("cargo::rustc-check-cfg=cfg(silent)");
    // include_dir does not notice new files by itself.
    ["build.rs", "data", "assets/new_mod"]
        .iter()
        .for_each(|path| println!("cargo::rerun-if-changed={path}"));
    let is_native = env::var("HOST") == env::var("TARGET");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") || !is_native {
        return;
    }
    let multiarch = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let library_path = env::var_os("LIBRARY_PATH").unwrap_or_default();
    let folders = env::split_paths(&library_path)
        .chain([&multiarch, "/usr/lib64", "/usr/lib", "/usr/local/lib"].map(PathBuf::from));
    match folders
        .map(|folder| folder.join("libasound.so.2"))
        .find(|library| library.exists())
    {
        // The linker wants the name `libasound.so`, which only the development package provides.
        Some(library) => {
            let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
            std::fs::copy(library, folder.join("libasound.so")).expect("OUT_DIR is writable");
            println!("cargo::rustc-link-search=native={}", folder.display());
        }
        None => {
            println!("cargo::rustc-cfg=silent");
            println!(
                "cargo::warning=ALSA (libasound.so.2) is not installed, so Orbward is being built without sound"
            );
        }
    }
}
