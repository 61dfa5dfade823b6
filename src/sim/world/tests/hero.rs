//! The rules of boons, gear and runes that a scenario's report cannot show.

use crate::base::{PlayerId, Vec2};
use crate::content::{GearSlot, Move, Power, Stat, Whom};
use crate::sim::model::body::Body;
use crate::sim::model::command::{Command, GearPlace, Order};
use crate::sim::model::loot::{Pickup, Thing};
use crate::sim::model::player::Item;
use crate::sim::model::refusal::Verdict;
use crate::sim::model::setup::{Mode, Setup};
use crate::sim::model::source::Credit;
use crate::sim::world::staging::EnemySpec;
use crate::sim::world::{State, World};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIRST: PlayerId = PlayerId(0);

use super::CONTENT;

fn world_in(mode: Mode) -> World {
    World::new(
        *CONTENT,
        Setup {
            mode,
            ..Setup::new(*CONTENT, 1)
        },
    )
}

fn order(world: &mut World, order: Order) -> Verdict {
    world.apply(&Command {
        player: FIRST,
        order,
    })
}

#[test]
fn an_offer_survives_a_save() {
    let mut world = world_in(Mode::BARE);
    world.stage().player(FIRST).favour = 2;
    (0..2).for_each(|_| world.stage().offer(FIRST));
    order(&mut world, Order::Reroll).unwrap();
    let text = serde_json::to_string(&world).unwrap();
    let read: State = CONTENT
        .with_known_ids(|| serde_json::from_str(&text))
        .unwrap();
    let mut restored = World::restore(read, *CONTENT, world.terrain().clone()).unwrap();
    for next in [Order::Reroll, Order::Choose(1), Order::Choose(2)] {
        assert!(!restored.player(FIRST).offers.is_empty());
        assert_eq!(restored.player(FIRST).offers, world.player(FIRST).offers);
        assert_eq!(
            (order(&mut world, next.clone()), order(&mut restored, next)),
            (Ok(()), Ok(()))
        );
    }
    assert_eq!(restored.player(FIRST).boons, world.player(FIRST).boons);
    assert!(restored.player(FIRST).offers.is_empty());
}

#[test]
fn rarities_come_at_sixty_thirty_ten() {
    let (mut world, mut counts) = (world_in(Mode::BARE), [0.0_f32; 3]);
    for _ in 0..4_000 {
        // Offers are rationed by the second.
        world.state.now.0 += crate::base::TICKS_PER_SECOND;
        world.stage().offer(FIRST);
        let offer = world.stage().player(FIRST).offers.pop_front().unwrap();
        offer
            .choices
            .iter()
            .for_each(|choice| counts[choice.rarity] += 1.0);
    }
    for (count, share) in counts.into_iter().zip([0.6, 0.3, 0.1]) {
        assert!((count / 12_000.0 - share).abs() < 0.015, "{counts:?}");
    }
}

#[test]
fn rarity_scales_a_boon_unless_it_has_a_scale_of_its_own() {
    let gains = |name, stat| {
        [0, 1, 2].map(|rarity| {
            let mut world = world_in(Mode::BARE);
            let before = world.body_of(FIRST).stat(stat, 0.0);
            world
                .stage()
                .boon(FIRST, CONTENT.boons.find("boon", name).unwrap(), rarity);
            world.body_of(FIRST).stat(stat, 0.0) - before
        })
    };
    let health = gains("heartwood", Stat::Health);
    assert_eq!(
        health.map(|gain| (gain / health[0] * 100.0).round()),
        [100.0, 130.0, 160.0]
    );
    assert_eq!(gains("strikes_twice", Stat::DashCharges), [1.0, 2.0, 3.0]);
}

