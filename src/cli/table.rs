//! Prints rows as they come, as Markdown or as one JSON object each.

use super::output::{say, stop_if_nobody_reads};
use crate::runner::terminal::on_one_line;
use serde_json::{Map, Value};

pub struct Table {
    json: bool,
    has_heading: bool,
}

impl Table {
    pub fn new(json: bool) -> Table {
        Table {
            json,
            has_heading: false,
        }
    }

    /// Each cell is its column's name and its value.
    pub fn row(&mut self, cells: &[(&str, Value)]) {
        stop_if_nobody_reads();
        if self.json {
            let fields = cells
                .iter()
                .map(|(name, value)| ((*name).to_owned(), value.clone()));
            say(Value::Object(Map::from_iter(fields)));
            return;
        }
        if !self.has_heading {
            self.has_heading = true;
            print_line(cells.iter().map(|(name, _)| name.replace('_', " ")));
            print_line(cells.iter().map(|_| "---".into()));
        }
        print_line(cells.iter().map(|(_, value)| in_words(value)));
    }
}

fn print_line(cells: impl Iterator<Item = String>) {
    let row = Vec::from_iter(cells).join(" | ");
    say(format!("| {} |", on_one_line(&row)));
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Object(counts) => {
            let each = counts.iter().map(|(name, count)| format!("{name} {count}"));
            Vec::from_iter(each).join(", ")
        }
        figure => figure.as_f64().unwrap_or_default().to_string(),
    }
}

pub fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}
