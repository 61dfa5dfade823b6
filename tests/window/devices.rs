//! Other keyboards, a gamepad, the clipboard and signals.

use crate::common::*;
use crate::driver::*;
use crate::only_file_in;
use std::process::Command;

/// The display's keyboard layout, until this is dropped.
struct Layout;

impl Layout {
    fn set(name: &str) {
        let status = Command::new("setxkbmap").arg(name).status();
        assert!(status.expect("setxkbmap is installed").success());
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        Layout::set("us");
    }
}

#[test]
#[ignore = "needs a display"]
fn the_same_four_keys_walk_on_any_keyboard() {
    // X11's codes for the places of W and A.
    const UP: &str = "25";
    const LEFT: &str = "38";
    let _display = take_display();
    let _layout = Layout;
    let scratch = Scratch::new();
    let field = scratch.write("field.ron", "(seconds: 1, player: (0, 0))");
    let window = Window::open(&scratch, &["--no-audio", "--scenario", &field]);
    for layout in ["fr", "ru"] {
        Layout::set(layout);
        let (x, y) = point(&window.state()["player"]);
        window.hold(UP, |state| number(&state["player"][1]) < y - 1.0);
        window.hold(LEFT, |state| number(&state["player"][0]) < x - 1.0);
    }
}

#[test]
#[ignore = "needs a display"]
fn a_recorded_gamepad_walks_the_player() {
    let _display = take_display();
    let scratch = Scratch::new();
    let pad = checkout().join("tests/window/pad/pad");
    let pad = pad.display();
    let mut command = Command::new("umockdev-run");
    command
        .args(["-d", &format!("{pad}.umockdev")])
        .args(["-i", &format!("/dev/input/event5={pad}.ioctl")])
        .args(["-e", &format!("/dev/input/event5={pad}.events")])
        .args(["--", env!("CARGO_BIN_EXE_orbward")]);
    let field = scratch.write("field.ron", "(seconds: 1, player: (0, 0))");
    let window = Window::open_by(command, &scratch, &["--no-audio", "--scenario", &field]);
    let start = number(&window.state()["player"][0]);
    let state = window.wait("a walk", |state| number(&state["player"][0]) > start + 2.0);
    assert_eq!(state["device"], "pad");
    window.terminate();
}

#[test]
#[ignore = "needs a display"]
fn a_run_is_saved_on_term_and_its_path_can_be_pasted() {
    let _display = take_display();
    let scratch = Scratch::new();
    let window = Window::open(&scratch, &["--seed", "1", "--no-audio"]);
    window.wait("some play", |state| number(&state["tick"]) > 10.0);
    window.key("Escape");
    window.find("pause.resume");
    let left_at = window.state()["tick"].clone();
    window.terminate();
    let save = only_file_in(&scratch, "home/saves");
    let saved = json_lines(["simulate", "--resume", &save, "--rounds", "0"]).remove(0);
    assert_eq!(saved["ticks"], left_at);

    let window = Window::open(&scratch, &["--no-audio"]);
    window.click("title.saves");
    window.click("copy.0");
    let paste = |target: &str| {
        let arguments = ["-o", "-selection", "clipboard", "-t", target];
        let output = Command::new("xclip").args(arguments).output();
        String::from_utf8(output.expect("xclip is installed").stdout).unwrap()
    };
    assert!(paste("TARGETS").contains("UTF8_STRING"));
    assert_eq!(paste("UTF8_STRING"), save);
}
