//! Drives the real window with real key and mouse events, on the display that the tests were given.

use crate::common::*;
use serde_json::Value;
use std::{
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard},
    time::{Duration, Instant},
};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(150);

/// There is one pointer, so the tests take turns.
pub fn take_display() -> MutexGuard<'static, ()> {
    static DISPLAY: Mutex<()> = Mutex::new(());
    DISPLAY
        .lock()
        .unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub struct Window {
    game: Child,
    probe: String,
}

pub fn xdotool(arguments: &str) {
    assert!(
        Command::new("xdotool")
            .args(arguments.split(' '))
            .status()
            .expect("xdotool is installed")
            .success()
    );
}

impl Window {
    /// The user's folder is `home` in `scratch`. Bloom is off, since the tests' renderer is software.
    pub fn open(scratch: &Scratch, arguments: &[&str]) -> Window {
        Window::open_by(program(), scratch, arguments)
    }

    /// `command` starts the program.
    pub fn open_by(mut command: Command, scratch: &Scratch, arguments: &[&str]) -> Window {
        let probe = scratch.path("probe.json");
        let _ = std::fs::remove_file(&probe);
        if !std::path::Path::new(&scratch.path("home/settings.ron")).exists() {
            scratch.write(
                "home/settings.ron",
                "(format: 1, bloom: 0, shake: 0, frame_cap: 60, pause_unfocused: false)",
            );
        }

        command
            .args(arguments)
            .args(["--window", "1280x720"])
            .env("ORBWARD_HOME", scratch.path("home"))
            .env("ORBWARD_PROBE", &probe);
        let window = Window {
            game: command
                .stdout(Stdio::null())
                .spawn()
                .expect("the game starts"),
            probe,
        };
        window.wait("the first frames", |state| {
            state["frame"].as_u64() > Some(1)
        });
        xdotool("search --sync --name ^Orbward$ windowmove --sync 0 0 windowfocus --sync");
        window
    }

    pub fn state(&self) -> Value {
        std::fs::read(&self.probe)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn wait(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let state = self.state();
            if holds(&state) {
                return state;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "gave up waiting for {what}: {state}"
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn frames(&self, count: u64) {
        let then = self.state()["frame"].as_u64().unwrap_or(0) + count;
        self.wait("some frames", |state| state["frame"].as_u64() >= Some(then));
    }

    #[track_caller]
    pub fn find(&self, button: &str) -> (f64, f64) {
        point(&self.wait(button, |state| state["buttons"][button].is_array())["buttons"][button])
    }

    #[track_caller]
    pub fn click(&self, button: &str) {
        self.click_at(self.find(button));
    }

    fn click_at(&self, (x, y): (f64, f64)) {
        xdotool(&format!("mousemove {x:.0} {y:.0}"));
        self.frames(2);
        xdotool("click 1");
        self.frames(3);
    }

    /// Clicks the ground, so many tiles from the player.
    pub fn click_ground(&self, x: f64, y: f64) {
        let state = self.state();
        let tile = number(&state["tile"]);
        let middle = &state["middle"];
        self.click_at((number(&middle[0]) + x * tile, number(&middle[1]) + y * tile));
    }

    pub fn key(&self, key: &str) {
        xdotool(&format!("key {key}"));
        self.frames(3);
    }

    /// Holds a key down until something is so, then lets the camera come to rest.
    #[track_caller]
    pub fn hold(&self, key: &str, until: impl Fn(&Value) -> bool) {
        xdotool(&format!("keydown {key}"));
        self.wait(&format!("holding {key}"), until);
        xdotool(&format!("keyup {key}"));
        self.frames(15);
    }

    /// Ends it as a system that is shutting down would, and waits for it to go.
    pub fn terminate(mut self) {
        send_signal("TERM", self.game.id());
        assert!(self.game.wait().expect("the game was started").success());
    }

    /// Clicks a button that closes the game, and waits for it to go.
    pub fn quit_by(mut self, button: &str) {
        let (x, y) = self.find(button);
        xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
        assert!(self.game.wait().expect("the game was started").success());
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.game.kill().and_then(|()| self.game.wait());
    }
}
