//! Where things stand on the table, at their real sizes.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use merels_rules::{Board, BySide, Point, Side};

use super::anatomy;
use super::company::Company;
use super::craft::random;
use super::scenery::Scenery;
use super::vantage::Vantage;
use crate::app::step::Step;
use crate::app::viewport::Viewport;

pub const BOARD_HALF: f32 = 0.15;
pub const BOARD_THICKNESS: f32 = 0.012;
pub const COUNTER_RADIUS: f32 = 0.0125;
pub const COUNTER_THICKNESS: f32 = 0.008;
pub const MOST_MEN: usize = 12;
/// Clear of everything that stands on the table.
pub const DRAG_HEIGHT: f32 = 0.036;
pub const TABLE_REACH: f32 = 0.3;
/// What is taken away goes up to here.
pub const OUT_OF_SIGHT: f32 = 0.45;

const STACK_HEIGHT: u8 = 3;
const TAKEN_IN_A_ROW: u8 = 5;
/// How far from the middle the men beside the board reach.
const BESIDE_BOARD: f32 = 0.222;

/// How much nearer to the board the stacks stand on a tablet.
const HUDDLED: f32 = 0.007;

/// A stack before the board is seen against it, and so must stand further off than one beside it.
const ROOM_FOR_LABELS: f32 = 0.022;

/// Where a figure's stacks stand if there is no room beside the board: so far to either side of its
/// knees, and so far from the middle.
const BY_ITS_KNEES: [Vec2; 4] = [
    Vec2::new(0.136, 0.177),
    Vec2::new(0.092, 0.177),
    Vec2::new(0.141, 0.221),
    Vec2::new(0.097, 0.221),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, fit_window.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub hands: Hands,
    /// The height of what lies round the points.
    pub ground: f32,
    /// The side whose men lie at the viewer's edge, where each has an edge.
    pub near: Side,
    /// The sides for which a figure plays.
    pub figures: BySide<bool>,
    /// Whether all the men beside the board stand in one row of stacks, so that it can be larger.
    pub is_huddled: bool,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout {
            hands: default(),
            ground: 0.0,
            near: Side::Light,
            figures: default(),
            is_huddled: false,
        }
    }
}

/// Where the hands lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hands {
    /// Left and right of the board.
    #[default]
    Wide,
    /// At each player's right hand, for two who look from opposite sides.
    Across,
    /// Before and behind it.
    Tall,
}

/// A place for a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Hand(u8),
    Board(Point),
    /// Beside the player who took it.
    Taken(u8),
    /// Not used in this game.
    Away,
}

impl Spot {
    pub fn foot_of_stack(self) -> Spot {
        match self {
            Spot::Hand(slot) => Spot::Hand(slot - slot % STACK_HEIGHT),
            other => other,
        }
    }
}

/// A counter's place among all of them, which is also its place along the dowel.
pub fn counter_number(side: Side, index: usize) -> usize {
    side as usize * MOST_MEN + index
}

fn fit_window(
    viewport: Res<Viewport>,
    (vantage, scenery, company): (Res<Vantage>, Res<Scenery>, Res<Company>),
    mut layout: ResMut<Layout>,
) {
    let hands = match (viewport.is_tall(), vantage.has_two_sides) {
        (true, _) => Hands::Tall,
        (false, true) => Hands::Across,
        (false, false) => Hands::Wide,
    };
    let ground = scenery.set().map_or(0.0, |set| set.style().ground_height());
    let figures = BySide::from_fn(|side| company.figures[side].is_some());
    let is_huddled = viewport.is_a_venues_tablet() && figures == default();
    layout.set_if_neq(Layout { hands, ground, near: company.near, figures, is_huddled });
}

/// The distance between neighbouring files of the grid.
pub fn grid_step(board: &Board) -> f32 {
    board.step_mm() / 1000.0
}

