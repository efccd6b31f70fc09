//! From the bytes of a file to its records.

use std::io::{self, Read};

use super::commentary::Commentary;
use super::ending::apply_stated_ending;
use super::error::{RecordError, RecordFault};
use super::first_position::starting_game;
use super::game_record::Record;
use super::limits::{MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES};
use super::link;
use super::main_line::MainLine;
use super::note::Note;
use super::scanned_game::{ScannedGame, TagValue};
use super::scanner::scan;
use super::tag_text::pgn_date;
use crate::Rules;

/// The size of the largest file, in bytes.
pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// Reads every game of a file: PGN, Sanmill's or PlayOK's records, typed moves, links or a position, in
/// UTF-8 or UTF-16. `rules` apply to a game that names none. The list is never empty.
///
/// # Errors
///
/// Refuses the whole file at its first fault.
pub fn read(bytes: &[u8], rules: Option<Rules>) -> Result<Vec<Record>, RecordError> {
    records(bytes, rules.unwrap_or_default())?.collect()
}

/// Like [`read`], one game at a time. Stop at the first error.
pub fn records(
    bytes: &[u8],
    rules: Rules,
) -> Result<impl Iterator<Item = Result<Record, RecordError>> + use<>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordFault::TooLarge.in_file());
    }
    let (text, _, lost_letters) = encoding_rs::UTF_8.decode(bytes);
    let links: Vec<_> = link::fragments(&text).take(MAX_GAMES + 1).collect();
    let is_alone = links.len() == 1;
    let written = links.is_empty().then(|| written_games(&text, lost_letters)).transpose()?;
    let written = written.into_iter().flatten().map(move |game| record_of(game?, rules));
    let linked = links.into_iter().map(move |(line, link)| {
        link::read(&link, rules).map_err(|why| if is_alone { why.in_file() } else { why.at(line) })
    });
    Ok(linked.chain(written).enumerate().map(|(index, record)| match index {
        MAX_GAMES => Err(RecordFault::TooManyGames.in_file()),
        _ => record,
    }))
}

fn written_games(
    text: &str,
    lost_letters: bool,
) -> Result<impl Iterator<Item = Result<ScannedGame, RecordError>> + use<>, RecordError> {
    let mut scanned = scan(text, lost_letters).peekable();
    let is_blank = |game: &Result<ScannedGame, _>| game.as_ref().is_ok_and(ScannedGame::is_blank);
    if scanned.peek().is_none_or(is_blank) {
        return Err(RecordFault::Empty.in_file());
    }
    Ok(std::iter::from_fn(move || {
        Some(scanned.next()?.map(|mut game| {
            if let Some(Ok(postscript)) = scanned.next_if(is_blank) {
                game.add_postscript(postscript);
            }
            game
        }))
    }))
}

/// Reads just enough of a source for [`read`] to tell whether it is too large.
pub fn bytes_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn record_of(mut scanned: ScannedGame, fallback: Rules) -> Result<Record, RecordError> {
    let repeated = scanned.tags.iter().filter(|(_, tag)| tag.is_repeated);
    scanned.notes.extend(repeated.map(|(name, _)| Note::TagRepeated(name.clone())));
    let starts_at_one = !scanned.tags.contains_key("FEN");
    let start = starting_game(&mut scanned, fallback)?;
    let MainLine { mut game, annotations, numbering, .. } =
        MainLine::play(start, &mut scanned, starts_at_one)?;
    let termination = apply_stated_ending(&mut game, &mut scanned);
    let is_whole = !scanned.notes.iter().any(|note| matches!(note, Note::LastMoveLeftOut(_)));
    let ply_count = scanned.take_tag("PlyCount").filter(|_| is_whole);

    let mut commentary = Commentary::on(&game);
    commentary.annotations = annotations;
    commentary.ending_tags.extend(termination.map(|text| ("Termination", text)));
    commentary.ending_tags.extend(ply_count.map(|tag| ("PlyCount", tag.text)));

    let mut record = Record::new(game);
    record.commentary = (!commentary.is_empty()).then_some(commentary);
    record.moves_before_start =
        Some(numbering.moves_before_start()).filter(|&moves| moves <= MAX_MOVES).unwrap_or(0);
    record.notes = scanned.notes;
    for (name, TagValue { text, .. }) in scanned.tags {
        let date = (name == "Date").then(|| pgn_date(&text)).flatten();
        record.tags.insert(name, date.unwrap_or(text));
    }
    Ok(record)
}
