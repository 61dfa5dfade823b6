//! Sharing out the loudness that effects may have, since the mixer has no limiter.

/// The peaks of all the effects that are playing never add up to more than this.
const HEADROOM: f32 = 0.55;
/// Only an urgent effect may take this much of it.
const KEPT_FOR_WARNINGS: f32 = 0.15;
/// One effect takes at most this share of the headroom that is left.
const MOST_SHARE: f32 = 0.7;
/// An effect that would be squeezed under this peak is left out, since many faint ones are only noise.
const LEAST_SQUEEZED_PEAK: f32 = 0.05;
const QUIETEST_PEAK: f32 = 0.01;
/// The ear cannot tell more effects than this apart. A warning plays over them.
const MOST_VOICES: usize = 7;
/// The mixer starts sounds on a grid about this coarse, so playing one oftener only makes it louder.
pub const LEAST_GAP: f32 = 0.09;

/// An effect that is playing, or would like to.
#[derive(Clone, Copy)]
pub struct Voice {
    pub peak: f32,
    pub start: f32,
    pub seconds: f32,
    pub is_urgent: bool,
}

impl Voice {
    /// An effect dies away, so it holds less of the headroom as it goes.
    fn headroom_taken(&self, now: f32) -> f32 {
        let progress = (now - self.start - LEAST_GAP) / self.seconds;
        self.peak * (1.0 - progress).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
pub struct Headroom {
    voices: Vec<Voice>,
}

impl Headroom {
    /// Returns the peak that it may have, if it may play.
    pub fn admit(&mut self, wanted: Voice) -> Option<f32> {
        let now = wanted.start;
        self.voices.retain(|voice| voice.headroom_taken(now) > 0.0);
        let taken: f32 = self
            .voices
            .iter()
            .map(|voice| voice.headroom_taken(now))
            .sum();
        let kept = if wanted.is_urgent {
            0.0
        } else {
            KEPT_FOR_WARNINGS
        };
        let peak = wanted.peak.min((HEADROOM - kept - taken) * MOST_SHARE);
        let is_drowned = !wanted.is_urgent
            && (self.voices.len() >= MOST_VOICES || peak < wanted.peak.min(LEAST_SQUEEZED_PEAK));
        if is_drowned || peak <= QUIETEST_PEAK {
            return None;
        }
        self.voices.push(Voice { peak, ..wanted });
        Some(peak)
    }
}

#[test]
fn a_warning_is_heard_over_any_amount_of_gunfire() {
    let mut headroom = Headroom::default();
    let voice = |peak, start, is_urgent| Voice {
        peak,
        start,
        seconds: 0.3,
        is_urgent,
    };
    for frame in 0..600 {
        let now = frame as f32 / 60.0;
        for _ in 0..20 {
            headroom.admit(voice(0.2, now, false));
        }
        if frame % 60 == 59 {
            let peak = headroom.admit(voice(0.2, now, true)).unwrap();
            assert!(peak >= 0.1, "{peak}");
        }
        let playing = headroom
            .voices
            .iter()
            .map(|voice| voice.headroom_taken(now));
        assert!(playing.sum::<f32>() <= HEADROOM);
        assert!(headroom.voices.len() <= 8, "{}", headroom.voices.len());
    }
}
