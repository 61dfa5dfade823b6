//! What mods change in the window: the language, the mods screen, and what scripts print.

use super::Player;
use crate::client::navigation::Navigation;
use crate::store::write_atomically;

impl Player {
    /// Puts a mod in the user's folder.
    fn install(&self, id: &str, manifest: &str, files: &[(&str, &str)]) {
        let folder = self.app.shell.home.mods().join(id);
        let manifest = format!(r#"(id: "{id}", version: "1.0.0", format: 1, {manifest})"#);
        for (name, text) in files.iter().chain([&("mod.ron", &*manifest)]) {
            write_atomically(&folder.join(name), text.as_bytes()).unwrap();
        }
    }
}

#[test]
fn the_settings_step_through_the_languages_that_load() {
    let mut player = Player::new();
    let saying = |word| format!(r#"(text: {{"settings.language": "{word}"}})"#);
    player.install(
        "de",
        r#"language: "Deutsch""#,
        &[("a.ron", &saying("Sprache"))],
    );
    player.install("eo", r#"language: "Esperanto""#, &[("a.ron", "(txet: {})")]);
    player.install(
        "fr",
        r#"language: "Français""#,
        &[("a.ron", &saying("Langue"))],
    );
    player.go(Navigation::Title);
    player.go(Navigation::Settings);
    for (name, label, switched_on) in [
        ("Deutsch", "Sprache", &["de"][..]),
        ("Français", "Langue", &["fr"]),
        ("English", "Language", &[]),
    ] {
        player.click("settings.language");
        player.frame();
        assert!(player.texts.contains(&name.into()), "{name}");
        assert!(player.texts.contains(&label.into()), "{label}");
        assert_eq!(
            Vec::from_iter(&player.app.shell.settings.value.mods),
            switched_on
        );
    }
}

#[test]
fn what_a_script_prints_is_shown_for_a_while() {
    let mut player = Player::new();
    let entry = r#"(scripts: {"a": (file: "a.rhai", function: "a", hook: Round)})"#;
    let script = "fn a() { if this.round == 1 { print(`hello in round ${this.round}`) } }";
    player.install("talker", "", &[("a.ron", entry), ("a.rhai", script)]);
    player.go(Navigation::Title);
    player.go(Navigation::Mods);
    player.click("mod.talker");
    player.open_sandbox("");
    player.wait(0.5);
    assert!(player.reads("hello in round 1"));
    player.wait(9.0);
    assert!(!player.reads("hello in round 1"));
}
