use super::report::verdict_name;
use crate::content::OrbColour;
use crate::sim::Refusal;

/// Scripts read these names, which are made from the variants' own.
#[test]
fn verdicts_keep_the_names_of_the_first_release() {
    assert_eq!(verdict_name(Ok(())), "ok");
    for (refusal, name) in [
        (Refusal::Dead, "dead"),
        (Refusal::Held, "held"),
        (Refusal::NothingThere, "nothing_there"),
        (Refusal::TooFar, "too_far"),
        (Refusal::Blocked, "blocked"),
        (Refusal::Occupied, "occupied"),
        (Refusal::StandingThere, "standing_there"),
        (Refusal::TooPoor(OrbColour::Red, 2), "too_poor"),
        (Refusal::NotSold, "not_sold"),
        (Refusal::NoCard, "no_card"),
        (Refusal::CardBuried, "card_buried"),
        (Refusal::NoDash, "no_dash"),
        (Refusal::CarryingOrb, "carrying_orb"),
        (Refusal::OrbTaken, "orb_taken"),
        (Refusal::NotATower, "not_a_tower"),
        (Refusal::NeedsLevel(20), "needs_level"),
        (Refusal::NeedsTargeting, "needs_targeting"),
        (Refusal::AtMost, "at_most"),
        (Refusal::NothingToMend, "nothing_to_mend"),
        (Refusal::JustHurt, "just_hurt"),
        (Refusal::AlreadyLit, "already_lit"),
        (Refusal::NoMutation, "no_mutation"),
        (Refusal::NoGhost, "no_ghost"),
        (Refusal::NoMatchingCard, "no_matching_card"),
        (Refusal::MachineBusy, "machine_busy"),
        (Refusal::EmptyMix, "empty_mix"),
        (Refusal::MixTooSmall(10), "mix_too_small"),
        (Refusal::BagFull, "bag_full"),
        (Refusal::NoKnife, "no_knife"),
        (Refusal::NoClay, "no_clay"),
        (Refusal::NoFavour, "no_favour"),
        (Refusal::NoTowerNear, "no_tower_near"),
        (Refusal::AlreadyRuned, "already_runed"),
        (Refusal::RuneLocked, "rune_locked"),
        (Refusal::NoOffer, "no_offer"),
        (Refusal::NoSuchChoice, "no_such_choice"),
        (Refusal::NoEnergy, "no_energy"),
        (Refusal::NoHealth, "no_health"),
        (Refusal::WrongWeapon, "wrong_weapon"),
        (Refusal::NoSight, "no_sight"),
        (Refusal::NoTarget, "no_target"),
        (Refusal::MustRunOut, "must_run_out"),
        (Refusal::NotSandbox, "not_sandbox"),
    ] {
        assert_eq!(verdict_name(Err(refusal)), name);
    }
}
