//! Pictures and recordings that a mod supplies, decoded here so that a bad one is refused before the window sees it.

mod recording;

pub use recording::{Converted, check_recording};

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
