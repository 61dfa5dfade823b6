//! Towers and their parts.

mod bases;
mod formulas;
mod foundations;
mod fusing;
mod growth;
mod heads;
mod large_steps;
mod links;
mod mixtures;
mod proc_limits;
mod procs_control;
mod procs_harm;
mod properties_aim;
mod properties_pace;
mod rebuilding_all;
mod rich_deposits;
mod stat_modules;
mod targeting;
