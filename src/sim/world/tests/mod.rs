//! Tests that need to see inside a world. Tests of what a rule does are in `src/rule_tests`.

mod digest;
mod economy;
mod enemies;
mod field;
mod fighting;
mod hero;
mod random_orders;
mod refusals;

use crate::content::{Content, Pack};
use std::sync::LazyLock;

static CONTENT: LazyLock<&'static Content> = LazyLock::new(|| {
    Content::load(vec![Pack::built_in().unwrap()]).unwrap_or_else(|problems| panic!("{problems}"))
});
