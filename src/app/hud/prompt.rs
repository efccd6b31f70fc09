//! The line beside the board: whose turn it is and what to do, a question, or the result.

use merels_rules::referee::{Command, Offer, Proposal};
use merels_rules::{Side, Throw};

use super::game::{self, Dialog, GameAction};
use super::messages;
use crate::app::pages::prelude::*;
use crate::app::play::{Attention, Man, Seat};
use crate::app::scene::{Coin, Company};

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
        let wait = || Prompt::of_the_turn(view, phrase!("do-wait-for-other"), Vec::new());
        Prompt::unless_only_waiting(view).unwrap_or_else(wait)
    }

    fn of_the_turn(view: &View, detail: Phrase, buttons: Vec<Widget>) -> Prompt {
        let session = view.play.session();
        let mover = mover_on_show(view);
        Prompt {
            side: Some(mover),
            title: whose_turn(session, mover, view.reader),
            detail,
            buttons,
        }
    }

    /// `None` if there is no more to say than that the turn is the other player's.
    pub fn unless_only_waiting(view: &View) -> Option<Prompt> {
        let (session, reader) = (view.play.session(), view.reader);
        let mover = session.position().turn;
        let turn = |detail, buttons| Prompt::of_the_turn(view, detail, buttons);
        let dialog = game::shown(view.navigation).and_then(|page| page.0);
        Some(match (dialog.and_then(|it| Prompt::asking(view, it)), session.game().outcome()) {
            (Some(question), _) => question,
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
                let resume = primary(
                    phrase!("clock-resume"),
                    view.play.movers_intent(Command::Pause(false)),
                );
                Prompt {
                    title: phrase!("clock-paused"),
                    ..turn(whose_turn(session, mover, reader), vec![resume])
                }
            }
            _ if session.is_awaiting_a_link() => {
                turn(phrase!("do-send-link"), view.slot(AWAITING_A_LINK))
            }
            _ if mover_on_show(view) != mover => turn(phrase!("do-watch"), Vec::new()),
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
            _ if reader == Some(!mover) => return None,
            _ => {
                let is_half_made = !view.partial.is_idle() && view.partial.drag.is_none();
                let cancel = is_half_made
                    .then(|| icon_button(Icon::X, phrase!("play-cancel"), GameAction::CancelTurn));
                turn(instruction(view), Vec::from_iter(cancel))
            }
        })
    }

    fn asking(view: &View, dialog: Dialog) -> Option<Prompt> {
        let (session, reader) = (view.play.session(), view.reader);
        let play_on = primary(phrase!("play-on"), Go::Back);
        let (side, title, detail, buttons) = match dialog {
            Dialog::ConfirmResignation(loser) if reader == Some(!loser) => {
                let title = phrase!("resign-named", player = describe::player(session, loser));
                (loser, title, phrase!("ask-waiting-detail"), Vec::new())
            }
            Dialog::ConfirmResignation(loser) => (
                loser,
                match session.is_between_people() {
                    true => phrase!("resign-named", player = describe::player(session, loser)),
                    false => phrase!("resign-title"),
                },
                describe::about(session, !loser, "resign-detail"),
                vec![button(phrase!("resign-confirm"), GameAction::Resign(loser)), play_on],
            ),
            Dialog::AnswerOffer => return Some(Prompt::of_an_offer(view, session.offer()?)),
            Dialog::WhoOffers => {
                let offers = Side::BOTH.map(|side| {
                    let offer = view.play.intent(side, Command::OfferDraw);
                    button(describe::player(session, side), offer)
                });
                let buttons = offers.into_iter().chain([play_on]).collect();
                (session.position().turn, phrase!("play-draw"), phrase!("ask-who"), buttons)
            }
        };
        Some(Prompt { side: Some(side), title, detail, buttons })
    }

    fn of_an_offer(view: &View, Offer { by, proposal }: Offer) -> Prompt {
        if view.reader == Some(by) {
            let (title, detail) = (phrase!("ask-waiting"), phrase!("ask-waiting-detail"));
            let buttons = vec![button(phrase!("play-cancel"), Go::Back)];
            return Prompt { side: Some(by), title, detail, buttons };
        }
        let (title, detail, yes, no) = match proposal {
            Proposal::TakeBack => ("ask-undo", "ask-undo-detail", "ask-allow", "ask-refuse"),
            Proposal::Draw => ("ask-draw", "ask-draw-detail", "ask-accept", "play-on"),
        };
        let buttons = vec![
            button(phrase!(yes), view.play.intent(!by, Command::Accept)),
            primary(phrase!(no), view.play.intent(!by, Command::Decline)),
        ];
        let detail = describe::about(view.play.session(), by, detail);
        Prompt { side: Some(!by), title: phrase!(title), detail, buttons }
    }

    /// Whether the game waits for one of its buttons.
    pub fn is_a_question(&self, view: &View) -> bool {
        let is_mid_turn = view.navigation.takes_moves() && !view.partial.is_idle();
        !(self.buttons.is_empty() || is_mid_turn)
    }

    /// Its parts below each other.
    pub fn in_a_column(self, view: &View) -> Widget {
        let colour = self.side.map(|side| swatch(view, side));
        let title =
            row(SNUG, colour.into_iter().chain([strong(self.title).breakable().shrinking()]));
        let words = column(0.0, [title, legend(self.detail).breakable()]).announced();
        shaded(column(TIGHT, [words].into_iter().chain(self.buttons)).padded(SNUG, 0.0))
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

/// The turn is still a figure's while it is making its move.
pub(super) fn mover_on_show(view: &View) -> Side {
    let is_begun = !view.partial.is_idle() || !view.typed.is_empty();
    view.get::<Company>().at_work.filter(|_| !is_begun).unwrap_or(view.play.game().position().turn)
}

fn whose_turn(session: &Session, mover: Side, reader: Option<Side>) -> Phrase {
    match session.lone_human() {
        you if you.or(reader) == Some(mover) => phrase!("turn-you"),
        _ if let Some(name) = session.character() => phrase!("turn-character", name = name),
        Some(_) if !session.is_at_a_distance() => phrase!("turn-computer"),
        _ if describe::is_named(session, mover) || session.is_at_a_distance() => {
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

/// The messages, and below them the prompt, piled upwards from the foot of their parent.
pub(super) fn words(view: &View, prompt: Option<Prompt>) -> Widget {
    let prompt = column(0.0, prompt.map(|prompt| prompt.widget(view)))
        .with(|node| node.max_width = percent(100));
    messages::pile([messages::all(view), prompt])
}
