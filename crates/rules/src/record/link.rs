//! A game in the fragment of a web address, as in `#rules=twelve&moves=d6,d2,f4`.

use std::collections::HashMap;

use super::error::RecordFault;
use super::game_record::Record;
use super::limits::MAX_MOVES;
use super::printable::as_one_line;
use super::result::{DECLARED_ENDINGS, GameResult};
use crate::{BySide, Ending, Game, Move, Outcome, Position, Rules, Side};

/// Tells one game by link from another.
pub const LINK_TAG: &str = "LinkId";
/// Marks a position that is sent as a puzzle.
pub const PUZZLE_TAG: &str = "Puzzle";

/// Of this format. A link that names none has the first.
const VERSION: u32 = 1;
/// In characters, for an id or a name.
const LONGEST_TEXT: usize = 100;
/// A fragment with none of these is somebody else's.
const OUR_KEYS: [&str; 6] = ["rules", "moves", "fen", "seed", "id", "version"];
const NAMES: BySide<(&str, &str)> = BySide::new(("light", "White"), ("dark", "Black"));

fn fragment_of(word: &str) -> Option<&str> {
    let (_, fragment) = word.split_once('#')?;
    let is_ours = |field: &str| {
        field
            .split_once('=')
            .is_some_and(|(key, _)| OUR_KEYS.iter().any(|ours| ours.eq_ignore_ascii_case(key)))
    };
    // A sentence or a quotation may close just after it.
    let fragment = fragment.trim_end_matches(['.', '!', ')', '>', '"', '\'', '`', '”']);
    fragment.split('&').any(is_ours).then_some(fragment)
}

/// Each link in a message, with its line. Those in a PGN's tags and comments do not count.
pub fn fragments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_tag = |line: &str| line.trim_start().starts_with('[') && line.contains('"');
    let is_pgn = text.lines().any(|line| is_tag(line) || line.contains('{'));
    let lines = (1..).zip(text.lines()).take_while(move |_| !is_pgn);
    lines.flat_map(|(number, line)| {
        line.split_whitespace().filter_map(move |word| Some((number, fragment_of(word)?)))
    })
}

struct Fields(HashMap<String, String>);

impl Fields {
    fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordFault> {
        let read = |text| read(text).ok_or(RecordFault::LinkField { key, text: text.to_owned() });
        self.text(key).map(read).transpose()
    }

    fn number<T: std::str::FromStr>(&self, key: &'static str) -> Result<Option<T>, RecordFault> {
        self.read(key, |text| text.parse().ok())
    }

    fn first_position(&self, fallback: Rules) -> Result<Game, RecordFault> {
        let rules = self.text("rules").map_or(Ok(fallback), str::parse);
        let rules = rules.map_err(RecordFault::LinkRules)?;
        let game = match self.text("fen") {
            Some(text) => Game::from_position_text(rules, text).map_err(RecordFault::Position)?,
            None => Game::new(rules),
        };
        let quiet_plies = self.number("quiet")?.unwrap_or(game.quiet_plies_at_start());
        Ok(Game::after_quiet_plies(rules, *game.start(), quiet_plies))
    }

    fn play(&self, game: &mut Game) -> Result<(), RecordFault> {
        let mut moves = self.text("moves").into_iter().flat_map(|all| all.split(',')).peekable();
        while let Some(text) = moves.next() {
            if game.ply() == MAX_MOVES {
                return Err(RecordFault::TooLong);
            }
            // A plus that was not escaped has been read as a space.
            let text = text.trim().replace(' ', "+");
            let (number, side) = (game.move_number(game.ply()), game.position().turn);
            let mv: Move = text.parse().map_err(|why| match moves.peek() {
                Some(_) => RecordFault::NotAMove { number, side, why },
                None => RecordFault::LinkEndsBadly(text.clone()),
            })?;
            game.play(mv).map_err(|why| RecordFault::Illegal { number, side, text, why })?;
        }
        Ok(())
    }

    fn declared_ending(&self) -> Result<Option<Outcome>, RecordFault> {
        let Some(GameResult::Over(winner)) = self.read("result", GameResult::named)? else {
            return Ok(None);
        };
        let named = DECLARED_ENDINGS.into_iter().find(|&(ending, name)| {
            self.text("by") == Some(name) && (ending == Ending::Agreement) == winner.is_none()
        });
        Ok(Some(Outcome { winner, ending: named.map_or(Ending::Recorded, |(ending, _)| ending) }))
    }
}

pub(super) fn read(fragment: &str, fallback: Rules) -> Result<Record, RecordFault> {
    let pairs = form_urlencoded::parse(fragment.as_bytes());
    let fields =
        Fields(pairs.map(|(key, value)| (key.to_lowercase(), as_one_line(&value))).collect());
    if let Some(version) = fields.number("version")?.filter(|&version| version > VERSION) {
        return Err(RecordFault::NewerFormat(version));
    }
    let stated_plies: Option<usize> = fields.number("plies")?;
    let plies = fields.text("moves").map_or(0, |moves| moves.split(',').count());
    let lacks_moves =
        stated_plies.is_some_and(|stated| plies < stated || !fields.0.contains_key("moves"));
    if lacks_moves
        || fragment.ends_with(',')
        || fragment.rsplit('&').next().is_some_and(|last| !last.contains('='))
    {
        return Err(RecordFault::LinkCutOff);
    }
    let mut game = fields.first_position(fallback)?;
    fields.play(&mut game)?;
    fields.declared_ending()?.into_iter().for_each(|outcome| game.declare(outcome));

    let mut record = Record::new(game);
    record.came_by_link = true;
    fields.number::<u64>("seed")?.into_iter().for_each(|seed| record.set_tag("Seed", seed));
    let texts = [("id", LINK_TAG), ("puzzle", PUZZLE_TAG), NAMES[Side::Light], NAMES[Side::Dark]];
    for (key, tag) in texts {
        let short = |text: &str| text.chars().nth(LONGEST_TEXT).is_none().then(|| text.to_owned());
        fields.read(key, short)?.into_iter().for_each(|text| record.set_tag(tag, text));
    }
    Ok(record)
}

impl Record {
    /// The fragment of a link, with no more than the game itself.
    pub fn bare_fragment(&self) -> String {
        self.fragment_with(&[])
    }

    /// The fragment of a link, with the count of its moves, by which a reader can tell if some were
    /// cut off. A game by link also has its id and its players' names.
    pub fn fragment(&self) -> String {
        let plies = self.game.ply().to_string();
        // A reader refuses a longer text, which a tag from a file may be.
        let text = |tag| self.tag(tag).map(|text| text.chars().take(LONGEST_TEXT).collect());
        let (id, puzzle) = (text(LINK_TAG), text(PUZZLE_TAG));
        let [light, dark] = Side::BOTH.map(|side| {
            let (key, tag) = NAMES[side];
            (key, text(tag).filter(|_| id.is_some()))
        });
        self.fragment_with(&[("plies", Some(plies)), ("id", id), light, dark, ("puzzle", puzzle)])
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
