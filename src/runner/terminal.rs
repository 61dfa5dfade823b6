//! What is printed may come from a stranger's file, whose control characters would drive the terminal.

use std::fmt::Display;
use std::io::Write;

/// Spells out every control character but the line break, as JSON would, so that a line of JSON still means the same.
pub fn printable(text: impl Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (letter.is_control() && letter != '\n') || turns_text_round {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// For a name in a row, which must not be able to forge another row.
pub fn on_one_line(text: &str) -> String {
    text.replace('\n', " ")
}

/// Prints a line on standard error.
pub fn warn(line: impl Display) {
    // There is nowhere left to say that this failed.
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}

#[test]
fn control_characters_are_spelt_out_and_json_keeps_its_meaning() {
    let name = "a\u{1b}[31m\r\u{7f}\u{9b}\u{202e}é\nb";
    assert_eq!(
        printable(name),
        "a\\u001b[31m\\u000d\\u007f\\u009b\\u202eé\nb"
    );
    let json = printable(serde_json::json!(name));
    assert_eq!(serde_json::from_str::<String>(&json).unwrap(), name);
}
