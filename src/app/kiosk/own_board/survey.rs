//! Works out where all of a board's points are in a photograph, from the few that have been touched.

use std::collections::BTreeMap;

use bevy::prelude::*;
use merels_rules::Board;

use crate::app::scene::{Plan, RING};

const CORNERS: [usize; 4] = [0, 2, 4, 6];
/// As a share of the photograph. A smaller board is a slip of the finger.
const LEAST_TURN: f32 = 0.002;

/// Spots go from 0 to 1 across the photograph and down it.
#[derive(Clone, PartialEq)]
pub enum Survey {
    /// Fewer than four, as they were touched.
    Corners(Vec<Vec2>),
    /// Those that have been put in place, by their number among the points. The outer corners always are.
    Points(BTreeMap<usize, Vec2>),
}

/// How a camera has shown the square from -1 to 1.
#[derive(Clone, Copy)]
struct Perspective(Mat3);

impl Perspective {
    fn onto(corners: [Vec2; 4]) -> Perspective {
        let frame = |corners: [Vec2; 4]| {
            let [a, b, c, d] = corners.map(|corner| corner.extend(1.0));
            let three = Mat3::from_cols(a, b, c);
            three * Mat3::from_diagonal(three.inverse() * d)
        };
        Perspective(frame(corners) * frame(CORNERS.map(|corner| RING[corner])).inverse())
    }

    fn show(self, place: Vec2) -> Vec2 {
        let shown = self.0 * place.extend(1.0);
        shown.xy() / shown.z
    }

    fn undone(self) -> Perspective {
        Perspective(self.0.inverse())
    }
}

fn is_convex(corners: [Vec2; 4]) -> bool {
    (0..4).all(|first| {
        let [a, b, c] = [0, 1, 2].map(|next| corners[(first + next) % 4]);
        (b - a).perp_dot(c - b) > LEAST_TURN
    })
}

/// The number of the point that lies so many steps this way from the middle.
fn number_of(board: &Board, steps: u8, way: usize) -> usize {
    let offset = RING[way] * f32::from(steps);
    board.points.iter().position(|point| Plan::offset(board, point) == offset).unwrap_or(0)
}

impl Survey {
    pub const BLANK: Survey = Survey::Corners(Vec::new());

    pub fn of_all(spots: Vec<Vec2>) -> Survey {
        Survey::Points(spots.into_iter().enumerate().collect())
    }

    pub fn corners(&self) -> &[Vec2] {
        if let Survey::Corners(corners) = self { corners } else { &[] }
    }

    pub fn has_placed(&self, number: usize) -> bool {
        matches!(self, Survey::Points(placed) if placed.contains_key(&number))
    }

    /// They may come in any order. `None` if this is the fourth, and the four cannot be those of a square.
    pub fn with_corner(&self, board: &Board, spot: Vec2) -> Option<Survey> {
        let touched = [self.corners(), &[spot]].concat();
        let Ok(mut corners) = <[Vec2; 4]>::try_from(&touched[..]) else {
            return Some(Survey::Corners(touched));
        };
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        // Clockwise from the left, so that the board keeps the photograph's top.
        corners.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
        let numbers = CORNERS.map(|way| number_of(board, board.span() / 2, way));
        is_convex(corners).then(|| Survey::Points(numbers.into_iter().zip(corners).collect()))
    }

    pub fn place(&mut self, number: usize, spot: Vec2) {
        if let Survey::Points(placed) = self {
            placed.insert(number, spot);
        }
    }

    /// In the order of the points, once there are four corners. Real boards space their squares in many
    /// ways, so one point that is put in place takes the rest of its square along.
    pub fn spots(&self, board: &Board) -> Option<Vec<Vec2>> {
        let Survey::Points(placed) = self else { return None };
        let squares = board.span() / 2;
        let own = |steps, way| placed.get(&number_of(board, steps, way)).copied();
        let seen_as = |corners: [Vec2; 4]| is_convex(corners).then(|| Perspective::onto(corners));
        let outer = seen_as(CORNERS.map(|way| own(squares, way).unwrap_or_default()));
        // While a corner is dragged past the others, the rest wait where they would be in a plain square.
        let outer = outer.unwrap_or(Perspective::onto(CORNERS.map(|way| 0.5 + 0.4 * RING[way])));
        let mut spots = vec![outer.show(Vec2::ZERO); board.points.len().into()];
        for steps in 1..=squares {
            let known = (0..RING.len()).filter_map(|way| own(steps, way));
            let sizes =
                Vec::from_iter(known.map(|spot| outer.undone().show(spot).abs().max_element()));
            let size = match sizes.len() {
                0 => f32::from(steps) / f32::from(squares),
                count => (sizes.iter().sum::<f32>() / count as f32).min(1.0),
            };
            let even = |way: usize| outer.show(size * RING[way]);
            let square = seen_as(CORNERS.map(|way| own(steps, way).unwrap_or(even(way))));
            for (way, &offset) in RING.iter().enumerate() {
                spots[number_of(board, steps, way)] =
                    square.map_or(even(way), |square| square.show(offset));
            }
        }
        placed.iter().for_each(|(&number, &spot)| spots[number] = spot);
        Some(spots)
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::Rules;
    use merels_rules::testing::rng;
    use rand::prelude::*;

    use super::*;

    #[test]
    fn four_corners_in_any_order_and_one_point_of_each_square_find_all_the_rest() {
        let mut rng = rng(2);
        for name in ["nine", "six", "three"].iter().cycle().take(60) {
            let board = name.parse::<Rules>().unwrap().board();
            let (squares, spacing) = (board.span() / 2, rng.random_range(0.6..1.3));
            let tilt = vec2(rng.random_range(-0.2..0.2), rng.random_range(-0.2..0.2));
            let truth = Vec::from_iter(board.points.iter().map(|point| {
                let even = Plan::offset(board, point) / f32::from(squares);
                let real = even * even.abs().max_element().max(1e-6).powf(spacing - 1.0);
                0.5 + 0.3 * Vec2::from_angle(tilt.x).rotate(real) / (1.0 + real.dot(tilt))
            }));
            let mut corners = CORNERS.map(|way| truth[number_of(board, squares, way)]);
            corners.shuffle(&mut rng);
            let touch = |survey: Survey, corner| survey.with_corner(board, corner).unwrap();
            let mut survey = corners.into_iter().fold(Survey::BLANK, touch);
            for steps in 1..squares {
                let number = number_of(board, steps, rng.random_range(0..8));
                survey.place(number, truth[number]);
            }
            let found = survey.spots(board).unwrap();
            assert!(
                found.iter().zip(&truth).all(|(a, b)| a.distance(*b) < 1e-3),
                "{name}: {found:?}"
            );
        }
    }

    #[test]
    fn wherever_points_are_dragged_the_others_stay_numbers() {
        let (board, mut rng) = (Rules::default().board(), rng(3));
        let three = Survey::Corners(vec![vec2(0.1, 0.1), vec2(0.9, 0.1), vec2(0.9, 0.9)]);
        assert!(
            [vec2(0.6, 0.4), vec2(0.9, 0.9)]
                .iter()
                .all(|&it| three.with_corner(board, it).is_none())
        );
        let mut survey = three.with_corner(board, vec2(0.1, 0.9)).unwrap();
        for _ in 0..500 {
            survey.place(
                rng.random_range(0..12),
                (vec2(rng.random(), rng.random()) * 4.0).round() / 4.0,
            );
            assert!(survey.spots(board).unwrap().iter().all(|spot| spot.is_finite()));
        }
    }
}
