use super::*;
use std::fs;

#[test]
fn a_replay_and_a_save_outlive_an_edit_of_the_data_and_the_loss_of_their_scripted_mod() {
    let scratch = Scratch::new();
    let data = scratch.path("data");
    assert!(orbward(["write-data", &data]).status.success());
    scratch.write(
        "test/a.rhai",
        r#"fn a() { this.remember("n", this.recall("n") + 1); this.amount *= 1 + this.recall("n") % 3 }"#,
    );
    let folder = scratch.test_mod(r#"scripts: {"a": (file: "a.rhai", function: "a", hook: Hit)}"#);
    let plain = record(&scratch, &["--data", &data]);
    let run = record(&scratch, &["--data", &data, "--mod", &folder]);
    assert_ne!(run["hash"], plain["hash"]);
    let longer = json_lines([
        "simulate", "--seed", "3", "--rounds", "4", "--data", &data, "--mod", &folder,
    ]);

    fs::remove_dir_all(&folder).unwrap();
    scratch.write("data/edit.ron", r#"(patch: {"rules.enemies.health": 999})"#);
    let verified = json_lines(["verify", &scratch.path("run.replay"), "--data", &data]).remove(0);
    assert_eq!(verified["result"], "verified");
    assert_eq!(
        (&verified["hash"], &verified["ticks"]),
        (&run["hash"], &run["ticks"])
    );
    assert_eq!(
        json_lines([
            "simulate",
            "--resume",
            &scratch.path("run.save"),
            "--rounds",
            "4",
            "--data",
            &data
        ]),
        longer
    );
}

#[test]
fn a_run_resumed_again_and_again_equals_an_unbroken_one() {
    let scratch = Scratch::new();
    let save = scratch.path("run.save");
    record(&scratch, &[]);
    for rounds in ["5", "9"] {
        json_lines([
            "simulate", "--resume", &save, "--rounds", rounds, "--save", &save,
        ]);
    }
    let replay = scratch.path("rest.replay");
    let resumed = json_lines([
        "simulate", "--resume", &save, "--rounds", "12", "--record", &replay,
    ]);
    let unbroken = json_lines(["simulate", "--seed", "3", "--rounds", "12"]);
    assert_eq!(without_feel(&resumed[0]), without_feel(&unbroken[0]));
    assert_eq!(verify(&replay)["hash"], resumed[0]["hash"]);
}

#[test]
fn a_lost_run_verifies_to_its_end() {
    let replay = Scratch::new();
    let run = json_lines([
        "simulate",
        "--seed",
        "1",
        "--bot",
        "idle",
        "--record",
        &replay.path("a"),
    ])
    .remove(0);
    let verified = verify(&replay.path("a"));
    assert!(verified["outcome"] == "lost" && verified["hash"] == run["hash"]);
}

#[test]
fn commands_given_while_time_is_stopped_replay_exactly() {
    let scratch = Scratch::new();
    // Ten seconds is also the moment of a digest and of a snapshot, and twelve is the very end.
    let fields = r#"(seconds: 12, full_book: true, enemies: [(at: (7, 1), health: 900, still: true)],
        players: [(at: (-2, 3), offers: 3, orbs: (grey: 200, red: 100))],
        commands: [
            (at: 0, order: Choose(1)),
            (at: 10, walk: (1, 0)), (at: 10, order: Choose(0)), (at: 10, walk: (0, 1)), (at: 10, walk: (-1, 0)),
            (at: 10, order: Buy(Base("standard"), (at: (0, 0)))), (at: 10, order: Buy(Head("gun"), (at: (0, 0)))),
            (at: 10, order: Choose(0)), (at: 10, order: Craft((grey: 12, red: 8))),
            (at: 12, order: Craft((grey: 6, red: 4))),
        ])"#;
    let report = json_lines([
        "scenario",
        &scratch.write("a.ron", fields),
        "--record",
        &scratch.path("a.replay"),
    ])
    .remove(0);
    assert_eq!(
        list(&report["commands"])
            .iter()
            .filter(|verdict| *verdict == "ok")
            .count(),
        10,
        "{}",
        report["commands"]
    );
    let verified = verify(&scratch.path("a.replay"));
    assert!(verified["result"] == "verified" && verified["hash"] == report["hash"]);
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let scratch = Scratch::new();
    let path = format!("{}/a", scratch.write("file", ""));
    for option in ["--record", "--save"] {
        let output = orbward(["simulate", "--seed", "1", "--rounds", "1", option, &path]);
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("cannot write {path}")));
    }
}

#[test]
fn commands_without_a_window_leave_the_users_folder_alone() {
    let scratch = Scratch::new();
    let mut simulate = program();
    simulate
        .env("ORBWARD_HOME", scratch.path("home"))
        .args(["simulate", "--seed", "1", "--rounds", "1"]);
    assert!(
        simulate.output().unwrap().status.success() && !fs::exists(scratch.path("home")).unwrap()
    );
}
