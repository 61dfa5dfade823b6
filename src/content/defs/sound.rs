//! Recipes for the synthesiser: effects and layers of music.

use crate::base::Id;
use crate::content::{AssetFile, Factor, Period, Positive, Seconds, Several, Share};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// Played together.
    #[serde(default)]
    pub tones: Vec<Tone>,
    /// A WAV or Ogg file, instead of tones.
    #[serde(default)]
    pub file: Option<Id<AssetFile>>,
    /// The sound's peak, whatever its tones add up to.
    pub volume: Share,
    /// It is a warning or a great moment. Room is kept for it however loud the fight is, and the music dips under it.
    #[serde(default)]
    pub urgent: bool,
}

/// One oscillator, which rises for `attack` and then dies away for `decay`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tone {
    pub wave: Wave,
    /// In hertz. For noise, how bright it is. In music, the pitch of note 0.
    pub pitch: Positive,
    /// The pitch that it slides to.
    #[serde(default)]
    pub to: Option<Positive>,
    #[serde(default)]
    pub delay: Seconds,
    #[serde(default)]
    pub attack: Seconds,
    pub decay: Period,
    #[serde(default = "Share::all")]
    pub level: Share,
    /// Muffles everything above this many hertz.
    #[serde(default)]
    pub muffle: Option<Positive>,
    /// Wobbles a second, and their depth as a share of the pitch.
    #[serde(default)]
    pub vibrato: Option<(Positive, Share)>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

/// A piece of music, which a land chooses by its id. It is made of the layers of `music` that name it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub name: String,
}

/// A loop of music. All the layers of a piece start together, and each is heard when its cue holds.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MusicLayer {
    /// Left out, it is part of the theme, which plays wherever no piece is chosen.
    #[serde(default)]
    pub piece: Option<Id<Piece>>,
    /// How much of it is heard on each turn of its loop, such as `[1, 1, 0]`, over and over. All of it if left out.
    #[serde(default)]
    pub turns: Vec<Share>,
    pub cue: Cue,
    /// It fades out as the orb's light sinks to this.
    #[serde(default)]
    pub needs_light: Option<Share>,
    /// The length of one step.
    pub step: Period,
    /// The length of the loop, in steps.
    pub steps: Several,
    pub volume: Share,
    pub voices: Vec<Voice>,
}

impl MusicLayer {
    /// How much of it its `turns` let be heard, this long after the piece began.
    pub fn turn_share(&self, seconds: f32) -> f32 {
        let turn = (seconds / (self.step.0 * self.steps.0 as f32)) as usize;
        match turn.checked_rem(self.turns.len()) {
            Some(place) => self.turns[place].0,
            None => 1.0,
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
pub enum Cue {
    Always,
    /// The pressure is at least this.
    Above(Factor),
    Below(Factor),
    Boss,
    /// The orb's light is under this.
    LightBelow(Share),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    pub tones: Vec<Tone>,
    pub notes: Notes,
    /// How many steps each note or rest takes.
    #[serde(default)]
    pub stride: Several,
    /// How much of each note comes again three steps later.
    #[serde(default)]
    pub echo: Share,
}

/// Semitones above the tones' pitch, with `.` for a rest, such as `"0 . 7 -5"`. They repeat to fill the loop.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Notes(pub Vec<Option<i8>>);

impl TryFrom<String> for Notes {
    type Error = String;

    fn try_from(text: String) -> Result<Notes, String> {
        let note = |word: &str| match word {
            "." => Ok(None),
            _ => word
                .parse()
                .map(Some)
                .map_err(|_| format!("{word:?} is not a note: write semitones, or . to rest")),
        };
        text.split_whitespace()
            .map(note)
            .collect::<Result<_, _>>()
            .map(Notes)
    }
}