pub fn point_position(board: &Board, point: Point) -> Vec3 {
    let middle = f32::from(board.span()) / 2.0;
    let (x, z) = (f32::from(point.file()) - middle, middle - f32::from(point.rank()));
    Vec3::new(x * grid_step(board), BOARD_THICKNESS, z * grid_step(board))
}

/// Just above the man on a point, for a label to hang from.
pub fn on_board(board: &Board, point: Point) -> Vec3 {
    point_position(board, point) + Vec3::Y * COUNTER_THICKNESS
}

/// The name of each file and rank, the place where its line meets the board's edge, and the way out from there.
pub fn coordinate_labels(board: &Board) -> impl Iterator<Item = (char, Vec3, Vec3)> {
    (0..=board.span()).filter_map(|line| Point::new(line, line)).flat_map(|point| {
        let place = point_position(board, point);
        let (file, rank) = (char::from(b'a' + point.file()), char::from(b'1' + point.rank()));
        [(file, place.with_z(BOARD_HALF), Vec3::Z), (rank, place.with_x(-BOARD_HALF), Vec3::NEG_X)]
    })
}

impl Hands {
    /// The names of the ranks stand between the board and the men that lie to its left.
    fn room_for_ranks(self) -> f32 {
        if self == Hands::Tall { 0.0 } else { 0.012 }
    }

    /// A place on the table beside a player: `out` from the middle, and `along` the board's edge.
    fn beside(self, side: Side, out: f32, along: f32) -> Vec3 {
        let sign = if side == Side::Light { -1.0 } else { 1.0 };
        match self {
            Hands::Wide => Vec3::new(sign * out, 0.0, along),
            Hands::Across => Vec3::new(-sign * out, 0.0, -sign * along),
            Hands::Tall if out > BOARD_HALF => {
                Vec3::new(sign * along, 0.0, -sign * (out + ROOM_FOR_LABELS))
            }
            Hands::Tall => Vec3::new(sign * along, 0.0, -sign * out),
        }
    }
}

impl Layout {
    /// The height of the board or the table below a place.
    pub fn ground_below(self, position: Vec3) -> f32 {
        if position.xz().abs().max_element() < BOARD_HALF { BOARD_THICKNESS } else { self.ground }
    }

    fn beside(self, side: Side, out: f32, along: f32) -> Vec3 {
        let is_swapped = self.hands == Hands::Tall && self.near == Side::Dark;
        self.hands.beside(if is_swapped { !side } else { side }, out, along).with_y(self.ground)
    }

    fn has_figures(self) -> bool {
        self.figures != default()
    }

    /// From the frame of a figure that plays for this side to the table's.
    pub fn frame_of(self, side: Side) -> Transform {
        let turn = Quat::from_rotation_y(if side == self.near { PI } else { 0.0 });
        Transform::from_xyz(0.0, self.ground, 0.0).with_rotation(turn)
    }

    /// With a figure at the table, each player has their own men at their right hand and those
    /// that they have taken at their left, in stacks with room for fingers between them.
    fn seated(self, side: Side, spot: Spot) -> Option<Vec3> {
        let stacks = BY_ITS_KNEES.len() as u8;
        let (keeper, hand, stack, level) = match spot {
            Spot::Hand(slot) => {
                (side, anatomy::Hand::Right, slot / STACK_HEIGHT, slot % STACK_HEIGHT)
            }
            Spot::Taken(slot) => (!side, anatomy::Hand::Left, slot % stacks, slot / stacks),
            Spot::Board(_) | Spot::Away => return None,
        };
        let along = 0.125 - 0.0362 * f32::from(stack);
        let Vec2 { x, y: back } = match self.hands {
            Hands::Tall if self.figures[keeper] => BY_ITS_KNEES[usize::from(stack)],
            _ if !self.has_figures() => return None,
            Hands::Tall => Vec2::new(along, 0.178 + ROOM_FOR_LABELS),
            Hands::Wide | Hands::Across => Vec2::new(0.188, along),
        };
        let left = Vec3::new(x, f32::from(level) * COUNTER_THICKNESS, -back);
        Some(self.frame_of(keeper) * hand.on_its_side(left))
    }

