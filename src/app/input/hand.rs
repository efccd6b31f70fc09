//! The half-made turn. It belongs to input: the game hears only of whole moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::Step;
use crate::app::notices::Notices;
use crate::app::play::{Attention, Happened, Intent, Play, Seat, Session};
use crate::app::screens::Action;
use crate::app::text::{Phrase, phrase};
use crate::rules::{IllegalMove, Move, Point, PointSet, Throw};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_systems(Update, touch_by_control.in_set(Step::Act))
        .add_systems(Update, let_go.after(Step::Referee).before(Step::React));
}

/// A man that the mover can pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Man {
    InHand,
    On(Point),
}

impl Man {
    pub fn point(self) -> Option<Point> {
        match self {
            Man::InHand => None,
            Man::On(point) => Some(point),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Idle,
    Lifted(Man),
    /// After a lucky throw, the first point of a line to fill.
    Filling(Point),
    /// The move has arrived, and has a man still to take.
    Capturing(Move),
}

#[derive(Resource, Default)]
pub struct Hand {
    stage: Stage,
    /// Where the lifted man is being dragged.
    pub drag: Option<Vec3>,
    pub hovered: Option<Point>,
}

impl Hand {
    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    pub fn lifted(&self) -> Option<Man> {
        match self.stage {
            Stage::Lifted(man) => Some(man),
            _ => None,
        }
    }

    pub fn fill_start(&self) -> Option<Point> {
        match self.stage {
            Stage::Filling(point) => Some(point),
            _ => None,
        }
    }

    pub fn unfinished_move(&self) -> Option<Move> {
        match self.stage {
            Stage::Capturing(mv) => Some(mv),
            _ => None,
        }
    }

    pub fn cancel(&mut self) {
        (self.stage, self.drag) = (Stage::Idle, None);
    }

    /// The points where the next touch carries the turn forward, lifting a man aside.
    pub fn targets(&self, session: &Session) -> PointSet {
        let (position, rules) = (session.position(), session.game().rules());
        match self.stage {
            Stage::Idle | Stage::Lifted(Man::InHand) if position.hand[position.turn] > 0 => {
                position.empty(rules)
            }
            Stage::Idle | Stage::Lifted(Man::InHand) => PointSet::EMPTY,
            Stage::Lifted(Man::On(from)) => position.targets(rules, from),
            Stage::Filling(first) => fills(session).filter(|line| line.contains(first)).collect(),
            Stage::Capturing(mv) => position.takeable(rules, mv.taken),
        }
    }

    fn touch(&mut self, session: &Session, point: Point) -> Result<Option<Move>, Phrase> {
        let (position, rules) = (session.position(), session.game().rules());
        match self.stage {
            Stage::Capturing(mv) => {
                position.check_capture(rules, mv.taken, point)?;
                self.advance(session, mv.taking(point))
            }
            Stage::Filling(first) if first == point => {
                self.advance(session, Move::plain(None, point))
            }
            Stage::Filling(first) => {
                let line = fills(session).find(|line| line.contains(first) && line.contains(point));
                self.advance(session, Move::plain(None, line.ok_or(IllegalMove::BadFill)?))
            }
            Stage::Lifted(Man::On(from)) if from == point => {
                self.cancel();
                Ok(None)
            }
            _ if position.owner(point) == Some(position.turn) => {
                self.lift(session, Man::On(point)).map(|()| None)
            }
            Stage::Lifted(man) => self.advance(session, Move::plain(man.point(), point)),
            Stage::Idle if position.hand[position.turn] == 0 && position.owner(point).is_some() => {
                Err(IllegalMove::NotOwnMan(point).into())
            }
            Stage::Idle if fills(session).any(|line| line.contains(point)) => {
                self.stage = Stage::Filling(point);
                Ok(None)
            }
            Stage::Idle => self.advance(session, Move::plain(None, point)),
        }
    }

    fn lift(&mut self, session: &Session, man: Man) -> Result<(), Phrase> {
        let (position, rules) = (session.position(), session.game().rules());
        match man {
            _ if self.unfinished_move().is_some() => return Err(IllegalMove::MustTake.into()),
            Man::InHand if position.hand[position.turn] == 0 => {
                return Err(IllegalMove::EmptyHand.into());
            }
            Man::InHand => {}
            Man::On(from) => {
                position.check_lift(rules, from)?;
                if position.targets(rules, from).is_empty() {
                    let is_barred = position
                        .barred_return(rules, from)
                        .is_some_and(|back| position.owner(back).is_none());
                    return Err(if is_barred {
                        IllegalMove::NoReturn(from).into()
                    } else {
                        phrase!("refused-shut-in")
                    });
                }
            }
        }
        self.stage = Stage::Lifted(man);
        Ok(())
    }

    /// Returns `mv` if it is whole, and keeps it if it only lacks a capture.
    fn advance(&mut self, session: &Session, mv: Move) -> Result<Option<Move>, Phrase> {
        if mv.throw.is_some() && mv.throw != session.throw() {
            return Err(phrase!("refused-other-throw"));
        }
        let mv = mv.after_throw(session.throw());
        match session.position().check(session.game().rules(), mv) {
            Ok(()) => Ok(Some(mv)),
            Err(IllegalMove::MustTake | IllegalMove::MustTakeTwo) => {
                self.stage = Stage::Capturing(mv);
                Ok(None)
            }
            Err(why) => Err(why.into()),
        }
    }

    /// A typed point acts as a touch on it, but places one man even after a lucky throw.
    fn enter(&mut self, session: &Session, text: &str) -> Result<Option<Move>, Phrase> {
        let is_capturing = self.unfinished_move().is_some();
        let point = Point::named(text.strip_prefix('x').filter(|_| is_capturing).unwrap_or(text));
        match point
            .filter(|&point| !fills(session).any(|line| line.contains(point)) || is_capturing)
        {
            Some(point) if session.game().rules().board().points.contains(point) => {
                self.touch(session, point)
            }
            Some(point) => Err(IllegalMove::NoSuchPoint(point).into()),
            None => self.advance(
                session,
                text.parse().map_err(|_| phrase!("refused-not-a-move", text = text.to_owned()))?,
            ),
        }
    }
}

fn fills(session: &Session) -> impl Iterator<Item = PointSet> {
    let is_lucky = session.throw().is_some_and(Throw::is_lucky);
    session.position().fills(session.game().rules()).filter(move |_| is_lucky)
}

/// A human's way to the game: it sends whole moves on, and says why anything is refused.
#[derive(SystemParam)]
pub struct Mover<'w> {
    pub hand: ResMut<'w, Hand>,
    pub play: Res<'w, Play>,
    attention: Res<'w, Attention>,
    notices: ResMut<'w, Notices>,
    intents: MessageWriter<'w, Intent>,
}

impl Mover<'_> {
    pub fn may_move(&self) -> bool {
        self.attention.on_the_board && self.play.session().seat_to_move() == Some(Seat::Human)
    }

