//! The rules and the first position that a game's tags give.

use super::error::{RecordError, RecordFault};
use super::invisible::visible;
use super::note::Note;
use super::sanmill_fen::note_on_earlier_mills;
use super::scanned_game::ScannedGame;
use super::spelling::plain_spelling;
use super::tag_text::QUIET_PLIES_TAG;
use crate::{Game, Preset, Rules};

/// The game before its first move. The tags that it stands for are taken out of `scanned`.
pub(super) fn starting_game(
    scanned: &mut ScannedGame,
    fallback: Rules,
) -> Result<Game, RecordError> {
    let rules = stated_rules(scanned, fallback)?;
    scanned.take_tag("SetUp");
    let game = match scanned.take_tag("FEN") {
        Some(tag) => {
            scanned.notes.extend(note_on_earlier_mills(&tag.text, &rules));
            Game::from_position_text(rules, &tag.text)
                .map_err(|why| RecordFault::Position(why).at(tag.line))?
        }
        None => Game::new(rules),
    };
    let quiet_plies = scanned.read_tag(QUIET_PLIES_TAG, |text| text.parse().ok());
    Ok(quiet_plies
        .map(|plies| Game::after_quiet_plies(rules, *game.start(), plies))
        .unwrap_or(game))
}

fn stated_rules(scanned: &mut ScannedGame, fallback: Rules) -> Result<Rules, RecordError> {
    match (scanned.take_tag("Rules"), scanned.take_tag("Variant")) {
        (Some(rules), variant) => {
            // The rules cannot give back a name that we do not know.
            if let Some(variant) = variant.filter(|tag| rules_of_variant(&tag.text).is_none()) {
                scanned.tags.insert("Variant".to_owned(), variant);
            }
            visible(&rules.text).parse().map_err(|why| RecordFault::Rules(why).at(rules.line))
        }
        (None, Some(variant)) if names_no_rules(&variant.text) => {
            scanned.notes.push(Note::RulesAssumed { variant: variant.text, rules: fallback });
            Ok(fallback)
        }
        (None, Some(variant)) => rules_of_variant(&variant.text)
            .ok_or(RecordFault::Variant(variant.text).at(variant.line)),
        (None, None) => Ok(fallback),
    }
}

fn letters(text: &str) -> String {
    plain_spelling(text).replace(|c: char| !c.is_ascii_alphanumeric(), "")
}

fn names_no_rules(variant: &str) -> bool {
    matches!(letters(variant).as_str(), "custom" | "fromposition" | "other" | "unknown")
}

fn rules_of_variant(name: &str) -> Option<Rules> {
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
