//! What slides in beside the board, which moves over for it: the moves, or the result.

use super::move_list::{LINE_HEIGHT, move_list};
use super::spacing::MARGIN;
use super::{game, result};
use crate::app::pages::prelude::*;
use crate::app::platform::Pace;
use crate::app::play::Attention;
use crate::app::settings::Tempo;

const SECONDS_TO_SLIDE: f32 = 0.25;
const MOVES: Vec2 = Vec2::new(280.0, 230.0);
const RESULT_WIDTH: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Drawer>()
        .add_observer(|shown: On<ShowMoves>, mut drawer: ResMut<Drawer>| {
            drawer.wants_moves = shown.0
        })
        .add_systems(Update, slide.after(Step::Animate).before(Step::Present));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowMoves(pub bool);

impl Action for ShowMoves {}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Moves,
    Result,
}

#[derive(Resource, Default)]
pub struct Drawer {
    pub wants_moves: bool,
    content: Option<Content>,
    /// The share of the way that it has still to come.
    way_left: f32,
}

impl Drawer {
    pub fn is_sliding(&self) -> bool {
        self.way_left > 0.0
    }
}

fn slide(
    (navigation, play, attention): (Res<Navigation>, Res<Play>, Res<Attention>),
    mut drawer: ResMut<Drawer>,
    (tempo, mut pace): (Tempo, ResMut<Pace>),
) {
    let is_over = game::is_playing(&navigation) && result::is_reached(play.session(), &attention);
    let content =
        is_over.then_some(Content::Result).or(drawer.wants_moves.then_some(Content::Moves));
    if drawer.content != content {
        (drawer.content, drawer.way_left) = (content, content.map_or(0.0, |_| 1.0));
    }
    if drawer.is_sliding() {
        let step = pace.step() * tempo.factor() / SECONDS_TO_SLIDE;
        drawer.way_left = (drawer.way_left - step).max(0.0);
        pace.keep_awake();
    }
}

/// In a wide window it is no longer than its moves need.
fn moves(view: &View) -> Widget {
    // The answers to a question are all that the focus finds.
    let close = game::is_playing(view.navigation).then_some(ShowMoves(false));
    let close = icon_button(Icon::X, phrase!("moves-close"), close);
    let title = row(SNUG, [strong(phrase!("play-moves")).grow(), close]);
    let list = card(column(TIGHT, [title, move_list(view, &|_| None)]));
    if view.is_tall() {
        return list.high(MOVES.y);
    }
    let lines = view.play.session().length() / 2 + 1;
    let height = view.viewport.finger + WIDE + LINE_HEIGHT * lines as f32;
    list.wide(MOVES.x).with(|node| {
        (node.height, node.min_height, node.flex_shrink) = (px(height.max(MOVES.y)), px(0), 1.0);
        node.margin.bottom = Val::Auto;
    })
}

/// It takes no room while it is shut.
pub fn room(view: &View) -> Widget {
    let drawer = view.get::<Drawer>();
    let content = drawer.content.map(|content| match content {
        Content::Moves => moves(view),
        Content::Result if view.is_tall() => result::card_for_one(view),
        Content::Result => result::card_for_one(view).wide(RESULT_WIDTH),
    });
    let Some(content) = content else {
        return column(0.0, []).with(|node| node.display = Display::None);
    };
    let way = if view.is_tall() { view.viewport.size.x } else { RESULT_WIDTH + MARGIN };
    let content = content.with(|node| node.left = px(way * drawer.way_left.powi(3)));
    let room = column(0.0, [content]).with(|node| node.justify_content = JustifyContent::Center);
    if view.is_tall() { room } else { room.padded(MARGIN, SNUG) }
}
