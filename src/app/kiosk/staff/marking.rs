//! The page on which staff mark the points of their own board in its photograph.

use merels_rules::Board;

use super::dressing::DressingPage;
use crate::app::input::Handling;
use crate::app::kiosk::config::Kiosk;
use crate::app::kiosk::own_board::survey::Survey;
use crate::app::kiosk::own_board::{CARD, Marks};
use crate::app::learn::history::{CardInView, Deck};
use crate::app::pages::easel::{self, Lens, Magnifier};
use crate::app::pages::prelude::*;
use crate::app::scene::Plan;
use crate::app::stored::Stored;

const PANEL_WIDTH: f32 = 330.0;
const RING: f32 = 26.0;
const DOT: f32 = 5.0;
const DOTS_IN_A_STEP: f32 = 3.0;
/// A drag that begins further from every ring slides the picture.
const GRASP: f32 = 32.0;
const MOST_UNDONE: usize = 100;

pub fn plugin(app: &mut App) {
    app.insert_resource(Draft {
        survey: Survey::BLANK,
        before: Vec::new(),
        held: None,
        is_refused: false,
    })
    .add_page(page)
    .add_observer(carry_out)
    .add_systems(Update, follow_the_finger.in_set(Step::Preview));
}

#[derive(Debug, PartialEq)]
struct MarkingPage;

impl Page for MarkingPage {}

/// It outlasts its page, which is shut if the staff think for too long.
#[derive(Resource)]
struct Draft {
    survey: Survey,
    before: Vec<Survey>,
    /// The point that is being dragged, and how far it is from the finger.
    held: Option<(usize, Vec2)>,
    /// Whether the last touch was no good as a fourth corner.
    is_refused: bool,
}

impl Draft {
    fn change_to(&mut self, survey: Survey) {
        self.is_refused = false;
        self.before.drain(..self.before.len().saturating_sub(MOST_UNDONE));
        self.before.push(std::mem::replace(&mut self.survey, survey));
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    Begin,
    Undo,
    Clear,
}

impl Action for Marking {}

fn board(kiosk: &Kiosk) -> &'static Board {
    kiosk.venue.own_board.as_ref().map_or(default(), |own| own.rules).board()
}

fn carry_out(
    action: On<Marking>,
    (kiosk, marks, deck): (Res<Kiosk>, Res<Stored<Marks>>, Res<Deck>),
    (mut draft, mut lens, mut in_view): (ResMut<Draft>, ResMut<Lens>, ResMut<CardInView>),
    mut navigator: Navigator,
) {
    draft.is_refused = false;
    match *action {
        Marking::Begin => {
            // Marks for another photograph are a good start if it is only a better copy.
            if let Some(spots) = marks.spots(board(&kiosk)).filter(|_| draft.before.is_empty()) {
                draft.survey = Survey::of_all(spots);
            }
            *lens = deck[CARD].illustration.as_ref().map_or(default(), |it| Lens::over(it.small.0));
            in_view.0 = Some(CARD);
            navigator.open(MarkingPage);
        }
        Marking::Undo => draft.survey = draft.before.pop().unwrap_or(Survey::BLANK),
        Marking::Clear => draft.change_to(Survey::BLANK),
    }
}

fn follow_the_finger(
    mut handlings: MessageReader<Handling>,
    (kiosk, navigation): (Res<Kiosk>, Res<Navigation>),
    mut draft: ResMut<Draft>,
    mut magnifier: Magnifier,
) {
    let board = board(&kiosk);
    for &handling in handlings.read().filter(|_| navigation.is_at::<MarkingPage>()) {
        let spots = draft.survey.spots(board);
        let nearest = |at: Vec2| {
            let offs = spots.iter().flatten().map(|&spot| magnifier.place_of(spot) - at);
            offs.enumerate().min_by(|(_, a), (_, b)| a.length().total_cmp(&b.length()))
        };
        let spot_at = |at| magnifier.spot_at(at).clamp(Vec2::ZERO, Vec2::ONE);
        match (handling, draft.held) {
            (Handling::Tap(at), _) if spot_at(at) != magnifier.spot_at(at) => {}
            (Handling::Tap(at), _) if let Some((number, _)) = nearest(at) => {
                let mut survey = draft.survey.clone();
                survey.place(number, spot_at(at));
                draft.change_to(survey);
            }
            (Handling::Tap(at), _) => match draft.survey.with_corner(board, spot_at(at)) {
                Some(survey) => draft.change_to(survey),
                None => draft.is_refused = true,
            },
            (Handling::Grab(at), _) => {
                draft.held = nearest(at).filter(|(_, off)| off.length() < GRASP);
                if draft.held.is_some() {
                    let unchanged = draft.survey.clone();
                    draft.change_to(unchanged);
                }
            }
            (Handling::Drag { to, .. }, Some((number, off))) => {
                draft.survey.place(number, spot_at(to + off))
            }
            _ => magnifier.follow(handling),
        }
    }
}

