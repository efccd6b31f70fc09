//! The values of `nine` up to three men a side, built in. There the network is at its least sure.
//!
//! The file has two bits for each position, from a byte's lowest: 0 for a loss and 2 for a win. It goes by
//! the men placed, then by the class of light's men, and then by the rank of dark's among the free points.

use std::sync::LazyLock;

use merels_rules::{PointSet, Position, Rules, Side};

use super::Standing;

const MOST_PLACED: u8 = 6;
const SYMMETRIES: usize = 16;
/// How far a search may still tell one draw from another.
const SHADE_OF_A_DRAW: f32 = 0.05;

static BOOK: &[u8] = include_bytes!("../../assets/opening.book");

/// For each number of placements: the men placed, and light's, as the least of its images. In the file's order.
static CLASSES: LazyLock<Vec<(u8, PointSet)>> = LazyLock::new(|| {
    let (rules, mut classes) = (Rules::default(), Vec::new());
    for placed in 0..=MOST_PLACED {
        let all = sets(rules.board().points, placed.div_ceil(2)).into_iter();
        let least = all.filter(|&men| rules.board().images(men, to_its_class(&rules, men)) == men);
        classes.extend(least.map(|men| (placed, men)));
    }
    classes
});

/// Every set of so many of these points, by rank.
fn sets(among: PointSet, size: u8) -> Vec<PointSet> {
    let Some(fewer) = size.checked_sub(1) else { return vec![PointSet::default()] };
    let (mut all, mut below) = (Vec::new(), PointSet::default());
    for last in among.iter() {
        all.extend(sets(below, fewer).into_iter().map(|set| set | last));
        below |= last;
    }
    all
}

fn choose(among: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, at| ways * among.saturating_sub(at) / (at + 1))
}

fn to_its_class(rules: &Rules, men: PointSet) -> usize {
    (0..SYMMETRIES).min_by_key(|&symmetry| rules.board().images(men, symmetry).bits()).unwrap_or(0)
}

fn place_in_the_book(rules: &Rules, position: &Position) -> Option<usize> {
    let (board, placed) = (rules.board(), Side::BOTH.map(|side| position.men[side].len()));
    let is_usual = Side::BOTH.iter().all(|&side| position.strength(side) == rules.options().men)
        && placed[0] == placed[1] + u8::from(position.turn == Side::Dark);
    let placed = placed[0] + placed[1];
    if placed > MOST_PLACED || !is_usual || !rules.differ_only_in_draws(&Rules::default()) {
        return None;
    }
    let symmetry = to_its_class(rules, position.men[Side::Light]);
    let [light, dark] = Side::BOTH.map(|side| board.images(position.men[side], symmetry));
    let before = CLASSES.iter().take_while(|&&class| class != (placed, light));
    let start =
        before.map(|&(placed, men)| choose((board.points - men).len().into(), (placed / 2).into()));
    let taken =
        (board.points - light).iter().enumerate().filter(|&(_, point)| dark.contains(point));
    Some(start.chain(taken.zip(1..).map(|((at, _), count)| choose(at, count))).sum())
}

/// What a search has `found` for the side to move, put right by the book. It stays an estimate, since the
/// book knows no move limit.
pub(super) fn corrected(rules: &Rules, position: &Position, found: Standing) -> Standing {
    let value = |place: usize| Some(BOOK.get(place / 4)? >> (place % 4 * 2) & 3);
    match place_in_the_book(rules, position).and_then(value) {
        None => found,
        Some(1) => Standing::Estimate(SHADE_OF_A_DRAW * found.outlook()),
        Some(decided) => Standing::Estimate(f32::from(decided) - 1.0),
    }
}

/// Whether it has the positions after the moves that take no man.
pub(super) fn goes_on_from(rules: &Rules, position: &Position) -> bool {
    let placed = (rules.board().points - position.empty(rules)).len();
    placed < MOST_PLACED && place_in_the_book(rules, position).is_some()
}

#[cfg(any(test, feature = "trainer"))]
fn positions() -> impl Iterator<Item = Position> {
    use merels_rules::BySide;
    let rules = Rules::default();
    CLASSES.iter().flat_map(move |&(placed, light)| {
        sets(rules.board().points - light, placed / 2).into_iter().map(move |dark| {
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
pub fn opening_book(solution: &crate::solution::Solution) -> crate::solution::Result<Vec<u8>> {
    use rayon::prelude::*;
    let byte = |four: &[Position]| {
        four.iter()
            .rev()
            .try_fold(0, |byte, at| Ok(byte << 2 | solution.value(at, &|| false)? as u8))
    };
    Vec::from_iter(positions()).par_chunks(4).map(byte).collect()
}

#[cfg(test)]
mod tests {
    use merels_rules::Game;
    use merels_rules::testing::{random_move, rng};

    use super::*;
    use crate::solution::Value;
    use crate::solution::testing::whole_solution;

    fn value(position: &Position) -> Value {
        corrected(&Rules::default(), position, Standing::Estimate(0.0)).value()
    }

    #[test]
    fn each_position_has_its_own_place_and_the_file_has_room_for_just_those() {
        for (place, position) in positions().enumerate().step_by(7) {
            assert_eq!(place_in_the_book(&Rules::default(), &position), Some(place), "{position}");
        }
        assert_eq!(positions().count().div_ceil(4), BOOK.len());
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
        for position in positions().step_by(101) {
            assert_eq!(
                value(&position),
                solution.value(&position, &|| false).unwrap(),
                "{position}"
            );
        }
    }
}
