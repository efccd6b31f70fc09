//! The line beside the board: whose turn it is and what to do, a question, or the result.

use merels_rules::{Side, Throw};

use super::game::{self, GameAction, GamePage, Question};
use super::prelude::*;
use crate::app::play::{Attention, Man, Seat};
use crate::app::scene::Coin;

/// While the turn is a distant friend's.
pub const AWAITING_A_LINK: Slot = Slot("awaiting a link");

/// Of a question whose buttons stand below its words.
const QUESTION_WIDTH: f32 = 460.0;

pub struct Prompt {
    /// Whose colour it shows.
    pub side: Option<Side>,
    pub title: Phrase,
    pub detail: Phrase,
    pub buttons: Vec<Widget>,
}

impl Prompt {
    pub fn new(view: &View) -> Prompt {
        let (session, reader) = (view.play.session(), view.reader);
        let mover = session.position().turn;
        let turn = |detail, buttons| Prompt {
            side: Some(mover),
            title: whose_turn(session, reader),
            detail,
            buttons,
        };
        match (game::shown(view.navigation).and_then(|page| page.0), session.game().outcome()) {
            (Some(question), _) => Prompt::asking(session, question, reader),
            (_, Some(outcome)) => Prompt {
                side: outcome.winner,
                title: describe::result(session, outcome),
                detail: describe::reason(session, outcome),
                buttons: Vec::new(),
            },
            _ if view.get::<Coin>().is_undecided() => Prompt {
                side: None,
                title: phrase!("toss-running"),
                ..turn(phrase!("toss-detail"), Vec::new())
            },
            _ if session.is_paused() && view.typed.is_empty() && view.partial.is_idle() => {
                let resume = primary(phrase!("clock-resume"), Intent::Pause(false));
                Prompt {
                    title: phrase!("clock-paused"),
                    ..turn(whose_turn(session, reader), vec![resume])
                }
            }
            _ if session.is_awaiting_a_link() => {
                turn(phrase!("do-send-link"), view.slot(AWAITING_A_LINK))
            }
            _ if session.seat_to_move() != Some(Seat::Human) => {
                turn(phrase!("do-wait"), Vec::new())
            }
            _ if session.throw().is_some()
                && view.partial.is_idle()
                && view.typed.is_empty()
                && !view.get::<Attention>().scene_at_rest =>
            {
                turn(phrase!("do-await-dice"), Vec::new())
            }
            _ if reader == Some(!mover) => turn(phrase!("do-wait-for-other"), Vec::new()),
            _ => {
                let is_half_made = !view.partial.is_idle() && view.partial.drag.is_none();
                let cancel = is_half_made
                    .then(|| icon_button(Icon::X, phrase!("play-cancel"), GameAction::CancelTurn));
                turn(instruction(view), Vec::from_iter(cancel))
            }
        }
    }

