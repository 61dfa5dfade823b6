//! The music: loops that all play at once, each faded in or out by the mood.

use super::device::{Clip, Device};
use super::synth;
use crate::content::{Content, Cue, MusicLayer};
use std::sync::mpsc;

/// The peaks of all the layers add up to no more than this.
const HEADROOM: f32 = 0.42;
/// In volume a second.
const FADE_RATE: f32 = 0.4;

/// A layer fades out over this much of the light, down to the light that it needs.
const THINNING: f32 = 0.15;

/// What the music should answer to.
#[derive(Clone, Copy)]
pub struct Mood {
    pub pressure: f32,
    pub boss: bool,
    pub light: f32,
}

impl Default for Mood {
    fn default() -> Mood {
        Mood {
            pressure: 0.0,
            boss: false,
            light: 1.0,
        }
    }
}

impl Mood {
    /// How much of a layer is heard, from 0 to 1.
    pub fn share_of(self, layer: &MusicLayer) -> f32 {
        let is_cued = match layer.cue {
            Cue::Always => true,
            Cue::Above(least) => self.pressure >= least.0 || self.boss,
            Cue::Below(most) => self.pressure < most.0 && !self.boss,
            Cue::Boss => self.boss,
            Cue::LightBelow(most) => self.light < most.0,
        };
        match layer.needs_light {
            _ if !is_cued => 0.0,
            Some(least) => ((self.light - least.0) / THINNING).clamp(0.0, 1.0),
            None => 1.0,
        }
    }
}

struct Layer {
    clip: Clip,
    volume: f32,
}

#[derive(Default)]
pub struct Music {
    /// A WAV file for each layer. They take a moment to make, so they come from another thread.
    coming: Option<mpsc::Receiver<Vec<Vec<u8>>>>,
    layers: Vec<Layer>,
}

impl Music {
    pub fn stop(&mut self, device: &Device) {
        for layer in self.layers.drain(..) {
            device.forget(&layer.clip);
        }
    }

    pub fn restart(&mut self, device: &Device, content: &'static Content) {
        self.stop(device);
        let (done, coming) = mpsc::channel();
        std::thread::spawn(move || {
            let layers = content.music.iter();
            let files = layers.filter_map(|(_, layer)| synth::to_wav(&synth::music(layer)).ok());
            done.send(files.collect())
        });
        self.coming = Some(coming);
    }

    pub fn mix(&mut self, device: &Device, content: &Content, mood: Mood, level: f32, dt: f32) {
        self.start_if_ready(device);
        let total: f32 = content.music.iter().map(|(_, layer)| layer.volume.0).sum();
        let full = level * (HEADROOM / total).min(1.0);
        for (layer, (_, definition)) in self.layers.iter_mut().zip(content.music.iter()) {
            let wanted = full * mood.share_of(definition);
            if wanted != layer.volume {
                layer.volume += (wanted - layer.volume).clamp(-dt * FADE_RATE, dt * FADE_RATE);
                device.set_volume(&layer.clip, layer.volume);
            }
        }
    }

    fn start_if_ready(&mut self, device: &Device) {
        if let Some(coming) = &self.coming
            && let Ok(files) = coming.try_recv()
        {
            // All are loaded before any starts, so that they keep in step.
            for file in files {
                self.layers.push(Layer {
                    clip: device.load(&file),
                    volume: 0.0,
                });
            }
            for layer in &self.layers {
                device.play(&layer.clip, 0.0, true);
            }
        }
    }
}
