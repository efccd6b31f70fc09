//! Plays a scanned game out under its rules.

use std::io::{self, Read};

use super::error::{RecordError, RecordFault};
use super::game_record::Record;
use super::limits::{MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES};
use super::move_text::read_playok_move;
use super::numbering::Numbering;
use super::result::{DECLARED_ENDINGS, GameResult};
use super::scanner::{ScannedGame, Scanner, TagValue, Word};
use super::spelling::plain_spelling;
use super::words::{is_lettered_move, is_number};
use crate::rules::{Ending, Game, Outcome, Preset, Rules};

const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// Reads every game of a file: PGN, Sanmill's or PlayOK's records, typed moves or a position, in
/// UTF-8 or UTF-16. `rules` apply to a game that names none. The list is never empty.
///
/// # Errors
///
/// Refuses the whole file at its first fault.
pub fn read(bytes: &[u8], rules: Option<Rules>) -> Result<Vec<Record>, RecordError> {
    records(bytes, rules.unwrap_or_default())?.collect()
}

/// Like [`read`], one game at a time. Stop at the first error.
pub(crate) fn records(
    bytes: &[u8],
    rules: Rules,
) -> Result<impl Iterator<Item = Result<Record, RecordError>> + use<>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordFault::TooLarge.in_file());
    }
    let mut scanner = Scanner::new(&encoding_rs::UTF_8.decode(bytes).0);
    let first = scanner.next_game()?.ok_or(RecordFault::Empty.in_file())?;
    let others = std::iter::from_fn(move || scanner.next_game().transpose());
    let games = [Ok(first)].into_iter().chain(others).enumerate();
    Ok(games.map(move |(index, scanned)| match index {
        MAX_GAMES => Err(RecordFault::TooManyGames.in_file()),
        _ => replay(scanned?, rules),
    }))
}

/// Reads just enough of a source for [`read`] to tell whether it is too large.
pub(crate) fn bytes_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn replay(mut scanned: ScannedGame, fallback: Rules) -> Result<Record, RecordError> {
    let numbering = Numbering::new(!scanned.tags.contains_key("FEN"));
    let mut record = Record::new(starting_game(&mut scanned, fallback)?);
    play_moves(&mut record, &scanned.words, numbering)?;
    if let Some(outcome) = stated_outcome(&mut scanned) {
        record.game.declare(outcome);
    }
    for (name, TagValue { text, .. }) in scanned.tags {
        match name.as_str() {
            "SetUp" | "PlyCount" | "GameType" => {}
            "Date" => record.set_tag(&name, pgn_date(&text).unwrap_or(text)),
            _ => record.set_tag(&name, text),
        }
    }
    Ok(record)
}

fn starting_game(scanned: &mut ScannedGame, fallback: Rules) -> Result<Game, RecordError> {
    let mut take =
        |name: &str| scanned.tags.remove(name).filter(|tag| !matches!(tag.text.trim(), "" | "?"));
    let rules = match (take("Rules"), take("Variant")) {
        (Some(tag), _) => tag.text.parse().map_err(|why| RecordFault::Rules(why).at(tag.line))?,
        (None, Some(tag)) => {
            variant(&tag.text).ok_or(RecordFault::Variant(tag.text).at(tag.line))?
        }
        (None, None) => fallback,
    };
    let Some(tag) = take("FEN") else {
        return Ok(Game::new(rules));
    };
    Game::from_position_text(rules, &tag.text)
        .map_err(|why| RecordFault::Position(why).at(tag.line))
}

fn variant(name: &str) -> Option<Rules> {
    let letters =
        |text: &str| plain_spelling(text).replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let name = letters(name);
    let text = match name.as_str() {
        "russianmill" => "nine,remill=once,protect=never",
        "standard" | "mill" | "merels" | "9mensmorris" | "ninemansmorris" => "nine",
        "12mensmorris" => "twelve",
        _ => {
            let is_named =
                |preset: &&Preset| name == letters(preset.variant) || name == letters(preset.name);
            Preset::all().iter().find(is_named)?.name
        }
    };
    text.parse().ok()
}

fn play_moves(
    record: &mut Record,
    words: &[Word],
    mut numbering: Numbering,
) -> Result<(), RecordError> {
    // A bare number is a point in PlayOK's notation, and a move number in ours.
    let lettered = words.iter().any(|word| is_lettered_move(&word.text));
    let game = &mut record.game;
    for Word { line, number, text, clock } in words {
        let is_bare_number = lettered && is_number(text);
        let mut numbers =
            number.iter().copied().chain(text.parse().ok().filter(|_| is_bare_number));
        if let Some(wrong) = numbers.find(|&number| !numbering.fits(number, game)) {
            return Err(RecordFault::Misnumbered(wrong).at(*line));
        }
        if is_bare_number {
            continue;
        }
        if game.ply() == MAX_MOVES {
            return Err(RecordFault::TooLong.at(*line));
        }
        let (number, side) = (game.move_number(game.ply()), game.position().turn());
        let mv = if lettered { text.parse() } else { read_playok_move(text) };
        let mv = mv.map_err(|why| RecordFault::NotAMove { number, side, why }.at(*line))?;
        record.waived.extend(std::iter::from_fn(|| game.waive_draw()));
        game.play_timed(mv, *clock).map_err(|why| {
            RecordFault::Illegal { number, side, text: text.clone(), why }.at(*line)
        })?;
    }
    Ok(())
}

fn stated_outcome(scanned: &mut ScannedGame) -> Option<Outcome> {
    let tagged = scanned.tags.remove("Result").and_then(|tag| GameResult::named(tag.text.trim()));
    let termination = scanned.tags.remove("Termination").map(|tag| plain_spelling(&tag.text));
    let GameResult::Over(winner) =
        scanned.result.filter(|&result| result != GameResult::Open).or(tagged)?
    else {
        return None;
    };
    let is_stated = |&(ending, name): &(Ending, &str)| {
        termination.as_deref() == Some(name) && (ending == Ending::Agreement) == winner.is_none()
    };
    let ending =
        DECLARED_ENDINGS.into_iter().find(is_stated).map_or(Ending::Recorded, |(ending, _)| ending);
    Some(Outcome { winner, ending })
}

/// PGN's spelling of a date, unless its day and month could be either way round.
fn pgn_date(text: &str) -> Option<String> {
    let numbers: Option<Vec<u16>> =
        text.trim().split(['.', '-', '/']).map(|part| part.parse().ok()).collect();
    let (year, month, day) = match numbers?[..] {
        [year @ 1000..=9999, month, day] => (year, month, day),
        [day, month, year @ 1000..=9999] if day > 12 || day == month => (year, month, day),
        [month, day @ 13..=31, year @ 1000..=9999] => (year, month, day),
        _ => return None,
    };
    Some(format!("{year}.{month:02}.{day:02}"))
}
