//! The container of saves and replays: a signature, then compressed chunks that each carry their own checksums.

use crate::base::Ticks;
use crate::sim::RULES_REVISION;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::Path;

/// The version of saves and replays. A change that old files would notice raises it and adds a migration.
pub const FORMAT: u32 = 2;
const SIGNATURE: &[u8] = b"ORBWARD\n";
/// The kind, the tick, the packed length, the unpacked length and the payload's checksum, then a checksum of those.
const HEAD_LENGTH: usize = 21;
const MAX_FILE: u64 = 1 << 30;
const MAX_CHUNK: usize = 256 << 20;
const MAX_UNPACKED: u64 = 16 << 30;
/// A replay gains a little over one a second.
const MAX_CHUNKS: usize = 1_000_000;
const MAX_HEADER: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is empty")]
    Empty,
    #[error("it is not an Orbward save or replay")]
    Foreign,
    #[error("it is a {found}, not a {wanted}")]
    WrongKind { found: FileKind, wanted: FileKind },
    #[error("it is from a newer release (format {0}; this one reads up to {FORMAT})")]
    Newer(u32),
    #[error("it is cut short")]
    Truncated,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is over the limit of {0} MB")]
    TooBig(u64),
    #[error("it is over the limit of {0} {1}")]
    TooMany(usize, &'static str),
}

impl FileError {
    pub fn damaged(why: impl ToString) -> FileError {
        FileError::Damaged(why.to_string())
    }

    pub fn about(&self, path: &Path) -> String {
        format!("cannot open {}: {self}", path.display())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum FileKind {
    #[error("save")]
    Save,
    #[error("replay")]
    Replay,
}

/// Unknown fields are allowed here alone, so that any release can tell that a file is from a newer one.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub kind: FileKind,
    pub format: u32,
    pub rules_revision: u32,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum ChunkKind {
    Header = b'H',
    Content = b'C',
    Terrain = b'T',
    Snapshot = b'S',
    /// A second of commands, with its digest.
    Stretch = b'P',
    Result = b'R',
    /// In a save, which replay it continues.
    Link = b'L',
}

/// A chunk whose checksums hold, still packed.
#[derive(Clone)]
pub struct Chunk {
    kind: u8,
    pub tick: Ticks,
    unpacked: usize,
    packed: Vec<u8>,
}

impl Chunk {
    pub fn is(&self, kind: ChunkKind) -> bool {
        self.kind == kind as u8
    }

    /// Refuses it if it would unpack to more than so many bytes.
    pub fn within(&self, limit: usize) -> Result<&Chunk, FileError> {
        if self.unpacked > limit {
            return Err(FileError::TooBig(limit as u64 >> 20));
        }
        Ok(self)
    }

    pub fn bytes(&self) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        DeflateDecoder::new(&self.packed[..])
            .take(self.unpacked as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(FileError::damaged)?;
        if bytes.len() == self.unpacked {
            Ok(bytes)
        } else {
            Err(FileError::damaged("a chunk is not the size that it claims"))
        }
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_json::from_slice(&self.bytes()?).map_err(FileError::damaged)
    }
}

pub fn to_json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("stored types have only text keys")
}

pub fn pack(kind: ChunkKind, tick: Ticks, bytes: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    let packed = encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail");
    let mut chunk = vec![kind as u8];
    chunk.extend(tick.0.to_le_bytes());
    chunk.extend((packed.len() as u32).to_le_bytes());
    chunk.extend((bytes.len() as u32).to_le_bytes());
    chunk.extend(crc32fast::hash(&packed).to_le_bytes());
    chunk.extend(crc32fast::hash(&chunk).to_le_bytes());
    chunk.extend(packed);
    chunk
}

/// The signature and the header.
pub fn opening(kind: FileKind) -> Vec<u8> {
    let header = Header {
        kind,
        format: FORMAT,
        rules_revision: RULES_REVISION,
    };
    [
        SIGNATURE,
        &pack(ChunkKind::Header, Ticks(0), &to_json(&header)),
    ]
    .concat()
}

pub struct Chunks {
    pub header: Header,
    pub chunks: Vec<Chunk>,
    /// The file ends partway through a chunk.
    pub cut_short: bool,
}

impl Chunks {
    pub fn read(path: &Path, wanted: FileKind) -> Result<Chunks, FileError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_FILE {
            return Err(FileError::TooBig(MAX_FILE >> 20));
        }
        // A pipe has no length to ask for.
        Chunks::parse(BufReader::new(file).take(MAX_FILE), wanted)
    }

