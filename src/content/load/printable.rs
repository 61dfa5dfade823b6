//! A stranger's words are shown in terminals, where a control character is a command. None is let through.

use super::Problem;
use super::raw::Raw;
use super::syntax::string_places;

/// One line of plain text. Line breaks and tabs become spaces, and other control characters go.
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars() {
        if !letter.is_control() {
            line.push(letter);
        } else if letter.is_whitespace() {
            line.push(' ');
        }
    }
    line
}

/// The same, but line breaks stay.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    lines.join("\n")
}

impl Raw {
    /// This value with each of its strings passed through `clean`, and a warning if more than spacing was lost.
    pub fn cleaned(&self, clean: fn(&str) -> String) -> (Raw, Option<Problem>) {
        let mut whole = self.slice(0..0);
        let mut copied = 0;
        let mut warning = None;
        for place in string_places(self.text()) {
            let written = &self.text()[place.clone()];
            if !written.contains(|letter: char| letter == '\\' || letter.is_control()) {
                continue;
            }
            let Ok(string) = ron::from_str::<String>(written) else {
                continue;
            };
            let plain = clean(&string);
            if plain == string {
                continue;
            }
            let is_command = |letter: char| letter.is_control() && !letter.is_whitespace();
            if warning.is_none() && string.contains(is_command) {
                let message = "control characters are left out of this text";
                warning = Some(self.problem(place.start, message).into_warning());
            }
            whole.push(&self.slice(copied..place.start));
            let quoted = ron::to_string(&plain).unwrap_or_default();
            whole.push(&self.slice(place.clone()).reworded(quoted));
            copied = place.end;
        }
        whole.push(&self.slice(copied..self.text().len()));
        (whole, warning)
    }
}
