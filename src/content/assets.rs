//! Pictures and recordings that a mod supplies, decoded here so that a bad one is refused before the window sees it.

use std::io::Cursor;

pub const MAX_PICTURE_SIDE: u32 = 2048;
pub const SAMPLE_RATE: u32 = 44_100;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
        let corrupt = |error: png::DecodingError| format!("it is not a readable PNG: {error}");
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info().map_err(corrupt)?;
        let (width, height) = reader.info().size();
        if width.max(height) > MAX_PICTURE_SIDE {
            return Err(format!(
                "it is {width}×{height}, and the limit is {MAX_PICTURE_SIDE} pixels a side"
            ));
        }
        let mut samples = vec![0; reader.output_buffer_size()];
        let channels = reader
            .next_frame(&mut samples)
            .map_err(corrupt)?
            .color_type
            .samples();
        let pixel = |sample: &[u8]| match *sample {
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => [sample[0], sample[0], sample[0], sample[channels - 1]],
        };
        let pixels = samples.chunks_exact(channels).map(pixel).collect();
        Ok(Picture {
            width: width as usize,
            height: height as usize,
            pixels,
        })
    }
}

/// The mixer panics on a corrupt recording and hangs on an empty one.
pub fn check_recording(name: &str, bytes: &[u8]) -> Result<(), String> {
    let (rate, channels, samples) = if name.to_lowercase().ends_with(".ogg") {
        measure_ogg(bytes)
            .map_err(|error| format!("it is not a readable Ogg Vorbis file: {error}"))?
    } else {
        measure_wav(bytes).map_err(|error| format!("it is not a readable WAV file: {error}"))?
    };
    match (rate, channels, samples) {
        (_, _, 0) => Err("it holds no sound".into()),
        (SAMPLE_RATE, 1 | 2, _) => Ok(()),
        _ => Err(format!(
            "it has {channels} channels at {rate} Hz: save it as mono or stereo at {SAMPLE_RATE} Hz"
        )),
    }
}

fn measure_ogg(bytes: &[u8]) -> Result<(u32, u16, usize), lewton::VorbisError> {
    let mut reader = lewton::inside_ogg::OggStreamReader::new(Cursor::new(bytes))?;
    let mut samples = 0;
    while let Some(packet) = reader.read_dec_packet_itl()? {
        samples += packet.len();
    }
    Ok((
        reader.ident_hdr.audio_sample_rate,
        reader.ident_hdr.audio_channels.into(),
        samples,
    ))
}

fn measure_wav(bytes: &[u8]) -> Result<(u32, u16, usize), hound::Error> {
    let mut reader = hound::WavReader::new(bytes)?;
    let spec = reader.spec();
    let samples = match spec.sample_format {
        hound::SampleFormat::Float => reader
            .samples::<f32>()
            .try_fold(0, |count, sample| sample.map(|_| count + 1)),
        hound::SampleFormat::Int => reader
            .samples::<i32>()
            .try_fold(0, |count, sample| sample.map(|_| count + 1)),
    }?;
    Ok((spec.sample_rate, spec.channels, samples))
}
