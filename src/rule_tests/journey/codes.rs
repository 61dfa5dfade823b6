//! A run code gives back the set-up that it names, or an error, and never another run.

use super::*;
use crate::base::Stream;
use crate::runner::run_code::{BadCode, read_run_code, run_code};

fn any_setup(rolls: &mut Stream) -> Setup {
    fn one_of<T>(rolls: &mut Stream, ids: impl Iterator<Item = Id<T>>) -> Id<T> {
        let ids: Vec<_> = ids.collect();
        ids[rolls.below(ids.len())]
    }
    let content = content();
    let mut setup = Setup::new(content, [0, 481_516, u64::MAX][rolls.below(3)]);
    setup.run_mode = Some(one_of(rolls, content.modes.ids()));
    setup.land = Some(one_of(rolls, content.lands.ids()));
    setup.difficulty = one_of(rolls, content.difficulties.ids());
    setup.oaths = content
        .oaths
        .ids()
        .filter(|_| rolls.below(2) == 0)
        .collect();
    setup.players[0].keeper = Some(one_of(rolls, content.keepers.ids()));
    setup.players[0].deck = one_of(rolls, content.decks.ids());
    setup
}

#[test]
fn a_code_names_its_set_up_however_it_is_typed_and_whatever_is_added_to_the_game() {
    let oath = r#"(name: "More", about: "", look: "oath_few", rank: 1, changes: ())"#;
    let grown = (0..60)
        .fold(today(), |arena, n| {
            arena.define("oaths", &format!("more_{n}"), oath)
        })
        .content();
    let mut rolls = Stream::new(1, "codes");
    for _ in 0..100 {
        let mut setup = any_setup(&mut rolls);
        let sloppy = format!(" {}\n", run_code(&setup).to_lowercase().replace('0', "o"));
        assert_eq!(read_run_code(content(), &sloppy).as_ref(), Ok(&setup));
        setup.oaths.truncate(3);
        assert_eq!(read_run_code(grown, &run_code(&setup)), Ok(setup));
    }
}

#[test]
fn a_damaged_code_never_gives_another_run() {
    let letters: Vec<_> = "09AZk-+ é🜂\0".chars().collect();
    let mut rolls = Stream::new(2, "codes");
    for _ in 0..2_000 {
        let setup = any_setup(&mut rolls);
        let mut code: Vec<_> = run_code(&setup).chars().collect();
        let (place, letter) = (rolls.below(code.len()), letters[rolls.below(letters.len())]);
        match rolls.below(3) {
            0 => code[place] = letter,
            1 => code.insert(place, letter),
            _ => drop(code.remove(place)),
        }
        let code: String = code.into_iter().collect();
        assert!(
            read_run_code(content(), &code)
                .ok()
                .is_none_or(|read| read == setup),
            "{code}"
        );
    }
    assert_eq!(
        read_run_code(content(), &"A-".repeat(100_000)),
        Err(BadCode::Shape)
    );
}
