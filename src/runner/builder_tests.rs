//! The builder bot takes part in the whole economy, by a player's commands.

use crate::base::Id;
use crate::content::OrbColour;
use crate::runner::{Bot, Library, Run};
use crate::sim::{Event, Mode, Setup, World};

#[test]
fn the_builder_gathers_converts_crafts_and_upgrades() {
    let content = Library::default().load().unwrap();
    let mut seen = [false; 4];
    for seed in 1..=4 {
        let setup = Setup {
            difficulty: Id::new("calm"),
            ..Setup::new(content, seed)
        };
        let mut run = Run::unrecorded(World::new(content, setup));
        while run.world.outcome().is_none() && run.world.round() <= 60 && seen.contains(&false) {
            Bot::Builder.act(&mut run);
            run.step();
            for event in run.world.take_events() {
                match event {
                    Event::Collected { from, .. } => {
                        seen[0] |= run.world.sites().iter().any(|site| site.pos == from)
                    }
                    Event::MachineDone(_) => seen[1] = true,
                    Event::Crafted { .. } => seen[2] = true,
                    Event::Improved {
                        at,
                        with: OrbColour::Red,
                        ..
                    } => {
                        seen[3] |= run
                            .world
                            .structure_at(at.tile())
                            .is_some_and(|(body, _)| body.tower().is_some());
                    }
                    _ => {}
                }
            }
        }
    }
    assert_eq!(seen, [true; 4], "gathered, converted, crafted, upgraded");
}

fn fresh_run(seed: u64) -> Run {
    let content = Library::default().load().unwrap();
    Run::unrecorded(World::new(content, Setup::new(content, seed)))
}

#[test]
fn the_builder_makes_sorties_and_each_bad_habit_shows_in_the_feel() {
    let feel_of = |bot: Bot| bot.play(&mut fresh_run(1), 12);
    let builder = feel_of(Bot::Builder);
    assert!(builder.sorties > Some(0.0), "{builder:?}");
    assert!(builder.carried > Some(0.0) && builder.carried < Some(1.0));

    let homebody = feel_of(Bot::Homebody);
    assert_eq!(homebody.carried, Some(0.0));
    assert!(homebody.dark > Some(0.0), "{homebody:?}");

    assert_eq!(feel_of(Bot::Clinger).carried, Some(1.0));

    let porch = feel_of(Bot::Porch);
    assert_eq!(porch.sorties, Some(0.0));
    assert!(porch.carried > Some(0.0), "{porch:?}");
}

#[test]
fn heedless_plays_just_as_the_builder_until_the_forecast_has_something_to_say() {
    let ends = [Bot::Builder, Bot::Heedless].map(|bot| {
        let content = Library::default().load().unwrap();
        let setup = Setup {
            mode: Mode::BARE,
            living_orb: Some(true),
            ..Setup::new(content, 1)
        };
        let mut run = Run::unrecorded(World::new(content, setup));
        for _ in 0..1200 {
            bot.act(&mut run);
            run.step();
        }
        assert!(run.world.structures().next().is_some());
        run.world.digest().total()
    });
    assert_eq!(ends[0], ends[1]);
}
