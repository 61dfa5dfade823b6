//! Splits a script into names, strings and signs. Rhai keeps its own tokens and trees to itself.

use crate::content::load::{comment_length, quoted_length};

#[derive(Clone, Copy, PartialEq)]
pub enum WordKind {
    Name,
    /// A whole string, with its quotes.
    Text,
    /// A number, an operator, a bracket, or a piece of a string with `${…}` in it.
    Other,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub kind: WordKind,
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Word<'a> {
    /// What is between a string's quotes, as it is written.
    pub fn inside(self) -> &'a str {
        self.text.trim_matches(['"', '`'])
    }
}

pub fn words(script: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    // For each open brace, whether closing it goes back into a string.
    let mut braces = Vec::new();
    let mut offset = 0;
    while let Some(first) = script[offset..].chars().next() {
        let rest = &script[offset..];
        if let Some(length) =
            comment_length(rest).or(first.is_whitespace().then(|| first.len_utf8()))
        {
            offset += length;
            continue;
        }
        let resumes_string = first == '}' && braces.pop() == Some(true);
        let (kind, length) = if first == '`' || resumes_string {
            let (length, is_interrupted) = backtick_piece(rest);
            if is_interrupted {
                braces.push(true);
            }
            let is_whole = !is_interrupted && !resumes_string;
            (
                if is_whole {
                    WordKind::Text
                } else {
                    WordKind::Other
                },
                length,
            )
        } else if let Some(length) = quoted_length(rest) {
            (WordKind::Text, length)
        } else if is_in_name(first) {
            let length = rest
                .find(|letter| !is_in_name(letter))
                .unwrap_or(rest.len());
            let is_number = first.is_ascii_digit();
            (
                if is_number {
                    WordKind::Other
                } else {
                    WordKind::Name
                },
                length,
            )
        } else if rest.starts_with("..") || rest.starts_with("==") {
            (WordKind::Other, 2)
        } else {
            if first == '{' {
                braces.push(false);
            }
            (WordKind::Other, first.len_utf8())
        };
        words.push(Word {
            kind,
            text: &rest[..length],
            offset,
        });
        offset += length;
    }
    words
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The length of a string in backticks up to its end or its next `${`, and whether it was the latter.
fn backtick_piece(text: &str) -> (usize, bool) {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match &bytes[at..] {
            [b'`', b'`', ..] => at += 2,
            [b'\\', b'$', b'{', ..] => at += 3,
            [b'`', ..] => return (at + 1, false),
            [b'$', b'{', ..] => return (at + 2, true),
            _ => at += 1,
        }
    }
    (text.len(), false)
}

#[test]
fn names_are_found_in_code_and_in_interpolations_but_not_in_comments_or_strings() {
    let script = r##"a(/* b /* c */ d */ "e\"f", '"', `g ${h(#{i: 1})} j`, #"k"l"#, 1..m) // n"##;
    let names: Vec<_> = words(script)
        .into_iter()
        .filter(|word| word.kind == WordKind::Name)
        .map(|word| word.text)
        .collect();
    assert_eq!(names, ["a", "h", "i", "m"]);
}
