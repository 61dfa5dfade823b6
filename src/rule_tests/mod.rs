//! Tests of the rules and of the base game's content. Each sets up a tiny world in this process, lets time pass, and
//! states what it expects. This is a whole test:
//!
//! ```ignore
//! use crate::rule_tests::harness::*;
//!
//! #[test]
//! fn a_demolished_wall_explodes_after_its_fuse() {
//!     let mut game = frozen()
//!         .patch("rules.structures.fuse", 2)
//!         .player_at((-6, 0))
//!         .put(wall((0, 0)))
//!         .put(dummy((2, 0)))
//!         .start();
//!     assert_eq!(game.order(Order::Demolish(tile(0, 0))), Ok(()));
//!     assert_eq!(game.order(Order::Demolish(tile(0, 0))), Err(Refusal::AlreadyLit));
//!     game.run_to(3);
//!     assert_eq!(game.count(|event| matches!(event, Event::Exploded { .. })), 1);
//!     assert_eq!(game.enemy(0).hits_taken, 1);
//! }
//! ```
//!
//! 1. **Choose the data.** A test of a *rule* starts from `frozen()`, the first release's data, so that no tuning can
//!    break it. A test of *content* (what a part, boon or boss does) starts from `today()`, which is `data/`, and pins
//!    the numbers that it leans on. `patch` changes a value and `define` adds an entry, both in RON as a mod would. A
//!    rule that is newer than the frozen data is switched on by a patch.
//! 2. **Set the pieces out** on that `Arena`: `put` takes a `tower`, `module`, `wall`, `enemy`, `dummy`, `boss` or
//!    `player` from `harness/pieces.rs`. Places count from the middle of the map. Unless told otherwise, one player
//!    stands far off at (0, 40) with the orb. `harness/tower_trial.rs` has short ways to try one tower.
//! 3. **Play.** `start` gives a `Game`, and `run(seconds)` gives one after that long. It takes an `order` and returns
//!    the verdict, holds keys down with `steer`, and passes time with `run_to`, `wait` or `film`.
//! 4. **Look.** `game.tower(0)`, `.enemy(0)`, `.player()` and `.frame()` return the plain values of `harness/view.rs`,
//!    and fail on any number that is not finite. `game.events()` is everything that has happened. To look at something
//!    new, add it to a view, so that only the harness knows how the world is laid out.
//!
//! Each different set of patches and definitions loads the content once more, which costs far more than most games
//! do. So vary the pieces rather than the patches where either would do.

mod fighting;
mod gallery;
mod harness;
mod hero;
mod horde;
mod journey;
mod orb;
mod team;
mod towers;