    /// Reads only as far as the header.
    pub fn check_kind(path: &Path, wanted: FileKind) -> Result<(), FileError> {
        read_opening(&mut File::open(path)?, wanted).map(drop)
    }

    pub fn parse(mut source: impl Read, wanted: FileKind) -> Result<Chunks, FileError> {
        let header = read_opening(&mut source, wanted)?;
        let mut chunks = Vec::new();
        let mut unpacked = 0;
        let cut_short = loop {
            let chunk = match next_chunk(&mut source) {
                Ok(Some(chunk)) => chunk,
                Ok(None) => break false,
                Err(FileError::Truncated) => break true,
                Err(error) => return Err(error),
            };
            unpacked += chunk.unpacked as u64;
            if unpacked > MAX_UNPACKED {
                return Err(FileError::TooBig(MAX_UNPACKED >> 20));
            }
            if chunks.len() == MAX_CHUNKS {
                return Err(FileError::TooMany(MAX_CHUNKS, "chunks"));
            }
            chunks.push(chunk);
        };
        Ok(Chunks {
            header,
            chunks,
            cut_short,
        })
    }

    pub fn first(&self, kind: ChunkKind) -> Result<&Chunk, FileError> {
        self.chunks
            .iter()
            .find(|chunk| chunk.is(kind))
            .ok_or(FileError::Truncated)
    }
}

fn read_opening(source: &mut impl Read, wanted: FileKind) -> Result<Header, FileError> {
    match &read_up_to(source, SIGNATURE.len())?[..] {
        SIGNATURE => {}
        [] => return Err(FileError::Empty),
        start if SIGNATURE.starts_with(start) => return Err(FileError::Truncated),
        _ => return Err(FileError::Foreign),
    }
    let first = next_chunk(source)?.ok_or(FileError::Truncated)?;
    match first.within(MAX_HEADER)?.json()? {
        Header { format, .. } if format > FORMAT => Err(FileError::Newer(format)),
        Header { kind, .. } if kind != wanted => Err(FileError::WrongKind {
            found: kind,
            wanted,
        }),
        header => Ok(header),
    }
}

/// It sets aside no room for a length that the file only claims.
fn read_up_to(source: &mut impl Read, length: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(length as u64).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// The head has its own checksum, so that a damaged length is never mistaken for a file cut short.
fn next_chunk(source: &mut impl Read) -> Result<Option<Chunk>, FileError> {
    let head = read_up_to(source, HEAD_LENGTH)?;
    if head.is_empty() {
        return Ok(None);
    }
    if head.len() < HEAD_LENGTH {
        return Err(FileError::Truncated);
    }
    let word = |n: usize| u32::from_le_bytes(head[1..].as_chunks().0[n]);
    let tick = Ticks(word(0));
    let packed_length = word(1) as usize;
    let unpacked_length = word(2) as usize;
    let payload_checksum = word(3);
    let head_checksum = word(4);
    if crc32fast::hash(&head[..HEAD_LENGTH - 4]) != head_checksum {
        return Err(FileError::damaged("a checksum is wrong"));
    }
    if unpacked_length > MAX_CHUNK {
        return Err(FileError::TooBig(MAX_CHUNK as u64 >> 20));
    }
    let packed = read_up_to(source, packed_length)?;
    if packed.len() < packed_length {
        return Err(FileError::Truncated);
    }
    if crc32fast::hash(&packed) != payload_checksum {
        return Err(FileError::damaged("a checksum is wrong"));
    }
    Ok(Some(Chunk {
        kind: head[0],
        tick,
        unpacked: unpacked_length,
        packed,
    }))
}
