//! Sound effects, kept within a fixed headroom.

use super::device::{Clip, Device};
use super::headroom::{Headroom, LEAST_GAP, Voice};
use super::{recording, synth};
use crate::base::{Id, Stream};
use crate::client::symbols::Note;
use crate::content::{Content, SAMPLE_RATE, Sound};
use std::collections::BTreeMap;

/// The mixer cannot change pitch, so each effect is baked at several.
const PITCHES: [f32; 3] = [0.96, 1.0, 1.05];

struct Variant {
    clip: Clip,
    seconds: f32,
}

struct Effect {
    variants: Vec<Variant>,
    last_played: f32,
}

pub struct SoundEffects {
    /// Each is baked when it is first played. A note is kept by its semitones too.
    baked: BTreeMap<(Id<Sound>, Option<u8>), Effect>,
    headroom: Headroom,
    rolls: Stream,
    now: f32,
}

impl SoundEffects {
    pub fn new() -> SoundEffects {
        SoundEffects {
            baked: BTreeMap::new(),
            headroom: Headroom::default(),
            rolls: Stream::new(0, "pitch"),
            now: 0.0,
        }
    }

    pub fn forget_clips(&mut self, device: &Device) {
        for effect in std::mem::take(&mut self.baked).into_values() {
            for variant in effect.variants {
                device.forget(&variant.clip);
            }
        }
    }

    pub fn play_frame(
        &mut self,
        device: &Device,
        content: &Content,
        mut sounds: Vec<(Id<Sound>, f32)>,
        level: f32,
        dt: f32,
    ) {
        self.now += dt;
        // The loudest come first, so that a great moment is not crowded out by gunfire.
        let weight = |&(id, loudness): &(Id<Sound>, f32)| {
            content
                .sounds
                .get(id)
                .map_or(0.0, |sound| sound.volume.0 * loudness)
        };
        sounds.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        for (id, loudness) in sounds {
            self.play(device, content, id, None, loudness * level);
        }
    }

    pub fn play_note(&mut self, device: &Device, content: &Content, note: Note, level: f32) {
        self.play(device, content, note.sound, Some(note.semitones), level);
    }

    fn play(
        &mut self,
        device: &Device,
        content: &Content,
        id: Id<Sound>,
        semitones: Option<u8>,
        loudness: f32,
    ) {
        let Some(sound) = content.sounds.get(id) else {
            return;
        };
        let now = self.now;
        let effect = self.baked.entry((id, semitones)).or_insert_with(|| Effect {
            variants: bake(device, content, sound, semitones),
            last_played: f32::MIN,
        });
        let Some(variant) = effect.variants.get(self.rolls.below(effect.variants.len())) else {
            return;
        };
        let wanted = Voice {
            peak: sound.volume.0 * loudness,
            start: now,
            seconds: variant.seconds,
            is_urgent: sound.urgent,
        };
        if now - effect.last_played >= LEAST_GAP
            && let Some(peak) = self.headroom.admit(wanted)
        {
            // A synthesised clip has its volume baked in, and a recording does not.
            let clip_peak = if sound.file.is_some() {
                1.0
            } else {
                sound.volume.0
            };
            device.play(&variant.clip, peak / clip_peak, false);
            effect.last_played = now;
        }
    }
}

fn bake(device: &Device, content: &Content, sound: &Sound, semitones: Option<u8>) -> Vec<Variant> {
    if let Some(name) = sound.file
        && let Some(file) = content.sources.asset(name.as_str())
    {
        return vec![Variant {
            clip: device.load(file),
            seconds: recording::seconds(file).unwrap_or(1.0),
        }];
    }
    let mut variants = Vec::new();
    let pitches = match semitones {
        Some(semitones) => vec![(f32::from(semitones) / 12.0).exp2()],
        None => PITCHES.to_vec(),
    };
    for pitch in pitches {
        let samples = synth::effect(sound, pitch);
        if let Ok(file) = synth::to_wav(&samples) {
            variants.push(Variant {
                clip: device.load(&file),
                seconds: samples.len() as f32 / SAMPLE_RATE as f32,
            });
        }
    }
    variants
}
