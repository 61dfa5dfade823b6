use super::{a_mod, assert_says, first_release, load};
use crate::content::{Pack, SAMPLE_RATE};

/// This is how the files inside a save or a replay become a pack.
#[test]
fn files_that_were_never_on_disk_meet_the_same_limits() {
    let refusal = |count: usize, kind: &str, bytes: usize| {
        let mut files = a_mod("big", "").files;
        let contents: std::sync::Arc<[u8]> = vec![b' '; bytes].into();
        files.extend((0..count).map(|n| (format!("{n}.{kind}"), contents.clone())));
        Pack::new("big".into(), files).err().unwrap().to_string()
    };
    assert_says(
        &refusal(1, "ron", 5 << 20),
        "0.ron is over the limit of 4 MB",
    );
    assert_says(&refusal(1, "png", 17 << 20), "limit of 16 MB");
    assert_says(&refusal(5, "png", 15 << 20), "limit of 64 MB");
    assert_says(&refusal(10_000, "ron", 0), "limit of 10000 files");
}

#[test]
fn the_mixer_gets_a_plain_wav_for_one_at_another_rate_or_with_an_odd_tag() {
    for (rate, tag) in [(SAMPLE_RATE, &b"LIST\x03\0\0\0abc\0"[..]), (22_050, b"")] {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: rate,
            bits_per_sample: 8,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        for _ in 0..rate / 10 {
            writer.write_sample(-64i8).unwrap();
        }
        writer.finalize().unwrap();
        let mut file = file.into_inner();
        file.splice(12..12, tag.iter().copied());

        let mut pack = a_mod("loud", r#"sounds: {"a": (file: "a.wav", volume: 1)}"#);
        pack.files.insert("a.wav".into(), file.into());
        let content = load([first_release(), pack]);
        let played = hound::WavReader::new(content.sources.asset("loud:a.wav").unwrap()).unwrap();
        assert_eq!(played.spec().sample_rate, SAMPLE_RATE);
        let samples: Vec<i16> = played.into_samples().map(Result::unwrap).collect();
        assert_eq!(samples, [-16_384; 4_410]);
    }
}
