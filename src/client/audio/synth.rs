//! A small synthesiser: from the recipes in data to mono samples.

use crate::base::{Stream, math};
use crate::content::{MusicLayer, SAMPLE_RATE, Sound, Tone, Wave};
use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::io::Cursor;

const RATE: f32 = SAMPLE_RATE as f32;
/// A note's echo comes this many steps after it.
const ECHO_STEPS: usize = 3;

/// `pitch` multiplies every tone's, since the mixer cannot change pitch itself.
pub fn effect(sound: &Sound, pitch: f32) -> Vec<f32> {
    with_peak(chord(&sound.tones, pitch), sound.volume.0)
}

/// One turn of a loop. Notes that ring past its end come round to its start.
pub fn music(layer: &MusicLayer) -> Vec<f32> {
    let step = (layer.step.0 * RATE) as usize;
    let mut samples = vec![0.0; step * layer.steps.0 as usize];
    let length = samples.len();
    for voice in &layer.voices {
        let mut rendered = BTreeMap::new();
        let beats = (0..layer.steps.0 as usize)
            .step_by(voice.stride.0 as usize)
            .zip(voice.notes.0.iter().cycle());
        for (beat, note) in beats.filter_map(|(beat, note)| Some((beat, (*note)?))) {
            let played = rendered
                .entry(note)
                .or_insert_with(|| chord(&voice.tones, math::pow(2.0, f32::from(note) / 12.0)));
            for (start, level) in [(beat, 1.0), (beat + ECHO_STEPS, voice.echo.0)]
                .into_iter()
                .filter(|&(_, level)| level > 0.0)
            {
                let (before, from) = samples.split_at_mut(start * step % length);
                for (sum, sample) in from.iter_mut().chain(before).zip(played.iter()) {
                    *sum += sample * level;
                }
            }
        }
    }
    with_peak(samples, layer.volume.0)
}

fn chord(tones: &[Tone], pitch: f32) -> Vec<f32> {
    // The mixer hangs on a sound with no samples.
    let mut samples = vec![0.0; 16];
    for tone in tones.iter() {
        add_tone(&mut samples, tone, pitch);
    }
    samples
}

fn add_tone(samples: &mut Vec<f32>, tone: &Tone, pitch: f32) {
    // Two milliseconds of attack at the least, or every note clicks.
    let attack = tone.attack.0.max(0.002) * RATE;
    let start = (tone.delay.0 * RATE) as usize;
    let length = (attack + tone.decay.0 * RATE) as usize;
    samples.resize(samples.len().max(start + length), 0.0);
    let slide = math::pow(
        tone.to.unwrap_or(tone.pitch).0 / tone.pitch.0,
        1.0 / length as f32,
    );
    let follow = tone
        .muffle
        .map_or(1.0, |cutoff| (TAU * cutoff.0 / RATE).min(1.0));
    let mut noise = Stream::new(0, "noise");
    let mut frequency = tone.pitch.0 * pitch;
    let mut phase = 0.0;
    let mut held = 0.0;
    let mut muffled = [0.0; 2];
    for (n, sum) in samples[start..start + length].iter_mut().enumerate() {
        let n = n as f32;
        let wobble = tone.vibrato.map_or(0.0, |(rate, depth)| {
            depth.0 * math::sin(TAU * rate.0 * n / RATE)
        });
        phase += (frequency * (1.0 + wobble) / RATE).min(1.0);
        frequency *= slide;
        if phase >= 1.0 {
            phase -= 1.0;
            held = noise.between(-1.0, 1.0);
        }
        let raw = match tone.wave {
            Wave::Sine => math::sin(TAU * phase),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Square => (0.5 - phase).signum(),
            Wave::Saw => 2.0 * phase - 1.0,
            Wave::Noise => held,
        };
        muffled[0] += (raw - muffled[0]) * follow;
        muffled[1] += (muffled[0] - muffled[1]) * follow;
        let left = 1.0 - (n - attack) / (length as f32 - attack);
        *sum += muffled[1] * tone.level.0 * if n < attack { n / attack } else { left * left };
    }
}

fn with_peak(mut samples: Vec<f32>, peak: f32) -> Vec<f32> {
    let gain = peak
        / samples
            .iter()
            .fold(1e-6, |loudest: f32, sample| loudest.max(sample.abs()));
    for sample in samples.iter_mut() {
        *sample *= gain;
    }
    samples
}

/// The mixer takes only files.
pub fn to_wav(samples: &[f32]) -> Result<Vec<u8>, hound::Error> {
    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: format,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
