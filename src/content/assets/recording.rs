//! Recordings. The mixer panics on a corrupt one, hangs on an empty one, and plays well at only one rate.

use super::SAMPLE_RATE;
use std::borrow::Cow;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

const RATES: RangeInclusive<u32> = 8_000..=192_000;
const LONGEST_SECONDS: usize = 600;

/// A recording as a WAV file at the mixer's rate. It is made when first played, so a run without sound never pays for it.
#[derive(Default)]
pub struct Converted(OnceLock<Option<Vec<u8>>>);

impl Converted {
    pub fn playable(&self, name: &str, bytes: &[u8]) -> Option<&[u8]> {
        let convert = || Recording::decode(name, bytes).ok()?.to_wav().ok();
        self.0.get_or_init(convert).as_deref()
    }
}

/// Returns none if the mixer can play the file as it is.
pub fn check_recording(name: &str, bytes: &[u8]) -> Result<Option<Converted>, String> {
    let recording = Recording::decode(name, bytes)?;
    let is_playable = recording.rate == SAMPLE_RATE && !recording.had_odd_tag;
    Ok((!is_playable).then(Converted::default))
}

struct Recording {
    rate: u32,
    channels: u16,
    /// The channels take turns.
    samples: Vec<i16>,
    had_odd_tag: bool,
}

impl Recording {
    fn decode(name: &str, bytes: &[u8]) -> Result<Recording, String> {
        let recording = if name.to_lowercase().ends_with(".ogg") {
            Recording::from_ogg(bytes)
                .map_err(|error| format!("it is not a readable Ogg Vorbis file: {error}"))?
        } else {
            Recording::from_wav(bytes)
                .map_err(|error| format!("it is not a readable WAV file: {error}"))?
        };
        let Recording { rate, channels, .. } = recording;
        if !recording.has_usual_form() {
            Err(format!(
                "it has {channels} channels at {rate} Hz: save it as mono or stereo, at {} to {} Hz",
                RATES.start(),
                RATES.end()
            ))
        } else if recording.frames() == 0 {
            Err("it holds no sound".into())
        } else if recording.is_too_long() {
            Err(format!("it is over the limit of {LONGEST_SECONDS} seconds"))
        } else {
            Ok(recording)
        }
    }

    fn has_usual_form(&self) -> bool {
        RATES.contains(&self.rate) && (1..=2).contains(&self.channels)
    }

    fn frames(&self) -> usize {
        self.samples.len() / usize::from(self.channels)
    }

    fn is_too_long(&self) -> bool {
        self.frames() > LONGEST_SECONDS * self.rate as usize
    }

    fn from_ogg(bytes: &[u8]) -> Result<Recording, lewton::VorbisError> {
        let mut reader = lewton::inside_ogg::OggStreamReader::new(Cursor::new(bytes))?;
        let mut recording = Recording {
            rate: reader.ident_hdr.audio_sample_rate,
            channels: reader.ident_hdr.audio_channels.into(),
            samples: Vec::new(),
            had_odd_tag: false,
        };
        while recording.has_usual_form()
            && !recording.is_too_long()
            && let Some(packet) = reader.read_dec_packet_itl()?
        {
            recording.samples.extend(packet);
        }
        Ok(recording)
    }

    fn from_wav(bytes: &[u8]) -> Result<Recording, hound::Error> {
        let bytes = with_even_tags(bytes);
        let mut reader = hound::WavReader::new(&*bytes)?;
        let spec = reader.spec();
        let samples: Result<Vec<i16>, _> = match spec.sample_format {
            hound::SampleFormat::Float => {
                let narrowed = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
                reader.samples().map(|read| read.map(narrowed)).collect()
            }
            hound::SampleFormat::Int => {
                let bits = spec.bits_per_sample.min(32);
                let narrowed = |sample: i32| ((i64::from(sample) << 16) >> bits) as i16;
                reader.samples().map(|read| read.map(narrowed)).collect()
            }
        };
        Ok(Recording {
            rate: spec.sample_rate,
            channels: spec.channels,
            samples: samples?,
            had_odd_tag: matches!(bytes, Cow::Owned(_)),
        })
    }

    fn to_wav(&self) -> Result<Vec<u8>, hound::Error> {
        let spec = hound::WavSpec {
            channels: self.channels,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let step = f64::from(self.rate) / f64::from(SAMPLE_RATE);
        let frames = (self.frames() as f64 / step).round().max(1.0) as usize;
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        for frame in 0..frames {
            for channel in 0..usize::from(self.channels) {
                writer.write_sample(self.around(frame as f64 * step, step.max(1.0), channel))?;
            }
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }

    /// The mean of the frames within `reach` of a moment, in which the nearer count for more.
    fn around(&self, moment: f64, reach: f64, channel: usize) -> i16 {
        let first = (moment - reach).ceil() as usize;
        let last = ((moment + reach) as usize).min(self.frames() - 1);
        let mut sum = 0.0;
        let mut weights = 0.0;
        for frame in first..=last {
            let weight = reach - (frame as f64 - moment).abs();
            sum += weight * f64::from(self.samples[frame * usize::from(self.channels) + channel]);
            weights += weight;
        }
        (sum / weights).round() as i16
    }
}

/// A chunk of odd length is followed by a byte of padding, which hound does not skip. This counts it into the chunk.
fn with_even_tags(file: &[u8]) -> Cow<'_, [u8]> {
    const FILE_HEADER: usize = 12;
    const CHUNK_HEADER: usize = 8;
    let mut mended = Cow::Borrowed(file);
    let mut at = FILE_HEADER;
    while let Some(rest) = file.get(at..)
        && let Some((kind, rest)) = rest.split_first_chunk::<4>()
        && let Some((length, body)) = rest.split_first_chunk::<4>()
        && kind != b"data"
    {
        let mut length = u32::from_le_bytes(*length);
        if length % 2 == 1 && body.get(length as usize) == Some(&0) {
            length += 1;
            mended.to_mut()[at + 4..at + CHUNK_HEADER].copy_from_slice(&length.to_le_bytes());
        }
        at = (at + CHUNK_HEADER).saturating_add(length as usize);
    }
    mended
}

#[test]
fn a_recording_at_another_rate_keeps_its_length_its_pitch_and_its_channels() {
    for rate in [8_000, 22_050, 48_000, 96_000] {
        let tone = |frame: u32, rate: u32| {
            let phase = f64::from(frame) * 440.0 / f64::from(rate);
            10_000.0 * libm::sin(phase * std::f64::consts::TAU)
        };
        let frames = (0..rate / 10).flat_map(|frame| [tone(frame, rate) as i16, 7]);
        let recording = Recording {
            rate,
            channels: 2,
            samples: frames.collect(),
            had_odd_tag: false,
        };
        let played = Recording::decode("a.wav", &recording.to_wav().unwrap()).unwrap();
        assert_eq!((played.rate, played.frames()), (SAMPLE_RATE, 4_410));
        for frame in 5..4_400 {
            let left = f64::from(played.samples[2 * frame as usize]);
            assert!((left - tone(frame, SAMPLE_RATE)).abs() < 200.0, "{rate}");
            assert_eq!(played.samples[2 * frame as usize + 1], 7);
        }
    }
}
