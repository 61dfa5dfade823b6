//! The rising run of notes that plays as loot streams into the orb's carrier.

use crate::client::symbols::{Noise, Note};

/// A minor pentatonic, in semitones.
const SCALE: [u8; 13] = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 27, 29];
/// Past the top of the scale, it climbs this many of the last notes again and again.
const TOP_NOTES: usize = 4;
/// The mixer cannot start sounds any closer together.
const NOTE_SECONDS: f32 = 0.095;
/// More than this many waiting would still be playing long after the loot was in.
const MOST_WAITING: u32 = 6;
/// After this long a silence, the run starts from the bottom.
const REST_SECONDS: f32 = 1.5;

#[derive(Default)]
pub(super) struct SweepTune {
    waiting: u32,
    next: usize,
    since_note: f32,
}

impl SweepTune {
    pub fn add_note(&mut self) {
        self.waiting = (self.waiting + 1).min(MOST_WAITING);
    }

    /// The note to play in a frame that took `dt`, if one is due.
    pub fn advance(&mut self, dt: f32) -> Option<Note> {
        self.since_note += dt;
        if self.waiting == 0 || self.since_note < NOTE_SECONDS {
            return None;
        }
        if self.since_note > REST_SECONDS {
            self.next = 0;
        } else if self.next == SCALE.len() {
            self.next -= TOP_NOTES;
        }
        let semitones = SCALE[self.next];
        self.next += 1;
        self.waiting -= 1;
        self.since_note = 0.0;
        Some(Note {
            sound: Noise::Sweep.id(),
            semitones,
        })
    }
}
