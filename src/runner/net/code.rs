//! The code that a guest must know.

use renet_netcode::{NETCODE_KEY_BYTES, generate_random_bytes};

/// 32 signs, without those that are mistaken for each other.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const SHORTEST: usize = 12;
const LONGEST: usize = 256;
const SALT: &[u8] = b"Orbward join code";

/// Capitals and digits.
#[derive(Debug, Clone, PartialEq)]
pub struct JoinCode(String);

impl JoinCode {
    pub fn random() -> JoinCode {
        let sign = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        JoinCode(
            generate_random_bytes::<SHORTEST>()
                .map(sign)
                .iter()
                .collect(),
        )
    }

    /// It is slow to make, so that captured traffic is no help in guessing a code.
    pub(super) fn key(&self) -> [u8; NETCODE_KEY_BYTES] {
        let mut key = [0; NETCODE_KEY_BYTES];
        argon2::Argon2::default()
            .hash_password_into(self.0.as_bytes(), SALT, &mut key)
            .expect("the lengths are within Argon2's limits");
        key
    }
}

impl std::str::FromStr for JoinCode {
    type Err = String;

    /// Case, spaces and hyphens make no difference.
    fn from_str(typed: &str) -> Result<JoinCode, String> {
        let signs = typed
            .chars()
            .filter(|sign| *sign != '-' && !sign.is_whitespace());
        let code: String = signs.flat_map(char::to_uppercase).collect();
        if code.chars().all(char::is_alphanumeric)
            && (SHORTEST..=LONGEST).contains(&code.chars().count())
        {
            Ok(JoinCode(code))
        } else {
            Err(format!(
                "a join code is {SHORTEST} to {LONGEST} letters and digits"
            ))
        }
    }
}

impl std::fmt::Display for JoinCode {
    /// In fours, to be read out.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let signs: Vec<char> = self.0.chars().collect();
        let groups: Vec<String> = signs.chunks(4).map(String::from_iter).collect();
        formatter.write_str(&groups.join("-"))
    }
}
