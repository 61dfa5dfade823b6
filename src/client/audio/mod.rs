//! Sound: effects within a fixed headroom, and music whose layers follow the pressure and the orb's light.

#[cfg(target_os = "linux")]
mod alsa;
mod device;
mod effects;
mod headroom;
mod music;
mod recording;
mod synth;

pub use device::is_mixer_panic;
pub use music::Mood;

use crate::base::Id;
use crate::client::symbols::Note;
use crate::content::{Content, Sound};
use crate::runner::terminal::warn;
use crate::store::Settings;
use device::Device;
use effects::SoundEffects;
use music::Music;

/// The seconds between two looks for a device, or for a change of device.
const LOOK_EVERY: f32 = 2.0;
/// A mixer that has lasted this many seconds has found its device, and is worth making music for.
const TRIAL: f32 = 0.25;
/// The music dips for a warning that is louder than this.
const NEAR: f32 = 0.9;

pub struct Audio {
    is_wanted: bool,
    device: Option<Device>,
    seconds_open: f32,
    seconds_to_next_look: f32,
    has_warned: bool,
    /// What the clips were made from.
    content: Option<&'static Content>,
    effects: SoundEffects,
    music: Music,
}

impl Audio {
    pub fn new(wanted: bool) -> Audio {
        Audio {
            is_wanted: wanted,
            device: None,
            seconds_open: 0.0,
            seconds_to_next_look: 0.0,
            has_warned: false,
            content: None,
            effects: SoundEffects::new(),
            music: Music::default(),
        }
    }

    /// Lets go of a device that has gone, and keeps looking for another.
    fn tend_device(&mut self, dt: f32) {
        self.seconds_open += dt;
        self.seconds_to_next_look -= dt;
        if self.device.take_if(|device| !device.is_mixing()).is_some() && !self.has_warned {
            self.has_warned = true;
            warn("note: there is no sound device, so the game is silent until one appears");
        }
        if !self.is_wanted || self.seconds_to_next_look > 0.0 {
            return;
        }
        self.seconds_to_next_look = LOOK_EVERY;
        // A mixer cannot be stopped, but it can be left with nothing to play.
        if let Some(old) = self.device.take_if(|device| device.is_outdated()) {
            self.effects.forget_clips(&old);
            self.music.stop(&old);
        }
        if self.device.is_none() {
            self.device = Device::open();
            self.seconds_open = 0.0;
            self.content = None;
            self.effects = SoundEffects::new();
            self.music = Music::default();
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
        self.tend_device(dt);
        let Some(device) = &self.device else {
            return;
        };
        if self.seconds_open <= TRIAL {
            return;
        }
        if self.content.is_none_or(|old| !old.is_same_as(content)) {
            self.effects.forget_clips(device);
            self.music.change_to(content, mood.piece);
            self.content = Some(content);
        }
        let level = |percent: u32| (settings.volume.min(100) * percent.min(100)) as f32 / 10_000.0;
        let effects_level = level(settings.effects_volume);
        if let Some(note) = note {
            self.effects.play_note(device, content, note, effects_level);
        }
        let is_urgent = |&(id, loudness): &(Id<Sound>, f32)| {
            loudness > NEAR && content.sounds.get(id).is_some_and(|sound| sound.urgent)
        };
        if sounds.iter().any(is_urgent) {
            self.music.duck();
        }
        self.effects
            .play_frame(device, content, sounds, effects_level, dt);
        let music_level = level(settings.music_volume);
        self.music.mix(device, content, mood, music_level, dt);
    }
}
