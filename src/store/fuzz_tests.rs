//! Seeded fuzzing of the readers, byte by byte. `ORBWARD_MUTANTS` sets how many cases each tries.

use super::salvage::salvage;
use super::{ChunkKind, Chunks, FileError, FileKind, Settings, opening, pack, stored_content};
use crate::base::{Stream, Ticks};
use std::io::Read;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("ORBWARD_MUTANTS").map_or(2_000, |count| count.parse().unwrap())
}

/// Changes, drops, repeats or cuts off a few bytes.
fn mutated(whole: &[u8], rolls: &mut Stream) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..=rolls.below(3) {
        let at = rolls.below(bytes.len().max(1));
        let span = at..(at + 1 + rolls.below(24)).min(bytes.len());
        match rolls.below(5) {
            _ if bytes.is_empty() => {}
            0 => bytes[at] ^= 1 << rolls.below(8),
            1 => bytes[at] = whole[rolls.below(whole.len())],
            2 => _ = bytes.drain(span),
            3 => _ = bytes.splice(at..at, bytes[span].to_vec()),
            _ => bytes.truncate(at),
        }
    }
    bytes
}

#[test]
fn a_mutated_file_is_refused_or_gives_only_what_was_written() {
    let payloads = [&b"first"[..], &[7; 300], b""];
    let mut whole = opening(FileKind::Replay);
    for payload in payloads {
        whole.extend(pack(ChunkKind::Stretch, Ticks(60), payload));
    }
    for seed in seeds() {
        let bytes = mutated(&whole, &mut Stream::new(seed, "chunks"));
        if let Ok(file) = Chunks::parse(&bytes[..], FileKind::Replay) {
            for chunk in file.chunks {
                assert!(
                    payloads.contains(&&chunk.bytes().unwrap()[..]),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_head_whose_checksum_holds_may_claim_anything() {
    let whole = pack(ChunkKind::Stretch, Ticks(60), &[7; 300]);
    for seed in seeds() {
        let mut rolls = Stream::new(seed, "heads");
        let mut chunk = whole.clone();
        chunk[rolls.below(13)] = rolls.below(256) as u8;
        let checksum = crc32fast::hash(&chunk[..17]);
        chunk[17..21].copy_from_slice(&checksum.to_le_bytes());
        let bytes = [opening(FileKind::Save), chunk].concat();
        if let Ok(file) = Chunks::parse(&bytes[..], FileKind::Save) {
            for unpacked in file.chunks.iter().flat_map(|chunk| chunk.bytes()) {
                assert_eq!(unpacked, [7; 300], "seed {seed}");
            }
        }
    }
}

#[test]
fn a_mutated_listing_of_content_is_refused() {
    let manifest = r#"(id: "a", version: "1.0.0", format: 1)"#;
    let whole = format!(
        "[[[\"mod.ron\",{}],[\"a/b.ron\",2]]]\n{manifest}()",
        manifest.len()
    );
    for seed in seeds() {
        let bytes = mutated(whole.as_bytes(), &mut Stream::new(seed, "listing"));
        assert!(stored_content::decode(&bytes).is_err(), "seed {seed}");
    }
}

#[test]
fn mutated_settings_leave_alone_what_they_do_not_name() {
    let whole = br#"(format: 1, volume: 5, keys: {"dash": "X"}, palette: RedGreen, mods: ["a"])"#;
    let mut fallback = Settings::default();
    fallback.bloom = 7;
    for seed in seeds() {
        let bytes = mutated(whole, &mut Stream::new(seed, "settings"));
        let settings = salvage(&String::from_utf8_lossy(&bytes), fallback.clone());
        assert_eq!(settings.bloom, 7, "seed {seed}");
    }
}

#[test]
fn a_source_without_end_is_refused_at_its_first_bytes() {
    let endless = Chunks::parse(std::io::repeat(0), FileKind::Save);
    assert!(matches!(endless, Err(FileError::Foreign)));
    let start = opening(FileKind::Save);
    let endless = Chunks::parse(start.chain(std::io::repeat(0)), FileKind::Save);
    assert!(matches!(endless, Err(FileError::Damaged(_))));
}
