//! A player's name, and the host that they last called.

use crate::runner::net::JoinCode;

pub const LONGEST_ENTRY: usize = 80;

/// What the player last typed. It lasts as long as the window, for a quick return to a run.
#[derive(Default)]
pub struct Typed {
    pub name: String,
    pub address: String,
    pub code: String,
}

impl Typed {
    /// An invitation is an address and then a code.
    pub fn paste(&mut self, text: &str) {
        for word in text.split_whitespace().take(2) {
            let is_code = word.parse::<JoinCode>().is_ok();
            let field = if is_code {
                &mut self.code
            } else {
                &mut self.address
            };
            *field = word
                .chars()
                .filter(|letter| !letter.is_control())
                .take(LONGEST_ENTRY)
                .collect();
        }
    }
}
