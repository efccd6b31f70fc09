//! Messages that lie over the table.

use merels_rules::Side;
use merels_rules::referee::Command;

use super::game::{self};
use crate::app::pages::prelude::*;
use crate::app::play::{Attention, Concession, PlayItOut, Seat};
use crate::app::scene::Coin;

/// Cards of a feature's own, which show above any message.
pub const REMARKS: Slot = Slot("remarks");
/// A card that shows while there is no other message.
pub const INVITATION: Slot = Slot("invitation");

/// In characters. More would cover the board.
const LONGEST_COMMENT: usize = 400;
/// The move limit is announced this many moves by each player ahead.
const WARNING_MOVES: u64 = 10;

pub fn plugin(app: &mut App) {
    app.add_observer(|dismissed: On<Dismiss>, mut notices: ResMut<Notices>| {
        notices.problems.retain(|problem| *problem != dismissed.0)
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Dismiss(pub Phrase);

impl Action for Dismiss {}

/// Every message that there is, the most pressing at the foot. None hides another.
pub fn all(view: &View) -> Widget {
    let (notices, session) = (view.notices, view.play.session());
    let is_playing = game::is_playing(view.navigation);
    let is_mover = view.reader.is_none_or(|side| side == session.position().turn);
    let with_button = |words: &Phrase, answer: Widget| {
        card(row(ROOMY, [legend(words.clone()).breakable().announced().shrinking(), answer]))
    };
    let problem = notices.problems.first().map(|problem| {
        with_button(problem, button(phrase!("dismiss"), Dismiss(problem.clone()))).bordered(ACCENT)
    });
    let offer = session
        .offer()
        .filter(|offer| is_playing && matches!(session.seats[offer.by], Seat::Computer(_)));
    let offer = offer.map(|offer| {
        let accept = view.play.intent(!offer.by, Command::Accept);
        let words = phrase!("draw-offered", name = session.computers_name());
        with_button(&words, button(phrase!("ask-accept"), accept))
    });
    let is_seen = is_playing && view.get::<Attention>().scene_at_rest;
    let concedes = is_seen && view.get::<Concession>().is_offered(view.play);
    let resignation = concedes.then(|| {
        let resign = view.play.intent(!session.position().turn, Command::Resign);
        let accept = Intent { made_for: Some(view.play.revision()), ..resign };
        let words = phrase!("resignation-offered", name = session.computers_name());
        let answers = [
            button(phrase!("resignation-refuse"), PlayItOut),
            primary(phrase!("ask-accept"), accept),
        ];
        let parts =
            [legend(words).breakable().announced().centred().shrinking(), row(SNUG, answers)];
        card(row(EASY, parts).centring().with(|node| node.flex_wrap = FlexWrap::Wrap))
            .bordered(ACCENT)
    });
    let remark = notices.remark.as_ref().filter(|remark| remark.at.is_none());
    let mut lines: Vec<Phrase> = [
        remark.map(|remark| remark.phrase.clone()),
        toss_result(view),
        match_score(view).filter(|_| is_playing),
        crate::app::pages::advice::message(view).filter(|_| is_mover),
        notices.tip.clone().filter(|_| is_mover && is_playing),
    ]
    .into_iter()
    .flatten()
    .chain(draw_warnings(session).filter(|_| is_playing))
    .collect();
    // It comes with every throw, and so can wait.
    if lines.is_empty() && is_mover && is_playing && session.throw().is_some() {
        lines.push(phrase!("tip-dice"));
    }
    let line = |phrase: Phrase| note(phrase).coloured(INK).breakable().announced().centred();
    let lines = (!lines.is_empty()).then(|| shaded(column(0.0, lines.into_iter().map(line))));
    let mut cards: Vec<Widget> = view
        .slot(REMARKS)
        .into_iter()
        .chain([lines, resignation.or(offer), problem].into_iter().flatten())
        .collect();
    if cards.is_empty() {
        cards = view.slot(INVITATION);
    }
    // A card that was only cut down to the room would keep the height of its unwrapped text.
    let fitted = |card: Widget| row(0.0, [card.role(Role::Clear).shrinking()]).centring();
    column(EASY, cards.into_iter().map(fitted)).with(|node| node.width = percent(100))
}

/// Somebody's comment on the position, for [`REMARKS`].
pub fn comment(text: &str) -> Widget {
    let shown = describe::shortened_to(LONGEST_COMMENT, text);
    card(column(0.0, [note(shown).coloured(INK).breakable().announced()]))
}

/// As a later game of a match begins.
fn match_score(view: &View) -> Option<Phrase> {
    let session = view.play.session();
    let is_news =
        session.round() > 1 && session.game().ply() < 2 && session.seat_to_move().is_some();
    describe::match_score(session, view.reader.unwrap_or(session.near_side())).filter(|_| is_news)
}

fn toss_result(view: &View) -> Option<Phrase> {
    let session = view.play.session();
    matches!(*view.get::<Coin>(), Coin::LyingUntil(_) | Coin::Leaving).then(|| {
        let result = match session.lone_human() {
            Some(side) => phrase!("toss-result", side = side),
            None => phrase!("toss-winner", player = describe::player(session, Side::Light)),
        };
        describe::with_colour(*view.get(), result)
    })
}

/// Piles these upwards from the foot of their parent, over whatever lies above it.
pub fn pile(parts: impl IntoIterator<Item = Widget>) -> Widget {
    let parts = parts.into_iter().map(|part| match part.children.is_empty() {
        true => part.with(|node| node.display = Display::None),
        false => part,
    });
    column(EASY, parts).with(|node| {
        (node.position_type, node.align_items) = (PositionType::Absolute, AlignItems::Center);
        (node.left, node.right, node.bottom) = (px(SNUG), px(SNUG), px(SNUG));
    })
}

/// The messages, in a `room` that is kept free below the board.
pub fn room(view: &View, room: f32) -> Widget {
    column(0.0, [pile([all(view)])]).high(room)
}

fn draw_warnings(session: &Session) -> impl Iterator<Item = Phrase> {
    let game = session.game();
    let moves_left = game.plies_to_limit().map(|plies| plies.div_ceil(2));
    let by_limit =
        moves_left.filter(|&moves| moves <= WARNING_MOVES && game.plies_towards_limit() > 0);
    let is_repeated = game.rules().options().repetition && game.times_seen_now() == 2;
    let warnings = [
        by_limit.map(|moves| phrase!("warn-move-limit", moves = moves)),
        is_repeated.then(|| phrase!("warn-repetition")),
    ];
    warnings.into_iter().flatten().filter(|_| session.seat_to_move().is_some())
}
