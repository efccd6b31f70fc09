//! How a game is saved: as a record whose tags say all that its moves do not. No other code knows them.

use merels_engine::coach::guided_rules;
use merels_engine::journey::Leg;
use merels_engine::opponent::Manner;
use merels_rules::record::{
    FORMAT, FORMAT_TAG, LINK_TAG, Record, SENDER_TAG, clock_text, clock_value,
};
use merels_rules::referee::{Clock, Referee, TakeBacks};
use merels_rules::{BySide, Game, GameId, PlayerId, Position, Side};

use super::distant::acts;
use super::kind::{Kind, Rating, Sent};
use super::live::Live;
use super::matches::{Match, Points};
use super::seat::{Seat, lone_human};
use super::session::Session;
use crate::app::platform;
use crate::app::roster::Player;
use crate::app::settings::{Help, Set};

const ID: &str = "GameId";
const DATE: &str = "Date";
const ENDED: &str = "Ended";
const ABANDONED: &str = "TakenBack";
const SEED: &str = "Seed";
const SET: &str = "Set";
const GIVEN: &str = "GivenPlies";
const NAMES: BySide<&str> = BySide::new("White", "Black");
const PLAYER_IDS: BySide<&str> = BySide::new("WhiteId", "BlackId");
const PLAYER_TYPES: BySide<&str> = BySide::new("WhiteType", "BlackType");
const SEATS: BySide<&str> = BySide::new("WhiteSeat", "BlackSeat");

const CONTROL: &str = "TimeControl";
/// They take its place where the two differ.
const OWN_CONTROLS: BySide<&str> = BySide::new("WhiteTimeControl", "BlackTimeControl");
/// PGN's tag for the running clock of an adjourned game, as in `W/0:04:12`.
const CLOCK: &str = "Clock";
const CLOCK_OWNERS: BySide<&str> = BySide::new("W/", "B/");

const MANNER: &str = "Style";
const RATED: &str = "Rated";
const RATINGS: [(Rating, &str); 2] = [(Rating::Rated, "yes"), (Rating::Counted, "counted")];
const LEG: &str = "Journey";
const GUIDED: &str = "Guided";
const TOURNAMENT: &str = "TournamentId";
const FIRST_PLAYER: &str = "FirstPlayer";
/// Light's points come first, as in `1.5-0.5`.
const SCORE: &str = "MatchScore";
const GOAL: &str = "FirstTo";
const HELP: &str = "Help";
const HEAD_TO_HEAD: &str = "HeadToHead";
/// As in `12 9031`: the fields of [`Sent`], or `no`.
const SENT: &str = "LinkSent";
const OF_A_KIND: [&str; 13] = [
    TOURNAMENT,
    MANNER,
    RATED,
    LEG,
    GUIDED,
    FIRST_PLAYER,
    SCORE,
    GOAL,
    HELP,
    HEAD_TO_HEAD,
    LINK_TAG,
    SENT,
    SENDER_TAG,
];

fn parsed<T: std::str::FromStr>(record: &Record, tag: &str) -> Option<T> {
    record.tag(tag)?.trim().parse().ok()
}

/// Sets the tag, or takes it away.
fn put(record: &mut Record, tag: &str, value: Option<impl ToString>) {
    match value {
        Some(value) => record.set_tag(tag, value),
        None => record.remove_tag(tag),
    }
}

/// Puts somebody else in a seat, who does not inherit its name.
pub(super) fn reseat(record: &mut Record, side: Side, seat: Seat) {
    if seat != read_seat(record, side) {
        record.remove_tag(NAMES[side]);
        record.remove_tag(PLAYER_IDS[side]);
        seat_as(record, side, seat);
    }
}

pub(super) fn seat_as(record: &mut Record, side: Side, seat: Seat) {
    record.set_tag(SEATS[side], seat);
}

pub(super) fn link_id(record: &Record) -> Option<&str> {
    record.tag(LINK_TAG)
}

/// Both friends' copies are one game.
pub(super) fn id_of_link(link_id: &str) -> GameId {
    GameId::derived_from(&format!("link {link_id}"))
}

fn read_seat(record: &Record, side: Side) -> Seat {
    record.tag(SEATS[side]).map_or(Seat::Human, Seat::named)
}

