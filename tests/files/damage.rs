use super::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::{
    fs,
    io::{Read, Write},
    process::Output,
};

/// A chunk, unpacked as docs/replays-and-saves.md describes it.
#[derive(Clone)]
struct Chunk {
    kind: u8,
    tick: u32,
    bytes: Vec<u8>,
    claimed_length: Option<u32>,
}

fn unpack(file: &[u8]) -> Vec<Chunk> {
    let (mut chunks, mut rest) = (Vec::new(), &file[8..]);
    while let Some((head, after)) = rest.split_first_chunk::<21>() {
        let [tick, length] = [0, 1].map(|n| u32::from_le_bytes(head[1..].as_chunks().0[n]));
        let mut bytes = Vec::new();
        flate2::read::DeflateDecoder::new(&after[..length as usize])
            .read_to_end(&mut bytes)
            .unwrap();
        chunks.push(Chunk {
            kind: head[0],
            tick,
            bytes,
            claimed_length: None,
        });
        rest = &after[length as usize..];
    }
    chunks
}

/// A file whose checksums hold, whatever is in it.
fn pack(chunks: &[Chunk]) -> Vec<u8> {
    let mut file = b"ORBWARD\n".to_vec();
    for chunk in chunks {
        let mut encoder =
            flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(&chunk.bytes).unwrap();
        let packed = encoder.finish().unwrap();
        let length = chunk.claimed_length.unwrap_or(chunk.bytes.len() as u32);
        let words = [
            chunk.tick,
            packed.len() as u32,
            length,
            crc32fast::hash(&packed),
        ]
        .map(u32::to_le_bytes);
        let head = [&[chunk.kind], words.as_flattened()].concat();
        file.extend([&head[..], &crc32fast::hash(&head).to_le_bytes(), &packed].concat());
    }
    file
}

fn with_header(file: &[u8], field: &str, value: u32) -> Vec<u8> {
    let mut chunks = unpack(file);
    let mut header: Value = serde_json::from_slice(&chunks[0].bytes).unwrap();
    header[field] = value.into();
    chunks[0].bytes = header.to_string().into();
    pack(&chunks)
}

/// A replay and a save.
fn recorded() -> [Vec<u8>; 2] {
    let scratch = Scratch::new();
    record(&scratch, &[]);
    ["run.replay", "run.save"].map(|name| fs::read(scratch.path(name)).unwrap())
}

const VERIFY: &[&str] = &["verify", "--json"];
const RESUME: &[&str] = &["simulate", "--rounds", "3", "--resume"];

/// Opens a file, which must be left as it was.
fn open(command: &[&str], bytes: &[u8]) -> Output {
    let scratch = Scratch::new();
    let path = scratch.write("file", bytes);
    let output = orbward(command.iter().chain([&path.as_str()]));
    assert!(fs::read(&path).unwrap() == bytes);
    output
}

fn verdict(bytes: &[u8]) -> (Option<i32>, Value) {
    let output = open(VERIFY, bytes);
    (
        output.status.code(),
        serde_json::from_slice(&output.stdout).unwrap(),
    )
}

#[test]
fn each_kind_of_bad_file_is_told_apart() {
    let [replay, save] = recorded();
    for (command, file, other, wrong_kind) in [
        (VERIFY, &replay, &save, "a save, not a replay"),
        (RESUME, &save, &replay, "a replay, not a save"),
    ] {
        let (mut flipped, mut huge) = (file.clone(), unpack(file));
        flipped[file.len() - 9] ^= 1;
        huge[1].claimed_length = Some(u32::MAX);
        for (bytes, words) in [
            (Vec::new(), "is empty"),
            (
                b"a letter to my aunt".to_vec(),
                "not an Orbward save or replay",
            ),
            (file[..4].to_vec(), "cut short"),
            (file[..2_000].to_vec(), "cut short"),
            (flipped, "is damaged"),
            (other.clone(), wrong_kind),
            (with_header(file, "format", 999), "newer release"),
            (pack(&huge), "limit of 256 MB"),
        ] {
            let output = open(command, &bytes);
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.code() == Some(1) && said.contains(words),
                "no {words:?} in {said:?}"
            );
        }
    }
    assert_eq!(verdict(&[]).1["result"], "damaged");
}

