//! The values of `nine` up to three men a side, built in. There the network is at its least sure.
//!
//! The file has two bits for each position, from a byte's lowest: 0 for a loss and 2 for a win. It goes by
//! the men placed, then by the class of light's men, and then by the rank of dark's among the free points.

use std::sync::LazyLock;

use merels_rules::{Board, Game, Move, PointSet, Position, Rules, Side};

use super::Standing;
use crate::solution::ranking::{choose, sets};
use crate::solution::{Value, Verdict};

const MOST_PLACED: u8 = 6;
/// How far a search may still tell one draw from another.
const SHADE_OF_A_DRAW: f32 = 0.05;

static BOOK: &[u8] = include_bytes!("../../assets/opening.book");

static CLASSES: LazyLock<Vec<Class>> = LazyLock::new(|| classes(Rules::default().board()));

/// The positions in which light's men are images of each other.
struct Class {
    placed: u8,
    /// The least of those images.
    light: PointSet,
    /// Where its positions begin in the book.
    start: usize,
}

/// In the file's order, which is ascending.
fn classes(board: &Board) -> Vec<Class> {
    let (mut classes, mut start) = (Vec::new(), 0);
    for placed in 0..=MOST_PLACED {
        let is_least = |&men: &PointSet| board.images(men, to_its_class(board, men)) == men;
        for light in subsets(board.points, placed.div_ceil(2)).filter(is_least) {
            classes.push(Class { placed, light, start });
            start += choose((board.points - light).len().into(), (placed / 2).into());
        }
    }
    classes
}

/// Every set of so many of these points, by rank.
fn subsets(among: PointSet, size: u8) -> impl Iterator<Item = PointSet> {
    sets(among.len(), size).map(move |set| {
        (0..).zip(among.iter()).filter(|(at, _)| set >> at & 1 != 0).map(|(_, man)| man).collect()
    })
}

fn to_its_class(board: &Board, men: PointSet) -> usize {
    (0..Board::SYMMETRIES).min_by_key(|&symmetry| board.images(men, symmetry)).unwrap_or(0)
}

fn place_in_the_book(rules: &Rules, position: &Position) -> Option<usize> {
    let (board, placed) = (rules.board(), Side::BOTH.map(|side| position.men[side].len()));
    let is_usual = Side::BOTH.iter().all(|&side| position.strength(side) == rules.options().men)
        && placed[0] == placed[1] + u8::from(position.turn == Side::Dark);
    let placed = placed[0] + placed[1];
    if placed > MOST_PLACED || !is_usual || !rules.differ_only_in_draws(&Rules::default()) {
        return None;
    }
    let symmetry = to_its_class(board, position.men[Side::Light]);
    let [light, dark] = Side::BOTH.map(|side| board.images(position.men[side], symmetry));
    let class = CLASSES.binary_search_by_key(&(placed, light), |class| (class.placed, class.light));
    let taken = (0..).zip((board.points - light).iter()).filter(|&(_, point)| dark.contains(point));
    let rank: usize = taken.zip(1..).map(|((at, _), count)| choose(at, count)).sum();
    Some(CLASSES[class.ok()?].start + rank)
}

/// For the side to move, with no move limit.
pub(super) fn value(rules: &Rules, position: &Position) -> Option<Value> {
    let place = place_in_the_book(rules, position)?;
    let code = BOOK.get(place / 4)? >> (place % 4 * 2) & 3;
    [Value::Loss, Value::Draw, Value::Win].get(usize::from(code)).copied()
}

/// Of those of the moves that lead to a position in the book.
pub(super) fn verdicts(game: &Game) -> Vec<(Move, Verdict)> {
    let verdict = |mv| {
        let left = value(game.rules(), &game.position().after(game.rules(), mv))?;
        Some((mv, Verdict::unfollowed(-left, game.rules())))
    };
    game.legal_moves().into_iter().filter_map(verdict).collect()
}

/// What a search has `found` for the side to move, put right by the book, so that it ranks moves well.
pub(super) fn corrected(rules: &Rules, position: &Position, found: Standing) -> Standing {
    match value(rules, position) {
        None => found,
        Some(Value::Draw) => Standing::Estimate(SHADE_OF_A_DRAW * found.outlook()),
        Some(decided) => Standing::Estimate(Standing::Exact(decided).outlook()),
    }
}

/// Whether it has the positions after the moves that take no man.
pub(super) fn goes_on_from(rules: &Rules, position: &Position) -> bool {
    let placed = (rules.board().points - position.empty(rules)).len();
    placed < MOST_PLACED && place_in_the_book(rules, position).is_some()
}

#[cfg(any(test, feature = "trainer"))]
fn positions(rules: Rules) -> impl Iterator<Item = Position> {
    use merels_rules::BySide;
    classes(rules.board()).into_iter().flat_map(move |Class { placed, light, .. }| {
        subsets(rules.board().points - light, placed / 2).map(move |dark| {
            let men = BySide::new(light, dark);
            let hand = BySide::from_fn(|side| rules.options().men - men[side].len());
            Position {
                men,
                hand,
                turn: Side::BOTH[usize::from(placed % 2)],
                ..Position::start(&rules)
            }
        })
    })
}

#[cfg(feature = "trainer")]
pub fn opening_book(
    solution: &crate::solution::Solution,
    rules: Rules,
) -> crate::solution::Result<Vec<u8>> {
    use rayon::prelude::*;
    let byte = |four: &[Position]| {
        four.iter()
            .rev()
            .try_fold(0, |byte, at| Ok(byte << 2 | solution.value(at, &|| false)? as u8))
    };
    Vec::from_iter(positions(rules)).par_chunks(4).map(byte).collect()
}

#[cfg(test)]
mod tests {
    use merels_rules::testing::{random_move, rng};

    use super::*;
    use crate::solution::testing::whole_solution;

    fn value(position: &Position) -> Value {
        super::value(&Rules::default(), position).unwrap()
    }

    #[test]
    fn each_position_has_its_own_place_and_the_file_has_room_for_just_those() {
        for (place, position) in positions(Rules::default()).enumerate().step_by(7) {
            assert_eq!(place_in_the_book(&Rules::default(), &position), Some(place), "{position}");
        }
        assert_eq!(positions(Rules::default()).count().div_ceil(4), BOOK.len());
    }

    #[test]
    fn a_value_is_that_of_the_best_move() {
        let (rules, mut rng, mut seen) = (Rules::default(), rng(1), [0; 3]);
        for _ in 0..300 {
            let mut game = Game::new(rules);
            while goes_on_from(&rules, game.position()) {
                let moves = game.legal_moves();
                if moves.iter().all(|mv| mv.taken.is_empty()) {
                    let left = moves.iter().map(|&mv| -value(&game.position().after(&rules, mv)));
                    assert_eq!(left.max(), Some(value(game.position())), "{}", game.position());
                    seen[value(game.position()) as usize] += 1;
                }
                game.play(random_move(&game, &mut rng).unwrap()).unwrap();
            }
        }
        assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
    }

    #[test]
    #[ignore = "needs the whole solution"]
    fn whole_solution_agrees_with_the_opening_book() {
        let solution = whole_solution();
        for position in positions(Rules::default()).step_by(101) {
            assert_eq!(
                value(&position),
                solution.value(&position, &|| false).unwrap(),
                "{position}"
            );
        }
    }
}
