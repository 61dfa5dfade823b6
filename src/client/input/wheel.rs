//! Turns what a wheel or a touchpad sends into whole notches.

/// X11 counts notches, Windows 120ths of one, and macOS points.
const A_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    40.0
} else {
    1.0
};
/// After this many seconds at rest, any turn is worth a notch at once, since a wheel's may be sent as less.
const REST: f32 = 0.15;

pub struct Wheel {
    a_notch: f32,
    /// The part of a notch that is left over.
    carried: f32,
    seconds_to_rest: f32,
}

impl Default for Wheel {
    fn default() -> Wheel {
        Wheel {
            a_notch: A_NOTCH,
            carried: 0.0,
            seconds_to_rest: 0.0,
        }
    }
}

impl Wheel {
    pub fn wait(&mut self, dt: f32) {
        self.seconds_to_rest -= dt;
    }

    pub fn notches(&mut self, turn: f32) -> f32 {
        if turn == 0.0 {
            return 0.0;
        }
        let mut notches = turn / self.a_notch;
        if self.seconds_to_rest <= 0.0 {
            self.carried = 0.0;
            notches = notches.abs().max(1.0).copysign(notches);
        }
        self.seconds_to_rest = REST;
        let total = self.carried + notches;
        self.carried = total.fract();
        total.trunc()
    }
}

#[test]
fn a_touchpads_many_small_turns_come_to_a_few_notches() {
    let mut wheel = Wheel {
        a_notch: 40.0,
        ..Wheel::default()
    };
    let swipe: f32 = (0..33).map(|_| wheel.notches(5.0)).sum();
    assert_eq!(swipe, 5.0);
    wheel.wait(1.0);
    assert_eq!(wheel.notches(-10.0), -1.0);
}