    pub fn touch(&mut self, point: Point) {
        self.attempt(Some(point), |hand, session| hand.touch(session, point));
    }

    /// Picks a man up, and says whether that worked.
    pub fn lift(&mut self, man: Man) -> bool {
        self.attempt(man.point(), |hand, session| hand.lift(session, man).map(|()| None))
    }

    /// Lets a dragged man go. He returns to his place unless he may stand on `point`.
    pub fn drop_on(&mut self, point: Option<Point>) {
        let man = self.hand.lifted();
        self.hand.cancel();
        if let Some((man, point)) = man.zip(point).filter(|&(man, point)| man != Man::On(point)) {
            self.attempt(Some(point), |hand, session| {
                hand.advance(session, Move::plain(man.point(), point))
            });
        }
    }

    pub fn enter(&mut self, text: &str) {
        self.attempt(None, |hand, session| hand.enter(session, text));
    }

    fn attempt(
        &mut self,
        at: Option<Point>,
        step: impl FnOnce(&mut Hand, &Session) -> Result<Option<Move>, Phrase>,
    ) -> bool {
        if !self.attention.on_the_board {
            return false;
        }
        let session = self.play.session();
        let result = match session.seat_to_move() {
            Some(Seat::Human) => step(&mut self.hand, session),
            Some(Seat::Computer(_)) => Err(phrase!("refused-computers-turn")),
            None => Err(IllegalMove::GameOver.into()),
        };
        match result {
            Ok(whole) => {
                self.notices.remark = None;
                self.intents.write_batch(
                    whole.map(|mv| Intent::Move { mv, revision: self.play.revision() }),
                );
                true
            }
            Err(why) => {
                self.notices.remark_at(why, at);
                false
            }
        }
    }
}

fn touch_by_control(mut actions: MessageReader<Action>, mut mover: Mover) {
    for action in actions.read() {
        if let &Action::Touch(point) = action {
            mover.touch(point);
        }
    }
}

/// A half-made turn is about one position, and does not outlive it.
fn let_go(
    mut happened: MessageReader<Happened>,
    attention: Res<Attention>,
    mut hand: ResMut<Hand>,
) {
    if happened.read().count() > 0 || !attention.on_the_board {
        hand.cancel();
    }
}
