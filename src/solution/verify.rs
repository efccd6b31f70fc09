//! Checking a stored solution against itself and against the rules.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::book;
use super::distance::Pursuit;
use super::error::{Result, SolutionError};
use super::memory::Memory;
use super::placing::Search;
use super::reader::Reader;
use super::retrograde::{Atlas, recount};
use super::stand::Stand;
use super::table::{Census, Material, Table};
use super::{Solution, Value};
use crate::rules::{BySide, Position, Side};

const SAMPLES_IN_A_TABLE: u64 = 10_000;
/// One sample in so many has its distance checked too, which takes a search.
const FOR_EACH_DISTANCE: u64 = 500;
const BOOK_SAMPLES: usize = 8;

/// What was found to be right.
pub enum Checked {
    Table { material: Material, census: Census, samples: u64 },
    Book { positions: usize, searched: usize, start: Value },
}

impl Solution {
    pub fn verify(&self, mut report: impl FnMut(Checked)) -> Result<()> {
        let (geometry, folder) = (&self.shelf.geometry, &self.shelf.folder);
        let (tables, atlas) = (self.census()?, Atlas::new(geometry, self.shelf.bits));
        // All checksums first, so that the file which is blamed is the one at fault.
        for &(material, _) in &tables {
            Table::open(folder, geometry, material)?.archive.check()?;
        }
        if book::WHOLE.path(folder).exists() {
            book::WHOLE.open(folder, geometry)?.check()?;
        }
        for (material, census) in tables {
            let damaged = |why: String| SolutionError::Wrong(material.path(folder), why);
            let counted = recount(folder, &atlas, material)?;
            if counted != census {
                return Err(damaged(format!("its values add up to {counted:?}, not {census:?}")));
            }
            let samples = (0..SAMPLES_IN_A_TABLE).into_par_iter();
            samples.try_for_each_init(
                || Reader::new(&self.shelf),
                |reader, sample| {
                    let position = self.random_position(material, sample);
                    let is_right = self.follows_from_its_moves(reader, &position)?
                        && (sample % FOR_EACH_DISTANCE > 0 || self.has_a_true_stage(&position)?);
                    is_right
                        .then_some(())
                        .ok_or_else(|| damaged(format!("{position} disagrees with its moves")))
                },
            )?;
            report(Checked::Table { material, census, samples: SAMPLES_IN_A_TABLE });
        }
        if book::WHOLE.path(folder).exists() {
            report(self.verify_book()?);
        }
        Ok(())
    }

    pub(super) fn random_position(&self, material: Material, sample: u64) -> Position {
        let mut points: Vec<_> = self.shelf.geometry.rules.board().points.iter().collect();
        let seed = sample << 8 | u64::from(material.movers << 4 | material.waiting);
        points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (light, rest) = points.split_at(material.movers.into());
        let [light, dark] =
            [light, &rest[..material.waiting.into()]].map(|men| men.iter().copied().collect());
        Position::set_up(BySide::new(light, dark), BySide::default(), Side::Light)
    }

    /// By the rules' own moves and endings, which share no code with the solver's.
    fn follows_from_its_moves(&self, reader: &mut Reader, position: &Position) -> Result<bool> {
        let (shelf, rules) = (&self.shelf, &self.shelf.geometry.rules);
        let mut stored = |position: &Position| {
            let [mover, other] = Stand::of(&shelf.geometry, position).men;
            Ok(match reader.is_lost(mover, other, shelf.bits)? {
                true => Value::Loss,
                false if reader.is_won(mover, other, shelf.bits)? => Value::Win,
                false => Value::Draw,
            })
        };
        let mut best = position.outcome(rules).map(|outcome| Value::of(outcome, position.turn));
        if best.is_none() {
            let mut moves = Vec::new();
            position.each_move(rules, None, |mv| moves.push(mv));
            for mv in moves {
                best = best.max(Some(-stored(&position.after(rules, mv))?));
            }
        }
        Ok(best == Some(stored(position)?))
    }

    /// Whether a loser holds out for as long as the table says, going by the stages of what follows.
    fn has_a_true_stage(&self, position: &Position) -> Result<bool> {
        let [loser, winner] = Stand::of(&self.shelf.geometry, position).men;
        let mut pursuit = Pursuit::new(&self.shelf, &|| false);
        let Some((least, most)) = pursuit.bounds(loser, winner)? else { return Ok(true) };
        let is_too_long = least > 0 && pursuit.all_moves_lose_within(loser, winner, least - 1)?;
        Ok(!is_too_long && pursuit.all_moves_lose_within(loser, winner, most)?)
    }

    fn verify_book(&self) -> Result<Checked> {
        let (geometry, folder) = (&self.shelf.geometry, &self.shelf.folder);
        let (book, levels) = (book::WHOLE.read(folder, geometry)?, book::positions(geometry));
        let stored = |stand: Stand| book.value(stand.class_key(geometry));
        let wrong = || {
            SolutionError::Wrong(
                book::WHOLE.path(folder),
                "a value disagrees with its moves".to_owned(),
            )
        };
        let Some((deepest, earlier)) = levels.split_last() else { return Err(wrong()) };
        for &stand in earlier.iter().flatten() {
            let values =
                stand.successors(geometry).into_iter().map(|next| stored(next).map(|value| -value));
            if stand.ending(geometry).or(values.max().flatten()) != stored(stand) {
                return Err(wrong());
            }
        }
        let memory = Memory::new(super::MEMORY_BYTES);
        let samples: Vec<Stand> =
            deepest.iter().step_by(deepest.len().div_ceil(BOOK_SAMPLES)).copied().collect();
        samples.par_iter().try_for_each(|&stand| {
            let value = Search::new(&self.shelf, &memory, None, &|| false).value(stand)?;
            (stored(stand) == Some(value)).then_some(()).ok_or_else(wrong)
        })?;
        let start = stored(levels[0][0]).ok_or_else(wrong)?;
        Ok(Checked::Book {
            positions: levels.iter().map(Vec::len).sum(),
            searched: samples.len(),
            start,
        })
    }
}
