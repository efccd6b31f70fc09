//! The standings and the cross table as CSV.

use std::io;

use crate::{Format, Meeting, Score, TieBreak, Tournament};

/// A spreadsheet needs it to take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl TieBreak {
    pub fn name(self) -> &'static str {
        match self {
            TieBreak::DirectEncounter => "direct-encounter",
            TieBreak::Buchholz => "buchholz",
            TieBreak::SonnebornBerger => "sonneborn-berger",
            TieBreak::Wins => "wins",
            TieBreak::LongestRun => "longest-run",
        }
    }
}

/// So that no spreadsheet takes it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_a_truth = ["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    let is_plain = name.starts_with(char::is_alphabetic) && !is_a_truth;
    // One that splits at semicolons would otherwise find a new cell within the name.
    let name = name.replace([';', '\t', '\r', '\n'], " ");
    if is_plain { name } else { format!("'{name}") }
}

impl Tournament {
    /// Whether its cross table has a column for each opponent. Otherwise it has one for each round.
    pub fn is_crossed_by_opponent(&self) -> bool {
        matches!(self.format(), Format::AllPlayAll | Format::WinnerStaysOn)
    }

    pub fn as_csv(&self) -> io::Result<Vec<u8>> {
        let (standings, meetings) = (self.standings(), self.meetings());
        let name = |player: usize| as_text(&self.entrants()[player].name);
        let number = |score: Score| score.as_decimal().to_string();
        let mut table = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        let heads = ["place", "name", "points", "won", "drawn", "lost"].into_iter();
        let heads =
            heads.chain(self.format().tie_breaks().iter().map(|it| it.name())).map(str::to_owned);
        let crossed: Vec<String> = match self.is_crossed_by_opponent() {
            true => standings.iter().map(|it| name(it.player)).collect(),
            false => (1..=self.rounds.len())
                .flat_map(|round| [format!("opponent {round}"), format!("points {round}")])
                .collect(),
        };
        table.write_record(heads.chain(crossed))?;
        for standing in &standings {
            let own = &meetings[standing.player];
            let total = |is_it: &dyn Fn(&Meeting) -> bool| {
                let scores =
                    own.iter().filter(|it| it.is_counted() && is_it(it)).map(|it| it.score);
                scores.reduce(|one, other| one + other).map(number).unwrap_or_default()
            };
            let opponent = |round| own.iter().find(|it| it.round == round)?.opponent.map(name);
            let crossed: Vec<String> = match self.is_crossed_by_opponent() {
                true => standings
                    .iter()
                    .map(|other| total(&|it| it.opponent == Some(other.player)))
                    .collect(),
                false => (0..self.rounds.len())
                    .flat_map(|round| {
                        [opponent(round).unwrap_or_default(), total(&|it| it.round == round)]
                    })
                    .collect(),
            };
            let cells =
                [standing.place.to_string(), name(standing.player), number(standing.points)]
                    .into_iter()
                    .chain(standing.record.map(|games| games.to_string()))
                    .chain(standing.tie_breaks.iter().copied().map(number));
            table.write_record(cells.chain(crossed))?;
        }
        table.into_inner().map_err(|why| why.into_error())
    }
}
