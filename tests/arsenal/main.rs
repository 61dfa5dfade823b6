//! Towers and their parts, tried through scenario files.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[path = "../common/mod.rs"]
mod common;

mod growth;
mod heads;
mod mixtures;
mod modules;
mod procs_control;
mod procs_harm;
mod properties_aim;
mod properties_pace;
mod targeting;
mod trial;
