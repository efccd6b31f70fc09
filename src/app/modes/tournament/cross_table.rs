//! What each has scored against each, or in each round. A large table is shown in parts.

use std::ops::Range;

use merels_tournament::{Meeting, Number, Score, Standing, Tournament};

use super::sheets::{HallPage, striped, text_size};
use super::words;
use crate::app::pages::forms::page_turner;
use crate::app::pages::prelude::*;

/// All in units of the text's size.
const LINE_HEIGHT: f32 = 1.4;
const NUMBER_WIDTH: f32 = 1.4;
const NAME_WIDTH: f32 = 6.5;
const POINTS_WIDTH: f32 = 2.2;
const CELL_WIDTH: f32 = 1.8;
const CELL_WITH_AN_OPPONENT: f32 = 3.2;
/// In the page's units. It is for a table that does not fit even in the smallest type.
const SIZE_IN_PARTS: f32 = 24.0;
const NOTE_HEIGHT: f32 = 48.0;

struct Table<'a> {
    tournament: &'a Tournament,
    standings: Vec<Standing>,
    meetings: Vec<Vec<Meeting>>,
    size: f32,
    cell_width: f32,
}

impl Table<'_> {
    fn figure(&self, score: Score, games: usize) -> Widget {
        let colour = match (score + score).cmp(&Score::whole(games)) {
            std::cmp::Ordering::Greater => GOOD,
            std::cmp::Ordering::Equal => INK,
            std::cmp::Ordering::Less => MUTED,
        };
        body(score.to_string()).sized(self.size).coloured(colour)
    }

    fn cell(&self, player: Number, column: usize) -> Vec<Widget> {
        let own = self.meetings[player].iter().filter(|it| it.is_counted());
        if !self.tournament.is_crossed_by_opponent() {
            let Some(meeting) = own.clone().find(|it| it.round == column) else {
                return Vec::new();
            };
            let line = self.standings.iter().position(|it| Some(it.player) == meeting.opponent);
            let opponent = note(line.map_or("(–)".to_owned(), |line| format!("({})", line + 1)));
            return vec![
                self.figure(meeting.score, meeting.games),
                opponent.sized(text_size(0.7 * self.size)),
            ];
        }
        let other = self.standings[column].player;
        let met = own.filter(|it| it.opponent == Some(other));
        match met.fold((Score::ZERO, 0), |sum, it| (sum.0 + it.score, sum.1 + it.games)) {
            _ if other == player => vec![disc(FAINT, 0.3 * self.size)],
            (_, 0) => Vec::new(),
            (score, games) => vec![self.figure(score, games)],
        }
    }

    fn line(
        &self,
        [number, name, points]: [Widget; 3],
        cells: impl Iterator<Item = Vec<Widget>>,
    ) -> Widget {
        let cells = cells.map(|parts| row(2.0, parts).centring().wide(self.cell_width * self.size));
        let start = [
            number.sized(self.size).centred().wide(NUMBER_WIDTH * self.size),
            name.sized(self.size).breakable().grow(),
        ];
        let points = row(0.0, [points]).centring().wide(POINTS_WIDTH * self.size);
        row(0.0, start.into_iter().chain(cells).chain([points]))
            .with(|node| node.min_height = px(LINE_HEIGHT * self.size))
    }

    fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Vec<Widget> {
        let points = icon(Icon::Trophy).coloured(MUTED).spoken_as(phrase!("tournament-points"));
        let numbers = columns.clone().map(|column| vec![note(column + 1).sized(self.size)]);
        let head = self.line([note(String::new()), note(String::new()), points], numbers);
        let lines = rows.map(|at| {
            let Standing { player, points, .. } = self.standings[at];
            let points = strong(points.to_string()).sized(self.size).coloured(ACCENT);
            let start = [note(at + 1), body(words::player(self.tournament, player)), points];
            striped(self.line(start, columns.clone().map(|column| self.cell(player, column))), at)
        });
        [head].into_iter().chain(lines).collect()
    }
}

/// Equal shares of `all`, of at most this length.
fn shares_of(all: usize, most: f32) -> Vec<Range<usize>> {
    let length = all.div_ceil(all.div_ceil((most as usize).max(1)).max(1)).max(1);
    (0..all.max(1)).step_by(length).map(|start| start..all.min(start + length)).collect()
}

pub fn table(page: HallPage, tournament: &Tournament, room: Vec2) -> Widget {
    let (rows, room) = (tournament.entrants().len(), room - Vec2::Y * NOTE_HEIGHT);
    let (columns, cell_width, legend) = match tournament.is_crossed_by_opponent() {
        true => (rows, CELL_WIDTH, phrase!("tournament-cross-opponents")),
        false => {
            (tournament.rounds().len(), CELL_WITH_AN_OPPONENT, phrase!("tournament-cross-rounds"))
        }
    };
    let beside = NUMBER_WIDTH + NAME_WIDTH + POINTS_WIDTH;
    let needed = Vec2::new(beside + cell_width * columns as f32, LINE_HEIGHT * (rows + 1) as f32);
    let whole = (room / needed).min_element();
    let (size, room) = match whole >= text_size(0.0) {
        true => (text_size(whole), room),
        false => (
            text_size(SIZE_IN_PARTS.min(room.min_element() / 20.0)),
            room - Vec2::Y * CONTROL_HEIGHT,
        ),
    };
    let down = shares_of(rows, room.y / (LINE_HEIGHT * size) - 1.0);
    let across = shares_of(columns, (room.x / size - beside) / cell_width);
    let count = down.len() * across.len();
    let leaf = page.leaf.unwrap_or(0).min(count - 1);
    // Spare width is shared with the cells, so that they stay near their names.
    let spare = (room.x / size - beside - NAME_WIDTH) / across[0].len().max(1) as f32;
    let cell_width = cell_width.max(spare);
    let table = Table {
        tournament,
        standings: tournament.standings(),
        meetings: tournament.meetings(),
        size,
        cell_width,
    };
    let lines = table.part(down[leaf / across.len()].clone(), across[leaf % across.len()].clone());
    let pager = (count > 1)
        .then(|| page_turner(leaf, count, |leaf| Some(HallPage { leaf: Some(leaf), ..page })));
    column(
        SNUG,
        [list(0.0, lines.into_iter().chain([note(legend).boxed().padded(0.0, SNUG)]))]
            .into_iter()
            .chain(pager),
    )
}
