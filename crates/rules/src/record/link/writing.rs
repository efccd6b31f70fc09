//! From a record to a fragment.

use super::{LINK_TAG, LONGEST_TEXT, NAMES, PUZZLE_TAG, SENDER_TAG, sender_named};
use crate::record::game_record::Record;
use crate::record::result::{DECLARED_ENDINGS, GameResult};
use crate::{Position, Side};

impl Record {
    /// The fragment of a link, with no more than the game itself.
    pub fn bare_fragment(&self) -> String {
        self.fragment_with(&[])
    }

    /// The fragment of a link, with the count of its moves, by which a reader can tell if some were
    /// cut off. A game by link also has its id, its sender's side and its players' names.
    pub fn fragment(&self) -> String {
        let plies = self.game.ply().to_string();
        // A reader refuses a longer text, which a tag from a file may be.
        let text = |tag| self.tag(tag).map(|text| text.chars().take(LONGEST_TEXT).collect());
        let (id, puzzle) = (text(LINK_TAG), text(PUZZLE_TAG));
        let [light, dark] = Side::BOTH.map(|side| {
            let (key, tag) = NAMES[side];
            (key, text(tag).filter(|_| id.is_some()))
        });
        let sender = self.tag(SENDER_TAG).and_then(sender_named).filter(|_| id.is_some());
        let from = ("from", sender.map(|side| side.to_string()));
        self.fragment_with(&[
            ("plies", Some(plies)),
            ("id", id),
            from,
            light,
            dark,
            ("puzzle", puzzle),
        ])
    }

    fn fragment_with(&self, extras: &[(&str, Option<String>)]) -> String {
        let (game, rules) = (&self.game, self.game.rules());
        let (quiet_plies, declared) = (game.quiet_plies_at_start(), game.declared());
        let by = DECLARED_ENDINGS
            .iter()
            .find(|(ending, _)| declared.is_some_and(|end| end.ending == *ending));
        let seed =
            self.tag("Seed").filter(|seed| rules.options().dice && seed.parse::<u64>().is_ok());
        let moves: Vec<String> = game.moves().map(|mv| mv.to_string()).collect();
        let first = [("rules", Some(rules.to_string()))];
        let last = [
            ("fen", (*game.start() != Position::start(rules)).then(|| game.start().to_string())),
            ("quiet", (quiet_plies > 0).then(|| quiet_plies.to_string())),
            ("seed", seed.map(str::to_owned)),
            ("result", declared.map(|end| GameResult::Over(end.winner).text().to_owned())),
            ("by", by.map(|(_, name)| (*name).to_owned())),
            ("moves", Some(moves.join(","))),
        ];
        let fields = first.iter().chain(extras).chain(&last);
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(fields.filter_map(|(key, value)| Some((key, value.as_ref()?))));
        // These need no escape in a fragment, and read better without.
        format!("#{}", form.finish().replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
    }
}