fn read_player(record: &Record, side: Side) -> Player {
    let (seat, id) = (read_seat(record, side), record.tag(PLAYER_IDS[side]).map(PlayerId::of));
    let is_own = |name: &&str| {
        !matches!(name.trim(), "" | "?")
            && (*name != seat.usual_name(side) || id == Some(PlayerId::of(name)))
    };
    let name = record.tag(NAMES[side]).filter(is_own);
    // Before players had ids, a game that was played here knew them by name.
    let was_here = record.tag(SEATS[side]).is_some() && record.tag(ID).is_none();
    let id = id.or(name.filter(|_| was_here).map(PlayerId::of));
    Player { id: id.filter(|_| seat == Seat::Human), name: name.map(str::to_owned) }
}

/// It is paused where the record left it.
fn read_clock(record: &Record) -> Option<Clock> {
    let [light, dark] =
        Side::BOTH.map(|side| parsed(record, OWN_CONTROLS[side]).or(parsed(record, CONTROL)));
    let mut clock = Clock::for_game(BySide::new(light?, dark?), record.game());
    let mover = record.game().position().turn;
    let adjourned =
        record.tag(CLOCK).and_then(|text| clock_value(text.strip_prefix(CLOCK_OWNERS[mover])?));
    clock.left[mover] = adjourned.unwrap_or(clock.left[mover]);
    Some(Clock { paused: true, ..clock })
}

fn write_clock(record: &mut Record, clock: Clock) {
    for side in Side::BOTH {
        let tag = if clock.is_even() { CONTROL } else { OWN_CONTROLS[side] };
        record.set_tag(tag, clock.controls[side]);
    }
    let mover = record.game().position().turn;
    record.set_tag(CLOCK, CLOCK_OWNERS[mover].to_owned() + &clock_text(clock.left[mover]));
}

fn read_match(record: &Record) -> Option<Match> {
    let first = record.tag(FIRST_PLAYER)?;
    let points = |(light, dark)| Some(BySide::new(Points::read(light)?, Points::read(dark)?));
    let score = record.tag(SCORE).and_then(|text| text.split_once('-')).and_then(points);
    let is_named =
        |help: &Help| record.tag(HELP).is_some_and(|it| it.eq_ignore_ascii_case(help.name()));
    Some(Match {
        first: Side::BOTH.into_iter().find(|&side| NAMES[side].eq_ignore_ascii_case(first))?,
        score_before: score.unwrap_or_default(),
        goal: parsed(record, GOAL).filter(|&points| points > 0),
        help: Help::ALL.into_iter().find(is_named).unwrap_or(Help::Both),
        on_record_as: record.tag(HEAD_TO_HEAD).map(str::to_owned),
    })
}

/// A game is a leg only while it is still the one that the leg asks for.
fn read_leg(record: &Record, opponent: Seat) -> Option<Leg> {
    let (leg, game): (Leg, _) = (parsed(record, LEG)?, record.game());
    let is_its_game =
        *game.rules() == leg.rules() && *game.start() == Position::start(game.rules());
    let levels = [Some(leg.level()), leg.harder_level()];
    let is_its_opponent =
        matches!(opponent, Seat::Computer(it) if levels.contains(&Some(it.level())));
    (is_its_game && is_its_opponent).then_some(leg)
}

/// A game that does not say may have been sent as it stands.
fn read_sent(record: &Record) -> Option<Sent> {
    let Some(text) = record.tag(SENT) else {
        return Some(Sent { acts: acts(record.game()), seed: parsed(record, SEED).unwrap_or(0) });
    };
    let (acts, seed) = text.split_once(' ')?;
    Some(Sent { acts: acts.parse().ok()?, seed: seed.parse().ok()? })
}

/// The side of whoever sent a link, if it says.
pub(super) fn sender(record: &Record) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| record.tag(SENDER_TAG) == Some(side.name()))
}

