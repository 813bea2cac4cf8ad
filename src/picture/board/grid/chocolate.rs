//! One square of chocolate, and a whole bar in a small space.

use crate::{
    game::board::grid::{Grid, Square},
    picture::{Palette, Pen, Scene},
};
use ecolor::Color32;
use emath::{Rect, Vec2, vec2};

/// Narrower squares, in points, are flat.
const SMALLEST_MOULDED: f32 = 13.0;
const SMALLEST: f32 = 2.5;

pub fn draw_square(scene: &mut Scene, place: Rect, is_poison: bool, opacity: f32) {
    let (chocolate, width) = (scene.palette.chocolate, place.width());
    let [face, lit, shaded] = if is_poison {
        let poison = chocolate.poison;
        [poison, poison.lerp_to_gamma(Color32::WHITE, 0.22), poison.lerp_to_gamma(Color32::BLACK, 0.28)]
    } else {
        [chocolate.face, chocolate.lit, chocolate.shaded]
    }
    .map(|colour| colour.gamma_multiply(opacity));
    // Neighbours overlap a little, so that no seam shows between them.
    scene.fill(place.expand(0.012 * width + 0.2), 0.04 * width, chocolate.groove.gamma_multiply(opacity));
    let (foot, top) = (place.shrink(0.035 * width), place.shrink(0.15 * width));
    if width < SMALLEST_MOULDED {
        return scene.fill(place.shrink(0.08 * width), 0.0, lit);
    }
    scene.fill(foot, 0.03 * width, shaded);
    scene.polygon([foot.left_top(), foot.right_top(), top.right_top(), top.left_top()], lit);
    scene.polygon(
        [foot.left_top(), top.left_top(), top.left_bottom(), foot.left_bottom()],
        lit.lerp_to_gamma(face, 0.4),
    );
    scene.fill(top, 0.02 * width, face);
    if is_poison {
        draw_skull(scene, place, face);
    }
}

fn draw_skull(scene: &mut Scene, place: Rect, ground: Color32) {
    let (width, bone) = (place.width(), Palette::IVORY);
    let at = |x: f32, y: f32| place.center() + vec2(x, y) * width;
    scene.circle(at(0.0, -0.05), 0.2 * width, bone, Pen::NONE);
    scene.fill(Rect::from_min_max(at(-0.115, 0.05), at(0.115, 0.24)), 0.04 * width, bone);
    for side in [-1.0, 1.0] {
        scene.circle(at(0.083 * side, -0.04), 0.056 * width, ground, Pen::NONE);
        scene.line([at(0.04 * side, 0.165), at(0.04 * side, 0.245)], Pen(0.02 * width, ground));
    }
    scene.polygon([at(0.0, 0.035), at(0.032, 0.1), at(-0.032, 0.1)], ground);
}

/// Says whether its squares could be drawn larger than specks.
pub fn draw_miniature(scene: &mut Scene, bar: &Grid, rect: Rect, largest_square: f32) -> bool {
    let extent = vec2(bar.width() as f32, bar.height() as f32);
    let pitch = (rect.size() / extent).min_elem().min(largest_square);
    if pitch < SMALLEST {
        return false;
    }
    let corner = rect.center() - 0.5 * pitch * extent;
    for (row, &length) in (0..).zip(&bar.rows) {
        for column in 0..length {
            let place = Rect::from_min_size(corner + vec2(column as f32, row as f32) * pitch, Vec2::splat(pitch));
            draw_square(scene, place, bar.is_poisoned && Square { row, column } == Square::CORNER, 1.0);
        }
    }
    true
}
