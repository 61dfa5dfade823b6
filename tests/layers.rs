//! Each folder of `src/` may use only those before it, and only the client knows of the window.

#![allow(clippy::disallowed_methods)]

const LAYERS: [&str; 7] = ["base", "content", "sim", "store", "runner", "client", "cli"];

#[test]
fn a_layer_uses_only_the_layers_under_it() {
    for (place, layer) in LAYERS.into_iter().enumerate() {
        let mut forbidden = LAYERS[place + 1..].to_vec();
        forbidden.extend(
            ["macroquad", "quad_snd"]
                .into_iter()
                .filter(|_| layer != "client"),
        );
        let files = walkdir::WalkDir::new(format!("{}/src/{layer}", env!("CARGO_MANIFEST_DIR")))
            .into_iter()
            .map(Result::unwrap);
        for file in files.filter(|file| file.file_type().is_file()) {
            let code = std::fs::read_to_string(file.path()).unwrap();
            let paths: Vec<_> = code
                .split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)))
                .filter(|word| word.contains("::"))
                .collect();
            let used = forbidden.iter().find(|name| {
                paths.iter().any(|path| {
                    path.trim_start_matches("crate::")
                        .starts_with(&format!("{name}::"))
                })
            });
            assert_eq!(used, None, "{} reaches up a layer", file.path().display());
        }
    }
}
