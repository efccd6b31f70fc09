//! A first game that needs no reading: a hand points at each move on the way to a mill.

use std::f32::consts::PI;

use merels_engine::coach::way_to_a_mill;
use merels_rules::{Move, Point};
use rand::RngExt;

use crate::app::hud::game::{self, GameAction};
use crate::app::hud::result;
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::{Attention, Chance, Man, PartialMove, Revision, Seat};
use crate::app::scene::{Advice, Pointing, point_position};
use crate::app::settings::{Mode, Tempo};

const HAND_SIZE: f32 = 72.0;
/// Where its fingertip is, as a share of its size.
const FINGERTIP: Vec2 = Vec2::new(0.35, 0.1);
const SECONDS_A_TAP: f32 = 0.8;
const TAPS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_to(OVER_THE_BOARD, 1, hand)
        .add_to(result::ONWARD, 2, |view| {
            let real = GameAction::Start(Mode::Computer);
            view.play.session().is_guided().then(|| primary(phrase!("kiosk-whole-game"), real))
        })
        .add_observer(
            |_: On<PlayFirstGame>, mut navigator: Navigator, mut chance: ResMut<Chance>| {
                game::begin(&mut navigator, Session::guided(chance.random()))
            },
        )
        .add_systems(Update, point_at_the_next_touch.in_set(Step::React));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayFirstGame;

impl Action for PlayFirstGame {}

#[derive(Resource, Default)]
struct Guide {
    found: Option<(Revision, Option<Move>)>,
    /// The point to touch, and for how many seconds the hand has been at it.
    target: Option<(Point, f32)>,
}

fn point_at_the_next_touch(
    (play, partial, attention): (Res<Play>, Res<PartialMove>, Res<Attention>),
    (mut guide, mut pointing): (ResMut<Guide>, ResMut<Pointing>),
    (tempo, mut pace): (Tempo, ResMut<Pace>),
) {
    let session = play.session();
    let is_asked = session.is_guided() && session.seat_to_move() == Some(Seat::Human);
    if !is_asked || !attention.on_the_board || !attention.scene_at_rest {
        return guide.target = None;
    }
    if guide.found.is_none_or(|(revision, _)| revision != play.revision()) {
        guide.found = Some((play.revision(), way_to_a_mill(play.game(), session.position().turn)));
    }
    let Some((_, Some(mv))) = guide.found else { return };
    pointing.advice = Some(Advice { mv, reason: None });
    let unlifted = mv.from.filter(|&man| partial.lifted() != Some(Man::On(man)));
    guide.target = unlifted.or(mv.to.first()).map(|point| {
        let before = guide.target.filter(|&(old, _)| old == point).map_or(0.0, |(_, time)| time);
        (point, (before + pace.step() * tempo.factor()).min(TAPS * SECONDS_A_TAP))
    });
    if guide.target.is_some_and(|(_, time)| time < TAPS * SECONDS_A_TAP) {
        pace.keep_awake();
    }
}

fn hand(view: &View) -> Option<Widget> {
    let (point, time) = view.get::<Guide>().target?;
    let (at, _) = view.on_page(point_position(view.play.game().rules().board(), point))?;
    let away = Vec2::new(10.0, 26.0) * (PI * time / SECONDS_A_TAP).sin().abs();
    let edge = view.active_edge();
    let way = if edge == Edge::Far { -1.0 } else { 1.0 };
    let corner = (at + way * ((0.5 - FINGERTIP) * HAND_SIZE + away) - HAND_SIZE / 2.0).round();
    // A dark rim keeps it clear on any ground.
    let rim = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|aside| (2.0 * aside, ON_ACCENT));
    let layers = rim.into_iter().chain([(Vec2::ZERO, Color::WHITE)]).map(|(aside, colour)| {
        row(0.0, [icon(Icon::Pointer).sized(HAND_SIZE).coloured(colour)])
            .centring()
            .covering()
            .with(|node| (node.left, node.top) = (px(aside.x), px(aside.y)))
    });
    let hand = row(0.0, layers).wide(HAND_SIZE).high(HAND_SIZE).facing(edge);
    Some(hand.spoken_as(phrase!("kiosk-touch", point = point)).with(|node| {
        (node.position_type, node.left, node.top) =
            (PositionType::Absolute, px(corner.x), px(corner.y));
    }))
}
