//! The rules that every attack, status and summon obeys, on both sides.

mod cover;
mod moves;
mod remains;
mod statuses;
