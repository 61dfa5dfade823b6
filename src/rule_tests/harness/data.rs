//! The content that a test runs on: a base game, and a mod called `test` that is made in memory.

use crate::content::{Content, Pack};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

pub static TODAY: LazyLock<Pack> =
    LazyLock::new(|| Pack::built_in().unwrap_or_else(|problem| panic!("{problem}")));

pub static FROZEN: LazyLock<Pack> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/first-release/data");
    Pack::read(&folder).unwrap_or_else(|problem| panic!("{problem}"))
});

const MANIFEST: &str = r#"(id: "test", version: "1.0.0", format: 1)"#;

#[derive(Clone)]
pub struct Data {
    base: &'static Pack,
    /// The mod's RON, by section and key. It is sorted, so that tests with the same changes share one load.
    sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl Data {
    pub fn new(base: &'static Pack) -> Data {
        Data {
            base,
            sections: BTreeMap::new(),
        }
    }

    pub fn set(&mut self, section: &str, key: &str, ron: String) {
        self.sections
            .entry(section.into())
            .or_default()
            .insert(key.into(), ron);
    }

    #[track_caller]
    pub fn load(&self) -> &'static Content {
        let mut packs = vec![self.base.clone()];
        if !self.sections.is_empty() {
            packs.push(self.test_mod());
        }
        match Content::load(packs) {
            Ok(content) => content,
            Err(problems) => panic!("{problems}"),
        }
    }

    fn test_mod(&self) -> Pack {
        let mut text = String::from("(\n");
        for (section, entries) in &self.sections {
            text += &format!("{section}: {{\n");
            for (key, ron) in entries {
                text += &format!("    {key:?}: {ron},\n");
            }
            text += "},\n";
        }
        text += ")";
        let files = BTreeMap::from([
            ("mod.ron".into(), MANIFEST.as_bytes().into()),
            ("content.ron".into(), text.as_bytes().into()),
        ]);
        Pack::new("test".into(), files).unwrap_or_else(|problem| panic!("{problem}"))
    }
}