    /// What must stay in view of the figures.
    pub fn outlines(self, has_a_hat: bool) -> impl Iterator<Item = Vec3> + Clone {
        let sides = Side::BOTH.into_iter().filter(move |&side| self.figures[side]);
        sides.flat_map(move |side| anatomy::outline(has_a_hat).map(|at| self.frame_of(side) * at))
    }

    /// In a row of stacks that begins at one `end` or the other of a player's edge.
    fn stacked(self, keeper: Side, slot: u8, end: f32) -> Vec3 {
        let (stack, level) = (f32::from(slot / STACK_HEIGHT), f32::from(slot % STACK_HEIGHT));
        let out = 0.183 - if self.is_huddled { HUDDLED } else { 0.0 };
        // Each stack leans, so that its men can be counted even from above.
        let lean = Hands::Wide.beside(keeper, 0.0022 * level, 0.0);
        self.beside(keeper, out, end * (0.118 - 0.033 * stack))
            + lean
            + Vec3::Y * level * COUNTER_THICKNESS
    }

    /// How the counter with this `seed` lies on a spot: a little off centre, as a hand would leave it.
    pub fn pose(self, board: &Board, side: Side, spot: Spot, seed: u32) -> Transform {
        let (exact, slack, salt) = match spot {
            _ if let Some(place) = self.seated(side, spot) => (place, 0.0013, 100),
            Spot::Board(point) => (point_position(board, point), 0.0011, point.index() as u32),
            Spot::Hand(slot) => (self.stacked(side, slot, 1.0), 0.0011, 100),
            Spot::Taken(slot) if self.is_huddled => (self.stacked(!side, slot, -1.0), 0.0011, 200),
            Spot::Taken(slot) => {
                let (row, place) =
                    (f32::from(slot / TAKEN_IN_A_ROW), f32::from(slot % TAKEN_IN_A_ROW));
                let out = 0.179 + self.hands.room_for_ranks() + 0.0245 * row;
                (self.beside(!side, out, 0.028 * place + 0.014 * row - 0.122), 0.0012, 200)
            }
            // Up, over the things of the place and out of the picture.
            Spot::Away => {
                let along = 0.03 * (seed as usize % MOST_MEN) as f32 - 0.1;
                (self.beside(side, 0.7, along).with_y(OUT_OF_SIGHT), 0.0, 300)
            }
        };
        let chance = |index: u32| random(seed, salt * 4 + index);
        let off_centre =
            Quat::from_rotation_y(chance(0) * TAU) * Vec3::X * slack * chance(1).sqrt();
        Transform::from_translation(exact + off_centre)
            .with_rotation(Quat::from_rotation_y(random(seed, 9_999) * TAU + chance(2)))
    }

    /// The corners of all that must stay in view.
    pub fn extent(self) -> impl Iterator<Item = Vec3> {
        let top = f32::from(STACK_HEIGHT) * COUNTER_THICKNESS;
        // With no margin beside it, a rough board's bulges must fit too.
        let half_width = BOARD_HALF + if self.hands == Hands::Tall { 0.006 } else { 0.0 };
        // Men who are stacked need only one row.
        let is_narrow = self.hands == Hands::Tall && self.has_figures() && !self.figures[self.near];
        let [row, stacks] = match (is_narrow, self.is_huddled) {
            (true, _) => [0.193; 2],
            (_, true) => [0.202 - HUDDLED; 2],
            _ => [BESIDE_BOARD, 0.202],
        };
        let corners = [
            (BOARD_HALF, half_width, 0.0),
            (BOARD_HALF, half_width, BOARD_THICKNESS),
            (row, 0.137, 0.0),
            (stacks, 0.137, top),
        ];
        Side::BOTH.into_iter().flat_map(move |side| {
            corners.into_iter().flat_map(move |(out, along, y)| {
                [along, -along].map(|along| self.beside(side, out, along).with_y(y))
            })
        })
    }
}
