//! The standings, as large as the screen allows.

use merels_tournament::{Standing, Tournament};

use super::sheets::{striped, text_size};
use super::words;
use crate::app::pages::prelude::*;

/// In units of the text's size.
const LINE_HEIGHT: f32 = 1.4;
const LEAST_WIDTH: f32 = 13.0;
const MOST_COLUMNS: usize = 4;
/// For the headings of the tie-breaks, and the line that names them.
const NOTES_HEIGHT: f32 = 76.0;
const TIE_BREAK_WIDTH: f32 = 112.0;

fn line(tournament: &Tournament, standing: &Standing, size: f32, details: usize) -> Widget {
    let (has_left, leads) = (
        tournament.entrants()[standing.player].is_away,
        standing.place == 1 && standing.points > default(),
    );
    let colour = match (leads, has_left) {
        (true, _) => ACCENT,
        (_, true) => MUTED,
        _ => INK,
    };
    let name =
        body(words::player(tournament, standing.player)).sized(size).coloured(colour).breakable();
    let points =
        strong(standing.points.to_string()).sized(size).coloured(colour).centred().wide(2.4 * size);
    let tie_breaks =
        standing.tie_breaks.iter().take(details).map(|value| {
            note(value.to_string()).sized(size.min(28.0)).centred().wide(TIE_BREAK_WIDTH)
        });
    let cells = [note(standing.place).sized(size).centred().wide(1.5 * size), name.grow(), points];
    row(TIGHT, cells.into_iter().chain(tie_breaks))
        .with(|node| node.min_height = px(LINE_HEIGHT * size))
}

fn lines(
    tournament: &Tournament,
    standings: &[Standing],
    size: f32,
    details: usize,
) -> Vec<Widget> {
    standings
        .iter()
        .enumerate()
        .map(|(at, it)| striped(line(tournament, it, size, details), at))
        .collect()
}

fn size_for(rows: usize, room: Vec2) -> f32 {
    text_size((room.y / (LINE_HEIGHT * rows as f32)).min(room.x / LEAST_WIDTH))
}

/// As many of the leaders as fit.
pub fn in_brief(tournament: &Tournament, room: Vec2) -> Widget {
    let standings = tournament.standings();
    let size = size_for(standings.len(), room).max(28.0);
    let fitting = standings.len().min((room.y / (LINE_HEIGHT * size)) as usize);
    column(0.0, [list(0.0, lines(tournament, &standings[..fitting], size, 0))])
        .spoken_as(phrase!("tournament-standings"))
}

/// A large field goes into columns. A small one has room for the figures of its tie-breaks.
pub fn table(tournament: &Tournament, room: Vec2) -> Widget {
    let (standings, tie_breaks) = (tournament.standings(), tournament.format().tie_breaks());
    let room = room - Vec2::Y * NOTES_HEIGHT;
    let size_in = |columns: usize| {
        size_for(standings.len().div_ceil(columns), room / Vec2::new(columns as f32, 1.0))
    };
    let is_wide_enough =
        |&columns: &usize| columns == 1 || room.x / columns as f32 >= LEAST_WIDTH * 20.0;
    let fits = |columns: usize| {
        LINE_HEIGHT * size_in(columns) * standings.len().div_ceil(columns) as f32 <= room.y
    };
    let choices = (1..=MOST_COLUMNS).filter(is_wide_enough);
    let columns = choices
        .max_by_key(|&it| {
            (fits(it), size_in(it) as u32, if fits(it) { MOST_COLUMNS - it } else { it })
        })
        .unwrap_or(1);
    let size = size_in(columns);
    let spare = room.x / columns as f32 - LEAST_WIDTH * size;
    let details = tie_breaks.len().min((spare / TIE_BREAK_WIDTH) as usize);
    let heads = tie_breaks
        .iter()
        .take(details)
        .map(|&it| caption(words::tie_break(it)).coloured(MUTED).breakable().wide(TIE_BREAK_WIDTH));
    let points = icon(Icon::Trophy).coloured(MUTED).spoken_as(phrase!("tournament-points"));
    let head = row(
        TIGHT,
        [spacer(), row(0.0, [points]).centring().wide(2.4 * size)].into_iter().chain(heads),
    );
    let parts = standings.chunks(standings.len().div_ceil(columns)).map(|part| {
        column(0.0, [head.clone()].into_iter().chain(lines(tournament, part, size, details))).grow()
    });
    let parts = row(ROOMY, parts).with(|node| node.align_items = AlignItems::Start);
    column(0.0, [list(SNUG, [parts, note(words::ties(tournament.format()))])])
}
