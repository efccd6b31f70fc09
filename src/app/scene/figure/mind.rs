//! What the figure makes of the game. It knows only what both players can see, and how hard the
//! engine's first short look found the choice.

use std::time::Duration;

use bevy::prelude::*;
use merels_engine::opponent::{Effort, Manner};
use merels_rules::referee::{Change, Proposal};
use merels_rules::{Move, Side};

use super::gesture::Gesture;
use super::{Figure, Place};
use crate::app::play::{
    Attention, Concession, GameKey, Man, PartialMove, Play, Ruled, Session, Thinking,
};
use crate::app::scene::Orbit;
use crate::app::scene::beats::{self, Beats};
use crate::app::scene::company::Company;
use crate::app::scene::layout::{Layout, point_position};

/// With less than this on either clock, it wastes no time.
const SHORT_CLOCK: Duration = Duration::from_secs(200);
const HASTE_UNDER_A_SHORT_CLOCK: f32 = 1.6;
const HASTE_WHEN_FORCED: f32 = 1.25;

/// What it has reacted to.
#[derive(Component, Default)]
pub struct Noticed {
    game: Option<GameKey>,
    /// The last move that it has seen arrive, and the last that it has seen to its end.
    arrival: Option<usize>,
    ply: usize,
    has_seen_the_end: bool,
    has_greeted: bool,
    was_forced: bool,
}

pub fn take_seats(
    places: Query<(Entity, &Place, Option<&Figure>)>,
    (company, layout): (Res<Company>, Res<Layout>),
    mut commands: Commands,
) {
    for (entity, place, figure) in &places {
        let side = place.side(*layout);
        let wanted = company.figures[side].map(|character| (side, character));
        match wanted {
            _ if wanted == figure.map(|it| (it.side, it.character)) => {}
            Some((side, character)) => {
                let mut new = Figure::new(side, character);
                if figure.is_none() {
                    new.acting.begin(Gesture::Wake, 0.0);
                }
                commands.entity(entity).insert((new, Noticed::default()));
            }
            None => _ = commands.entity(entity).remove::<(Figure, Noticed)>(),
        }
    }
}

pub fn notice(
    mut figures: Query<(&mut Figure, &mut Noticed)>,
    (play, partial, thinking): (Res<Play>, Res<PartialMove>, Res<Thinking>),
    (attention, concession): (Res<Attention>, Res<Concession>),
    (beats, layout, company, orbit): (Res<Beats>, Res<Layout>, Res<Company>, Res<Orbit>),
    mut ruled: MessageReader<Ruled>,
) {
    let (session, game) = (play.session(), play.game());
    let changes =
        Vec::from_iter(ruled.read().filter(|it| it.game == play.key()).map(|it| it.change));
    for (mut figure, mut noticed) in &mut figures {
        let side = figure.side;
        let to_own = layout.frame_of(side).to_matrix().inverse();
        let place = |point| to_own.transform_point3(point_position(game.rules().board(), point));
        if noticed.game != Some(play.key()) {
            *noticed = Noticed {
                game: Some(play.key()),
                arrival: beats.settled.last.map(|last| last.ply),
                ply: game.ply(),
                has_seen_the_end: game.outcome().is_some(),
                ..default()
            };
        }

        let last = beats.aim.last.and_then(|last| last.mv.to.first());
        let lifted = partial.lifted().and_then(Man::point);
        figure.interest = lifted.or(last).map_or(Vec3::Z * 0.05, place);

        let reactions = changes.iter().filter_map(|&change| reaction_to(change, side));
        // If it begins, it greets once its hand is free.
        let may_greet = company.is_in_sight
            && !orbit.is_approaching()
            && !(game.position().turn == side && attention.on_the_board);
        let reactions =
            Vec::from_iter(reactions.chain(noticed.watch(&figure, session, &beats, may_greet)));
        for gesture in reactions {
            figure.acting.begin(gesture, if gesture == Gesture::Greet { 0.5 } else { 0.0 });
        }

        let is_thinking = beats.are_done() && game.position().turn == side;
        let musing = thinking.musing().filter(|_| is_thinking);
        if let Some(musing) = musing {
            noticed.was_forced = musing.effort == Effort::Forced;
        }
        let offers =
            session.offer().is_some_and(|it| it.by == side && it.proposal == Proposal::Draw);
        let held = match musing {
            _ if figure.job.is_some() => None,
            _ if concession.is_offered(&play) => Some(Gesture::Concede),
            _ if offers => Some(Gesture::OfferHand),
            Some(musing) if let Some(moves) = musing.dilemma => Some(Gesture::Waver(
                telling_points(moves).map(|point| point.map_or(Vec3::ZERO, place)),
            )),
            Some(musing) if musing.effort == Effort::Hard => {
                Some(if game.ply() % 6 < 4 { Gesture::Ponder } else { Gesture::ScratchHead })
            }
            _ => None,
        };
        figure.acting.hold(held);

        let is_short = |side| session.clock().is_some_and(|clock| clock.left[side] < SHORT_CLOCK);
        figure.haste = match noticed.was_forced {
            _ if Side::BOTH.into_iter().any(is_short) => HASTE_UNDER_A_SHORT_CLOCK,
            true => HASTE_WHEN_FORCED,
            false => 1.0,
        };
    }
}

/// Where two moves differ.
fn telling_points([one, other]: [Move; 2]) -> [Option<merels_rules::Point>; 2] {
    if one.to == other.to { [one.from, other.from] } else { [one.to.first(), other.to.first()] }
}

fn reaction_to(change: Change, side: Side) -> Option<Gesture> {
    match change {
        Change::Declined(offer) if offer.by != side => Some(Gesture::ShakeHead),
        Change::TakenBack(_) => Some(Gesture::Shrug),
        _ => None,
    }
}

impl Noticed {
    /// Its answer to what the table has just shown.
    fn watch(
        &mut self,
        figure: &Figure,
        session: &Session,
        beats: &Beats,
        may_greet: bool,
    ) -> Option<Gesture> {
        let (game, side) = (session.game(), figure.side);
        let shown = beats.settled.last;
        let is_new = shown.is_some_and(|last| self.arrival.is_none_or(|seen| seen < last.ply));
        self.arrival = shown.map(|last| last.ply);
        let is_played = is_new && beats.manner == beats::Manner::Playing;
        if is_played && shown.is_some_and(|last| last.by != side && !last.mills.is_empty()) {
            return Some(Gesture::Start);
        }
        if !beats.are_done() {
            return None;
        }
        let has_advanced = std::mem::replace(&mut self.ply, game.ply()) < game.ply();
        let had_seen_the_end =
            std::mem::replace(&mut self.has_seen_the_end, game.outcome().is_some());
        if let Some(outcome) = game.outcome() {
            return (!had_seen_the_end).then_some(match outcome.winner {
                Some(winner) if winner == side => Gesture::Cheer,
                Some(_) => Gesture::Applaud,
                None => Gesture::ShakeHands,
            });
        }
        if game.ply() < 2 && may_greet && !std::mem::replace(&mut self.has_greeted, true) {
            return Some(Gesture::Greet);
        }
        let own = shown.filter(|last| has_advanced && last.by == side)?;
        let strength = |side| game.position().strength(side);
        match figure.character.manner {
            _ if strength(side) < strength(!side) => Some(Gesture::Drum),
            Manner::Miller | Manner::Trapper if !own.mv.taken.is_empty() => Some(Gesture::RubHands),
            _ => None,
        }
    }
}
