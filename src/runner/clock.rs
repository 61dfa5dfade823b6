//! Turns the seconds of a frame into whole ticks.

use crate::base::DT;

pub struct Clock {
    /// The ticks that are due and not yet taken. Between frames it is from 0 to 1.
    due: f32,
    most_ticks_a_frame: f32,
}

impl Clock {
    /// After a frame longer than `most_ticks_a_frame`, time falls behind rather than leaping ahead.
    pub fn new(most_ticks_a_frame: f32) -> Clock {
        Clock {
            due: 0.0,
            most_ticks_a_frame,
        }
    }

    /// Calls `step` for each tick that falls due. It returns whether it took the tick; if not, the clock does not catch up later.
    pub fn advance(&mut self, seconds: f32, mut step: impl FnMut() -> bool) {
        self.due = (self.due + seconds / DT).min(self.most_ticks_a_frame);
        while self.due >= 1.0 && step() {
            self.due -= 1.0;
        }
        self.due = self.due.min(1.0);
    }

    /// How much of the last tick's movement is still to be shown, from 0 to 1.
    pub fn lag(&self) -> f32 {
        1.0 - self.due
    }
}
