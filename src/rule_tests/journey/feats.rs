//! What runs earn for a profile.

use super::*;
use crate::content::Unlock;
use crate::runner::{Bot, Run};
use crate::store::{FeatWatch, Progress};

fn play(run: &mut Run, progress: &mut Progress, seconds: u32) {
    let mut watch = FeatWatch::of(&run.world);
    for _ in 0..seconds * crate::base::TICKS_PER_SECOND {
        for player in 0..run.world.players().len() {
            Bot::Builder.act_for(PlayerId(player as u8), run);
        }
        run.step();
        progress.watch(&run.world, &mut watch);
    }
}

fn run_of(setup: Setup) -> Run {
    Run::unrecorded(World::new(content(), setup))
}

#[test]
fn runs_add_up_and_a_resumed_run_counts_nothing_twice() {
    let mut progress = Progress::default();
    let mut first = run_of(short_run(1));
    play(&mut first, &mut progress, 25);
    play(&mut first, &mut progress, 25);
    let mut team = short_run(2);
    team.players.push(team.players[0].clone());
    let mut second = run_of(team);
    play(&mut second, &mut progress, 35);
    let kills = first.world.tally().kills + second.world.tally().kills;
    assert!(kills > 0);
    assert_eq!(progress.toward(content(), id("reaper")), kills as f32);
    assert_eq!(
        progress.toward(content(), id("stayer")),
        first.world.round() as f32
    );
}

#[test]
fn a_feat_counts_only_within_its_bounds() {
    let mut progress = Progress::default();
    let mut run = run_of(short_run(1));
    play(&mut run, &mut progress, 50);
    assert_eq!(run.world.round(), 4);
    assert!(progress.toward(content(), id("lone_spire")) <= 1.0);
}

#[test]
fn a_finished_feat_opens_its_lock_and_a_run_that_was_taken_over_finishes_none() {
    let easy = today().patch("feats.stayer.goal", 1).content();
    let long = Unlock::Mode(id("long"));
    for taken_over in [true, false] {
        let world = World::new(
            easy,
            Setup {
                taken_over,
                ..short_run(1)
            },
        );
        let mut progress = Progress::default();
        progress.watch(&world, &mut FeatWatch::of(&world));
        assert_eq!(
            progress.lock_on(easy, long),
            taken_over.then(|| id("stayer"))
        );
    }
}

#[test]
fn a_profile_from_before_feats_keeps_the_long_run_and_is_asked_to_choose() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("profile.ron"), "(format: 1)").unwrap();
    let home = crate::store::Home(home.path().into());
    let open = || crate::store::UserFile::<crate::store::Profile>::open(&home);
    open().store().unwrap();
    let old = open().value;
    assert!(!old.is_new() && crate::store::Profile::default().is_new());
    assert_eq!(
        old.progress.lock_on(content(), Unlock::Mode(id("long"))),
        None
    );
    assert!(
        old.progress
            .lock_on(content(), Unlock::Keeper(id("moth")))
            .is_some()
    );
}
