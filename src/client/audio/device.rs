//! The sound card, through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams};
use std::sync::atomic::{AtomicBool, Ordering};

pub use quad_snd::Sound as Clip;

static FAILED: AtomicBool = AtomicBool::new(false);

/// With no device, quad-snd's thread panics. The panic hook asks here, and the game goes on in silence.
pub fn is_mixer_panic(file: &str) -> bool {
    let is_mixer = file.contains("quad-snd");
    FAILED.fetch_or(is_mixer, Ordering::Relaxed);
    is_mixer
}

pub struct Device(AudioContext);

impl Device {
    pub fn open() -> Device {
        Device(AudioContext::new())
    }

    pub fn works(&self) -> bool {
        !FAILED.load(Ordering::Relaxed)
    }

    pub fn load(&self, file: &[u8]) -> Clip {
        Clip::load(&self.0, file)
    }

    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) {
        clip.play(&self.0, PlaySoundParams { looped, volume });
    }

    pub fn set_volume(&self, clip: &Clip, volume: f32) {
        clip.set_volume(&self.0, volume);
    }

    pub fn forget(&self, clip: &Clip) {
        clip.stop(&self.0);
        clip.delete(&self.0);
    }
}
