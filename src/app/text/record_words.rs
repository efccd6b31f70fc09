//! Why a record was refused, and what was assumed to read one, in the player's language.

use merels_rules::record::{
    FORMAT, MAX_GAMES, MAX_MEBIBYTES, MAX_MOVES, MAX_NESTING, MAX_TAGS, Note, PositionFault,
    RecordError, RecordFault,
};
use merels_rules::{Ending, IllegalMove, Key, Preset, RulesFault, Side};

use super::{Phrase, phrase};

/// A clause with no full stop, to go inside another message.
impl From<&RecordError> for Phrase {
    fn from(error: &RecordError) -> Phrase {
        let why = record_fault(error.fault());
        match error.line() {
            Some(line) => phrase!("record-at-line", line = line, why = why),
            None => why,
        }
    }
}

/// A whole sentence.
impl From<&Note> for Phrase {
    fn from(note: &Note) -> Phrase {
        match note {
            Note::DrawRuleWaived(Ending::Repetition) => phrase!("waived-repetition"),
            Note::DrawRuleWaived(_) => phrase!("waived-move-limit"),
            Note::LastMoveLeftOut(mv) => phrase!("record-note-last-move", move = mv.to_string()),
            Note::ResultOverruled { stated, ruled, .. } => {
                let [stated, ruled] = [stated, ruled].map(|result| result.text().to_owned());
                phrase!("record-note-overruled", stated = stated, ruled = ruled)
            }
            Note::TwoResults { in_tag, after_moves } => {
                let [first, second] = [in_tag, after_moves].map(|result| result.text().to_owned());
                phrase!("record-note-two-results", first = first, second = second)
            }
            Note::RulesAssumed { variant, rules } => {
                phrase!(
                    "record-note-rules-assumed",
                    variant = excerpt(variant),
                    rules = rules.to_string()
                )
            }
            Note::EarlierMillsLeftOut => phrase!("record-note-earlier-mills"),
            &Note::NotUtf8 { line } => phrase!("record-note-not-utf8", line = line),
            &Note::LinesLeftOut { first, count } => {
                phrase!("record-note-lines-left-out", first = first, count = count)
            }
            &Note::SemicolonTakenAsComment { line } => {
                phrase!("record-note-semicolon-comment", line = line)
            }
            &Note::SemicolonTakenAsSeparator { line } => {
                phrase!("record-note-semicolon-separator", line = line)
            }
            Note::BareNumbersTakenAsMoveNumbers => phrase!("record-note-move-numbers"),
            Note::BareNumbersTakenAsPoints => phrase!("record-note-points"),
            Note::TagRepeated(name) => phrase!("record-note-tag-repeated", tag = excerpt(name)),
            Note::TagLeftOut { name, value } => {
                phrase!("record-note-tag-left-out", tag = excerpt(name), text = excerpt(value))
            }
        }
    }
}

/// The file's own text can be of any length.
fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(60).collect()
}

fn record_fault(fault: &RecordFault) -> Phrase {
    let turn = |number: &usize, side: &Side| phrase!("record-turn", number = *number, side = *side);
    match fault {
        RecordFault::Empty => phrase!("record-empty"),
        RecordFault::TooLarge => phrase!("record-too-large", most = MAX_MEBIBYTES),
        RecordFault::TooManyGames => phrase!("record-too-many-games", most = MAX_GAMES),
        &RecordFault::Misnumbered(number) => {
            phrase!("record-misnumbered", number = number.to_string())
        }
        &RecordFault::MissingNumber(number) => {
            phrase!("record-missing-number", number = number.to_string())
        }
        RecordFault::LinkCutOff => phrase!("link-cut-off"),
        RecordFault::LinkEndsBadly(text) => phrase!("link-ends-badly", text = excerpt(text)),
        &RecordFault::LinkField { key, ref text } => {
            phrase!("link-bad-field", key = key.to_owned(), text = excerpt(text))
        }
        RecordFault::LinkRules(why) => phrase!("link-bad-rules", why = rules_fault(why.fault())),
        RecordFault::TooLong => phrase!("record-too-long", most = MAX_MOVES),
        RecordFault::TooManyTags => phrase!("record-too-many-tags", most = MAX_TAGS),
        RecordFault::TooDeep => phrase!("record-too-deep", most = MAX_NESTING),
        RecordFault::Unclosed(bracket) => phrase!("record-unclosed", bracket = bracket.to_string()),
        RecordFault::Unopened(bracket) => phrase!("record-unopened", bracket = bracket.to_string()),
        RecordFault::BadTag(text) => phrase!("record-bad-tag", text = excerpt(text)),
        &RecordFault::NewerFormat(format) => {
            phrase!("record-newer-format", format = format, newest = FORMAT)
        }
        RecordFault::Rules(why) => phrase!("record-in-rules", why = rules_fault(why.fault())),
        RecordFault::Variant(name) => phrase!("record-unknown-variant", variant = excerpt(name)),
        RecordFault::Position(why) => {
            phrase!("record-in-position", why = position_fault(why.fault()))
        }
        RecordFault::NotAMove { number, side, why } => {
            let refusal =
                phrase!("record-not-a-move", turn = turn(number, side), text = why.excerpt());
            if why.is_garbled() { phrase!("record-garbled", why = refusal) } else { refusal }
        }
        RecordFault::Illegal { number, side, text, why } => {
            phrase!(
                "record-illegal",
                turn = turn(number, side),
                text = excerpt(text),
                why = illegal_move(*why)
            )
        }
    }
}

