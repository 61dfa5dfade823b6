//! Sound: effects within a fixed headroom, and music whose layers follow the pressure.

#[cfg_attr(silent, path = "no_device.rs")]
mod device;
mod recording;
mod synth;

pub use device::is_mixer_panic;

use crate::base::{Id, Stream};
use crate::content::{Content, Cue, Sound};
use crate::store::Settings;
use device::{Clip, Device};
use std::collections::BTreeMap;
use std::sync::mpsc;

/// The mixer has no limiter, so the peaks of all the effects that are playing never add up to more than this.
const EFFECTS_HEADROOM: f32 = 0.55;
/// The mixer starts sounds on a grid about this coarse, so playing one oftener only makes it louder.
const LEAST_GAP: f32 = 0.09;
/// The mixer cannot change pitch, so each effect is baked at several.
const PITCHES: [f32; 3] = [0.96, 1.0, 1.05];
const MUSIC_HEADROOM: f32 = 0.42;

/// What the music should answer to.
#[derive(Default, Clone, Copy)]
pub struct Mood {
    pub pressure: f32,
    pub boss: bool,
}

struct Effect {
    variants: Vec<(Clip, f32)>,
    last_played: f32,
}

pub struct Audio {
    device: Option<Device>,
    content: Option<&'static Content>,
    effects: BTreeMap<Id<Sound>, Effect>,
    /// The peak, start and length of each effect that is playing.
    voices: Vec<(f32, f32, f32)>,
    /// Music takes a moment to make, so it is made on another thread.
    coming: Option<mpsc::Receiver<Vec<Vec<u8>>>>,
    layers: Vec<(Clip, f32)>,
    rolls: Stream,
    seconds: f32,
}

impl Audio {
    pub fn new(wanted: bool) -> Audio {
        let effects = BTreeMap::new();
        let voices = Vec::new();
        let layers = Vec::new();
        let rolls = Stream::new(0, "pitch");
        Audio {
            device: wanted.then(Device::open),
            content: None,
            effects,
            voices,
            coming: None,
            layers,
            rolls,
            seconds: 0.0,
        }
    }

    /// Plays a frame's sounds, each with its loudness from 0 to 1, and moves the music toward the mood.
    pub fn play(
        &mut self,
        content: &'static Content,
        mut sounds: Vec<(Id<Sound>, f32)>,
        mood: Mood,
        settings: &Settings,
        dt: f32,
    ) {
        let Some(device) = self.device.take().filter(Device::works) else {
            return;
        };
        self.seconds += dt;
        if self.content.is_none_or(|old| !std::ptr::eq(old, content)) {
            self.start_afresh(&device, content);
        }
        let level = |own: u32| (settings.volume.min(100) * own.min(100)) as f32 / 10_000.0;
        // The loudest come first, so that a warning is never crowded out by gunfire.
        let weight = |&(id, loudness): &(Id<Sound>, f32)| {
            content
                .sounds
                .get(id)
                .map_or(0.0, |sound| sound.volume.0 * loudness)
        };
        sounds.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        for (id, loudness) in sounds {
            self.play_effect(
                &device,
                content,
                id,
                loudness * level(settings.effects_volume),
            );
        }
        self.mix_music(&device, content, mood, level(settings.music_volume), dt);
        self.device = Some(device);
    }

    fn start_afresh(&mut self, device: &Device, content: &'static Content) {
        let effects = std::mem::take(&mut self.effects)
            .into_values()
            .flat_map(|effect| effect.variants);
        for (clip, _) in effects.chain(self.layers.drain(..)) {
            device.forget(&clip);
        }
        let (done, coming) = mpsc::channel();
        std::thread::spawn(move || {
            done.send(
                content
                    .music
                    .iter()
                    .filter_map(|(_, layer)| synth::to_wav(&synth::music(layer)).ok())
                    .collect(),
            )
        });
        self.content = Some(content);
        self.coming = Some(coming);
    }

    fn play_effect(&mut self, device: &Device, content: &Content, id: Id<Sound>, loudness: f32) {
        let (now, Some(sound)) = (self.seconds, content.sounds.get(id)) else {
            return;
        };
        let effect = self.effects.entry(id).or_insert_with(|| Effect {
            variants: bake(device, content, sound),
            last_played: f32::MIN,
        });
        self.voices
            .retain(|&(_, start, length)| now < start + length + LEAST_GAP);
        // An effect dies away, so it holds less of the headroom as it goes.
        let taken: f32 = self
            .voices
            .iter()
            .map(|&(peak, start, length)| {
                peak * (1.0 - (now - start - LEAST_GAP) / length).min(1.0)
            })
            .sum();
        let peak = (sound.volume.0 * loudness).min((EFFECTS_HEADROOM - taken) * 0.7);
        if let Some((clip, length)) = effect.variants.get(self.rolls.below(effect.variants.len()))
            && peak > 0.01
            && now - effect.last_played >= LEAST_GAP
        {
            device.play(
                clip,
                if sound.file.is_some() {
                    peak
                } else {
                    peak / sound.volume.0
                },
                false,
            );
            self.voices.push((peak, now, *length));
            effect.last_played = now;
        }
    }

    fn mix_music(&mut self, device: &Device, content: &Content, mood: Mood, level: f32, dt: f32) {
        if let Some(files) = self
            .coming
            .as_ref()
            .and_then(|coming| coming.try_recv().ok())
        {
            self.layers = files.iter().map(|file| (device.load(file), 0.0)).collect();
            for (clip, _) in &self.layers {
                device.play(clip, 0.0, true);
            }
        }
        let all: f32 = content.music.iter().map(|(_, layer)| layer.volume.0).sum();
        for ((clip, heard), (_, layer)) in self.layers.iter_mut().zip(content.music.iter()) {
            let is_cued = match layer.cue {
                Cue::Always => true,
                Cue::Above(least) => mood.pressure >= least.0 || mood.boss,
                Cue::Below(most) => mood.pressure < most.0 && !mood.boss,
                Cue::Boss => mood.boss,
            };
            let wanted = f32::from(u8::from(is_cued)) * level * (MUSIC_HEADROOM / all).min(1.0);
            if wanted != *heard {
                *heard += (wanted - *heard).clamp(-dt * 0.4, dt * 0.4);
                device.set_volume(clip, *heard);
            }
        }
    }
}

/// Each variant with its length in seconds.
fn bake(device: &Device, content: &Content, sound: &Sound) -> Vec<(Clip, f32)> {
    if let Some(file) = sound
        .file
        .and_then(|file| content.sources.asset(file.as_str()))
    {
        return vec![(device.load(file), recording::seconds(file).unwrap_or(1.0))];
    }
    let variant = |pitch| {
        let samples = synth::effect(sound, pitch);
        Some((
            device.load(&synth::to_wav(&samples).ok()?),
            samples.len() as f32 / crate::content::SAMPLE_RATE as f32,
        ))
    };
    PITCHES.into_iter().filter_map(variant).collect()
}
