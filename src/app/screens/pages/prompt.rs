//! The line above the board: whose turn it is and what to do, a question, or the result.

use bevy::prelude::*;

use super::super::controls::Look;
use super::*;
use crate::app::input::Man;
use crate::app::play::{Company, Intent, Purpose, Seat, Session};
use crate::rules::{Side, Throw};

/// Nearly always enough, so that the board stays where it is.
const HEIGHT: f32 = 84.0;

pub(super) struct Prompt {
    /// Whose colour it shows.
    side: Option<Side>,
    title: Phrase,
    detail: Phrase,
    pub buttons: Vec<Widget>,
}

/// The prompt above the board, for everybody.
pub(super) fn banner(model: &Model) -> Widget {
    let prompt = Prompt::new(model, None);
    let colour = prompt.side.map(|side| swatch(*model.set, side));
    let words = row(ROOMY, colour.into_iter().chain([prompt.words().shrinking()])).shrinking();
    let has_buttons = !prompt.buttons.is_empty();
    let least_width = if prompt.buttons.len() > 2 { 1100.0 } else { 940.0 };
    let parts = [words].into_iter().chain(has_buttons.then(|| row(SNUG, prompt.buttons)));
    // Buttons beside the words would leave them no room on a narrow page.
    let is_stacked = has_buttons && model.hand.is_idle() && model.page.size.x < least_width;
    let parts = match is_stacked {
        true => column(
            SNUG,
            parts.map(|part| part.with(|node| node.justify_content = JustifyContent::Center)),
        ),
        false => row(ROOMY, parts),
    };
    let banner = card(parts).with(|node| (node.flex_shrink, node.min_width) = (1.0, px(300)));
    row(0.0, [banner]).with(|node| {
        node.min_height = px(HEIGHT.max(model.page.smallest_target + ROOMY + SNUG));
        node.padding = UiRect::new(px(SNUG), px(SNUG), px(SNUG), px(0));
        (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Start);
    })
}

impl Prompt {
    /// `reader` is the one player who reads it, where each has their own.
    pub fn new(model: &Model, reader: Option<Side>) -> Prompt {
        let session = model.play.session();
        let mover = session.position().turn;
        let turn = |detail, buttons| Prompt {
            side: Some(mover),
            title: whose_turn(session, reader),
            detail,
            buttons,
        };
        match (model.screen(), session.game().outcome()) {
            (Screen::Question(question), _) => Prompt::asking(session, question, reader),
            (Screen::Review, _)
                if let Some(mistake) = model.review.mistake(session.game().ply()) =>
            {
                Prompt {
                    title: phrase!("review-thrown", move = mistake.played.to_string(), value = mistake.thrown_away.to_string()),
                    ..turn(advice::certainty(mistake.is_exact), Vec::new())
                }
            }
            (_, Some(outcome)) => Prompt {
                side: outcome.winner,
                title: describe::result(session, outcome),
                detail: describe::reason(session, outcome),
                buttons: after_the_end(model, reader),
            },
            (Screen::Review, _) => {
                let found = model.review.finding(session.game().ply());
                let verdict = found.map(|found| advice::verdict(found.standing, mover));
                Prompt {
                    title: phrase!("turn-side", side = mover),
                    ..turn(verdict.unwrap_or(phrase!("review-hint")), Vec::new())
                }
            }
            (Screen::Analysis, _) if model.hand.is_idle() && model.typed.is_empty() => {
                let best = model.analysis.standing().map(|best| advice::verdict(best, mover));
                turn(best.unwrap_or(phrase!("analysis-running")), Vec::new())
            }
            _ if model.coin.is_undecided() => Prompt {
                side: None,
                title: phrase!("toss-running"),
                ..turn(phrase!("toss-detail"), Vec::new())
            },
            _ if session.is_paused() && model.typed.is_empty() && model.hand.is_idle() => {
                let resume = primary(phrase!("clock-resume"), Action::Intend(Intent::Pause(false)));
                Prompt {
                    title: phrase!("clock-paused"),
                    ..turn(whose_turn(session, reader), vec![resume])
                }
            }
            _ if session.seat_to_move() != Some(Seat::Human) => {
                turn(phrase!("do-wait"), Vec::new())
            }
            _ if reader == Some(!mover) => turn(phrase!("do-wait-for-other"), Vec::new()),
            _ => {
                let is_half_made = !model.hand.is_idle() && model.hand.drag.is_none();
                let cancel =
                    is_half_made.then(|| button(phrase!("play-cancel"), Action::CancelTurn));
                turn(instruction(model), Vec::from_iter(cancel))
            }
        }
    }

