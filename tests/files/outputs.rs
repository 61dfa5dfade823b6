//! What a command writes never destroys anything else, and a write that fails is a failure.

use super::*;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

/// It would play for minutes, so a test that gives it a bad output shows that the refusal comes first.
const LONG_RUN: [&str; 3] = ["simulate", "--seed", "1"];

#[track_caller]
fn assert_refused(arguments: &[&str], words: &str) {
    let output = orbward(arguments);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains(words),
        "{arguments:?}: {said}"
    );
}

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let scratch = Scratch::new();
    record(&scratch, &[]);
    let scenario = scratch.write("s.ron", "(seconds: 1)");
    let folder = scratch.test_mod("");
    let [save, replay, content] =
        ["run.save", "run.replay", "test/content.ron"].map(|name| scratch.path(name));
    let contents = || [&scenario, &save, &replay, &content].map(|path| fs::read(path).unwrap());
    let before = contents();

    let foreign = "not an Orbward save or replay";
    assert_refused(&["scenario", &scenario, "--record", &scenario], foreign);
    assert_refused(
        &[
            "scenario",
            &scenario,
            "--record",
            &scratch.path("nope/../s.ron"),
        ],
        foreign,
    );
    assert_refused(
        &["simulate", "--resume", &save, "--record", &save],
        "a save, not a replay",
    );
    let both = [scratch.path("x"), scratch.path("test/../x")];
    for (more, words) in [
        (vec!["--save", &replay], "a replay, not a save"),
        (vec!["--mod", &folder, "--save", &content], foreign),
        (
            vec!["--record", &both[0], "--save", &both[1]],
            "both name it",
        ),
        (vec!["--record", &folder], "is a folder"),
        (vec!["--record", &replay, "--save", &folder], "is a folder"),
    ] {
        assert_refused(&[&LONG_RUN[..], &more].concat(), words);
    }
    assert!(contents() == before);
    // One of the same kind is replaced, as is an empty one.
    scratch.write("run.save", "");
    record(&scratch, &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    assert_refused(
        &[&LONG_RUN[..], &["--record", "/dev/full"]].concat(),
        "No space",
    );
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = program()
        .args(["list", "heads"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write the output"));
}

#[test]
fn long_work_stops_when_nobody_reads_it() {
    let mut simulate = program()
        .args([
            "simulate", "--seed", "1", "--rounds", "0", "--runs", "100000",
        ])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(simulate.stdout.take().unwrap())
        .lines()
        .next();
    assert!(first.unwrap().unwrap().starts_with("seed 1:"));
    assert!(simulate.wait().unwrap().success());
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_is_saved_and_recorded_up_to_there() {
    for signal in ["INT", "TERM"] {
        let scratch = Scratch::new();
        let [save, replay] = ["a.save", "a.replay"].map(|name| scratch.path(name));
        let mut simulate = program()
            .args(LONG_RUN)
            .args(["--save", &save, "--record", &replay])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while !fs::exists(&replay).unwrap() {
            assert!(simulate.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        send_signal(signal, simulate.id());
        assert_eq!(simulate.wait().unwrap().code(), Some(1));
        let saved = json_lines(["simulate", "--resume", &save, "--rounds", "0"]).remove(0);
        assert_eq!(verify(&replay)["hash"], saved["hash"]);
    }
}
