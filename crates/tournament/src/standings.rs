//! Points, tie-breaks and places.

use std::cmp::Reverse;

use merels_rules::Side;

use crate::{Format, Number, Score, Tournament, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The points among those who are tied, if they have all met.
    DirectEncounter,
    /// The sum of the opponents' points.
    Buchholz,
    /// The same, with each opponent's multiplied by what was scored against them.
    SonnebornBerger,
    Wins,
    /// The most pairings that were won in a row.
    LongestRun,
}

impl Format {
    /// In the order in which they count. A knockout goes only by the round that was reached.
    pub fn tie_breaks(self) -> &'static [TieBreak] {
        use TieBreak::*;
        match self {
            Format::AllPlayAll => &[DirectEncounter, SonnebornBerger, Wins],
            Format::Swiss => &[Buchholz, SonnebornBerger, DirectEncounter, Wins],
            Format::Knockout => &[],
            Format::WinnerStaysOn => &[LongestRun, Wins],
        }
    }
}

/// A pairing, as one of its players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub round: usize,
    /// `None` in a bye.
    pub opponent: Option<Number>,
    /// So far.
    pub score: Score,
    /// How many of its games have a result.
    pub games: usize,
    /// Whether any of those was played, and not forfeited.
    pub was_played: bool,
    /// Whether it is finished, and they have won it or gone through.
    pub is_won: bool,
}

impl Meeting {
    /// Whether it is a bye, or has a result.
    pub fn is_counted(&self) -> bool {
        self.games > 0 || self.opponent.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Number,
    /// From 1. Those whom nothing parts have the same.
    pub place: usize,
    pub points: Score,
    /// Of the games that were played: won, drawn and lost.
    pub record: [usize; 3],
    /// As [`Format::tie_breaks`] lists them.
    pub tie_breaks: Vec<Score>,
    /// In a knockout, how many rounds they have come through.
    pub rounds_survived: usize,
}

impl Tournament {
    /// For each entrant, round by round. A bye in a Swiss scores as if its games were won.
    pub fn meetings(&self) -> Vec<Vec<Meeting>> {
        let (each, mut all) = (self.games_each(), vec![Vec::new(); self.entrants().len()]);
        // A bye must not win a tournament that was ended before anybody else could play.
        let counts = |round: usize| {
            !self.is_stopped() || round + 1 < self.rounds.len() || self.has_begun(round)
        };
        for (round, pairings) in self.rounds.iter().enumerate().filter(|it| counts(it.0)) {
            for pairing in pairings {
                let winner = self.goes_through(round, pairing);
                for player in pairing.players() {
                    let opponent = pairing.players().find(|&other| other != player);
                    let score = match (opponent, self.format()) {
                        (None, Format::Swiss) => Score::whole(each.count()),
                        _ => pairing.score(player, each, usize::MAX),
                    };
                    all[player].push(Meeting {
                        round,
                        opponent,
                        score,
                        games: pairing.games.iter().filter(|game| game.verdict.is_some()).count(),
                        was_played: pairing.has_begun(),
                        is_won: winner == Some(player),
                    });
                }
            }
        }
        all
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let (meetings, is_knockout) = (self.meetings(), self.format() == Format::Knockout);
        let points =
            Vec::from_iter(meetings.iter().map(|own| own.iter().map(|it| it.score).sum::<Score>()));
        let mut table = Vec::from_iter(meetings.iter().enumerate().map(|(player, own)| Standing {
            player,
            place: 1,
            points: points[player],
            record: [0; 3],
            tie_breaks: Vec::new(),
            rounds_survived: own.iter().filter(|it| it.is_won && is_knockout).count(),
        }));
        for (fixture, verdict) in self.games() {
            let Some(Verdict::Played(winner)) = verdict else { continue };
            for side in Side::BOTH {
                table[fixture.players[side]].record
                    [winner.map_or(1, |it| 2 * usize::from(it != side))] += 1;
            }
        }
        let merit = |it: &Standing| {
            (it.rounds_survived, (!is_knockout).then_some(it.points), it.tie_breaks.clone())
        };
        for &tie_break in self.format().tie_breaks() {
            let merits = Vec::from_iter(table.iter().map(merit));
            for standing in &mut table {
                let tied = Vec::from_iter(
                    (0..merits.len()).filter(|&other| merits[other] == merits[standing.player]),
                );
                let value = self.value_of(tie_break, standing, &tied, &meetings, &points);
                standing.tie_breaks.push(value);
            }
        }
        table.sort_by_cached_key(|it| Reverse((merit(it), it.points)));
        for at in 1..table.len() {
            table[at].place = if merit(&table[at]) == merit(&table[at - 1]) {
                table[at - 1].place
            } else {
                at + 1
            };
        }
        table
    }

    fn value_of(
        &self,
        tie_break: TieBreak,
        standing: &Standing,
        tied: &[Number],
        meetings: &[Vec<Meeting>],
        points: &[Score],
    ) -> Score {
        let decided = |player: Number| meetings[player].iter().filter(|it| it.is_counted());
        let own = || decided(standing.player);
        // In a Swiss, a round with no game counts as one against an equal.
        let their_points = |meeting: &Meeting| {
            let real =
                meeting.opponent.filter(|_| meeting.was_played || self.format() != Format::Swiss);
            points[real.unwrap_or(standing.player)]
        };
        match tie_break {
            TieBreak::DirectEncounter => {
                let has_met_all = |&one: &Number| {
                    tied.iter().all(|&other| {
                        other == one || decided(one).any(|it| it.opponent == Some(other))
                    })
                };
                let among =
                    own().filter(|it| it.opponent.is_some_and(|other| tied.contains(&other)));
                if tied.iter().all(has_met_all) {
                    among.map(|it| it.score).sum()
                } else {
                    Score::ZERO
                }
            }
            TieBreak::Buchholz => own().map(their_points).sum(),
            TieBreak::SonnebornBerger => own().map(|it| it.score * their_points(it)).sum(),
            TieBreak::Wins => Score::whole(standing.record[0]),
            TieBreak::LongestRun => {
                let runs = meetings[standing.player].split(|it| !it.is_won);
                Score::whole(runs.map(<[_]>::len).max().unwrap_or(0))
            }
        }
    }
}
