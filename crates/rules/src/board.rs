use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::{Point, PointSet};

/// The boards, each named by the game that is played on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Three squares, one within the other, with 24 points.
    Nine,
    /// Two squares, with 16 points.
    Six,
    /// One square and its middle, with 9 points.
    Three,
}

/// What the lines through the corners are good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonals {
    /// The board has none.
    None,
    /// Men slide and make mills on them.
    Mills,
    /// Men only slide on them.
    Moves,
}

impl Shape {
    /// The straight lines and the diagonal ones, each by its points in order.
    fn lines(self) -> (&'static str, &'static str) {
        match self {
            Shape::Nine => (
                "a7-d7-g7 b6-d6-f6 c5-d5-e5 a4-b4-c4 e4-f4-g4 c3-d3-e3 b2-d2-f2 a1-d1-g1 \
                 a1-a4-a7 b2-b4-b6 c3-c4-c5 d1-d2-d3 d5-d6-d7 e3-e4-e5 f2-f4-f6 g1-g4-g7",
                "a7-b6-c5 g7-f6-e5 a1-b2-c3 g1-f2-e3",
            ),
            Shape::Six => (
                "a5-c5-e5 b4-c4-d4 b2-c2-d2 a1-c1-e1 a1-a3-a5 b2-b3-b4 d2-d3-d4 e1-e3-e5 \
                 a3-b3 d3-e3 c1-c2 c4-c5",
                "",
            ),
            Shape::Three => {
                ("a3-b3-c3 a2-b2-c2 a1-b1-c1 a1-a2-a3 b1-b2-b3 c1-c2-c3", "a1-b2-c3 a3-b2-c1")
            }
        }
    }
}

/// A set of a board's mill lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LineSet(u32);

impl LineSet {
    /// One bit for each line, in the order of [`Board::lines`].
    pub fn bits(self) -> u32 {
        self.0
    }

    /// How many lines it holds.
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether it holds no line.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lines that are in either set.
    pub fn with(self, other: LineSet) -> LineSet {
        LineSet(self.0 | other.0)
    }

    /// The lines that are not in `other`.
    pub fn without(self, other: LineSet) -> LineSet {
        LineSet(self.0 & !other.0)
    }
}

/// Three points in a row, on which a mill can stand.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Its three points.
    pub points: PointSet,
    /// This line alone.
    id: LineSet,
}

impl Line {
    /// Whether it is one of `lines`.
    pub fn is_in(&self, lines: LineSet) -> bool {
        self.id.0 & lines.0 != 0
    }
}

/// The points of a board and the lines between them.
#[derive(Debug)]
pub struct Board {
    /// Every point on which a man can stand.
    pub points: PointSet,
    /// Every line on which a mill can stand.
    pub lines: Vec<Line>,
    neighbours: [PointSet; Point::SLOTS],
    lines_through: [ArrayVec<Line, 4>; Point::SLOTS],
}

impl Board {
    /// How many ways there are to turn, mirror or invert a board; see [`Board::image`].
    pub const SYMMETRIES: usize = 16;

    /// The board of this shape, which is made once and then shared.
    pub fn get(shape: Shape, diagonals: Diagonals) -> &'static Board {
        static BOARDS: [[OnceLock<Board>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
        BOARDS[shape as usize][diagonals as usize].get_or_init(|| Board::rule(shape, diagonals))
    }

    fn rule(shape: Shape, diagonals: Diagonals) -> Board {
        let mut board = Board {
            points: PointSet::EMPTY,
            lines: Vec::new(),
            neighbours: [PointSet::EMPTY; Point::SLOTS],
            lines_through: std::array::from_fn(|_| ArrayVec::new()),
        };
        let (straight, diagonal) = shape.lines();
        board.draw(straight, true);
        if diagonals != Diagonals::None {
            board.draw(diagonal, diagonals == Diagonals::Mills);
        }
        board
    }

    fn draw(&mut self, lines: &str, carry_mills: bool) {
        for line in lines.split_whitespace() {
            let row: Vec<Point> = line.split('-').filter_map(Point::named).collect();
            let points: PointSet = row.iter().copied().collect();
            self.points |= points;
            for pair in row.windows(2) {
                self.neighbours[pair[0].index()] |= pair[1];
                self.neighbours[pair[1].index()] |= pair[0];
            }
            if carry_mills && row.len() == 3 {
                let id = LineSet(1 << self.lines.len());
                self.lines.push(Line { points, id });
                for point in row {
                    self.lines_through[point.index()].push(Line { points, id });
                }
            }
        }
    }

    /// How many steps of the grid the board is across.
    pub fn span(&self) -> u8 {
        self.points.iter().map(Point::file).max().unwrap_or(0)
    }

    /// The length of such a step on a real board, in millimetres.
    pub fn step_mm(&self) -> f32 {
        const OUTER_SQUARE: f32 = 270.0;
        const WIDEST_STEP: f32 = 100.0;
        (OUTER_SQUARE / f32::from(self.span())).min(WIDEST_STEP)
    }

    /// Where a point goes under one of sixteen symmetries: the turns and mirrors, and each of them
    /// with the inner square and the outer swapped.
    pub fn image(&self, point: Point, symmetry: usize) -> Option<Point> {
        let middle = (self.span() / 2) as i8;
        let (mut x, mut y) = (point.file() as i8 - middle, point.rank() as i8 - middle);
        if symmetry & 8 != 0 {
            let swapped = middle + 1 - x.abs().max(y.abs());
            (x, y) = (x.signum() * swapped, y.signum() * swapped);
        }
        (x, y) = if symmetry & 4 != 0 { (y, x) } else { (x, y) };
        (x, y) = (if symmetry & 2 != 0 { -x } else { x }, if symmetry & 1 != 0 { -y } else { y });
        Point::new((x + middle) as u8, (y + middle) as u8)
    }

    /// The [`image`](Self::image) of each point.
    pub fn images(&self, points: PointSet, symmetry: usize) -> PointSet {
        points.iter().filter_map(|point| self.image(point, symmetry)).collect()
    }

    /// The points that are one step away along a line.
    pub fn neighbours(&self, point: Point) -> PointSet {
        self.neighbours[point.index()]
    }

    /// The mills of `men` that run through any of `points`.
    pub fn mills_through(&self, points: PointSet, men: PointSet) -> LineSet {
        points
            .iter()
            .flat_map(|point| &self.lines_through[point.index()])
            .filter(|line| men.covers(line.points))
            .fold(LineSet::default(), |mills, line| mills.with(line.id))
    }

    /// Those of `men` that stand in a mill.
    pub fn men_in_mills(&self, men: PointSet) -> PointSet {
        let lines = self.lines.iter().map(|line| line.points);
        lines.filter(|&line| men.covers(line)).collect()
    }

    /// The points where one more man would complete a line of `men`.
    pub fn gaps(&self, men: PointSet) -> PointSet {
        let missing = self.lines.iter().map(|line| line.points - men);
        missing.filter(|points| !points.has_several()).collect()
    }

    /// The three points of each of `lines`.
    pub fn points_of(&self, lines: LineSet) -> impl Iterator<Item = PointSet> {
        let chosen = self.lines.iter().filter(move |line| line.is_in(lines));
        chosen.map(|line| line.points)
    }
}
