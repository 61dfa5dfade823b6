//! Towers and their parts.

mod bases;
mod formulas;
mod growth;
mod heads;
mod mixtures;
mod proc_limits;
mod procs_control;
mod procs_harm;
mod properties_aim;
mod properties_pace;
mod stat_modules;
mod targeting;
