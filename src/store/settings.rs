//! The player's settings.

use super::UserData;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    format: u32,
    /// These are all percentages.
    pub volume: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub interface_scale: u32,
    pub bloom: u32,
    pub shake: u32,
    pub flashes: u32,
    pub particles: u32,
    pub damage_numbers: u32,
    pub game_speed: u32,

    pub fullscreen: bool,
    pub frame_cap: u32,
    pub palette: Palette,
    pub pause_unfocused: bool,
    /// Holding a card or pinning the side bar slows time to a quarter.
    pub slow_while_placing: bool,
    pub time_in_panels: PanelTime,
    /// The key for each action that was rebound.
    pub keys: BTreeMap<String, String>,
    /// `keys` are named by where they are on a US keyboard. The first release on Linux named them by what they type.
    pub keys_by_place: bool,
    /// The gamepad's button for each action that was rebound.
    pub pad_buttons: BTreeMap<String, String>,
    /// The ids of the mods that are switched on.
    pub mods: BTreeSet<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Palette {
    Usual,
    RedGreen,
    BlueYellow,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum PanelTime {
    Stop,
    Slow,
    Run,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: Settings::FORMAT,
            volume: 80,
            effects_volume: 100,
            music_volume: 70,
            interface_scale: 100,
            bloom: 60,
            shake: 100,
            flashes: 100,
            particles: 100,
            damage_numbers: 100,
            game_speed: 100,
            fullscreen: false,
            frame_cap: 144,
            palette: Palette::Usual,
            pause_unfocused: true,
            slow_while_placing: true,
            time_in_panels: PanelTime::Stop,
            keys: BTreeMap::new(),
            keys_by_place: false,
            pad_buttons: BTreeMap::new(),
            mods: BTreeSet::new(),
        }
    }
}

impl UserData for Settings {
    const FILE: &str = "settings.ron";
    const FORMAT: u32 = 1;

    fn set_format(&mut self, format: u32) {
        self.format = format;
    }
}
