//! The length of a WAV or Ogg file that a mod supplies.

use std::io::Cursor;

pub fn seconds(file: &[u8]) -> Option<f32> {
    if let Ok(wav) = hound::WavReader::new(file) {
        return Some(wav.duration() as f32 / wav.spec().sample_rate as f32);
    }
    let mut ogg = lewton::inside_ogg::OggStreamReader::new(Cursor::new(file)).ok()?;
    let mut samples = 0;
    while let Some(packet) = ogg.read_dec_packet_itl().ok()? {
        samples += packet.len();
    }
    Some(
        samples as f32
            / f32::from(ogg.ident_hdr.audio_channels)
            / ogg.ident_hdr.audio_sample_rate as f32,
    )
}

#[test]
fn a_recording_holds_headroom_for_as_long_as_it_lasts() {
    let three_seconds =
        super::synth::to_wav(&vec![0.0; 3 * crate::content::SAMPLE_RATE as usize]).unwrap();
    assert_eq!(seconds(&three_seconds), Some(3.0));
    let chime = seconds(include_bytes!("../../../tests/modding/chime.ogg")).unwrap();
    assert!((0.05..0.9).contains(&chime), "{chime}");
}
