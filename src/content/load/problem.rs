//! What is wrong with a file, and where, in a form that a modder can act on.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;
use std::ops::Range;

#[derive(Debug, Clone)]
pub struct Problem {
    warning: bool,
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

#[derive(Debug, Clone)]
struct Place {
    file: String,
    line: usize,
    source_line: String,
    /// In bytes from the start of the line.
    offset: usize,
}

impl Place {
    /// The bytes of the line to underline.
    fn word(&self) -> Range<usize> {
        let is_in_word = |letter: char| letter.is_alphanumeric() || "_\".:-".contains(letter);
        let mut words = self.source_line[self.offset..].split(|letter| !is_in_word(letter));
        let word = words.next().unwrap_or_default().trim_end_matches(':');
        self.offset..self.offset + word.len()
    }
}

impl Problem {
    pub fn general(message: impl Into<String>) -> Problem {
        Problem {
            warning: false,
            message: message.into(),
            place: None,
            help: None,
        }
    }

    /// A problem `offset` bytes into `text`.
    pub fn at(file: &str, text: &str, offset: usize, message: impl Into<String>) -> Problem {
        let offset = text.floor_char_boundary(offset);
        let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let source_line = text[start..].lines().next().unwrap_or_default().to_owned();
        let line = text[..start].matches('\n').count() + 1;
        let place = Place {
            file: file.into(),
            line,
            offset: (offset - start).min(source_line.len()),
            source_line,
        };
        Problem {
            place: Some(place),
            ..Problem::general(message)
        }
    }

    pub fn with_help(self, help: Option<String>) -> Problem {
        Problem { help, ..self }
    }

    pub fn into_warning(self) -> Problem {
        Problem {
            warning: true,
            ..self
        }
    }

    pub fn is_warning(&self) -> bool {
        self.warning
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.warning {
            Level::WARNING
        } else {
            Level::ERROR
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(&place.source_line)
                .line_start(place.line)
                .path(&place.file)
                .annotation(AnnotationKind::Primary.span(place.word()));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Problems {
        Problems(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Problem::to_string)
                .collect::<Vec<_>>()
                .join("\n\n"),
        )
    }
}

/// The likeliest thing that was meant, as a line of help.
pub fn suggest<'a>(written: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let likeness =
        |choice: &str| strsim::jaro_winkler(&written.to_lowercase(), &choice.to_lowercase());
    let choices: Vec<_> = choices.into_iter().collect();
    let best = choices
        .iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    match (likeness(best), choices.len()) {
        (0.75.., _) => Some(format!("did you mean `{best}`?")),
        (_, ..=40) => Some(format!("choose from: {}", choices.join(", "))),
        _ => None,
    }
}