/// The rings on the points, and dotted lines between them.
fn marks(view: &View, board: &Board) -> Vec<Widget> {
    let (survey, Some(room)) = (&view.get::<Draft>().survey, easel::room(view)) else {
        return Vec::new();
    };
    let spots = survey.spots(board);
    let places = spots.as_deref().unwrap_or(survey.corners()).iter();
    let places = Vec::from_iter(places.map(|&spot| view.get::<Lens>().place_of(spot, room)));
    let points = || board.points.iter().zip(&places).filter(|_| spots.is_some());
    let dots = points().flat_map(|(point, from)| {
        let later = points().filter(move |(other, _)| other.index() > point.index());
        later.filter(move |(other, _)| board.neighbours(point).contains(*other)).flat_map(
            move |(other, to)| {
                let steps = Plan::offset(board, point).distance(Plan::offset(board, other)).round();
                let count = DOTS_IN_A_STEP * steps + 1.0;
                (1..count as u32).map(move |dot| from.lerp(*to, dot as f32 / count))
            },
        )
    });
    let dots = dots.map(|at| (at, DOT, disc(Color::WHITE, DOT).bordered(Color::BLACK)));
    let rings = places.iter().enumerate().map(|(number, &at)| {
        let colour =
            if spots.is_none() || survey.has_placed(number) { ACCENT } else { Color::WHITE };
        let inner = Widget {
            children: vec![disc(colour, DOT).bordered(Color::BLACK)],
            ..disc(Color::NONE, RING - 2.0)
        };
        let outer = disc(colour.with_alpha(0.2), RING).bordered(Color::BLACK);
        (at, RING, Widget { children: vec![inner.bordered(colour)], ..outer })
    });
    let in_view =
        dots.chain(rings).filter(|(at, ..)| Rect::from_corners(Vec2::ZERO, room).contains(*at));
    in_view
        .map(|(at, size, mark)| mark.placed(Rect::from_center_size(at, Vec2::splat(size))))
        .collect()
}

fn page(_: &MarkingPage, view: &View) -> Widget {
    let (draft, board) = (view.get::<Draft>(), board(view.get()));
    let spots = draft.survey.spots(board);
    let sound = spots.clone().filter(|spots| Plan::new(board, spots).is_in_order());
    let task = match (&spots, &sound) {
        _ if draft.is_refused => phrase!("staff-not-corners"),
        (None, _) => phrase!("staff-corners", left = 4 - draft.survey.corners().len()),
        (_, None) => phrase!("staff-out-of-order"),
        _ => phrase!("staff-points"),
    };
    let [further, closer] = easel::zoom_buttons(view);
    let undo = icon_button(
        Icon::Undo2,
        phrase!("play-undo"),
        (!draft.before.is_empty()).then_some(Marking::Undo),
    );
    let clear = (draft.survey != Survey::BLANK).then_some(Marking::Clear);
    let tools = [undo, icon_button(Icon::Trash, phrase!("staff-clear"), clear), further, closer];
    let on = sound.map(|spots| Go::to(DressingPage { spots, men: None, lines: None }));
    let parts = [
        heading(phrase!("staff-board")),
        // The picture must not move when these words change.
        column(0.0, [note(task).coloured(INK).announced()]).with(|node| node.min_height = px(84)),
        row(0.0, tools).with(|node| node.justify_content = JustifyContent::SpaceBetween),
        shares([back(), primary(phrase!("learn-next"), on)]),
    ];
    let panel = column(SNUG, parts).padded(EASY, EASY);
    let panel = if view.is_tall() {
        panel
    } else {
        panel.wide(PANEL_WIDTH.max(4.0 * view.viewport.finger + WIDE))
    };
    let picture = view.get::<Deck>()[CARD].illustration.as_ref();
    let picture =
        picture.map_or_else(spacer, |it| easel::magnified(view, it.best(), marks(view, board)));
    let page = split(view, picture.spoken_as(phrase!("staff-board")), panel, true);
    if view.is_tall() { page } else { within_reach(view, page) }.filled(Color::BLACK)
}