#[test]
fn a_replay_cut_short_verifies_up_to_the_cut() {
    let [replay, _] = recorded();
    let (_, whole) = verdict(&replay);
    // A cut within the closing snapshots would lose no ticks, so this one is in a chunk half way through.
    let chunks = unpack(&replay);
    let played = pack(&chunks[..chunks.len() / 2]);
    let (code, cut) = verdict(&played[..played.len() - 5]);
    assert!(code == Some(0) && cut["result"] == "verified" && cut["cut_short"] == true);
    assert!((1.0..number(&whole["ticks"])).contains(&number(&cut["ticks"])));
}

#[test]
fn other_rules_succeed_and_a_divergence_fails_with_its_tick() {
    let [replay, _] = recorded();
    let (code, older) = verdict(&with_header(&replay, "rules_revision", 0));
    assert!(code == Some(0) && older["result"] == "older_rules");
    let mut chunks = unpack(&replay);
    chunks
        .iter_mut()
        .find(|chunk| chunk.kind == b'P' && chunk.tick == 300)
        .unwrap()
        .bytes = br#"{"commands":[],"digest":1}"#.into();
    let (code, diverged) = verdict(&pack(&chunks));
    assert!(code == Some(1) && diverged["result"] == "diverged");
    assert!(diverged["last_match"] == 240 && diverged["first_difference"] == 300);
}

/// Changes one value somewhere in a piece of JSON.
fn mutate(value: &mut Value, rolls: &mut Pcg32) {
    let mut inner: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() && rolls.random_bool(0.92) {
        return mutate(inner.swap_remove(rolls.random_range(0..inner.len())), rolls);
    }
    match value {
        Value::Array(items) => items.truncate(items.len() / 2),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(n) if n.is_f64() => {
            *value = (*[0.0, -1.0, 300.0, 1e30, -1e30].choose(rolls).unwrap()).into()
        }
        Value::Number(_) => *value = (*[0, 1, 200, 70_000, u32::MAX].choose(rolls).unwrap()).into(),
        _ => *value = Value::Null,
    }
}

#[test]
fn mutated_files_are_refused_or_play_but_never_panic() {
    let [replay, save] = recorded();
    let cases = std::env::var("ORBWARD_MUTANTS").map_or(40, |count| count.parse().unwrap());
    let mut panics = Vec::new();
    for (command, file) in [(VERIFY, &replay), (RESUME, &save)] {
        let whole = unpack(file);
        for seed in 0..cases {
            let (mut rolls, mut chunks) = (Pcg32::seed_from_u64(seed), whole.clone());
            let kind = *b"SSSSSSSPPHCTL".choose(&mut rolls).unwrap();
            let chunk = &mut chunks[whole
                .iter()
                .position(|chunk| chunk.kind == kind)
                .unwrap_or(whole.len() - 1)];
            let at = rolls.random_range(0..chunk.bytes.len());
            match serde_json::from_slice(&chunk.bytes) {
                _ if rolls.random_bool(0.1) => chunk.tick = rolls.random(),
                Ok(mut json) => {
                    mutate(&mut json, &mut rolls);
                    chunk.bytes = json.to_string().into();
                }
                Err(_) => chunk.bytes[at] = rolls.random(),
            }
            let output = open(command, &pack(&chunks));
            if !matches!(output.status.code(), Some(0 | 1)) {
                panics.push(format!(
                    "{} with seed {seed}: {}",
                    command[0],
                    String::from_utf8_lossy(&output.stderr)
                ));
            }
        }
    }
    assert!(panics.is_empty(), "{}", panics.concat());
}
