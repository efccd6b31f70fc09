//! The half-made turn. The game hears only of whole moves.

use bevy::prelude::*;
use merels_rules::{IllegalMove, Move, Point, PointSet, Throw};

use super::{Attention, GameKey, Happened, Play, Session};
use crate::app::step::Step;
use crate::app::text::{Phrase, phrase};

pub fn plugin(app: &mut App) {
    app.init_resource::<PartialMove>()
        .add_systems(Update, let_go.after(Step::Settle).before(Step::React));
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
enum Phase {
    #[default]
    Idle,
    Lifted(Man),
    /// After a lucky throw, the first point of a line to fill.
    Filling(Point),
    /// The move has arrived, and has a man still to take.
    Capturing(Move),
}

#[derive(Resource, Default)]
pub struct PartialMove {
    phase: Phase,
    /// Where the lifted man is being dragged.
    pub drag: Option<Vec3>,
    pub hovered: Option<Point>,
}

impl PartialMove {
    pub fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    pub fn lifted(&self) -> Option<Man> {
        match self.phase {
            Phase::Lifted(man) => Some(man),
            _ => None,
        }
    }

    pub fn fill_start(&self) -> Option<Point> {
        match self.phase {
            Phase::Filling(point) => Some(point),
            _ => None,
        }
    }

    pub fn unfinished_move(&self) -> Option<Move> {
        match self.phase {
            Phase::Capturing(mv) => Some(mv),
            _ => None,
        }
    }

    pub fn cancel(&mut self) {
        (self.phase, self.drag) = (Phase::Idle, None);
    }

    /// The points where the next touch carries the turn forward, lifting a man aside.
    pub fn targets(&self, session: &Session) -> PointSet {
        let (position, rules) = (session.position(), session.game().rules());
        match self.phase {
            Phase::Idle | Phase::Lifted(Man::InHand) if position.hand[position.turn] > 0 => {
                position.empty(rules)
            }
            Phase::Idle | Phase::Lifted(Man::InHand) => PointSet::EMPTY,
            Phase::Lifted(Man::On(from)) => position.targets(rules, from),
            Phase::Filling(first) => fills(session).filter(|line| line.contains(first)).collect(),
            Phase::Capturing(mv) => position.takeable(rules, mv.taken),
        }
    }

    pub(super) fn touch(
        &mut self,
        session: &Session,
        point: Point,
    ) -> Result<Option<Move>, Phrase> {
        let (position, rules) = (session.position(), session.game().rules());
        match self.phase {
            Phase::Capturing(mv) => {
                position.check_capture(rules, mv.taken, point)?;
                self.advance(session, mv.taking(point))
            }
            Phase::Filling(first) if first == point => {
                self.advance(session, Move::plain(None, point))
            }
            Phase::Filling(first) => {
                let line = fills(session).find(|line| line.contains(first) && line.contains(point));
                self.advance(session, Move::plain(None, line.ok_or(IllegalMove::BadFill)?))
            }
            Phase::Lifted(Man::On(from)) if from == point => {
                self.cancel();
                Ok(None)
            }
            _ if position.owner(point) == Some(position.turn) => {
                self.lift(session, Man::On(point)).map(|()| None)
            }
            Phase::Lifted(man) => self.advance(session, Move::plain(man.point(), point)),
            Phase::Idle if position.hand[position.turn] == 0 && position.owner(point).is_some() => {
                Err(IllegalMove::NotOwnMan(point).into())
            }
            Phase::Idle if fills(session).any(|line| line.contains(point)) => {
                self.phase = Phase::Filling(point);
                Ok(None)
            }
            Phase::Idle => self.advance(session, Move::plain(None, point)),
        }
    }

    pub(super) fn lift(&mut self, session: &Session, man: Man) -> Result<(), Phrase> {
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
        self.phase = Phase::Lifted(man);
        Ok(())
    }

    /// Returns `mv` if it is whole, and keeps it if it only lacks a capture.
    pub(super) fn advance(&mut self, session: &Session, mv: Move) -> Result<Option<Move>, Phrase> {
        if mv.throw.is_some() && mv.throw != session.throw() {
            return Err(phrase!("refused-other-throw"));
        }
        let mv = mv.after_throw(session.throw());
        match session.position().check(session.game().rules(), mv) {
            Ok(()) => Ok(Some(mv)),
            Err(IllegalMove::MustTake | IllegalMove::MustTakeTwo) => {
                self.phase = Phase::Capturing(mv);
                Ok(None)
            }
            Err(why) => Err(why.into()),
        }
    }

    /// A typed point acts as a touch on it, but places one man even after a lucky throw.
    pub(super) fn enter(&mut self, session: &Session, text: &str) -> Result<Option<Move>, Phrase> {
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

/// A half-made turn is about one position, and does not outlive it. A mill that waits for its
/// capture stays, even while other pages and their games come and go.
fn let_go(
    mut happened: MessageReader<Happened>,
    (play, attention): (Res<Play>, Res<Attention>),
    mut partial: ResMut<PartialMove>,
    (mut shown, mut waiting): (Local<GameKey>, Local<Vec<(GameKey, Move)>>),
) {
    let before = std::mem::replace(&mut *shown, play.key());
    if before != *shown {
        waiting.extend(partial.unfinished_move().map(|mv| (before, mv)));
        partial.cancel();
        if let Some((_, mv)) = waiting.extract_if(.., |(key, _)| *key == *shown).next() {
            partial.phase = Phase::Capturing(mv);
        }
        waiting.retain(|&(key, _)| play.get(key).is_some());
    }
    let events: Vec<Happened> = happened.read().copied().collect();
    let has_moved_on = play.session().seat_to_move().is_none()
        || events.iter().any(|event| matches!(event, Happened::Moved(_) | Happened::Jumped));
    let is_interrupted = !events.is_empty() || !attention.on_the_board;
    if has_moved_on || (is_interrupted && partial.unfinished_move().is_none()) {
        partial.cancel();
    }
}
