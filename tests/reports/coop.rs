//! `host` and `join`, as two programs on loopback.

use super::*;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

const CODE: &str = "abcdefghijk1";

#[test]
fn a_host_and_a_guest_end_with_the_same_report() {
    let mut host = Command::new(env!("CARGO_BIN_EXE_orbward"))
        .args([
            "host",
            "--listen",
            "127.0.0.1:0",
            "--code",
            CODE,
            "--players",
            "2",
        ])
        .args(["--seed", "1", "--rounds", "1", "--speed", "5", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(host.stderr.take().unwrap()).lines();
    let listening = said.next().unwrap().unwrap();
    let address = listening.strip_prefix("listening on ").unwrap();
    let guest = json_lines(["join", address, "--code", CODE]).remove(0);
    let host: Value = serde_json::from_slice(&host.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(guest, host);
    assert_eq!(
        [&host["ticks"], &host["players"], &host["resyncs"]],
        [900, 2, 0]
    );
    assert!(host["hash"].is_string());
}
