//! A run's whole set-up as a short code to send to a friend, such as `K7QX2-481516-9FHD`.
//!
//! The first part has a letter for the mode, keeper, land, difficulty and deck, and one for each oath. The second is
//! the seed, and the third a checksum. A letter comes from its id's name and not from its place in a table, so a code
//! outlasts new content. Where several ids share a letter, the checksum tells which was meant.

use crate::base::{Id, math::Fnv};
use crate::content::{Content, Table};
use crate::sim::Setup;

/// It has no I, L, O or U, which are misread.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHOICES_BEFORE_OATHS: usize = 5;
const CHECKSUM_LETTERS: u32 = 4;
/// Past this many readings of one code, the search is given up.
const MOST_READINGS: usize = 4_096;
pub const LONGEST_CODE: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BadCode {
    Shape,
    Unknown,
}

impl std::fmt::Display for BadCode {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            BadCode::Shape => "a run code has three parts, like K7QX2-481516-9FHD",
            BadCode::Unknown => "that run code is mistyped, or needs a mod that is not loaded",
        })
    }
}

fn letter(hash: u64, place: u32) -> char {
    // The high bits of this hash are the better mixed.
    ALPHABET[(hash >> (27 + 5 * place)) as usize % ALPHABET.len()].into()
}

fn letter_of<T>(id: Option<Id<T>>) -> char {
    letter(Fnv::of(name_of(id)), 0)
}

fn name_of<T>(id: Option<Id<T>>) -> &'static str {
    id.map_or("", Id::as_str)
}

pub fn run_code(setup: &Setup) -> String {
    let player = &setup.players[0];
    let mut oaths: Vec<_> = setup.oaths.iter().map(|oath| oath.as_str()).collect();
    oaths.sort_unstable();
    let mut names = vec![
        name_of(setup.run_mode),
        name_of(player.keeper),
        name_of(setup.land),
        setup.difficulty.as_str(),
        player.deck.as_str(),
    ];
    names.extend(oaths);
    let letters: String = names.iter().map(|name| letter(Fnv::of(name), 0)).collect();
    let hash = Fnv::of(&format!("{} {} end", setup.seed, names.join(" ")));
    let checksum: String = (0..CHECKSUM_LETTERS)
        .map(|place| letter(hash, place))
        .collect();
    format!("{letters}-{}-{checksum}", setup.seed)
}

pub fn read_run_code(content: &Content, typed: &str) -> Result<Setup, BadCode> {
    let typed = typed.trim();
    if typed.len() > LONGEST_CODE {
        return Err(BadCode::Shape);
    }
    let code = typed
        .to_uppercase()
        .replace(['I', 'L'], "1")
        .replace('O', "0");
    let [letters, seed, _] = code.split('-').collect::<Vec<_>>()[..] else {
        return Err(BadCode::Shape);
    };
    let seed = seed.parse().map_err(|_| BadCode::Shape)?;
    if letters.chars().count() < CHOICES_BEFORE_OATHS {
        return Err(BadCode::Shape);
    }

    let mut readings = vec![Setup::new(content, seed)];
    for (place, letter) in letters.chars().enumerate() {
        readings = match place {
            0 => each_way(&readings, &content.modes, letter, |it, id| it.run_mode = id),
            1 => each_way(&readings, &content.keepers, letter, |it, id| {
                it.players[0].keeper = id
            }),
            2 => each_way(&readings, &content.lands, letter, |it, id| it.land = id),
            3 => each_way(&readings, &content.difficulties, letter, |it, id| {
                it.difficulty = id.unwrap_or(it.difficulty);
            }),
            4 => each_way(&readings, &content.decks, letter, |it, id| {
                it.players[0].deck = id.unwrap_or(it.players[0].deck);
            }),
            _ => each_way(&readings, &content.oaths, letter, |it, id| {
                it.oaths.extend(id.filter(|id| !it.oaths.contains(id)));
            }),
        };
    }
    let mut setup = readings
        .into_iter()
        .find(|setup| run_code(setup) == code)
        .ok_or(BadCode::Unknown)?;
    setup.oaths = content
        .oaths
        .ids()
        .filter(|oath| setup.oaths.contains(oath))
        .collect();
    Ok(setup)
}

/// Every reading so far, with each entry that the next letter could stand for.
fn each_way<T>(
    readings: &[Setup],
    table: &Table<T>,
    letter: char,
    choose: fn(&mut Setup, Option<Id<T>>),
) -> Vec<Setup> {
    let mut further = Vec::new();
    for id in table
        .ids()
        .map(Some)
        .chain([None])
        .filter(|&id| letter_of(id) == letter)
    {
        for reading in readings.iter().take(MOST_READINGS - further.len()) {
            let mut setup = reading.clone();
            choose(&mut setup, id);
            further.push(setup);
        }
    }
    further
}
