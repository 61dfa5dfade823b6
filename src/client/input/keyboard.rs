//! Keys are named by their place on a US keyboard, so that WASD is the same four keys everywhere, and are shown by what
//! is printed on them.

use super::Bind;
use crate::content::snake_case;
use crate::store::Settings;
use std::collections::BTreeMap;

/// The scan code that each run of keys begins at, and what they type on a US keyboard.
const TYPING_BLOCK: [(u8, &str); 5] = [
    (2, "1234567890-="),
    (16, "QWERTYUIOP[]"),
    (30, "ASDFGHJKL;'`"),
    (43, "\\ZXCVBNM,./"),
    (86, "<"),
];

fn name_of(letter: char) -> String {
    let name = match letter {
        '-' => "Minus",
        '=' => "Equal",
        '[' => "LeftBracket",
        ']' => "RightBracket",
        ';' => "Semicolon",
        '\'' => "Apostrophe",
        '`' => "GraveAccent",
        '\\' => "Backslash",
        ',' => "Comma",
        '.' => "Period",
        '/' => "Slash",
        '<' => "World2",
        _ => return letter.into(),
    };
    name.into()
}

/// The scan code and the name of each key whose meaning a layout changes.
pub fn typing_block() -> impl Iterator<Item = (u8, String)> {
    TYPING_BLOCK
        .into_iter()
        .flat_map(|(first, letters)| (first..).zip(letters.chars().map(name_of)))
}

pub fn is_in_typing_block(name: &str) -> bool {
    name == "World1" || typing_block().any(|(_, each)| each == name)
}

/// What is printed on each key, by the key's name.
#[derive(Default)]
pub struct Legends(BTreeMap<String, char>);

impl Legends {
    /// The number row keeps its digits, and a key of another script keeps the Latin letter that it also bears.
    #[cfg_attr(target_os = "macos", allow(dead_code))]
    pub fn read(typed_by: impl Fn(u8) -> Option<char>) -> Legends {
        let mut legends = BTreeMap::new();
        for (scan_code, name) in typing_block() {
            if let Some(letter @ ('!'..='~' | '¡'..='ÿ')) = typed_by(scan_code)
                && name.parse::<u8>().is_err()
            {
                let capital = match letter {
                    'ß' | 'µ' => letter,
                    _ => letter.to_uppercase().next().unwrap_or(letter),
                };
                legends.insert(name, capital);
            }
        }
        Legends(legends)
    }

    pub fn on(&self, key: &str) -> Option<char> {
        self.0.get(key).copied()
    }

    /// Renames the keys that were stored by what they type, so that each binding stays under the same finger.
    pub fn rename_by_place(&self, settings: &mut Settings) {
        if settings.keys_by_place || settings.keys.is_empty() {
            return;
        }
        settings.keys_by_place = true;
        let by_letter = std::mem::take(&mut settings.keys);
        for (bind, _) in Bind::USUAL {
            if let Some(old) = by_letter.get(&snake_case(bind)) {
                let place = self.0.iter().find(|&(_, &letter)| name_of(letter) == *old);
                bind.rebind(settings, place.map_or(old, |(name, _)| name));
            }
        }
    }
}
