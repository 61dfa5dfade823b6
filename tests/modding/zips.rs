use super::*;
use std::io::{Cursor, Write};

const MANIFEST: &[u8] = br#"(id: "test", version: "1.0.0", format: 1)"#;
const PATCH: &[u8] = br#"(patch: {"heads.gun.name": "Zipped"})"#;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_zip_loads_however_it_was_made() {
    let scratch = Scratch::new();
    for [manifest, patch, litter] in [
        ["mod.ron", "a.ron", "../b.ron"],
        ["./mod.ron", "./größe/a.ron", ".git/mod.ron"],
        ["top/mod.ron", "top/a.ron", "__MACOSX/top/mod.ron"],
        ["top\\mod.ron", "top\\deep\\a.ron", "beside.ron"],
    ] {
        let files = [(manifest, MANIFEST), (patch, PATCH), (litter, b"not ron")];
        let path = scratch.write("m.ZIP", zipped(&files));
        assert_eq!(entry("heads", "gun", &path).unwrap()["name"], "Zipped");
    }
}

#[test]
fn a_mod_that_was_unpacked_one_folder_down_loads() {
    let scratch = Scratch::new();
    scratch.write("top/m/mod.ron", MANIFEST);
    scratch.write("top/m/a.ron", PATCH);
    assert_eq!(
        entry("heads", "gun", &scratch.path("top")).unwrap()["name"],
        "Zipped"
    );
    scratch.write("top/n/mod.ron", MANIFEST);
    assert_says(
        &refusal(["check", "--mod", &scratch.path("top")]),
        &["several mods"],
    );
}

#[test]
fn a_bad_zip_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    let huge = vec![b' '; 5 << 20];
    let whole = zipped(&[("mod.ron", MANIFEST), ("a.ron", PATCH)]);
    for (bytes, cause) in [
        (
            zipped(&[("mod.ron", MANIFEST), ("a.ron", &huge)]),
            "m.zip/a.ron is over the limit of 4 MB",
        ),
        (
            zipped(&[("mod.ron", MANIFEST), ("a.ron", b"(haeds: {})")]),
            "m.zip/a.ron:1:2",
        ),
        (
            zipped(&[("a/mod.ron", MANIFEST), ("b/mod.ron", MANIFEST)]),
            "several mods",
        ),
        (zipped(&[("a.ron", PATCH)]), "has no mod.ron"),
        (whole[..whole.len() / 2].to_vec(), "a whole .zip file"),
    ] {
        assert_says(
            &refusal(["check", "--mod", &scratch.write("m.zip", bytes)]),
            &[cause],
        );
    }
}

#[test]
fn pack_writes_a_zip_that_plays_like_the_folder() {
    let scratch = Scratch::new();
    let folder = example("fireflies");
    let pack = || {
        let packed = program()
            .args(["pack", &folder])
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        assert!(packed.status.success(), "{}", stderr(&packed));
        std::fs::read(scratch.path("fireflies-1.0.0.zip")).unwrap()
    };
    assert_eq!(pack(), pack());
    let run = |with: &str| json_lines(["simulate", "--seed", "1", "--rounds", "1", "--mod", with]);
    let zip = scratch.path("fireflies-1.0.0.zip");
    assert_eq!(run(&zip), run(&folder));
    assert!(entry("heads", "fireflies:lantern", &zip).is_some());
}

#[test]
fn pack_keeps_the_readme_and_refuses_a_faulty_mod_or_to_replace_another_file() {
    let scratch = Scratch::new();
    let out = scratch.path("out.zip");
    let folder = scratch.test_mod("haeds: {}");
    assert_says(&refusal(["pack", &folder, "--out", &out]), &["haeds"]);
    assert!(!std::path::Path::new(&out).exists());

    scratch.test_mod("");
    let readme = scratch.write("test/README.md", "Hello");
    assert_says(
        &refusal(["pack", &folder, "--out", &readme]),
        &["is in use"],
    );
    assert!(orbward(["pack", &folder, "--out", &out]).status.success());
    let mut archive = zip::ZipArchive::new(std::fs::File::open(out).unwrap()).unwrap();
    assert_eq!(archive.by_name("test/README.md").unwrap().size(), 5);
}
