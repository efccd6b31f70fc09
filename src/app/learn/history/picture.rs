//! A card's picture: as large as the table's room allows, and on a page of its own.

use super::cards::{CardInView, Deck, Illustration};
use crate::app::input::Handling;
use crate::app::pages::easel::{self, Lens, Magnifier, fitted};
use crate::app::pages::labels::scene_room;
use crate::app::pages::prelude::*;

/// With less room than this beside a picture, the table stays behind it.
const LEAST_TABLE: f32 = 220.0;
/// Of the room's height, for the picture of what is on the table.
const SHARE_BESIDE_ITS_TABLE: f32 = 0.42;
const FRAME: f32 = 2.0 * (SNUG + 1.0);
const CREDIT_SIZE: f32 = 14.0;
const LEAST_CREDIT_WIDTH: f32 = 280.0;
const BADGE: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_systems(Update, look_closer.in_set(Step::Preview));
}

/// Of this card.
#[derive(Debug, PartialEq)]
pub struct PicturePage(pub usize);

impl Page for PicturePage {}

fn credit(view: &View, illustration: &Illustration) -> Option<Phrase> {
    illustration.credit.as_ref().map(|credit| view.texts.choose(credit))
}

/// The picture with its credit, and the size of both in their frame.
fn framed(view: &View, illustration: &Illustration, room: Vec2) -> (Widget, Vec2) {
    let ((shape, image), credit) = (illustration.best(), credit(view, illustration));
    let room = (room - FRAME).max(Vec2::splat(BADGE));
    let least_width = if credit.is_some() { LEAST_CREDIT_WIDTH.min(room.x) } else { 0.0 };
    // Its width depends on the picture's height, so its lines are reckoned generously.
    let letters = credit.as_ref().map_or(0, |credit| view.texts.say(credit).chars().count());
    let line = (0.85 * fitted(shape, room).x).max(least_width).max(1.0);
    let foot = (0.5 * CREDIT_SIZE * letters as f32 / line).ceil() * (1.25 * CREDIT_SIZE + TIGHT);
    let size =
        fitted(shape, (room - Vec2::Y * foot).max(Vec2::splat(BADGE))).floor().max(Vec2::ONE);
    let width = size.x.max(least_width);

    let badge =
        Widget { children: vec![icon(Icon::ZoomIn).coloured(ACCENT)], ..disc(PANEL, BADGE) };
    let corner = Vec2::new((width + size.x) / 2.0, size.y) - SNUG;
    let badge = (size.min_element() > 2.0 * BADGE)
        .then(|| badge.placed(Rect::from_corners(corner - BADGE, corner)));
    let picture = row(0.0, [picture(image).wide(size.x).high(size.y)].into_iter().chain(badge));
    let credit =
        credit.map(|credit| note(credit).sized(CREDIT_SIZE).breakable().centred().wide(width));
    let parts = [picture.centring().wide(width)].into_iter().chain(credit);
    (
        card(column(TIGHT, parts).centring()).padded(SNUG, SNUG),
        Vec2::new(width, size.y + foot) + FRAME,
    )
}

/// The table's room, with the card's picture for each of these edges, from the top down. `None` if
/// the card has no picture.
pub fn illustrated_room(
    view: &View,
    number: usize,
    edges: &[Edge],
    action: impl Fn(Edge) -> Option<AnyAction>,
) -> Option<Widget> {
    let card = view.get::<Deck>().get(number)?;
    let illustration = card.illustration.as_ref()?;
    let whole = |parts: Vec<Widget>| Some(column(0.0, parts).grow().role(Role::Easel));
    let Some(room) = easel::room(view) else { return whole(vec![scene_room(view)]) };
    let (copies, share) =
        (edges.len() as f32, if card.is_of_the_table { SHARE_BESIDE_ITS_TABLE } else { 1.0 });
    let (frame, size) =
        framed(view, illustration, room.with_y((share * room.y + SNUG) / copies - SNUG));
    let mut pictures = Vec::from_iter(edges.iter().map(|&edge| {
        let name =
            phrase!("say-both", first = phrase!("picture-open"), second = card.words(view.texts).0);
        let frame = column(0.0, [frame.clone().role(Role::Clear)]).centring();
        let opener = match action(edge) {
            Some(action) => bare(Some(action), frame).spoken_as(name),
            None => frame,
        };
        row(0.0, [opener.facing(edge)]).centring()
    }));
    let left = room - size.with_y(copies * (size.y + SNUG));
    let parts = if left.y >= LEAST_TABLE || card.is_of_the_table {
        // The near edge's picture is the lowest, where it is within reach.
        pictures.insert(edges.len() - 1, scene_room(view));
        vec![column(SNUG, pictures).covering()]
    } else if left.x >= LEAST_TABLE {
        let beside = row(SNUG, [column(SNUG, pictures).centring(), scene_room(view)]);
        vec![beside.covering().with(|node| node.align_items = AlignItems::Stretch)]
    } else {
        vec![scene_room(view), column(SNUG, pictures).centring().covering()]
    };
    whole(parts)
}

fn look_closer(
    mut handlings: MessageReader<Handling>,
    (navigation, deck, mut in_view): (Res<Navigation>, Res<Deck>, ResMut<CardInView>),
    mut lenses: ParamSet<(ResMut<Lens>, Magnifier)>,
    mut was_open: Local<bool>,
) {
    let number = navigation.find().map(|&PicturePage(number)| number);
    let is_new = !std::mem::replace(&mut *was_open, number.is_some());
    let Some(illustration) = number.and_then(|number| deck.get(number)?.illustration.as_ref())
    else {
        return handlings.clear();
    };
    in_view.0 = number;
    if is_new {
        *lenses.p0() = Lens::over(illustration.small.0);
    }
    handlings.read().for_each(|&handling| lenses.p1().follow(handling));
}

fn page(&PicturePage(number): &PicturePage, view: &View) -> Widget {
    let shown = view.get::<Deck>().get(number);
    let Some((shown, illustration)) = shown.and_then(|it| Some((it, it.illustration.as_ref()?)))
    else {
        return done();
    };
    let title = shown.words(view.texts).0;
    let credit =
        credit(view, illustration).map(|credit| note(credit).sized(CREDIT_SIZE).breakable());
    let words = column(0.0, [strong(title.clone()).breakable()].into_iter().chain(credit));
    let ways = view.slot(AT_HAND).into_iter().chain([spacer()]).chain(easel::zoom_buttons(view));
    let ways = row(SNUG, ways.chain([done().wide(150.0)]));
    let bar = match view.is_tall() {
        true => column(SNUG, [words, ways]),
        false => row(ROOMY, [words.grow(), ways]),
    };
    let picture = easel::magnified(view, illustration.best(), Vec::new()).spoken_as(title);
    let bar = bar.padded(ROOMY, SNUG).filled(PANEL).role(Role::Panel);
    column(0.0, [picture, bar]).grow().filled(Color::BLACK)
}
