use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A place on the grid from `a1` to `g7`. Each board uses some of them.
///
/// A point means the same on every board, so moves can be read and written without one.
/// Points sort alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// The length of a table that is indexed by point.
    pub const SLOTS: usize = 64;

    /// The point in this column and row, which count from 0 at `a1`.
    pub fn new(file: u8, rank: u8) -> Option<Point> {
        (file < 7 && rank < 7).then(|| Point(file * 8 + rank))
    }

    /// Reads a name such as `d6`, in either letter case.
    pub fn named(name: &str) -> Option<Point> {
        let &[file, rank] = name.as_bytes() else {
            return None;
        };
        Point::new(file.to_ascii_lowercase().checked_sub(b'a')?, rank.checked_sub(b'1')?)
    }

    /// Its column, from 0 for `a`.
    pub fn file(self) -> u8 {
        self.0 / 8
    }

    /// Its row, from 0 for `1`.
    pub fn rank(self) -> u8 {
        self.0 % 8
    }

    /// Its place in a table of [`SLOTS`](Self::SLOTS) entries.
    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares each table lookup its bounds check.
        usize::from(self.0) % Self::SLOTS
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointSet(u64);

impl PointSet {
    /// The set of no points.
    pub const EMPTY: PointSet = PointSet(0);

    /// One bit for each point, by its [`index`](Point::index).
    pub fn bits(self) -> u64 {
        self.0
    }

    /// How many points it holds.
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether it holds no point.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds more than one point.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether it holds `point`.
    pub fn contains(self, point: Point) -> bool {
        self.overlaps(point.into())
    }

    /// Whether the two sets share a point.
    pub fn overlaps(self, other: PointSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it holds every point of `other`.
    pub fn covers(self, other: PointSet) -> bool {
        (other - self).is_empty()
    }

    /// The point that comes first alphabetically.
    pub fn first(self) -> Option<Point> {
        (!self.is_empty()).then(|| Point(self.0.trailing_zeros() as u8))
    }

    /// Its points, in alphabetical order.
    pub fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let point = self.first()?;
            self.0 &= self.0 - 1;
            Some(point)
        })
    }

    /// The names of its points, with `separator` between them.
    pub fn joined(self, separator: &str) -> String {
        let names: Vec<String> = self.iter().map(|point| point.to_string()).collect();
        names.join(separator)
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> PointSet {
        PointSet(1 << point.index())
    }
}

impl From<Option<Point>> for PointSet {
    fn from(point: Option<Point>) -> PointSet {
        point.map_or(PointSet::EMPTY, PointSet::from)
    }
}

impl<T: Into<PointSet>> FromIterator<T> for PointSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> PointSet {
        parts.into_iter().fold(PointSet::EMPTY, BitOr::bitor)
    }
}

impl<T: Into<PointSet>> BitOr<T> for PointSet {
    type Output = PointSet;

    fn bitor(self, other: T) -> PointSet {
        PointSet(self.0 | other.into().0)
    }
}

impl<T: Into<PointSet>> Sub<T> for PointSet {
    type Output = PointSet;

    fn sub(self, other: T) -> PointSet {
        PointSet(self.0 & !other.into().0)
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(self.0 & other.0)
    }
}

impl<T: Into<PointSet>> BitOrAssign<T> for PointSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<PointSet>> SubAssign<T> for PointSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
