//! Runs the real program, as a modder would.

// Each test program uses its own part of this.
#![allow(dead_code)]

use serde_json::Value;
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Output},
};
use tempfile::TempDir;

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_orbward"));
    command
        .env("CARGO_MANIFEST_DIR", checkout())
        .env("CARGO_PKG_NAME", "orbward");
    command
}

pub fn orbward<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Output {
    program()
        .args(arguments)
        .output()
        .expect("the program starts")
}

/// The JSON lines of a command that must succeed.
pub fn json_lines<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Vec<Value> {
    let output = program()
        .args(arguments)
        .arg("--json")
        .output()
        .expect("the program starts");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).expect("JSON"))
        .collect()
}

/// To a process that the test started. The shell's `kill` is used, since a small system may have no other.
pub fn send_signal(name: &str, process: u32) {
    let kill = format!("kill -s {name} {process}");
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.expect("there is a shell").success());
}

/// A temporary folder to write files into.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = PathBuf::from(self.path(name));
        std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        std::fs::write(&path, contents).expect("a writable file");
        self.path(name)
    }

    /// Writes a mod with the id `test` whose one file holds `sections`, and returns its folder.
    pub fn test_mod(&self, sections: &str) -> String {
        self.write(
            "test/mod.ron",
            r#"(id: "test", version: "1.0.0", format: 1)"#,
        );
        self.write("test/content.ron", format!("({sections})"));
        self.path("test")
    }
}

/// Runs a scenario, given as the fields between its outer brackets.
pub fn scenario(fields: &str) -> Value {
    modded_scenario("", fields)
}

/// Runs a scenario with a mod called `test`, given as its sections.
pub fn modded_scenario(sections: &str, fields: &str) -> Value {
    let scratch = Scratch::new();
    json_lines([
        "scenario",
        &scratch.write("scenario.ron", format!("({fields})")),
        "--mod",
        &scratch.test_mod(sections),
    ])
    .remove(0)
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .unwrap_or_else(|| panic!("{value} is not a list"))
}

pub fn point(value: &Value) -> (f64, f64) {
    (number(&value[0]), number(&value[1]))
}

/// Within `tolerance`, as a share of what was expected.
#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= expected.abs() * tolerance,
        "found {found}, expected {expected}"
    );
}

/// A report of `simulate`, less the one field that tells of the part just played and not of the whole run.
pub fn without_feel(report: &Value) -> Value {
    let mut report = report.clone();
    let fields = report.as_object_mut().expect("an object");
    fields.remove("feel").expect("a feel");
    report
}
