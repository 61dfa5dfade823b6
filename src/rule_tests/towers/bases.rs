//! What makes each base itself.

use crate::rule_tests::harness::*;
use crate::runner::scenario::TowerEntry;

/// Fills the wanted tiles round a tower of this size with modules, and counts those that add to its damage.
fn tiles_in_reach(
    base: TowerEntry,
    (width, height): (i32, i32),
    wanted: fn(i32, i32) -> bool,
) -> f32 {
    let far_from_modules = TowerEntry {
        base: base.base,
        ..tower((30, 0))
    };
    let mut arena = today()
        .tower_trial()
        .patch("rules.towers.diminishing", 1)
        .patch("modules.damage.kit.stats", "[Percent(Damage, 100)]")
        .put(base.head("gun"))
        .put(far_from_modules.head("gun"));
    for x in -4..7 {
        for y in -4..7 {
            let is_under_the_tower = (0..width).contains(&x) && (0..height).contains(&y);
            if wanted(x, y) && !is_under_the_tower {
                arena = arena.put(module("damage", (x, y)));
            }
        }
    }
    let game = arena.start();
    (game.tower(0).mount().damage / game.tower(1).mount().damage - 1.0).round()
}

#[test]
fn each_base_has_its_own_reach() {
    let base = |name| tower((0, 0)).base(name);
    let anywhere = |_, _| true;
    for (name, size, tiles) in [
        ("standard", (2, 2), 12.0),
        ("small", (1, 1), 8.0),
        ("notched", (2, 2), 28.0),
        ("long", (2, 3), 14.0),
        ("grand", (3, 3), 40.0),
    ] {
        assert_eq!(tiles_in_reach(base(name), size, anywhere), tiles, "{name}");
    }
    let far_corners = |x, y| [-2, 3].contains(&x) && [-2, 3].contains(&y);
    assert_eq!(tiles_in_reach(base("notched"), (2, 2), far_corners), 0.0);
    assert_eq!(
        tiles_in_reach(base("long").turned(), (3, 2), |x, _| x == 3),
        4.0
    );
    assert_eq!(
        tiles_in_reach(base("standard").widened(), (2, 2), anywhere),
        32.0
    );
}

#[test]
fn a_small_base_is_weak_and_larger_bases_fire_from_every_socket() {
    let gun = |x, base| tower((x, 0)).base(base).head("gun");
    let towers = today()
        .unaimed("gun")
        .put(gun(9, "small"))
        .put(gun(18, "long").more_heads(&["gun"]))
        .put(gun(27, "grand").more_heads(&["gun", "gun"]))
        .put(tower((36, 0)))
        .run(1.1)
        .towers();
    let attacks: Vec<_> = towers.iter().map(Seen::attacks).collect();
    assert_eq!(attacks, [2, 2, 4, 6, 0]);
    assert_more(DAMAGE, towers[1].mount().damage);
    assert_more(towers[0].max_health, towers[1].max_health);
}
