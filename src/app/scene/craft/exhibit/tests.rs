use bevy::prelude::*;
use merels_rules::Rules;
use merels_rules::testing::rng;
use rand::RngExt;

use super::retouching::{Lines, Retouching};
use super::straightening::{Photograph, Plan, Straightened, lightness};

fn photograph(colour: impl Fn(Vec2) -> Vec3) -> Photograph {
    let spots = (0..400 * 400).map(|at| (uvec2(at % 400, at / 400).as_vec2() + 0.5) / 400.0);
    let pixels = spots.flat_map(|spot| colour(spot).extend(255.0).to_array().map(|it| it as u8));
    Photograph { size: [400, 400], pixels: pixels.collect() }
}

#[test]
fn each_marked_spot_comes_to_lie_under_its_point() {
    let (photograph, mut rng) = (photograph(|spot| (255.0 * spot).extend(0.0)), rng(1));
    for name in ["nine", "twelve", "six", "three"].iter().cycle().take(40) {
        let board = name.parse::<Rules>().unwrap().board();
        let mut spots = Vec::from_iter(board.points.iter().map(|point| {
            let even = Plan::offset(board, point) / f32::from(board.span());
            0.5 + even * vec2(0.7 + 0.3 * even.y, 0.6) + 0.02 * vec2(rng.random(), rng.random())
        }));
        let face = Straightened::new(&photograph, board, &spots);
        for (point, spot) in board.points.iter().zip(&spots) {
            let seen = face.colour_at(Plan::offset(board, point) * board.step_mm()).xy() / 255.0;
            assert!(seen.distance(*spot) < 0.006, "{name} {point}: {seen} for {spot}");
        }
        assert!(Plan::new(board, &spots).is_in_order());
        let one = rng.random_range(0..spots.len() - 1);
        spots.swap(one, one + 1);
        assert!(!Plan::new(board, &spots).is_in_order(), "{name} {one}");
    }
}

#[test]
fn only_worn_lines_are_brought_out_and_in_the_manner_of_the_rest() {
    let board = Rules::default().board();
    let spots =
        Vec::from_iter(board.points.iter().map(|point| 0.5 + Plan::offset(board, point) / 8.0));
    for (ground, line) in [(170.0, 90.0), (70.0, 150.0)] {
        // Only the outer square's top line is left, two millimetres off straight.
        let is_line = |spot: Vec2| (spot.y - 0.125 - 2.0 / 360.0).abs() < 1.2 / 360.0;
        let photograph = photograph(|spot| Vec3::splat(if is_line(spot) { line } else { ground }));
        let face = Straightened::new(&photograph, board, &spots);
        let change = |lines, y: f32| {
            let (place, retouching) = (vec2(60.0, y), Retouching::of(&face, board, lines));
            let before = face.colour_at(place);
            (lightness(retouching.over(before, place)) - lightness(before))
                * f32::signum(line - ground)
        };
        assert!(change(Lines::WhereWorn, -135.0) == 0.0 && change(Lines::WhereWorn, 135.0) > 0.3);
        assert!(change(Lines::Everywhere, -135.0) > 0.3 && change(Lines::Everywhere, 110.0) == 0.0);
        assert_eq!(change(Lines::AsTheyAre, 135.0), 0.0);
    }
}