fn read_kind(record: &Record, seats: BySide<Seat>) -> Kind {
    let is_guided = record.tag(GUIDED).is_some() && *record.game().rules() == guided_rules();
    let opponent = lone_human(seats).map(|side| seats[!side]);
    match Kind::plain(seats) {
        _ if Side::BOTH.iter().any(|&side| seats[side] == Seat::Distant) => Kind::Link {
            id: link_id(record).unwrap_or_default().to_owned(),
            sent: read_sent(record),
        },
        _ if Side::BOTH.iter().any(|&side| seats[side] == Seat::Online) => Kind::Live(Live {
            bots: BySide::from_fn(|side| record.tag(PLAYER_TYPES[side]) == Some("program")),
            ..Live::default()
        }),
        _ if let Some(id) = parsed(record, TOURNAMENT) => Kind::Tournament(id),
        Kind::Friendly => read_match(record).map_or(Kind::Friendly, Kind::Match),
        Kind::Computer { .. } if is_guided => Kind::Guided,
        _ if let Some(leg) = opponent.and_then(|seat| read_leg(record, seat)) => Kind::Journey(leg),
        Kind::Computer { .. } => {
            let rating = RATINGS.into_iter().find(|&(_, text)| record.tag(RATED) == Some(text));
            Kind::Computer {
                manner: parsed(record, MANNER).unwrap_or_default(),
                rating: rating.map_or(Rating::Unrated, |(rating, _)| rating),
            }
        }
        plain => plain,
    }
}

fn write_kind(record: &mut Record, kind: &Kind) {
    OF_A_KIND.into_iter().for_each(|tag| record.remove_tag(tag));
    let unless_plain = |manner: Manner| Some(manner).filter(|&manner| manner != Manner::Plain);
    match kind {
        &Kind::Computer { manner, rating } => {
            put(record, MANNER, unless_plain(manner));
            put(record, RATED, RATINGS.iter().find(|(it, _)| *it == rating).map(|(_, text)| text));
        }
        Kind::Journey(leg) => {
            record.set_tag(LEG, leg);
            put(record, MANNER, unless_plain(leg.stop.manner));
        }
        Kind::Tournament(id) => record.set_tag(TOURNAMENT, id),
        Kind::Guided => record.set_tag(GUIDED, "yes"),
        Kind::Match(series) => {
            let [light, dark] = Side::BOTH.map(|side| series.score_before[side].as_decimal());
            record.set_tag(FIRST_PLAYER, NAMES[series.first]);
            record.set_tag(SCORE, format!("{light}-{dark}"));
            record.set_tag("Round", series.round());
            put(record, GOAL, series.goal);
            put(record, HELP, (series.help != Help::Both).then(|| series.help.name()));
            put(record, HEAD_TO_HEAD, series.on_record_as.as_ref());
        }
        Kind::Link { id, sent } => {
            record.set_tag(LINK_TAG, id);
            record.set_tag(
                SENT,
                sent.map_or("no".to_owned(), |it| format!("{} {}", it.acts, it.seed)),
            );
        }
        Kind::Exhibition
        | Kind::Friendly
        | Kind::Live(_)
        | Kind::Exercise(_)
        | Kind::Drill
        | Kind::Analysis(_)
        | Kind::Demonstration => {}
    }
}

/// A game that was stored without an id gets one from what it was begun with, and so the same on
/// every device, however far each has played it.
fn read_id(record: &Record, kind: &Kind, given_plies: usize) -> GameId {
    if let Some(id) = parsed(record, ID) {
        return id;
    }
    let game = record.game();
    GameId::derived_from(&match (kind, record.tag(SEED)) {
        (Kind::Link { id, .. }, _) => return id_of_link(id),
        (_, Some(seed)) => {
            let given =
                String::from_iter(game.moves().take(given_plies).map(|mv| format!("{mv} ")));
            let date = record.tag(DATE).unwrap_or_default();
            let [light, dark, pairing] = [SEATS[Side::Light], SEATS[Side::Dark], HEAD_TO_HEAD]
                .map(|tag| record.tag(tag).unwrap_or_default());
            format!(
                "{seed} {date} {light} {dark} {pairing} {} {} {given}",
                game.rules(),
                game.start()
            )
        }
        (_, None) => record.to_string(),
    })
}

