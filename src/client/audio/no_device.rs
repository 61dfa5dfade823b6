//! What stands for the sound card in a build on a machine without ALSA.

pub struct Clip;
pub struct Device;

pub fn is_mixer_panic(_file: &str) -> bool {
    false
}

impl Device {
    pub fn open() -> Device {
        eprintln!("note: this build has no sound, since ALSA was not installed when it was made");
        Device
    }

    pub fn works(&self) -> bool {
        false
    }

    pub fn load(&self, _file: &[u8]) -> Clip {
        Clip
    }

    pub fn play(&self, _clip: &Clip, _volume: f32, _looped: bool) {}

    pub fn set_volume(&self, _clip: &Clip, _volume: f32) {}

    pub fn forget(&self, _clip: &Clip) {}
}