    fn asking(session: &Session, question: Question, reader: Option<Side>) -> Prompt {
        let yes = |look, key: &'static str| styled_button(look, phrase!(key), Action::Answer(true));
        let no = |look, key: &'static str| styled_button(look, phrase!(key), Action::Answer(false));
        let (side, title, detail, buttons) = match question {
            Question::Resign(loser) if reader == Some(!loser) => {
                (loser, whose_turn(session, reader), phrase!("ask-waiting-detail"), Vec::new())
            }
            Question::Resign(loser) => (
                loser,
                phrase!("resign-title"),
                describe::about(session, !loser, "resign-detail"),
                vec![yes(Look::Plain, "resign-confirm"), no(Look::Primary, "play-on")],
            ),
            Question::TakeBack(asker) | Question::Draw(asker) if reader == Some(asker) => {
                let cancel = button(phrase!("play-cancel"), Action::Back);
                (asker, phrase!("ask-waiting"), phrase!("ask-waiting-detail"), vec![cancel])
            }
            Question::TakeBack(asker) => (
                !asker,
                phrase!("ask-undo"),
                describe::about(session, asker, "ask-undo-detail"),
                vec![yes(Look::Plain, "ask-allow"), no(Look::Primary, "ask-refuse")],
            ),
            Question::Draw(asker) => (
                !asker,
                phrase!("ask-draw"),
                describe::about(session, asker, "ask-draw-detail"),
                vec![yes(Look::Plain, "ask-accept"), no(Look::Primary, "play-on")],
            ),
        };
        Prompt { side: Some(side), title, detail, buttons }
    }

    pub fn words(&self) -> Widget {
        // Told as one, since a screen reader would take two in any order.
        let title = Widget { is_announced: false, ..heading(self.title.clone()) };
        let detail = body(self.detail.clone()).coloured(MUTED);
        column(0.0, [title.breakable(), detail.breakable()]).announced()
    }
}

fn whose_turn(session: &Session, reader: Option<Side>) -> Phrase {
    let mover = session.position().turn;
    match session.lone_human() {
        you if you.or(reader) == Some(mover) => phrase!("turn-you"),
        Some(_) => phrase!("turn-computer"),
        None if describe::is_named(session, mover) => {
            phrase!("turn-player", player = describe::player(session, mover))
        }
        None => phrase!("turn-side", side = mover),
    }
}

fn after_the_end(model: &Model, reader: Option<Side>) -> Vec<Widget> {
    let session = model.play.session();
    let new_game = match session.is_between_people() {
        _ if model.kiosk.is_some() => match reader {
            Some(side) if side == session.near_side() => Action::OpenAt(Edge::Near, Screen::Menu),
            Some(_) => Action::OpenAt(Edge::Far, Screen::Menu),
            None => Action::Open(Screen::Menu),
        },
        true => Action::SetUp(Company::Friend),
        false => Action::SetUp(Company::Computer),
    };
    // Face to face on a tall screen, there is no room for another button.
    let has_review = model.kiosk.is_none() && !(reader.is_some() && model.is_tall());
    let review = has_review.then(|| button(phrase!("play-review"), Action::ReviewGame));
    let again =
        [button(phrase!("play-new"), new_game), primary(phrase!("play-rematch"), Action::Rematch)];
    review.into_iter().chain(again).filter(|_| session.purpose == Purpose::Real).collect()
}

pub(super) fn instruction(model: &Model) -> Phrase {
    let (session, hand) = (model.play.session(), &model.hand);
    let (position, rules) = (session.position(), session.game().rules());
    if !model.typed.is_empty() {
        return phrase!("do-type", text = model.typed.clone());
    }
    if let Some(mv) = hand.unfinished_move() {
        return phrase!("do-take", men = position.captures_earned(rules, mv) - mv.taken.len());
    }
    let (in_hand, flies) = (position.hand[position.turn], position.flies(rules, position.turn));
    let may_fill =
        session.throw().is_some_and(Throw::is_lucky) && position.fills(rules).next().is_some();
    if let Some(throw) =
        session.throw().filter(|_| hand.is_idle() && !may_fill && !rules.options().early_slide)
    {
        return phrase!(
            "do-place-after-throw",
            dice = throw.dice().map(|die| die.to_string()).join("-")
        );
    }
    phrase!(match hand.lifted() {
        Some(Man::On(_)) if flies => "do-fly-to",
        Some(Man::On(_)) => "do-slide-to",
        Some(Man::InHand) => "do-place",
        None if hand.fill_start().is_some() => "do-fill-to",
        None if may_fill => "do-fill",
        None if in_hand > 0 && rules.options().early_slide => "do-place-or-slide",
        None if in_hand > 0 => "do-place",
        None if flies => "do-fly",
        None => "do-slide",
    })
}