#[test]
fn enemies_drop_gear_now_and_then() {
    let mut world = world_in(Mode::Run);
    let (root, at) = (
        CONTENT.rules.trees.root,
        world.gold_orb().pos + Vec2::new(8.0, 0.0),
    );
    world.state.now = CONTENT.rules.loot.gear_gap.ticks();
    for id in world
        .stage()
        .enemies(root, at, 1_000, &EnemySpec::default())
    {
        world.combat().slay(id, Credit::Player);
    }
    world.settle();
    assert!(matches!(
        world.pickups()[..],
        [Pickup {
            thing: Thing::Gear(Item { rune: None, .. }),
            ..
        }]
    ));
}

#[test]
fn a_runed_item_is_named_for_its_effect() {
    let (gear, rune) = (
        CONTENT.gear.find("gear", "pike").unwrap(),
        CONTENT.runes.find("rune", "swiftness").ok(),
    );
    assert_eq!(
        Item { gear, rune }.name(*CONTENT),
        "Runed Pike of Quickness"
    );
}

#[test]
fn each_god_has_a_boon_for_every_slot_and_a_duo_with_every_other() {
    assert_eq!(CONTENT.gods.ids().count(), 5);
    for god in CONTENT.gods.ids() {
        let own = CONTENT.boons.ids_where(|boon| boon.gods == [god]);
        let fills = |slot| own.iter().any(|&boon| CONTENT[boon].slot == Some(slot));
        assert!(
            own.len() >= 8
                && [Move::Attack, Move::Special, Move::Dash]
                    .into_iter()
                    .all(fills),
            "{god}"
        );
        for other in CONTENT.gods.ids().filter(|&other| other != god) {
            assert!(
                CONTENT
                    .boons
                    .iter()
                    .any(|(_, boon)| boon.gods == [god, other] || boon.gods == [other, god])
            );
        }
    }
}

/// The written form of everything that a player can meet, and of all the powers, creatures and statuses that it names.
fn all_within_reach() -> String {
    macro_rules! written {
        ($($table:ident),*) => {
            [$(CONTENT.$table.iter().map(|(id, each)| (format!("{id:?}"), format!("{each:?}"))).collect::<Vec<_>>()),*].concat()
        };
    }
    let roots = written!(
        gear, scrolls, boons, runes, bosses, heads, modules, mutations, shapes, upgrades
    );
    let mut met: String = roots.into_iter().map(|(_, text)| text).collect();
    let mut unmet = written!(powers, creatures, statuses);
    while let Some(index) = unmet.iter().position(|(id, _)| met.contains(id)) {
        met += &unmet.swap_remove(index).1;
    }
    met
}

