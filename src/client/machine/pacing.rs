//! Holds the frame rate to its cap, whether or not the display's swap waits too.

use std::time::Duration;

/// Frames fall due on a steady beat. Sleeping out each frame from its own start would add to the swap's wait.
#[derive(Default)]
pub struct Pacing {
    due: Duration,
}

impl Pacing {
    /// How long to sleep before the swap, at a time counted from the first frame.
    pub fn wait(&mut self, now: Duration, frame_cap: u32) -> Duration {
        let period = Duration::from_secs(1) / frame_cap.clamp(20, 1_000);
        // A frame that the swap made a little late is made up for, but a stall is not.
        self.due = (self.due + period).max(now.saturating_sub(period));
        self.due.saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::Pacing;
    use std::time::Duration;

    /// Of frames that take 3 ms to build, on a clock that is only a number. A swap waits for the next refresh, if any.
    fn frames_a_second(frame_cap: u32, refresh: Option<f64>) -> u32 {
        let mut pacing = Pacing::default();
        let mut now = 0.0;
        let mut frames = 0;
        while now < 10.0 {
            now += 0.003;
            now += pacing
                .wait(Duration::from_secs_f64(now), frame_cap)
                .as_secs_f64();
            if let Some(rate) = refresh {
                // A sleep always overruns a little.
                now = ((now + 0.0001) * rate).ceil() / rate;
            }
            frames += 1;
        }
        (f64::from(frames) / now).round() as u32
    }

    #[test]
    fn the_rate_is_the_lower_of_the_cap_and_the_displays() {
        for (cap, refresh, rate) in [
            (60, Some(60.0), 60),
            (120, Some(144.0), 120),
            (144, Some(144.0), 144),
            (240, Some(60.0), 60),
            (30, Some(60.0), 30),
            (120, None, 120),
        ] {
            assert_eq!(frames_a_second(cap, refresh), rate, "{cap} on {refresh:?}");
        }
    }
}
