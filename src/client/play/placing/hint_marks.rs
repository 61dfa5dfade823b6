//! The hints for the held card, drawn on the ground.

use super::hints::{Gain, Hint, HintKind, Hints};
use crate::base::Vec2;
use crate::client::art::{CYAN, DIM, GREEN, Ink, PANEL, RED, RIGHT, Rect, WHITE};
use crate::client::scene::Painter;
use crate::client::symbols::Icon;

/// A place with this share of the best gain is one of the best.
const NEARLY_BEST: f32 = 0.97;
/// A gain under this rounds to no percent at all.
const NEGLIGIBLE: f32 = 0.005;
const OUT_OF_RANGE_OPACITY: f32 = 0.45;
/// With fewer pixels to a tile, figures cannot be read and the colours must do.
const LEAST_TILE_FOR_FIGURES: f32 = 18.0;

pub fn draw(painter: &mut Painter, hints: &Hints) {
    // A count of modules cannot be ranked against a share of worth.
    let counts_modules = |hint: &Hint| matches!(hint.gain, Gain::Modules(_));
    let [best_share, most_modules] = [false, true].map(|of_modules| {
        let alike = hints
            .all()
            .filter(|hint| counts_modules(hint) == of_modules);
        alike
            .map(|hint| hint.gain.score())
            .fold(NEGLIGIBLE, f32::max)
    });
    for hint in hints.all() {
        if painter.camera.sees(hint.structure.centre(), 3.0) {
            let best = if counts_modules(hint) {
                most_modules
            } else {
                best_share
            };
            draw_hint(painter, hint, hint.gain.score() / best);
        }
    }
}

/// `rank` is its share of the best gain.
fn draw_hint(painter: &mut Painter, hint: &Hint, rank: f32) {
    let structure = &hint.structure;
    let is_in_range = painter.world.is_in_build_range(painter.player, structure);
    let opacity = if is_in_range {
        1.0
    } else {
        OUT_OF_RANGE_OPACITY
    };
    let ground = painter.tile_rect(structure.at, structure.size);
    if hint.kind == HintKind::Fuse {
        light_up(painter, ground, CYAN.fade(opacity));
    } else if matches!(hint.gain, Gain::FirstHead) {
        light_up(painter, ground, GREEN.fade(opacity));
    }

    // On the ground, it is the square in which the cursor gives this placement. On a part, it leaves the icon in sight.
    let cell = if hint.kind == HintKind::Build {
        ground.sized(painter.px(0.88), painter.px(0.88))
    } else {
        let foot = ground.at(0.5, 1.0) - Vec2::new(0.0, painter.px(0.2));
        Rect::around(foot, painter.px(0.94), painter.px(0.48))
    };
    let Some(figure) = figure_of(hint.gain) else {
        if hint.kind == HintKind::Build {
            let ink = DIM.fade(0.6 * opacity);
            painter.canvas.disc(cell.centre(), painter.px(0.08), ink);
            draw_badges(painter, hint, cell, opacity);
        }
        return;
    };

    let ink = if rank < 0.0 { RED } else { GREEN };
    let is_best = rank >= NEARLY_BEST;
    let strength = rank.clamp(0.0, 1.0).powi(2);
    let rounding = painter.px(0.16);
    let plate = PANEL.mix(ink, 0.05 + 0.22 * strength);
    painter
        .canvas
        .rounded(cell, rounding, None, plate.fade(0.85 * opacity));
    if is_best {
        let width = Some(painter.hair() * 1.6);
        painter
            .canvas
            .rounded(cell, rounding, width, ink.fade(opacity));
    }
    if painter.camera.tile >= LEAST_TILE_FOR_FIGURES {
        let letters = if is_best {
            WHITE
        } else {
            DIM.mix(ink, 0.3 + 0.5 * strength)
        };
        let size = painter.px(if figure.chars().count() > 3 {
            0.33
        } else {
            0.4
        });
        let width = painter.canvas.atlas.width_of(&figure, size.round());
        let left = cell.centre() - Vec2::new(width / 2.0, 0.0);
        painter
            .canvas
            .write(&figure, left, size.round(), letters.fade(opacity));
    }
    draw_badges(painter, hint, cell, opacity);
}

/// In percent, or in modules for a base.
fn figure_of(gain: Gain) -> Option<String> {
    match gain {
        Gain::Worth(share) if share >= 9.995 => Some(format!("×{:.0}", share + 1.0)),
        Gain::Worth(share) if share >= NEGLIGIBLE => Some(format!("+{:.0}", share * 100.0)),
        Gain::Worth(share) if share <= -NEGLIGIBLE => Some(format!("−{:.0}", share * -100.0)),
        Gain::Modules(count) => Some(count.to_string()),
        Gain::Worth(_) | Gain::FirstHead | Gain::Unknown => None,
    }
}

/// A slowly breathing frame round something that would take the card.
fn light_up(painter: &mut Painter, ground: Rect, ink: Ink) {
    let breath = 0.7 + 0.2 * (painter.canvas.seconds * 3.0).sin();
    let frame = ground.inset(painter.px(0.03));
    let rounding = painter.px(0.2);
    let width = Some(painter.hair() * 1.6);
    painter.canvas.rounded(frame, rounding, None, ink.fade(0.1));
    painter
        .canvas
        .rounded(frame, rounding, width, ink.fade(breath));
}

fn draw_badges(painter: &mut Painter, hint: &Hint, cell: Rect, opacity: f32) {
    let badges = [
        (hint.is_liked, Icon::Liked, cell.at(0.12, 0.08)),
        (hint.makes_link, Icon::Link, cell.at(0.88, 0.08)),
    ];
    for (applies, icon, at) in badges {
        if applies {
            let radius = painter.px(0.17);
            let ink = painter.canvas.ink_of(icon.id()).fade(opacity);
            painter.canvas.disc(at, radius * 1.2, PANEL.fade(opacity));
            painter
                .canvas
                .sprite(icon.id(), at, Vec2::splat(radius), RIGHT, ink);
        }
    }
}
