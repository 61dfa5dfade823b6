//! The sound card, through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams};
use std::sync::atomic::{AtomicUsize, Ordering};

pub use quad_snd::Sound as Clip;

static MIXER_PANICS: AtomicUsize = AtomicUsize::new(0);

/// With no device, or once its device has gone, quad-snd panics. The panic hook asks here, and the game goes on.
pub fn is_mixer_panic(file: &str) -> bool {
    let is_mixer = file.contains("quad-snd");
    MIXER_PANICS.fetch_add(is_mixer.into(), Ordering::Relaxed);
    is_mixer
}

/// On Windows a mixer whose device has gone only falls silent, so any change in their number is taken for that.
#[cfg(windows)]
fn outputs() -> u32 {
    // SAFETY: it takes nothing, and returns a plain number.
    unsafe { windows_sys::Win32::Media::Audio::waveOutGetNumDevs() }
}

#[cfg(not(windows))]
fn outputs() -> u32 {
    0
}

pub struct Device {
    context: AudioContext,
    panics_before: usize,
    outputs: u32,
}

impl Device {
    /// On macOS a missing device panics here. Elsewhere that comes a moment later, on the mixer's thread.
    pub fn open() -> Option<Device> {
        let panics_before = MIXER_PANICS.load(Ordering::Relaxed);
        Some(Device {
            outputs: outputs(),
            context: std::panic::catch_unwind(AudioContext::new).ok()?,
            panics_before,
        })
    }

    pub fn is_mixing(&self) -> bool {
        MIXER_PANICS.load(Ordering::Relaxed) == self.panics_before
    }

    /// This is too slow to ask in every frame.
    pub fn is_outdated(&self) -> bool {
        outputs() != self.outputs
    }

    pub fn load(&self, file: &[u8]) -> Clip {
        Clip::load(&self.context, file)
    }

    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) {
        clip.play(&self.context, PlaySoundParams { looped, volume });
    }

    pub fn set_volume(&self, clip: &Clip, volume: f32) {
        clip.set_volume(&self.context, volume);
    }

    pub fn forget(&self, clip: &Clip) {
        clip.stop(&self.context);
        clip.delete(&self.context);
    }
}