impl Session {
    /// Takes up a record at its last position, with any clock paused. `seed` serves if it has none.
    pub fn from_record(record: Record, seed: u64) -> Session {
        let seats = BySide::from_fn(|side| read_seat(&record, side));
        let (kind, given_plies) = (read_kind(&record, seats), parsed(&record, GIVEN).unwrap_or(0));
        let (game, clock) = (record.game().clone(), read_clock(&record));
        let abandoned = record.tag(ABANDONED).unwrap_or_default().split_whitespace();
        let session = Session {
            id: read_id(&record, &kind, given_plies),
            kind,
            seats,
            players: BySide::from_fn(|side| read_player(&record, side)),
            referee: Referee::new(Game::new(*game.rules()), None, TakeBacks::Free),
            is_only_looked_at: false,
            set: record.tag(SET).and_then(Set::named),
            given_plies,
            seed: parsed(&record, SEED).unwrap_or(seed),
            ended: parsed(&record, ENDED).filter(|_| game.outcome().is_some()),
            abandoned: abandoned.filter_map(|text| u32::from_str_radix(text, 16).ok()).collect(),
            source: record,
            now: std::time::Duration::ZERO,
            saved: None,
            is_in_its_file: false,
            clock_when_saved: clock,
            is_unsaved: false,
            plies_on_arrival: None,
        };
        session.refereed_from(game, clock)
    }

    /// The record of every move, however far back the table has stepped through a game to look at.
    pub fn whole_record(&self) -> Record {
        match &self.kind {
            Kind::Analysis(record) => Record::clone(record),
            _ if self.is_only_looked_at => self.record_of(self.referee.whole_game()),
            _ => self.record_of(self.game().clone()),
        }
    }

    /// The same for somebody else, to whom the players' ids and our own notes mean nothing.
    pub fn record_to_share(&self) -> Record {
        let mut record = self.whole_record();
        let own = [PLAYER_IDS[Side::Light], PLAYER_IDS[Side::Dark], ABANDONED, SENT];
        own.into_iter().for_each(|tag| record.remove_tag(tag));
        record
    }

    /// What follows the site's address in a link to the whole game. Only one that is played by
    /// link has its id, so that a game which is merely shown disturbs nobody's.
    pub fn fragment(&self) -> String {
        let mut record = self.whole_record();
        if !self.is_by_link() || (self.is_only_looked_at && record.game().outcome().is_none()) {
            record.remove_tag(LINK_TAG);
        }
        put(&mut record, SENDER_TAG, self.lone_human());
        self.sent().into_iter().for_each(|sent| record.set_tag(SEED, sent.seed));
        for side in Side::BOTH {
            put(&mut record, NAMES[side], self.name(side));
        }
        record.fragment()
    }

    /// A game keeps the date on which it was first saved.
    pub(super) fn fix_date(&mut self, date: Option<&str>) {
        let today = || platform::now().strftime("%Y.%m.%d").to_string();
        let date = date.or(self.source.tag(DATE)).map_or_else(today, str::to_owned);
        self.source.set_tag(DATE, date);
    }

    pub(super) fn record_of(&self, game: Game) -> Record {
        let mut record = self.source.clone();
        let is_now = game.ply() == self.game().ply();
        record.game = game;
        if record.tag("Event").is_none() {
            record.set_tag("Event", "Casual game");
        }
        if record.tag(DATE).is_none() {
            record.set_tag(DATE, platform::now().strftime("%Y.%m.%d"));
        }
        for side in Side::BOTH {
            let seat = self.seats[side];
            record.set_tag(NAMES[side], self.name(side).unwrap_or(&seat.usual_name(side)));
            put(&mut record, PLAYER_IDS[side], self.player_id(side));
            seat_as(&mut record, side, seat);
        }
        record.set_tag(FORMAT_TAG, FORMAT);
        record.set_tag(ID, self.id);
        record.set_tag(SEED, self.seed);
        let abandoned = Vec::from_iter(self.abandoned.iter().map(|state| format!("{state:x}")));
        put(&mut record, ABANDONED, Some(abandoned.join(" ")).filter(|text| !text.is_empty()));
        let ended = self.ended.filter(|_| record.game().outcome().is_some());
        put(&mut record, ENDED, ended);
        put(&mut record, SET, self.set.map(Set::name));
        put(&mut record, GIVEN, Some(self.given_plies).filter(|&plies| plies > 0));
        write_kind(&mut record, &self.kind);
        if let Some(clock) = self.clock() {
            let then = Clock::for_game(clock.controls, record.game());
            write_clock(&mut record, if is_now { clock } else { then });
        }
        record
    }
}