    fn asking(session: &Session, question: Question, reader: Option<Side>) -> Prompt {
        let yes =
            |look, key: &'static str| styled_button(look, phrase!(key), GameAction::Answer(true));
        let no =
            |look, key: &'static str| styled_button(look, phrase!(key), GameAction::Answer(false));
        let (side, title, detail, buttons) = match question {
            Question::Resign(loser) if reader == Some(!loser) => {
                let title = phrase!("resign-named", player = describe::player(session, loser));
                (loser, title, phrase!("ask-waiting-detail"), Vec::new())
            }
            Question::Resign(loser) => (
                loser,
                match session.is_between_people() {
                    true => phrase!("resign-named", player = describe::player(session, loser)),
                    false => phrase!("resign-title"),
                },
                describe::about(session, !loser, "resign-detail"),
                vec![yes(Look::Plain, "resign-confirm"), no(Look::Primary, "play-on")],
            ),
            Question::TakeBack(asker) | Question::Draw(asker) if reader == Some(asker) => {
                let cancel = button(phrase!("play-cancel"), Go::Back);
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
            Question::WhoOffers => {
                let offers = Side::BOTH.map(|side| {
                    let offer = Go::instead(GamePage(Some(Question::Draw(side))));
                    button(describe::player(session, side), offer)
                });
                let buttons = offers.into_iter().chain([no(Look::Primary, "play-on")]).collect();
                (session.position().turn, phrase!("play-draw"), phrase!("ask-who"), buttons)
            }
        };
        Prompt { side: Some(side), title, detail, buttons }
    }

    /// Whether it says no more than that the turn is the other player's.
    pub fn is_to_wait(&self) -> bool {
        self.detail == phrase!("do-wait-for-other")
    }

    /// Whether the game waits for one of its buttons.
    pub fn is_a_question(&self, view: &View) -> bool {
        let is_mid_turn = view.navigation.takes_moves() && !view.partial.is_idle();
        !(self.buttons.is_empty() || is_mid_turn)
    }

    /// One quiet line, unless it asks something.
    pub fn widget(self, view: &View) -> Widget {
        let is_a_question = self.is_a_question(view);
        let words = [strong(self.title), legend(self.detail)].map(Widget::breakable);
        // Told as one, since a screen reader would take two in any order.
        let widget = if is_a_question {
            let words = column(0.0, words).announced().shrinking();
            let is_narrow = view.viewport.size.x < 1100.0;
            let content = match is_narrow {
                true => column(SNUG, [words, fitted_buttons(self.buttons)]).wide(QUESTION_WIDTH),
                false => row(AIRY, [words, row(SNUG, self.buttons)]),
            };
            card(content).bordered(ACCENT).padded(EASY, if is_narrow { EASY } else { TIGHT })
        } else {
            let words = row(EASY, words.map(|words| words.centred().shrinking())).centring();
            let words = words.announced().shrinking().with(|node| node.flex_wrap = FlexWrap::Wrap);
            let colour = self.side.map(|side| swatch(view, side));
            let cancel = self.buttons.into_iter().map(|button| {
                // It must not make the line any higher.
                button.with(|node| node.margin = UiRect::vertical(px(-ROOMY)))
            });
            shaded(row(SNUG, [row(0.0, colour), words].into_iter().chain(cancel)))
        };
        widget.with(|node| node.max_width = percent(100))
    }
}

fn whose_turn(session: &Session, reader: Option<Side>) -> Phrase {
    let mover = session.position().turn;
    match session.lone_human() {
        you if you.or(reader) == Some(mover) => phrase!("turn-you"),
        Some(_) if !session.is_by_link() => phrase!("turn-computer"),
        _ if describe::is_named(session, mover) || session.is_by_link() => {
            phrase!("turn-player", player = describe::player(session, mover))
        }
        _ => phrase!("turn-side", side = mover),
    }
}

pub fn instruction(view: &View) -> Phrase {
    let (session, partial) = (view.play.session(), &view.partial);
    let (position, rules) = (session.position(), session.game().rules());
    if !view.typed.is_empty() {
        return phrase!("do-type", text = view.typed.to_string());
    }
    if let Some(mv) = partial.unfinished_move() {
        return phrase!("do-take", men = position.captures_earned(rules, mv) - mv.taken.len());
    }
    let (in_hand, flies) = (position.hand[position.turn], position.flies(rules, position.turn));
    let may_fill =
        session.throw().is_some_and(Throw::is_lucky) && position.fills(rules).next().is_some();
    if let Some(throw) =
        session.throw().filter(|_| partial.is_idle() && !may_fill && !rules.options().early_slide)
    {
        return phrase!(
            "do-place-after-throw",
            dice = throw.dice().map(|die| die.to_string()).join("-")
        );
    }
    phrase!(match partial.lifted() {
        Some(Man::On(_)) if flies => "do-fly-to",
        Some(Man::On(_)) => "do-slide-to",
        Some(Man::InHand) => "do-place",
        None if partial.fill_start().is_some() => "do-fill-to",
        None if may_fill => "do-fill",
        None if in_hand > 0 && rules.options().early_slide => "do-place-or-slide",
        None if in_hand > 0 => "do-place",
        None if flies => "do-fly",
        None => "do-slide",
    })
}
