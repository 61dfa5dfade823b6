//! Changes to a value that is not yet parsed: setting a path, appending to a list, leaving out a child.

use super::Problem;
use super::raw::{Member, Members, Raw};
use super::syntax::MAX_NESTING;

#[derive(Clone, Copy, PartialEq)]
pub enum Edit {
    Set,
    Append,
}

impl Raw {
    /// This value with `new` put at `path`, or added to the list there. Missing fields are made on the way.
    pub fn edited(&self, path: &[String], new: &Raw, edit: Edit) -> Result<Raw, Problem> {
        let Some((step, rest)) = path.split_first() else {
            return match edit {
                Edit::Set => Ok(new.clone()),
                Edit::Append => self.with_items(new),
            };
        };
        let stuck = |why: String| new.problem_with_name(step, why);
        if rest.len() >= MAX_NESTING {
            return Err(stuck(format!(
                "this path is nested past the limit of {MAX_NESTING}"
            )));
        }
        let place = if self.is_list() {
            let items = self.item_places()?;
            let index: Option<usize> = step.parse().ok();
            let Some(item) = index.and_then(|index| items.get(index)) else {
                let length = items.len();
                return Err(stuck(format!(
                    "`{step}` is no place in a list of {length}, counting from 0"
                )));
            };
            item.clone()
        } else if let Some(place) = self.place_in_tuple(step) {
            place
        } else {
            let is_map = self.text().starts_with('{');
            let fields = self
                .member_places(if is_map {
                    Members::Entries
                } else {
                    Members::Fields
                })
                .map_err(|_| stuck(format!("there is no `{step}` in {}", self.text())))?;
            match fields.into_iter().find(|field| field.name == *step) {
                Some(field) => field.place,
                None if is_map && rest.is_empty() => {
                    return Ok(self.spliced(1..1, &new.wrapped(&format!("{step:?}:"), ",")));
                }
                None if is_map => {
                    return Err(stuck(format!("there is no `{step}` in {}", self.text())));
                }
                None => return Ok(self.with_field(step, rest, new)),
            }
        };
        let child = self.slice(place.clone()).edited(rest, new, edit)?;
        Ok(self.spliced(place, &child))
    }

    /// This struct with one more field, which holds `new` at `path`.
    fn with_field(&self, name: &str, path: &[String], new: &Raw) -> Raw {
        let mut nested = new.clone();
        for step in path.iter().rev() {
            nested = nested.wrapped(&format!("({step}:"), ")");
        }
        let inside = self.text().find('(').map_or(0, |bracket| bracket + 1);
        self.spliced(inside..inside, &nested.wrapped(&format!("{name}:"), ","))
    }

    fn with_items(&self, more: &Raw) -> Result<Raw, Problem> {
        let Ok(mut items) = self.items() else {
            let message = format!("only a list can be appended to, not {}", self.text());
            return Err(more.problem(0, message));
        };
        items.extend(more.items()?);
        let mut list = self.slice(0..0).wrapped("[", "");
        for item in items {
            list.push(&item.wrapped("", ","));
        }
        Ok(list.wrapped("", "]"))
    }

    /// This list or struct without one of its children.
    pub fn without(&self, unwanted: &Member) -> Raw {
        let opening = if self.is_list() {
            "[".into()
        } else {
            format!("{}(", self.variant_name())
        };
        let mut whole = self.slice(0..0).wrapped(&opening, "");
        for child in self.children() {
            if child.place == unwanted.place {
                continue;
            }
            let label = if self.is_list() {
                String::new()
            } else {
                format!("{}:", child.name)
            };
            whole.push(&self.slice(child.place).wrapped(&label, ","));
        }
        whole.wrapped("", if self.is_list() { "]" } else { ")" })
    }
}
