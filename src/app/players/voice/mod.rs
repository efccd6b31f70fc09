//! What the figure says: a few true lines in a game, none of them twice.

mod bubble;
mod cue;
mod memory;
#[cfg(test)]
mod tests;

use std::time::Duration;

use cue::Cue;
use memory::{Meeting, Memory, Victor};
use merels_rules::referee::Change;
use merels_rules::{GameId, PlayerId, Side};

use crate::app::hud::{game, messages};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{Attention, Concession, Finished, Revision, Ruled, Thinking};
use crate::app::roster::{PerPlayer, Roster};
use crate::app::scene::Company;
use crate::app::stored::{self, Stored};

const READING_TIME: Duration = Duration::from_millis(5500);
/// It keeps quiet for so many moves by the two sides after a line.
const PLIES_OF_SILENCE: usize = 6;
/// After so many lines in a game, it says only what courtesy asks.
const MOST_LINES: usize = 7;

pub fn plugin(app: &mut App) {
    app.add_plugins(stored::plugin::<PerPlayer<Memory>>)
        .init_resource::<Voice>()
        .add_to(OVER_THE_BOARD, 5, bubble::beside_the_head)
        .add_to(messages::REMARKS, 5, bubble::among_the_messages)
        .add_observer(remember_the_result)
        .add_systems(Update, speak.after(Step::Animate).before(Step::Present));
}

#[derive(Resource, Default)]
struct Voice {
    /// What it is saying, and until when.
    saying: Option<(Phrase, Duration)>,
    game: Option<GameId>,
    /// The last position that it has had its chance to speak of, and its number of moves.
    heeded: (Revision, usize),
    spoke_at: Option<usize>,
}

impl Voice {
    fn line(&self, play: &Play) -> Option<Phrase> {
        let (line, _) = self.saying.as_ref().filter(|_| self.game == Some(play.session().id()))?;
        Some(line.clone())
    }
}

/// Who speaks in a game, and to whom.
struct Speakers {
    /// Whose lines it has. The three manners share the plain figure's.
    voice: String,
    /// Under which it remembers.
    name: String,
    side: Side,
    player: PlayerId,
}

impl Speakers {
    fn of(session: &Session, roster: &Roster) -> Option<Speakers> {
        let human = session
            .lone_human()
            .filter(|_| session.is_against_the_computer() && !session.is_guided())?;
        let role = session.leg().map(|leg| format!("{:?}", leg.stop.role).to_lowercase());
        let manner = session.manner(!human).to_string();
        let (name, voice) = (role.clone().unwrap_or(manner), role.unwrap_or("plain".to_owned()));
        Some(Speakers { voice, name, side: !human, player: session.owner(human, roster)? })
    }
}

fn remember_the_result(
    finished: On<Finished>,
    roster: Res<Stored<Roster>>,
    mut memories: ResMut<Stored<PerPlayer<Memory>>>,
) {
    let session = &finished.session;
    let Some(Speakers { name, side, player, .. }) = Speakers::of(session, &roster) else { return };
    let Some((outcome, ended)) = session.game().outcome().zip(session.ended()) else { return };
    let victor = match outcome.winner {
        Some(winner) if winner == side => Victor::Opponent,
        Some(_) => Victor::Player,
        None => Victor::Nobody,
    };
    let meeting = Meeting { ended: ended.as_millisecond(), victor };
    if memories.of(&player).last_meeting(&name) < Some(meeting) {
        memories.change(move |memories| memories.of_mut(&player).note(&name, meeting));
    }
}

/// What the game itself gives it to say, now that the table has caught up.
fn cues_of_the_game(
    session: &Session,
    speakers: &Speakers,
    memory: &Memory,
    has_advanced: bool,
) -> Vec<Cue> {
    let game = session.game();
    match game.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == speakers.side => vec![Cue::Wins],
        Some(Some(_)) => vec![Cue::Loses],
        Some(None) => vec![Cue::Draws],
        None if game.ply() < 2 && memory.lines_said(session.id()) == 0 => {
            vec![match memory.last_meeting(&speakers.name).map(|last| last.victor) {
                Some(Victor::Opponent) => Cue::WonLast,
                Some(Victor::Player) => Cue::LostLast,
                Some(Victor::Nobody) => Cue::DrewLast,
                None => Cue::Hello,
            }]
        }
        None if has_advanced => Cue::after_the_last_move(game, speakers.side),
        None => Vec::new(),
    }
}

fn speak(
    mut voice: ResMut<Voice>,
    (play, attention, navigation, company): (
        Res<Play>,
        Res<Attention>,
        Res<Navigation>,
        Res<Company>,
    ),
    (thinking, concession, mut ruled): (Res<Thinking>, Res<Concession>, MessageReader<Ruled>),
    (roster, mut memories): (Res<Stored<Roster>>, ResMut<Stored<PerPlayer<Memory>>>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
) {
    let changes =
        Vec::from_iter(ruled.read().filter(|it| it.game == play.key()).map(|it| it.change));
    voice.saying.take_if(|(_, until)| !pace.waits_until(*until, &time));
    let session = play.session();
    let is_there = company.is_opposite() && game::shown(&navigation).is_some();
    let Some(speakers) = Speakers::of(session, &roster).filter(|_| is_there) else { return };
    let (id, ply, memory) = (session.id(), session.game().ply(), memories.of(&speakers.player));
    if voice.game != Some(id) {
        // It has nothing to add to a game that was over before it was opened.
        let seen = if session.game().outcome().is_some() { play.revision() } else { default() };
        *voice = Voice { game: Some(id), heeded: (seen, ply), ..default() };
    }

    let mut cues = Vec::new();
    for change in changes {
        match change {
            Change::Declined(offer) if offer.by != speakers.side => cues.push(Cue::PlaysOn),
            Change::TakenBack(_) => {
                // What it was saying may be true no longer.
                (voice.saying, voice.spoke_at) = (None, None);
                cues.push(Cue::TakenBack);
            }
            _ => {}
        }
    }
    if attention.scene_at_rest && company.is_in_sight {
        if voice.heeded.0 != play.revision() {
            cues.extend(cues_of_the_game(session, &speakers, memory, voice.heeded.1 < ply));
            voice.heeded = (play.revision(), ply);
        }
        let offers = session.offer().is_some_and(|offer| offer.by == speakers.side);
        cues.extend(concession.is_offered(&play).then_some(Cue::Resigns));
        cues.extend(offers.then_some(Cue::OffersDraw));
        cues.extend(thinking.musing().and_then(|musing| musing.dilemma).map(|_| Cue::Torn));
    }

    let is_welcome = memory.lines_said(id) < MOST_LINES
        && voice.spoke_at.is_none_or(|then| then + PLIES_OF_SILENCE <= ply);
    cues.retain(|&cue| !memory.has_said(id, cue) && (is_welcome || cue.is_a_courtesy()));
    let Some(&cue) = cues.iter().find(|cue| cue.is_a_courtesy()).or(cues.first()) else { return };
    let line = phrase!(format!("voice-{}-{}", speakers.voice, cue.name()));
    (voice.saying, voice.spoke_at) = (Some((line, time.elapsed() + READING_TIME)), Some(ply));
    memories.change(move |memories| memories.of_mut(&speakers.player).note_said(id, cue));
    pace.keep_awake();
}
