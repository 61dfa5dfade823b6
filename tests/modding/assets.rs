use super::*;

const LOOK: &str = r#"looks: {"a": (picture: "a.png", frames: 2)}"#;

fn check(file: &str, bytes: &[u8], sections: &str) -> Result<(), String> {
    let scratch = Scratch::new();
    scratch.write(&format!("test/{file}"), bytes);
    let output = orbward(["check", "--mod", &scratch.test_mod(sections)]);
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        stderr(&output)
    );
    if output.status.success() {
        Ok(())
    } else {
        Err(stderr(&output))
    }
}

fn check_sound(file: &str, bytes: &[u8]) -> Result<(), String> {
    check(
        file,
        bytes,
        &format!(r#"sounds: {{"a": (file: "{file}", volume: 1)}}"#),
    )
}

fn picture(width: u32, colour: png::ColorType) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, 1);
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&vec![9; width as usize * colour.samples()])
        .unwrap();
    bytes
}

fn wav(sample_rate: u32, samples: i16) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    for sample in 0..samples {
        writer.write_sample(sample).unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

#[test]
fn a_picture_must_be_a_whole_png_of_equal_frames_within_the_limit() {
    use png::ColorType::*;
    for colour in [Grayscale, GrayscaleAlpha, Rgb, Rgba] {
        assert_eq!(check("a.png", &picture(8, colour), LOOK), Ok(()));
    }
    assert_says(
        &check("a.png", &picture(7, Rgb), LOOK).unwrap_err(),
        &["not 2 equal frames", "content.ron:1:"],
    );
    assert_says(
        &check("a.png", &picture(4096, Rgb), LOOK).unwrap_err(),
        &["limit is 2048 pixels"],
    );
    assert_says(
        &check("a.png", &picture(8, Rgb)[..45], LOOK).unwrap_err(),
        &["not a readable PNG"],
    );
    assert_says(
        &check("aa.png", &picture(8, Rgb), LOOK).unwrap_err(),
        &["there is no \"a.png\"", "aa.png"],
    );
}

#[test]
fn a_recording_must_be_one_that_the_mixer_can_play() {
    let ogg = include_bytes!("chime.ogg");
    assert_eq!(check_sound("a.wav", &wav(44_100, 99)), Ok(()));
    assert_eq!(check_sound("a.ogg", ogg), Ok(()));
    assert_eq!(check_sound("a.wav", &wav(48_000, 99)), Ok(()));
    assert_says(
        &check_sound("a.wav", &wav(1, 99)).unwrap_err(),
        &["at 8000 to 192000 Hz"],
    );
    assert_says(
        &check_sound("a.wav", &wav(44_100, 0)).unwrap_err(),
        &["holds no sound"],
    );
    assert_says(
        &check_sound("a.wav", &wav(44_100, 99)[..99]).unwrap_err(),
        &["not a readable WAV"],
    );
    assert_says(
        &check_sound("a.ogg", &ogg[..200]).unwrap_err(),
        &["not a readable Ogg"],
    );
}

#[test]
fn nothing_is_read_from_outside_the_mods_folder() {
    let scratch = Scratch::new();
    let outside = scratch.write("outside.png", picture(8, png::ColorType::Rgb));
    let folder = scratch.test_mod("");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, scratch.path("test/link.png")).unwrap();
    for path in ["../outside.png", &outside, "link.png"] {
        scratch.test_mod(&format!(r#"looks: {{"a": (picture: {path:?})}}"#));
        assert_says(&refusal(["check", "--mod", &folder]), &["among the files"]);
    }
}
