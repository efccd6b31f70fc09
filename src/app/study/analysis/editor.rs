//! Setting up a position to analyse.

use merels_rules::record::Record;
use merels_rules::{Game, Position, Side};

use super::editing::{painted, with_hand};
use super::{Study, begin};
use crate::app::input::Touch;
use crate::app::pages::prelude::*;

const WIDTH: f32 = 440.0;
const FEWEST_MEN: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(edit_the_position).add_observer(paint);
}

/// With the side whose men are being put down.
#[derive(Debug, PartialEq)]
struct EditorPage(Side);

impl Page for EditorPage {
    fn allows(&self) -> Allows {
        Allows { board: BoardUse::Edit, ..default() }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::with_coordinates()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Begin,
    Set(Position),
    Keep,
}

impl Action for Edit {}

fn edit_the_position(edit: On<Edit>, mut navigator: Navigator, mut commands: Commands) {
    let game = navigator.play().game();
    let (rules, now) = (*game.rules(), *game.position());
    let game = |position| Game::from_position(rules, position);
    match *edit {
        Edit::Begin => navigator.open_with(EditorPage(Side::Light), Session::preview(game(now))),
        Edit::Set(position) => navigator.preview::<EditorPage>(Some(game(position))),
        Edit::Keep => {
            let mut study = Study::of(&Record::new(game(now)), 0, None);
            study.is_changed = true;
            begin(study, &mut navigator, &mut commands);
        }
    }
}

fn paint(
    touch: On<Touch>,
    (navigation, play): (Res<Navigation>, Res<Play>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (Some(&EditorPage(side)), game) = (navigation.at(), play.game()) else { return };
    match painted(game.position(), game.rules(), side, touch.0) {
        Some(position) => commands.trigger(Edit::Set(position)),
        None => notices.remark(phrase!("arrange-too-many", men = game.rules().options().men)),
    }
}

fn page(&EditorPage(brush): &EditorPage, view: &View) -> Widget {
    let (position, rules) = (view.play.game().position(), view.play.game().rules());
    let name = |side: Side| phrase!("player-side", side = side);
    let brushes =
        Side::BOTH.map(|side| choice(name(side), side == brush, Go::instead(EditorPage(side))));
    let movers = Side::BOTH.map(|side| {
        let turned = Position::set_up(position.men, position.hand, side);
        choice(name(side), side == position.turn, Edit::Set(turned))
    });
    let hands = Side::BOTH.map(|side| {
        let set = |count: u8| {
            with_hand(position, rules, side, count).filter(|new| new != position).map(Edit::Set)
        };
        let men = position.hand[side];
        let count = body(Phrase::from(men)).announced().centred().grow();
        let keys = [
            key(Stride::FarBack, set(0)),
            key(Stride::Back, men.checked_sub(1).and_then(set)),
            count,
            key(Stride::On, set(men + 1)),
        ];
        field(phrase!("arrange-hand", side = side), rocker(keys))
    });
    let is_playable = Side::BOTH.iter().all(|&side| position.strength(side) >= FEWEST_MEN);
    let advice = match is_playable {
        true => note(phrase!("arrange-how")),
        false => note(phrase!("arrange-too-few")).coloured(BAD),
    };
    let fields =
        [field(phrase!("arrange-brush"), buttons(brushes))].into_iter().chain(hands).chain([
            field(phrase!("arrange-mover"), buttons(movers)),
            button(phrase!("arrange-clear"), Edit::Set(Position::start(rules))),
            advice.announced().high(CONTROL_HEIGHT),
        ]);
    let ending = footer([
        button(phrase!("play-cancel"), Go::Back),
        primary(phrase!("done"), is_playable.then_some(Edit::Keep)),
    ]);
    let fields = column(SNUG, fields).with(|node| node.flex_grow = 1.0);
    beside_table(view, WIDTH, column(SNUG, [heading(phrase!("arrange-title")), fields, ending]))
}
