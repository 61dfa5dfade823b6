//! Each trial has a solution that earns gold. Waiting earns nothing, and missing its point earns less.

use super::content;
use crate::base::Id;
use crate::runner::scenario::Scenario;
use crate::runner::trial::{Judgement, judge, scenario_of};
use crate::runner::{Run, Session};
use crate::store::Medal;

/// A trial, the commands that solve it, and commands that use the same cards without the rule that it teaches.
const PLAYS: [(&str, &str, &str); 6] = [
    (
        "pass",
        "(at: 0, order: Play(0, (at: (-1, -1)))), (at: 0, order: Play(1, (at: (-1, -1)))),
         (at: 0, order: Play(2, (at: (-2, -1)))), (at: 0, order: Play(3, (at: (-2, 0)))),
         (at: 0, order: Play(4, (at: (-2, 1)))),
         (at: 0, order: Play(5, (at: (1, -1)))), (at: 0, order: Play(6, (at: (1, 0))))",
        "(at: 0, order: Play(0, (at: (-3, -5)))), (at: 0, order: Play(1, (at: (-3, -5)))),
         (at: 0, order: Play(2, (at: (-4, -3)))), (at: 0, order: Play(3, (at: (-3, -3)))),
         (at: 0, order: Play(4, (at: (-2, -3))))",
    ),
    (
        "neighbours",
        "(at: 0, order: Play(0, (at: (-1, -2)))), (at: 0, order: Play(3, (at: (-1, -2)))),
         (at: 0, order: Play(1, (at: (1, -2)))), (at: 0, order: Play(4, (at: (1, -2)))),
         (at: 0, order: Play(2, (at: (1, -1)))), (at: 0, order: Play(5, (at: (1, -1)))),
         (at: 0, order: Play(6, (at: (0, -2)))), (at: 0, order: Play(7, (at: (0, -1))))",
        "(at: 0, order: Play(0, (at: (-3, -2)))), (at: 0, order: Play(3, (at: (-3, -2)))),
         (at: 0, order: Play(1, (at: (0, -2)))), (at: 0, order: Play(4, (at: (0, -2)))),
         (at: 0, order: Play(2, (at: (2, -2)))), (at: 0, order: Play(5, (at: (2, -2)))),
         (at: 0, order: Play(6, (at: (0, -1)))), (at: 0, order: Play(7, (at: (-1, -1))))",
    ),
    (
        "detour",
        r#"(at: 0, order: Buy(Fixture("wall"), (at: (0, -2)))), (at: 0, order: Buy(Fixture("wall"), (at: (0, 0)))),
           (at: 0, order: Buy(Fixture("wall"), (at: (0, 1)))), (at: 0, order: Buy(Fixture("wall"), (at: (0, 2)))),
           (at: 0, order: Buy(Fixture("wall"), (at: (0, 3)))), (at: 0, order: Buy(Fixture("wall"), (at: (0, 4))))"#,
        r#"(at: 0, order: Buy(Fixture("wall"), (at: (0, 3)))), (at: 0, order: Buy(Fixture("wall"), (at: (0, 4))))"#,
    ),
    (
        "fusion",
        "(at: 0, order: Play(0, (at: (-1, 1)))), (at: 0, order: Play(1, (at: (-1, 1)))),
         (at: 0, order: Play(4, (at: (0, 1)))), (at: 0, order: Play(5, (at: (0, 1))))",
        "(at: 0, order: Play(0, (at: (-1, 1)))), (at: 0, order: Play(4, (at: (0, 1))))",
    ),
    (
        "chain",
        "(at: 0, order: Play(0, (at: (-1, 1)))), (at: 0, order: Play(1, (at: (0, 1)))),
         (at: 0, order: Play(2, (at: (-2, 1)))), (at: 0, order: Play(3, (at: (1, 0))))",
        "(at: 0, order: Play(0, (at: (-1, 1)))), (at: 0, order: Play(1, (at: (0, -3)))),
         (at: 0, order: Play(2, (at: (-2, -2)))), (at: 0, order: Play(3, (at: (1, 0))))",
    ),
    (
        "lamplighter",
        "(at: 0, order: ToggleOrb), (at: 0, walk: (-1, -1)), (at: 1.4, walk: (-1, 0)), (at: 1.6), (at: 7, walk: (1, 0)), (at: 9.2)",
        "(at: 0, order: ToggleOrb), (at: 0, walk: (-1, -1)), (at: 1.4, walk: (-1, 0)), (at: 1.6)",
    ),
];

fn attempt(name: &str, commands: &str) -> Judgement {
    let content = content();
    let trial = Id::new(name);
    let mut scenario = scenario_of(content, trial).unwrap();
    let play = format!("(seconds: 1, commands: [{commands}])");
    scenario.commands = Scenario::parse(content, name, &play, None)
        .unwrap()
        .commands;
    let (world, script) = scenario.stage(content, false).unwrap();
    let mut session = Session::scripted(Run::unrecorded(world), script);
    loop {
        session.fast_forward(1);
        let judgement = judge(session.world(), &content[trial], scenario.seconds.ticks());
        if judgement != Judgement::UnderWay {
            return judgement;
        }
    }
}

#[test]
fn every_trial_has_a_solution_that_earns_gold() {
    let trials: Vec<_> = content().trials.ids().map(Id::as_str).collect();
    assert_eq!(trials, PLAYS.map(|(name, ..)| name));
    for (name, solution, _) in PLAYS {
        assert_eq!(
            attempt(name, solution),
            Judgement::Cleared(Medal::Gold),
            "{name}"
        );
    }
}

#[test]
fn no_trial_is_cleared_by_waiting_or_gives_gold_without_its_rule() {
    for (name, _, missing_the_point) in PLAYS {
        assert_eq!(attempt(name, ""), Judgement::Failed, "{name}");
        assert_ne!(
            attempt(name, missing_the_point),
            Judgement::Cleared(Medal::Gold),
            "{name}"
        );
    }
}
