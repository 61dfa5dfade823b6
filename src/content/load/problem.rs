//! What is wrong with a file, and where, in a form that a modder can act on.

use super::printable::{printable, printable_lines};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Severity {
    Error,
    Warning,
    /// An error that only follows from another.
    Echo,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    severity: Severity,
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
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
            severity: Severity::Error,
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
            severity: Severity::Warning,
            ..self
        }
    }

    /// It is shown only if there is no other error.
    pub(super) fn into_echo(self) -> Problem {
        Problem {
            severity: Severity::Echo,
            ..self
        }
    }

    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// Its file and line, as `a.ron:3`.
    pub(super) fn file_and_line(&self) -> String {
        match &self.place {
            Some(place) => format!("{}:{}", place.file, place.line),
            None => String::new(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_warning() {
            Level::WARNING
        } else {
            Level::ERROR
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.message)));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(&place.source_line)
                .line_start(place.line)
                .path(printable(&place.file))
                .annotation(AnnotationKind::Primary.span(place.word()));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        f.write_str(&printable_lines(&Renderer::plain().render(&[group])))
    }
}

/// The errors and the warnings. One mistake is told once, though copies of its entry repeat it.
pub fn sort_out(problems: Vec<Problem>) -> (Vec<Problem>, Vec<Problem>) {
    let has_a_cause = problems.iter().any(|each| each.severity == Severity::Error);
    let mut seen = BTreeSet::new();
    let mut errors = Vec::new();
    let mut warnings = Vec::new();
    for problem in &problems {
        match problem.severity {
            _ if !seen.insert(problem) => {}
            Severity::Echo if has_a_cause => {}
            Severity::Error | Severity::Echo => errors.push(problem.clone()),
            Severity::Warning => warnings.push(problem.clone()),
        }
    }
    (errors, warnings)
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
    let choices: Vec<_> = choices.into_iter().collect();
    match (likeliest(written, &choices), choices.len()) {
        (Some(best), _) => Some(format!("did you mean `{best}`?")),
        (None, 1..=40) => Some(format!("choose from: {}", choices.join(", "))),
        _ => None,
    }
}

pub fn likeliest<'a>(written: &str, choices: &[&'a str]) -> Option<&'a str> {
    let written = written.to_lowercase();
    let rated = |&choice: &&'a str| {
        (
            choice,
            strsim::jaro_winkler(&written, &choice.to_lowercase()),
        )
    };
    let (best, likeness) = choices
        .iter()
        .map(rated)
        .max_by(|a, b| a.1.total_cmp(&b.1))?;
    (likeness >= 0.75).then_some(best)
}