#[test]
fn every_capability_of_a_power_is_used_by_something_that_a_player_can_meet() {
    let wanted = "Burst {|Missile {|Repeater {|Summon {|Transform {|Apply {|icon: Some|\
        pose: Swing|pose: Shoot|pose: Cast|pose: Block|pose: Instant|keep_facing: true|Cooldown(|\
        costs: [Energy(|), Health(|Lifeblood(|Clay(|Orbs(Grey|\
        Weapon(Melee)|Weapon(Ranged)|Weapon(Magic)|LineOfSight|EmptyTile|needs: [Target|\
        whom: Foes|whom: Everyone|whom: Allies|whom: Nobody|only: [Enemy|single: true|\
        from: Caster|from: Target|from: ArmsLength|lifetime: Some|\
        amount: Melee|amount: Ranged|amount: Magic|element: Fire|ignore_armour: true|ignore_dodge: true|\
        accuracy: Some(Times|accuracy: Some(Add|accuracy: Some(Set|crit_chance: Some(Times|crit_chance: Some(Add|\
        crit_chance: Some(Set|adjust: Some(Times|adjust: Some(Add|adjust: Some(Set|adjust: Some(Between|Push(|\
        then: [Cast(|on_wall: [Cast(|with_weapon: true|Alarm(|on: Block|on: Hurt|on: HalfHealth|on: JoinCombat|\
        to: Owner|SummonedBy(|Teleport|limit: Fixed|limit: Unlimited|limit: Per|by_choice: true|by_choice: false|\
        upright: true|upright: false|variant: Some|variant: None|billows: true|floor: true|sound: Some|\
        Offer { god: Some|Grant(|Owns(|on: Offered|on: Acquired|on: Proc";
    let above_zero = "aim_assist|angle_between|spread|speed_spread|delay_between|scatter|crit_on_slowed|steal_health|\
        steal_energy|spin|lingers";
    let met = all_within_reach();
    let is_set = |field: &&str| {
        met.split(&format!(" {field}: "))
            .skip(1)
            .any(|rest| !rest.split(')').next().unwrap().ends_with("(0.0"))
    };
    let unused: Vec<_> = wanted
        .split('|')
        .filter(|capability| !met.contains(capability))
        .chain(above_zero.split('|').filter(|field| !is_set(field)))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_boss_move_that_harms_is_announced_for_most_of_a_second() {
    for power in CONTENT
        .bosses
        .iter()
        .flat_map(|(_, boss)| &boss.phases)
        .flat_map(|phase| &phase.moves)
    {
        let Power { whom, casting, .. } = &CONTENT[*power];
        assert!(
            matches!(whom, Whom::Nobody | Whom::Allies) || casting.windup.0 >= 0.8,
            "{power}"
        );
    }
}

/// All that gear and boons can change about the player and the gold orb.
fn fitting_of(world: &World) -> String {
    let modifiers = CONTENT
        .gear
        .iter()
        .map(|(_, gear)| &gear.kit)
        .chain(CONTENT.boons.iter().map(|(_, boon)| &boon.kit));
    let stats: Vec<_> = modifiers
        .flat_map(|kit| &kit.stats)
        .map(|modifier| modifier.stat())
        .collect();
    let of_body = |body: Body| {
        let values: Vec<_> = stats.iter().map(|&stat| body.stat(stat, 1.0)).collect();
        (
            values,
            body.max_health,
            body.speed,
            body.tags,
            body.loadout().triggers.len(),
        )
    };
    format!(
        "{:?}",
        (
            of_body(world.body_of(FIRST)),
            of_body(world.gold_orb()),
            world.weapon_rates(FIRST)
        )
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn gear_and_boons_come_off_in_any_order_and_leave_no_trace(
        steps in prop::collection::vec((0..5_u8, 0..1_000_usize), 1..60),
        last_slots in Just(GearSlot::ALL.to_vec()).prop_shuffle(),
    ) {
        let mut world = world_in(Mode::BARE);
        order(&mut world, Order::SalvageGear(GearPlace::Worn(GearSlot::Weapon))).unwrap();
        let original = fitting_of(&world);
        let (gear, runes): (Vec<_>, Vec<_>) = (CONTENT.gear.ids().collect(), CONTENT.runes.ids().collect());
        let boons: Vec<_> = CONTENT.boons.ids().collect();
        let lose_boon = |world: &mut World, n: usize| {
            let owned = &mut world.stage().player(FIRST).boons;
            if !owned.is_empty() {
                owned.remove(n % owned.len());
            }
            [world.player(FIRST).body, world.orb().body].into_iter().for_each(|id| world.refit(id));
        };
        for (kind, n) in steps {
            match kind {
                0 | 1 => {
                    world.stage().player(FIRST).bag = vec![Item { gear: gear[n % gear.len()], rune: runes.get(n % 11).copied() }];
                    order(&mut world, Order::Wear(0)).unwrap();
                    prop_assert_ne!(&fitting_of(&world), &original);
                }
                2 => _ = order(&mut world, Order::TakeOff(GearSlot::ALL[n % 7])),
                3 => world.stage().boon(FIRST, boons[n % boons.len()], n % 3),
                _ => lose_boon(&mut world, n),
            }
            world.settle();
        }
        for (n, slot) in last_slots.into_iter().enumerate() {
            _ = order(&mut world, Order::DropGear(GearPlace::Worn(slot)));
            lose_boon(&mut world, n);
        }
        (0..world.player(FIRST).boons.len()).for_each(|n| lose_boon(&mut world, n));
        prop_assert_eq!(fitting_of(&world), original);
    }
}
