//! From a fragment to its record.

use super::fields::Fields;
use super::{LINK_TAG, LONGEST_TEXT, NAMES, PUZZLE_TAG, SENDER_TAG, sender_named};
use crate::record::error::RecordFault;
use crate::record::game_record::Record;
use crate::record::limits::MAX_MOVES;
use crate::record::result::{DECLARED_ENDINGS, GameResult};
use crate::record::sanmill_fen::note_on_earlier_mills;
use crate::{Ending, Game, Move, Outcome, Rules, Side, Throw};

/// Of this format. A link that names none has the first.
const VERSION: u32 = 1;

pub fn read(fragment: &str, fallback: Rules) -> Result<Record, RecordFault> {
    let fields = Fields::of(fragment);
    if let Some(version) = fields.number("version")?.filter(|&version| version > VERSION) {
        return Err(RecordFault::NewerFormat(version));
    }
    if fields.is_cut_off()? {
        return Err(RecordFault::LinkCutOff);
    }
    let mut game = first_position(&fields, fallback)?;
    play(&fields, &mut game)?;
    declared_ending(&fields)?.into_iter().for_each(|outcome| game.declare(outcome));

    let mut record = Record::new(game);
    record.came_by_link = true;
    let rules = *record.game.rules();
    record.notes.extend(fields.text("fen").and_then(|fen| note_on_earlier_mills(fen, &rules)));
    fields.number::<u64>("seed")?.into_iter().for_each(|seed| record.set_tag("Seed", seed));
    let texts = [("id", LINK_TAG), ("puzzle", PUZZLE_TAG), NAMES[Side::Light], NAMES[Side::Dark]];
    for (key, tag) in texts {
        let short = |text: &str| text.chars().nth(LONGEST_TEXT).is_none().then(|| text.to_owned());
        fields.read(key, short)?.into_iter().for_each(|text| record.set_tag(tag, text));
    }
    if record.tag(LINK_TAG).is_some()
        && let Some(sender) = fields.read("from", sender_named)?
    {
        record.set_tag(SENDER_TAG, sender);
    }
    Ok(record)
}

fn first_position(fields: &Fields, fallback: Rules) -> Result<Game, RecordFault> {
    let rules = fields.text("rules").map_or(Ok(fallback), str::parse);
    let rules = rules.map_err(RecordFault::LinkRules)?;
    let game = match fields.text("fen") {
        Some(text) => Game::from_position_text(rules, text).map_err(RecordFault::Position)?,
        None => Game::new(rules),
    };
    let quiet_plies = fields.number("quiet")?.unwrap_or(game.quiet_plies_at_start());
    Ok(Game::after_quiet_plies(rules, *game.start(), quiet_plies))
}

fn play(fields: &Fields, game: &mut Game) -> Result<(), RecordFault> {
    let mut moves = fields.moves().peekable();
    while let Some(text) = moves.next() {
        if game.ply() == MAX_MOVES {
            return Err(RecordFault::TooLong);
        }
        // A plus that was not escaped has been read as a space.
        let text = text.trim().replace(' ', "+");
        let (number, side) = (game.move_number(game.ply()), game.position().turn);
        let is_last = moves.peek().is_none();
        return Err(match text.parse::<Move>().map(|mv| game.play(mv)) {
            Ok(Ok(())) => continue,
            _ if is_last && fields.has("plies") && starts_a_legal_move(game, &text) => {
                RecordFault::LinkCutOff
            }
            Ok(Err(why)) => RecordFault::Illegal { number, side, text, why },
            Err(_) if is_last => RecordFault::LinkEndsBadly(text),
            Err(why) => RecordFault::NotAMove { number, side, why },
        });
    }
    Ok(())
}

fn starts_a_legal_move(game: &Game, text: &str) -> bool {
    let throw = text.split(':').next().and_then(Throw::named);
    let is_within_throw = game.position().throws(game.rules()) && text.parse::<u8>().is_ok();
    // The cut may have fallen within the escape of a plus.
    let start = text.trim_end_matches("%2").trim_end_matches('%');
    is_within_throw
        || game.legal_moves_after(throw).iter().any(|mv| mv.to_string().starts_with(start))
}

fn declared_ending(fields: &Fields) -> Result<Option<Outcome>, RecordFault> {
    let Some(GameResult::Over(winner)) = fields.read("result", GameResult::named)? else {
        return Ok(None);
    };
    let named = DECLARED_ENDINGS.into_iter().find(|&(ending, name)| {
        fields.text("by") == Some(name) && (ending == Ending::Agreement) == winner.is_none()
    });
    Ok(Some(Outcome { winner, ending: named.map_or(Ending::Recorded, |(ending, _)| ending) }))
}