/// The table has other words for these, which speak to the player about the board in view.
fn illegal_move(why: IllegalMove) -> Phrase {
    match why {
        IllegalMove::GameOver => phrase!("record-move-game-over"),
        IllegalMove::NoSuchPoint(point) => phrase!("record-move-no-such-point", point = point),
        IllegalMove::Occupied(point) => phrase!("record-move-occupied", point = point),
        IllegalMove::EmptyHand => phrase!("record-move-empty-hand"),
        IllegalMove::MustPlace => phrase!("record-move-must-place"),
        IllegalMove::NotOwnMan(point) => phrase!("record-move-not-own-man", point = point),
        IllegalMove::NotNeighbours(from, to) => {
            phrase!("record-move-not-neighbours", from = from, to = to)
        }
        IllegalMove::NoReturn(point) => phrase!("record-move-no-return", point = point),
        IllegalMove::MustTake => phrase!("record-move-must-take"),
        IllegalMove::MustTakeTwo => phrase!("record-move-must-take-two"),
        IllegalMove::NoMill => phrase!("record-move-no-mill"),
        IllegalMove::SpentMill => phrase!("record-move-spent-mill"),
        IllegalMove::TakesTooMany => phrase!("record-move-takes-too-many"),
        IllegalMove::NotEnemyMan(point) => phrase!("record-move-not-enemy-man", point = point),
        IllegalMove::Protected(point) => phrase!("record-move-protected", point = point),
        IllegalMove::NoDice => phrase!("record-move-no-dice"),
        IllegalMove::UnluckyThrow => phrase!("record-move-unlucky-throw"),
        IllegalMove::BadFill => phrase!("record-move-bad-fill"),
        _ => why.to_string().into(),
    }
}

fn position_fault(fault: &PositionFault) -> Phrase {
    match fault {
        PositionFault::Form(text) => phrase!("record-position-form", text = excerpt(text)),
        PositionFault::UnknownPoint(text) => {
            phrase!("record-position-unknown-point", text = excerpt(text))
        }
        &PositionFault::UsedTwice(point) => phrase!("record-position-used-twice", point = point),
        &PositionFault::TooManyMen { side, count, most } => {
            phrase!("record-position-too-many-men", side = side, count = count, most = most)
        }
        PositionFault::TooFewMen => phrase!("record-position-too-few-men"),
        PositionFault::SanmillForm => phrase!("record-position-sanmill-form"),
        PositionFault::SanmillBoard => phrase!("record-position-sanmill-board"),
        &PositionFault::SanmillCount { side, stated, shown } => {
            phrase!("record-position-sanmill-count", side = side, stated = stated, shown = shown)
        }
        PositionFault::PendingCapture => phrase!("record-position-pending-capture"),
    }
}

fn rules_fault(fault: &RulesFault) -> Phrase {
    match fault {
        RulesFault::Preset(text) => {
            let names: Vec<&str> = Preset::all().iter().map(|preset| preset.name).collect();
            phrase!("record-rules-preset", text = excerpt(text), names = names.join(", "))
        }
        RulesFault::Key(text) => {
            let names = Key::ALL.map(Key::name).join(", ");
            phrase!("record-rules-option", text = excerpt(text), names = names)
        }
        RulesFault::Value { key, value } => {
            let values = match key {
                Key::Men => phrase!("record-rules-values-of-men"),
                Key::MoveLimit => phrase!("record-rules-values-up-to", most = u32::MAX),
                _ => key.choices().join(", ").into(),
            };
            let option = key.name().to_owned();
            phrase!("record-rules-value", option = option, text = excerpt(value), values = values)
        }
        &RulesFault::Men { men, most } => phrase!("record-rules-men", men = men, most = most),
        RulesFault::DiagonalsOnSix => phrase!("record-rules-diagonals-on-six"),
        RulesFault::DiceOffNine => phrase!("record-rules-dice-off-nine"),
    }
}
