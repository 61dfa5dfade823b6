//! Sound: effects within a fixed headroom, and music whose layers follow the pressure and the orb's light.

#[cfg_attr(silent, path = "no_device.rs")]
mod device;
mod effects;
mod music;
mod recording;
mod synth;

pub use device::is_mixer_panic;
pub use music::Mood;

use crate::base::Id;
use crate::client::symbols::Note;
use crate::content::{Content, Sound};
use crate::store::Settings;
use device::Device;
use effects::SoundEffects;
use music::Music;

pub struct Audio {
    device: Option<Device>,
    /// What the clips were made from.
    content: Option<&'static Content>,
    effects: SoundEffects,
    music: Music,
}

impl Audio {
    pub fn new(wanted: bool) -> Audio {
        Audio {
            device: wanted.then(Device::open),
            content: None,
            effects: SoundEffects::new(),
            music: Music::default(),
        }
    }

    /// Plays a frame's sounds, each with its loudness from 0 to 1, and moves the music toward the mood.
    pub fn play(
        &mut self,
        content: &'static Content,
        sounds: Vec<(Id<Sound>, f32)>,
        note: Option<Note>,
        mood: Mood,
        settings: &Settings,
        dt: f32,
    ) {
        self.device.take_if(|device| !device.works());
        let Some(device) = &self.device else {
            return;
        };
        if self.content.is_none_or(|old| !std::ptr::eq(old, content)) {
            self.effects.forget_clips(device);
            self.music.restart(device, content);
            self.content = Some(content);
        }
        let level = |percent: u32| (settings.volume.min(100) * percent.min(100)) as f32 / 10_000.0;
        let effects_level = level(settings.effects_volume);
        if let Some(note) = note {
            self.effects.play_note(device, content, note, effects_level);
        }
        self.effects
            .play_frame(device, content, sounds, effects_level, dt);
        let music_level = level(settings.music_volume);
        self.music.mix(device, content, mood, music_level, dt);
    }
}
